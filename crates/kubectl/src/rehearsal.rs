//! A command on a copy of the shell, for a caller that wants values and not text.

use budget::Exceeded;
use cluster::{ApiError, Cluster};
use manifest::Entry;

use crate::Shell;
use crate::error::Error;
use crate::shell::Process;

/// A file without errors that the caller has read, so that the command need not parse it again.
#[derive(Clone, Copy)]
pub struct ReadFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub entries: &'a [Entry],
}

/// Why an object of a file was not stored.
#[derive(Clone, Debug)]
pub enum Refused {
    Server(ApiError),
    /// `kubectl apply` finds an object by its name, and this one has only a `generateName`.
    GeneratedName,
    /// `kubectl edit` knows its object by the `uid`, and this text has none.
    NoUid,
    /// kubectl's own message.
    Kubectl(String),
}

pub struct Rehearsal {
    pub cluster: Cluster,
    pub succeeded: bool,
    /// Whether an object of the file was made, or is stored otherwise than before.
    pub changes: bool,
    /// Each with the place of its object in the file.
    pub refusals: Vec<(usize, Refused)>,
}

/// What the verbs note during a rehearsal.
pub(crate) struct Notes<'a> {
    file: ReadFile<'a>,
    changes: bool,
    refusals: Vec<(usize, Refused)>,
}

impl Shell {
    /// What would come of `command` with `file` written. It pays from the budget in force.
    pub async fn rehearse(&self, command: &str, file: ReadFile<'_>) -> Result<Rehearsal, Exceeded> {
        let held = budget::held();
        let mut copy = self.paid_copy()?;
        copy.files.insert(file.name.into(), file.text.into());
        let mut process = Process::new(&mut copy);
        process.notes = Some(Notes { file, changes: false, refusals: Vec::new() });
        let succeeded = process.script(command, "").await.status == 0;
        let (changes, refusals) =
            process.notes.map(|notes| (notes.changes, notes.refusals)).unwrap_or_default();
        held.release(0);
        budget::check().map(|()| Rehearsal { cluster: copy.cluster, succeeded, changes, refusals })
    }
}

impl<'a> Process<'a> {
    /// The objects of `text`, if they have been read before.
    pub(crate) fn entries_of(&self, text: &str) -> Option<&'a [Entry]> {
        self.notes.as_ref().filter(|notes| notes.file.text == text).map(|notes| notes.file.entries)
    }

    pub(crate) fn note_change(&mut self, changes: bool) {
        if let Some(notes) = &mut self.notes {
            notes.changes |= changes;
        }
    }

    pub(crate) fn note_refusal(&mut self, entry: usize, error: &Error) {
        if let Some(notes) = &mut self.notes {
            let in_words = || Refused::Kubectl(error.listed.as_ref().unwrap_or(&error.text).clone());
            notes.refusals.push((entry, error.cause.as_deref().map_or_else(in_words, Refused::clone)));
        }
    }
}
