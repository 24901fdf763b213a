//! Drills on the nodes that a DaemonSet covers, and on what a workload does when a node dies.

use manifest::{Effect, HOSTNAME_LABEL, REQUIRED, Requirement, Taint, to_yaml};
use serde_json::{Value, json};

use super::given::web_selector;
use super::{Demand, FILE, Flaw, Situation, ask_after, exactly, fault, gate, goal, has, labelled};
use crate::Count;
use crate::drill::labels::node_set;
use crate::drill::taints::toleration;
use crate::drill::{Dice, Difficulty, DrillKind, document, manifest, node_name, nodes};
use crate::format::{Area, Check, NodeLine, State};

const POOLS: [&str; 3] = ["shop", "search", "billing"];
const TAINTS: [(&str, &str); 3] = [("dedicated", "db"), ("hardware", "gpu"), ("lifecycle", "spot")];
/// From a node's last sign of life to its `unreachable` taint.
const SILENCE_SECONDS: usize = 50;
/// A check looks this long before and after the moment of an eviction.
const MARGIN_SECONDS: usize = 5;

pub(in crate::drill) fn draw(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    match (kind, difficulty) {
        (DrillKind::Predict, Difficulty::Hard) => Some(outage(dice, difficulty)),
        (DrillKind::Predict, Difficulty::Medium) if dice.one_in(2) => Some(outage(dice, difficulty)),
        (DrillKind::Predict, _) => Some(coverage(dice, difficulty)),
        (DrillKind::Write, Difficulty::Hard) => Some(leave_in_time(dice)),
        (DrillKind::Write | DrillKind::Pending, _) => cover_pool(dice, difficulty, kind),
    }
}

fn daemon_set(rules: &Value) -> String {
    to_yaml(&document("DaemonSet", rules, None))
}

/// Nodes of two pools, some of them tainted, and a DaemonSet's rules for the first pool.
fn pools(dice: &mut Dice, difficulty: Difficulty) -> (Situation, &'static str) {
    let (pools, taints) = (dice.some(&POOLS, 2), dice.some(&TAINTS, 2));
    let node = |_| {
        let mut line = labelled("pool", pools[usize::from(dice.one_in(3))]);
        if dice.one_in(difficulty.of(4, 2, 2)) {
            let (key, value) = dice.pick(&taints);
            line.taints.push(Taint { key: key.into(), value: value.into(), effect: Effect::NoSchedule });
        }
        line.cordoned = difficulty != Difficulty::Easy && dice.one_in(4);
        line
    };
    (Situation { nodes: nodes(difficulty.of(4, 5, 6), node), ..Default::default() }, pools[0])
}

fn coverage(dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let (it, pool) = pools(dice, difficulty);
    let mut rules = json!({"nodeSelector": {"pool": pool}});
    let taints: Vec<_> = it.nodes.values().flat_map(|node| &node.taints).collect();
    if difficulty != Difficulty::Easy && !taints.is_empty() {
        rules["tolerations"] = json!([toleration(dice.pick(&taints))]);
    }
    Situation { starter: daemon_set(&rules), goals: ask_after(Demand::AskRunning, String::new()), ..it }
}

