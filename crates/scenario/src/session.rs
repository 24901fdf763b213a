//! A scenario being played: the state after each action, and a place among them.

use std::mem;
use std::sync::Arc;

use budget::Budget;
use cluster::{Cluster, TieBreaker};
use futures_lite::future::block_on;
use kubectl::{Files, Outcome, Shell, quote};

use crate::start::restore;
use crate::{Action, Revision, Scenario, StartError};

/// What a step takes beside its copy of the shell and its texts.
const STEP_BYTES: usize = 4_000;
/// A hundredth of what a short link may take: listing a hundred pods, or so.
const LONG_LOOK_STEPS: u64 = 6_000_000;

/// A command that has run, or was stopped.
pub struct Step {
    pub action: Action,
    pub outcome: Outcome,
    /// False for a command that only looked, or failed before it did anything.
    pub changed: bool,
    /// It changed nothing at all, and took long.
    is_long_look: bool,
    /// Without its files, which undo leaves alone so that it never loses typed text.
    after: Shell,
    revision: Revision,
}

/// Clones share their history.
#[derive(Clone)]
pub struct Session {
    origin: Arc<Origin>,
    shell: Shell,
    steps: Vec<Arc<Step>>,
    undone: Vec<Arc<Step>>,
}

struct Origin {
    start: String,
    context: String,
    shell: Shell,
    revision: Revision,
}

impl Session {
    /// Replays a scenario, within one budget. An action that no longer applies fails as that command would, and the
    /// rest go on.
    pub async fn open(scenario: Scenario) -> Result<Self, StartError> {
        Self::open_within(Budget::for_input(scenario.bytes()), scenario).await
    }

    /// For a scenario that is longer than what it was made from: a link, or an exercise.
    pub async fn open_within(mut budget: Budget, scenario: Scenario) -> Result<Self, StartError> {
        let replay = async {
            let mut session = Self::begin(scenario.start, scenario.shell, &scenario.files).await?;
            for action in &scenario.actions {
                session.replay(action, None).await;
            }
            Ok(session.opened(scenario.files, scenario.undone))
        };
        budget::bounded(&mut budget, replay).await?
    }

    /// Replays a scenario however long that takes: the user's own draft, or what they have asked to wait for.
    pub async fn open_patiently(scenario: Scenario) -> Result<Self, StartError> {
        let budget = Budget::for_input(scenario.bytes()).patient();
        let mut session =
            budget.clone().run(Self::begin(scenario.start, scenario.shell, &scenario.files)).await??;
        for action in &scenario.actions {
            // One that fills the memory changes nothing, and leaves a step that says so.
            _ = budget.clone().run(session.replay(action, None)).await;
        }
        Ok(session.opened(scenario.files, scenario.undone))
    }

    async fn begin(start: String, context: String, files: &Files) -> Result<Self, StartError> {
        let mut cluster = restore(&start).await?;
        cluster.settle().await;
        let mut shell = Shell::new(cluster, Files::new());
        shell.set_context(&context).map_err(StartError::Shell)?;
        let revision = Revision::fresh(shell.namespace());
        let origin = Arc::new(Origin { start, context, shell: shell.clone(), revision });
        shell.files = files.clone();
        Ok(Self { shell, origin, steps: Vec::new(), undone: Vec::new() })
    }

    /// Runs an action on the files that it recorded. The [scenario](Self::scenario) keeps nothing of `ties`.
    pub async fn replay(&mut self, action: &Action, ties: Option<Arc<dyn TieBreaker>>) {
        let before = self.shell.clone();
        self.shell.cluster.set_tie_breaker(ties);
        let outcome = action.replay(&mut self.shell).await;
        self.shell.cluster.set_tie_breaker(None);
        self.note_run(&action.command, before, outcome);
    }

    fn opened(mut self, files: Files, undone: usize) -> Self {
        self.shell.files = files;
        self.go_to(self.steps.len().saturating_sub(undone));
        self
    }

    /// What opens as this session.
    pub fn scenario(&self) -> Scenario {
        let undone = || actions_of(&self.undone);
        Scenario { undone: undone().count(), ..self.scenario_of(self.actions().chain(undone())) }
    }

    /// For a link: without what was undone, and without commands that only looked at a large cluster, on which its
    /// budget must not go.
    pub fn scenario_to_share(&self) -> Scenario {
        let kept = self.steps.iter().filter(|step| !step.outcome.was_stopped() && !step.is_long_look);
        self.scenario_of(kept.map(|step| &step.action))
    }

