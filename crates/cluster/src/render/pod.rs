//! A pod's document, from the one that it shares with its replicas and from its typed state.

use std::sync::Arc;

use budget::price;
use manifest::{Object, Size, View};
use placement::FailureKind;
use serde_json::Value;

use super::node::node_address;
use crate::controllers::JOB_TRACKING;
use crate::document::{self, assemble, count, items, map, merge, new_condition, push, set, text};
use crate::pod::QosClass;
use crate::{Cluster, Kind, Outcome, Phase, PodFailure, PodState, names};

fn default_to(field: &mut Value, value: Value) {
    if field.is_null() {
        *field = value;
    }
}

/// A Job keeps this finalizer on each of its pods until it has counted the pod's end.
fn track_for_job(metadata: &mut Value, is_tracked: bool) {
    let others =
        items(&metadata["finalizers"]).iter().filter(|finalizer| *finalizer != JOB_TRACKING).cloned();
    let finalizers = others.chain(is_tracked.then(|| JOB_TRACKING.into())).collect();
    set(metadata, "finalizers", finalizers);
}

impl Cluster {
    pub(crate) fn render_pod(&self, pod: &PodState) -> Object {
        budget::charge(price::RENDERING, pod.pod.spec.containers.len());
        _ = Size::of(&pod.base.document).copy();
        let (mut document, record) = (pod.base.document.clone(), &pod.record);
        if let Some(overlay) = &record.overlay {
            merge(&mut document, overlay);
        }
        let grace = count(&document["spec"]["terminationGracePeriodSeconds"]).max(0);
        let metadata = &mut document["metadata"];
        metadata["name"] = pod.key.name.as_str().into();
        metadata["uid"] = pod.uid().into();
        metadata["resourceVersion"] = record.version.to_string().into();
        default_to(&mut metadata["creationTimestamp"], self.clock.timestamp_at(record.created_at).into());
        default_to(&mut metadata["generation"], 1.into());
        if !pod.pod.meta.labels.is_empty() {
            metadata["labels"] = document::labels(&pod.pod.meta.labels);
        }
        if record.owner.kind == Kind::Job && !record.reported || !pod.is_active() {
            track_for_job(metadata, pod.is_active());
        }
        if pod.terminating {
            let deadline = self.clock.timestamp_at(record.deleted_at + grace.unsigned_abs());
            default_to(&mut metadata["deletionTimestamp"], deadline.into());
            default_to(&mut metadata["deletionGracePeriodSeconds"], grace.into());
        }
        if let Some(node) = &pod.node {
            document["spec"]["nodeName"] = node.as_str().into();
        }
        if !record.reported || document["status"]["phase"].is_null() {
            document["status"] = self.pod_status(pod, &document);
        }
        let mut typed = pod.pod.clone();
        if typed.spec.node_name != pod.node {
            let spec = &mut Arc::make_mut(&mut typed).spec;
            Arc::make_mut(spec).node_name.clone_from(&pod.node);
        }
        assemble(document, pod.pod.meta.clone(), View::Pod(typed))
    }

    fn pod_status(&self, pod: &PodState, document: &Value) -> Value {
        let mut status = map(&[
            ("phase", pod.phase.name()),
            ("qosClass", &format!("{:?}", QosClass::of(&pod.pod.spec))),
            ("nominatedNodeName", pod.nominated.as_deref().unwrap_or_default()),
        ]);
        let mut conditions = Vec::new();
        if let Some(PodFailure::Rejected { reason, message, .. }) = pod.failure.as_deref() {
            status["reason"] = reason.as_str().into();
            status["message"] = format!("Pod was rejected: {message}").into();
            status["startTime"] =
                self.clock.timestamp_at(pod.record.started_at.unwrap_or(pod.record.scheduled_at)).into();
            return status;
        }
        if let Some((reason, message)) = pod.disruption() {
            let since = if pod.terminating { pod.record.deleted_at } else { pod.record.ready_at };
            let since = self.clock.timestamp_at(since);
            conditions.push(new_condition("DisruptionTarget", "True", reason, message, &since));
        }
        if let Some((reason, message)) = pod.failure.as_deref().and_then(PodFailure::reason_and_message) {
            merge(&mut status, &map(&[("reason", reason), ("message", message)]));
        }
        if pod.phase != Phase::Pending {
            let started = pod.start_time().unwrap_or(pod.record.scheduled_at.cast_signed());
            let since = self.clock.timestamp_around(started);
            let holds = |holds| if holds { "True" } else { "False" };
            let is_running = pod.phase == Phase::Running;
            conditions.extend([
                new_condition("PodReadyToStartContainers", holds(is_running), "", "", &since),
                new_condition("Initialized", "True", "", "", &since),
                new_condition(
                    "Ready",
                    holds(pod.ready),
                    "",
                    "",
                    &self.clock.timestamp_at(pod.record.ready_at),
                ),
                new_condition("ContainersReady", holds(is_running), "", "", &since),
            ]);
            self.report_containers(pod, document, &since, &mut status);
        }
        conditions.extend(self.scheduled_condition(pod));
        for mut condition in conditions {
            condition["lastProbeTime"] = Value::Null;
            if condition["reason"] != "SchedulingGated" {
                condition["observedGeneration"] = document["metadata"]["generation"].clone();
            }
            push(&mut status, "conditions", condition);
        }
        status
    }

