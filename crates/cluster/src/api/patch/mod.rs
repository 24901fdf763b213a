//! The three kinds of patch that the API server takes.

mod operations;
mod strategic;

use manifest::{Size, schema};
use serde_json::{Map, Value};

use crate::document::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchStyle {
    Strategic,
    Merge,
    Json,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PatchError {
    /// A JSON patch that is no list, or another patch that is no map.
    WrongShape,
    /// An operation of a JSON patch is malformed, or its path leads nowhere.
    NotApplicable {
        path: String,
    },
    /// The `$patch` of this map is none that the server knows.
    UnknownDirective {
        map: Value,
    },
    /// This item lacks the field by which its list is merged.
    NoMergeKey {
        item: Value,
        key: &'static str,
    },
    OverBudget(budget::Exceeded),
}

/// `document` with `patch` applied. Nothing is validated or stored.
pub fn patched(style: PatchStyle, document: &Value, patch: &Value) -> Result<Value, PatchError> {
    Size::of(patch).copy().map_err(PatchError::OverBudget)?;
    let mut patched = document.clone();
    match (style, patch) {
        (PatchStyle::Json, Value::Array(list)) => {
            for operation in list {
                operations::apply(&mut patched, operation)
                    .ok_or_else(|| PatchError::NotApplicable { path: text(&operation["path"]).into() })?;
            }
        }
        (PatchStyle::Merge, Value::Object(_)) => merge(&mut patched, patch),
        (PatchStyle::Strategic, Value::Object(_)) => {
            strategic::merge(&mut patched, patch, schema::named(text(&document["kind"])))?;
        }
        _ => return Err(PatchError::WrongShape),
    }
    Ok(patched)
}

/// RFC 7386.
fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return target.clone_from(patch) };
    let target = made_a_map(target);
    for (key, change) in changes {
        if change.is_null() {
            target.remove(key);
        } else {
            merge(target.entry(key).or_insert(Value::Null), change);
        }
    }
}

/// Anything else that stood there is dropped.
fn made_a_map(value: &mut Value) -> &mut Map<String, Value> {
    if !value.is_object() {
        *value = Map::new().into();
    }
    let Value::Object(map) = value else { unreachable!("it has just been made a map") };
    map
}
