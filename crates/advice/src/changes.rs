//! The smallest changes that turn one document into another.

use manifest::FieldPath;
use serde_json::Value;

pub(crate) enum Change<'a> {
    /// A new field, or an item after the last.
    Add(&'a Value),
    Replace(&'a Value),
    /// Only ever a field.
    Remove,
}

pub(crate) type Changes<'a> = Vec<(FieldPath, Change<'a>)>;

pub(crate) fn changes<'a>(old: &Value, new: &'a Value) -> Changes<'a> {
    let mut found = Vec::new();
    compare(FieldPath::default(), Some(old), new, &mut found);
    found
}

fn compare<'a>(path: FieldPath, old: Option<&Value>, new: &'a Value, found: &mut Changes<'a>) {
    match (old, new) {
        (None, _) => found.push((path, Change::Add(new))),
        (Some(Value::Object(old)), Value::Object(new)) => {
            let gone = old.keys().filter(|key| !new.contains_key(*key));
            found.extend(gone.map(|key| (path.field(key.clone()), Change::Remove)));
            new.iter().for_each(|(key, value)| compare(path.field(key.clone()), old.get(key), value, found));
        }
        (Some(Value::Array(old)), Value::Array(new)) if old.len() <= new.len() => {
            new.iter()
                .enumerate()
                .for_each(|(index, item)| compare(path.index(index), old.get(index), item, found));
        }
        (Some(old), _) if old != new => found.push((path, Change::Replace(new))),
        _ => {}
    }
}
