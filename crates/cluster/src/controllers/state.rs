//! What is remembered of each workload, and the stop that is put to one that would make pods for ever.

use std::sync::Arc;

use budget::price;

use super::job::Tally;
use super::pod_index::PodIndex;
use super::spawn::Prototype;
use crate::ownership::POD_OWNERS;
use crate::saved::{ControllerRow, KeyRow, narrow};
use crate::{Cluster, Key, Loss, Notice, PodState};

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

impl Cluster {
    /// One for each workload that lacks pods and is making none.
    pub fn notices(&self) -> Vec<Notice> {
        budget::charge(price::ENTRY, self.controller_states.len());
        let mut notices: Vec<_> =
            self.controller_states.values().filter_map(|state| state.notice.clone()).collect();
        notices.dedup();
        notices
    }

    pub(super) fn controller_state(&mut self, key: &Arc<Key>) -> &mut ControllerState {
        Arc::make_mut(&mut self.controller_states).entry(key.clone()).or_default()
    }

    /// True the first time that a workload is seen.
    pub(super) fn open_controller_state(&mut self, key: &Arc<Key>) -> bool {
        let notice = self.controller_states.get(key).map(|state| &state.notice);
        let is_new = notice.is_none();
        if matches!(notice, None | Some(Some(Notice::PodLimit { .. } | Notice::Refused { .. }))) {
            self.controller_state(key).notice = None;
        }
        is_new
    }

    pub(crate) fn drop_controller_state(&mut self, key: &Key) {
        if self.controller_states.contains_key(key) {
            Arc::make_mut(&mut self.controller_states).remove(key);
        }
    }

    pub(super) fn is_stopped(&self, key: &Key) -> bool {
        self.controller_states.get(key).is_some_and(|state| state.notice.is_some())
    }

    /// Counts a pod that was made and lost with nobody touching the cluster in between.
    pub(crate) fn count_loss(&mut self, pod: &PodState, loss: Loss) {
        let owner = &pod.record.owner;
        let (Some(workload), Some(node)) = (pod.workload.as_deref().cloned(), pod.node.clone()) else {
            return;
        };
        if pod.record.serial <= self.left_alone_since || !self.controller_states.contains_key(owner) {
            return;
        }
        // A Job waits between its attempts, and gives up by itself.
        let is_instant = pod.record.created_at == self.clock.now && owner.kind != "Job";
        let state = self.controller_state(owner);
        state.losses += if is_instant { INSTANT_LOSS } else { 1 };
        if state.losses >= MOST_LOSSES {
            state.notice = Some(Notice::Runaway { workload, node, loss });
        }
    }

    pub(crate) fn forget_losses(&mut self) {
        self.left_alone_since = self.version;
        budget::charge(price::ENTRY, self.controller_states.len());
        let is_forgiven = |state: &ControllerState| state.losses > 0 && state.notice.is_none();
        if self.controller_states.values().any(is_forgiven) {
            let states = Arc::make_mut(&mut self.controller_states).values_mut();
            states.filter(|state| is_forgiven(state)).for_each(|state| state.losses = 0);
        }
    }

    /// Gives one more try to the runaway workloads that a request about `changed` may have helped.
    pub(crate) fn resume_stopped_workloads(&mut self, changed: &Key) {
        let helps_all = changed.kind == "Node"
            || changed.kind == "Pod" && self.pod(changed).is_none_or(|pod| pod.terminating);
        let is_helped = |state: &ControllerState| matches!(&state.notice, Some(Notice::Runaway { workload, .. }) if helps_all || workload == changed);
        self.revisit(&is_helped, &|state| (state.notice, state.losses) = (None, MOST_LOSSES - INSTANT_LOSS));
    }

    pub(crate) fn room_for_pods(&mut self) {
        self.revisit(&|state| matches!(state.notice, Some(Notice::PodLimit { .. })), &|_| {});
    }

    /// Pods may be admitted differently from now on.
    pub(crate) fn admission_changed(&mut self) {
        self.revisit(&|state| state.prototype.is_some(), &|state| state.prototype = None);
    }

    /// Changes some of the states, and has their controllers look again.
    fn revisit(&mut self, wanted: &dyn Fn(&ControllerState) -> bool, change: &dyn Fn(&mut ControllerState)) {
        budget::charge(price::ENTRY, self.controller_states.len());
        let owners = self
            .controller_states
            .iter()
            .filter(|(key, state)| wanted(state) && POD_OWNERS.contains(&&*key.kind));
        for key in owners.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            change(self.controller_state(&key));
            self.work_queue.add(&key);
        }
    }
}
