//! Drills on PriorityClasses and preemption.

use serde_json::json;

use super::{Demand, Flaw, Given, Situation, ask, fault, goal};
use crate::drill::{Dice, Difficulty, DrillKind, Phrase, manifest, node_name, nodes};
use crate::format::{Area, NodeLine, ObjectName, State};
use crate::{Count, Pick};

/// They don't say how a class ranks.
const CLASSES: [&str; 6] = ["reports", "builds", "search", "billing", "mail", "video"];
const PATIENT: &str = "research";
const BUILT_IN: [&str; 2] = ["system-cluster-critical", "system-node-critical"];
const NODE_CPUS: usize = 4;

/// A pod's rank among the classes, from the lowest, and the CPUs that it requests.
type Tenant = (usize, usize);

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    let (classes, wanted) = (dice.some(&CLASSES, CLASSES.len()), 2 + dice.below(difficulty.of(1, 1, 2)));
    let splits: &[&[usize]] =
        difficulty.of(&[&[4], &[3]], &[&[2, 2], &[3, 1]], &[&[2, 1, 1], &[3, 1], &[2, 1], &[2, 2]]);
    let tenants = |_| -> Vec<Tenant> {
        let split = dice.pick(splits);
        dice.some(&[0, 1, 2, 3, 4], split.len()).into_iter().zip(split.iter().copied()).collect()
    };
    let hosts: Vec<_> = (0..difficulty.of(3, 3, 4)).map(tenants).collect();
    let mut costs = hosts.iter().map(|it| highest_victim(it, wanted)).collect::<Option<Vec<_>>>()?;
    costs.sort_unstable();
    // Past the highest victim, Kubernetes' order of nodes is not for working out by hand.
    let victim = (costs[0] < costs[1]).then_some(costs[0])?;
    let mut it = Situation {
        nodes: nodes(hosts.len(), |_| NodeLine {
            amounts: [("cpu".into(), NODE_CPUS.to_string())].into(),
            ..Default::default()
        }),
        given: vec![Given::PriorityClasses(classes.iter().copied().zip((100..).step_by(100)).collect())],
        ..Default::default()
    };
    let file = |class: Option<&str>| {
        let mut rules = json!({"containers": [{"resources": {"requests": {"cpu": wanted.to_string()}}}]});
        class.into_iter().for_each(|class| rules["priorityClassName"] = json!(class));
        manifest(&rules, None)
    };
    let lowest = classes[victim + 1];
    if kind == DrillKind::Pending {
        it.given.push(Given::PatientClass { name: PATIENT, value: 1000 });
        it.fault = match dice.one_in(2) {
            true => fault(Flaw::NeverPreempts, PATIENT, lowest),
            false => fault(Flaw::EqualPriority, classes[victim], lowest),
        };
    }
    it.given.extend(hosts.iter().enumerate().map(|(number, pods)| Given::Tenants {
        node: node_name(number),
        pods: pods.iter().map(|&(rank, cpus)| (classes[rank], cpus)).collect(),
    }));
    if kind == DrillKind::Predict {
        let class = dice.pick(&classes[victim + 1..]);
        return Some(Situation { starter: file(Some(class)), goals: ask(Pick::Winner), ..it });
    }
    let avoids = |class| State::Exists {
        object: ObjectName { kind: "Pod".into(), name: "web".into() },
        has: None,
        lacks: Some(json!({"spec": {"priorityClassName": class}})),
    };
    let too_high = classes[victim + 2..].iter().chain(&BUILT_IN).copied();
    let runs = || std::iter::once(State::Running(Count::All));
    Some(Situation {
        mistakes: too_high.clone().map(|class| (file(Some(class)), Phrase::ClassTooHigh(class))).collect(),
        starter: file(it.fault.as_ref().map(|fault| fault.written.as_str())),
        solution: file(Some(lowest)),
        editable: vec![Area::field_of("Pod", "spec.priorityClassName")],
        goals: vec![
            goal(Demand::RunsBy("priorityClassName"), runs()),
            goal(Demand::LowestClass, runs().chain(too_high.map(avoids))),
        ],
        ..it
    })
}

/// The rank of the highest pod that has to go for so many CPUs to be free. `None` if none has to.
fn highest_victim(tenants: &[Tenant], wanted: usize) -> Option<usize> {
    let fits_with_ranks_from = |lowest: usize| {
        let kept = tenants.iter().filter(|(rank, _)| *rank >= lowest);
        kept.map(|(_, cpus)| cpus).sum::<usize>() + wanted <= NODE_CPUS
    };
    (0..CLASSES.len()).find(|&rank| fits_with_ranks_from(rank))?.checked_sub(1)
}
