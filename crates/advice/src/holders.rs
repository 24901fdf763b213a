//! Who has the room on the few nodes that a pod is tied to.

use std::cmp::Reverse;

use cluster::{Key, PodState};
use placement::{Amounts, Cause, NodeTrace, Trace, VolumeFault};

use crate::RootCause;
use crate::room::{is_only_full, shortfalls};
use crate::subject::Subject;

/// With more full nodes to choose from, no one node's pods are the cause.
const FEW_NODES: usize = 4;
const MOST_NODES_TOLD: usize = 2;
const MOST_PODS_TOLD: usize = 3;

/// The pods that request the most of a resource that is short on a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Holders {
    pub node: String,
    pub resource: String,
    /// Largest first, in the scheduler's units.
    pub pods: Vec<(Key, i64)>,
}

/// `nodes` are those that refuse the pod, nearest miss first.
pub(crate) fn room_held(
    subject: &Subject,
    pod: &PodState,
    trace: &Trace,
    nodes: &[&NodeTrace],
) -> Option<RootCause> {
    let is_tie = |cause: &Cause| {
        matches!(
            cause,
            Cause::NodeSelector(_)
                | Cause::NodeAffinity(_)
                | Cause::Volume { fault: VolumeFault::Unreachable { .. }, .. }
        )
    };
    let is_tied =
        subject.is_daemon() || trace.nodes.iter().flat_map(|node| &node.refusals).any(|it| is_tie(&it.cause));
    let full: Vec<_> = nodes.iter().filter(|node| is_only_full(node)).collect();
    if !is_tied || full.len() > FEW_NODES {
        return None;
    }
    let told: Vec<_> =
        full.iter().filter_map(|node| holders(subject, pod, node)).take(MOST_NODES_TOLD).collect();
    (!told.is_empty()).then_some(RootCause::RoomHeld(told))
}

fn holders(subject: &Subject, pod: &PodState, node: &NodeTrace) -> Option<Holders> {
    // Every pod takes one of `pods`, so none stands out.
    let (resource, ..) = shortfalls(node).find(|&(resource, ..)| resource != "pods")?;
    let others =
        subject.cluster.pods_on(&node.node.name).filter(|it| it.key != pod.key && !it.phase.is_finished());
    let amounts = others.map(|other| (&other.key, Amounts::requested_by(&other.pod.spec).get(resource)));
    let mut amounts: Vec<_> = amounts.filter(|&(_, amount)| amount > 0).collect();
    amounts.sort_by_key(|&(key, amount)| (Reverse(amount), key));
    let largest = amounts.first()?.1;
    // A pod with a tenth of the largest request is not where the room has gone.
    let large = amounts.into_iter().take(MOST_PODS_TOLD).filter(|&(_, amount)| amount > largest / 10);
    let pods = large.map(|(key, amount)| (Key::clone(key), amount)).collect();
    Some(Holders { node: node.node.name.clone(), resource: resource.into(), pods })
}
