//! Putting other work on screen: a starter, a solution, an example, an import or a version.
//!
//! The new work is opened first. The old is then kept as a version, and gives way only once that is stored.

use std::task::Poll;

use budget::Budget;
use grader::Answer;
use kubectl::Outcome;
use scenario::StartError;

use super::source::work_in;
use super::{OpenWork, Opened, Remark, Source, Unopened};
use crate::bench::Bench;
use crate::exercise::Attempt;
use crate::formats::Reason;
use crate::job::Job;
use crate::presets::PRESETS;
use crate::storage::{Safety, Store, Version};
use crate::work::{AttemptState, Work};
use crate::{Pace, Refused, Tab};

pub(crate) struct Replacement {
    reason: Reason,
    pub step: Step,
}

pub(crate) enum Step {
    /// For the database to give a version's long texts.
    Waiting(Version),
    Opening(Option<Job<Result<Box<Opened>, StartError>>>),
    /// Until the old work is stored.
    Keeping(Box<Opened>),
    /// It could not be, under this key, and the user is asked what to do.
    Asking(Box<Opened>, String),
}

impl Step {
    fn opening(opening: impl Future<Output = Result<Opened, StartError>> + 'static) -> Self {
        Self::Opening(Some(Job::new(async { opening.await.map(Box::new) })))
    }
}

impl OpenWork {
    fn replace(
        &mut self,
        reason: Reason,
        opening: impl Future<Output = Result<Opened, StartError>> + 'static,
    ) {
        self.replacement = Some(Replacement { reason, step: Step::opening(opening) });
    }

    pub(crate) fn replace_with(&mut self, reason: Reason, opened: Opened) {
        self.replacement = Some(Replacement { reason, step: Step::Keeping(Box::new(opened)) });
    }

    /// The work, in the pane that is in front now.
    fn in_this_pane(&self, mut work: Work) -> Work {
        work.choices.tab = self.bench.state.choices.tab;
        work
    }

    pub(super) fn reset(&mut self) {
        self.replace(Reason::Reset, Opened::of(self.in_this_pane(Work::clone(&self.starter)), None));
    }

    pub(super) fn load_example(&mut self, id: &str) {
        let offered =
            PRESETS.iter().find(|preset| preset.id == id && matches!(self.source, Source::Playground));
        let Some(preset) = offered else { return };
        let mut work = self.in_this_pane(Work::of(preset.scenario()));
        work.choices.layout = Some(preset.layout);
        self.replace(Reason::Example, Opened::of(work, None));
    }

    pub(super) fn use_solution(&mut self) {
        let Some(exercise) = self.attempt.as_ref().map(|attempt| attempt.exercise.clone()) else { return };
        match exercise.read_answer(&exercise.solution) {
            Answer::Nodes(picks) => self.reveal(picks),
            _ => self.play_solution(AttemptState::default()),
        }
    }

    /// Hands in a prediction, and plays out what the question describes.
    pub(super) fn reveal(&mut self, picks: Vec<String>) {
        self.bench.state.choices.tab = Some(Tab::Nodes);
        self.play_solution(AttemptState { picks, revealed: true, ..AttemptState::default() });
    }

    fn play_solution(&mut self, attempt: AttemptState) {
        let Some(exercise) = self.attempt.as_ref().map(|attempt| attempt.exercise.clone()) else { return };
        let solved = Work { attempt, ..self.in_this_pane(work_in(&exercise, exercise.solved())) };
        let start = Work { scenario: self.starter.scenario.clone(), ..solved.clone() };
        self.replace(
            Reason::Solution,
            open_solution(solved, exercise.budget(), start, exercise.solution.clone()),
        );
    }

    pub(super) fn open_version(&mut self, version: Version) {
        self.replacement = Some(Replacement { reason: Reason::OtherVersion, step: Step::Waiting(version) });
    }

    pub(super) fn go_on_unstored(&mut self, go_on: bool, store: &mut Store, now: u64) {
        match self.replacement.take_if(|it| matches!(it.step, Step::Asking(..))).map(|it| it.step) {
            Some(Step::Asking(opened, _)) if go_on => self.put_on_screen(*opened, store, now),
            Some(Step::Asking(_, key)) => store.remove(&key),
            _ => {}
        }
    }

    /// Takes a replacement as far as it will go.
    pub(super) fn go_on_replacing(&mut self, pace: Pace, store: &mut Store) {
        let Some(Replacement { reason, mut step }) = self.replacement.take() else { return };
        if let Step::Waiting(version) = &step {
            match store.work(&version.draft) {
                Poll::Ready(Some(work)) => {
                    let opening =
                        self.source.clone().reopen(self.starter.clone(), work, version.draft.result.clone());
                    step = Step::opening(opening);
                }
                Poll::Ready(None) => return self.remark = Some(Remark::Incomplete),
                Poll::Pending => {}
            }
        }
        if let Step::Opening(job) = &mut step {
            match Job::finish(job, pace.slice()) {
                Some(Ok(opened)) => step = Step::Keeping(opened),
                Some(Err(refusal)) => {
                    return self.remark = Some(Remark::NotReplaced(Unopened::Start(refusal)));
                }
                None => {}
            }
        }
        if let Step::Keeping(mut opened) = step {
            // Asked anew each time, since the user may have gone on typing.
            let now = (pace.clock)();
            let passes = self.attempt.as_ref().is_some_and(Attempt::passes_now);
            let key = self.keep(
                if passes { Reason::Passed } else { reason.clone() },
                &self.bench.state.clone(),
                store,
                now,
            );
            step = match key.as_ref().map(|key| store.safety(key)) {
                Some(Safety::Sent | Safety::Diverted(_)) => Step::Keeping(opened),
                Some(Safety::Refused(Refused::Full)) => Step::Asking(opened, key.unwrap_or_default()),
                // Where storage is blocked, the page has said from the start that nothing outlasts it.
                None | Some(Safety::Stored | Safety::Refused(Refused::Blocked)) => {
                    opened.remark = opened.remark.or(key.map(Remark::Kept));
                    return self.put_on_screen(*opened, store, now);
                }
            };
        }
        self.replacement = Some(Replacement { reason, step });
    }

    fn put_on_screen(&mut self, Opened { mut state, attempt, remark }: Opened, store: &mut Store, now: u64) {
        self.touch(now);
        self.record_help_on_screen(store, now);
        let had_passed = self.attempt.as_ref().is_some_and(|old| old.state.passed);
        state.unsent = std::mem::take(&mut self.bench.state.unsent);
        let rows = self.bench.table.rows;
        (self.bench, self.counterexample, self.remark) = (Bench::new(state), None, remark);
        self.bench.table.rows = rows;
        self.attempt.iter_mut().for_each(|old| old.begin_again(attempt.clone()));
        self.record_reset(had_passed, store, now);
        self.save(store, now);
    }
}

/// A solution that asks for too much leaves the start as it is, and a line that says so.
async fn open_solution(
    solved: Work,
    budget: Budget,
    start: Work,
    solution: String,
) -> Result<Opened, StartError> {
    let exceeded = match Opened::of(solved, Some(budget)).await {
        Err(StartError::OverBudget(exceeded)) => exceeded,
        outcome => return outcome,
    };
    let mut opened = Opened::of(start, None).await?;
    opened.state.session.note_stopped(solution.trim(), Outcome::over_budget(exceeded));
    Ok(opened)
}
