//! One small change: to the pod's manifest, to a node, or to another object that stands in the pod's way.

use cluster::Key;
use manifest::{FieldPath, Quantity, Taint};
use scenario::NodeEdit;

use crate::{AdmissionRemedy, Setting, StorageRemedy};

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    /// `path`, relative to the pod's spec, holds a key or a value that no node has.
    Respell {
        path: FieldPath,
        from: String,
        to: String,
    },
    /// Let a rollout remove an old pod before it adds a new one. `surges` is false if `maxSurge` is 0 already.
    NoSurge {
        unavailable: usize,
        surges: bool,
    },
    /// `nodeTaintsPolicy: Honor` on this spread constraint.
    HonorTaints {
        constraint: usize,
    },
    /// Let this required affinity term look in all namespaces.
    AllNamespaces {
        term: usize,
    },
    Uncordon {
        node: String,
    },
    Label {
        node: String,
        key: String,
        value: String,
    },
    Tolerate {
        taint: Taint,
    },
    LowerRequest {
        resource: String,
        to: Quantity,
    },
    /// The same for one container, which leaves the others as they are.
    LowerRequestOf {
        container: String,
        resource: String,
        from: Quantity,
        to: Quantity,
    },
    /// Requests and limits that a quota wants stated. Nothing says what the containers need, so these are examples.
    StateAmounts(Vec<Setting>),
    /// Requests and limits within the bounds of a LimitRange.
    BoundAmounts(Vec<Setting>),
    DropHostPort {
        port: u16,
    },
    /// Create this PriorityClass, and give it to the pod.
    Prioritise {
        class: String,
        value: i32,
    },
    /// Have these pods made again on other nodes.
    MoveOff {
        node: String,
        pods: Vec<Key>,
    },
    /// Remove this pod's scheduling gates, in place.
    Ungate {
        pod: Key,
        gates: Vec<String>,
    },
    /// Turn a requirement into a preference.
    Relax(Rule),
    FewerReplicas {
        to: usize,
    },
    /// An empty node with the labels, taints and size of this one, and perhaps one other label.
    AddNode {
        like: String,
        but_with: Option<(String, String)>,
    },
    /// The same, with a label that the pod asks for and no node has.
    AddLabelledNode {
        like: String,
        key: String,
        value: String,
    },
    Storage(StorageRemedy),
    Admission(AdmissionRemedy),
    Unlabel {
        node: String,
        key: String,
    },
    Untaint {
        node: String,
        taint: Taint,
    },
}

/// With its place in the pod's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NodeSelector,
    NodeAffinity,
    PodAffinity(usize),
    PodAntiAffinity(usize),
    Spread(usize),
}

impl Remedy {
    /// `None` for any other change.
    pub(crate) fn node_edit(&self) -> Option<NodeEdit> {
        Some(match self.clone() {
            Self::Uncordon { node } => NodeEdit::Cordon { node, on: false },
            Self::Label { node, key, value } => NodeEdit::SetLabel { node, key, value },
            Self::Unlabel { node, key } => NodeEdit::RemoveLabel { node, key },
            Self::Untaint { node, taint } => NodeEdit::RemoveTaint { node, taint },
            Self::AddNode { like, but_with: None } => NodeEdit::Copy { node: like },
            Self::AddNode { like, but_with: Some((key, value)) }
            | Self::AddLabelledNode { like, key, value } => {
                NodeEdit::CopyWithLabel { node: like, key, value }
            }
            _ => return None,
        })
    }

    pub(crate) fn adds_a_node(&self) -> bool {
        matches!(self, Self::AddNode { .. } | Self::AddLabelledNode { .. })
    }

    /// The existing node that it is meant to open to the pod.
    pub(crate) fn node(&self) -> Option<&str> {
        match self {
            Self::Uncordon { node }
            | Self::Label { node, .. }
            | Self::Unlabel { node, .. }
            | Self::Untaint { node, .. }
            | Self::MoveOff { node, .. } => Some(node),
            _ => None,
        }
    }

    /// Whether it changes the manifest of the pod or of its workload.
    pub(crate) fn is_amendment(&self) -> bool {
        self.node_edit().is_none()
            && !matches!(
                self,
                Self::Storage(_) | Self::Admission(_) | Self::MoveOff { .. } | Self::Ungate { .. }
            )
    }

    /// Whether it changes the pod's spec, so that a workload makes new pods.
    pub(crate) fn changes_the_pod(&self) -> bool {
        self.is_amendment() && !matches!(self, Self::NoSurge { .. } | Self::FewerReplicas { .. })
    }

    pub fn is_fewer_replicas(&self) -> bool {
        matches!(self, Self::FewerReplicas { .. })
    }

    /// Of two fixes with as many remedies, the less drastic is offered first.
    pub(crate) fn severity(&self) -> u32 {
        match self {
            Self::Respell { .. }
            | Self::NoSurge { .. }
            | Self::HonorTaints { .. }
            | Self::Ungate { .. }
            | Self::StateAmounts(_)
            | Self::BoundAmounts(_)
            | Self::AllNamespaces { .. } => 0,
            Self::Uncordon { .. }
            | Self::Label { .. }
            | Self::Tolerate { .. }
            | Self::Storage(StorageRemedy::ChangeClaim { .. } | StorageRemedy::MakeDefault { .. })
            | Self::Admission(_)
            | Self::MoveOff { .. }
            | Self::LowerRequestOf { .. }
            | Self::LowerRequest { .. } => 1,
            Self::Relax(_) | Self::Storage(_) => 2,
            Self::Unlabel { .. }
            | Self::Untaint { .. }
            | Self::AddNode { .. }
            | Self::AddLabelledNode { .. }
            | Self::DropHostPort { .. }
            | Self::FewerReplicas { .. } => 3,
            Self::Prioritise { .. } => 4,
        }
    }
}
