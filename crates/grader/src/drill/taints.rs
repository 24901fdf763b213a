//! Drills on taints and tolerations.

use manifest::{Effect, Requirement, Taint};
use serde_json::{Value, json};

use super::labels::allowed;
use super::{Dice, Difficulty, Phrase, Plan, nodes};
use crate::format::{NodeLine, Rule};

type Family = (&'static str, [&'static str; 2]);

const FAMILIES: [Family; 4] = [
    ("dedicated", ["db", "batch"]),
    ("hardware", ["gpu", "arm"]),
    ("lifecycle", ["spot", "reserved"]),
    ("maintenance", ["planned", "urgent"]),
];
const BARRING: [Effect; 2] = [Effect::NoSchedule, Effect::NoExecute];

fn taint(dice: &mut Dice, (key, values): &Family, effects: &[Effect]) -> Taint {
    Taint { key: (*key).to_owned(), value: dice.pick(values).to_owned(), effect: dice.pick(effects) }
}

pub(super) fn toleration(taint: &Taint) -> Value {
    json!({"key": taint.key, "operator": "Equal", "value": taint.value, "effect": taint.effect.name()})
}

/// Tolerations that share their keys with the nodes' taints, and may or may not match them.
pub(super) fn near_misses(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let families = dice.some(&FAMILIES, difficulty.of(2, 2, 3));
    let effects: &[_] = difficulty.of(&BARRING[..1], &Effect::ALL, &Effect::ALL);
    let loosened = |family| {
        let taint = taint(dice, family, difficulty.of(effects, &BARRING, &BARRING));
        match dice.below(difficulty.of(1, 4, 4)) {
            0 => toleration(&taint),
            1 => json!({"key": taint.key, "operator": "Exists", "effect": dice.pick(&BARRING).name()}),
            2 => json!({"key": taint.key, "operator": "Equal", "value": taint.value}),
            _ => json!({"key": taint.key, "operator": "Exists"}),
        }
    };
    let tolerations: Vec<_> = families.iter().take(difficulty.of(1, 2, 2)).map(loosened).collect();
    let node = |number| {
        let count = if number == 0 && dice.one_in(2) { 0 } else { 1 + dice.below(difficulty.of(1, 1, 2)) };
        let taints = dice.some(&families, count).iter().map(|family| taint(dice, family, effects)).collect();
        NodeLine { taints, ..Default::default() }
    };
    Plan {
        nodes: nodes(difficulty.of(4, 5, 6), node),
        rules: json!({"tolerations": tolerations}),
        ..Default::default()
    }
}

/// Some taints to tolerate, others like them not to, and in the end a pool to stay in.
pub(super) fn tolerations(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let families = dice.some(&FAMILIES, 3);
    let wanted: Vec<_> =
        families.iter().take(difficulty.of(1, 2, 2)).map(|it| taint(dice, it, &BARRING)).collect();
    let other = |&value: &&str| value != wanted[0].value;
    let sibling = Taint {
        value: families[0].1.into_iter().find(other).unwrap_or_default().into(),
        ..wanted[0].clone()
    };
    let stranger = taint(dice, &families[2], &BARRING);
    let mut lines = vec![Vec::new(), wanted.clone(), vec![sibling.clone()], vec![stranger]];
    lines = dice.some(&lines, lines.len());
    let pool = &wanted[0];
    let node = |number: usize| {
        let taints = lines[number].clone();
        let labels = taints.iter().take(1).map(|taint| ("pool".to_owned(), taint.value.clone())).collect();
        NodeLine { labels, taints, ..Default::default() }
    };
    let written = |taints: &[Taint]| taints.iter().map(|taint| taint.clone().into()).collect();
    let mut rules = json!({"tolerations": wanted.iter().map(toleration).collect::<Vec<_>>()});
    let mut goals = vec![(Phrase::Tolerates(wanted.clone()), Rule::Tolerates(written(&wanted)).into())];
    if difficulty != Difficulty::Easy {
        let siblings = vec![sibling];
        goals.push((Phrase::RepelledBy(siblings.clone()), Rule::RepelledBy(written(&siblings)).into()));
    }
    if difficulty == Difficulty::Hard {
        rules["nodeSelector"] = json!({"pool": pool.value});
        goals.push(allowed(&[vec![Requirement::equals("pool", &pool.value)]]));
    }
    Plan { nodes: nodes(lines.len(), node), rules, goals, ..Default::default() }
}
