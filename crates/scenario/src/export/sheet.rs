//! The node table as CSV, in the form that the import reads.

use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::{HOSTNAME_LABEL, Node, NodeImage, label_key_errors, label_value_errors, parse_taint};

use crate::import::{CORDONED, CPU, EMPTY_VALUE, IMAGES, MEMORY, TAINTS, is_other_resource};
use crate::sketch::USUAL_PODS;

/// No cell can be taken for a formula: every name, key, value and amount that Kubernetes admits begins with a
/// letter or a digit, and what we add begins with a bracket or a digit. A label or a taint that it would not admit,
/// which a dump may have, is left out.
pub fn export_csv(cluster: &Cluster) -> String {
    let nodes: Vec<&Node> = cluster.snapshot().nodes().iter().map(|info| &*info.node).collect();
    let labels = nodes.iter().flat_map(|node| node.labels.iter());
    let keys = labels.filter(|(_, value)| label_value_errors(value).is_empty()).map(|(key, _)| key.as_str());
    // Without a column of host names, the import would give every node one.
    let keys: BTreeSet<&str> =
        keys.chain([HOSTNAME_LABEL]).filter(|key| label_key_errors(key).is_empty()).collect();
    let columns = Columns {
        keys,
        resources: other_resources(&nodes),
        has_images: nodes.iter().any(|node| !node.images.is_empty()),
    };
    let rows = [columns.header()].into_iter().chain(nodes.iter().map(|node| columns.row(node)));

    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing rows of one length to memory can't fail.
    rows.for_each(|row| _ = writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Those that some node has. `pods` is among them only if some node doesn't take the usual number.
fn other_resources<'a>(nodes: &[&'a Node]) -> BTreeSet<&'a str> {
    let names = nodes.iter().flat_map(|node| node.allocatable.keys()).map(String::as_str);
    let is_unusual =
        |node: &&Node| node.allocatable.get("pods").is_none_or(|pods| pods.value() != USUAL_PODS);
    let pods = nodes.iter().any(is_unusual).then_some("pods");
    names.filter(|name| *name != "pods" && is_other_resource(name)).chain(pods).collect()
}

struct Columns<'a> {
    keys: BTreeSet<&'a str>,
    resources: BTreeSet<&'a str>,
    has_images: bool,
}

impl Columns<'_> {
    fn header(&self) -> Vec<String> {
        let first = ["name"].into_iter().chain(self.keys.iter().copied()).chain([CPU, MEMORY]);
        let resources = self.resources.iter().map(|name| format!("({name})"));
        let last = [TAINTS, CORDONED].into_iter().chain(self.has_images.then_some(IMAGES));
        first.map(String::from).chain(resources).chain(last.map(String::from)).collect()
    }

    fn row(&self, node: &Node) -> Vec<String> {
        let label =
            |key: &&str| match node.labels.get(*key).filter(|value| label_value_errors(value).is_empty()) {
                Some(value) if value.is_empty() => EMPTY_VALUE.into(),
                value => value.cloned().unwrap_or_default(),
            };
        // For these three, the import takes an empty cell as the usual amount.
        let amount = |name: &str| match node.allocatable.get(name) {
            None if matches!(name, "cpu" | "memory" | "pods") => "0".into(),
            Some(amount) if amount.is_negative() => "0".into(),
            // The scheduler rounds up a part of a pod or of a device.
            Some(amount) if amount.millis() % 1000 != 0 && (name == "pods" || name.contains('/')) => {
                amount.value().to_string()
            }
            amount => amount.map(ToString::to_string).unwrap_or_default(),
        };
        let mut row = vec![node.name.clone()];
        row.extend(self.keys.iter().map(label));
        row.extend(["cpu", "memory"].into_iter().chain(self.resources.iter().copied()).map(amount));
        let taints = node.taints.iter().filter(|taint| parse_taint(&taint.to_string()).as_ref() == Ok(taint));
        row.push(taints.map(ToString::to_string).collect::<Vec<_>>().join(" "));
        row.push(if node.unschedulable { "yes" } else { "" }.into());
        row.extend(self.has_images.then(|| node.images.iter().map(image).collect::<Vec<_>>().join(" ")));
        row
    }
}

/// A server doesn't check these names. One that no image can have is left out, so that it can't break the cell.
fn image(NodeImage { names, size_bytes }: &NodeImage) -> String {
    let is_possible = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "._-:/@+".contains(c));
    let names: Vec<_> = names.iter().map(String::as_str).filter(is_possible).collect();
    format!("{}={}", size_bytes.max(&0), names.join(","))
}
