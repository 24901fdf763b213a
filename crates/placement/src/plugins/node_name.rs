//! NodeName: a pod that names a node fits no other.

use manifest::{Plugin, PodSpec};

use super::{Cycle, EachNode, Prepared};
use crate::filtering::{Objections, Reason};
use crate::{Cause, NodeView};

const OTHER_NODE: Reason = Reason::lasting(Plugin::NodeName, "node(s) didn't match the requested node name");

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    cycle.pod.spec.node_name.as_ref()?;
    EachNode::filter(cycle, check)
}

pub(crate) fn check(spec: &PodSpec, view: &NodeView, objections: &mut Objections) {
    if let Some(wanted) = spec.node_name.as_ref().filter(|&wanted| *wanted != view.node.name) {
        objections.refuse(OTHER_NODE, || Cause::OtherNodeNamed { wanted: wanted.clone() });
    }
}
