//! The controllers. Each looks at one object, and takes the next step towards what should be.
//! It reaches the cluster only through a [`Handle`].

mod claim_templates;
mod daemon_set;
mod deployment;
pub(crate) mod garbage_collector;
mod job;
pub(crate) mod node_lifecycle;
pub(crate) mod pod_collector;
mod pod_index;
pub(crate) mod quota;
mod replica_set;
mod revisions;
mod spawn;
mod state;
mod stateful_set;
pub(crate) mod taint_eviction;
pub(crate) mod volumes;

use std::sync::Arc;

use budget::price;
use manifest::{Amount, Controller, Object, Size, View, Workload};

pub(crate) use claim_templates::use_own_claims;
pub(crate) use daemon_set::{
    GENERATION_LABEL, TEMPLATE_GENERATION, daemon_spec, is_tolerated_unasked, may_stay, should_run,
};
pub(crate) use deployment::{
    DESIRED_REPLICAS, HASH_LABEL, MAX_REPLICAS, REVISION, draft_replica_set, has_template_of,
};
pub use job::JOB_TRACKING;
pub(crate) use job::{INDEX_LABEL, count_for_job};
pub use revisions::REVISION_LABEL;
pub(crate) use revisions::add_revision;
pub(crate) use spawn::only_on;
pub(crate) use state::{ControllerState, ControllerStates};
pub(crate) use stateful_set::ordinal_in_name;

use crate::document::{count, is_deleted};
use crate::handle::Handle;
use crate::{DepartureCause, Key, Kind, PodState};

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

pub(crate) fn sync_workload(api: &mut Handle, key: &Arc<Key>) {
    let Some(object) = api.store().object(key).filter(|object| !is_deleted(object)).cloned() else {
        api.take_changed_pods(key);
        return;
    };
    let Some(workload) = workload(&object) else { return };
    // A controller compares its template with those of its revisions, and works out its status.
    _ = Size::of(&object.document).copy();
    budget::charge(price::TURN, 2);
    if state::open(api, key) && key.kind != Kind::Deployment {
        api.adopt_pods(&object);
    }
    let min_ready = count(&object.document["spec"]["minReadySeconds"]).unsigned_abs();
    let subject = Subject { key, object: &object, workload, min_ready };
    let deadline = match workload.controller {
        Controller::Deployment { replicas, strategy, paused, .. } => {
            deployment::sync(api, &subject, replicas.into(), strategy, paused)
        }
        Controller::ReplicaSet { replicas } => replica_set::sync(api, &subject, replicas as usize),
        Controller::StatefulSet { .. } => stateful_set::sync(api, &subject),
        Controller::DaemonSet { strategy } => daemon_set::sync(api, &subject, strategy),
        Controller::Job { .. } => job::sync(api, &subject),
    };
    api.set_timer(key, deadline);
}

/// When the next of a workload's pods will have been ready for `minReadySeconds`.
fn next_available(api: &Handle, subject: &Subject) -> Option<u64> {
    let pods = api.store().group(subject.key).take_while(|_| subject.min_ready > 0);
    pods.filter_map(|pod| pod.available_at(subject.min_ready)).filter(|&at| at > api.now()).min()
}

fn count_pods(api: &Handle, subject: &Subject, counts: &dyn Fn(&PodState) -> bool) -> i64 {
    api.store().group(subject.key).filter(|pod| counts(pod)).count() as i64
}

fn dismiss(api: &mut Handle, owner: &Arc<Key>, pod: &Key) {
    api.delete_pod(pod, DepartureCause::Controller(owner.clone()));
    let message = match owner.kind {
        Kind::StatefulSet => format!("delete Pod {} in StatefulSet {} successful", pod.name, owner.name),
        _ => format!("Deleted pod: {}", pod.name),
    };
    api.announce(owner, "SuccessfulDelete", &message);
}
