//! Drills on cordons, drains and PodDisruptionBudgets.

use manifest::{HOSTNAME_LABEL, Requirement, Taint, to_yaml};
use serde_json::json;

use super::given::{budget, web_selector};
use super::workloads::{one_per_node, running};
use super::{Demand, Flaw, Given, Situation, ask_after, exactly, fault, goal, labelled, runs, web_pods};
use crate::drill::labels::allowed;
use crate::drill::{Dice, Difficulty, DrillKind, Phrase, manifest, node_name, nodes};
use crate::format::{Area, Check, NodeLine, Rule};

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    match kind {
        DrillKind::Predict => Some(predict(dice, difficulty)),
        DrillKind::Write => Some(write_budget(dice, difficulty)),
        DrillKind::Pending => mend(dice, difficulty),
    }
}

fn predict(dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let replicas = difficulty.of(2, 2, 3);
    let (mut it, pool) = running(dice, "Deployment", replicas, one_per_node());
    if difficulty != Difficulty::Easy {
        it.given.push(Given::Budget { min_available: replicas - dice.pick(&[0, 1, 1]) });
    }
    // The spare node is left alone at the easy level, where nothing would come of it.
    let targets = dice.some(&pool[..replicas + difficulty.of(0, 1, 1)], difficulty.of(1, 2, 3));
    let command = |node| match dice.one_in(3) {
        true => format!("kubectl cordon {node}"),
        false if it.given.is_empty() => format!("kubectl drain {node}"),
        false => format!("kubectl drain {node} --timeout=30s"),
    };
    let commands: Vec<_> = targets.into_iter().map(command).collect();
    Situation { goals: ask_after(Demand::AskAfter(commands.clone()), commands.join("\n")), ..it }
}

/// With every node cordoned no replacement runs, so the budget alone decides how many replicas are left.
fn write_budget(dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let replicas = 4 + dice.below(3);
    let count = 1 + dice.below(replicas - 3);
    let drained = |scaled_to: Option<usize>| {
        let scale = scaled_to.map(|it| format!("kubectl scale deployment web --replicas={it}\n"));
        let after = scale.unwrap_or_default() + "kubectl drain -l pool=shop --timeout=5s";
        let left = exactly(scaled_to.unwrap_or(replicas) - count);
        let (phrase, check) = goal(Demand::Evicts { count, scaled_to }, [left]);
        (phrase, Check { after, may_fail: true, pods: Some(web_pods()), ..check })
    };
    let scaled = (difficulty != Difficulty::Easy).then(|| drained(Some(replicas - 1)));
    let blank = if difficulty == Difficulty::Hard { json!({}) } else { json!({"selector": web_selector()}) };
    Situation {
        nodes: nodes(replicas, |_| labelled("pool", "shop")),
        given: vec![Given::Replicas(replicas)],
        starter: to_yaml(&budget(blank)).replace("spec: {}", "spec:"),
        solution: to_yaml(&budget(json!({"maxUnavailable": count, "selector": web_selector()}))),
        editable: vec![Area::field_of("PodDisruptionBudget", "")],
        goals: [drained(None)].into_iter().chain(scaled).collect(),
        ..Default::default()
    }
}

/// The nodes of an old pool are cordoned, and so is one of the new pool's.
fn mend(dice: &mut Dice, difficulty: Difficulty) -> Option<Situation> {
    let (pools, count) = (dice.some(&["blue", "green", "amber", "olive"], 2), difficulty.of(4, 5, 6));
    let order = dice.some(&Vec::from_iter(0..count), count);
    let (old, resting) = (&order[..count / 2], order[count / 2]);
    let node = |number| NodeLine {
        cordoned: old.contains(&number) || number == resting,
        ..labelled("pool", pools[usize::from(old.contains(&number))])
    };
    let sound = json!({"nodeSelector": {"pool": pools[0]}});
    let mut faulty = sound.clone();
    let fault = if dice.one_in(2) {
        faulty["nodeSelector"][HOSTNAME_LABEL] = json!(node_name(resting));
        fault(Flaw::PinnedToCordoned, &node_name(resting), "")
    } else {
        faulty["nodeSelector"]["pool"] = json!(pools[1]);
        fault(Flaw::CordonedPool, pools[1], pools[0])
    }?;
    let off_cordoned = Rule::RepelledBy(vec![Taint::unschedulable().into()]).into();
    Some(Situation {
        nodes: nodes(count, node),
        starter: manifest(&faulty, None),
        solution: manifest(&sound, None),
        goals: vec![
            runs(),
            allowed(&[vec![Requirement::equals("pool", pools[0])]]),
            (Phrase::Demand(Demand::RespectsCordons), off_cordoned),
        ],
        fault: Some(fault),
        ..Default::default()
    })
}
