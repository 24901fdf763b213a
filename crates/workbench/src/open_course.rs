//! The course that is open, where it came from, and which of its exercises are assigned.

use std::collections::BTreeMap;
use std::rc::Rc;

use grader::{ChapterOutline, Course, CourseProblem, Outline};

use crate::formats::digest;
use crate::{Content, Launch, Unread};

/// Each file's name and text.
pub type CourseFiles = BTreeMap<String, String>;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// Built into this copy of the site by someone else, under this key.
    Packaged(String),
    Address(String),
    /// Files from the user's disk, and their digest.
    Files(String),
}

pub(crate) struct OpenCourse {
    pub outline: Rc<Outline>,
    /// `None` for the course in the site's [`Content`], which comes a chapter and a language at a time.
    pub in_one_piece: Option<Course>,
    pub origin: Origin,
    /// The course's own text, unless it came with the site.
    pub files: Option<CourseFiles>,
    /// In the order to work through them: the whole course, unless the address names a part.
    pub assigned: Vec<String>,
    pub is_whole: bool,
    /// What the address names and the course does not have.
    pub unknown: Vec<String>,
}

pub(crate) enum CourseFailure {
    Unread {
        name: String,
        why: Unread,
    },
    Faulty(Vec<CourseProblem>),
    /// By the user, while it was being fetched.
    Stopped,
}

impl OpenCourse {
    /// The course that this copy of the site came with.
    pub(crate) fn own(launch: &Launch, content: &Content) -> Result<Self, CourseFailure> {
        let course = match (&launch.packaged_course, launch.course_key.clone()) {
            (Some(files), key) => Self::loaded(load(files)?, Origin::Packaged(key.unwrap_or_default()), None),
            (None, key) => {
                Self::new(content.shown.outline.clone(), key.map_or(Origin::BuiltIn, Origin::Packaged))
            }
        };
        Ok(course.assign(launch))
    }

    /// `url` is whole, and has no fragment.
    pub(crate) fn fetched(url: String, text: String, launch: &Launch) -> Result<Self, CourseFailure> {
        let last = url.split('?').next().and_then(|path| path.rsplit('/').next());
        let name = last.filter(|name| !name.is_empty() && !url.starts_with("data:")).unwrap_or("course.yaml");
        let files = CourseFiles::from([(name.to_owned(), text)]);
        Ok(Self::loaded(load(&files)?, Origin::Address(url), Some(files)).assign(launch))
    }

    pub(crate) fn from_files(files: CourseFiles) -> Result<Self, CourseFailure> {
        // A file's name and the id inside it are only claims. Its content is the one thing that is its own.
        Ok(Self::loaded(load(&files)?, Origin::Files(digest(&Course::bundle(&files))), Some(files)))
    }

    fn loaded(course: Course, origin: Origin, files: Option<CourseFiles>) -> Self {
        let outline = course.outline().into();
        Self { in_one_piece: Some(course), files, ..Self::new(outline, origin) }
    }

    fn new(outline: Rc<Outline>, origin: Origin) -> Self {
        let assigned = outline.chapters.iter().flat_map(ids).collect();
        Self {
            outline,
            in_one_piece: None,
            origin,
            files: None,
            assigned,
            is_whole: true,
            unknown: Vec::new(),
        }
    }

    fn assign(mut self, launch: &Launch) -> Self {
        let mut named = Vec::new();
        if let Some(id) = &launch.chapter {
            match self.outline.chapters.iter().find(|chapter| chapter.id == *id) {
                Some(chapter) => named.extend(ids(chapter)),
                None => self.unknown.push(id.clone()),
            }
        }
        for id in &launch.exercises {
            if self.outline.exercise(id).is_none() {
                self.unknown.push(id.clone());
            } else if !named.contains(id) {
                named.push(id.clone());
            }
        }
        if !named.is_empty() {
            (self.assigned, self.is_whole) = (named, false);
        }
        self
    }

    /// What its progress is kept under. The id that a course claims has no part in it.
    pub(crate) fn scope(&self) -> String {
        match &self.origin {
            Origin::BuiltIn => "builtin".to_owned(),
            Origin::Packaged(key) => format!("package:{key}"),
            Origin::Address(url) => format!("url:{url}"),
            Origin::Files(digest) => format!("file:{digest}"),
        }
    }

    /// The parameter by which another page opens this course.
    pub(crate) fn parameter(&self) -> Option<(&'static str, &str)> {
        if let Origin::Address(address) = &self.origin { Some(("course", address)) } else { None }
    }
}

pub(crate) fn ids(chapter: &ChapterOutline) -> Vec<String> {
    chapter.exercises.iter().map(|exercise| exercise.id.clone()).collect()
}

fn load(files: &CourseFiles) -> Result<Course, CourseFailure> {
    Course::load(files).map_err(CourseFailure::Faulty)
}
