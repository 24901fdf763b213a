//! NodePorts: two pods can't hold the same host port, with the same protocol, on overlapping addresses.

use budget::price;
use manifest::{FieldPath, HostPort, Plugin, PodSpec};

use super::{Cycle, EachNode, Prepared};
use crate::filtering::{Objections, Reason};
use crate::{Cause, NodeView};

const TAKEN: Reason =
    Reason::due_to_pods(Plugin::NodePorts, "node(s) didn't have free ports for the requested pod ports");

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    host_ports(&cycle.pod.spec).next()?;
    EachNode::filter(cycle, check)
}

pub(crate) fn check(spec: &PodSpec, view: &NodeView, objections: &mut Objections) {
    for (list, container, port) in host_ports(spec) {
        let holds = |other: &PodSpec| {
            budget::afford(price::COMPARISON, host_ports(other)).any(|(_, _, held)| conflict(port, held))
        };
        if let Some(holder) = budget::afford(price::RULE, view.pods()).find(|other| holds(&other.spec)) {
            objections.refuse(TAKEN, || Cause::HostPort {
                port: port.clone(),
                path: FieldPath::of(&[list]).index(container).field("ports").index(port.index),
                holder: holder.clone(),
            });
        }
    }
}

fn conflict(one: &HostPort, other: &HostPort) -> bool {
    let same_address = one.ip.is_none() || other.ip.is_none() || one.ip == other.ip;
    one.port == other.port && one.protocol == other.protocol && same_address
}

/// Each port with its container's list and place. An init container that ends holds no port.
fn host_ports(spec: &PodSpec) -> impl Iterator<Item = (&'static str, usize, &HostPort)> {
    let sidecars = spec.init_containers.iter().enumerate().filter(|(_, container)| container.sidecar);
    let containers = spec.containers.iter().enumerate().map(|placed| ("containers", placed));
    (sidecars.map(|placed| ("initContainers", placed)).chain(containers)).flat_map(
        |(list, (place, container))| container.host_ports.iter().map(move |port| (list, place, port)),
    )
}
