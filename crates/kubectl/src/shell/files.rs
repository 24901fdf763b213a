//! The files as programs reach them. What a command reads is noted, so that it can be replayed as it was.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use budget::price;

use super::{Files, Process, texts};
use crate::error::{Error, Result, did_you_mean};
use crate::{Hint, Inputs};

const FILES_IN_HINT: usize = 8;

/// There is one directory, and it is home.
pub(super) fn canonical(path: &str) -> &str {
    path.trim_start_matches("./").trim_start_matches("~/")
}

/// What a command line has looked at so far.
#[derive(Default)]
pub(super) struct Reads<'a> {
    files: Vec<String>,
    /// The files that it has read or written.
    met: BTreeSet<String>,
    listing: Cell<bool>,
    pub status: bool,
    /// In a replay, the files that the command is known to have read.
    pub recorded: Option<&'a BTreeMap<String, Option<String>>>,
}

impl Reads<'_> {
    /// `before` is the files when the command began.
    pub(super) fn inputs(self, before: &Files) -> Inputs {
        let as_it_was = |name: String| {
            let text = before.get(&name).cloned();
            (name, text)
        };
        Inputs {
            files: self.files.into_iter().map(as_it_was).collect(),
            listing: self.listing.get().then(|| before.keys().cloned().collect()),
            status: self.status,
        }
    }
}

impl Process<'_> {
    /// The file's length, if there is such a file.
    pub(super) fn size(&mut self, path: &str) -> Option<usize> {
        self.note_reading(canonical(path));
        self.shell.files.get(canonical(path)).map(String::len)
    }

    /// Whether there is such a file. Its text is not looked at, so a history need not keep that.
    pub(super) fn exists(&self, path: &str) -> bool {
        self.reads.listing.set(true);
        self.shell.files.contains_key(canonical(path))
    }

    /// Whether this is the replay of a command that left no record of the file.
    pub(crate) fn is_unrecorded(&self, name: &str) -> bool {
        !self.reads.met.contains(name) && self.reads.recorded.is_some_and(|files| !files.contains_key(name))
    }

    pub(crate) fn read(&mut self, path: &str) -> Option<String> {
        let name = canonical(path);
        if name == "/dev/null" {
            return Some(String::new());
        }
        self.note_reading(name);
        self.shell.files.get(name).filter(|text| budget::hold_text(text.len()).is_ok()).cloned()
    }

    fn note_reading(&mut self, name: &str) {
        budget::charge(price::PIECE, 2);
        if self.reads.met.insert(name.into()) {
            budget::keep(2 * texts::stored_bytes(name, ""));
            self.reads.files.push(name.into());
        }
    }

    /// Reads `path`, or fails as `program` does.
    pub(crate) fn open(&mut self, program: &str, path: &str) -> Result<String> {
        let missing = || Error::plain(format!("{program}: {path}: No such file or directory"));
        self.read(path).ok_or_else(|| missing().hint(self.no_such_file(path)))
    }

    pub(crate) fn write(&mut self, path: &str, text: String) -> Result {
        let name = canonical(path);
        if matches!(name, "" | ".") || name.ends_with('/') {
            return Err(Error::plain(format!("bash: {path}: Is a directory")));
        }
        // A file that is made anew is no edit, whatever had its name before.
        if self.shell.edits.contains_key(name) && !self.is_unrecorded(name) && self.size(name).is_none() {
            self.shell.edits.remove(name);
        }
        if name != "/dev/null" {
            self.reads.met.insert(name.into());
            texts::store(&mut self.shell.files, name, text);
        }
        Ok(budget::spend(price::PIECE, 5)?)
    }

    pub(super) fn append(&mut self, path: &str, text: &str) -> Result {
        if canonical(path) == "/dev/null" {
            return Ok(());
        }
        self.note_reading(canonical(path));
        budget::spend(price::COPIED_BYTE, text.len())?;
        let Some(file) = self.shell.files.get_mut(canonical(path)) else {
            return self.write(path, text.into());
        };
        budget::keep(text.len());
        // A text that grows moves to a place of twice its length.
        budget::fits(2 * file.len())?;
        file.push_str(text);
        Ok(())
    }

    pub(crate) fn remove(&mut self, path: &str) {
        self.shell.edits.remove(canonical(path));
        texts::discard(&mut self.shell.files, canonical(path));
    }

    /// The files under `path`, taken as a directory.
    pub(crate) fn directory(&self, path: &str, recursive: bool) -> Vec<String> {
        let prefix = match canonical(path).trim_end_matches('/') {
            "" | "." | "~" => String::new(),
            directory => format!("{directory}/"),
        };
        let inside =
            |name: &&String| name.strip_prefix(&prefix).is_some_and(|rest| recursive || !rest.contains('/'));
        self.file_names()
            .filter(inside)
            .filter(|name| budget::hold_text(name.len()).is_ok())
            .cloned()
            .collect()
    }

    pub(crate) fn no_such_file(&self, path: &str) -> Hint {
        did_you_mean(path, self.file_names().map(String::as_str)).unwrap_or_else(|| Hint::NoSuchFile {
            existing: self.file_names().take(FILES_IN_HINT).cloned().collect(),
        })
    }

    pub(super) fn file_names(&self) -> impl Iterator<Item = &String> {
        self.reads.listing.set(true);
        self.shell.files.keys().take_while(|name| budget::allows(price::COPIED_BYTE, 50 + name.len()))
    }
}
