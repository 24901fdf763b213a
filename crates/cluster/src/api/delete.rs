//! Deletion, with finalizers and all that goes with an owner, a namespace or a CustomResourceDefinition.

use std::sync::Arc;

use budget::price;

use super::CustomKind;
use crate::document::{has_finalizers, is_deleted, items, set};
use crate::{ApiError, Cluster, DepartureCause, Key, Kind};

/// What becomes of the objects that the deleted one owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cascade {
    #[default]
    Background,
    /// Ends as `Background` does, since stopping a pod takes no time here.
    Foreground,
    Orphan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeleteOptions {
    pub cascade: Cascade,
    /// Removes a pod without waiting for its kubelet.
    pub force: bool,
}

/// What is left to do of a deletion.
enum Chore {
    Delete(Arc<Key>),
    Discard(Arc<Key>),
    DeleteDependents(Arc<Key>),
    /// The object has gone from its namespace, with all that it owned.
    Leave(Arc<Key>),
    DeletePodsIn(Arc<Key>),
}

impl Cluster {
    pub fn delete(&mut self, key: &Key, options: DeleteOptions) -> Result<(), ApiError> {
        if !self.contains(key) {
            return Err(self.not_found(key));
        }
        match (&key.kind, &*key.name) {
            (Kind::Namespace, "default" | "kube-system" | "kube-public") => {
                return Err(self.forbidden(key, "this namespace may not be deleted".into()));
            }
            (Kind::PriorityClass, "system-node-critical" | "system-cluster-critical") => {
                return Err(
                    self.forbidden(key, "this is a system priority class and cannot be deleted".into())
                );
            }
            _ => {}
        }
        if options.cascade == Cascade::Orphan {
            self.orphan_dependents(key);
        }
        match key.kind {
            Kind::Pod => self.delete_pod(key, DepartureCause::Deleted),
            Kind::Event if self.store.object(key).is_none() => self.events.dismiss(key),
            _ => self.delete_object(&Arc::new(key.clone())),
        }
        if options.force {
            self.finish_deletion(key);
        }
        self.end_request(key);
        Ok(())
    }

    /// An object that has finalizers, or a namespace, is only marked for now.
    pub(crate) fn delete_object(&mut self, key: &Arc<Key>) {
        self.collect(Chore::Delete(key.clone()));
    }

    pub(super) fn discard(&mut self, key: &Arc<Key>) {
        self.collect(Chore::Discard(key.clone()));
    }

    pub(crate) fn remove_finalizer(&mut self, key: &Arc<Key>, name: &str) {
        let Some(object) = self.store.object(key) else { return };
        let mut others = items(&object.document["metadata"]["finalizers"]).to_vec();
        others.retain(|other| other != name);
        if others.is_empty() && is_deleted(object) {
            return self.discard(key);
        }
        self.edit(key, &|object| set(&mut object.document["metadata"], "finalizers", others.clone().into()));
    }

    /// Depth first, from a list: a chain of owners can be longer than the stack is deep.
    fn collect(&mut self, first: Chore) {
        let mut chores = vec![first];
        while let Some(chore) = chores.pop().filter(|_| budget::allows(price::DEPENDENT, 1)) {
            chores.extend(self.collect_one(chore).into_iter().rev());
        }
    }

    /// Returns what follows from it, in order.
    fn collect_one(&mut self, chore: Chore) -> Vec<Chore> {
        match chore {
            Chore::Delete(key) => self.mark_deleted(key),
            Chore::Discard(key) => {
                let definition =
                    self.store.object(&key).filter(|_| key.kind == Kind::CustomResourceDefinition);
                let instances = definition.map(|definition| {
                    self.store.keys(Kind::from(&CustomKind::of(definition).stored_kind()), None)
                });
                self.remove(&key);
                let instances = instances.into_iter().flatten().map(Chore::Discard);
                instances.chain([Chore::DeleteDependents(key)]).collect()
            }
            Chore::DeleteDependents(key) => {
                let dependents = self.delete_pods_of(&key).into_iter().map(Chore::Delete);
                dependents.chain([Chore::Leave(key)]).collect()
            }
            Chore::Leave(key) => {
                self.left_namespace(&key.namespace);
                Vec::new()
            }
            Chore::DeletePodsIn(namespace) => {
                for pod in self.keys("Pod", Some(&namespace.name)) {
                    self.delete_pod(&pod, DepartureCause::NamespaceDeleted);
                }
                self.work_queue.add(&namespace);
                Vec::new()
            }
        }
    }

    fn mark_deleted(&mut self, key: Arc<Key>) -> Vec<Chore> {
        let Some(object) = self.store.object(&key).filter(|object| !is_deleted(object)) else {
            return Vec::new();
        };
        let is_namespace = key.kind == Kind::Namespace;
        if !is_namespace && !has_finalizers(object) {
            return vec![Chore::Discard(key)];
        }
        let now = self.timestamp();
        self.edit(&key, &|object| {
            object.document["metadata"]["deletionTimestamp"] = now.as_str().into();
            if is_namespace {
                object.document["status"]["phase"] = "Terminating".into();
            } else {
                object.document["metadata"]["deletionGracePeriodSeconds"] = 0.into();
            }
        });
        if !is_namespace {
            return Vec::new();
        }
        self.contents(&key.name)
            .cloned()
            .map(Chore::Delete)
            .chain([Chore::DeletePodsIn(key.clone())])
            .collect()
    }

    fn contents(&self, namespace: &str) -> impl Iterator<Item = &Arc<Key>> {
        self.store.all_objects().filter(move |key| key.namespace == namespace)
    }

    /// Has a namespace that is being deleted looked at again.
    pub(crate) fn left_namespace(&mut self, name: &str) {
        let key = Key::namespace(name);
        if self.store.object(&key).is_some_and(|namespace| is_deleted(namespace)) {
            self.work_queue.add(&Arc::new(key));
        }
    }

    /// Removes a namespace that is being deleted, once it is empty.
    pub(crate) fn sync_namespace(&mut self, key: &Arc<Key>) {
        let is_empty =
            self.store.pods(Some(&key.name)).next().is_none() && self.contents(&key.name).next().is_none();
        if is_empty && self.store.object(key).is_some_and(|namespace| is_deleted(namespace)) {
            self.remove(key);
        }
    }
}
