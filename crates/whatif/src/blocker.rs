//! What keeps a workload's pods from leaving or from returning, read from the cluster at the end.

use std::sync::Arc;

use cluster::{Cluster, Key, Kind, Notice, Outcome, Phase, PodState};
use manifest::{Controller, Effect, Pod, View};
use placement::{Cause, NodeTrace, Refusal, Snapshot};

use crate::Case;
use crate::loss::is_marked;
use crate::residents::{has_unknown_controller, runs, same_pod};

/// A `pod` is a name in the workload's namespace.
#[derive(Clone, Debug, PartialEq)]
pub enum Blocker {
    /// A PodDisruptionBudget refuses an eviction.
    Budget {
        name: String,
        needed: i64,
        healthy: i64,
    },
    /// One that needs its pods' owners to have a number of replicas, which a Job or a bare pod hasn't.
    BudgetCannotCount {
        name: String,
    },
    /// The eviction API refuses a pod that has more than one.
    SeveralBudgets {
        pod: String,
    },
    /// A bare pod, which nothing makes again.
    NoController,
    /// Its controller is not simulated, or is not in the input.
    UnknownController,
    /// So much of the zone or of the cluster is down that the node controller evicts nothing.
    EvictionsStopped {
        node: String,
    },
    /// It tolerates its node's loss for ever, so it is never evicted.
    ToleratesLoss {
        pod: String,
        node: String,
    },
    /// No kubelet confirms that it has stopped. A StatefulSet waits for that, and so does a drain.
    Terminating {
        pod: String,
        node: String,
    },
    /// It has stopped, and a finalizer keeps the object.
    Finalizer {
        pod: String,
    },
    /// No node takes the pod. With `once_freed` it is still Terminating, and this would come next.
    NoNode {
        pod: String,
        closest: Option<Box<Closest>>,
        once_freed: bool,
    },
    /// The pod waits for something other than a node: a gate, another scheduler, or its volumes.
    Unscheduled {
        pod: String,
        outcome: Outcome,
    },
    /// The new pod was sent to a node that is off.
    OnLostNode {
        pod: String,
        node: String,
    },
    /// The kubelet has failed the new pod, for this `status.reason`.
    Rejected {
        pod: String,
        node: String,
        reason: String,
    },
    /// The workload makes no more pods.
    Stopped(Notice),
    JobFailed,
    /// A StatefulSet makes no later pod until this one is ready.
    InOrder {
        pod: String,
    },
}

/// Of the nodes that are left, the one that comes nearest to taking a pod.
#[derive(Clone, Debug, PartialEq)]
pub struct Closest {
    pub node: String,
    pub refusal: Refusal,
    /// It would take the pod if the spread constraints had `nodeTaintsPolicy: Honor`.
    pub fits_honoring_taints: bool,
}

impl Blocker {
    pub fn budget(&self) -> Option<&str> {
        if let Self::Budget { name, .. } | Self::BudgetCannotCount { name } = self {
            Some(name)
        } else {
            None
        }
    }

    /// Whether it keeps a pod on its node, so that a drain never ends.
    pub(crate) fn holds_a_pod(&self) -> bool {
        self.budget().is_some()
            || matches!(self, Self::SeveralBudgets { .. } | Self::Terminating { .. } | Self::Finalizer { .. })
    }
}

/// One workload at the end.
#[derive(Clone, Copy)]
pub(crate) struct Ending<'a> {
    pub cluster: &'a Cluster,
    pub case: &'a Case,
    pub workload: &'a Key,
    /// Its pods that were on those nodes, as they were.
    pub residents: &'a [PodState],
    /// All its pods now, and those of them that were not there at the start.
    pub pods: &'a [&'a PodState],
    pub new_pods: &'a [&'a PodState],
}

