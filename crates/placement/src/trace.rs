//! The whole of one decision: every rule against every node.

use std::sync::Arc;

use budget::price;
use manifest::{Node, Pod, PodSpec};

use crate::filtering::{Details, Filters};
use crate::plugins::{inter_pod_affinity, node_affinity};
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
    pub spec: Arc<PodSpec>,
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
            TermSource::NodeTerm(term) => Some(term),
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
    let filters = Filters::prepare(snapshot, pod);
    budget::charge(price::TRACED_NODE, snapshot.nodes().len());
    let pod_preferences = inter_pod_affinity::Preferences::new(snapshot, pod);
    let node_trace = |(index, info): (usize, &Arc<NodeInfo>)| {
        let Details { refusals, passed_rules } = filters.details(index);
        NodeTrace {
            node: info.node.clone(),
            refusals,
            scores: Vec::new(),
            total: 0,
            selector: node_affinity::selector_checks(&pod.spec, &info.node),
            required: node_affinity::required_checks(&pod.spec, &info.node),
            passed_rules,
            preferences: node_affinity::term_scores(&pod.spec, &info.node)
                .chain(pod_preferences.term_scores(index))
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

    let spec = pod.spec.clone();
    let feasible: Vec<_> = (0..nodes.len()).filter(|&index| nodes[index].feasible()).collect();
    if let Some(error) = node_affinity::scoring_error(&pod.spec, &feasible) {
        return Trace { nodes, best: Vec::new(), error: Some(error), spec };
    }
    let board = Scoreboard::new(snapshot, pod, &feasible);
    for (place, &index) in feasible.iter().enumerate() {
        nodes[index].scores = board.scores(place);
        nodes[index].total = board.totals[place];
    }
    Trace { nodes, best: board.best(&feasible), error: None, spec }
}
