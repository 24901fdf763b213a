//! StatefulSets: numbered pods that start in order, and are removed and updated from the highest down.

use std::collections::BTreeSet;
use std::ops::Range;

use manifest::{Controller, Labels};
use serde_json::Value;

use super::Subject;
use super::claim_templates::{claim_name, follow_policy, templates};
use super::dismiss;
use super::next_available;
use super::pod_index::pod_index;
use super::pod_index::{Judge, Mark, Occupants, PodIndex};
use super::revisions::prune_revisions;
use super::revisions::revisions;
use super::revisions::{REVISION_LABEL, Revision};
use super::spawn::Recruit;
use super::spawn::spawn;
use crate::document::{counters, generation, items, map, push, set, text};
use crate::handle::Handle;
use crate::{PodState, stand_ins};

/// The number of `db-2` in the set `db`.
pub(crate) fn ordinal_in_name(set: &str, pod: &str) -> Option<u32> {
    pod.strip_prefix(set)?.strip_prefix('-')?.parse().ok()
}

/// What a set asks for. Its slots are its ordinals.
struct Members<'a> {
    subject: &'a Subject<'a>,
    wanted: Range<u32>,
    /// Those of them that a stand-in has never had a pod for.
    gaps: BTreeSet<u32>,
    /// `OrderedReady`: one step at a time, and none while an earlier pod is unwell.
    in_order: bool,
    /// The pods below this ordinal stay on the current revision.
    first_updated: u32,
    current: &'a Revision,
    update: &'a Revision,
    now: u64,
}

impl Judge for Members<'_> {
    fn slots(&self) -> Range<u32> {
        self.wanted.clone()
    }

    fn slot_of(&self, pod: &PodState) -> Option<u32> {
        pod.record.ordinal
    }

    fn judge(&self, ordinal: u32, pods: &Occupants, mark: &mut dyn FnMut(Mark, bool)) {
        let (pod, is_wanted) =
            (pods.first(), self.wanted.contains(&ordinal) && !self.gaps.contains(&ordinal));
        let staying = pod.filter(|pod| !pod.terminating);
        let is_on =
            |revision: &Revision| staying.is_some_and(|pod| pod.label(REVISION_LABEL) == Some(&revision.id));
        let is_available = pod.is_some_and(|pod| pod.is_available(self.subject.min_ready, self.now));
        let is_healthy = is_available && staying.is_some();
        mark(Mark::Filled, pod.is_some());
        mark(Mark::Ready, pod.is_some_and(|pod| pod.ready));
        mark(Mark::Available, is_available);
        mark(Mark::Updated, is_on(self.update));
        mark(Mark::Current, is_on(self.current));
        mark(Mark::Surplus, pod.is_some() && !is_wanted);
        mark(Mark::Due, is_wanted && (pod.is_none() || staying.is_some_and(|pod| pod.phase.is_finished())));
        mark(Mark::Unwell, !is_healthy && (is_wanted || pod.is_some()));
        mark(
            Mark::Outdated,
            is_wanted && ordinal >= self.first_updated && !(is_healthy && is_on(self.update)),
        );
    }
}

pub(super) fn sync(api: &mut Handle, subject: &Subject) -> Option<u64> {
    let Controller::StatefulSet { replicas, first_ordinal, parallel, on_delete, partition } =
        subject.workload.controller
    else {
        return None;
    };
    let is_changed = subject.object.document["status"]["observedGeneration"] != generation(subject.object);
    if is_changed && !templates(subject.object).is_empty() {
        api.store().pods_of(subject.key).iter().for_each(|pod| follow_policy(api, subject.object, pod));
    }
    let revisions = revisions(api, subject);
    let update = revisions.last()?;
    let current = &subject.object.document["status"]["currentRevision"];
    let held = stand_ins::held(subject.object);
    let on_delete = on_delete || held.is_some();
    let members = Members {
        subject,
        gaps: held.unwrap_or_default().split(',').filter_map(|ordinal| ordinal.parse().ok()).collect(),
        wanted: first_ordinal..first_ordinal.saturating_add(replicas),
        in_order: !parallel,
        first_updated: first_ordinal.saturating_add(partition),
        current: revisions.iter().find(|revision| *current == revision.id).unwrap_or(update),
        update,
        now: api.now(),
    };
    let index = pod_index(api, subject, &format!("{} {}", members.current.id, update.id), &members);
    if fill_ordinals(api, &members, &index) && remove_surplus(api, &members, &index) && !on_delete {
        let highest = index
            .slots(Mark::Outdated)
            .last()
            .filter(|ordinal| !index.slots(Mark::Updated).contains(ordinal));
        highest.into_iter().for_each(|&ordinal| dismiss_member(api, subject, index.pods(ordinal)));
    }
    let is_updated =
        [Mark::Filled, Mark::Updated, Mark::Ready].map(|mark| index.count(mark)) == [i64::from(replicas); 3];
    let (current, on_current) =
        if is_updated && !on_delete { (update, Mark::Updated) } else { (members.current, Mark::Current) };
    let mut status = counters(
        &[
            ("replicas", index.count(Mark::Filled)),
            ("availableReplicas", index.count(Mark::Available)),
            ("collisionCount", 0),
            ("observedGeneration", generation(subject.object)),
        ],
        &[
            ("readyReplicas", index.count(Mark::Ready)),
            ("currentReplicas", index.count(on_current)),
            ("updatedReplicas", index.count(Mark::Updated)),
        ],
    );
    status["currentRevision"] = current.id.as_str().into();
    status["updateRevision"] = update.id.as_str().into();
    api.update_status(subject.key, status);
    if is_updated {
        prune_revisions(api, subject, &revisions, &current.id);
    }
    next_available(api, subject)
}

