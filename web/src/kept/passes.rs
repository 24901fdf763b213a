//! Which exercises were passed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use scenario::stored::{Pass, Unreadable};
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

use super::{Place, Record};
use crate::browser::storage::{Refused, Storage};

thread_local! {
    /// What storage refused. It lasts for this visit.
    static UNSAVED: RefCell<BTreeMap<Place, Pass>> = RefCell::default();
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Passes {
    pub ids: BTreeSet<String>,
    pub unreadable: Option<Unreadable>,
}

pub(super) fn all() -> Vec<(Place, Result<Pass, Unreadable>)> {
    let stored = Record::Pass.all().into_iter().map(|(place, text)| (place, Pass::read(&text)));
    stored
        .chain(UNSAVED.with_borrow(BTreeMap::clone).into_iter().map(|(place, pass)| (place, Ok(pass))))
        .collect()
}

pub(crate) fn read(scope: &str) -> Passes {
    let mut passes = Passes::default();
    let mut lost = Vec::new();
    for (place, pass) in all().into_iter().filter(|(place, _)| place.scope == scope) {
        match pass {
            Ok(_) => drop(passes.ids.insert(place.name)),
            Err(unreadable) => lost.push((place.name, unreadable)),
        }
    }
    passes.unreadable = lost.iter().find(|(name, _)| !passes.ids.contains(name)).map(|&(_, why)| why);
    passes
}

pub(crate) fn record(place: &Place, pass: Pass) -> Result<(), Refused> {
    if place.texts(Record::Pass).any(|text| Pass::read(&text).is_ok()) {
        return Ok(());
    }
    let stored = Storage::Local.set(&place.free_slot(Record::Pass), &pass.write());
    if stored.is_err() {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(place.clone(), pass));
    }
    stored
}

/// Whether a `storage` event from another tab may have changed a pass.
pub(crate) fn concerns(event: &Event) -> bool {
    event.unchecked_ref::<StorageEvent>().key().is_none_or(|key| key.starts_with(Record::Pass.prefix()))
}
