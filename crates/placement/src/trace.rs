//! The whole of one decision: every rule against every node.

use std::sync::Arc;

use budget::price;
use manifest::{ExtensionPoint, Node, Pod, PodSpec, Profile};

use crate::filtering::{Details, Filters, Veto};
use crate::plugins::{Cycle, inter_pod_affinity, node_affinity};
use crate::scoring::Scoreboard;
use crate::{
    Check, NodeInfo, PassedRule, Plugin, Refusal, Score, Snapshot, TermCheck, TermScore, TermSource,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// In the order of the snapshot's nodes.
    pub nodes: Vec<NodeTrace>,
    /// The nodes with the highest total. More than one is a tie.
    pub best: Vec<usize>,
    /// Set when a preferred term is one that the API server accepts and the scheduler can't read. The pod then
    /// stays Pending with this message, and `best` is empty.
    pub error: Option<String>,
    /// The refusal of the whole pod, before any node was looked at. It is also each node's first.
    pub veto: Option<Refusal>,
    /// The nodes that the pod's required terms don't name, which are dropped before any filter runs.
    pub unnamed: Vec<usize>,
    /// How many feasible nodes a real scheduler stops at, if there are more. It scores only those.
    pub sample: Option<usize>,
    pub spec: Arc<PodSpec>,
    pub profile: Arc<Profile>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeTrace {
    pub node: Arc<Node>,
    /// All that is wrong, in the plugins' order. Kubernetes itself stops at the first.
    pub refusals: Vec<Refusal>,
    /// Empty for a node that is refused. Kubernetes skips scoring when only one node is left; this doesn't.
    pub scores: Vec<Score>,
    pub total: i64,
    /// The pod's `nodeSelector`: all must hold.
    pub selector: Vec<Check>,
    /// The pod's required node affinity: one must hold.
    pub required: Vec<TermCheck>,
    /// The pod's tolerations, hard spread constraints and required pod terms that let the node through.
    pub passed_rules: Vec<PassedRule>,
    /// The pod's preferred terms, matched or not, and the terms of other pods that bear on this node.
    pub preferences: Vec<TermScore>,
}

/// What one line of a trace takes, and each value of its requirement.
const LINE_BYTES: usize = 500;
const VALUE_BYTES: usize = 64;

impl NodeTrace {
    /// How many lines it takes to tell in full, other pods' terms aside.
    pub fn lines(&self) -> usize {
        let own_preferences = self.preferences.iter().filter(|score| score.path.is_some()).count();
        self.checks().count()
            + self.required.len()
            + self.refusals.len()
            + self.passed_rules.len()
            + own_preferences
    }

    /// About what it takes in memory. A refusal repeats the checks that it rests on.
    pub fn bytes(&self) -> usize {
        let values: usize = self.checks().map(|check| check.requirement.operator.values().len()).sum();
        2 * ((self.lines() + self.preferences.len()) * LINE_BYTES + values * VALUE_BYTES)
    }

    fn checks(&self) -> impl Iterator<Item = &Check> {
        let preferred = self.preferences.iter().filter_map(|score| match &score.source {
            TermSource::NodeTerm(term) | TermSource::AddedTerm(term) => Some(term),
            TermSource::PodTerm { .. } | TermSource::OtherPod { .. } => None,
        });
        self.selector.iter().chain(self.required.iter().chain(preferred).flat_map(|term| &term.checks))
    }

    pub fn feasible(&self) -> bool {
        self.refusals.is_empty()
    }

    /// The sum of the weights that the node earns, as tutorials count it.
    pub fn points(&self) -> i64 {
        self.preferences.iter().map(|score| score.points).sum()
    }

    /// The part of [`Self::points`] that comes from the pod's own preferences. `None` if it has none.
    pub fn own_points(&self) -> Option<i64> {
        let own = self.preferences.iter().filter(|score| score.path.is_some());
        own.map(|score| score.points).reduce(|sum, points| sum + points)
    }

    /// A plugin's weighted score, which is 0 if it had nothing to say.
    pub fn score(&self, plugin: Plugin) -> i64 {
        self.scores.iter().find(|score| score.plugin == plugin).map_or(0, |score| score.weighted)
    }
}

/// Empty once the budget in force is exceeded.
pub fn trace(snapshot: &Snapshot, pod: &Pod) -> Trace {
    let cycle = Cycle::new(snapshot, pod);
    let (veto, filters) = (Veto::first(cycle).map(|veto| veto.refusal), Filters::prepare(cycle));
    let unnamed = node_affinity::unnamed_nodes(cycle);
    budget::charge(price::TRACED_NODE, snapshot.nodes().len());
    let pod_preferences = inter_pod_affinity::Preferences::new(cycle);
    // Rules that the profile doesn't check get no tick or cross.
    let no_rules = PodSpec::default();
    let filtered =
        if cycle.profile.runs(Plugin::NodeAffinity, ExtensionPoint::Filter) { &*pod.spec } else { &no_rules };
    let node_trace = |(index, info): (usize, &Arc<NodeInfo>)| {
        let Details { mut refusals, passed_rules } = filters.details(index, &info.view());
        let first = match &veto {
            Some(veto) if veto.plugin != Plugin::NodeAffinity => Some(veto.clone()),
            _ if refusals.iter().any(|refusal| refusal.plugin == Plugin::NodeAffinity) => None,
            // The profile has turned the filter off, and not the PreFilter.
            _ => unnamed.binary_search(&index).ok().map(|_| node_affinity::refusal(&pod.spec, &info.node)),
        };
        if let Some(first) = first {
            refusals.retain(|refusal| refusal.cause != first.cause);
            refusals.insert(0, first);
        }
        NodeTrace {
            node: info.node.clone(),
            refusals,
            scores: Vec::new(),
            total: 0,
            selector: node_affinity::selector_checks(filtered, &info.node),
            required: node_affinity::required_checks(filtered, &info.node),
            passed_rules,
            preferences: node_affinity::term_scores(cycle, &info.node)
                .chain(pod_preferences.term_scores(index))
                .filter(|term| cycle.profile.runs(term.plugin(), ExtensionPoint::Score))
                .collect(),
        }
    };
    let (mut nodes, mut bytes) = (Vec::new(), 0);
    for traced in snapshot.nodes().iter().enumerate().map(node_trace) {
        bytes += traced.bytes();
        if budget::fits(bytes).is_err() {
            return Trace::default();
        }
        nodes.push(traced);
    }

    let feasible: Vec<_> = (0..nodes.len()).filter(|&index| nodes[index].feasible()).collect();
    let (error, mut best) = (node_affinity::scoring_error(cycle, &feasible), Vec::new());
    if error.is_none() {
        let board = Scoreboard::new(cycle, &feasible);
        for (place, &index) in feasible.iter().enumerate() {
            nodes[index].scores = board.scores(place);
            nodes[index].total = board.totals[place];
        }
        best = board.best(&feasible);
    }
    let sample =
        Some(sample_size(cycle.profile, nodes.len() - unnamed.len())).filter(|&size| size < feasible.len());
    let (spec, profile) = (pod.spec.clone(), snapshot.profile_or_built_in(&pod.spec).clone());
    Trace { nodes, best, error, veto, unnamed, sample, spec, profile }
}

/// At least 100, and by default a share of the cluster that falls from 50% to 5% as it grows.
fn sample_size(profile: &Profile, nodes: usize) -> usize {
    let percent = match profile.sample_percent {
        0 => 50_usize.saturating_sub(nodes / 125).max(5),
        given => given as usize,
    };
    (nodes * percent / 100).max(100)
}
