//! Bound pods that no rule can tell apart, counted by node. A selector is matched once for a whole group.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::{LabelSelector, Labels, Pod, PodAffinity};

use super::Stay;
use super::label_index::{LabelIndex, SelectorIndex, each_label, required_labels};

#[derive(Clone)]
pub(crate) struct Group {
    /// Stands for all of the group, in what they have in common. It may itself be gone.
    pub sample: Arc<Pod>,
    pub terminating: bool,
    /// Nodes in order, each with how many of the pods it holds.
    pub counts: Vec<(usize, i64)>,
}

impl Group {
    fn new(pod: &Arc<Pod>, terminating: bool) -> Arc<Self> {
        Arc::new(Self { sample: pod.clone(), terminating, counts: Vec::new() })
    }

    pub(crate) fn shares_terms_with(&self, pod: &Pod) -> bool {
        terms(&self.sample) == terms(pod)
    }

    fn count(&mut self, node: usize, change: i64) {
        match self.counts.binary_search_by_key(&node, |&(node, _)| node) {
            Ok(place) if self.counts[place].1 + change == 0 => _ = self.counts.remove(place),
            Ok(place) => self.counts[place].1 += change,
            Err(place) => self.counts.insert(place, (node, change)),
        }
    }
}

/// A namespace, labels, and whether the pods are terminating.
type LabelKey = Arc<(String, Labels, bool)>;

#[derive(Clone, Default)]
pub(super) struct Groups {
    by_labels: BTreeMap<LabelKey, Arc<Group>>,
    /// The keys of `by_labels`, under each of their labels.
    labels: LabelIndex<LabelKey>,
    /// Numbered in the order in which they came.
    by_terms: BTreeMap<u64, Arc<Group>>,
    /// The keys of `by_terms`, by the selector of each term.
    terms: SelectorIndex<u64>,
    /// How many pods have each priority.
    priorities: BTreeMap<i32, i64>,
}

impl Groups {
    /// How many groups can be gone through in the time that it takes to find one by its key.
    const SCANS_PER_SEARCH: usize = 8;

    /// Every group that all the selectors match, and some others, in the order of their labels.
    pub(super) fn by_labels<'a>(
        &self,
        selectors: impl Iterator<Item = &'a LabelSelector>,
    ) -> Box<dyn Iterator<Item = &Group> + '_> {
        let narrowest = selectors
            .flat_map(required_labels)
            .map(|label| self.labels.get(label))
            .min_by_key(ExactSizeIterator::len);
        match narrowest.filter(|keys| keys.len() * Self::SCANS_PER_SEARCH < self.by_labels.len()) {
            Some(keys) => Box::new(budget::afford(price::FOUND_ENTRY, keys).map(|key| &*self.by_labels[key])),
            None => Box::new(self.by_labels.values().map(Arc::as_ref)),
        }
    }

    /// Every group with a term that picks these labels, and some others, oldest first.
    pub(super) fn by_terms(&self, labels: &Labels) -> impl Iterator<Item = &Group> + use<'_> {
        self.terms.candidates(each_label(labels)).into_iter().map(|number| &*self.by_terms[number])
    }

    pub(super) fn lowest_priority(&self) -> Option<i32> {
        self.priorities.keys().next().copied()
    }

    pub(super) fn count(&mut self, pod: &Arc<Pod>, stay: &Stay, node: usize, change: i64) {
        self.count_by_labels(pod, stay.terminating, node, change);
        self.count_by_terms(pod, node, change);
        let peers = self.priorities.entry(stay.priority).or_default();
        *peers += change;
        if *peers == 0 {
            self.priorities.remove(&stay.priority);
        }
    }

    fn count_by_labels(&mut self, pod: &Arc<Pod>, terminating: bool, node: usize, change: i64) {
        budget::charge(price::PIECE, 3 + pod.meta.labels.len());
        let key = Arc::new((pod.meta.namespace.clone(), pod.meta.labels.clone(), terminating));
        let group = self.by_labels.entry(key.clone()).or_insert_with(|| {
            each_label(&pod.meta.labels).for_each(|label| self.labels.insert(label, key.clone()));
            Group::new(pod, terminating)
        });
        Arc::make_mut(group).count(node, change);
        if group.counts.is_empty() {
            self.by_labels.remove(&key);
            each_label(&pod.meta.labels).for_each(|label| self.labels.remove(label, &key));
        }
    }

    fn count_by_terms(&mut self, pod: &Arc<Pod>, node: usize, change: i64) {
        let Some(first) = term_selectors(pod).next() else { return };
        let alike = self.terms.candidates(required_labels(first));
        let known = alike.into_iter().copied().find(|number| self.by_terms[number].shares_terms_with(pod));
        let number = known.unwrap_or_else(|| self.by_terms.last_key_value().map_or(0, |(last, _)| last + 1));
        let group = self.by_terms.entry(number).or_insert_with(|| {
            term_selectors(pod).for_each(|selector| self.terms.insert(selector, number));
            Group::new(pod, false)
        });
        Arc::make_mut(group).count(node, change);
        if group.counts.is_empty() {
            self.by_terms.remove(&number);
            term_selectors(pod).for_each(|selector| self.terms.remove(selector, &number));
        }
    }

    /// Follows the nodes' positions when one is inserted or removed at `from`.
    pub(super) fn shift_nodes(&mut self, from: usize, by: isize) {
        for group in self.by_labels.values_mut().chain(self.by_terms.values_mut()) {
            budget::charge(price::COPIED_BYTE, 20 + group.counts.len());
            for (node, _) in Arc::make_mut(group).counts.iter_mut().filter(|(node, _)| *node >= from) {
                *node = node.wrapping_add_signed(by);
            }
        }
    }
}

fn terms(pod: &Pod) -> (&String, &PodAffinity, &PodAffinity) {
    (&pod.meta.namespace, &pod.spec.pod_affinity, &pod.spec.pod_anti_affinity)
}

/// One for each term. The empty selector stands in for one that is left out.
fn term_selectors(pod: &Pod) -> impl Iterator<Item = &LabelSelector> {
    static EMPTY: LabelSelector =
        LabelSelector { match_labels: Labels::new(), match_expressions: Vec::new() };
    let kinds = [&pod.spec.pod_affinity, &pod.spec.pod_anti_affinity].into_iter();
    let terms =
        kinds.flat_map(|rules| rules.required.iter().chain(rules.preferred.iter().map(|it| &it.term)));
    terms.map(|term| term.selector.as_ref().unwrap_or(&EMPTY))
}
