//! Makes a cluster from a snapshot's documents. Nothing is decided and nothing is written on the way.
//!
//! A snapshot may come from anyone, so objects pass admission and every reference and number is checked.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{Meta, Mode, Object, Owner, Pod, ResourceType, Size, View, limits};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::format::{Header, KeyRow, PastPodRow, Records};
use super::{
    END, HEADER, RECORDS, Result, SnapshotError, VERSION, are_short, damaged, damaged_object, ensure,
    is_snapshot_record, past,
};
use crate::clock::Clock;
use crate::controllers::ControllerState;
use crate::controllers::node_lifecycle::all_nodes;
use crate::departure::MOST_DEPARTURES;
use crate::document::text;
use crate::machines::Machine;
use crate::{Cluster, Key, Kind, Outcome, PodState, upkeep};

/// Some work takes memory for each node that there has ever been.
const MOST_NODES_CREATED: u32 = 1_000_000;
const ROWS_BETWEEN_PAUSES: usize = 64;

/// Takes the documents of [`Cluster::write_snapshot`], one at a time.
pub struct SnapshotReader {
    cluster: Cluster,
    written: BTreeSet<Arc<Key>>,
    pod_documents: Vec<Arc<Object>>,
    records: Records,
    is_complete: bool,
}

/// The fields of one of the snapshot's own documents.
fn decoded<T: DeserializeOwned>(mut document: Value, place: &str) -> Result<T> {
    budget::keep(Size::of(&document).bytes() / 4);
    if let Value::Object(fields) = &mut document {
        fields.retain(|name, _| !matches!(&**name, "apiVersion" | "kind" | "version"));
    }
    serde_json::from_value(document).map_err(|_| damaged(place))
}

impl SnapshotReader {
    /// `first` is a document for which [`is_snapshot_record`] holds.
    pub fn new(first: Value) -> Result<Self> {
        match text(&first["kind"]) {
            HEADER => {}
            RECORDS | END => return Err(SnapshotError::Incomplete),
            _ => return Err(damaged("kind")),
        }
        match first["version"].as_u64() {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(SnapshotError::Newer { version }),
            _ => return Err(damaged("version")),
        }
        let header: Header = decoded(first, HEADER)?;
        ensure(header.writes_at_last_request <= header.writes, "writes")?;
        ensure(header.nodes_created <= MOST_NODES_CREATED, "nodesCreated")?;
        let mut cluster = Cluster::new();
        cluster.snapshot = placement::Snapshot::default();
        cluster.clock = Clock::at(header.origin, header.now.into()).ok_or_else(|| damaged("now"))?;
        (cluster.version, cluster.left_alone_since) =
            (header.writes.into(), header.writes_at_last_request.into());
        cluster.machines.created = header.nodes_created;
        cluster.events.count = header.events_recorded.into();
        let (written, pod_documents, records) = Default::default();
        Ok(Self { cluster, written, pod_documents, records, is_complete: false })
    }

