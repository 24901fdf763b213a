//! "What if": the question, its answers, and where the playing stands. All of it is done on a copy of the cluster
//! on show, and none of it is stored.

use std::cell::OnceCell;
use std::rc::Rc;

use budget::Exceeded;
use manifest::{HOSTNAME_LABEL, LabelSelector};
use whatif::{Action, Answer, Case, Harm, Moment, NODE_PREFIX, Nodes, ZONE_KEYS};

use crate::bench::{Bench, PreviewedCluster};
use crate::job::Job;
use crate::{DialogIntent, Intent, Pace};

/// Time to read a sentence and see the pods move.
const MOMENT_MS: u64 = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhatIfIntent {
    Do(Action),
    Choose(WhatIfNodes),
    /// Of those that are taken in turn, by its index.
    ShowCase(usize),
    /// By one moment.
    Back,
    Forward,
    Play,
    Pause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhatIfNodes {
    /// Those with each value of this label, in turn.
    Each(String),
    /// A selector or `node/NAME`, from the list.
    Listed(String),
    /// The same, as it stands in the field.
    Typed(String),
}

impl From<WhatIfIntent> for Intent {
    fn from(intent: WhatIfIntent) -> Self {
        Self::Dialog(DialogIntent::WhatIf(intent))
    }
}

pub(crate) struct WhatIfDialog {
    pub shown: Rc<PreviewedCluster>,
    /// The labels that split these nodes into zones or the like.
    pub keys: Vec<String>,
    pub action: Action,
    pub nodes: WhatIfNodes,
    /// The error is that of a selector, in kubectl's words.
    pub cases: Result<Vec<Case>, String>,
    /// Of the first cases, so far.
    pub answers: Vec<Result<Answer, Exceeded>>,
    answering: Option<Job<Result<Answer, Exceeded>>>,
    /// All the answers as text, once they are there.
    pub text: OnceCell<String>,
    /// The case on show, and its moments.
    pub story: Option<(usize, Story)>,
    pub moment: usize,
    /// While it plays: when the next moment comes, once the clock has been read.
    playing: Option<Option<u64>>,
}

type Story = Job<Result<Vec<Moment>, Exceeded>>;

impl WhatIfDialog {
    /// Asks the last question again, as far as it fits this cluster.
    pub(crate) fn new(bench: &Bench, last: Option<(Action, WhatIfNodes)>) -> Self {
        let mut dialog = Self::opening(bench);
        let Some((action, nodes)) = last else { return dialog };
        let (usual, has_key) = (dialog.nodes.clone(), |key: &str| dialog.keys.iter().any(|it| it == key));
        let is_offered = match &nodes {
            WhatIfNodes::Each(key) => key == HOSTNAME_LABEL || has_key(key),
            WhatIfNodes::Listed(text) => {
                text.starts_with(NODE_PREFIX) || text.split_once('=').is_some_and(|(key, _)| has_key(key))
            }
            WhatIfNodes::Typed(_) => true,
        };
        dialog.ask(action, nodes);
        if !is_offered || dialog.case(0).is_none() {
            dialog.ask(action, usual);
        }
        dialog
    }

    /// Asks about losing each zone, or else each node.
    fn opening(bench: &Bench) -> Self {
        let shown = &bench.subject.shown;
        let grouping = bench.state.choices.grouping.as_deref().into_iter();
        let mut keys = Vec::<String>::new();
        for key in ZONE_KEYS.into_iter().chain(grouping).chain(shown.mentions.groupings()) {
            let mut nodes = shown.cluster.snapshot().nodes().iter();
            let is_an_alias = key == ZONE_KEYS[1] && !keys.is_empty();
            if !is_an_alias
                && key != HOSTNAME_LABEL
                && !keys.iter().any(|known| known == key)
                && nodes.any(|info| info.node.labels.contains_key(key))
            {
                keys.push(key.into());
            }
        }
        let nodes = WhatIfNodes::Each(keys.first().map_or(HOSTNAME_LABEL, String::as_str).into());
        Self::asking(shown.clone(), keys, Action::Lose, nodes)
    }

    fn asking(shown: Rc<PreviewedCluster>, keys: Vec<String>, action: Action, nodes: WhatIfNodes) -> Self {
        let cases = match &nodes {
            WhatIfNodes::Each(key) => {
                Ok(Nodes::Matching(LabelSelector::default()).cases(&shown.cluster, Some(key)))
            }
            WhatIfNodes::Typed(text) if text.trim().is_empty() => Ok(Vec::new()),
            WhatIfNodes::Listed(text) | WhatIfNodes::Typed(text) => {
                Nodes::parse(text).map(|nodes| nodes.cases(&shown.cluster, None))
            }
        };
        let (answers, answering, text, story, moment, playing) = Default::default();
        Self { shown, keys, action, nodes, cases, answers, answering, text, story, moment, playing }
    }

    fn ask(&mut self, action: Action, nodes: WhatIfNodes) {
        *self = Self::asking(self.shown.clone(), std::mem::take(&mut self.keys), action, nodes);
    }

    pub(crate) fn handle(&mut self, intent: WhatIfIntent) {
        let last = self.moments().len().saturating_sub(1);
        self.playing = None;
        match intent {
            WhatIfIntent::Do(action) => self.ask(action, self.nodes.clone()),
            WhatIfIntent::Choose(nodes) => self.ask(self.action, nodes),
            WhatIfIntent::ShowCase(index) => self.show(index),
            WhatIfIntent::Back => self.moment = self.moment.saturating_sub(1),
            WhatIfIntent::Forward => self.moment = (self.moment + 1).min(last),
            WhatIfIntent::Play if last == 0 => {}
            WhatIfIntent::Play => {
                self.moment = if self.moment == last { 0 } else { self.moment + 1 };
                self.playing = (self.moment < last).then_some(None);
            }
            WhatIfIntent::Pause => {}
        }
    }

    fn show(&mut self, index: usize) {
        let Some(case) = self.case(index).filter(|_| index < self.answers.len()).cloned() else { return };
        let (shown, action) = (self.shown.clone(), self.action);
        let story = Job::new(async move { whatif::moments(&shown.cluster, action, &case).await });
        (self.story, self.moment) = (Some((index, story)), 0);
    }

    pub(crate) fn work(&mut self, bench: &Bench, pace: Pace) {
        // A command or a preview that was still running has ended.
        if !Rc::ptr_eq(&self.shown, &bench.subject.shown) {
            let Self { shown, keys, .. } = Self::opening(bench);
            *self = Self::asking(shown, keys, self.action, self.nodes.clone());
        }
        let slice = pace.slice();
        while let Some(case) = self.case(self.answers.len()).cloned() {
            let (shown, action) = (self.shown.clone(), self.action);
            (self.answering).get_or_insert_with(|| {
                Job::new(async move { whatif::answer(&shown.cluster, action, &case).await })
            });
            self.answers.extend(Job::finish(&mut self.answering, slice));
            if slice.is_over() && self.is_answering() {
                return;
            }
        }
        if self.story.is_none() {
            self.show(self.gravest_first().first().copied().unwrap_or(0));
        }
        self.story.iter_mut().for_each(|(_, story)| story.advance(slice));
        self.play_on((pace.clock)());
    }

    /// The indexes of the answers. Those that are not known to survive come between the harmed and the rest.
    pub(crate) fn gravest_first(&self) -> Vec<usize> {
        let mut indexes = Vec::from_iter(0..self.answers.len());
        indexes.sort_by_cached_key(|&index| {
            let answer = self.answers[index].as_ref().ok();
            let harm: Option<Harm> = answer.and_then(|it| it.harm(self.action));
            (harm.is_none(), harm, answer.map(|it| it.unsure.is_empty()))
        });
        indexes
    }

    fn play_on(&mut self, now: u64) {
        let Some(due) = self.playing.filter(|due| due.is_none_or(|due| due <= now)) else { return };
        self.moment += usize::from(due.is_some());
        self.playing = (self.moment + 1 < self.moments().len()).then_some(Some(now + MOMENT_MS));
    }

    pub(crate) fn due(&self) -> Option<u64> {
        if self.is_busy() { Some(0) } else { self.playing.map(Option::unwrap_or_default) }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.is_answering() || self.story.as_ref().is_some_and(|(_, story)| story.is_running())
    }

    pub(crate) fn is_answering(&self) -> bool {
        self.case(self.answers.len()).is_some()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(crate) fn case(&self, index: usize) -> Option<&Case> {
        self.cases.as_ref().ok()?.get(index)
    }

    /// Of the case on show. Empty until they are there.
    pub(crate) fn moments(&self) -> &[Moment] {
        self.story.as_ref().and_then(|(_, story)| story.result()?.as_deref().ok()).unwrap_or_default()
    }
}
