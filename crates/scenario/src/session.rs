//! A scenario being played: the state after each action, and a place among them.

use std::mem;
use std::sync::Arc;

use budget::Budget;
use cluster::Cluster;
use futures_lite::future::block_on;
use kubectl::{Files, Outcome, Shell};

use crate::start::restore_pausing;
use crate::{Action, Scenario, StartError};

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
    shell: Shell,
}

impl Session {
    /// Replays a scenario, within one budget. An action that no longer applies fails as that command would, and the
    /// rest go on.
    pub fn open(scenario: Scenario) -> Result<Self, StartError> {
        block_on(Self::open_pausing(scenario))
    }

    /// [`Self::open`], with pauses.
    pub async fn open_pausing(scenario: Scenario) -> Result<Self, StartError> {
        Self::open_within(Budget::for_input(scenario.bytes()), scenario).await
    }

    /// For a scenario that is longer than what it was made from: a link, or an exercise.
    pub async fn open_within(mut budget: Budget, scenario: Scenario) -> Result<Self, StartError> {
        let replay = async {
            let mut session = Self::begin(scenario.start, &scenario.files).await?;
            for action in scenario.actions {
                session.replay(action).await;
            }
            session.shell.files = scenario.files;
            Ok(session)
        };
        budget::bounded(&mut budget, replay).await?
    }

    /// Replays a scenario however long that takes: the user's own draft, or what they have asked to wait for.
    pub async fn open_patiently(scenario: Scenario) -> Result<Self, StartError> {
        let budget = Budget::for_input(scenario.bytes()).patient();
        let mut session = budget.clone().run(Self::begin(scenario.start, &scenario.files)).await??;
        for action in scenario.actions {
            // One that fills the memory changes nothing, and leaves a step that says so.
            _ = budget.clone().run(session.replay(action)).await;
        }
        session.shell.files = scenario.files;
        Ok(session)
    }

    async fn begin(start: String, files: &Files) -> Result<Self, StartError> {
        let mut cluster = restore_pausing(&start).await?;
        cluster.settle_pausing().await;
        let origin = Arc::new(Origin { start, shell: Shell::new(cluster, Files::new()) });
        let mut shell = origin.shell.clone();
        shell.files = files.clone();
        Ok(Self { shell, origin, steps: Vec::new(), undone: Vec::new() })
    }

    async fn replay(&mut self, action: Action) {
        for (name, text) in action.files {
            if text.is_empty() { self.remove_file(&name) } else { self.write_file(name, text) }
        }
        self.run_pausing(&action.command).await;
    }

    /// What opens as this session, without what was undone.
    pub fn scenario(&self) -> Scenario {
        self.scenario_of(self.actions())
    }

    /// For a link, whose budget must not go on commands that only looked at a large cluster.
    pub fn scenario_to_share(&self) -> Scenario {
        let kept = self.steps.iter().filter(|step| !step.outcome.was_stopped() && !step.is_long_look);
        self.scenario_of(kept.map(|step| &step.action))
    }

    fn scenario_of<'a>(&self, actions: impl Iterator<Item = &'a Action>) -> Scenario {
        let actions = actions.cloned().collect();
        Scenario { start: self.origin.start.clone(), files: self.files().clone(), actions }
    }

    /// What has been done. A command that was stopped did nothing, and is never run again.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.steps.iter().filter(|step| !step.outcome.was_stopped()).map(|step| &step.action)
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
        self.shell.files.insert(name.into(), text.into());
    }

    pub fn remove_file(&mut self, name: &str) {
        self.shell.files.remove(name);
    }

    /// Runs one command. If it changes the cluster, what was undone can no longer be redone.
    pub fn run(&mut self, command: &str) -> &Step {
        block_on(self.run_pausing(command))
    }

    /// [`Self::run`], with pauses. A command that is dropped part of the way changes nothing.
    pub async fn run_pausing(&mut self, command: &str) -> &Step {
        let before = self.shell.clone();
        let outcome = self.shell.run_pausing(command).await;
        self.note_run(command, &before, outcome)
    }

    /// [`Self::run_pausing`], for one of several commands that share a budget.
    pub async fn run_within(&mut self, budget: &mut Budget, command: &str) -> &Step {
        let before = self.shell.clone();
        let outcome = self.shell.run_within(budget, command).await;
        self.note_run(command, &before, outcome)
    }

    fn note_run(&mut self, command: &str, before: &Shell, outcome: Outcome) -> &Step {
        // Every change to the cluster takes time on its clock.
        let changed =
            before.cluster.now() != self.cluster().now() || before.namespace() != self.shell.namespace();
        // A missing file is kept as an empty one, so that writing it later rewrites no history.
        let as_it_was = |name: &String| (name.clone(), before.files.get(name).cloned().unwrap_or_default());
        let action =
            Action { command: command.into(), files: outcome.files_read.iter().map(as_it_was).collect() };
        let is_long_look = !changed && outcome.steps > LONG_LOOK_STEPS && self.shell.has_texts_of(before);
        self.add_step(action, outcome, changed, is_long_look)
    }

    /// Leaves a line for a command that was stopped from outside, so that it can be seen and recalled.
    pub fn note_stopped(&mut self, command: &str, outcome: Outcome) -> &Step {
        self.add_step(Action { command: command.into(), files: Files::new() }, outcome, false, false)
    }

    fn add_step(&mut self, action: Action, outcome: Outcome, changed: bool, is_long_look: bool) -> &Step {
        if changed {
            self.undone.clear();
        }
        let files = mem::take(&mut self.shell.files);
        let after = self.shell.clone();
        self.shell.files = files;
        budget::keep(STEP_BYTES + after.copy_bytes() + action.bytes());
        self.steps.push_mut(Arc::new(Step { action, outcome, changed, is_long_look, after }))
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

    /// Back to the starting objects, keeping the files. Redo still works.
    pub fn reset(&mut self) {
        self.go_to(0);
    }
}

/// Two sessions are equal when one is a clone of the other and neither has moved on.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        let place = |session: &Self| (session.steps.last().map(Arc::as_ptr), session.undone.len());
        Arc::ptr_eq(&self.origin, &other.origin)
            && place(self) == place(other)
            && self.files() == other.files()
    }
}
