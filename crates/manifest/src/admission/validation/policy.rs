//! PriorityClasses, RuntimeClasses, PodDisruptionBudgets and LimitRanges.

use std::collections::BTreeSet;

use super::selector::label_selector;
use super::{Field, metadata, placement, resources};
use crate::admission::view::quantity;
use crate::{Quantity, Rule, label_key_errors};

pub(super) fn priority_class(class: Field<'_>) {
    let (name, value) = (class.at(&["metadata", "name"]), class.get("value"));
    if name.text().starts_with("system-") {
        let expected = match name.text() {
            "system-node-critical" => Some(2_000_001_000),
            "system-cluster-critical" => Some(2_000_000_000),
            _ => None,
        };
        if expected != Some(value.int()) {
            let error = match expected {
                Some(expected) => format!("value of {} PriorityClass must be {expected}", name.text()),
                None => format!("{} is not a known system priority class", name.text()),
            };
            name.forbidden(&format!(
                "priority class names with 'system-' prefix are reserved for system use only. error: {error}"
            ));
        }
    } else if value.int() > 1_000_000_000 {
        value.forbidden("maximum allowed value of a user defined priority is 1000000000");
    }
    if let Some(policy) = class.get("preemptionPolicy").needed() {
        policy.one_of(&["PreemptLowerPriority", "Never"]);
    }
}

pub(super) fn runtime_class(class: Field<'_>) {
    class.get("handler").dns_label();
    resources::overhead(class.get("overhead").holding(&class.value["overhead"]["podFixed"]));
    let [selector, tolerations] = ["nodeSelector", "tolerations"].map(|name| class.at(&["scheduling", name]));
    metadata::labels(selector, selector);
    tolerations.get("tolerations").holding(tolerations.value).items().for_each(placement::toleration);
    let mut seen = BTreeSet::new();
    for toleration in tolerations.items() {
        if !seen.insert(["key", "operator", "value", "effect"].map(|name| toleration.get(name).text())) {
            toleration.duplicate_as(&toleration.internal_struct("Toleration"), "");
        }
    }
}

pub(super) fn disruption_budget(spec: Field<'_>) {
    if spec.has("minAvailable") && spec.has("maxUnavailable") {
        spec.invalid_as(
            &spec
                .internal(&["minAvailable", "selector", "maxUnavailable", "unhealthyPodEvictionPolicy"], &[]),
            "minAvailable and maxUnavailable cannot be both set",
        )
        .about(spec.get("maxUnavailable"))
        .rule(Rule::BothBudgets);
    }
    for amount in ["minAvailable", "maxUnavailable"].into_iter().filter_map(|name| spec.find(name)) {
        amount.count_or_percent();
        amount.at_most_all();
    }
    label_selector(spec.get("selector"));
    spec.get("unhealthyPodEvictionPolicy").one_of(&["AlwaysAllow", "IfHealthyBudget"]);
}

pub(super) fn limit_range(spec: Field<'_>) {
    let mut types = BTreeSet::new();
    for item in spec.get("limits").items() {
        let kind = item.get("type");
        kind.label_key();
        if label_key_errors(kind.text()).is_empty()
            && !kind.text().contains('/')
            && !matches!(kind.text(), "Pod" | "Container" | "PersistentVolumeClaim")
        {
            kind.invalid("must be a standard limit type or fully qualified");
        }
        kind.unique_in(&mut types);
        let mut names = BTreeSet::new();
        for list in ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] {
            if kind.text() == "Pod" && list.starts_with("default") && item.has(list) {
                item.get(list).forbidden("may not be specified when `type` is 'Pod'");
                continue;
            }
            for (name, entry) in item.get(list).entries() {
                if matches!(kind.text(), "Pod" | "Container") {
                    resources::container_resource_name(name, entry);
                }
                names.insert(name);
            }
        }
        names.into_iter().for_each(|name| bounds(item, name));
    }
}

fn bounds<'a>(item: Field<'a>, resource: &'a str) {
    let bound = |list| item.get(list).key(resource);
    let (min, max) = (("min", bound("min")), ("max", bound("max")));
    let (request, limit) = (("default request", bound("defaultRequest")), ("default", bound("default")));
    let pairs = [
        (min.1, min, max),
        (request.1, min, request),
        (request.1, request, max),
        (request.1, request, ("default limit", limit.1)),
        (limit.1.holding(min.1.value), min, limit),
        (limit.1.holding(max.1.value), limit, max),
    ];
    for (blamed, (low_name, low), (high_name, high)) in pairs {
        if low.is_set() && high.is_set() && quantity(low) > quantity(high) {
            blamed.invalid(&format!(
                "{low_name} value {} is greater than {high_name} value {}",
                low.text(),
                high.text()
            ));
        }
    }
    let ratio = bound("maxLimitRequestRatio");
    if ratio.is_set() && quantity(ratio) < Quantity::from_millis(1000) {
        ratio.invalid(&format!("ratio {} is less than 1", ratio.text()));
    }
    let widest = quantity(max.1).millis() as f64 / quantity(min.1).millis() as f64;
    if [ratio, min.1, max.1].iter().all(|bound| bound.is_set())
        && quantity(ratio).millis() as f64 > widest * 1000.0
    {
        ratio.invalid(&format!("ratio {} is greater than max/min = {widest:.6}", ratio.text()));
    }
}
