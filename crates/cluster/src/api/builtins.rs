//! The objects that every cluster starts with.

use std::sync::Arc;

use manifest::{Meta, Mode, View};
use serde_json::Value;

use crate::document::{assemble, map};
use crate::{Cluster, Key};

const OBJECTS: &str = r#"[
{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "system-cluster-critical"},
 "value": 2000000000},
{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "system-node-critical"},
 "value": 2000001000},
{"apiVersion": "v1", "kind": "Service",
 "metadata": {"name": "kubernetes", "labels": {"component": "apiserver", "provider": "kubernetes"}},
 "spec": {"clusterIP": "10.96.0.1", "ports": [{"name": "https", "port": 443, "targetPort": 6443}]}}
]"#;

impl Cluster {
    pub(crate) fn create_builtins(&mut self) {
        for name in ["default", "kube-node-lease", "kube-public", "kube-system"] {
            self.ensure_namespace(name);
        }
        let values: Vec<Value> = serde_json::from_str(OBJECTS).unwrap_or_default();
        for object in values.into_iter().flat_map(|value| manifest::admit(value, Mode::Stored)) {
            self.insert(&Arc::new(Key::of(&object)), object);
        }
    }

    pub(crate) fn ensure_namespace(&mut self, name: &str) {
        let key = Key::namespace(name);
        if !name.is_empty() && self.store.object(&key).is_none() {
            let mut document = map(&[("apiVersion", "v1"), ("kind", "Namespace")]);
            document["metadata"]["name"] = name.into();
            let meta = Meta { name: name.into(), ..Meta::default() };
            self.insert(&Arc::new(key), assemble(document, meta, View::Namespace));
        }
    }
}
