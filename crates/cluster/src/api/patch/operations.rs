//! JSON Patch as the API server applies it.
//!
//! The `json-patch` crate keeps to RFC 6902. The server doesn't: its `replace` adds a field that is missing,
//! and its indexes may be negative.

use budget::{Exceeded, price};
use manifest::{Size, limits};
use serde_json::Value;

use crate::document::text;

/// `None` where the operation is malformed or doesn't apply.
pub(super) fn apply(document: &mut Value, operation: &Value) -> Option<()> {
    let (path, from, value) = (text(&operation["path"]), text(&operation["from"]), &operation["value"]);
    match text(&operation["op"]) {
        "add" => insert(document, path, value.clone(), true),
        "replace" => insert(document, path, value.clone(), false),
        "remove" => remove(document, path).map(drop),
        "move" => remove(document, from).and_then(|moved| insert(document, path, moved, true)),
        "copy" => {
            let copied = document.pointer(from).filter(|_| !path.starts_with(from))?;
            budget::hold(Size::of(copied).bytes()).ok()?;
            insert(document, path, copied.clone(), true)
        }
        "test" => (document.pointer(path).unwrap_or(&Value::Null) == value).then_some(()),
        _ => None,
    }
}

fn parent<'a>(document: &'a mut Value, path: &str) -> Option<(&'a mut Value, String)> {
    let (parent, last) = path.rsplit_once('/')?;
    let parent = document.pointer_mut(parent)?;
    budget::spend(price::COPIED_BYTE, 500 + 20 * path.len() + parent.as_array().map_or(0, Vec::len)).ok()?;
    Some((parent, last.replace("~1", "/").replace("~0", "~")))
}

fn index(text: &str, length: usize) -> Option<usize> {
    let index = match text.strip_prefix('-') {
        Some(from_end) => length.checked_sub(from_end.parse().ok()?)?,
        None => text.parse().ok()?,
    };
    (index < length).then_some(index)
}

fn insert(document: &mut Value, path: &str, value: Value, shift: bool) -> Option<()> {
    // Moving a value into another again and again nests them without end.
    let size = Size::of(&value).copy().ok()?;
    if path.matches('/').count() + size.depth > limits::NESTING {
        budget::refuse(Exceeded::Nesting);
        return None;
    }
    match parent(document, path)? {
        (Value::Object(map), key) => drop(map.insert(key, value)),
        (Value::Array(items), key) if shift && key == "-" => items.push(value),
        (Value::Array(items), key) if shift => items.insert(index(&key, items.len() + 1)?, value),
        (Value::Array(items), key) => {
            *index(&key, items.len()).and_then(|index| items.get_mut(index))? = value
        }
        _ => return None,
    }
    Some(())
}

fn remove(document: &mut Value, path: &str) -> Option<Value> {
    match parent(document, path)? {
        (Value::Object(map), key) => map.remove(&key),
        (Value::Array(items), key) => Some(items.remove(index(&key, items.len())?)),
        _ => None,
    }
}
