//! Cells that are valid labels as they stand, and that a spreadsheet or a typist may have changed. They are kept
//! as written, and pointed out.

use std::collections::{BTreeMap, BTreeSet};

use manifest::Quantity;

use super::Assumption;
use crate::NodeSketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A column such as `cpu` is a label, and not a capacity.
    Capacity,
    CapitalHeading,
    /// A spreadsheet writes `true` as `TRUE`.
    CapitalBoolean,
    /// Two values differ only in case.
    MixedCase,
    /// A whole number ends in `.0`.
    DecimalPoint,
}

/// At most one for each column.
pub(super) fn doubts<'a>(nodes: impl Iterator<Item = &'a NodeSketch>) -> Vec<Assumption> {
    let mut columns = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (key, value) in nodes.flat_map(|node| &node.labels) {
        columns.entry(key).or_default().insert(value);
    }
    let assumption = |(column, values): (&str, BTreeSet<&str>)| {
        let (doubt, value) = doubt(column, &values)?;
        Some(Assumption::AsWritten { column: column.into(), value: value.into(), doubt })
    };
    columns.into_iter().filter_map(assumption).collect()
}

pub(super) fn names_a_resource(column: &str) -> bool {
    ["cpu", "memory"].contains(&column.to_lowercase().as_str())
}

fn doubt<'a>(column: &str, values: &BTreeSet<&'a str>) -> Option<(Doubt, &'a str)> {
    let is_capitalised = column.starts_with(char::is_uppercase);
    let has_twin =
        |value: &str| value.contains(char::is_uppercase) && values.contains(value.to_lowercase().as_str());
    // A column of versions has `1.0` beside `1.1`.
    let are_whole = values.iter().all(|value| value.parse::<f64>().is_ok_and(|number| number.fract() == 0.0));
    let doubt = |value: &'a str| match value {
        _ if names_a_resource(column) && Quantity::parse(value).is_some() => Some(Doubt::Capacity),
        _ if is_capitalised => Some(Doubt::CapitalHeading),
        "TRUE" | "FALSE" | "True" | "False" => Some(Doubt::CapitalBoolean),
        _ if has_twin(value) => Some(Doubt::MixedCase),
        _ => (are_whole && value.contains('.')).then_some(Doubt::DecimalPoint),
    };
    values.iter().find_map(|&value| Some((doubt(value)?, value)))
}
