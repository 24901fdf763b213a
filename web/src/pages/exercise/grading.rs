//! Grades an answer as it changes, and tells the embedding page when the result does.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::callback::Timeout;
use grader::{Answer, Exercise, Grade};
use yew::prelude::*;

use crate::hosting::frame::tell_graded;
use crate::language::use_words;
use crate::markdown::plain;
use crate::task::{Task, use_task};

/// The grader gets ready once the page has been drawn, while the lesson is read.
const PREPARE_DELAY_MS: u32 = 100;

#[derive(Clone, Default)]
pub(super) struct Grading {
    /// `None` while there is no answer, as in a prediction that has not been handed in, or no grade yet.
    pub grade: Option<Rc<Grade>>,
    /// A long grade is under way, and the one before it stands until then.
    pub busy: bool,
}

#[hook]
pub(super) fn use_grade(exercise: &Arc<Exercise>, answer: Option<Answer>) -> Grading {
    use_effect_with(exercise.clone(), |exercise| {
        let (exercise, task) = (exercise.clone(), Rc::new(Cell::new(None)));
        let slot = Rc::downgrade(&task);
        let timer = Timeout::new(PREPARE_DELAY_MS, move || {
            let work = async move { exercise.prepare_pausing().await };
            slot.upgrade().map(|slot| slot.replace(Some(Task::start(work, Callback::noop()))));
        });
        move || drop((timer, task))
    });
    let graded = use_task((exercise.clone(), answer), |(exercise, answer)| {
        let (exercise, answer) = (exercise.clone(), answer.clone());
        async move { Some(Rc::new(exercise.grade_pausing(&answer?).await)) }
    });
    let last = use_mut_ref(|| None);
    if let Some(grade) = graded.as_deref() {
        last.replace(grade.clone());
    }
    Grading { grade: last.borrow().clone(), busy: graded.is_none() }
}

/// An untouched starter is no result, so on arrival only a pass is told.
#[hook]
pub(super) fn use_report(id: &str, grading: Grading, on_pass: Callback<()>) {
    let Grading { grade, busy } = grading;
    let (id, tag) = (id.to_owned(), use_words().language().tag());
    let arriving = use_mut_ref(|| true);
    let result = grade.as_ref().map(|grade| Vec::from_iter(grade.checks.iter().map(|check| check.passed)));
    let awaited = busy && grade.is_none();
    use_effect_with((result, awaited), move |_| {
        let arriving = arriving.replace_with(|arriving| *arriving && awaited);
        if let Some(grade) = grade.filter(|grade| grade.passed || !arriving) {
            let checks = grade.checks.iter().map(|check| (plain(check.goal.get(tag)), check.passed));
            tell_graded(&id, grade.passed, checks);
            if grade.passed {
                on_pass.emit(());
            }
        }
    });
}
