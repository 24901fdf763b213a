//! A workload's pods sorted into numbered slots, with the marks that hold for each slot.
//!
//! A rollout looks at its workload several times for each pod. Judging only the slots whose pods have changed
//! since the last look keeps its cost in proportion to its size.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::sync::Arc;

use budget::price;

use super::Subject;
use crate::PodState;
use crate::document::generation;
use crate::handle::Handle;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// It should have a pod.
    Wanted,
    /// It has a pod that the status counts. The next four are about that pod.
    Filled,
    Ready,
    Available,
    Updated,
    Current,
    /// It has a pod and should have none.
    Surplus,
    /// It has a pod to make or to delete, whatever the other slots hold.
    Due,
    /// It holds the other slots up.
    Unwell,
    /// The rollout still has to get past it.
    Outdated,
    /// Its pod is outdated and is not available, so it need not wait for its turn.
    Urgent,
}

const MARKS: usize = Mark::Urgent as usize + 1;

/// The pods of one slot, oldest first.
pub(super) type Occupants = [Arc<PodState>];

/// How a controller reads its pods.
pub(super) trait Judge {
    /// The slots that are judged even when empty.
    fn slots(&self) -> std::ops::Range<u32>;
    fn slot_of(&self, pod: &PodState) -> Option<u32>;
    fn judge(&self, slot: u32, pods: &Occupants, mark: &mut dyn FnMut(Mark, bool));
}

#[derive(Clone, Default)]
pub(super) struct PodIndex {
    /// All that the marks rest on, pods aside.
    basis: String,
    pods: BTreeMap<u32, Vec<Arc<PodState>>>,
    marked: [BTreeSet<u32>; MARKS],
    /// Whether any of the pods had changed when it was last brought up to date.
    pub pods_changed: bool,
}

impl PodIndex {
    pub(super) fn slots(&self, mark: Mark) -> &BTreeSet<u32> {
        &self.marked[mark as usize]
    }

    pub(super) fn count(&self, mark: Mark) -> i64 {
        self.slots(mark).len() as i64
    }

    pub(super) fn pods(&self, slot: u32) -> &Occupants {
        self.pods.get(&slot).map_or(&[], Vec::as_slice)
    }
}

/// Brings a workload's index up to date. `basis` names whatever else the judge's answers depend on.
pub(super) fn pod_index(
    api: &mut Handle,
    subject: &Subject,
    basis: &str,
    judge: &dyn Judge,
) -> Arc<PodIndex> {
    let now = if subject.min_ready > 0 { api.now() } else { 0 };
    let basis = format!("{basis} {now} {}", generation(subject.object));
    let mut shared = take(&mut api.state_mut(subject.key).pod_index);
    let (mut changed, mut slots) = (api.take_changed_pods(subject.key), BTreeSet::new());
    let pods_changed = !changed.is_empty();
    if shared.basis != basis {
        shared = Arc::new(PodIndex { basis, ..PodIndex::default() });
        changed = api.store().pods_of(subject.key);
        slots.extend(budget::afford(price::PIECE, judge.slots()));
    }
    for was in budget::afford(price::PIECE, changed) {
        let Some(slot) = judge.slot_of(&was) else { continue };
        let pods = Arc::make_mut(&mut shared).pods.entry(slot).or_default();
        pods.retain(|pod| pod.key != was.key);
        let is_here =
            |pod: &&Arc<PodState>| pod.record.owner == *subject.key && judge.slot_of(pod) == Some(slot);
        pods.extend(api.store().pod(&was.key).filter(is_here).cloned());
        pods.sort_by_key(|pod| pod.record.serial);
        slots.insert(slot);
    }
    for slot in budget::afford(price::PIECE, slots) {
        let (index, mut holds) = (Arc::make_mut(&mut shared), [false; MARKS]);
        judge.judge(slot, index.pods(slot), &mut |mark, is_so| holds[mark as usize] |= is_so);
        for (marked, holds) in index.marked.iter_mut().zip(holds) {
            _ = if holds { marked.insert(slot) } else { marked.remove(&slot) };
        }
    }
    Arc::make_mut(&mut shared).pods_changed = pods_changed;
    api.state_mut(subject.key).pod_index = shared.clone();
    shared
}
