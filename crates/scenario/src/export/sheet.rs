//! The node table as CSV, in the form that the import reads.

use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::{HOSTNAME_LABEL, Node};

use crate::import::{CORDONED, CPU, EMPTY_VALUE, MEMORY, TAINTS};

/// No cell can be taken for a formula: every name, key, value and amount that Kubernetes admits begins with a
/// letter or a digit, and what we add begins with a bracket .
pub fn export_csv(cluster: &Cluster) -> String {
    let nodes: Vec<&Node> = cluster.snapshot().nodes().iter().map(|info| &*info.node).collect();
    // Without a column of host names, the import would give every node one.
    let keys = nodes.iter().flat_map(|node| node.labels.keys()).map(String::as_str).chain([HOSTNAME_LABEL]);
    let keys: BTreeSet<&str> = keys.collect();
    let header = ["name"].into_iter().chain(keys.iter().copied()).chain([CPU, MEMORY, TAINTS, CORDONED]);
    let rows =
        [header.map(String::from).collect()].into_iter().chain(nodes.iter().map(|node| row(node, &keys)));

    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing rows of one length to memory can't fail.
    rows.for_each(|row| _ = writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn row(node: &Node, keys: &BTreeSet<&str>) -> Vec<String> {
    let label = |key: &&str| match node.labels.get(*key) {
        Some(value) if value.is_empty() => EMPTY_VALUE.into(),
        value => value.cloned().unwrap_or_default(),
    };
    let amount = |name| node.allocatable.get(name).copied().unwrap_or_default().to_string();
    let taints: Vec<_> = node.taints.iter().map(ToString::to_string).collect();
    let cordoned = if node.unschedulable { "yes" } else { "" };
    let settings = [amount("cpu"), amount("memory"), taints.join(" "), cordoned.into()];
    [node.name.clone()].into_iter().chain(keys.iter().map(label)).chain(settings).collect()
}
