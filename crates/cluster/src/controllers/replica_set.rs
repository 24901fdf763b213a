//! ReplicaSets: as many pods as asked for, and the order in which a surplus goes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::Subject;
use super::count_pods;
use super::dismiss;
use super::next_available;
use super::spawn::Recruit;
use super::spawn::spawn;
use crate::document::{counters, generation, new_condition, remove_condition, set, set_condition};
use crate::handle::Handle;
use crate::{Key, PodState};

pub(super) fn sync(api: &mut Handle, subject: &Subject, replicas: usize) -> Option<u64> {
    let document = &subject.object.document;
    let active = count_pods(api, subject, &PodState::is_active) as usize;
    let mut recruits = (active..replicas).map(|_| Recruit::default());
    let outcome = spawn(api, subject, &document["spec"]["template"], &mut recruits);
    if active > replicas {
        for pod in surplus(api, subject, active - replicas) {
            dismiss(api, subject.key, &pod);
        }
    }
    let (mut active, mut ready, mut available) = (0, 0, 0);
    for pod in api.store().group(subject.key).filter(|pod| pod.is_active()) {
        active += 1;
        ready += i64::from(pod.ready);
        available += i64::from(pod.is_available(subject.min_ready, api.now()));
    }
    let mut status = counters(
        &[("replicas", active), ("observedGeneration", generation(subject.object))],
        &[("fullyLabeledReplicas", active), ("readyReplicas", ready), ("availableReplicas", available)],
    );
    set(&mut status, "conditions", document["status"]["conditions"].clone());
    match outcome {
        Ok(()) => remove_condition(&mut status, "ReplicaFailure"),
        Err(error) => {
            let failure = new_condition("ReplicaFailure", "True", "FailedCreate", &error, &api.timestamp());
            set_condition(&mut status, failure);
        }
    }
    api.update_status(subject.key, status);
    if replicas == 0 {
        // A Deployment that recreates waits for the terminating pods, which no status counts.
        api.enqueue(&Arc::new(Key::controller_of(&subject.object.meta)));
    }
    next_available(api, subject)
}

/// First those with no node, then the Pending, the unready, the cheap, those on the node that has the most pods
/// of the same Deployment, and the new. The nodes are counted once, so one node can lose all of its pods.
fn surplus(api: &Handle, subject: &Subject, count: usize) -> Vec<Arc<Key>> {
    let owner = Some(Key::controller_of(&subject.object.meta)).filter(|owner| !owner.is_nobody());
    let siblings = owner.map(|owner| api.store().dependents(&owner)).unwrap_or_default();
    let node = |pod: &PodState| pod.record.machine.map(|number| number as usize).filter(|_| pod.is_active());
    let mut crowds = vec![0u32; api.nodes_created()];
    let relatives = siblings.iter().flat_map(|(sibling, _)| api.store().group(sibling));
    relatives.filter_map(|pod| node(pod)).for_each(|node| crowds[node] += 1);
    let rank = |pod: &PodState| {
        let newness = Reverse((node(pod).map(|node| crowds[node]), pod.record.ready_at, pod.record.serial));
        (pod.node.is_some(), pod.phase, pod.ready, pod.record.deletion_cost, newness)
    };
    let pods = api.store().group(subject.key).filter(|pod| pod.is_active());
    let mut pods: BinaryHeap<_> = pods.map(|pod| Reverse((rank(pod), &pod.key))).collect();
    std::iter::from_fn(|| pods.pop()).take(count).map(|Reverse((_, key))| key.clone()).collect()
}
