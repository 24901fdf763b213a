//! A pod with no constraints of its own is spread from the other pods of its controller and its Services.

use std::borrow::Cow;

use manifest::{HOSTNAME_LABEL, LabelSelector, Pod, SpreadConstraint, ZONE_LABEL};

use crate::Snapshot;

/// Those that hold for the pod: its own, or else its profile's.
pub fn spread_constraints<'a>(snapshot: &Snapshot, pod: &'a Pod) -> Cow<'a, [SpreadConstraint]> {
    if !pod.spec.spread.is_empty() {
        return Cow::Borrowed(&pod.spec.spread);
    }
    let siblings = siblings(snapshot, pod);
    if siblings.is_empty() {
        return Cow::Borrowed(&[]);
    }
    let built_in = |key: &str, max_skew| SpreadConstraint {
        max_skew,
        topology_key: key.into(),
        hard: false,
        selector: None,
        min_domains: None,
        honor_node_affinity: true,
        honor_node_taints: false,
    };
    let listed = snapshot.profile_or_built_in(&pod.spec).default_constraints.clone();
    let mut constraints =
        listed.unwrap_or_else(|| vec![built_in(HOSTNAME_LABEL, 3), built_in(ZONE_LABEL, 5)]);
    constraints.iter_mut().for_each(|constraint| constraint.selector = Some(siblings.clone()));
    constraints.into()
}

fn siblings(snapshot: &Snapshot, pod: &Pod) -> LabelSelector {
    let mut siblings = LabelSelector::default();
    for selector in snapshot.selectors_of(pod) {
        siblings.match_labels.extend(selector.match_labels.clone());
        siblings.match_expressions.extend(selector.match_expressions.clone());
    }
    siblings
}
