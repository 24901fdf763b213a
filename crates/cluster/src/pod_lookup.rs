//! Finds one workload's pods, and those that it may adopt, without going through all the others.

use std::sync::Arc;

use budget::price;

use crate::shared_map::{Pairs, paired_with};
use crate::{Key, Kind, PodState};

/// Pairs of a heading and a pod. A pod stands under its top owner. One with no controller stands under each of its labels.
#[derive(Clone, Default)]
pub(crate) struct PodLookup(Pairs);

fn label_heading(namespace: &str, (key, value): (&String, &String)) -> Key {
    Key::new(Kind::default(), namespace, &format!("{key}={value}"))
}

fn headings(pod: &PodState) -> impl Iterator<Item = Arc<Key>> {
    let labels = pod.pod.meta.labels.iter().take_while(|_| pod.record.owner.is_nobody());
    let labels = labels.map(|label| Arc::new(label_heading(&pod.key.namespace, label)));
    pod.workload.iter().cloned().chain(labels).inspect(|_| budget::charge(price::INDEXED_ENTRY, 1))
}

fn stands_alike(old: &PodState, new: &PodState) -> bool {
    (&old.workload, &old.record.owner) == (&new.workload, &new.record.owner)
        && (Arc::ptr_eq(&old.pod, &new.pod) || old.pod.meta.labels == new.pod.meta.labels)
}

impl PodLookup {
    pub(crate) fn follow(&mut self, pod: &Arc<Key>, old: Option<&PodState>, new: Option<&PodState>) {
        if old.zip(new).is_some_and(|(old, new)| stands_alike(old, new)) {
            return;
        }
        for heading in old.into_iter().flat_map(headings) {
            self.0.remove_cow(&(heading, pod.clone()));
        }
        for heading in new.into_iter().flat_map(headings) {
            self.0.insert_cow((heading, pod.clone()));
        }
    }

    pub(crate) fn members<'a>(&'a self, workload: &Key) -> impl Iterator<Item = &'a Arc<Key>> + use<'a> {
        budget::afford(price::FOUND_ENTRY, paired_with(&self.0, workload))
    }

    /// The pods that have this label and no controller.
    pub(crate) fn unowned<'a>(
        &'a self,
        namespace: &str,
        label: (&String, &String),
    ) -> impl Iterator<Item = &'a Arc<Key>> + use<'a> {
        self.members(&label_heading(namespace, label))
    }
}
