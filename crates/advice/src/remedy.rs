//! One small change, to a node, to storage or to the pod's manifest.

use manifest::{FieldPath, Quantity, Taint};
use scenario::NodeEdit;

use crate::StorageRemedy;

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    /// `path`, relative to the pod's spec, holds a key or a value that no node has.
    Respell {
        path: FieldPath,
        from: String,
        to: String,
    },
    /// Let a rollout remove an old pod before it adds a new one.
    NoSurge {
        unavailable: usize,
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
    Storage(StorageRemedy),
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
            Self::AddNode { like, but_with: Some((key, value)) } => {
                NodeEdit::CopyWithLabel { node: like, key, value }
            }
            _ => return None,
        })
    }

    /// Whether it changes the manifest of the pod or of its workload.
    pub(crate) fn is_amendment(&self) -> bool {
        self.node_edit().is_none() && !matches!(self, Self::Storage(_))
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
            | Self::AllNamespaces { .. } => 0,
            Self::Uncordon { .. }
            | Self::Label { .. }
            | Self::Tolerate { .. }
            | Self::Storage(StorageRemedy::ChangeClaim { .. })
            | Self::LowerRequest { .. } => 1,
            Self::Relax(_) | Self::Storage(_) => 2,
            Self::Unlabel { .. }
            | Self::Untaint { .. }
            | Self::AddNode { .. }
            | Self::FewerReplicas { .. } => 3,
        }
    }
}
