//! kube-scheduler 1.34, down to its integer arithmetic.
//!
//! [`schedule`] decides, and is cheap. [`trace`] explains: it runs the same plugins, but goes on past a node's
//! first failure and keeps every detail.

mod amounts;
mod corroboration;
mod decision;
mod failure;
mod filtering;
mod kubelet;
mod mentions;
mod message;
mod passed_rule;
mod plugins;
mod preemption;
mod refusal;
mod scoring;
mod snapshot;
mod trace;
mod volume_fault;
mod volume_reach;

pub use amounts::Amounts;
pub use decision::{Decision, fits, schedule};
pub use failure::{Failure, FailureKind};
pub use kubelet::kubelet_refusals;
pub use manifest::Plugin;
pub use mentions::{node_label_keys, topology_keys};
pub use message::{Clause, Meaning, clauses, message_start, node_count, reasons};
pub use passed_rule::PassedRule;
pub use plugins::inter_pod_affinity::term_picks;
pub use plugins::node_affinity::{Check, TermCheck, matches_node};
pub use plugins::node_resources_fit::request_paths;
pub use plugins::node_volume_limits::{Attachments, attachments};
pub use plugins::pod_topology_spread::{DomainCounts, domain_counts, spread_constraints};
pub use plugins::volume_binding::reserve_volumes;
pub use plugins::volume_zone::volume_zone_keys;
pub use preemption::{Budget, Candidate};
pub use refusal::{Cause, Refusal};
pub use scoring::{Score, TermScore, TermSource};
pub(crate) use snapshot::NodeView;
pub use snapshot::{
    Change, Condensed, Moment, Mount, NOT_STARTED, NodeInfo, Replayer, Snapshot, Storage, Watched,
};
pub use trace::{NodeTrace, Trace, trace};
pub use volume_fault::{NearMiss, Unbound, VolumeFault};
pub use volume_reach::{pod_volume_keys, reaches, volume_keys};