/// False if the set has to wait.
fn fill_ordinals(api: &mut Handle, members: &Members, index: &PodIndex) -> bool {
    let subject = members.subject;
    let first_unwell =
        index.slots(Mark::Unwell).range(members.wanted.clone()).next().filter(|_| members.in_order);
    let due = index.slots(Mark::Due).range(..=first_unwell.copied().unwrap_or(u32::MAX));
    let (missing, finished): (Vec<u32>, _) = due.partition(|&&ordinal| index.pods(ordinal).is_empty());
    if !api.states().is_stopped(subject.key) && stand_ins::held(subject.object).is_none() {
        finished.into_iter().for_each(|ordinal| dismiss_member(api, subject, index.pods(ordinal)));
    }
    let (held_back, updated) =
        missing.split_at(missing.partition_point(|&ordinal| ordinal < members.first_updated));
    let mut may_go_on = first_unwell.is_none();
    for (ordinals, revision) in [(held_back, members.current), (updated, members.update)] {
        if !ordinals.is_empty() {
            let mut template = revision.template();
            // Each pod's overlay names its own claims, so any ordinal serves for the shared document.
            let shared = volumes(subject, &template, 0);
            set(&mut template["spec"], "volumes", shared);
            let mut recruits = ordinals.iter().map(|&ordinal| recruit(subject, &template, ordinal));
            may_go_on &= spawn(api, subject, &template, &mut recruits).is_ok();
        }
    }
    may_go_on
}

/// False if the set has to wait. In order, an unwell pod goes only if no lower one is unwell too.
fn remove_surplus(api: &mut Handle, members: &Members, index: &PodIndex) -> bool {
    let unwell = index.slots(Mark::Unwell);
    for ordinal in index.slots(Mark::Surplus).iter().rev() {
        if !members.in_order || !unwell.contains(ordinal) || unwell.first() == Some(ordinal) {
            dismiss_member(api, members.subject, index.pods(*ordinal));
        }
        if members.in_order {
            return false;
        }
    }
    true
}

fn dismiss_member(api: &mut Handle, subject: &Subject, pods: &Occupants) {
    for pod in pods {
        if api.store().pod(&pod.key).is_some_and(|pod| !pod.terminating) {
            dismiss(api, subject.key, &pod.key);
        }
    }
}

fn recruit(subject: &Subject, template: &Value, ordinal: u32) -> Recruit {
    let name = format!("{}-{ordinal}", subject.key.name);
    let labels = Labels::from([
        ("apps.kubernetes.io/pod-index".into(), ordinal.to_string()),
        ("statefulset.kubernetes.io/pod-name".into(), name.clone()),
    ]);
    let mut overlay = Value::Null;
    overlay["spec"] =
        map(&[("hostname", &name), ("subdomain", text(&subject.object.document["spec"]["serviceName"]))]);
    set(&mut overlay["spec"], "volumes", volumes(subject, template, ordinal));
    Recruit { name: Some(name), labels, overlay: Some(overlay), ordinal: Some(ordinal), target: None }
}

/// One for each claim template, and then the pod template's own.
fn volumes(subject: &Subject, template: &Value, ordinal: u32) -> Value {
    let claims = templates(subject.object);
    let mut spec = Value::Null;
    for claim in claims {
        let mut volume = map(&[("name", text(&claim["metadata"]["name"]))]);
        volume["persistentVolumeClaim"]["claimName"] =
            claim_name(claim, &format!("{}-{ordinal}", subject.key.name)).into();
        push(&mut spec, "volumes", volume);
    }
    let is_claimed = |volume: &Value| claims.iter().any(|claim| claim["metadata"]["name"] == volume["name"]);
    for volume in items(&template["spec"]["volumes"]).iter().filter(|volume| !is_claimed(volume)) {
        push(&mut spec, "volumes", volume.clone());
    }
    spec["volumes"].take()
}
