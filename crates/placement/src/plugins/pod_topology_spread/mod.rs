//! PodTopologySpread: keeps matching pods evenly spread over the domains of a topology key. `DoNotSchedule`
//! constraints filter, and `ScheduleAnyway` ones score.

mod defaults;
mod filter;
mod score;

use std::collections::BTreeMap;

use manifest::{Pod, SpreadConstraint};

pub use defaults::spread_constraints;
pub(super) use filter::prepare;
pub(super) use score::score;

use super::{node_affinity, taint_toleration};
use crate::Snapshot;

/// The matching pods in the domains of one constraint.
pub struct DomainCounts {
    /// By the label's value. A domain is left out if none of its nodes counts.
    pub pods: BTreeMap<String, i64>,
    /// What the emptiest counts as.
    pub least: i64,
}

pub fn domain_counts(snapshot: &Snapshot, pod: &Pod, constraint: &SpreadConstraint) -> DomainCounts {
    let constraints = spread_constraints(snapshot, pod);
    let labelled = labelled_nodes(snapshot, constraints.iter().filter(|other| other.hard == constraint.hard));
    let counts =
        pods_per_domain(snapshot, pod, constraint, &counted_nodes(snapshot, pod, constraint, &labelled));
    let column = snapshot.column(&constraint.topology_key);
    let pods =
        column.values.iter().zip(&counts).filter_map(|(domain, count)| Some((domain.clone(), (*count)?)));
    DomainCounts { pods: pods.collect(), least: least(&counts, constraint).0 }
}

/// `None` for a domain of which no node counts.
fn pods_per_domain(
    snapshot: &Snapshot,
    pod: &Pod,
    constraint: &SpreadConstraint,
    counted: &[bool],
) -> Vec<Option<i64>> {
    let column = snapshot.column(&constraint.topology_key);
    let mut pods = vec![None; column.values.len()];
    for (node, count) in pods_per_node(snapshot, pod, constraint).into_iter().enumerate() {
        if let Some(domain) = column.domain(node).filter(|_| counted[node]) {
            *pods[domain].get_or_insert(0) += count;
        }
    }
    pods
}

/// The count of the emptiest domain, which is 0 if there are fewer domains than `minDomains`, and whether there are.
fn least(pods: &[Option<i64>], constraint: &SpreadConstraint) -> (i64, bool) {
    let domains = pods.iter().flatten().copied();
    let too_few_domains =
        constraint.min_domains.is_some_and(|wanted| (domains.clone().count() as i64) < wanted);
    (domains.min().filter(|_| !too_few_domains).unwrap_or(0), too_few_domains)
}

/// Whether a constraint of a pod in `namespace` counts `other`, unless that is terminating. An empty selector counts
/// none, although it matches all.
fn counts_pod(constraint: &SpreadConstraint, namespace: &str, other: &Pod) -> bool {
    let selector = constraint.selector.as_ref().filter(|selector| !selector.is_empty());
    other.meta.namespace == namespace && selector.is_some_and(|selector| selector.matches(&other.meta.labels))
}

/// How many pods on each node a constraint counts.
fn pods_per_node(snapshot: &Snapshot, pod: &Pod, constraint: &SpreadConstraint) -> Vec<i64> {
    let mut counts = vec![0; snapshot.nodes().len()];
    for group in snapshot.label_groups(&constraint.selector).filter(|group| !group.terminating) {
        if counts_pod(constraint, &pod.meta.namespace, &group.sample) {
            group.counts.iter().for_each(|&(node, pods)| counts[node] += pods);
        }
    }
    counts
}

/// Those of the `labelled` nodes whose pods a constraint counts.
fn counted_nodes(
    snapshot: &Snapshot,
    pod: &Pod,
    constraint: &SpreadConstraint,
    labelled: &[bool],
) -> Vec<bool> {
    let mut counted = included_nodes(snapshot, pod, constraint);
    counted.iter_mut().zip(labelled).for_each(|(counted, labelled)| *counted &= labelled);
    counted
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
