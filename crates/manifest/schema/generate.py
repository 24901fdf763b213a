"""Writes `types.txt` and `resources.txt` from the API server that kubectl points at.

Each line of `types.txt` is a Go struct and its fields, as `name:TYPE` followed by any of:

    ?       a zero or empty value is dropped
    !       always present
    /key    a strategic merge patch merges this list by `key`, or as a set if `key` is empty
    ^       a strategic merge patch uses `$retainKeys` here
    =a|b    the values of an enumeration

TYPE is a struct or a letter of SCALARS, after `[` for a list or `{` for a map.
"""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

KINDS = {
    "api/v1": [
        *("Pod", "Node", "Namespace", "Service", "LimitRange", "ConfigMap", "ReplicationController"),
        *("PersistentVolume", "PersistentVolumeClaim", "ResourceQuota"),
    ],
    "apis/apps/v1": ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"],
    "apis/batch/v1": ["Job", "CronJob"],
    "apis/policy/v1": ["PodDisruptionBudget"],
    "apis/scheduling.k8s.io/v1": ["PriorityClass"],
    "apis/storage.k8s.io/v1": ["StorageClass", "CSINode"],
    "apis/node.k8s.io/v1": ["RuntimeClass"],
}
SCALARS = {
    "string": "s",
    "boolean": "b",
    "int32": "i",
    "int64": "l",
    "Quantity": "q",
    "IntOrString": "x",
    "Time": "t",
    "FieldsV1": "a",
}
# OpenAPI doesn't say which Go fields are pointers, and only a pointer keeps its zero.
# Most optional strings are plain values, and most optional numbers and booleans are pointers.
STRING_POINTERS = {
    *("storageClassName", "volumeAttributesClassName", "HostPathVolumeSource.type", "GRPCAction.service"),
    *("nodeAffinityPolicy", "nodeTaintsPolicy", "mountPropagation", "completionMode", "preemptionPolicy"),
    *("unhealthyPodEvictionPolicy", "resourceClaimName", "resourceClaimTemplateName"),
}
PLAIN_VALUES = {
    *("hostNetwork", "hostPID", "hostIPC", "stdin", "stdinOnce", "tty", "readOnly", "hostPort", "nodePort"),
    *("initialDelaySeconds", "Probe.timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"),
    *("unschedulable", "paused", "globalDefault", "publishNotReadyAddresses", "healthCheckNodePort"),
    *("minReadySeconds", "generation", "observedGeneration", "readyReplicas", "updatedReplicas", "currentReplicas"),
    *("availableReplicas", "unavailableReplicas", "fullyLabeledReplicas", "DeploymentStatus.replicas"),
    *("numberAvailable", "numberUnavailable", "updatedNumberScheduled", "active", "succeeded", "failed"),
    "PersistentVolumeSpec.storageClassName",
}


def fetch(path: str) -> Json:
    done = subprocess.run(["kubectl", "get", "--raw", f"/{path}"], capture_output=True, check=True)
    answer: Json = json.loads(done.stdout)
    return answer


def short(reference: str) -> str:
    return reference.rpartition(".")[2]


def type_code(schema: Json) -> str:
    schema = schema.get("allOf", [schema])[0]
    if "$ref" in schema:
        return SCALARS.get(short(schema["$ref"]), short(schema["$ref"]))
    if schema["type"] == "array":
        return "[" + type_code(schema["items"])
    if schema["type"] == "object":
        return "{" + type_code(schema["additionalProperties"])
    return SCALARS[schema["format"] if schema["type"] == "integer" else schema["type"]]


def drops_zero(names: set[str], code: str) -> bool:
    if names & PLAIN_VALUES:
        return True
    return not names & STRING_POINTERS if code == "s" else code[0] in "[{"


def field_code(struct: str, name: str, schema: Json, required: bool) -> str:
    code = type_code(schema)
    strategy = schema.get("x-kubernetes-patch-strategy", "")
    # The name of a reference has a default, and is optional all the same.
    if schema.get("default") in ("", 0, {}) and (name != "name" or required):
        code += "!"
    elif drops_zero({name, f"{struct}.{name}"}, code):
        code += "?"
    if "merge" in strategy:
        code += "/" + schema.get("x-kubernetes-patch-merge-key", "")
    if "retainKeys" in strategy:
        code += "^"
    if "enum" in schema:
        code += "=" + "|".join(value for value in schema["enum"] if value)
    return f"{name}:{code}"


def types() -> list[str]:
    schemas: Json = {}
    for group in KINDS:
        found = fetch(f"openapi/v3/{group}")["components"]["schemas"]
        schemas |= {short(name): schema for name, schema in found.items()}
    lines: dict[str, str] = {}
    pending = [kind for kinds in KINDS.values() for kind in kinds]
    while pending:
        struct = pending.pop()
        if struct in lines or struct in SCALARS.values():
            continue
        fields = sorted(schemas[struct]["properties"].items())
        required = schemas[struct].get("required", [])
        codes = [field_code(struct, name, schema, name in required) for name, schema in fields]
        lines[struct] = " ".join([struct, *codes])
        pending += [type_code(schema).lstrip("[{") for _, schema in fields]
    return [lines[struct] for struct in sorted(lines)]


def resources() -> list[str]:
    """Lines of: kind, apiVersion, plural, scope, whether `get all` lists it, short names."""
    groups = [group["preferredVersion"]["groupVersion"] for group in fetch("apis")["groups"]]
    lines = []
    for version in ["v1", *groups]:
        for resource in fetch("api/v1" if version == "v1" else f"apis/{version}")["resources"]:
            if "/" not in resource["name"]:
                scope = "namespaced" if resource["namespaced"] else "cluster"
                listed = "all" if "all" in resource.get("categories", []) else "-"
                words = [resource["kind"], version, resource["name"], scope, listed, *resource.get("shortNames", [])]
                lines.append(" ".join(words))
    return lines


if __name__ == "__main__":
    here = Path(__file__).parent
    (here / "types.txt").write_text("\n".join(types()) + "\n")
    (here / "resources.txt").write_text("\n".join(resources()) + "\n")
