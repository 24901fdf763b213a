//! One pod's decision, traced against the cluster as it stood.

use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Outcome, PodState};
use manifest::{Entry, FieldPath, Node, Pod, Span};
use placement::{NodeTrace, Refusal, Snapshot, Trace};

use super::picture::{Mentions, Picture, same_nodes};
use super::shared::Shared;

pub(super) struct Explanation {
    pub picture: Shared<Picture>,
    pub state: PodState,
    /// Empty for a pod that the scheduler has not been allowed to see.
    pub trace: Trace,
    pub warnings: Vec<advice::Warning>,
    pub mentions: Mentions,
    /// The lowest and highest points of the feasible nodes, if the pod has any preference.
    pub points: Option<(i64, i64)>,
    /// Whether a node has changed since the decision.
    pub outdated: bool,
    /// There is too much to say of the nodes, so the trace is empty.
    pub too_large: bool,
}

/// How a node came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Chosen,
    /// As good as the chosen one.
    Tied,
    Feasible,
    Refused,
}

impl Explanation {
    pub(super) fn new(picture: Shared<Picture>, state: PodState) -> Self {
        let now = picture.cluster.snapshot();
        let (snapshot, pod) = match (&state.decision, &state.node) {
            (Some(decided), Some(_)) => (now.rewound(&decided.moment), decided.pod.clone()),
            (None, Some(node)) => unbound(now, &state.pod, node),
            // A waiting pod is tried again at every change.
            (_, None) => (now.clone(), state.pod.clone()),
        };
        let outdated = !same_nodes(&snapshot, now);
        // A warning speaks of the nodes on show, which may no longer be those of the decision.
        let present =
            (outdated && state.node.is_some()).then(|| now.without(&state.pod, state.node.as_deref()));
        let review = advice::review(&snapshot, present.as_ref().unwrap_or(&snapshot), &pod);
        let too_large = review.is_none();
        let advice::Review { mut trace, warnings } = review.unwrap_or_default();
        if !is_judged(&state) {
            trace = Trace::default();
        }
        let feasible = || trace.nodes.iter().filter(|node| node.feasible());
        let prefers = feasible().any(|node| !node.preferences.is_empty());
        let range =
            |(low, high): (i64, i64), node: &NodeTrace| (low.min(node.points()), high.max(node.points()));
        let points = prefers.then(|| feasible().fold((0, 0), range));
        let mentions = if too_large { Mentions::default() } else { Mentions::of(&pod.spec) };
        Self { picture, state, trace, warnings, mentions, points, outdated, too_large }
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.state.decision.as_ref().map(|decided| &decided.outcome)
    }

    pub(super) fn is_judged(&self) -> bool {
        is_judged(&self.state)
    }

    /// The node that has the pod.
    pub(super) fn home(&self) -> Option<&str> {
        self.state.node.as_deref().filter(|_| !matches!(self.outcome(), Some(Outcome::Rejected { .. })))
    }

    /// `None` for a node that came after the decision.
    pub(super) fn node(&self, name: &str) -> Option<(&NodeTrace, Standing)> {
        let index =
            |name| self.trace.nodes.binary_search_by(|traced| traced.node.name.as_str().cmp(name)).ok();
        let is_best = |name| index(name).is_some_and(|index| self.trace.best.binary_search(&index).is_ok());
        let traced = &self.trace.nodes[index(name)?];
        let standing = match self.home() {
            Some(home) if home == name => Standing::Chosen,
            _ if !traced.feasible() => Standing::Refused,
            Some(home) if is_best(home) && is_best(name) => Standing::Tied,
            _ => Standing::Feasible,
        };
        Some((traced, standing))
    }

    /// Why this node was refused, if it is still as it was then.
    pub(super) fn objections(&self, node: &Arc<Node>) -> &[Refusal] {
        match self.node(&node.name) {
            Some((traced, Standing::Refused)) if traced.node == *node => &traced.refusals,
            _ => &[],
        }
    }

    /// The pod's node, or for a waiting pod the one that comes closest.
    pub(super) fn most_telling_node(&self) -> Option<String> {
        let closest = || self.trace.nodes.iter().min_by_key(|traced| traced.refusals.len());
        self.state.node.clone().or_else(|| Some(closest()?.node.name.clone()))
    }

    /// The object in the open file that this pod comes from.
    pub(super) fn entry(&self) -> Option<&Entry> {
        self.picture.entry_of(&self.state.key)
    }

    /// Where a part of the pod's spec stands in the open file. `None` for what Kubernetes added itself.
    pub(super) fn span(&self, path: &FieldPath) -> Option<Span> {
        let entry = self.entry()?;
        let spec = entry.object.pod_spec_path()?;
        Some(entry.source.span(&spec.join(path))).filter(|&span| span != entry.source.span(&spec))
    }

    /// The nodes that match the rule at this offset of the open file.
    pub(super) fn matching(&self, offset: usize) -> Option<BTreeSet<String>> {
        let entry = self.entry()?;
        let (spec, path) = (entry.object.pod_spec_path()?, entry.source.path_at(offset)?);
        let path = FieldPath(path.0.strip_prefix(spec.0.as_slice())?.to_vec());
        let nodes = self.trace.matching(&path)?;
        Some(nodes.into_iter().map(|index| self.trace.nodes[index].node.name.clone()).collect())
    }
}

/// A gated pod, or one for another scheduler, is held against no node.
fn is_judged(state: &PodState) -> bool {
    let outcome = state.decision.as_ref().map(|decided| &decided.outcome);
    !matches!(outcome, Some(Outcome::Gated { .. } | Outcome::OtherScheduler { .. }))
}

/// A pod that came with the cluster has no decision on record, so it is traced as if it were new.
fn unbound(now: &Snapshot, pod: &Arc<Pod>, node: &str) -> (Snapshot, Arc<Pod>) {
    let snapshot = now.without(pod, Some(node));
    let mut pod = Pod::clone(pod);
    Arc::make_mut(&mut pod.spec).node_name = None;
    (snapshot, Arc::new(pod))
}
