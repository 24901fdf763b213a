//! NodeUnschedulable: a cordoned node takes only pods that tolerate the cordon's taint.

use manifest::{Pod, Taint};

use super::{EachNode, Prepared};
use crate::filtering::Reason;
use crate::{Cause, Snapshot};

pub(super) fn prepare<'a>(snapshot: &'a Snapshot, pod: &'a Pod) -> Prepared<'a> {
    if pod.spec.tolerates(&Taint::unschedulable()) {
        return None;
    }
    EachNode::filter(snapshot, pod, |_, info, objections| {
        if info.node.unschedulable {
            objections.refuse(Reason::lasting("node(s) were unschedulable"), || Cause::Cordoned);
        }
    })
}
