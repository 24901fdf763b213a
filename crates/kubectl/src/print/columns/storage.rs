//! The columns of volumes, claims and their classes, and what `describe` shares with them.

use manifest::{CLASS_ANNOTATION, is_default_class};
use serde_json::Value;

use super::{AGE, Column, NAME, Row, computed, field};
use crate::json::{Json, or};

const STATUS: Column = computed("STATUS", |row| {
    if row.document.has("metadata.deletionTimestamp") {
        "Terminating".into()
    } else {
        row.document.show("status.phase")
    }
});
const CLASS: Column = computed("STORAGECLASS", |row| storage_class_of(row.document));
const ATTRIBUTES: Column = field("VOLUMEATTRIBUTESCLASS", "spec.volumeAttributesClassName").or("<unset>");
const MODE: Column = field("VOLUMEMODE", "spec.volumeMode").or("<unset>").wide();

pub(super) const VOLUME: &[Column] = &[
    NAME,
    field("CAPACITY", "spec.capacity.storage"),
    computed("ACCESS MODES", |row| access_modes(row.document.at("spec"))),
    field("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy"),
    STATUS,
    computed("CLAIM", |row| claim_of(row.document)),
    CLASS,
    ATTRIBUTES,
    field("REASON", "status.reason"),
    AGE,
    MODE,
];

pub(super) const CLAIM: &[Column] = &[
    NAME,
    STATUS,
    field("VOLUME", "spec.volumeName"),
    computed("CAPACITY", claimed_capacity),
    computed("ACCESS MODES", |row| access_modes(row.document.at("status"))),
    CLASS,
    ATTRIBUTES,
    AGE,
    MODE,
];

pub(super) const STORAGE_CLASS: &[Column] = &[
    computed("NAME", |row| {
        format!("{}{}", row.name, if is_default_class(row.document) { " (default)" } else { "" })
    }),
    field("PROVISIONER", "provisioner"),
    field("RECLAIMPOLICY", "reclaimPolicy"),
    field("VOLUMEBINDINGMODE", "volumeBindingMode"),
    field("ALLOWVOLUMEEXPANSION", "allowVolumeExpansion").or("false"),
    AGE,
];

pub(super) const CSI_NODE: &[Column] =
    &[NAME, computed("DRIVERS", |row| row.document.list("spec.drivers").len().to_string()), AGE];

/// A claim that names a volume shows 0 until it is bound.
fn claimed_capacity(row: &Row) -> String {
    let names_volume = !row.document.text("spec.volumeName").is_empty();
    if names_volume { or(row.document.text("status.capacity.storage"), "0") } else { String::new() }
}

/// Such as `RWO,ROX`, always in this order.
pub(in crate::print) fn access_modes(holder: &Value) -> String {
    let modes = holder.list("accessModes");
    let names = [
        ("ReadWriteOnce", "RWO"),
        ("ReadOnlyMany", "ROX"),
        ("ReadWriteMany", "RWX"),
        ("ReadWriteOncePod", "RWOP"),
    ];
    let held = names.into_iter().filter(|(name, _)| modes.iter().any(|mode| mode == name));
    held.map(|(_, short)| short).collect::<Vec<_>>().join(",")
}

/// `namespace/name` of the claim that a volume is kept for.
pub(in crate::print) fn claim_of(volume: &Value) -> String {
    let claim = volume.at("spec.claimRef");
    if claim.is_null() {
        String::new()
    } else {
        format!("{}/{}", claim.text("namespace"), claim.text("name"))
    }
}

/// Of a volume or a claim. The annotation of early releases still outranks the field.
pub(in crate::print) fn storage_class_of(document: &Value) -> String {
    or(document.annotation(CLASS_ANNOTATION), document.text("spec.storageClassName"))
}
