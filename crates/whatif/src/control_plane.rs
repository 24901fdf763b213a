//! Whether the control plane outlives a loss. Podplace's own always does.

use cluster::Cluster;
use manifest::Node;

use crate::{Case, Doubt};

const SERVER_ROLES: [&str; 3] = [
    "node-role.kubernetes.io/control-plane",
    "node-role.kubernetes.io/controlplane",
    "node-role.kubernetes.io/master",
];
/// Where no node has it, etcd is taken to run beside each API server, as kubeadm sets it up.
const ETCD_ROLE: &str = "node-role.kubernetes.io/etcd";

/// One API server is enough, and etcd needs more than half of its members. Nodes that were off already count as down.
pub(crate) fn doubt(start: &Cluster, case: &Case) -> Option<Doubt> {
    let with = |roles: &[&str]| -> Vec<&Node> {
        let nodes = start.snapshot().nodes().iter().map(|info| &*info.node);
        nodes.filter(|node| roles.iter().any(|role| node.labels.contains_key(*role))).collect()
    };
    let tally = |nodes: &[&Node]| {
        let down =
            nodes.iter().filter(|node| case.nodes.contains(&node.name) || !start.is_powered(&node.name));
        nodes.iter().any(|node| case.nodes.contains(&node.name)).then(|| (down.count(), nodes.len()))
    };
    let (servers, etcd) = (with(&SERVER_ROLES), with(&[ETCD_ROLE]));
    let no_server = tally(&servers).filter(|(down, total)| down == total);
    let no_quorum =
        tally(if etcd.is_empty() { &servers } else { &etcd }).filter(|(down, total)| 2 * down >= *total);
    no_server.or(no_quorum).map(|(down, total)| Doubt::ControlPlane { down, total })
}
