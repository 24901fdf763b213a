//! A shorter history that still passes through chosen moments. What came and went between two of them is left out.

use std::collections::{BTreeMap, BTreeSet};

use futures_lite::future::yield_now;
use manifest::Owner;

use super::{Change, Moment};

const CHANGES_BETWEEN_PAUSES: usize = 256;

#[derive(Default)]
pub struct Condensed {
    /// A [`Change::Clock`] stands only before a pod that is bound at another time than the last.
    pub changes: Vec<Change>,
    /// By the address of each chosen moment.
    positions: BTreeMap<usize, usize>,
}

impl Condensed {
    /// How many of the changes lead to one of the chosen moments.
    pub fn position(&self, moment: &Moment) -> usize {
        self.positions.get(&moment.address()).copied().unwrap_or_default()
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Subject<'a> {
    Node(&'a str),
    Pod(&'a str, &'a str),
    Namespace(&'a str),
    Selector(&'a str, &'a Owner),
    Object((&'static str, &'a str, &'a str)),
}

/// What has happened to one subject since the last chosen moment.
#[derive(Default)]
struct Recent {
    /// The changes that a later one may still cancel.
    places: Vec<usize>,
    is_new: bool,
}

#[derive(Default)]
struct Condenser<'a> {
    done: Condensed,
    /// The time in force at the end of `done`, and the time now.
    written_clock: i64,
    clock: i64,
    present: BTreeSet<Subject<'a>>,
    /// Since the last chosen moment, each with its time. `None` once it is cancelled.
    open: Vec<Option<(i64, &'a Change)>>,
    recent: BTreeMap<Subject<'a>, Recent>,
}

impl Moment {
    /// The way to this moment. Each of `chosen` must lie on it.
    pub async fn condensed(&self, chosen: impl Iterator<Item = &Self>) -> Condensed {
        let chosen: BTreeSet<_> = chosen.map(Self::address).collect();
        let mut condenser = Condenser::default();
        for (count, (address, change)) in self.changes().enumerate() {
            condenser.add(change);
            if chosen.contains(&address) {
                condenser.close();
                condenser.done.positions.insert(address, condenser.done.changes.len());
            }
            if count % CHANGES_BETWEEN_PAUSES == 0 {
                yield_now().await;
            }
        }
        condenser.close();
        condenser.done
    }
}

impl<'a> Condenser<'a> {
    fn add(&mut self, change: &'a Change) {
        let (subject, exists) = match change {
            Change::Clock(now) => return self.clock = *now,
            Change::Node(node) => (Subject::Node(&node.name), true),
            Change::NodeGone(name) => (Subject::Node(name), false),
            Change::Bind { pod, .. } | Change::Terminating { pod, .. } => {
                (Subject::Pod(&pod.meta.namespace, &pod.meta.name), true)
            }
            Change::Unbind { pod, .. } => (Subject::Pod(&pod.meta.namespace, &pod.meta.name), false),
            Change::Namespace { name, labels } => (Subject::Namespace(name), labels.is_some()),
            Change::Selector { namespace, owner, selector } => {
                (Subject::Selector(namespace, owner), selector.is_some())
            }
            Change::Object(object) => (Subject::Object(object.address()), true),
            Change::ObjectGone(object) => (Subject::Object(object.address()), false),
        };
        let recent = self.recent.entry(subject.clone()).or_default();
        if !matches!(change, Change::Terminating { .. }) {
            recent.places.drain(..).for_each(|place| self.open[place] = None);
        }
        if exists {
            recent.is_new |= self.present.insert(subject);
            recent.places.push(self.open.len());
        } else if !self.present.remove(&subject) || std::mem::take(&mut recent.is_new) {
            return;
        }
        self.open.push(Some((self.clock, change)));
    }

    fn close(&mut self) {
        self.recent.clear();
        for (at, change) in self.open.drain(..).flatten() {
            if matches!(change, Change::Bind { .. }) && at != self.written_clock {
                self.written_clock = at;
                self.done.changes.push(Change::Clock(at));
            }
            self.done.changes.push(change.clone());
        }
    }
}
