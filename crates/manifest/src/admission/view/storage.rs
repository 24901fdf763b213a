//! The views of volumes, claims, storage classes and a pod's own volumes.

use super::{node_term, optional_text, quantity, selector, text, texts};
use crate::admission::Field;
use crate::model::*;

fn disk_spec(object: Field<'_>, size: Field<'_>) -> DiskSpec {
    let (spec, annotations) = (object.get("spec"), object.at(&["metadata", "annotations"]));
    let mode = |written: Field<'_>| AccessMode::ALL.into_iter().find(|mode| mode.name() == written.text());
    DiskSpec {
        class: optional_text(annotations, CLASS_ANNOTATION).unwrap_or_else(|| text(spec, "storageClassName")),
        size: quantity(size),
        access_modes: spec.get("accessModes").items().filter_map(mode).collect(),
        is_block: spec.get("volumeMode").text() == "Block",
        attributes_class: text(spec, "volumeAttributesClassName"),
    }
}

pub(super) fn volume(object: Field<'_>, meta: &Meta) -> Volume {
    let spec = object.get("spec");
    let claim = |named: Field<'_>| ClaimRef {
        namespace: text(named, "namespace"),
        name: text(named, "name"),
        uid: text(named, "uid"),
    };
    // An earlier release's import left the handle out.
    let handle = |csi| {
        optional_text(csi, "volumeHandle").filter(|it| !it.is_empty()).unwrap_or_else(|| meta.name.clone())
    };
    Volume {
        name: meta.name.clone(),
        labels: meta.labels.clone(),
        offers: disk_spec(object, spec.at(&["capacity", "storage"])),
        node_affinity: spec
            .at(&["nodeAffinity", "required", "nodeSelectorTerms"])
            .items()
            .map(node_term)
            .collect(),
        claim: spec.find("claimRef").map(claim),
        csi: spec.find("csi").map(|csi| (text(csi, "driver"), handle(csi))),
        is_available: object.at(&["status", "phase"]).text() == "Available",
        is_being_deleted: object.get("metadata").has("deletionTimestamp"),
    }
}

pub(super) fn claim(object: Field<'_>, meta: &Meta) -> Claim {
    let (spec, metadata) = (object.get("spec"), object.get("metadata"));
    Claim {
        namespace: meta.namespace.clone(),
        name: meta.name.clone(),
        uid: text(metadata, "uid"),
        controller: meta.controller.clone(),
        wants: disk_spec(object, spec.at(&["resources", "requests", "storage"])),
        selector: spec.find("selector").map(selector),
        volume_name: optional_text(spec, "volumeName").filter(|name| !name.is_empty()),
        bind_completed: metadata.get("annotations").has(BIND_COMPLETED),
        selected_node: optional_text(metadata.get("annotations"), SELECTED_NODE),
        is_lost: object.at(&["status", "phase"]).text() == "Lost",
        is_being_deleted: metadata.has("deletionTimestamp"),
    }
}

pub(super) fn storage_class(object: Field<'_>, meta: &Meta) -> StorageClass {
    let requirement = |rule: Field<'_>| Requirement {
        key: text(rule, "key"),
        operator: Operator::In(texts(rule.get("values"))),
    };
    let term = |term: Field<'_>| NodeTerm {
        match_expressions: term.get("matchLabelExpressions").items().map(requirement).collect(),
        match_fields: Vec::new(),
    };
    StorageClass {
        name: meta.name.clone(),
        provisioner: text(object, "provisioner"),
        waits_for_pod: object.get("volumeBindingMode").text() == "WaitForFirstConsumer",
        allowed_topologies: object.get("allowedTopologies").items().map(term).collect(),
    }
}

pub(super) fn csi_node(object: Field<'_>, meta: &Meta) -> CsiNode {
    let limit =
        |driver: Field<'_>| Some((text(driver, "name"), driver.get("allocatable").find("count")?.int()));
    CsiNode {
        name: meta.name.clone(),
        limits: object.at(&["spec", "drivers"]).items().filter_map(limit).collect(),
    }
}

pub(super) fn pod_volumes(list: Field<'_>) -> Vec<PodVolume> {
    let volume = |(index, volume): (usize, Field<'_>)| {
        let source = match volume.find("persistentVolumeClaim") {
            Some(claim) => VolumeSource::Claim(text(claim, "claimName")),
            None if volume.has("ephemeral") => VolumeSource::Ephemeral,
            None => VolumeSource::Disk(inline_disk(volume)?),
        };
        Some(PodVolume { name: text(volume, "name"), index, source })
    };
    list.items().enumerate().filter_map(volume).collect()
}

fn inline_disk(volume: Field<'_>) -> Option<InlineDisk> {
    let (kind, name) = InlineDisk::KINDS.into_iter().find(|(kind, _)| volume.has(kind))?;
    let disk = volume.get(kind);
    Some(InlineDisk {
        kind,
        name: text(disk, name),
        pool: text(disk, "pool"),
        monitors: texts(disk.get("monitors")),
        read_only: disk.get("readOnly").is_true(),
    })
}
