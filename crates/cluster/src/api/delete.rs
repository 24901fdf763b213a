//! Deletion, with finalizers and all that goes with an owner, a namespace or a CustomResourceDefinition.

use std::sync::Arc;

use super::CustomKind;
use crate::document::{has_finalizers, is_deleted};
use crate::{ApiError, Cluster, Key};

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

impl Cluster {
    pub fn delete(&mut self, key: &Key, options: DeleteOptions) -> Result<(), ApiError> {
        if !self.contains(key) {
            return Err(self.not_found(key));
        }
        match (&*key.kind, &*key.name) {
            ("Namespace", "default" | "kube-system" | "kube-public") => {
                return Err(self.forbidden(key, "this namespace may not be deleted".into()));
            }
            ("PriorityClass", "system-node-critical" | "system-cluster-critical") => {
                return Err(
                    self.forbidden(key, "this is a system priority class and cannot be deleted".into())
                );
            }
            _ => {}
        }
        if options.cascade == Cascade::Orphan {
            self.orphan_dependents(key);
        }
        match &*key.kind {
            "Pod" => self.delete_pod(key, None),
            "Event" if self.store.object(key).is_none() => self.events.dismiss(key),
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
        let Some(object) = self.store.object(key).filter(|object| !is_deleted(object)) else { return };
        let is_namespace = key.kind == "Namespace";
        if !is_namespace && !has_finalizers(object) {
            return self.discard(key);
        }
        let now = self.timestamp();
        self.edit(key, &|object| {
            object.document["metadata"]["deletionTimestamp"] = now.as_str().into();
            if is_namespace {
                object.document["status"]["phase"] = "Terminating".into();
            }
        });
        if is_namespace {
            let contents: Vec<_> = self.contents(&key.name).cloned().collect();
            contents.iter().for_each(|object| self.delete_object(object));
            self.keys("Pod", Some(&key.name)).iter().for_each(|pod| self.delete_pod(pod, None));
            self.agenda.add(key);
        }
    }

    pub(super) fn discard(&mut self, key: &Arc<Key>) {
        let definition = self.store.object(key).filter(|_| key.kind == "CustomResourceDefinition");
        let instances =
            definition.map(|definition| self.store.keys(&CustomKind::of(definition).stored_kind(), None));
        self.remove(key);
        instances.iter().flatten().for_each(|instance| self.discard(instance));
        self.delete_dependents(key);
        self.left_namespace(&key.namespace);
    }

    fn contents(&self, namespace: &str) -> impl Iterator<Item = &Arc<Key>> {
        self.store.all_objects().filter(move |key| key.namespace == namespace)
    }

    /// Has a namespace that is being deleted looked at again.
    pub(crate) fn left_namespace(&mut self, name: &str) {
        let key = Key::new("Namespace", "", name);
        if self.store.object(&key).is_some_and(|namespace| is_deleted(namespace)) {
            self.agenda.add(&Arc::new(key));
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
