//! PodDisruptionBudgets and the eviction API. A budget's status is worked out whenever it is asked for.

use std::collections::BTreeSet;

use manifest::{Amount, Controller, DisruptionBudget, Object, View};
use placement::Budget;
use serde_json::Value;

use crate::controllers::{scaled, workload};
use crate::document::{counters, generation, new_condition, push, set, text};
use crate::{ApiError, Cluster, DepartureCause, Key, Kind, Phase, PodState, stand_ins};

#[derive(Default)]
struct Health {
    expected: i64,
    desired: i64,
    healthy: i64,
    /// Why the expected number of pods can't be known.
    failure: Option<String>,
}

impl Health {
    fn disruptions_allowed(&self) -> i64 {
        if self.expected > 0 { (self.healthy - self.desired).max(0) } else { 0 }
    }
}

fn selects(budget: &DisruptionBudget, pod: &PodState) -> bool {
    budget.selector.as_ref().is_some_and(|selector| selector.matches(&pod.pod.meta.labels))
}

impl Cluster {
    /// Deletes a pod if its PodDisruptionBudget allows it, as `kubectl drain` asks.
    pub fn evict(&mut self, key: &Key) -> Result<(), ApiError> {
        let pod = self.pod(key).ok_or_else(|| self.not_found(key))?;
        if pod.phase == Phase::Running && !pod.terminating {
            self.check_budget(pod)?;
        }
        self.delete_pod(key, DepartureCause::Evicted);
        self.end_request(key);
        Ok(())
    }

    fn check_budget(&self, pod: &PodState) -> Result<(), ApiError> {
        let namespace = &pod.key.namespace;
        let mut budgets = self.budgets_in(Some(namespace)).filter(|(_, budget)| selects(budget, pod));
        let Some((key, budget)) = budgets.next() else { return Ok(()) };
        if budgets.next().is_some() {
            return Err(ApiError::SeveralBudgets);
        }
        let health = self.health(key, budget);
        let is_met = health.desired > 0 && health.healthy >= health.desired;
        if health.disruptions_allowed() > 0 || !pod.ready && (budget.always_evict_unhealthy || is_met) {
            return Ok(());
        }
        Err(ApiError::DisruptionBudget {
            budget: key.name.clone(),
            needed: health.desired,
            healthy: health.healthy,
            cannot_count: health.expected == 0 && budget.min_available.or(budget.max_unavailable).is_some(),
        })
    }

    fn budgets_in(&self, namespace: Option<&str>) -> impl Iterator<Item = (&Key, &DisruptionBudget)> {
        self.store.objects(Kind::PodDisruptionBudget, namespace).filter_map(|(key, object)| {
            match &object.view {
                View::DisruptionBudget(budget) => Some((&**key, budget)),
                _ => None,
            }
        })
    }

    /// What preemption has to respect.
    pub(crate) fn budgets(&self) -> Vec<Budget> {
        let budget = |(key, budget): (&Key, &DisruptionBudget)| {
            let disruptions_allowed = self.health(key, budget).disruptions_allowed();
            Some(Budget {
                namespace: key.namespace.clone(),
                selector: budget.selector.clone()?,
                disruptions_allowed,
            })
        };
        self.budgets_in(None).filter_map(budget).collect()
    }

    fn health(&self, key: &Key, budget: &DisruptionBudget) -> Health {
        let pods: Vec<_> = self.store.pods(Some(&key.namespace)).filter(|pod| selects(budget, pod)).collect();
        let healthy = pods.iter().filter(|pod| pod.ready && !pod.terminating).count() as i64;
        if let Some(Amount::Count(desired)) = budget.min_available {
            return Health { expected: pods.len() as i64, desired: desired.into(), healthy, failure: None };
        }
        let owners: BTreeSet<_> = pods.iter().filter_map(|pod| pod.workload.as_deref()).collect();
        // A real controller has seen the workloads that are only guessed at here, or are of a custom kind.
        let is_unknown = |owner: &&Key| {
            self.store.object(owner).is_none_or(|it| workload(it).is_none() || stand_ins::is_guess(it))
        };
        let reported = self.store.object(key).and_then(|it| it.document["status"]["expectedPods"].as_u64());
        let reported = reported.filter(|&count| count > 0 && owners.iter().any(is_unknown));
        let expected = match reported.map_or_else(|| self.scale_of(&owners), |count| Ok(count as i64)) {
            Ok(expected) => expected,
            Err(failure) => return Health { failure: Some(failure), ..Health::default() },
        };
        let desired = match (budget.min_available, budget.max_unavailable) {
            (Some(least), _) => scaled(least, expected, true),
            (_, Some(most)) => (expected - scaled(most, expected, true)).max(0),
            (None, None) => return Health { healthy, ..Health::default() },
        };
        Health { expected, desired, healthy, failure: None }
    }

    /// How many pods these workloads ask for.
    fn scale_of(&self, owners: &BTreeSet<&Key>) -> Result<i64, String> {
        let scale = |owner: &&Key| match self
            .store
            .object(owner)
            .and_then(|it| workload(it))
            .map(|it| &it.controller)
        {
            Some(
                Controller::Deployment { replicas, .. }
                | Controller::ReplicaSet { replicas }
                | Controller::StatefulSet { replicas, .. },
            ) => Ok(i64::from(*replicas)),
            _ => Err(format!("{} does not implement the scale subresource", self.resource(&owner.kind))),
        };
        owners.iter().map(scale).sum()
    }

    pub(crate) fn budget_status(&self, object: &Object, budget: &DisruptionBudget) -> Value {
        let health = self.health(&Key::of(object), budget);
        let allowed = health.disruptions_allowed();
        let (holds, reason) = match health.failure {
            Some(_) => ("False", "SyncFailed"),
            None if allowed > 0 => ("True", "SufficientPods"),
            None => ("False", "InsufficientPods"),
        };
        let since = text(&object.document["metadata"]["creationTimestamp"]);
        let mut condition = new_condition("DisruptionAllowed", holds, reason, "", since);
        let observed = health.failure.is_none().then(|| generation(object));
        condition["message"] = health.failure.unwrap_or_default().into();
        set(&mut condition, "observedGeneration", observed.into());
        let counts = [
            ("currentHealthy", health.healthy),
            ("desiredHealthy", health.desired),
            ("disruptionsAllowed", allowed),
            ("expectedPods", health.expected),
        ];
        let mut status = counters(&counts, &[("observedGeneration", observed.unwrap_or(0))]);
        push(&mut status, "conditions", condition);
        status
    }
}
