//! Ways to get a pod onto a full node: it asks for less, other pods move, or it outranks them.

use std::cmp::Reverse;
use std::sync::Arc;

use cluster::{Kind, PodState};
use manifest::{Node, Origin, Pod, PodSpec, Quantity};
use placement::{Amounts, Cause, Change, Decision, NodeTrace, Snapshot};

use crate::Remedy;
use crate::subject::{Subject, family, is_last_ready};

/// Moving more is a drain, and no small change.
const MOST_MOVED: usize = 3;
/// How many pods are asked whether they could run elsewhere, and on how many nodes.
const MOST_ASKED: usize = 6;
const MOST_NODES: usize = 2;
/// Only Kubernetes' own classes are higher.
const HIGHEST_PRIORITY: i32 = 1_000_000_000;
const PRIORITY_STEP: i32 = 1000;
/// The names that well-known webhooks give their sidecars.
const INJECTED: [&str; 8] = [
    "consul-dataplane",
    "daprd",
    "envoy-sidecar",
    "istio-proxy",
    "kuma-sidecar",
    "linkerd-proxy",
    "otc-container",
    "vault-agent",
];
/// Shares of an amount are counted in thousandths.
const WHOLE: i128 = 1000;

/// Each resource that is short, with how much of it is missing and how much is requested.
pub(crate) fn shortfalls(node: &NodeTrace) -> impl Iterator<Item = (&str, i64, i64)> {
    node.refusals.iter().filter_map(|refusal| match &refusal.cause {
        Cause::Insufficient { resource, requested, used, allocatable, .. } => {
            Some((&**resource, requested.saturating_sub(allocatable.saturating_sub(*used)), *requested))
        }
        _ => None,
    })
}

fn share(part: i64, whole: i64) -> i128 {
    WHOLE * i128::from(part) / i128::from(whole.max(1))
}

/// How far the node is from having room, as shares of the pod's requests.
pub(crate) fn lack(node: &NodeTrace) -> i128 {
    shortfalls(node).map(|(_, missing, requested)| share(missing, requested)).sum()
}

/// Whether the node would take the pod if it were empty, and has nothing else against it.
pub(crate) fn is_only_full(node: &NodeTrace) -> bool {
    let is_room = |cause: &Cause| matches!(cause, Cause::Insufficient { requested, allocatable, .. } if requested <= allocatable);
    node.refusals.iter().all(|it| is_room(&it.cause))
}

fn full<'a>(nodes: &[&'a NodeTrace]) -> impl Iterator<Item = &'a NodeTrace> {
    nodes.iter().copied().filter(|node| is_only_full(node)).take(MOST_NODES)
}

/// An amount in the scheduler's units, rounded down to what a person would write.
fn quantity(resource: &str, amount: i64) -> Quantity {
    match resource {
        "cpu" => Quantity::from_millis(amount),
        "memory" | "ephemeral-storage" => Quantity::from_bytes(amount >> 20 << 20),
        _ => Quantity::from_millis(amount.saturating_mul(1000)),
    }
}

pub(crate) fn lower_request(
    subject: &Subject,
    pod: &Pod,
    resource: &str,
    requested: i64,
    free: i64,
) -> Option<Remedy> {
    if resource == "pods" {
        return None;
    }
    if !subject.is_real {
        let to = quantity(resource, free);
        return (to.millis() > 0).then(|| Remedy::LowerRequest { resource: resource.into(), to });
    }
    // A real pod may have sidecars that its template lacks, so only the largest container gives way.
    let template = subject.template()?;
    let own =
        pod.spec.containers.iter().filter(|it| template.containers.iter().any(|own| own.name == it.name));
    // A stand-in's template has them, and the real one doesn't.
    let own = own.filter(|it| subject.live.origin() != Origin::Inferred || !INJECTED.contains(&&*it.name));
    let (from, container) =
        own.filter_map(|it| Some((*it.resources.requests.get(resource)?, &it.name))).max()?;
    let amount = if resource == "cpu" { from.millis() } else { from.value() };
    let to = quantity(resource, amount.saturating_sub(requested.saturating_sub(free)));
    // With under half of its request it would be placed, and then starved or evicted.
    (to + to >= from).then(|| Remedy::LowerRequestOf {
        container: container.clone(),
        resource: resource.into(),
        from,
        to,
    })
}

pub(crate) fn move_off(subject: &Subject, pod: &Pod, nodes: &[&NodeTrace]) -> Option<Remedy> {
    full(nodes).find_map(|node| move_off_node(subject, pod, node))
}

