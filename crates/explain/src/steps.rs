//! A decision as steps to watch: each filter that removes something, each plugin's points, and the end.
//!
//! Kubernetes takes a node through the filters until one refuses it. Taking each filter over all the nodes blames the
//! same one, and is easier to follow.

use std::collections::BTreeMap;
use std::sync::Arc;

use cluster::{Cluster, Key, Outcome, PodState};
use manifest::{ExtensionPoint, FieldPath, Pod};
use placement::{FailureKind, NodeTrace, PassedRule, Plugin, Refusal, Trace};

use crate::Explanation;

/// A node is its index in the trace.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The pod has no node yet.
    Start,
    Filter {
        plugin: Plugin,
        refused: Vec<usize>,
        left: usize,
    },
    /// No filter removes anything.
    AllPass,
    /// The points that every node gets alike.
    Base,
    Score(Plugin),
    /// No node is left, and there are pods of lower priority.
    SeekVictims,
    Evict {
        node: usize,
        victims: Vec<Arc<Pod>>,
        is_tie: bool,
    },
    End(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    OnlyOne(usize),
    Highest(usize),
    Tie(usize),
    /// Any of those three, with no word on which.
    Chosen(usize),
    /// Its victims have left.
    MadeRoom(usize),
    /// Its victims are still leaving.
    Nominated(usize),
    Pending,
    /// It came with the cluster, and the steps are those that it would take if it were new.
    AlreadyPlaced,
    /// The scheduler never saw it.
    Unseen(Outcome),
}

impl Step {
    /// Whether a guess at it is any number of nodes, and not one.
    pub fn takes_many_picks(&self) -> bool {
        matches!(self, Self::Filter { .. } | Self::AllPass)
    }
}

impl Explanation {
    pub fn short_name(&self) -> &str {
        short_name(&self.pod.key, self.pod.workload.as_ref().unwrap_or(&self.pod.key))
    }

    /// There is at least one, and the last is the end.
    pub fn steps(&self) -> Vec<Step> {
        use Outcome::{Gated, Named, OtherScheduler, Pending, Placed, Preempted};
        let outcome = self.pod.outcome();
        if let Some(unseen @ (Named { .. } | Gated { .. } | OtherScheduler { .. })) = outcome {
            return vec![Step::End(Ending::Unseen(unseen.clone()))];
        }
        let mut steps = vec![Step::Start];
        steps.extend(self.filter_steps());
        if let Some(split) = &self.split {
            steps.push(Step::Base);
            steps.extend(split.deciding.iter().copied().map(Step::Score));
        }
        let is_refused_by_all = !self.trace.nodes.iter().any(NodeTrace::feasible);
        let may_preempt = matches!(
            outcome,
            Some(
                Pending { kind: FailureKind::PreemptionCannotHelp | FailureKind::VictimsLeaving, .. }
                    | Preempted { .. }
            )
        );
        if is_refused_by_all && may_preempt && self.outranks_a_pod() {
            steps.push(Step::SeekVictims);
        }
        let ending = match (outcome, outcome.and_then(Outcome::node).and_then(|node| self.index_of(node))) {
            (Some(Placed { .. }), Some(node)) if self.split.is_none() => Ending::OnlyOne(node),
            (Some(Placed { tied: 0, .. }), Some(node)) => Ending::Highest(node),
            (Some(Placed { .. }), Some(node)) => Ending::Tie(node),
            (Some(Preempted { victims, tied, .. }), Some(node)) => {
                steps.push(Step::Evict { node, victims: victims.clone(), is_tie: *tied > 0 });
                if self.pod.node.is_some() { Ending::MadeRoom(node) } else { Ending::Nominated(node) }
            }
            _ if self.pod.node.is_some() => Ending::AlreadyPlaced,
            _ => Ending::Pending,
        };
        steps.push(Step::End(ending));
        steps
    }

    /// Only the start and the end, for a reader who has not met filters and scores.
    pub fn brief_steps(&self) -> Vec<Step> {
        let brief = |step| match step {
            Step::End(Ending::OnlyOne(node) | Ending::Highest(node) | Ending::Tie(node)) => {
                Some(Step::End(Ending::Chosen(node)))
            }
            step @ (Step::Start | Step::End(_)) => Some(step),
            _ => None,
        };
        self.steps().into_iter().filter_map(brief).collect()
    }

