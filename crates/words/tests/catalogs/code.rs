//! The product's source, searched as text. Items are told apart by their indentation, which rustfmt keeps.

use std::fs;
use std::path::{Path, PathBuf};

/// All but the tests, and what a build or an installation leaves behind.
pub(crate) fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let entries =
        entries.filter(|path| !["tests", "target", "node_modules"].iter().any(|it| path.ends_with(it)));
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// A text of each file, without its comments and unit tests.
pub(crate) struct Code(pub Vec<(PathBuf, String)>);

/// A quoted word, which may have `{holes}`, and the code on either side of its quotes.
pub(crate) struct Word<'a> {
    pub file: &'a Path,
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

impl Word<'_> {
    /// White space is ignored.
    pub(crate) fn follows(&self, code: &str) -> bool {
        let mut before = self.before.chars().rev().filter(|c| !c.is_whitespace());
        code.chars().rev().filter(|c| !c.is_whitespace()).all(|c| before.next() == Some(c))
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.text.contains('{')
    }
}

impl Code {
    /// Of every crate and of `web/`.
    pub(crate) fn read(extensions: &[&str]) -> Self {
        let all = ["../../crates", "../../web"].into_iter().flat_map(|folder| files(Path::new(folder)));
        let read = |file: PathBuf| {
            let mut text = fs::read_to_string(&file).unwrap();
            if file.extension().is_some_and(|it| it == "ts") {
                text = text.replace('`', "\"").replace("${", "{");
            }
            let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().split_inclusive('\n');
            (file, lines.filter(|line| !line.trim_start().starts_with("//")).collect())
        };
        let is_wanted =
            |file: &PathBuf| extensions.iter().any(|it| file.extension().is_some_and(|own| own == *it));
        Self(all.filter(is_wanted).map(read).collect())
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.0.iter().flat_map(|(file, code)| {
            code.match_indices('"').filter_map(move |(at, _)| {
                let (text, after) = code[at + 1..].split_once('"')?;
                let is_a_word = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '{')
                    && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_{}:?.".contains(c));
                is_a_word.then(|| Word { file, before: &code[..at], text, after })
            })
        })
    }

    /// The files that have this text.
    #[track_caller]
    pub(crate) fn files_with(&self, text: &str) -> Self {
        let found = Vec::from_iter(self.0.iter().filter(|(_, code)| code.contains(text)).cloned());
        assert!(!found.is_empty(), "no code has `{text}`");
        Self(found)
    }

    /// Each function, type or statement that has this text on its first line.
    #[track_caller]
    pub(crate) fn item(&self, head: &str) -> Self {
        let depth = |line: &str| line.len() - line.trim_start().len();
        let mut items = Vec::new();
        for (file, code) in self.files_with(head).0 {
            for (at, _) in code.match_indices(head) {
                let mut lines = code[code[..at].rfind('\n').map_or(0, |end| end + 1)..].lines();
                let first = lines.next().unwrap();
                let is_inside = |line: &&str| {
                    line.is_empty() || depth(line) > depth(first) || line.trim_start().starts_with(')')
                };
                items.push((
                    file.clone(),
                    lines.take_while(is_inside).fold(first.to_owned(), |all, line| all + "\n" + line) + "\n}",
                ));
            }
        }
        Self(items)
    }

    #[track_caller]
    pub(crate) fn those(&self, is_wanted: impl Fn(&Word) -> bool) -> Vec<String> {
        let found = self.words().filter(|word| !word.has_holes() && is_wanted(word));
        let found = Vec::from_iter(found.map(|word| word.text.to_owned()));
        assert!(!found.is_empty(), "no such word is in that code");
        found
    }

    #[track_caller]
    pub(crate) fn quoted(&self) -> Vec<String> {
        self.those(|_| true)
    }

    #[track_caller]
    pub(crate) fn after(&self, code: &str) -> Vec<String> {
        self.those(|word| word.follows(code))
    }

    /// The words that a block or an arm gives, alone or first in a tuple.
    #[track_caller]
    pub(crate) fn results(&self) -> Vec<String> {
        self.those(|word| {
            let opens = |code: &&str| word.follows(code) || word.follows(&format!("{code}("));
            ["=>", "{", "}", ";", "return"].iter().any(opens)
                && word.after.trim_start().starts_with([',', '.', '}'])
        })
    }

    /// The names of an enum's variants that hold nothing.
    #[track_caller]
    pub(crate) fn variants(&self, name: &str) -> Vec<String> {
        let Self(items) = self.item(&format!("pub enum {name} {{"));
        let names =
            items.iter().flat_map(|(_, item)| item.lines()).filter_map(|it| it.trim().strip_suffix(','));
        names.filter(|name| name.chars().all(char::is_alphanumeric)).map(String::from).collect()
    }
}
