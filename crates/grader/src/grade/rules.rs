//! Assertions about a pod's own rules, which must hold on any node there could be.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::Key;
use manifest::{Effect, Node, Pod, Taint};
use placement::NodeTrace;
use serde_json::Value;

use super::derived::{Universe, manifests, requirements};
use super::subject::{Subject, next_pod, pod_spec};
use super::trial::Trial;
use super::{Example, Failure, Finding, Verdict};
use crate::format::{Check, NodeSet, WrittenTaint};

/// Past this many kinds of node, there are too many pairs to rank.
const MOST_RANKED: usize = 64;

/// The pod on one made-up node.
struct Case<'a> {
    example: &'a Example,
    trace: NodeTrace,
}

pub(super) fn hold(check: &Check, trial: &Trial) -> Verdict {
    let subject = Subject::of(check, trial);
    for maker in subject.makers(trial.seen())? {
        let pod = next_pod(&maker, trial.seen())?;
        let typed = trial.entries.iter().find(|entry| Key::of(&entry.object) == Key::of(&maker));
        constructs(check, &pod, pod_spec(typed.map_or(&maker.document, |entry| &entry.typed)))?;
        if let Some(node) = &check.bound_to {
            if pod.spec.node_name.as_ref() != Some(node) {
                return Err(Failure::NotBound { node: node.clone() }.into());
            } else if subject.running(trial.seen()).is_empty() {
                return Err(Failure::NoneRunning.into());
            }
        }
        let mut mentioned: Vec<_> = check.derived_sets().flat_map(NodeSet::requirements).collect();
        mentioned.extend(requirements(&pod.spec));
        let universe = Universe::new(&mentioned, trial.seen().snapshot());
        let cases = cases(check, &universe, &pod);
        if check.allowed.is_some() || !check.ranks.is_empty() {
            will_be_scheduled(&pod)?;
            check.allowed.iter().try_for_each(|nodes| allowed(nodes, &cases))?;
            scorable(&cases, &universe, &pod)?;
            ranks(&check.ranks, &cases, &universe, &pod)?;
            if !universe.complete {
                return Err(Failure::TooManyCases.into());
            }
        }
        tolerations(check, &pod, cases.iter().find(|case| case.trace.feasible()))?;
    }
    Ok(())
}

pub(super) fn will_be_scheduled(pod: &Pod) -> Result<(), Failure> {
    let waits = !pod.spec.scheduling_gates.is_empty() || pod.spec.scheduler_name.is_some();
    if waits && pod.spec.node_name.is_none() { Err(Failure::NeverScheduled) } else { Ok(()) }
}

pub(super) fn barred(node: Example, trace: &NodeTrace) -> Failure {
    Failure::Barred {
        node,
        reason: trace.refusals.first().map(|refusal| refusal.reason()).unwrap_or_default(),
    }
}

fn shown(failure: Failure, nodes: &[Arc<Node>]) -> Box<Finding> {
    Box::new(Finding { failure, circumstances: Default::default(), counterexample: Some(manifests(nodes)) })
}

fn cases<'a>(check: &Check, universe: &'a Universe, pod: &Pod) -> Vec<Case<'a>> {
    let case = |example| {
        Some(Case { example, trace: placement::trace(&universe.cluster(&[example]).0, pod).nodes.pop()? })
    };
    let cases = universe.examples.iter().filter_map(case);
    cases.filter(|case| check.given.as_ref().is_none_or(|given| case.is_in(given))).collect()
}

impl Case<'_> {
    fn is_in(&self, nodes: &NodeSet) -> bool {
        nodes.contains(&self.trace.node, &Default::default(), None)
    }

    fn surprise(&self) -> Box<Finding> {
        let example = self.example.clone();
        let failure =
            if self.trace.feasible() { Failure::Allowed(example) } else { barred(example, &self.trace) };
        shown(failure, std::slice::from_ref(&self.trace.node))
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

/// `home` is a node that the pod may run on, to put a taint on for a counterexample.
fn tolerations(check: &Check, pod: &Pod, home: Option<&Case>) -> Verdict {
    let tainted = |failure, taint: &Taint| match home {
        Some(home) => {
            shown(failure, &[Arc::new(Node { taints: vec![taint.clone()], ..(*home.trace.node).clone() })])
        }
        None => Box::<Finding>::from(failure),
    };
    let mut key = "example.com/unforeseen".to_owned();
    while pod.spec.tolerations.iter().any(|toleration| toleration.key.as_ref() == Some(&key)) {
        key.push('x');
    }
    let unforeseen = Effect::ALL.map(|effect| Taint { key: key.clone(), value: String::new(), effect });
    let taints = |listed: &[WrittenTaint]| -> Vec<Taint> {
        listed.iter().flat_map(|it| it.0.clone().map_or(unforeseen.to_vec(), |taint| vec![taint])).collect()
    };
    let (wanted, unwanted) = (taints(&check.tolerates), taints(&check.repelled_by));
    if let Some(taint) = wanted.iter().find(|taint| !pod.spec.tolerates(taint)) {
        return Err(tainted(Failure::NotTolerated(taint.clone()), taint));
    }
    let cares = !(wanted.is_empty() && unwanted.is_empty());
    if let Some(taint) = unforeseen.iter().find(|it| cares && !wanted.contains(it) && pod.spec.tolerates(it))
    {
        return Err(tainted(Failure::ToleratesEverything, taint));
    }
    let tolerated = unwanted.iter().find(|taint| pod.spec.tolerates(taint));
    tolerated.map_or(Ok(()), |taint| Err(tainted(Failure::Tolerated(taint.clone()), taint)))
}

fn constructs(check: &Check, pod: &Pod, spec: &Value) -> Result<(), Failure> {
    // The scheduler writes `nodeName` too.
    let has = |field: &&String| {
        if *field == "nodeName" { pod.spec.node_name.is_some() } else { has_field(spec, field) }
    };
    match (check.uses.iter().find(|field| !has(field)), check.avoids.iter().find(has)) {
        (Some(field), _) => Err(Failure::Unused { field: field.clone() }),
        (None, Some(field)) => Err(Failure::Used { field: field.clone() }),
        (None, None) => Ok(()),
    }
}

fn has_field(value: &Value, name: &str) -> bool {
    let says_something = |value: &Value| !matches!(value.to_string().as_str(), "null" | "{}" | "[]" | "\"\"");
    match value {
        Value::Object(fields) => {
            fields.get(name).is_some_and(says_something) || fields.values().any(|it| has_field(it, name))
        }
        Value::Array(items) => items.iter().any(|item| has_field(item, name)),
        _ => false,
    }
}
