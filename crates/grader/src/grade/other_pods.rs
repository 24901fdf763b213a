//! Made-up pods that between them show all that some rules about other pods can do.
//!
//! As with nodes, one pod stands for each class: of its labels, and of its namespace's name and labels.

use std::collections::BTreeSet;
use std::sync::Arc;

use manifest::{Labels, Meta, Operator, Pod, PodTerm, Requirement};
use placement::{Change, Snapshot};
use serde_json::json;

use super::derived::{self, combinations, unmentioned};
use super::{Failure, Twist};
use crate::format::{Check, PodLine, Stage, State, requirements, start_text};

const NAME: &str = "another-pod";
const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";
const MOST_CLASSES: usize = 1024;

/// How a pod's spec speaks of other pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sort {
    pub field: &'static str,
    pub required: bool,
}

pub(super) struct OtherPod {
    pub pod: Arc<Pod>,
    namespace_labels: Labels,
}

/// Each affinity term, and each spread constraint as the term that picks the pods that it counts.
pub(super) fn pod_rules(pod: &Pod) -> Vec<(Sort, PodTerm)> {
    let (spec, mut all) = (&pod.spec, Vec::new());
    for (field, affinity) in
        [("podAffinity", &spec.pod_affinity), ("podAntiAffinity", &spec.pod_anti_affinity)]
    {
        all.extend(affinity.required.iter().map(|term| (Sort { field, required: true }, term.clone())));
        all.extend(affinity.preferred.iter().map(|it| (Sort { field, required: false }, it.term.clone())));
    }
    all.extend(spec.spread.iter().map(|it| {
        let (selector, topology_key) = (it.selector.clone(), it.topology_key.clone());
        let sort = Sort { field: "topologySpreadConstraints", required: it.hard };
        (sort, PodTerm { selector, topology_key, ..Default::default() })
    }));
    all
}

/// One for each way that a check and the rules of these pods can tell other pods apart, the simplest first.
pub(super) fn classes(check: &Check, pods: &[&Pod]) -> Result<Vec<OtherPod>, Failure> {
    let (mut of_pods, mut of_namespaces) = (Vec::new(), Vec::new());
    for (selector, namespace) in check.states().flat_map(State::node_sets).flat_map(|set| set.neighbours()) {
        of_pods.extend(requirements(selector));
        of_namespaces.extend(namespace.map(|name| Requirement::equals(NAMESPACE_NAME, name)));
    }
    for pod in pods {
        of_namespaces.push(Requirement::equals(NAMESPACE_NAME, &pod.meta.namespace));
        for (_, term) in pod_rules(pod) {
            of_pods.extend(term.selector.iter().flat_map(requirements));
            of_namespaces.extend(term.namespace_selector.iter().flat_map(requirements));
            of_namespaces
                .extend(term.namespaces.iter().map(|name| Requirement::equals(NAMESPACE_NAME, name)));
        }
    }
    let names: Vec<_> =
        of_namespaces.iter().flat_map(|it: &Requirement| it.operator.values()).cloned().collect();
    let new_name = unmentioned("elsewhere", &names).next().unwrap_or_default();
    let of_a_pod = |_: &str, operators: &[&Operator]| derived::classes(operators, Vec::new(), None);
    let of_a_namespace = |key: &str, operators: &[&Operator]| {
        derived::classes(operators, Vec::new(), (key == NAMESPACE_NAME).then_some(&new_name))
    };
    let (labellings, _) = combinations(&of_pods, &of_a_pod, None);
    let (mut namespaces, _) = combinations(&of_namespaces, &of_a_namespace, Some(NAMESPACE_NAME));
    if labellings.len() * namespaces.len() > MOST_CLASSES {
        return Err(Failure::TooManyCases);
    }
    namespaces.sort_by_key(|it| it.name.as_ref() != pods.first().map(|pod| &pod.meta.namespace));
    let mut all = Vec::new();
    for namespace in namespaces {
        let name = namespace.name.unwrap_or_else(|| new_name.clone());
        let own_name = (NAMESPACE_NAME.to_owned(), name.clone());
        let namespace_labels: Labels = namespace.labels.into_iter().chain([own_name]).collect();
        all.extend(labellings.iter().map(|it| {
            let labels = it.labels.iter().cloned().collect();
            let meta = Meta { name: NAME.into(), namespace: name.clone(), labels, controller: None };
            OtherPod {
                pod: Arc::new(Pod { meta, ..Default::default() }),
                namespace_labels: namespace_labels.clone(),
            }
        }));
    }
    Ok(all)
}

/// The rules of `pod` that pick `other`, each with its topology key.
pub(super) fn reactions(snapshot: &Snapshot, pod: &Pod, other: &Pod) -> BTreeSet<(Sort, String)> {
    let picking =
        pod_rules(pod).into_iter().filter(|(_, term)| placement::term_picks(snapshot, pod, term, other));
    picking.map(|(sort, term)| (sort, term.topology_key)).collect()
}

impl OtherPod {
    pub(super) fn namespace(&self) -> Change {
        Change::Namespace {
            name: self.pod.meta.namespace.clone(),
            labels: Some(self.namespace_labels.clone()),
        }
    }

    /// Whether each of the check's own selectors picks it.
    pub(super) fn is_picked_by(&self, check: &Check) -> Vec<bool> {
        let meta = &self.pod.meta;
        let neighbours = check.states().flat_map(State::node_sets).flat_map(|set| set.neighbours());
        neighbours
            .map(|(pods, namespace)| {
                pods.matches(&meta.labels) && namespace.is_none_or(|it| it == meta.namespace)
            })
            .collect()
    }

    /// The pod on a node, after its namespace if that needs labels.
    pub(super) fn manifests(&self, node: &str) -> String {
        let Meta { namespace, labels, .. } = self.pod.meta.clone();
        let metadata = json!({"name": namespace, "labels": self.namespace_labels});
        let labelled = (self.namespace_labels.len() > 1)
            .then(|| json!({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}));
        let line =
            PodLine { labels, node: Some(node.into()), namespace: Some(namespace), ..Default::default() };
        let pod = Stage { pods: Some([(NAME.to_owned(), line)].into()), ..Default::default() };
        start_text(labelled) + &pod.start(&Stage::default())
    }

    /// `own` is the learner's pod.
    pub(super) fn twist(&self, own: &Pod, node: &str, alone: bool) -> Twist {
        let Meta { namespace, labels, .. } = self.pod.meta.clone();
        let namespace = (namespace != own.meta.namespace).then_some(namespace);
        Twist::OtherPod { labels, namespace, node: node.to_owned(), alone }
    }
}
