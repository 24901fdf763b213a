//! Whether a kubelet takes a pod that is bound to its node, whoever bound it.

use std::sync::Arc;

use budget::price;
use manifest::{Effect, Node, Taint};
use placement::{Cause, Change, Refusal, Snapshot};
use serde_json::Value;

use super::preemption::{self, Shortage};
use crate::document::{annotation, condition, text};
use crate::pod::QosClass;
use crate::{Cluster, Key, PodState};

const OS_LABEL: &str = "kubernetes.io/os";
const PRESSURES: [&str; 3] = ["MemoryPressure", "DiskPressure", "PIDPressure"];
const CRITICAL_PRIORITY: i32 = 2_000_000_000;

/// A `status.reason` and its message.
pub(super) struct Rejection(pub String, pub String);

/// The pods to evict for one that is admitted. Only a critical pod has any.
pub(super) type Admission = Result<Vec<Arc<PodState>>, Rejection>;

impl PodState {
    /// Whether it stands for a pod that the kubelet runs from a file.
    fn is_static(&self) -> bool {
        !annotation(&self.base, "kubernetes.io/config.mirror").is_empty()
    }

    pub(super) fn is_critical(&self) -> bool {
        self.pod.spec.priority >= CRITICAL_PRIORITY || self.is_static()
    }
}

impl Cluster {
    /// `came_first` picks those of the node's other pods that the kubelet has already taken.
    pub(super) fn admission(&self, pod: &PodState, came_first: &dyn Fn(&PodState) -> bool) -> Admission {
        let key = Key::node(pod.node.as_deref().unwrap_or_default());
        let (Some(object), Some(info)) = (self.store.object(&key), self.snapshot.node(&key.name)) else {
            return Ok(Vec::new());
        };
        check_pressure(pod, &object.document["status"])?;
        check_platform(pod, &info.node, &object.document["status"])?;

        // The scheduler's view of the node holds all the pods that the kubelet has, and perhaps more. So what passes
        // there is settled, and only a refusal needs the exact count.
        let is_counted = pod.record.seat.is_some();
        let stands = |refusal: &Refusal| match refusal.cause {
            Cause::Insufficient { used, allocatable, .. } if is_counted => used > allocatable,
            Cause::Taint { .. } => !pod.is_static(),
            _ => true,
        };
        if !placement::kubelet_refusals(info, &pod.pod).iter().any(stands) {
            return Ok(Vec::new());
        }
        let mut others = self.store.pods_of(&key);
        others.retain(|other| other.key != pod.key && other.record.seat.is_some() && came_first(other));
        check_fit(pod, &info.node, others)
    }
}

/// Memory pressure alone keeps out only BestEffort pods that don't tolerate it. Any other keeps out every pod that is
/// not critical, whatever it tolerates.
fn check_pressure(pod: &PodState, node_status: &Value) -> Result<(), Rejection> {
    let pressures: Vec<_> =
        PRESSURES.into_iter().filter(|kind| condition(node_status, kind)["status"] == "True").collect();
    let bears_memory_pressure = || {
        let key = "node.kubernetes.io/memory-pressure".into();
        QosClass::of(&pod.pod.spec) != QosClass::BestEffort
            || pod.pod.spec.tolerates(&Taint { key, value: String::new(), effect: Effect::NoSchedule })
    };
    if pressures.is_empty() || pod.is_critical() || pressures == ["MemoryPressure"] && bears_memory_pressure()
    {
        return Ok(());
    }
    Err(Rejection("Evicted".into(), format!("The node had condition: [{}]. ", pressures.join(" "))))
}

fn check_platform(pod: &PodState, node: &Node, node_status: &Value) -> Result<(), Rejection> {
    let (os, spec) = (node.labels.get(OS_LABEL).map_or("linux", String::as_str), &pod.base.document["spec"]);
    let (reason, message) = if pod.label(OS_LABEL).is_some_and(|wanted| wanted != os) {
        (
            "PodOSSelectorNodeLabelDoesNotMatch",
            "Failed to admit pod as the `kubernetes.io/os` label doesn't match node label",
        )
    } else if !["", os].contains(&text(&spec["os"]["name"])) {
        ("PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS")
    } else if spec["securityContext"]["supplementalGroupsPolicy"] == "Strict"
        && node_status["features"]["supplementalGroupsPolicy"] == false
    {
        (
            "SupplementalGroupsPolicyNotSupported",
            "SupplementalGroupsPolicy=Strict is not supported in this node",
        )
    } else {
        return Ok(());
    };
    Err(Rejection(reason.into(), message.into()))
}

/// A critical pod is never rejected for want of a resource: others are evicted, unless something else is wrong too.
fn check_fit(pod: &PodState, node: &Arc<Node>, others: Vec<Arc<PodState>>) -> Admission {
    let mut alone = Snapshot::default();
    alone.apply(Change::Node(node.clone()));
    for other in budget::afford(price::PREPARATION, &others) {
        alone.apply(Change::Bind { node: node.name.clone(), pod: other.pod.clone() });
    }
    let mut shortages = Vec::new();
    for refusal in alone.nodes().iter().flat_map(|info| placement::kubelet_refusals(info, &pod.pod)) {
        match refusal.cause {
            Cause::Insufficient { resource, requested, used, allocatable, .. } if pod.is_critical() => {
                let amount = requested.saturating_add(used).saturating_sub(allocatable);
                shortages.push(Shortage { resource, amount });
            }
            Cause::Taint { .. } if pod.is_static() => {}
            _ => return Err(rejection(&refusal)),
        }
    }
    preemption::victims(pod, others, &shortages).map_err(|unmet| {
        let unmet: String = unmet.iter().map(|it| format!("(res: {}, q: {}), ", it.resource, it.amount)).collect();
        let message = format!(
            "Unexpected error while attempting to recover from admission failure: preemption: error finding a set \
             of pods to preempt: no set of running pods found to reclaim resources: [{unmet}]"
        );
        Rejection("UnexpectedAdmissionError".into(), message)
    })
}

fn rejection(refusal: &Refusal) -> Rejection {
    let (predicate, why) = match &refusal.cause {
        Cause::Insufficient { resource, requested, used, allocatable, .. } => {
            let amounts = format!("requested: {requested}, used: {used}, capacity: {allocatable}");
            let message = format!("Node didn't have enough resource: {resource}, {amounts}");
            return Rejection(format!("OutOf{resource}"), message);
        }
        Cause::Taint { .. } => ("TaintToleration", "node(s) had taints that the pod didn't tolerate"),
        Cause::HostPort { .. } => ("NodePorts", refusal.reason()),
        Cause::OtherNodeNamed { .. } => ("NodeName", refusal.reason()),
        _ => ("NodeAffinity", "node(s) didn't match Pod's node affinity/selector"),
    };
    Rejection(predicate.into(), format!("Predicate {predicate} failed: {why}"))
}
