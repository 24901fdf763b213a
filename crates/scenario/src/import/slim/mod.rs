//! Takes out of an imported object all that placement, the controllers and drain don't read. That is where a dump
//! has its passwords and addresses, which must reach neither storage nor a share link.

mod allowed;
mod messages;
mod revisions;
mod stand_ins;

use manifest::{Document, FieldPath, HAD_FINALIZER, SLIMMED, Segment, schema};
use serde_json::Value;

pub(crate) use allowed::{built_in_kind, unlisted};
pub(super) use revisions::Revisions;
pub(crate) use revisions::{slim_template, template_losses};

/// What only a cluster or `kubectl apply` writes. A dump that someone has tidied still has some of it.
const SIGNS_OF_A_SERVER: [&str; 14] = [
    "/metadata/uid",
    "/metadata/resourceVersion",
    "/metadata/creationTimestamp",
    "/metadata/generation",
    "/metadata/managedFields",
    "/metadata/selfLink",
    "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration",
    "/spec/providerID",
    "/status/addresses",
    "/status/containerStatuses",
    "/status/nodeInfo/machineID",
    "/status/observedGeneration",
    "/status/phase",
    "/status/podIP",
];

/// Any other object was written by a person, and is left whole.
pub(super) fn applies_to(object: &Value) -> bool {
    has_sign_of_a_server(object) || matches!(built_in_kind(object), Some("Secret" | "ConfigMap"))
}

pub(super) fn has_sign_of_a_server(object: &Value) -> bool {
    SIGNS_OF_A_SERVER.iter().filter_map(|sign| object.pointer(sign)).any(|value| !is_blank(value))
}

/// A field of the spec that Kubernetes 1.34 doesn't have loses only its value, so that admission can report it.
/// [`drop_unlisted`] then takes the rest.
pub(super) fn slim(Document { value, source }: &mut Document, revisions: &mut Revisions) {
    messages::shorten(value);
    let unlisted = unlisted(value);
    let revision = revisions.name(value, &unlisted);
    let kind = built_in_kind(value).unwrap_or_default();
    let mut finalizers = value["metadata"]["finalizers"].as_array().into_iter().flatten();
    let had_finalizer = kind == "Pod" && finalizers.any(|name| name != cluster::JOB_TRACKING);
    let (unknown, dropped): (Vec<_>, Vec<_>) = unlisted.iter().partition(|path| is_unknown(kind, path));
    unknown.iter().for_each(|path| _ = path.lookup_mut(value).map(Value::take));
    dropped.iter().rev().for_each(|path| path.remove(value));
    source.remove(dropped);
    stand_ins::fill(kind, value);
    mark(value, SLIMMED, "true");
    if had_finalizer {
        mark(value, HAD_FINALIZER, "true");
    }
    revisions::finish(value, revision);
}

pub(super) fn drop_unlisted(object: &mut Value) {
    unlisted(object).iter().rev().for_each(|path| path.remove(object));
    stand_ins::fill(built_in_kind(object).unwrap_or_default(), object);
}

/// The fields that slimming would take, but for those that a server would fill in again just as they are.
pub(super) fn losses(object: &Value) -> Vec<FieldPath> {
    let (mut paths, mut kept) = (unlisted(object), object.clone());
    paths.iter().rev().for_each(|path| path.remove(&mut kept));
    manifest::fill_defaults(&mut kept, built_in_kind(object).unwrap_or_default());
    paths.retain(|path| is_lost(path, object, &kept));
    paths
}

/// In an object that a person wrote, the fields where a password would be.
pub(super) fn settings(object: &Value) -> Vec<FieldPath> {
    let mut paths = unlisted(object);
    paths.retain(|path| {
        matches!(path.names().next_back(), Some("env" | "args")) && !is_blank(path.lookup(object))
    });
    paths
}

/// The strings in a value that are not empty.
pub(crate) fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        Value::Object(fields) => fields.values().flat_map(strings).collect(),
        other => other.as_str().filter(|text| !text.is_empty()).into_iter().collect(),
    }
}

fn is_lost(path: &FieldPath, whole: &Value, kept: &Value) -> bool {
    !is_blank(path.lookup(whole)) && path.lookup(whole) != path.lookup(kept)
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        other => other.is_null() || other == "",
    }
}

fn is_unknown(kind: &str, path: &FieldPath) -> bool {
    let (Some("spec"), Some(Segment::Field(name))) = (path.names().next(), path.0.last()) else {
        return false;
    };
    let owner = schema::field_at(kind, &path.parent()).and_then(schema::Field::inner);
    owner.is_some_and(|owner| owner.field(name).is_none())
}

/// Metadata of the wrong type is left for admission to report.
pub(super) fn mark(object: &mut Value, annotation: &str, text: &str) {
    let mut place = object;
    for name in ["metadata", "annotations", annotation] {
        if !place.is_object() && !place.is_null() {
            return;
        }
        place = &mut place[name];
    }
    *place = text.into();
}
