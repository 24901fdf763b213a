//! What is remembered of each workload, and the stop that is put to one that would make pods for ever.

use std::sync::Arc;

use budget::price;

use super::job::Tally;
use super::pod_index::PodIndex;
use super::spawn::Prototype;
use crate::handle::Handle;
use crate::saved::{ControllerRow, KeyRow, narrow};
use crate::shared_map::SharedMap;
use crate::work_queue::WorkQueue;
use crate::{Key, Kind, Loss, Notice, PodState};

/// A workload is stopped once it has lost this many pods within one wait.
const MOST_LOSSES: u32 = 200;
/// What a pod counts for that is lost in the second it was made: five of those are enough.
const INSTANT_LOSS: u32 = MOST_LOSSES / 5;

#[derive(Clone, Default)]
pub(crate) struct ControllerState {
    /// How many pod names it has generated.
    pub(super) named: u64,
    pub(super) prototype: Option<Arc<Prototype>>,
    pub(super) pod_index: Arc<PodIndex>,
    pub(super) tally: Tally,
    pub(super) notice: Option<Notice>,
    losses: u32,
}

impl ControllerState {
    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// All but the index, which the next look makes again.
    pub(crate) fn row(&self, key: &Key) -> ControllerRow {
        let Self { named, prototype, pod_index: _, tally, notice, losses } = self.clone();
        ControllerRow {
            of: KeyRow::of(key),
            names_generated: narrow(named),
            has_asked: prototype.is_some(),
            losses: losses.try_into().unwrap_or(u16::MAX),
            notice: notice.map(Into::into),
            succeeded: narrow(tally.succeeded.unsigned_abs()),
            failed: narrow(tally.failed.unsigned_abs()),
            completed_indexes: tally.completed_indexes.into_iter().collect(),
            failures_in_a_row: tally.failures_in_a_row.try_into().unwrap_or(u16::MAX),
            retry_at: narrow(tally.retry_at),
        }
    }

    pub(crate) fn from_row(row: ControllerRow) -> Self {
        let tally = Tally {
            succeeded: row.succeeded.into(),
            failed: row.failed.into(),
            completed_indexes: row.completed_indexes.into_iter().collect(),
            failures_in_a_row: row.failures_in_a_row.into(),
            retry_at: row.retry_at.into(),
        };
        Self {
            named: row.names_generated.into(),
            prototype: row.has_asked.then(|| Arc::new(Prototype::forgotten())),
            pod_index: Arc::default(),
            tally,
            notice: row.notice.map(Into::into),
            losses: row.losses.into(),
        }
    }
}

/// By workload.
#[derive(Clone, Default)]
pub(crate) struct ControllerStates(SharedMap<Arc<Key>, ControllerState>);

impl ControllerStates {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Arc<Key>, &ControllerState)> {
        (&self.0).into_iter()
    }

    pub(crate) fn get(&self, key: &Key) -> Option<&ControllerState> {
        self.0.get(key)
    }

    pub(crate) fn entry(&mut self, key: &Arc<Key>) -> &mut ControllerState {
        self.0.get_or_default_cow(key.clone())
    }

    pub(crate) fn remove(&mut self, key: &Key) {
        self.0.remove_cow(key);
    }

    pub(super) fn is_stopped(&self, key: &Key) -> bool {
        self.get(key).is_some_and(|state| state.notice.is_some())
    }

    /// The workloads in a namespace whose pods the API server refuses.
    pub(super) fn refused_in(&self, namespace: &str) -> Vec<Arc<Key>> {
        let refused = budget::afford(price::ENTRY, self.iter()).filter(|(key, state)| {
            matches!(state.notice, Some(Notice::Refused { .. })) && key.namespace == namespace
        });
        refused.map(|(key, _)| key.clone()).collect()
    }

    /// Counts a pod against its controller, and stops one that has lost too many.
    pub(crate) fn count_loss(&mut self, pod: &PodState, loss: Loss, now: u64) {
        let owner = &pod.record.owner;
        let (Some(workload), Some(node), Some(_)) =
            (pod.workload.as_deref().cloned(), pod.node.clone(), self.get(owner))
        else {
            return;
        };
        // A Job waits between its attempts, and gives up by itself.
        let is_instant = pod.record.created_at == now && owner.kind != Kind::Job;
        let state = self.entry(owner);
        state.losses += if is_instant { INSTANT_LOSS } else { 1 };
        if state.losses >= MOST_LOSSES {
            state.notice = Some(Notice::Runaway { workload, node, loss });
        }
    }

    pub(crate) fn forget_losses(&mut self) {
        budget::charge(price::ENTRY, self.len());
        let forgiven = self.iter().filter(|(_, state)| state.losses > 0 && state.notice.is_none());
        for key in forgiven.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            self.entry(&key).losses = 0;
        }
    }

    /// Gives one more try to those of the runaway workloads that may have been helped.
    pub(crate) fn resume(&mut self, is_helped: &dyn Fn(&Key) -> bool, queue: &mut WorkQueue) {
        let wanted = |state: &ControllerState| matches!(&state.notice, Some(Notice::Runaway { workload, .. }) if is_helped(workload));
        self.revisit(
            &wanted,
            &|state| (state.notice, state.losses) = (None, MOST_LOSSES - INSTANT_LOSS),
            queue,
        );
    }

    pub(crate) fn room_for_pods(&mut self, queue: &mut WorkQueue) {
        self.revisit(&|state| matches!(state.notice, Some(Notice::PodLimit { .. })), &|_| {}, queue);
    }

    /// Pods may be admitted differently from now on.
    pub(crate) fn admission_changed(&mut self, queue: &mut WorkQueue) {
        self.revisit(&|state| state.prototype.is_some(), &|state| state.prototype = None, queue);
    }

    /// Changes some of the states, and has their controllers look again.
    fn revisit(
        &mut self,
        wanted: &dyn Fn(&ControllerState) -> bool,
        change: &dyn Fn(&mut ControllerState),
        queue: &mut WorkQueue,
    ) {
        budget::charge(price::ENTRY, self.len());
        let owners = self.iter().filter(|(key, state)| wanted(state) && key.kind.owns_pods());
        for key in owners.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            change(self.entry(&key));
            queue.add(&key);
        }
    }
}

/// Drops a notice that each look has to earn anew. True the first time that a workload is seen.
pub(super) fn open(api: &mut Handle, key: &Arc<Key>) -> bool {
    let notice = api.states().get(key).map(|state| &state.notice);
    let is_new = notice.is_none();
    if matches!(notice, None | Some(Some(Notice::PodLimit { .. } | Notice::Refused { .. }))) {
        api.state_mut(key).notice = None;
    }
    is_new
}
