//! What an object asks for that could change placement in a real cluster, and that Podplace doesn't simulate.

use crate::admission::{Field, Trail};
use crate::object::pod_spec_fields;
use crate::{FieldPath, Object, Quantity, View, csi_driver_for};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub path: FieldPath,
    pub what: Unsimulated,
    /// The name of the scheduler, class, claim or kind in question.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsimulated {
    /// A cloud disk or provisioner that was once built in, and that a real cluster hands to a CSI driver.
    CloudDisk,
    /// How much room a storage driver has left.
    StorageCapacity,
    /// Which disk is attached to which node.
    Attachment,
    /// The snapshot or claim that a new volume is filled from.
    DataSource,
    /// A claim that asks for more than its volume has.
    Resize,
    /// Dynamic resource allocation.
    DeviceClaim,
    /// An extender, or a plugin that is turned off at only some of the extension points that it needs.
    Scheduler,
    /// A kind whose controller would make pods or scale them.
    Controller,
    /// A kind or an annotation that would refuse pods or rewrite them.
    Policy,
}

const CLOUD_DISKS: [&str; 7] = [
    "awsElasticBlockStore",
    "azureDisk",
    "azureFile",
    "cinder",
    "gcePersistentDisk",
    "portworxVolume",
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
        if let View::SchedulerConfig(config) = &self.view {
            root.find("extenders")
                .into_iter()
                .for_each(|list| note(Unsimulated::Scheduler, list, "extenders"));
            for (profile, field) in config.profiles.iter().zip(root.get("profiles").items()) {
                for plugin in profile.half_enabled() {
                    note(Unsimulated::Scheduler, field.get("plugins"), &plugin.name());
                }
            }
        }
        if self.kind == "Namespace" {
            let annotations = root.at(&["metadata", "annotations"]).entries();
            for (key, field) in annotations.filter(|(key, _)| NAMESPACE_POLICIES.contains(key)) {
                note(Unsimulated::Policy, field, key);
            }
        }
        storage_notes(&self.kind, root, &mut note);
        let Some(fields) = pod_spec_fields(&self.kind) else { return notes };
        let spec = root.at(fields);
        for volume in spec.get("volumes").items() {
            cloud_disk(volume, &mut note);
            data_source(volume.at(&["ephemeral", "volumeClaimTemplate", "spec"]), &mut note);
        }
        for claim in spec.get("resourceClaims").items() {
            note(Unsimulated::DeviceClaim, claim, claim.get("name").text());
        }
        notes
    }
}

type Noter<'a> = dyn FnMut(Unsimulated, Field<'_>, &str) + 'a;

fn storage_notes(kind: &str, root: Field<'_>, note: &mut Noter<'_>) {
    let (spec, name) = (root.get("spec"), root.at(&["metadata", "name"]).text());
    match kind {
        "PersistentVolume" => cloud_disk(spec, note),
        "PersistentVolumeClaim" => {
            data_source(spec, note);
            let size = spec.at(&["resources", "requests", "storage"]);
            let capacity = Quantity::parse(root.at(&["status", "capacity", "storage"]).text());
            if capacity.is_some() && Quantity::parse(size.text()) > capacity {
                note(Unsimulated::Resize, size, name);
            }
        }
        "StatefulSet" => {
            spec.get("volumeClaimTemplates").items().for_each(|claim| data_source(claim.get("spec"), note));
        }
        "StorageClass" if csi_driver_for(root.get("provisioner").text()).is_some() => {
            note(Unsimulated::CloudDisk, root.get("provisioner"), root.get("provisioner").text());
        }
        "CSIDriver" if spec.get("storageCapacity").is_true() => {
            note(Unsimulated::StorageCapacity, spec.get("storageCapacity"), "storageCapacity");
        }
        _ => {}
    }
}

fn cloud_disk(volume: Field<'_>, note: &mut Noter<'_>) {
    for kind in CLOUD_DISKS.into_iter().filter(|kind| volume.has(kind)) {
        note(Unsimulated::CloudDisk, volume.get(kind), kind);
    }
}

/// It matters only until the claim has a volume.
fn data_source(spec: Field<'_>, note: &mut Noter<'_>) {
    let source = spec.find("dataSource").or(spec.find("dataSourceRef"));
    if let Some(source) = source.filter(|_| !spec.has("volumeName")) {
        note(Unsimulated::DataSource, source, source.get("name").text());
    }
}

fn unsimulated_kind(kind: &str) -> Option<Unsimulated> {
    Some(match kind {
        "CSIStorageCapacity" => Unsimulated::StorageCapacity,
        "VolumeAttachment" => Unsimulated::Attachment,
        "ResourceClaim" | "ResourceClaimTemplate" | "ResourceSlice" | "DeviceClass" => {
            Unsimulated::DeviceClaim
        }
        "CronJob" | "ReplicationController" | "HorizontalPodAutoscaler" => Unsimulated::Controller,
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" | "ValidatingAdmissionPolicy" => {
            Unsimulated::Policy
        }
        _ => return None,
    })
}
