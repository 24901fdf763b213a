//! The API server's writes.

mod admission;
mod binding;
mod builtins;
mod claims;
mod custom;
mod delete;
mod limit_range;
mod patch;
mod preparation;
mod quota;
mod runtime_class;

use std::mem::take;
use std::sync::Arc;

use budget::price;
use manifest::{Fault, Mode, Object, ResourceType, View};
use serde_json::Value;

pub(crate) use admission::replicas;
pub use custom::{CustomKind, stored_kind};
pub use delete::{Cascade, DeleteOptions};
pub use patch::{PatchError, PatchStyle, patched};

use crate::controllers::node_lifecycle;
use crate::document::{assemble, generation, has_finalizers, is_deleted, set, text};
use crate::pod::Record;
use crate::{ApiError, Cluster, Denial, Key, Kind, PodState, names};

/// The metadata that only the server writes.
const SYSTEM_FIELDS: [&str; 6] = [
    "uid",
    "creationTimestamp",
    "generation",
    "resourceVersion",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
];

impl Cluster {
    pub fn create(&mut self, mut value: Value, mode: Mode) -> Result<Arc<Object>, ApiError> {
        self.generate_name(&mut value);
        let mut object = self.decode(value, None, mode)?;
        let (key, warnings) = (Arc::new(Key::of(&object)), take(&mut object.warnings));
        for field in SYSTEM_FIELDS {
            set(&mut object.document["metadata"], field, Value::Null);
        }
        if key.kind != Kind::Node {
            set(&mut object.document, "status", Value::Null);
        }
        self.admit_new(&key, &mut object)?;
        if key.kind == Kind::Binding {
            return self.create_binding(&object);
        }
        self.check_quotas(&key, None, &object)?;
        if self.contains(&key) {
            return Err(ApiError::AlreadyExists {
                resource: self.resource(&key.kind),
                name: key.name.clone(),
            });
        }
        self.check_limits(&key, &object)?;
        if object.document["metadata"]["ownerReferences"].is_array() {
            self.work_queue.check_owners(&key);
        }
        if let Some(pod) = self.new_pod(&key, &mut object) {
            self.put_pod(pod);
            self.work_queue.add(&key);
        } else {
            self.insert(&key, object);
        }
        if key.kind == Kind::Node {
            self.announce(
                &key,
                "RegisteredNode",
                &format!("Node {0} event: Registered Node {0} in Controller", key.name),
            );
            node_lifecycle::node_written(&mut self.handle(), &key, true);
        }
        self.answer(&key, warnings)
    }

    /// Replaces all but the status. An update that changes nothing keeps the `resourceVersion`.
    pub fn update(&mut self, value: Value, mode: Mode) -> Result<Arc<Object>, ApiError> {
        let (key, old) = self.current(&value, mode)?;
        let mut object = self.decode(value, Some(&old), mode)?;
        let warnings = take(&mut object.warnings);
        for field in SYSTEM_FIELDS {
            set(&mut object.document["metadata"], field, old.document["metadata"][field].clone());
        }
        set(&mut object.document, "status", old.document["status"].clone());
        if let (View::Node(node), View::Node(was)) = (&mut object.view, &old.view) {
            let node = Arc::make_mut(node);
            (node.allocatable, node.images) = (was.allocatable.clone(), was.images.clone());
        }
        self.prepare_update(&key, &old, &mut object)?;
        if object.document == old.document {
            return Ok(old);
        }
        self.admit_change(&key, &old, &object)?;
        self.check_limits(&key, &object)?;
        if generation(&old) > 0 && preparation::is_new_generation(&old, &object) {
            object.document["metadata"]["generation"] = (generation(&old) + 1).into();
        }
        if object.document["metadata"]["ownerReferences"] != old.document["metadata"]["ownerReferences"] {
            self.work_queue.check_owners(&key);
        }
        let is_released = is_deleted(&object) && !has_finalizers(&object) && key.kind != Kind::Namespace;
        let answer = is_released.then(|| Arc::new(object.clone()));
        match self.pod_copy(&key) {
            Some(pod) => self.update_pod(pod, object),
            None if is_released => self.discard(&key),
            None => self.put(&key, object),
        }
        if key.kind == Kind::Node {
            node_lifecycle::node_written(&mut self.handle(), &key, false);
        }
        self.answer(&key, warnings).or_else(|missing| answer.ok_or(missing))
    }

    /// Replaces the status alone. This is how a node's capacity changes, and how a pod can be made to finish.
    pub fn update_status(&mut self, value: Value, mode: Mode) -> Result<Arc<Object>, ApiError> {
        let (key, old) = self.current(&value, mode)?;
        let mut document = old.document.clone();
        set(&mut document, "status", value["status"].clone());
        let mut object = self.decode(document, Some(&old), mode)?;
        object.warnings.clear();
        if object.document == old.document {
            return Ok(old);
        }
        if let Some(mut pod) = self.pod_copy(&key) {
            let was_ready = pod.ready;
            pod.report(&object.document["status"]);
            if pod.ready != was_ready {
                pod.record.ready_at = self.clock.now;
            }
            if pod.phase.is_finished() {
                self.queue.remove(&pod);
            }
            self.update_pod(pod, object);
        } else {
            self.put(&key, object);
        }
        if key.kind == Kind::Node {
            node_lifecycle::node_written(&mut self.handle(), &key, true);
        }
        self.answer(&key, Vec::new())
    }

