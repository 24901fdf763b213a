//! A scheduler's message, explained clause by clause, with the lesson that teaches each.

use std::collections::BTreeSet;

use explain::Trouble;
use grader::Outline;
use placement::Clause;
use words::Words;

use super::Link;
use crate::{App, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageView {
    pub text: String,
    pub clauses: Vec<ClauseView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClauseView {
    pub text: String,
    pub meaning: String,
    /// `None` too if an earlier clause has the same.
    pub lesson: Option<Link>,
}

/// The lessons that can be linked to. A teacher's course may have none of them.
#[derive(Clone, Copy)]
pub(super) struct Lessons<'a> {
    pub words: &'a Words,
    pub outline: Option<&'a Outline>,
}

impl App {
    pub(super) fn lessons(&self) -> Lessons<'_> {
        Lessons { words: &self.words, outline: self.open_course().map(|course| &*course.outline) }
    }
}

impl Lessons<'_> {
    pub(super) fn on(self, trouble: &Trouble) -> Option<Link> {
        let (_, exercise) = self.outline?.exercise(trouble.lesson()?)?;
        let title = exercise.title.get(self.words.language().tag());
        let label = self.words.say_with("report-lesson", &[("title", title.into())]);
        Some(Link::new(label, &Route::Exercise(exercise.id.clone())))
    }
}

impl MessageView {
    pub(super) fn of(message: &str, lessons: Lessons) -> Self {
        let clause = |Clause { text, meaning }| ClauseView {
            text: text.into(),
            meaning: lessons.words.clause(meaning),
            lesson: meaning.and_then(Trouble::of_clause).and_then(|trouble| lessons.on(&trouble)),
        };
        let mut clauses: Vec<_> = placement::clauses(message).into_iter().map(clause).collect();
        let mut linked = BTreeSet::new();
        for clause in &mut clauses {
            clause.lesson.take_if(|lesson| !linked.insert(lesson.href.clone()));
        }
        Self { text: message.into(), clauses }
    }
}
