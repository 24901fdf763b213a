//! The arguments of the `kubectl patch` that turns one document into another.
//!
//! The real object behind an imported one may have more containers, volumes or tolerations, or fewer. So its patch
//! finds an item by name where Kubernetes can, and adds to a list at its end, whatever its length.

use kubectl::quote;
use manifest::{FieldPath, Segment};
use serde_json::{Value, json};

use crate::changes::{Change, Changes, changes};

/// For an object that is known in full.
pub(crate) fn exact(old: &Value, new: &Value) -> String {
    json_patch(changes(old, new).iter().map(|(path, change)| operation(pointer(path), change)).collect())
}

/// For an imported object, to be applied in turn. With `at_once` there is only one.
pub(crate) fn careful(old: &Value, new: &Value, at_once: bool) -> Option<Vec<String>> {
    let is_by_name = |path: &FieldPath| lists(path).last().is_some_and(|(list, _)| merge_key(list).is_some());
    let is_by_position = |path: &FieldPath| lists(path).any(|(list, _)| merge_key(list).is_none());
    let all = changes(old, new);
    if !all.iter().any(|(path, _)| is_by_position(path)) {
        return Some(vec![strategic(old, &all)?]);
    }
    if at_once || !all.iter().any(|(path, _)| is_by_name(path)) {
        return Some(vec![guarded(old, &all)]);
    }
    let (by_position, others): (Changes, Changes) =
        all.into_iter().partition(|(path, _)| is_by_position(path));
    Some(vec![guarded(old, &by_position), strategic(old, &others)?])
}

/// The field by which a strategic merge patch finds an item of this list.
fn merge_key(list: &str) -> Option<&'static str> {
    match list {
        "containers" | "initContainers" | "volumes" | "env" => Some("name"),
        "ports" => Some("containerPort"),
        _ => None,
    }
}

/// Each list that the path goes through, with the path of its item.
fn lists(path: &FieldPath) -> impl Iterator<Item = (&str, FieldPath)> {
    path.0.windows(2).enumerate().filter_map(|(at, pair)| match pair {
        [Segment::Field(list), Segment::Index(_)] => Some((&**list, FieldPath(path.0[..at + 2].to_vec()))),
        _ => None,
    })
}

fn strategic(old: &Value, changes: &Changes) -> Option<String> {
    let mut patch = json!({});
    for (path, change) in changes {
        let (mut slot, mut old, mut list) = (&mut patch, old, "");
        for segment in &path.0 {
            match segment {
                Segment::Field(name) => (slot, old, list) = (&mut slot[&**name], &old[&**name], name),
                Segment::Index(index) => {
                    old = &old[index];
                    let key = merge_key(list)?;
                    if slot.is_null() {
                        *slot = json!([]);
                    }
                    let items = slot.as_array_mut()?;
                    if items.last().is_none_or(|last| last[key] != old[key]) {
                        items.push(json!({key: old[key]}));
                    }
                    slot = items.last_mut()?;
                }
            }
        }
        *slot = match change {
            Change::Add(value) | Change::Replace(value) => Value::clone(value),
            Change::Remove => Value::Null,
        };
    }
    Some(format!("-p {}", quote(&patch.to_string())))
}

/// A JSON patch that fails, and changes nothing, if an item is not the one that was meant.
fn guarded(old: &Value, changes: &Changes) -> String {
    let (mut tests, mut operations) = (Vec::new(), Vec::new());
    for (path, change) in changes {
        let is_appended = matches!((change, path.0.last()), (Change::Add(_), Some(Segment::Index(_))));
        for (list, item) in lists(path).filter(|(_, item)| !is_appended || item != path) {
            let marks =
                merge_key(list).into_iter().chain(["key", "topologyKey"]).map(|mark| item.field(mark));
            let marks = marks.filter(|mark| !mark.lookup(old).is_null());
            tests.extend(
                marks.map(|mark| json!({"op": "test", "path": pointer(&mark), "value": mark.lookup(old)})),
            );
        }
        operations.push(operation(
            if is_appended { pointer(&path.parent()) + "/-" } else { pointer(path) },
            change,
        ));
    }
    tests.dedup();
    json_patch([tests, operations].concat())
}

fn pointer(path: &FieldPath) -> String {
    let step = |segment: &Segment| match segment {
        Segment::Field(name) => format!("/{}", name.replace('~', "~0").replace('/', "~1")),
        Segment::Index(index) => format!("/{index}"),
    };
    path.0.iter().map(step).collect()
}

fn operation(path: String, change: &Change) -> Value {
    match change {
        Change::Add(value) => json!({"op": "add", "path": path, "value": value}),
        Change::Replace(value) => json!({"op": "replace", "path": path, "value": value}),
        Change::Remove => json!({"op": "remove", "path": path}),
    }
}

fn json_patch(operations: Vec<Value>) -> String {
    format!("--type=json -p {}", quote(&Value::from(operations).to_string()))
}
