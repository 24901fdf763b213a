//! The course that is open, where it came from, and which of its exercises are assigned.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use grader::{Chapter, Course, CourseProblem, Exercise};
use scenario::stored::digest;
use web_sys::Url;

use crate::browser::files::{Unread, fetch_text};
use crate::browser::storage::Storage;
use crate::launch::Launch;

/// A course from a file stays open in its tab, across reloads.
const TAB_COURSE_PREFIX: &str = "podplace:course:";

pub(crate) type CourseFiles = BTreeMap<String, String>;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// Built into this copy of the site by someone else, under this key.
    Packaged(String),
    Address(String),
    /// Files from the user's disk, and their digest.
    Files(String),
}

pub(crate) struct Library {
    pub course: Course,
    pub origin: Origin,
    /// The course's own text, unless the page has it built in.
    pub files: Option<CourseFiles>,
    /// In the order to work through them: the whole course, unless the address names a part.
    pub assigned: Vec<String>,
    pub is_whole: bool,
    /// What the address names and the course does not have.
    pub unknown: Vec<String>,
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum CourseFailure {
    Unread {
        name: String,
        why: Unread,
    },
    Faulty(Rc<[CourseProblem]>),
    /// By the user, while it was being fetched.
    Stopped,
}

pub(crate) type Opened = Result<Rc<Library>, CourseFailure>;

impl Library {
    /// The course that needs no request. `None` if the address names one to fetch.
    pub(crate) fn at_hand(launch: &Launch) -> Option<Opened> {
        let in_tab = Storage::Tab.keys(TAB_COURSE_PREFIX).into_iter().filter_map(|key| {
            Storage::Tab.get(&key).map(|text| (key[TAB_COURSE_PREFIX.len()..].to_owned(), text))
        });
        let in_tab: CourseFiles = in_tab.collect();
        if launch.course_url.is_some() {
            None
        } else if !in_tab.is_empty() && !launch.embed && !launch.scorm {
            Some(Self::from_files(in_tab).or_else(|_| Self::own(launch)))
        } else {
            Some(Self::own(launch))
        }
    }

    /// The course that this copy of the site came with. Any course from a file is closed.
    pub(crate) fn own(launch: &Launch) -> Opened {
        let library = match &launch.packaged_course {
            Some((files, key)) => Self::new(load(files)?, Origin::Packaged(key.clone()), None),
            None => Self::new(Course::builtin(), Origin::BuiltIn, None),
        };
        Ok(library.assign(launch).into())
    }

    pub(crate) async fn fetch(address: &str, launch: &Launch) -> Opened {
        let unread = |why| CourseFailure::Unread { name: address.to_owned(), why };
        let base = crate::route::address().ok_or(unread(Unread::Failed))?;
        let url = Url::new_with_base(address, &base.href()).map_err(|_| unread(Unread::Failed))?;
        url.set_hash("");
        let text = fetch_text(&url.href()).await.map_err(unread)?;
        let path = url.pathname();
        let name = path.rsplit('/').next().filter(|name| !name.is_empty() && url.protocol() != "data:");
        let files = CourseFiles::from([(name.unwrap_or("course.yaml").to_owned(), text)]);
        Ok(Self::new(load(&files)?, Origin::Address(url.href()), Some(files)).assign(launch).into())
    }

    pub(crate) fn from_files(files: CourseFiles) -> Opened {
        let course = load(&files)?;
        forget_tab_course();
        for (name, text) in &files {
            Storage::Tab.set(&format!("{TAB_COURSE_PREFIX}{name}"), text).ok();
        }
        // A file's name and the id inside it are only claims. Its content is the one thing that is its own.
        Ok(Self::new(course, Origin::Files(digest(&Course::bundle(&files))), Some(files)).into())
    }

    fn new(course: Course, origin: Origin, files: Option<CourseFiles>) -> Self {
        let assigned = course.chapters.iter().flat_map(ids).collect();
        Self { course, origin, files, assigned, is_whole: true, unknown: Vec::new() }
    }

    fn assign(mut self, launch: &Launch) -> Self {
        let mut named = Vec::new();
        if let Some(id) = &launch.chapter {
            match self.course.chapters.iter().find(|chapter| chapter.id == *id) {
                Some(chapter) => named.extend(ids(chapter)),
                None => self.unknown.push(id.clone()),
            }
        }
        for id in &launch.exercises {
            if self.exercise(id).is_none() {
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

    pub(crate) fn exercise(&self, id: &str) -> Option<(&Chapter, &Arc<Exercise>)> {
        let mut chapters = self.course.chapters.iter();
        chapters
            .find_map(|chapter| Some((chapter, chapter.exercises.iter().find(|exercise| exercise.id == id)?)))
    }
}

pub(crate) fn forget_tab_course() {
    Storage::Tab.keys(TAB_COURSE_PREFIX).iter().for_each(|key| Storage::Tab.remove(key));
}

pub(crate) fn ids(chapter: &Chapter) -> Vec<String> {
    chapter.exercises.iter().map(|exercise| exercise.id.clone()).collect()
}

fn load(files: &CourseFiles) -> Result<Course, CourseFailure> {
    Course::load(files).map_err(|problems| CourseFailure::Faulty(problems.into()))
}
