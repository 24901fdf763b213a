//! What an object asks for that could change placement in a real cluster, and that Podplace doesn't simulate.

use crate::admission::{Field, Trail};
use crate::object::pod_spec_fields;
use crate::{FieldPath, Object};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub path: FieldPath,
    pub what: Unsimulated,
    /// The name of the scheduler, class, claim or kind in question.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsimulated {
    /// A volume that ties a pod to a zone or a node, or counts toward a node's limit of attachments.
    Volume,
    /// Dynamic resource allocation.
    DeviceClaim,
    Scheduler,
    RuntimeClass,
    /// A kind whose controller would make pods or scale them.
    Controller,
    /// A kind or an annotation that would refuse pods or rewrite them.
    Policy,
}

const DISKS: [&str; 11] = [
    "persistentVolumeClaim",
    "ephemeral",
    "awsElasticBlockStore",
    "azureDisk",
    "azureFile",
    "cinder",
    "gcePersistentDisk",
    "iscsi",
    "portworxVolume",
    "rbd",
    "vsphereVolume",
];

const NAMESPACE_POLICIES: [&str; 3] = [
    "scheduler.alpha.kubernetes.io/node-selector",
    "scheduler.alpha.kubernetes.io/defaultTolerations",
    "scheduler.alpha.kubernetes.io/tolerationsWhitelist",
];

impl Object {
    pub fn notes(&self) -> Vec<Note> {
        let trail = Trail::default();
        let root = trail.root(&self.document);
        let mut notes = Vec::new();
        let mut note = |what, field: Field<'_>, name: &str| {
            notes.push(Note { path: field.path(), what, name: name.into() })
        };
        if let Some(what) = unsimulated_kind(&self.kind) {
            note(what, root.get("kind"), &self.kind);
        }
        if self.kind == "Namespace" {
            let annotations = root.at(&["metadata", "annotations"]).entries();
            for (key, field) in annotations.filter(|(key, _)| NAMESPACE_POLICIES.contains(key)) {
                note(Unsimulated::Policy, field, key);
            }
        }
        let Some(fields) = pod_spec_fields(&self.kind) else { return notes };
        let spec = root.at(fields);
        let disks = spec.get("volumes").items().filter(|volume| DISKS.iter().any(|disk| volume.has(disk)));
        for volume in disks {
            note(Unsimulated::Volume, volume, volume.get("name").text());
        }
        for claim in root.at(&["spec", "volumeClaimTemplates"]).items() {
            note(Unsimulated::Volume, claim, claim.at(&["metadata", "name"]).text());
        }
        for claim in spec.get("resourceClaims").items() {
            note(Unsimulated::DeviceClaim, claim, claim.get("name").text());
        }
        for (what, name) in
            [(Unsimulated::Scheduler, "schedulerName"), (Unsimulated::RuntimeClass, "runtimeClassName")]
        {
            let field = spec.get(name);
            if !matches!(field.text(), "" | "default-scheduler") {
                note(what, field, field.text());
            }
        }
        notes
    }
}

fn unsimulated_kind(kind: &str) -> Option<Unsimulated> {
    Some(match kind {
        "PersistentVolume" | "PersistentVolumeClaim" | "StorageClass" | "CSINode" => Unsimulated::Volume,
        "ResourceClaim" | "ResourceClaimTemplate" | "ResourceSlice" | "DeviceClass" => {
            Unsimulated::DeviceClaim
        }
        "KubeSchedulerConfiguration" => Unsimulated::Scheduler,
        "RuntimeClass" => Unsimulated::RuntimeClass,
        "CronJob" | "ReplicationController" | "HorizontalPodAutoscaler" => Unsimulated::Controller,
        "ResourceQuota"
        | "MutatingWebhookConfiguration"
        | "ValidatingWebhookConfiguration"
        | "ValidatingAdmissionPolicy" => Unsimulated::Policy,
        _ => return None,
    })
}
