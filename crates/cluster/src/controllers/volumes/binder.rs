//! The binder's side of a claim: it finds the claim a volume, or asks for one, and keeps its phase true.

use std::sync::Arc;

use manifest::{BIND_COMPLETED, BOUND_BY_CONTROLLER, Claim, Mismatch, Volume};
use serde_json::Value;

use super::{claim, classes, document, links, phase, provisioner, reclaim, revise, users, volume};
use crate::document::{map, set, text};
use crate::handle::Handle;
use crate::{Key, Kind};

const LOST_VOLUME: &str = "Bound claim has lost its PersistentVolume. Data on the volume is lost!";

pub(super) fn sync(api: &mut Handle, key: &Arc<Key>) {
    let Some(claim) = claim(api, key) else { return };
    let named = claim.volume_name.as_deref().map(|name| volume(api, &Key::volume(name)));
    match (named, claim.bind_completed) {
        (None, false) => match best_volume(api, key, &claim) {
            Some(volume) => bind(api, key, &volume),
            None => go_without(api, key, &claim),
        },
        (None, true) => {
            let message = "Bound claim has lost reference to PersistentVolume. Data on the volume is lost!";
            lose(api, key, "ClaimLost", message);
        }
        (Some(None), true) if phase(api, key) != "Bound" => lose(api, key, "ClaimLost", LOST_VOLUME),
        (Some(None), _) => {}
        (Some(Some(volume)), false) if claim.is_named_by(&volume) => bind(api, key, &volume),
        // Once it is bound, a `claimRef` with its name and no uid is taken for another claim's.
        (Some(Some(volume)), true) if volume.claim.as_ref().is_none_or(|named| named.uid == claim.uid) => {
            bind(api, key, &volume);
        }
        (Some(Some(_)), true) => {
            let message = "Two claims are bound to the same volume, this one is bound incorrectly";
            lose(api, key, "ClaimMisbound", message);
        }
        (Some(Some(volume)), false) if volume.claim.is_some() => {
            api.warn(
                key,
                "FailedBinding",
                &format!("volume {:?} already bound to a different claim.", volume.name),
            );
        }
        (Some(Some(volume)), false) => match unfit(&claim, &volume) {
            None => bind(api, key, &volume),
            Some(why) => {
                api.warn(
                    key,
                    "VolumeMismatch",
                    &format!("Cannot bind to requested volume {:?}: {why}", volume.name),
                );
            }
        },
    }
}

/// Lets the claims that may want a volume look at it: those that name it, and then those of its class.
pub(super) fn offer(api: &mut Handle, key: &Arc<Key>) {
    let Some(offered) = volume(api, key) else { return };
    let claims_of = |api: &Handle, named: &Key| {
        Vec::from_iter(api.store().links().to(named, Kind::PersistentVolumeClaim).cloned())
    };
    for naming in claims_of(api, key) {
        if phase(api, &naming) != "Bound" || offered.is_available {
            sync(api, &naming);
        }
    }
    let is_free = volume(api, key).is_some_and(|it| it.claim.is_none() && it.is_available);
    if !is_free || classes::waits_for_pod(api.store(), &offered.offers.class) {
        return;
    }
    // A real binder comes back to a waiting claim only every 15 seconds, and then chooses among all the new volumes.
    for waiting in claims_of(api, &links::class(&offered.offers.class)) {
        if claim(api, &waiting).is_some_and(|claim| claim.mismatch(&offered).is_none()) {
            api.enqueue_last(&waiting);
        }
    }
}

/// The one with the fewest access modes; of those, one that is kept for the claim; and then the smallest. Where the
/// class waits for a pod, the choice among free ones is the scheduler's.
pub(super) fn best_volume(api: &Handle, key: &Key, claim: &Claim) -> Option<Arc<Volume>> {
    let (links, class) = (api.store().links(), &claim.wants.class);
    let may_choose = !classes::waits_for_pod(api.store(), class);
    let free = links.to(&links::class(class), Kind::PersistentVolume).take_while(|_| may_choose);
    (links.to(key, Kind::PersistentVolume).chain(free))
        .filter_map(|key| volume(api, key))
        .filter(|volume| claim.mismatch(volume).is_none())
        .min_by_key(|volume| (volume.offers.access_modes.len(), volume.claim.is_none(), volume.offers.size))
}

/// Why a claim can't have the free volume that it names. Its selector plays no part.
fn unfit(claim: &Claim, volume: &Volume) -> Option<String> {
    if volume.is_being_deleted {
        return Some(format!("the volume is marked for deletion {:?}", volume.name));
    }
    let (wants, offers) = (&claim.wants, &volume.offers);
    let faults = [
        (offers.size < wants.size, "requested PV is too small"),
        (offers.class != wants.class, "storageClassName does not match"),
        (offers.attributes_class != wants.attributes_class, "volumeAttributesClassName does not match"),
        (offers.is_block != wants.is_block, "incompatible volumeMode"),
        (
            wants.access_modes.iter().any(|mode| !offers.access_modes.contains(mode)),
            "incompatible accessMode",
        ),
    ];
    faults.into_iter().find(|(is_so, _)| *is_so).map(|(_, why)| why.into())
}

