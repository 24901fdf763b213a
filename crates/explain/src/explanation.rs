//! A pod's decision, traced against the cluster as it stood.

use std::collections::BTreeSet;
use std::sync::Arc;

use advice::{Outweighed, Review, Warning};
use cluster::{Cluster, Coverage, Outcome, PodState, Reported};
use manifest::{FieldPath, Node, Note, Pod};
use placement::{Cause, Change, Decision, NodeTrace, Plugin, Refusal, Replayer, Snapshot, Trace};

use crate::uncertainty::Grounds;
use crate::{ScoreSplit, Standing, Uncertainty, Verdict, past_pods};

pub struct Explanation {
    pub pod: PodState,
    /// The cluster and the pod that were traced.
    pub then: Snapshot,
    pub judged: Arc<Pod>,
    /// Empty for a pod that the scheduler has not been allowed to see.
    pub trace: Trace,
    pub warnings: Vec<Warning>,
    pub outweighed: Option<Outweighed>,
    /// What the real scheduler said, for a pod that came with a dump.
    pub reported: Option<Reported>,
    /// Why the verdict may be wrong. Empty if it is sure.
    pub unsure: Vec<Uncertainty>,
    /// What a real cluster would also do with the pod, and that doesn't bear on the verdict.
    pub unsimulated: Vec<Note>,
    /// A claim that a real kubelet would wait for, though the pod has started here.
    pub unmountable_claim: Option<String>,
    /// Whether a node has changed since the decision.
    pub outdated: bool,
    /// The nodes that were refused because of pods which have left since.
    pub refused_by_past_pods: BTreeSet<String>,
    /// There is too much to say of the nodes, so the trace is empty.
    pub too_large: bool,
    /// `None` if there was nothing to score.
    pub split: Option<ScoreSplit>,
    /// The index of the first node with the fewest refusals.
    closest: Option<usize>,
}

impl Explanation {
    /// Why a pod is where it is now, in no more words than a page can show.
    pub fn of(cluster: &Cluster, pod: &PodState) -> Self {
        Self::given(cluster, &cluster.coverage(), pod, &[])
    }

    /// [`Self::of`], for a caller that explains many pods of one cluster. A snapshot from `earlier` in the cluster's
    /// history spares it a replay from the beginning.
    pub fn given(cluster: &Cluster, coverage: &Coverage, pod: &PodState, earlier: &[&Snapshot]) -> Self {
        let now = cluster.snapshot();
        let (then, judged) = match (&pod.decision, &pod.node) {
            (Some(decided), _) if decided.outcome.node().is_some() => {
                (now.rewound(&decided.moment, earlier), decided.pod.clone())
            }
            (_, Some(node)) => as_if_new(now, &pod.pod, node),
            // A waiting pod is tried again at every change.
            (_, None) => (as_reported(cluster, coverage, pod, now.clone()), pod.pod.clone()),
        };
        let outdated = !has_same_nodes(&then, now);
        // A warning speaks of the nodes on show, which may no longer be those of the decision.
        let present = outdated.then(|| now.without(&pod.pod, pod.node.as_deref()));
        let review = advice::review(&then, present.as_ref().unwrap_or(&then), &judged);
        let too_large = review.is_none();
        let mut review = review.unwrap_or_default();
        if !is_judged(pod) {
            review.trace = Trace::default();
        }
        let refused_by_past_pods = past_pods::refused_by(&review.trace, &then, now);
        Self {
            outdated,
            refused_by_past_pods,
            too_large,
            ..Self::new(cluster, coverage, pod, then, judged, review)
        }
    }

    /// Every decision that the scheduler has made of a wanted pod that is still there, in full. A workload's warnings come
    /// with its first pod alone, since its replicas would repeat them.
    pub fn of_decisions(
        cluster: &Cluster,
        is_wanted: impl Fn(&PodState) -> bool,
    ) -> impl Iterator<Item = Self> {
        let (mut replayer, mut warned) = (Replayer::default(), BTreeSet::new());
        let coverage = cluster.coverage();
        cluster.pods().filter(move |pod| pod.pod.spec.node_name.is_none() && is_wanted(pod)).filter_map(
            move |pod| {
                let decided = pod.decision.as_ref()?;
                let then = as_reported(cluster, &coverage, pod, replayer.snapshot(&decided.moment));
                let is_first = warned.insert(pod.workload.as_ref().unwrap_or(&pod.key));
                let warnings = if is_first { advice::warnings(&then, &decided.pod) } else { Vec::new() };
                let review = Review { trace: placement::trace(&then, &decided.pod), warnings };
                Some(Self::new(cluster, &coverage, pod, then, decided.pod.clone(), review))
            },
        )
    }

