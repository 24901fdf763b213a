//! The three kinds of patch, and the three-way difference that `kubectl apply` sends as one.

mod operations;
mod strategic;
mod three_way;

use manifest::{Size, schema};
use serde_json::Value;
pub(crate) use three_way::{three_way, two_way};

use crate::error::{Error, Result};
use crate::json::{Json, type_name};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Strategic,
    Merge,
    Json,
}

impl Style {
    pub(crate) fn parse(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "strategic" => Some(Self::Strategic),
            "merge" => Some(Self::Merge),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

pub(crate) fn apply(style: Style, document: &Value, patch: &Value) -> Result<Value> {
    let undecodable = |context: &str, wanted: &str| {
        let found = type_name(patch);
        let message = format!("{context}json: cannot unmarshal {found} into Go value of type {wanted}");
        Err(Error::plain(format!("Error from server (BadRequest): {message}")))
    };
    Size::of(patch).copy()?;
    let mut patched = document.clone();
    match (style, patch) {
        (Style::Json, Value::Array(list)) => {
            let refused =
                "The request is invalid: the server rejected our request due to an error in our request";
            for operation in list {
                let hint = || crate::Hint::PatchPath(operation.text("path").into());
                operations::apply(&mut patched, operation)
                    .ok_or_else(|| Error::plain(refused).hint(hint()))?;
            }
        }
        (Style::Json, _) => return undecodable("error decoding patch: ", "[]handlers.jsonPatchOp"),
        (Style::Merge, Value::Object(_)) => merge(&mut patched, patch),
        (Style::Strategic, Value::Object(_)) => {
            strategic::merge(&mut patched, patch, schema::named(document.text("kind")))
                .map_err(|message| Error::plain(format!("Error from server: {message}")))?;
        }
        _ => return undecodable("", "map[string]interface {}"),
    }
    Ok(patched)
}

/// RFC 7386.
fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return target.clone_from(patch) };
    let target = target.map_mut("");
    for (key, change) in changes {
        if change.is_null() {
            target.remove(key);
        } else {
            merge(target.entry(key).or_insert(Value::Null), change);
        }
    }
}
