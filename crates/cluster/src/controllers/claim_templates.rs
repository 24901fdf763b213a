//! A StatefulSet's claims: one from each template for each pod, owned as the retention policy says.

use std::sync::Arc;

use manifest::{Object, Pod, Size, VolumeSource};
use serde_json::Value;

use super::spawn::Failure;
use super::{volumes, workload};
use crate::document::{count, is_deleted, items, map, set, text};
use crate::handle::Handle;
use crate::ownership::{reference_to, reference_to_pod};
use crate::{Key, Kind, PodState};

pub(super) fn templates(set: &Object) -> &[Value] {
    items(&set.document["spec"]["volumeClaimTemplates"])
}

pub(super) fn claim_name(template: &Value, pod: &str) -> String {
    format!("{}-{pod}", text(&template["metadata"]["name"]))
}

fn claim_key(set: &Object, template: &Value, pod: &str) -> Arc<Key> {
    Arc::new(Key::claim(&set.meta.namespace, &claim_name(template, pod)))
}

/// Gives a replica of `base` the claims that its overlay names, in place of those of the shared document.
pub(crate) fn use_own_claims(overlay: &Value, pod: &mut Pod, base: &Object) {
    let own = |index: usize| overlay["spec"]["volumes"][index]["persistentVolumeClaim"]["claimName"].as_str();
    let differs =
        |source: &VolumeSource, own: &str| matches!(source, VolumeSource::Claim(name) if name != own);
    if pod.spec.volumes.iter().any(|it| own(it.index).is_some_and(|own| differs(&it.source, own))) {
        budget::keep(Size::of(&base.document["spec"]).copy().map_or(0, |size| size.bytes() / 2));
        for volume in &mut Arc::make_mut(&mut pod.spec).volumes {
            own(volume.index).into_iter().for_each(|name| volume.source = VolumeSource::Claim(name.into()));
        }
    }
}

/// Makes those of a pod's claims that are missing. One that is still being deleted holds the pod back.
pub(super) fn create_claims(
    api: &mut Handle,
    key: &Arc<Key>,
    set: &Object,
    pod: &str,
) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for template in templates(set) {
        let claim = claim_key(set, template, pod);
        let (name, place) = (&claim.name, format!("Pod {pod} in StatefulSet {}", key.name));
        match api.store().object(&claim).map(|existing| is_deleted(existing)) {
            Some(true) => {
                failures.push(Failure { message: format!("pvc {name} is being deleted"), denial: None })
            }
            Some(false) => set_owner(api, &claim, set, pod, set_as_owner(set)),
            None => match api.submit(&claim, document(set, template, &claim)) {
                Ok(()) => {
                    api.announce(key, "SuccessfulCreate", &format!("create Claim {name} {place} success"));
                    volumes::claim_made(api, &claim);
                }
                Err(error) => {
                    api.warn(
                        key,
                        "FailedCreate",
                        &format!("create Claim {name} for {place} failed error: {error}"),
                    );
                    let message = format!("failed to create PVC {name}: {error}");
                    failures.push(Failure { message, ..error.into() });
                }
            },
        }
    }
    let messages = Vec::from_iter(failures.iter().map(|failure| &*failure.message)).join(", ");
    let message = if failures.len() > 1 { format!("[{messages}]") } else { messages };
    failures.into_iter().next().map_or(Ok(()), |first| Err(Failure { message, ..first }))
}

fn document(owner: &Object, template: &Value, key: &Key) -> Value {
    let mut claim = map(&[("apiVersion", "v1"), ("kind", Kind::PersistentVolumeClaim.name())]);
    claim["spec"] = template["spec"].clone();
    let metadata = &mut claim["metadata"];
    *metadata = map(&[("name", &key.name), ("namespace", &key.namespace)]);
    for field in ["labels", "annotations", "finalizers"] {
        set(metadata, field, template["metadata"][field].clone());
    }
    for (label, value) in workload(owner).iter().flat_map(|set| &set.selector.match_labels) {
        metadata["labels"][label] = value.as_str().into();
    }
    set(metadata, "ownerReferences", set_as_owner(owner).into_iter().collect());
    claim
}

fn deletes_claims(set: &Object, when: &str) -> bool {
    set.document["spec"]["persistentVolumeClaimRetentionPolicy"][when] == "Delete"
}

fn set_as_owner(set: &Object) -> Option<Value> {
    deletes_claims(set, "whenDeleted").then(|| reference_to(set))
}

/// A claim that is to go with its pod or its set is given that owner, and the garbage collector does the rest.
pub(super) fn follow_policy(api: &mut Handle, set: &Object, pod: &PodState) {
    let spec = &set.document["spec"];
    let first = count(&spec["ordinals"]["start"]);
    let is_wanted = |ordinal: u32| (first..first + count(&spec["replicas"])).contains(&ordinal.into());
    let goes_with_pod = deletes_claims(set, "whenScaled") && !pod.record.ordinal.is_some_and(is_wanted);
    let owner = if goes_with_pod { Some(reference_to_pod(pod)) } else { set_as_owner(set) };
    for template in templates(set) {
        set_owner(api, &claim_key(set, template, &pod.key.name), set, &pod.key.name, owner.clone());
    }
}

/// A claim that something else controls is left alone.
fn set_owner(api: &mut Handle, key: &Arc<Key>, stateful_set: &Object, pod: &str, owner: Option<Value>) {
    let Some(claim) = api.store().object(key) else { return };
    let is_ours = |reference: &&Value| match Kind::from(text(&reference["kind"])) {
        Kind::StatefulSet => reference["name"] == *stateful_set.meta.name,
        Kind::Pod => reference["name"] == pod,
        _ => false,
    };
    let old = items(&claim.document["metadata"]["ownerReferences"]);
    let mut new: Vec<_> = old.iter().filter(|reference| !is_ours(reference)).cloned().collect();
    if new.iter().all(|reference| reference["controller"] != true) {
        new.extend(owner);
    }
    if new != old {
        api.edit(key, &|claim| set(&mut claim.document["metadata"], "ownerReferences", new.clone().into()));
    }
}
