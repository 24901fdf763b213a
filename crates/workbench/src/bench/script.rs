//! Commands that wait to be run. Each runs on a copy of the session, so it can be stopped at any point and change
//! nothing, and the files can be typed in meanwhile.

use std::collections::VecDeque;
use std::sync::Arc;

use budget::Budget;
use kubectl::Files;
use manifest::Plugin;
use scenario::{NodeEdit, Preview, Session, Step};

use super::scheduler::{Configuration, Tuning};
use super::{CellEdit, Setting};
use crate::job::{Job, Slice};

/// A command, by what asked for it.
pub(crate) enum QueuedCommand {
    Typed(String),
    Click(String),
    /// With the cell that it was typed in, if any.
    Edit(NodeEdit, Option<CellEdit>),
    /// A file's button, with its command if the preview has come that far.
    Apply(String, Option<String>),
    Tune(Tuning),
}

/// The last change in the Scheduler panel. While a slider is dragged, each move runs in place of the one before.
struct Tuned {
    tuning: Tuning,
    before: Session,
    step: Arc<Step>,
}

struct Running {
    queued: QueuedCommand,
    line: Option<String>,
    before: Session,
    job: Option<Job<(Session, Budget)>>,
}

#[derive(Default)]
pub(crate) struct Script {
    running: Option<Running>,
    /// Commands that were pasted together share a budget. The first of them comes with the length of all.
    waiting: VecDeque<(QueuedCommand, Option<usize>)>,
    budget: Option<Budget>,
    done: usize,
    tuned: Option<Tuned>,
}

impl Script {
    pub(super) fn add(&mut self, commands: impl IntoIterator<Item = QueuedCommand>) {
        let commands = Vec::from_iter(commands);
        if let [QueuedCommand::Tune(next)] = &commands[..] {
            self.waiting
                .pop_back_if(|(last, _)| matches!(last, QueuedCommand::Tune(last) if next.continues(last)));
        }
        let length =
            |queued: &QueuedCommand| if let QueuedCommand::Typed(line) = queued { line.len() } else { 0 };
        let mut length = Some(commands.iter().map(length).sum());
        self.waiting.extend(commands.into_iter().map(|queued| (queued, length.take())));
    }

    /// How many commands have run, and how many there are. `None` when all have.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        let left = self.waiting.len() + usize::from(self.running.is_some());
        (left > 0).then_some((self.done, self.done + left))
    }

    pub(crate) fn running(&self) -> Option<&str> {
        self.running.as_ref()?.line.as_deref()
    }

    /// The weight that a plugin will have once the commands have run, if one of them is to set it.
    pub(crate) fn weight_to_come(&self, profile: &str, plugin: Plugin) -> Option<i64> {
        let waiting = self.waiting.iter().map(|(queued, _)| queued);
        self.running.iter().map(|it| &it.queued).chain(waiting).rev().find_map(|queued| match queued {
            QueuedCommand::Tune(Tuning { profile: name, setting: Setting::Weight(its, weight), .. }) => {
                (name == profile && *its == plugin).then_some(*weight)
            }
            _ => None,
        })
    }

    /// The next command and the session after it, if it ends within the slice.
    pub(super) fn next(&mut self, session: &Session, slice: Slice) -> Option<(QueuedCommand, Session)> {
        if self.running.is_none() {
            let (queued, length) = self.waiting.pop_front()?;
            let shared = self.budget.take().filter(|_| length.is_none());
            let budget = shared.unwrap_or_else(|| session.shell().budget_for(length.unwrap_or(0)));
            let replaced = self.tuned.take().filter(|it| it.is_replaced_by(&queued, session));
            let before = replaced.map_or_else(|| session.clone(), |it| it.before);
            self.running = Some(Running::start(queued, budget, before));
        }
        let (mut after, budget) = Job::finish(&mut self.running.as_mut()?.job, slice)?;
        self.budget = Some(budget);
        let Running { queued, before, .. } = self.running.take()?;
        self.done = if self.waiting.is_empty() { 0 } else { self.done + 1 };
        keep_typing(before.files(), session.files(), &mut after);
        if let (QueuedCommand::Tune(tuning), Some(step)) = (&queued, after.steps().last()) {
            self.tuned = Some(Tuned { tuning: tuning.clone(), before, step: step.clone() });
        }
        Some((queued, after))
    }
}

impl Tuned {
    fn is_replaced_by(&self, next: &QueuedCommand, session: &Session) -> bool {
        matches!(next, QueuedCommand::Tune(next) if next.continues(&self.tuning))
            && session.steps().last().is_some_and(|last| Arc::ptr_eq(last, &self.step))
    }
}

impl Running {
    fn start(queued: QueuedCommand, mut budget: Budget, mut session: Session) -> Self {
        let (line, file) = match &queued {
            QueuedCommand::Typed(line) | QueuedCommand::Click(line) => (Some(line.clone()), String::new()),
            QueuedCommand::Edit(edit, _) => (Some(edit.command(session.cluster())), String::new()),
            QueuedCommand::Apply(file, line) => (line.clone(), file.clone()),
            QueuedCommand::Tune(Tuning { profile, setting, .. }) => {
                (Some(Configuration::of(session.cluster()).with(profile, setting).command()), String::new())
            }
        };
        let (before, known) = (session.clone(), line.clone());
        let run = async move {
            let line = match known {
                Some(line) => line,
                None => {
                    Preview::of(session.shell(), &file, super::files::text_of(&session, &file)).await.command
                }
            };
            session.run_within(&mut budget, &line).await;
            (session, budget)
        };
        Self { queued, line, before, job: Some(Job::new(run)) }
    }
}

/// What was done to the files while a command ran outlasts it.
fn keep_typing(before: &Files, now: &Files, after: &mut Session) {
    for (name, text) in now.iter().filter(|(name, text)| before.get(*name) != Some(text)) {
        after.write_file(name, text);
    }
    for name in before.keys().filter(|name| !now.contains_key(*name)) {
        after.remove_file(name);
    }
}
