//! What each ResourceQuota has in use. The store keeps the totals in step with each write, so that admitting a pod
//! never counts the others.

mod rules;

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::{Object, Quantity, ResourceList, Total};
use serde_json::Value;

pub(crate) use rules::{Consumer, Rules};

use crate::document::{count, map};
use crate::shared_map::SharedMap;
use crate::store::{Store, within};
use crate::{Key, Kind, PodState};

#[derive(Clone, Default)]
pub(crate) struct Quotas(SharedMap<Arc<Key>, Quota>);

#[derive(Clone)]
pub(crate) struct Quota {
    pub rules: Arc<Rules>,
    totals: BTreeMap<String, Total>,
    /// Terminating pods, by the first second after their grace period, with what they stop using then.
    leaving: BTreeMap<(u64, Arc<Key>), ResourceList>,
}

/// An object as it was or as it is, in the store.
#[derive(Clone, Copy)]
pub(crate) enum Stored<'a> {
    Pod(&'a PodState),
    Object(&'a Key, &'a Object),
}

/// Whether a change to a pod can change what it uses.
pub(crate) fn counts_differently(old: Option<&PodState>, new: &PodState) -> bool {
    old.is_none_or(|old| {
        (old.phase.is_finished(), old.terminating) != (new.phase.is_finished(), new.terminating)
            || !Arc::ptr_eq(&old.base, &new.base)
    })
}

impl Quota {
    /// Counts all that is in the quota's namespace.
    pub(crate) fn of(object: &Object, store: &Store) -> Self {
        let (rules, namespace) = (Arc::new(Rules::of(object, store)), Some(&*object.meta.namespace));
        let mut quota = Self { rules: rules.clone(), totals: BTreeMap::new(), leaving: BTreeMap::new() };
        for kind in rules.kinds() {
            if *kind == Kind::Pod {
                store.pods(namespace).for_each(|pod| quota.count(Stored::Pod(pod), Total::add));
            }
            for (key, object) in store.objects(kind.clone(), namespace) {
                quota.count(Stored::Object(key, object), Total::add);
            }
        }
        quota
    }

    /// Counting a terminating pod a second time takes it off the list of those that are leaving.
    fn count(&mut self, stored: Stored, change: fn(&mut Total, Quantity)) {
        let mut usage = self.rules.usage(match stored {
            Stored::Pod(pod) => Consumer::Pod(&pod.base, pod.phase),
            Stored::Object(key, object) => Consumer::Object(&key.kind, object),
        });
        usage.iter().for_each(|(name, amount)| change(self.totals.entry(name.clone()).or_default(), *amount));
        usage.remove("count/pods");
        if let Stored::Pod(pod @ PodState { terminating: true, .. }) = stored {
            let grace = count(&pod.base.document["spec"]["terminationGracePeriodSeconds"]).unsigned_abs();
            let entry = (pod.record.deleted_at.saturating_add(grace).saturating_add(1), pod.key.clone());
            if self.leaving.remove(&entry).is_none() && !usage.is_empty() {
                self.leaving.insert(entry, usage);
            }
        }
    }

    /// A pod that is stuck past its grace period, as on a dead node, uses nothing.
    pub(crate) fn used(&self, resource: &str, now: u64) -> Quantity {
        let mut total = self.totals.get(resource).copied().unwrap_or_default();
        let stuck = budget::afford(price::ENTRY, &self.leaving).take_while(|((at, _), _)| *at <= now);
        stuck.filter_map(|(_, usage)| usage.get(resource)).for_each(|amount| total.subtract(*amount));
        total.amount()
    }

    /// When the clock alone will next free some of it.
    pub(crate) fn next_release(&self, now: u64) -> Option<u64> {
        self.leaving.range((now + 1, Arc::default())..).next().map(|((at, _), _)| *at)
    }

    pub(crate) fn status(&self, now: u64) -> Value {
        let mut status = map(&[]);
        for (name, limit) in &self.rules.hard {
            status["hard"][name] = limit.to_string().into();
            if self.rules.tracks(name) {
                status["used"][name] = self.used(name, now).to_string().into();
            }
        }
        status
    }
}

impl Quotas {
    pub(crate) fn get(&self, key: &Key) -> Option<&Quota> {
        self.0.get(key)
    }

    /// By name.
    pub(crate) fn within<'a>(
        &'a self,
        namespace: &'a str,
    ) -> impl Iterator<Item = (&'a Arc<Key>, &'a Quota)> {
        (self.0.len() > 0)
            .then(|| within(&self.0, Kind::ResourceQuota, Some(namespace)))
            .into_iter()
            .flatten()
    }

    pub(crate) fn set(&mut self, key: &Arc<Key>, quota: Option<Quota>) {
        _ = match quota {
            Some(quota) => self.0.insert_cow(key.clone(), quota),
            None => self.0.remove_cow(key),
        };
    }

    /// The quotas that count objects of this one's kind, in its namespace.
    pub(crate) fn counting(&self, key: &Key) -> Vec<Arc<Key>> {
        let counting = self.within(&key.namespace).filter(|(_, quota)| quota.rules.counts(&key.kind));
        counting.map(|(key, _)| key.clone()).collect()
    }

    pub(crate) fn recount(&mut self, key: &Key, old: Option<Stored>, new: Option<Stored>) {
        for key in self.counting(key) {
            let Some(quota) = self.0.get_mut_cow(&key) else { continue };
            old.into_iter().for_each(|old| quota.count(old, Total::subtract));
            new.into_iter().for_each(|new| quota.count(new, Total::add));
        }
    }
}
