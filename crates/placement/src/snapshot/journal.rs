//! The changes that made a snapshot. Keeping a moment for every decision costs a pointer each.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{fmt, iter};

use super::{Change, Snapshot};

/// A point in a snapshot's history. Two moments are equal when they are the same point of the same history.
#[derive(Clone, Default)]
pub struct Moment(Option<Arc<Entry>>);

struct Entry {
    change: Change,
    before: Moment,
    depth: usize,
}

impl Moment {
    /// The cluster as it stood then. This replays its history, so it is for explaining and not for deciding.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_from(&[])
    }

    /// The same, replayed from the latest of these snapshots that is in its past.
    fn snapshot_from(&self, known: &[&Snapshot]) -> Snapshot {
        let known_at = |address| known.iter().find(|it| it.journal.address() == address);
        let steps: Vec<_> = self.steps_since(|entry| known_at(entry.addr()).is_some()).collect();
        let start = steps.first().map_or(self, |first| &first.before);
        let mut snapshot = known_at(start.address()).map(|&it| it.clone()).unwrap_or_default();
        steps.into_iter().for_each(|step| snapshot.step_to(step));
        snapshot
    }

    /// How many changes came before it. Of two moments of one history, the earlier has fewer.
    pub fn depth(&self) -> usize {
        self.0.as_ref().map_or(0, |entry| entry.depth)
    }

    /// The moments that lead to this one from the latest that is `known`, or else from the beginning.
    fn steps_since(&self, known: impl Fn(*const Entry) -> bool) -> impl Iterator<Item = &Arc<Entry>> {
        let back = iter::successors(self.0.as_ref(), |entry| entry.before.0.as_ref());
        back.take_while(|entry| !known(Arc::as_ptr(entry))).collect::<Vec<_>>().into_iter().rev()
    }

    /// From the beginning, each with the [address](Self::address) of the moment after it.
    pub(super) fn changes(&self) -> impl Iterator<Item = (usize, &Change)> {
        self.steps_since(|_| false).map(|entry| (Arc::as_ptr(entry).addr(), &entry.change))
    }

    /// Tells it from every other moment that is alive.
    pub(super) fn address(&self) -> usize {
        self.0.as_ref().map_or(0, |entry| Arc::as_ptr(entry).addr())
    }

    pub(super) fn push(&mut self, change: Change) {
        let depth = self.depth() + 1;
        self.0 = Some(Arc::new(Entry { change, before: Self(self.0.take()), depth }));
    }
}

/// Gives the snapshots of many moments, in any order, and replays their common past only once.
#[derive(Default)]
pub struct Replayer {
    /// By their last entry, which each keeps alive.
    checkpoints: BTreeMap<*const Entry, Snapshot>,
}

impl Replayer {
    const STEPS_BETWEEN_CHECKPOINTS: usize = 128;

    /// The same as [`Moment::snapshot`].
    pub fn snapshot(&mut self, moment: &Moment) -> Snapshot {
        let steps: Vec<_> = moment.steps_since(|entry| self.checkpoints.contains_key(&entry)).collect();
        let start = steps.first().map_or(moment, |first| &first.before).0.as_ref();
        let mut snapshot =
            start.map(|entry| self.checkpoints[&Arc::as_ptr(entry)].clone()).unwrap_or_default();
        for (step, count) in steps.into_iter().zip(1..) {
            snapshot.step_to(step);
            if count % Self::STEPS_BETWEEN_CHECKPOINTS == 0 {
                self.checkpoints.insert(Arc::as_ptr(step), snapshot.clone());
            }
        }
        snapshot
    }
}

impl Snapshot {
    fn step_to(&mut self, entry: &Arc<Entry>) {
        self.absorb(&entry.change);
        self.journal = Moment(Some(entry.clone()));
    }

    /// The same as [`Moment::snapshot`]. If only pods have been bound since, it takes them off and replays nothing.
    /// Otherwise it replays only what came after one of the `earlier` snapshots, if that is in the moment's past.
    pub fn rewound(&self, moment: &Moment, earlier: &[&Self]) -> Self {
        let (mut place, mut bound) = (&self.journal, Vec::new());
        while place != moment {
            let Some(Entry { change: Change::Bind { node, pod }, before, .. }) = place.0.as_deref() else {
                return moment.snapshot_from(earlier);
            };
            bound.push((node, pod));
            place = before;
        }
        let mut snapshot = Self { journal: moment.clone(), ..self.clone() };
        for (node, pod) in bound {
            snapshot.unbind(node, pod);
        }
        snapshot
    }
}

/// A long history would overflow the stack if each entry dropped the one before it.
impl Drop for Moment {
    fn drop(&mut self) {
        while let Some(mut entry) = self.0.take().and_then(Arc::into_inner) {
            self.0 = entry.before.0.take();
        }
    }
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

impl fmt::Debug for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Moment")
    }
}
