//! Deployments: a ReplicaSet for each template, and the steps by which the newest takes over.

mod replica_sets;
mod scaling;
mod status;

use std::sync::Arc;

use manifest::{Object, Strategy};

pub(crate) use replica_sets::{HASH_LABEL, draft_replica_set, has_template_of};

use super::{Subject, scaled};
use crate::api::replicas;
use crate::document::{annotation, count, text};
use crate::handle::Handle;
use crate::{Key, Kind, stand_ins};
use replica_sets::ensure_new_set;
use replica_sets::refresh_new_set;
use replica_sets::resize;
use scaling::scale;
use status::report_rollout;

pub(crate) const REVISION: &str = "deployment.kubernetes.io/revision";
/// On a ReplicaSet: the Deployment's replicas when it was last scaled, and the same plus the surge.
pub(crate) const DESIRED_REPLICAS: &str = "deployment.kubernetes.io/desired-replicas";
pub(crate) const MAX_REPLICAS: &str = "deployment.kubernetes.io/max-replicas";

/// One of a Deployment's ReplicaSets.
struct Set {
    key: Arc<Key>,
    object: Arc<Object>,
    /// What it asks for, which this look at the Deployment may already have changed.
    replicas: i64,
}

impl Set {
    fn new((key, object): (Arc<Key>, Arc<Object>)) -> Self {
        Self { key, replicas: replicas(&object) as i64, object }
    }

    fn status(&self, field: &str) -> i64 {
        count(&self.object.document["status"][field])
    }

    fn available(&self) -> i64 {
        self.status("availableReplicas").min(self.replicas)
    }

    fn number(&self, name: &str) -> Option<i64> {
        annotation(&self.object, name).parse::<i32>().ok().map(i64::from)
    }
}

/// A Deployment with its ReplicaSets.
struct Rollout<'a> {
    subject: &'a Subject<'a>,
    replicas: i64,
    is_rolling: bool,
    paused: bool,
    max_surge: i64,
    max_unavailable: i64,
    /// Oldest first.
    sets: Vec<Set>,
    /// The position of the one that has the present template.
    new: Option<usize>,
    /// This look has made that one.
    has_created: bool,
    /// Why this look could not make it.
    refused: Option<String>,
}

impl Rollout<'_> {
    fn total(&self, of: impl Fn(&Set) -> i64) -> i64 {
        self.sets.iter().map(of).sum()
    }

    fn old(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|&set| Some(set) != self.new).collect()
    }

    /// The size to which the new ReplicaSet may grow from `size` now.
    fn room_to_grow(&self, size: i64) -> i64 {
        let spare = (self.replicas + self.max_surge - self.total(|set| set.replicas)).max(0);
        if self.is_rolling { (size + spare).min(self.replicas) } else { self.replicas }
    }
}

pub(super) fn sync(
    api: &mut Handle,
    subject: &Subject,
    replicas: i64,
    strategy: Strategy,
    paused: bool,
) -> Option<u64> {
    let (is_rolling, max_surge, max_unavailable) = match strategy {
        Strategy::RollingUpdate { max_surge, max_unavailable } => {
            let surge = scaled(max_surge, replicas, true).min(i32::MAX.into());
            // Both can round down to nothing, and then one pod may be unavailable.
            (true, surge, scaled(max_unavailable, replicas, false).max((surge == 0).into()).min(replicas))
        }
        _ => (false, 0, 0),
    };
    let mut sets: Vec<_> =
        api.claim(subject.key, subject.object, &Kind::ReplicaSet).into_iter().map(Set::new).collect();
    sets.sort_by_cached_key(|set| {
        (text(&set.object.document["metadata"]["creationTimestamp"]).to_owned(), set.number(REVISION))
    });
    let new = sets.iter().position(|set| has_template_of(&set.object, subject.object));
    let mut rollout = Rollout {
        subject,
        replicas,
        is_rolling,
        paused,
        max_surge,
        max_unavailable,
        sets,
        new,
        has_created: false,
        refused: None,
    };
    refresh_new_set(api, &mut rollout);
    if stand_ins::held(subject.object).is_some() {
        return report_rollout(api, &rollout);
    }
    let was_scaled = |set: &Set| {
        set.replicas > 0 && set.number(DESIRED_REPLICAS).is_some_and(|desired| desired != replicas)
    };
    if paused || rollout.sets.iter().any(was_scaled) {
        scale(api, &mut rollout);
    } else if is_rolling {
        roll(api, &mut rollout);
    } else {
        recreate(api, &mut rollout);
    }
    report_rollout(api, &rollout)
}

fn roll(api: &mut Handle, rollout: &mut Rollout) {
    let Some(new) = ensure_new_set(api, rollout) else { return };
    let size = rollout.room_to_grow(rollout.sets[new].replicas);
    if resize(api, rollout, new, size) {
        return;
    }
    let least_available = rollout.replicas - rollout.max_unavailable;
    let unavailable = rollout.sets[new].replicas - rollout.sets[new].available();
    let mut spare = rollout.total(|set| set.replicas) - least_available - unavailable;
    if spare <= 0 {
        return;
    }
    // Pods that are not available go first, since nothing is lost with them.
    for old in rollout.old() {
        let set = &rollout.sets[old];
        let fewer = spare.min(set.replicas - set.available());
        shrink(api, rollout, old, fewer);
        spare -= fewer;
    }
    let mut spare = rollout.total(Set::available) - least_available;
    for old in rollout.old() {
        let fewer = spare.min(rollout.sets[old].replicas);
        shrink(api, rollout, old, fewer);
        spare -= fewer;
    }
}

fn recreate(api: &mut Handle, rollout: &mut Rollout) {
    let mut must_wait = false;
    for old in rollout.old() {
        let set = &rollout.sets[old];
        let size = set.replicas;
        must_wait |= size > 0 || api.store().group(&set.key).any(|pod| !pod.phase.is_finished());
        shrink(api, rollout, old, size);
    }
    if !must_wait && let Some(new) = ensure_new_set(api, rollout) {
        resize(api, rollout, new, rollout.replicas);
    }
}

fn shrink(api: &mut Handle, rollout: &mut Rollout, set: usize, fewer: i64) {
    if fewer > 0 {
        resize(api, rollout, set, rollout.sets[set].replicas - fewer);
    }
}
