//! The named texts that a shell keeps, and pays for: files, variables and aliases.

use std::collections::BTreeMap;

/// With its place in the map.
pub(super) fn stored_bytes(name: &str, text: &str) -> usize {
    200 + name.len() + text.len()
}

pub(super) fn store(texts: &mut BTreeMap<String, String>, name: &str, text: String) {
    discard(texts, name);
    budget::keep(stored_bytes(name, &text));
    texts.insert(name.into(), text);
}

pub(super) fn discard(texts: &mut BTreeMap<String, String>, name: &str) {
    budget::free(texts.remove(name).map_or(0, |text| stored_bytes(name, &text)));
}
