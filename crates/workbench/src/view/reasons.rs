//! Why a pod is where it is: the outcome, then one node's verdict in full, and what could be changed.

use std::cmp::Reverse;
use std::rc::Rc;

use cluster::Outcome;
use explain::{Explanation, Standing, Verdict};
use grader::ScreenPart;
use placement::{NodeTrace, Score, Trace};
use words::Sentence;

use super::shortage::SHORTAGES_SHOWN;
use super::terminal::clock_reading;
use super::{Button, MessageView, Note, Rule, Rules, Scene, ScoreBar, bare};
use crate::BenchIntent;

const TIED_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ReasonsView {
    /// Whatever the table alone would not tell.
    pub notes: Vec<Note>,
    /// Kubernetes' own words for a waiting pod.
    pub message: Option<MessageView>,
    /// Those of the real scheduler, for a pod that came with a dump.
    pub said: Option<MessageView>,
    pub warnings: Vec<Rule>,
    pub verdict: Option<NodeVerdict>,
    pub fixes: Option<FixesView>,
    pub has_no_pod: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeVerdict {
    pub heading: String,
    pub rules: Rules,
    /// The bars of the node and of its rival, the higher first.
    pub contest: Vec<(String, ScoreBar)>,
    pub scores: Option<ScoreTable>,
}

/// The exact arithmetic: every plugin's score for one node, beside its closest rival's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    /// The node and its rival, if it has one, each with its total.
    pub nodes: Vec<(String, i64)>,
    pub rows: Vec<ScoreRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    pub plugin: String,
    pub about: String,
    pub raw: i64,
    pub normalized: i64,
    pub weight: i64,
    pub weighted: i64,
    pub rival: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FixesView {
    pub title: String,
    pub is_searching: bool,
    pub causes: Vec<Sentence>,
    pub offers: Vec<FixOffer>,
    /// Where there is no offer: why, and what was tried.
    pub none: Option<(String, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FixOffer {
    pub sentence: Sentence,
    pub button: Button,
    pub script: Option<String>,
}

impl Scene<'_> {
    pub(super) fn reasons(self) -> ReasonsView {
        let departure = self.bench.subject.departure.as_ref();
        let mut notes = Vec::from_iter(departure.map(|gone| Note::warning(self.words.departure(gone))));
        notes.extend(self.shortage_notes());
        notes.extend(self.explanation.into_iter().flat_map(|explanation| self.remarks(explanation)));
        let verdict = self
            .judged()
            .zip(self.bench.selected_node())
            .and_then(|(it, node)| Some((it, it.verdict(node)?)));
        ReasonsView {
            notes,
            message: self.own_message(),
            said: self.reported_message().map(|message| MessageView::of(message, self.lessons)),
            warnings: self.warnings().map(|warning| self.warning(warning)).collect(),
            verdict: verdict.map(|(explanation, verdict)| self.node_verdict(explanation, verdict)),
            fixes: self.fixes(),
            has_no_pod: self.explanation.is_none() && departure.is_none() && self.shown.shortages.is_empty(),
        }
    }

    /// That of the workload in hand comes first.
    fn shortage_notes(self) -> impl Iterator<Item = Note> {
        let own = self.bench.subject.shortage.as_ref();
        let others =
            self.shown.shortages.iter().filter(move |it| own.is_none_or(|own| own.workload != it.workload));
        let shown = own.into_iter().chain(others).take(SHORTAGES_SHOWN);
        shown.map(move |shortage| Note::warning(self.words.notice(&shortage.notice)))
    }

    fn node_verdict(self, explanation: &Explanation, Verdict { traced, standing }: Verdict) -> NodeVerdict {
        let id = match (standing, explanation.pod.outcome()) {
            (Standing::Chosen, Some(Outcome::Placed { .. })) => "workbench-why-chosen",
            (Standing::Chosen, _) => "workbench-why-bypassed",
            (Standing::Tied, _) => "workbench-why-tied",
            (Standing::Feasible, _) => "workbench-why-feasible",
            (Standing::Refused, _) => "workbench-why-refused",
        };
        NodeVerdict {
            heading: self.words.say_with(id, &[("node", traced.node.name.as_str().into())]),
            rules: self.rules(&explanation.trace, traced),
            contest: self.contest(explanation, traced),
            scores: self.scores(explanation, traced).filter(|_| self.panes.shows(ScreenPart::Scores)),
        }
    }

    fn remarks(self, explanation: &Explanation) -> impl Iterator<Item = Note> {
        let (words, pod, now) = (self.words, &explanation.pod, self.shown.cluster.now());
        let node = || ("node", pod.node.clone().unwrap_or_default().into());
        let time = |seconds| ("time", clock_reading(seconds).into());
        let stranded = pod.collected_at().map(|at| {
            let left = at.saturating_sub(now).max(1);
            let wait =
                Button::new(words.say_with("workbench-clock-next", &[time(left)]), BenchIntent::Wait(left));
            let note = Note::warning(words.sentence("workbench-node-gone", &[node(), time(left)]));
            Note { button: Some(wait).filter(|_| !self.panes.read_only && !self.shown.is_preview), ..note }
        });
        let outcome = match pod.outcome() {
            Some(Outcome::Named { .. }) if pod.was_turned_away() => None,
            None => (pod.node.is_some() && self.judged().is_some())
                .then(|| Note::info(words.sentence("workbench-restored", &[node()]))),
            Some(Outcome::Placed { tied, .. }) if *tied == 0 || explanation.too_large => None,
            Some(Outcome::Placed { .. }) => Some(Note::info(self.tie(&explanation.trace))),
            Some(Outcome::Pending { .. }) => Some(Note::warning(words.sentence("steps-waits", &[]))),
            Some(outcome @ (Outcome::Named { .. } | Outcome::Preempted { .. })) => {
                Some(Note::info(words.outcome(outcome)))
            }
            Some(outcome) => Some(Note::warning(words.outcome(outcome))),
        };
        let evicted_at = pod.evicted_at.filter(|_| stranded.is_none());
        let decided =
            pod.decision.as_ref().filter(|_| self.judged().is_some() && explanation.has_changed_since());
        let since = if explanation.outdated { "workbench-as-it-stood" } else { "workbench-pods-have-left" };
        let notes = [
            stranded,
            words.pod_failure(pod).map(Note::warning),
            outcome,
            words
                .sampling(&explanation.trace)
                .filter(|_| explanation.deciding_scores().is_some())
                .map(|text| Note::info(bare(text))),
            explanation.too_large.then(|| Note::warning(words.sentence("workbench-too-large", &[]))),
            explanation
                .outweighed
                .as_ref()
                .map(|outweighed| Note::warning(bare(words.outweighed(outweighed)))),
            evicted_at.map(|at| {
                Note::warning(words.sentence("workbench-countdown", &[time(at.saturating_sub(now))]))
            }),
            decided.map(|decided| Note::info(words.sentence(since, &[time(decided.at)]))),
            (pod.decision.is_some() && self.was_placed_otherwise())
                .then(|| Note::info(words.sentence("workbench-reconfigured", &[]))),
        ];
        let unsure = explanation.unsure.iter().map(|it| Note::warning(words.unsure(it)));
        let was_pending =
            explanation.reported.is_some() && pod.node.is_some() && explanation.has_sound_reasons();
        let was_pending = was_pending.then(|| Note::info(words.sentence("report-was-pending", &[])));
        unsure
            .chain(was_pending)
            .chain(notes.into_iter().flatten())
            .chain(words.caveats(explanation).into_iter().map(Note::warning))
    }

    fn tie(self, Trace { nodes, best, .. }: &Trace) -> Sentence {
        let names: Vec<_> = best.iter().map(|&index| &nodes[index].node.name).collect();
        self.words.sentence(
            "workbench-tie",
            &[("count", best.len().into()), ("nodes", self.words.first_of(&names, TIED_NAMED).into())],
        )
    }

    fn own_message(self) -> Option<MessageView> {
        let Outcome::Pending { message, .. } = self.explanation?.pod.outcome()? else { return None };
        let is_repeated = self.reported_message() == Some(message);
        (!is_repeated).then(|| MessageView::of(message, self.lessons))
    }

    fn reported_message(&self) -> Option<&str> {
        self.explanation?.reported.as_ref()?.message.as_deref()
    }

    fn contest(self, explanation: &Explanation, node: &NodeTrace) -> Vec<(String, ScoreBar)> {
        let Some(rival) = rival(explanation, node).filter(|_| node.feasible()) else { return Vec::new() };
        let mut both = [node, rival];
        both.sort_by_key(|traced| Reverse(traced.total));
        let bar = |traced: &NodeTrace| {
            Some((traced.node.name.clone(), ScoreBar::deciding(self.words, explanation, traced)?))
        };
        both.into_iter().filter_map(bar).collect()
    }

    fn scores(self, explanation: &Explanation, node: &NodeTrace) -> Option<ScoreTable> {
        // Kubernetes scores neither a lone node nor a pod that names its own.
        node.scores
            .first()
            .and(explanation.split.as_ref())
            .filter(|_| explanation.judged.spec.node_name.is_none())?;
        let (rival, profile) = (rival(explanation, node), &explanation.trace.profile);
        let row = |&Score { plugin, raw, normalized, weighted }: &Score| ScoreRow {
            plugin: plugin.name(),
            about: self.words.plugin(plugin, profile),
            raw,
            normalized,
            weight: profile.weight(plugin),
            weighted,
            rival: rival.map(|rival| rival.score(plugin)),
        };
        let nodes = [node].into_iter().chain(rival).map(|traced| (traced.node.name.clone(), traced.total));
        Some(ScoreTable { nodes: nodes.collect(), rows: node.scores.iter().map(row).collect() })
    }

    fn fixes(self) -> Option<FixesView> {
        let search = self.bench.fixes.as_ref()?;
        let title = match &search.node {
            Some(node) => self.words.say_with("workbench-fixes-for", &[("node", node.into())]),
            None => self.words.say("workbench-fixes"),
        };
        Some(self.offers(title, search.job.result()))
    }

    /// `found` is `None` while the search goes on.
    pub(super) fn offers(self, title: String, found: Option<&advice::Fixes>) -> FixesView {
        let words = self.words;
        let offer = |fix: &advice::Fix| {
            let label = match fix.simulated_commands().next().is_none() {
                true => words.say("workbench-fix-edit"),
                // Nobody should fear that the button changes their real cluster.
                false if self.shown.coverage.is_imported => words.say("report-try-fix"),
                false => words.say("workbench-fix-run"),
            };
            FixOffer {
                sentence: words.fix(fix),
                button: Button::new(label, BenchIntent::ApplyFix(Rc::new(fix.clone()))),
                script: (!fix.commands.is_empty()).then(|| words.fix_script(fix)),
            }
        };
        FixesView {
            title,
            is_searching: found.is_none(),
            causes: found.iter().flat_map(|fixes| &fixes.causes).map(|cause| words.cause(cause)).collect(),
            offers: found.iter().flat_map(|fixes| &fixes.found).map(offer).collect(),
            none: found.and_then(|fixes| words.no_fix(fixes)),
        }
    }
}

/// The best of the other nodes. For a winner that overturned the pod's weights, the node that those favour.
fn rival<'a>(explanation: &'a Explanation, node: &NodeTrace) -> Option<&'a NodeTrace> {
    let overturned = explanation.outweighed.as_ref().filter(|it| it.winner == node.node.name);
    let others =
        explanation.trace.nodes.iter().filter(|other| other.feasible() && other.node.name != node.node.name);
    others.min_by_key(|other| {
        (overturned.is_none_or(|it| it.favourite != other.node.name), Reverse(other.total))
    })
}
