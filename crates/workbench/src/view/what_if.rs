//! "What if": the question as it can be changed, the answer, and the table of workloads.

use std::collections::BTreeSet;

use manifest::HOSTNAME_LABEL;
use whatif::{Action, Answer, Case, Fate, Harm, NODE_PREFIX};
use words::{Sentence, Words};

use super::{Button, Playback, bare};
use crate::dialogs::WhatIfDialog;
use crate::{App, WhatIfIntent, WhatIfNodes};

/// Of each kind. The field takes any other.
const MOST_CHOICES: usize = 200;
const MOST_CASES: usize = 24;
const MOST_ROWS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIfView {
    /// Which cluster it is about, and that nothing is changed.
    pub about: String,
    /// That the open file has an error, and what is answered for instead.
    pub warning: Option<String>,
    pub action: Action,
    /// Each group with its name.
    pub choices: Vec<(String, Vec<NodesChoice>)>,
    /// What stands in the selector's field, if there is one.
    pub typed: Option<String>,
    pub is_busy: bool,
    /// Why there is no answer.
    pub obstacle: Option<Sentence>,
    /// Where the cases are taken in turn: what came of them all, and the gravest few.
    pub summary: Option<String>,
    pub cases: Vec<CaseButton>,
    pub more_cases: usize,
    pub answer: Option<AnswerView>,
    pub playback: Option<Playback>,
    /// All the cases as the command line prints them.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodesChoice {
    pub label: String,
    pub nodes: WhatIfNodes,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseButton {
    pub button: Button,
    /// In a word or two.
    pub result: String,
    pub gravity: Gravity,
    pub is_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// Some workload has no pod that serves, for a while or for good.
    Down,
    /// The drain is blocked, or a workload ends short.
    Impaired,
    /// No harm was found, and that is not sure.
    Unknown,
    Harmless,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerView {
    pub case: String,
    pub verdict: Sentence,
    pub survives: bool,
    pub unsure: Vec<Sentence>,
    /// The gravest few.
    pub rows: Vec<FateRow>,
    pub more_rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FateRow {
    pub name: String,
    /// Its kind and namespace.
    pub kind: String,
    /// Before, at the worst moment and at the end.
    pub counts: [usize; 3],
    pub result: String,
    /// `None` for a workload that stays with its nodes.
    pub survives: Option<bool>,
    pub details: Vec<Sentence>,
}

impl App {
    pub(super) fn what_if_view(&self, dialog: &WhatIfDialog) -> Option<WhatIfView> {
        let (words, open) = (&*self.words, self.open()?);
        let state = &open.shown().state;
        let on_show = dialog.story.as_ref().map(|&(index, _)| index);
        let answered =
            on_show.and_then(|index| Some((dialog.case(index)?, dialog.answers.get(index)?.as_ref().ok()?)));
        let is_in_turn = matches!(dialog.nodes, WhatIfNodes::Each(_)) && on_show.is_some();
        let all: Option<Vec<_>> = dialog.answers.iter().map(|answer| answer.as_ref().ok()).collect();
        let (cases, more_cases) =
            if is_in_turn { case_buttons(words, dialog, on_show) } else { Default::default() };
        let (file, with_fixes) = (&state.choices.file, open.panes().fixes);
        let about_file = |id| words.say_with(id, &[("file", file.into())]);
        let is_broken = open.shown().previewer.reading.broken;
        let is_stale = is_broken && dialog.shown.is_preview && state.marks.last_valid.contains_key(file);
        let warning = is_broken.then(|| about_file(if is_stale { "whatif-stale" } else { "whatif-broken" }));
        let dated = |verdict: String| match is_stale {
            true => words.say_with("whatif-stale-verdict", &[("verdict", verdict.into())]),
            false => verdict,
        };
        let text = all.as_ref().filter(|_| on_show.is_some()).map(|all| {
            let text = dialog.text.get_or_init(|| {
                let answers = Vec::from_iter(dialog.cases.iter().flatten().zip(all.iter().copied()));
                words.what_if_text(dialog.action, &answers, is_in_turn, with_fixes)
            });
            warning.as_ref().map_or_else(|| text.clone(), |warning| format!("{warning}\n\n{text}"))
        });
        Some(WhatIfView {
            about: match dialog.shown.is_preview && !is_broken {
                true => about_file("whatif-about-preview"),
                false => words.say("whatif-about"),
            },
            warning,
            text,
            action: dialog.action,
            choices: choices(words, dialog),
            typed: if let WhatIfNodes::Typed(text) = &dialog.nodes { Some(text.clone()) } else { None },
            is_busy: dialog.is_busy(),
            obstacle: obstacle(words, dialog),
            summary: all.filter(|_| is_in_turn).map(|all| dated(words.what_if_summary(all.iter().copied()))),
            cases,
            more_cases,
            answer: answered.map(|(case, answer)| {
                let mut view = answer_view(words, dialog.action, case, answer, with_fixes);
                view.verdict.text = dated(view.verdict.text);
                view
            }),
            playback: answered
                .and_then(|(case, _)| Playback::of(words, dialog, case, &state.choices.colours)),
        })
    }
}

fn obstacle(words: &Words, dialog: &WhatIfDialog) -> Option<Sentence> {
    let id = match (&dialog.cases, &dialog.nodes) {
        _ if dialog.shown.cluster.snapshot().nodes().is_empty() => "whatif-no-nodes",
        (Err(error), _) => {
            return Some(words.sentence("whatif-bad-selector", &[("error", error.replace('`', "'").into())]));
        }
        (_, WhatIfNodes::Typed(text)) if text.trim().is_empty() => "whatif-type-selector",
        (Ok(cases), _) if cases.is_empty() => "whatif-no-match",
        _ => {
            let (index, story) = dialog.story.as_ref()?;
            let exceeded =
                dialog.answers.get(*index)?.as_ref().err().or_else(|| story.result()?.as_ref().err());
            return Some(words.what_if_over_budget(*exceeded?));
        }
    };
    Some(bare(words.say(id)))
}

fn choices(words: &Words, dialog: &WhatIfDialog) -> Vec<(String, Vec<NodesChoice>)> {
    let nodes = || dialog.shown.cluster.snapshot().nodes().iter().map(|info| &info.node);
    let choice =
        |label: String, nodes: WhatIfNodes| NodesChoice { is_chosen: nodes == dialog.nodes, label, nodes };
    let each = |key: &str| {
        let label = match key {
            HOSTNAME_LABEL => words.say("whatif-each-node"),
            manifest::ZONE_LABEL => words.say("whatif-each-zone"),
            _ => words.say_with("whatif-each-value", &[("key", key.into())]),
        };
        choice(label, WhatIfNodes::Each(key.into()))
    };
    let in_turn = dialog.keys.iter().map(String::as_str).chain([HOSTNAME_LABEL]).map(each);
    let mut groups = vec![(words.say("whatif-group-each"), Vec::from_iter(in_turn))];
    for key in &dialog.keys {
        let values: BTreeSet<_> = nodes().filter_map(|node| node.labels.get(key)).collect();
        let one = |value: &String| choice(value.clone(), WhatIfNodes::Listed(format!("{key}={value}")));
        groups.push((key.clone(), values.into_iter().take(MOST_CHOICES).map(one).collect()));
    }
    let named = nodes()
        .map(|node| choice(node.name.clone(), WhatIfNodes::Listed(format!("{NODE_PREFIX}{}", node.name))));
    groups.push((words.say("whatif-group-node"), named.take(MOST_CHOICES).collect()));
    let typed = NodesChoice {
        is_chosen: matches!(dialog.nodes, WhatIfNodes::Typed(_)),
        ..choice(words.say("whatif-by-selector"), WhatIfNodes::Typed(String::new()))
    };
    groups.push((words.say("whatif-group-other"), vec![typed]));
    groups
}

/// With how many are left out.
fn case_buttons(words: &Words, dialog: &WhatIfDialog, on_show: Option<usize>) -> (Vec<CaseButton>, usize) {
    let mut indexes = dialog.gravest_first();
    let more = indexes.split_off(indexes.len().min(MOST_CASES)).len();
    let button = |index: usize| {
        let (selector, answer) = (&dialog.case(index)?.selector, dialog.answers[index].as_ref().ok());
        let value = selector.rsplit('=').next().filter(|value| !value.is_empty()).unwrap_or(selector);
        Some(CaseButton {
            button: Button::new(value.into(), WhatIfIntent::ShowCase(index)),
            result: answer.map_or_else(
                || words.say("whatif-result-unsure"),
                |it| words.what_if_result(dialog.action, it),
            ),
            gravity: match answer.and_then(|it| it.harm(dialog.action)) {
                Some(Harm::StaysDown | Harm::FallsToZero) => Gravity::Down,
                Some(Harm::BlocksDrain | Harm::EndsShort) => Gravity::Impaired,
                None if answer.is_some_and(|it| it.unsure.is_empty()) => Gravity::Harmless,
                None => Gravity::Unknown,
            },
            is_shown: on_show == Some(index),
        })
    };
    (indexes.into_iter().filter_map(button).collect(), more)
}

fn answer_view(words: &Words, action: Action, case: &Case, answer: &Answer, with_fixes: bool) -> AnswerView {
    let row = |fate: &Fate| FateRow {
        name: fate.workload.name.clone(),
        kind: format!("{} · {}", fate.workload.kind, fate.workload.namespace),
        counts: [fate.before, fate.worst, fate.after],
        result: words.fate(fate),
        survives: (!fate.is_tied_to_nodes).then(|| fate.survives()),
        details: words.fate_details(fate, with_fixes),
    };
    let fates = answer.gravest_first();
    AnswerView {
        case: words.what_if_case(action, case),
        verdict: words.what_if_verdict(answer),
        survives: answer.survives(),
        unsure: answer.unsure.iter().map(|doubt| words.what_if_doubt(doubt)).collect(),
        more_rows: fates.len().saturating_sub(MOST_ROWS),
        rows: fates.into_iter().take(MOST_ROWS).map(row).collect(),
    }
}
