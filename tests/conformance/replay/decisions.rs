//! Single decisions of the real kube-scheduler.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use cluster::{Cluster, Outcome};
use futures_lite::future::block_on;
use manifest::Mode;
use serde_json::{Value, json};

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

#[test]
fn the_engine_makes_every_recorded_decision() {
    let mut count = 0;
    for case in cases() {
        let admit = |item: &Value| manifest::admit(item.clone(), Mode::Snapshot).unwrap();
        let cluster =
            block_on(Cluster::new().joined_by(items(&case["items"]).iter().map(admit).collect())).unwrap();
        let incoming = cluster.pods().find(|pod| pod.pod.spec.node_name.is_none()).unwrap();
        let decided = incoming.decision.as_ref().unwrap();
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
    assert!(count >= 3000, "only {count} decisions were found");
}

#[test]
fn explain_prints_them() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.json");
    for case in cases().take(60) {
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
