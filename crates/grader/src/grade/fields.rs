//! An object as a flat list of what a person sets in it, so that two can be compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::{Cluster, Key};
use manifest::{Object, Quantity};
use serde_json::Value;

/// Each plain value of an object, by its dotted path.
pub(super) type Fields = BTreeMap<String, String>;

pub(super) fn objects(cluster: &Cluster) -> BTreeMap<Key, Arc<Object>> {
    let kinds = cluster.kinds().into_iter().filter(|kind| kind != "Event");
    kinds.flat_map(|kind| cluster.list(&kind, None)).map(|object| (Key::of(&object), object)).collect()
}

pub(super) fn differences(old: &Fields, new: &Fields) -> Vec<String> {
    old.keys().chain(new.keys()).filter(|field| old.get(*field) != new.get(*field)).cloned().collect()
}

/// What a person sets. Annotations and status are left out, but for a node's size and whether it is on.
pub(super) fn fields(object: &Object) -> Fields {
    let document = &object.document;
    let mut fields = Fields::new();
    for part in ["name", "namespace", "labels"] {
        flatten(&format!("metadata.{part}"), &document["metadata"][part], &mut fields);
    }
    for (name, value) in document.as_object().into_iter().flatten() {
        if !["apiVersion", "kind", "metadata", "status"].contains(&name.as_str()) {
            flatten(name, value, &mut fields);
        }
    }
    if let manifest::View::Node(node) = &object.view {
        fields.retain(|field, _| !field.starts_with("spec.taints."));
        // The cluster itself sets these taints, for a cordon or a node that is off.
        for taint in node.taints.iter().filter(|taint| !taint.key.starts_with("node.kubernetes.io/")) {
            fields.entry(format!("spec.taints.{}", taint.key)).or_default().push_str(&taint.to_string());
        }
        flatten("status.allocatable", &document["status"]["allocatable"], &mut fields);
        let conditions = document["status"]["conditions"].as_array().into_iter().flatten();
        if conditions.filter(|condition| condition["type"] == "Ready").any(|ready| ready["status"] != "True")
        {
            fields.insert("status.conditions".to_owned(), "NotReady".to_owned());
        }
    }
    fields
}

fn flatten(path: &str, value: &Value, fields: &mut Fields) {
    match value {
        Value::Null => {}
        Value::Object(parts) => {
            parts.iter().for_each(|(name, part)| flatten(&format!("{path}.{name}"), part, fields))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| flatten(&format!("{path}.{at}"), item, fields))
        }
        plain => {
            let text = plain.as_str().map_or_else(|| plain.to_string(), str::to_owned);
            // `1Gi` and `1024Mi` are the same request.
            let amount = Quantity::parse(&text).filter(|_| path.contains(".resources."));
            fields.insert(path.to_owned(), amount.map_or(text, |amount| amount.millis().to_string()));
        }
    }
}
