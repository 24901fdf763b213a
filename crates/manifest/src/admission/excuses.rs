//! The faults of an object that a real server has stored. That server may be older or newer than 1.34, so they are
//! excused. The object lists them in an annotation, and so can still be updated, saved and made into pods.

use std::collections::BTreeSet;

use serde_json::Value;

use super::decode::is_time;
use crate::{Fault, FaultKind, FieldPath, Form, Object, Rule, SLIMMED, Segment, subdomain_errors};

/// JSON pointers, with spaces between them.
const EXCUSED: &str = "podplace/excused";
const TEMPLATE: &str = "/spec/template";

/// An import slims a Secret or a ConfigMap whoever wrote it.
pub(super) fn was_slimmed_as_a_dump(document: &Value) -> bool {
    document["metadata"]["annotations"][SLIMMED].is_string()
        && !matches!(document["kind"].as_str(), Some("Secret" | "ConfigMap"))
}

/// No release stores an object with any other fault. Such a text was cut short or edited.
pub(super) fn could_be_stored(fault: &Fault) -> bool {
    let is_identity =
        ["name", "namespace"].iter().any(|&name| fault.path == FieldPath::of(&["metadata", name]));
    match (fault.kind, fault.rule) {
        (FaultKind::WrongType { found, expected }, _) if [found, expected].iter().any(is_collection) => false,
        (_, Some(Rule::NoContainers | Rule::SelectorMissing | Rule::SelectorMismatch)) => false,
        _ => !is_identity || subdomain_errors(&fault.value).is_empty(),
    }
}

fn is_collection(form: &Form) -> bool {
    matches!(form, Form::List | Form::Map)
}

/// Wherever in its list the item now stands.
pub(super) fn is_excused(fault: &Fault, document: &Value) -> bool {
    could_be_stored(fault)
        && pointers(document).any(|listed| path(listed).names().eq(path(&pointer(&fault.path)).names()))
}

pub(super) fn record(faults: &[Fault], document: &mut Value) {
    // Controllers copy times to other fields, where they would not be excused.
    for fault in faults.iter().filter(|fault| fault.kind == FaultKind::Unreadable(Form::Time)) {
        let mended = fault.value.replacen(' ', "T", 1);
        match fault.path.lookup_mut(document) {
            Some(time) if is_time(&mended) => *time = mended.into(),
            _ => fault.path.remove(document),
        }
    }
    let faults = faults.iter().filter(|fault| fault.kind != FaultKind::Discouraged);
    add(faults.map(|fault| pointer(&fault.path)).collect(), document);
}

fn add(mut listed: BTreeSet<String>, document: &mut Value) {
    let can_hold = |value: &Value| value.is_object() || value.is_null();
    if listed.is_empty()
        || !can_hold(&document["metadata"])
        || !can_hold(&document["metadata"]["annotations"])
    {
        return;
    }
    listed.extend(pointers(document).map(String::from));
    document["metadata"]["annotations"][EXCUSED] = Vec::from_iter(listed).join(" ").into();
}

fn pointers(document: &Value) -> impl Iterator<Item = &str> {
    document["metadata"]["annotations"][EXCUSED].as_str().unwrap_or_default().split_whitespace()
}

fn pointer(path: &FieldPath) -> String {
    let piece = |segment: &Segment| match segment {
        Segment::Field(name) => format!("/{}", name.replace('~', "~0").replace('/', "~1").replace(' ', "~2")),
        Segment::Index(index) => format!("/{index}"),
    };
    path.0.iter().map(piece).collect()
}

fn path(pointer: &str) -> FieldPath {
    let name = |piece: &str| piece.replace("~2", " ").replace("~1", "/").replace("~0", "~");
    let segment =
        |piece: &str| piece.parse().map_or_else(|_| Segment::Field(name(piece).into()), Segment::Index);
    FieldPath(pointer.split('/').skip(1).map(segment).collect())
}

impl Object {
    /// The fields that its own server took, and that 1.34 refuses or doesn't have.
    pub(crate) fn excused(&self) -> impl Iterator<Item = FieldPath> {
        pointers(&self.document).map(path)
    }

    /// Excuses the same faults in a document that is made from this object: a copy of it, its ReplicaSet or
    /// revision, or a pod from its template.
    pub fn pass_on_excuses(&self, document: &mut Value) {
        let prefix = if document["kind"] == "Pod" && self.kind != "Pod" { TEMPLATE } else { "" };
        let moved = |pointer: &str| pointer.strip_prefix(prefix).map(String::from);
        // They all bear the template's labels, of which a faulty selector hides the faults.
        let sources = ["/spec/template/metadata/labels", "/spec/selector/matchLabels"];
        let label = |pointer: &str| {
            Some(format!("/metadata/labels{}", sources.iter().find_map(|it| pointer.strip_prefix(it))?))
        };
        let labels = pointers(&self.document).filter_map(label);
        add(pointers(&self.document).filter_map(moved).chain(labels).collect(), document);
    }
}
