//! How much of a real cluster an import holds. A dump doesn't say what was left out of it, so this goes by signs.

use std::collections::BTreeSet;

use manifest::{Origin, PARTIAL_DUMP, PodSpec};

use crate::document::annotation;
use crate::{Cluster, Key, Kind, Notice, Phase, PodState, Reported};

const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// The kinds that a verdict can depend on, beside nodes and pods.
const KINDS: [Kind; 9] = [
    Kind::CsiNode,
    Kind::Namespace,
    Kind::PersistentVolume,
    Kind::PersistentVolumeClaim,
    Kind::PodDisruptionBudget,
    Kind::PriorityClass,
    Kind::RuntimeClass,
    Kind::Service,
    Kind::StorageClass,
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Whether any node or pod is of a real cluster. If none is, nothing is missing.
    pub is_imported: bool,
    /// Some nodes are known only from a table, which has neither their taints nor their size.
    pub has_listed_nodes: bool,
    /// Some pods are known only from a row of `describe node`, which has neither their labels nor their ports.
    pub has_listed_pods: bool,
    /// A pod is on a node that was never there, or the nodes were described one by one.
    pub may_lack_nodes: bool,
    /// How many nodes have been deleted here. The input did not lack those.
    pub deleted_nodes: usize,
    /// No pod runs, or only those of one namespace do.
    pub lacks_pods: bool,
    /// The input has workloads and none of their pods, so those here were made in their place.
    pub has_made_up_pods: bool,
    /// A bound pod's affinity picks namespaces by their labels.
    pub selects_namespaces: bool,
    /// The nodes on which a pod runs or holds room here that the real cluster has not placed, or has not made.
    pub guessed_on: BTreeSet<String>,
    /// An imported workload that loses each pod it makes, so that no moment of the real cluster lasts.
    pub runaway: Option<Key>,
    dumped: BTreeSet<Kind>,
    /// The server refused a part of the dump's command.
    is_partial: bool,
}

impl Coverage {
    /// Whether some object of this kind came from a server.
    pub fn has(&self, kind: &Kind) -> bool {
        self.dumped.contains(kind)
    }

    /// Every cluster has namespaces and a Service, and only the long command asks for them. In such a dump, a kind
    /// that is absent is taken to have no objects, unless the server refused to list one.
    pub fn is_wide(&self) -> bool {
        self.has(&Kind::Namespace) && self.has(&Kind::Service) && !self.is_partial
    }

    /// Whether the real cluster may have objects of this kind, though the input has none.
    pub fn lacks(&self, kind: &Kind) -> bool {
        self.is_imported && !self.has(kind) && !self.is_wide()
    }
}

impl Cluster {
    /// [`Origin::Written`] for an object that doesn't exist.
    pub fn origin(&self, key: &Key) -> Origin {
        let object = self.store.pod(key).map(|pod| &pod.base).or_else(|| self.store.object(key));
        object.map_or(Origin::Written, |object| object.origin())
    }

    /// That of the pod's rules: a pod made here has the origin of its workload.
    pub fn origin_of(&self, pod: &PodState) -> Origin {
        match pod.workload.as_ref().map(|workload| self.origin(workload)) {
            Some(origin) if pod.origin == Origin::Written => origin,
            _ => pod.origin,
        }
    }

    /// Whether the real cluster has refused this pod a node that it gets here, or doesn't have the pod at all, or leaves
    /// it to a scheduler whose rules are not known.
    pub fn is_guess(&self, pod: &PodState) -> bool {
        let is_open = |reported: &Reported| {
            reported.is_contradicted() || self.snapshot.profile(&pod.pod.spec).is_none()
        };
        self.reported(pod).is_some_and(is_open) || self.reported_absence(pod).is_some()
    }

    /// Takes the [guesses](Self::is_guess) of other workloads than this pod's off their nodes, which leaves the room that
    /// the real cluster has. The scheduler doesn't try them again, so this is only for a copy on which something is tried.
    pub fn set_guesses_aside(&mut self, for_pod: &PodState) {
        let is_scheduled = |pod: &PodState| pod.node.is_some() && pod.pod.spec.node_name.is_none();
        let is_own = |pod: &PodState| pod.workload.is_some() && pod.workload == for_pod.workload;
        let guesses = self.pods().filter(|pod| is_scheduled(pod) && self.is_guess(pod) && !is_own(pod));
        for pod in Vec::from_iter(guesses.cloned()) {
            self.put_pod(PodState { node: None, phase: Phase::Pending, ready: false, decision: None, ..pod });
        }
    }

