//! The plugins of the default profile, with their order and weights.

mod balanced_allocation;
mod image_locality;
pub(crate) mod inter_pod_affinity;
pub(crate) mod node_affinity;
pub(crate) mod node_name;
pub(crate) mod node_ports;
pub(crate) mod node_resources_fit;
mod node_unschedulable;
pub(crate) mod pod_topology_spread;
pub(crate) mod taint_toleration;

use manifest::{Pod, PodSpec};

use crate::filtering::{Filter, Objections};
use crate::scoring::Ratings;
use crate::{NodeInfo, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plugin {
    NodeUnschedulable,
    NodeName,
    TaintToleration,
    NodeAffinity,
    NodePorts,
    NodeResourcesFit,
    PodTopologySpread,
    InterPodAffinity,
    NodeResourcesBalancedAllocation,
    ImageLocality,
}

#[rustfmt::skip]
pub(crate) static PROFILE: [Entry; 10] = [
    Entry::new(Plugin::NodeUnschedulable).filter(node_unschedulable::prepare, Reads::Node),
    Entry::new(Plugin::NodeName).filter(node_name::prepare, Reads::Node),
    Entry::new(Plugin::TaintToleration).filter(taint_toleration::prepare, Reads::Node).score(taint_toleration::score, 3),
    Entry::new(Plugin::NodeAffinity).filter(node_affinity::prepare, Reads::Node).score(node_affinity::score, 2),
    Entry::new(Plugin::NodePorts).filter(node_ports::prepare, Reads::Pods),
    Entry::new(Plugin::NodeResourcesFit).filter(node_resources_fit::prepare, Reads::Pods).score(node_resources_fit::score, 1),
    Entry::new(Plugin::PodTopologySpread).filter(pod_topology_spread::prepare, Reads::Pods).score(pod_topology_spread::score, 2),
    Entry::new(Plugin::InterPodAffinity).filter(inter_pod_affinity::prepare, Reads::Pods).score(inter_pod_affinity::score, 2),
    Entry::new(Plugin::NodeResourcesBalancedAllocation).score(balanced_allocation::score, 1),
    Entry::new(Plugin::ImageLocality).score(image_locality::score, 1),
];

impl Plugin {
    /// Its name in Kubernetes.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    /// What its normalised score is multiplied by. It is 0 for a plugin that only filters.
    pub fn weight(self) -> i64 {
        PROFILE
            .iter()
            .find(|entry| entry.plugin == self)
            .and_then(|entry| entry.score)
            .map_or(0, |score| score.1)
    }
}

/// `None` when the plugin has nothing to check for the pod.
type Prepared<'a> = Option<Box<dyn Filter + 'a>>;
type Prepare = for<'a> fn(&'a Snapshot, &'a Pod) -> Prepared<'a>;
/// Rates the given nodes, or gives `None` when the plugin has nothing to say about the pod.
type Rate = fn(&Snapshot, &Pod, &[usize]) -> Option<Ratings>;

/// What a filter's answer depends on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reads {
    Node,
    Pods,
}

pub(crate) struct Entry {
    pub plugin: Plugin,
    pub filter: Option<(Prepare, Reads)>,
    pub score: Option<(Rate, i64)>,
}

impl Entry {
    const fn new(plugin: Plugin) -> Self {
        Self { plugin, filter: None, score: None }
    }

    const fn filter(self, prepare: Prepare, reads: Reads) -> Self {
        Self { filter: Some((prepare, reads)), ..self }
    }

    const fn score(self, rate: Rate, weight: i64) -> Self {
        Self { score: Some((rate, weight)), ..self }
    }
}

/// A filter that needs no preparation, because it looks at one node at a time.
struct EachNode<'a> {
    snapshot: &'a Snapshot,
    spec: &'a PodSpec,
    check: fn(&PodSpec, &NodeInfo, &mut Objections),
}

impl<'a> EachNode<'a> {
    fn filter(
        snapshot: &'a Snapshot,
        pod: &'a Pod,
        check: fn(&PodSpec, &NodeInfo, &mut Objections),
    ) -> Prepared<'a> {
        Some(Box::new(Self { snapshot, spec: &pod.spec, check }))
    }
}

impl Filter for EachNode<'_> {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>) {
        (self.check)(self.spec, &self.snapshot.nodes()[node], objections);
    }
}
