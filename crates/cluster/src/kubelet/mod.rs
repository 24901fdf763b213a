//! The kubelets, which admit, start, fail and stop pods.

mod admission;
mod preemption;

use std::collections::BTreeSet;
use std::sync::Arc;

use admission::Rejection;

use crate::document::{is_from_a_server, text};
use crate::events::{EventKind, Source};
use crate::{Cluster, DepartureCause, Key, Loss, Outcome, Phase, PodFailure, PodState};

/// A round of more starts than this does several at a time.
const MOST_PAUSES: usize = 32;

#[derive(Clone, Default)]
pub(crate) struct KubeletQueue {
    /// The pods to start or stop in the next round.
    pub due: BTreeSet<Arc<Key>>,
    /// What is left of this round, last first.
    starts: Vec<Vec<Arc<Key>>>,
}

impl PodState {
    /// Whether its kubelet has yet to start it. A Pending status that was given from outside stays as it is.
    pub(crate) fn is_unstarted(&self) -> bool {
        self.phase == Phase::Pending && !self.record.reported
    }

    fn is_named(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Named { .. }))
    }

    pub(crate) fn active_deadline_seconds(&self) -> Option<u64> {
        self.base.document["spec"]["activeDeadlineSeconds"].as_u64()
    }
}

impl Cluster {
    /// Stores a pod that names its node, as admitted or rejected if that node's kubelet is there to say.
    pub(crate) fn admit_to_node(&mut self, pod: PodState) {
        let pod = if self.has_kubelet(&pod) { self.admit(pod, &|_| true, false) } else { Ok(pod) };
        let pod = pod.map_or_else(|rejected| rejected, |admitted| self.put_pod(admitted));
        self.check_taint_eviction(&pod);
    }

    pub(crate) fn has_kubelet(&self, pod: &PodState) -> bool {
        pod.node.as_ref().is_some_and(|node| self.is_powered(node))
    }

    /// Gives an admitted pod back, once room has been made for it. A rejected one is stored as Failed.
    fn admit(
        &mut self,
        pod: PodState,
        came_first: &dyn Fn(&PodState) -> bool,
        at_restart: bool,
    ) -> Result<PodState, Arc<PodState>> {
        match self.admission(&pod, came_first) {
            Ok(victims) => {
                for victim in victims {
                    self.fail(PodState::clone(&victim), PodFailure::MadeRoom);
                }
                Ok(pod)
            }
            Err(Rejection(reason, message)) => {
                let pod =
                    self.fail(pod, PodFailure::Rejected { reason: reason.clone(), message, at_restart });
                if !at_restart {
                    self.count_loss(&pod, Loss::Rejected { reason });
                }
                Err(pod)
            }
        }
    }

    fn fail(&mut self, mut pod: PodState, failure: PodFailure) -> Arc<PodState> {
        let event = failure.reason_and_message().map(|(reason, message)| match failure {
            PodFailure::DeadlineExceeded => EventKind::normal(Source::Kubelet, reason, message.into()),
            _ => EventKind::warning(Source::Kubelet, reason, message.into()),
        });
        if pod.ready {
            pod.record.ready_at = self.clock.now;
        }
        (pod.phase, pod.ready, pod.record.reported) = (Phase::Failed, false, false);
        pod.failure = Some(Arc::new(failure));
        let pod = self.put_pod(pod);
        if let Some(event) = event {
            self.record(&pod, event);
        }
        if pod.terminating {
            self.work_queue.add(&pod.key);
        }
        pod
    }

    /// A kubelet that comes up remembers nothing. It admits each pod of its node anew, oldest first, so a pod fails
    /// now if the node no longer suits it. After a boot, the containers have to be started again too.
    pub(crate) fn start_kubelet(&mut self, node: &Key, has_booted: bool) {
        let mut pods = self.store.pods_of(node);
        pods.sort_by_cached_key(|pod| self.seniority(pod));
        let mut taken = BTreeSet::new();
        for key in pods.iter().map(|pod| &pod.key) {
            self.work_queue.add(key);
            let Some(mut pod) = self.pod_copy(key).filter(|pod| !pod.phase.is_finished()) else { continue };
            taken.insert(key);
            if pod.terminating || pod.is_unstarted() {
                // One that names its node arrives once more, now that there is a kubelet to judge it.
                pod.record.arrived &= pod.terminating || !pod.is_named();
                self.put_pod(pod);
            } else if let Ok(pod) = self.admit(pod, &|other| taken.contains(&other.key), true) {
                self.resume(pod, has_booted);
            }
        }
    }

    /// Pods of a dump are stored in the order of their names, so their own timestamps come first.
    fn seniority(&self, pod: &PodState) -> (String, u64) {
        let given = pod.base.document["metadata"]["creationTimestamp"].as_str();
        (given.map_or_else(|| self.clock.timestamp_at(pod.record.created_at), Into::into), pod.record.serial)
    }

