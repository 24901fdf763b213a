//! ReplicaSets: as many pods as asked for, and the order in which a surplus goes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Subject;
use super::spawn::Recruit;
use crate::document::{counters, generation, new_condition, remove_condition, set, set_condition, text};
use crate::{Cluster, Key, PodState};

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

impl Cluster {
    pub(super) fn sync_replica_set(&mut self, subject: &Subject, replicas: usize) -> Option<u64> {
        let document = &subject.object.document;
        let active = self.count_pods(subject, &PodState::is_active) as usize;
        let mut recruits = (active..replicas).map(|_| Recruit::default());
        let outcome = self.spawn(subject, &document["spec"]["template"], &mut recruits);
        if active > replicas {
            for pod in self.deletion_order(subject).into_iter().take(active - replicas) {
                self.dismiss(subject.key, &pod);
            }
        }
        let (mut active, mut ready, mut available) = (0, 0, 0);
        for pod in self.store.group(subject.key).filter(|pod| pod.is_active()) {
            active += 1;
            ready += i64::from(pod.ready);
            available += i64::from(pod.is_available(subject.min_ready, self.clock.now));
        }
        let mut status = counters(
            &[("replicas", active), ("observedGeneration", generation(subject.object))],
            &[("fullyLabeledReplicas", active), ("readyReplicas", ready), ("availableReplicas", available)],
        );
        set(&mut status, "conditions", document["status"]["conditions"].clone());
        match outcome {
            Ok(()) => remove_condition(&mut status, "ReplicaFailure"),
            Err(error) => {
                let failure =
                    new_condition("ReplicaFailure", "True", "FailedCreate", &error, &self.timestamp());
                set_condition(&mut status, failure);
            }
        }
        self.put_status(subject.key, status);
        self.next_available(subject)
    }

    /// First those with no node, then the Pending, the unready, the cheap, those on the node that has the most pods
    /// of the same Deployment, and the new. The nodes are counted once, so one node can lose all of its pods.
    fn deletion_order(&self, subject: &Subject) -> Vec<Arc<Key>> {
        let owner = Some(Key::controller_of(&subject.object.meta)).filter(|owner| !owner.is_nobody());
        let siblings = owner.map(|owner| self.store.dependents(&owner)).unwrap_or_default();
        let mut crowds: BTreeMap<&str, usize> = BTreeMap::new();
        for pod in
            siblings.iter().flat_map(|(sibling, _)| self.store.group(sibling)).filter(|pod| pod.is_active())
        {
            *crowds.entry(pod.node.as_deref().unwrap_or_default()).or_default() += 1;
        }
        let mut pods: Vec<_> = self.store.group(subject.key).filter(|pod| pod.is_active()).collect();
        pods.sort_by_cached_key(|pod| {
            let cost =
                text(&pod.base.document["metadata"]["annotations"][DELETION_COST]).parse().unwrap_or(0i32);
            let crowd = pod.node.as_deref().and_then(|node| crowds.get(node)).copied();
            (
                pod.node.is_some(),
                pod.phase,
                pod.ready,
                cost,
                Reverse((crowd, pod.record.ready_at, pod.record.serial)),
            )
        });
        pods.into_iter().map(|pod| pod.key.clone()).collect()
    }
}
