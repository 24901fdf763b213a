//! PersistentVolumes.

use serde_json::Value;

use super::selector::node_selector;
use super::update::IMMUTABLE;
use super::{Field, claim, storage_class, volume};
use crate::admission::view::quantity;
use crate::{Quantity, Rule};

/// In the order that the server looks at them.
const SOURCES: &str = "hostPath gcePersistentDisk awsElasticBlockStore glusterfs flocker nfs rbd quobyte cephfs iscsi \
    cinder fc flexVolume azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk scaleIO local \
    storageos csi";

pub(super) fn spec(spec: Field<'_>) {
    if let Some(modes) = spec.get("accessModes").needed() {
        claim::access_modes(modes);
    }
    capacity(spec.get("capacity"));
    let policy = spec.get("persistentVolumeReclaimPolicy");
    policy.one_of(&["Delete", "Recycle", "Retain"]);
    match spec.find("nodeAffinity").map(|affinity| affinity.get("required")) {
        Some(required) if required.is_set() => node_selector(required),
        Some(required) => _ = required.required("must specify required node constraints"),
        None => {}
    }
    sources(spec);
    if policy.text() == "Recycle" && spec.at(&["hostPath", "path"]).text() == "/" {
        policy.forbidden("may not be 'recycle' for a hostPath mount of '/'");
    }
    claim::class_and_mode(spec);
    if let Some(class) = spec.find("volumeAttributesClassName") {
        if class.text().is_empty() {
            class.required("an empty string is disallowed");
        }
        claim::class_name(class);
        if !spec.has("csi") {
            spec.get("csi").required("has to be specified when using volumeAttributesClassName");
        }
    }
}

fn capacity(capacity: Field<'_>) {
    capacity.needed();
    if !capacity.has("storage") || capacity.entries().count() > 1 {
        capacity.unsupported_as(capacity.value, &["storage"]);
    }
    for (_, size) in capacity.entries() {
        if quantity(size).is_negative() {
            size.invalid_as(&quantity(size).value(), "must be a valid resource quantity");
        }
        if quantity(size) <= Quantity::default() {
            size.invalid("must be greater than zero");
        }
    }
}

fn sources(spec: Field<'_>) {
    let mut names = SOURCES.split(' ').filter(|name| spec.has(name));
    match names.next() {
        None => _ = spec.required("must specify a volume type"),
        Some("local") => {
            spec.at(&["local", "path"]).needed().into_iter().for_each(Field::no_parent_steps);
            if !spec.has("nodeAffinity") {
                spec.get("nodeAffinity").required("Local volume requires node affinity");
            }
        }
        Some("csi") => csi(spec.get("csi")),
        Some(name) => volume::source(spec, name),
    }
    names.for_each(|other| _ = spec.get(other).forbidden("may not specify more than 1 volume type"));
}

fn csi(source: Field<'_>) {
    storage_class::driver_name(source.get("driver"));
    source.get("volumeHandle").needed();
    for (name, _) in source.entries().filter(|(name, _)| name.ends_with("SecretRef")) {
        source.at(&[name, "name"]).needed();
        source.at(&[name, "namespace"]).needed();
    }
}

pub(super) fn update(volume: Field<'_>, old: &Value) {
    let spec = volume.get("spec");
    let changed = |name| Some(spec.get(name)).filter(|field| *field.value != old["spec"][name]);
    if let Some(source) = SOURCES.split(' ').find_map(changed) {
        spec.get("persistentvolumesource")
            .forbidden("spec.persistentvolumesource is immutable after creation")
            .about(source)
            .rule(Rule::Immutable);
    }
    if let Some(mode) = changed("volumeMode") {
        volume.get("volumeMode").holding(mode.value).invalid(IMMUTABLE).about(mode).rule(Rule::Immutable);
    }
    if let Some(affinity) = changed("nodeAffinity").filter(|_| !old["spec"]["nodeAffinity"].is_null()) {
        let detail = format!("{IMMUTABLE}, except for updating from beta label to GA");
        volume
            .get("nodeAffinity")
            .invalid_as(&affinity.internal_struct("VolumeNodeAffinity"), &detail)
            .about(affinity)
            .rule(Rule::Immutable);
    }
}
