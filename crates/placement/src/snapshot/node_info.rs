//! A node with its pods, and the sums of what they request.

use std::sync::Arc;

use manifest::{Node, Pod};

use crate::Amounts;

#[derive(Clone, Debug)]
pub struct NodeInfo {
    pub node: Arc<Node>,
    pub pods: Vec<Arc<Pod>>,
    pub requested: Amounts,
    pub allocatable: Amounts,
    /// The sum of [`Amounts::assumed_for_bound`].
    pub(crate) assumed: Amounts,
    /// One for each of `pods`.
    stays: Vec<Stay>,
}

/// How a pod stands on its node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stay {
    pub since: i64,
    pub terminating: bool,
}

impl NodeInfo {
    pub(super) fn new(node: Arc<Node>) -> Self {
        let (allocatable, none) = (Amounts::of(&node.allocatable), Amounts::default);
        Self { node, pods: Vec::new(), requested: none(), allocatable, assumed: none(), stays: Vec::new() }
    }

    pub(crate) fn stays(&self) -> impl Iterator<Item = (&Arc<Pod>, Stay)> {
        self.pods.iter().zip(self.stays.iter().copied())
    }

    pub(super) fn set_node(&mut self, node: Arc<Node>) {
        self.allocatable = Amounts::of(&node.allocatable);
        self.node = node;
    }

    pub(super) fn add(&mut self, pod: Arc<Pod>, stay: Stay) {
        self.account(&pod, 1);
        self.pods.push(pod);
        self.stays.push(stay);
    }

    pub(super) fn remove(&mut self, place: usize) -> (Arc<Pod>, Stay) {
        let pod = self.pods.remove(place);
        self.account(&pod, -1);
        (pod, self.stays.remove(place))
    }

    fn account(&mut self, pod: &Pod, sign: i64) {
        self.requested.add(&Amounts::requested_by(&pod.spec), sign);
        self.assumed.add(&Amounts::assumed_for_bound(&pod.spec), sign);
    }
}
