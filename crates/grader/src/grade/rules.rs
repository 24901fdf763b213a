//! Assertions about a pod's own rules, which must hold on any node there could be.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::{Node, Pod};
use placement::{Cause, Change, NodeTrace, Snapshot};
use serde_json::Value;

use super::constructs::{has_field, written_spec};
use super::counterexample::Way;
use super::derived::{Universe, manifests, node_requirements};
use super::next_pod::next_pod;
use super::other_pods::{self, pod_rules};
use super::subject::Subject;
use super::{Example, Failure, Finding, Grading, Verdict, surroundings, tolerations};
use crate::format::{Check, NodeSet, Rule};

/// Past this many kinds of node, there are too many pairs to rank.
const MOST_RANKED: usize = 64;

/// The pod on one made-up node.
struct Case<'a> {
    example: &'a Example,
    trace: NodeTrace,
}

pub(super) fn evaluate(check: &Check, grading: Grading) -> Verdict {
    if check.rules().next().is_none() {
        return Ok(());
    }
    let seen = grading.trial.seen();
    Subject::of(check, grading).makers(seen)?.iter().try_for_each(|maker| {
        let written = written_spec(maker, grading.trial);
        let verdict = evaluate_for(check, grading, &*next_pod(maker, seen)?, &written);
        verdict.map_err(|finding| Box::new(Finding { way: Some(Way::tried(maker, written)), ..*finding }))
    })
}

/// `written` is the pod's spec as a document.
pub(super) fn evaluate_for(check: &Check, grading: Grading, pod: &Pod, written: &Value) -> Verdict {
    let mut mentioned: Vec<_> = check.derived_sets().flat_map(NodeSet::requirements).collect();
    mentioned.extend(node_requirements(&pod.spec));
    let (seen, start) = (grading.trial.seen(), grading.trial.start());
    let universe = LazyCell::new(|| {
        let empty = match pod.spec.volumes.is_empty() {
            true => surroundings::without_nodes(seen.snapshot(), pod),
            false => surroundings::without_nodes(&Subject::of(check, grading).taken_away(seen, start), pod),
        };
        mentioned.extend(surroundings::requirements(&empty, pod));
        Universe::new(&mentioned, seen.snapshot(), empty)
    });
    let cases = LazyCell::new(|| cases(check, &universe, pod));
    let on_a_tainted_node = |(failure, taint)| match cases.iter().find(|case| case.trace.feasible()) {
        Some(home) => shown(failure, &[Arc::new(Node { taints: vec![taint], ..(*home.trace.node).clone() })]),
        None => Box::<Finding>::from(failure),
    };
    for rule in check.rules() {
        match rule {
            Rule::Uses(fields) => {
                let mut unused = fields.iter().filter(|field| !has_field(written, field)).cloned();
                unused.try_for_each(|field| Err(Failure::Unused { field }))?;
            }
            Rule::Avoids(fields) => {
                let mut used = fields.iter().filter(|field| has_field(written, field)).cloned();
                used.try_for_each(|field| Err(Failure::Used { field }))?;
            }
            Rule::BoundTo(node) => bound_to(node, pod, &Subject::of(check, grading), grading)?,
            Rule::Allowed(nodes) => {
                will_be_scheduled(pod, seen.snapshot())?;
                allowed(nodes, &cases)?;
                scorable(&cases, &universe, pod)?;
                beside_other_pods(check, grading, &cases, &universe, pod)?;
            }
            Rule::Ranks(tiers) => {
                will_be_scheduled(pod, seen.snapshot())?;
                scorable(&cases, &universe, pod)?;
                ranks(tiers, &cases, &universe, pod)?;
            }
            Rule::Tolerates(taints) => {
                tolerations::tolerates(taints, pod, &grading.right_pods(check))
                    .map_err(|it| on_a_tainted_node(*it))?;
            }
            Rule::RepelledBy(taints) => {
                tolerations::repelled_by(taints, pod).map_err(|it| on_a_tainted_node(*it))?
            }
        }
    }
    let tried_nodes = check.derived_sets().next().is_some();
    if tried_nodes && !universe.complete { Err(Failure::TooManyCases.into()) } else { Ok(()) }
}

fn bound_to(node: &str, pod: &Pod, subject: &Subject, grading: Grading) -> Result<(), Failure> {
    match pod.spec.node_name.clone() {
        named if named.as_deref() != Some(node) => Err(Failure::NotBound { node: node.to_owned(), named }),
        _ if subject.running(grading.trial.seen()).is_empty() => Err(Failure::NoneRunning),
        _ => Ok(()),
    }
}

pub(super) fn will_be_scheduled(pod: &Pod, snapshot: &Snapshot) -> Result<(), Failure> {
    let waits = !pod.spec.scheduling_gates.is_empty() || snapshot.profile(&pod.spec).is_none();
    if waits && pod.spec.node_name.is_none() { Err(Failure::NeverScheduled) } else { Ok(()) }
}

/// The scheduler's verdict on a node, where the goal wants the opposite.
pub(super) fn surprise(node: Example, trace: &NodeTrace) -> Failure {
    let Some(refusal) = trace.refusals.first() else { return Failure::Allowed(node) };
    match &refusal.cause {
        Cause::OtherNodeNamed { wanted } => Failure::Tied { node, named: wanted.clone() },
        _ => Failure::Barred { node, filter: refusal.plugin, reason: refusal.reason().into() },
    }
}

fn shown(failure: Failure, nodes: &[Arc<Node>]) -> Box<Finding> {
    Box::new(Finding { counterexample: Some(manifests(nodes)), ..*Box::<Finding>::from(failure) })
}

