//! NodeAffinity: a node must carry all of `nodeSelector` and match one of the required terms. Each preferred term
//! that it matches adds its weight, and the sums are scaled so that the best is 100. A profile may add
//! terms of both kinds to those of all its pods.

mod checks;
mod unreadable;

use budget::price;
use manifest::{ExtensionPoint, Node, NodeTerm, Operator, Plugin, PodSpec, Requirement};

pub use checks::{Check, TermCheck};
pub(crate) use checks::{required_checks, selector_checks, term_scores};
pub(crate) use unreadable::scoring_error;

use super::{Cycle, Prepared};
use crate::filtering::{Filter, Objections, Reason, Veto};
use crate::scoring::Ratings;
use crate::{Cause, FailureKind, NodeView, Refusal, Snapshot};

const MISMATCH: Reason =
    Reason::lasting(Plugin::NodeAffinity, "node(s) didn't match Pod's node affinity/selector");
const NOT_ADDED: Reason =
    Reason::lasting(Plugin::NodeAffinity, "node(s) didn't match scheduler-enforced node affinity");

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
    let matches = |term: &NodeTerm| admits_name(term, &node.name) && term.matches_labels(node);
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
    cycle: Cycle<'a>,
    allowed: Vec<bool>,
    allowed_by_profile: Vec<bool>,
}

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    let (spec, added) = (&*cycle.pod.spec, &cycle.profile.added_affinity.required);
    if spec.node_selector.is_empty() && spec.node_affinity.required.is_empty() && added.is_empty() {
        return None;
    }
    let allowed_by_profile = nodes_matching_any(cycle.snapshot, added);
    Some(Box::new(Required { cycle, allowed: allowed_nodes(cycle.snapshot, spec), allowed_by_profile }))
}

impl Filter for Required<'_> {
    #[inline]
    fn filter<'a>(&'a self, index: usize, view: &NodeView, objections: &mut Objections<'a>) {
        let Cycle { pod, profile, .. } = self.cycle;
        let node = || view.node;
        if !self.allowed_by_profile[index] {
            objections.refuse(NOT_ADDED, || Cause::AddedAffinity {
                profile: profile.name.clone(),
                terms: TermCheck::of_others(&profile.added_affinity.required, node()),
            });
        }
        match (self.allowed[index], objections.wants_details()) {
            (false, true) => check(&pod.spec, node(), objections),
            (false, false) if objections.reasons.is_empty() => objections.reasons.push(MISMATCH),
            _ => {}
        }
    }
}

pub(super) fn score(Cycle { snapshot, pod, profile }: Cycle, feasible: &[usize]) -> Option<Ratings> {
    let own = pod.spec.node_affinity.preferred.iter().map(|it| (it.weight.get(), &it.term));
    let preferred = own.chain(profile.added_affinity.preferred.iter().map(|(weight, term)| (*weight, term)));
    preferred.clone().next()?;
    let mut sums = vec![0; feasible.len()];
    for (weight, term) in preferred.take_while(|_| budget::allows(price::RULE, snapshot.nodes().len())) {
        let matching = nodes_matching(snapshot, term);
        for (sum, _) in sums.iter_mut().zip(feasible).filter(|&(_, &node)| matching[node]) {
            *sum += weight;
        }
    }
    Some(Ratings::scaled(sums))
}

/// All of them, if there are no terms.
fn nodes_matching_any(snapshot: &Snapshot, terms: &[NodeTerm]) -> Vec<bool> {
    let mut allowed = vec![terms.is_empty(); snapshot.nodes().len()];
    for term in terms.iter().take_while(|_| budget::allows(price::RULE, snapshot.nodes().len())) {
        allowed
            .iter_mut()
            .zip(nodes_matching(snapshot, term))
            .for_each(|(allowed, matches)| *allowed |= matches);
    }
    allowed
}

/// [`matches_node`] for all nodes at once.
pub(super) fn allowed_nodes(snapshot: &Snapshot, spec: &PodSpec) -> Vec<bool> {
    let mut allowed = nodes_matching_any(snapshot, &spec.node_affinity.required);
    for (key, value) in budget::afford(price::PIECE, &spec.node_selector) {
        narrow(&mut allowed, snapshot, key, |actual| actual == Some(value));
    }
    allowed
}

fn nodes_matching(snapshot: &Snapshot, term: &NodeTerm) -> Vec<bool> {
    let mut matching = match term.match_fields.is_empty() {
        true => vec![!term.match_expressions.is_empty(); snapshot.nodes().len()],
        false => snapshot.nodes().iter().map(|info| admits_name(term, &info.node.name)).collect(),
    };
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
    for (keep, domain) in nodes.iter_mut().zip(&column.domains) {
        *keep &= domain.map_or(absent, |domain| accepted[domain as usize]);
    }
}

/// When every required term names its node, as a DaemonSet's pods do, Kubernetes looks at no other node.
pub(crate) fn named_nodes(Cycle { pod, profile, .. }: Cycle<'_>) -> Option<Vec<&String>> {
    let spec = &*pod.spec;
    spec.node_affinity
        .required
        .first()
        .filter(|_| profile.runs(Plugin::NodeAffinity, ExtensionPoint::PreFilter))?;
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

/// The others, in order.
pub(crate) fn unnamed_nodes(cycle: Cycle) -> Vec<usize> {
    let (Some(names), nodes) = (named_nodes(cycle), cycle.snapshot.nodes()) else { return Vec::new() };
    (0..nodes.len()).filter(|&index| !names.contains(&&nodes[index].node.name)).collect()
}

/// Of a node that matches none of the required terms.
pub(crate) fn refusal(spec: &PodSpec, node: &Node) -> Refusal {
    Refusal {
        plugin: MISMATCH.plugin,
        cause: Cause::NodeAffinity(required_checks(spec, node)),
        reason: MISMATCH.text.into(),
    }
}

/// Each term asks for a node with two different names.
pub(super) fn veto(cycle: Cycle) -> Option<Veto> {
    named_nodes(cycle).filter(Vec::is_empty)?;
    let refusal = Refusal {
        reason: "pod affinity terms conflict".into(),
        ..refusal(&cycle.pod.spec, &Node::default())
    };
    Some(Veto { kind: FailureKind::ConflictingTerms, refusal })
}
