//! Making, numbering, resizing and pruning a Deployment's ReplicaSets.

use std::sync::Arc;

use manifest::{Controller, Meta, Object, View};
use serde_json::Value;

use super::{DESIRED_REPLICAS, MAX_REPLICAS, REVISION, Rollout, Set};
use crate::controllers::revisions::unused_hash;
use crate::controllers::spawn::Failure;
use crate::controllers::workload;
use crate::document::{annotate, annotation, assemble, generation, label, map, set};
use crate::handle::Handle;
use crate::ownership::set_controller;
use crate::{Key, Kind, Notice, stand_ins};

pub(crate) const HASH_LABEL: &str = "pod-template-hash";
const REVISION_HISTORY: &str = "deployment.kubernetes.io/revision-history";

pub(crate) fn has_template_of(set: &Object, deployment: &Object) -> bool {
    let [own, wanted] = [set, deployment].map(|object| &object.document["spec"]["template"]);
    let [own_labels, wanted_labels] = [own, wanted].map(|template| {
        template["metadata"]["labels"].as_object().into_iter().flatten().filter(|(key, _)| *key != HASH_LABEL)
    });
    own["spec"] == wanted["spec"]
        && own["metadata"]["annotations"] == wanted["metadata"]["annotations"]
        && own_labels.eq(wanted_labels)
}

/// A ReplicaSet has its Deployment's annotations, such as the cause of the change.
fn heritage(deployment: &Object) -> impl Iterator<Item = (&String, &Value)> {
    let annotations = deployment.document["metadata"]["annotations"].as_object().into_iter().flatten();
    let is_own = |name: &str| {
        name.starts_with("deployment.kubernetes.io/")
            || name.ends_with("/last-applied-configuration")
            || stand_ins::is_own_annotation(name)
    };
    annotations.filter(move |(name, _)| !is_own(name))
}

fn inherit(set: &mut Object, deployment: &Object) {
    for (name, value) in heritage(deployment) {
        set.document["metadata"]["annotations"][name] = value.clone();
    }
    deployment.pass_on_excuses(&mut set.document);
    let min_ready = deployment.document["spec"]["minReadySeconds"].clone();
    self::set(&mut set.document["spec"], "minReadySeconds", min_ready);
}

fn has_inherited(set: &Object, deployment: &Object) -> bool {
    heritage(deployment).all(|(name, value)| set.document["metadata"]["annotations"][name] == *value)
        && set.document["spec"]["minReadySeconds"] == deployment.document["spec"]["minReadySeconds"]
}

fn set_size(set: &mut Object, size: i64) {
    set.document["spec"]["replicas"] = size.into();
    if let View::Workload(workload) = &mut set.view {
        Arc::make_mut(workload).controller =
            Controller::ReplicaSet { replicas: size.try_into().unwrap_or(u32::MAX) };
    }
}

