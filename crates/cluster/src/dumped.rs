//! What a dump's statuses tell: when it was taken, and for how long each pod had been there.

use std::collections::BTreeSet;

use manifest::{Object, View};
use serde_json::{Value, json};

use crate::document::{condition, items, map, push, text};
use crate::pod::QosClass;
use crate::{Cluster, Key, PodState};

/// The times in an object at which something has happened. A dump doesn't say when it was taken, but a kubelet
/// writes a heartbeat every five minutes.
pub(crate) fn past_times(object: &Object) -> impl Iterator<Item = &str> {
    let (document, status) = (&object.document, &object.document["status"]);
    let own = [
        &document["metadata"]["creationTimestamp"],
        &status["startTime"],
        &document["lastTimestamp"],
        &document["eventTime"],
        &document["series"]["lastObservedTime"],
    ];
    let conditions = items(&status["conditions"])
        .iter()
        .flat_map(|it| [&it["lastHeartbeatTime"], &it["lastTransitionTime"], &it["lastUpdateTime"]]);
    let containers = items(&status["containerStatuses"])
        .iter()
        .flat_map(|it| [&it["state"]["running"]["startedAt"], &it["lastState"]["terminated"]["finishedAt"]]);
    own.into_iter().chain(conditions).chain(containers).filter_map(Value::as_str)
}

/// Of two pods with one name, the later. A dump lists pods by name, while the scheduler's queue and a ReplicaSet go by
/// age. Pods with no age are the newest, in the order given.
pub(crate) fn oldest_first(mut pods: Vec<Object>) -> Vec<Object> {
    let mut seen = BTreeSet::new();
    pods.reverse();
    pods.retain(|pod| seen.insert(Key::of(pod)));
    pods.reverse();
    pods.sort_by_cached_key(|pod| {
        let created = text(&pod.document["metadata"]["creationTimestamp"]);
        (created.is_empty(), created.to_owned())
    });
    pods
}

/// Gives back what follows from the rest of a pod's status, where that has been tidied away.
pub(crate) fn complete_status(object: &mut Object) {
    let (View::Pod(pod), Some(status)) = (&object.view, object.document.get_mut("status")) else { return };
    if !status["phase"].is_string() {
        return;
    }
    if status["qosClass"].is_null() {
        status["qosClass"] = format!("{:?}", QosClass::of(&pod.spec)).into();
    }
    if status["phase"] != "Running" {
        return;
    }
    let is_ready = condition(status, "Ready")["status"] != "False";
    let sidecars = pod.spec.init_containers.iter().filter(|container| container.sidecar);
    let lists = [
        ("containerStatuses", Vec::from_iter(&pod.spec.containers)),
        ("initContainerStatuses", sidecars.collect()),
    ];
    for (list, containers) in lists {
        if status[list].is_null() {
            containers.iter().for_each(|container| push(status, list, map(&[("name", &container.name)])));
        }
        let reports = status.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for report in reports.filter(|report| report["name"].is_string() && report["state"].is_null()) {
            if containers.iter().any(|container| report["name"] == container.name) {
                report["ready"] = report["ready"].as_bool().unwrap_or(is_ready).into();
                report["started"] = true.into();
                report["state"] = json!({"running": {}});
            }
        }
    }
}

impl Cluster {
    /// Takes a pod's ages and its nomination from its status.
    pub(crate) fn recall_past(&self, pod: &mut PodState) {
        let status = &pod.base.document["status"];
        let age = |time: &Value| self.clock.age(text(time)).unwrap_or(0).min(u32::MAX.into());
        if pod.node.is_some() {
            pod.record.started_before = age(&status["startTime"]);
            pod.record.ready_before = age(&condition(status, "Ready")["lastTransitionTime"]);
        } else if pod.is_active() {
            let node = status["nominatedNodeName"].as_str();
            pod.nominated = node.filter(|node| self.machines.get(node).is_some()).map(Into::into);
        }
    }
}
