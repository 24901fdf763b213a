//! StorageClasses and CSINodes: what is said of storage drivers.

use std::collections::BTreeSet;

use budget::price;
use serde_json::Value;

use super::Field;
use super::update::IMMUTABLE;
use crate::{FaultKind, Rule, label_key_errors, subdomain_errors};

pub(super) fn class(class: Field<'_>) {
    if let Some(provisioner) = class.get("provisioner").needed() {
        let name = provisioner.text().to_ascii_lowercase();
        for error in label_key_errors(&name) {
            provisioner.invalid_as(&format!("{name:?}"), &error);
        }
    }
    if class.get("parameters").has("") {
        class.get("parameters").invalid_as(&"\"\"", "field can not be empty.");
    }
    class.get("reclaimPolicy").one_of(&["Delete", "Retain"]);
    class.get("volumeBindingMode").one_of(&["Immediate", "WaitForFirstConsumer"]);
    let mut terms = BTreeSet::new();
    for term in class.get("allowedTopologies").items() {
        let (rules, mut keys) = (term.get("matchLabelExpressions"), BTreeSet::new());
        for rule in rules.items() {
            let mut values = BTreeSet::new();
            rule.get("values").needed();
            rule.get("values").items().for_each(|value| value.unique_in(&mut values));
            rule.get("key").label_key();
            rule.get("key").unique_in(&mut keys);
        }
        if !rules.is_set() || !terms.insert(rules.value.to_string()) {
            rules.duplicate_as(&"\"\"", "");
        }
    }
}

pub(super) fn class_update(class: Field<'_>, old: &Value) {
    let changed = |name| Some(class.get(name)).filter(|field| *field.value != old[name]);
    for field in ["parameters", "provisioner", "reclaimPolicy"].into_iter().filter_map(changed) {
        field.forbidden(&format!("updates to {} are forbidden.", field.name())).rule(Rule::Immutable);
    }
    if let Some(mode) = changed("volumeBindingMode") {
        mode.invalid(IMMUTABLE).rule(Rule::Immutable);
    }
}

pub(super) fn driver_name(name: Field<'_>) {
    name.needed();
    if name.text().len() > 63 {
        name.report(FaultKind::TooLong, "Too long", "may not be more than 63 bytes");
    }
    name.conforms(|name| subdomain_errors(&name.to_ascii_lowercase()), Some(Rule::Name));
}

pub(super) fn drivers(drivers: Field<'_>) {
    let mut names = BTreeSet::new();
    for driver in drivers.items() {
        driver_name(driver.get("name"));
        if let Some(id) = driver.get("nodeID").needed().filter(|id| id.text().len() > 256) {
            id.invalid("must be 256 characters or less");
        }
        driver.at(&["allocatable", "count"]).not_negative();
        driver.get("name").unique_in(&mut names);
        let mut keys = BTreeSet::new();
        for key in driver.get("topologyKeys").items().map(|key| driver.holding(key.value)) {
            key.needed();
            key.unique_in(&mut keys);
            key.label_key();
        }
    }
}

/// A driver may come and go, and may not change.
pub(super) fn drivers_update(drivers: Field<'_>, old: &Value) {
    for driver in drivers.items() {
        let mut old = budget::afford(price::MERGED_PAIR, old.as_array().into_iter().flatten());
        if old.any(|old| old["name"] == driver.value["name"] && old != driver.value) {
            let shown = driver.internal_struct("CSINodeDriver");
            drivers.invalid_as(&shown, IMMUTABLE).about(driver).rule(Rule::Immutable);
        }
    }
}
