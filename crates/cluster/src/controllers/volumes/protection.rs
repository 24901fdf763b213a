//! The finalizers that keep a claim while a pod on a node has it, and a volume while it is bound.

use std::sync::Arc;

use manifest::Object;

use super::{ephemeral, links, phase, users};
use crate::document::{is_deleted, items, push};
use crate::handle::Handle;
use crate::{Key, Kind, PodState};

/// The finalizer of a claim or a volume, and whether the object has it.
fn finalizer(kind: &Kind, object: &Object) -> Option<(&'static str, bool)> {
    let name = match kind {
        Kind::PersistentVolumeClaim => "kubernetes.io/pvc-protection",
        Kind::PersistentVolume => "kubernetes.io/pv-protection",
        _ => return None,
    };
    Some((name, items(&object.document["metadata"]["finalizers"]).iter().any(|it| it == name)))
}

pub(crate) fn protect(kind: &Kind, object: &mut Object) {
    if let Some((name, false)) = finalizer(kind, object) {
        push(&mut object.document["metadata"], "finalizers", name.into());
    }
}

fn sync(api: &mut Handle, key: &Arc<Key>, is_in_use: &dyn Fn(&Handle) -> bool) {
    let Some(object) = api.store().object(key) else { return };
    match (finalizer(&key.kind, object), is_deleted(object)) {
        (Some((_, false)), false) => api.edit(key, &|object| protect(&key.kind, object)),
        (Some((name, true)), true) if !is_in_use(api) => api.remove_finalizer(key, name),
        _ => {}
    }
}

pub(super) fn sync_claim(api: &mut Handle, key: &Arc<Key>) {
    sync(api, key, &|api| {
        let holds = |pod: &PodState| {
            links::claims_of(pod).any(|(claim, is_ephemeral)| {
                claim == **key && (!is_ephemeral || ephemeral::is_owner(api, pod, key))
            })
        };
        users(api, key).iter().any(|pod| pod.node.is_some() && holds(pod))
    });
}

pub(super) fn sync_volume(api: &mut Handle, key: &Arc<Key>) {
    sync(api, key, &|api| phase(api, key) == "Bound");
}
