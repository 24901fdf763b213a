//! The controllers of storage: they bind claims to volumes, make and reclaim volumes, and protect what is in use.
//!
//! An import may hold a claim without its volume, or a volume without its claim. So a claim is Lost, and a volume
//! Released, when the other is seen to go, and never merely because it is missing.

mod binder;
mod classes;
mod ephemeral;
mod links;
mod pre_bind;
mod protection;
mod provisioner;
mod reclaim;
mod restored;

use std::sync::Arc;

use manifest::{Claim, Object, View, Volume};
use serde_json::Value;

pub(crate) use classes::{default_class, lacks_class};
pub(crate) use ephemeral::retry as retry_ephemeral;
pub(crate) use links::Links;
pub(crate) use pre_bind::bind_volumes;
pub(crate) use protection::protect;
pub(crate) use restored::{bind_at_hand, complete, make_available, rejoin};

use super::{claim_templates, quota};
use crate::document::{is_deleted, text};
use crate::handle::Handle;
use crate::{Key, Kind, Phase, PodState};

fn claim(api: &Handle, key: &Key) -> Option<Arc<Claim>> {
    let View::Claim(claim) = &api.store().object(key)?.view else { return None };
    Some(claim.clone())
}

fn volume(api: &Handle, key: &Key) -> Option<Arc<Volume>> {
    let View::Volume(volume) = &api.store().object(key)?.view else { return None };
    Some(volume.clone())
}

fn document<'a>(api: &'a Handle, key: &Key) -> &'a Value {
    api.store().object(key).map_or(&Value::Null, |object| &object.document)
}

fn phase<'a>(api: &'a Handle, key: &Key) -> &'a str {
    text(&document(api, key)["status"]["phase"])
}

/// Writes only if something changes.
fn revise(api: &mut Handle, key: &Arc<Key>, change: &dyn Fn(&mut Value)) {
    let Some(old) = api.store().object(key) else { return };
    _ = manifest::Size::of(&old.document).copy();
    let mut new = Object::clone(old);
    change(&mut new.document);
    if new.document != old.document {
        api.update(key, new);
    }
}

/// The pods that mount a claim.
fn users(api: &Handle, claim: &Key) -> Vec<Arc<PodState>> {
    let store = api.store();
    store.links().to(claim, Kind::Pod).filter_map(|pod| store.pod(pod)).cloned().collect()
}

pub(crate) fn sync_claim(api: &mut Handle, key: &Arc<Key>) {
    protection::sync_claim(api, key);
    if api.store().object(key).is_some() {
        ephemeral::report_strangers(api, key);
        return binder::sync(api, key);
    }
    for pod in users(api, key).into_iter().filter(|pod| !pod.terminating) {
        ephemeral::create_claim(api, &pod, key);
        // A StatefulSet makes a claim again only for a pod that has yet to start.
        let owner = &pod.record.owner;
        let set = api.store().object(owner).filter(|set| owner.kind == Kind::StatefulSet && !is_deleted(set));
        if let Some(set) = set.filter(|_| pod.phase == Phase::Pending).cloned() {
            _ = claim_templates::create_claims(api, owner, &set, &pod.key.name);
        }
    }
}

pub(crate) fn sync_volume(api: &mut Handle, key: &Arc<Key>) {
    reclaim::sync(api, key);
    protection::sync_volume(api, key);
    binder::offer(api, key);
}

/// A claim that a controller has made for a pod is seen to be waiting before the scheduler sees that pod.
pub(super) fn claim_made(api: &mut Handle, key: &Arc<Key>) {
    if claim(api, key).is_some_and(|claim| classes::waits_for_pod(api.store(), &claim.wants.class)) {
        binder::sync(api, key);
    }
}

/// What follows from a write to a claim, a volume or a class. `new` is `None` once it is gone.
pub(crate) fn changed(api: &mut Handle, key: &Arc<Key>, new: Option<&Object>) {
    let linked = |api: &Handle, to: &Key, kind| Vec::from_iter(api.store().links().to(to, kind).cloned());
    match (&key.kind, new) {
        (Kind::StorageClass, _) => {
            let mut claims = linked(api, key, Kind::PersistentVolumeClaim);
            if new.is_some_and(|class| manifest::is_default_class(&class.document)) {
                claims.extend(linked(api, &links::class(""), Kind::PersistentVolumeClaim));
            }
            claims.iter().for_each(|claim| api.enqueue(claim));
        }
        (_, Some(_)) => api.enqueue(key),
        (Kind::PersistentVolume, None) => {
            linked(api, key, Kind::PersistentVolumeClaim)
                .iter()
                .for_each(|claim| binder::lose_volume(api, claim));
        }
        (_, None) => {
            linked(api, key, Kind::PersistentVolume)
                .iter()
                .for_each(|volume| reclaim::lose_claim(api, volume));
            api.enqueue(key);
            quota::retry_refused(api, &key.namespace);
        }
    }
}

/// A new pod may need a claim to be made, and is named in the events of a claim that waits for it.
pub(crate) fn pod_arrived(api: &mut Handle, pod: &PodState) {
    for (key, is_ephemeral) in links::claims_of(pod) {
        let waits = |claim: Arc<Claim>| {
            claim.volume_name.is_none()
                && claim.selected_node.is_none()
                && classes::waits_for_pod(api.store(), &claim.wants.class)
        };
        if claim(api, &key).map_or(is_ephemeral, |claim| is_ephemeral || waits(claim)) {
            api.enqueue(&Arc::new(key));
        }
    }
}

/// The claims that a pod owned go with it, and those that it held back can go now.
pub(crate) fn pod_left(api: &mut Handle, pod: &PodState) {
    for (key, _) in links::claims_of(pod) {
        let (key, Some(claim)) = (Arc::new(key.clone()), claim(api, &key)) else { continue };
        if ephemeral::is_owner(api, pod, &key) {
            api.delete(&key);
        }
        if claim.is_being_deleted {
            api.enqueue(&key);
        }
    }
}
