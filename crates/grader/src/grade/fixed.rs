//! Keeps an answer from changing what its exercise holds fixed.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::{Cluster, Key};
use manifest::{Entry, Mode, Object, Quantity};
use serde_json::Value;

use super::Failure;
use crate::format::{Area, ObjectName};
use crate::{Exercise, Kind};

/// Each plain value of an object, by its dotted path.
type Fields = BTreeMap<String, String>;

pub(super) fn compare_with_solution(
    exercise: &Exercise,
    answer: &[Entry],
    cluster: &Cluster,
) -> Result<(), Failure> {
    let solution =
        &exercise.cache.solution.get_or_init(|| manifest::read(&exercise.solution, Mode::Strict)).objects;
    let kinds = |entries: &[Entry]| {
        let mut kinds: Vec<_> = entries.iter().map(|entry| entry.object.kind.clone()).collect();
        kinds.sort();
        kinds
    };
    if kinds(answer) != kinds(solution) || answer.is_empty() {
        return Err(Failure::WrongKinds { expected: kinds(solution), found: kinds(answer) });
    }
    let holds =
        |entries: &[Entry], object: &Object| entries.iter().any(|it| Key::of(&it.object) == Key::of(object));
    let mut unpaired: Vec<_> = answer.iter().map(|entry| &entry.object).collect();
    if let Some(other) = unpaired.iter().find(|it| !holds(solution, it) && cluster.contains(&Key::of(it))) {
        return Err(Failure::Overwrites { object: ObjectName::of(other).to_string() });
    }
    // Objects of one name belong together. The rest are paired in order.
    let mut models: Vec<_> = solution.iter().map(|entry| &entry.object).collect();
    models.sort_by_key(|model| !holds(answer, model));
    for model in models {
        let same_name = unpaired.iter().position(|object| Key::of(object) == Key::of(model));
        if let Some(at) = same_name.or_else(|| unpaired.iter().position(|object| object.kind == model.kind)) {
            permit(exercise, model, &differences(&fields(model), &fields(unpaired.remove(at))), None)?;
        }
    }
    Ok(())
}

pub(super) fn compare_clusters(
    exercise: &Exercise,
    before: &Cluster,
    after: &Cluster,
    command: &str,
) -> Result<(), Failure> {
    if exercise.kind == Kind::Terminal && exercise.editable.is_none() && exercise.fixed.is_empty() {
        return Ok(());
    }
    let (old, mut new) = (objects(before), objects(after));
    let pairs: Vec<_> = old.into_iter().map(|(key, object)| (Some(object), new.remove(&key))).collect();
    for (old, new) in pairs.into_iter().chain(new.into_values().map(|object| (None, Some(object)))) {
        let changed = match (&old, &new) {
            (Some(old), Some(new)) if Arc::ptr_eq(old, new) => continue,
            (Some(old), Some(new)) if old.document["metadata"]["uid"] == new.document["metadata"]["uid"] => {
                let mut changed = differences(&fields(old), &fields(new));
                // Binding sets a pod's node, and nothing else can. A controller is free to manage what it owns.
                changed.retain(|field| !(old.kind == "Pod" && field == "spec.nodeName"));
                changed.retain(|field| old.meta.controller.is_none() || field.starts_with("metadata.labels"));
                changed
            }
            _ if old.iter().chain(&new).all(|object| object.meta.controller.is_some()) => continue,
            _ => vec![String::new()],
        };
        old.or(new).iter().try_for_each(|object| permit(exercise, object, &changed, Some(command)))?;
    }
    Ok(())
}

fn permit(
    exercise: &Exercise,
    object: &Object,
    changed: &[String],
    command: Option<&str>,
) -> Result<(), Failure> {
    let name = ObjectName::of(object);
    let nodes = [Area::field_of("Node", "")];
    let editable = exercise.editable.as_deref().or((exercise.kind == Kind::Cluster).then_some(&nodes));
    let forbidden = |field: &&String| {
        editable.is_some_and(|areas| !areas.iter().any(|area| area.holds(&name, field)))
            || exercise.fixed.iter().any(|area| area.overlaps(&name, field))
    };
    let Some(field) = changed.iter().find(forbidden) else { return Ok(()) };
    Err(Failure::Changed {
        object: name.to_string(),
        field: field.clone(),
        command: command.map(str::to_owned),
    })
}

fn objects(cluster: &Cluster) -> BTreeMap<Key, Arc<Object>> {
    let kinds = cluster.kinds().into_iter().filter(|kind| kind != "Event");
    kinds.flat_map(|kind| cluster.list(&kind, None)).map(|object| (Key::of(&object), object)).collect()
}

fn differences(old: &Fields, new: &Fields) -> Vec<String> {
    old.keys().chain(new.keys()).filter(|field| old.get(*field) != new.get(*field)).cloned().collect()
}

/// What a person sets. Annotations and status are left out, but for a node's size and whether it is on.
fn fields(object: &Object) -> Fields {
    let document = &object.document;
    let mut fields = Fields::new();
    for part in ["name", "namespace", "labels"] {
        flatten(&format!("metadata.{part}"), &document["metadata"][part], &mut fields);
    }
    for (name, value) in document.as_object().into_iter().flatten() {
        if !["apiVersion", "kind", "metadata", "status"].contains(&name.as_str()) {
            flatten(name, value, &mut fields);
        }
    }
    if let manifest::View::Node(node) = &object.view {
        fields.retain(|field, _| !field.starts_with("spec.taints."));
        // The cluster itself sets these taints, for a cordon or a node that is off.
        for taint in node.taints.iter().filter(|taint| !taint.key.starts_with("node.kubernetes.io/")) {
            fields.entry(format!("spec.taints.{}", taint.key)).or_default().push_str(&taint.to_string());
        }
        flatten("status.allocatable", &document["status"]["allocatable"], &mut fields);
        let conditions = document["status"]["conditions"].as_array().into_iter().flatten();
        if conditions.filter(|condition| condition["type"] == "Ready").any(|ready| ready["status"] != "True")
        {
            fields.insert("status.conditions".to_owned(), "NotReady".to_owned());
        }
    }
    fields
}

fn flatten(path: &str, value: &Value, fields: &mut Fields) {
    match value {
        Value::Null => {}
        Value::Object(parts) => {
            parts.iter().for_each(|(name, part)| flatten(&format!("{path}.{name}"), part, fields))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| flatten(&format!("{path}.{at}"), item, fields))
        }
        plain => {
            let text = plain.as_str().map_or_else(|| plain.to_string(), str::to_owned);
            // `1Gi` and `1024Mi` are the same request.
            let amount = Quantity::parse(&text).filter(|_| path.contains(".resources."));
            fields.insert(path.to_owned(), amount.map_or(text, |amount| amount.millis().to_string()));
        }
    }
}
