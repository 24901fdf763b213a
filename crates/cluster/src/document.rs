//! Reading and writing the parts that all documents have in common.

use budget::price;
use manifest::{Labels, Meta, Object, Origin, Quantity, View};
use serde_json::{Map, Value};

/// An object that the cluster has written itself, and that needs no admission.
pub(crate) fn assemble(document: Value, meta: Meta, view: View) -> Object {
    let (api_version, kind) = (text(&document["apiVersion"]).into(), text(&document["kind"]).into());
    Object { api_version, kind, meta, document, view, warnings: Vec::new() }
}

/// Empty where the field is absent.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Zero where the field is absent.
pub(crate) fn count(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}

pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A list of resources.
pub(crate) fn amounts(list: &Value) -> impl Iterator<Item = (&String, Quantity)> {
    budget::afford(price::DEPENDENT, list.as_object().into_iter().flatten())
        .filter_map(|(name, amount)| Some((name, Quantity::parse(text(amount))?)))
}

pub(crate) fn map(fields: &[(&str, &str)]) -> Value {
    fields
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|&(name, value)| (name, Value::from(value)))
        .collect()
}

/// Counters for a status. Those in `optional` are left out at zero, as the API server does.
pub(crate) fn counters(always: &[(&str, i64)], optional: &[(&str, i64)]) -> Value {
    let fields = always.iter().chain(optional.iter().filter(|(_, count)| *count != 0));
    fields.map(|&(name, count)| (name, Value::from(count))).collect()
}

pub(crate) fn labels(labels: &Labels) -> Value {
    labels.iter().map(|(key, value)| (key.as_str(), Value::from(value.as_str()))).collect()
}

/// Writes a field, or removes it if the value is null or an empty list.
pub(crate) fn set(parent: &mut Value, field: &str, value: Value) {
    if !value.is_null() && !value.as_array().is_some_and(Vec::is_empty) {
        parent[field] = value;
    } else if let Some(fields) = parent.as_object_mut() {
        fields.remove(field);
    }
}

pub(crate) fn push(parent: &mut Value, field: &str, item: Value) {
    match &mut parent[field] {
        Value::Array(items) => items.push(item),
        other => *other = Value::Array(vec![item]),
    }
}

/// Lays `patch` over `target`: maps are merged, and anything else is replaced.
pub(crate) fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(fields) = patch else { return target.clone_from(patch) };
    if !target.is_object() {
        *target = Map::new().into();
    }
    for (name, value) in fields {
        merge(&mut target[name], value);
    }
}

pub(crate) fn annotation<'a>(object: &'a Object, name: &str) -> &'a str {
    text(&object.document["metadata"]["annotations"][name])
}

pub(crate) fn annotate(object: &mut Object, name: &str, value: &str) {
    object.document["metadata"]["annotations"][name] = value.into();
}

pub(crate) fn label(object: &mut Object, key: &str, value: &str) {
    object.document["metadata"]["labels"][key] = value.into();
    object.meta.labels.insert(key.into(), value.into());
}

pub(crate) fn generation(object: &Object) -> i64 {
    count(&object.document["metadata"]["generation"])
}

/// A Job's finalizer doesn't count, since its controller takes it off at once.
pub(crate) fn has_finalizers(object: &Object) -> bool {
    items(&object.document["metadata"]["finalizers"])
        .iter()
        .any(|finalizer| finalizer != crate::controllers::JOB_TRACKING)
}

/// Whether it is from a real cluster, whether or not it has been slimmed.
pub(crate) fn is_from_a_server(object: &Object) -> bool {
    object.origin() != Origin::Written || object.document["metadata"]["uid"].is_string()
}

pub(crate) fn is_deleted(object: &Object) -> bool {
    object.document["metadata"]["deletionTimestamp"].is_string()
}

/// Null where the status has no condition of that type.
pub(crate) fn condition<'a>(status: &'a Value, kind: &str) -> &'a Value {
    items(&status["conditions"]).iter().find(|condition| condition["type"] == kind).unwrap_or(&Value::Null)
}

pub(crate) fn new_condition(kind: &str, status: &str, reason: &str, message: &str, since: &str) -> Value {
    map(&[
        ("type", kind),
        ("status", status),
        ("reason", reason),
        ("message", message),
        ("lastTransitionTime", since),
    ])
}

pub(crate) fn remove_condition(status: &mut Value, kind: &str) {
    let others = items(&status["conditions"]).iter().filter(|condition| condition["type"] != kind);
    let others = others.cloned().collect();
    set(status, "conditions", others);
}

/// Puts a condition last. It keeps its `lastTransitionTime` unless its status changes.
pub(crate) fn set_condition(status: &mut Value, mut new: Value) {
    let kind = text(&new["type"]).to_owned();
    let old = condition(status, &kind);
    if old["status"] == new["status"] {
        new["lastTransitionTime"] = old["lastTransitionTime"].clone();
    }
    remove_condition(status, &kind);
    push(status, "conditions", new);
}
