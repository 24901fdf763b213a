//! The few things about a node that a person chooses, and the Node document that they stand for.

use manifest::{HOSTNAME_LABEL, Labels, Taint};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct NodeSketch {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    /// A quantity, as text.
    pub cpu: String,
    /// A quantity, as text.
    pub memory: String,
    pub unschedulable: bool,
}

impl NodeSketch {
    /// A small node whose only label is its host name.
    pub fn new(name: &str) -> Self {
        let labels = [(HOSTNAME_LABEL.into(), name.into())].into();
        let (cpu, memory) = ("4".into(), "8Gi".into());
        Self { name: name.into(), labels, taints: Vec::new(), cpu, memory, unschedulable: false }
    }

    pub fn document(&self) -> Value {
        let room = json!({"cpu": self.cpu, "memory": self.memory, "pods": "110"});
        let mut node = json!({
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": self.name, "labels": self.labels},
            "status": {"capacity": room, "allocatable": room},
        });
        if !self.taints.is_empty() {
            node["spec"]["taints"] = self.taints.iter().map(taint_document).collect();
        }
        if self.unschedulable {
            node["spec"]["unschedulable"] = true.into();
        }
        node
    }
}

fn taint_document(taint: &Taint) -> Value {
    let mut document = json!({"key": taint.key, "effect": taint.effect.name()});
    if !taint.value.is_empty() {
        document["value"] = taint.value.as_str().into();
    }
    document
}