    fn scenario_of<'a>(&self, actions: impl Iterator<Item = &'a Action>) -> Scenario {
        let (start, shell) = (self.origin.start.clone(), self.origin.context.clone());
        Scenario { start, shell, files: self.files().clone(), actions: actions.cloned().collect(), undone: 0 }
    }

    /// Equal for two states of a session, or of its clones, when they have the same cluster and namespace.
    pub fn revision(&self) -> Revision {
        self.steps.last().map_or(self.origin.revision, |step| step.revision)
    }

    /// What has been done. A command that was stopped did nothing, and is never run again.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        actions_of(&self.steps)
    }

    /// The starting objects, as YAML.
    pub fn start(&self) -> &str {
        &self.origin.start
    }

    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    pub fn files(&self) -> &Files {
        &self.shell.files
    }

    pub fn write_file(&mut self, name: impl Into<String>, text: impl Into<String>) {
        let name = name.into();
        // A new file under the name of a discarded edit is no edit. Only a step can tell a replay so.
        if self.shell.edited_in(&name).is_some() && !self.files().contains_key(&name) {
            block_on(self.run(&format!("rm -f {}", quote(&name))));
        }
        self.shell.files.insert(name, text.into());
    }

    pub fn remove_file(&mut self, name: &str) {
        self.shell.files.remove(name);
    }

    /// Runs one command. If it changes anything that the undone steps started from, they can no longer be redone.
    /// A command that is dropped part of the way changes nothing.
    pub async fn run(&mut self, command: &str) -> &Step {
        let before = self.shell.clone();
        let outcome = self.shell.run(command).await;
        self.note_run(command, before, outcome)
    }

    /// [`Self::run`], for one of several commands that share a budget.
    pub async fn run_within(&mut self, budget: &mut Budget, command: &str) -> &Step {
        let before = self.shell.clone();
        let outcome = self.shell.run_within(budget, command).await;
        self.note_run(command, before, outcome)
    }

    fn note_run(&mut self, command: &str, before: Shell, mut outcome: Outcome) -> &Step {
        if outcome.was_stopped() {
            // It is never replayed, so not even `$?` may tell of it.
            self.shell = before;
            return self.note_stopped(command, outcome);
        }
        // Within one command line the clock is exact: the shell lets a second pass after every write.
        let revision = match before.cluster.now() == self.cluster().now() {
            true => self.revision().in_namespace(self.shell.namespace()),
            false => Revision::fresh(self.shell.namespace()),
        };
        let is_look = revision == self.revision() && self.shell.has_definitions_of(&before);
        let status_matters = || self.undone.iter().any(|step| step.outcome.inputs.status);
        if !is_look || (self.shell.status() != before.status() && status_matters()) {
            self.undone.clear();
        }
        let (files, listing) = (mem::take(&mut outcome.inputs.files), outcome.inputs.listing.take());
        let is_long_look = is_look && outcome.steps > LONG_LOOK_STEPS && self.shell.files == before.files;
        self.add_step(Action { command: command.into(), files, listing }, outcome, revision, is_long_look)
    }

    /// Leaves a line for a command that was stopped from outside, so that it can be seen and recalled.
    pub fn note_stopped(&mut self, command: &str, outcome: Outcome) -> &Step {
        self.add_step(Action::new(command), outcome, self.revision(), false)
    }

    fn add_step(
        &mut self,
        action: Action,
        outcome: Outcome,
        revision: Revision,
        is_long_look: bool,
    ) -> &Step {
        let changed = revision != self.revision();
        let files = mem::take(&mut self.shell.files);
        let after = self.shell.clone();
        self.shell.files = files;
        let names = action.listing.as_ref().map_or(0, Vec::len) * size_of::<String>();
        budget::keep(STEP_BYTES + after.copy_bytes() + action.bytes() + names);
        self.steps.push_mut(Arc::new(Step { action, outcome, changed, is_long_look, after, revision }))
    }

    /// Oldest first.
    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    /// The steps that redo would bring back, the next one first.
    pub fn undone(&self) -> &[Arc<Step>] {
        &self.undone
    }

    /// Takes back the last step that changed the cluster.
    pub fn undo(&mut self) {
        if let Some(last) = self.steps.iter().rposition(|step| step.changed) {
            self.go_to(last);
        }
    }

    /// Brings back the next step that changed the cluster, with the looks that followed it.
    pub fn redo(&mut self) {
        let mut changes = self.undone.iter().enumerate().filter(|(_, step)| step.changed);
        self.go_to(self.steps.len() + changes.nth(1).map_or(self.undone.len(), |(place, _)| place));
    }

    /// Moves to where the first `count` of [`steps`](Self::steps) and [`undone`](Self::undone) have run.
    pub fn go_to(&mut self, count: usize) {
        self.steps.append(&mut self.undone);
        self.undone = self.steps.split_off(count.min(self.steps.len()));
        let files = mem::take(&mut self.shell.files);
        self.shell = self.steps.last().map_or(&self.origin.shell, |step| &step.after).clone();
        self.shell.files = files;
    }
}

fn actions_of(steps: &[Arc<Step>]) -> impl Iterator<Item = &Action> {
    steps.iter().filter(|step| !step.outcome.was_stopped()).map(|step| &step.action)
}
