//! The kubelets, which admit, start and stop pods; and the collector of pods whose node is missing.

use std::collections::BTreeSet;
use std::sync::Arc;

use budget::price;
use manifest::Pod;
use placement::{Cause, NodeInfo};

use crate::document::text;
use crate::events::{EventKind, Source};
use crate::{Cluster, DepartureCause, Key, Loss, Outcome, Phase, PodState};

const OS_LABEL: &str = "kubernetes.io/os";
/// The collector looks every 20 seconds, and gives a missing node 40 to appear.
const COLLECTION_DELAY: u64 = 60;
/// From here up, a pod that lacks only resources has the kubelet evict others.
const CRITICAL_PRIORITY: i32 = 2_000_000_000;
/// A round of more starts than this does several at a time.
const MOST_PAUSES: usize = 32;

#[derive(Clone, Default)]
pub(crate) struct KubeletQueue {
    /// The pods to start or stop in the next round.
    pub due: BTreeSet<Arc<Key>>,
    /// What is left of this round, last first.
    starts: Vec<Vec<Arc<Key>>>,
}

/// The `status.reason` and message with which a kubelet refuses a pod.
fn refusal(info: &NodeInfo, pod: &PodState) -> Option<(String, String)> {
    let os = info.node.labels.get(OS_LABEL).map_or("linux", String::as_str);
    if pod.label(OS_LABEL).is_some_and(|wanted| wanted != os) {
        let message = "Failed to admit pod as the `kubernetes.io/os` label doesn't match node label";
        return Some(("PodOSSelectorNodeLabelDoesNotMatch".into(), message.into()));
    }
    if !["", os].contains(&text(&pod.base.document["spec"]["os"]["name"])) {
        return Some((
            "PodOSNotSupported".into(),
            "Failed to admit pod as the OS field doesn't match node OS".into(),
        ));
    }
    let refusal = placement::kubelet_refusal(info, &pod.pod)?;
    let (predicate, why) = match &refusal.cause {
        Cause::Insufficient { resource, requested, used, allocatable, .. } => {
            let amounts = format!("requested: {requested}, used: {used}, capacity: {allocatable}");
            return Some((
                format!("OutOf{resource}"),
                format!("Node didn't have enough resource: {resource}, {amounts}"),
            ));
        }
        Cause::Taint { .. } => ("TaintToleration", "node(s) had taints that the pod didn't tolerate".into()),
        Cause::HostPort { .. } => ("NodePorts", refusal.reason()),
        Cause::OtherNodeNamed { .. } => ("NodeName", refusal.reason()),
        _ => ("NodeAffinity", refusal.reason()),
    };
    Some((predicate.into(), format!("Predicate {predicate} failed: {why}")))
}

/// What a node lacks for a pod, if a resource is the first thing that it lacks.
fn shortage(info: &NodeInfo, pod: &Pod) -> Option<(String, i64)> {
    match placement::kubelet_refusal(info, pod)?.cause {
        Cause::Insufficient { resource, requested, used, allocatable, .. } => {
            Some((resource, requested.saturating_add(used) - allocatable))
        }
        _ => None,
    }
}

impl Cluster {
    /// Stores a pod that names its node, as admitted or rejected if that node's kubelet is there to say.
    pub(crate) fn admit_to_node(&mut self, mut pod: PodState) {
        let node = pod.node.clone().unwrap_or_default();
        if pod.pod.spec.priority >= CRITICAL_PRIORITY && self.is_powered(&node) {
            self.make_room_for_critical(&pod, &node);
        }
        let info = self.snapshot.node(&node).filter(|_| self.is_powered(&node));
        let refusal = info.and_then(|info| refusal(info, &pod));
        if let Some((reason, message)) = refusal.clone() {
            pod.phase = Phase::Failed;
            pod.decision = Some(self.decided(&pod, Outcome::Rejected { node, reason, message }));
        }
        let pod = self.put_pod(pod);
        if let Some((reason, message)) = refusal {
            self.record(&pod, EventKind::warning(Source::Kubelet, &reason, message.into()));
            self.count_loss(&pod, Loss::Rejected { reason });
        }
        self.check_taint_eviction(&pod);
    }

