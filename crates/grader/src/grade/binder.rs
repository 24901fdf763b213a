//! Tells what the cluster did to claims and volumes from what a person did.

use cluster::{Cluster, Key};
use manifest::{BOUND_BY_CONTROLLER, Object, PROVISIONED_BY, View, is_default_class};
use serde_json::Value;

use super::parts;

fn annotation<'a>(object: &'a Object, name: &str) -> &'a Value {
    &object.document["metadata"]["annotations"][name]
}

/// Whether it is the cluster that gives `object` this field. Taking it away again is a person's doing.
pub(super) fn fills_in(object: &Object, field: &str, cluster: &Cluster) -> bool {
    let chose = !annotation(object, BOUND_BY_CONTROLLER).is_null();
    match (&object.view, field) {
        (View::Claim(_), "spec.volumeName") => chose,
        (View::Claim(claim), "spec.storageClassName") => cluster
            .get(&Key::new("StorageClass", "", &claim.wants.class))
            .is_some_and(|class| is_default_class(&class.document)),
        (View::Volume(_), "spec.claimRef.name" | "spec.claimRef.namespace") => chose,
        (View::Volume(_), _) => field.starts_with("spec.claimRef."),
        _ => false,
    }
}

/// A volume that a driver made for a claim, or a claim that a StatefulSet made from a template.
pub(super) fn is_made_by_cluster(object: &Object, cluster: &Cluster) -> bool {
    match &object.view {
        View::Volume(volume) => {
            !annotation(object, PROVISIONED_BY).is_null()
                && volume.claim.as_ref().is_some_and(|claim| volume.name == format!("pvc-{}", claim.uid))
        }
        View::Claim(claim) => cluster.list("StatefulSet", Some(&claim.namespace)).iter().any(|set| {
            let mut templates = set.document["spec"]["volumeClaimTemplates"].as_array().into_iter().flatten();
            templates.any(|template| {
                let name = template["metadata"]["name"].as_str().unwrap_or_default();
                let ordinal = claim.name.strip_prefix(&format!("{name}-{}-", set.meta.name));
                ordinal.is_some_and(|it| it.parse::<u32>().is_ok())
                    && parts::is_within(&template["spec"], &object.document["spec"])
            })
        }),
        _ => false,
    }
}

/// A volume that its driver deletes, because `cluster` no longer has its claim.
pub(super) fn is_reclaimed(object: &Object, cluster: &Cluster) -> bool {
    let View::Volume(volume) = &object.view else { return false };
    let is_released = volume.claim.as_ref().is_some_and(|named| {
        let mut claims = cluster.snapshot().storage().claims(&named.namespace);
        !claims.any(|claim| claim.is_named_by(volume))
    });
    is_released
        && !annotation(object, PROVISIONED_BY).is_null()
        && object.document["spec"]["persistentVolumeReclaimPolicy"] == "Delete"
}
