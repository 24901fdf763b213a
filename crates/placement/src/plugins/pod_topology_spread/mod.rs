//! PodTopologySpread: keeps matching pods evenly spread over the domains of a topology key. `DoNotSchedule`
//! constraints filter, and `ScheduleAnyway` ones score.

mod filter;
mod score;

use manifest::{Pod, SpreadConstraint};

pub(super) use filter::prepare;
pub(super) use score::score;

use super::{node_affinity, taint_toleration};
use crate::Snapshot;

/// How many pods on each node a constraint counts. An empty selector counts none, although it matches all.
fn pods_per_node(snapshot: &Snapshot, pod: &Pod, constraint: &SpreadConstraint) -> Vec<i64> {
    let mut counts = vec![0; snapshot.nodes().len()];
    let Some(selector) = constraint.selector.as_ref().filter(|selector| !selector.is_empty()) else {
        return counts;
    };
    for group in snapshot.label_groups().filter(|group| !group.terminating) {
        let meta = &group.sample.meta;
        if meta.namespace == pod.meta.namespace && selector.matches(&meta.labels) {
            group.counts.iter().for_each(|&(node, pods)| counts[node] += pods);
        }
    }
    counts
}

/// The nodes that a constraint's `nodeAffinityPolicy` and `nodeTaintsPolicy` let count.
fn included_nodes(snapshot: &Snapshot, pod: &Pod, constraint: &SpreadConstraint) -> Vec<bool> {
    let mut included = match constraint.honor_node_affinity {
        true => node_affinity::allowed_nodes(snapshot, &pod.spec),
        false => vec![true; snapshot.nodes().len()],
    };
    if constraint.honor_node_taints {
        for (included, info) in included.iter_mut().zip(snapshot.nodes()) {
            *included &=
                taint_toleration::untolerated(&pod.spec, &info.node, taint_toleration::BLOCKING).count() == 0;
        }
    }
    included
}

/// The nodes that have the topology key of every one of the constraints.
fn labelled_nodes<'a>(
    snapshot: &Snapshot,
    constraints: impl Iterator<Item = &'a SpreadConstraint>,
) -> Vec<bool> {
    let mut labelled = vec![true; snapshot.nodes().len()];
    for constraint in constraints {
        let column = snapshot.column(&constraint.topology_key);
        labelled.iter_mut().zip(&column.domains).for_each(|(labelled, domain)| *labelled &= domain.is_some());
    }
    labelled
}
