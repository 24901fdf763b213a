//! A pod's life in typed form. Its document is written from this on demand.

use std::sync::Arc;

use manifest::{Object, Origin, Pod, PodSpec};
use placement::{FailureKind, Moment};
use serde_json::Value;

use crate::document::{annotation, condition};
use crate::{DepartureCause, Key, names};

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Pending,
    Running,
    Succeeded,
    Failed,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pending => "Pending",
            Self::Running => "Running",
            Self::Succeeded => "Succeeded",
            Self::Failed => "Failed",
        }
    }

    /// A finished pod takes no room.
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Succeeded | Self::Failed)
    }
}

/// Why a pod is where it is.
#[derive(Clone)]
pub struct Decided {
    /// The cluster just before the decision, without this pod. `placement::trace` of it and `pod` explains it.
    pub moment: Moment,
    /// The pod as it was then.
    pub pod: Arc<Pod>,
    /// On the cluster's clock.
    pub at: u64,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// `tied` counts the other nodes with the same score, among which real Kubernetes picks at random.
    Placed { node: String, tied: usize },
    /// No node had room, so the victims were deleted from this one. `tied` counts nodes that were as good.
    Preempted { node: String, victims: Vec<Arc<Pod>>, tied: usize },
    /// With the text of the FailedScheduling event.
    Pending { kind: FailureKind, message: Arc<str> },
    /// By `spec.nodeName`, past the scheduler. The node may not exist.
    Named { node: String },
    /// Waits for its `schedulingGates` to be removed.
    Gated { gates: Vec<String> },
    /// Waits for a scheduler that is not there.
    OtherScheduler { name: String },
}

impl Outcome {
    /// The node that the pod was sent to.
    pub fn node(&self) -> Option<&str> {
        match self {
            Self::Placed { node, .. } | Self::Preempted { node, .. } => Some(node),
            Self::Named { node } => Some(node),
            Self::Pending { .. } | Self::Gated { .. } | Self::OtherScheduler { .. } => None,
        }
    }
}

/// Why a kubelet has made a pod Failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PodFailure {
    /// It was not admitted. `reason` and `message` are the kubelet's. With `at_restart` it had been admitted before.
    Rejected { reason: String, message: String, at_restart: bool },
    /// It was evicted, to make room for a critical pod.
    MadeRoom,
    /// It had run for its `activeDeadlineSeconds`.
    DeadlineExceeded,
    /// Its containers died with their node, and its `restartPolicy` is `Never`.
    NodeRestarted,
}

impl PodFailure {
    /// As the kubelet gives them in an event and in the pod's status, where it does.
    pub fn reason_and_message(&self) -> Option<(&str, &str)> {
        match self {
            Self::Rejected { reason, message, .. } => Some((reason, message)),
            Self::MadeRoom => Some(("Preempting", "Preempted in order to admit critical pod")),
            Self::DeadlineExceeded => {
                Some(("DeadlineExceeded", "Pod was active on the node longer than the specified deadline"))
            }
            Self::NodeRestarted => None,
        }
    }
}

/// In the order in which a kubelet gives pods up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum QosClass {
    BestEffort,
    Burstable,
    Guaranteed,
}

impl QosClass {
    pub(crate) fn of(spec: &PodSpec) -> Self {
        let containers =
            spec.containers.iter().chain(&spec.init_containers).map(|container| &container.resources);
        let pod_level = !spec.resources.requests.is_empty() || !spec.resources.limits.is_empty();
        let all: Vec<_> = if pod_level { vec![&spec.resources] } else { containers.collect() };
        let (mut any, mut exact) = (false, true);
        for (resources, name) in all.iter().flat_map(|resources| [(resources, "cpu"), (resources, "memory")])
        {
            let [request, limit] = [&resources.requests, &resources.limits]
                .map(|list| list.get(name).filter(|amount| !amount.is_zero()));
            any |= request.or(limit).is_some();
            exact &= limit.is_some() && request == limit;
        }
        match (any, exact) {
            (false, _) => Self::BestEffort,
            (true, false) => Self::Burstable,
            (true, true) => Self::Guaranteed,
        }
    }
}

