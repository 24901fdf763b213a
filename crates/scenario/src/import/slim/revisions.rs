//! Keeps apart the pod templates that differ only in what is dropped. Controllers compare templates, so without a
//! mark a rollout that changes one environment variable would look finished.
//!
//! The mark is a revision's number or name. A hash of what was dropped would let a reader test guesses at a password.

use std::collections::BTreeMap;

use manifest::{FieldPath, SLIMMED};
use serde_json::Value;

use super::{built_in_kind, is_lost, mark, unlisted};
use crate::digest;

/// By the digest of a slimmed template: the digest of each set of dropped values, and the name that it was given.
#[derive(Default)]
pub(in crate::import) struct Revisions(BTreeMap<String, BTreeMap<String, String>>);

impl Revisions {
    /// The mark for the template of an object that is about to lose `unlisted`. `None` if the template loses nothing.
    pub(super) fn name(&mut self, object: &Value, unlisted: &[FieldPath]) -> Option<String> {
        let (kept, dropped) = split_template(object, unlisted)?;
        if dropped.is_empty() {
            return None;
        }
        let values: String = dropped.iter().map(|(path, value)| format!("{path}={value}\n")).collect();
        let earlier = kept["metadata"]["annotations"][SLIMMED].as_str();
        let wanted = earlier.map_or_else(|| usual_name(object), |earlier| format!("{earlier}+"));
        let alike = self.0.entry(family(object, kept)).or_default();
        let is_taken = alike.values().any(|name| *name == wanted);
        let name = if is_taken { format!("{wanted} ({})", alike.len()) } else { wanted };
        Some(alike.entry(digest(&values)).or_insert(name).clone())
    }
}

/// A field by its path in a template, and its value.
type Loss<'a> = (FieldPath, &'a Value);

/// An object's template without `unlisted`, and those of them that a server would not fill in again.
fn split_template<'a>(object: &'a Value, unlisted: &[FieldPath]) -> Option<(Value, Vec<Loss<'a>>)> {
    let at = template_path(object)?;
    let inside = |path: &FieldPath| path.0.strip_prefix(&at.0[..]).map(|rest| FieldPath(rest.to_vec()));
    let dropped: Vec<_> = unlisted.iter().filter_map(inside).collect();
    let (whole, mut kept) = (at.lookup(object), at.lookup(object).clone());
    dropped.iter().rev().for_each(|path| path.remove(&mut kept));
    manifest::fill_defaults(&mut kept, "PodTemplateSpec");
    let lost = dropped.iter().filter(|path| is_lost(path, whole, &kept));
    let lost = lost.map(|path| (path.clone(), path.lookup(whole))).collect();
    Some((kept, lost))
}

/// What [`slim_template`] would take.
pub(crate) fn template_losses(object: &Value) -> Vec<Loss<'_>> {
    split_template(object, &unlisted(object)).map(|(_, lost)| lost).unwrap_or_default()
}

/// Slims the template of a ReplicaSet or a ControllerRevision, and nothing else of it.
pub(crate) fn slim_template(object: &mut Value) {
    let Some((kept, _)) = split_template(object, &unlisted(object)) else { return };
    let name = format!("revision {}", object["metadata"]["name"].as_str().unwrap_or_default());
    if let Some(template) = template_path(object).and_then(|path| path.lookup_mut(object)) {
        *template = kept;
    }
    finish(object, Some(name));
}

/// What a workload and the object that records its present revision agree on, even if they are imported apart.
fn usual_name(object: &Value) -> String {
    let (metadata, annotations) = (&object["metadata"], &object["metadata"]["annotations"]);
    let names = [
        &annotations["deployment.kubernetes.io/revision"],
        &annotations["deprecated.daemonset.template.generation"],
        &object["status"]["updateRevision"],
        &metadata["name"],
    ];
    format!("revision {}", names.iter().find_map(|name| name.as_str()).unwrap_or_default())
}

/// The same for all the templates that a controller could take for one another.
fn family(object: &Value, mut template: Value) -> String {
    FieldPath::of(&["metadata", "labels", "pod-template-hash"]).remove(&mut template);
    digest(&format!("{} {template}", object["metadata"]["namespace"].as_str().unwrap_or("default")))
}

/// Marks the template of an object that has been slimmed.
pub(super) fn finish(object: &mut Value, name: Option<String>) {
    let is_record = built_in_kind(object) == Some("ControllerRevision");
    let Some(template) = template_path(object).and_then(|path| path.lookup_mut(object)) else { return };
    // Admission gives a workload's template its defaults again, and doesn't look into a revision's.
    if is_record {
        manifest::fill_defaults(template, "PodTemplateSpec");
        template["$patch"] = "replace".into();
    }
    name.iter().for_each(|name| mark(template, SLIMMED, name));
}

fn template_path(object: &Value) -> Option<FieldPath> {
    let path = FieldPath::of(match built_in_kind(object)? {
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" | "Job" => &["spec", "template"],
        "ControllerRevision" => &["data", "spec", "template"],
        "CronJob" => &["spec", "jobTemplate", "spec", "template"],
        _ => return None,
    });
    path.lookup(object)["spec"]["containers"].is_array().then_some(path)
}
