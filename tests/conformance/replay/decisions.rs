//! Single decisions of the real kube-scheduler.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use cluster::{Cluster, Outcome};
use explain::{Explanation, Step};
use futures_lite::future::block_on;
use manifest::Mode;
use placement::{Meaning, Plugin};
use serde_json::{Value, json};
use words::{Language, Words};

use crate::{items, podplace, recordings, text};

struct Answer {
    node: Option<String>,
    message: Option<String>,
    /// The feasible nodes' scores.
    scores: BTreeMap<String, BTreeMap<String, i64>>,
}

fn cases() -> impl Iterator<Item = Value> {
    let lines = |file| BufReader::new(flate2::read::GzDecoder::new(File::open(file).unwrap())).lines();
    recordings(".jsonl.gz")
        .into_iter()
        .flat_map(lines)
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
}

fn check(case: &Value, answer: &Answer) {
    let (name, real) = (text(&case["name"]), &case["expected"]);
    assert_eq!(json!(answer.scores.keys().collect::<Vec<_>>()), real["feasible"], "{name}");
    assert_eq!(json!(answer.message), real["message"], "{name}");
    assert!(
        answer.node.as_ref().map_or(answer.scores.is_empty(), |n| items(&real["best"]).contains(&json!(n))),
        "{name}"
    );
    for (node, scores) in real["scores"].as_object().unwrap() {
        let nonzero = |mut scores: BTreeMap<String, i64>| {
            scores.retain(|_, score| *score != 0);
            scores
        };
        let real = serde_json::from_value(scores.clone()).unwrap();
        assert_eq!(nonzero(answer.scores[node].clone()), nonzero(real), "{name} on {node}");
    }
}

/// The last step names the decision's node. For a waiting pod, the filters remove what the real message counts.
fn check_steps(case: &Value, explanation: &Explanation, words: &Words) {
    let (name, steps) = (text(&case["name"]), explanation.steps());
    let sentences: Vec<_> = steps.iter().map(|step| words.step(explanation, step).text).collect();
    let last = sentences.last().unwrap();
    let Some(message) = case["expected"]["message"].as_str() else {
        let node = explanation.pod.node.as_ref().unwrap();
        let is_named =
            [format!("goes to `{node}`"), format!("`{node}` has the highest"), format!("Only `{node}`")];
        return assert!(is_named.iter().any(|words| last.contains(words)), "{name}: {last}");
    };
    assert!(last.contains("stays Pending"), "{name}: {last}");
    let meanings: Vec<_> =
        placement::clauses(message).into_iter().map(|clause| clause.meaning.expect(message)).collect();
    assert!(meanings.iter().all(|&meaning| !words.clause(Some(meaning)).is_empty()));
    let mut counted = BTreeMap::new();
    for meaning in meanings.iter().take_while(|meaning| !matches!(meaning, Meaning::NoneAfterPreemption(_))) {
        let (plugin, count) = match *meaning {
            Meaning::Fixed("cordoned", count) => (Plugin::NodeUnschedulable, count),
            Meaning::Fixed("taint", count) => (Plugin::TaintToleration, count),
            Meaning::Fixed("node-affinity" | "not-named" | "added-affinity", count) => {
                (Plugin::NodeAffinity, count)
            }
            Meaning::Fixed("ports", count) => (Plugin::NodePorts, count),
            Meaning::Fixed("skew" | "spread-key", count) => (Plugin::PodTopologySpread, count),
            Meaning::Fixed("pod-affinity" | "anti-affinity" | "others-anti-affinity", count) => {
                (Plugin::InterPodAffinity, count)
            }
            Meaning::Fixed("claim-in-use" | "disk-in-use", count) => (Plugin::VolumeRestrictions, count),
            Meaning::Fixed("volume-count", count) => (Plugin::NodeVolumeLimits, count),
            Meaning::Fixed("volume-zone", count) => (Plugin::VolumeZone, count),
            Meaning::Fixed("conflict" | "unbound-claim", _) | Meaning::Naming(..) => {
                let is_whole = matches!(&steps[1], Step::Filter { left: 0, .. });
                return assert!(is_whole, "{name}: one step removes every node");
            }
            _ => continue,
        };
        *counted.entry(plugin).or_default() += count;
    }
    let mut removed = BTreeMap::<_, usize>::new();
    for step in steps {
        // These two filters count a node once for each of its reasons, so theirs is what the others leave.
        if let Step::Filter { plugin, refused, .. } = step
            && !matches!(plugin, Plugin::NodeResourcesFit | Plugin::VolumeBinding)
        {
            *removed.entry(plugin).or_default() += refused.len();
        }
    }
    assert_eq!(removed, counted, "{name}");
}

#[test]
fn the_engine_makes_every_recorded_decision() {
    let (mut count, words) = (0, Words::builtin(Language::ENGLISH));
    for case in cases() {
        let admit = |item: &Value| manifest::admit(item.clone(), Mode::Snapshot).unwrap();
        let cluster =
            block_on(Cluster::new().joined_by(items(&case["items"]).iter().map(admit).collect())).unwrap();
        let incoming = cluster.pods().find(|pod| pod.pod.spec.node_name.is_none()).unwrap();
        let decided = incoming.decision.as_ref().unwrap();
        let explanation = Explanation::of(&cluster, incoming);
        check_steps(&case, &explanation, &words);
        let trace = placement::trace(&decided.moment.snapshot(), &decided.pod);
        let scores = trace.nodes.iter().filter(|node| node.feasible()).map(|node| {
            (
                node.node.name.clone(),
                node.scores.iter().map(|score| (score.plugin.name(), score.weighted)).collect(),
            )
        });
        let message = match &decided.outcome {
            Outcome::Pending { message, .. } => Some(message.to_string()),
            _ => None,
        };
        check(&case, &Answer { node: incoming.node.clone(), message, scores: scores.collect() });
        count += 1;
    }
    assert_eq!(count, 4900);
}

#[test]
fn explain_prints_them() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.json");
    for case in cases().step_by(50) {
        fs::write(&file, json!({"apiVersion": "v1", "kind": "List", "items": case["items"]}).to_string())
            .unwrap();
        let printed = podplace("explain", &file);
        let [decision] = items(&printed["decisions"]) else { panic!("{printed}") };
        let feasible = items(&decision["nodes"]).iter().filter(|node| node["feasible"] == true);
        let scores = feasible.map(|node| {
            (text(&node["name"]).into(), serde_json::from_value(node["scores"].clone()).unwrap())
        });
        let optional = |field: &str| decision[field].as_str().map(String::from);
        check(
            &case,
            &Answer { node: optional("node"), message: optional("message"), scores: scores.collect() },
        );
    }
}
