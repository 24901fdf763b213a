//! The filter phase. A plugin states each objection once, and the details are built only for a trace.

use budget::price;
use manifest::Pod;

use crate::plugins::{PROFILE, Reads};
use crate::{Cause, PassedRule, Refusal, Snapshot};

/// A plugin that has been prepared for one pod.
pub(crate) trait Filter {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>);
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reason<'a> {
    pub text: &'a str,
    /// Whether evicting pods from the node could lift it.
    pub preemption_may_help: bool,
}

impl<'a> Reason<'a> {
    pub(crate) const fn lasting(text: &'a str) -> Self {
        Self { text, preemption_may_help: false }
    }

    pub(crate) const fn due_to_pods(text: &'a str) -> Self {
        Self { text, preemption_may_help: true }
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

    /// For the one plugin that reports all of its objections.
    pub(crate) fn refuse_as_well(&mut self, reason: Reason<'a>, cause: impl FnOnce() -> Cause) {
        self.reasons.push(reason);
        if let Some(details) = &mut self.details {
            details.refusals.push(Refusal { cause: cause(), reason: reason.text.into() });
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
pub(crate) struct Filters<'a>(Vec<Box<dyn Filter + 'a>>);

impl<'a> Filters<'a> {
    pub(crate) fn prepare(snapshot: &'a Snapshot, pod: &'a Pod) -> Self {
        Self::prepare_some(snapshot, pod, |_| true)
    }

    pub(crate) fn prepare_some(snapshot: &'a Snapshot, pod: &'a Pod, wanted: fn(Reads) -> bool) -> Self {
        budget::charge(price::PREPARATION, pod.spec.containers.len() + pod.spec.init_containers.len());
        let filters = PROFILE.iter().filter_map(|entry| entry.filter).filter(|&(_, reads)| wanted(reads));
        Self(filters.filter_map(|(prepare, _)| prepare(snapshot, pod)).collect())
    }

    /// Leaves the first objecting plugin's reasons in `objections`.
    pub(crate) fn passes<'s>(&'s self, node: usize, objections: &mut Objections<'s>) -> bool {
        objections.reasons.clear();
        budget::allows(price::FILTERED_NODE, 1)
            && self.0.iter().all(|plugin| {
                plugin.filter(node, objections);
                objections.reasons.is_empty()
            })
    }

    pub(crate) fn details(&self, node: usize) -> Details {
        Objections::in_full(|objections| self.0.iter().for_each(|plugin| plugin.filter(node, objections)))
    }
}
