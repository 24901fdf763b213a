"""Runs a command, and reports its wall time and peak memory as JSON on descriptor 3. Node can't ask for a child's."""

import json
import os
import sys
import time

start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
ms = (time.perf_counter() - start) * 1000
peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
os.write(3, json.dumps({"ms": ms, "mb": peak_bytes / 1e6, "status": os.waitstatus_to_exitcode(status)}).encode())