    /// Whether it has had the last document. Those that follow are no part of the snapshot.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn add(&mut self, document: Value) -> Result {
        match text(&document["kind"]) {
            _ if !is_snapshot_record(&document) => return self.add_object(document),
            RECORDS => {
                let mut names = document.as_object().into_iter().flat_map(|fields| fields.keys());
                let list = names.find(|name| !matches!(name.as_str(), "apiVersion" | "kind")).cloned();
                self.records.append(decoded(document, list.as_deref().unwrap_or(RECORDS))?);
            }
            END => self.is_complete = true,
            HEADER => return Err(SnapshotError::Incomplete),
            _ => return Err(damaged("kind")),
        }
        Ok(())
    }

    fn add_object(&mut self, document: Value) -> Result {
        let metadata = &document["metadata"];
        let refusal = || damaged_object(&Key::new(text(&document["kind"]), "", text(&metadata["name"])));
        let mut object = manifest::admit(document.clone(), Mode::Stored).map_err(|_| refusal())?;
        // Admission can't know that a custom kind has no namespace.
        if ResourceType::by_kind(Key::of(&object).kind.name()).is_none() {
            object.meta.namespace = text(&metadata["namespace"]).into();
        }
        let (key, is_pod) = (Arc::new(Key::of(&object)), matches!(object.view, View::Pod(_)));
        if !is_pod && (text(&metadata["uid"]).is_empty() || !self.written.insert(key.clone())) {
            return Err(refusal());
        }
        // An earlier release stored storage and quotas as they were written, and had no binder to give a status.
        let is_storage = matches!(object.view, View::Volume(_) | View::Claim(_) | View::StorageClass(_));
        if is_storage && key.kind != Kind::StorageClass && document["status"].is_null() {
            self.cluster.work_queue.add(&key);
        }
        // What a workload's controller wrote has never had defaults added, and must not gain them now.
        let is_decoded = is_storage || matches!(key.kind, Kind::CsiNode | Kind::RuntimeClass);
        let mut document = if is_decoded { object.document.take() } else { document };
        if key.kind == Kind::ResourceQuota {
            document["spec"] = object.document["spec"].take();
        }
        let object = Arc::new(Object { document, warnings: Vec::new(), ..object });
        upkeep::keep_object(&object);
        if is_pod {
            self.pod_documents.push(object);
        } else {
            self.cluster.store.put_object(&key, Some(object));
            self.cluster.note_new_claim();
        }
        Ok(())
    }

    pub async fn finish(mut self) -> Result<Cluster> {
        if !self.is_complete {
            return Err(SnapshotError::Incomplete);
        }
        for key in take(&mut self.records.deleted_built_ins).into_iter().map(KeyRow::shared) {
            let is_built_in =
                !self.written.contains(&key) && self.cluster.store.put_object(&key, None).is_some();
            ensure(is_built_in, "deletedBuiltIns")?;
        }
        self.read_machines()?;
        let messages: Vec<Arc<str>> = take(&mut self.records.messages).into_iter().map(Into::into).collect();
        let pods = self.read_pods(&messages).await?;
        for (count, row) in take(&mut self.records.events).into_iter().enumerate() {
            let entry = self.cluster.read_event(row, &pods, &messages).ok_or_else(|| damaged("events"))?;
            self.cluster.events.append(entry);
            if count % ROWS_BETWEEN_PAUSES == 0 {
                yield_now().await;
            }
        }
        for row in take(&mut self.records.reported) {
            self.cluster.read_reported(row, &messages)?;
        }
        self.read_the_rest()
    }

    fn read_machines(&mut self) -> Result {
        let (cluster, rows) = (&mut self.cluster, take(&mut self.records.machines));
        let nodes: Vec<_> =
            cluster.store.objects(Kind::Node, None).map(|(key, it)| (key.clone(), it.clone())).collect();
        ensure(nodes.len() == rows.len() && nodes.len() <= limits::NODES, "machines")?;
        for ((key, node), row) in nodes.into_iter().zip(rows) {
            let off_since = row.off_since.map(u64::from);
            let is_past = off_since.is_none_or(|since| since <= cluster.clock.now);
            ensure(key.name == row.name && row.number < cluster.machines.created && is_past, "machines")?;
            cluster.machines.restore(
                &key,
                &node,
                Machine { number: row.number, pods_started: row.pods_started, off_since },
            );
            cluster.node_health.node_changed(&key, None, Some(&node));
            cluster.node_health.set_known_at(&key, row.known_at.into());
            cluster.note_new_node();
        }
        for row in take(&mut self.records.zones) {
            ensure(cluster.node_health.read_row(row), "zones")?;
        }
        Ok(())
    }

    /// In the order of their rows.
    async fn read_pods(&mut self, messages: &[Arc<str>]) -> Result<Vec<Arc<PodState>>> {
        let rows = take(&mut self.records.pods);
        let used: BTreeSet<_> = rows.iter().map(|row| row.document).collect();
        ensure(rows.len() <= limits::PODS && used.len() == self.pod_documents.len(), "pods")?;
        let (mut live, mut decisions) = (Vec::new(), Vec::new());
        for row in rows {
            let (pod, decision) = self.cluster.read_pod(row, &self.pod_documents)?;
            upkeep::keep_replica(&pod);
            live.push(pod);
            decisions.push(decision);
            yield_now().await;
        }
        let mut typed: Vec<_> = live.iter().map(|pod| pod.pod.clone()).collect();
        typed.extend(self.read_past_pods().await?);
        let moments = self.cluster.read_history(take(&mut self.records.history), &live, &typed).await?;
        let mut stored = Vec::new();
        for (mut pod, decision) in live.into_iter().zip(decisions) {
            if let Some(decision) = decision {
                let decided = decision.decided(&pod.pod, &typed, &moments, messages);
                pod.decision = Some(decided.ok_or_else(|| damaged_object(&pod.key))?);
            }
            stored.push(self.cluster.store_read_pod(pod)?);
            yield_now().await;
        }
        Ok(stored)
    }

    async fn read_past_pods(&mut self) -> Result<Vec<Arc<Pod>>> {
        let mut specs = Vec::new();
        for spec in take(&mut self.records.past_specs) {
            specs.push(past::read_spec(spec).ok_or_else(|| damaged("pastSpecs"))?);
            yield_now().await;
        }
        let pod = |PastPodRow { name, namespace, labels, controller, spec }| {
            let controller = controller.map(|(kind, name)| Owner { kind, name });
            let spec = specs.get(spec).filter(|_| are_short([&name, &namespace], &labels));
            let spec = spec.ok_or_else(|| damaged("pastPods"))?.clone();
            Ok(Arc::new(Pod { meta: Meta { name, namespace, labels, controller }, spec }))
        };
        take(&mut self.records.past_pods).into_iter().map(pod).collect()
    }

    fn read_the_rest(self) -> Result<Cluster> {
        let (mut cluster, Records { controllers, timers, deleted_events, departures, .. }) =
            (self.cluster, self.records);
        for row in controllers {
            let key = row.of.clone().shared();
            ensure(cluster.store.object(&key).is_some(), "controllers")?;
            *cluster.controller_states.entry(&key) = ControllerState::from_row(row);
        }
        for (key, at) in timers {
            let (key, at) = (key.shared(), u64::from(at));
            ensure((cluster.contains(&key) || key == all_nodes()) && at >= cluster.clock.now, "timers")?;
            cluster.work_queue.set_timer(&key, Some(at));
        }
        let dismissed = deleted_events.into_iter().map(|(event, count)| (event.shared(), count.into()));
        cluster.events.dismissed = Arc::new(dismissed.collect());
        let is_past = departures.iter().all(|row| u64::from(row.at) <= cluster.clock.now);
        ensure(is_past && departures.len() <= MOST_DEPARTURES, "departures")?;
        cluster.departures = Arc::new(departures.into_iter().map(|row| Arc::new(row.into())).collect());
        Ok(cluster)
    }
}

impl Cluster {
    fn store_read_pod(&mut self, pod: PodState) -> Result<Arc<PodState>> {
        if self.pod(&pod.key).is_some() {
            return Err(damaged_object(&pod.key));
        }
        let has_failed = matches!(pod.outcome(), Some(Outcome::Pending { .. } | Outcome::Preempted { .. }));
        if has_failed && pod.node.is_none() && pod.is_active() {
            self.queue.wait(&pod);
        }
        let pod = Arc::new(pod);
        self.store.put_pod(&pod);
        self.note_new_pod();
        Ok(pod)
    }
}