#[derive(Clone)]
pub struct PodState {
    pub key: Arc<Key>,
    pub pod: Arc<Pod>,
    pub node: Option<String>,
    /// The node on which it preempted.
    pub nominated: Option<String>,
    pub phase: Phase,
    pub ready: bool,
    pub terminating: bool,
    /// The top owner: the Deployment, not its ReplicaSet. `None` for a bare pod.
    pub workload: Option<Arc<Key>>,
    /// When its `tolerationSeconds` run out, on the cluster's clock.
    pub evicted_at: Option<u64>,
    /// `None` for a pod that was already bound in a restored snapshot, and before the cluster has settled.
    pub decision: Option<Decided>,
    /// `None` unless a kubelet here has made it Failed. The decision that sent it there stands.
    pub failure: Option<Arc<PodFailure>>,
    /// The admitted document, which replicas share.
    pub(crate) base: Arc<Object>,
    /// That of `base`. Each preview asks it of every pod, and looking into the documents would be slow.
    pub(crate) origin: Origin,
    pub(crate) record: Record,
}

/// What only the cluster needs to know of a pod.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// Its controller, or else [`Key::nobody`] of its namespace.
    pub owner: Arc<Key>,
    /// What sets this replica's document apart, as a merge patch.
    pub overlay: Option<Arc<Value>>,
    /// The status in `base` was given from outside and still holds.
    pub reported: bool,
    /// Rises in order of creation.
    pub serial: u64,
    pub version: u64,
    /// Whether the scheduler or a kubelet has seen it.
    pub arrived: bool,
    /// The one node that a DaemonSet made it for.
    pub target: Option<String>,
    /// Its number in a StatefulSet or an indexed Job.
    pub ordinal: Option<u32>,
    /// The node whose room it takes in the scheduler's snapshot.
    pub seat: Option<String>,
    pub created_at: u64,
    pub scheduled_at: u64,
    pub started_at: Option<u64>,
    /// When `ready` last changed.
    pub ready_at: u64,
    /// For how long a dumped pod had been started, and ready, at `created_at`.
    pub started_before: u64,
    pub ready_before: u64,
    pub deleted_at: u64,
    /// Why it is terminating.
    pub deletion: Option<Arc<DepartureCause>>,
    /// What it will be deleted for when its countdown ends.
    pub countdown: Option<Arc<DepartureCause>>,
    /// When it is collected, unless its missing node appears.
    pub collected_at: Option<u64>,
    /// The number of its node.
    pub machine: Option<u32>,
    /// Its own number there, once it has been started.
    pub address: Option<u32>,
    /// From its annotation. A ReplicaSet gives up the cheaper pod first.
    pub deletion_cost: i32,
}

impl PodState {
    pub(crate) fn new(key: Arc<Key>, pod: Arc<Pod>, base: Arc<Object>, record: Record) -> Self {
        Self {
            key,
            node: pod.spec.node_name.clone(),
            pod,
            nominated: None,
            phase: Phase::Pending,
            ready: false,
            terminating: false,
            workload: None,
            evicted_at: None,
            decision: None,
            failure: None,
            origin: base.origin(),
            base,
            record,
        }
    }

    /// The node that a DaemonSet counts it for. An adopted pod has none until it is bound.
    pub(crate) fn daemon_node(&self) -> Option<&String> {
        self.node.as_ref().or(self.record.target.as_ref())
    }

    /// Works out the parts of its record that follow from the rest.
    pub(crate) fn derive_record(&mut self) {
        self.record.deletion_cost = annotation(&self.base, DELETION_COST).parse().unwrap_or(0);
        // A nominated pod holds its room while its victims leave.
        let node = self.node.as_ref().or(self.nominated.as_ref());
        self.record.seat = node.filter(|_| self.record.arrived && !self.phase.is_finished()).cloned();
    }

