//! Kubernetes remembers what a person has taken out of an object: in its old revisions, and in the copy that
//! `kubectl apply` keeps. A snapshot is handed to others, so it must not.
//!
//! A value counts as erased if an import would drop its field, and the live object no longer has that text anywhere.

use std::collections::BTreeSet;

use cluster::{Cluster, Key};
use kubectl::LAST_APPLIED;
use manifest::{FieldPath, Quantity, gather_texts};
use serde_json::Value;

use crate::import::slim;

const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";
/// It holds only a time, and is all that sets apart the revisions before and after `kubectl rollout restart`.
const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";

/// Every key and every string of a document.
struct Texts<'a>(BTreeSet<&'a str>);

impl<'a> Texts<'a> {
    fn of(document: &'a Value) -> Self {
        let mut texts = BTreeSet::new();
        gather_texts(document, &mut texts);
        Self(texts)
    }

    /// A server rewrites `0.5` as `500m`.
    fn has(&self, text: &str) -> bool {
        text.is_empty()
            || self.0.contains(text)
            || Quantity::parse(text).is_some_and(|amount| self.0.contains(&*amount.to_string()))
    }

    fn has_all(&self, value: &Value) -> bool {
        slim::strings(value).into_iter().all(|text| self.has(text))
    }

    /// Empties the strings that are not here. What is left still tells `kubectl apply` which fields were its own.
    fn restrict(&self, value: &mut Value) {
        match value {
            Value::Array(items) => {
                items
                    .retain(|item| item.as_str().or(item["name"].as_str()).is_none_or(|name| self.has(name)));
                items.iter_mut().for_each(|item| self.restrict(item));
            }
            Value::Object(fields) => {
                fields.retain(|name, field| self.has(name) || self.has_all(field));
                fields.values_mut().for_each(|field| self.restrict(field));
            }
            Value::String(text) if !self.has(text) => text.clear(),
            _ => {}
        }
    }
}

pub(super) fn remove(document: &mut Value, cluster: &Cluster) {
    let kind = slim::built_in_kind(document);
    if matches!(kind, Some("ReplicaSet" | "ControllerRevision")) {
        let owner = controller(document).and_then(|owner| cluster.get(&owner));
        // A ReplicaSet that stands alone is no revision of anything.
        if owner.is_some() || kind == Some("ControllerRevision") {
            let mut owner = owner.map_or(Value::Null, |owner| owner.document.clone());
            remove_from_last_applied(&mut owner);
            remove_from_revision(document, &owner);
        }
    }
    remove_from_last_applied(document);
}

fn controller(document: &Value) -> Option<Key> {
    let metadata = &document["metadata"];
    let owner = metadata["ownerReferences"].as_array()?.iter().find(|owner| owner["controller"] == true)?;
    Some(Key::new(owner["kind"].as_str()?, metadata["namespace"].as_str()?, owner["name"].as_str()?))
}

/// A template loses all the fields that an import drops, or none: with only some, it may not be valid.
fn remove_from_revision(revision: &mut Value, owner: &Value) {
    let live = Texts::of(owner);
    let is_erased = |(path, value): &(FieldPath, &Value)| {
        path.names().next_back() != Some(RESTARTED_AT) && !live.has_all(value)
    };
    let is_slimmed = slim::template_losses(revision).iter().any(is_erased);
    if is_slimmed {
        slim::slim_template(revision);
    }
    let inherited = slim::unlisted(revision).into_iter().filter(|path| {
        let is_annotation = path.parent() == FieldPath::of(&["metadata", "annotations"]);
        // The cause of a change may be the command that made it.
        let is_harmless = !is_slimmed && path.names().next_back() == Some(CHANGE_CAUSE);
        is_annotation && !is_harmless && path.lookup(revision) != path.lookup(owner)
    });
    inherited.collect::<Vec<_>>().iter().for_each(|path| path.remove(revision));
}

fn remove_from_last_applied(object: &mut Value) {
    let Some(text) = object["metadata"]["annotations"][LAST_APPLIED].as_str() else { return };
    let Ok(mut applied) = serde_json::from_str::<Value>(text) else { return };
    let (live, mut is_changed) = (Texts::of(object), false);
    for path in slim::unlisted(&applied) {
        if let Some(value) = path.lookup_mut(&mut applied).filter(|value| !live.has_all(value)) {
            live.restrict(value);
            is_changed = true;
        }
    }
    if is_changed {
        object["metadata"]["annotations"][LAST_APPLIED] = format!("{applied}\n").into();
    }
}
