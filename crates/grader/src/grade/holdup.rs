//! Why a check finds too few pods running, where the cause is not in the pods' own rules.

use cluster::{Cluster, Key, Kind, Notice, Outcome, PodState};
use placement::{Cause, NodeTrace};

use super::subject::Subject;
use super::{Failure, Phase};
use crate::Count;

/// A `reason` is in Kubernetes' words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holdup {
    /// The workload makes no more pods.
    Workload(Notice),
    /// The claim keeps the pod from every node.
    Claim {
        pod: String,
        claim: String,
        reason: String,
    },
    /// The Job makes no pod for so many seconds, because one has failed or was deleted.
    BackOff {
        job: String,
        seconds: u64,
    },
    /// The pod's disks allow this node, and something else rules it out.
    BesideDisk {
        pod: String,
        node: String,
        reason: String,
    },
    /// The pod's disks allow no node, and nothing else keeps it from this one.
    Disk {
        pod: String,
        node: String,
        reason: String,
    },
    /// The pod was sent to its node by name, and can't have this claim's disk there.
    Unmounted {
        pod: String,
        claim: String,
    },
    Gated {
        pod: String,
    },
    NoScheduler {
        pod: String,
        name: String,
    },
    /// A StatefulSet's pod, whose name the next one needs.
    Terminating {
        pod: String,
        node: String,
    },
}

pub(super) fn behind(failure: &Failure, subject: &Subject, cluster: &Cluster) -> Option<Holdup> {
    if !lacks_pods(failure) {
        return None;
    }
    let makers: Vec<_> = subject.makers(cluster).iter().flatten().map(|maker| Key::of(maker)).collect();
    let stopped =
        cluster.notices().into_iter().find(|notice| makers.contains(notice.workload())).map(Holdup::Workload);
    let stuck = || {
        let is_in_the_way = |pod: &&PodState| {
            pod.terminating
                && pod
                    .workload
                    .as_ref()
                    .is_some_and(|set| set.kind == Kind::StatefulSet && makers.contains(set))
        };
        let pod = cluster.pods().find(is_in_the_way)?;
        Some(Holdup::Terminating { pod: pod.key.name.clone(), node: pod.node.clone()? })
    };
    let waiting = || of_pod(subject.pods(cluster).into_iter().find(|pod| pod.node.is_none())?, cluster);
    let unmounted = || {
        subject.pods(cluster).into_iter().find_map(|pod| {
            let claim = cluster.unmountable_claim(pod)?;
            Some(Holdup::Unmounted { pod: pod.key.name.clone(), claim })
        })
    };
    let backing_off = || {
        let mut waits = makers.iter().filter_map(|job| Some((job, cluster.job_back_off(job)?)));
        waits.next().map(|(job, seconds)| Holdup::BackOff { job: job.name.clone(), seconds })
    };
    stopped.or_else(stuck).or_else(unmounted).or_else(waiting).or_else(backing_off)
}

fn lacks_pods(failure: &Failure) -> bool {
    match failure {
        Failure::Count { phase: Phase::Running, expected, actual, .. } => match expected {
            Count::All | Count::AtLeast(_) => true,
            Count::Between(least, _) => actual < least,
        },
        Failure::Count { phase: Phase::Pending, expected: Count::Between(_, most), actual, .. } => {
            actual > most
        }
        Failure::NoPods { .. }
        | Failure::NoneRunning
        | Failure::Uncovered { .. }
        | Failure::NotRolledOut { .. } => true,
        _ => false,
    }
}

fn of_pod(state: &PodState, cluster: &Cluster) -> Option<Holdup> {
    let pod = state.key.name.clone();
    match state.outcome()? {
        Outcome::Gated { .. } => return Some(Holdup::Gated { pod }),
        Outcome::OtherScheduler { name } => return Some(Holdup::NoScheduler { pod, name: name.clone() }),
        _ if state.pod.spec.volumes.is_empty() => return None,
        _ => {}
    }
    let trace = placement::trace(cluster.snapshot(), &state.pod);
    if let Some(veto) = &trace.veto {
        let Cause::Volume { name, .. } = &veto.cause else { return None };
        return Some(Holdup::Claim { pod, claim: name.clone(), reason: veto.reason().into() });
    }
    let is_about_disks = |cause: &Cause| matches!(cause, Cause::Volume { .. } | Cause::TooManyVolumes { .. });
    let only_disks = |node: &&NodeTrace| node.refusals.iter().all(|refusal| is_about_disks(&refusal.cause));
    let node = trace.nodes.iter().find(only_disks)?;
    let has_disks = |node: &&NodeTrace| !node.refusals.iter().any(|refusal| is_about_disks(&refusal.cause));
    // The one that is likeliest to be opened to the pod.
    let distance = |node: &&NodeTrace| (!cluster.is_powered(&node.node.name), node.refusals.len());
    let named = |node: &NodeTrace| Some((node.node.name.clone(), node.refusals.first()?.reason().into()));
    match trace.nodes.iter().filter(has_disks).min_by_key(distance) {
        Some(near) => named(near).map(|(node, reason)| Holdup::BesideDisk { pod, node, reason }),
        None => named(node).map(|(node, reason)| Holdup::Disk { pod, node, reason }),
    }
}
