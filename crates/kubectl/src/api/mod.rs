//! kubectl's side of the API: which objects a command means, writing them, and waiting for the cluster.

mod errors;
mod fields;
mod found;
mod kind;
mod manifests;
mod patch;
mod select;
mod wait;
mod write;

pub(crate) use errors::{immutable_hint, patch_error, server_error};
pub(crate) use found::Found;
pub(crate) use kind::Kind;
pub(crate) use manifests::{MOST_HINTS, Manifest};
pub(crate) use patch::{patch_style, patched};
pub(crate) use select::Selection;
pub(crate) use wait::Waited;
pub(crate) use write::CHANGE_CAUSE;
