//! Bound pods that no rule can tell apart, counted by node. A selector is matched once for a whole group.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use manifest::{Labels, Pod, PodAffinity};

use super::Stay;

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

#[derive(Clone, Default)]
pub(super) struct Groups {
    by_labels: BTreeMap<Arc<(String, Labels, bool)>, Arc<Group>>,
    by_terms: Vec<Arc<Group>>,
}

impl Groups {
    pub(super) fn by_labels(&self) -> impl Iterator<Item = &Group> {
        self.by_labels.values().map(Arc::as_ref)
    }

    pub(super) fn by_terms(&self) -> impl Iterator<Item = &Group> {
        self.by_terms.iter().map(Arc::as_ref)
    }

    pub(super) fn count(&mut self, pod: &Arc<Pod>, stay: Stay, node: usize, change: i64) {
        budget::charge(price::PREPARATION, pod.spec.containers.len() + pod.spec.init_containers.len());
        budget::charge(price::PIECE, pod.meta.labels.len());
        let key = Arc::new((pod.meta.namespace.clone(), pod.meta.labels.clone(), stay.terminating));
        let group = self.by_labels.entry(key.clone()).or_insert_with(|| Group::new(pod, stay.terminating));
        Arc::make_mut(group).count(node, change);
        if group.counts.is_empty() {
            self.by_labels.remove(&key);
        }

        let none = PodAffinity::default();
        if terms(pod) == (&pod.meta.namespace, &none, &none) {
            return;
        }
        budget::charge(price::ENTRY, self.by_terms.len());
        let known = self.by_terms.iter().rposition(|group| group.shares_terms_with(pod));
        let place = known.unwrap_or_else(|| {
            self.by_terms.push(Group::new(pod, false));
            self.by_terms.len() - 1
        });
        Arc::make_mut(&mut self.by_terms[place]).count(node, change);
        if self.by_terms[place].counts.is_empty() {
            self.by_terms.remove(place);
        }
    }

    /// Follows the nodes' positions when one is inserted or removed at `from`.
    pub(super) fn shift_nodes(&mut self, from: usize, by: isize) {
        for group in self.by_labels.values_mut().chain(&mut self.by_terms) {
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
