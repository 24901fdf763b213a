//! The filter phase. A plugin states each objection once, and the details are built only for a trace.

use std::sync::Arc;

use budget::price;
use manifest::{ExtensionPoint, Plugin, Pod, VolumeSource};

use crate::plugins::{Cycle, Reads, hooks};
use crate::snapshot::Stay;
use crate::{Cause, FailureKind, Mount, NodeInfo, NodeView, PassedRule, Refusal, VolumeFault};

/// A plugin that has been prepared for one pod.
pub(crate) trait Filter {
    /// `node` is a position in the snapshot. Its pods are those of `view`, from which preemption may have taken some.
    fn filter<'a>(&'a self, node: usize, view: &NodeView, objections: &mut Objections<'a>);

    /// Takes the nodes that it objects to out of `left`, and tells `refused` of each. It is here so that each plugin gets
    /// its own copy of the loop, with its `filter` inlined.
    fn sift(&self, nodes: &[Arc<NodeInfo>], left: &mut Vec<usize>, refused: &mut OnRefusal) {
        let mut objections = Objections::default();
        left.retain(|&node| {
            if budget::check().is_err() {
                return false;
            }
            self.filter(node, &nodes[node].view(), &mut objections);
            if objections.reasons.is_empty() {
                return true;
            }
            refused(node, &objections.reasons);
            objections.reasons.clear();
            false
        });
    }

    /// Preemption supposes that a pod leaves a node (-1) or comes back (1). All are back before the next node's turn.
    /// Only a plugin that has counted the pods of other nodes too needs to hear of it. True if it counts this one.
    fn recount(&mut self, _node: usize, _pod: &Pod, _stay: &Stay, _change: i64) -> bool {
        false
    }
}

/// Hears of a node's position, and of the reasons of the first plugin that objects to it.
pub(crate) type OnRefusal<'a> = dyn FnMut(usize, &[Reason]) + 'a;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reason<'a> {
    pub plugin: Plugin,
    pub text: &'a str,
    /// Whether evicting pods from the node could lift it.
    pub preemption_may_help: bool,
}

impl<'a> Reason<'a> {
    pub(crate) const fn lasting(plugin: Plugin, text: &'a str) -> Self {
        Self { plugin, text, preemption_may_help: false }
    }

    pub(crate) const fn due_to_pods(plugin: Plugin, text: &'a str) -> Self {
        Self { plugin, text, preemption_may_help: true }
    }
}

/// A PreFilter's refusal of the whole pod. No node is looked at after it.
pub(crate) struct Veto {
    pub kind: FailureKind,
    pub refusal: Refusal,
}

impl Veto {
    /// That of the first plugin that has one.
    pub(crate) fn first(cycle: Cycle) -> Option<Self> {
        cycle.profile.at(ExtensionPoint::PreFilter).iter().find_map(|&plugin| hooks(plugin).veto?(cycle))
    }

    /// Because of one of its volumes.
    pub(crate) fn new(plugin: Plugin, reason: String, cause: Cause) -> Self {
        Self { kind: FailureKind::VolumeUnusable, refusal: Refusal { plugin, cause, reason } }
    }

    pub(crate) fn of_missing_claim(plugin: Plugin, mount: &Mount) -> Self {
        let name = &mount.claim_name;
        let reason = match mount.volume.source {
            VolumeSource::Ephemeral => {
                format!(
                    "waiting for ephemeral volume controller to create the persistentvolumeclaim {name:?}"
                )
            }
            _ => format!("persistentvolumeclaim {name:?} not found"),
        };
        Self::new(plugin, reason, mount.cause(VolumeFault::ClaimMissing))
    }
}

#[derive(Default)]
pub(crate) struct Objections<'a> {
    /// What Kubernetes would report for the node.
    pub reasons: Vec<Reason<'a>>,
    /// `Some` in a trace.
    details: Option<Details>,
}

#[derive(Default)]
pub(crate) struct Details {
    pub refusals: Vec<Refusal>,
    pub passed_rules: Vec<PassedRule>,
}

