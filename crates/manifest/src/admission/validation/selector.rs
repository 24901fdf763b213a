//! Selectors of pods and of nodes.

use super::{Field, metadata};
use crate::Rule;

/// Returns whether it is valid.
pub(super) fn label_selector(selector: Field<'_>) -> bool {
    let faults = selector.faults_so_far();
    metadata::labels(selector.get("matchLabels"), selector.get("matchLabels"));
    for requirement in selector.get("matchExpressions").items() {
        operator(requirement, false);
        requirement.get("key").label_key();
        requirement.get("values").items().for_each(Field::label_value);
    }
    selector.faults_so_far() == faults
}

pub(super) fn node_selector(selector: Field<'_>) {
    let terms = selector.get("nodeSelectorTerms");
    if !terms.is_set() {
        terms.required("must have at least one node selector term").rule(Rule::NoTerms);
    }
    terms.items().for_each(|term| node_term(term, true));
}

/// The values of a preferred term need not be valid labels.
pub(in crate::admission) fn node_term(term: Field<'_>, checks_values: bool) {
    for requirement in term.get("matchExpressions").items() {
        operator(requirement, true);
        requirement.get("key").label_key();
        if checks_values {
            requirement.get("values").items().for_each(Field::label_value);
        }
    }
    term.get("matchFields").items().for_each(field_requirement);
}

fn operator(requirement: Field<'_>, on_nodes: bool) {
    let (operator, values) = (requirement.get("operator"), requirement.get("values"));
    match (operator.text(), values.list().len()) {
        ("In" | "NotIn", 1..) | ("Exists" | "DoesNotExist", 0) => return,
        ("Gt" | "Lt", 1) if on_nodes => return,
        ("In" | "NotIn", _) => {
            values.required("must be specified when `operator` is 'In' or 'NotIn'").rule(Rule::ValuesNeeded)
        }
        ("Exists" | "DoesNotExist", _) => values
            .forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'")
            .rule(Rule::ValuesForbidden),
        ("Gt" | "Lt", _) if on_nodes => values
            .required("must be specified single value when `operator` is 'Lt' or 'Gt'")
            .rule(Rule::OneValue),
        _ => {
            let rule = if on_nodes { Rule::NodeOperator } else { Rule::PodOperator };
            operator.invalid("not a valid selector operator").rule(rule)
        }
    };
}

fn field_requirement(requirement: Field<'_>) {
    let (key, operator, values) =
        (requirement.get("key"), requirement.get("operator"), requirement.get("values"));
    if !matches!(operator.text(), "In" | "NotIn") {
        operator.invalid("not a valid selector operator").rule(Rule::FieldOperator);
    } else if values.list().len() != 1 {
        values
            .required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
            .rule(Rule::FieldOperator);
    }
    if key.text() == "metadata.name" {
        values.items().for_each(Field::subdomain);
    } else {
        key.invalid("not a valid field selector key").rule(Rule::FieldKey);
    }
}
