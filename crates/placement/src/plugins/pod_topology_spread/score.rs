//! The fewer matching pods in a node's domains, the higher its score. A pod with no constraints of its own is
//! spread from the other pods of its controller and its Services.

use budget::price;
use manifest::{HOSTNAME_LABEL, LabelSelector, Pod, SpreadConstraint, ZONE_LABEL};

use super::{included_nodes, labelled_nodes, pods_per_node};
use crate::Snapshot;
use crate::scoring::{MAX_SCORE, Ratings};

pub(in crate::plugins) fn score(snapshot: &Snapshot, pod: &Pod, feasible: &[usize]) -> Option<Ratings> {
    let own = &pod.spec.spread;
    let defaults = if own.is_empty() { default_constraints(snapshot, pod) } else { Vec::new() };
    let soft = own.iter().filter(|constraint| !constraint.hard);
    soft.clone().chain(&defaults).next()?;
    // A node without a key of the pod's own constraints scores 0. The default ones make do with what it has.
    let rated = labelled_nodes(snapshot, soft.clone());

    let mut crowding = vec![0.0; feasible.len()];
    for constraint in
        soft.chain(&defaults).take_while(|_| budget::allows(price::RULE, snapshot.nodes().len()))
    {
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

fn default_constraints(snapshot: &Snapshot, pod: &Pod) -> Vec<SpreadConstraint> {
    let mut siblings = LabelSelector::default();
    for (owner, selector) in
        budget::afford(price::ENTRY, snapshot.selectors(&pod.meta.namespace).into_iter().flatten())
    {
        let applies = match owner.kind.as_str() {
            "Service" => selector.matches(&pod.meta.labels),
            _ => pod.meta.controller.as_ref() == Some(owner),
        };
        if applies {
            siblings.match_labels.extend(selector.match_labels.clone());
            siblings.match_expressions.extend(selector.match_expressions.clone());
        }
    }
    if siblings.is_empty() {
        return Vec::new();
    }
    let constraint = |key: &str, max_skew| SpreadConstraint {
        max_skew,
        topology_key: key.into(),
        hard: false,
        selector: Some(siblings.clone()),
        min_domains: None,
        honor_node_affinity: true,
        honor_node_taints: false,
    };
    vec![constraint(HOSTNAME_LABEL, 3), constraint(ZONE_LABEL, 5)]
}
