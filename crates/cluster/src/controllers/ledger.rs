//! What is remembered of each workload, and the stop that is put to one that would make pods for ever.

use std::sync::Arc;

use budget::price;

use super::census::Census;
use super::job::Tally;
use super::spawn::Prototype;
use crate::ownership::POD_OWNERS;
use crate::{Cluster, Key, Loss, Notice, PodState};

/// A workload is stopped once it has lost this many pods within one wait.
const MOST_LOSSES: u32 = 200;
/// What a pod counts for that is lost in the second it was made: five of those are enough.
const INSTANT_LOSS: u32 = MOST_LOSSES / 5;

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    /// How many pod names it has generated.
    pub(super) named: u64,
    pub(super) prototype: Option<Arc<Prototype>>,
    pub(super) census: Arc<Census>,
    pub(super) tally: Tally,
    pub(super) notice: Option<Notice>,
    losses: u32,
}

impl Cluster {
    /// One for each workload that lacks pods and is making none.
    pub fn notices(&self) -> Vec<Notice> {
        budget::charge(price::ENTRY, self.ledgers.len());
        let mut notices: Vec<_> = self.ledgers.values().filter_map(|ledger| ledger.notice.clone()).collect();
        notices.dedup();
        notices
    }

    pub(super) fn ledger(&mut self, key: &Arc<Key>) -> &mut Ledger {
        Arc::make_mut(&mut self.ledgers).entry(key.clone()).or_default()
    }

    /// True the first time that a workload is seen.
    pub(super) fn open_ledger(&mut self, key: &Arc<Key>) -> bool {
        let notice = self.ledgers.get(key).map(|ledger| &ledger.notice);
        let is_new = notice.is_none();
        if matches!(notice, None | Some(Some(Notice::PodLimit { .. } | Notice::Refused { .. }))) {
            self.ledger(key).notice = None;
        }
        is_new
    }

    pub(crate) fn drop_ledger(&mut self, key: &Key) {
        if self.ledgers.contains_key(key) {
            Arc::make_mut(&mut self.ledgers).remove(key);
        }
    }

    pub(super) fn is_stopped(&self, key: &Key) -> bool {
        self.ledgers.get(key).is_some_and(|ledger| ledger.notice.is_some())
    }

    /// Counts a pod that was made and lost with nobody touching the cluster in between.
    pub(crate) fn count_loss(&mut self, pod: &PodState, loss: Loss) {
        let owner = &pod.record.owner;
        let (Some(workload), Some(node)) = (pod.workload.as_deref().cloned(), pod.node.clone()) else {
            return;
        };
        if pod.record.serial <= self.left_alone_since || !self.ledgers.contains_key(owner) {
            return;
        }
        // A Job waits between its attempts, and gives up by itself.
        let is_instant = pod.record.created_at == self.clock.now && owner.kind != "Job";
        let ledger = self.ledger(owner);
        ledger.losses += if is_instant { INSTANT_LOSS } else { 1 };
        if ledger.losses >= MOST_LOSSES {
            ledger.notice = Some(Notice::Runaway { workload, node, loss });
        }
    }

    pub(crate) fn forget_losses(&mut self) {
        self.left_alone_since = self.version;
        budget::charge(price::ENTRY, self.ledgers.len());
        let is_forgiven = |ledger: &Ledger| ledger.losses > 0 && ledger.notice.is_none();
        if self.ledgers.values().any(is_forgiven) {
            let ledgers = Arc::make_mut(&mut self.ledgers).values_mut();
            ledgers.filter(|ledger| is_forgiven(ledger)).for_each(|ledger| ledger.losses = 0);
        }
    }

    /// Gives one more try to the runaway workloads that a request about `changed` may have helped.
    pub(crate) fn resume_stopped_workloads(&mut self, changed: &Key) {
        let helps_all = changed.kind == "Node"
            || changed.kind == "Pod" && self.pod(changed).is_none_or(|pod| pod.terminating);
        let is_helped = |ledger: &Ledger| matches!(&ledger.notice, Some(Notice::Runaway { workload, .. }) if helps_all || workload == changed);
        self.revisit(&is_helped, &|ledger| {
            (ledger.notice, ledger.losses) = (None, MOST_LOSSES - INSTANT_LOSS)
        });
    }

    pub(crate) fn room_for_pods(&mut self) {
        self.revisit(&|ledger| matches!(ledger.notice, Some(Notice::PodLimit { .. })), &|_| {});
    }

    /// Pods may be admitted differently from now on.
    pub(crate) fn admission_changed(&mut self) {
        self.revisit(&|ledger| ledger.prototype.is_some(), &|ledger| ledger.prototype = None);
    }

    /// Changes some of the ledgers, and has their controllers look again.
    fn revisit(&mut self, wanted: &dyn Fn(&Ledger) -> bool, change: &dyn Fn(&mut Ledger)) {
        budget::charge(price::ENTRY, self.ledgers.len());
        let owners =
            self.ledgers.iter().filter(|(key, ledger)| wanted(ledger) && POD_OWNERS.contains(&&*key.kind));
        for key in owners.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            change(self.ledger(&key));
            self.agenda.add(&key);
        }
    }
}
