//! Stand-ins for the workloads that a dump names and doesn't hold, made from their pods.
//!
//! A stand-in asks for just the pods that there are, so its controller finds nothing to do. From then on it is a
//! workload like any other.

mod daemon_set;
mod deployment;
mod job;
mod revisions;
mod stateful_set;
mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{Mode, Object, Origin, SLIMMED};
use serde_json::Value;

use crate::controllers::workload;
use crate::document::{generation, is_from_a_server, items, map, set, text};
use crate::{Cluster, Key, Kind, PodState};

/// On a stand-in whose pods are in a state that no spec would keep, such as halfway through a healthy rollout. Until
/// its spec is changed, its controller neither rolls nor deletes pods. A StatefulSet's lists the ordinals with no pod.
const HELD: &str = "podplace/held";

type Pods = [Arc<PodState>];

/// Whether it is a stand-in whose spec is still the guess that was made.
pub(crate) fn is_guess(object: &Object) -> bool {
    object.origin() == Origin::Inferred && generation(object) <= 1
}

/// The value of [`HELD`], for as long as that counts.
pub(crate) fn held(object: &Object) -> Option<&str> {
    object.document["metadata"]["annotations"][HELD].as_str().filter(|_| is_guess(object))
}

/// What makes a stand-in one, and is not handed down to the objects that it makes.
pub(crate) fn is_own_annotation(name: &str) -> bool {
    name.starts_with("podplace/") && name != SLIMMED
}

fn hold(document: &mut Value, value: &str) {
    document["metadata"]["annotations"][HELD] = value.into();
}

fn created(object: &Object) -> &str {
    text(&object.document["metadata"]["creationTimestamp"])
}

fn first_created(pods: &Pods) -> &str {
    pods.iter().map(|pod| created(&pod.base)).min().unwrap_or_default()
}

fn controller_reference(object: &Object) -> &Value {
    let references = items(&object.document["metadata"]["ownerReferences"]);
    references.iter().find(|reference| reference["controller"] == true).unwrap_or(&Value::Null)
}

/// A custom kind may have a built-in one's name, as OpenKruise's `StatefulSet` has.
fn has_built_in_controller(object: &Object) -> bool {
    let group = text(&controller_reference(object)["apiVersion"]).split('/').next();
    matches!(group, Some("apps" | "batch" | "extensions"))
}

/// The start of a stand-in's document. `dependent` is an object that names it as its controller.
fn outline(key: &Key, dependent: &Object, since: &str) -> Value {
    let version = if key.kind == Kind::Job { "batch/v1" } else { "apps/v1" };
    let mut document = map(&[("apiVersion", version), ("kind", key.kind.name())]);
    document["metadata"] = map(&[("name", &key.name), ("namespace", &key.namespace)]);
    identify(&mut document, dependent, since);
    document
}

fn identify(document: &mut Value, dependent: &Object, since: &str) {
    let metadata = &mut document["metadata"];
    set(metadata, "uid", controller_reference(dependent)["uid"].clone());
    set(metadata, "creationTimestamp", Some(since).filter(|since| !since.is_empty()).into());
    metadata["annotations"][SLIMMED] = "true".into();
    Origin::Inferred.mark(document);
}

fn admitted(document: Value) -> Option<Object> {
    manifest::admit(document, Mode::Snapshot).ok()
}

impl Cluster {
    /// Forgets what was guessed of each workload that these objects tell more about.
    pub(crate) fn drop_stand_ins(&mut self, objects: &[Object]) {
        let top = |object: &Object| match self.top_owner(&object.meta) {
            Some(top) if top.kind.owns_pods() || top.kind == Kind::Deployment => Some(top),
            _ => workload(object).map(|_| Arc::new(Key::of(object))),
        };
        for top in objects.iter().filter_map(top).collect::<BTreeSet<_>>() {
            let own = self.store.object(&top).map(|object| (top.clone(), object.clone()));
            for (key, object) in self.store.dependents(&top).into_iter().chain(own) {
                if object.origin() == Origin::Inferred && key.kind != Kind::PersistentVolumeClaim {
                    self.remove(&key);
                }
            }
        }
    }

    /// Gives their keys, each ReplicaSet before its Deployment.
    pub(crate) async fn add_stand_ins(&mut self) -> Vec<Arc<Key>> {
        let mut orphans = BTreeMap::<_, Vec<_>>::new();
        for pod in self.store.pods(None).filter(|pod| self.lacks_controller(pod)) {
            orphans.entry(pod.record.owner.clone()).or_default().push(pod.clone());
        }
        orphans.retain(|_, pods| pods.iter().any(|pod| !pod.phase.is_finished()));
        let (mut made, mut families) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (key, pods) in orphans {
            let deployment = pods[0].workload.clone().filter(|top| top.kind == Kind::Deployment);
            let object = match (&key.kind, deployment) {
                (Kind::ReplicaSet, Some(deployment)) => {
                    families.entry(deployment).or_default().push((key, pods));
                    continue;
                }
                (Kind::ReplicaSet, None) => admitted(deployment::replica_set(&key, &pods)),
                (Kind::StatefulSet, _) => stateful_set::infer(&self.store, &key, &pods),
                (Kind::DaemonSet, _) => daemon_set::infer(&self.store, &self.machines.nodes, &key, &pods),
                _ => job::infer(&key, &pods),
            };
            self.add_stand_in(&key, object, &mut made);
            yield_now().await;
        }
        for (key, set) in self.store.objects(Kind::ReplicaSet, None) {
            let owner = Key::controller_of(&set.meta);
            let is_dumped =
                set.is_slimmed() || !crate::is_issued_uid(key, text(&set.document["metadata"]["uid"]));
            if owner.kind == Kind::Deployment && has_built_in_controller(set) && is_dumped {
                families.entry(Arc::new(owner)).or_default();
            }
        }
        for (key, missing) in families {
            for (key, set) in self.missing_sets(&key, missing) {
                self.add_stand_in(&key, Some(set), &mut made);
            }
            if self.store.object(&key).is_none() {
                self.add_stand_in(&key, deployment::infer(&self.store, &key), &mut made);
            }
            yield_now().await;
        }
        made
    }

    fn lacks_controller(&self, pod: &PodState) -> bool {
        let is_here = |key: &Arc<Key>| self.store.object(key).is_some();
        pod.record.owner.kind.owns_pods()
            && !is_here(&pod.record.owner)
            && has_built_in_controller(&pod.base)
            && (is_from_a_server(&pod.base) || pod.workload.as_ref().is_some_and(is_here))
    }

    fn add_stand_in(&mut self, key: &Arc<Key>, object: Option<Object>, made: &mut Vec<Arc<Key>>) {
        if let Some(object) = object {
            self.insert(key, object);
            made.push(key.clone());
        }
    }
}
