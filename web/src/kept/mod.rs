//! Work that is kept in the browser: drafts and passes. The formats are in `scenario::stored`.
//!
//! A record's key ends in a slot number. Nothing is ever written over a record that this page has not seen or
//! cannot read: the new record takes the next free slot, and the old one stays.

pub(crate) mod backup;
pub(crate) mod drafts;
pub(crate) mod passes;

use js_sys::{decode_uri_component, encode_uri_component};

use crate::browser::storage::Storage;

/// Where a page's work belongs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// Where its course came from, or a name of the site's own, such as `playground`.
    pub scope: String,
    pub name: String,
}

#[derive(Clone, Copy)]
enum Record {
    Draft,
    Pass,
}

impl Place {
    pub(crate) fn new(scope: &str, name: &str) -> Self {
        Self { scope: scope.to_owned(), name: name.to_owned() }
    }

    /// Both parts are escaped, so that no id can reach into another scope.
    fn prefix(&self, record: Record) -> String {
        let [scope, name] = [&self.scope, &self.name].map(|part| encode_uri_component(part));
        format!("{}{scope}:{name}:", record.prefix())
    }

    fn free_slot(&self, record: Record) -> String {
        let prefix = self.prefix(record);
        let taken = Storage::Local.keys(&prefix);
        (1..=taken.len() + 1)
            .map(|slot| format!("{prefix}{slot}"))
            .find(|key| !taken.contains(key))
            .unwrap_or(prefix)
    }

    /// What each slot holds.
    fn texts(&self, record: Record) -> impl Iterator<Item = String> {
        Storage::Local.keys(&self.prefix(record)).into_iter().filter_map(|key| Storage::Local.get(&key))
    }
}

impl Record {
    fn prefix(self) -> &'static str {
        match self {
            Self::Draft => "podplace:draft:",
            Self::Pass => "podplace:pass:",
        }
    }

    /// Every record of this kind, with its text.
    fn all(self) -> Vec<(Place, String)> {
        let read = |key: String| {
            let mut parts = key[self.prefix().len()..].split(':');
            let mut part = || decode_uri_component(parts.next()?).ok().map(String::from);
            Some((Place { scope: part()?, name: part()? }, Storage::Local.get(&key)?))
        };
        Storage::Local.keys(self.prefix()).into_iter().filter_map(read).collect()
    }
}

pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}
