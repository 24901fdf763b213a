//! The editor's files: typing, making, renaming and deleting them, and what is known of each.

use manifest::TextEdit;
use scenario::Session;

use super::{Bench, State};
use crate::Focus;
use crate::formats::{Reason, digest};

/// A field that asks for a name.
#[derive(Default)]
pub(crate) struct Naming {
    pub rename: bool,
    pub text: String,
    /// The id of the sentence that says why the text was refused.
    pub refusal: Option<&'static str>,
}

impl Naming {
    pub(super) fn new(rename: bool, file: &str) -> Self {
        Self { rename, text: if rename { file.into() } else { String::new() }, refusal: None }
    }
}

pub(super) fn text_of<'a>(session: &'a Session, file: &str) -> &'a str {
    session.files().get(file).map_or("", String::as_str)
}

impl State {
    /// That of the open file.
    pub(crate) fn text(&self) -> &str {
        text_of(&self.session, &self.choices.file)
    }

    /// Whether this is the text with which the file last changed the cluster. `None` if it never has.
    pub(crate) fn was_applied_as(&self, file: &str, text: &str) -> Option<bool> {
        let changes = self.session.steps().iter().rev().filter(|step| step.changed);
        let last = changes.filter_map(|step| step.action.files.get(file)?.as_ref()).next();
        last.map(|applied| applied == text).or_else(|| Some(*self.marks.applied.get(file)? == digest(text)))
    }

    pub(super) fn is_generated(&self, file: &str, text: &str) -> bool {
        self.marks.generated.get(file).is_some_and(|generated| *generated == digest(text))
    }

    /// Notes which files have been applied, for where the history that says so is left behind. Even the digest of an
    /// earlier text would let someone guess at what was erased from it.
    pub(crate) fn mark_applied_files(&mut self) {
        let marks = self.session.files().iter().filter_map(|(name, text)| {
            Some((name.clone(), if self.was_applied_as(name, text)? { digest(text) } else { String::new() }))
        });
        self.marks.applied = marks.collect();
    }
}

impl Bench {
    /// The editor's own undo does not outlast the page, so a text that goes all at once is kept as a version.
    pub(super) fn type_in(&mut self, file: String, text: String) {
        let old = text_of(&self.state.session, &file);
        if is_mostly_gone(old, &text) && !self.state.is_generated(&file, old) {
            self.displaced.push((Reason::TypedOver(file.clone()), self.state.clone()));
        }
        self.write(file, text);
    }

    pub(super) fn write(&mut self, file: String, text: String) {
        let State { session, marks, choices, .. } = &mut self.state;
        choices.pod = None;
        choices.shows_live_cluster.remove(&file);
        marks.generated.remove(&file);
        session.write_file(file, text);
    }

    pub(super) fn quick_fix(&mut self, edit: &TextEdit, text: &str) {
        if self.state.text() == text {
            self.write(self.state.choices.file.clone(), edit.apply(text));
            self.focus_editor(Some(edit.start + edit.text.len()));
        }
    }

    pub(crate) fn open_file(&mut self, file: String) {
        if !self.state.session.files().contains_key(&file) {
            self.state.session.write_file(&file, "");
            self.focus_editor(None);
        }
        let choices = &mut self.state.choices;
        if choices.file != file {
            (choices.file, choices.entry, choices.pod, self.cursor) = (file, 0, None, None);
        }
    }

    pub(super) fn take_paste(&mut self, take: bool) {
        self.focus_request = Some(Focus::Prompt);
        let Some(text) = self.state.unsent.paste.take().filter(|_| take) else { return };
        let files = self.state.session.files();
        let mut names = (1..).map(|number| format!("pasted-{number}.yaml"));
        let name = names.find(|name| !files.contains_key(name)).unwrap_or_default();
        self.open_file(name.clone());
        self.write(name, text);
    }

    pub(super) fn name_file(&mut self, typed: Option<String>) {
        let Some(Naming { rename, .. }) = self.file_naming.take() else { return };
        self.focus_request = Some(Focus::Editor(None));
        let Some(text) = typed.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()) else {
            return;
        };
        let name = if text.contains('.') { text.clone() } else { format!("{text}.yaml") };
        let is_taken =
            rename && name != self.state.choices.file && self.state.session.files().contains_key(&name);
        let is_a_path = text.split('/').any(|part| matches!(part, "" | "." | ".." | "~"));
        if is_taken || is_a_path {
            let refusal = if is_taken { "workbench-file-name-taken" } else { "workbench-file-name-path" };
            (self.file_naming, self.focus_request) =
                (Some(Naming { rename, text, refusal: Some(refusal) }), None);
        } else if rename {
            self.rename_file(name);
        } else {
            self.open_file(name);
        }
    }

    fn rename_file(&mut self, name: String) {
        self.state.mark_applied_files();
        let text = self.state.text().to_owned();
        let State { session, marks, choices, .. } = &mut self.state;
        let old = std::mem::replace(&mut choices.file, name.clone());
        session.remove_file(&old);
        session.write_file(&name, text);
        // The history still speaks for the other files.
        marks.applied.retain(|file, _| *file == old || !was_read(session, file));
        for by_file in [&mut marks.generated, &mut marks.applied, &mut marks.last_valid] {
            by_file.remove(&old).map(|mark| by_file.insert(name.clone(), mark));
        }
    }

    pub(super) fn delete_file(&mut self) {
        let before = self.state.clone();
        self.state.session.remove_file(&before.choices.file);
        let lost = self.mark_written_files(&before);
        self.displaced.extend(lost.map(|file| (Reason::File(file), before)));
        self.focus_request = Some(Focus::Editor(None));
    }

    /// Notes the files that a command has written. Gives the name of one whose typed text is gone, if there is one.
    pub(super) fn mark_written_files(&mut self, before: &State) -> Option<String> {
        let State { session, marks, .. } = &mut self.state;
        let (old, new) = (before.session.files(), session.files());
        let typed = |name: &str| {
            old.get(name).filter(|text| !text.trim().is_empty() && !before.is_generated(name, text))
        };
        let is_kept = |name: &str, typed: &String| new.get(name).is_some_and(|text| text.starts_with(typed));
        for (name, text) in new.iter().filter(|(name, text)| old.get(*name) != Some(text)) {
            if !typed(name).is_some_and(|typed| is_kept(name, typed)) {
                marks.generated.insert(name.clone(), digest(text));
            }
        }
        let mut changed = old.iter().filter(|(name, text)| !is_kept(name, text));
        changed.find(|(name, _)| typed(name).is_some()).map(|(name, _)| name.clone())
    }
}

/// Whether one edit has taken out more than half of a text, and more than a word or two.
fn is_mostly_gone(old: &str, new: &str) -> bool {
    const A_WORD_OR_TWO: usize = 12;
    let same = |(one, other): &(u8, u8)| one == other;
    let before = old.bytes().zip(new.bytes()).take_while(same).count();
    let after = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
    old.len().saturating_sub(before + after) > A_WORD_OR_TWO.max(old.len() / 2)
}

fn was_read(session: &Session, file: &str) -> bool {
    session.steps().iter().any(|step| step.changed && step.action.files.contains_key(file))
}
