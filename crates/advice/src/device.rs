//! Why no node offers an extended resource such as a GPU. A node offers one only while a device plugin runs on it.
//!
//! Nothing in a cluster says which DaemonSet is the plugin, or which node has the device. Both are told by their names.

use std::cmp::Reverse;
use std::sync::Arc;

use cluster::{Key, Kind, PodState};
use manifest::{Effect, Node, Object, Origin, Pod};
use placement::{Cause, NodeTrace};

use crate::propose::{Plan, plans};
use crate::shortlist::in_order;
use crate::subject::Subject;
use crate::taints::reports_state;
use crate::{Remedy, RootCause};

/// Parts of a domain that name no vendor.
const GENERIC: [&str; 9] = ["ai", "com", "dev", "example", "io", "k8s", "kubernetes", "net", "org"];

#[derive(Clone, Debug, PartialEq)]
pub enum PluginState {
    /// No DaemonSet looks like a plugin for the resource.
    NotFound,
    /// It has no pod at all. `node` looks as if it has the device.
    NoPods {
        daemon_set: Key,
        node: Option<String>,
    },
    /// It has pods, but none on this node, which looks as if it has the device.
    NotOn {
        daemon_set: Key,
        node: String,
    },
    NotReady {
        daemon_set: Key,
        pod: String,
    },
    /// This pod is ready, and its node offers nothing all the same.
    Ready {
        daemon_set: Key,
        pod: String,
    },
    /// Its pod on this node was made here, and no simulated pod makes a node offer anything.
    Simulated {
        daemon_set: Key,
        node: String,
    },
}

/// What a fix for a device plugin is about.
#[derive(Clone, Debug, PartialEq)]
pub struct PluginFix {
    pub daemon_set: Key,
    pub resource: String,
    /// Whether the lack of that resource is all that keeps the Pending pod from the node.
    pub is_all: bool,
    /// The DaemonSet is not the plugin, but one that the plugin may be waiting for.
    pub is_helper: bool,
}

/// What might let the plugin, or a DaemonSet that it may need, run on `node`.
pub(crate) struct PluginPlans {
    pub fix: PluginFix,
    pub node: String,
    pub plans: Vec<Plan>,
}

/// Nothing unless the pod asks for an extended resource that no node has.
pub(crate) fn look_for_plugin(subject: &Subject, nodes: &[&NodeTrace]) -> (Vec<RootCause>, Vec<PluginPlans>) {
    let cluster = subject.cluster;
    let is_absent =
        |name: &str| cluster.snapshot().nodes().iter().all(|info| info.allocatable.get(name) == 0);
    let absent =
        nodes.first().into_iter().flat_map(|node| &node.refusals).find_map(|refusal| match &refusal.cause {
            Cause::Insufficient { resource, .. } if resource.contains('/') && is_absent(resource) => {
                Some(resource.clone())
            }
            _ => None,
        });
    let Some(resource) = absent else { return (Vec::new(), Vec::new()) };
    let names = Names::of(&resource);
    let host = nodes.iter().copied().find(|node| names.mark(&node.node));
    let daemon_sets = cluster.list(Kind::DaemonSet.name(), None);
    let rated = daemon_sets.iter().filter_map(|it| Some((names.likeness(it)?, it)));
    let rated =
        rated.filter_map(|(likeness, it)| Some((likeness, Subject::new(cluster, cluster, &Key::of(it))?)));
    let plugin = rated.min_by_key(|(likeness, it)| (Reverse(*likeness), it.members().next().is_none()));
    let Some((_, plugin)) = plugin else {
        return (vec![RootCause::NotOffered { resource, plugin: PluginState::NotFound }], Vec::new());
    };
    let state = state(&plugin, host.map(|host| &*host.node));
    let host = host.filter(|_| matches!(state, PluginState::NoPods { .. } | PluginState::NotOn { .. }));
    let mut causes = vec![RootCause::NotOffered { resource: resource.clone(), plugin: state }];
    let Some(host) = host else { return (causes, Vec::new()) };
    let kept = daemon_sets.iter().find_map(|other| kept_off(other, &host.node));
    let helper = match &kept {
        Some(RootCause::DaemonKeptOff { daemon_set, .. }) if *daemon_set != plugin.key => {
            Subject::new(cluster, cluster, daemon_set)
        }
        _ => None,
    };
    causes.extend(kept);
    let plans = |daemons: &Subject| PluginPlans {
        fix: PluginFix {
            daemon_set: daemons.key.clone(),
            resource: resource.clone(),
            is_all: host.refusals.len() == 1,
            is_helper: daemons.key != plugin.key,
        },
        node: host.node.name.clone(),
        plans: plans_for(daemons, &host.node.name).unwrap_or_default(),
    };
    (causes, [&plugin].into_iter().chain(&helper).map(plans).collect())
}

