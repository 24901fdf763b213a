//! "What if": the question as it can be changed, the answer, and the table of workloads.

use std::collections::BTreeSet;

use manifest::HOSTNAME_LABEL;
use whatif::{Action, Answer, Blocker, Case, Fate, NODE_PREFIX};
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
    pub action: Action,
    /// Each group with its name.
    pub choices: Vec<(String, Vec<NodesChoice>)>,
    /// What stands in the selector's field, if there is one.
    pub typed: Option<String>,
    pub is_busy: bool,
    /// Why there is no answer.
    pub obstacle: Option<Sentence>,
    /// Where the cases are taken in turn: what came of them all, and the first few.
    pub summary: Option<String>,
    pub cases: Vec<CaseButton>,
    pub more_cases: usize,
    pub answer: Option<AnswerView>,
    pub playback: Option<Playback>,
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
    /// `None` if Podplace stopped playing it through.
    pub survives: Option<bool>,
    pub is_shown: bool,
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
        let (cases, more_cases) = if is_in_turn { case_buttons(dialog, on_show) } else { Default::default() };
        Some(WhatIfView {
            about: match dialog.shown.is_preview {
                true => words.say_with("whatif-about-preview", &[("file", (&state.choices.file).into())]),
                false => words.say("whatif-about"),
            },
            action: dialog.action,
            choices: choices(words, dialog),
            typed: if let WhatIfNodes::Typed(text) = &dialog.nodes { Some(text.clone()) } else { None },
            is_busy: dialog.is_busy(),
            obstacle: obstacle(words, dialog),
            summary: all.filter(|_| is_in_turn).map(|all| words.what_if_summary(all.iter().copied())),
            cases,
            more_cases,
            answer: answered
                .map(|(case, answer)| answer_view(words, dialog.action, case, answer, open.panes().fixes)),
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

/// With how many are left out. Those that survive go first.
fn case_buttons(dialog: &WhatIfDialog, on_show: Option<usize>) -> (Vec<CaseButton>, usize) {
    let survives = |index: usize| dialog.answers[index].as_ref().ok().map(Answer::survives);
    let mut indexes = Vec::from_iter(0..dialog.answers.len());
    indexes.sort_by_key(|&index| survives(index) == Some(true));
    let more = indexes.split_off(indexes.len().min(MOST_CASES)).len();
    indexes.sort_unstable();
    let button = |index: usize| {
        let selector = &dialog.case(index)?.selector;
        let value = selector.rsplit('=').next().filter(|value| !value.is_empty()).unwrap_or(selector);
        let button = Button::new(value.into(), WhatIfIntent::ShowCase(index));
        Some(CaseButton { button, survives: survives(index), is_shown: on_show == Some(index) })
    };
    (indexes.into_iter().filter_map(button).collect(), more)
}

/// An exercise `offers_fixes` no more here than in the reasons, since they would be its answer.
fn answer_view(
    words: &Words,
    action: Action,
    case: &Case,
    answer: &Answer,
    offers_fixes: bool,
) -> AnswerView {
    let row = |fate: &Fate| {
        let mut details = words.fate_details(fate);
        for (detail, blocker) in details.iter_mut().zip(&fate.blockers) {
            detail.hint.take_if(|_| !offers_fixes && matches!(blocker, Blocker::NoNode { .. }));
        }
        FateRow {
            name: fate.workload.name.clone(),
            kind: format!("{} · {}", fate.workload.kind, fate.workload.namespace),
            counts: [fate.before, fate.worst, fate.after],
            result: words.fate(fate),
            survives: (!fate.is_tied_to_nodes).then(|| fate.survives()),
            details,
        }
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
