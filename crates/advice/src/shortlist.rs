//! The few plans that are worth a trial for a Pending pod, however many nodes there are.

use manifest::{FieldPath, HOSTNAME_LABEL, Pod, Taint};
use placement::{Cause, NodeTrace, Snapshot, Trace};

use crate::propose::{Plan, cost, plans, respell};
use crate::subject::Subject;
use crate::taints::is_control_plane;
use crate::values::satisfying;
use crate::{Remedy, real, room, storage};

/// How many nodes, each refused for different reasons, give plans.
const MOST_NODES: usize = 4;
/// How many are looked at to find those.
const MOST_LOOKS: usize = 16;
/// No small change lets the pod onto a node that has more against it.
const MOST_REFUSALS: usize = 12;

/// The nodes that refuse the pod and that it is meant for, nearest miss first.
pub(crate) fn refusing<'a>(subject: &Subject, trace: &'a Trace, wanted: Option<&str>) -> Vec<&'a NodeTrace> {
    // A DaemonSet makes each pod for one node.
    let is_meant = |index: &usize| !subject.is_daemon() || trace.unnamed.binary_search(index).is_err();
    let mut nodes: Vec<_> =
        (0..trace.nodes.len()).filter(is_meant).map(|index| &trace.nodes[index]).collect();
    nodes.retain(|node| (1..=MOST_REFUSALS).contains(&node.refusals.len()));
    nodes.retain(|node| wanted.is_none_or(|name| name == node.node.name));
    if subject.is_real && nodes.iter().any(|node| !is_control_plane(&node.node)) {
        // Where there are workers, the control plane is only for a pod that asks for it and for no worker.
        let suits_a_worker = nodes.iter().any(|node| !is_control_plane(&node.node) && is_selected(node));
        nodes.retain(|node| !is_control_plane(&node.node) || !suits_a_worker && is_selected(node));
    }
    nodes.sort_by_cached_key(|node| (node.refusals.len(), room::lack(node)));
    nodes
}

fn is_selected(node: &NodeTrace) -> bool {
    !node.refusals.iter().any(|it| matches!(it.cause, Cause::NodeSelector(_) | Cause::NodeAffinity(_)))
}

/// Least drastic first. `nodes` are the [`refusing`] ones. With `any_node`, it doesn't matter where the pod lands.
pub(crate) fn shortlist(
    subject: &Subject,
    snapshot: &Snapshot,
    pod: &Pod,
    nodes: &[&NodeTrace],
    any_node: bool,
) -> Vec<Plan> {
    let (mut all, mut seen, mut fruitful) = (Vec::new(), Vec::new(), 0);
    for node in nodes {
        if fruitful == MOST_NODES || seen.len() == MOST_LOOKS {
            break;
        }
        let shape = shape(node);
        if !seen.contains(&shape) {
            seen.push(shape);
            let found = plans(subject, snapshot, pod, node);
            fruitful += usize::from(!found.is_empty());
            all.extend(found);
        }
    }
    let mut more = Vec::from_iter(subject.no_surge().filter(|_| subject.is_mid_rollout()));
    if any_node && !subject.is_daemon() {
        more.extend(another_node(nodes));
        more.extend(storage::node_at_the_disk(nodes));
        more.extend(storage::selector_to_the_disk(nodes));
        more.extend(labelled_node(snapshot, nodes).filter(|_| subject.is_real));
        more.extend(subject.fewer_replicas());
    }
    more.extend(room::move_off(subject, pod, nodes));
    more.extend(room::prioritise(subject, pod, nodes).filter(|_| any_node));
    all.extend(more.into_iter().map(|remedy| vec![remedy]));
    in_order(subject, all)
}

/// Without those that are unsound, or repeat an earlier one on another node.
pub(crate) fn in_order(subject: &Subject, mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.retain(|plan| !subject.is_real || plan.iter().all(|remedy| real::is_sound(subject, remedy)));
    plans.sort_by_key(|plan| cost(subject, plan));
    let mut distinct: Vec<Plan> = Vec::new();
    for plan in plans {
        let alike = |other: &Plan| other.len() == plan.len() && other.iter().zip(&plan).all(same_idea);
        if !plan.is_empty() && !distinct.iter().any(alike) {
            distinct.push(plan);
        }
    }
    distinct
}

/// Alike for nodes that call for the same changes, whatever their names and amounts.
fn shape(node: &NodeTrace) -> Vec<(&str, Vec<FieldPath>, Option<&Taint>)> {
    let shapes = node.refusals.iter().map(|refusal| {
        let taint = if let Cause::Taint { taint, .. } = &refusal.cause { Some(taint) } else { None };
        (refusal.reason(), refusal.paths(), taint)
    });
    shapes.collect()
}

fn same_idea((one, other): (&Remedy, &Remedy)) -> bool {
    match (one, other) {
        (Remedy::Label { key, .. }, Remedy::Label { key: other, .. })
        | (Remedy::Unlabel { key, .. }, Remedy::Unlabel { key: other, .. }) => key == other,
        (Remedy::Untaint { taint, .. }, Remedy::Untaint { taint: other, .. }) => taint == other,
        (Remedy::Uncordon { .. }, Remedy::Uncordon { .. }) => true,
        _ => one == other,
    }
}

/// One more node like the first of these that only its pods make unfit. In a zone that is ahead already, it would be
/// refused like the others.
fn another_node(refused: &[&NodeTrace]) -> Option<Remedy> {
    let crowded = refused.iter().filter(|node| node.refusals.iter().all(|it| it.cause.is_about_pods()));
    let model = crowded.min_by_key(|node| {
        node.refusals.iter().any(|it| it.label_keys().iter().any(|key| *key != HOSTNAME_LABEL))
    })?;
    Some(Remedy::AddNode { like: model.node.name.clone(), but_with: None })
}

/// If the pod selects no node at all: one like the first of these that lacks only one label, with that label.
fn labelled_node(snapshot: &Snapshot, refused: &[&NodeTrace]) -> Option<Remedy> {
    if refused.iter().any(|node| is_selected(node)) {
        return None;
    }
    // Looking for a typo reads every node, so it is done once for each requirement.
    let mut typos = Vec::new();
    refused.iter().find_map(|node| {
        let lasting: Vec<_> =
            node.refusals.iter().map(|it| &it.cause).filter(|it| !it.is_about_pods()).collect();
        let check = match lasting[..] {
            [Cause::NodeSelector(check)] => check,
            [Cause::NodeAffinity(terms)] => {
                terms.iter().find(|it| it.failed().count() == 1)?.failed().next()?
            }
            _ => return None,
        };
        let key =
            Some(check.requirement.key.clone()).filter(|key| !check.on_name && key != HOSTNAME_LABEL)?;
        let value = satisfying(&[&check.requirement.operator])??;
        if typos.contains(&&check.path) {
            return None;
        }
        // No machine should be bought to match a typo.
        if respell(snapshot, check).is_some() {
            typos.push(&check.path);
            return None;
        }
        Some(Remedy::AddLabelledNode { like: node.node.name.clone(), key, value })
    })
}
