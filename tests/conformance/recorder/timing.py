"""Time per scheduling decision: the real scheduler and Podplace, on the same cluster and pods."""

from __future__ import annotations

import json
import statistics
import subprocess
import tempfile
import time
from typing import NamedTuple

from control_plane import ControlPlane, Json, wait_for
from decisions import BOUND, create
from generate import HOST, PREFERRED, REQUIRED, ZONE, resource

APP = {"app": "web"}
POD_SPEC: Json = {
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


class Workload(NamedTuple):
    name: str
    replicas: int
    spec: Json


def one_workload(pods: int) -> list[Workload]:
    """Most plugins have work to do for it."""
    return [Workload("web", pods, POD_SPEC)]


def mixed_workloads(pods: int) -> list[Workload]:
    """A hundred, of which no two ask for the same room. They take turns with eight kinds of rule."""
    def workload(number: int) -> Workload:
        name = f"app{number}"
        own, previous = ({"labelSelector": {"matchLabels": {"app": f"app{it}"}}} for it in (number, number - 1))
        spread = {"maxSkew": 1, "topologyKey": ZONE, **own}
        rules: list[Json] = [
            {},
            {"nodeSelector": {"disktype": "ssd"}},
            {"affinity": {"nodeAffinity": POD_SPEC["affinity"]["nodeAffinity"]}},
            {"affinity": {"podAntiAffinity": {REQUIRED: [{**own, "topologyKey": HOST}]}}},
            {"affinity": {"podAffinity": {REQUIRED: [{**previous, "topologyKey": ZONE}]}}},
            {"affinity": {"podAffinity": {PREFERRED: [{"weight": 50, "podAffinityTerm": {**previous, "topologyKey": HOST}}]}}},
            {"topologySpreadConstraints": [{**spread, "whenUnsatisfiable": "DoNotSchedule"}]},
            {"topologySpreadConstraints": [{**spread, "whenUnsatisfiable": "ScheduleAnyway"}]},
        ]
        requests = {"cpu": f"{50 + 10 * number}m", "memory": f"{64 * (1 + number % 16)}Mi"}
        containers = [{"name": name, "image": "nginx", "resources": {"requests": requests}}]
        return Workload(name, max(1, pods // 100), {"containers": containers, **rules[number % len(rules)]})

    return [workload(number) for number in range(100)]


RACES = {"one workload": one_workload, "100 workloads": mixed_workloads}


def real_ms(nodes: int, workloads: list[Workload]) -> float:
    """Median time from taking a pod to choosing its node. Pods come one at a time, so the API server is idle meanwhile."""
    with ControlPlane(controllers=False, log_level=3) as plane:
        log, times = plane.scheduler_log, []
        for number in range(nodes):
            create(plane, node(number))
        time.sleep(1)
        for workload, number in ((it, number) for it in workloads for number in range(it.replicas)):
            log.clear()
            create(plane, {**resource("Pod", f"{workload.name}-{number}", {"app": workload.name}), "spec": workload.spec})
            wait_for("a binding", lambda: any(entry["msg"] == BOUND for entry in log))
            at = {entry["msg"]: entry["ts"] for entry in log}
            times.append(at["Attempting to bind pod to node"] - at["Attempting to schedule pod"])
        return float(statistics.median(times))


def deployment(workload: Workload) -> Json:
    labels = {"app": workload.name}
    template = {"metadata": {"labels": labels}, "spec": workload.spec}
    spec = {"replicas": workload.replicas, "selector": {"matchLabels": labels}, "template": template}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": workload.name}, "spec": spec}


def podplace_ms(program: str, nodes: int, workloads: list[Workload]) -> float:
    """The whole of `podplace run`, reading and printing included, divided by the pods. Best of three."""
    pods = sum(workload.replicas for workload in workloads)
    objects = {"apiVersion": "v1", "kind": "List", "items": [*map(node, range(nodes)), *map(deployment, workloads)]}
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