    fn new(
        cluster: &Cluster,
        coverage: &Coverage,
        pod: &PodState,
        then: Snapshot,
        judged: Arc<Pod>,
        Review { trace, warnings }: Review,
    ) -> Self {
        let was_scored = matches!(pod.outcome(), Some(Outcome::Placed { .. }));
        let outweighed = was_scored.then(|| advice::outweighed(&trace)).flatten();
        let grounds = Grounds { cluster, coverage, pod, then: &then, trace: &trace };
        let (open, unsimulated): (Vec<_>, _) =
            cluster.unsimulated_for(pod).into_iter().partition(|note| grounds.is_open_to(note));
        let mut unsure = grounds.uncertainties();
        unsure.extend(open.into_iter().map(Uncertainty::Unsimulated));
        Self {
            pod: pod.clone(),
            reported: cluster.reported(pod).cloned(),
            unsure,
            then,
            judged,
            split: ScoreSplit::of(&trace),
            closest: (0..trace.nodes.len()).min_by_key(|&index| trace.nodes[index].refusals.len()),
            trace,
            warnings,
            outweighed,
            unmountable_claim: cluster.unmountable_claim(pod),
            unsimulated,
            outdated: false,
            refused_by_past_pods: BTreeSet::new(),
            too_large: false,
        }
    }

