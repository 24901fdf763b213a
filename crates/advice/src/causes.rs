//! The cause one step further than the scheduler looks: why the node has its taint, or the claim no volume.

use cluster::{Key, PodState};
use manifest::Taint;
use placement::{Cause, Change, NodeTrace, Trace, Unbound, VolumeFault};

use crate::holders::room_held;
use crate::storage::wants_default_class;
use crate::subject::{Subject, family, revision};
use crate::taints::is_passing;
use crate::trial::fits_in;
use crate::{Ailment, Holders, PluginState};

/// How many different complaints of nodes are told.
const MOST_COMPLAINTS: usize = 3;
/// How many nodes are asked whether old or terminating pods are all that is in the way.
const MOST_NODES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum RootCause {
    /// No node has any of this extended resource.
    NotOffered { resource: String, plugin: PluginState },
    /// Beside the former: a DaemonSet whose toleration has the key of this taint, and doesn't match it.
    DaemonKeptOff { daemon_set: Key, node: String, taint: Taint },
    /// `message` is that of the nodes' condition, or else its reason. With `is_all`, nothing else keeps the pod away.
    Unwell { nodes: Vec<String>, ailment: Ailment, message: Option<String>, is_all: bool },
    /// These nodes are starting or being taken away, as this taint says.
    InTransit { nodes: Vec<String>, taint: Taint },
    /// `known` are the classes that there are.
    NoSuchClass { claim: String, class: String, known: Vec<String> },
    /// The claim names no class, and none is the default.
    NoDefaultClass { claim: String, known: Vec<String> },
    /// Only these nodes can reach the claim's volume, so the others don't count.
    TiedToDisk { claim: String, nodes: Vec<String> },
    /// A DaemonSet made the pod for this node, which is full.
    TiedToNode { node: String },
    /// The pod is tied to a few nodes, and these pods have the room on the nearest misses.
    RoomHeld(Vec<Holders>),
    /// The pod would fit on the node but for this pod of an older revision, which may hold a host port that it needs.
    OldRevision { pod: String, node: String, port: Option<u16> },
    /// The pod would fit on the node but for these, which are terminating.
    Leaving { pods: Vec<String>, node: String },
    /// No node would have enough even if it were empty. In the scheduler's units.
    TooLarge { resource: String, requested: i64, largest: i64 },
}

/// `nodes` are those that the pod is meant for and that refuse it, nearest miss first.
pub(crate) fn behind(
    subject: &Subject,
    pod: &PodState,
    trace: &Trace,
    nodes: &[&NodeTrace],
) -> Vec<RootCause> {
    let mut causes = complaints(subject, nodes);
    causes.extend(class(subject, nodes));
    causes.extend(disk(trace, nodes));
    let in_the_way = leaving(subject, pod, nodes).or_else(|| old_revision(subject, pod, nodes));
    let held = in_the_way.is_none().then(|| room_held(subject, pod, trace, nodes)).flatten();
    causes.extend(in_the_way.or_else(|| too_large(subject, nodes)).or_else(|| daemon_node(subject, nodes)));
    causes.extend(held);
    causes
}

fn state_taint(cause: &Cause) -> Option<&Taint> {
    let Cause::Taint { taint, .. } = cause else { return None };
    (Ailment::of(taint).is_some() || is_passing(taint)).then_some(taint)
}

/// Of the nodes that would come nearest to taking the pod if they were well. Those that complain alike are one cause.
fn complaints(subject: &Subject, nodes: &[&NodeTrace]) -> Vec<RootCause> {
    let others =
        |node: &NodeTrace| node.refusals.iter().filter(|it| state_taint(&it.cause).is_none()).count();
    let fewest = nodes.iter().map(|node| others(node)).min();
    let mut groups: Vec<(&Taint, Option<String>, Vec<String>)> = Vec::new();
    for node in nodes.iter().filter(|node| Some(others(node)) == fewest) {
        let mut taints: Vec<_> = node.refusals.iter().filter_map(|it| state_taint(&it.cause)).collect();
        taints.sort_by_key(|taint| &taint.key);
        taints.dedup_by_key(|taint| &taint.key);
        for taint in taints {
            let name = node.node.name.clone();
            let message = Ailment::of(taint).and_then(|ailment| message(subject, &name, ailment));
            match groups.iter().position(|(own, said, _)| own.key == taint.key && *said == message) {
                Some(at) => groups[at].2.push(name),
                None if groups.len() < MOST_COMPLAINTS => groups.push((taint, message, vec![name])),
                None => {}
            }
        }
    }
    let is_all = fewest == Some(0) && groups.len() == 1;
    let causes = groups.into_iter().map(|(taint, message, nodes)| match Ailment::of(taint) {
        Some(ailment) => RootCause::Unwell { nodes, ailment, message, is_all },
        None => RootCause::InTransit { nodes, taint: taint.clone() },
    });
    causes.collect()
}

/// A taint may outlast its condition, or be put on by hand. A healthy condition's message explains nothing.
fn message(subject: &Subject, node: &str, ailment: Ailment) -> Option<String> {
    let node = subject.cluster.get(&Key::node(node))?;
    let condition = node.document["status"]["conditions"]
        .as_array()?
        .iter()
        .find(|it| it["type"] == ailment.condition())?;
    let healthy = if ailment.condition() == "Ready" { "True" } else { "False" };
    let mut texts = ["message", "reason"].into_iter().filter_map(|field| condition[field].as_str());
    texts.find(|text| !text.is_empty() && condition["status"] != healthy).map(String::from)
}

