//! The strategic merge patch: a merge patch in which some lists merge item by item, and `$` keys give orders.

use manifest::merging::{Schema, can_compare, field, identity, inner};
use serde_json::Value;

use super::{PatchError, made_a_map};
use crate::document::{items as list, set, text};

pub(super) fn merge(target: &mut Value, patch: &Value, schema: Schema) -> Result<(), PatchError> {
    match text(&patch["$patch"]) {
        "" | "merge" => {}
        "replace" => *target = Value::Null,
        "delete" => {
            made_a_map(target).clear();
            return Ok(());
        }
        _ => return Err(PatchError::UnknownDirective { map: patch.clone() }),
    }
    let map = made_a_map(target);
    if let Some(kept) = patch["$retainKeys"].as_array().filter(|kept| can_compare(kept.len(), map.len())) {
        map.retain(|key, _| kept.iter().any(|name| name == key));
    }
    for (key, change) in patch.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with('$')) {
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
    for (directive, listed) in patch.as_object().into_iter().flatten() {
        let Some((order, key)) = directive.split_once('/') else { continue };
        let Some(Value::Array(items)) = map.get_mut(key) else { continue };
        let merge_key = field(schema, key).and_then(|field| field.merge_key).unwrap_or_default();
        match order {
            _ if !can_compare(items.len(), list(listed).len()) => {}
            "$deleteFromPrimitiveList" => items.retain(|item| !list(listed).contains(item)),
            "$setElementOrder" => reorder(items, list(listed), merge_key, items.len()),
            _ => {}
        }
    }
    Ok(())
}

fn merge_list(
    target: &mut Value,
    changes: &[Value],
    merge_key: &'static str,
    schema: Schema,
) -> Result<(), PatchError> {
    let replaces = |change: &Value| text(&change["$patch"]) == "replace";
    if !can_compare(changes.len(), list(target).len() + changes.len()) {
        return Ok(());
    }
    let mut items = if changes.iter().any(replaces) { Vec::new() } else { list(target).to_vec() };
    let (deletions, changes): (Vec<_>, Vec<_>) = changes
        .iter()
        .filter(|change| !replaces(change))
        .cloned()
        .partition(|change| text(&change["$patch"]) == "delete");
    if let Some(keyless) =
        deletions.iter().chain(&changes).find(|change| identity(change, merge_key).is_null())
    {
        return Err(PatchError::NoMergeKey { item: keyless.clone(), key: merge_key });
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
            set(&mut items[place], "$retainKeys", Value::Null);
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