fn scale_notes(rollout: &Rollout) -> [(&'static str, String); 2] {
    [
        (DESIRED_REPLICAS, rollout.replicas.to_string()),
        (MAX_REPLICAS, (rollout.replicas + rollout.max_surge).to_string()),
    ]
}

fn note_scale(set: &mut Object, rollout: &Rollout) {
    scale_notes(rollout).iter().for_each(|(name, value)| annotate(set, name, value));
}

fn next_revision(rollout: &Rollout) -> i64 {
    rollout.old().into_iter().filter_map(|old| rollout.sets[old].number(REVISION)).max().unwrap_or(0) + 1
}

/// A ReplicaSet for a Deployment's template, not yet stored. `hash` is given where pods already carry one.
pub(crate) fn draft_replica_set(
    api: &Handle,
    deployment: &Object,
    hash: Option<&str>,
    size: i64,
) -> (Arc<Key>, Object) {
    let (key, hash) = unused_hash(api, &Kind::ReplicaSet, deployment, hash);
    let mut document = map(&[("apiVersion", "apps/v1"), ("kind", "ReplicaSet")]);
    document["metadata"] = map(&[("name", &key.name), ("namespace", &key.namespace)]);
    let spec = &mut document["spec"];
    for field in ["selector", "template"] {
        spec[field] = deployment.document["spec"][field].clone();
    }
    spec["selector"]["matchLabels"][HASH_LABEL] = Value::from(hash.as_str());
    spec["template"]["metadata"]["labels"][HASH_LABEL] = Value::from(hash.as_str());
    let meta = Meta { name: key.name.clone(), namespace: key.namespace.clone(), ..Meta::default() };
    let mut set = assemble(document, meta, View::Other);
    if let Some(mut typed) = workload(deployment).cloned() {
        typed.selector.match_labels.insert(HASH_LABEL.into(), hash.clone());
        typed.template_labels.insert(HASH_LABEL.into(), hash);
        typed.template_labels.iter().for_each(|(key, value)| label(&mut set, key, value));
        set.view = View::Workload(Arc::new(typed));
    }
    set_size(&mut set, size);
    inherit(&mut set, deployment);
    set_controller(&mut set, Some(deployment));
    (key, set)
}

/// `None` if a quota refuses it.
pub(super) fn ensure_new_set(api: &mut Handle, rollout: &mut Rollout) -> Option<usize> {
    if rollout.new.is_some() {
        return rollout.new;
    }
    let size = rollout.room_to_grow(0);
    let (key, mut set) = draft_replica_set(api, rollout.subject.object, None, size);
    let revision = next_revision(rollout).to_string();
    annotate(&mut set, REVISION, &revision);
    note_scale(&mut set, rollout);
    if let Err(Failure { message, denial }) = api.check_quotas(&key, &set).map_err(Failure::from) {
        let (deployment, told) =
            (rollout.subject.key, format!("Failed to create new replica set {:?}: {message}", key.name));
        api.warn(deployment, "ReplicaSetCreateError", &told);
        api.state_mut(deployment).notice =
            Some(Notice::Refused { workload: Key::clone(deployment), message, denial });
        rollout.refused = Some(told);
        return None;
    }
    api.create(&key, set);
    show_revision(api, rollout, &revision);
    announce_scale(api, rollout, &key, 0, size);
    let new = rollout.sets.len();
    rollout.sets.extend(api.store().object(&key).map(|object| Set::new((key.clone(), object.clone()))));
    (rollout.new, rollout.has_created) = (Some(new), true);
    rollout.new
}

/// An old ReplicaSet whose template is back in use becomes the latest revision.
pub(super) fn refresh_new_set(api: &mut Handle, rollout: &mut Rollout) {
    let Some(new) = rollout.new else { return };
    let (next, set) = (next_revision(rollout), &mut rollout.sets[new]);
    let is_latest = set.number(REVISION).is_some_and(|revision| revision >= next);
    if !is_latest || !has_inherited(&set.object, rollout.subject.object) {
        let mut object = Object::clone(&set.object);
        inherit(&mut object, rollout.subject.object);
        if !is_latest {
            let earlier = [REVISION_HISTORY, REVISION].map(|name| annotation(&set.object, name));
            if !earlier[1].is_empty() {
                annotate(&mut object, REVISION_HISTORY, earlier.join(",").trim_start_matches(','));
            }
            annotate(&mut object, REVISION, &next.to_string());
        }
        store_set(api, set, object);
    }
    let revision = annotation(&set.object, REVISION).to_owned();
    show_revision(api, rollout, &revision);
}

/// The controller writes this through the status, so it starts no new generation.
fn show_revision(api: &mut Handle, rollout: &Rollout, revision: &str) {
    let key = rollout.subject.key;
    if let Some(deployment) = api.store().object(key).filter(|it| annotation(it, REVISION) != revision) {
        let mut deployment = Object::clone(deployment);
        annotate(&mut deployment, REVISION, revision);
        api.update_quietly(key, deployment);
    }
}

/// True if the size changed.
pub(super) fn resize(api: &mut Handle, rollout: &mut Rollout, set: usize, size: i64) -> bool {
    let Set { replicas: was, ref object, .. } = rollout.sets[set];
    if was == size && scale_notes(rollout).iter().all(|(name, value)| annotation(object, name) == value) {
        return false;
    }
    let mut object = Object::clone(object);
    set_size(&mut object, size);
    note_scale(&mut object, rollout);
    rollout.sets[set].replicas = size;
    if store_set(api, &mut rollout.sets[set], object) && was == size {
        // No pod will change, so nothing else would bring the controller back to go on with the rollout.
        api.enqueue(rollout.subject.key);
    }
    announce_scale(api, rollout, &rollout.sets[set].key, was, size);
    was != size
}

fn store_set(api: &mut Handle, set: &mut Set, mut object: Object) -> bool {
    if object.document == set.object.document {
        return false;
    }
    if object.document["spec"] != set.object.document["spec"] {
        object.document["metadata"]["generation"] = (generation(&object) + 1).into();
    }
    api.update(&set.key, object);
    set.object = api.store().object(&set.key).unwrap_or(&set.object).clone();
    true
}

fn announce_scale(api: &mut Handle, rollout: &Rollout, set: &Key, from: i64, to: i64) {
    if from != to {
        let way = if to > from { "up" } else { "down" };
        let message = format!("Scaled {way} replica set {} from {from} to {to}", set.name);
        api.announce(rollout.subject.key, "ScalingReplicaSet", &message);
    }
}

/// Deletes the empty ReplicaSets that are past `revisionHistoryLimit`.
pub(super) fn prune_sets(api: &mut Handle, rollout: &Rollout) {
    let limit = rollout.subject.object.document["spec"]["revisionHistoryLimit"].as_u64().unwrap_or(10);
    let mut old = rollout.old();
    old.sort_by_key(|&old| rollout.sets[old].number(REVISION));
    old.truncate(old.len().saturating_sub(limit as usize));
    for set in old.into_iter().map(|old| &rollout.sets[old]) {
        if set.replicas == 0 && set.status("replicas") == 0 {
            api.delete(&set.key);
        }
    }
}
