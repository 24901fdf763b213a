//! Narrows a search by label, so that placing one workload's pod doesn't go through every other workload.
//!
//! An index gives a superset. The caller still matches each selector.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{LabelSelector, Labels, Operator};

/// A key and a value.
pub(super) type Label<'a> = (&'a str, &'a str);

pub(super) fn each_label(labels: &Labels) -> impl Iterator<Item = Label<'_>> {
    labels.iter().map(|(key, value)| (key.as_str(), value.as_str()))
}

/// The labels without which nothing matches the selector.
pub(super) fn required_labels(selector: &LabelSelector) -> impl Iterator<Item = Label<'_>> {
    let expressions = selector.match_expressions.iter().filter_map(|rule| match &rule.operator {
        Operator::In(values) if values.len() == 1 => Some((rule.key.as_str(), values[0].as_str())),
        _ => None,
    });
    each_label(&selector.match_labels).chain(expressions)
}

type ByText<T> = BTreeMap<Arc<str>, Arc<T>>;

/// Items by a label's key, then its value. A clone shares all that it doesn't write to.
#[derive(Clone)]
pub(super) struct LabelIndex<T>(ByText<ByText<BTreeSet<T>>>);

impl<T> Default for LabelIndex<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone + Ord> LabelIndex<T> {
    /// In order.
    pub(super) fn get(&self, (key, value): Label) -> impl ExactSizeIterator<Item = &T> + use<'_, T> {
        budget::charge(price::LOOKUP, 1);
        self.0.get(key).and_then(|values| values.get(value)).map(|items| items.iter()).unwrap_or_default()
    }

    pub(super) fn insert(&mut self, (key, value): Label, item: T) {
        budget::charge(price::INDEXED_ENTRY, 1);
        let values = Arc::make_mut(self.0.entry(key.into()).or_default());
        Arc::make_mut(values.entry(value.into()).or_default()).insert(item);
    }

    pub(super) fn remove(&mut self, (key, value): Label, item: &T) {
        budget::charge(price::INDEXED_ENTRY, 1);
        let Some(values) = self.0.get_mut(key).map(Arc::make_mut) else { return };
        let Some(items) = values.get_mut(value).map(Arc::make_mut) else { return };
        items.remove(item);
        if items.is_empty() {
            values.remove(value);
        }
        if values.is_empty() {
            self.0.remove(key);
        }
    }
}

/// Items that have selectors, to be found by the labels that those may match.
#[derive(Clone)]
pub(super) struct SelectorIndex<T> {
    /// Each selector under one of its required labels: the one that had the fewest.
    filed: LabelIndex<T>,
    /// For selectors that require no label.
    unfiled: BTreeSet<T>,
}

impl<T> Default for SelectorIndex<T> {
    fn default() -> Self {
        Self { filed: LabelIndex::default(), unfiled: BTreeSet::new() }
    }
}

impl<T: Clone + Ord> SelectorIndex<T> {
    pub(super) fn insert(&mut self, selector: &LabelSelector, item: T) {
        match required_labels(selector).min_by_key(|&label| self.filed.get(label).len()) {
            Some(label) => self.filed.insert(label, item),
            None => _ = self.unfiled.insert(item),
        }
    }

    pub(super) fn remove(&mut self, selector: &LabelSelector, item: &T) {
        required_labels(selector).for_each(|label| self.filed.remove(label, item));
        self.unfiled.remove(item);
    }

    /// Every item with a selector that requires none but these labels, and some others.
    pub(super) fn candidates<'a>(&self, labels: impl Iterator<Item = Label<'a>>) -> BTreeSet<&T> {
        let filed = labels.flat_map(|label| self.filed.get(label));
        budget::afford(price::LOOKUP, filed.chain(&self.unfiled)).collect()
    }
}
