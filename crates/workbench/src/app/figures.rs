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
}

impl App {
    pub(super) fn draw_lesson(&mut self, pace: Pace) {
        let exercise = self.open().and_then(|open| Some(open.attempt.as_ref()?.exercise.clone()));
        self.lesson.take_if(|drawn| {
            Some(&drawn.exercise) != exercise.as_ref() || !Rc::ptr_eq(&drawn.words, &self.words)
        });
        let Some(exercise) = exercise else { return };
        let drawn = self.lesson.get_or_insert_with(|| {
            let (own, words) = (exercise.clone(), self.words.clone());
            let parts = Job::new(async move { lesson_parts(&own.lesson, &words).await.into() });
            DrawnLesson { exercise, words: self.words.clone(), parts }
        });
        drawn.parts.advance(pace.slice());
    }
}
