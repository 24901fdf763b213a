//! What one part of a document takes from another: through an alias, a merge key, or the List that it is in.

use serde_json::{Map, Value};

/// A long string takes as much memory as several nodes, and so does a map. They count as such.
const BYTES_PER_NODE: usize = 64;
const NODES_PER_MAP: usize = 4;

/// Its size in nodes, and its depth.
pub(super) fn measure(value: &Value) -> (usize, usize) {
    let add =
        |(size, depth): (usize, usize), (more, below): (usize, usize)| (size + more, depth.max(below + 1));
    match value {
        Value::Array(items) => items.iter().map(measure).fold((1, 1), add),
        Value::Object(fields) => {
            let keys: usize = fields.keys().map(|key| 1 + key.len() / BYTES_PER_NODE).sum();
            fields.values().map(measure).fold((NODES_PER_MAP + keys, 1), add)
        }
        Value::String(text) => (1 + text.len() / BYTES_PER_NODE, 0),
        _ => (1, 0),
    }
}

/// Returns the keys that it set, or `None` if given anything but maps. They override the keys before `<<`, and the
/// first of several maps wins.
pub(super) fn merge(fields: &mut Map<String, Value>, value: Value) -> Option<Vec<String>> {
    let mut keys = Vec::new();
    for map in if let Value::Array(maps) = value { maps } else { vec![value] }.into_iter().rev() {
        let Value::Object(map) = map else { return None };
        keys.extend(map.keys().cloned());
        fields.extend(map);
    }
    Some(keys)
}

/// The items of a `PodList` need not say that they are Pods.
pub(super) fn inherit_type(item: &mut Value, list: &Map<String, Value>) {
    let kind =
        list.get("kind").and_then(|kind| kind.as_str()?.strip_suffix("List")).filter(|kind| !kind.is_empty());
    if let (Some(kind), Some(version), Some(fields)) = (kind, list.get("apiVersion"), item.as_object_mut()) {
        fields.entry("kind").or_insert(kind.into());
        fields.entry("apiVersion").or_insert(version.clone());
    }
}
