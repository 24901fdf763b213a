//! The node labels that decide where a pod can go: those of its own rules, of its profile and of its disks.

use std::sync::Arc;

use manifest::{HOSTNAME_LABEL, Pod, SpreadConstraint};
use placement::Snapshot;

/// Each list has a key once.
#[derive(Clone, Default)]
pub(crate) struct Mentions {
    pub pod: Option<Arc<Pod>>,
    /// All of them.
    pub keys: Vec<String>,
    /// Of the rules about other pods.
    pub topology_keys: Vec<String>,
    pub disk_keys: Vec<String>,
    /// The pod's own, or else those of its profile's defaults that can refuse a node.
    pub spread: Vec<SpreadConstraint>,
}

impl Mentions {
    pub(crate) fn of(snapshot: &Snapshot, pod: &Arc<Pod>) -> Self {
        let mut spread = placement::spread_constraints(snapshot, pod).into_owned();
        spread.retain(|constraint| constraint.hard || !pod.spec.spread.is_empty());
        let mut mentions = Self { pod: Some(pod.clone()), ..Self::default() };
        let spread_keys = || spread.iter().map(|constraint| &*constraint.topology_key);
        add(
            &mut mentions.topology_keys,
            placement::topology_keys(&pod.spec).into_iter().chain(spread_keys()),
        );
        let added = &snapshot.profile_or_built_in(&pod.spec).added_affinity;
        let terms = added.required.iter().chain(added.preferred.iter().map(|(_, term)| term));
        let added_keys = terms.flat_map(|term| &term.match_expressions).map(|rule| &*rule.key);
        let own_keys = placement::node_label_keys(&pod.spec).into_iter();
        add(&mut mentions.keys, own_keys.chain(spread_keys()).chain(added_keys));
        Self { spread, ..mentions }.with_disks_in(snapshot)
    }

    /// A claim may have got its volume since the pod's decision.
    pub(crate) fn with_disks_in(mut self, snapshot: &Snapshot) -> Self {
        for key in self.pod.iter().flat_map(|pod| placement::pod_volume_keys(snapshot.storage(), pod)) {
            add(&mut self.keys, [key]);
            add(&mut self.disk_keys, [key]);
        }
        self
    }

    /// The keys that are worth grouping nodes by, the best first.
    pub(crate) fn groupings(&self) -> impl Iterator<Item = &str> {
        self.disk_keys
            .iter()
            .chain(&self.topology_keys)
            .map(String::as_str)
            .filter(|key| *key != HOSTNAME_LABEL)
    }
}

fn add<'a>(known: &mut Vec<String>, keys: impl IntoIterator<Item = &'a str>) {
    for key in keys {
        if !known.iter().any(|known| known == key) {
            known.push(key.into());
        }
    }
}
