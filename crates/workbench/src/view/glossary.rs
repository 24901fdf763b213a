//! The terms that a lesson links to, each with its meaning and the lesson that teaches it.

use std::collections::BTreeMap;

use crate::markdown::{linked_terms, plain};
use crate::{App, Route};

/// By the terms' ids.
pub type Glossary = BTreeMap<String, TermView>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TermView {
    /// Markdown, as is `means`.
    pub name: String,
    pub means: String,
    /// `None` in the lesson that teaches it.
    pub taught_in: Option<TaughtIn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaughtIn {
    pub label: String,
    /// `None` where an assignment leaves that lesson out.
    pub href: Option<String>,
    /// An embed stays on the exercise that its host chose.
    pub in_new_tab: bool,
}

impl App {
    /// Of the terms that these texts link to.
    pub(super) fn glossary<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Glossary {
        texts.flat_map(linked_terms).filter_map(|id| Some((id.clone(), self.term(&id)?))).collect()
    }

    fn term(&self, id: &str) -> Option<TermView> {
        let (course, tag) = (self.open_course()?, self.words.language().tag());
        let (term, lesson) = course.outline.term(id)?;
        let route = Route::Exercise(lesson.id.clone());
        let taught_in = (route != self.route).then(|| TaughtIn {
            label: self
                .words
                .say_with("screen-taught-in", &[("lesson", plain(lesson.title.get(tag)).into())]),
            href: match self.launch.embed {
                true => self.in_own_tab(&route),
                false => course.assigned.contains(&lesson.id).then(|| route.href()),
            },
            in_new_tab: self.launch.embed,
        });
        Some(TermView { name: term.name.get(tag).into(), means: term.means.get(tag).into(), taught_in })
    }
}
