//! All that a controller may do: read the store, write through the API, record events, set timers and keep a state.
//!
//! The cluster behind a handle is private to this module. So a controller can't reach the scheduler or the kubelets,
//! which hear of its writes as they would of anyone's.

use std::sync::Arc;

use budget::price;
use manifest::{Mode, Node, Object};
use serde_json::Value;

use crate::clock::Clock;
use crate::controllers::node_lifecycle::NodeHealth;
use crate::controllers::{ControllerState, ControllerStates};
use crate::events::{EventKind, Source};
use crate::store::Store;
use crate::{ApiError, Cluster, DepartureCause, Key, Kind, Loss, PodState};

pub(crate) struct Handle<'a> {
    cluster: &'a mut Cluster,
}

impl Cluster {
    pub(crate) fn handle(&mut self) -> Handle<'_> {
        Handle { cluster: self }
    }
}

/// Reading.
impl Handle<'_> {
    pub(crate) fn store(&self) -> &Store {
        &self.cluster.store
    }

    /// By name.
    pub(crate) fn nodes(&self) -> &Arc<Vec<Arc<Node>>> {
        &self.cluster.machines.nodes
    }

    pub(crate) fn node(&self, name: &str) -> Option<&Arc<Node>> {
        self.cluster.machines.node(name)
    }

    /// Those that send no heartbeats, by name.
    pub(crate) fn silent_nodes(&self) -> Vec<Arc<Key>> {
        let machines = budget::afford(price::ENTRY, self.cluster.machines.iter());
        let silent = machines.filter(|(_, machine)| machine.off_since.is_some());
        budget::afford(price::PIECE, silent).map(|(name, _)| Arc::new(Key::node(name))).collect()
    }

    /// The last heartbeat of a node that sends no more.
    pub(crate) fn silent_since(&self, node: &str) -> Option<u64> {
        self.cluster.machines.get(node)?.off_since
    }

    /// Whether the objects of a kind have namespaces. `None` if the API server doesn't serve it.
    pub(crate) fn serves_in_namespaces(&self, api_version: &str, kind: &str) -> Option<bool> {
        self.cluster.serves_in_namespaces(api_version, kind)
    }

    /// Whether an imported pod waits for a node that may only be missing from the input.
    pub(crate) fn may_lack_node_of(&self, pod: &PodState) -> bool {
        let is_in_doubt =
            self.cluster.holds_evictions || self.cluster.reported(pod).is_some_and(|it| !it.agrees());
        is_in_doubt
            && pod.base.is_slimmed()
            && pod.daemon_node().is_some_and(|node| self.node(node).is_none())
    }

    /// Rises with each change to [`Self::nodes`].
    pub(crate) fn node_changes(&self) -> u64 {
        self.cluster.machines.changes
    }

    /// How many nodes there have ever been.
    pub(crate) fn nodes_created(&self) -> usize {
        self.cluster.machines.created as usize
    }

    pub(crate) fn clock(&self) -> Clock {
        self.cluster.clock
    }

    pub(crate) fn now(&self) -> u64 {
        self.cluster.clock.now
    }

    pub(crate) fn timestamp(&self) -> String {
        self.cluster.timestamp()
    }
}

