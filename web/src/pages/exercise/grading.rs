//! Grades an answer as it changes, and tells the embedding page when the result does.

use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::callback::Timeout;
use grader::{Answer, Exercise, Grade};
use js_sys::Date;
use yew::prelude::*;

use crate::hosting::frame::tell_graded;
use crate::language::use_words;
use crate::markdown::plain;

/// A grade that takes longer than this would be felt between keys, so it waits for a pause in the typing.
const SLOW_MS: f64 = 50.0;
const PAUSE_MS: u32 = 150;

struct Graded {
    exercise: Arc<Exercise>,
    answer: Answer,
    grade: Rc<Grade>,
    slow: bool,
    /// Dropping it cancels a grade that waits.
    waiting: Option<Timeout>,
}

impl Graded {
    fn new(exercise: Arc<Exercise>, answer: Answer) -> Self {
        let started = Date::now();
        let grade = exercise.grade(&answer).into();
        Self { exercise, answer, grade, slow: Date::now() - started > SLOW_MS, waiting: None }
    }
}

/// `None` while there is no answer: a prediction that has not been handed in.
#[hook]
pub(super) fn use_grade(exercise: &Arc<Exercise>, answer: Option<Answer>) -> Option<Rc<Grade>> {
    let last = use_mut_ref(|| None::<Graded>);
    let redraw = use_force_update();
    let (exercise, answer) = (exercise.clone(), answer?);
    let mut slot = last.borrow_mut();
    match slot.as_mut().filter(|graded| graded.exercise == exercise) {
        Some(graded) if graded.answer == answer => graded.waiting = None,
        Some(graded) if graded.slow && matches!(answer, Answer::Manifest(_)) => {
            let last = Rc::downgrade(&last);
            graded.waiting = Some(Timeout::new(PAUSE_MS, move || {
                last.upgrade().map(|last| last.replace(Some(Graded::new(exercise, answer))));
                redraw.force_update();
            }));
        }
        _ => *slot = Some(Graded::new(exercise, answer)),
    }
    slot.as_ref().map(|graded| graded.grade.clone())
}

/// An untouched starter is no result, so on arrival only a pass is told.
#[hook]
pub(super) fn use_report(id: &str, grade: Option<Rc<Grade>>, on_pass: Callback<()>) {
    let (id, tag) = (id.to_owned(), use_words().language().tag());
    let arriving = use_mut_ref(|| true);
    let result = grade.as_ref().map(|grade| Vec::from_iter(grade.checks.iter().map(|check| check.passed)));
    use_effect_with(result, move |_| {
        let arriving = arriving.replace(false);
        if let Some(grade) = grade.filter(|grade| grade.passed || !arriving) {
            let checks = grade.checks.iter().map(|check| (plain(check.goal.get(tag)), check.passed));
            tell_graded(&id, grade.passed, checks);
            if grade.passed {
                on_pass.emit(());
            }
        }
    });
}
