//! The ResourceQuota plugin, the last that a request meets.

use std::collections::BTreeSet;

use manifest::{Object, Quantity, Total};

use crate::quota::{Consumer, Quota};
use crate::{ApiError, Cluster, Denial, Key, Kind, Phase, Shortfall};

impl Cluster {
    /// An update is charged only what it adds.
    pub(crate) fn check_quotas(&self, key: &Key, old: Option<&Object>, new: &Object) -> Result<(), ApiError> {
        let quotas = || self.store.quotas().within(&key.namespace);
        // All that can move a pod from one quota to another is its first deadline.
        let has_deadline = |pod: &Object| pod.document["spec"]["activeDeadlineSeconds"].is_i64();
        if key.kind == Kind::Pod && old.is_some_and(|old| has_deadline(old) == has_deadline(new)) {
            return Ok(());
        }
        let phase = self.pod(key).filter(|_| old.is_some()).map_or(Phase::Pending, |pod| pod.phase);
        let consumer = |object| match key.kind {
            Kind::Pod => Consumer::Pod(object, phase),
            _ => Consumer::Object(&key.kind, object),
        };
        let unstated =
            quotas().filter(|_| key.kind == Kind::Pod).find_map(|(it, quota)| unstated(&it.name, quota, new));
        let denial = unstated.or_else(|| {
            quotas().find_map(|(it, quota)| {
                exceeded(&it.name, shortfalls(quota, old.map(consumer), consumer(new), self.clock.now))
            })
        });
        denial.map_or(Ok(()), |(cause, denial)| Err(self.refused(key, cause, denial)))
    }
}

fn unstated(name: &str, quota: &Quota, pod: &Object) -> Option<(String, Denial)> {
    let unstated = Some(quota.rules.unstated(pod)).filter(|unstated| !unstated.is_empty())?;
    let parts = unstated.iter().map(|(resource, containers)| {
        format!("{resource} for: {}", Vec::from_iter(containers.iter().copied()).join(","))
    });
    let cause = format!("failed quota: {name}: must specify {}", Vec::from_iter(parts).join("; "));
    let containers: BTreeSet<_> = unstated.values().flatten().collect();
    let denial = Denial::QuotaNeedsAmounts {
        quota: name.into(),
        resources: unstated.keys().map(|&name| name.into()).collect(),
        containers: containers.into_iter().map(|&name| name.into()).collect(),
    };
    Some((cause, denial))
}

fn shortfalls(quota: &Quota, old: Option<Consumer>, new: Consumer, now: u64) -> Vec<Shortfall> {
    let charged = old.map(|old| quota.rules.usage(old)).unwrap_or_default();
    let shortfall = |(resource, amount): (String, Quantity)| {
        let mut more = Total::default();
        more.add(amount);
        more.subtract(charged.get(&resource).copied().unwrap_or_default());
        let (requested, used, limited) =
            (more.amount(), quota.used(&resource, now), *quota.rules.hard.get(&resource)?);
        let is_short = requested > Quantity::default() && used + requested > limited;
        is_short.then_some(Shortfall { resource, requested, used, limited })
    };
    quota.rules.usage(new).into_iter().filter_map(shortfall).collect()
}

fn exceeded(name: &str, shortfalls: Vec<Shortfall>) -> Option<(String, Denial)> {
    shortfalls.first()?;
    let list = |amount: fn(&Shortfall) -> Quantity| {
        Vec::from_iter(shortfalls.iter().map(|it| format!("{}={}", it.resource, amount(it)))).join(",")
    };
    let (requested, used, limited) = (list(|it| it.requested), list(|it| it.used), list(|it| it.limited));
    let cause = format!("exceeded quota: {name}, requested: {requested}, used: {used}, limited: {limited}");
    Some((cause, Denial::QuotaExceeded { quota: name.into(), shortfalls }))
}
