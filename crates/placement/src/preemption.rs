//! DefaultPreemption: which pods of lower priority must go so that this one fits, and on which node.
//!
//! Past 100 nodes, Kubernetes looks at a random sample of them. This looks at all.

use std::cmp::Reverse;
use std::sync::Arc;

use budget::price;
use manifest::{ExtensionPoint, LabelSelector, Pod};

use crate::decision::Tally;
use crate::filtering::{Filters, Objections};
use crate::plugins::{Cycle, Reads};
use crate::snapshot::Stay;
use crate::{FailureKind, Snapshot};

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

struct Victim {
    pod: Arc<Pod>,
    stay: Stay,
    breaks_budget: bool,
}

/// The best of the `crowded` nodes to make room on, or Kubernetes' words for why there is none.
pub(crate) fn candidates(
    Cycle { snapshot, pod, .. }: Cycle,
    crowded: &[usize],
    budgets: &[Budget],
) -> Result<Vec<Candidate>, (FailureKind, String)> {
    if pod.spec.never_preempts {
        return Err((FailureKind::NeverPreempts, "not eligible due to preemptionPolicy=Never.".into()));
    }
    let (mut scratch, mut tally, mut found) = (None, Tally::default(), Vec::new());
    for &node in budget::afford(price::FILTERED_NODE, crowded) {
        let lower = lower_pods(snapshot, pod, node, budgets);
        if lower.is_empty() {
            tally.add("No preemption victims found for incoming pod", 1);
            continue;
        }
        let scratch = scratch.get_or_insert_with(|| snapshot.clone());
        found.extend(fewest_victims(scratch, pod, node, lower, &mut tally).map(|victims| (node, victims)));
    }
    let Some(least) = found.iter().map(|(_, victims)| harm(victims)).min() else {
        let nodes = snapshot.nodes().len();
        tally.add("Preemption is not helpful for scheduling", nodes - crowded.len());
        return Err((FailureKind::PreemptionCannotHelp, tally.message(nodes)));
    };
    let best = found.into_iter().filter(|(_, victims)| harm(victims) == least);
    let candidate = |(node, victims): (_, Vec<Victim>)| Candidate {
        node,
        victims: victims.into_iter().map(|victim| victim.pod).collect(),
    };
    Ok(best.map(candidate).collect())
}

/// The pods that could be evicted, in the order in which they get a chance to stay.
fn lower_pods(snapshot: &Snapshot, pod: &Pod, node: usize, budgets: &[Budget]) -> Vec<Victim> {
    let stays = budget::afford(price::COMPARISON, snapshot.nodes()[node].stays());
    let lower = stays.filter(|(other, _)| other.spec.priority < pod.spec.priority);
    let mut lower: Vec<_> =
        lower.map(|(pod, stay)| Victim { pod: pod.clone(), stay, breaks_budget: false }).collect();
    lower.sort_by_key(importance);
    for budget in budgets.iter().filter(|budget| !budget.selector.is_empty()) {
        let covers = |pod: &Pod| {
            let labels = &pod.meta.labels;
            pod.meta.namespace == budget.namespace && !labels.is_empty() && budget.selector.matches(labels)
        };
        let covered = lower.iter_mut().filter(|victim| covers(&victim.pod));
        covered.skip(budget.disruptions_allowed.try_into().unwrap_or(0)).for_each(|v| v.breaks_budget = true);
    }
    lower.sort_by_key(|victim| !victim.breaks_budget);
    lower
}

/// Sorts higher priority first, then older.
fn importance(victim: &Victim) -> (Reverse<i32>, i64) {
    (Reverse(victim.pod.spec.priority), victim.stay.since)
}

/// Takes all of `lower` off the node, then puts back each one that leaves room. `scratch` ends as it began.
fn fewest_victims(
    scratch: &mut Snapshot,
    pod: &Pod,
    node: usize,
    mut lower: Vec<Victim>,
    tally: &mut Tally,
) -> Option<Vec<Victim>> {
    let name = scratch.nodes()[node].node.name.clone();
    for victim in &lower {
        scratch.unbind(&name, &victim.pod);
    }
    let possible = fits(scratch, pod, node, tally);
    if possible {
        lower.retain(|victim| {
            scratch.bind(&name, &victim.pod, victim.stay);
            !fits(scratch, pod, node, &mut Tally::default()) && scratch.unbind(&name, &victim.pod).is_some()
        });
    }
    for victim in &lower {
        scratch.bind(&name, &victim.pod, victim.stay);
    }
    possible.then_some(lower)
}

fn fits(snapshot: &Snapshot, pod: &Pod, node: usize, tally: &mut Tally) -> bool {
    if budget::check().is_err() {
        return true;
    }
    // A crowded node has passed the filters that read only the node, unless they come after the one that refused it.
    let cycle = Cycle::new(snapshot, pod);
    let is_in_usual_order =
        pod.spec.volumes.is_empty() && cycle.profile.at(ExtensionPoint::Filter).is_sorted();
    let filters =
        Filters::prepare_some(cycle, if is_in_usual_order { |reads| reads == Reads::Pods } else { |_| true });
    let mut objections = Objections::default();
    let passes = filters.passes(node, &mut objections);
    tally.add_all(&objections.reasons);
    passes
}

/// What decides between nodes, in order: broken budgets, the highest priority among the victims, the sum of
/// their priorities, their number, and how long the most important one has run.
fn harm(victims: &[Victim]) -> (usize, Option<i32>, i64, usize, Reverse<Option<i64>>) {
    let first = victims.iter().min_by_key(|victim| importance(victim));
    // The offset keeps a victim of negative priority from making the sum smaller.
    let priorities = victims.iter().map(|victim| i64::from(victim.pod.spec.priority) + (1 << 31));
    (
        victims.iter().filter(|victim| victim.breaks_budget).count(),
        first.map(|victim| victim.pod.spec.priority),
        priorities.sum(),
        victims.len(),
        Reverse(first.map(|victim| victim.stay.since)),
    )
}
