//! The typed view of an object: what placement needs from its document, with every rule already checked.

mod affinity;
mod node;
mod plugin;
mod pod;
mod profile;
mod selector;
mod storage;
mod taint;
mod workload;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use affinity::*;
pub use node::*;
pub use plugin::*;
pub use pod::*;
pub use profile::*;
pub use selector::*;
pub use storage::*;
pub use taint::*;
pub use workload::*;

use crate::Quantity;

pub type Labels = BTreeMap<String, String>;
pub type ResourceList = BTreeMap<String, Quantity>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meta {
    pub name: String,
    /// Empty for a kind that has no namespace.
    pub namespace: String,
    pub labels: Labels,
    /// The owner reference that has `controller: true`.
    pub controller: Option<Owner>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub kind: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Pod(Arc<Pod>),
    Node(Arc<Node>),
    Namespace,
    /// A Service matters to placement because the scheduler spreads the pods that it selects.
    Service {
        selector: Option<Labels>,
    },
    Workload(Arc<Workload>),
    PriorityClass(PriorityClass),
    DisruptionBudget(DisruptionBudget),
    Volume(Arc<Volume>),
    Claim(Arc<Claim>),
    StorageClass(Arc<StorageClass>),
    CsiNode(Arc<CsiNode>),
    SchedulerConfig(Arc<SchedulerConfig>),
    /// A kind that is kept and plays no part.
    Other,
}
