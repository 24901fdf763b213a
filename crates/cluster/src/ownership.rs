//! Which controller has which pods: adoption, release, and what becomes of them when their owner goes.

use std::collections::BTreeSet;
use std::sync::Arc;

use manifest::{Meta, Object, Origin, Owner};
use serde_json::Value;

use crate::controllers::{HASH_LABEL, ordinal_in_name, workload};
use crate::document::{items, map, set, text};
use crate::{Cluster, DepartureCause, Key, Kind, PodState};

fn references(object: &Object) -> &[Value] {
    items(&object.document["metadata"]["ownerReferences"])
}

fn names(reference: &Value, owner: &Key) -> bool {
    reference["kind"] == owner.kind.name() && reference["name"] == *owner.name
}

/// Whether it has an owner that is not its controller.
pub(crate) fn is_loosely_owned(object: &Object) -> bool {
    references(object).iter().any(|reference| reference["controller"] != true)
}

pub(crate) fn reference_to(owner: &Object) -> Value {
    controlled_by(owner, &owner.meta.name, text(&owner.document["metadata"]["uid"]))
}

pub(crate) fn reference_to_pod(pod: &PodState) -> Value {
    controlled_by(&pod.base, &pod.key.name, &pod.uid())
}

fn controlled_by(owner: &Object, name: &str, uid: &str) -> Value {
    let mut reference =
        map(&[("apiVersion", &owner.api_version), ("kind", &owner.kind), ("name", name), ("uid", uid)]);
    reference["controller"] = true.into();
    reference["blockOwnerDeletion"] = true.into();
    reference
}

pub(crate) fn set_controller(object: &mut Object, owner: Option<&Object>) {
    let metadata = &mut object.document["metadata"];
    let others =
        items(&metadata["ownerReferences"]).iter().filter(|reference| reference["controller"] != true);
    let references = others.cloned().chain(owner.map(reference_to)).collect();
    set(metadata, "ownerReferences", references);
    object.meta.controller =
        owner.map(|owner| Owner { kind: owner.kind.clone(), name: owner.meta.name.clone() });
}

/// A StatefulSet also asks that the pod be named after it.
fn selects(owner: &Object, meta: &Meta) -> bool {
    workload(owner)
        .is_some_and(|workload| !workload.selector.is_empty() && workload.selector.matches(&meta.labels))
        && (Kind::from(&owner.kind) != Kind::StatefulSet
            || ordinal_in_name(&owner.meta.name, &meta.name).is_some())
}

/// A stand-in's selector is a guess, so it takes nothing that does not name it.
fn may_adopt(owner: &Object) -> bool {
    owner.origin() != Origin::Inferred
}

impl Cluster {
    /// Where the ReplicaSet is missing, as in a dump of pods alone, its name still tells the Deployment.
    pub(crate) fn top_owner(&self, meta: &Meta) -> Option<Arc<Key>> {
        let owner = Some(Key::controller_of(meta)).filter(|owner| !owner.is_nobody())?;
        let above = match self.store.object(&owner) {
            Some(object) => Some(Key::controller_of(&object.meta)).filter(|above| !above.is_nobody()),
            None => (meta.labels.get(HASH_LABEL))
                .and_then(|hash| owner.name.strip_suffix(hash)?.strip_suffix('-'))
                .map(|name| Key::new(Kind::Deployment, &meta.namespace, name)),
        };
        Some(Arc::new(above.filter(|_| owner.kind == Kind::ReplicaSet).unwrap_or(owner)))
    }

    /// Releases a pod that its controller no longer selects, and has an unowned one adopted.
    pub(crate) fn find_owner(&mut self, key: &Key) {
        let Some(pod) = self.store.pod(key).filter(|pod| !pod.terminating).cloned() else { return };
        let meta = &pod.pod.meta;
        let owner = self.store.object(&pod.record.owner).filter(|_| pod.record.owner.kind.owns_pods());
        if !pod.record.owner.is_nobody() && owner.is_none_or(|owner| selects(owner, meta)) {
            return;
        }
        let candidates =
            Kind::POD_OWNERS.into_iter().flat_map(|kind| self.store.objects(kind, Some(&key.namespace)));
        let adopter = candidates
            .map(|(_, owner)| owner)
            .find(|owner| selects(owner, meta) && may_adopt(owner))
            .cloned();
        if adopter.is_some() || owner.is_some() {
            self.give_pod(&pod, adopter.as_deref());
        }
    }

    /// The unowned pods that a controller selects.
    pub(crate) fn adoptable_pods(&self, owner: &Object) -> Vec<Arc<PodState>> {
        let Some(workload) = workload(owner).filter(|_| may_adopt(owner)) else { return Vec::new() };
        let mut pods = self.store.unowned_pods(&owner.meta.namespace, &workload.selector);
        pods.retain(|pod| selects(owner, &pod.pod.meta));
        pods
    }

