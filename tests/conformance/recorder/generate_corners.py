"""Random cases with the rarer settings of a profile and states of a volume, on top of those of `generate_wider`.

No controller runs beside the scheduler here, so a case holds no state that the volume binder would end at once.
"""

from __future__ import annotations

from functools import cache

from control_plane import Json
from generate import FEATURES, HOST, NODE_LABELS, ZONE
from generate_wider import SCORERS, Wider, pinned

PROFILE_COUNT = 40
FILTERS = ["TaintToleration", "NodeAffinity", "NodePorts", "NodeResourcesFit", "VolumeBinding", "VolumeZone", "InterPodAffinity"]
OLD_ZONE = "failure-domain.beta.kubernetes.io/zone"


@cache
def rare_profiles() -> list[Json]:
    return [{"schedulerName": "default-scheduler"}, *(Corners(-n).profile(f"rare-{n}") for n in range(1, PROFILE_COUNT + 1))]


class Corners(Wider):
    def case(self, most_nodes: int, features: list[str] | None) -> tuple[list[str], list[Json]]:
        usual = ["resources", *self.sample(FEATURES, self.choice([0, 1, 2]))]
        features, objects = super().case(most_nodes, features or usual + ["volumes"] * self.chance(0.5))
        pod = objects.pop()
        for old in (o for o in objects if o["kind"] == "Pod"):
            self.vary_neighbour(old)
        if self.uses("volumes", 0.3):
            pod["spec"]["volumes"].append(self.inline_disk())
        if not self.uses("volumes", 0.6):
            profile = rare_profiles()[self.randint(1, PROFILE_COUNT)]
            pod["spec"]["schedulerName"] = profile["schedulerName"]
            objects.append({"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
                            "profiles": [rare_profiles()[0], profile]})
        return features, [*objects, pod]

    def vary_neighbour(self, pod: Json) -> None:
        spec = pod["spec"]
        if self.uses("volumes", 0.4):
            spec.setdefault("volumes", []).append(self.inline_disk())
        asks_for_memory = "memory" in str(spec["containers"]) + str(spec.get("initContainers"))
        if self.chance(0.3) and not asks_for_memory:
            spec["resources"] = {"requests": {"memory": self.choice(["256Mi", "2Gi"])}}

    def inline_disk(self) -> Json:
        name, shared = self.choice(["a", "a", "b"]), {"readOnly": self.chance(0.4)}
        source: Json = self.choice([
            {"iscsi": {"targetPortal": "10.0.0.1:3260", "iqn": f"iqn.2026-01.com.example:{name}", "lun": 0, **shared}},
            {"rbd": {"monitors": self.sample(["m1", "m2", "m3"], self.randint(1, 2)), "image": name, **shared}},
        ])
        return {"name": "inline", **source}

    def profile(self, name: str) -> Json:
        profile = super().profile(name)
        plugins, configs = profile["plugins"], {config["name"]: config["args"] for config in profile["pluginConfig"]}
        plugins.pop("score", None)
        if self.chance(0.5):
            weight = {"weight": self.choice([0, 4])} if self.chance(0.6) else {}
            plugins["multiPoint"] = {"enabled": [{"name": self.choice(SCORERS), **weight}],
                                     "disabled": [{"name": self.choice(
                                         [*FILTERS[1:], "DynamicResources", "VolumeRestrictions"])}]}
        if self.chance(0.4):
            plugins["filter"] = {"enabled": [{"name": name} for name in self.sample(FILTERS, 2)]}
            plugins.get("multiPoint", {}).pop("disabled", None)
        if self.chance(0.3):
            plugins["postFilter"] = {"disabled": [{"name": self.choice(["*", "DefaultPreemption", "DynamicResources"])}]}
        resources = ["cpu", "memory", "ephemeral-storage", "nvidia.com/gpu"]
        if self.chance(0.5):
            configs["NodeResourcesBalancedAllocation"] = {
                "resources": [{"name": it} for it in self.sample(resources, self.randint(1, 4))]}
        if self.chance(0.4):
            weighted = [{"name": it, "weight": self.randint(0, 3)} for it in self.sample([*resources, "pods"], 3)]
            ignored = self.choice([{"ignoredResources": ["nvidia.com/gpu", "cpu"]}, {"ignoredResourceGroups": ["nvidia.com"]}])
            configs["NodeResourcesFit"] = {"scoringStrategy": {"type": "MostAllocated", "resources": weighted}, **ignored}
        return {**profile, "pluginConfig": [{"name": plugin, "args": args} for plugin, args in configs.items()]}

    def incoming_claim(self, pod: Json, running: list[Json]) -> str:
        kind = self.choices(["usual", "old-label", "fields", "kept", "promised", "block", "gone"], [4, 2, 1, 2, 1, 1, 0.5])[0]
        if kind == "old-label":
            return self.bound_claim(pod, {}, {self.choice([OLD_ZONE, ZONE]): self.choice(["east", "east__west"]),
                                              **self.labels({"topology.kubernetes.io/region": ["one"]}, 0.15)})
        if kind == "fields":
            affinity = pinned(ZONE, self.sample(NODE_LABELS[ZONE], 2))
            field = {"key": "metadata.name", "operator": "In", "values": [self.choice(self.names)]}
            affinity["nodeAffinity"]["required"]["nodeSelectorTerms"][0]["matchFields"] = [field]
            return self.bound_claim(pod, affinity)
        if kind == "usual":
            return super().incoming_claim(pod, running)
        claim = self.claim(pod, self.choice(["local", "zonal"]), "ReadWriteOnce")
        meta: Json = claim["metadata"]
        if kind == "gone":
            claim["spec"]["volumeName"] = "gone"
            meta["annotations"] = self.labels({"pv.kubernetes.io/bind-completed": ["yes"]}, 0.7)
            claim["status"] = {"phase": self.choice(["Bound", "Lost"])}
        if kind == "promised":
            meta["annotations"] = {"volume.kubernetes.io/selected-node": self.choice(self.names)}
        if kind == "block":
            claim["spec"]["volumeMode"] = "Block"
        for place, node in enumerate(self.sample(self.names, 2)):
            source = {"local": {"path": "/mnt/disk"}, "volumeMode": self.choice(["Filesystem"] * 2 + ["Block"]),
                      **pinned(HOST, [node])}
            if kind == "kept" and place == 0:
                source["claimRef"] = {"namespace": meta["namespace"], "name": "another"}
            volume = self.volume(f"by-hand-{len(self.extra)}", claim["spec"]["storageClassName"], "10Gi", "ReadWriteOnce", source)
            volume["status"] = {"phase": "Available"}
        return str(meta["name"])
