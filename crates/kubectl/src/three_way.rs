//! The patch that `kubectl apply` sends: what the manifest sets and the object lacks, and what the manifest
//! no longer sets.
//!
//! It compares text with the stored object, as kubectl does. So `cpu: 0.5`, stored as `500m`, is "configured"
//! on every apply.

use manifest::merging::{Schema, can_compare, field, identity, inner};
use manifest::schema::{self, Field};
use serde_json::{Map, Value, json};

use crate::json::Json;

/// `applied` is the manifest of the last apply.
pub(crate) fn three_way(applied: &Value, wanted: &Value, live: &Value) -> Value {
    let mut patch = Value::from(maps(applied, wanted, live, schema::named(live.text("kind")), false));
    // A server keeps a Secret's `stringData` as `data`, so kubectl never finds it in place.
    if live.text("kind") == "Secret" && wanted.has("stringData") {
        patch.set("stringData", wanted.at("stringData").clone());
    }
    // A budget's selector is declared as replaced whole, which kubectl takes for a change each time.
    if live.text("kind") == "PodDisruptionBudget" && wanted.has("spec.selector") {
        patch.set("spec.selector", wanted.at("spec.selector").clone());
        patch.set("spec.selector.$patch", "replace");
    }
    patch
}

/// The patch that `kubectl edit` sends: what was changed in the editor, and nothing else.
pub(crate) fn two_way(opened: &Value, edited: &Value) -> Value {
    maps(opened, edited, opened, schema::named(opened.text("kind")), false).into()
}

fn maps(
    applied: &Value,
    wanted: &Value,
    live: &Value,
    schema: Schema,
    retain_keys: bool,
) -> Map<String, Value> {
    let dropped = applied.entries("").filter(|(key, _)| wanted.get(key).is_none());
    let mut patch: Map<_, _> = dropped.map(|(key, _)| (key.clone(), Value::Null)).collect();
    for (key, value) in wanted.entries("") {
        let field = field(schema, key);
        match (value, live.get(key), field.filter(|field| field.merge_key.is_some())) {
            (Value::Object(_), Some(current @ Value::Object(_)), _) => {
                let changes = maps(
                    &applied[key],
                    value,
                    current,
                    inner(field),
                    field.is_some_and(|field| field.retain_keys),
                );
                patch.extend((!changes.is_empty()).then(|| (key.clone(), changes.into())));
            }
            (Value::Array(items), Some(Value::Array(current)), Some(field)) => {
                lists(applied[key].list(""), items, current, field, &mut patch);
            }
            (_, current, _) => patch.extend((current != Some(value)).then(|| (key.clone(), value.clone()))),
        }
    }
    if retain_keys {
        let kept: Vec<_> =
            wanted.entries("").filter(|(_, value)| !value.is_null()).map(|(key, _)| key.clone()).collect();
        if !kept.is_empty() && (!patch.is_empty() || live.entries("").any(|(key, _)| !kept.contains(key))) {
            patch.insert("$retainKeys".into(), kept.into());
        }
    }
    patch
}

fn lists(
    applied: &[Value],
    wanted: &[Value],
    live: &[Value],
    field: &'static Field,
    patch: &mut Map<String, Value>,
) {
    let (name, key) = (field.name, field.merge_key.unwrap_or_default());
    if !can_compare(wanted.len(), applied.len() + live.len()) {
        return;
    }
    let twin = |items: &[Value], item: &Value| {
        items.iter().position(|other| identity(other, key) == identity(item, key))
    };
    let stub = |item: &Value| if key.is_empty() { item.clone() } else { json!({ key: item[key] }) };
    let mut changes = Vec::new();
    for item in wanted {
        let Some(current) = twin(live, item) else {
            changes.push(item.clone());
            continue;
        };
        let before = twin(applied, item).map_or(&Value::Null, |place| &applied[place]);
        let mut change = maps(before, item, &live[current], field.inner(), field.retain_keys);
        if !change.is_empty() {
            change.insert(key.into(), item[key].clone());
            changes.push(change.into());
        }
    }
    // A shell's context leaves out the name of an item that is gone everywhere.
    let is_dropped = |item: &&Value| !identity(item, key).is_null() && twin(wanted, item).is_none();
    let dropped: Vec<_> = applied.iter().filter(is_dropped).map(stub).collect();
    if !changes.is_empty() || !wanted.iter().map(stub).eq(live.iter().map(stub)) {
        patch.insert(format!("$setElementOrder/{name}"), wanted.iter().map(stub).collect());
    }
    if !key.is_empty() {
        changes.extend(dropped.iter().map(|gone| json!({ key: gone[key], "$patch": "delete" })));
    } else if !dropped.is_empty() {
        patch.insert(format!("$deleteFromPrimitiveList/{name}"), dropped.into());
    }
    if !changes.is_empty() {
        patch.insert(name.into(), changes.into());
    }
}