/// The fewest and smallest pods that free enough, and can leave at no loss.
fn move_off_node(subject: &Subject, pod: &Pod, node: &NodeTrace) -> Option<Remedy> {
    let mut missing: Vec<_> = shortfalls(node).map(|(resource, missing, _)| (resource, missing)).collect();
    let is_stateless = |other: &&PodState| {
        other.is_active()
            && *family(other) != subject.key
            && other
                .pod
                .meta
                .controller
                .as_ref()
                .is_some_and(|owner| Kind::from(&owner.kind) == Kind::ReplicaSet)
            && other.pod.spec.volumes.is_empty()
            && other.pod.spec.priority <= pod.spec.priority
            && other.key.namespace != "kube-system"
    };
    let others = subject.cluster.pods_on(&node.node.name).filter(is_stateless);
    let mut others: Vec<_> = others.map(|other| (other, Amounts::requested_by(&other.pod.spec))).collect();
    let (mut cluster, mut cordoned) = (subject.cluster.clone(), subject.cluster.snapshot().clone());
    cordoned.apply(Change::Node(Arc::new(Node { unschedulable: true, ..Node::clone(&node.node) })));

    let mut pods = Vec::new();
    for _ in 0..MOST_ASKED {
        let freed = |amounts: &Amounts, most: i128| -> i128 {
            missing.iter().map(|&(resource, missing)| share(amounts.get(resource), missing).min(most)).sum()
        };
        let best = (0..others.len()).min_by_key(|&at| {
            (Reverse(freed(&others[at].1, WHOLE)), freed(&others[at].1, i128::from(i64::MAX)))
        });
        let (other, amounts) = others.remove(best?);
        if freed(&amounts, WHOLE) == 0 || pods.len() == MOST_MOVED {
            return None;
        }
        // An eviction is refused where a PodDisruptionBudget has nothing to spare.
        if has_scratch_data(subject, other)
            || is_last_ready(subject.cluster, other, &pods)
            || !fits_elsewhere(&cordoned, other)
            || cluster.evict(&other.key).is_err()
        {
            others.retain(|(next, _)| family(next) != family(other));
            continue;
        }
        pods.push(other.key.as_ref().clone());
        missing
            .iter_mut()
            .for_each(|(resource, missing)| *missing = missing.saturating_sub(amounts.get(resource)));
        missing.retain(|&(_, missing)| missing > 0);
        if missing.is_empty() {
            return Some(Remedy::MoveOff { node: node.node.name.clone(), pods });
        }
    }
    None
}

/// A dumped pod names the node that it is on, and its replacement won't.
fn fits_elsewhere(cordoned: &Snapshot, pod: &PodState) -> bool {
    let spec = Arc::new(PodSpec { node_name: None, ..PodSpec::clone(&pod.pod.spec) });
    let (snapshot, next) =
        (cordoned.without(&pod.pod, pod.node.as_deref()), Pod { meta: pod.pod.meta.clone(), spec });
    matches!(placement::schedule(&snapshot, &next, &[]), Decision::Place { .. })
}

fn has_scratch_data(subject: &Subject, pod: &PodState) -> bool {
    subject.cluster.get(&pod.key).is_some_and(|pod| {
        pod.document["spec"]["volumes"]
            .as_array()
            .is_some_and(|all| all.iter().any(|it| it["emptyDir"].is_object()))
    })
}

/// A class just above the pods that would have to go.
pub(crate) fn prioritise(subject: &Subject, pod: &Pod, nodes: &[&NodeTrace]) -> Option<Remedy> {
    let to_outrank = |node: &NodeTrace| {
        let others = subject.cluster.pods_on(&node.node.name);
        let mut others: Vec<_> = others.filter(|it| it.is_active() && *family(it) != subject.key).collect();
        others.sort_by_key(|other| other.pod.spec.priority);
        let mut missing: Vec<_> = shortfalls(node).collect();
        let last = others.into_iter().find(|other| {
            let amounts = Amounts::requested_by(&other.pod.spec);
            missing
                .iter_mut()
                .for_each(|(resource, missing, _)| *missing = missing.saturating_sub(amounts.get(resource)));
            missing.iter().all(|&(_, missing, _)| missing <= 0)
        });
        last.map(|other| other.pod.spec.priority)
    };
    let value =
        full(nodes).filter_map(to_outrank).min()?.max(pod.spec.priority).saturating_add(PRIORITY_STEP);
    // A pod that never preempts was told to wait its turn.
    (value <= HIGHEST_PRIORITY && !pod.spec.never_preempts)
        .then(|| Remedy::Prioritise { class: format!("{}-priority", subject.key.name), value })
}
