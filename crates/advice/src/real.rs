//! Advice for a real cluster: what a trial can't show to be wrong, and the order in which an operator would try the rest.
//!
//! A simulated node is whatever its labels say. A real one is a machine, and other people's work runs on it.

use cluster::{Key, Kind};
use manifest::Origin;

use crate::subject::Subject;
use crate::{Remedy, Rule, StorageRemedy};

/// What these say of a machine stays true or false, whatever is written.
const FACTS: [&str; 8] =
    ["agentpool", "arch", "hostname", "instance-type", "nodegroup", "os", "region", "zone"];
/// Labels under these domains are written by the kubelet, the cloud or its autoscaler.
const MANAGED_DOMAINS: [&str; 9] = [
    "amazonaws.com",
    "azure.com",
    "eksctl.io",
    "gke.io",
    "google.com",
    "k8s.aws",
    "k8s.io",
    "karpenter.sh",
    "kubernetes.io",
];
/// But these are for people to set.
const FREE_DOMAINS: [&str; 1] = ["node-restriction.kubernetes.io"];

fn describes_machine(key: &str) -> bool {
    let (domain, name) = key.rsplit_once('/').unwrap_or(("", key));
    let is_managed = MANAGED_DOMAINS.iter().any(|managed| domain.ends_with(managed));
    FACTS.contains(&name) || domain.starts_with("topology.") || is_managed && !FREE_DOMAINS.contains(&domain)
}

pub(crate) fn is_sound(subject: &Subject, remedy: &Remedy) -> bool {
    let snapshot = subject.cluster.snapshot();
    match remedy {
        // Other pods and tools rely on the value that is there.
        Remedy::Label { node, key, .. } => {
            !describes_machine(key) && snapshot.node(node).is_some_and(|it| !it.node.labels.contains_key(key))
        }
        Remedy::Unlabel { .. } => false,
        // A taint keeps its node for someone. Only one that every node has can't be doing that.
        Remedy::Untaint { taint, .. } => snapshot.nodes().iter().all(|info| info.node.taints.contains(taint)),
        // The term has chosen its namespaces, and the input may only lack their labels.
        Remedy::AllNamespaces { term } => subject.template().is_some_and(|spec| {
            let term = spec.pod_affinity.required.get(*term);
            term.is_some_and(|term| term.namespaces.is_empty() && term.namespace_selector.is_none())
        }),
        // A node whose taint is named after its device is kept for the pods that use one.
        Remedy::Tolerate { taint } if is_stranger(subject) => snapshot
            .nodes()
            .iter()
            .all(|info| !taint.key.contains('/') || info.allocatable.get(&taint.key) == 0),
        // Its replicas are not interchangeable, and may need each other for a quorum.
        Remedy::FewerReplicas { .. } => subject.key.kind != Kind::StatefulSet,
        Remedy::Relax(Rule::NodeSelector | Rule::NodeAffinity) if needs_its_platform(subject, remedy) => {
            false
        }
        // The patch would overwrite an affinity that `kubectl describe` doesn't show.
        Remedy::Relax(Rule::NodeSelector) => {
            let mut pods = subject.members().take(1).filter_map(|pod| subject.cluster.get(&pod.key));
            pods.all(|pod| pod.origin() != Origin::Described)
        }
        // The input may simply lack the other namespace's claims.
        Remedy::Storage(StorageRemedy::FreeVolume { volume }) => {
            subject.cluster.get(&Key::volume(volume)).is_some_and(|it| {
                it.document["status"]["phase"] == "Released"
                    && it.document["spec"]["claimRef"]["namespace"] == *subject.key.namespace
            })
        }
        _ => true,
    }
}

/// Whether nothing in the pod says that it is meant for some special node.
pub(crate) fn is_stranger(subject: &Subject) -> bool {
    let is_usual = |key: &String| manifest::MIRRORED_LABELS.contains(&key.as_str());
    !subject.is_daemon()
        && subject.template().is_some_and(|spec| {
            spec.node_selector.keys().all(is_usual)
                && spec.node_affinity.required.is_empty()
                && !spec.requests().keys().chain(spec.limits().keys()).any(|name| name.contains('/'))
        })
}

/// Whether the rule keeps the pod from a node of another system or processor, on which its image would not start.
fn needs_its_platform(subject: &Subject, relaxing: &Remedy) -> bool {
    let Some(spec) = subject.template() else { return false };
    let rules = match relaxing {
        Remedy::Relax(Rule::NodeSelector) => spec.selector_requirements(),
        _ => spec.node_affinity.required.iter().flat_map(|term| term.match_expressions.clone()).collect(),
    };
    let mut on_platform =
        rules.iter().filter(|rule| manifest::MIRRORED_LABELS.iter().any(|it| rule.key.ends_with(it)));
    on_platform.any(|rule| {
        let nodes = subject.cluster.snapshot().nodes().iter();
        nodes
            .filter_map(|info| info.node.labels.get(&rule.key))
            .any(|value| !rule.operator.accepts(Some(value)))
    })
}

/// Whether every node that the pod selects has this taint, so that the toleration was simply forgotten.
fn asks_for_tainted_nodes(subject: &Subject, taint: &manifest::Taint) -> bool {
    let nodes = subject.cluster.snapshot().nodes().iter().map(|info| &info.node);
    subject.template().is_some_and(|spec| {
        nodes.filter(|node| placement::matches_node(spec, node)).all(|node| node.taints.contains(taint))
    })
}

/// The lower is offered first. A [last resort](LAST_RESORT) waits even for plans with one more change.
pub(crate) fn severity(subject: &Subject, remedy: &Remedy) -> u32 {
    match remedy {
        // A daemon is needed on every node, so it should outrank the pods that can go elsewhere.
        Remedy::Prioritise { .. } if subject.is_daemon() => 0,
        Remedy::Tolerate { taint } if asks_for_tainted_nodes(subject, taint) => 1,
        Remedy::AddNode { .. } | Remedy::AddLabelledNode { .. } => 2,
        // If a plain node would do, the tainted one is kept for someone else.
        Remedy::Tolerate { .. } | Remedy::Label { .. } | Remedy::LowerRequestOf { .. } | Remedy::Relax(_) => {
            3
        }
        Remedy::Untaint { .. }
        | Remedy::DropHostPort { .. }
        | Remedy::FewerReplicas { .. }
        | Remedy::Prioritise { .. } => LAST_RESORT + remedy.severity(),
        _ => remedy.severity(),
    }
}

pub(crate) const LAST_RESORT: u32 = 10;
