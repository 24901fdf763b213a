//! Drills on where a pod stands among others: pod affinity, anti-affinity and topology spread.

use std::collections::BTreeMap;

use manifest::{HOSTNAME_LABEL, REQUIRED, Requirement};
use serde_json::{Value, json};

use super::labels::node_set;
use super::{Dice, Difficulty, Phrase, Plan, nodes, resident};
use crate::Count;
use crate::format::{Check, NodeLine, NodeSet, Rule, Spread, Stage, State};

type Topology = (&'static str, [&'static str; 3]);

pub(super) const TOPOLOGIES: [Topology; 2] =
    [("zone", ["east", "north", "west"]), ("rack", ["r1", "r2", "r3"])];
const APPS: [&str; 5] = ["cache", "db", "queue", "batch", "proxy"];

/// Three domains of equal size.
fn domains((key, values): Topology, each: usize) -> BTreeMap<String, NodeLine> {
    let node = |number: usize| NodeLine {
        labels: [(key.into(), values[number / each].into())].into(),
        ..Default::default()
    };
    nodes(3 * each, node)
}

pub(super) fn affinity(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let (topology, apps) = (dice.pick(&TOPOLOGIES), dice.some(&APPS, 3));
    let per = difficulty.of(HOSTNAME_LABEL, topology.0, topology.0);
    let (beside, apart) = match difficulty {
        Difficulty::Hard => (Some((apps[0], per)), Some((apps[1], HOSTNAME_LABEL))),
        _ if dice.one_in(2) => (Some((apps[0], per)), None),
        _ => (None, Some((apps[0], per))),
    };
    let (mut rules, mut fits) = (json!({}), NodeSet::any_of([Default::default()]));
    for (field, rule) in [("podAffinity", beside), ("podAntiAffinity", apart)] {
        let Some((app, per)) = rule else { continue };
        rules["affinity"][field][REQUIRED] =
            json!([{"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": per}]);
        fits = fits.and_near(Requirement::equals("app", app), per, field == "podAffinity");
    }
    let placed = |seats: &[usize]| {
        let pod = |(number, &seat): (usize, _)| {
            let app = apps[number % apps.len()];
            (format!("{app}-{}", number / apps.len() + 1), resident(app, seat))
        };
        seats.iter().enumerate().map(pod).collect()
    };
    let seats: Vec<_> = (0..difficulty.of(4, 3, 5)).map(|_| dice.below(6)).collect();
    // Between them these tell a node from a domain, and each of the apps from the others.
    let variants = [[0, 1, 2], [3, 4, 0], [5, 5, 4]]
        .map(|seats| Stage { pods: Some(placed(&seats)), ..Default::default() });
    let named = |(app, per): (&str, &str)| (format!("app={app}"), per.to_owned());
    let goal = Phrase::Neighbours { beside: beside.map(named), apart: apart.map(named) };
    let goals = vec![(goal, State::Fits(fits).into())];
    Plan {
        nodes: domains(topology, 2),
        pods: placed(&seats),
        variants: variants.into(),
        rules,
        goals,
        replicas: None,
    }
}

pub(super) fn constraint(per: &str, skew: usize) -> Value {
    let selector = json!({"matchLabels": {"app": "web"}});
    json!({"maxSkew": skew, "topologyKey": per, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector})
}

/// Some replicas already run. Where may the next one go?
pub(super) fn next_replica(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let topology = dice.pick(&TOPOLOGIES);
    let nodes = domains(topology, difficulty.of(1, 2, 2));
    let mut pods = BTreeMap::new();
    for number in 1..=difficulty.of(2, 4, 5) + dice.below(3) {
        let app = if difficulty != Difficulty::Easy && dice.one_in(4) { "db" } else { "web" };
        pods.insert(format!("{app}-{number}"), resident(app, dice.below(nodes.len())));
    }
    let mut constraints = vec![constraint(topology.0, 1 + dice.below(difficulty.of(1, 2, 2)))];
    if difficulty == Difficulty::Hard {
        constraints.push(constraint(HOSTNAME_LABEL, 1));
    }
    Plan { nodes, pods, rules: json!({"topologySpreadConstraints": constraints}), ..Default::default() }
}

/// With one domain cordoned, only a hard constraint with just the right skew both spreads and runs enough.
pub(super) fn spread(dice: &mut Dice, difficulty: Difficulty) -> Plan {
    let (topology, each) = (dice.pick(&TOPOLOGIES), difficulty.of(1, 2, 2));
    let (per, skew) = (topology.0.to_owned(), 1 + dice.below(difficulty.of(1, 2, 2)));
    let mut nodes = domains(topology, each);
    let mut rules = json!({"topologySpreadConstraints": [constraint(&per, skew)]});
    let spread = State::Spread(Spread { per: per.clone(), skew: Some(skew), over: None });
    let running = State::Running(Count::AtLeast(2 * skew));
    let mut goals = vec![
        (Phrase::Spread { per: per.clone(), skew }, spread.into()),
        (Phrase::Survives { per, replicas: 2 * skew }, running.into()),
    ];
    if difficulty == Difficulty::Hard {
        let disk = dice.pick(&["ssd", "nvme"]);
        for (number, node) in nodes.values_mut().enumerate() {
            node.labels.insert("disktype".into(), [disk, "hdd"][number % 2].into());
        }
        rules["nodeSelector"] = json!({"disktype": disk});
        let terms = vec![vec![Requirement::equals("disktype", disk)]];
        let given = node_set(&[vec![manifest::Requirement {
            key: topology.0.into(),
            operator: manifest::Operator::Exists,
        }]]);
        let check = Check { given: Some(given), ..Rule::Allowed(node_set(&terms)).into() };
        goals.push((Phrase::Allowed(terms), check));
    }
    let mut outage = nodes.clone();
    outage.values_mut().skip(dice.below(3) * each).take(each).for_each(|node| node.cordoned = true);
    let variants = vec![Stage { nodes: Some(outage), ..Default::default() }];
    Plan { nodes, variants, rules, goals, replicas: Some(2 * skew + 1 + dice.below(2)), ..Default::default() }
}