/// Writing.
impl Handle<'_> {
    /// What the API server makes of a new document, or why it refuses it. `key` names it in the refusal.
    pub(crate) fn admit(&self, key: &Key, document: Value) -> Result<Object, ApiError> {
        let mut object = manifest::admit(document, Mode::Lenient)?;
        self.cluster.admit_new(key, &mut object)?;
        Ok(object)
    }

    /// Whether the quotas have room for an admitted object.
    pub(crate) fn check_quotas(&self, key: &Key, object: &Object) -> Result<(), ApiError> {
        self.cluster.check_quotas(key, None, object)
    }

    /// Stores a new document that is no pod, if the API server takes it.
    pub(crate) fn submit(&mut self, key: &Arc<Key>, document: Value) -> Result<(), ApiError> {
        let object = self.admit(key, document)?;
        self.check_quotas(key, &object)?;
        self.create(key, object);
        Ok(())
    }

    /// Stores a new object that is no pod.
    pub(crate) fn create(&mut self, key: &Arc<Key>, object: Object) {
        self.cluster.insert(key, object);
    }

    /// Stores the next version of an object that is no pod. Its view is the caller's to keep true.
    pub(crate) fn update(&mut self, key: &Arc<Key>, object: Object) {
        self.cluster.put(key, object);
    }

    /// The same as [`Self::update`], from the stored version.
    pub(crate) fn edit(&mut self, key: &Arc<Key>, change: &dyn Fn(&mut Object)) {
        self.cluster.edit(key, change);
    }

    /// A report, which only the object's owner hears of.
    pub(crate) fn update_status(&mut self, key: &Arc<Key>, status: Value) {
        self.cluster.put_status(key, status);
    }

    /// An update that no controller has to hear of.
    pub(crate) fn update_quietly(&mut self, key: &Arc<Key>, object: Object) {
        self.cluster.write(key, object);
    }

    /// Deletes an object that is no pod, with all that it owns.
    pub(crate) fn delete(&mut self, key: &Arc<Key>) {
        self.cluster.delete_object(key);
    }

    /// An object that is being deleted goes with its last finalizer.
    pub(crate) fn remove_finalizer(&mut self, key: &Arc<Key>, name: &str) {
        self.cluster.remove_finalizer(key, name);
    }

    /// Stores an admitted pod as made now, for the scheduler or its kubelet to see.
    pub(crate) fn create_pod(&mut self, mut pod: PodState) {
        let now = self.now();
        pod.record.serial = self.cluster.next_version();
        (pod.record.created_at, pod.record.scheduled_at) = (now, now);
        self.cluster.arrive(pod);
    }

    pub(crate) fn update_pod(&mut self, pod: PodState) -> Arc<PodState> {
        self.cluster.put_pod(pod)
    }

    pub(crate) fn delete_pod(&mut self, key: &Key, cause: DepartureCause) {
        self.cluster.delete_pod(key, cause);
    }

    /// Removes a terminating pod without waiting for its kubelet.
    pub(crate) fn force_deletion(&mut self, key: &Key) {
        self.cluster.finish_deletion(key);
    }

    /// Replaces the `ownerReferences` of any object by some of them.
    pub(crate) fn set_owners(&mut self, key: &Arc<Key>, references: Vec<Value>) {
        self.cluster.set_owners(key, &references);
    }

    /// Has a workload take the unowned pods that it selects.
    pub(crate) fn adopt_pods(&mut self, owner: &Object) {
        self.cluster.adopt_pods(owner);
    }

    /// The objects of one kind that a workload controls, once it has adopted the unowned ones that it selects.
    pub(crate) fn claim(&mut self, key: &Key, owner: &Object, kind: &Kind) -> Vec<(Arc<Key>, Arc<Object>)> {
        self.cluster.claim(key, owner, kind)
    }
}

/// Events.
impl Handle<'_> {
    pub(crate) fn record(&mut self, pod: &Arc<PodState>, event: EventKind) {
        self.cluster.record(pod, event);
    }

    /// A Normal event, from the controller of the object's own kind.
    pub(crate) fn announce(&mut self, key: &Arc<Key>, reason: &str, message: &str) {
        self.cluster.announce(key, reason, message);
    }

    /// The same, as a Warning.
    pub(crate) fn warn(&mut self, key: &Arc<Key>, reason: &str, message: &str) {
        self.cluster.record_for(key, EventKind::warning(Source::Controller, reason, message.into()));
    }
}

/// When an object is looked at next, and what is remembered until then.
impl Handle<'_> {
    /// Has the object's controller look at it before any time passes.
    pub(crate) fn enqueue(&mut self, key: &Arc<Key>) {
        self.cluster.work_queue.add(key);
    }

    /// The same, but only after all that has been requested so far, such as the rest of a file.
    pub(crate) fn enqueue_last(&mut self, key: &Arc<Key>) {
        self.cluster.work_queue.add_last(key);
    }

    /// An object has one timer. `None` clears it.
    pub(crate) fn set_timer(&mut self, key: &Arc<Key>, at: Option<u64>) {
        self.cluster.work_queue.set_timer(key, at);
    }

    /// The pods of a StatefulSet or a DaemonSet that have changed since the last call.
    pub(crate) fn take_changed_pods(&mut self, owner: &Key) -> Vec<Arc<PodState>> {
        self.cluster.work_queue.take_changed_pods(owner)
    }

    /// Counts a pod against its workload, which is stopped once it has lost too many.
    pub(crate) fn count_loss(&mut self, pod: &PodState, loss: Loss) {
        self.cluster.count_loss(pod, loss);
    }

    pub(crate) fn node_health(&self) -> &NodeHealth {
        &self.cluster.node_health
    }

    pub(crate) fn node_health_mut(&mut self) -> &mut NodeHealth {
        &mut self.cluster.node_health
    }

    pub(crate) fn states(&self) -> &ControllerStates {
        &self.cluster.controller_states
    }

    /// It lasts as long as the object does.
    pub(crate) fn state_mut(&mut self, key: &Arc<Key>) -> &mut ControllerState {
        self.cluster.controller_states.entry(key)
    }
}
