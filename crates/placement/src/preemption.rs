//! DefaultPreemption: which pods of lower priority must go so that this one fits, and on which node.
//!
//! Past 100 nodes, Kubernetes looks at a random sample of them. This looks at all.

use std::cmp::Reverse;
use std::sync::Arc;

use budget::price;
use manifest::{LabelSelector, Pod};

use crate::decision::Tally;
use crate::filtering::{Filters, Objections};
use crate::plugins::Cycle;
use crate::snapshot::{Stay, Vacancy};
use crate::{FailureKind, NodeInfo};

const NO_VICTIMS: &str = "No preemption victims found for incoming pod";

/// A PodDisruptionBudget, as it stands. Preemption avoids breaking one, but will if it must.
#[derive(Clone, Debug)]
pub struct Budget {
    pub namespace: String,
    pub selector: LabelSelector,
    pub disruptions_allowed: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub node: usize,
    pub victims: Vec<Arc<Pod>>,
}

struct Victim<'a> {
    /// Among its node's pods.
    place: usize,
    pod: &'a Arc<Pod>,
    stay: &'a Stay,
    breaks_budget: bool,
    /// Whether a filter counts it. That is known once it has been taken off.
    is_counted: bool,
}

/// The best of the `crowded` nodes to make room on, or Kubernetes' words for why there is none.
pub(crate) fn candidates<'a>(
    Cycle { snapshot, pod, .. }: Cycle<'a>,
    filters: Filters<'a>,
    crowded: &[usize],
    budgets: &[Budget],
) -> Result<Vec<Candidate>, (FailureKind, String)> {
    if pod.spec.never_preempts {
        return Err((FailureKind::NeverPreempts, "not eligible due to preemptionPolicy=Never.".into()));
    }
    let mut dry_run = DryRun { filters, vacancy: Vacancy::default(), tally: Tally::default() };
    let (mut victims, mut least, mut best) = (Vec::new(), None, Vec::new());
    let tried = if snapshot.has_pod_below(pod.spec.priority) { crowded } else { &[] };
    dry_run.tally.add(NO_VICTIMS, crowded.len() - tried.len());
    for &node in budget::afford(price::FILTERED_NODE, tried) {
        let info = &snapshot.nodes()[node];
        list_lower_pods(&mut victims, info, pod.spec.priority, budgets);
        if !dry_run.keep_fewest(node, info, &mut victims) {
            continue;
        }
        let harm = harm(&victims);
        if least.is_none_or(|least| harm < least) {
            least = Some(harm);
            best.clear();
        }
        if least == Some(harm) {
            budget::charge(price::PIECE, 1);
            best.push(Candidate { node, victims: victims.iter().map(|victim| victim.pod.clone()).collect() });
        }
    }
    if best.is_empty() {
        let nodes = snapshot.nodes().len();
        dry_run.tally.add("Preemption is not helpful for scheduling", nodes - crowded.len());
        return Err((FailureKind::PreemptionCannotHelp, dry_run.tally.message(nodes)));
    }
    Ok(best)
}

/// Fills `lower` with the pods that could be evicted, in the order in which they get a chance to stay.
fn list_lower_pods<'a>(lower: &mut Vec<Victim<'a>>, info: &'a NodeInfo, priority: i32, budgets: &[Budget]) {
    budget::charge(price::COMPARISON, info.pods.len());
    let stays = info.stays().enumerate().filter(|(_, (_, stay))| stay.priority < priority);
    lower.clear();
    lower.extend(stays.map(|(place, (pod, stay))| Victim {
        place,
        pod,
        stay,
        breaks_budget: false,
        is_counted: true,
    }));
    lower.sort_by_key(importance);
    for budget in budgets.iter().filter(|budget| !budget.selector.is_empty()) {
        let covers = |pod: &Pod| {
            let labels = &pod.meta.labels;
            pod.meta.namespace == budget.namespace && !labels.is_empty() && budget.selector.matches(labels)
        };
        let covered = lower.iter_mut().filter(|victim| covers(victim.pod));
        covered.skip(budget.disruptions_allowed.try_into().unwrap_or(0)).for_each(|v| v.breaks_budget = true);
    }
    lower.sort_by_key(|victim| !victim.breaks_budget);
}

/// Sorts higher priority first, then older.
fn importance(victim: &Victim) -> (Reverse<i32>, i64) {
    (Reverse(victim.stay.priority), victim.stay.since)
}

/// Tries the pod on one node after another with pods taken off. The filters are prepared once, and follow each move.
struct DryRun<'a> {
    filters: Filters<'a>,
    vacancy: Vacancy,
    /// Why nodes were of no use.
    tally: Tally,
}

impl DryRun<'_> {
    /// Takes all the `victims` off the node, then spares each one that leaves room. False if there is none even so.
    fn keep_fewest(&mut self, node: usize, info: &NodeInfo, victims: &mut Vec<Victim>) -> bool {
        if victims.is_empty() {
            self.tally.add(NO_VICTIMS, 1);
            return false;
        }
        self.vacancy.reset(info);
        victims.iter_mut().for_each(|victim| self.count(node, victim, -1));
        let mut objections = Objections::default();
        let possible = self.filters.passes(node, &self.vacancy.view(info), &mut objections);
        self.tally.add_all(&objections.reasons);
        if possible {
            victims.retain_mut(|victim| {
                self.count(node, victim, 1);
                let must_go = !self.filters.still_passes(node, &self.vacancy.view(info));
                if must_go {
                    self.count(node, victim, -1);
                }
                must_go
            });
        }
        victims.iter_mut().for_each(|victim| self.count(node, victim, 1));
        possible
    }

    fn count(&mut self, node: usize, victim: &mut Victim, change: i64) {
        self.vacancy.count(victim.place, victim.stay, change);
        if victim.is_counted {
            budget::charge(price::PIECE, 1);
            victim.is_counted = self.filters.recount(node, victim.pod, victim.stay, change);
        }
    }
}

/// What decides between nodes, in order: broken budgets, the highest priority among the victims, the sum of
/// their priorities, their number, and how long the most important one has run.
fn harm(victims: &[Victim]) -> (usize, Option<i32>, i64, usize, Reverse<Option<i64>>) {
    let first = victims.iter().min_by_key(|victim| importance(victim));
    // The offset keeps a victim of negative priority from making the sum smaller.
    let priorities = victims.iter().map(|victim| i64::from(victim.stay.priority) + (1 << 31));
    (
        victims.iter().filter(|victim| victim.breaks_budget).count(),
        first.map(|victim| victim.stay.priority),
        priorities.sum(),
        victims.len(),
        Reverse(first.map(|victim| victim.stay.since)),
    )
}
