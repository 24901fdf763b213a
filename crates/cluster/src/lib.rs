//! Kubernetes objects over time: the API server's store, the controllers, the scheduler's queue and the kubelets.
//!
//! A write only records what has to be looked at. [`Cluster::settle`] does that work, and [`Cluster::advance`]
//! moves the clock.

mod api;
mod clock;
mod cluster;
mod controllers;
mod coverage;
mod denial;
mod departure;
mod disruption;
mod document;
mod dumped;
mod error;
mod events;
mod handle;
mod key;
mod kind;
mod kubelet;
mod machines;
mod names;
mod notice;
mod ownership;
mod pod;
mod pod_life;
mod pod_lookup;
mod quota;
mod render;
mod reported;
mod restore;
mod saved;
mod scheduler;
mod scheduler_inputs;
mod shared_map;
mod stand_ins;
mod store;
mod unsimulated;
mod upkeep;
mod watch;
mod work_queue;

pub use api::{Cascade, CustomKind, DeleteOptions, PatchError, PatchStyle, patched, stored_kind};
pub use cluster::Cluster;
pub use controllers::{JOB_TRACKING, REVISION_LABEL};
pub use coverage::{Coverage, selects_namespaces};
pub use denial::{Denial, Shortfall};
pub use departure::{Cause as DepartureCause, Departure, Tolerance};
pub use error::{ApiError, Limit};
pub use key::Key;
pub use kind::Kind;
pub use names::is_issued_uid;
pub use notice::{Loss, Notice};
pub use pod::{Decided, Outcome, Phase, PodFailure, PodState};
pub use reported::{Agreement, Reported};
pub use saved::{SnapshotError, SnapshotReader, is_snapshot_record};
pub use scheduler::TieBreaker;
pub use watch::Condition;
