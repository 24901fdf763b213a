//! The same as [`past`](super::past), for what the scheduler knew of storage.

use manifest::{
    BIND_COMPLETED, Claim, CsiNode, DiskSpec, InlineDisk, NodeTerm, PodVolume, Requirement, SELECTED_NODE,
    StorageClass, Volume, VolumeSource,
};
use placement::Watched;
use serde_json::{Value, json};

use super::past::{fields, if_any, node_terms, selector};
use crate::document::labels;

/// Only whether an object is being deleted counts, not since when.
const SOME_TIME: &str = "2026-01-01T00:00:00Z";

pub(super) fn object(object: &Watched) -> Value {
    let (api_version, mut document) = match object {
        Watched::Config(config) => return config.document.clone(),
        Watched::Volume(it) => ("v1", volume(it)),
        Watched::Claim(it) => ("v1", claim(it)),
        Watched::Class(it) => ("storage.k8s.io/v1", class(it)),
        Watched::CsiNode(it) => ("storage.k8s.io/v1", csi_node(it)),
    };
    let (kind, _, name) = object.address();
    (document["apiVersion"], document["kind"]) = (api_version.into(), kind.into());
    document["metadata"]["name"] = name.into();
    document
}

fn if_given(text: &str) -> Value {
    Some(text).filter(|text| !text.is_empty()).into()
}

/// Adds `more`, which is an object.
fn disk_spec(
    DiskSpec { class, size: _, access_modes, is_block, attributes_class }: &DiskSpec,
    mut more: Value,
) -> Value {
    more["storageClassName"] = class.as_str().into();
    more["accessModes"] = access_modes.iter().map(|mode| mode.name()).collect();
    more["volumeMode"] = if *is_block { "Block" } else { "Filesystem" }.into();
    if !attributes_class.is_empty() {
        more["volumeAttributesClassName"] = attributes_class.as_str().into();
    }
    more
}

fn volume(volume: &Volume) -> Value {
    let claim =
        volume.claim.as_ref().map(|it| json!({"namespace": it.namespace, "name": it.name, "uid": it.uid}));
    let csi = volume.csi.as_ref().map(|(driver, handle)| json!({"driver": driver, "volumeHandle": handle}));
    let spec = fields([
        ("capacity", json!({"storage": volume.offers.size.to_string()})),
        ("nodeAffinity", if_any(fields([("required", node_terms(&volume.node_affinity))]))),
        ("claimRef", claim.into()),
        ("csi", csi.into()),
    ]);
    let deleted = volume.is_being_deleted.then_some(SOME_TIME).into();
    fields([
        ("metadata", fields([("labels", if_any(labels(&volume.labels))), ("deletionTimestamp", deleted)])),
        ("spec", disk_spec(&volume.offers, spec)),
        ("status", volume.is_available.then(|| json!({"phase": "Available"})).into()),
    ])
}

fn claim(claim: &Claim) -> Value {
    let annotations = fields([
        (BIND_COMPLETED, claim.bind_completed.then_some("yes").into()),
        (SELECTED_NODE, claim.selected_node.clone().into()),
    ]);
    let owner = |it: &manifest::Owner| json!({"apiVersion": "v1", "kind": it.kind, "name": it.name, "uid": "-", "controller": true});
    let metadata = fields([
        ("namespace", claim.namespace.as_str().into()),
        ("uid", if_given(&claim.uid)),
        ("annotations", if_any(annotations)),
        ("ownerReferences", claim.controller.iter().map(owner).collect()),
        ("deletionTimestamp", claim.is_being_deleted.then_some(SOME_TIME).into()),
    ]);
    let spec = fields([
        ("resources", json!({"requests": {"storage": claim.wants.size.to_string()}})),
        ("selector", claim.selector.as_ref().map(selector).into()),
        ("volumeName", claim.volume_name.clone().into()),
    ]);
    let status = claim.is_lost.then(|| json!({"phase": "Lost"})).into();
    fields([("metadata", metadata), ("spec", disk_spec(&claim.wants, spec)), ("status", status)])
}

fn class(class: &StorageClass) -> Value {
    let rule = |rule: &Requirement| json!({"key": rule.key, "values": rule.operator.values()});
    let term = |term: &NodeTerm| json!({"matchLabelExpressions": Value::from_iter(term.match_expressions.iter().map(rule))});
    fields([
        ("provisioner", class.provisioner.as_str().into()),
        ("volumeBindingMode", class.waits_for_pod.then_some("WaitForFirstConsumer").into()),
        ("allowedTopologies", class.allowed_topologies.iter().map(term).collect()),
    ])
}

fn csi_node(node: &CsiNode) -> Value {
    let driver = |(name, count)| json!({"name": name, "nodeID": node.name, "allocatable": {"count": count}});
    json!({"spec": {"drivers": Value::from_iter(node.limits.iter().map(driver))}})
}

pub(super) fn pod_volumes(volumes: &[PodVolume]) -> Value {
    let mut written = Vec::new();
    for PodVolume { name, index, source } in volumes {
        // A refusal points to a volume by its place in the list.
        let filler = |place| json!({"name": format!("other-volume-{place}"), "emptyDir": {}});
        written.extend((written.len()..*index).map(filler));
        let (kind, source) = match source {
            VolumeSource::Claim(claim) => ("persistentVolumeClaim", json!({"claimName": claim})),
            VolumeSource::Ephemeral => {
                let spec =
                    json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1"}}});
                ("ephemeral", json!({"volumeClaimTemplate": {"spec": spec}}))
            }
            VolumeSource::Disk(disk) => (disk.kind, inline_disk(disk)),
        };
        written.push(fields([("name", name.as_str().into()), (kind, source)]));
    }
    written.into()
}

fn inline_disk(InlineDisk { kind, name, pool, monitors, read_only }: &InlineDisk) -> Value {
    let mut disk = match *kind {
        "rbd" => json!({"pool": pool, "monitors": monitors}),
        "iscsi" => json!({"targetPortal": "-", "lun": 0}),
        _ => json!({}),
    };
    for (_, field) in InlineDisk::KINDS.iter().filter(|(known, _)| known == kind) {
        disk[field] = name.as_str().into();
    }
    disk["readOnly"] = (*read_only).into();
    disk
}
