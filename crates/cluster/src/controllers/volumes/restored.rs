//! Claims and volumes that a cluster starts with.

use std::sync::Arc;

use manifest::{BIND_COMPLETED, Object};

use super::{binder, claim, phase, protect, reclaim, revise, volume};
use crate::document::annotate;
use crate::handle::Handle;
use crate::{Key, Kind};

/// Gives back what someone who tidies a dump takes out.
pub(crate) fn complete(kind: &Kind, object: &mut Object) {
    protect(kind, object);
    if object.document["status"]["phase"] == "Bound" && object.document["spec"]["volumeName"].is_string() {
        annotate(object, BIND_COMPLETED, "yes");
    }
}

/// A claim and a volume that name each other are a pair, unless they came with uids that differ.
pub(crate) fn rejoin(api: &mut Handle, key: &Arc<Key>, came_with_uid: bool) {
    let Some(claim) = claim(api, key) else { return };
    let Some(volume_key) = claim.volume_name.as_deref().map(Key::volume) else { return };
    let named = volume(api, &volume_key).and_then(|volume| volume.claim.clone());
    if named
        .filter(|named| !came_with_uid || named.uid.is_empty())
        .is_some_and(|named| Key::claim(&named.namespace, &named.name) == **key)
    {
        revise(api, &Arc::new(volume_key), &|volume| {
            volume["spec"]["claimRef"]["uid"] = claim.uid.as_str().into()
        });
    }
}

/// A volume that is given a phase keeps it.
pub(crate) fn make_available(api: &mut Handle, key: &Arc<Key>) {
    if phase(api, key) == "Pending" {
        reclaim::set_phase(api, key, "Available", "");
    }
}

/// False if the claim is left for the binder, which may have a volume made for it.
pub(crate) fn bind_at_hand(api: &mut Handle, key: &Arc<Key>) -> bool {
    let Some(claim) = claim(api, key) else { return true };
    match claim.volume_name.as_deref().map(|name| volume(api, &Key::volume(name))) {
        Some(Some(_)) => binder::sync(api, key),
        Some(None) => {}
        None => match binder::best_volume(api, key, &claim) {
            Some(volume) => binder::bind(api, key, &volume),
            None => return false,
        },
    }
    true
}