    /// A gated pod, or one for another scheduler, is held against no node.
    pub fn is_judged(&self) -> bool {
        is_judged(&self.pod)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.pod.outcome(), Some(Outcome::Pending { .. }))
    }

    /// Whether fixes for the reasons that were found are worth trying.
    pub fn has_sound_reasons(&self) -> bool {
        !self.unsure.iter().any(Uncertainty::voids_reasons)
    }

    /// The scores, if they are what decided the pod's node.
    pub fn deciding_scores(&self) -> Option<&ScoreSplit> {
        self.split.as_ref().filter(|_| matches!(self.pod.outcome(), Some(Outcome::Placed { .. })))
    }

    /// The indexes of the feasible nodes that get the most from a plugin.
    pub fn leaders(&self, plugin: Plugin) -> Vec<usize> {
        let feasible = || self.trace.nodes.iter().enumerate().filter(|(_, node)| node.feasible());
        let most = feasible().map(|(_, node)| node.score(plugin)).max();
        feasible().filter(|(_, node)| Some(node.score(plugin)) == most).map(|(index, _)| index).collect()
    }

    /// Whether some pod had a lower priority.
    pub fn outranks_a_pod(&self) -> bool {
        let mut others = self.then.nodes().iter().flat_map(|info| &info.pods);
        others.any(|other| other.spec.priority < self.judged.spec.priority)
    }

    /// The node that has the pod.
    pub fn home(&self) -> Option<&str> {
        self.pod.node.as_deref().filter(|_| !self.pod.was_turned_away())
    }

    /// `None` for a node that came after the decision.
    pub fn verdict(&self, node: &str) -> Option<Verdict<'_>> {
        self.index_of(node).map(|index| self.verdict_at(index))
    }

    /// The pod's own node, then the best of the others, then the nearest misses.
    pub fn ranked(&self) -> Vec<Verdict<'_>> {
        let mut verdicts: Vec<_> = (0..self.trace.nodes.len()).map(|index| self.verdict_at(index)).collect();
        verdicts.sort_by_key(Verdict::rank);
        verdicts
    }

    /// Why this node was refused, unless what that rested on has changed since.
    pub fn objections(&self, node: &Arc<Node>) -> &[Refusal] {
        let is_current =
            |traced: &NodeTrace| traced.node == *node && !self.refused_by_past_pods.contains(&node.name);
        match self.verdict(&node.name) {
            Some(Verdict { traced, standing: Standing::Refused }) if is_current(traced) => &traced.refusals,
            _ => &[],
        }
    }

    /// Whether something that the decision rested on has changed.
    pub fn has_changed_since(&self) -> bool {
        self.pod.decision.is_some() && (self.outdated || !self.refused_by_past_pods.is_empty())
    }

    /// Whether a node's refusal tells of a state that is over. The counts of a spread change with the pod's own arrival.
    pub fn is_past(&self, node: &Arc<Node>) -> bool {
        let is_refused = self.verdict(&node.name).is_some_and(|it| it.standing == Standing::Refused);
        let is_counted =
            |refusal: &Refusal| matches!(refusal.cause, Cause::Skew { .. }) && self.pod.decision.is_some();
        is_refused && self.home().is_some() && self.objections(node).first().is_none_or(is_counted)
    }

    /// The pod's node, or for a waiting pod the one that comes closest.
    pub fn most_telling_node(&self) -> Option<&str> {
        self.pod.node.as_deref().or_else(|| Some(&self.trace.nodes[self.closest?].node.name))
    }

    /// The nodes that match the rule at this path of the pod's spec.
    pub fn matching(&self, path: &FieldPath) -> BTreeSet<String> {
        let indexes = self.trace.matching(path).into_iter().flatten();
        indexes.map(|index| self.trace.nodes[index].node.name.clone()).collect()
    }

    pub(crate) fn index_of(&self, node: &str) -> Option<usize> {
        self.trace.nodes.binary_search_by(|traced| traced.node.name.as_str().cmp(node)).ok()
    }

    fn verdict_at(&self, index: usize) -> Verdict<'_> {
        let traced = &self.trace.nodes[index];
        let is_best = |index| self.trace.best.binary_search(&index).is_ok();
        // The scheduler's choice stands even where the kubelet has turned the pod away.
        let chosen =
            self.home().or(self.pod.node.as_deref().filter(|_| self.judged.spec.node_name.is_none()));
        let standing = match chosen {
            Some(home) if home == traced.node.name => Standing::Chosen,
            _ if !traced.feasible() => Standing::Refused,
            Some(home) if is_best(index) && self.index_of(home).is_some_and(is_best) => Standing::Tied,
            _ => Standing::Feasible,
        };
        Verdict { traced, standing }
    }
}

pub fn has_same_nodes(one: &Snapshot, other: &Snapshot) -> bool {
    let mut pairs = one.nodes().iter().zip(other.nodes()).map(|(one, other)| (&one.node, &other.node));
    one.nodes().len() == other.nodes().len()
        && pairs.all(|(one, other)| Arc::ptr_eq(one, other) || one == other)
}

fn is_judged(pod: &PodState) -> bool {
    !matches!(pod.outcome(), Some(Outcome::Gated { .. } | Outcome::OtherScheduler { .. }))
}

/// A pod that both schedulers refuse is explained without the pods that run only here, so that the amounts are the real
/// cluster's.
fn as_reported(cluster: &Cluster, coverage: &Coverage, pod: &PodState, snapshot: Snapshot) -> Snapshot {
    if coverage.guessed_on.is_empty()
        || pod.node.is_some()
        || !cluster.reported(pod).is_some_and(Reported::agrees)
    {
        return snapshot;
    }
    let mut real = snapshot.clone();
    for node in &coverage.guessed_on {
        for guess in cluster.pods_on(node).filter(|other| cluster.is_guess(other)) {
            real.apply(Change::Unbind { node: node.clone(), pod: guess.pod.clone() });
        }
    }
    if matches!(placement::schedule(&real, &pod.pod, &[]), Decision::Place { .. }) { snapshot } else { real }
}

/// A pod that came with the cluster has no decision on record, so it is traced as if it were new.
fn as_if_new(now: &Snapshot, pod: &Arc<Pod>, node: &str) -> (Snapshot, Arc<Pod>) {
    let snapshot = now.without(pod, Some(node));
    let mut pod = Pod::clone(pod);
    Arc::make_mut(&mut pod.spec).node_name = None;
    (snapshot, Arc::new(pod))
}
