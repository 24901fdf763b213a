//! The files as programs reach them. What a command reads is noted, so that it can be replayed as it was.

use budget::price;

use super::{Process, texts};
use crate::Hint;
use crate::error::{Error, Result, did_you_mean};

const FILES_IN_HINT: usize = 8;

/// There is one directory, and it is home.
pub(super) fn canonical(path: &str) -> &str {
    path.trim_start_matches("./").trim_start_matches("~/")
}

impl Process<'_> {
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
        if self.files_met.insert(name.into()) {
            budget::keep(2 * texts::stored_bytes(name, ""));
            self.files_read.push(name.into());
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
        if name != "/dev/null" {
            self.files_met.insert(name.into());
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
        self.shell.files.keys().take_while(|name| budget::allows(price::COPIED_BYTE, 50 + name.len()))
    }
}
