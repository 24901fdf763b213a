//! A node as the scheduler sees it.

use super::{Labels, ResourceList, Taint};

pub const HOSTNAME_LABEL: &str = "kubernetes.io/hostname";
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
