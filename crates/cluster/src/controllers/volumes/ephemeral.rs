//! Generic ephemeral volumes: a claim that is made for one pod, which owns it.

use std::sync::Arc;

use manifest::{PodVolume, VolumeSource};

use super::{claim_made, document, links, users};
use crate::document::{items, map, set};
use crate::events::{EventKind, Source};
use crate::handle::Handle;
use crate::ownership::reference_to_pod;
use crate::{Key, Kind, PodState};

pub(super) fn is_owner(api: &Handle, pod: &PodState, claim: &Key) -> bool {
    let owners = items(&document(api, claim)["metadata"]["ownerReferences"]);
    owners
        .iter()
        .any(|owner| owner["controller"] == true && owner["kind"] == "Pod" && owner["uid"] == pod.uid())
}

fn volume_with<'a>(pod: &'a PodState, claim: &Key) -> Option<&'a PodVolume> {
    let mut ephemeral = pod.pod.spec.volumes.iter().filter(|volume| volume.source == VolumeSource::Ephemeral);
    ephemeral.find(|volume| volume.claim_name(&pod.key.name).as_ref() == Some(&claim.name))
}

fn fail(api: &mut Handle, pod: &Arc<PodState>, volume: &PodVolume, why: &str) {
    let message = format!("ephemeral volume {}: {why}", volume.name);
    api.record(pod, EventKind::warning(Source::EphemeralVolume, "FailedBinding", message.into()));
}

/// Makes a missing claim, if it is that of one of the pod's ephemeral volumes.
pub(super) fn create_claim(api: &mut Handle, pod: &Arc<PodState>, key: &Arc<Key>) {
    let Some(volume) = volume_with(pod, key).filter(|_| api.store().object(key).is_none()) else { return };
    let template = &pod.base.document["spec"]["volumes"][volume.index]["ephemeral"]["volumeClaimTemplate"];
    let mut claim = map(&[("apiVersion", "v1"), ("kind", Kind::PersistentVolumeClaim.name())]);
    claim["spec"] = template["spec"].clone();
    let metadata = &mut claim["metadata"];
    *metadata = map(&[("name", &key.name), ("namespace", &key.namespace)]);
    for field in ["labels", "annotations"] {
        set(metadata, field, template["metadata"][field].clone());
    }
    metadata["ownerReferences"] = vec![reference_to_pod(pod)].into();
    match api.submit(key, claim) {
        Ok(()) => claim_made(api, key),
        Err(error) => fail(api, pod, volume, &format!("create PVC {}: {error}", key.name)),
    }
}

/// Tells each waiting pod whose ephemeral volume finds its claim's name taken.
pub(super) fn report_strangers(api: &mut Handle, key: &Key) {
    for pod in users(api, key).iter().filter(|pod| pod.node.is_none() && !pod.terminating) {
        if let Some(volume) = volume_with(pod, key).filter(|_| !is_owner(api, pod, key)) {
            let (namespace, claim, name) = (&key.namespace, &key.name, &pod.key.name);
            let why = format!(
                "PVC {namespace}/{claim} was not created for pod {namespace}/{name} (pod is not owner)"
            );
            fail(api, pod, volume, &why);
        }
    }
}

/// Asks again for the claims that were refused.
pub(crate) fn retry(api: &mut Handle, namespace: &str) {
    let store = api.store();
    let pods = store.links().to(&links::unplaced_in(namespace), Kind::Pod).filter_map(|key| store.pod(key));
    let claims = pods.flat_map(|pod| links::claims_of(pod)).filter(|(_, is_ephemeral)| *is_ephemeral);
    for (missing, _) in Vec::from_iter(claims.filter(|(key, _)| store.object(key).is_none())) {
        api.enqueue(&Arc::new(missing));
    }
}
