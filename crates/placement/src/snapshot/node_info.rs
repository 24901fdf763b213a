//! A node with its pods, and the sums of what they request.

use std::sync::Arc;

use budget::price;
use manifest::{Node, Pod};

use super::NOT_STARTED;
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
#[derive(Clone, Debug)]
pub(crate) struct Stay {
    pub since: i64,
    pub terminating: bool,
    /// The pod's, which preemption reads of every pod.
    pub priority: i32,
    share: Arc<Share>,
}

/// What one pod adds to its node's sums. Preemption takes it off and puts it back many times.
#[derive(Debug)]
struct Share {
    requested: Amounts,
    assumed: Amounts,
}

impl Stay {
    pub(super) fn new(pod: &Pod, since: i64, terminating: bool) -> Self {
        budget::charge(price::PREPARATION, pod.spec.containers.len() + pod.spec.init_containers.len());
        let share = Share {
            requested: Amounts::requested_by(&pod.spec),
            assumed: Amounts::assumed_for_bound(&pod.spec),
        };
        Self { since, terminating, priority: pod.spec.priority, share: Arc::new(share) }
    }
}

impl NodeInfo {
    pub(super) fn new(node: Arc<Node>) -> Self {
        let (allocatable, none) = (Amounts::of(&node.allocatable), Amounts::default);
        Self { node, pods: Vec::new(), requested: none(), allocatable, assumed: none(), stays: Vec::new() }
    }

    pub(crate) fn view(&self) -> NodeView<'_> {
        let Self { node, pods, requested, allocatable, .. } = self;
        NodeView { node, allocatable, requested, pods, is_gone: &[] }
    }

    pub(crate) fn stays(&self) -> impl Iterator<Item = (&Arc<Pod>, &Stay)> {
        self.pods.iter().zip(&self.stays)
    }

    /// Whether the pod was bound as [`NOT_STARTED`].
    pub fn holds_unstarted(&self, pod: &Arc<Pod>) -> bool {
        self.stays().any(|(other, stay)| stay.since == NOT_STARTED && Arc::ptr_eq(other, pod))
    }

    pub(super) fn set_node(&mut self, node: Arc<Node>) {
        self.allocatable = Amounts::of(&node.allocatable);
        self.node = node;
    }

    pub(super) fn add(&mut self, pod: Arc<Pod>, stay: Stay) {
        self.account(&stay.share, 1);
        self.pods.push(pod);
        self.stays.push(stay);
    }

    pub(super) fn remove(&mut self, place: usize) -> (Arc<Pod>, Stay) {
        let stay = self.stays.remove(place);
        self.account(&stay.share, -1);
        (self.pods.remove(place), stay)
    }

    fn account(&mut self, share: &Share, sign: i64) {
        self.requested.add(&share.requested, sign);
        self.assumed.add(&share.assumed, sign);
    }
}

/// A node as a filter sees it: as it is, or with a [`Vacancy`].
#[derive(Clone, Copy)]
pub(crate) struct NodeView<'a> {
    pub node: &'a Node,
    pub allocatable: &'a Amounts,
    pub requested: &'a Amounts,
    pods: &'a [Arc<Pod>],
    /// For each of `pods`, or empty if none is.
    is_gone: &'a [bool],
}

impl<'a> NodeView<'a> {
    pub(crate) fn pods(&self) -> impl Iterator<Item = &'a Arc<Pod>> + use<'a> {
        let is_gone = self.is_gone;
        let pods = self.pods.iter().enumerate();
        pods.filter(move |&(place, _)| is_gone.get(place) != Some(&true)).map(|(_, pod)| pod)
    }
}

/// Which pods are supposed to have left a node. One serves each node in turn.
#[derive(Default)]
pub(crate) struct Vacancy {
    is_gone: Vec<bool>,
    requested: Amounts,
}

impl Vacancy {
    /// Starts on a node, with all its pods there.
    pub(crate) fn reset(&mut self, info: &NodeInfo) {
        budget::charge(price::PIECE, info.requested.extended.len());
        self.is_gone.clear();
        self.is_gone.resize(info.pods.len(), false);
        self.requested.clone_from(&info.requested);
    }

    /// The pod at this place among the node's leaves (-1) or comes back (1).
    pub(crate) fn count(&mut self, place: usize, stay: &Stay, change: i64) {
        budget::charge(price::ENTRY, 1 + 5 * stay.share.requested.extended.len());
        self.is_gone[place] = change < 0;
        self.requested.add(&stay.share.requested, change);
    }

    pub(crate) fn view<'a>(&'a self, info: &'a NodeInfo) -> NodeView<'a> {
        NodeView { requested: &self.requested, is_gone: &self.is_gone, ..info.view() }
    }
}