    fn resume(&mut self, mut pod: PodState, has_booted: bool) {
        if pod.phase != Phase::Running {
            return;
        }
        if has_booted && pod.base.document["spec"]["restartPolicy"] == "Never" {
            self.fail(pod, PodFailure::NodeRestarted);
        } else if !pod.ready {
            (pod.ready, pod.record.ready_at, pod.record.reported) = (true, self.clock.now, false);
            self.put_pod(pod);
        }
    }

    /// The kubelets work in rounds. Each round stops the pods that are terminating, then starts those that are
    /// bound, with a pause for the controllers after each start. False if there was nothing to do.
    pub(crate) fn run_kubelets(&mut self) -> bool {
        if let Some(batch) = self.kubelet_queue.starts.pop() {
            batch.iter().for_each(|key| self.start(key));
            return true;
        }
        let due = std::mem::take(&mut self.kubelet_queue.due);
        let mut starts = Vec::new();
        for key in &due {
            let Some(pod) = self.pod(key).filter(|pod| pod.record.arrived) else { continue };
            if !pod.terminating {
                starts.push((pod.record.serial, key.clone()));
            } else if self.has_kubelet(pod) && self.stops_at(pod).is_none_or(|at| at <= self.clock.now) {
                self.finish_deletion(key);
            }
        }
        starts.sort();
        let batches = starts.chunks(starts.len().div_ceil(MOST_PAUSES).max(1));
        self.kubelet_queue.starts =
            batches.rev().map(|batch| batch.iter().map(|(_, key)| key.clone()).collect()).collect();
        !due.is_empty()
    }

    /// A pod that a dump shows as terminating has been slow to stop, so it is given the rest of its grace period, and
    /// a second at least. Any other stops at once.
    fn stops_at(&self, pod: &PodState) -> Option<u64> {
        let metadata = &pod.base.document["metadata"];
        let is_dumped = matches!(pod.record.deletion.as_deref(), Some(DepartureCause::AlreadyTerminating))
            && is_from_a_server(&pod.base);
        is_dumped
            .then(|| self.clock.reading(text(&metadata["deletionTimestamp"])).max(pod.record.created_at + 1))
    }

    /// Has the kubelet stop such a pod if its time has come, or gives that time.
    pub(crate) fn await_stop(&mut self, key: &Arc<Key>) -> Option<u64> {
        let at = self.stops_at(self.pod(key).filter(|pod| pod.record.seat.is_some())?)?;
        if at <= self.clock.now {
            self.kubelet_queue.due.insert(key.clone());
        }
        Some(at).filter(|&at| at > self.clock.now)
    }

    pub(crate) fn assign_address(&mut self, pod: &mut PodState) {
        if let Some(machine) = pod.node.as_ref().and_then(|node| self.machines.get_mut(node)) {
            pod.record.address = Some(machine.pods_started);
            machine.pods_started = machine.pods_started.wrapping_add(1);
        }
    }

    /// A scheduled pod is admitted only now, since the scheduler is far quicker than a kubelet.
    fn start(&mut self, key: &Key) {
        let is_due = |pod: &&PodState| pod.phase == Phase::Pending && pod.record.arrived && !pod.terminating;
        let Some(pod) = self.pod(key).filter(is_due).filter(|pod| self.has_kubelet(pod)).cloned() else {
            return;
        };
        let came_first = |other: &PodState| !other.is_unstarted() || other.is_named();
        let Ok(mut pod) = (if pod.is_named() { Ok(pod) } else { self.admit(pod, &came_first, false) }) else {
            return;
        };
        let now = self.clock.now;
        self.assign_address(&mut pod);
        (pod.phase, pod.ready) = (Phase::Running, true);
        (pod.record.started_at, pod.record.ready_at) = (Some(now), now);
        let pod = self.put_pod(pod);
        self.record(&pod, EventKind::Started);
        if pod.active_deadline_seconds().is_some() {
            self.work_queue.add(&pod.key);
        }
    }

    /// Fails a pod that has run for its `activeDeadlineSeconds`, or gives the time at which it will have.
    pub(crate) fn enforce_deadline(&mut self, key: &Key) -> Option<u64> {
        let pod = self.pod(key).filter(|pod| pod.phase == Phase::Running && !pod.terminating)?;
        let seconds = pod.active_deadline_seconds().filter(|_| self.has_kubelet(pod))?;
        let deadline = match (pod.record.started_at, text(&pod.base.document["status"]["startTime"])) {
            (None, given) if pod.record.reported && !given.is_empty() => self.clock.after(given, seconds),
            (started_at, _) => started_at.unwrap_or(pod.record.scheduled_at).saturating_add(seconds),
        };
        if deadline > self.clock.now {
            return Some(deadline);
        }
        self.fail(pod.clone(), PodFailure::DeadlineExceeded);
        None
    }
}
