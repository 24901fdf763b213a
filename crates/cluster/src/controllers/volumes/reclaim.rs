//! The binder's side of a volume: its phase, and what its reclaim policy does once its claim is gone.

use std::sync::Arc;

use manifest::{BOUND_BY_CONTROLLER, PROVISIONED_BY};
use serde_json::Value;

use super::{binder, claim, document, phase, revise, volume};
use crate::Key;
use crate::document::{map, set, text};
use crate::handle::Handle;

pub(super) fn sync(api: &mut Handle, key: &Arc<Key>) {
    let Some(volume) = volume(api, key) else { return };
    let Some(named) = &volume.claim else { return set_phase(api, key, "Available", "") };
    let claim_key = Arc::new(Key::claim(&named.namespace, &named.name));
    let claim = claim(api, &claim_key);
    let is_made_for_it = || {
        let document = document(api, key);
        policy(document) == "Delete" && document["metadata"]["annotations"][PROVISIONED_BY].is_string()
    };
    match claim.as_deref().map(|claim| (claim, claim.volume_name.as_ref())) {
        None if phase(api, key) == "Bound" => {}
        Some((claim, Some(name))) if *name == volume.name && named.uid == claim.uid => {
            binder::sync(api, &claim_key);
        }
        Some((claim, None)) if claim.is_named_by(&volume) => {
            if named.uid.is_empty() {
                set_phase(api, key, "Available", "");
            }
            binder::take_up(api, &claim_key, claim, &volume);
        }
        _ if named.uid.is_empty() => set_phase(api, key, "Available", ""),
        // Its claim has taken another volume.
        Some((claim, _)) if claim.is_named_by(&volume) && !is_made_for_it() => unbind(api, key),
        _ => release(api, key),
    }
}

/// One that is only kept for a claim of that name goes on waiting for the next.
pub(super) fn lose_claim(api: &mut Handle, key: &Arc<Key>) {
    let is_taken = volume(api, key).is_some_and(|it| it.claim.as_ref().is_some_and(|it| !it.uid.is_empty()));
    if is_taken && phase(api, key) != "Failed" {
        set_phase(api, key, "Released", "");
    }
}

pub(super) fn set_phase(api: &mut Handle, key: &Arc<Key>, new: &str, message: &str) {
    if phase(api, key) != new {
        let status =
            map(&[("phase", new), ("message", message), ("lastPhaseTransitionTime", &api.timestamp())]);
        revise(api, key, &|volume| volume["status"] = status.clone());
    }
}

fn policy(volume: &Value) -> &str {
    text(&volume["spec"]["persistentVolumeReclaimPolicy"])
}

fn release(api: &mut Handle, key: &Arc<Key>) {
    if phase(api, key) != "Failed" {
        set_phase(api, key, "Released", "");
    }
    let volume = document(api, key);
    let spec = &volume["spec"];
    match policy(volume) {
        "Recycle" if spec["hostPath"].is_object() || spec["nfs"].is_object() => {
            api.announce(key, "VolumeRecycled", "Volume recycled");
            unbind(api, key);
        }
        "Recycle" => fail(api, key, "VolumeFailedRecycle", "No recycler plugin found for the volume!"),
        "Delete" => match has_deleter(key, volume) {
            Ok(true) => api.delete(key),
            Ok(false) => {}
            Err(message) => fail(api, key, "VolumeFailedDelete", &message),
        },
        _ => {}
    }
}

/// A driver deletes only what it has made. Kubernetes itself deletes only a folder in `/tmp`.
fn has_deleter(key: &Key, volume: &Value) -> Result<bool, String> {
    let (spec, maker) = (&volume["spec"], volume["metadata"]["annotations"][PROVISIONED_BY].as_str());
    match spec["hostPath"]["path"].as_str() {
        _ if maker.is_some() => Ok(true),
        _ if spec["csi"].is_object() => Ok(false),
        Some(path) if path.split_once("/tmp/").is_some_and(|(_, folder)| !folder.is_empty()) => Ok(true),
        Some(path) => Err(format!("host_path deleter only supports /tmp/.+ but received provided {path}")),
        None => {
            let lacking = if spec["local"].is_object() { "volume plugin" } else { "deletable volume plugin" };
            Err(format!(
                "error getting deleter volume plugin for volume {:?}: no {lacking} matched",
                key.name
            ))
        }
    }
}

fn fail(api: &mut Handle, key: &Arc<Key>, reason: &str, message: &str) {
    if phase(api, key) != "Failed" {
        set_phase(api, key, "Failed", message);
        api.warn(key, reason, message);
    }
}

/// A volume that a person kept for a claim is kept for the next claim of that name.
fn unbind(api: &mut Handle, key: &Arc<Key>) {
    revise(api, key, &|volume| {
        let metadata = &mut volume["metadata"];
        let annotations = metadata.get_mut("annotations").and_then(Value::as_object_mut);
        let was_free = annotations.is_some_and(|it| it.remove(BOUND_BY_CONTROLLER).is_some());
        if metadata["annotations"].as_object().is_some_and(|rest| rest.is_empty()) {
            set(metadata, "annotations", Value::Null);
        }
        if was_free {
            set(&mut volume["spec"], "claimRef", Value::Null);
        } else {
            set(&mut volume["spec"]["claimRef"], "uid", Value::Null);
        }
    });
    set_phase(api, key, "Available", "");
}
