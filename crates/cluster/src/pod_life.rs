//! A pod's way through the store: its arrival, each change and who must hear of it, and its deletion.

use std::sync::Arc;

use budget::price;
use manifest::{Effect, Object, Origin, View};
use placement::{Change, NOT_STARTED};

use crate::controllers::{pod_collector, taint_eviction};
use crate::document::has_finalizers;
use crate::events::EventKind;
use crate::{Cluster, Decided, DepartureCause, Key, Kind, Outcome, Phase, PodState, controllers, upkeep};

impl Cluster {
    /// A copy to change and hand to [`Self::put_pod`].
    pub(crate) fn pod_copy(&self, key: &Key) -> Option<PodState> {
        self.pod(key).cloned()
    }

    pub(crate) fn put_pod(&mut self, mut pod: PodState) -> Arc<PodState> {
        let old = self.store.pod(&pod.key).cloned();
        budget::charge(price::POD_WRITE, 1);
        match &old {
            Some(old) if Arc::ptr_eq(&old.base, &pod.base) => {}
            None if Arc::strong_count(&pod.base) > 1 => upkeep::keep_replica(&pod),
            _ => upkeep::keep_object(&pod.base),
        }
        pod.record.version = self.next_version();
        let machine = pod.node.as_ref().and_then(|node| self.machines.get(node));
        pod.record.machine = machine.map(|machine| machine.number).or(pod.record.machine);
        pod.derive_record();
        let pod = Arc::new(pod);
        self.store.put_pod(&pod);
        self.note_new_pod();
        if crate::quota::counts_differently(old.as_deref(), &pod) {
            self.usage_changed(&pod.key);
        }
        self.reseat(old.as_deref(), Some(&pod));
        if pod.node.is_some() && pod.record.seat.is_some() && (pod.is_unstarted() || pod.terminating) {
            self.kubelet_queue.due.insert(pod.key.clone());
        }
        match &old {
            Some(old) if !concerns_owner(old, &pod) => return pod,
            Some(old) if changes_place(old, &pod) => self.work_queue.add_owner_of(old),
            _ => {}
        }
        self.work_queue.add_owner_of(&pod);
        if old.is_some_and(|old| old.is_active()) && !pod.is_active() {
            controllers::count_for_job(&mut self.handle(), &pod);
        }
        pod
    }

    pub(crate) fn remove_pod(&mut self, key: &Key) {
        if let Some(pod) = self.store.pod(key).cloned() {
            self.take_out_pod(key);
            controllers::volumes::pod_left(&mut self.handle(), &pod);
        }
    }

    /// Leaves its claims as they are.
    pub(crate) fn take_out_pod(&mut self, key: &Key) {
        let Some(pod) = self.store.remove_pod(key) else { return };
        self.usage_changed(key);
        budget::charge(price::POD_WRITE, 1);
        if let Some(cause) = pod.record.deletion.as_deref() {
            self.note_departure(&pod, cause.clone());
        }
        self.reseat(Some(&pod), None);
        self.queue.remove(&pod);
        self.work_queue.set_timer(&pod.key, None);
        self.work_queue.add_owner_of(&pod);
        if pod.is_active() {
            controllers::count_for_job(&mut self.handle(), &pod);
        }
        if self.store.pod_count() + 1 == manifest::limits::PODS {
            self.controller_states.room_for_pods(&mut self.work_queue);
        }
        // A StatefulSet may have been waiting for the name.
        let set = key.name.rsplit_once('-').map(|(set, _)| Key::new(Kind::StatefulSet, &key.namespace, set));
        if let Some(set) = set.filter(|set| self.store.object(set).is_some()) {
            self.work_queue.add(&Arc::new(set));
        }
        self.left_namespace(&key.namespace);
    }

    /// Whether a pod that was bound where no kubelet ran is starting now. Its age counts from here.
    fn starts_late(&self, old: &PodState, new: &PodState) -> bool {
        let node = || self.snapshot.node(old.record.seat.as_ref()?);
        old.phase == Phase::Pending
            && new.phase == Phase::Running
            && node().is_some_and(|it| it.holds_unstarted(&old.pod))
    }

