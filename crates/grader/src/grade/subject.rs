//! The pods that a check is about.

use std::sync::Arc;

use cluster::{Cluster, Key, PodState};
use manifest::{Labels, Object, Pod, View};
use placement::{Change, Snapshot};

use super::next_pod::next_pod;
use super::{Failure, Grading, surroundings};
use crate::format::{Check, Pods};

pub(super) const MAKERS: [&str; 6] = ["Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"];

#[derive(Clone)]
pub(super) struct Subject {
    pods: Option<Pods>,
    namespace: Option<String>,
    /// The pods and workloads of the answer's manifest.
    keys: Vec<Key>,
    /// Pods that the selector picked at the start. An answer can't relabel them out of the goal.
    picked: Vec<Arc<Key>>,
}

impl Subject {
    pub(super) fn of(check: &Check, Grading { trial, right, .. }: Grading) -> Self {
        let mut picked = Vec::new();
        if let Some(Pods::Labelled(selector)) = &check.pods {
            let is_picked = |pod: &&PodState| selector.matches(&pod.pod.meta.labels);
            // If a right answer does so, relabelling is what the exercise teaches.
            let may_leave =
                |key| right.iter().any(|right| right.seen().pod(key).is_some_and(|pod| !is_picked(&pod)));
            let pods = trial.start().pods().filter(is_picked).filter(|pod| !may_leave(&pod.key));
            picked.extend(pods.map(|pod| pod.key.clone()));
        }
        let mut keys = trial.keys();
        keys.retain(|key| MAKERS.contains(&key.kind.name()));
        Self { pods: check.pods.clone(), namespace: check.namespace.clone(), keys, picked }
    }

    pub(super) fn pods<'c>(&self, cluster: &'c Cluster) -> Vec<&'c PodState> {
        let included = |pod: &&PodState| {
            let mut keys = pod.workload.iter().chain([&pod.key]);
            !pod.terminating && keys.any(|key| self.includes(key, &pod.pod.meta.labels))
        };
        cluster.pods().filter(included).collect()
    }

    pub(super) fn running<'c>(&self, cluster: &'c Cluster) -> Vec<(&'c PodState, &'c str)> {
        let has_disks = |pod| cluster.unmountable_claim(pod).is_none();
        let running = self.pods(cluster).into_iter().filter(|pod| is_running(pod) && has_disks(pod));
        running.filter_map(|pod| Some((pod, pod.node.as_deref()?))).collect()
    }

    /// The bare pods and the workloads, of which there must be one.
    pub(super) fn makers(&self, cluster: &Cluster) -> Result<Vec<Arc<Object>>, Failure> {
        let bare = cluster
            .pods()
            .filter(|pod| pod.workload.is_none() && self.includes(&pod.key, &pod.pod.meta.labels));
        let mut makers: Vec<_> = bare.filter_map(|pod| cluster.get(&pod.key)).collect();
        makers.extend(MAKERS[1..].iter().flat_map(|kind| cluster.list(kind, None)).filter(|object| {
            let View::Workload(workload) = &object.view else { return false };
            object.meta.controller.is_none() && self.includes(&Key::of(object), &workload.template_labels)
        }));
        if makers.is_empty() { Err(self.absence(cluster)) } else { Ok(makers) }
    }

    /// The cluster as it would be without these pods, and without the disks that they have got since `earlier`.
    pub(super) fn taken_away(&self, cluster: &Cluster, earlier: &Cluster) -> Snapshot {
        let mut snapshot = cluster.snapshot().clone();
        for pod in self.pods(cluster) {
            surroundings::unbind_claims(&mut snapshot, pod, earlier);
            let seat = pod.node.as_ref().and_then(|node| cluster.snapshot().node(node));
            let same = |other: &&Arc<Pod>| {
                other.meta.name == pod.key.name && other.meta.namespace == pod.key.namespace
            };
            if let Some((info, seated)) = seat.and_then(|info| Some((info, info.pods.iter().find(same)?))) {
                snapshot.apply(Change::Unbind { node: info.node.name.clone(), pod: seated.clone() });
            }
        }
        snapshot
    }

    /// One for each of their makers.
    pub(super) fn next_pods(&self, cluster: &Cluster) -> Result<Vec<Arc<Pod>>, Failure> {
        self.makers(cluster)?.iter().map(|maker| next_pod(maker, cluster)).collect()
    }

    /// Why there are no pods, as far as that can be told.
    pub(super) fn absence(&self, cluster: &Cluster) -> Failure {
        let is_named =
            matches!(self.pods, Some(Pods::Of(_))) || (self.pods.is_none() && !self.keys.is_empty());
        let departed =
            cluster.departures().rfind(|gone| is_named && self.includes(&gone.key, &Labels::new()));
        let has_maker = |kind| cluster.keys(kind, None).iter().any(|key| self.includes(key, &Labels::new()));
        match (departed, &self.pods) {
            (Some(gone), _) => Failure::Departed(gone.clone()),
            (None, Some(Pods::Of(object))) if !has_maker(&object.kind) => {
                Failure::missing(object, self.namespace.as_deref(), cluster)
            }
            (None, pods) => Failure::NoPods { pods: pods.as_ref().map(Pods::to_string) },
        }
    }

    fn includes(&self, key: &Key, labels: &Labels) -> bool {
        self.namespace.as_ref().is_none_or(|namespace| *namespace == key.namespace)
            && match &self.pods {
                Some(Pods::Of(object)) => object.kind == key.kind.name() && object.name == key.name,
                Some(Pods::Labelled(selector)) => {
                    selector.matches(labels) || self.picked.binary_search_by(|it| Key::cmp(it, key)).is_ok()
                }
                None => self.keys.is_empty() || self.keys.contains(key),
            }
    }
}

pub(super) fn is_running(pod: &PodState) -> bool {
    pod.phase == cluster::Phase::Running && pod.ready && !pod.terminating
}
