//! Drills on requests, and the room that nodes have left.

use std::collections::BTreeMap;

use manifest::{HOSTNAME_LABEL, Quantity, Requirement};
use serde_json::json;

use super::labels::node_set;
use super::{Dice, Difficulty, DrillKind, Phrase, Plan, node_name, nodes, resident};
use crate::format::{Assertion, Check, NodeLine, Rule, Stage, State};

/// Sizes are drawn in steps of 500m of CPU or 1Gi of memory.
fn amount(resource: &str, steps: usize, less: i64) -> String {
    let steps = steps as i64;
    match resource {
        "cpu" => Quantity::from_millis(steps * 500 - less),
        _ => Quantity::from_bytes((steps * 1024 - less) << 20),
    }
    .to_string()
}

fn amounts(resources: &[&str], mut size: impl FnMut(&str) -> String) -> BTreeMap<String, String> {
    resources.iter().map(|&resource| (resource.to_owned(), size(resource))).collect()
}

pub(super) fn requests(dice: &mut Dice, difficulty: Difficulty, kind: DrillKind) -> Plan {
    let resources: &[&str] = difficulty.of(&["cpu"], &["cpu", "memory"], &["cpu", "memory"]);
    let count = difficulty.of(4, 5, 5);
    let steps: BTreeMap<_, _> = resources.iter().map(|&resource| (resource, 2 + dice.below(3))).collect();
    let wanted = amounts(resources, |resource| amount(resource, steps[resource], 0));
    let (mut pods, mut lines, mut fitting) = (BTreeMap::new(), Vec::new(), Vec::new());
    for node in 0..count {
        let sizes: BTreeMap<_, _> =
            resources.iter().map(|&it| (it, (dice.pick(&[4, 8]), 1 + dice.below(4)))).collect();
        let mut pod = resident("batch", node);
        pod.requests = amounts(resources, |resource| amount(resource, sizes[resource].1, 0));
        pods.insert(format!("batch-{}", node + 1), pod);
        lines.push(amounts(resources, |resource| amount(resource, sizes[resource].0, 0)));
        fitting.push(sizes.iter().all(|(resource, (size, used))| size - used >= steps[resource]));
    }
    let sized = |amounts| NodeLine { amounts, ..Default::default() };
    // For each resource, a cluster in which every node has just enough of it, or just too little.
    let edge = |&short: &&str| {
        let size = |node: usize, resource: &str| {
            amount(resource, steps[resource], (resource == short && !fitting[node]).into())
        };
        let nodes = nodes(count, |node| sized(amounts(resources, |resource| size(node, resource))));
        Stage { nodes: Some(nodes), pods: Some(BTreeMap::new()), objects: None }
    };
    let mut rules = json!({"containers": [{"resources": {"requests": wanted}}]});
    if difficulty == Difficulty::Hard && kind != DrillKind::Write {
        // Neither a limit without a request nor an init container is as harmless as it looks.
        let setup = json!({"name": "setup", "image": "busybox:1.37", "resources": {"requests": {"cpu": wanted["cpu"]}}});
        let resources = json!({"requests": {"cpu": "500m"}, "limits": {"memory": wanted["memory"]}});
        rules = json!({"initContainers": [setup], "containers": [{"resources": resources}]});
    }
    let roomy = (0..count)
        .filter(|&node| fitting[node])
        .map(|node| vec![Requirement::equals(HOSTNAME_LABEL, &node_name(node))]);
    let avoids =
        ["nodeName", "nodeSelector", "affinity", "topologySpreadConstraints"].map(str::to_owned).into();
    let fits = State::Fits(node_set(&roomy.collect::<Vec<_>>()));
    let assertions = vec![Assertion::Rule(Rule::Avoids(avoids)), Assertion::State(fits)];
    let check = Check { assertions, ..Default::default() };
    let goals = vec![(Phrase::Requests(wanted.into_iter().collect()), check)];
    let variants = resources.iter().map(edge).collect();
    Plan {
        nodes: nodes(count, |node| sized(lines[node].clone())),
        pods,
        variants,
        rules,
        goals,
        replicas: None,
    }
}