    /// It takes a pass over the nodes and the pods.
    pub fn coverage(&self) -> Coverage {
        let origins = |kind: &Kind| self.store.objects(kind.clone(), None).map(|(_, object)| object.origin());
        let of_nodes = Vec::from_iter(origins(&Kind::Node));
        let given = self.pods().map(|pod| (pod, pod.origin));
        let given: Vec<_> = given.filter(|&(_, origin)| origin != Origin::Written).collect();
        let is_dumped = |kind: &Kind| origins(kind).any(|origin| origin == Origin::Dumped);
        let is_imported = of_nodes.iter().any(|&origin| origin != Origin::Written)
            || !given.is_empty()
            || self.snapshot.nodes().is_empty() && KINDS.iter().any(is_dumped);
        if !is_imported {
            return Coverage::default();
        }
        let bound = given.iter().filter(|(pod, _)| pod.pod.spec.node_name.is_some() && pod.is_active());
        let (bound, of_bound): (Vec<&PodState>, Vec<Origin>) = bound.copied().unzip();
        // A pod keeps the number of its machine when the node is deleted.
        let is_stranded = |pod: &&PodState| {
            pod.record.machine.is_none()
                && pod.node.as_ref().is_some_and(|it| self.snapshot.node(it).is_none())
        };
        let mut coverage = Coverage {
            is_imported: true,
            has_listed_nodes: of_nodes.contains(&Origin::Listed),
            has_listed_pods: of_bound.contains(&Origin::Listed),
            may_lack_nodes: bound.iter().any(is_stranded) || of_nodes.contains(&Origin::Described),
            deleted_nodes: (self.machines.created as usize).saturating_sub(self.machines.count()),
            lacks_pods: false,
            has_made_up_pods: false,
            guessed_on: self
                .pods()
                .filter(|pod| self.is_guess(pod))
                .filter_map(|pod| pod.node.clone().or_else(|| pod.nominated.clone()))
                .collect(),
            runaway: self.notices().into_iter().find_map(|notice| match notice {
                Notice::Runaway { workload, .. } if self.origin(&workload) != Origin::Written => {
                    Some(workload)
                }
                _ => None,
            }),
            selects_namespaces: bound.iter().any(|pod| selects_namespaces(&pod.pod.spec)),
            dumped: KINDS.into_iter().filter(is_dumped).collect(),
            is_partial: (self.store.objects(Kind::Namespace, None))
                .any(|(_, namespace)| !annotation(namespace, PARTIAL_DUMP).is_empty()),
        };
        coverage.lacks_pods = match bound.first() {
            // A described node lists its pods.
            _ if of_nodes.iter().all(|&origin| origin == Origin::Described) => false,
            None => {
                !coverage.is_wide()
                    || given.iter().all(|(pod, _)| pod.base.document["metadata"]["uid"].is_null())
            }
            Some(first) => self.seems_dumped_from(&first.key.namespace),
        };
        let is_made_up =
            |pod: &PodState| pod.origin == Origin::Written && self.origin_of(pod) == Origin::Dumped;
        coverage.has_made_up_pods = coverage.lacks_pods && bound.is_empty() && self.pods().any(is_made_up);
        coverage
    }

    /// Whether the input is of this namespace alone, in a cluster that is likely to have pods in others. Only a test
    /// cluster, whose nodes have pulled no image, may have all its pods in `default`.
    fn seems_dumped_from(&self, namespace: &str) -> bool {
        let is_other = |key: &Key| {
            !key.namespace.is_empty() && key.namespace != namespace && self.origin(key) != Origin::Written
        };
        let has_kubelets = self.snapshot.nodes().iter().any(|info| !info.node.images.is_empty());
        namespace != "kube-system"
            && (namespace != "default" || has_kubelets)
            && !self.pods().map(|pod| &pod.key).chain(self.store.all_objects()).any(|key| is_other(key))
    }
}

/// Whether one of its terms picks namespaces by a label that only the Namespace itself can tell.
pub fn selects_namespaces(spec: &PodSpec) -> bool {
    let terms = [&spec.pod_affinity, &spec.pod_anti_affinity].into_iter().flat_map(|affinity| {
        affinity.required.iter().chain(affinity.preferred.iter().map(|weighted| &weighted.term))
    });
    terms.filter_map(|term| term.namespace_selector.as_ref()).any(|selector| {
        let mut keys =
            selector.match_labels.keys().chain(selector.match_expressions.iter().map(|it| &it.key));
        keys.any(|key| key != NAME_LABEL)
    })
}
