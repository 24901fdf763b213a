//! Writes a cluster's documents: the header, the objects, the records and the end.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::price;
use futures_lite::future::yield_now;
use manifest::{Pod, Size};
use serde_json::Value;

use super::format::{DepartureRow, Header, KeyRow, MachineRow, PastPodRow, narrow, written, written_tersely};
use super::{API_VERSION, END, HEADER, RECORDS, VERSION, past};
use crate::document::map;
use crate::{Cluster, Key, PodState};

/// A list goes on in a new document after this many values, so that a reader can pause in it.
const VALUES_IN_A_DOCUMENT: usize = 2_000;

/// Rows that others refer to by position. Each is listed once.
#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Value>,
    positions: BTreeMap<String, usize>,
}

impl Table {
    pub(super) fn position(&mut self, row: Value) -> usize {
        let text = row.to_string();
        budget::charge(price::SCANNED_BYTE, text.len());
        *self.positions.entry(text).or_insert_with(|| {
            self.rows.push(row);
            self.rows.len() - 1
        })
    }
}

/// How much of a pod that is no longer there is written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    AsNeighbour,
    AllRules,
}

pub(super) struct Writer<'a> {
    pub cluster: &'a Cluster,
    /// By namespace and name, each with its position.
    live: BTreeMap<(&'a str, &'a str), (usize, &'a PodState)>,
    pub messages: Table,
    past_pods: Table,
    past_specs: Table,
    /// By the address of a spec, which replicas share.
    known_specs: BTreeMap<(usize, Detail), usize>,
}

impl Cluster {
    /// Hands over the documents that a [`SnapshotReader`](super::SnapshotReader) makes this cluster from, once it
    /// has settled. Objects come as they are stored, with all that they hold.
    pub async fn write_snapshot(&self, receive: &mut dyn FnMut(Value)) {
        let mut cluster = self.clone();
        cluster.settle().await;
        receive(cluster.header());
        let built_in = Self::new();
        for (key, object) in cluster.store.entries() {
            if built_in.store.object(key).is_none_or(|usual| usual.document != object.document) {
                receive(object.document.clone());
                yield_now().await;
            }
        }
        let deleted = built_in.store.all_objects().filter(|key| !cluster.contains(key));
        let deleted = deleted.map(|key| written(&KeyRow::of(key))).collect();
        let lists = Writer::new(&cluster).lists(receive).await;
        for (name, rows) in [("deletedBuiltIns", deleted)].into_iter().chain(lists) {
            write_list(name, rows, receive).await;
        }
        receive(own_document(END));
    }

    fn header(&self) -> Value {
        let mut header = written(&Header {
            origin: self.clock.unix_at(0),
            now: narrow(self.clock.now),
            writes: narrow(self.version),
            writes_at_last_request: narrow(self.left_alone_since),
            nodes_created: self.machines.created,
            events_recorded: narrow(self.events.count),
        });
        (header["apiVersion"], header["kind"]) = (API_VERSION.into(), HEADER.into());
        header["version"] = VERSION.into();
        header
    }
}

fn own_document(kind: &str) -> Value {
    map(&[("apiVersion", API_VERSION), ("kind", kind)])
}

async fn write_list(name: &str, rows: Vec<Value>, receive: &mut dyn FnMut(Value)) {
    let mut rows = rows.into_iter().peekable();
    while rows.peek().is_some() {
        let mut values = 0;
        let part = std::iter::from_fn(|| {
            let row = rows.next_if(|_| values < VALUES_IN_A_DOCUMENT)?;
            values += Size::of(&row).values;
            Some(row)
        });
        let mut document = own_document(RECORDS);
        document[name] = part.collect();
        receive(document);
        yield_now().await;
    }
}

