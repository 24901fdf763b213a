//! What follows a grade: the embedding page is told, and the learner's progress is recorded.

use super::App;
use crate::Effect;
use crate::exercise::drills;
use crate::formats::Pass;
use crate::markdown::plain;
use crate::progress::Standing;
use crate::workspace::Workspace;

impl App {
    /// Tells the embedding page of a new result, and records a pass.
    pub(super) fn report_grade(&mut self) {
        self.record_solving();
        let Some(open) = self.workspace.as_mut().and_then(Workspace::open_mut) else { return };
        let Some(attempt) = &mut open.attempt else { return };
        let Some(met) = attempt.take_result() else { return };
        let (exercise, passed) = (&attempt.exercise, attempt.state.passed);
        let goals = exercise.goals().map(|goal| plain(goal.get(self.words.language().tag())));
        self.effects.push(Effect::TellGraded {
            exercise: exercise.id.clone(),
            passed,
            checks: goals.zip(met).collect(),
        });
        let course = self.course.as_ref().and_then(|course| course.as_ref().ok());
        match self.grade_book.as_mut().zip(course).filter(|_| open.place.scope != drills::SCOPE) {
            _ if !passed => {}
            Some((book, course)) => self.effects.extend(book.report(&exercise.id, &course.assigned)),
            None => _ = self.store.record_pass(&open.place, Pass { at: self.now }),
        }
    }

    /// Comes before the pass is recorded, since it asks whether there was one already.
    fn record_solving(&mut self) {
        let Some(open) = self.workspace.as_mut().and_then(Workspace::open_mut) else { return };
        if std::mem::take(&mut open.has_just_solved) {
            let place = open.place.clone();
            let is_whole = !self.standing().is_solved() && !self.store.has_unreadable_practice(&place);
            self.store.record_practice(&place, self.store.practice(&place).pass(self.now, is_whole));
        }
    }

    /// That of the exercise or drill that is open.
    pub(crate) fn standing(&self) -> Standing {
        let Some(place) = self.open().map(|open| &open.place) else { return Standing::Untouched };
        match place.scope.as_str() {
            drills::SCOPE => Standing::of(self.store.has_pass(place), self.store.practice(place)),
            _ => self.progress().standing(&place.name),
        }
    }
}
