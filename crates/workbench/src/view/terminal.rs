//! The terminal and the clock. The transcript is the session's steps, so a click shows up as its command, and undo
//! takes it away.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use grader::ScreenPart;
use kubectl::{Request, Stream};
use scenario::Step;
use words::{Language, Sentence, Words};

use super::{Button, Scene, TimelineView};
use crate::BenchIntent;
use crate::bench::Configuration;

const SCROLLBACK: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct ConsoleView {
    /// Each with its step's index.
    pub exchanges: Vec<(usize, Rc<Exchange>)>,
    /// A command that has not ended yet.
    pub running: Option<String>,
    pub greets: bool,
    pub has_prompt: bool,
    /// A manifest was pasted at the prompt, and is offered to the editor.
    pub has_paste: bool,
    pub offers_timeline: bool,
    /// `Some` while it is in front of the terminal.
    pub timeline: Option<TimelineView>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub reading: String,
    /// Buttons that let time pass. The third, if there is one, goes to the next deadline.
    pub waits: Vec<Button>,
}

/// A command, what a real terminal would print, and apart from that Podplace's own hints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub command: String,
    /// The command brings a whole configuration for one setting, so its first line is enough.
    pub is_folded: bool,
    pub failed: bool,
    pub output: Vec<(Output, String)>,
    pub hints: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Text,
    /// Wrapping would ruin it.
    Table,
    Error,
}

/// The exchanges that were last drawn. Output can be long, and is the same at every key.
#[derive(Default)]
pub(crate) struct Transcript(RefCell<Vec<WordedStep>>);

type WordedStep = (Arc<Step>, Language, Rc<Exchange>);

/// As `m:ss`, or `h:mm:ss`.
pub(super) fn clock_reading(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

impl Exchange {
    pub(super) fn of(words: &Words, Step { action, outcome, .. }: &Step) -> Self {
        // A table is known by its heading in capitals.
        let is_table = outcome.stdout.lines().next().is_some_and(|line| !line.contains(char::is_lowercase));
        let kind = |stream| match stream {
            Stream::Stdout if is_table => Output::Table,
            Stream::Stdout => Output::Text,
            Stream::Stderr => Output::Error,
        };
        // The same slip in two fields gives the same sentence.
        let mut hints = Vec::from_iter(outcome.hints.iter().map(|hint| words.hint(hint)));
        hints.dedup();
        Self {
            command: action.command.clone(),
            is_folded: action.command.contains('\n') && Configuration::is_command(&action.command),
            failed: outcome.status != 0,
            output: outcome.in_order().map(|(stream, text)| (kind(stream), text.into())).collect(),
            hints,
        }
    }
}

impl Transcript {
    fn exchanges(&self, words: &Words, steps: &[Arc<Step>]) -> Vec<Rc<Exchange>> {
        let (drawn, language) = (self.0.take(), words.language());
        let exchange = |step: &Arc<Step>| {
            let known =
                drawn.iter().find(|(known, spoken, _)| Arc::ptr_eq(known, step) && spoken == language);
            known
                .cloned()
                .unwrap_or_else(|| (step.clone(), language.clone(), Rc::new(Exchange::of(words, step))))
        };
        self.0.replace(steps.iter().map(exchange).collect());
        self.0.borrow().iter().map(|(.., exchange)| exchange.clone()).collect()
    }
}

impl Scene<'_> {
    pub(super) fn has_console(self) -> bool {
        !self.panes.conceals() && self.panes.shows(ScreenPart::Terminal)
    }

    pub(super) fn console(self) -> ConsoleView {
        let Self { words, bench, panes, .. } = self;
        let (steps, offers_timeline) = (bench.state.session.steps(), panes.shows(ScreenPart::Timeline));
        let cleared = steps.iter().rposition(|step| step.outcome.request == Some(Request::Clear));
        let first = cleared.map_or(0, |at| at + 1).max(steps.len().saturating_sub(SCROLLBACK));
        ConsoleView {
            exchanges: (first..).zip(bench.transcript.exchanges(words, &steps[first..])).collect(),
            running: bench.script.running().map(String::from),
            greets: steps.is_empty() && bench.script.progress().is_none() && !panes.read_only,
            has_prompt: !panes.read_only,
            has_paste: bench.state.unsent.paste.is_some(),
            offers_timeline,
            timeline: (offers_timeline && bench.state.choices.timeline).then(|| self.timeline()),
            clock: self.clock(),
        }
    }

    pub(super) fn clock(self) -> Option<Clock> {
        let (words, panes, cluster) = (self.words, self.panes, self.bench.state.session.cluster());
        let next = cluster.next_deadline().map(|deadline| deadline.saturating_sub(cluster.now()).max(1));
        let next = next.map(|seconds| {
            (words.say_with("workbench-clock-next", &[("time", clock_reading(seconds).into())]), seconds)
        });
        let waits = [(words.say("workbench-clock-ten"), 10), (words.say("workbench-clock-minute"), 60)]
            .into_iter()
            .chain(next)
            .filter(|_| !panes.read_only);
        (panes.shows(ScreenPart::Clock) && !panes.conceals()).then(|| Clock {
            reading: clock_reading(cluster.now()),
            waits: waits.map(|(label, seconds)| Button::new(label, BenchIntent::Wait(seconds))).collect(),
        })
    }
}
