//! The files as programs reach them. What a command reads is noted, so that it can be replayed as it was.

use super::Process;
use super::expand::within_limit;
use crate::Hint;
use crate::error::{Error, Result, did_you_mean};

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
        if !self.files_written.iter().chain(&self.files_read).any(|known| known == name) {
            self.files_read.push(name.into());
        }
        self.shell.files.get(name).cloned()
    }

    /// Reads `path`, or fails as `program` does.
    pub(crate) fn open(&mut self, program: &str, path: &str) -> Result<String> {
        let missing = || Error::plain(format!("{program}: {path}: No such file or directory"));
        self.read(path).ok_or_else(|| missing().hint(self.no_such_file(path)))
    }

    pub(crate) fn write(&mut self, path: &str, text: String) -> Result {
        let name = canonical(path);
        within_limit(text.len())?;
        if matches!(name, "" | ".") || name.ends_with('/') {
            return Err(Error::plain(format!("bash: {path}: Is a directory")));
        }
        if name != "/dev/null" {
            self.files_written.push(name.into());
            self.shell.files.insert(name.into(), text);
        }
        Ok(())
    }

    pub(crate) fn remove(&mut self, path: &str) {
        self.shell.files.remove(canonical(path));
    }

    /// The files under `path`, taken as a directory.
    pub(crate) fn directory(&self, path: &str, recursive: bool) -> Vec<String> {
        let prefix = match canonical(path).trim_end_matches('/') {
            "" | "." | "~" => String::new(),
            directory => format!("{directory}/"),
        };
        let inside =
            |name: &&String| name.strip_prefix(&prefix).is_some_and(|rest| recursive || !rest.contains('/'));
        self.shell.files.keys().filter(inside).cloned().collect()
    }

    pub(crate) fn no_such_file(&self, path: &str) -> Hint {
        let names = self.shell.files.keys();
        did_you_mean(path, names.clone().map(String::as_str))
            .unwrap_or_else(|| Hint::NoSuchFile { existing: names.cloned().collect() })
    }
}
