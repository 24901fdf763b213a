//! The course's overview, and the page that offers the drills.

use grader::{ChapterOutline, Difficulty, Drill, DrillKind, Kind, Topic};
use words::Words;

use super::{Button, Link};
use crate::exercise::drills;
use crate::open_course::{OpenCourse, Origin};
use crate::progress::Progress;
use crate::{App, Intent, Route, Standing};

/// Titles and summaries are Markdown.
#[derive(Clone, Debug, PartialEq)]
pub struct CourseView {
    pub title: String,
    pub summary: Option<String>,
    /// Where it comes from, if not with the site.
    pub origin: Option<String>,
    /// Whether another course can be opened, and progress be carried in and out.
    pub takes_files: bool,
    pub start: Link,
    pub passed: usize,
    pub total: usize,
    pub is_assignment: bool,
    pub chapters: Vec<ChapterCard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChapterCard {
    pub number: usize,
    pub title: String,
    pub summary: Option<String>,
    pub passed: usize,
    pub exercises: Vec<ExerciseLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseLine {
    pub link: Link,
    pub kind: String,
    pub mark: Mark,
}

/// How an exercise or a drill stands, with the words for that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub standing: Standing,
    pub label: String,
}

impl Mark {
    pub(super) fn new(words: &Words, standing: Standing) -> Self {
        Self { standing, label: words.say(&format!("practice-{}", standing.slug())) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrillsView {
    /// Each with whether it is the chosen one.
    pub difficulties: Vec<(Button, bool)>,
    pub topics: Vec<TopicCard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicCard {
    pub title: String,
    pub about: String,
    pub starts: Vec<Link>,
    pub solved: usize,
}

pub(super) fn kind_name(words: &Words, kind: Kind) -> String {
    match kind {
        Kind::Write => words.say("site-kind-write"),
        Kind::Fix => words.say("site-kind-fix"),
        Kind::Cluster => words.say("site-kind-cluster"),
        Kind::Terminal => words.say("site-kind-terminal"),
        Kind::Predict => words.say("site-kind-predict"),
    }
}

/// Where the learner goes on.
pub(super) fn start_link(words: &Words, course: &OpenCourse, progress: &Progress) -> Link {
    let next = progress.resume_at(course).map_or(Route::Course, Route::Exercise);
    match progress.count(&course.assigned) {
        0 => Link::new(words.say("site-start"), &next),
        passed if passed < course.assigned.len() => Link::new(words.say("site-continue"), &next),
        _ => Link::new(words.say("site-on-to-drills"), &Route::Drills),
    }
}

impl App {
    pub(super) fn course_view(&self, open: &OpenCourse) -> CourseView {
        let (words, progress, tag) = (&*self.words, self.progress(), self.words.language().tag());
        let card = |(number, chapter): (usize, &ChapterOutline)| {
            let assigned = chapter.exercises.iter().filter(|exercise| open.assigned.contains(&exercise.id));
            let exercises = Vec::from_iter(assigned.map(|exercise| ExerciseLine {
                link: Link::new(exercise.title.get(tag).into(), &Route::Exercise(exercise.id.clone())),
                kind: kind_name(words, exercise.kind),
                mark: Mark::new(words, progress.standing(&exercise.id)),
            }));
            ChapterCard {
                number,
                title: chapter.title.get(tag).into(),
                summary: chapter.summary.as_ref().map(|summary| summary.get(tag).into()),
                passed: exercises.iter().filter(|line| line.mark.standing.is_solved()).count(),
                exercises,
            }
        };
        CourseView {
            title: open.outline.title.get(tag).into(),
            summary: open.outline.summary.as_ref().map(|summary| summary.get(tag).into()),
            origin: match &open.origin {
                Origin::BuiltIn | Origin::Packaged(_) => None,
                Origin::Address(address) => {
                    Some(words.say_with("site-course-from", &[("address", address.into())]))
                }
                Origin::Files(_) => Some(words.say("site-course-from-file")),
            },
            takes_files: !self.launch.is_fixed(),
            start: start_link(words, open, &progress),
            passed: progress.count(&open.assigned),
            total: open.assigned.len(),
            is_assignment: !open.is_whole,
            chapters: (1..)
                .zip(&open.outline.chapters)
                .map(card)
                .filter(|card| !card.exercises.is_empty())
                .collect(),
        }
    }

    pub(super) fn drills_view(&self) -> DrillsView {
        let (words, difficulty, seed) = (&*self.words, self.difficulty, self.drill_seed);
        let (passed, _) = self.store.passes(drills::SCOPE);
        let level = |&option| {
            (Button::new(words.difficulty(option), Intent::SetDifficulty(option)), option == difficulty)
        };
        let card = |&topic: &Topic| {
            let start = |&kind| {
                Link::new(
                    words.drill_kind(kind),
                    &Route::Drill(drills::name(Drill { topic, difficulty, kind, seed })),
                )
            };
            TopicCard {
                title: words.topic(topic),
                about: words.say(&format!("site-topic-{}", topic.slug())),
                starts: DrillKind::ALL.iter().map(start).collect(),
                solved: passed
                    .iter()
                    .filter_map(|name| drills::named(name))
                    .filter(|drill| drill.topic == topic)
                    .count(),
            }
        };
        DrillsView {
            difficulties: Difficulty::ALL.iter().map(level).collect(),
            topics: Topic::ALL.iter().map(card).collect(),
        }
    }
}
