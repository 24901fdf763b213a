//! Each kind's columns in the table of `kubectl get`.

mod events;
mod nodes;
mod others;
mod pods;
mod storage;
mod workloads;

use cluster::Cluster;
pub(super) use events::event_source;
pub(crate) use events::{event_age, event_order};
use manifest::Object;
pub(super) use nodes::roles;
use serde_json::Value;
pub(super) use storage::{access_modes, claim_of, storage_class_of};
pub(super) use workloads::selector;

use crate::api::Found;
use crate::json::{Json, or};
use crate::time;

fn of_kind(kind: &str) -> &'static [Column] {
    match kind {
        "ClusterRole" | "CustomResourceDefinition" | "LimitRange" | "Role" => others::NAME_AND_DATE,
        "ClusterRoleBinding" | "RoleBinding" => others::ROLE_BINDING,
        "ConfigMap" => others::CONFIG_MAP,
        "ControllerRevision" => workloads::CONTROLLER_REVISION,
        "CronJob" => workloads::CRON_JOB,
        "CSINode" => storage::CSI_NODE,
        "DaemonSet" => workloads::DAEMON_SET,
        "Deployment" => workloads::DEPLOYMENT,
        "Event" => events::EVENT,
        "HorizontalPodAutoscaler" => others::AUTOSCALER,
        "Ingress" => others::INGRESS,
        "IngressClass" => others::INGRESS_CLASS,
        "Job" => workloads::JOB,
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => others::WEBHOOKS,
        "Namespace" => others::NAMESPACE,
        "NetworkPolicy" => others::NETWORK_POLICY,
        "Node" => nodes::NODE,
        "PersistentVolume" => storage::VOLUME,
        "PersistentVolumeClaim" => storage::CLAIM,
        "Pod" => pods::POD,
        "PodDisruptionBudget" => others::DISRUPTION_BUDGET,
        "PriorityClass" => others::PRIORITY_CLASS,
        "ReplicaSet" => workloads::REPLICA_SET,
        "ReplicationController" => workloads::REPLICATION_CONTROLLER,
        "ResourceQuota" => others::QUOTA,
        "RuntimeClass" => others::RUNTIME_CLASS,
        "Secret" => others::SECRET,
        "Service" => others::SERVICE,
        "ServiceAccount" => others::SERVICE_ACCOUNT,
        "StatefulSet" => workloads::STATEFUL_SET,
        "StorageClass" => storage::STORAGE_CLASS,
        _ => &[NAME, AGE],
    }
}

fn shown(kind: &str, wide: bool) -> impl Iterator<Item = &'static Column> {
    of_kind(kind).iter().filter(move |column| wide || !column.only_wide)
}

pub(super) fn header<'a>(kind: &str, wide: bool) -> impl Iterator<Item = &'a str> {
    shown(kind, wide).map(|column| column.header)
}

pub(super) fn cells(cluster: &Cluster, found: &Found, name: &str, wide: bool) -> Vec<String> {
    let row = Row { cluster, object: found.object(), document: found.document(), name };
    shown(&found.kind.stored, wide).map(|column| column.cell(&row)).collect()
}

/// What a cell is worked out from.
struct Row<'a> {
    cluster: &'a Cluster,
    object: &'a Object,
    document: &'a Value,
    /// With its kind before it, in a table of several kinds.
    name: &'a str,
}

struct Column {
    header: &'static str,
    content: Content,
    /// What stands in an empty cell.
    placeholder: &'static str,
    only_wide: bool,
}

enum Content {
    /// The value at a path. A map is written as `key=value,…`.
    Field(&'static str),
    Computed(fn(&Row) -> String),
}

const NAME: Column = computed("NAME", |row| row.name.into());
const AGE: Column =
    computed("AGE", |row| time::age(row.cluster, row.document.text("metadata.creationTimestamp")));

const fn field(header: &'static str, path: &'static str) -> Column {
    Column { header, content: Content::Field(path), placeholder: "", only_wide: false }
}

/// A number that the server leaves out at zero.
const fn count(header: &'static str, path: &'static str) -> Column {
    field(header, path).or("0")
}

const fn computed(header: &'static str, cell: fn(&Row) -> String) -> Column {
    Column { header, content: Content::Computed(cell), placeholder: "", only_wide: false }
}

impl Column {
    const fn or(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    const fn or_none(self) -> Self {
        self.or("<none>")
    }

    /// Shown only with `-o wide`.
    const fn wide(self) -> Self {
        Self { only_wide: true, ..self }
    }

    fn cell(&self, row: &Row) -> String {
        let text = match self.content {
            Content::Field(path) if row.document.at(path).is_object() => row.document.pairs(path).join(","),
            Content::Field(path) => row.document.show(path),
            Content::Computed(cell) => cell(row),
        };
        or(text, self.placeholder)
    }
}
