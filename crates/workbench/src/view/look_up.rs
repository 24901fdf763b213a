//! Looking things up: the overview's search, and the page that lists the glossary.

use grader::{ChapterOutline, ExerciseOutline, Term};

use super::{ExerciseLine, Link};
use crate::open_course::OpenCourse;
use crate::search::{Found, Hit, Query};
use crate::{App, Route};

const TERMS_SHOWN: usize = 3;
const HITS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResults {
    /// How many were found.
    pub summary: String,
    pub terms: Vec<GlossaryEntry>,
    pub hits: Vec<SearchHit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchHit {
    pub line: ExerciseLine,
    /// What in it was found, if not its title. Markdown.
    pub found: Option<String>,
}

/// Each chapter's title with its terms, in the order in which they are taught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GlossaryView {
    pub chapters: Vec<(String, Vec<GlossaryEntry>)>,
}

/// All three are Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GlossaryEntry {
    pub name: String,
    pub means: String,
    pub lesson: Link,
}

impl App {
    pub(super) fn search_results(&self, course: &OpenCourse) -> Option<SearchResults> {
        let (words, tag, query) = (&*self.words, self.words.language().tag(), Query::new(&self.search)?);
        let assigned =
            Vec::from_iter(course.outline.exercises().filter(|it| course.assigned.contains(&it.id)));
        let (hits, progress) = (query.exercises(&assigned, tag), self.progress());
        let hit = |Hit { exercise, by }: &Hit| SearchHit {
            line: ExerciseLine::new(words, exercise, &progress),
            found: match by {
                Found::Term(term) => {
                    Some(words.say_with("search-teaches", &[("term", term.name.get(tag).into())]))
                }
                Found::Keyword(keyword) => Some((*keyword).into()),
                Found::Title => None,
            },
        };
        let counts = [("count", hits.len().into()), ("shown", HITS_SHOWN.into())];
        let terms = query.terms(&assigned, tag).into_iter().take(TERMS_SHOWN);
        Some(SearchResults {
            summary: match hits.len() {
                0 => words.say("search-none"),
                1..=HITS_SHOWN => words.say_with("search-found", &counts),
                _ => words.say_with("search-found-many", &counts),
            },
            terms: terms.map(|(term, exercise)| entry(term, exercise, tag)).collect(),
            hits: hits.iter().take(HITS_SHOWN).map(hit).collect(),
        })
    }

    pub(super) fn glossary_view(&self, course: &OpenCourse) -> GlossaryView {
        let tag = self.words.language().tag();
        let section = |chapter: &ChapterOutline| {
            let terms =
                chapter.exercises.iter().flat_map(|it| it.teaches.values().map(|term| entry(term, it, tag)));
            Some((chapter.title.get(tag).to_owned(), Vec::from_iter(terms)))
                .filter(|(_, terms)| !terms.is_empty())
        };
        GlossaryView { chapters: course.outline.chapters.iter().filter_map(section).collect() }
    }
}

fn entry(term: &Term, exercise: &ExerciseOutline, tag: &str) -> GlossaryEntry {
    GlossaryEntry {
        name: term.name.get(tag).into(),
        means: term.means.get(tag).into(),
        lesson: Link::new(exercise.title.get(tag).into(), &Route::Exercise(exercise.id.clone())),
    }
}
