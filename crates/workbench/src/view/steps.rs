//! The step-through: one frame of the explained pod's decision, its controls, and the learner's guess.

use explain::{Ending, Explanation, Step};
use manifest::FieldPath;

use super::frame::Storyboard;
use super::{Button, Frame, Scene};
use crate::{Layout, StepIntent};

#[derive(Clone, Debug, PartialEq)]
pub struct StepsView {
    /// Which replica and which step this is.
    pub position: String,
    /// Each leads to its first step, and says whether it is the present one.
    pub phases: Vec<(Button, bool)>,
    pub can_go_back: bool,
    /// Its label. `None` at the very end.
    pub forward: Option<String>,
    pub play: Button,
    pub is_playing: bool,
    pub asks: bool,
    /// Whether the guess at this step was right, and a word on it.
    pub feedback: Option<(bool, String)>,
    /// About the next step, and whether more than one node may be ticked.
    pub question: Option<(String, bool)>,
    pub frame: Frame,
}

impl<'a> Scene<'a> {
    /// The explained pod's steps, and the index of the one on show, while the step-through is open.
    fn step(self) -> Option<(&'a Explanation, &'a [Step], usize)> {
        let (explanation, at) = (self.explanation?, self.bench.step()?);
        (self.bench.layout(self.panes) == Layout::Steps)
            .then(|| (explanation, self.bench.subject.steps(), at))
    }

    /// Whether the end of the decision is still to come, so that nothing beside the steps may tell it.
    pub(super) fn is_before_the_end(self) -> bool {
        self.step().is_some_and(|(_, steps, at)| at + 1 < steps.len())
    }

    /// Whether the steps have the pane to themselves. The reasons join them only to help a pod that got no node,
    /// or a workload that lacks pods.
    pub(super) fn has_steps_alone(self) -> bool {
        let is_placed = self.step().is_some_and(|(explanation, ..)| explanation.home().is_some());
        self.is_before_the_end() || (is_placed && self.bench.subject.shortage.is_none())
    }

    /// The parts of the pod's spec that cause the step on show.
    pub(super) fn step_grounds(self) -> Vec<FieldPath> {
        self.step().map(|(explanation, steps, at)| explanation.grounds_of(&steps[at])).unwrap_or_default()
    }

    /// Where there is nothing to show, the error says why.
    pub(super) fn steps(self) -> Result<StepsView, String> {
        let Self { words, bench, .. } = self;
        let why_not = match self.explanation {
            Some(_) => "workbench-too-large",
            None if bench.subject.shortage.is_some() => "workbench-missing-steps",
            None => "steps-no-pod",
        };
        let (explanation, steps, at) = self.step().ok_or_else(|| words.say(why_not))?;
        let (cluster, choices, stepper) = (&self.shown.cluster, &bench.state.choices, &bench.stepper);
        let replicas = explain::replicas_in_order(cluster, &explanation.pod);
        let turn = replicas.iter().position(|pod| pod.key == explanation.pod.key).unwrap_or(0);
        let board = Storyboard {
            words,
            cluster,
            colours: &choices.colours,
            explanation,
            steps,
            replicas: &replicas,
            shortages: &self.shown.shortages,
            is_figure: false,
        };
        let (mut frame, next) = (board.frame(at), steps.get(at + 1));
        let question = next.filter(|_| choices.asks).and_then(|next| {
            Some((words.question(next, &explanation.trace.profile)?, next.takes_many_picks()))
        });
        let cards = frame.domains.iter_mut().flat_map(|domain| &mut domain.cards);
        let is_open = |passes| passes != Some(false) || matches!(next, Some(Step::Evict { .. }));
        for card in cards.filter(|card| question.is_some() && is_open(card.passes)) {
            card.guess = Some(stepper.picks.contains(&card.node));
        }
        let count = |id, number: usize, count: usize| {
            words.say_with(id, &[("number", (number + 1).into()), ("count", count.into())])
        };
        let replica = (replicas.len() > 1).then(|| count("steps-replica", turn, replicas.len()));
        let forward = match next {
            Some(_) if question.is_some() => Some("steps-check"),
            Some(_) => Some("steps-forward"),
            None => (turn + 1 < replicas.len()).then_some("steps-next-replica"),
        };
        let (play, intent) = match forward {
            _ if choices.asks => ("steps-start-over", StepIntent::StartOver),
            _ if stepper.is_playing() => ("steps-pause", StepIntent::Pause),
            Some(_) => ("steps-play", StepIntent::Play),
            None => ("steps-again", StepIntent::Play),
        };
        Ok(StepsView {
            position: Vec::from_iter([count("steps-position", at, steps.len())].into_iter().chain(replica))
                .join(" · "),
            phases: self.phases(steps, at),
            can_go_back: at > 0 || turn > 0,
            forward: forward.map(|id| words.say(id)),
            play: Button::new(words.say(play), intent),
            is_playing: stepper.is_playing(),
            asks: choices.asks,
            feedback: stepper.guess.as_ref().and_then(|picks| self.feedback(&board, &steps[at], picks)),
            question,
            frame,
        })
    }