fn class(subject: &Subject, nodes: &[&NodeTrace]) -> Option<RootCause> {
    let known = || subject.cluster.snapshot().storage().classes().map(|class| class.name.clone()).collect();
    nodes.first()?.refusals.iter().find_map(|refusal| {
        let Cause::Volume { fault: VolumeFault::Unbound { claim, why }, .. } = &refusal.cause else {
            return None;
        };
        let (key, class) = (Key::claim(&claim.namespace, &claim.name), claim.wants.class.clone());
        match why {
            Unbound::ClassMissing(_) => {
                Some(RootCause::NoSuchClass { claim: key.name, class, known: known() })
            }
            Unbound::NoClass(_)
                if wants_default_class(subject.cluster, &key) && !has_default_class(subject) =>
            {
                Some(RootCause::NoDefaultClass { claim: key.name, known: known() })
            }
            _ => None,
        }
    })
}

fn has_default_class(subject: &Subject) -> bool {
    subject.cluster.list("StorageClass", None).iter().any(|class| manifest::is_default_class(&class.document))
}

fn disk(trace: &Trace, nodes: &[&NodeTrace]) -> Option<RootCause> {
    fn out_of_reach(node: &NodeTrace) -> impl Iterator<Item = &String> {
        node.refusals.iter().filter_map(|refusal| match &refusal.cause {
            Cause::Volume { name, fault: VolumeFault::Unreachable { .. }, .. } => Some(name),
            _ => None,
        })
    }
    // The disk is the cause only where it is all that keeps the pod from some node.
    let mut otherwise_fit = nodes.iter().filter(|node| out_of_reach(node).count() == node.refusals.len());
    let claim = out_of_reach(otherwise_fit.next()?).next()?;
    let reaching = trace.nodes.iter().filter(|node| out_of_reach(node).all(|other| other != claim));
    Some(RootCause::TiedToDisk {
        claim: claim.clone(),
        nodes: reaching.map(|it| it.node.name.clone()).collect(),
    })
}

fn leaving(subject: &Subject, pod: &PodState, nodes: &[&NodeTrace]) -> Option<RootCause> {
    let terminating = |node: &NodeTrace| {
        let others = subject.cluster.pods_on(&node.node.name);
        Vec::from_iter(others.filter(|other| other.terminating && !other.phase.is_finished()))
    };
    let emptying =
        nodes.iter().map(|node| (node, terminating(node))).filter(|(_, others)| !others.is_empty());
    let (node, others) =
        emptying.take(MOST_NODES).find(|(node, others)| fits_without(subject, pod, node, others))?;
    let pods = others.iter().map(|other| format!("{}/{}", other.key.namespace, other.key.name)).collect();
    Some(RootCause::Leaving { pods, node: node.node.name.clone() })
}

fn fits_without(subject: &Subject, pod: &PodState, node: &NodeTrace, others: &[&PodState]) -> bool {
    let (name, seat) = (&node.node.name, pod.node.as_deref().or(pod.nominated.as_deref()));
    let mut snapshot = subject.cluster.snapshot().without(&pod.pod, seat);
    others
        .iter()
        .for_each(|other| snapshot.apply(Change::Unbind { node: name.clone(), pod: other.pod.clone() }));
    fits_in(&snapshot, &pod.pod, name)
}

fn old_revision(subject: &Subject, pod: &PodState, nodes: &[&NodeTrace]) -> Option<RootCause> {
    let is_old = |other: &&PodState| {
        *family(other) == subject.key && other.is_active() && revision(other) != revision(pod)
    };
    // The Pending pod may itself be of the old revision.
    let mut template = subject.template()?.containers.iter().zip(&pod.pod.spec.containers);
    if pod.node.is_some()
        || !subject.is_mid_rollout()
        || template.any(|(one, other)| one.name == other.name && one.image != other.image)
    {
        return None;
    }
    let held =
        nodes.iter().filter_map(|node| Some((node, subject.cluster.pods_on(&node.node.name).find(is_old)?)));
    held.take(MOST_NODES).find_map(|(node, old)| {
        let port = node.refusals.iter().find_map(|refusal| match &refusal.cause {
            Cause::HostPort { port, .. } => Some(port.port),
            _ => None,
        });
        fits_without(subject, pod, node, &[old]).then(|| RootCause::OldRevision {
            pod: old.key.name.clone(),
            node: node.node.name.clone(),
            port,
        })
    })
}

fn too_large(subject: &Subject, nodes: &[&NodeTrace]) -> Option<RootCause> {
    nodes.first()?.refusals.iter().find_map(|refusal| {
        let Cause::Insufficient { resource, requested, .. } = &refusal.cause else { return None };
        let largest =
            subject.cluster.snapshot().nodes().iter().map(|info| info.allocatable.get(resource)).max()?;
        (0 < largest && largest < *requested).then(|| RootCause::TooLarge {
            resource: resource.clone(),
            requested: *requested,
            largest,
        })
    })
}

fn daemon_node(subject: &Subject, nodes: &[&NodeTrace]) -> Option<RootCause> {
    let [node] = nodes else { return None };
    let is_full =
        node.refusals.iter().all(|it| matches!(it.cause, Cause::Insufficient { allocatable: 1.., .. }));
    (subject.is_daemon() && is_full).then(|| RootCause::TiedToNode { node: node.node.name.clone() })
}
