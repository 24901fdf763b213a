//! Drafts. Two tabs that work on the same page each end up with a slot of their own.

use std::cell::RefCell;
use std::collections::BTreeMap;

use scenario::stored::{Draft, Unreadable};

use super::{Place, Record};
use crate::browser::storage::{Refused, Storage};

thread_local! {
    /// What storage refused. It lasts for this visit.
    static UNSAVED: RefCell<BTreeMap<Place, Draft>> = RefCell::default();
}

/// A readable draft of the same page that is not the one on screen.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Other {
    pub key: String,
    pub saved_at: u64,
}

/// One page's hold on its slot.
pub(crate) struct Keeper {
    place: Place,
    /// The slot's key, and its text as this page last read or wrote it.
    held: Option<(String, String)>,
}

impl Keeper {
    pub(crate) fn new(place: Place) -> Self {
        Self { place, held: None }
    }

    /// Takes up the draft that this tab had before a reload, or else the latest.
    pub(crate) fn resume(&mut self) -> Option<Draft> {
        let own = Storage::Tab.get(&self.place.prefix(Record::Draft)).and_then(|key| self.take_up(&key));
        let stored = own.or_else(|| self.take_up(&self.others().0.first()?.key));
        UNSAVED.with_borrow(|unsaved| unsaved.get(&self.place).cloned()).or(stored)
    }

    pub(crate) fn take_up(&mut self, key: &str) -> Option<Draft> {
        let text = Storage::Local.get(key)?;
        let draft = Draft::read(&text).ok()?;
        self.hold(key.to_owned(), text);
        Some(draft)
    }

    /// Leaves the slot as it is: the next save takes a new one. Returns its key.
    pub(crate) fn let_go(&mut self) -> Option<String> {
        self.held.take().map(|(key, _)| key)
    }

    /// Whether another tab has written over what this page last saw.
    pub(crate) fn is_displaced(&self) -> bool {
        self.held
            .as_ref()
            .is_some_and(|(key, seen)| Storage::Local.get(key).is_some_and(|text| text != *seen))
    }

    pub(crate) fn save(&mut self, draft: Draft) -> Result<(), Refused> {
        let own = self.held.as_ref().filter(|_| !self.is_displaced());
        let key = own.map_or_else(|| self.place.free_slot(Record::Draft), |(key, _)| key.clone());
        let text = draft.write();
        let stored = Storage::Local.set(&key, &text);
        UNSAVED.with_borrow_mut(|unsaved| match stored {
            Ok(()) => unsaved.remove(&self.place),
            Err(_) => unsaved.insert(self.place.clone(), draft),
        });
        stored.map(|()| self.hold(key, text))
    }

    /// The page's other drafts, latest first, and whether any cannot be read.
    pub(crate) fn others(&self) -> (Vec<Other>, Option<Unreadable>) {
        let (mut others, mut unreadable) = (Vec::new(), None);
        let keys = Storage::Local.keys(&self.place.prefix(Record::Draft)).into_iter();
        for key in keys.filter(|key| self.held.as_ref().is_none_or(|(own, _)| own != key)) {
            match Draft::read(&Storage::Local.get(&key).unwrap_or_default()) {
                Ok(draft) => others.push(Other { key, saved_at: draft.saved_at }),
                Err(why) => unreadable = Some(why),
            }
        }
        others.sort_by_key(|other| std::cmp::Reverse(other.saved_at));
        (others, unreadable)
    }

    fn hold(&mut self, key: String, text: String) {
        Storage::Tab.set(&self.place.prefix(Record::Draft), &key).ok();
        self.held = Some((key, text));
    }
}

pub(super) fn all() -> Vec<(Place, Draft)> {
    let stored = Record::Draft.all().into_iter();
    let stored = stored.filter_map(|(place, text)| Some((place, Draft::read(&text).ok()?)));
    stored.chain(UNSAVED.with_borrow(BTreeMap::clone)).collect()
}

/// Puts a draft from a file beside those that the page has, unless one of them holds the same work.
pub(super) fn add(place: &Place, draft: Draft) -> Result<(), Refused> {
    let same = |text: String| Draft::read(&text).is_ok_and(|kept| kept.same_work(&draft));
    if place.texts(Record::Draft).any(same) {
        return Ok(());
    }
    let stored = Storage::Local.set(&place.free_slot(Record::Draft), &draft.write());
    if stored.is_err() {
        UNSAVED.with_borrow_mut(|unsaved| {
            unsaved.entry(place.clone()).or_insert(draft);
        });
    }
    stored
}
