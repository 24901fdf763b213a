//! The answer: each workload's running pods before, at the worst moment and at the end.

use std::collections::BTreeMap;
use std::sync::Arc;

use budget::{Budget, Exceeded, price};
use cluster::{Cluster, Key, Notice, PodState};
use futures_lite::future::yield_now;

use crate::blocker::Ending;
use crate::doubt::Doubts;
use crate::moment::Recording;
use crate::residents::{owner, runs, same_pod};
use crate::trial::Trial;
use crate::{Action, Blocker, Case, Doubt, Moment, Stage, drain, loss};

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// Each that has a pod on those nodes, by namespace and name.
    pub workloads: Vec<Fate>,
    /// Those that have none there, and lose a pod to a replacement of higher priority.
    pub preempted: Vec<Fate>,
    /// Why a real cluster may answer otherwise.
    pub unsure: Vec<Doubt>,
}

/// What becomes of one workload. The counts are of pods that are ready, on a machine that is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// A Deployment and not its ReplicaSet. A bare or static pod stands for itself.
    pub workload: Arc<Key>,
    pub before: usize,
    pub worst: usize,
    pub after: usize,
    /// What keeps a pod from leaving comes before what keeps one from returning.
    pub blockers: Vec<Blocker>,
    pub remarks: Vec<Remark>,
    /// A DaemonSet or a static pod, which is not expected to move.
    pub is_tied_to_nodes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Every pod that ran was on those nodes, so it is down until a new one is ready.
    AllThere,
    /// After a loss, it has as many pods as before once so many seconds have passed.
    BackAfter(u64),
    /// The drain deletes what its pods keep in an `emptyDir`.
    LosesLocalData,
    /// A new pod runs on this drained node again.
    Returns(String),
    /// A pod of higher priority took the place of one of its own.
    Preempted,
}

/// How a workload fails to survive, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    StaysDown,
    FallsToZero,
    BlocksDrain,
    EndsShort,
}

impl Answer {
    /// The gravest that any workload comes to. `None` if they survive.
    pub fn harm(&self, action: Action) -> Option<Harm> {
        let harm = |fate: &Fate| match fate {
            _ if fate.falls_to_zero() && fate.after == 0 => Harm::StaysDown,
            _ if fate.falls_to_zero() => Harm::FallsToZero,
            _ if action == Action::Drain && fate.blockers.iter().any(Blocker::holds_a_pod) => {
                Harm::BlocksDrain
            }
            _ => Harm::EndsShort,
        };
        self.workloads.iter().filter(|fate| !fate.survives()).map(harm).min()
    }

    pub fn survives(&self) -> bool {
        self.workloads.iter().all(Fate::survives)
    }

    /// The preempted too. Those that don't survive, then the survivors, then those that stay with their nodes.
    pub fn gravest_first(&self) -> Vec<&Fate> {
        let mut fates: Vec<_> = self.preempted.iter().chain(&self.workloads).collect();
        fates.sort_by_key(|fate| (fate.survives(), fate.is_tied_to_nodes));
        fates
    }
}

impl Fate {
    pub fn falls_to_zero(&self) -> bool {
        self.before > 0 && self.worst == 0
    }

    pub fn ends_short(&self) -> bool {
        self.after < self.before
    }

    pub fn survives(&self) -> bool {
        self.is_tied_to_nodes || !(self.falls_to_zero() || self.ends_short()) && self.blockers.is_empty()
    }
}

pub async fn answer(cluster: &Cluster, action: Action, case: &Case) -> Result<Answer, Exceeded> {
    let work = async { conclude(&play(cluster, action, case, None).await, action, case).await };
    budget::bounded(&mut Budget::for_input(cluster.input_bytes()), work).await
}

/// How that answer comes about, from [`Stage::Before`] to [`Stage::End`].
pub async fn moments(cluster: &Cluster, action: Action, case: &Case) -> Result<Vec<Moment>, Exceeded> {
    let work = async {
        play(cluster, action, case, Some(Recording::default())).await.recording.unwrap_or_default().0
    };
    budget::bounded(&mut Budget::for_input(cluster.input_bytes()), work).await
}

