//! One node's verdict in brief: why it was refused, or else the one number that decides, and what makes it up.

use explain::{Explanation, ScoreSplit, Standing, Verdict};
use manifest::{FieldPath, Operator};
use placement::{Cause, NodeTrace, Plugin, Trace};
use words::Words;

use super::Scene;
use crate::bench::owner;

/// Of a bar, in percent. The points that all nodes share are drawn this short, however many they are.
const BASE_WIDTH: i64 = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VerdictCell {
    /// `None` for a node that was not judged.
    pub passes: Option<bool>,
    pub score: Option<ScoreBar>,
    /// Why it was refused, why there is no verdict, or that it fits.
    pub text: Option<String>,
    /// How many more refusals there are.
    pub more: usize,
    /// Whether it got the pod, or tied.
    pub place: Option<String>,
    pub chosen: bool,
    /// What made it win against the node that the pod's weights favour.
    pub overturned: Option<String>,
    /// Beside the winner: that a real scheduler would not score all of so many nodes.
    pub sampled: Option<String>,
    /// The parts of the pod's spec that it rests on.
    pub grounds: Vec<FieldPath>,
}

/// A tick or a cross, and the score if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    pub passes: bool,
    pub score: Option<i64>,
}

/// A higher total always has the longer bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreBar {
    pub total: i64,
    pub parts: Vec<ScorePart>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScorePart {
    /// Its name in Kubernetes. `None` for all those that score every node alike.
    pub plugin: Option<String>,
    pub name: String,
    pub points: i64,
    /// In percent of the longest bar.
    pub width: i64,
}

impl ScoreBar {
    /// The base, and the points of these plugins.
    pub(super) fn of(
        words: &Words,
        trace: &Trace,
        split: &ScoreSplit,
        node: &NodeTrace,
        plugins: &[Plugin],
    ) -> Self {
        let base =
            ScorePart { plugin: None, name: words.say("card-base"), points: split.base, width: BASE_WIDTH };
        let part = |&plugin: &Plugin| ScorePart {
            plugin: Some(plugin.name()),
            name: words.score(plugin, &trace.profile),
            points: node.score(plugin),
            width: (100 - BASE_WIDTH) * node.score(plugin) / (split.highest - split.base).max(1),
        };
        let parts: Vec<_> =
            (split.base > 0).then_some(base).into_iter().chain(plugins.iter().map(part)).collect();
        Self { total: parts.iter().map(|part| part.points).sum(), parts }
    }

    /// `None` unless the node was scored, and the scores chose the pod's node.
    pub(super) fn deciding(words: &Words, explanation: &Explanation, node: &NodeTrace) -> Option<Self> {
        let split = explanation.deciding_scores().filter(|_| node.feasible())?;
        Some(Self::of(words, &explanation.trace, split, node, &split.deciding))
    }
}

impl Brief {
    pub(super) fn of(explanation: &Explanation, Verdict { traced, standing }: Verdict) -> Option<Self> {
        let is_scored = traced.feasible() && explanation.deciding_scores().is_some();
        let brief = Self { passes: standing != Standing::Refused, score: is_scored.then_some(traced.total) };
        made_for_another(explanation, traced).is_none().then_some(brief)
    }
}

/// The node that a DaemonSet made the pod for, if nothing else speaks against this one.
fn made_for_another<'a>(explanation: &'a Explanation, node: &NodeTrace) -> Option<&'a str> {
    let ([refusal], [term]) = (&node.refusals[..], &explanation.judged.spec.node_affinity.required[..])
    else {
        return None;
    };
    let ([], [on_name]) = (&term.match_expressions[..], &term.match_fields[..]) else { return None };
    let Operator::In(names) = &on_name.operator else { return None };
    let is_daemon = owner(&explanation.pod).kind == cluster::Kind::DaemonSet;
    names.first().filter(|_| is_daemon && matches!(refusal.cause, Cause::NodeAffinity(_))).map(String::as_str)
}

impl Scene<'_> {
    /// Whether the pod has weights to add up.
    pub(super) fn has_weights(self) -> bool {
        let nodes = self.explanation.into_iter().flat_map(|explanation| &explanation.trace.nodes);
        nodes.filter(|node| node.feasible()).take(1).any(|node| node.own_points().is_some())
    }

    /// The sum of the pod's own weights that a feasible node earns.
    pub(super) fn weights(self, node: &str) -> Option<i64> {
        Some(self.explanation?.verdict(node)?.traced).filter(|traced| traced.feasible())?.own_points()
    }

    pub(super) fn verdict(self, node: &str) -> VerdictCell {
        let words = self.words;
        let Some(explanation) = self.explanation.filter(|it| !it.too_large) else {
            return VerdictCell::default();
        };
        let Some(verdict @ Verdict { traced, standing }) = explanation.verdict(node) else {
            let id =
                if explanation.is_judged() { "workbench-not-considered" } else { "workbench-not-judged" };
            return VerdictCell { text: Some(words.say(id)), ..VerdictCell::default() };
        };
        // A pod that names its node is held against no other.
        if let Some(named) = explanation.judged.spec.node_name.as_deref().filter(|named| *named != node) {
            let args = [("pod", explanation.short_name().into()), ("node", named.into())];
            return VerdictCell {
                text: Some(words.say_with("verdict-named", &args)),
                ..VerdictCell::default()
            };
        }
        // Its replicas share the short name.
        let pod = &explanation.pod.key.name;
        if let Some(home) = made_for_another(explanation, traced) {
            let text = words.say_with("workbench-made-for", &[("pod", pod.into()), ("node", home.into())]);
            return VerdictCell { text: Some(text), ..VerdictCell::default() };
        }
        let score = ScoreBar::deciding(words, explanation, traced);
        let refusals = if standing == Standing::Refused { traced.refusals.as_slice() } else { &[] };
        let was_scheduled = explanation.pod.decision.is_some() && explanation.judged.spec.node_name.is_none();
        let place = match standing {
            Standing::Chosen if was_scheduled => Some(words.say("workbench-chosen")),
            Standing::Chosen => Some(words.say("card-runs-here")),
            Standing::Tied if score.is_some() => Some(words.say("workbench-tied")),
            Standing::Tied | Standing::Feasible | Standing::Refused => None,
        };
        let overturned = explanation.outweighed.as_ref().filter(|it| it.winner == node).map(|it| {
            let args = [
                ("points", it.by.into()),
                ("node", (&it.favourite).into()),
                ("what", words.score(it.plugin, &it.profile).into()),
            ];
            words.say_with("card-overturned", &args)
        });
        let sample = explanation.trace.sample.filter(|_| standing == Standing::Chosen && score.is_some());
        let is_past =
            self.shown.cluster.snapshot().node(node).is_some_and(|it| explanation.is_past(&it.node));
        VerdictCell {
            passes: Some(standing != Standing::Refused),
            text: match refusals.first().map(|first| words.refusal_short(first)) {
                Some(text) if is_past => {
                    Some(words.say_with("verdict-back-then", &[("pod", pod.into()), ("text", text.into())]))
                }
                Some(text) => Some(text),
                None => (score.is_none() && place.is_none()).then(|| words.say("workbench-fits")),
            },
            more: refusals.len().saturating_sub(1),
            score,
            place,
            chosen: standing == Standing::Chosen,
            // A row of a long table has room for one remark. The reasons have both.
            overturned: overturned.filter(|_| sample.is_none()),
            sampled: sample.map(|count| words.say_with("workbench-sampled", &[("count", count.into())])),
            grounds: verdict.grounds(),
        }
    }
}
