//! Each click in the node table, as the command that does the same.

use cluster::{Cluster, Key};
use kubectl::quote;
use manifest::{HOSTNAME_LABEL, Taint};
use serde_json::{Value, json};

use crate::NodeSketch;

/// Text is as the user typed it. The command is what refuses it, if anything does.
#[derive(Clone, Debug, PartialEq)]
pub enum NodeEdit {
    Add,
    Copy {
        node: String,
    },
    /// A copy in another zone, say.
    CopyWithLabel {
        node: String,
        key: String,
        value: String,
    },
    /// Kubernetes can't rename a node, so this makes a copy and deletes the original.
    Rename {
        node: String,
        name: String,
    },
    Remove {
        node: String,
    },
    SetLabel {
        node: String,
        key: String,
        value: String,
    },
    RemoveLabel {
        node: String,
        key: String,
    },
    AddTaint {
        node: String,
        taint: Taint,
    },
    RemoveTaint {
        node: String,
        taint: Taint,
    },
    SetCpu {
        node: String,
        amount: String,
    },
    SetMemory {
        node: String,
        amount: String,
    },
    Cordon {
        node: String,
        on: bool,
    },
    Power {
        node: String,
        on: bool,
    },
}

impl NodeEdit {
    pub fn command(&self, cluster: &Cluster) -> String {
        let known = |name: &str| cluster.snapshot().node(name).map(|info| &info.node);
        match self {
            Self::Add => create(&new_node(cluster), ""),
            Self::Copy { node } => create(&copy(cluster, node, &next_name(cluster, node)), ""),
            Self::CopyWithLabel { node, key, value } => {
                let mut copy = copy(cluster, node, &next_name(cluster, node));
                copy["metadata"]["labels"][key] = value.as_str().into();
                create(&copy, "")
            }
            Self::Rename { node, name } => {
                create(&copy(cluster, node, name), &format!(" && kubectl delete node {}", quote(node)))
            }
            Self::Remove { node } => format!("kubectl delete node {}", quote(node)),
            Self::SetLabel { node, key, value } => {
                let overwrite = known(node).is_some_and(|node| node.labels.contains_key(key));
                mark("label", node, &format!("{key}={value}"), overwrite)
            }
            Self::RemoveLabel { node, key } => mark("label", node, &format!("{key}-"), false),
            Self::AddTaint { node, taint } => {
                let same = |other: &Taint| other.key == taint.key && other.effect == taint.effect;
                mark(
                    "taint",
                    node,
                    &taint.to_string(),
                    known(node).is_some_and(|node| node.taints.iter().any(same)),
                )
            }
            Self::RemoveTaint { node, taint } => mark("taint", node, &format!("{taint}-"), false),
            Self::SetCpu { node, amount } => resize(node, "cpu", amount),
            Self::SetMemory { node, amount } => resize(node, "memory", amount),
            Self::Cordon { node, on } => {
                format!("kubectl {} {}", if *on { "cordon" } else { "uncordon" }, quote(node))
            }
            Self::Power { node, on } => {
                format!("{} {}", if *on { "poweron" } else { "poweroff" }, quote(node))
            }
        }
    }
}

fn mark(verb: &str, node: &str, change: &str, overwrite: bool) -> String {
    let (node, flag) = (quote(node), if overwrite { " --overwrite" } else { "" });
    match change.starts_with('-') {
        // Typed text must not turn into a flag.
        true => format!("kubectl {verb} node {node}{flag} -- {}", quote(change)),
        false => format!("kubectl {verb} node {node} {}{flag}", quote(change)),
    }
}

fn resize(node: &str, resource: &str, amount: &str) -> String {
    let room = json!({resource: amount.trim()});
    let patch = json!({"status": {"capacity": room, "allocatable": room}});
    format!("kubectl patch node {} --subresource=status -p {}", quote(node), quote(&patch.to_string()))
}

fn create(node: &Value, then: &str) -> String {
    format!("kubectl create -f - <<'EOF'{then}\n{}EOF", manifest::to_yaml(node))
}

/// It runs on the platform of the last node, so that it is no odd one out in a cluster that names none.
fn new_node(cluster: &Cluster) -> Value {
    let last = cluster.snapshot().nodes().last().map(|info| &info.node);
    let mut sketch = NodeSketch::new(&next_name(cluster, last.map_or("node0", |node| &node.name)));
    for (key, usual) in NodeSketch::PLATFORM {
        let value = last.map_or(Some(usual.into()), |node| node.labels.get(key).cloned());
        sketch.labels.extend(value.map(|value| (key.into(), value)));
    }
    sketch.document()
}

/// Taints under `node.kubernetes.io/` report a node's state, so a copy doesn't inherit them.
fn copy(cluster: &Cluster, original: &str, name: &str) -> Value {
    let mut sketch = NodeSketch::new(name);
    let (Some(info), Some(object)) = (cluster.snapshot().node(original), cluster.get(&Key::node(original)))
    else {
        return sketch.document();
    };
    sketch.labels.extend(info.node.labels.clone().into_iter().filter(|(key, _)| key != HOSTNAME_LABEL));
    sketch.taints = info.node.taints.clone();
    sketch.taints.retain(|taint| !taint.key.starts_with("node.kubernetes.io/"));
    sketch.unschedulable = info.node.unschedulable;
    let mut document = sketch.document();
    for field in ["capacity", "allocatable"] {
        document["status"][field] = object.document["status"][field].clone();
    }
    document
}

/// The first free name after `like`: `node02` after `node01`, and `master2` after `master`. The name of a node that
/// is gone is not free while its pods are there, since the new node would get them.
fn next_name(cluster: &Cluster, like: &str) -> String {
    let stem = like.trim_end_matches(|c: char| c.is_ascii_digit());
    let (width, number) = (like.len() - stem.len(), like[stem.len()..].parse::<u32>().map_or(1, u64::from));
    let mut names = (number + 1..).map(|number| format!("{stem}{number:0width$}"));
    names
        .find(|name| cluster.snapshot().node(name).is_none() && !cluster.has_former_pods(name))
        .unwrap_or_default()
}