async fn play(cluster: &Cluster, action: Action, case: &Case, recording: Option<Recording>) -> Trial {
    let mut trial = Trial::new(cluster, case, recording).await;
    trial.record(Stage::Before);
    match action {
        Action::Lose => loss::lose(&mut trial, case).await,
        Action::Drain => drain::drain(&mut trial, case).await,
    }
    trial.record(Stage::End);
    trial
}

async fn conclude(trial: &Trial, action: Action, case: &Case) -> Answer {
    let (cluster, notices) = (&trial.cluster, trial.cluster.notices());
    let mut pods = BTreeMap::<_, Vec<&PodState>>::new();
    for pod in budget::afford(price::PIECE, cluster.pods()) {
        pods.entry(owner(pod)).or_default().push(pod);
    }
    let (mut workloads, mut preempted, mut doubts) =
        (Vec::new(), Vec::new(), Doubts::new(&trial.start, action));
    for workload in trial.counts.keys() {
        let residents = trial.residents.get(workload);
        if residents.is_none() && !trial.preempted.contains(workload) {
            continue;
        }
        let pods = pods.get(workload).map_or(&[][..], Vec::as_slice);
        let new_pods: Vec<_> =
            pods.iter().copied().filter(|pod| same_pod(&trial.start, pod).is_none()).collect();
        let its_residents = residents.map_or(&[][..], |residents| &residents.pods);
        let ending = Ending { cluster, case, workload, residents: its_residents, pods, new_pods: &new_pods };
        let fate = fate(trial, action, workload, ending, &notices);
        if !fate.is_tied_to_nodes {
            doubts.consider(ending, &fate.blockers);
        }
        if residents.is_some() { &mut workloads } else { &mut preempted }.push(fate);
        yield_now().await;
    }
    for fates in [&mut workloads, &mut preempted] {
        fates.sort_by_cached_key(|fate| (fate.workload.namespace.clone(), fate.workload.name.clone()));
    }
    Answer { workloads, preempted, unsure: doubts.finish(cluster, case).await }
}

fn fate(trial: &Trial, action: Action, workload: &Arc<Key>, ending: Ending, notices: &[Notice]) -> Fate {
    let count = trial.counts.get(workload).copied().unwrap_or_default();
    let mut fate = Fate {
        workload: workload.clone(),
        before: count.before,
        worst: count.worst,
        after: count.now,
        blockers: trial.held.get(workload).cloned().unwrap_or_default(),
        remarks: Vec::new(),
        is_tied_to_nodes: trial.residents.get(workload).is_some_and(|it| it.is_tied_to_nodes),
    };
    if fate.is_tied_to_nodes {
        return fate;
    }
    let ran_there = ending.residents.iter().filter(|pod| runs(&trial.start, pod)).count();
    if fate.falls_to_zero() && fate.after > 0 && ran_there == fate.before {
        fate.remarks.push(Remark::AllThere);
    }
    match action {
        Action::Lose => fate.remarks.extend(count.back_at.map(Remark::BackAfter)),
        Action::Drain => {
            fate.blockers.extend(ending.lingering());
            fate.remarks.extend(drain_remarks(&trial.start, ending));
        }
    }
    fate.remarks.extend(trial.preempted.contains(workload).then_some(Remark::Preempted));
    for blocker in fate.ends_short().then(|| ending.shortfall(&trial.start, notices)).into_iter().flatten() {
        if !fate.blockers.contains(&blocker) {
            fate.blockers.push(blocker);
        }
    }
    fate
}

fn drain_remarks(start: &Cluster, ending: Ending) -> impl Iterator<Item = Remark> {
    let evicted = ending.residents.iter().find(|pod| same_pod(ending.cluster, pod).is_none());
    let has_local_data = evicted.and_then(|pod| start.get(&pod.key)).is_some_and(|pod| {
        let mut volumes = pod.document["spec"]["volumes"].as_array().into_iter().flatten();
        volumes.any(|volume| !volume["emptyDir"].is_null())
    });
    let mut nodes = ending.new_pods.iter().filter(|pod| runs(ending.cluster, pod)).flat_map(|pod| &pod.node);
    let returns = nodes.find(|node| ending.case.nodes.contains(*node)).cloned().map(Remark::Returns);
    has_local_data.then_some(Remark::LosesLocalData).into_iter().chain(returns)
}
