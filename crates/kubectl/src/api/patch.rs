//! Asking the server's patching for a patched document, and its refusals as kubectl prints them.

use cluster::{PatchError, PatchStyle};
use serde_json::Value;

use crate::Hint;
use crate::error::{Error, Result};
use crate::json::{Json, go_syntax, type_name};

/// By the value of `--type`.
pub(crate) fn patch_style(name: &str) -> Option<PatchStyle> {
    match name.to_lowercase().as_str() {
        "strategic" => Some(PatchStyle::Strategic),
        "merge" => Some(PatchStyle::Merge),
        "json" => Some(PatchStyle::Json),
        _ => None,
    }
}

pub(crate) fn patched(style: PatchStyle, document: &Value, patch: &Value) -> Result<Value> {
    cluster::patched(style, document, patch).map_err(|error| match error {
        PatchError::WrongShape => {
            let (context, wanted) = match style {
                PatchStyle::Json => ("error decoding patch: ", "[]handlers.jsonPatchOp"),
                PatchStyle::Merge | PatchStyle::Strategic => ("", "map[string]interface {}"),
            };
            Error::plain(format!(
                "Error from server (BadRequest): {context}json: cannot unmarshal {} into Go value of type {wanted}",
                type_name(patch)
            ))
        }
        PatchError::NotApplicable { path } => {
            Error::plain("The request is invalid: the server rejected our request due to an error in our request")
                .hint(Hint::PatchPath(path))
        }
        PatchError::UnknownDirective { map } => Error::plain(format!(
            "Error from server: unknown patch type: {} in map: {}",
            map.text("$patch"),
            go_syntax(&map)
        )),
        PatchError::NoMergeKey { item, key } => Error::plain(format!(
            "Error from server: map: {} does not contain declared merge key: {key}",
            go_syntax(&item)
        )),
        PatchError::OverBudget(exceeded) => exceeded.into(),
    })
}
