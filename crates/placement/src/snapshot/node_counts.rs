//! How many nodes have what a plugin looks for. Where none has, the plugin need not look at any.

use manifest::Node;

#[derive(Clone, Copy, Default)]
pub(crate) struct NodeCounts {
    pub cordoned: isize,
    pub tainted: isize,
    pub with_images: isize,
}

impl NodeCounts {
    /// A node comes (1) or goes (-1).
    pub(super) fn count(&mut self, node: &Node, change: isize) {
        self.cordoned += change * isize::from(node.unschedulable);
        self.tainted += change * isize::from(!node.taints.is_empty());
        self.with_images += change * isize::from(!node.images.is_empty());
    }
}
