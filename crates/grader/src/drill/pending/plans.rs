//! The sound plans that faults are put into: those of the other drills, with a cluster in which the fault tells.

use manifest::{HOSTNAME_LABEL, REQUIRED, Requirement, Taint};
use serde_json::json;

use super::FaultKind;
use crate::drill::labels::{self, node_set};
use crate::drill::neighbours::{self, TOPOLOGIES, constraint};
use crate::drill::{Dice, Difficulty, DrillKind, Phrase, Plan, RuleTopic, nodes, resident, room, taints};
use crate::format::{Check, NodeLine, Rule, Spread, State};

pub(super) fn draw(dice: &mut Dice, topic: RuleTopic, difficulty: Difficulty, fault: FaultKind) -> Plan {
    match topic {
        RuleTopic::Selectors => labels::selector(dice, difficulty),
        RuleTopic::NodeAffinity => labels::required(dice, difficulty),
        RuleTopic::Preferences => labels::preferred(dice, difficulty, DrillKind::Pending),
        RuleTopic::PodAffinity => affinity(dice, difficulty, fault),
        RuleTopic::Taints => taints::tolerations(dice, difficulty),
        RuleTopic::Spread => spread(dice, difficulty, fault),
        RuleTopic::Requests => room::requests(dice, difficulty, DrillKind::Pending),
    }
}

fn affinity(dice: &mut Dice, difficulty: Difficulty, fault: FaultKind) -> Plan {
    let mut plan = neighbours::affinity(dice, difficulty);
    let rule = |field: &str| {
        let term = &plan.rules["affinity"][field][REQUIRED][0];
        let app = term["labelSelector"]["matchLabels"]["app"].as_str()?.to_owned();
        Some((app, term["topologyKey"] == HOSTNAME_LABEL))
    };
    let one_in_each_domain = [0, 2, 4].map(|first| first + dice.below(2)).to_vec();
    let moves = match (fault, rule("podAffinity"), rule("podAntiAffinity")) {
        (FaultKind::OppositeAffinity, Some((app, true)), _) => vec![(app, (0..plan.nodes.len()).collect())],
        (FaultKind::OppositeAffinity, Some((app, false)), _)
        | (FaultKind::WideTopology, _, Some((app, _))) => {
            vec![(app, one_in_each_domain)]
        }
        (FaultKind::OppositeAffinity, None, Some((app, _))) => vec![(app, Vec::new())],
        (FaultKind::NarrowTopology, Some((beside, _)), Some((apart, _))) => {
            let shared = vec![dice.below(plan.nodes.len())];
            vec![(beside, shared.clone()), (apart, shared)]
        }
        _ => Vec::new(),
    };
    for (app, seats) in moves {
        plan.pods.retain(|_, pod| pod.labels.get("app") != Some(&app));
        let numbered = (1..).zip(seats);
        plan.pods.extend(numbered.map(|(number, seat)| (format!("{app}-{number}"), resident(&app, seat))));
    }
    plan
}

/// All the replicas run. The second goal cordons a domain and adds more, which only a hard constraint keeps even.
fn spread(dice: &mut Dice, difficulty: Difficulty, fault: FaultKind) -> Plan {
    let ((per, values), each) = (dice.pick(&TOPOLOGIES), difficulty.of(1, 2, 2));
    let [lost, bare] = dice.some(&values, 2)[..] else { return Plan::default() };
    let skew = if fault == FaultKind::SmallSkew { 2 } else { 1 };
    let disk = (difficulty == Difficulty::Hard).then(|| dice.pick(&["ssd", "nvme"]));
    let node = |number: usize| {
        let domain = values[number / each];
        let disk = disk.map(|disk| if domain != bare && number.is_multiple_of(2) { disk } else { "hdd" });
        let labels = [(per, Some(domain)), ("disktype", disk)].into_iter();
        NodeLine {
            labels: labels.filter_map(|(key, value)| Some((key.into(), value?.into()))).collect(),
            cordoned: fault == FaultKind::SmallSkew && domain == lost,
            ..Default::default()
        }
    };
    let replicas = if skew == 2 || disk.is_some() { 3 + dice.below(2) } else { 4 + dice.below(2) };
    let term = Vec::from_iter(disk.map(|disk| Requirement::equals("disktype", disk)));
    let over = Some(node_set(std::slice::from_ref(&term)));
    let outage = Check {
        after: format!(
            "kubectl cordon -l {per}={lost}\nkubectl scale deployment web --replicas={}",
            replicas + 4
        ),
        ..State::Spread(Spread { per: per.into(), skew: Some(skew), over }).into()
    };
    let mut rules = json!({"topologySpreadConstraints": [constraint(per, skew)]});
    let mut goals = vec![(Phrase::StaysEven { per: per.into(), skew, among: term.clone() }, outage)];
    if fault == FaultKind::SmallSkew {
        goals.push((Phrase::OffCordoned, Rule::RepelledBy(vec![Taint::unschedulable().into()]).into()));
    }
    if let Some(disk) = disk {
        rules["nodeSelector"] = json!({"disktype": disk});
        let has_domain = Requirement { key: per.into(), operator: manifest::Operator::Exists };
        let terms = vec![term];
        let check =
            Check { given: Some(node_set(&[vec![has_domain]])), ..Rule::Allowed(node_set(&terms)).into() };
        goals.push((Phrase::Allowed(terms), check));
    }
    Plan { nodes: nodes(3 * each, node), rules, goals, replicas: Some(replicas), ..Default::default() }
}