    /// Neither finished nor on its way out: a pod that its controller counts.
    pub fn is_active(&self) -> bool {
        !self.terminating && !self.phase.is_finished()
    }

    /// Whether its kubelet refused it on arrival, so that it never ran.
    pub fn was_turned_away(&self) -> bool {
        matches!(self.failure.as_deref(), Some(PodFailure::Rejected { at_restart: false, .. }))
    }

    /// When it will be collected, on the cluster's clock, if it is bound to a node that does not exist.
    pub fn collected_at(&self) -> Option<u64> {
        self.record.collected_at
    }

    /// The reason and message of its `DisruptionTarget` condition.
    pub(crate) fn disruption(&self) -> Option<(&'static str, &'static str)> {
        let Some(cause) = &self.record.deletion else {
            let made_room = self.failure.as_deref() == Some(&PodFailure::MadeRoom);
            let message = "Pod was preempted by Kubelet to accommodate a critical pod.";
            return made_room.then_some(("TerminationByKubelet", message));
        };
        Some(match **cause {
            DepartureCause::Evicted => ("EvictionByEvictionAPI", "Eviction API: evicting"),
            DepartureCause::Taint(..) => {
                ("DeletionByTaintManager", "Taint manager: deleting due to NoExecute taint")
            }
            DepartureCause::Preempted { .. } => (
                "PreemptionByScheduler",
                "default-scheduler: preempting to accommodate a higher priority pod",
            ),
            DepartureCause::NodeGone => ("DeletionByPodGC", "PodGC: node no longer exists"),
            _ => return None,
        })
    }

    /// When it has been ready for `min_ready` seconds.
    pub(crate) fn available_at(&self, min_ready: u64) -> Option<u64> {
        let Record { ready_at, ready_before, created_at, reported, .. } = self.record;
        let served = if reported && ready_at == created_at { ready_before } else { 0 };
        self.ready.then_some(ready_at + min_ready.saturating_sub(served))
    }

    /// On the cluster's clock. A dumped pod may have started before that did.
    pub(crate) fn start_time(&self) -> Option<i64> {
        let Record { started_at, started_before, created_at, .. } = self.record;
        let dumped = (started_before > 0).then(|| created_at.cast_signed() - started_before.cast_signed());
        started_at.map(u64::cast_signed).or(dumped)
    }

    /// Whether the scheduler, here or in the dumped cluster, has deleted it to make room.
    pub(crate) fn is_preempted(&self) -> bool {
        match self.record.deletion.as_deref() {
            Some(DepartureCause::AlreadyTerminating) => {
                let disruption = condition(&self.base.document["status"], "DisruptionTarget");
                disruption["status"] == "True" && disruption["reason"] == "PreemptionByScheduler"
            }
            cause => matches!(cause, Some(DepartureCause::Preempted { .. })),
        }
    }

    pub(crate) fn is_available(&self, min_ready: u64, now: u64) -> bool {
        self.available_at(min_ready).is_some_and(|at| at <= now)
    }

    pub(crate) fn uid(&self) -> String {
        let given = self.base.document["metadata"]["uid"].as_str();
        given.map_or_else(|| names::uid(&self.key, self.record.serial), Into::into)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.decision.as_ref().map(|decided| &decided.outcome)
    }

    /// Takes the phase and readiness from a status that was given from outside.
    pub(crate) fn report(&mut self, status: &Value) {
        let phases = [Phase::Running, Phase::Succeeded, Phase::Failed];
        self.phase =
            phases.into_iter().find(|phase| status["phase"] == phase.name()).unwrap_or(Phase::Pending);
        self.failure.take_if(|_| self.phase != Phase::Failed);
        self.ready = self.phase == Phase::Running && condition(status, "Ready")["status"] != "False";
        self.record.reported = status["conditions"].is_array() || self.phase != Phase::Running;
    }

    pub(crate) fn label(&self, key: &str) -> Option<&str> {
        self.pod.meta.labels.get(key).map(String::as_str)
    }
}
