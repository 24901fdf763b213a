//! The texts that a document still has, by which an erased value is told from a live one.

use std::collections::BTreeSet;

use serde_json::Value;

/// Adds every key and every string of a document.
pub fn gather_texts<'a>(value: &'a Value, texts: &mut BTreeSet<&'a str>) {
    match value {
        Value::String(text) => _ = texts.insert(text),
        Value::Array(items) => items.iter().for_each(|item| gather_texts(item, texts)),
        Value::Object(map) => {
            texts.extend(map.keys().map(String::as_str));
            map.values().for_each(|item| gather_texts(item, texts));
        }
        _ => {}
    }
}
