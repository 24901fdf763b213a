//! The workload controllers. Each looks at one object and its pods, and takes the next step towards its spec.

mod daemon_set;
mod deployment;
mod job;
mod pod_index;
mod replica_set;
mod revisions;
mod spawn;
mod state;
mod stateful_set;

use std::sync::Arc;

use budget::price;
use manifest::{Amount, Controller, Object, Size, View, Workload};

pub(crate) use daemon_set::TEMPLATE_GENERATION;
pub(crate) use deployment::HASH_LABEL;
pub(crate) use revisions::REVISION_LABEL;
pub(crate) use spawn::only_on;
pub(crate) use state::ControllerState;
pub(crate) use stateful_set::ordinal_in_name;

use crate::document::{count, is_deleted};
use crate::{Cluster, DepartureCause, Key, PodState};

pub(crate) fn workload(object: &Object) -> Option<&Workload> {
    match &object.view {
        View::Workload(workload) => Some(workload),
        _ => None,
    }
}

/// An amount as a number of pods.
pub(crate) fn scaled(amount: Amount, total: i64, round_up: bool) -> i64 {
    match amount {
        Amount::Count(count) => count.into(),
        Amount::Percent(percent) => {
            (i64::from(percent).saturating_mul(total).saturating_add(99 * i64::from(round_up))) / 100
        }
    }
}

/// A workload as its controller finds it.
struct Subject<'a> {
    key: &'a Arc<Key>,
    object: &'a Object,
    workload: &'a Workload,
    /// `minReadySeconds`.
    min_ready: u64,
}

impl Cluster {
    pub(crate) fn sync_workload(&mut self, key: &Arc<Key>) {
        let Some(object) = self.store.object(key).filter(|object| !is_deleted(object)).cloned() else {
            self.work_queue.take_changed_pods(key);
            return;
        };
        let Some(workload) = workload(&object) else { return };
        // A controller compares its template with those of its revisions, and works out its status.
        _ = Size::of(&object.document).copy();
        budget::charge(price::TURN, 2);
        if self.open_controller_state(key) && key.kind != "Deployment" {
            self.adopt_pods(&object);
        }
        let min_ready = count(&object.document["spec"]["minReadySeconds"]).unsigned_abs();
        let subject = Subject { key, object: &object, workload, min_ready };
        let deadline = match workload.controller {
            Controller::Deployment { replicas, strategy, paused, .. } => {
                self.sync_deployment(&subject, replicas.into(), strategy, paused)
            }
            Controller::ReplicaSet { replicas } => self.sync_replica_set(&subject, replicas as usize),
            Controller::StatefulSet { .. } => self.sync_stateful_set(&subject),
            Controller::DaemonSet { strategy } => self.sync_daemon_set(&subject, strategy),
            Controller::Job { .. } => self.sync_job(&subject),
        };
        self.work_queue.set_timer(key, deadline);
    }

    /// When the next of a workload's pods will have been ready for `minReadySeconds`.
    fn next_available(&self, subject: &Subject) -> Option<u64> {
        let pods = self.store.group(subject.key).take_while(|_| subject.min_ready > 0);
        pods.filter_map(|pod| pod.available_at(subject.min_ready)).filter(|&at| at > self.clock.now).min()
    }

    fn count_pods(&self, subject: &Subject, counts: &dyn Fn(&PodState) -> bool) -> i64 {
        self.store.group(subject.key).filter(|pod| counts(pod)).count() as i64
    }

    fn dismiss(&mut self, owner: &Arc<Key>, pod: &Key) {
        self.delete_pod(pod, DepartureCause::Controller(owner.clone()));
        let message = match &*owner.kind {
            "StatefulSet" => format!("delete Pod {} in StatefulSet {} successful", pod.name, owner.name),
            _ => format!("Deleted pod: {}", pod.name),
        };
        self.announce(owner, "SuccessfulDelete", &message);
    }
}
