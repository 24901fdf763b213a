//! NodeName: a pod that names a node fits no other.

use manifest::{Pod, PodSpec};

use super::{EachNode, Prepared};
use crate::filtering::{Objections, Reason};
use crate::{Cause, NodeInfo, Snapshot};

const OTHER_NODE: Reason = Reason::lasting("node(s) didn't match the requested node name");

pub(super) fn prepare<'a>(snapshot: &'a Snapshot, pod: &'a Pod) -> Prepared<'a> {
    pod.spec.node_name.as_ref()?;
    EachNode::filter(snapshot, pod, check)
}

pub(crate) fn check(spec: &PodSpec, info: &NodeInfo, objections: &mut Objections) {
    if let Some(wanted) = spec.node_name.as_ref().filter(|&wanted| *wanted != info.node.name) {
        objections.refuse(OTHER_NODE, || Cause::OtherNodeNamed { wanted: wanted.clone() });
    }
}
