//! The scheduler's filters that a kubelet runs again when a pod arrives, whether or not it was scheduled.

use manifest::{Effect, Pod};

use crate::filtering::Objections;
use crate::plugins::{node_affinity, node_name, node_ports, node_resources_fit, taint_toleration};
use crate::{Amounts, NodeInfo, Refusal};

/// Every check that fails, in the order in which the kubelet makes them. The pod comes on top of those in `info`.
pub fn kubelet_refusals(info: &NodeInfo, pod: &Pod) -> Vec<Refusal> {
    let mut requests = Amounts::requested_by(&pod.spec);
    // The kubelet leaves out an extended resource that its node doesn't list at all.
    requests.extended.retain(|name, _| info.allocatable.extended.contains_key(name) || !name.contains('/'));
    let needs = node_resources_fit::Needs::new(&pod.spec, requests);
    let view = info.view();
    let details = Objections::in_full(|objections| {
        needs.check(&view, objections);
        node_affinity::check(&pod.spec, &info.node, objections);
        node_name::check(&pod.spec, &view, objections);
        node_ports::check(&pod.spec, &view, objections);
        taint_toleration::check(&pod.spec, &info.node, &[Effect::NoExecute], objections);
    });
    details.refusals
}
