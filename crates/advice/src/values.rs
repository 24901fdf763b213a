//! Reasoning about label values: one that would satisfy some requirements, and the one that a typo meant.

use std::collections::BTreeSet;

use budget::price;
use manifest::{Operator, Requirement};
use placement::Snapshot;

/// A value that all of the operators accept, `Some(None)` being an absent label. A few values stand for all:
/// those mentioned, the neighbours of each bound, and one that isn't mentioned.
pub(crate) fn satisfying(operators: &[&Operator]) -> Option<Option<String>> {
    let mentioned: Vec<_> = operators.iter().flat_map(|operator| operator.values()).collect();
    let taken = BTreeSet::from_iter(mentioned.iter().copied());
    let bounds = mentioned.iter().filter_map(|value| value.parse::<i64>().ok());
    let neighbours = bounds.flat_map(|bound| [bound.saturating_add(1), bound.saturating_sub(1)]);
    let fresh =
        (0..).map(|n| if n == 0 { "true".into() } else { format!("x{n}") }).find(|v| !taken.contains(v));
    let values = mentioned.iter().copied().cloned().chain(fresh).chain(neighbours.map(|n| n.to_string()));
    let mut candidates = budget::afford(price::PIECE, [None].into_iter().chain(values.map(Some)));
    candidates.find(|value| operators.iter().all(|operator| operator.accepts(value.as_deref())))
}

/// The operators that `rules` apply to one key.
pub(crate) fn operators_on<'a>(key: &str, rules: impl Iterator<Item = &'a Requirement>) -> Vec<&'a Operator> {
    rules.filter(|rule| rule.key == key).map(|rule| &rule.operator).collect()
}

/// The label key that was probably meant, when no node has `key`.
pub(crate) fn meant_key(snapshot: &Snapshot, key: &str) -> Option<String> {
    let keys = snapshot.nodes().iter().flat_map(|info| info.node.labels.keys());
    let keys: BTreeSet<_> = budget::afford(price::LOOKUP, keys).collect();
    // `zone` for `topology.kubernetes.io/zone`, or a prefix that was retired.
    let name = |key: &str| key.rsplit('/').next().map(str::to_owned);
    let same_name = || keys.iter().find(|known| name(known) == name(key)).map(|known| known.to_string());
    (!keys.iter().any(|known| *known == key))
        .then(|| nearest(key, keys.iter().copied()).or_else(same_name))?
}

/// The value of `key` that was probably meant, when no node has `value`.
pub(crate) fn meant_value(snapshot: &Snapshot, key: &str, value: &str) -> Option<String> {
    let values = snapshot.nodes().iter().filter_map(|info| info.node.labels.get(key));
    let values: BTreeSet<_> = budget::afford(price::LOOKUP, values).collect();
    if values.iter().any(|known| *known == value) {
        return None;
    }
    let synonym = [["true", "yes"], ["false", "no"]].into_iter().find(|pair| pair.contains(&value));
    let synonym = values.iter().find(|known| synonym.is_some_and(|pair| pair.contains(&known.as_str())));
    synonym.map(|known| known.to_string()).or_else(|| nearest(value, values.into_iter()))
}

/// Of two that are as near, the one that starts alike: `sdd` is `ssd` rather than `hdd`.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a String>) -> Option<String> {
    let lower = typed.to_lowercase();
    let distance = |known: &str| strsim::osa_distance(&lower, &known.to_lowercase());
    let known = known.take_while(|known| budget::allows(price::COMPARISON, 40 + typed.len() * known.len()));
    let close = known.filter(|known| distance(known) <= (typed.len() / 3).min(2));
    close.min_by_key(|known| (distance(known), known.chars().next() != typed.chars().next())).cloned()
}
