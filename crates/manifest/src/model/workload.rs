//! The objects that make pods, rank them or protect them.

use super::{LabelSelector, Labels, PodSpec};

/// A count, or a share of the replicas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Count(u32),
    Percent(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    /// Empty for a Job until the cluster gives it one.
    pub selector: LabelSelector,
    pub template_labels: Labels,
    /// The template as written: what only a Pod is given (requests from limits, merged label keys) is missing.
    pub template: PodSpec,
    pub controller: Controller,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Controller {
    Deployment { replicas: u32, strategy: Strategy, paused: bool, min_ready_seconds: u32 },
    ReplicaSet { replicas: u32 },
    StatefulSet { replicas: u32, first_ordinal: u32, parallel: bool, on_delete: bool, partition: u32 },
    DaemonSet { strategy: Strategy },
    Job { parallelism: u32, completions: Option<u32>, backoff_limit: u32, suspended: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    RollingUpdate { max_surge: Amount, max_unavailable: Amount },
    Recreate,
    OnDelete,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriorityClass {
    pub value: i32,
    pub global_default: bool,
    pub never_preempts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisruptionBudget {
    pub selector: Option<LabelSelector>,
    pub min_available: Option<Amount>,
    pub max_unavailable: Option<Amount>,
    /// `unhealthyPodEvictionPolicy: AlwaysAllow`.
    pub always_evict_unhealthy: bool,
}
