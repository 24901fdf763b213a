//! A Node's taints and resources.

use std::collections::BTreeSet;

use super::{Field, resources};
use crate::{Effect, Rule, label_key_errors, label_value_errors};

pub(super) fn node(object: Field<'_>) {
    // The server reports taints under `metadata`.
    let named = object.at(&["metadata", "taints"]);
    let mut seen = BTreeSet::new();
    for (index, taint) in object.at(&["spec", "taints"]).items().enumerate() {
        let [key, value, effect] = ["key", "value", "effect"].map(|name| taint.get(name));
        let named = named.index(index).holding(taint.value);
        for error in label_key_errors(key.text()) {
            named.get("key").invalid(&error).about(key).rule(Rule::LabelKey);
        }
        let errors = label_value_errors(value.text());
        if !errors.is_empty() {
            named.get("value").invalid(&errors.join(";")).about(value).rule(Rule::LabelValue);
        }
        if effect.text().is_empty() {
            named.get("effect").required("").about(effect);
        } else if Effect::parse(effect.text()).is_none() {
            named.get("effect").unsupported(&Effect::ALL.map(Effect::name)).about(effect);
        }
        if !seen.insert((key.text(), effect.text())) {
            let shown = format!(
                r#"{{"Key":{:?},"Value":{:?},"Effect":{:?},"TimeAdded":null}}"#,
                key.text(),
                value.text(),
                effect.text()
            );
            named.duplicate_as(&shown, "taints must be unique by key and effect pair").about(key);
        }
    }
    for list in ["capacity", "allocatable"].map(|name| object.at(&["status", name])) {
        list.entries().for_each(|(name, _)| resources::amount(name, list.get(name)));
    }
}
