//! The strategic merge patch: a merge patch in which some lists merge item by item, and `$` keys give orders.

use budget::price;
use manifest::schema::{self, Field, Shape, Struct};
use serde_json::Value;

use crate::json::{Json, go_syntax};

pub(super) type Schema = Option<&'static Struct>;

pub(super) fn field(schema: Schema, name: &str) -> Option<&'static Field> {
    // Every kind's metadata is alike, also where Podplace has no schema for the kind.
    schema.or_else(|| schema::named("Pod").filter(|_| name == "metadata"))?.field(name)
}

pub(super) fn inner(field: Option<&'static Field>) -> Schema {
    field.filter(|field| field.shape != Shape::Map)?.inner()
}

/// What tells an item from the others in its list. The merge key of a list of scalars is empty.
pub(super) fn identity<'a>(item: &'a Value, merge_key: &str) -> &'a Value {
    if merge_key.is_empty() { item } else { &item[merge_key] }
}

/// Pays for looking for each item of one list in another.
pub(super) fn can_compare(items: usize, others: usize) -> bool {
    budget::allows(price::MERGED_PAIR, items.saturating_mul(others))
}

pub(super) fn merge(target: &mut Value, patch: &Value, schema: Schema) -> Result<(), String> {
    match patch.text("$patch") {
        "" | "merge" => {}
        "replace" => *target = Value::Null,
        "delete" => {
            target.map_mut("").clear();
            return Ok(());
        }
        other => return Err(format!("unknown patch type: {other} in map: {}", go_syntax(patch))),
    }
    let map = target.map_mut("");
    if let Some(kept) = patch["$retainKeys"].as_array().filter(|kept| can_compare(kept.len(), map.len())) {
        map.retain(|key, _| kept.iter().any(|name| name == key));
    }
    for (key, change) in patch.entries("").filter(|(key, _)| !key.starts_with('$')) {
        if change.is_null() {
            map.remove(key);
            continue;
        }
        let (field, slot) = (field(schema, key), map.entry(key).or_insert(Value::Null));
        match (change, field.and_then(|field| field.merge_key)) {
            (Value::Object(_), _) => merge(slot, change, inner(field))?,
            (Value::Array(changes), Some(merge_key)) => merge_list(slot, changes, merge_key, inner(field))?,
            _ => slot.clone_from(change),
        }
    }
    for (directive, listed) in patch.entries("") {
        let Some((order, key)) = directive.split_once('/') else { continue };
        let Some(Value::Array(items)) = map.get_mut(key) else { continue };
        let merge_key = field(schema, key).and_then(|field| field.merge_key).unwrap_or_default();
        match order {
            _ if !can_compare(items.len(), listed.list("").len()) => {}
            "$deleteFromPrimitiveList" => items.retain(|item| !listed.list("").contains(item)),
            "$setElementOrder" => reorder(items, listed.list(""), merge_key, items.len()),
            _ => {}
        }
    }
    Ok(())
}

fn merge_list(target: &mut Value, changes: &[Value], merge_key: &str, schema: Schema) -> Result<(), String> {
    let replaces = |change: &Value| change.text("$patch") == "replace";
    if !can_compare(changes.len(), target.list("").len() + changes.len()) {
        return Ok(());
    }
    let mut items = if changes.iter().any(replaces) { Vec::new() } else { target.list("").to_vec() };
    let (deletions, changes): (Vec<_>, Vec<_>) = changes
        .iter()
        .filter(|change| !replaces(change))
        .cloned()
        .partition(|change| change.text("$patch") == "delete");
    if let Some(keyless) =
        deletions.iter().chain(&changes).find(|change| identity(change, merge_key).is_null())
    {
        return Err(format!("map: {} does not contain declared merge key: {merge_key}", go_syntax(keyless)));
    }
    items.retain(|item| deletions.iter().all(|gone| identity(gone, merge_key) != identity(item, merge_key)));
    let existing = items.len();
    for change in &changes {
        let place = items.iter().position(|item| identity(item, merge_key) == identity(change, merge_key));
        let place = place.unwrap_or_else(|| {
            items.push(change.clone());
            items.len() - 1
        });
        if change.is_object() {
            merge(&mut items[place], change, schema)?;
            items[place].unset("$retainKeys");
        }
    }
    reorder(&mut items, &changes, merge_key, existing);
    *target = items.into();
    Ok(())
}

/// Puts the items that `order` names in that order. Each other item stays before the named ones that it stood
/// before, unless they are new: the first `existing` items aren't.
fn reorder(items: &mut Vec<Value>, order: &[Value], merge_key: &str, existing: usize) {
    let rank =
        |item: &Value| order.iter().position(|named| identity(named, merge_key) == identity(item, merge_key));
    let (mut named, others): (Vec<_>, Vec<_>) =
        items.drain(..).enumerate().partition(|(_, item)| rank(item).is_some());
    named.sort_by_cached_key(|(_, item)| rank(item));
    let mut others = others.into_iter().peekable();
    for (place, item) in named {
        while let Some((_, other)) = others.next_if(|(before, _)| *before < place && place < existing) {
            items.push(other);
        }
        items.push(item);
    }
    items.extend(others.map(|(_, other)| other));
}
