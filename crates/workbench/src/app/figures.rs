//! The open lesson's text and figures, which are drawn once and not at every key.

use std::rc::Rc;
use std::sync::Arc;

use grader::Exercise;
use words::Words;

use super::App;
use crate::Pace;
use crate::job::Job;
use crate::view::{LessonPartView, lesson_parts};

pub(crate) struct DrawnLesson {
    exercise: Arc<Exercise>,
    words: Rc<Words>,
    pub parts: Job<Rc<[LessonPartView]>>,
    /// The same lesson in the language before, which stays on screen meanwhile.
    earlier: Rc<[LessonPartView]>,
}

impl DrawnLesson {
    pub(crate) fn shown(&self) -> Rc<[LessonPartView]> {
        self.parts.result().unwrap_or(&self.earlier).clone()
    }
}

impl App {
    pub(super) fn draw_lesson(&mut self, pace: Pace) {
        let exercise = self.open().and_then(|open| Some(open.attempt.as_ref()?.exercise.clone()));
        let outdated = self.lesson.take_if(|drawn| {
            Some(&drawn.exercise) != exercise.as_ref() || !Rc::ptr_eq(&drawn.words, &self.words)
        });
        let Some(exercise) = exercise else { return };
        let drawn = self.lesson.get_or_insert_with(|| {
            let (own, words) = (exercise.clone(), self.words.clone());
            let parts = Job::new(async move { lesson_parts(&own.lesson, &words).await.into() });
            let earlier = outdated
                .filter(|drawn| drawn.exercise.id == exercise.id && drawn.words != self.words)
                .map(|drawn| drawn.shown());
            DrawnLesson { exercise, words: self.words.clone(), parts, earlier: earlier.unwrap_or_default() }
        });
        drawn.parts.advance(pace.slice());
    }
}
