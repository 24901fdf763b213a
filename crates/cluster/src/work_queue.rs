//! The objects that have to be looked at, now or at some time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use budget::price;

use crate::{Key, Kind, PodState, clock};

/// Controllers are quicker than a client, so all that follows from one request is done before the next
/// request is looked at.
#[derive(Clone, Default)]
pub(crate) struct WorkQueue {
    reactions: VecDeque<Arc<Key>>,
    requests: VecDeque<Arc<Key>>,
    queued: BTreeSet<Arc<Key>>,
    /// For each StatefulSet and DaemonSet, its pods that have changed since its index was last brought up to date.
    changed_pods: BTreeMap<Arc<Key>, Vec<Arc<PodState>>>,
    /// For the garbage collector.
    owner_checks: VecDeque<Arc<Key>>,
    timers: Arc<BTreeMap<Arc<Key>, u64>>,
}

impl WorkQueue {
    pub(crate) fn add(&mut self, key: &Arc<Key>) {
        budget::charge(price::PIECE, 1);
        if !key.is_nobody() && self.queued.insert(key.clone()) {
            self.reactions.push_back(key.clone());
        }
    }

    pub(crate) fn add_last(&mut self, key: &Arc<Key>) {
        budget::charge(price::PIECE, 1);
        if self.queued.insert(key.clone()) {
            self.requests.push_back(key.clone());
        }
    }

    /// Has a pod's controller look at it.
    pub(crate) fn add_owner_of(&mut self, pod: &Arc<PodState>) {
        let owner = &pod.record.owner;
        if matches!(owner.kind, Kind::StatefulSet | Kind::DaemonSet) {
            self.changed_pods.entry(owner.clone()).or_default().push(pod.clone());
        }
        self.add(owner);
    }

    pub(crate) fn take_changed_pods(&mut self, owner: &Key) -> Vec<Arc<PodState>> {
        self.changed_pods.remove(owner).unwrap_or_default()
    }

    /// Has the garbage collector see whether an object's owners exist.
    pub(crate) fn check_owners(&mut self, key: &Arc<Key>) {
        self.owner_checks.push_back(key.clone());
    }

    pub(crate) fn next_owner_check(&mut self) -> Option<Arc<Key>> {
        self.owner_checks.pop_front()
    }

    /// Puts what a request has added behind the earlier requests.
    pub(crate) fn end_request(&mut self) {
        self.requests.append(&mut self.reactions);
    }

    pub(crate) fn next(&mut self) -> Option<Arc<Key>> {
        let key = self.reactions.pop_front().or_else(|| self.requests.pop_front())?;
        self.queued.remove(&key);
        Some(key)
    }

    /// An object has one timer, which each look at it sets anew.
    pub(crate) fn set_timer(&mut self, key: &Arc<Key>, at: Option<u64>) {
        match at.filter(|&at| at <= clock::END) {
            at if at == self.timers.get(key).copied() => None,
            Some(at) => Arc::make_mut(&mut self.timers).insert(key.clone(), at),
            None => Arc::make_mut(&mut self.timers).remove(key),
        };
    }

    pub(crate) fn timers(&self) -> impl Iterator<Item = (&Arc<Key>, u64)> {
        self.timers.iter().map(|(key, &at)| (key, at))
    }

    /// Forgets all but the timers.
    pub(crate) fn clear(&mut self) {
        *self = Self { timers: self.timers.clone(), ..Self::default() };
    }

    pub(crate) fn next_deadline(&self) -> Option<u64> {
        budget::charge(price::COMPARISON, self.timers.len());
        self.timers.values().copied().min()
    }

    pub(crate) fn ring(&mut self, now: u64) {
        let due: Vec<_> =
            self.timers.iter().filter(|&(_, &at)| at <= now).map(|(key, _)| key.clone()).collect();
        for key in due {
            self.set_timer(&key, None);
            self.add(&key);
        }
    }
}