fn go_without(api: &mut Handle, key: &Arc<Key>, claim: &Claim) {
    let lacks_class = api.store().object(key).is_some_and(|claim| classes::lacks_class(claim));
    if let Some(class) = lacks_class.then(|| classes::default_class(api.store())).flatten() {
        revise(api, key, &|claim| claim["spec"]["storageClassName"] = class.as_str().into());
    } else if claim.selected_node.is_none() && classes::waits_for_pod(api.store(), &claim.wants.class) {
        let pods = users(api, key);
        let unplaced = pods.iter().filter(|pod| pod.node.is_none() && !pod.phase.is_finished());
        let (reason, awaited) = match &Vec::from_iter(unplaced.map(|pod| &*pod.key.name))[..] {
            [] => ("WaitForFirstConsumer", "first consumer to be created before binding".into()),
            [pod] => ("WaitForPodScheduled", format!("pod {pod} to be scheduled")),
            pods => ("WaitForPodScheduled", format!("pods {} to be scheduled", pods.join(","))),
        };
        api.announce(key, reason, &format!("waiting for {awaited}"));
    } else if claim.wants.class.is_empty() {
        let message = "no persistent volumes available for this claim and no storage class is set";
        api.announce(key, "FailedBinding", message);
    } else {
        provisioner::provision(api, key, claim);
    }
}

/// Says so where a volume is kept for a claim whose `volumeMode` is the other one.
pub(super) fn take_up(api: &mut Handle, claim_key: &Arc<Key>, claim: &Claim, volume: &Volume) {
    if claim.wants.is_block == volume.offers.is_block {
        if !matches!(claim.mismatch(volume), Some(Mismatch::Size | Mismatch::AccessModes)) {
            api.enqueue(claim_key);
        }
        return;
    }
    let why = "due to incompatible volumeMode.";
    let message =
        format!("Cannot bind PersistentVolume to requested PersistentVolumeClaim {:?} {why}", claim.name);
    api.warn(&Arc::new(Key::volume(&volume.name)), "VolumeMismatch", &message);
    let message =
        format!("Cannot bind PersistentVolume {:?} to requested PersistentVolumeClaim {why}", volume.name);
    api.warn(claim_key, "VolumeMismatch", &message);
}

pub(super) fn reference_to(claim: &Value) -> Value {
    let mut reference = map(&[("apiVersion", "v1"), ("kind", Kind::PersistentVolumeClaim.name())]);
    for field in ["name", "namespace", "uid", "resourceVersion"] {
        reference[field] = claim["metadata"][field].clone();
    }
    reference
}

/// Points a volume at a claim, which is the first half of a binding.
pub(super) fn reserve(api: &mut Handle, key: &Key, volume: &Volume) {
    let reference = reference_to(document(api, key));
    if volume.claim.as_ref().is_some_and(|named| named.uid == text(&reference["uid"])) {
        return;
    }
    revise(api, &Arc::new(Key::volume(&volume.name)), &|document| {
        if volume.claim.is_none() {
            document["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
        }
        document["spec"]["claimRef"] = reference.clone();
    });
}

pub(super) fn bind(api: &mut Handle, key: &Arc<Key>, volume: &Volume) {
    let volume_key = Arc::new(Key::volume(&volume.name));
    reserve(api, key, volume);
    reclaim::set_phase(api, &volume_key, "Bound", "");
    let offered = ["accessModes", "capacity"].map(|field| document(api, &volume_key)["spec"][field].clone());
    revise(api, key, &|claim| {
        if claim["spec"]["volumeName"].is_null() {
            claim["spec"]["volumeName"] = volume.name.as_str().into();
            claim["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
        }
        claim["metadata"]["annotations"][BIND_COMPLETED] = "yes".into();
        let (status, [modes, capacity]) = (&mut claim["status"], offered.clone());
        if status["phase"] != "Bound" || status["capacity"].is_null() {
            set(status, "capacity", capacity);
        }
        set(status, "accessModes", modes);
        status["phase"] = "Bound".into();
    });
}

pub(super) fn lose_volume(api: &mut Handle, key: &Arc<Key>) {
    if claim(api, key).is_some_and(|claim| claim.bind_completed) {
        lose(api, key, "ClaimLost", LOST_VOLUME);
    }
}

fn lose(api: &mut Handle, key: &Arc<Key>, reason: &str, message: &str) {
    if phase(api, key) != "Lost" {
        revise(api, key, &|claim| claim["status"] = map(&[("phase", "Lost")]));
        api.warn(key, reason, message);
    }
}
