//! No pass by luck: the exercise's cluster with one small change, for each way that the answer's rules differ from
//! those of the right answers. `app NotIn [mail]` finds the cache only while there is no third kind of pod.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{HOSTNAME_LABEL, Labels, Pod};
use placement::Snapshot;

use super::derived::{classes, node_requirements};
use super::other_pods::{self, OtherPod, pod_rules, reactions};
use super::outcomes::Outcomes;
use super::{Failure, Grading, Verdict};
use crate::exercise::StartingCluster;
use crate::format::{Check, Stage, State};

/// Each change is made on so many of the exercise's nodes in turn.
const MOST_NODES: usize = 8;
const MOST_TWISTS: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Twist {
    /// One more pod. `namespace` is `None` if it is the learner's. With `alone`, the exercise's own pods are gone.
    OtherPod {
        labels: Labels,
        namespace: Option<String>,
        node: String,
        alone: bool,
    },
    NoPods,
    /// Every node has far more CPU and memory.
    LargerNodes,
    /// A node has another value of a label, or none.
    Label {
        node: String,
        key: String,
        value: Option<String>,
    },
}

/// A twist, and the manifests of the cluster that it gives.
type Twisted = (Twist, String);

pub(super) async fn evaluate(check: &Check, grading: Grading<'_>) -> Verdict {
    if !check.is_about_state() {
        return Ok(());
    }
    let (own, right) = (grading.pods(check), grading.right_pods(check));
    let mut twisted = Vec::new();
    for pod in own.iter().filter(|_| !right.is_empty()) {
        twisted.extend(with_other_pods(check, grading, pod, &right)?);
        twisted.extend(with_other_labels(check, grading, pod, &right));
        twisted.extend(with_larger_nodes(grading, pod, &right));
    }
    let too_many = twisted.len() > MOST_TWISTS;
    for (twist, start) in twisted.into_iter().take(MOST_TWISTS) {
        yield_now().await;
        let Some(starting) = grading.exercise.open(start).await else { continue };
        if let Err(mut finding) = Outcomes::on(grading, &starting).evaluate_state(check).await
            && is_fair(grading, &starting).await
        {
            (finding.circumstances.variant, finding.circumstances.twist) = (false, Some(twist));
            return Err(finding);
        }
    }
    if too_many { Err(Failure::TooManyCases.into()) } else { Ok(()) }
}

/// Whether the exercise's right answers meet the whole goal on this cluster.
async fn is_fair(grading: Grading<'_>, starting: &StartingCluster) -> bool {
    for right in grading.right_answers() {
        let outcomes = Outcomes::on(right, starting);
        for check in &grading.exercise.checks {
            if outcomes.evaluate_state(check).await.is_err() {
                return false;
            }
        }
    }
    true
}

fn node_names<'a>(grading: Grading<'a>) -> impl Iterator<Item = &'a String> {
    grading.trial.start().snapshot().nodes().iter().take(MOST_NODES).map(|info| &info.node.name)
}

fn with_other_pods(
    check: &Check,
    grading: Grading,
    pod: &Pod,
    right: &[Arc<Pod>],
) -> Result<Vec<Twisted>, Failure> {
    let is_alike = |it: &Arc<Pod>| {
        let rules = pod_rules(pod);
        rules == pod_rules(it) && (rules.is_empty() || it.meta.labels == pod.meta.labels)
    };
    if right.iter().any(is_alike) {
        return Ok(Vec::new());
    }
    let stage = grading.exercise.stage();
    let has_pods = stage.pods.as_ref().is_some_and(|pods| !pods.is_empty());
    let emptied = Stage { pods: Some([].into()), ..stage.clone() };
    let mut all = Vec::new();
    for other in telling_pods(check, pod, right)? {
        for (stage, alone) in [(&stage, false), (&emptied, true)].into_iter().take(1 + usize::from(has_pods))
        {
            let start = |node| other.manifests(node) + &stage.start(stage);
            all.extend(node_names(grading).map(|node| (other.twist(pod, node, alone), start(node))));
        }
    }
    // The first pod of a group that is drawn to itself may go anywhere.
    all.extend(has_pods.then(|| (Twist::NoPods, emptied.start(&emptied))));
    Ok(all)
}

/// The classes of other pod to which `pod` reacts as no right answer does.
fn telling_pods(check: &Check, pod: &Pod, right: &[Arc<Pod>]) -> Result<Vec<OtherPod>, Failure> {
    let pods: Vec<_> = std::iter::once(pod).chain(right.iter().map(Arc::as_ref)).collect();
    let (mut others, mut known) = (other_pods::classes(check, &pods)?, BTreeSet::new());
    others.retain(|other| {
        let mut snapshot = Snapshot::default();
        snapshot.apply(other.namespace());
        let all: Vec<_> = pods.iter().map(|pod| reactions(&snapshot, pod, &other.pod)).collect();
        // A pod that the right answers take for one of their replicas changes what the goal counts.
        let is_a_replica = all[1..]
            .iter()
            .zip(right)
            .any(|(its, pod)| !its.is_empty() && *its == reactions(&snapshot, pod, pod));
        (!is_a_replica || check.states().all(State::is_about_the_next_pod))
            && !all[1..].contains(&all[0])
            && known.insert((all, other.is_picked_by(check)))
    });
    Ok(others)
}

/// Pods that fill a node keep each other off it, with no rule to say so.
fn with_larger_nodes(grading: Grading, pod: &Pod, right: &[Arc<Pod>]) -> Option<Twisted> {
    let requests = pod.spec.requests();
    if right.iter().any(|it| it.spec.requests() == requests) {
        return None;
    }
    let mut stage = grading.exercise.stage();
    for line in stage.nodes.as_mut()?.values_mut() {
        line.amounts.extend([("cpu", "1000"), ("memory", "4Ti")].map(|(name, it)| (name.into(), it.into())));
    }
    Some((Twist::LargerNodes, stage.start(&stage)))
}

/// `fits` and `prefers` speak of every node, so no label that they don't mention may matter.
fn with_other_labels(check: &Check, grading: Grading, pod: &Pod, right: &[Arc<Pod>]) -> Vec<Twisted> {
    let stage = grading.exercise.stage();
    if !check.states().any(State::is_about_the_next_pod) || !grading.exercise.kind.is_about_a_manifest() {
        return Vec::new();
    }
    let own = node_requirements(&pod.spec);
    let known: Vec<_> = right.iter().flat_map(|pod| node_requirements(&pod.spec)).collect();
    let keys: BTreeSet<_> = own.iter().filter(|it| !known.contains(it)).map(|it| &it.key).collect();
    let mut all = Vec::new();
    for key in keys {
        let operators: Vec<_> =
            own.iter().chain(&known).filter(|it| it.key == *key).map(|it| &it.operator).collect();
        // A host name is never absent, and never another node's.
        let is_possible = |value: &Option<String>| {
            key != HOSTNAME_LABEL
                || value.as_ref().is_some_and(|name| grading.trial.start().snapshot().node(name).is_none())
        };
        for value in classes(&operators, Vec::new(), None).into_iter().filter(is_possible) {
            for node in node_names(grading) {
                let mut stage = stage.clone();
                let Some(line) = stage.nodes.as_mut().and_then(|nodes| nodes.get_mut(node)) else { continue };
                let old = line.labels.remove(key);
                line.labels.extend(value.clone().map(|value| (key.clone(), value)));
                let twist = Twist::Label { node: node.clone(), key: key.clone(), value: value.clone() };
                all.extend((old != value).then(|| (twist, stage.start(&stage))));
            }
        }
    }
    all
}
