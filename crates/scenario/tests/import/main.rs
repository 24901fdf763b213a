//! `dump.yaml` is what a real cluster printed for `kubectl get nodes,pods,deploy,ds,jobs -A -o yaml`.
#![cfg(test)]

mod dump;
mod export;
mod sheet;
mod table;

use cluster::Cluster;
use scenario::{ImportError, LineFault, import, restore};

const DUMP: &str = include_str!("dump.yaml");

fn cluster(text: &str) -> Cluster {
    restore(&import(text).unwrap_or_else(|error| panic!("{error:?} in {text}")).start).unwrap()
}

/// A line for each node. A host name label that repeats the name is left out.
fn nodes(text: &str) -> Vec<String> {
    let line = |node: &manifest::Node| {
        let labels = node
            .labels
            .iter()
            .filter(|(_, value)| **value != node.name)
            .map(|(key, value)| format!("{key}={value}"));
        let rest = labels
            .chain(node.taints.iter().map(ToString::to_string))
            .chain(node.unschedulable.then(|| "cordoned".into()));
        [node.name.clone()].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
    };
    cluster(text).snapshot().nodes().iter().map(|info| line(&info.node)).collect()
}

#[track_caller]
fn refused(text: &str, line: usize, fault: LineFault) {
    assert_eq!(import(text), Err(ImportError::Line { line, fault }));
}
