//! The changes that made a snapshot. Keeping a moment for every decision costs a pointer each.

use std::sync::Arc;
use std::{fmt, iter};

use super::{Change, Snapshot};

/// A point in a snapshot's history. Two moments are equal when they are the same point of the same history.
#[derive(Clone, Default)]
pub struct Moment(Option<Arc<Entry>>);

struct Entry {
    change: Change,
    before: Moment,
}

impl Moment {
    /// The cluster as it stood then. This replays its history, so it is for explaining and not for deciding.
    pub fn snapshot(&self) -> Snapshot {
        let entries: Vec<_> =
            iter::successors(self.0.as_deref(), |entry| entry.before.0.as_deref()).collect();
        let mut snapshot = Snapshot { journal: self.clone(), ..Snapshot::default() };
        for entry in entries.into_iter().rev() {
            snapshot.absorb(&entry.change);
        }
        snapshot
    }

    pub(super) fn push(&mut self, change: Change) {
        self.0 = Some(Arc::new(Entry { change, before: Self(self.0.take()) }));
    }
}

impl Snapshot {
    /// The same as [`Moment::snapshot`]. If only pods have been bound since, it takes them off and replays nothing.
    pub fn rewound(&self, moment: &Moment) -> Self {
        let (mut place, mut bound) = (&self.journal, Vec::new());
        while place != moment {
            let Some(Entry { change: Change::Bind { node, pod }, before }) = place.0.as_deref() else {
                return moment.snapshot();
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
