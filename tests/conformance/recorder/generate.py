"""Seeded random clusters, each with one pod left to schedule."""

from __future__ import annotations

import random
from collections.abc import Callable

from control_plane import Json

ZONE, HOST = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
NODE_LABELS = {ZONE: ["east", "west", "north"], "disktype": ["ssd", "hdd", "nvme"], "gpu": ["true", "false", ""],
               "cores": ["8", "64", "128", "007", "many"], "rack": ["r1", "r2"]}
POD_LABELS = {"app": ["web", "db", "cache"], "tier": ["front", "back"], "rev": ["a", "b"]}
NAMESPACES = {"default": {}, "team-a": {"env": "prod"}, "team-b": {"env": "dev"}}
EFFECTS = ["NoSchedule", "PreferNoSchedule", "NoExecute"]
TAINT_KEYS, TAINT_VALUES = ["dedicated", "spot", "maintenance"], ["", "1", "gpu"]
REQUIRED, PREFERRED = (f"{word}DuringSchedulingIgnoredDuringExecution" for word in ("required", "preferred"))
FEATURES = ["nodeSelector", "nodeAffinity", "taints", "podAffinity", "podAntiAffinity", "spread", "resources",
            "ports", "cordon", "service", "images"]


class Generator(random.Random):
    def case(self, most_nodes: int, features: list[str] | None) -> tuple[list[str], list[Json]]:
        self.features = sorted(features or self.sample(FEATURES, self.choice([1, 1, 2, 2, 3, 4, 6])))
        self.names = [f"node{n}" for n in range(1, self.randint(2, most_nodes) + 1)]
        objects = [resource("Namespace", name, labels) for name, labels in NAMESPACES.items()]
        objects += [self.node(name) for name in self.names]
        objects += [self.bound_pod(f"old-{n}") for n in range(self.randint(0, 2 * len(self.names)))]
        pod = self.incoming_pod()
        if self.uses("service"):
            service = resource("Service", "front", {}, namespace=pod["metadata"]["namespace"])
            selector = {"app": pod["metadata"]["labels"].setdefault("app", "web")}
            objects.append({**service, "spec": {"clusterIP": "None", "selector": selector}})
        return self.features, [*objects, pod]

    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def uses(self, feature: str, odds: float = 1) -> bool:
        return feature in self.features and self.chance(odds)

    def several(self, make: Callable[[], Json], *counts: int) -> list[Json]:
        return [make() for _ in range(self.choice(counts))]

    def labels(self, pool: dict[str, list[str]], odds: float) -> dict[str, str]:
        return {key: self.choice(values) for key, values in pool.items() if self.chance(odds)}

    def node(self, name: str) -> Json:
        room = {"cpu": self.choice(["2", "4", "3920m", "16"]), "memory": self.choice(["4Gi", "8Gi", "7.5Gi", "16G"]),
                "pods": "2" if self.uses("resources", 0.1) else "110"}
        if self.uses("resources", 0.5):
            room |= {"nvidia.com/gpu": self.choice(["1", "4"]), "ephemeral-storage": "10Gi"}
        spec: Json = {"unschedulable": True} if self.uses("cordon", 0.5) else {}
        if self.uses("taints", 0.7):
            pairs = {(self.choice(TAINT_KEYS), self.choice(EFFECTS)): 0 for _ in range(self.randint(1, 3))}
            spec["taints"] = [{"key": k, "value": self.choice(TAINT_VALUES), "effect": e} for k, e in pairs]
        status: Json = {"capacity": room, "allocatable": room}
        if self.uses("images", 0.6):
            status["images"] = [{"names": [image], "sizeBytes": size} for image, size in
                                self.sample([("nginx:latest", 190_000_000), ("trainer:2", 1_400_000_000)], self.randint(1, 2))]
        node = resource("Node", name, {HOST: name, **self.labels(NODE_LABELS, 0.8)})
        return {**node, "spec": spec, "status": status}

    def container(self, name: str, odds: float) -> Json:
        container: Json = {"name": name, "image": self.choice(["nginx", "trainer:2"]) if self.uses("images") else "nginx"}
        if self.uses("resources", odds):
            amounts = self.labels({"cpu": ["0", "100m", "250m", "0.5", "1", "3"],
                                   "memory": ["64Mi", "500M", "1Gi", "1.5Gi", "6Gi"]}, 0.8)
            container["resources"] = {self.choice(["requests", "requests", "limits"]): amounts}
            if self.chance(0.15):
                extra = self.choice([{"nvidia.com/gpu": "1"}, {"ephemeral-storage": "6Gi"}])
                container["resources"].setdefault("limits", {}).update(extra)
        return container

    def pod(self, name: str, odds: float) -> Json:
        spec: Json = {"containers": [self.container(f"c{n}", odds) for n in range(self.choice([1, 1, 2]))]}
        if self.uses("resources", 0.25):
            spec["initContainers"] = [self.container(f"i{n}", 1) | ({"restartPolicy": "Always"} if self.chance(0.4) else {})
                                      for n in range(self.randint(1, 2))]
        if self.uses("ports", odds):
            port: Json = {"containerPort": 80, "hostPort": self.choice([80, 80, 443])}
            port |= self.labels({"protocol": ["TCP", "UDP"], "hostIP": ["127.0.0.1", "127.0.0.2", "0.0.0.0"]}, 0.3)
            spec["containers"][0]["ports"] = [port]
        namespace = self.choice(["default"] * 6 + list(NAMESPACES))
        return {**resource("Pod", name, self.labels(POD_LABELS, 0.8), namespace=namespace), "spec": spec}

    def bound_pod(self, name: str) -> Json:
        pod = self.pod(name, 0.6)
        pod["spec"]["nodeName"] = self.choice(self.names)
        for kind in ("podAffinity", "podAntiAffinity"):
            if self.uses(kind, 0.25):
                pod["spec"].setdefault("affinity", {})[kind] = self.pod_affinity(lambda: self.pod_term(False))
        return pod

    def incoming_pod(self) -> Json:
        pod = self.pod("incoming", 0.95)
        spec: Json = pod["spec"]
        affinity: Json = {}
        if self.uses("nodeSelector"):
            keys = self.sample(list(NODE_LABELS), self.choice([1, 1, 2]))
            spec["nodeSelector"] = {key: self.choice(NODE_LABELS[key]) for key in keys}
        if self.uses("nodeAffinity", 0.7):
            affinity["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": self.several(self.node_term, 1, 1, 2, 3)}}
        if self.uses("nodeAffinity", 0.7):
            affinity.setdefault("nodeAffinity", {})[PREFERRED] = self.several(
                lambda: {"weight": self.randint(1, 100), "preference": self.node_term()}, 1, 2, 3)
        for kind in ("podAffinity", "podAntiAffinity"):
            if self.uses(kind, 0.9):
                affinity[kind] = self.pod_affinity(lambda: self.pod_term(True))
        if affinity:
            spec["affinity"] = affinity
        if self.uses("taints", 0.8):
            spec["tolerations"] = self.several(self.toleration, 1, 2, 3)
        if self.uses("cordon", 0.2):
            spec.setdefault("tolerations", []).append({"key": "node.kubernetes.io/unschedulable", "operator": "Exists"})
        if self.uses("spread"):
            keys = self.sample([ZONE, HOST, "rack"], self.choice([1, 1, 2]))
            spec["topologySpreadConstraints"] = [self.spread(key) for key in keys]
        return pod

    def expression(self, pool: dict[str, list[str]], operators: list[str]) -> Json:
        key, operator = self.choice(list(pool)), self.choice(operators)
        if operator in ("Gt", "Lt"):
            return {"key": "cores", "operator": operator, "values": [self.choice(["7", "9", "64", "100"])]}
        values = {"values": self.sample(pool[key], self.randint(1, 2))} if operator in ("In", "NotIn") else {}
        return {"key": key, "operator": operator, **values}

    def node_term(self) -> Json:
        if self.chance(0.04):
            return {}
        operators = ["In", "In", "In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]
        term = {"matchExpressions": self.several(lambda: self.expression(NODE_LABELS, operators), 1, 1, 2)}
        if self.chance(0.12):
            field = {"key": "metadata.name", "operator": self.choice(["In", "NotIn"]), "values": [self.choice(self.names)]}
            return {"matchFields": [field], **(term if self.chance(0.5) else {})}
        return term

    def selector(self) -> Json:
        if self.chance(0.1):
            return self.choice([{}, {"labelSelector": {}}])
        pool = {key: POD_LABELS[key] for key in ("app", "tier")}
        if self.chance(0.55):
            return {"labelSelector": {"matchLabels": {"app": self.choice(pool["app"])}}}
        operators = ["In", "In", "NotIn", "Exists", "DoesNotExist"]
        return {"labelSelector": {"matchExpressions": self.several(lambda: self.expression(pool, operators), 1, 1, 2)}}

    def pod_term(self, label_keys: bool) -> Json:
        term = {**self.selector(), "topologyKey": self.choice([HOST, HOST, ZONE, ZONE, "rack"])}
        if self.chance(0.15):
            term["namespaces"] = self.sample(list(NAMESPACES), self.randint(1, 2))
        if self.chance(0.15):
            term["namespaceSelector"] = self.choice([{}, {"matchLabels": {"env": "prod"}}])
        if label_keys and "labelSelector" in term and self.chance(0.15):
            term[self.choice(["matchLabelKeys", "mismatchLabelKeys"])] = ["rev"]
        return term

    def pod_affinity(self, term: Callable[[], Json]) -> Json:
        rules: Json = {REQUIRED: self.several(term, 1, 1, 1, 2)} if self.chance(0.55) else {}
        if not rules or self.chance(0.4):
            rules[PREFERRED] = self.several(lambda: {"weight": self.randint(1, 100), "podAffinityTerm": term()}, 1, 2)
        return rules

    def toleration(self) -> Json:
        effect = {"effect": self.choice(EFFECTS)} if self.chance(0.6) else {}
        if self.chance(0.1):
            return {"operator": "Exists", **effect}
        match = self.choice([{"operator": "Exists"}, {"value": self.choice(TAINT_VALUES)},
                             {"operator": "Equal", "value": self.choice(TAINT_VALUES)}])
        return {"key": self.choice(TAINT_KEYS), **match, **effect}

    def spread(self, key: str) -> Json:
        rule = {"maxSkew": self.choice([1, 1, 1, 2]), "topologyKey": key, **self.selector(),
                "whenUnsatisfiable": self.choice(["DoNotSchedule", "ScheduleAnyway"])}
        rule |= self.labels({"nodeAffinityPolicy": ["Honor", "Ignore"], "nodeTaintsPolicy": ["Honor", "Ignore"]}, 0.25)
        if rule["whenUnsatisfiable"] == "DoNotSchedule" and self.chance(0.2):
            rule["minDomains"] = self.randint(2, 5)
        if "labelSelector" in rule and self.chance(0.15):
            rule["matchLabelKeys"] = ["rev"]
        return rule


def resource(kind: str, name: str, labels: dict[str, str], **meta: str) -> Json:
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name, **meta, "labels": labels}}
