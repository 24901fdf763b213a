//! A node as the scheduler sees it.

use super::{Labels, ResourceList, Taint};

pub const HOSTNAME_LABEL: &str = "kubernetes.io/hostname";
/// The node controller copies each of these to a label with `beta.` before its key.
pub const MIRRORED_LABELS: [&str; 2] = ["kubernetes.io/arch", "kubernetes.io/os"];
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub unschedulable: bool,
    pub allocatable: ResourceList,
    pub images: Vec<NodeImage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeImage {
    pub names: Vec<String>,
    pub size_bytes: i64,
}