    /// Fails the pods of the lowest QoS class that free the most of what is lacking, if that is enough.
    fn make_room_for_critical(&mut self, critical: &PodState, node: &str) {
        let Ok(mut trial) = self.paid_copy() else { return };
        while let Some((resource, lacking)) =
            trial.snapshot.node(node).and_then(|info| shortage(info, &critical.pod))
        {
            let frees = |pod: &PodState| match pod.pod.spec.requests().get(&resource) {
                Some(amount) if resource == "cpu" => amount.millis(),
                Some(amount) => amount.value(),
                None => i64::from(resource == "pods"),
            };
            let lesser = |pod: &&PodState| {
                pod.record.seat.is_some() && pod.pod.spec.priority < critical.pod.spec.priority
            };
            let victims = budget::afford(price::PREPARATION, trial.pods_on(node))
                .filter(lesser)
                .filter(|pod| frees(pod) > 0);
            let victim =
                victims.min_by_key(|pod| (pod.qos_class(), (lacking - frees(pod)).max(0), frees(pod)));
            let Some(mut victim) = victim.cloned() else { return };
            (victim.phase, victim.ready, victim.record.reported) = (Phase::Failed, false, false);
            victim.record.made_room = true;
            let victim = trial.put_pod(victim);
            trial.record(
                &victim,
                EventKind::warning(Source::Kubelet, "Preempting", crate::render::MADE_ROOM.1.into()),
            );
        }
        if trial.snapshot.node(node).is_some_and(|info| refusal(info, critical).is_none()) {
            *self = trial;
        }
    }

    /// A kubelet that comes up deals with all that was bound to its node meanwhile.
    pub(crate) fn start_kubelet(&mut self, node: &Key) {
        let mut pods = self.store.pods_of(node);
        pods.sort_by_key(|pod| pod.record.serial);
        for pod in pods {
            let mut pod = PodState::clone(&pod);
            let is_named = matches!(pod.outcome(), Some(Outcome::Named { .. }));
            if pod.phase == Phase::Pending && is_named && !pod.terminating {
                pod.record.arrived = false;
                self.work_queue.add(&pod.key);
            } else if pod.phase == Phase::Running && !pod.ready && !pod.terminating {
                (pod.ready, pod.record.ready_at, pod.record.reported) = (true, self.clock.now, false);
            }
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
            let machine = pod.node.as_ref().and_then(|node| self.machines.get(node));
            if !pod.terminating {
                starts.push((pod.record.serial, key.clone()));
            } else if machine.is_none_or(|machine| machine.off_since.is_none()) {
                self.finish_deletion(key);
            }
        }
        starts.sort();
        let batches = starts.chunks(starts.len().div_ceil(MOST_PAUSES).max(1));
        self.kubelet_queue.starts =
            batches.rev().map(|batch| batch.iter().map(|(_, key)| key.clone()).collect()).collect();
        !due.is_empty()
    }

    pub(crate) fn assign_address(&mut self, pod: &mut PodState) {
        if let Some(machine) = pod.node.as_ref().and_then(|node| self.machines.get_mut(node)) {
            pod.record.address = Some(machine.pods_started);
            machine.pods_started = machine.pods_started.wrapping_add(1);
        }
    }

    fn start(&mut self, key: &Key) {
        let is_due = |pod: &&PodState| pod.phase == Phase::Pending && pod.record.arrived && !pod.terminating;
        let pod = self
            .pod(key)
            .filter(is_due)
            .filter(|pod| pod.node.as_ref().is_some_and(|node| self.is_powered(node)));
        let Some(mut pod) = pod.cloned() else { return };
        let now = self.clock.now;
        self.assign_address(&mut pod);
        (pod.phase, pod.ready) = (Phase::Running, true);
        (pod.record.started_at, pod.record.ready_at) = (Some(now), now);
        let pod = self.put_pod(pod);
        self.record(&pod, EventKind::Started);
    }

    pub(crate) fn watch_missing_node(&mut self, key: &Arc<Key>) {
        let Some(pod) = self.pod(key) else { return };
        let is_missing = pod.node.as_ref().is_some_and(|node| !self.machines.exists(node));
        let is_collected = pod.terminating && pod.phase.is_finished();
        let deadline = pod.record.collected_at.unwrap_or(self.clock.now + COLLECTION_DELAY);
        let deadline = (is_missing && !is_collected).then_some(deadline);
        if deadline.is_some_and(|deadline| pod.terminating || deadline <= self.clock.now) {
            self.delete_pod(key, DepartureCause::NodeGone);
            self.finish_deletion(key);
        } else if deadline != pod.record.collected_at {
            let mut pod = pod.clone();
            pod.record.collected_at = deadline;
            self.put_pod(pod);
        }
    }
}
