"""Runs a command, and reports its times and peak memory as JSON on descriptor 3. Node can't ask for a child's."""

import json
import os
import sys
import time

start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
ms = (time.perf_counter() - start) * 1000
peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000
run = {"ms": ms, "cpuMs": cpu_ms, "mb": peak_bytes / 1e6, "status": os.waitstatus_to_exitcode(status)}
os.write(3, json.dumps(run).encode())