    /// Keeps the scheduler's snapshot in step.
    fn reseat(&mut self, old: Option<&PodState>, new: Option<&PodState>) {
        let seat = |pod: &PodState| Some((pod.record.seat.clone()?, pod.pod.clone()));
        let stays = old.zip(new).is_some_and(|(old, new)| {
            old.record.seat == new.record.seat
                && Arc::ptr_eq(&old.pod, &new.pod)
                && !self.starts_late(old, new)
        });
        if !stays && let Some((node, pod)) = old.and_then(seat) {
            self.tell_scheduler(Change::Unbind { node, pod });
            self.queue.wake_all();
        }
        if !stays && let Some((node, pod)) = new.and_then(seat) {
            self.queue.note_arrival(&pod);
            // A pod that was only changed, or is restored, keeps its age, by which preemption chooses among victims.
            let kept =
                old.filter(|old| old.record.seat.as_ref() == Some(&node)).or(new.filter(|_| old.is_none()));
            let awaits_kubelet = new.is_some_and(|new| new.phase == Phase::Pending && !self.has_kubelet(new));
            let started = kept.and_then(PodState::start_time).or(awaits_kubelet.then_some(NOT_STARTED));
            started.into_iter().for_each(|at| self.tell_scheduler(Change::Clock(at)));
            self.tell_scheduler(Change::Bind { node, pod });
            started
                .into_iter()
                .for_each(|_| self.tell_scheduler(Change::Clock(self.clock.now.cast_signed())));
        }
        let known = stays && old.is_some_and(|old| old.terminating);
        if !known && let Some((node, pod)) = new.filter(|new| new.terminating).and_then(seat) {
            self.tell_scheduler(Change::Terminating { node, pod });
        }
    }

    /// Gives a pod a document of its own, in place of the one that it may share with other replicas.
    pub(crate) fn rebase(&self, pod: &mut PodState, mut object: Object) {
        if let View::Pod(typed) = &mut object.view {
            if typed.meta != object.meta {
                Arc::make_mut(typed).meta = object.meta.clone();
            }
            // The node in the document may be the scheduler's choice, which is no part of the pod's own rules.
            if typed.spec.node_name != pod.pod.spec.node_name {
                Arc::make_mut(&mut Arc::make_mut(typed).spec).node_name.clone_from(&pod.pod.spec.node_name);
            }
            if *typed != pod.pod {
                pod.pod = typed.clone();
            }
        }
        pod.record.owner = Arc::new(Key::controller_of(&object.meta));
        pod.workload = self.top_owner(&object.meta);
        pod.record.overlay = None;
        pod.origin = object.origin();
        pod.base = Arc::new(object);
    }

    pub(crate) fn decided(&self, pod: &PodState, outcome: Outcome) -> Decided {
        Decided { moment: self.snapshot.moment(), pod: pod.pod.clone(), at: self.clock.now, outcome }
    }

    /// Hands a new or changed pod to the scheduler, or to the kubelet that it names.
    pub(crate) fn arrive(&mut self, mut pod: PodState) {
        pod.record.arrived = true;
        controllers::volumes::pod_arrived(&mut self.handle(), &pod);
        let spec = pod.pod.spec.clone();
        if let Some(node) = pod.node.clone() {
            pod.decision = Some(self.decided(&pod, Outcome::Named { node }));
            return self.admit_to_node(pod);
        }
        if !spec.scheduling_gates.is_empty() {
            pod.decision = Some(self.decided(&pod, Outcome::Gated { gates: spec.scheduling_gates.clone() }));
        } else if self.snapshot.profile(&spec).is_none() && self.origin_of(&pod) == Origin::Written {
            // A real cluster may well run that scheduler, so an imported pod goes by the built-in profile.
            let name = spec.scheduler().into();
            pod.decision = Some(self.decided(&pod, Outcome::OtherScheduler { name }));
        } else if pod.is_active() {
            self.queue.add(&pod);
        }
        self.put_pod(pod);
    }

