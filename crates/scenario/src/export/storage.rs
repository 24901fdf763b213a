//! Exported claims and volumes. A claim that is made again has a new uid, so a pair is joined by names alone.

use cluster::{Cluster, Kind};
use manifest::{Claim, Object, View, Volume};
use serde_json::Value;

/// That of an ephemeral volume, which its pod makes.
fn is_made_by_a_pod(claim: &Claim) -> bool {
    claim.controller.as_ref().is_some_and(|owner| owner.kind == Kind::Pod.name())
}

fn claim_of<'a>(cluster: &'a Cluster, volume: &Volume) -> Option<&'a Claim> {
    let named = volume.claim.as_ref()?;
    let claim = cluster.snapshot().storage().claim(&named.namespace, &named.name)?;
    claim.is_named_by(volume).then_some(claim)
}

/// Whether a pod would make the claim again, or have the volume made. `None` for an object of another kind.
pub(super) fn is_made_again(cluster: &Cluster, object: &Object) -> Option<bool> {
    match &object.view {
        View::Claim(claim) => Some(is_made_by_a_pod(claim)),
        View::Volume(volume) => Some(
            claim_of(cluster, volume)
                .is_some_and(|claim| is_made_by_a_pod(claim) && volume.name == format!("pvc-{}", claim.uid)),
        ),
        _ => None,
    }
}

/// A released volume keeps the uid of its old claim, and so stays released.
pub(super) fn loosen_claim_ref(cluster: &Cluster, volume: &Volume, document: &mut Value) {
    let (Some(claim), Some(spec)) = (claim_of(cluster, volume), document["spec"].as_object_mut()) else {
        return;
    };
    match is_made_by_a_pod(claim) {
        true => spec.remove("claimRef"),
        false => spec
            .insert("claimRef".into(), serde_json::json!({"name": claim.name, "namespace": claim.namespace})),
    };
}
