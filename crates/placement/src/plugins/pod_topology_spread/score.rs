//! The fewer matching pods in a node's domains, the higher its score.

use budget::price;
use manifest::{HOSTNAME_LABEL, Pod, SpreadConstraint};

use super::{included_nodes, labelled_nodes, pods_per_node, spread_constraints};
use crate::Snapshot;
use crate::plugins::Cycle;
use crate::scoring::{MAX_SCORE, Ratings};

pub(in crate::plugins) fn score(
    Cycle { snapshot, pod, profile }: Cycle,
    feasible: &[usize],
) -> Option<Ratings> {
    let constraints = spread_constraints(snapshot, pod);
    let soft = constraints.iter().filter(|constraint| !constraint.hard);
    soft.clone().next()?;
    // A node without a key of the constraints scores 0. Only Kubernetes' own two make do with what it has.
    let are_built_in = pod.spec.spread.is_empty() && profile.default_constraints.is_none();
    let rated = labelled_nodes(snapshot, soft.clone().filter(|_| !are_built_in));

    let mut crowding = vec![0.0; feasible.len()];
    for constraint in soft.take_while(|_| budget::allows(price::RULE, snapshot.nodes().len())) {
        add_crowding(&mut crowding, snapshot, pod, constraint, feasible, &rated);
    }
    let raw: Vec<_> = crowding.into_iter().map(|crowding| crowding.round() as i64).collect();
    let scores = raw.iter().zip(feasible).map(|(&score, &node)| rated[node].then_some(score));
    let (least, most) =
        (scores.clone().flatten().min().unwrap_or(0), scores.clone().flatten().max().unwrap_or(0));
    let normalize = |score| if most == 0 { MAX_SCORE } else { MAX_SCORE * (most + least - score) / most };
    Some(Ratings { normalized: scores.map(|score| score.map_or(0, normalize)).collect(), raw })
}

fn add_crowding(
    crowding: &mut [f64],
    snapshot: &Snapshot,
    pod: &Pod,
    constraint: &SpreadConstraint,
    feasible: &[usize],
    rated: &[bool],
) {
    let column = snapshot.column(&constraint.topology_key);
    let per_host = constraint.topology_key == HOSTNAME_LABEL;
    // Here a node that lacks the label is in the same domain as one whose value is empty.
    let blank = column.values.iter().position(String::is_empty).unwrap_or(column.values.len());
    let domain = |node: usize| if per_host { node } else { column.domain(node).unwrap_or(blank) };

    let mut pods = vec![None; rated.len() + 1];
    feasible.iter().filter(|&&node| rated[node]).for_each(|&node| pods[domain(node)] = Some(0));
    // A key with many domains has few pods in each, so each pod weighs more.
    let weight = (pods.iter().flatten().count() as f64 + 2.0).ln();
    let included = included_nodes(snapshot, pod, constraint);
    for (node, count) in pods_per_node(snapshot, pod, constraint).into_iter().enumerate() {
        if let Some(pods) = pods[domain(node)].as_mut().filter(|_| rated[node] && included[node]) {
            *pods += count;
        }
    }
    for (crowding, &node) in crowding.iter_mut().zip(feasible) {
        if let Some(pods) = pods[domain(node)].filter(|_| rated[node] && column.domain(node).is_some()) {
            *crowding += pods as f64 * weight + (constraint.max_skew - 1) as f64;
        }
    }
}
