//! What each of Kubernetes' plugins does here. A [`Profile`] says which of them run, in what order and with what
//! weights and arguments.

mod balanced_allocation;
mod image_locality;
pub(crate) mod inter_pod_affinity;
pub(crate) mod node_affinity;
pub(crate) mod node_name;
pub(crate) mod node_ports;
pub(crate) mod node_resources_fit;
mod node_unschedulable;
pub(crate) mod node_volume_limits;
pub(crate) mod pod_topology_spread;
pub(crate) mod taint_toleration;
pub(crate) mod volume_binding;
mod volume_restrictions;
pub(crate) mod volume_zone;

use manifest::{Plugin, Pod, PodSpec, Profile};

use crate::filtering::{Filter, Objections, Veto};
use crate::scoring::Ratings;
use crate::{NodeView, Snapshot};

/// One try at placing one pod. Every plugin is built from it.
#[derive(Clone, Copy)]
pub(crate) struct Cycle<'a> {
    pub snapshot: &'a Snapshot,
    pub pod: &'a Pod,
    pub profile: &'a Profile,
}

impl<'a> Cycle<'a> {
    pub(crate) fn new(snapshot: &'a Snapshot, pod: &'a Pod) -> Self {
        Self { snapshot, pod, profile: snapshot.profile_or_built_in(&pod.spec) }
    }
}

pub(crate) fn hooks(plugin: Plugin) -> Hooks {
    use Reads::{Node, Pods};
    let hooks = Hooks::default();
    match plugin {
        Plugin::NodeUnschedulable => hooks.filter(node_unschedulable::prepare, Node),
        Plugin::NodeName => hooks.filter(node_name::prepare, Node),
        Plugin::TaintToleration => {
            hooks.filter(taint_toleration::prepare, Node).score(taint_toleration::score)
        }
        Plugin::NodeAffinity => {
            hooks.veto(node_affinity::veto).filter(node_affinity::prepare, Node).score(node_affinity::score)
        }
        Plugin::NodePorts => hooks.filter(node_ports::prepare, Pods),
        Plugin::NodeResourcesFit => {
            hooks.filter(node_resources_fit::prepare, Pods).score(node_resources_fit::score)
        }
        Plugin::VolumeRestrictions => {
            hooks.veto(volume_restrictions::veto).filter(volume_restrictions::prepare, Pods)
        }
        Plugin::NodeVolumeLimits => hooks.filter(node_volume_limits::prepare, Pods),
        Plugin::VolumeBinding => hooks.veto(volume_binding::veto).filter(volume_binding::prepare, Node),
        Plugin::VolumeZone => hooks.veto(volume_zone::veto).filter(volume_zone::prepare, Node),
        Plugin::PodTopologySpread => {
            hooks.filter(pod_topology_spread::prepare, Pods).score(pod_topology_spread::score)
        }
        Plugin::InterPodAffinity => {
            hooks.filter(inter_pod_affinity::prepare, Pods).score(inter_pod_affinity::score)
        }
        Plugin::NodeResourcesBalancedAllocation => hooks.score(balanced_allocation::score),
        Plugin::ImageLocality => hooks.score(image_locality::score),
        // These act before or after the choice of a node, or on devices, which are not simulated.
        Plugin::SchedulingGates
        | Plugin::PrioritySort
        | Plugin::DynamicResources
        | Plugin::DefaultPreemption
        | Plugin::DefaultBinder => hooks,
    }
}

/// PreFilter's answer: `Some` refuses the whole pod.
type Check = for<'a> fn(Cycle<'a>) -> Option<Veto>;
/// `None` when the plugin has nothing to check for the pod.
type Prepared<'a> = Option<Box<dyn Filter + 'a>>;
type Prepare = for<'a> fn(Cycle<'a>) -> Prepared<'a>;
/// Rates the given nodes, or gives `None` when the plugin has nothing to say about the pod.
type Rate = fn(Cycle, &[usize]) -> Option<Ratings>;

/// What a filter's answer depends on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reads {
    /// Nothing that evicting a pod would change.
    Node,
    Pods,
}

#[derive(Default)]
pub(crate) struct Hooks {
    pub veto: Option<Check>,
    pub filter: Option<(Prepare, Reads)>,
    pub score: Option<Rate>,
}

impl Hooks {
    fn veto(self, check: Check) -> Self {
        Self { veto: Some(check), ..self }
    }

    fn filter(self, prepare: Prepare, reads: Reads) -> Self {
        Self { filter: Some((prepare, reads)), ..self }
    }

    fn score(self, rate: Rate) -> Self {
        Self { score: Some(rate), ..self }
    }
}

/// A filter that needs no preparation, because it looks at one node at a time.
struct EachNode<'a> {
    spec: &'a PodSpec,
    check: fn(&PodSpec, &NodeView, &mut Objections),
}

impl<'a> EachNode<'a> {
    fn filter(cycle: Cycle<'a>, check: fn(&PodSpec, &NodeView, &mut Objections)) -> Prepared<'a> {
        Some(Box::new(Self { spec: &cycle.pod.spec, check }))
    }
}

impl Filter for EachNode<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        (self.check)(self.spec, view, objections);
    }
}
