"""Asks the API server that kubectl points at about each case, and writes its answers into `cases.jsonl`.

A case is a seed with one value set, or removed if it is null. It is sent as a dry run: as a creation or, with
`"update": true`, as the next version of the seed. Use an empty cluster with no controllers, since the seeds of
updates are really created. To add a case, add a line with no answer and run this.
"""

from __future__ import annotations

import copy
import http.client
import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).parent
DRY_RUN = "?dryRun=All&fieldValidation=Strict"


def changed(seed: Json, pointer: str, value: object) -> Json:
    document = copy.deepcopy(seed)
    *steps, last = (step.replace("~1", "/") for step in pointer.split("/")[1:])
    parent: Any = document
    for step in steps:
        parent = parent[int(step) if isinstance(parent, list) else step]
    key = int(last) if isinstance(parent, list) else last
    if value is None:
        del parent[key]
    else:
        parent[key] = value
    return document


def collection(seed: Json) -> str:
    lines = (HERE.parents[2] / "schema" / "resources.txt").read_text().splitlines()
    _, version, plural, scope, *_ = next(line.split() for line in lines if line.split()[0] == seed["kind"])
    namespace = f"/namespaces/{seed['metadata'].get('namespace', 'default')}" if scope == "namespaced" else ""
    return f"/{'api' if version == 'v1' else 'apis'}/{version}{namespace}/{plural}"


def call(server: http.client.HTTPConnection, method: str, url: str, body: Json) -> Json:
    server.request(method, url, json.dumps(body, sort_keys=True), {"Content-Type": "application/json"})
    reply = server.getresponse()
    answer = json.loads(reply.read())
    if answer["kind"] == "Status":
        # A refused update of a pod ends in a diff of Go structs.
        return {"error": answer["message"].partition("\n@@")[0]}
    warnings = [json.loads(header.removeprefix("299 - ")) for header in reply.headers.get_all("Warning", [])]
    return {"warnings": warnings}


def ask(server: http.client.HTTPConnection, seed: Json, case: Json) -> Json:
    document = changed(seed, case["at"], case["value"])
    if not case.get("update"):
        return call(server, "POST", collection(seed) + DRY_RUN, document)
    url = f"{collection(seed)}/{seed['metadata']['name']}"
    call(server, "POST", collection(seed), seed)
    server.request("GET", url)
    document["metadata"]["resourceVersion"] = json.load(server.getresponse())["metadata"]["resourceVersion"]
    return call(server, "PUT", url + DRY_RUN, document)


def main() -> None:
    seeds = json.loads((HERE / "seeds.json").read_text())
    cases = [json.loads(line) for line in (HERE / "cases.jsonl").read_text().splitlines()]
    cases.sort(key=lambda case: "update" in case)
    with subprocess.Popen(["kubectl", "proxy", "--port=0"], stdout=subprocess.PIPE, text=True) as proxy:
        try:
            address = next(iter(proxy.stdout or [])).split()[-1]
            server = http.client.HTTPConnection(address)
            questions = [{key: case[key] for key in case if key not in ("error", "warnings")} for case in cases]
            lines = [json.dumps(case | ask(server, seeds[case["seed"]], case)) for case in questions]
        finally:
            proxy.terminate()
    (HERE / "cases.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
