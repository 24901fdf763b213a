//! Where the step-through stands, whether it plays, and what the learner has guessed.

use cluster::Key;

use super::{Bench, Panes};
use crate::{Intent, Layout};

/// Time to read a sentence. The later replicas' sentences are much the same, so they pass sooner.
const STEP_MS: u64 = 2600;
const LATER_STEP_MS: u64 = 1300;
/// Stands for the last step, however many the next decision has.
pub(super) const LAST_STEP: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepIntent {
    /// After the last step comes the next replica's first.
    Forward,
    Back,
    GoTo(usize),
    /// To the first replica's first step.
    StartOver,
    Play,
    Pause,
    /// Whether to ask for a guess before each step.
    Ask(bool),
    /// Ticks this node in a guess, or takes the tick away.
    Pick(String),
}

impl From<StepIntent> for Intent {
    fn from(intent: StepIntent) -> Self {
        Self::Bench(crate::BenchIntent::Steps(intent))
    }
}

#[derive(Default)]
pub(crate) struct Stepper {
    /// The guess at the next step.
    pub picks: Vec<String>,
    /// The guess that was made at the step on show.
    pub guess: Option<Vec<String>>,
    /// While it plays: when the next step comes, once the clock has been read.
    playing: Option<Option<u64>>,
}

impl Stepper {
    pub(crate) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn due(&self) -> Option<u64> {
        self.playing.map(Option::unwrap_or_default)
    }

    pub(super) fn forget_guesses(&mut self) {
        (self.picks, self.guess) = (Vec::new(), None);
    }
}

impl Bench {
    /// How the nodes are drawn: as the user chose, or else as the place does, while that is on offer.
    pub(crate) fn layout(&self, panes: &Panes) -> Layout {
        let mut wanted = self.state.choices.layout.into_iter().chain([panes.layout]);
        wanted.find(|&layout| panes.offers(layout)).unwrap_or(Layout::Table)
    }

    /// The index of the step on show. `None` if there are no steps.
    pub(crate) fn step(&self) -> Option<usize> {
        Some(self.subject.steps().len().checked_sub(1)?.min(self.state.choices.step.into()))
    }

    /// The steps open at their beginning: that of a pod that waits or was picked, or else of its first replica.
    pub(super) fn arrange(&mut self, layout: Layout) {
        (self.state.choices.layout, self.state.choices.step, self.stepper) =
            (Some(layout), 0, Stepper::default());
        let is_placed = self.subject.explanation.as_ref().is_some_and(|it| !it.is_waiting());
        if layout == Layout::Steps && is_placed && self.state.choices.pod.is_none() {
            self.turn_to(|_| Some(0), 0);
        }
    }

    pub(super) fn handle_step(&mut self, intent: StepIntent) {
        let Some(at) = self.step() else { return };
        self.stepper.playing = None;
        match intent {
            StepIntent::Forward => {
                let guess = self.state.choices.asks.then(|| std::mem::take(&mut self.stepper.picks));
                if self.step_forward() {
                    self.stepper.guess = guess;
                }
            }
            StepIntent::Back if at > 0 => self.go_to_step(at - 1),
            StepIntent::Back => _ = self.turn_to(|turn| turn.checked_sub(1), LAST_STEP),
            StepIntent::GoTo(step) => self.go_to_step(step),
            StepIntent::StartOver => self.start_over(),
            StepIntent::Play => {
                if !self.step_forward() {
                    self.start_over();
                }
                self.stepper.playing = Some(None);
            }
            StepIntent::Pause => {}
            StepIntent::Ask(asks) => {
                self.state.choices.asks = asks;
                self.stepper.forget_guesses();
                // There is nothing left to guess at the end.
                if asks && at + 1 == self.subject.steps().len() {
                    self.go_to_step(0);
                }
            }
            StepIntent::Pick(node) => {
                let takes_many =
                    self.subject.steps().get(at + 1).is_some_and(explain::Step::takes_many_picks);
                let picks = &mut self.stepper.picks;
                let was_picked = picks.contains(&node);
                picks.retain(|other| takes_many && *other != node);
                picks.extend((!was_picked || !takes_many).then_some(node));
                picks.sort();
            }
        }
    }

    /// Takes the next step when it is due, and stops at the end.
    pub(super) fn play_on(&mut self, now: u64) {
        let Some(due) = self.stepper.playing else { return };
        if due.is_some_and(|due| due > now) {
            return;
        }
        let turn = self.turn();
        let has_moved = due.is_none() || self.step_forward();
        let is_last = |(turn, replicas): &(usize, Vec<Key>)| turn + 1 == replicas.len();
        let is_over = self.state.choices.step == LAST_STEP && turn.as_ref().is_none_or(is_last);
        let wait = if turn.is_some_and(|(turn, _)| turn > 0) { LATER_STEP_MS } else { STEP_MS };
        self.stepper.playing = (has_moved && !is_over).then_some(Some(now + wait));
    }

    /// False at the very end.
    fn step_forward(&mut self) -> bool {
        match self.step().map(|at| at + 1).filter(|&next| next < self.subject.steps().len()) {
            Some(next) => self.go_to_step(next),
            None => return self.turn_to(|turn| Some(turn + 1), 0),
        }
        true
    }

    fn start_over(&mut self) {
        self.turn_to(|_| Some(0), 0);
    }

    fn go_to_step(&mut self, step: usize) {
        let is_last = step.saturating_add(1) >= self.subject.steps().len();
        self.state.choices.step = if is_last { LAST_STEP } else { step as u8 };
        self.stepper.forget_guesses();
    }

    /// The explained pod's place among its replicas, and those.
    fn turn(&self) -> Option<(usize, Vec<Key>)> {
        let pod = &self.subject.explanation.as_ref()?.pod;
        let replicas = explain::replicas_in_order(&self.subject.shown.cluster, pod);
        let turn = replicas.iter().position(|other| other.key == pod.key)?;
        Some((turn, replicas.into_iter().map(|pod| Key::clone(&pod.key)).collect()))
    }

    /// To a step of the replica whose place `which` gives. False if there is no such replica.
    fn turn_to(&mut self, which: impl Fn(usize) -> Option<usize>, step: u8) -> bool {
        let found = self.turn().and_then(|(turn, replicas)| replicas.into_iter().nth(which(turn)?));
        let Some(pod) = found else { return false };
        if self.subject.key() != Some(&pod) {
            self.select_pod(pod);
        }
        self.state.choices.step = step;
        self.stepper.forget_guesses();
        true
    }
}
