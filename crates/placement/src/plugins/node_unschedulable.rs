//! NodeUnschedulable: a cordoned node takes only pods that tolerate the cordon's taint.

use manifest::{Plugin, Taint};

use super::{Cycle, EachNode, Prepared};
use crate::Cause;
use crate::filtering::Reason;

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    if cycle.snapshot.node_counts().cordoned == 0 || cycle.pod.spec.tolerates(&Taint::unschedulable()) {
        return None;
    }
    EachNode::filter(cycle, |_, view, objections| {
        if view.node.unschedulable {
            objections
                .refuse(Reason::lasting(Plugin::NodeUnschedulable, "node(s) were unschedulable"), || {
                    Cause::Cordoned
                });
        }
    })
}
