//! Drills on node labels: `nodeSelector`, and required and preferred node affinity.

use manifest::{LabelSelector, Operator, PREFERRED, REQUIRED, Requirement};
use serde_json::{Value, json};

use super::{Dice, Difficulty, DrillKind, Phrase, Plan, nodes};
use crate::format::{Check, NodeLine, NodeSet, Rule};

type Label = (&'static str, [&'static str; 3]);

const LABELS: [Label; 5] = [
    ("zone", ["east", "west", "north"]),
    ("disktype", ["ssd", "hdd", "nvme"]),
    ("environment", ["production", "staging", "test"]),
    ("team", ["shop", "search", "billing"]),
    ("gpu", ["a100", "t4", "l4"]),
];
const CORES: Label = ("cores", ["8", "32", "128"]);

pub(super) fn selector(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let labels = dice.some(&LABELS, difficulty.of(1, 2, 3));
    let wanted: Vec<_> =
        labels.iter().map(|(key, values)| Requirement::equals(key, dice.pick(values))).collect();
    let pairs = wanted.iter().map(|it| (it.key.clone(), json!(it.operator.values()[0])));
    let rules = json!({"nodeSelector": Value::Object(pairs.collect())});
    Plan { goals: vec![allowed(std::slice::from_ref(&wanted))], rules, ..cluster(dice, difficulty, &wanted) }
}

pub(super) fn required(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let mut labels = dice.some(&LABELS, difficulty.of(1, 2, 4));
    if difficulty != Difficulty::Easy && dice.one_in(2) {
        labels[1] = CORES;
    }
    let all: Vec<_> = labels.iter().map(|label| expression(dice, label)).collect();
    let terms: Vec<_> = all.chunks(2).map(<[_]>::to_vec).collect();
    let rules = json!({"affinity": {"nodeAffinity": {REQUIRED: node_selector_terms(&terms)}}});
    Plan { goals: vec![allowed(&terms)], rules, ..cluster(dice, difficulty, &all) }
}

pub(super) fn preferred(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Plan {
    let labels = dice.some(&LABELS, difficulty.of(1, 2, 4) + usize::from(kind == DrillKind::Predict));
    let mut liked: Vec<_> = labels.iter().map(|label| expression(dice, label)).collect();
    let plan = cluster(dice, difficulty, &liked);
    let needed =
        if difficulty == Difficulty::Hard { vec![liked.split_off(liked.len() - 1)] } else { Vec::new() };
    let weights = match kind {
        DrillKind::Predict => dice.some(&[10, 20, 30, 40, 50, 60, 80, 100], liked.len()),
        DrillKind::Write | DrillKind::Pending => vec![80, 30, 10],
    };
    let preference = |(it, weight)| json!({"weight": weight, "preference": term(std::slice::from_ref(it))});
    let mut affinity = json!({PREFERRED: liked.iter().zip(weights).map(preference).collect::<Vec<_>>()});
    if !needed.is_empty() {
        affinity[REQUIRED] = node_selector_terms(&needed);
    }
    // Counting down in binary lists each combination of preferences before all that it outranks.
    let tier = |bits: usize| {
        let met = liked.iter().rev().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
        node_set(&[met.map(|(_, it)| it.clone()).collect()])
    };
    let ranks = Rule::Ranks((0..1 << liked.len()).rev().map(tier).collect()).into();
    let goals = vec![allowed(&needed), (Phrase::Prefers(liked), ranks)];
    Plan { goals, rules: json!({"affinity": {"nodeAffinity": affinity}}), ..plan }
}

pub(super) fn allowed(terms: &[Vec<Requirement>]) -> (Phrase, Check) {
    let nodes = if terms.is_empty() { node_set(&[Vec::new()]) } else { node_set(terms) };
    (Phrase::Allowed(terms.to_vec()), Rule::Allowed(nodes).into())
}

pub(super) fn node_set(terms: &[Vec<Requirement>]) -> NodeSet {
    NodeSet::any_of(
        terms.iter().map(|term| LabelSelector { match_expressions: term.clone(), ..Default::default() }),
    )
}

fn expression(dice: &mut Dice, (key, values): &Label) -> Requirement {
    let count = 1 + dice.below(2);
    let some = dice.some(values, count).into_iter().map(str::to_owned).collect();
    let operator = match dice.below(6) {
        0..3 if *key == CORES.0 => Operator::Gt(dice.pick(&["8", "16", "32", "64"]).to_owned()),
        _ if *key == CORES.0 => Operator::Lt(dice.pick(&["16", "32", "64", "128"]).to_owned()),
        0 | 1 => Operator::In(some),
        2 | 3 => Operator::NotIn(some),
        4 => Operator::Exists,
        _ => Operator::DoesNotExist,
    };
    Requirement { key: (*key).to_owned(), operator }
}

/// Nodes that nearly meet the requirements are the interesting ones, so a label that fails is drawn once more.
fn cluster(dice: &mut Dice, difficulty: Difficulty, requirements: &[Requirement]) -> Plan {
    let node = |_| {
        let mut line = NodeLine::default();
        for (key, values) in LABELS.iter().chain([&CORES]) {
            let Some(wanted) = requirements.iter().find(|it| it.key == *key) else { continue };
            let mut draw = || values.get(dice.below(values.len() + 1)).copied();
            let (first, second) = (draw(), draw());
            let value = if wanted.operator.accepts(first) { first } else { second };
            line.labels.extend(value.map(|value| ((*key).to_owned(), value.to_owned())));
        }
        line
    };
    Plan { nodes: nodes(difficulty.of(4, 5, 6), node), ..Default::default() }
}

fn term(requirements: &[Requirement]) -> Value {
    let expression = |it: &Requirement| match it.operator.values() {
        [] => json!({"key": it.key, "operator": it.operator.name()}),
        values => json!({"key": it.key, "operator": it.operator.name(), "values": values}),
    };
    json!({"matchExpressions": requirements.iter().map(expression).collect::<Vec<_>>()})
}

fn node_selector_terms(terms: &[Vec<Requirement>]) -> Value {
    json!({"nodeSelectorTerms": terms.iter().map(|it| term(it)).collect::<Vec<_>>()})
}