impl<'a> Writer<'a> {
    fn new(cluster: &'a Cluster) -> Self {
        // In order of creation, the numbers in neighbouring rows are close, and compress well.
        let mut pods: Vec<_> = cluster.pods().collect();
        pods.sort_by_key(|pod| pod.record.serial);
        let entry =
            |(position, pod): (usize, &'a PodState)| ((&*pod.key.namespace, &*pod.key.name), (position, pod));
        Self {
            cluster,
            live: pods.into_iter().enumerate().map(entry).collect(),
            messages: Table::default(),
            past_pods: Table::default(),
            past_specs: Table::default(),
            known_specs: BTreeMap::new(),
        }
    }

    /// Each list of the records, by name. The pods' documents are handed over on the way.
    async fn lists(mut self, receive: &mut dyn FnMut(Value)) -> [(&'static str, Vec<Value>); 13] {
        let (cluster, now) = (self.cluster, self.cluster.clock.now);
        let decisions = cluster.pods().filter_map(|pod| pod.decision.as_ref());
        let history = cluster.snapshot.moment().condensed(decisions.map(|decided| &decided.moment)).await;
        let pods = self.pods(&history, receive).await;
        let steps = self.history(&history.changes).await;
        let events = self.events().await;
        let reported = self.reported();
        let machines = cluster.machines.iter().map(|(name, machine)| MachineRow {
            name: name.clone(),
            number: machine.number,
            pods_started: machine.pods_started,
            off_since: machine.off_since.map(narrow),
            known_at: narrow(
                Some(cluster.node_health.known_at(&Key::node(name))).filter(|&at| at > now).unwrap_or(0),
            ),
        });
        let controllers = cluster.controller_states.iter().map(|(key, state)| state.row(key));
        let timers = cluster.work_queue.timers().map(|(key, at)| written(&(KeyRow::of(key), at)));
        [
            ("machines", machines.map(|row| written_tersely(&row)).collect()),
            ("zones", cluster.node_health.rows(now).map(|row| written_tersely(&row)).collect()),
            ("controllers", controllers.map(|row| written_tersely(&row)).collect()),
            ("timers", timers.collect()),
            ("pods", pods),
            ("deletedEvents", self.deleted_events()),
            ("pastPods", self.past_pods.rows),
            ("pastSpecs", self.past_specs.rows),
            ("history", steps),
            ("events", events),
            ("reported", reported),
            ("messages", self.messages.rows),
            (
                "departures",
                cluster.departures().map(|gone| written_tersely(&DepartureRow::from(gone))).collect(),
            ),
        ]
    }

    /// In the order of their rows.
    pub(super) fn live_pods(&self) -> Vec<&'a PodState> {
        let mut pods: Vec<_> = self.live.values().copied().collect();
        pods.sort_by_key(|&(position, _)| position);
        pods.into_iter().map(|(_, pod)| pod).collect()
    }

    pub(super) fn live_pod(&self, key: &Key) -> Option<(usize, &'a PodState)> {
        self.live.get(&(&*key.namespace, &*key.name)).copied()
    }

    /// The position of a pod among the live ones and then the past ones.
    pub(super) fn pod_position(&mut self, pod: &Arc<Pod>, detail: Detail) -> usize {
        let meta = &pod.meta;
        if let Some((position, live)) = self.live_pod(&Key::pod(&meta.namespace, &meta.name))
            && (Arc::ptr_eq(&live.pod, pod) || live.pod == *pod)
        {
            return position;
        }
        let spec = *self.known_specs.entry((Arc::as_ptr(&pod.spec).addr(), detail)).or_insert_with(|| {
            self.past_specs.position(match detail {
                Detail::AsNeighbour => past::spec(&past::as_neighbour(&pod.spec)),
                Detail::AllRules => past::spec(&pod.spec),
            })
        });
        let row = PastPodRow {
            name: meta.name.clone(),
            namespace: meta.namespace.clone(),
            labels: meta.labels.clone(),
            controller: meta.controller.clone().map(|owner| (owner.kind, owner.name)),
            spec,
        };
        self.live.len() + self.past_pods.position(written_tersely(&row))
    }
}
