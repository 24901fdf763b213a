//! Jobs. No container runs here, so a Job's pods end only by being deleted, rejected or marked as finished.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use manifest::{Controller, Labels};
use serde_json::Value;

use super::Subject;
use super::count_pods;
use super::dismiss;
use super::spawn::Recruit;
use super::spawn::spawn;
use crate::document::{
    condition, count, counters, items, map, merge, new_condition, push, set, set_condition, text,
};
use crate::handle::Handle;
use crate::{Cluster, Key, Kind, Phase, PodState};

pub const JOB_TRACKING: &str = "batch.kubernetes.io/job-tracking";
pub(crate) const INDEX_LABEL: &str = "batch.kubernetes.io/job-completion-index";
/// The wait after a first failure. It doubles with each one more, up to [`LONGEST_WAIT`].
const FIRST_WAIT: u64 = 10;
const LONGEST_WAIT: u64 = 600;

/// How a Job's pods have ended, including those that are gone.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub succeeded: i64,
    pub failed: i64,
    pub completed_indexes: BTreeSet<u32>,
    pub failures_in_a_row: u32,
    pub retry_at: u64,
}

impl Cluster {
    /// The seconds for which a Job that has not ended still waits out the failure of a pod.
    pub fn job_back_off(&self, key: &Key) -> Option<u64> {
        let job = self.get(key)?;
        let has_ended = |kind| condition(&job.document["status"], kind)["status"] == "True";
        let left = self.controller_states.get(key)?.tally.retry_at.saturating_sub(self.clock.now);
        (left > 0 && !has_ended("Complete") && !has_ended("Failed")).then_some(left)
    }
}

/// Whether the Job's `podFailurePolicy` overlooks a pod that the cluster itself disrupted.
fn ignores_disruptions(job: &Value) -> bool {
    let on_disruption =
        |rule: &&Value| items(&rule["onPodConditions"]).iter().any(|it| it["type"] == "DisruptionTarget");
    items(&job["spec"]["podFailurePolicy"]["rules"])
        .iter()
        .find(on_disruption)
        .is_some_and(|rule| rule["action"] == "Ignore")
}

/// Counts a pod that has just stopped being active. One that is deleted has failed.
pub(crate) fn count_for_job(api: &mut Handle, pod: &PodState) {
    let Some(job) = api.store().object(&pod.record.owner).filter(|_| pod.record.owner.kind == Kind::Job)
    else {
        return;
    };
    let is_ignored = pod.disruption().is_some() && ignores_disruptions(&job.document);
    let now = api.now();
    let tally = &mut api.state_mut(&pod.record.owner).tally;
    if pod.phase == Phase::Succeeded {
        tally.completed_indexes.extend(index(pod));
        (tally.succeeded, tally.failures_in_a_row, tally.retry_at) = (tally.succeeded + 1, 0, 0);
    } else {
        tally.failed += i64::from(!is_ignored);
        tally.retry_at = now + (FIRST_WAIT << tally.failures_in_a_row.min(6)).min(LONGEST_WAIT);
        tally.failures_in_a_row += 1;
    }
}

pub(super) fn sync(api: &mut Handle, subject: &Subject) -> Option<u64> {
    let Controller::Job { parallelism, completions, backoff_limit, suspended } = subject.workload.controller
    else {
        return None;
    };
    let (spec, old) = (&subject.object.document["spec"], &subject.object.document["status"]);
    let ending =
        ["Complete", "Failed"].map(|kind| condition(old, kind)).into_iter().find(|it| it["status"] == "True");
    let mut status = map(&[]);
    for field in ["conditions", "startTime", "completionTime"] {
        set(&mut status, field, old[field].clone());
    }
    let tally = &mut api.state_mut(subject.key).tally;
    // A Job from a snapshot brings its counts with it.
    tally.succeeded = tally.succeeded.max(count(&old["succeeded"]));
    tally.failed = tally.failed.max(count(&old["failed"]));
    let tally = tally.clone();
    let ended_at = ending.map(|ending| text(&ending["lastTransitionTime"]));
    let mut deadline =
        ended_at.zip(spec["ttlSecondsAfterFinished"].as_u64()).map(|(at, ttl)| api.clock().after(at, ttl));
    if deadline.is_some_and(|deadline| deadline <= api.now()) {
        api.delete(subject.key);
        return None;
    }
    if ending.is_none() {
        let switched = track_suspension(api, suspended, &mut status);
        let started_at = status["startTime"].as_str();
        deadline = started_at
            .zip(spec["activeDeadlineSeconds"].as_u64())
            .map(|(at, most)| api.clock().after(at, most));
        let active = count_pods(api, subject, &PodState::is_active);
        let left = match completions {
            Some(completions) => i64::from(completions) - tally.succeeded,
            None if tally.succeeded > 0 => active,
            None => i64::MAX,
        };
        let verdict = if tally.failed > backoff_limit.into() {
            Some(["Failed", "BackoffLimitExceeded", "Job has reached the specified backoff limit"])
        } else if deadline.is_some_and(|deadline| deadline <= api.now()) {
            Some(["Failed", "DeadlineExceeded", "Job was active longer than specified deadline"])
        } else {
            (left <= 0).then_some([
                "Complete",
                "CompletionsReached",
                "Reached expected number of succeeded pods",
            ])
        };
        if let Some(verdict) = verdict {
            end_job(api, subject, verdict, &mut status);
        } else if run_job(api, subject, if suspended { 0 } else { left.min(parallelism.into()) }, &tally) {
            deadline = deadline.into_iter().chain([tally.retry_at]).min();
        }
        if let Some((reason, message)) = switched {
            api.announce(subject.key, reason, message);
        }
    }
    merge(&mut status, &job_counts(api, subject, &tally));
    api.update_status(subject.key, status);
    deadline.filter(|&deadline| deadline > api.now())
}