fn cases<'a>(check: &Check, universe: &'a Universe, pod: &Pod) -> Vec<Case<'a>> {
    let case = |example| {
        Some(Case { example, trace: placement::trace(&universe.cluster(&[example]).0, pod).nodes.pop()? })
    };
    let mut bytes = 0;
    let has_room = |case: &Case| {
        bytes += case.trace.bytes();
        budget::fits(bytes).is_ok() && budget::allows(price::TRACED_NODE, 1)
    };
    let cases = universe.examples.iter().map_while(case).take_while(has_room);
    cases.filter(|case| check.given.as_ref().is_none_or(|given| case.is_in(given))).collect()
}

impl Case<'_> {
    fn is_in(&self, nodes: &NodeSet) -> bool {
        nodes.contains(&self.trace.node, &Default::default(), None)
    }

    fn surprise(&self) -> Box<Finding> {
        shown(surprise(self.example.clone(), &self.trace), std::slice::from_ref(&self.trace.node))
    }
}

fn allowed(nodes: &NodeSet, cases: &[Case]) -> Verdict {
    cases
        .iter()
        .find(|case| case.trace.feasible() != case.is_in(nodes))
        .map_or(Ok(()), |case| Err(case.surprise()))
}

/// A preference that the scheduler can't read leaves the pod Pending, but only when there is a choice of nodes.
fn scorable(cases: &[Case], universe: &Universe, pod: &Pod) -> Verdict {
    let Some(case) = cases.iter().find(|case| case.trace.feasible() && case.example.name.is_none()) else {
        return Ok(());
    };
    let (snapshot, nodes) = universe.cluster(&[case.example, case.example]);
    let error = placement::trace(&snapshot, pod).error;
    error.map_or(Ok(()), |message| Err(shown(Failure::Unscorable { message }, &nodes)))
}

/// Scores are scaled to the best node that is there, so each pair meets in a cluster of its own.
fn ranks(tiers: &[NodeSet], cases: &[Case], universe: &Universe, pod: &Pod) -> Verdict {
    let tier = |case: &Case| tiers.iter().position(|nodes| case.is_in(nodes));
    for wanted in 0..tiers.len() {
        let mut members = cases.iter().filter(|case| tier(case) == Some(wanted));
        if let Some(first) = members.clone().next().filter(|_| !members.any(|case| case.trace.feasible())) {
            return Err(first.surprise());
        }
    }
    let mut kinds = BTreeMap::new();
    for (order, case) in cases.iter().enumerate().filter(|(_, case)| case.trace.feasible()) {
        let raw: Vec<_> = case.trace.scores.iter().map(|score| score.raw).collect();
        let topology: Vec<_> =
            pod.spec.spread.iter().map(|it| case.example.absent.contains(&it.topology_key)).collect();
        if let Some(tier) = tier(case) {
            kinds.entry((tier, raw, topology, &case.example.name)).or_insert((order, tier, case.example));
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|(order, ..)| *order);
    for (at, a) in kinds.iter().take(MOST_RANKED).enumerate() {
        for b in kinds[..at].iter().filter(|b| a.1 != b.1 && (a.2.name.is_none() || a.2.name != b.2.name)) {
            let (better, worse) = if a.1 < b.1 { (a.2, b.2) } else { (b.2, a.2) };
            // The worse node gets the first name, so that it also wins a tie on the screen.
            let (snapshot, nodes) = universe.cluster(&[worse, better]);
            let trace = placement::trace(&snapshot, pod);
            let wins = |node: &Node| trace.best.iter().any(|&best| trace.nodes[best].node.name == node.name);
            if wins(&nodes[0]) {
                let failure = Failure::Outranked {
                    better: better.clone().into(),
                    worse: worse.clone().into(),
                    tie: wins(&nodes[1]),
                };
                return Err(shown(failure, &nodes));
            }
        }
    }
    if kinds.len() > MOST_RANKED { Err(Failure::TooManyCases.into()) } else { Ok(()) }
}

/// Where a goal is about labels alone, no other pod may keep this one off a node that it allows.
fn beside_other_pods(
    check: &Check,
    grading: Grading,
    cases: &[Case],
    universe: &Universe,
    pod: &Pod,
) -> Verdict {
    let minds_pods = |pod: &Pod| !pod_rules(pod).is_empty();
    let asked_for = || grading.right.iter().flat_map(|it| it.seen().pods()).any(|it| minds_pods(&it.pod));
    // The last has the most labels, and so is in the most topology domains.
    let home = cases.iter().rfind(|case| case.trace.feasible() && case.example.name.is_none());
    let Some(home) = home.filter(|_| minds_pods(pod) && !asked_for()) else { return Ok(()) };
    for other in other_pods::classes(check, &[pod])? {
        let (mut snapshot, nodes) = universe.cluster(&[home.example, home.example]);
        snapshot.apply(other.namespace());
        snapshot.apply(Change::Bind { node: nodes[0].name.clone(), pod: other.pod.clone() });
        if let Some(trace) = placement::trace(&snapshot, pod).nodes.iter().find(|trace| !trace.feasible()) {
            let mut finding = shown(surprise(Example::named(&trace.node.name), trace), &nodes);
            finding.circumstances.twist = Some(other.twist(pod, &nodes[0].name, false));
            finding.counterexample.iter_mut().for_each(|it| it.push_str(&other.manifests(&nodes[0].name)));
            return Err(finding);
        }
    }
    Ok(())
}
