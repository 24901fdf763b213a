//! The pods that are on the nodes at the start, and whose they are.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use cluster::{Cluster, Key, Kind, Phase, PodState};
use manifest::Origin;

use crate::Case;

const MIRROR: &str = "kubernetes.io/config.mirror";

/// One workload's pods on those nodes, as they were.
pub(crate) struct Residents {
    pub pods: Vec<PodState>,
    /// A DaemonSet's pods and static pods belong to their node. Nothing moves them.
    pub is_tied_to_nodes: bool,
}

/// By [`owner`].
pub(crate) fn residents(cluster: &Cluster, case: &Case) -> BTreeMap<Arc<Key>, Residents> {
    let mut all = BTreeMap::new();
    let pods = case.nodes.iter().flat_map(|node| cluster.pods_on(node));
    for pod in budget::afford(price::POD_WRITE, pods).filter(|pod| !pod.phase.is_finished()) {
        let new = || Residents { pods: Vec::new(), is_tied_to_nodes: is_tied_to_its_node(cluster, pod) };
        all.entry(owner(pod).clone()).or_insert_with(new).pods.push(pod.clone());
    }
    all
}

/// Its workload, or itself for a bare pod. A static pod names its node as its owner, and is no part of a workload.
pub(crate) fn owner(pod: &PodState) -> &Arc<Key> {
    pod.workload.as_ref().filter(|workload| workload.kind != Kind::Node).unwrap_or(&pod.key)
}

/// The owner that makes its replacement: the ReplicaSet, and not its Deployment.
pub(crate) fn controller(pod: &PodState) -> Option<Key> {
    pod.pod.meta.controller.as_ref().map(|owner| Key::new(&owner.kind, &pod.key.namespace, &owner.name))
}

pub(crate) fn is_tied_to_its_node(cluster: &Cluster, pod: &PodState) -> bool {
    match controller(pod) {
        Some(controller) => matches!(controller.kind, Kind::DaemonSet | Kind::Node),
        None => {
            cluster.get(&pod.key).is_some_and(|it| it.document["metadata"]["annotations"][MIRROR].is_string())
        }
    }
}

/// Whether the pod has a controller that is not simulated, or is not in the cluster. A row of a table names none.
pub(crate) fn has_unknown_controller(cluster: &Cluster, pod: &PodState) -> bool {
    cluster.origin(&pod.key) == Origin::Listed
        || controller(pod).is_some_and(|key| {
            !matches!(key.kind, Kind::ReplicaSet | Kind::StatefulSet | Kind::Job) || !cluster.contains(&key)
        })
}

/// Whether it really serves. For a while the API still calls a pod Ready whose machine is off.
pub(crate) fn runs(cluster: &Cluster, pod: &PodState) -> bool {
    pod.phase == Phase::Running && pod.ready && !pod.terminating && is_on(cluster, pod)
}

/// Whether it has a node whose machine is on.
pub(crate) fn is_on(cluster: &Cluster, pod: &PodState) -> bool {
    pod.node.as_ref().is_some_and(|node| cluster.is_powered(node))
}

/// The very pod as it is now, and not another that a StatefulSet has given its name.
pub(crate) fn same_pod<'a>(cluster: &'a Cluster, pod: &PodState) -> Option<&'a PodState> {
    cluster.pod(&pod.key).filter(|now| Arc::ptr_eq(&now.pod, &pod.pod))
}
