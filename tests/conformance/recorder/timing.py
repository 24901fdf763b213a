"""Time per scheduling decision: the real scheduler and Podplace, on the same cluster and pods."""

from __future__ import annotations

import json
import statistics
import subprocess
import tempfile
import time

from control_plane import ControlPlane, Json, wait_for
from decisions import BOUND, create
from generate import HOST, PREFERRED, REQUIRED, ZONE, resource

APP = {"app": "web"}
POD_SPEC = {
    "containers": [{"name": "web", "image": "nginx", "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}}}],
    "affinity": {
        "nodeAffinity": {
            REQUIRED: {"nodeSelectorTerms": [
                {"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["east", "west"]}]}]},
            PREFERRED: [{"weight": 80, "preference": {
                "matchExpressions": [{"key": "disktype", "operator": "In", "values": ["ssd"]}]}}]},
        "podAntiAffinity": {PREFERRED: [
            {"weight": 50, "podAffinityTerm": {"labelSelector": {"matchLabels": APP}, "topologyKey": HOST}}]}},
    "topologySpreadConstraints": [
        {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": APP}}],
}


def node(number: int) -> Json:
    name, room = f"node{number}", {"cpu": "8", "memory": "32Gi", "pods": "110"}
    labels = {HOST: name, ZONE: ("east", "west", "north")[number % 3], "disktype": ("ssd", "hdd")[number % 2]}
    return {**resource("Node", name, labels), "status": {"capacity": room, "allocatable": room}}


def real_ms(nodes: int, pods: int) -> float:
    """Median time from taking a pod to choosing its node. Pods come one at a time, so the API server is idle meanwhile."""
    with ControlPlane(controllers=False, log_level=3) as plane:
        log, times = plane.scheduler_log, []
        for number in range(nodes):
            create(plane, node(number))
        time.sleep(1)
        for number in range(pods):
            log.clear()
            create(plane, {**resource("Pod", f"web-{number}", APP), "spec": POD_SPEC})
            wait_for("a binding", lambda: any(entry["msg"] == BOUND for entry in log))
            at = {entry["msg"]: entry["ts"] for entry in log}
            times.append(at["Attempting to bind pod to node"] - at["Attempting to schedule pod"])
        return float(statistics.median(times))


def podplace_ms(program: str, nodes: int, pods: int) -> float:
    """The whole of `podplace run`, reading and printing included, divided by the pods. Best of three."""
    deployment = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": {
        "replicas": pods, "selector": {"matchLabels": APP}, "template": {"metadata": {"labels": APP}, "spec": POD_SPEC}}}
    objects = {"apiVersion": "v1", "kind": "List", "items": [*map(node, range(nodes)), deployment]}
    times = []
    with tempfile.NamedTemporaryFile("w", suffix=".sh") as script:
        script.write(f"kubectl apply -f - <<EOF\n{json.dumps(objects)}\nEOF\n")
        script.flush()
        for _ in range(3):
            start = time.perf_counter()
            done = subprocess.run([program, "run", script.name, "-o", "json"], capture_output=True, check=True)
            times.append(time.perf_counter() - start)
            placed = sum("nodeName" in pod["spec"] for pod in json.loads(done.stdout)["pods"])
            if placed != pods:
                raise ValueError(f"{placed} of {pods} pods were placed")
    return min(times) * 1000 / pods
