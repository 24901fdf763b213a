//! Which place the route names.

use std::rc::Rc;
use std::sync::Arc;

use super::App;
use crate::exercise::drills;
use crate::formats::digest;
use crate::open_course::{CourseFailure, OpenCourse};
use crate::storage::Place;
use crate::workspace::{Source, Workspace};
use crate::{Effect, Example, Route, TeacherRoute};

impl App {
    pub(crate) fn set_course(&mut self, course: Result<OpenCourse, CourseFailure>) {
        course.iter().for_each(|course| self.store.owner.take_course(course.scope()));
        (self.course, self.soundness) = (Some(course), Default::default());
        if self.follow_course_link() {
            return;
        }
        self.carry_over_progress();
        let Some(course) = self.open_course() else { return };
        self.home = if self.launch.is_fixed() || !course.is_whole {
            self.progress().resume_at(course).map_or(Route::Course, Route::Exercise)
        } else if course.id.is_none() {
            Route::Playground
        } else {
            Route::Course
        };
        self.route = self.resolve(self.route.clone());
        if !std::mem::replace(&mut self.has_told_ready, true) {
            self.effects.push(Effect::TellReady(self.route.exercise().map(String::from)));
        }
        self.arrive();
    }

    /// A name that no other page will make up.
    pub(crate) fn unique_word(&mut self) -> String {
        self.random = self.random.wrapping_add(1);
        digest(&format!("{} {}", self.random, self.now))[..8].into()
    }

    /// Homework opens at its first unsolved exercise. The address then names that one, or after a pass a reload and Back
    /// would lead to the next.
    fn resolve(&mut self, route: Route) -> Route {
        if route != Route::Home || self.open_course().is_none() {
            return route;
        }
        if !self.launch.is_fixed() && self.home.exercise().is_some() {
            self.effects.push(Effect::CorrectAddress(self.home.clone()));
        }
        self.home.clone()
    }

    pub(super) fn navigate(&mut self, route: Route) {
        let route = self.resolve(route);
        if route != self.route {
            self.route = route;
            if !self.follow_course_link() {
                self.arrive();
            }
        }
    }

    /// Navigates, and has the address follow.
    pub(crate) fn go(&mut self, route: Route) {
        self.effects.push(Effect::Go(route.clone()));
        self.navigate(route);
    }

    pub(super) fn show_example(&mut self, example: Example) {
        if self.example.as_deref() != Some(&example) {
            self.example = Some(Rc::new(example));
            if self.route == Route::Example {
                self.arrive();
            }
        }
    }

    /// Leaves the place that is open for the one that the route names.
    pub(super) fn arrive(&mut self) {
        self.save();
        self.collect_effects();
        (self.dialog, self.file_notice) = (None, None);
        self.drill_seed = (self.random.wrapping_add(self.now) % u64::from(drills::SEEDS)) as u32;
        self.search.clear();
        self.open_destination();
        self.fetch_afresh();
    }

    pub(super) fn open_destination(&mut self) {
        self.left_behind = self.workspace.take();
        self.workspace = self.destination().map(|(place, source)| {
            Workspace::new(place, source, std::mem::take(&mut self.skip_draft), &mut self.store)
        });
    }

    /// A link and a live example each have a place of their own, so they never touch the visitor's playground.
    pub(super) fn destination(&self) -> Option<(Place, Source)> {
        let course = self.open_course()?;
        Some(match &self.route {
            Route::Playground => (Place::playground(), Source::Playground),
            Route::Exercise(id) => {
                (Place::new(&course.scope(), id), Source::Exercise(self.exercise(id)?.clone()))
            }
            Route::Drill(_) | Route::InReview(_) => {
                let drill = self.route.drill()?;
                (
                    Place::new(drills::SCOPE, &drills::name(drill)),
                    Source::Exercise(Arc::new(self.words.drill(drill))),
                )
            }
            Route::Exam(_) => return self.exam_destination(),
            Route::Share(data) => (Place::of_link(data), Source::Link(data.as_str().into())),
            Route::Example => {
                let example = self.example.clone()?;
                (
                    Place::new("example", &digest(&[&*example.manifest, &example.nodes].join("\0"))),
                    Source::Example(example),
                )
            }
            Route::Teacher(TeacherRoute::Edit(name)) => (Place::new(Place::AUTHORED, name), Source::Texts),
            Route::Teacher(TeacherRoute::Class) => (Place::class(), Source::Texts),
            Route::Home
            | Route::Teacher(_)
            | Route::CourseLink(..)
            | Route::Course
            | Route::Drills
            | Route::Review
            | Route::Glossary
            | Route::Unknown => return None,
        })
    }
}