    fn update_pod(&mut self, mut pod: PodState, object: Object) {
        self.rebase(&mut pod, object);
        let pod = self.put_pod(pod);
        self.work_queue.add(&pod.key);
    }

    /// The stored object that a document is a new version of.
    fn current(&self, value: &Value, mode: Mode) -> Result<(Arc<Key>, Arc<Object>), ApiError> {
        let key = self.key_in(value);
        let Some(old) = self.get(&key) else {
            self.decode(value.clone(), None, mode)?;
            return Err(self.not_found(&key));
        };
        let version = &value["metadata"]["resourceVersion"];
        if !text(version).is_empty() && *version != old.document["metadata"]["resourceVersion"] {
            return Err(ApiError::Conflict { resource: self.resource(&key.kind), name: key.name });
        }
        Ok((Arc::new(key), old))
    }

    fn key_in(&self, value: &Value) -> Key {
        let kind = stored_kind(text(&value["apiVersion"]), text(&value["kind"]));
        let namespace = match text(&value["metadata"]["namespace"]) {
            _ if !self.is_namespaced(&kind) => "",
            "" => "default",
            namespace => namespace,
        };
        Key::new(&kind, namespace, text(&value["metadata"]["name"]))
    }

    fn generate_name(&self, value: &mut Value) {
        let prefix = text(&value["metadata"]["generateName"]);
        if !prefix.is_empty() && text(&value["metadata"]["name"]).is_empty() {
            let key = self.key_in(value);
            let mut names =
                budget::afford(price::PREPARATION, 0..).map(|ordinal| names::generated(prefix, ordinal));
            let name = names.find(|name| !self.contains(&Key::new(key.kind.clone(), &key.namespace, name)));
            value["metadata"]["name"] = name.into();
        }
    }

    /// The state of a pod that has just been admitted. `None` for any other kind.
    pub(crate) fn new_pod(&mut self, key: &Arc<Key>, object: &mut Object) -> Option<PodState> {
        let View::Pod(typed) = &object.view else { return None };
        let (now, owner) = (self.clock.now, Arc::new(Key::controller_of(&object.meta)));
        let ordinal = crate::controllers::ordinal_in_name(&owner.name, &key.name);
        let serial = self.next_version();
        let record =
            Record { owner, ordinal, serial, created_at: now, scheduled_at: now, ..Record::default() };
        let base = assemble(object.document.take(), object.meta.clone(), object.view.clone());
        let pod = PodState::new(key.clone(), typed.clone(), Arc::new(base), record);
        Some(PodState { workload: self.top_owner(&object.meta), ..pod })
    }

    /// Stores a new object that is no pod, with what the server adds to it.
    pub(crate) fn insert(&mut self, key: &Arc<Key>, mut object: Object) {
        let metadata = &mut object.document["metadata"];
        if metadata["uid"].is_null() {
            metadata["uid"] = names::uid(key, self.version).into();
        }
        if metadata["creationTimestamp"].is_null() {
            metadata["creationTimestamp"] = self.timestamp().into();
        }
        object.warnings.clear();
        self.prepare_new(key, &mut object);
        self.put(key, object);
    }

    /// The object as it now stands, with the warnings that the request earned.
    fn answer(&mut self, key: &Key, warnings: Vec<Fault>) -> Result<Arc<Object>, ApiError> {
        self.end_request(key);
        let mut object = self.get(key).ok_or_else(|| self.not_found(key))?;
        if !warnings.is_empty() {
            Arc::make_mut(&mut object).warnings = warnings;
        }
        Ok(object)
    }

    pub(crate) fn end_request(&mut self, key: &Key) {
        self.resume_stopped_workloads(key);
        self.left_alone_since = self.version;
        self.work_queue.end_request();
    }

    /// The name of a kind in the server's errors.
    pub(crate) fn resource(&self, kind: &Kind) -> String {
        let kind = kind.name();
        let custom = || self.custom_kind(kind).map(|custom| format!("{}.{}", custom.plural, custom.group));
        ResourceType::by_kind(kind).map(ResourceType::qualified_plural).or_else(custom).unwrap_or(kind.into())
    }

    pub(crate) fn not_found(&self, key: &Key) -> ApiError {
        ApiError::NotFound { resource: self.resource(&key.kind), name: key.name.clone() }
    }

    pub(crate) fn forbidden(&self, key: &Key, cause: String) -> ApiError {
        ApiError::Forbidden {
            resource: self.resource(&key.kind),
            name: key.name.clone(),
            cause,
            denial: None,
        }
    }

    fn refused(&self, key: &Key, cause: String, denial: Denial) -> ApiError {
        let (resource, denial) = (self.resource(&key.kind), Some(Box::new(denial)));
        ApiError::Forbidden { resource, name: key.name.clone(), cause, denial }
    }
}