    fn filter_steps(&self) -> Vec<Step> {
        let Trace { veto, unnamed, profile, .. } = &self.trace;
        let turn_of =
            |plugin| (profile.at(ExtensionPoint::Filter).iter().position(|&it| it == plugin), plugin);
        let mut refused: BTreeMap<(Option<usize>, Plugin), Vec<usize>> = BTreeMap::new();
        for (index, node) in self.trace.nodes.iter().enumerate() {
            // What a PreFilter drops comes before any filter's turn.
            let turn = match veto {
                Some(veto) => Some((None, veto.plugin)),
                None if unnamed.binary_search(&index).is_ok() => Some((None, Plugin::NodeAffinity)),
                None => node.refusals.first().map(|refusal| turn_of(refusal.plugin)),
            };
            turn.into_iter().for_each(|turn| refused.entry(turn).or_default().push(index));
        }
        let mut left = self.trace.nodes.len();
        if refused.is_empty() && left > 0 {
            return vec![Step::AllPass];
        }
        let step = |((_, plugin), refused): (_, Vec<usize>)| {
            left -= refused.len();
            Step::Filter { plugin, refused, left }
        };
        refused.into_iter().map(step).collect()
    }

    /// The parts of the pod's spec that cause a step.
    pub fn grounds_of(&self, step: &Step) -> Vec<FieldPath> {
        let (nodes, spec) = (&self.trace.nodes, &self.judged.spec);
        let mut paths: Vec<FieldPath> = Vec::new();
        match step {
            Step::Filter { plugin, refused, .. } => {
                let refusals = refused.iter().flat_map(|&node| &nodes[node].refusals);
                paths.extend(refusals.filter(|refusal| refusal.plugin == *plugin).flat_map(Refusal::paths));
            }
            Step::AllPass => {
                for node in nodes {
                    paths.extend(node.selector.iter().map(|check| check.path.clone()));
                    paths.extend(node.required.iter().map(|term| term.path.clone()));
                    paths.extend(node.passed_rules.iter().filter_map(PassedRule::path));
                }
            }
            Step::Score(Plugin::PodTopologySpread) => {
                let soft = spec.spread.iter().enumerate().filter(|(_, constraint)| !constraint.hard);
                paths.extend(
                    soft.map(|(index, _)| FieldPath::of(&["topologySpreadConstraints"]).index(index)),
                );
            }
            Step::Score(Plugin::NodeResourcesFit | Plugin::NodeResourcesBalancedAllocation) => {
                paths.extend(["cpu", "memory"].into_iter().flat_map(|it| placement::request_paths(spec, it)));
            }
            Step::Score(plugin) => {
                let terms = nodes.iter().filter(|node| node.feasible()).flat_map(|node| &node.preferences);
                paths.extend(
                    terms.filter(|term| term.plugin() == *plugin).filter_map(|term| term.path.clone()),
                );
            }
            Step::SeekVictims | Step::Evict { .. } => paths.push(FieldPath::of(&["priorityClassName"])),
            Step::End(Ending::Unseen(Outcome::Gated { .. })) => {
                paths.push(FieldPath::of(&["schedulingGates"]))
            }
            Step::End(Ending::Unseen(Outcome::OtherScheduler { .. })) => {
                paths.push(FieldPath::of(&["schedulerName"]))
            }
            Step::End(Ending::Unseen(_)) => paths.push(FieldPath::of(&["nodeName"])),
            Step::Start | Step::Base | Step::End(_) => {}
        }
        let mut distinct = Vec::new();
        paths.into_iter().for_each(|path| distinct.extend((!distinct.contains(&path)).then_some(path)));
        distinct
    }
}

/// A StatefulSet's pod is known by its number. Any other goes by its owner, since a random suffix is only noise.
pub fn short_name<'a>(pod: &'a Key, owner: &'a Key) -> &'a str {
    if owner.kind == cluster::Kind::StatefulSet { &pod.name } else { &owner.name }
}

/// The pod and the other replicas of its workload, in the order in which the scheduler decided on them.
pub fn replicas_in_order<'a>(cluster: &'a Cluster, pod: &'a PodState) -> Vec<&'a PodState> {
    if pod.workload.is_none() {
        return vec![pod];
    }
    let is_replica =
        |other: &&PodState| other.workload == pod.workload && (other.is_active() || other.key == pod.key);
    let mut replicas: Vec<_> = cluster.pods().filter(is_replica).collect();
    replicas
        .sort_by_key(|pod| (pod.node.is_none(), pod.decision.as_ref().map(|decided| decided.moment.depth())));
    replicas
}
