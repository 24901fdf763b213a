//! The cluster: what it holds, how it is read, and the order in which its parts act.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, LazyLock};

use budget::{Budget, price};
use futures_lite::future::{block_on, yield_now};
use manifest::{LabelSelector, Object, Owner, Size, View};
use placement::{Change, Snapshot};
use serde_json::Value;

use crate::clock::{self, Clock};
use crate::controllers::node_lifecycle::{self, NodeHealth};
use crate::controllers::{self, ControllerStates, garbage_collector};
use crate::events::EventLog;
use crate::kubelet::KubeletQueue;
use crate::machines::Machines;
use crate::reported::Reports;
use crate::scheduler::Queue;
use crate::store::Store;
use crate::watch::Watch;
use crate::work_queue::WorkQueue;
use crate::{Departure, Key, Kind, PodState};

/// The scheduler tries every Pending pod again this often, whatever has or hasn't changed.
const RETRY_PERIOD: u64 = 300;
const JOURNAL_ENTRY_BYTES: usize = 150;
const PIECES_BETWEEN_PAUSES: usize = 4;

/// Cheap to clone, and deterministic: the same calls give the same cluster.
#[derive(Clone)]
pub struct Cluster {
    pub(crate) store: Store,
    pub(crate) snapshot: Snapshot,
    pub(crate) clock: Clock,
    pub(crate) work_queue: WorkQueue,
    pub(crate) queue: Queue,
    pub(crate) kubelet_queue: KubeletQueue,
    pub(crate) machines: Machines,
    pub(crate) node_health: NodeHealth,
    pub(crate) controller_states: ControllerStates,
    pub(crate) events: EventLog,
    pub(crate) departures: Arc<VecDeque<Arc<Departure>>>,
    pub(crate) reports: Reports,
    pub(crate) watch: Watch,
    /// Set while a dump's pods are placed, so that each decision can be read before a taint undoes it.
    pub(crate) holds_evictions: bool,
    /// Counts writes. It is the source of resource versions and of uids.
    pub(crate) version: u64,
    /// The version at the last request or wait. What was made since is the cluster's own doing.
    pub(crate) left_alone_since: u64,
}

impl Default for Cluster {
    fn default() -> Self {
        Self::new()
    }
}

impl Cluster {
    /// No nodes; the four namespaces, two PriorityClasses and one Service that every cluster has.
    pub fn new() -> Self {
        static FRESH: LazyLock<Cluster> = LazyLock::new(|| {
            let mut cluster = Cluster {
                store: Store::default(),
                snapshot: Snapshot::default(),
                clock: Clock::default(),
                work_queue: WorkQueue::default(),
                queue: Queue::default(),
                kubelet_queue: KubeletQueue::default(),
                machines: Machines::default(),
                node_health: NodeHealth::default(),
                controller_states: ControllerStates::default(),
                events: EventLog::default(),
                departures: Arc::default(),
                reports: Reports::default(),
                watch: Watch::Off,
                holds_evictions: false,
                version: 0,
                left_alone_since: 0,
            };
            // Whichever work happens to ask first must not pay for it.
            _ = block_on(Budget::for_input(0).run(async {
                cluster.create_builtins();
                cluster.settle().await;
            }));
            cluster
        });
        FRESH.clone()
    }

    /// The whole document, with its status. That of a pod, a node or an event is written anew on each call.
    pub fn get(&self, key: &Key) -> Option<Arc<Object>> {
        match key.kind {
            Kind::Pod => self.store.pod(key).map(|pod| Arc::new(self.render_pod(pod))),
            _ => self.store.object(key).map(|object| self.render(object)).or_else(|| self.event_named(key)),
        }
    }

    /// By namespace and name. `None` is every namespace, and is what a kind without one takes.
    pub fn list(&self, kind: &str, namespace: Option<&str>) -> Vec<Arc<Object>> {
        let kind = Kind::from(kind);
        let stored = self.store.objects(kind.clone(), namespace).map(|(_, object)| self.render(object));
        let mut bytes = 0;
        let has_room = |object: &Arc<Object>| {
            bytes += if Arc::strong_count(object) == 1 { Size::of(&object.document).bytes() } else { 0 };
            budget::fits(bytes).is_ok()
        };
        match kind {
            Kind::Pod => self
                .store
                .pods(namespace)
                .map(|pod| Arc::new(self.render_pod(pod)))
                .take_while(has_room)
                .collect(),
            Kind::Event => stored.chain(self.events_in(namespace)).collect(),
            _ => stored.take_while(has_room).collect(),
        }
    }

    /// What [`Self::list`] would list, without the cost of the documents.
    pub fn keys(&self, kind: &str, namespace: Option<&str>) -> Vec<Arc<Key>> {
        match kind.into() {
            Kind::Pod => self.store.pods(namespace).map(|pod| pod.key.clone()).collect(),
            Kind::Event => self.list(kind, namespace).iter().map(|event| Arc::new(Key::of(event))).collect(),
            kind => self.store.keys(kind, namespace),
        }
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.store.pod(key).is_some() || self.store.object(key).is_some() || self.event_named(key).is_some()
    }

