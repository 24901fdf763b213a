//! StatefulSets: numbered pods that start in order, and are removed and updated from the highest down.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use manifest::{Controller, Labels};
use serde_json::Value;

use super::Subject;
use super::revisions::{REVISION_LABEL, Revision};
use super::spawn::Recruit;
use crate::document::{counters, generation, items, map, push, set, text};
use crate::{Cluster, PodState};

/// The number of `db-2` in the set `db`.
pub(crate) fn ordinal_in_name(set: &str, pod: &str) -> Option<u32> {
    pod.strip_prefix(set)?.strip_prefix('-')?.parse().ok()
}

/// A set with its pods and revisions.
struct Members<'a> {
    subject: &'a Subject<'a>,
    pods: BTreeMap<u32, Arc<PodState>>,
    wanted: Range<u32>,
    /// `OrderedReady`: one step at a time, and none while an earlier pod is unwell.
    in_order: bool,
    /// The pods below this ordinal stay on the current revision.
    first_updated: u32,
    current: &'a Revision,
    update: &'a Revision,
    now: u64,
}

impl Members<'_> {
    fn is_healthy(&self, pod: &PodState) -> bool {
        !pod.terminating && pod.is_available(self.subject.min_ready, self.now)
    }
}

impl Cluster {
    pub(super) fn sync_stateful_set(&mut self, subject: &Subject) -> Option<u64> {
        let Controller::StatefulSet { replicas, first_ordinal, parallel, on_delete, partition } =
            subject.workload.controller
        else {
            return None;
        };
        let revisions = self.revisions(subject);
        let update = revisions.last()?;
        let current = &subject.object.document["status"]["currentRevision"];
        let pods = self.store.group(subject.key).filter_map(|pod| Some((pod.record.ordinal?, pod.clone())));
        let members = Members {
            subject,
            pods: pods.collect(),
            wanted: first_ordinal..first_ordinal.saturating_add(replicas),
            in_order: !parallel,
            first_updated: first_ordinal.saturating_add(partition),
            current: revisions.iter().find(|revision| *current == revision.id).unwrap_or(update),
            update,
            now: self.clock.now,
        };
        if self.fill_ordinals(&members) && self.remove_surplus(&members) && !on_delete {
            self.update_highest(&members);
        }
        let status = self.stateful_status(&members, on_delete);
        self.prune_revisions(subject, &revisions, text(&status["currentRevision"]));
        self.put_status(subject.key, status);
        self.next_available(subject)
    }

    /// False if the set has to wait.
    fn fill_ordinals(&mut self, members: &Members) -> bool {
        let (subject, mut missing, mut may_go_on) = (members.subject, Vec::new(), true);
        for ordinal in members.wanted.clone() {
            match members.pods.get(&ordinal) {
                Some(pod) if members.is_healthy(pod) => continue,
                Some(pod) if pod.phase.is_finished() && !pod.terminating && !self.is_stopped(subject.key) => {
                    self.dismiss(subject.key, &pod.key);
                }
                Some(_) => {}
                None => missing.push(ordinal),
            }
            if members.in_order {
                may_go_on = false;
                break;
            }
        }
        let (held_back, updated) =
            missing.split_at(missing.partition_point(|&ordinal| ordinal < members.first_updated));
        for (ordinals, revision) in [(held_back, members.current), (updated, members.update)] {
            if !ordinals.is_empty() {
                let mut template = revision.template();
                // Each pod's overlay names its own claims, so any ordinal serves for the shared document.
                let shared = volumes(subject, &template, 0);
                set(&mut template["spec"], "volumes", shared);
                let mut recruits = ordinals.iter().map(|&ordinal| recruit(subject, &template, ordinal));
                may_go_on &= self.spawn(subject, &template, &mut recruits).is_ok();
            }
        }
        may_go_on
    }

    /// False if the set has to wait.
    fn remove_surplus(&mut self, members: &Members) -> bool {
        let first_unhealthy =
            members.pods.iter().find(|(_, pod)| !members.is_healthy(pod)).map(|(ordinal, _)| ordinal);
        for (ordinal, pod) in
            members.pods.iter().rev().filter(|(ordinal, _)| !members.wanted.contains(ordinal))
        {
            let must_wait = members.in_order && !members.is_healthy(pod) && Some(ordinal) != first_unhealthy;
            if !pod.terminating && !must_wait {
                self.dismiss(members.subject.key, &pod.key);
            }
            if members.in_order {
                return false;
            }
        }
        true
    }

    fn update_highest(&mut self, members: &Members) {
        for ordinal in (members.first_updated..members.wanted.end).rev() {
            let Some(pod) = members.pods.get(&ordinal).filter(|pod| !pod.terminating) else { return };
            if pod.label(REVISION_LABEL) != Some(&members.update.id) {
                return self.dismiss(members.subject.key, &pod.key);
            }
            if !members.is_healthy(pod) {
                return;
            }
        }
    }

    fn stateful_status(&self, members: &Members, on_delete: bool) -> Value {
        let subject = members.subject;
        let on = |revision: &Revision| {
            self.count_pods(subject, &|pod| {
                !pod.terminating && pod.label(REVISION_LABEL) == Some(&revision.id)
            })
        };
        let (replicas, updated) = (self.count_pods(subject, &|_| true), on(members.update));
        let ready = self.count_pods(subject, &|pod| pod.ready);
        let available = self.count_pods(subject, &|pod| pod.is_available(subject.min_ready, members.now));
        let wanted = members.wanted.len() as i64;
        let is_updated = !on_delete && [replicas, updated, ready] == [wanted; 3];
        let current = if is_updated { members.update } else { members.current };
        let mut status = counters(
            &[
                ("replicas", replicas),
                ("availableReplicas", available),
                ("collisionCount", 0),
                ("observedGeneration", generation(subject.object)),
            ],
            &[("readyReplicas", ready), ("currentReplicas", on(current)), ("updatedReplicas", updated)],
        );
        status["currentRevision"] = current.id.as_str().into();
        status["updateRevision"] = members.update.id.as_str().into();
        status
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
    let claims = items(&subject.object.document["spec"]["volumeClaimTemplates"]);
    let mut spec = Value::Null;
    for name in claims.iter().map(|claim| text(&claim["metadata"]["name"])) {
        let mut volume = map(&[("name", name)]);
        volume["persistentVolumeClaim"]["claimName"] =
            format!("{name}-{}-{ordinal}", subject.key.name).into();
        push(&mut spec, "volumes", volume);
    }
    let is_claimed = |volume: &Value| claims.iter().any(|claim| claim["metadata"]["name"] == volume["name"]);
    for volume in items(&template["spec"]["volumes"]).iter().filter(|volume| !is_claimed(volume)) {
        push(&mut spec, "volumes", volume.clone());
    }
    spec["volumes"].take()
}