/// `nvidia` and `gpu`, for `nvidia.com/gpu`.
struct Names<'a> {
    vendors: Vec<&'a str>,
    device: &'a str,
}

impl<'a> Names<'a> {
    fn of(resource: &'a str) -> Self {
        let (domain, device) = resource.rsplit_once('/').unwrap_or_default();
        Self { vendors: domain.split('.').filter(|part| !GENERIC.contains(part)).collect(), device }
    }

    /// `None` for a DaemonSet that doesn't call itself a plugin for this vendor or device.
    fn likeness(&self, daemon_set: &Object) -> Option<u8> {
        let images = daemon_set.pod_spec()?.containers.iter().map(|container| &*container.image);
        let text = Vec::from_iter(images.chain([&*daemon_set.meta.name])).join(" ");
        let vendor = self.vendors.iter().any(|vendor| text.contains(vendor));
        let likeness = 2 * u8::from(vendor) + u8::from(text.contains(self.device));
        (likeness > 0 && text.contains("plugin") && !text.contains("csi")).then_some(likeness)
    }

    /// Whether a taint or a label of the node speaks of the device. A cloud's own name is on all of its nodes.
    fn mark(&self, node: &Node) -> bool {
        let taints = node.taints.iter().map(|taint| (&taint.key, &taint.value));
        let mut marks =
            taints.chain(&node.labels).filter(|(_, value)| !matches!(value.as_str(), "false" | "no" | "0"));
        marks.any(|(key, value)| {
            let mut words = [key, value].into_iter().flat_map(|text| text.split(['.', '/', '-', '_']));
            words.any(|word| word == self.device || word == "accelerator")
        })
    }
}

fn state(plugin: &Subject, host: Option<&Node>) -> PluginState {
    let (daemon_set, node) = (plugin.key.clone(), host.map(|host| host.name.clone()));
    let is_there = |pod: &&PodState| host.is_none_or(|host| placement::matches_node(&pod.pod.spec, host));
    match (plugin.members().filter(is_there).min_by_key(|pod| pod.ready), node) {
        (Some(pod @ PodState { node: Some(node), .. }), _)
            if plugin.cluster.origin(&pod.key) == Origin::Written =>
        {
            PluginState::Simulated { daemon_set, node: node.clone() }
        }
        (Some(pod), _) if pod.ready => PluginState::Ready { daemon_set, pod: pod.key.name.clone() },
        (Some(pod), _) => PluginState::NotReady { daemon_set, pod: pod.key.name.clone() },
        (None, Some(node)) if plugin.members().next().is_some() => PluginState::NotOn { daemon_set, node },
        (None, node) => PluginState::NoPods { daemon_set, node },
    }
}

/// A DaemonSet that has a toleration for the key of one of the node's taints, and misses the taint all the same.
fn kept_off(daemon_set: &Object, node: &Node) -> Option<RootCause> {
    let spec = daemon_set.pod_spec().filter(|spec| placement::matches_node(spec, node))?;
    let mut repelling =
        node.taints.iter().filter(|it| it.effect != Effect::PreferNoSchedule && !spec.tolerates(it));
    let taint =
        repelling.find(|taint| spec.tolerations.iter().any(|it| it.key.as_ref() == Some(&taint.key)))?;
    Some(RootCause::DaemonKeptOff {
        daemon_set: Key::of(daemon_set),
        node: node.name.clone(),
        taint: taint.clone(),
    })
}

/// The controller asks only about labels and taints. The plugin is not let loose on every node, nor the node opened
/// to every pod.
fn plans_for(plugin: &Subject, node: &str) -> Option<Vec<Plan>> {
    let snapshot = plugin.cluster.snapshot();
    let pod = Pod { meta: plugin.live.meta.clone(), spec: Arc::new(plugin.template()?.clone()) };
    let mut trace = placement::trace(snapshot, &pod).nodes.into_iter().find(|it| it.node.name == node)?;
    trace.refusals.retain(|refusal| match &refusal.cause {
        Cause::Taint { taint, .. } => !reports_state(taint),
        other => matches!(other, Cause::NodeSelector(_) | Cause::NodeAffinity(_)),
    });
    // The node affinity of an inferred DaemonSet is a guess.
    let is_by_affinity = trace.refusals.iter().any(|refusal| matches!(refusal.cause, Cause::NodeAffinity(_)));
    if is_by_affinity && plugin.live.origin() == Origin::Inferred {
        return None;
    }
    let mut plans = plans(plugin, snapshot, &pod, &trace);
    plans.retain(|plan| {
        !plan.iter().any(|remedy| matches!(remedy, Remedy::Relax(_) | Remedy::Untaint { .. }))
    });
    Some(in_order(plugin, plans))
}