impl<'a> Objections<'a> {
    /// Everything that `filter` has to say, in full.
    pub(crate) fn in_full(filter: impl FnOnce(&mut Self)) -> Details {
        let mut objections = Self { reasons: Vec::new(), details: Some(Details::default()) };
        filter(&mut objections);
        objections.details.unwrap_or_default()
    }

    pub(crate) fn wants_details(&self) -> bool {
        self.details.is_some()
    }

    /// Kubernetes stops at a node's first objection.
    pub(crate) fn refuse(&mut self, reason: Reason<'a>, cause: impl FnOnce() -> Cause) {
        if self.reasons.is_empty() || self.wants_details() {
            self.refuse_as_well(reason, cause);
        }
    }

    /// For a plugin that reports more than its first objection.
    pub(crate) fn refuse_as_well(&mut self, reason: Reason<'a>, cause: impl FnOnce() -> Cause) {
        self.reasons.push(reason);
        if let Some(details) = &mut self.details {
            details.refusals.push(Refusal {
                plugin: reason.plugin,
                cause: cause(),
                reason: reason.text.into(),
            });
        }
    }

    /// Notes, for a trace, that a rule holds.
    pub(crate) fn accept(&mut self, rule: impl FnOnce() -> PassedRule) {
        if let Some(details) = &mut self.details {
            details.passed_rules.push(rule());
        }
    }
}

/// The plugins that have something to check for one pod, in order.
#[derive(Default)]
pub(crate) struct Filters<'a>(Vec<(Box<dyn Filter + 'a>, Reads)>);

impl<'a> Filters<'a> {
    pub(crate) fn prepare(cycle: Cycle<'a>) -> Self {
        budget::charge(
            price::PREPARATION,
            cycle.pod.spec.containers.len() + cycle.pod.spec.init_containers.len(),
        );
        let filters =
            cycle.profile.at(ExtensionPoint::Filter).iter().filter_map(|&plugin| hooks(plugin).filter);
        Self(filters.filter_map(|(prepare, reads)| Some((prepare(cycle)?, reads))).collect())
    }

    /// [`Self::passes`] for many nodes: leaves in `left` those that do.
    pub(crate) fn sift(&self, nodes: &[Arc<NodeInfo>], left: &mut Vec<usize>, refused: &mut OnRefusal) {
        if !budget::allows(price::FILTERED_NODE, left.len()) {
            left.clear();
        }
        self.0.iter().for_each(|(plugin, _)| plugin.sift(nodes, left, refused));
    }

    /// Leaves the first objecting plugin's reasons in `objections`.
    pub(crate) fn passes<'s>(
        &'s self,
        node: usize,
        view: &NodeView,
        objections: &mut Objections<'s>,
    ) -> bool {
        objections.reasons.clear();
        budget::allows(price::FILTERED_NODE, 1)
            && self.0.iter().all(|(plugin, _)| {
                plugin.filter(node, view, objections);
                objections.reasons.is_empty()
            })
    }

    /// For a node that has passed, and has got more pods since.
    pub(crate) fn still_passes(&self, node: usize, view: &NodeView) -> bool {
        let mut objections = Objections::default();
        budget::allows(price::FILTERED_NODE, 1)
            && self.0.iter().filter(|(_, reads)| *reads == Reads::Pods).all(|(plugin, _)| {
                plugin.filter(node, view, &mut objections);
                objections.reasons.is_empty()
            })
    }

    /// See [`Filter::recount`].
    pub(crate) fn recount(&mut self, node: usize, pod: &Pod, stay: &Stay, change: i64) -> bool {
        let plugins = self.0.iter_mut().filter(|(_, reads)| *reads == Reads::Pods);
        plugins.fold(false, |is_counted, (plugin, _)| plugin.recount(node, pod, stay, change) | is_counted)
    }

    pub(crate) fn details(&self, node: usize, view: &NodeView) -> Details {
        Objections::in_full(|objections| {
            self.0.iter().for_each(|(plugin, _)| plugin.filter(node, view, objections))
        })
    }
}
