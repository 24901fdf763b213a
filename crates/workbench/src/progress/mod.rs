//! Progress through the open course: kept in the browser or, in a SCORM package, in the grade book.

mod grade_book;
mod review;
mod standing;
mod topics;

use std::collections::{BTreeMap, BTreeSet};

pub use grade_book::GRADE_BOOK_ELEMENTS;
pub(crate) use grade_book::GradeBook;
pub use review::Review;
pub(crate) use standing::FORGETTING_HOURS;
pub use standing::Standing;
pub(crate) use topics::{LONG_AGO_DAYS, Revisit, Task, TopicRecord};

use crate::exercise::drills;
use crate::formats::{Practice, Unreadable};
use crate::open_course::OpenCourse;
use crate::storage::{Place, Store};

#[derive(Default)]
pub(crate) struct Progress {
    pub passed: BTreeSet<String>,
    practice: BTreeMap<String, Practice>,
    /// Why some pass or practice record that is stored can't be counted.
    pub unreadable: Option<Unreadable>,
    /// The exercise that the grade book says was open last time.
    left_at: Option<String>,
}

impl Progress {
    pub(crate) fn of(course: &OpenCourse, store: &Store, book: Option<&GradeBook>) -> Self {
        let (passed, unreadable) = match book {
            Some(book) => book.passes(&course.assigned),
            None => store.passes(&course.scope()),
        };
        let practice = store.practice_in(&scope_of(course, book));
        Self { passed, practice, unreadable, left_at: book.map(|book| book.location.clone()) }
    }

    /// By the drills' names. They are never in a grade book.
    pub(crate) fn of_drills(store: &Store) -> Self {
        let (passed, unreadable) = store.passes(drills::SCOPE);
        Self { passed, practice: store.practice_in(drills::SCOPE), unreadable, left_at: None }
    }

    pub(crate) fn standing(&self, id: &str) -> Standing {
        Standing::of(self.passed.contains(id), self.practice(id))
    }

    fn practice(&self, id: &str) -> Practice {
        self.practice.get(id).copied().unwrap_or_default()
    }

    pub(crate) fn count(&self, ids: &[String]) -> usize {
        ids.iter().filter(|id| self.passed.contains(*id)).count()
    }

    /// Where the grade book says the learner was, or else the first exercise still to pass.
    pub(crate) fn resume_at(&self, course: &OpenCourse) -> Option<String> {
        let to_do = || course.assigned.iter().filter(|id| !self.passed.contains(*id));
        let left_at = to_do().find(|id| Some(*id) == self.left_at.as_ref());
        left_at.or_else(|| to_do().next()).or(course.assigned.first()).cloned()
    }
}

/// Where an exercise's drafts, pass and practice records belong.
pub(crate) fn place_of(course: &OpenCourse, book: Option<&GradeBook>, id: &str) -> Place {
    Place::new(&scope_of(course, book), id)
}

/// Students who share a computer are kept apart.
fn scope_of(course: &OpenCourse, book: Option<&GradeBook>) -> String {
    book.map_or_else(|| course.scope(), |book| format!("student:{}:{}", book.student, course.scope()))
}
