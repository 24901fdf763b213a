//! Long texts. The database keeps each once, by its digest, and the page has only those in use.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::formats::{Draft, Text, digest};

/// A shorter text stays in its draft, so that typing in an ordinary file rewrites one record.
const LONG_BYTES: usize = 16_000;

#[derive(Default)]
pub(super) struct Texts {
    pub at_hand: BTreeMap<String, Rc<str>>,
    /// Asked for, and not answered yet.
    awaited: BTreeSet<String>,
    /// Those that the database is known to have.
    pub stored: BTreeSet<String>,
    /// Those that it was asked for and lacks.
    lost: BTreeSet<String>,
}

impl Texts {
    /// Puts digests in place of a draft's long texts.
    pub(super) fn set_apart(&mut self, draft: &mut Draft) {
        for text in draft.texts_mut() {
            let Text::Whole(whole) = text else { continue };
            if whole.len() >= LONG_BYTES {
                // Comparing is far quicker than digesting, and a dump is saved again at every change.
                let known =
                    self.at_hand.iter().find(|(_, known)| ***known == **whole).map(|(name, _)| name.clone());
                let digest = known.unwrap_or_else(|| digest(whole));
                self.at_hand.entry(digest.clone()).or_insert_with(|| whole.as_str().into());
                *text = Text::Apart { digest };
            }
        }
    }

    pub(super) fn needed_by(&self, draft: &Draft) -> BTreeMap<String, Option<Rc<str>>> {
        draft.needs().map(|digest| (digest.clone(), self.at_hand.get(digest).cloned())).collect()
    }

    /// The draft with as many of its texts in it as fit in `room`. `None` if one is left out that the database lacks.
    pub(super) fn inlined(&self, draft: &Draft, mut room: usize) -> Option<Draft> {
        let mut draft = draft.clone();
        for text in draft.texts_mut() {
            let Text::Apart { digest } = text else { continue };
            match self.at_hand.get(digest).filter(|whole| whole.len() <= room) {
                Some(whole) => (room, *text) = (room - whole.len(), Text::Whole(String::from(&**whole))),
                None if self.stored.contains(digest) => {}
                None => return None,
            }
        }
        Some(draft)
    }

    /// Those of `digests` to ask the database for.
    pub(super) fn request<'a>(&mut self, digests: impl Iterator<Item = &'a String>) -> Vec<String> {
        let lacking =
            digests.filter(|digest| !self.at_hand.contains_key(*digest) && !self.lost.contains(*digest));
        lacking.filter(|digest| self.awaited.insert((*digest).clone())).cloned().collect()
    }

    pub(super) fn awaits(&self, digest: &str) -> bool {
        self.awaited.contains(digest)
    }

    pub(super) fn receive(&mut self, texts: Vec<(String, Option<Rc<str>>)>) {
        for (digest, text) in texts {
            self.awaited.remove(&digest);
            match text {
                Some(text) => _ = self.at_hand.insert(digest, text),
                None => _ = self.lost.insert(digest),
            }
        }
    }
}
