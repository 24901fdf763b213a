//! The API server's rules, in its order and its words. Each function takes the field that it checks.

mod claim;
mod container;
mod formats;
mod job;
mod metadata;
mod node;
mod persistent_volume;
mod placement;
mod pod;
mod policy;
mod quota;
mod resources;
mod selector;
mod service;
mod storage_class;
mod update;
mod volume;
mod warnings;
mod workload;

pub(super) use selector::node_term;
pub(super) use update::update;
pub(crate) use warnings::DEPRECATED_LABELS;

use super::Field;
use crate::ResourceType;

pub(super) fn validate(resource: Option<&ResourceType>, object: Field<'_>, creates: bool) {
    metadata::object_metadata(resource, object.get("metadata"));
    let (kind, spec) = (resource.map_or("", |resource| resource.kind), object.get("spec"));
    match kind {
        "Pod" => pod::pod(object, creates),
        "Node" => node::node(object),
        "Service" => service::service(spec),
        "Deployment" => workload::deployment(spec),
        "ReplicaSet" => workload::replica_set(spec),
        "StatefulSet" => workload::stateful_set(spec),
        "DaemonSet" => workload::daemon_set(spec),
        "Job" => job::job(object, creates),
        "PriorityClass" => policy::priority_class(object),
        "PodDisruptionBudget" => policy::disruption_budget(spec),
        "LimitRange" => policy::limit_range(spec),
        "ResourceQuota" => quota::spec(spec),
        "RuntimeClass" => policy::runtime_class(object),
        "PersistentVolume" => persistent_volume::spec(spec),
        "PersistentVolumeClaim" => claim::spec(spec),
        "StorageClass" => storage_class::class(object),
        "CSINode" => storage_class::drivers(spec.get("drivers")),
        "ConfigMap" => volume::config_keys(object.get("data")),
        _ => {}
    }
    warnings::warn(kind, object);
}
