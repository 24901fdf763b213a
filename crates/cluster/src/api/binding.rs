//! A Binding, which is how a scheduler, or a user in its place, gives a pod its node. It is not stored.

use std::sync::Arc;

use manifest::{Meta, Object, View};
use serde_json::Value;

use crate::document::{assemble, map, merge, new_condition, set_condition, text};
use crate::{ApiError, Cluster, Key};

impl Cluster {
    /// Nothing checks that the node exists or suits the pod: that is left to its kubelet. The answer is a Status.
    pub(super) fn create_binding(&mut self, binding: &Object) -> Result<Arc<Object>, ApiError> {
        let (name, target) = (&binding.meta.name, &binding.document["target"]);
        let (kind, node) = (text(&target["kind"]), text(&target["name"]));
        let invalid = |message| Err(ApiError::Refused { reason: "", message });
        if !matches!(kind, "" | "Node") {
            return invalid(format!(
                "target.kind: Unsupported value: {kind:?}: supported values: \"Node\", \"<empty>\""
            ));
        } else if node.is_empty() {
            return invalid("target.name: Required value".into());
        }
        let key = Key::pod(&binding.meta.namespace, name);
        let mut pod = self.pod_copy(&key).ok_or_else(|| self.not_found(&key))?;
        let conflict = match &pod.node {
            _ if pod.terminating => Some("is being deleted, cannot be assigned to a host".into()),
            Some(node) => Some(format!("is already assigned to node {node:?}")),
            None if pod.pod.spec.scheduling_gates.is_empty() => None,
            None => Some("has non-empty .spec.schedulingGates".into()),
        };
        if let Some(conflict) = conflict {
            let message =
                format!("Operation cannot be fulfilled on pods/binding {name:?}: pod {name} {conflict}");
            return Err(ApiError::Refused { reason: "Conflict", message });
        }
        let mut object = self.render_pod(&pod);
        object.document["spec"]["nodeName"] = node.into();
        if let annotations @ Value::Object(_) = &binding.document["metadata"]["annotations"] {
            merge(&mut object.document["metadata"]["annotations"], annotations);
        }
        set_condition(
            &mut object.document["status"],
            new_condition("PodScheduled", "True", "", "", &self.timestamp()),
        );
        // From here on it is like a pod that has named its node itself.
        self.queue.remove(&pod);
        Arc::make_mut(&mut Arc::make_mut(&mut pod.pod).spec).node_name = Some(node.into());
        (pod.node, pod.nominated, pod.decision) = (Some(node.into()), None, None);
        (pod.record.arrived, pod.record.scheduled_at) = (false, self.clock.now);
        self.update_pod(pod, object);
        self.end_request(&key);
        let mut status = map(&[("apiVersion", "v1"), ("kind", "Status"), ("status", "Success")]);
        (status["code"], status["metadata"]) = (201.into(), map(&[]));
        Ok(Arc::new(assemble(status, Meta::default(), View::Other)))
    }
}