    pub(crate) fn sync_pod(&mut self, key: &Arc<Key>) {
        let Some(pod) = self.pod_copy(key) else { return };
        if pod.terminating && !has_finalizers(&pod.base) && (pod.node.is_none() || pod.phase.is_finished()) {
            return self.remove_pod(key);
        }
        if !pod.record.arrived || pod.node.is_none() {
            self.arrive(pod);
        }
        self.find_owner(key);
        let deadlines = [
            self.enforce_deadline(key),
            self.await_stop(key),
            if self.holds_evictions { None } else { taint_eviction::sync(&mut self.handle(), key) },
            pod_collector::sync(&mut self.handle(), key),
        ];
        let deadline = deadlines.into_iter().flatten().min().filter(|_| self.pod(key).is_some());
        self.work_queue.set_timer(key, deadline);
    }

    /// Has a pod that has just reached a node looked at, if the node may not let it stay.
    pub(crate) fn check_taint_eviction(&mut self, pod: &PodState) {
        let info = pod.node.as_ref().and_then(|node| self.snapshot.node(node));
        if info.is_none_or(|info| info.node.taints.iter().any(|taint| taint.effect == Effect::NoExecute)) {
            self.work_queue.add(&pod.key);
        }
    }

    /// A pod that is on a node is left for its kubelet to stop.
    pub(crate) fn delete_pod(&mut self, key: &Key, cause: DepartureCause) {
        let Some(mut pod) = self.pod_copy(key).filter(|pod| !pod.terminating) else { return };
        let is_on_a_node = pod.node.as_ref().is_some_and(|node| self.machines.get(node).is_some());
        let runs = pod.record.arrived && is_on_a_node && !pod.phase.is_finished();
        if !runs && !has_finalizers(&pod.base) {
            self.note_departure(&pod, cause);
            return self.remove_pod(key);
        }
        self.queue.remove(&pod);
        pod.terminating = true;
        (pod.evicted_at, pod.record.countdown) = (None, None);
        pod.nominated = pod.nominated.filter(|_| runs);
        pod.record.deleted_at = self.clock.now;
        pod.record.deletion = Some(Arc::new(cause));
        self.work_queue.set_timer(&pod.key, None);
        // With no kubelet to stop it, it may be one for the collector.
        if pod.node.as_ref().is_some_and(|node| !self.is_powered(node)) {
            self.work_queue.add(&pod.key);
        }
        self.put_pod(pod);
    }

    /// Ends a pod's containers. The pod itself goes too, unless a finalizer holds it.
    pub(crate) fn finish_deletion(&mut self, key: &Key) {
        let Some(pod) = self.store.pod(key).cloned() else { return };
        if pod.phase == Phase::Running && pod.node.as_ref().is_some_and(|node| self.is_powered(node)) {
            self.record(&pod, EventKind::Stopped);
        }
        if !has_finalizers(&pod.base) {
            return self.remove_pod(key);
        }
        if pod.node.is_some() && !pod.phase.is_finished() {
            let mut pod = PodState::clone(&pod);
            (pod.phase, pod.ready, pod.record.reported) = (Phase::Failed, false, false);
            self.put_pod(pod);
        }
    }
}

/// Controllers count pods by these alone, so a retry by the scheduler wakes none of them.
fn concerns_owner(old: &PodState, new: &PodState) -> bool {
    (old.phase, old.ready, old.terminating) != (new.phase, new.ready, new.terminating)
        || changes_place(old, new)
        || !Arc::ptr_eq(&old.pod, &new.pod)
}

/// Whether it now counts for another controller, or for another of a DaemonSet's nodes.
fn changes_place(old: &PodState, new: &PodState) -> bool {
    old.record.owner != new.record.owner
        || new.record.owner.kind == Kind::DaemonSet && old.daemon_node() != new.daemon_node()
}
