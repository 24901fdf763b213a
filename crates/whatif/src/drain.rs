//! Draining nodes. All are cordoned, and then every eviction that the budgets allow is asked for at once.
//!
//! `kubectl drain` waits for a pod to go, and never for its replacement. So only a budget can be relied on to keep
//! two replicas from being down together, even if they are on different nodes.

use std::collections::BTreeSet;

use budget::price;
use cluster::{ApiError, PodState};
use futures_lite::future::yield_now;

use crate::residents::{is_on, owner, same_pod};
use crate::trial::Trial;
use crate::{Blocker, Case, Stage};

/// As kubectl does.
const RETRY_SECONDS: u64 = 5;

/// A pod that is still to be evicted, with the last refusal.
type Staying = (PodState, Option<Blocker>);

pub(crate) async fn drain(trial: &mut Trial, case: &Case) {
    for node in &case.nodes {
        trial.cluster.cordon(node);
        yield_now().await;
    }
    trial.wait(0).await;
    trial.record(Stage::Cordoned);
    let mut staying: Vec<Staying> = trial.movers().map(|pod| (pod.clone(), None)).collect();
    loop {
        let (count, running) = (staying.len(), trial.running());
        staying = evict(trial, staying).await;
        if staying.len() < count {
            trial.count();
            trial.note_news();
            trial.record(Stage::Evicting(trial.evicted()));
            trial.wait(RETRY_SECONDS).await;
            trial.record(Stage::Answered);
            continue;
        }
        // A pod that a dump shows as terminating takes the rest of its grace period.
        let is_stopping = trial
            .movers()
            .filter_map(|pod| same_pod(&trial.cluster, pod))
            .any(|pod| pod.terminating && !pod.phase.is_finished() && is_on(&trial.cluster, pod));
        let is_over = staying.is_empty() && !is_stopping && trial.is_whole();
        let Some(seconds) = trial.next_wait(is_stopping).filter(|_| !is_over) else { break };
        trial.wait(seconds).await;
        if trial.running() != running {
            trial.record(Stage::Answered);
        }
    }
    for (pod, refusal) in staying {
        let held = trial.held.entry(owner(&pod).clone()).or_default();
        let budgets: Vec<_> = held.iter().map(Blocker::budget).collect();
        let is_new = refusal.as_ref().is_some_and(|refusal| !budgets.contains(&refusal.budget()));
        held.extend(refusal.filter(|_| is_new));
    }
}

/// Gives the pods that are refused.
async fn evict(trial: &mut Trial, pods: Vec<Staying>) -> Vec<Staying> {
    let (mut refused, mut used_up) = (Vec::new(), BTreeSet::new());
    for (pod, last) in budget::afford(price::PIECE, pods) {
        let Some(is_ready) = same_pod(&trial.cluster, &pod).map(|now| now.ready) else { continue };
        let budget_of = |refusal: &Option<Blocker>| {
            Some((pod.key.namespace.clone(), refusal.as_ref()?.budget()?.to_owned()))
        };
        // Asking counts the budget's pods, and within one round it would only say no again.
        if is_ready && budget_of(&last).is_some_and(|budget| used_up.contains(&budget)) {
            refused.push((pod, last));
            continue;
        }
        let refusal = match trial.cluster.evict(&pod.key) {
            Err(ApiError::DisruptionBudget { budget, cannot_count: true, .. }) => {
                Some(Blocker::BudgetCannotCount { name: budget })
            }
            Err(ApiError::DisruptionBudget { budget, needed, healthy, .. }) => {
                Some(Blocker::Budget { name: budget, needed, healthy })
            }
            Err(ApiError::SeveralBudgets) => Some(Blocker::SeveralBudgets { pod: pod.key.name.clone() }),
            _ => None,
        };
        used_up.extend(budget_of(&refusal));
        refused.extend(refusal.map(|refusal| (pod, Some(refusal))));
        yield_now().await;
    }
    refused
}
