//! What a cluster takes of the budget in force as it grows, and what it gets back.
//!
//! Growth is free: a short command may ask for all the nodes and pods that Podplace simulates. Making them again
//! and again is paid for.

use budget::{Exceeded, Growth, price};
use manifest::{Object, Size};

use crate::document::text;
use crate::{Cluster, Key, Kind, PodState};

/// What an ordinary node and an ordinary pod take to make, with the command, and to list once.
const NODE_STEPS: u64 = 180_000;
const NODE_BYTES: u64 = 16_000;
const POD_STEPS: u64 = 60_000;
const POD_BYTES: u64 = 6_000;
const LISTED_POD_BYTES: u64 = 8_500;
/// The same for a claim, with its volume.
const CLAIM_STEPS: u64 = 250_000;
const CLAIM_BYTES: u64 = 40_000;
const MOST_FREE_CLAIMS: usize = 5_000;
/// The most that is given back for trying a pod on one node. A pod with dozens of rules pays for the rest.
const PLACEMENT_STEPS_PER_NODE: u64 = 700;

/// A pod's state with its place in the indexes, the scheduler's journal and the events.
const POD_STATE_BYTES: usize = 2_000;
const LABEL_BYTES: usize = 100;
/// An entry of an index, which a copy of the cluster takes once it is written to.
const ENTRY_BYTES: usize = 50;

/// Pays for a new version of a stored object. Undo keeps the old one.
pub(crate) fn keep_object(object: &Object) {
    if let Ok(size) = Size::of(&object.document).copy() {
        budget::keep(size.bytes());
    }
}

/// Pays for a replica. It shares its document, but that is printed for each.
pub(crate) fn keep_replica(pod: &PodState) {
    let size = Size::of(&pod.base.document);
    let overlay = pod.record.overlay.as_deref().map(Size::of).unwrap_or_default();
    budget::charge(price::ENTRY, size.values);
    budget::charge(price::COPIED_VALUE, overlay.values + pod.pod.meta.labels.len());
    let own = POD_STATE_BYTES + pod.pod.meta.labels.len() * LABEL_BYTES + overlay.bytes();
    budget::keep(own + size.text + size.values * 8);
}

impl Cluster {
    /// The most that a clone comes to take, once it is written to.
    pub fn copy_bytes(&self) -> usize {
        (self.store.len() + self.controller_states.len() + 2 * self.machines.count()) * ENTRY_BYTES
    }

    /// A clone that is soon dropped, paid for from the budget in force.
    pub fn paid_copy(&self) -> Result<Self, Exceeded> {
        budget::spend(price::COPIED_BYTE, self.copy_bytes()).map(|()| self.clone())
    }

    /// The length of a terse manifest of as many nodes and pods, as the input of a command.
    pub fn input_bytes(&self) -> usize {
        self.machines.count() * 150 + self.store.len() * 10
    }

    pub(crate) fn note_new_node(&self) {
        if budget::is_record(Growth::Nodes, self.machines.count()) {
            budget::grant(NODE_STEPS, NODE_BYTES, 0);
        }
    }

    pub(crate) fn note_new_pod(&self) {
        if budget::is_record(Growth::Pods, self.store.pod_count()) {
            budget::grant(POD_STEPS, POD_BYTES, LISTED_POD_BYTES);
        }
    }

    pub(crate) fn note_new_claim(&self) {
        if budget::is_record(Growth::Claims, self.store.claim_count().min(MOST_FREE_CLAIMS)) {
            budget::grant(CLAIM_STEPS, CLAIM_BYTES, 0);
        }
    }

    /// Pays for the next version of an object. Binding rewrites a new claim and its volume several times over, and
    /// undo keeps none of the versions that were written since the last request.
    pub(crate) fn keep_version(&self, key: &Key, object: &Object) {
        let version = |old: &Object| text(&old.document["metadata"]["resourceVersion"]).parse::<u64>().ok();
        let is_storage = matches!(key.kind, Kind::PersistentVolume | Kind::PersistentVolumeClaim);
        let old =
            self.store.object(key).filter(|old| is_storage && version(old) > Some(self.left_alone_since));
        let replaced = old.map_or(0, |old| Size::of(&old.document).bytes());
        if let Ok(size) = Size::of(&object.document).copy() {
            budget::keep(size.bytes().saturating_sub(replaced));
        }
    }

    /// `steps` are what the decision took.
    pub(crate) fn note_placement(&self, steps: u64) {
        let nodes = self.snapshot.nodes();
        if budget::is_record(Growth::PlacedPods, nodes.iter().map(|info| info.pods.len()).sum()) {
            budget::grant(steps.min(nodes.len() as u64 * PLACEMENT_STEPS_PER_NODE), 0, 0);
        }
    }
}
