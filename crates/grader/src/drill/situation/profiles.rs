//! Drills on scheduler profiles that pack pods or spread them.

use manifest::{HOSTNAME_LABEL, Requirement};
use serde_json::json;

use super::{Demand, Flaw, Given, Profile, Situation, ask, fault, gate, goal};
use crate::Pick;
use crate::drill::labels::node_set;
use crate::drill::pending::misspelt;
use crate::drill::{Dice, Difficulty, DrillKind, manifest, node_name, nodes, resident};
use crate::format::{Area, NodeLine, PodLine, State};

const PACKS: &str = "MostAllocated";
const SPREADS: &str = "LeastAllocated";
/// They don't say what a profile does.
const NAMES: [&str; 4] = ["amber", "coral", "indigo", "olive"];
const RESOURCES: [(&str, &str); 2] = [("cpu", ""), ("memory", "Gi")];

/// Whole CPUs and Gi. Every size divides 100, so that each share is a whole percentage.
struct Load {
    sizes: [usize; 2],
    used: [usize; 2],
}

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    let wanted = [1 + dice.below(2), 2];
    let load = |_| {
        let sizes = difficulty.of([10, 10], [dice.pick(&[4, 5, 10]), 10], [dice.pick(&[4, 5, 10]), 20]);
        Load { sizes, used: sizes.map(|size| 1 + dice.below(size - 1)) }
    };
    let loads: Vec<_> = (0..difficulty.of(3, 4, 4)).map(load).collect();
    let amounts = |units: [usize; 2]| {
        RESOURCES
            .iter()
            .zip(units)
            .map(|((name, unit), it)| ((*name).into(), format!("{it}{unit}")))
            .collect()
    };
    let pod = |(number, load): (usize, &Load)| {
        let pod = PodLine { requests: amounts(load.used), ..resident("batch", number) };
        (format!("batch-{}", number + 1), pod)
    };
    let mut profiles = profiles(dice, difficulty, kind);
    let chosen = profiles
        [if kind == DrillKind::Predict { dice.below(2) } else { 1 + dice.below(profiles.len() - 1) }]
    .clone();
    let [winner] = best(&chosen, &loads, wanted)[..] else { return None };
    // The choice of profile must matter.
    if profiles.iter().any(|other| *other != chosen && best(other, &loads, wanted).contains(&winner)) {
        return None;
    }
    let mut it = Situation {
        nodes: nodes(loads.len(), |number| NodeLine {
            amounts: amounts(loads[number].sizes),
            ..Default::default()
        }),
        pods: loads.iter().enumerate().map(pod).collect(),
        ..Default::default()
    };
    let mut rules = json!({"containers": [{"resources": {"requests": amounts(wanted)}}]});
    it.starter = manifest(&rules, None);
    if chosen != profiles[0] {
        rules["schedulerName"] = json!(chosen.name);
    }
    if kind == DrillKind::Predict {
        (it.starter, it.goals) = (manifest(&rules, None), ask(Pick::Winner));
    } else {
        let home = node_set(&[vec![Requirement::equals(HOSTNAME_LABEL, &node_name(winner))]]);
        it.goals = vec![goal(Demand::LandsOn(node_name(winner)), [State::RunOn(home)])];
        it.editable =
            ["spec.schedulerName", "spec.schedulingGates"].map(|it| Area::field_of("Pod", it)).into();
        it.solution = manifest(&rules, None);
    }
    if kind == DrillKind::Pending {
        let unused = NAMES.into_iter().find(|name| profiles.iter().all(|it| it.name != *name))?;
        it.fault = match dice.below(difficulty.of(2, 3, 3)) {
            0 => gate(dice, &mut rules),
            1 => fault(Flaw::UnknownScheduler, &misspelt(chosen.name, dice)?, chosen.name),
            _ => {
                profiles.push(Profile { name: unused, pool: Some("gpu"), ..chosen });
                fault(Flaw::NarrowProfile, unused, chosen.name)
            }
        };
        if let Some(fault) = it.fault.as_ref().filter(|fault| fault.kind != Flaw::Gate) {
            rules["schedulerName"] = json!(fault.written);
        }
        it.starter = manifest(&rules, None);
    }
    Some(Situation { given: profiles.into_iter().map(Given::Profile).collect(), ..it })
}

/// The default one first.
fn profiles(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Vec<Profile> {
    let (cpu, memory) = (vec![("cpu", 1)], vec![("memory", 1)]);
    let weighted = dice.pick(&[[1, 1], [3, 1], [1, 3]]);
    let both = vec![("cpu", weighted[0]), ("memory", weighted[1])];
    let ways = match (kind, difficulty) {
        (DrillKind::Predict, Difficulty::Hard) => vec![(SPREADS, both.clone()), (PACKS, both)],
        (DrillKind::Predict, _) => vec![(SPREADS, cpu.clone()), (PACKS, cpu)],
        (_, Difficulty::Easy | Difficulty::Medium) => {
            vec![(SPREADS, cpu.clone()), (PACKS, cpu), (PACKS, memory)]
        }
        (_, Difficulty::Hard) => vec![(SPREADS, cpu.clone()), (PACKS, cpu), (SPREADS, memory), (PACKS, both)],
    };
    let names = ["default-scheduler"].into_iter().chain(dice.some(&NAMES, 3));
    names
        .zip(ways)
        .map(|(name, (strategy, resources))| Profile { name, strategy, resources, pool: None })
        .collect()
}

/// The nodes with the highest score, worked out as the lesson tells a learner to.
fn best(profile: &Profile, loads: &[Load], wanted: [usize; 2]) -> Vec<usize> {
    let score = |Load { sizes, used }: &Load| {
        let full = [0, 1].map(|at| (used[at] + wanted[at]) * 100 / sizes[at]);
        let part = |(name, weight): &(&str, usize)| {
            let full = full[usize::from(*name == "memory")];
            weight * if profile.strategy == PACKS { full } else { 100 - full }
        };
        full.iter().all(|full| *full <= 100).then(|| profile.resources.iter().map(part).sum::<usize>())
    };
    let highest = loads.iter().filter_map(score).max();
    (0..loads.len()).filter(|&at| highest.is_some() && score(&loads[at]) == highest).collect()
}
