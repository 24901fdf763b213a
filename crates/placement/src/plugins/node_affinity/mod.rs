//! NodeAffinity: a node must carry all of `nodeSelector` and match one of the required terms. Each preferred term
//! that it matches adds its weight, and the sums are scaled so that the best is 100.

mod checks;
mod unreadable;

use budget::price;
use manifest::{Node, NodeTerm, Operator, Pod, PodSpec, Requirement};

pub use checks::{Check, TermCheck};
pub(crate) use checks::{required_checks, selector_checks, term_scores};
pub(crate) use unreadable::scoring_error;

use super::Prepared;
use crate::filtering::{Filter, Objections, Reason};
use crate::scoring::Ratings;
use crate::{Cause, Snapshot};

const MISMATCH: Reason = Reason::lasting("node(s) didn't match Pod's node affinity/selector");

/// Whether the node satisfies the pod's `nodeSelector` and required node affinity.
pub fn matches_node(spec: &PodSpec, node: &Node) -> bool {
    let mut objections = Objections::default();
    check(spec, node, &mut objections);
    objections.reasons.is_empty()
}

pub(crate) fn check(spec: &PodSpec, node: &Node, objections: &mut Objections) {
    for (key, value) in spec.node_selector.iter().filter(|&(key, value)| node.labels.get(key) != Some(value))
    {
        objections.refuse(MISMATCH, || Cause::NodeSelector(Check::of_selector(key, value, node)));
    }
    let matches = |term: &NodeTerm| {
        admits_name(term, &node.name) && term.match_expressions.iter().all(|rule| rule.matches(&node.labels))
    };
    let required = &spec.node_affinity.required;
    if !required.is_empty() && !budget::afford(price::ENTRY, required).any(matches) {
        objections.refuse(MISMATCH, || Cause::NodeAffinity(required_checks(spec, node)));
    }
}

/// The part of a term that doesn't read labels. A term with no requirement at all matches nothing.
fn admits_name(term: &NodeTerm, name: &str) -> bool {
    let empty = term.match_expressions.is_empty() && term.match_fields.is_empty();
    !empty && term.match_fields.iter().all(|rule| rule.operator.accepts(Some(name)))
}

struct Required<'a> {
    snapshot: &'a Snapshot,
    spec: &'a PodSpec,
    allowed: Vec<bool>,
}

pub(super) fn prepare<'a>(snapshot: &'a Snapshot, pod: &'a Pod) -> Prepared<'a> {
    let spec = &*pod.spec;
    if spec.node_selector.is_empty() && spec.node_affinity.required.is_empty() {
        return None;
    }
    Some(Box::new(Required { snapshot, spec, allowed: allowed_nodes(snapshot, spec) }))
}

impl Filter for Required<'_> {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>) {
        match (self.allowed[node], objections.wants_details()) {
            (true, _) => {}
            (false, true) => check(self.spec, &self.snapshot.nodes()[node].node, objections),
            (false, false) => objections.reasons.push(MISMATCH),
        }
    }
}

pub(super) fn score(snapshot: &Snapshot, pod: &Pod, feasible: &[usize]) -> Option<Ratings> {
    let preferred = &pod.spec.node_affinity.preferred;
    preferred.first()?;
    let mut sums = vec![0; feasible.len()];
    for preference in preferred.iter().take_while(|_| budget::allows(price::RULE, snapshot.nodes().len())) {
        let matching = nodes_matching(snapshot, &preference.term);
        for (sum, _) in sums.iter_mut().zip(feasible).filter(|&(_, &node)| matching[node]) {
            *sum += preference.weight.get();
        }
    }
    Some(Ratings::scaled(sums))
}

/// [`matches_node`] for all nodes at once.
pub(super) fn allowed_nodes(snapshot: &Snapshot, spec: &PodSpec) -> Vec<bool> {
    let required = &spec.node_affinity.required;
    let mut allowed = vec![required.is_empty(); snapshot.nodes().len()];
    for term in required.iter().take_while(|_| budget::allows(price::RULE, snapshot.nodes().len())) {
        allowed
            .iter_mut()
            .zip(nodes_matching(snapshot, term))
            .for_each(|(allowed, matches)| *allowed |= matches);
    }
    for (key, value) in budget::afford(price::PIECE, &spec.node_selector) {
        narrow(&mut allowed, snapshot, key, |actual| actual == Some(value));
    }
    allowed
}

fn nodes_matching(snapshot: &Snapshot, term: &NodeTerm) -> Vec<bool> {
    let mut matching: Vec<_> =
        snapshot.nodes().iter().map(|info| admits_name(term, &info.node.name)).collect();
    for Requirement { key, operator } in budget::afford(price::PIECE, &term.match_expressions) {
        narrow(&mut matching, snapshot, key, |actual| operator.accepts(actual));
    }
    matching
}

/// Tests each distinct value of the label once, and drops the nodes whose value fails.
fn narrow(nodes: &mut [bool], snapshot: &Snapshot, key: &str, accepts: impl Fn(Option<&str>) -> bool) {
    let column = snapshot.column(key);
    let accepted: Vec<_> = column.values.iter().map(|value| accepts(Some(value))).collect();
    let absent = accepts(None);
    for (node, keep) in nodes.iter_mut().enumerate() {
        *keep &= column.domain(node).map_or(absent, |domain| accepted[domain]);
    }
}

/// When every required term names its node, as a DaemonSet's pods do, Kubernetes looks at no other node.
pub fn named_nodes(spec: &PodSpec) -> Option<Vec<&String>> {
    spec.node_affinity.required.first()?;
    let mut names = Vec::new();
    for term in &spec.node_affinity.required {
        let lists = term.match_fields.iter().filter_map(|rule| match &rule.operator {
            Operator::In(names) => Some(names),
            _ => None,
        });
        names.extend(
            lists.clone().next()?.iter().filter(|name| lists.clone().all(|list| list.contains(name))),
        );
    }
    Some(names)
}
