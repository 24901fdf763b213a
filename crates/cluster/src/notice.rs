//! What Podplace itself has to say about a cluster: why a workload has stopped making pods.

use crate::Key;

/// A notice lasts for as long as it is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The workload loses each pod that it makes, and real Kubernetes would go on for ever. It makes no more
    /// until it is changed, a node is changed or a pod is deleted.
    Runaway { workload: Key, node: String, loss: Loss },
    /// The workload lacks pods because the cluster holds as many as Podplace simulates.
    PodLimit { workload: Key },
    /// The API server refuses its pods, which real Kubernetes tells only in a FailedCreate event.
    Refused { workload: Key, message: String },
}

/// How a workload's last pod was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// By the kubelet, with a `status.reason` such as `OutOfcpu`.
    Rejected { reason: String },
    /// By a `NoExecute` taint.
    Evicted,
    /// By a pod that it keeps getting in the way of.
    Preempted,
}
