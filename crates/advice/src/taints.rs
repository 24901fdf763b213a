//! What a taint says of its node, where its key is a well-known one.

use manifest::{Node, Taint};

/// A condition that the node controller answers with a taint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ailment {
    NotReady,
    Unreachable,
    MemoryPressure,
    DiskPressure,
    PidPressure,
    NetworkUnavailable,
}

impl Ailment {
    pub(crate) fn of(taint: &Taint) -> Option<Self> {
        Some(match taint.key.strip_prefix("node.kubernetes.io/")? {
            "not-ready" => Self::NotReady,
            "unreachable" => Self::Unreachable,
            "memory-pressure" => Self::MemoryPressure,
            "disk-pressure" => Self::DiskPressure,
            "pid-pressure" => Self::PidPressure,
            "network-unavailable" => Self::NetworkUnavailable,
            _ => return None,
        })
    }

    /// The `type` of the node's condition.
    pub fn condition(self) -> &'static str {
        match self {
            Self::NotReady | Self::Unreachable => "Ready",
            Self::MemoryPressure => "MemoryPressure",
            Self::DiskPressure => "DiskPressure",
            Self::PidPressure => "PIDPressure",
            Self::NetworkUnavailable => "NetworkUnavailable",
        }
    }
}

/// Whether it marks a node that is still starting, or is on its way out.
pub(crate) fn is_passing(taint: &Taint) -> bool {
    const KEYS: [&str; 7] = [
        "ToBeDeletedByClusterAutoscaler",
        "cloud.google.com/impending-node-termination",
        "karpenter.sh/disrupted",
        "karpenter.sh/disruption",
        "karpenter.sh/unregistered",
        "node.cluster.x-k8s.io/uninitialized",
        "node.kubernetes.io/out-of-service",
    ];
    const PREFIXES: [&str; 3] = [
        "aws-node-termination-handler/",
        "node.cloudprovider.kubernetes.io/",
        "startup-taint.cluster-autoscaler.",
    ];
    KEYS.contains(&&*taint.key)
        || PREFIXES.iter().any(|prefix| taint.key.starts_with(prefix))
        || taint.key.ends_with("/agent-not-ready")
}

/// Whether it reports the node's state. Tolerating or removing it would hide that state, and not change it.
pub(crate) fn reports_state(taint: &Taint) -> bool {
    taint.key.starts_with("node.kubernetes.io/") || is_passing(taint)
}

/// Whether a taint keeps the node for the cluster's own components.
pub(crate) fn is_control_plane(node: &Node) -> bool {
    node.taints.iter().any(|taint| {
        let role = taint.key.strip_prefix("node-role.kubernetes.io/");
        matches!(role, Some("control-plane" | "controlplane" | "master" | "etcd"))
            || taint.key == "CriticalAddonsOnly"
    })
}
