//! The few things about a node that a person chooses, and the Node document that they stand for.

use manifest::{HOSTNAME_LABEL, Labels, NodeImage, ResourceList, Taint};
use serde_json::{Value, json};

/// How many pods a node takes unless it says otherwise.
pub(crate) const USUAL_PODS: i64 = 110;

#[derive(Clone, Debug, PartialEq)]
pub struct NodeSketch {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    /// A quantity, as text.
    pub cpu: String,
    /// A quantity, as text.
    pub memory: String,
    /// Such as `nvidia.com/gpu`, or `pods` if that is not 110.
    pub other_resources: ResourceList,
    pub images: Vec<NodeImage>,
    pub unschedulable: bool,
}

impl NodeSketch {
    /// The labels that every kubelet sets, and that tutorials select by.
    pub const PLATFORM: [(&str, &str); 2] = [("kubernetes.io/os", "linux"), ("kubernetes.io/arch", "amd64")];

    /// A small node whose only label is its host name.
    pub fn new(name: &str) -> Self {
        let labels = [(HOSTNAME_LABEL.into(), name.into())].into();
        let (cpu, memory) = ("4".into(), "8Gi".into());
        let (taints, other_resources, images) = Default::default();
        Self { name: name.into(), labels, taints, cpu, memory, other_resources, images, unschedulable: false }
    }

    pub fn document(&self) -> Value {
        let mut room = json!({"cpu": self.cpu, "memory": self.memory, "pods": USUAL_PODS.to_string()});
        for (name, amount) in &self.other_resources {
            room[name] = amount.to_string().into();
        }
        let mut node = json!({
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": self.name, "labels": self.labels},
            "status": {"capacity": room, "allocatable": room},
        });
        if !self.taints.is_empty() {
            node["spec"]["taints"] = self.taints.iter().map(taint_document).collect();
        }
        if !self.images.is_empty() {
            let image = |image: &NodeImage| json!({"names": image.names, "sizeBytes": image.size_bytes});
            node["status"]["images"] = self.images.iter().map(image).collect();
        }
        if self.unschedulable {
            node["spec"]["unschedulable"] = true.into();
        }
        node
    }
}

pub(crate) fn taint_document(taint: &Taint) -> Value {
    let mut document = json!({"key": taint.key, "effect": taint.effect.name()});
    if !taint.value.is_empty() {
        document["value"] = taint.value.as_str().into();
    }
    document
}