    /// A new controller takes those.
    pub(crate) fn adopt_pods(&mut self, owner: &Object) {
        for pod in self.adoptable_pods(owner).iter().filter(|pod| pod.record.arrived && !pod.terminating) {
            self.give_pod(pod, Some(owner));
        }
    }

    /// The objects of one kind that a workload controls, once it has adopted the unowned ones that it selects.
    pub(crate) fn claim(&mut self, key: &Key, owner: &Object, kind: &Kind) -> Vec<(Arc<Key>, Arc<Object>)> {
        if let Some(workload) = workload(owner).filter(|_| may_adopt(owner)) {
            for (stray, object) in self.store.dependents(&Key::nobody(&key.namespace)) {
                if stray.kind == *kind && workload.selector.matches(&object.meta.labels) {
                    self.give_object(&stray, Some(owner));
                }
            }
        }
        let mut owned = self.store.dependents(key);
        owned.retain(|(dependent, _)| dependent.kind == *kind);
        owned
    }

    pub(crate) fn give_pod(&mut self, pod: &PodState, owner: Option<&Object>) {
        let (mut object, mut pod) = (self.render_pod(pod), pod.clone());
        set_controller(&mut object, owner);
        pod.record.ordinal = owner.and_then(|owner| ordinal_in_name(&owner.meta.name, &pod.key.name));
        self.rebase(&mut pod, object);
        self.put_pod(pod);
    }

    fn give_object(&mut self, key: &Arc<Key>, owner: Option<&Object>) {
        self.edit(key, &|object| set_controller(object, owner));
        for pod in self.store.pods_of(key) {
            self.put_pod(PodState { workload: self.top_owner(&pod.pod.meta), ..PodState::clone(&pod) });
        }
    }

    /// Replaces the `ownerReferences` of any object by some of them.
    pub(crate) fn set_owners(&mut self, key: &Arc<Key>, references: &[Value]) {
        let change = |object: &mut Object| {
            set(&mut object.document["metadata"], "ownerReferences", references.into());
            object
                .meta
                .controller
                .take_if(|_| references.iter().all(|reference| reference["controller"] != true));
        };
        let Some(mut pod) = self.pod_copy(key) else { return self.edit(key, &change) };
        let mut object = self.render_pod(&pod);
        change(&mut object);
        self.rebase(&mut pod, object);
        self.put_pod(pod);
        self.work_queue.add(key);
    }

    /// Cuts the ties between an object and all that it owns.
    pub(crate) fn orphan_dependents(&mut self, key: &Key) {
        for (dependent, object) in self.loose_dependents(key) {
            let others: Vec<_> = references(&object).iter().filter(|it| !names(it, key)).cloned().collect();
            self.set_owners(&dependent, &others);
        }
        for (dependent, object) in self.store.dependents(key) {
            if Key::controller_of(&object.meta) == *key {
                self.give_object(&dependent, None);
            }
        }
        for pod in self.controlled_pods(key) {
            self.give_pod(&pod, None);
            self.work_queue.add(&pod.key);
        }
    }

    /// The garbage collector's work once an object is gone. Returns its other dependents, which go next.
    pub(crate) fn delete_pods_of(&mut self, key: &Key) -> Vec<Arc<Key>> {
        let loose: BTreeSet<_> =
            self.loose_dependents(key).into_iter().map(|(dependent, _)| dependent).collect();
        loose.iter().for_each(|dependent| self.work_queue.check_owners(dependent));
        for pod in self.controlled_pods(key).iter().filter(|pod| !loose.contains(&pod.key)) {
            self.delete_pod(&pod.key, DepartureCause::OwnerDeleted(pod.record.owner.clone()));
        }
        let dependents = self.store.dependents(key).into_iter().map(|(dependent, _)| dependent);
        dependents.filter(|dependent| !loose.contains(dependent)).collect()
    }

    /// Those of an object's dependents, pods too, that have an owner other than a controller. Each stays for as long
    /// as any of its owners does.
    fn loose_dependents(&self, owner: &Key) -> Vec<(Arc<Key>, Arc<Object>)> {
        let pods = self.store.loosely_owned_pods().map(|pod| (pod.key.clone(), pod.base.clone()));
        let is_dependent = |(key, object): &(Arc<Key>, Arc<Object>)| {
            (owner.namespace.is_empty() || owner.namespace == key.namespace)
                && is_loosely_owned(object)
                && references(object).iter().any(|reference| names(reference, owner))
        };
        self.store.dependents(owner).into_iter().chain(pods).filter(is_dependent).collect()
    }

    /// The pods on a node are grouped under it too, but are not its own.
    fn controlled_pods(&self, key: &Key) -> Vec<Arc<PodState>> {
        self.store.group(key).filter(|pod| *pod.record.owner == *key).cloned().collect()
    }
}
