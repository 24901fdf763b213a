//! What the API server adds to a Pod on its way in, without looking at any other object.

use serde_json::{Value, json};

use super::defaults::items_mut;
use crate::{PREFERRED, REQUIRED};

/// The DefaultTolerationSeconds plugin: a pod stays five minutes on a node that fails.
pub(super) fn add_default_tolerations(spec: &mut Value) {
    for key in ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"] {
        let covers = |toleration: &Value| {
            let matches = |name: &str, wanted: &str| toleration.get(name).is_none_or(|given| given == wanted);
            matches("key", key) && matches("effect", "NoExecute")
        };
        if !spec["tolerations"].as_array().is_some_and(|tolerations| tolerations.iter().any(covers)) {
            let toleration =
                json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300});
            push(&mut spec["tolerations"], toleration);
        }
    }
}

/// Turns `matchLabelKeys` and `mismatchLabelKeys` into requirements on the values that the pod has.
pub(super) fn merge_label_keys(pod: &mut Value) {
    if pod["spec"].get("affinity").is_none() && pod["spec"].get("topologySpreadConstraints").is_none() {
        return;
    }
    let labels = pod["metadata"]["labels"].clone();
    let spec = &mut pod["spec"];
    items_mut(spec, "topologySpreadConstraints").for_each(|constraint| merge(constraint, &labels));
    for name in ["podAffinity", "podAntiAffinity"] {
        let Some(rules) = spec.get_mut("affinity").and_then(|affinity| affinity.get_mut(name)) else {
            continue;
        };
        items_mut(rules, REQUIRED).for_each(|term| merge(term, &labels));
        items_mut(rules, PREFERRED).for_each(|weighted| merge(&mut weighted["podAffinityTerm"], &labels));
    }
}

fn merge(term: &mut Value, labels: &Value) {
    if term.get("labelSelector").is_none() {
        return;
    }
    for (list, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
        for key in term[list].as_array().cloned().unwrap_or_default() {
            if let Some(value) = key.as_str().and_then(|key| labels.get(key)) {
                let requirement = json!({"key": key, "operator": operator, "values": [value]});
                push(&mut term["labelSelector"]["matchExpressions"], requirement);
            }
        }
    }
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = Value::Array(vec![item]),
    }
}