fn job_counts(api: &Handle, subject: &Subject, tally: &Tally) -> Value {
    let mut counts = counters(
        &[
            ("ready", count_pods(api, subject, &|pod| pod.ready && !pod.terminating)),
            ("terminating", count_pods(api, subject, &|pod| pod.terminating && !pod.phase.is_finished())),
        ],
        &[
            ("active", count_pods(api, subject, &PodState::is_active)),
            ("succeeded", tally.succeeded),
            ("failed", tally.failed),
        ],
    );
    counts["uncountedTerminatedPods"] = map(&[]);
    counts
}

fn set_job_condition(api: &Handle, status: &mut Value, holds: &str, [kind, reason, message]: [&str; 3]) {
    let mut condition = new_condition(kind, holds, reason, message, &api.timestamp());
    condition["lastProbeTime"] = api.timestamp().into();
    set_condition(status, condition);
}

/// Gives the reason and message of an event, if the Job has just been suspended or resumed.
fn track_suspension(
    api: &Handle,
    suspended: bool,
    status: &mut Value,
) -> Option<(&'static str, &'static str)> {
    if suspended == status["startTime"].is_string() {
        set(status, "startTime", (!suspended).then(|| api.timestamp()).into());
    }
    if suspended == (condition(status, "Suspended")["status"] == "True") {
        return None;
    }
    let (holds, event, message) =
        if suspended { ("True", "Suspended", "Job suspended") } else { ("False", "Resumed", "Job resumed") };
    set_job_condition(api, status, holds, ["Suspended", &format!("Job{event}"), message]);
    Some((event, message))
}

fn end_job(api: &mut Handle, subject: &Subject, [kind, reason, message]: [&str; 3], status: &mut Value) {
    for pod in api.store().pods_of(subject.key).iter().filter(|pod| pod.is_active()) {
        dismiss(api, subject.key, &pod.key);
    }
    let first = if kind == "Failed" { "FailureTarget" } else { "SuccessCriteriaMet" };
    set_job_condition(api, status, "True", [first, reason, message]);
    set_job_condition(api, status, "True", [kind, reason, message]);
    if kind == "Failed" {
        api.warn(subject.key, reason, message);
    } else {
        status["completionTime"] = api.timestamp().into();
        api.announce(subject.key, "Completed", "Job completed");
    }
    api.enqueue(subject.key);
}

/// Makes or deletes pods until `wanted` are active. True if it has to wait out a failure first.
fn run_job(api: &mut Handle, subject: &Subject, wanted: i64, tally: &Tally) -> bool {
    let spec = &subject.object.document["spec"];
    let mut pods = api.store().pods_of(subject.key);
    let waits_for_the_end = spec["podReplacementPolicy"] == "Failed";
    let leaving =
        pods.iter().filter(|pod| waits_for_the_end && pod.terminating && !pod.phase.is_finished()).count();
    pods.retain(|pod| pod.is_active());
    pods.sort_by_key(|pod| (pod.node.is_some(), pod.phase, pod.ready, Reverse(pod.record.serial)));
    let wanted = wanted.unsigned_abs() as usize;
    if pods.len() > wanted {
        pods[..pods.len() - wanted].iter().for_each(|pod| dismiss(api, subject.key, &pod.key));
        // What the controller itself deletes is no failure.
        api.state_mut(subject.key).tally = tally.clone();
    }
    let missing = wanted.saturating_sub(pods.len() + leaving);
    if missing == 0 || tally.retry_at > api.now() {
        return missing > 0;
    }
    let running: BTreeSet<_> = pods.iter().filter_map(|pod| index(pod)).collect();
    let open =
        (0..u32::MAX).filter(|index| !running.contains(index) && !tally.completed_indexes.contains(index));
    let is_indexed = spec["completionMode"] == "Indexed";
    let mut recruits = open
        .take(missing)
        .map(|index| if is_indexed { recruit(subject.key, index) } else { Recruit::default() });
    // A refusal is told in an event, and a Job has no condition for it.
    let template = if is_indexed { &with_index_variable(&spec["template"]) } else { &spec["template"] };
    _ = spawn(api, subject, template, &mut recruits);
    false
}

/// Tells each container its pod's index, unless it sets that variable itself.
fn with_index_variable(template: &Value) -> Value {
    let (mut template, mut variable) = (template.clone(), map(&[("name", "JOB_COMPLETION_INDEX")]));
    variable["valueFrom"]["fieldRef"]["fieldPath"] = format!("metadata.labels['{INDEX_LABEL}']").into();
    for list in ["initContainers", "containers"] {
        for container in template["spec"].get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            if items(&container["env"]).iter().all(|own| own["name"] != variable["name"]) {
                push(container, "env", variable.clone());
            }
        }
    }
    template
}

fn index(pod: &PodState) -> Option<u32> {
    pod.label(INDEX_LABEL)?.parse().ok()
}

fn recruit(job: &Arc<Key>, index: u32) -> Recruit {
    let (mut overlay, host) = (Value::Null, format!("{}-{index}", job.name));
    overlay["metadata"]["generateName"] = format!("{host}-").into();
    overlay["metadata"]["annotations"][INDEX_LABEL] = index.to_string().into();
    overlay["spec"]["hostname"] = host.into();
    let labels = Labels::from([(INDEX_LABEL.into(), index.to_string())]);
    Recruit { labels, overlay: Some(overlay), ordinal: Some(index), ..Recruit::default() }
}
