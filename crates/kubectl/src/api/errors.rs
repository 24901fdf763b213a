//! The API server's refusals as kubectl prints them.

use cluster::ApiError;
use manifest::{FaultKind, Form, Rule, Stage};
use serde_json::Value;

use crate::error::Error;
use crate::json::go_syntax;
use crate::{Hint, Refused};

/// `context` is what kubectl was doing, such as `error when creating "web.yaml": `.
pub(crate) fn server_error(error: &ApiError, context: &str) -> Error {
    let from_server = |reason: &str| match reason {
        "" => format!("Error from server: {context}{error}"),
        _ => format!("Error from server ({reason}): {context}{error}"),
    };
    let hint = match error {
        ApiError::NotFound { resource, name } if resource == "namespaces" => {
            Some(Hint::NoNamespace(name.clone()))
        }
        ApiError::Forbidden { cause, .. } if cause.starts_with("no PriorityClass") => {
            Some(Hint::NoPriorityClass)
        }
        ApiError::AlreadyExists { .. } if !context.is_empty() => Some(Hint::AlreadyExists),
        _ => None,
    };
    let printed = match error {
        ApiError::Rejected(rejection) if rejection.stage() == Stage::Invalid => {
            Error { listed: Some(from_server("Invalid")), ..Error::plain(rejection.kubectl_message()) }
        }
        ApiError::Rejected(_) => Error::plain(from_server("BadRequest")),
        _ => Error::plain(from_server(error.reason())).hint(hint),
    };
    printed.because(Refused::Server(error.clone()))
}

/// A patched object that can't be decoded is the patch's fault, not the object's.
pub(crate) fn patch_error(error: &ApiError, patch: &Value, context: &str) -> Error {
    let rejection = match error {
        ApiError::Rejected(rejection) if rejection.stage() == Stage::BadRequest => rejection,
        _ => return server_error(error, context),
    };
    let wrong_type = rejection.faults.iter().find_map(|fault| match fault.kind {
        FaultKind::WrongType { expected: Form::String, .. } => Some("unrecognized type: string"),
        FaultKind::WrongType { expected: Form::Integer, .. } => Some("unrecognized type: int32"),
        FaultKind::WrongType { expected: Form::Boolean, .. } => Some("unrecognized type: bool"),
        FaultKind::WrongType { expected: Form::List, found: Form::Map } => {
            Some("cannot restore slice from map")
        }
        FaultKind::WrongType { expected: Form::Map, found: Form::List } => {
            Some("cannot restore map from slice")
        }
        _ => None,
    });
    let causes = rejection.causes().join(", ");
    let strict = if causes.starts_with("unknown field") { "strict decoding error: " } else { "" };
    let cause = wrong_type.map_or(format!("{strict}{causes}"), String::from);
    Error::plain(format!("The request is invalid: patch: Invalid value: {:?}: {cause}", go_syntax(patch)))
        .because(Refused::Server(error.clone()))
}

/// Where a field can't change, the way round is to make the object again from `file`. `text` is what else that
/// file holds.
pub(crate) fn immutable_hint(error: &ApiError, file: &str, text: &str) -> Option<Hint> {
    let rejection = match error {
        ApiError::Rejected(rejection) if rejection.stage() == Stage::Invalid => rejection,
        _ => return None,
    };
    let immutable =
        rejection.faults.iter().any(|fault| matches!(fault.rule, Some(Rule::Immutable | Rule::PodImmutable)));
    immutable.then(|| Hint::Immutable {
        command: format!("kubectl replace --force -f {}", crate::quote(file)),
        has_claim: [&rejection.kind, text]
            .iter()
            .any(|it| it.contains(cluster::Kind::PersistentVolumeClaim.name())),
    })
}
