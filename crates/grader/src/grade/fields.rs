//! An object as a flat list of what a person sets in it, so that two can be compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::{Cluster, Key};
use manifest::{CLASS_ANNOTATION, DEFAULT_CLASS, Object, Quantity};
use serde_json::Value;

/// The cluster itself sets the taints `node.kubernetes.io/…` with these names, for a cordon or a node's condition.
const AUTOMATIC_TAINTS: [&str; 7] = [
    "unschedulable",
    "not-ready",
    "unreachable",
    "memory-pressure",
    "disk-pressure",
    "pid-pressure",
    "network-unavailable",
];

/// Each plain value of an object, by its dotted path.
pub(super) type Fields = BTreeMap<String, String>;

pub(super) fn objects(cluster: &Cluster, of_kind: impl Fn(&str) -> bool) -> BTreeMap<Key, Arc<Object>> {
    let kinds = cluster.kinds().into_iter().filter(|kind| kind != "Event" && of_kind(kind));
    kinds.flat_map(|kind| cluster.list(&kind, None)).map(|object| (Key::of(&object), object)).collect()
}

pub(super) fn differences(old: &Fields, new: &Fields) -> Vec<String> {
    old.keys().chain(new.keys()).filter(|field| old.get(*field) != new.get(*field)).cloned().collect()
}

/// What a person sets. Annotations and status are left out, but for those that choose a storage class, a node's size
/// and whether it is on.
pub(super) fn fields(object: &Object) -> Fields {
    let document = &object.document;
    let mut fields = Fields::new();
    for part in ["name", "namespace", "labels"] {
        flatten(&format!("metadata.{part}"), &document["metadata"][part], &mut fields);
    }
    for name in DEFAULT_CLASS.into_iter().chain([CLASS_ANNOTATION]) {
        flatten(
            &format!("metadata.annotations.{name}"),
            &document["metadata"]["annotations"][name],
            &mut fields,
        );
    }
    for (name, value) in document.as_object().into_iter().flatten() {
        if !["apiVersion", "kind", "metadata", "status"].contains(&name.as_str()) {
            flatten(name, value, &mut fields);
        }
    }
    if let manifest::View::Node(node) = &object.view {
        fields.retain(|field, _| !field.starts_with("spec.taints."));
        let is_automatic = |key: &str| {
            key.strip_prefix("node.kubernetes.io/").is_some_and(|it| AUTOMATIC_TAINTS.contains(&it))
        };
        for taint in node.taints.iter().filter(|taint| !is_automatic(&taint.key)) {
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

/// Whether the field holds a quantity, which has many spellings.
pub(super) fn is_amount(path: &str) -> bool {
    let maps = [".resources.", ".allocatable.", ".capacity.", ".hard.", ".used.", "spec.limits"];
    maps.iter().any(|map| path.contains(map))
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
            let amount = Quantity::parse(&text).filter(|_| is_amount(path));
            fields.insert(path.to_owned(), amount.map_or(text, |amount| amount.millis().to_string()));
        }
    }
}