impl<'a> Ending<'a> {
    fn remaining(self) -> impl Iterator<Item = &'a PodState> {
        self.residents.iter().filter_map(|pod| same_pod(self.cluster, pod))
    }

    /// A pod that was evicted and is still there.
    pub(crate) fn lingering(self) -> Option<Blocker> {
        let stuck = self.remaining().find(|pod| pod.terminating)?;
        let (pod, node) = (stuck.key.name.clone(), stuck.node.clone()?);
        Some(if stuck.phase.is_finished() {
            Blocker::Finalizer { pod }
        } else {
            Blocker::Terminating { pod, node }
        })
    }

    /// Why it has fewer running pods than it had.
    pub(crate) fn shortfall(self, start: &Cluster, notices: &[Notice]) -> Vec<Blocker> {
        let is_unknown = self.residents.iter().any(|pod| has_unknown_controller(start, pod));
        if self.workload.kind == Kind::Pod && !is_unknown {
            return vec![Blocker::NoController];
        }
        let notice = notices.iter().find(|notice| notice.workload() == self.workload);
        let stuck = self.lingering().filter(|_| self.workload.kind == Kind::StatefulSet);
        let once_freed = stuck.as_ref().and_then(|_| self.once_freed());
        let found = [
            is_unknown.then_some(Blocker::UnknownController),
            self.never_evicted(),
            stuck,
            once_freed,
            self.waiting(self.new_pods),
            self.misplaced(),
            notice.cloned().map(Blocker::Stopped),
            self.has_failed().then_some(Blocker::JobFailed),
        ];
        let mut found: Vec<_> = found.into_iter().flatten().collect();
        if found.is_empty() {
            // A pod that was waiting already can hold up a StatefulSet.
            found.extend(self.out_of_turn().into_iter().chain(self.waiting(self.pods)));
        }
        // A Job can wait for its old pod to end, too.
        if found.is_empty() { self.lingering().into_iter().collect() } else { found }
    }

    fn is_off(self, pod: &PodState) -> bool {
        pod.node.as_ref().is_some_and(|node| !self.cluster.is_powered(node))
    }

    fn never_evicted(self) -> Option<Blocker> {
        let pod =
            self.remaining().find(|pod| pod.is_active() && pod.evicted_at.is_none() && self.is_off(pod))?;
        let node = pod.node.clone()?;
        Some(match is_marked(self.cluster, &node, Effect::NoExecute) {
            true => Blocker::ToleratesLoss { pod: pod.key.name.clone(), node },
            false => Blocker::EvictionsStopped { node },
        })
    }

    fn once_freed(self) -> Option<Blocker> {
        let stuck = self.remaining().find(|pod| pod.terminating)?;
        let mut pod = Pod::clone(&stuck.pod);
        Arc::make_mut(&mut pod.spec).node_name = None;
        let snapshot = self.cluster.snapshot().without(&stuck.pod, stuck.node.as_deref());
        let is_pending = matches!(placement::schedule(&snapshot, &pod, &[]), placement::Decision::Pending(_));
        let closest = is_pending.then(|| closest(&snapshot, &pod, self.case))?;
        Some(Blocker::NoNode { pod: pod.meta.name, closest, once_freed: true })
    }

    fn waiting(self, pods: &[&PodState]) -> Option<Blocker> {
        let waiting = pods.iter().find(|pod| pod.node.is_none() && pod.is_active())?;
        let (pod, outcome) = (waiting.key.name.clone(), waiting.outcome()?.clone());
        let closest = closest(self.cluster.snapshot(), &waiting.pod, self.case);
        let has_nodes_left = self.cluster.snapshot().nodes().len() > self.case.nodes.len();
        Some(match outcome {
            Outcome::Pending { .. } if closest.is_some() || !has_nodes_left => {
                Blocker::NoNode { pod, closest, once_freed: false }
            }
            outcome => Blocker::Unscheduled { pod, outcome },
        })
    }

    fn misplaced(self) -> Option<Blocker> {
        self.new_pods.iter().find_map(|new| {
            let (pod, node) = (new.key.name.clone(), new.node.clone()?);
            match new.failure.as_deref().and_then(|failure| failure.reason_and_message()) {
                Some((reason, _)) => Some(Blocker::Rejected { pod, node, reason: reason.into() }),
                None => (new.phase == Phase::Pending && self.is_off(new))
                    .then_some(Blocker::OnLostNode { pod, node }),
            }
        })
    }

    fn has_failed(self) -> bool {
        let Some(job) = self.cluster.get(self.workload).filter(|_| self.workload.kind == Kind::Job) else {
            return false;
        };
        let mut conditions = job.document["status"]["conditions"].as_array().into_iter().flatten();
        conditions.any(|condition| condition["type"] == "Failed" && condition["status"] == "True")
    }

    fn out_of_turn(self) -> Option<Blocker> {
        let View::Workload(workload) = &self.cluster.get(self.workload)?.view else { return None };
        let is_ordered = matches!(workload.controller, Controller::StatefulSet { parallel: false, .. });
        let ordinal = |pod: &PodState| pod.key.name.rsplit('-').next()?.parse::<u32>().ok();
        let missing = self.residents.iter().filter(|pod| is_ordered && self.cluster.pod(&pod.key).is_none());
        let last_missing = missing.filter_map(ordinal).max()?;
        let first = self.pods.iter().filter(|pod| !runs(self.cluster, pod)).min_by_key(|pod| ordinal(pod))?;
        (ordinal(first)? < last_missing).then(|| Blocker::InOrder { pod: first.key.name.clone() })
    }
}