    fn scheduled_condition(&self, pod: &PodState) -> Option<Value> {
        let was_bound = document::condition(&pod.base.document["status"], "PodScheduled")["status"] == "True";
        let (holds, reason, message) = match pod.outcome() {
            Some(Outcome::Named { .. }) if pod.phase == Phase::Pending && !was_bound => return None,
            _ if pod.node.is_some() => ("True", "", ""),
            Some(Outcome::Pending {
                kind: FailureKind::UnreadableTerm | FailureKind::VolumesNotBound,
                message,
            }) => ("False", "SchedulerError", &**message),
            Some(Outcome::Pending { message, .. }) => ("False", "Unschedulable", &**message),
            Some(Outcome::Preempted { .. }) => ("False", "Unschedulable", ""),
            _ if pod.pod.spec.scheduling_gates.is_empty() => return None,
            _ => ("False", "SchedulingGated", "Scheduling is blocked due to non-empty scheduling gates"),
        };
        let since = self.clock.timestamp_at(pod.record.scheduled_at);
        Some(new_condition("PodScheduled", holds, reason, message, &since))
    }

    fn report_containers(&self, pod: &PodState, document: &Value, since: &str, status: &mut Value) {
        status["startTime"] = since.into();
        status["observedGeneration"] = document["metadata"]["generation"].clone();
        if let Some((node, number)) = pod.record.machine.zip(pod.record.address) {
            let host = node_address(node);
            let own = format!("10.{}.{}.{}", 244 - node / 256 % 128, node % 256, number % 253 + 2);
            let own = if document["spec"]["hostNetwork"] == true { &host } else { &own };
            for (field, address) in [("hostIP", &host), ("podIP", own)] {
                status[field] = address.as_str().into();
                push(status, &format!("{field}s"), map(&[("ip", address)]));
            }
        }
        for (list, field) in
            [("initContainers", "initContainerStatuses"), ("containers", "containerStatuses")]
        {
            let report = |container: &Value| {
                let has_completed = list == "initContainers" && container["restartPolicy"] != "Always";
                container_status(
                    pod,
                    container,
                    if has_completed { Phase::Succeeded } else { pod.phase },
                    since,
                )
            };
            set(status, field, items(&document["spec"][list]).iter().map(report).collect());
        }
    }
}

fn container_status(pod: &PodState, container: &Value, phase: Phase, since: &str) -> Value {
    let (name, image) = (text(&container["name"]), text(&container["image"]));
    let id = format!("containerd://{}", names::hex(&(pod.uid() + name), 4));
    let repository = image.split('@').next().unwrap_or(image);
    let repository =
        repository.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).map_or(repository, |parts| parts.0);
    let image_id = format!("{repository}@sha256:{}", names::hex(image, 4));
    let mut status = map(&[("name", name), ("image", image), ("imageID", &image_id), ("containerID", &id)]);
    status["lastState"] = map(&[]);
    status["restartCount"] = 0.into();
    status["started"] = (phase == Phase::Running).into();
    status["ready"] = (phase != Phase::Failed && !pod.phase.is_finished()).into();
    if phase == Phase::Running {
        status["state"]["running"] = map(&[("startedAt", since)]);
    } else {
        let (reason, code) = match pod.failure.as_deref() {
            _ if phase == Phase::Succeeded => ("Completed", 0),
            Some(PodFailure::NodeRestarted) => ("Unknown", 255),
            _ => ("Error", 137),
        };
        let ended = &mut status["state"]["terminated"];
        *ended =
            map(&[("containerID", &id), ("reason", reason), ("startedAt", since), ("finishedAt", since)]);
        ended["exitCode"] = code.into();
    }
    status
}
