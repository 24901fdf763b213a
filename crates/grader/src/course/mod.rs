//! A course: chapters of exercises, read from one file or from a folder's.

mod edition;
mod outline;
mod read;
mod validate;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use edition::{Edition, PackedExercise};
use manifest::{FieldPath, Source};
pub use outline::{ChapterOutline, ExerciseOutline, Outline};

use crate::{CourseFault, CourseProblem, Exercise, Text};

/// The size of all of a course's files together.
const MOST_BYTES: usize = 4 << 20;
const MAIN_FILE: &str = "course.yaml";

#[derive(Clone, PartialEq)]
pub struct Course {
    pub id: String,
    pub title: Text,
    pub summary: Option<Text>,
    /// Language tags. There is at least one.
    pub languages: Vec<String>,
    pub chapters: Vec<Chapter>,
    /// The length of its files, by which the budget of its proof grows.
    pub(crate) bytes: usize,
    pub(crate) origin: Origin,
    /// By the exercise's id.
    pub(crate) origins: BTreeMap<String, Origin>,
}

#[derive(Clone, PartialEq)]
pub struct Chapter {
    pub id: String,
    pub title: Text,
    pub summary: Option<Text>,
    pub exercises: Vec<Arc<Exercise>>,
}

/// Where a document of a course was read.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Origin {
    file: String,
    source: Source,
    exercise: Option<String>,
}

impl Course {
    /// `course/` as one file. The page does not have it, and fetches an [`Edition`] a part at a time.
    #[cfg(not(target_family = "wasm"))]
    pub const BUILTIN_TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/course.yaml"));

    /// Reads one file of any name, or the files of a folder by their paths inside it. Nothing in them is trusted.
    pub fn load(files: &BTreeMap<String, String>) -> Result<Self, Vec<CourseProblem>> {
        let course = read::untrusted(&in_order(files))?;
        let problems = validate::course(&course);
        if problems.is_empty() { Ok(course) } else { Err(problems) }
    }

    /// The course in `course/`. A test proves it, so it is spared the checks of [`Course::load`].
    #[cfg(not(target_family = "wasm"))]
    pub fn builtin() -> Self {
        read::trusted(Self::BUILTIN_TEXT)
            .unwrap_or_else(|problems| panic!("course/ is faulty, at line {}", problems[0].line))
    }

    /// A folder's files as the one file that loads as the same course.
    pub fn bundle(files: &BTreeMap<String, String>) -> String {
        in_order(files).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n---\n")
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        self.chapters.iter().flat_map(|chapter| &chapter.exercises)
    }

    pub fn exercise(&self, id: &str) -> Option<&Arc<Exercise>> {
        self.exercises().find(|exercise| exercise.id == id)
    }
}

/// The names and texts of the files that belong to the course, its main file first.
fn in_order(files: &BTreeMap<String, String>) -> Vec<(&str, &str)> {
    let belongs = |name: &str| files.len() == 1 || name.ends_with(".yaml") || name.ends_with(".yml");
    let texts = files.iter().map(|(name, text)| (name.as_str(), text.trim_start_matches('\u{feff}')));
    let mut texts: Vec<_> = texts.filter(|(name, _)| belongs(name)).collect();
    texts.sort_by_key(|(name, _)| *name != MAIN_FILE);
    texts
}

impl Origin {
    pub(crate) fn problem(&self, path: &FieldPath, fault: CourseFault) -> CourseProblem {
        let line = self.source.span(path).line.max(1);
        CourseProblem { file: self.file.clone(), line, exercise: self.exercise.clone(), fault }
    }
}
