//! One value for each class must decide as much as every value would.

use fastrand::Rng;
use manifest::{Mode, Node, View};

use crate::{exercise, grade, node_affinity, pod};

const KEYS: [&str; 2] = ["a", "b"];

fn expression(rng: &mut Rng) -> String {
    let (key, number, other) =
        (rng.choice(KEYS).unwrap(), rng.u8(1..5), rng.choice(["2", "3", "x"]).unwrap());
    match rng.u8(0..6) {
        0 => format!("{key} In {number} {other}"),
        1 => format!("{key} NotIn {number} {other}"),
        2 => format!("{key} Gt {number}"),
        3 => format!("{key} Lt {number}"),
        4 => format!("{key} Exists"),
        _ => format!("{key} DoesNotExist"),
    }
}

/// Every node over far more values than any rule mentions.
fn every_node() -> Vec<Node> {
    let values: Vec<_> =
        (0..9).map(|n| Some(n.to_string())).chain([Some("x".into()), Some("y".into()), None]).collect();
    let pairs = values.iter().flat_map(|a| values.iter().map(move |b| [a, b]));
    let labels = |pair: [&Option<String>; 2]| {
        KEYS.iter().zip(pair).filter_map(|(key, value)| Some((key.to_string(), value.clone()?))).collect()
    };
    pairs.map(|pair| Node { labels: labels(pair), ..Default::default() }).collect()
}

#[test]
fn derived_nodes_agree_with_all_nodes() {
    let (mut rng, nodes, mut passes) = (Rng::with_seed(11), every_node(), 0);
    let goals =
        [("a>1,a<4", "a Gt 1 & a Lt 4"), ("a!=2,b", "a NotIn 2 & b Exists"), ("!a", "a DoesNotExist")];
    for (goal, right) in goals {
        let it = exercise("write", &pod(""), &format!("checks: [{{goal: g, allowed: {goal:?}}}]"));
        let selector = manifest::parse_selector(goal).unwrap();
        for _ in 0..100 {
            // The right rule, narrowed in one term and widened by another, which may change nothing.
            let narrowed = format!("{right} & {}", expression(&mut rng));
            let widened = format!("{} & {}", expression(&mut rng), expression(&mut rng));
            let answer = pod(&node_affinity(&[if rng.bool() { right } else { &narrowed }, &widened], &[]));
            let View::Pod(pod) = manifest::read(&answer, Mode::Strict).objects.remove(0).object.view else {
                panic!()
            };
            let same = nodes
                .iter()
                .all(|node| placement::matches_node(&pod.spec, node) == selector.matches(&node.labels));
            assert_eq!(grade(&it, &answer).passed, same, "{goal}\n{answer}");
            passes += usize::from(same);
        }
    }
    assert!((30..270).contains(&passes), "{passes} passes");
}
