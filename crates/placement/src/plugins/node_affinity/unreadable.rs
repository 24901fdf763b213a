//! The API server accepts preferred terms that the scheduler then fails to parse, such as `Gt many`.

use manifest::{ExtensionPoint, Operator, Plugin, Requirement, label_value_errors};

use crate::plugins::Cycle;

/// The error that leaves such a pod Pending. It arises only when there are nodes to choose between.
pub(crate) fn scoring_error(Cycle { pod, profile, .. }: Cycle, feasible: &[usize]) -> Option<String> {
    let is_scoring = feasible.len() > 1 && !profile.at(ExtensionPoint::Score).is_empty();
    if !is_scoring || !profile.runs(Plugin::NodeAffinity, ExtensionPoint::PreScore) {
        return None;
    }
    let mut errors = Vec::new();
    for (term, preference) in pod.spec.node_affinity.preferred.iter().enumerate() {
        for (place, requirement) in preference.term.match_expressions.iter().enumerate() {
            errors.extend(
                faults(requirement).map(|fault| format!("[{term}].matchExpressions[{place}].{fault}")),
            );
        }
    }
    let errors = match errors.as_slice() {
        [] => return None,
        [only] => only.clone(),
        several => format!("[{}]", several.join(", ")),
    };
    Some(format!("running PreScore plugin \"NodeAffinity\": {errors}"))
}

fn faults(Requirement { key, operator }: &Requirement) -> impl Iterator<Item = String> {
    let not_integer = match operator {
        Operator::Gt(bound) | Operator::Lt(bound) if bound.parse::<i64>().is_err() => Some(format!(
            "values[0]: Invalid value: {bound:?}: for 'Gt', 'Lt' operators, the value must be an integer"
        )),
        _ => None,
    };
    let not_labels = operator.values().iter().enumerate().filter_map(move |(place, value)| {
        let errors = label_value_errors(value).join("; ");
        (!errors.is_empty()).then(|| format!("values[{place}][{key}]: Invalid value: {value:?}: {errors}"))
    });
    not_integer.into_iter().chain(not_labels)
}
