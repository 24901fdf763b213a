//! The fields of a pod that steer the scheduler: affinity, spread constraints and tolerations.

use std::collections::BTreeMap;

use budget::price;

use super::Field;
use super::selector::{label_selector, node_selector, node_term};
use crate::{Effect, PREFERRED, REQUIRED, Rule, dns_label_errors};

pub(super) fn affinity(affinity: Field<'_>) {
    if let Some(rules) = affinity.find("nodeAffinity") {
        rules.find(REQUIRED).into_iter().for_each(node_selector);
        for preferred in rules.get(PREFERRED).items() {
            weight(preferred.get("weight"));
            node_term(preferred.get("preference"), false);
        }
    }
    for rules in ["podAffinity", "podAntiAffinity"].into_iter().filter_map(|name| affinity.find(name)) {
        rules.get(REQUIRED).items().for_each(pod_term);
        for preferred in rules.get(PREFERRED).items() {
            weight(preferred.get("weight"));
            pod_term(preferred.get("podAffinityTerm"));
        }
    }
}

fn weight(weight: Field<'_>) {
    if !(1..=100).contains(&weight.int()) {
        weight.invalid("must be in the range 1-100").rule(Rule::Weight);
    }
}

fn pod_term(term: Field<'_>) {
    label_selector(term.get("labelSelector"));
    label_selector(term.get("namespaceSelector"));
    for namespace in term.get("namespaces").items() {
        for error in dns_label_errors(namespace.text()) {
            term.get("namespace")
                .holding(namespace.value)
                .invalid(&error)
                .about(namespace)
                .rule(Rule::ShortName);
        }
    }
    label_keys(term);
    let key = term.get("topologyKey");
    if key.text().is_empty() {
        key.required("can not be empty").rule(Rule::TopologyKey);
    }
    key.label_key();
}

/// In a Pod the keys are already merged into the selector, so one that stands there twice was written there too.
fn label_keys(term: Field<'_>) {
    let (selector, matching) = (term.get("labelSelector"), term.get("matchLabelKeys"));
    for keys in [matching, term.get("mismatchLabelKeys")].into_iter().filter(|keys| keys.is_set()) {
        if selector.is_set() {
            keys.items().for_each(Field::label_key);
        } else {
            keys.forbidden("must not be specified when labelSelector is not set")
                .rule(Rule::LabelKeysNeedSelector);
        }
    }
    if !matching.is_set() {
        return;
    }
    let mut uses = BTreeMap::<&str, usize>::new();
    let keys = selector.get("matchExpressions").items().map(|requirement| requirement.get("key").text());
    for key in keys.chain(selector.get("matchLabels").entries().map(|(key, _)| key)) {
        *uses.entry(key).or_default() += 1;
    }
    let last_places: BTreeMap<_, _> = matching.items().map(Field::text).zip(0..).collect();
    for (_, index) in last_places.into_iter().filter(|(key, _)| uses.get(key) > Some(&1)) {
        let key = matching.index(index);
        let named = term.index(index).holding(key.value);
        named
            .invalid("exists in both matchLabelKeys and labelSelector")
            .about(key)
            .rule(Rule::LabelKeyInSelector);
    }
    let mismatching = || budget::afford(price::COMPARISON, term.get("mismatchLabelKeys").list());
    for key in matching.items().filter(|key| mismatching().any(|other| other == key.value)) {
        key.invalid("exists in both matchLabelKeys and mismatchLabelKeys");
    }
}

pub(super) fn spread_constraints(constraints: Field<'_>) {
    let identity = |field: Field<'_>| {
        format!("{{{}, {}}}", field.get("topologyKey").text(), field.get("whenUnsatisfiable").text())
    };
    let last_use: BTreeMap<_, _> = constraints.items().map(identity).zip(0..).collect();
    for (index, constraint) in constraints.items().enumerate() {
        let (skew, action) = (constraint.get("maxSkew"), constraint.get("whenUnsatisfiable"));
        if skew.int() <= 0 {
            skew.invalid("must be greater than zero").rule(Rule::MaxSkew);
        }
        if constraint.get("topologyKey").text().is_empty() {
            constraint.get("topologyKey").required("can not be empty").rule(Rule::TopologyKey);
        }
        action.one_of(&["DoNotSchedule", "ScheduleAnyway"]);
        let pair = identity(constraint);
        if last_use[&pair] > index {
            let named = constraint.get("{topologyKey, whenUnsatisfiable}");
            named.duplicate_as(&format!("{pair:?}"), "").about(constraint.get("topologyKey"));
        }
        if let Some(domains) = constraint.find("minDomains") {
            if domains.int() <= 0 {
                domains.invalid("must be greater than zero").rule(Rule::MinDomains);
            }
            if action.text() != "DoNotSchedule" {
                let detail = format!(
                    "can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {}",
                    action.text()
                );
                domains.invalid(&detail).rule(Rule::MinDomains);
            }
        }
        constraint.get("nodeAffinityPolicy").one_of(&["Honor", "Ignore"]);
        constraint.get("nodeTaintsPolicy").one_of(&["Honor", "Ignore"]);
        label_keys(constraint);
        label_selector(constraint.get("labelSelector"));
    }
}

pub(super) fn toleration(toleration: Field<'_>) {
    let [key, operator, value, effect] =
        ["key", "operator", "value", "effect"].map(|name| toleration.get(name));
    if key.is_set() {
        key.label_key();
    } else if operator.text() != "Exists" {
        operator
            .invalid(
                "operator must be Exists when `key` is empty, which means \"match all values and all keys\"",
            )
            .rule(Rule::EmptyKeyNeedsExists);
    }
    if toleration.has("tolerationSeconds") && effect.text() != "NoExecute" {
        effect
            .invalid("effect must be 'NoExecute' when `tolerationSeconds` is set")
            .rule(Rule::SecondsNeedNoExecute);
    }
    let named = operator.holding(value.value);
    match operator.text() {
        "" | "Equal" => {
            let errors = crate::label_value_errors(value.text());
            if !errors.is_empty() {
                named.invalid(&errors.join(";")).about(value).rule(Rule::LabelValue);
            }
        }
        "Exists" if value.is_set() => {
            named
                .invalid("value must be empty when `operator` is 'Exists'")
                .about(value)
                .rule(Rule::ExistsWithValue);
        }
        _ => operator.one_of(&["Equal", "Exists"]),
    }
    effect.one_of(&Effect::ALL.map(Effect::name));
}