    /// The kinds of which there is an object, events aside, in alphabetical order.
    pub fn kinds(&self) -> Vec<String> {
        let pod = self.store.pods(None).next().map(|pod| &pod.key);
        let kinds: BTreeSet<_> = self.store.all_objects().chain(pod).map(|key| &key.kind).collect();
        kinds.into_iter().map(Kind::to_string).collect()
    }

    /// By namespace and name.
    pub fn pods(&self) -> impl Iterator<Item = &PodState> {
        self.store.pods(None).map(Arc::as_ref)
    }

    pub fn pod(&self, key: &Key) -> Option<&PodState> {
        self.store.pod(key).map(Arc::as_ref)
    }

    /// The pods whose [top owner](PodState::workload) this is, by name. A pod with no owner is its own only member.
    pub fn members<'a>(&'a self, workload: &Key) -> impl Iterator<Item = &'a PodState> + use<'a> {
        let bare = self.store.pod(workload).filter(|pod| pod.workload.is_none());
        self.store.members(workload).chain(bare).map(Arc::as_ref)
    }

    pub fn pods_on<'a>(&'a self, node: &str) -> impl Iterator<Item = &'a PodState> + use<'a> {
        self.store.group(&Key::node(node)).map(Arc::as_ref)
    }

    /// The nodes and their pods, as the scheduler sees them.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Seconds since the cluster was made.
    pub fn now(&self) -> u64 {
        self.clock.now
    }

    /// Now, in RFC 3339.
    pub fn timestamp(&self) -> String {
        self.clock.timestamp()
    }

    /// Seconds since an RFC 3339 time in UTC.
    pub fn age(&self, timestamp: &str) -> Option<u64> {
        self.clock.age(timestamp)
    }

    /// Does all that can be done without time passing.
    pub async fn settle(&mut self) {
        while self.step(PIECES_BETWEEN_PAUSES) {
            yield_now().await;
        }
    }

    /// Does up to `budget` pieces of that work, each about one scheduling decision. False once none is left.
    pub fn step(&mut self, budget: usize) -> bool {
        (0..budget).all(|_| self.act())
    }

    /// When the clock alone will next change something.
    pub fn next_deadline(&self) -> Option<u64> {
        self.work_queue.next_deadline()
    }

    /// Lets time pass, and settles at every deadline on the way.
    pub async fn advance(&mut self, seconds: u64) {
        self.settle().await;
        self.left_alone_since = self.version;
        self.controller_states.forget_losses();
        let (start, end) = (self.clock.now, self.clock.now.saturating_add(seconds).min(clock::END));
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= end) {
            self.set_clock(deadline);
            self.work_queue.ring(self.clock.now);
            self.settle().await;
            yield_now().await;
        }
        self.set_clock(end);
        if start / RETRY_PERIOD != end / RETRY_PERIOD {
            self.queue.wake_all();
            self.settle().await;
        }
    }

    fn set_clock(&mut self, now: u64) {
        if now > self.clock.now {
            self.clock.now = now;
            self.tell_scheduler(Change::Clock(now.cast_signed()));
        }
    }

    /// The quickest part that has work goes first. The scheduler sees a pod within milliseconds, controllers
    /// answer each other about as fast, and a kubelet takes far longer to start or stop a pod. So the pod that a
    /// rollout adds is placed while the one that it replaces is still terminating.
    fn act(&mut self) -> bool {
        self.check_watch();
        if !budget::allows(price::TURN, 1) {
            return false;
        }
        if self.schedule_next() {
            return true;
        }
        if let Some(key) = self.work_queue.next_owner_check() {
            garbage_collector::sync(&mut self.handle(), &key);
            return true;
        }
        let Some(key) = self.work_queue.next() else { return self.wake_neighbours() || self.run_kubelets() };
        match key.kind {
            Kind::Pod => self.sync_pod(&key),
            Kind::Node => node_lifecycle::sync(&mut self.handle(), &key),
            Kind::Namespace => self.sync_namespace(&key),
            Kind::Deployment | Kind::ReplicaSet | Kind::StatefulSet | Kind::DaemonSet | Kind::Job => {
                controllers::sync_workload(&mut self.handle(), &key);
            }
            Kind::PersistentVolume => controllers::volumes::sync_volume(&mut self.handle(), &key),
            Kind::PersistentVolumeClaim => controllers::volumes::sync_claim(&mut self.handle(), &key),
            Kind::ResourceQuota => controllers::quota::sync(&mut self.handle(), &key),
            Kind::ControllerRevision
            | Kind::CsiNode
            | Kind::CustomResourceDefinition
            | Kind::Event
            | Kind::KubeSchedulerConfiguration
            | Kind::LimitRange
            | Kind::PodDisruptionBudget
            | Kind::PriorityClass
            | Kind::RuntimeClass
            | Kind::Service
            | Kind::StorageClass
            | Kind::Binding
            | Kind::Other(_) => {}
        }
        true
    }

    pub(crate) fn next_version(&mut self) -> u64 {
        self.version += 1;
        self.version
    }

    pub(crate) fn tell_scheduler(&mut self, change: Change) {
        self.queue.forget_last_failure();
        budget::keep(JOURNAL_ENTRY_BYTES);
        self.snapshot.apply(change);
    }

    /// Stores an object that is no pod, and has its controller look at it.
    pub(crate) fn put(&mut self, key: &Arc<Key>, object: Object) {
        self.keep_version(key, &object);
        let (old, new) = self.write(key, object);
        self.note_new_claim();
        self.changed(key, old.as_deref(), Some(&new));
    }

    pub(crate) fn remove(&mut self, key: &Arc<Key>) {
        let old = self.store.put_object(key, None);
        self.work_queue.set_timer(key, None);
        self.controller_states.remove(key);
        self.show_scheduler(old.as_deref(), None);
        self.changed(key, old.as_deref(), None);
    }

    /// Changes a stored object. Its view is the caller's to keep true.
    pub(crate) fn edit(&mut self, key: &Arc<Key>, change: &dyn Fn(&mut Object)) {
        let Some(mut object) = self.store.object(key).map(|object| Object::clone(object)) else { return };
        change(&mut object);
        self.put(key, object);
    }

    /// A controller's report, which only the object's owner has to hear of.
    pub(crate) fn put_status(&mut self, key: &Arc<Key>, status: Value) {
        let Some(old) = self.store.object(key).filter(|old| old.document["status"] != status) else { return };
        _ = Size::of(&old.document).copy();
        let mut object = Object::clone(old);
        object.document["status"] = status;
        self.work_queue.add(&Arc::new(Key::controller_of(&object.meta)));
        self.write(key, object);
    }

    pub(crate) fn write(&mut self, key: &Arc<Key>, mut object: Object) -> (Option<Arc<Object>>, Arc<Object>) {
        object.document["metadata"]["resourceVersion"] = self.next_version().to_string().into();
        // Their views hold parts of the status and of the metadata, which every writer changes.
        if matches!(object.view, View::Volume(_) | View::Claim(_)) {
            object.derive_view();
        }
        let object = Arc::new(object);
        let old = self.store.put_object(key, Some(object.clone()));
        self.show_scheduler(old.as_deref(), Some(&object));
        (old, object)
    }

    /// Has the quotas that count an object looked at.
    pub(crate) fn usage_changed(&mut self, key: &Key) {
        self.store.quotas().counting(key).iter().for_each(|quota| self.work_queue.add(quota));
    }

    fn changed(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        let selector = new.and_then(spread_selector);
        if selector != old.and_then(spread_selector) {
            let owner = Owner { kind: key.kind.to_string(), name: key.name.clone() };
            self.tell_scheduler(Change::Selector { namespace: key.namespace.clone(), owner, selector });
        }
        match key.kind {
            Kind::Node => self.node_changed(key, old, new),
            Kind::Namespace => {
                let labels = new.map(|namespace| namespace.meta.labels.clone());
                self.tell_scheduler(Change::Namespace { name: key.name.clone(), labels });
                self.queue.wake_all();
            }
            Kind::PriorityClass | Kind::LimitRange | Kind::RuntimeClass => {
                self.controller_states.admission_changed(&mut self.work_queue);
                controllers::volumes::retry_ephemeral(&mut self.handle(), &key.namespace);
            }
            Kind::PersistentVolume | Kind::PersistentVolumeClaim | Kind::StorageClass => {
                controllers::volumes::changed(&mut self.handle(), key, new);
            }
            Kind::ResourceQuota => self.work_queue.add(key),
            Kind::Deployment | Kind::ReplicaSet | Kind::StatefulSet | Kind::DaemonSet | Kind::Job => {
                if new.is_some() {
                    self.work_queue.add(key);
                }
            }
            Kind::ControllerRevision
            | Kind::CsiNode
            | Kind::CustomResourceDefinition
            | Kind::Event
            | Kind::KubeSchedulerConfiguration
            | Kind::Pod
            | Kind::PodDisruptionBudget
            | Kind::Service
            | Kind::Binding
            | Kind::Other(_) => {}
        }
        self.usage_changed(key);
        let owners = [old, new].map(|object| object.map(|object| Key::controller_of(&object.meta)));
        if owners[0] != owners[1] {
            owners.into_iter().take(1).flatten().for_each(|owner| self.work_queue.add(&Arc::new(owner)));
        }
    }
}

/// The selector by which the scheduler's default constraints spread an object's pods.
pub(crate) fn spread_selector(object: &Object) -> Option<LabelSelector> {
    match &object.view {
        View::Service { selector } => {
            Some(LabelSelector { match_labels: selector.clone()?, match_expressions: Vec::new() })
        }
        View::Workload(workload)
            if matches!(Kind::from(&object.kind), Kind::ReplicaSet | Kind::StatefulSet) =>
        {
            Some(workload.selector.clone())
        }
        _ => None,
    }
}
