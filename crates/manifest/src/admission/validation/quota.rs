//! ResourceQuotas.

use std::collections::BTreeSet;

use budget::price;
use serde_json::Value;

use super::update::IMMUTABLE;
use super::{Field, resources};
use crate::{Rule, label_key_errors};

const POD_COMPUTE: [&str; 6] =
    ["cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];
const POD_STORAGE: [&str; 3] =
    ["ephemeral-storage", "requests.ephemeral-storage", "limits.ephemeral-storage"];
const CLAIMS: [&str; 2] = ["persistentvolumeclaims", "requests.storage"];
/// The scopes that take no values.
const PLAIN_SCOPES: [&str; 5] =
    ["Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity"];

fn is_standard(name: &str) -> bool {
    [&POD_COMPUTE[..], &POD_STORAGE, &CLAIMS, &resources::COUNTS].iter().any(|names| names.contains(&name))
        || name.strip_prefix("requests.").unwrap_or(name).starts_with("hugepages-")
}

fn is_scope(name: &str) -> bool {
    PLAIN_SCOPES.contains(&name) || matches!(name, "PriorityClass" | "VolumeAttributesClass")
}

/// Whether a quota with this scope may limit all that `hard` does.
fn suits(scope: &str, hard: Field<'_>) -> bool {
    hard.entries().map(|(name, _)| name).filter(|name| is_standard(name)).all(|name| match scope {
        "BestEffort" => name == "pods",
        "VolumeAttributesClass" => CLAIMS.contains(&name),
        _ => name == "pods" || POD_COMPUTE.contains(&name) || !is_scope(scope),
    })
}

fn conflicts<'a>(scopes: &[&'a str]) -> impl Iterator<Item = [&'a str; 2]> {
    let pairs = [["BestEffort", "NotBestEffort"], ["Terminating", "NotTerminating"]];
    pairs.into_iter().filter(|pair| pair.iter().all(|scope| scopes.contains(scope)))
}

pub(super) fn spec(spec: Field<'_>) {
    let (hard, scopes) = (spec.get("hard"), spec.get("scopes"));
    for (name, entry) in hard.entries() {
        let mut errors = label_key_errors(name);
        if !name.contains('/') && !is_standard(name) {
            if errors.is_empty() && name != "storage" {
                errors.push("must be a standard resource type or fully qualified".into());
            }
            errors.push("must be a standard resource for quota".into());
        }
        for error in errors {
            entry.invalid_as(&format!("{name:?}"), &error).about_key(name, entry);
        }
        resources::amount(name, entry);
    }
    let names: Vec<_> = scopes.items().map(Field::text).collect();
    if !names.iter().all(|name| is_scope(name)) {
        scopes.invalid("unsupported scope");
    }
    if !budget::afford(price::DEPENDENT, &names).all(|name| suits(name, hard)) {
        scopes.invalid("unsupported scope applied to resource");
    }
    conflicts(&names).for_each(|_| _ = scopes.invalid("conflicting scopes"));
    let rules = spec.at(&["scopeSelector", "matchExpressions"]);
    budget::afford(price::DEPENDENT, rules.items()).for_each(|rule| scope_rule(spec, rule));
    for _ in conflicts(&rules.items().map(|rule| rule.get("scopeName").text()).collect::<Vec<_>>()) {
        rules.invalid_as(scopes.value, "conflicting scopes");
    }
}

/// The server leaves the index out of a rule's path.
fn scope_rule<'a>(spec: Field<'a>, rule: Field<'a>) {
    let rules = spec.at(&["scopeSelector", "matchExpressions"]);
    let [scope, operator, values] =
        ["scopeName", "operator", "values"].map(|name| rules.holding(rule.value).get(name));
    if !is_scope(scope.text()) {
        scope.invalid("unsupported scope").about(rule.get("scopeName"));
    }
    if !suits(scope.text(), spec.get("hard")) && spec.faults_so_far() < crate::limits::PROBLEMS {
        let shown = spec.get("scopeSelector").internal_struct("ScopeSelector");
        rules.invalid_as(&shown, "unsupported scope applied to resource").about(rule);
    }
    if PLAIN_SCOPES.contains(&scope.text()) && operator.text() != "Exists" {
        let [others @ .., last] = PLAIN_SCOPES.map(|name| format!("ResourceQuotaScope{name}"));
        let detail = format!("must be 'Exists' when scope is any of {} or {last}", others.join(", "));
        operator.invalid(&detail).about(rule.get("operator"));
    }
    match (operator.text(), values.is_set()) {
        ("In" | "NotIn", true) | ("Exists" | "DoesNotExist", false) => return,
        ("In" | "NotIn", _) => values
            .required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector")
            .about(rule.get("values")),
        ("Exists" | "DoesNotExist", _) => values
            .invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector")
            .about(rule.get("values")),
        _ => operator.invalid("not a valid selector operator").about(rule.get("operator")),
    };
}

pub(super) fn update(scopes: Field<'_>, old: &Value) {
    let names = |list: &Value| -> BTreeSet<_> {
        list.as_array().into_iter().flatten().map(Value::to_string).collect()
    };
    if names(scopes.value) != names(old) {
        scopes.invalid_as(scopes.value, IMMUTABLE).rule(Rule::Immutable);
    }
}
