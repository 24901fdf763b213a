//! Drops from a dumped object what placement never reads. That is most of a pod, and it is also where a dump
//! keeps what should not end up in a share link, such as the values of environment variables.

use serde_json::Value;

const METADATA: &str = "name generateName namespace labels annotations ownerReferences uid resourceVersion generation \
    creationTimestamp deletionTimestamp";
const ANNOTATIONS: [&str; 4] = [
    "deployment.kubernetes.io/",
    "controller.kubernetes.io/",
    "scheduler.alpha.kubernetes.io/",
    "kubernetes.io/config.",
];
const POD_SPEC: &str = "activeDeadlineSeconds affinity containers hostNetwork initContainers nodeName nodeSelector os \
    overhead preemptionPolicy priority priorityClassName resourceClaims resources restartPolicy runtimeClassName \
    schedulerName schedulingGates tolerations topologySpreadConstraints volumes";
const CONTAINER: &str = "name image ports resources restartPolicy";
/// Volumes that every node can provide.
const LOCAL_VOLUMES: [&str; 6] = ["configMap", "downwardAPI", "emptyDir", "hostPath", "projected", "secret"];

/// Returns whether the object came from a server. One that a person wrote is left whole.
pub(super) fn slim(object: &mut Value) -> bool {
    if !object["metadata"]["uid"].is_string() && !object["metadata"]["resourceVersion"].is_string() {
        return false;
    }
    keep(object.get_mut("metadata"), METADATA);
    if let Some(annotations) = object["metadata"].get_mut("annotations").and_then(Value::as_object_mut) {
        annotations.retain(|key, _| ANNOTATIONS.iter().any(|prefix| key.starts_with(prefix)));
        if annotations.is_empty() {
            object["metadata"].as_object_mut().map(|metadata| metadata.remove("annotations"));
        }
    }
    match object["kind"].as_str() {
        Some("Pod") => pod(object),
        Some("Node") => {
            keep(object.get_mut("status"), "addresses allocatable capacity conditions images nodeInfo");
            items(object.get_mut("status"), "conditions").for_each(condition);
        }
        Some("Secret" | "ConfigMap") => keep(Some(object), "apiVersion kind metadata type"),
        _ => {}
    }
    true
}

fn pod(pod: &mut Value) {
    keep(pod.get_mut("spec"), POD_SPEC);
    for list in ["containers", "initContainers"] {
        items(pod.get_mut("spec"), list).for_each(|container| keep(Some(container), CONTAINER));
    }
    if let Some(volumes) = pod.pointer_mut("/spec/volumes").and_then(Value::as_array_mut) {
        volumes.retain(|volume| LOCAL_VOLUMES.iter().all(|source| volume.get(source).is_none()));
    }
    keep(pod.get_mut("status"), "phase reason conditions startTime nominatedNodeName");
    if let Some(conditions) = pod.pointer_mut("/status/conditions").and_then(Value::as_array_mut) {
        conditions.retain(|condition| condition["type"] == "Ready");
        conditions.iter_mut().for_each(condition);
    }
}

fn condition(condition: &mut Value) {
    keep(Some(condition), "type status reason lastTransitionTime");
}

fn keep(object: Option<&mut Value>, names: &str) {
    if let Some(Value::Object(fields)) = object {
        fields.retain(|name, _| names.split(' ').any(|kept| kept == name));
    }
}

fn items<'a>(object: Option<&'a mut Value>, name: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.and_then(|object| object.get_mut(name)?.as_array_mut()).into_iter().flatten()
}