/// `None` unless the pool is some of the nodes, and but for the easy level has a tainted one.
fn cover_pool(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Option<Situation> {
    let (mut it, pool) = pools(dice, difficulty);
    let is_member = |node: &NodeLine| node.labels["pool"] == pool;
    let members: Vec<_> = it.nodes.values().filter(|node| is_member(node)).collect();
    let mut taints: Vec<_> = members.iter().flat_map(|node| node.taints.clone()).collect();
    taints.sort_by(|one, other| one.key.cmp(&other.key));
    taints.dedup();
    let has_open_stranger = it.nodes.values().any(|node| !is_member(node) && node.taints.is_empty());
    if members.len() < 2 || !has_open_stranger || taints.is_empty() != (difficulty == Difficulty::Easy) {
        return None;
    }
    let mut rules = json!({"nodeSelector": {"pool": pool}});
    if !taints.is_empty() {
        rules["tolerations"] = taints.iter().map(toleration).collect();
    }
    let term = vec![Requirement::equals("pool", pool)];
    let wanted = node_set(std::slice::from_ref(&term));
    let states = [State::Running(Count::All), State::Covers(wanted.clone()), State::RunOn(wanted)];
    it.goals = vec![goal(Demand::Covers(term), states)];
    it.starter = daemon_set(&json!({}));
    if kind == DrillKind::Pending {
        let millis = dice.pick(&[150, 200, 300]);
        let (cpu, tenfold) = (format!("{millis}m"), format!("{millis}0m"));
        let small = it.nodes.values_mut().rfind(|node| is_member(node))?;
        small.amounts.insert("cpu".into(), "1".into());
        rules["containers"] = json!([{"resources": {"requests": {"cpu": cpu}}}]);
        let mut faulty = rules.clone();
        it.fault = if dice.one_in(2) {
            gate(dice, &mut faulty)
        } else {
            faulty["containers"][0]["resources"]["requests"]["cpu"] = json!(tenfold);
            fault(Flaw::DaemonTooLarge, &tenfold, &cpu)
        };
        let template = json!({"spec": {"template": {"spec": {"containers": rules["containers"]}}}});
        it.goals.push(goal(Demand::RequestsCpu(cpu), [has("DaemonSet", "web", template)]));
        it.starter = daemon_set(&faulty);
    }
    Some(Situation { solution: daemon_set(&rules), ..it })
}

pub(super) fn one_per_node() -> Value {
    let term = json!({"labelSelector": web_selector(), "topologyKey": HOSTNAME_LABEL});
    json!({"affinity": {"podAntiAffinity": {REQUIRED: [term]}}})
}

/// A workload that already runs, one replica to a node, in a pool that has one node to spare. So no tie decides where
/// a replacement goes. With the pool's nodes, of which the spare one is the last.
pub(super) fn running(
    dice: &mut Dice,
    kind: &str,
    replicas: usize,
    mut rules: Value,
) -> (Situation, Vec<String>) {
    let (pools, members) = (dice.some(&POOLS, 2), dice.some(&[0, 1, 2, 3, 4], replicas + 1));
    rules["nodeSelector"] = json!({"pool": pools[0]});
    let spare = node_name(members[replicas]);
    let it = Situation {
        nodes: nodes(5, |number| labelled("pool", pools[usize::from(!members.contains(&number))])),
        setup: format!("kubectl cordon {spare}\nkubectl apply -f {FILE}\nkubectl uncordon {spare}"),
        starter: to_yaml(&document(kind, &rules, Some(replicas))),
        ..Default::default()
    };
    (it, members.into_iter().map(node_name).collect())
}

fn tolerating_outage(seconds: usize) -> Value {
    json!([{"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute",
        "tolerationSeconds": seconds}])
}

/// No moment that is asked about is within a minute of an eviction.
fn outage(dice: &mut Dice, difficulty: Difficulty) -> Situation {
    let (kind, mut rules) = (dice.pick(&["Deployment", "Deployment", "StatefulSet"]), one_per_node());
    if difficulty == Difficulty::Hard {
        rules["tolerations"] = tolerating_outage(dice.pick(&[30, 60, 600]));
    }
    let (it, pool) = running(dice, kind, difficulty.of(2, 2, 3), rules);
    let (node, minutes) = (pool[0].clone(), dice.pick(&[3, 8, 15]));
    let after = format!("poweroff {node}\nsleep {}", minutes * 60);
    Situation { goals: ask_after(Demand::AskAfterOutage { node, minutes }, after), ..it }
}

fn leave_in_time(dice: &mut Dice) -> Situation {
    let (seconds, replicas) = (dice.pick(&[20, 30, 45, 60, 90, 120, 600, 900]), 2 + dice.below(2));
    let node = node_name(dice.below(replicas));
    let at = |wait: usize, demand, running| {
        let (phrase, check) = goal(demand, [exactly(running)]);
        (phrase, Check { after: format!("poweroff {node}\nsleep {}", SILENCE_SECONDS + wait), ..check })
    };
    Situation {
        nodes: nodes(replicas, |_| NodeLine::default()),
        starter: manifest(&json!({}), Some(replicas)),
        solution: manifest(&json!({"tolerations": tolerating_outage(seconds)}), Some(replicas)),
        editable: vec![Area::field_of("Deployment", "spec.template")],
        goals: vec![
            at(seconds - MARGIN_SECONDS, Demand::StaysFor { seconds }, replicas - 1),
            at(seconds + MARGIN_SECONDS, Demand::ReplacedAfter { seconds }, replicas),
        ],
        ..Default::default()
    }
}
