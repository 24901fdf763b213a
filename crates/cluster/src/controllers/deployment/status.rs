//! A Deployment's counts and conditions, and its progress deadline.

use serde_json::Value;

use super::Rollout;
use super::replica_sets::prune_sets;
use crate::document::{
    condition, count, counters, generation, new_condition, remove_condition, set, set_condition, text,
};
use crate::handle::Handle;

const PROGRESSING: &str = "Progressing";
const COMPLETE: &str = "NewReplicaSetAvailable";
const TIMED_OUT: &str = "ProgressDeadlineExceeded";
const PAUSED: &str = "DeploymentPaused";

fn counts(rollout: &Rollout) -> Value {
    let total = |field| rollout.total(|set| set.status(field));
    counters(
        &[("observedGeneration", generation(rollout.subject.object))],
        &[
            ("replicas", total("replicas")),
            ("updatedReplicas", rollout.new.map_or(0, |new| rollout.sets[new].status("replicas"))),
            ("readyReplicas", total("readyReplicas")),
            ("availableReplicas", total("availableReplicas")),
            ("unavailableReplicas", (rollout.total(|set| set.replicas) - total("availableReplicas")).max(0)),
        ],
    )
}

fn has_progressed(old: &Value, new: &Value) -> bool {
    let outdated = |status: &Value| count(&status["replicas"]) - count(&status["updatedReplicas"]);
    let rose = |field: &&str| count(&new[field]) > count(&old[field]);
    outdated(new) < outdated(old)
        || ["updatedReplicas", "readyReplicas", "availableReplicas"].iter().any(rose)
}

/// Gives the time at which the rollout will count as stuck.
pub(super) fn report_rollout(api: &mut Handle, rollout: &Rollout) -> Option<u64> {
    let old = &rollout.subject.object.document["status"];
    if let Some(message) = &rollout.refused {
        let mut status = old.clone();
        keep_rollout_condition(api, &mut status, [PROGRESSING, "False", "ReplicaSetCreateError", message]);
        api.update_status(rollout.subject.key, status);
        return None;
    }
    let mut status = counts(rollout);
    set(&mut status, "conditions", old["conditions"].clone());
    let is_complete = rollout.new.is_some()
        && ["replicas", "updatedReplicas", "availableReplicas"]
            .iter()
            .all(|field| count(&status[field]) == rollout.replicas);
    if let Some(new) = rollout.new.filter(|_| rollout.has_created) {
        let message = format!("Created new replica set \"{}\"", rollout.sets[new].key.name);
        set_rollout_condition(api, &mut status, [PROGRESSING, "True", "NewReplicaSetCreated", &message]);
    }
    let available = if count(&status["availableReplicas"]) >= rollout.replicas - rollout.max_unavailable {
        ["Available", "True", "MinimumReplicasAvailable", "Deployment has minimum availability."]
    } else {
        ["Available", "False", "MinimumReplicasUnavailable", "Deployment does not have minimum availability."]
    };
    keep_rollout_condition(api, &mut status, available);
    let deadline = track_progress(api, rollout, is_complete, &mut status);
    let failures = rollout.sets.iter().map(|set| condition(&set.object.document["status"], "ReplicaFailure"));
    match failures.rev().find(|failure| !failure.is_null()) {
        Some(failure) => {
            let fields = ["type", "status", "reason", "message"].map(|field| text(&failure[field]));
            keep_rollout_condition(api, &mut status, fields);
        }
        None => remove_condition(&mut status, "ReplicaFailure"),
    }
    api.update_status(rollout.subject.key, status);
    if is_complete || rollout.paused {
        prune_sets(api, rollout);
    }
    deadline
}

fn track_progress(api: &Handle, rollout: &Rollout, is_complete: bool, status: &mut Value) -> Option<u64> {
    let document = &rollout.subject.object.document;
    let reason = text(&condition(status, PROGRESSING)["reason"]).to_owned();
    if rollout.paused {
        if reason != TIMED_OUT {
            keep_rollout_condition(api, status, [PROGRESSING, "Unknown", PAUSED, "Deployment is paused"]);
        }
        return None;
    }
    if reason == PAUSED {
        set_rollout_condition(
            api,
            status,
            [PROGRESSING, "Unknown", "DeploymentResumed", "Deployment is resumed"],
        );
    }
    // A finished rollout stays finished, whatever becomes of its pods.
    if reason == COMPLETE && status["replicas"] == status["updatedReplicas"] {
        return None;
    }
    let who = match rollout.new {
        Some(new) => format!("ReplicaSet \"{}\"", rollout.sets[new].key.name),
        None => format!("Deployment \"{}\"", rollout.subject.key.name),
    };
    if is_complete {
        set_rollout_condition(
            api,
            status,
            [PROGRESSING, "True", COMPLETE, &format!("{who} has successfully progressed.")],
        );
    } else if has_progressed(&document["status"], status) {
        set_rollout_condition(
            api,
            status,
            [PROGRESSING, "True", "ReplicaSetUpdated", &format!("{who} is progressing.")],
        );
    }
    let progress = condition(status, PROGRESSING);
    let since = progress["lastUpdateTime"]
        .as_str()
        .filter(|_| ![COMPLETE, TIMED_OUT].contains(&text(&progress["reason"])))?;
    let seconds =
        document["spec"]["progressDeadlineSeconds"].as_u64().filter(|&seconds| seconds < i32::MAX as u64)?;
    let deadline = api.clock().after(since, seconds + 1);
    if deadline <= api.now() {
        set_rollout_condition(
            api,
            status,
            [PROGRESSING, "False", TIMED_OUT, &format!("{who} has timed out progressing.")],
        );
    }
    Some(deadline).filter(|&deadline| deadline > api.now())
}

fn set_rollout_condition(api: &Handle, status: &mut Value, [kind, holds, reason, message]: [&str; 4]) {
    let now = api.timestamp();
    let mut condition = new_condition(kind, holds, reason, message, &now);
    condition["lastUpdateTime"] = now.into();
    set_condition(status, condition);
}

/// Leaves alone a condition that already has this reason.
fn keep_rollout_condition(api: &Handle, status: &mut Value, fields: [&str; 4]) {
    if condition(status, fields[0])["reason"] != fields[2] {
        set_rollout_condition(api, status, fields);
    }
}