/// A node that the pod could never have used says little, so one that is only full or crowded comes first.
fn closest(snapshot: &Snapshot, pod: &Pod, case: &Case) -> Option<Box<Closest>> {
    let trace = placement::trace(snapshot, pod);
    let distance = |node: &NodeTrace| {
        let count =
            |is_counted: fn(&Cause) -> bool| node.refusals.iter().filter(|it| is_counted(&it.cause)).count();
        (
            count(is_lasting),
            count(|cause| matches!(cause, Cause::Taint { .. } | Cause::Cordoned)),
            node.refusals.len(),
        )
    };
    let left = trace.nodes.iter().enumerate().filter(|(_, traced)| !case.nodes.contains(&traced.node.name));
    let (index, traced) = left.min_by_key(|(_, traced)| (distance(traced), gaps(traced)))?;
    let refusal = traced.refusals.iter().min_by_key(|refusal| !is_lasting(&refusal.cause))?.clone();
    let fits_honoring_taints = matches!(refusal.cause, Cause::Skew { .. }) && {
        let mut pod = pod.clone();
        Arc::make_mut(&mut pod.spec)
            .spread
            .iter_mut()
            .for_each(|constraint| constraint.honor_node_taints = true);
        placement::fits(snapshot, &pod, index)
    };
    Some(Box::new(Closest { node: traced.node.name.clone(), refusal, fits_honoring_taints }))
}

/// By how much a node misses each amount, to choose among those that fail alike.
fn gaps(node: &NodeTrace) -> Vec<i64> {
    let gap = |refusal: &Refusal| match refusal.cause {
        Cause::Insufficient { requested, used, allocatable, .. } => {
            requested.saturating_add(used).saturating_sub(allocatable)
        }
        Cause::Skew { count, least, .. } => count - least,
        _ => 0,
    };
    node.refusals.iter().map(gap).collect()
}

/// Whether it would hold on an empty node too.
fn is_lasting(cause: &Cause) -> bool {
    !matches!(
        cause,
        Cause::Insufficient { .. }
            | Cause::HostPort { .. }
            | Cause::TooManyVolumes { .. }
            | Cause::Skew { .. }
            | Cause::NoCompanion { .. }
            | Cause::Avoids { .. }
            | Cause::AvoidedBy { .. }
    )
}