    fn phases(self, steps: &[Step], at: usize) -> Vec<(Button, bool)> {
        let phase = |step: &Step| match step {
            Step::Start | Step::Filter { .. } | Step::AllPass => "steps-phase-filter",
            Step::Base | Step::Score(_) => "steps-phase-score",
            Step::SeekVictims | Step::Evict { .. } => "steps-phase-preempt",
            Step::End(Ending::OnlyOne(_) | Ending::Highest(_) | Ending::Tie(_) | Ending::MadeRoom(_)) => {
                "steps-phase-bind"
            }
            Step::End(_) => "steps-phase-end",
        };
        let mut firsts: Vec<_> = steps.iter().map(phase).enumerate().collect();
        firsts.dedup_by_key(|(_, id)| *id);
        let button =
            |(first, id)| (Button::new(self.words.say(id), StepIntent::GoTo(first)), id == phase(&steps[at]));
        firsts.into_iter().map(button).collect()
    }

    /// Only the nodes that are drawn could be picked, so only they count.
    fn feedback(self, board: &Storyboard, step: &Step, picks: &[String]) -> Option<(bool, String)> {
        let (words, explanation, drawn) = (self.words, board.explanation, board.drawn());
        let names = |nodes: &[usize]| {
            Vec::from_iter(
                nodes
                    .iter()
                    .filter(|node| drawn.contains(node))
                    .map(|&node| &explanation.trace.nodes[node].node.name),
            )
        };
        let picked_one_of = |nodes: &[usize]| picks.first().is_some_and(|pick| names(nodes).contains(&pick));
        let is_right = match step {
            Step::Filter { refused, .. } => {
                names(refused).len() == picks.len() && names(refused).iter().all(|it| picks.contains(it))
            }
            Step::AllPass => picks.is_empty(),
            Step::Score(plugin) => picked_one_of(&explanation.leaders(*plugin)),
            Step::End(Ending::Tie(node))
                if !picked_one_of(&[*node]) && picked_one_of(&explanation.trace.best) =>
            {
                return Some((true, words.say("step-guess-tie")));
            }
            // The record doesn't say which other nodes were as good, so the guess may have been right too.
            Step::Evict { node, is_tie: true, .. } if !picked_one_of(&[*node]) => return None,
            Step::Evict { node, .. } | Step::End(Ending::Highest(node) | Ending::Tie(node)) => {
                picked_one_of(&[*node])
            }
            _ => return None,
        };
        Some((
            is_right,
            match picks {
                _ if is_right => words.say("step-guess-right"),
                [] => words.say("step-guess-wrong-none"),
                _ => words.say_with("step-guess-wrong", &[("picked", words.list(picks).into())]),
            },
        ))
    }
}
