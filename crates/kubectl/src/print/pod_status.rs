//! A pod's READY and RESTARTS columns, and the one word in its STATUS column, which is not always its phase.

use serde_json::Value;

use crate::json::{Json, or};

pub(super) fn is_finished(pod: &Value) -> bool {
    matches!(pod.text("status.phase"), "Succeeded" | "Failed")
}

pub(super) fn is_terminating(pod: &Value) -> bool {
    pod.has("metadata.deletionTimestamp") && !is_finished(pod)
}

pub(super) fn summary(pod: &Value) -> String {
    match () {
        () if pod.has("metadata.deletionTimestamp") && pod.text("status.reason") == "NodeLost" => {
            "Unknown".into()
        }
        () if is_terminating(pod) => "Terminating".into(),
        () if pod.condition("PodScheduled").text("reason") == "SchedulingGated" => "SchedulingGated".into(),
        () => container_trouble(pod)
            .or_else(|| init_trouble(pod))
            .unwrap_or_else(|| or(pod.text("status.reason"), pod.text("status.phase"))),
    }
}

fn is_sidecar(pod: &Value, status: &Value) -> bool {
    let is_it = |spec: &Value| spec.at("name") == status.at("name") && spec.text("restartPolicy") == "Always";
    pod.list("spec.initContainers").iter().any(is_it)
}

fn is_serving(status: &Value) -> bool {
    status.is("ready") && status.at("state.running").is_object()
}

/// Why a container is not running.
fn trouble(status: &Value) -> Option<String> {
    let (reason, ended) = (status.text("state.waiting.reason"), status.at("state.terminated"));
    match () {
        () if !reason.is_empty() => Some(reason.into()),
        () if !ended.is_object() => None,
        () if ended.int("signal") != 0 => {
            Some(or(ended.text("reason"), &format!("Signal:{}", ended.int("signal"))))
        }
        () => Some(or(ended.text("reason"), &format!("ExitCode:{}", ended.int("exitCode")))),
    }
}

/// The position of the init container that the pod is waiting for.
fn awaited(pod: &Value) -> Option<usize> {
    pod.list("status.initContainerStatuses").iter().position(|status| {
        let has_completed = status.has("state.terminated") && status.int("state.terminated.exitCode") == 0;
        !(has_completed || status.is("started") && is_sidecar(pod, status))
    })
}

fn is_initializing(pod: &Value) -> bool {
    awaited(pod).is_some() && pod.condition("Initialized").text("status") != "True"
}

fn init_trouble(pod: &Value) -> Option<String> {
    let done = awaited(pod)?;
    let reason =
        trouble(&pod.list("status.initContainerStatuses")[done]).filter(|it| it != "PodInitializing");
    Some(format!(
        "Init:{}",
        reason.unwrap_or_else(|| format!("{done}/{}", pod.list("spec.initContainers").len()))
    ))
}

/// That of the first container that has any. One that has completed doesn't speak for those that still run.
fn container_trouble(pod: &Value) -> Option<String> {
    let containers = pod.list("status.containerStatuses");
    let reason = containers.iter().find_map(trouble).filter(|_| !is_initializing(pod))?;
    Some(match () {
        () if reason != "Completed" || !containers.iter().any(is_serving) => reason,
        () if pod.condition("Ready").text("status") == "True" => "Running".into(),
        () => "NotReady".into(),
    })
}

/// The init containers up to the one that is awaited. Once the pod is past them, the sidecars among those and its
/// own containers.
fn counted(pod: &Value) -> impl Iterator<Item = &Value> {
    let (reached, is_initializing) = (awaited(pod).map_or(usize::MAX, |done| done + 1), is_initializing(pod));
    let first = pod.list("status.initContainerStatuses").iter().take(reached);
    let own = pod.list("status.containerStatuses").iter().filter(move |_| !is_initializing);
    first.filter(move |status| is_initializing || is_sidecar(pod, status)).chain(own)
}

/// Such as `1/2`. Sidecars count.
pub(super) fn readiness(pod: &Value) -> String {
    let sidecars = pod
        .list("spec.initContainers")
        .iter()
        .filter(|container| container.text("restartPolicy") == "Always");
    let total = pod.list("spec.containers").len() + sidecars.count();
    format!("{}/{total}", counted(pod).filter(|status| is_serving(status)).count())
}

/// How many there have been, and the time of the last if that is known.
pub(super) fn restarts(pod: &Value) -> (i64, Option<&str>) {
    let count = counted(pod).map(|status| status.int("restartCount")).fold(0, i64::saturating_add);
    let last = counted(pod).filter_map(|status| status.at("lastState.terminated.finishedAt").as_str()).max();
    (count, last.filter(|_| count != 0))
}

pub(super) fn statuses(pod: &Value) -> impl Iterator<Item = &Value> {
    pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"))
}
