//! The one word in a pod's STATUS column, which is not always its phase.

use serde_json::Value;

use crate::json::{Json, or};

pub(super) fn is_finished(pod: &Value) -> bool {
    matches!(pod.text("status.phase"), "Succeeded" | "Failed")
}

pub(super) fn is_terminating(pod: &Value) -> bool {
    pod.has("metadata.deletionTimestamp") && !is_finished(pod)
}

pub(super) fn summary(pod: &Value) -> String {
    let trouble = |status: &Value| {
        let reason = or(status.text("state.waiting.reason"), status.text("state.terminated.reason"));
        (!reason.is_empty()).then_some(reason)
    };
    match () {
        () if is_terminating(pod) => "Terminating".into(),
        () if pod.condition("PodScheduled").text("reason") == "SchedulingGated" => "SchedulingGated".into(),
        () => {
            let own = or(pod.text("status.reason"), pod.text("status.phase"));
            pod.list("status.containerStatuses").iter().find_map(trouble).unwrap_or(own)
        }
    }
}

/// Such as `1/2`. Sidecars count.
pub(super) fn readiness(pod: &Value) -> String {
    let sidecars = pod
        .list("spec.initContainers")
        .iter()
        .filter(|container| container.text("restartPolicy") == "Always");
    let total = pod.list("spec.containers").len() + sidecars.count();
    format!(
        "{}/{total}",
        statuses(pod).filter(|status| status.is("ready") && status.has("state.running")).count()
    )
}

pub(super) fn restarts(pod: &Value) -> i64 {
    statuses(pod).map(|status| status.int("restartCount")).sum()
}

pub(super) fn statuses(pod: &Value) -> impl Iterator<Item = &Value> {
    pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"))
}
