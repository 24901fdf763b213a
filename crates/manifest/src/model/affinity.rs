//! A pod's rules about nodes and about other pods. Every list keeps the order of the document.

use super::{LabelSelector, Node, Requirement};

pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

/// 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight(u8);

impl Weight {
    pub fn new(weight: i64) -> Option<Self> {
        (1..=100).contains(&weight).then_some(Self(weight as u8))
    }

    pub fn get(self) -> i64 {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weighted<Term> {
    pub weight: Weight,
    pub term: Term,
}

/// All of its requirements must hold. A term with none matches no node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeTerm {
    pub match_expressions: Vec<Requirement>,
    /// On `metadata.name`, with `In` or `NotIn` and one value.
    pub match_fields: Vec<Requirement>,
}

impl NodeTerm {
    /// Whether the node meets all of `match_expressions`.
    pub fn matches_labels(&self, node: &Node) -> bool {
        self.match_expressions.iter().all(|rule| rule.matches(&node.labels))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeAffinity {
    /// One of these must match. Empty where the pod requires nothing.
    pub required: Vec<NodeTerm>,
    pub preferred: Vec<Weighted<NodeTerm>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PodTerm {
    /// In a Pod, `matchLabelKeys` and `mismatchLabelKeys` are already merged into it.
    pub selector: Option<LabelSelector>,
    pub namespaces: Vec<String>,
    pub namespace_selector: Option<LabelSelector>,
    pub topology_key: String,
}

/// Either `podAffinity` or `podAntiAffinity`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PodAffinity {
    pub required: Vec<PodTerm>,
    pub preferred: Vec<Weighted<PodTerm>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadConstraint {
    pub max_skew: i64,
    pub topology_key: String,
    /// `DoNotSchedule`, as opposed to `ScheduleAnyway`.
    pub hard: bool,
    /// In a Pod, `matchLabelKeys` is already merged into it.
    pub selector: Option<LabelSelector>,
    pub min_domains: Option<i64>,
    pub honor_node_affinity: bool,
    pub honor_node_taints: bool,
}
