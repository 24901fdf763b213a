//! The learner's own answer, played on a cluster where it goes wrong. It is there to be looked at, and nothing in it
//! can be changed or is saved.

use std::sync::Arc;

use grader::{Answer, CheckResult, Exercise};
use scenario::Session;

use crate::bench::{Bench, Panes, State};
use crate::job::Job;
use crate::work::{Choices, FileMarks, Unsent};
use crate::{Focus, Pace, Tab};

pub(crate) struct Counterexample {
    /// `None` until it has been played.
    pub bench: Option<Bench>,
    job: Option<Job<Option<Session>>>,
}

impl Counterexample {
    pub(super) fn new(exercise: Arc<Exercise>, answer: Answer, failed: CheckResult) -> Self {
        let job = Job::new(async move { exercise.counterexample(&answer, &failed).await });
        Self { bench: None, job: Some(job) }
    }

    /// False if it can't be played.
    pub(crate) fn work(&mut self, own: &Bench, panes: &Panes, pace: Pace) -> bool {
        if let Some(session) = Job::finish(&mut self.job, pace.slice()).flatten() {
            let choices = Choices {
                file: panes.graded_file.clone().unwrap_or_else(|| own.state.choices.file.clone()),
                shows_live_cluster: session.files().keys().map(|file| (file.clone(), true)).collect(),
                tab: Some(Tab::Nodes),
                layout: own.state.choices.layout,
                ..Choices::default()
            };
            let bench = self.bench.insert(Bench::new(State {
                session,
                marks: FileMarks::default(),
                choices,
                unsent: Unsent::default(),
            }));
            (bench.table.rows, bench.focus_request) = ((0, own.table.rows.1), Some(Focus::Nodes));
        }
        self.bench.iter_mut().for_each(|bench| bench.work(pace, panes));
        self.bench.is_some() || self.job.is_some()
    }

    pub(crate) fn due(&self) -> Option<u64> {
        self.bench.as_ref().map_or(Some(0), Bench::due)
    }
}
