//! What a fix does besides placing the pod, and what a trial can't vouch for.

use std::collections::BTreeMap;

use cluster::{Coverage, Key, Kind, Outcome, Phase, PodState};
use manifest::Owner;

use crate::real::is_stranger;
use crate::subject::{Subject, family, is_last_ready, members};
use crate::{AdmissionRemedy, Fix, Remedy, Rule, StorageRemedy};

#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    /// This pod, Job or unbound claim is deleted and created again.
    Remakes(Key),
    /// The workload's Pending pods are deleted, since it would not replace them by itself.
    DeletesPending,
    /// The pod is changed, and not the template of this owner.
    OnlyThisPod(Owner),
    /// The workload has an owner of its own, which has its own copy of the template.
    Managed(Owner),
    /// The StatefulSet makes its next claims as it made this one.
    ClaimTemplate,
    /// This many running pods are replaced.
    Restarts(usize),
    /// A rollout may leave only `least` pods running, which may be none.
    FewRunning { least: usize, wanted: usize },
    /// Later rollouts go by the new strategy too.
    StrategyStays,
    /// With a rule relaxed, `count` of the workload's `placed` pods were on this node.
    Crowds { node: String, count: usize, placed: usize },
    /// The Job is not in the input, and may have completions whose pods are gone.
    RepeatsWork,
    /// The Deployment is paused, and resuming it rolls out whatever else was changed meanwhile.
    Resumes,
    /// Whoever set a gate may be waiting for something.
    GatedOnPurpose,
    /// These workloads lost every ready pod to preemption.
    Interrupts(Vec<Key>),
    /// Pods are moved or preempted, and the input may lack their PodDisruptionBudgets.
    BudgetsUnchecked,
    /// These pods of other workloads were preempted in the trial.
    Evicts(Vec<Key>, Fate),
    /// A freed volume holds the data of its earlier claim.
    OldData,
    /// A new node takes a machine.
    NoMachine,
    /// A label has to be true of the machine.
    LabelMustBeTrue,
    /// Someone has cordoned the node, for a reason that the cluster doesn't record.
    CordonedOnPurpose,
    /// The taint keeps the node for some work, and nothing says that this pod is of that sort.
    KeptForOthers,
    /// With the taint gone, any pod may land there.
    OpensNode,
    /// Podplace knows what a container requests, and not what it uses.
    UsageUnknown,
    /// The port no longer answers on the node's address.
    PortCloses,
    /// The class is given to every claim that names none.
    EveryClaim,
    /// The nodes' container runtime has to know the handler.
    NeedsHandler,
}

impl Caution {
    const FIRST_HARMLESS: u8 = 5;

    /// The lower is told first.
    pub(crate) fn rank(&self) -> u8 {
        match self {
            Self::Evicts(..) | Self::Remakes(_) | Self::OldData => 0,
            Self::Interrupts(_) | Self::RepeatsWork | Self::Restarts(_) => 1,
            Self::BudgetsUnchecked | Self::FewRunning { .. } => 2,
            Self::Crowds { .. } | Self::PortCloses | Self::Resumes | Self::GatedOnPurpose => 3,
            Self::OpensNode | Self::EveryClaim | Self::NoMachine => 4,
            Self::StrategyStays
            | Self::LabelMustBeTrue
            | Self::CordonedOnPurpose
            | Self::KeptForOthers
            | Self::UsageUnknown
            | Self::NeedsHandler => Self::FIRST_HARMLESS,
            Self::DeletesPending | Self::OnlyThisPod(_) | Self::Managed(_) | Self::ClaimTemplate => 6,
        }
    }

    /// Whether it tells of harm that the commands may do, and not of what to check or to do besides.
    pub fn is_about_harm(&self) -> bool {
        self.rank() < Self::FIRST_HARMLESS
    }
}

/// What became of an evicted pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Its workload placed a new one.
    Replaced,
    /// Its workload is left with a Pending pod.
    Stranded,
    /// Nothing makes it again.
    Lost,
}

/// Those that follow from the remedies, and from how the cluster differs `after` the fix from one left `untouched`.
pub(crate) fn cautions(fix: &Fix, untouched: &Subject, after: &Subject, coverage: &Coverage) -> Vec<Caution> {
    let mut all = Vec::new();
    for caution in fix.remedies.iter().flat_map(|remedy| of_remedy(remedy, untouched)) {
        if !all.contains(&caution) {
            all.push(caution);
        }
    }
    if untouched.is_real
        && fix.remedies.iter().any(Remedy::changes_the_pod)
        && untouched.controller().is_some()
    {
        let is_replaced = |old: &&PodState| {
            old.phase == Phase::Running
                && after.cluster.pod(&old.key).is_none_or(|new| new.pod.meta.labels != old.pod.meta.labels)
        };
        all.extend(
            Some(untouched.placed().filter(is_replaced).count()).filter(|&it| it > 0).map(Caution::Restarts),
        );
    }
    let victims = victims(untouched, after);
    for fate in [Fate::Replaced, Fate::Stranded, Fate::Lost] {
        let alike = victims.iter().filter(|victim| self::fate(victim, untouched, after) == fate);
        all.extend(
            Some(alike.cloned().collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
                .map(|it| Caution::Evicts(it, fate)),
        );
    }
    if untouched.is_real {
        all.extend(interruption(&victims, untouched));
        all.extend(crowding(fix, untouched, after));
    }
    let disrupts = !victims.is_empty() || fix.remedies.iter().any(|it| matches!(it, Remedy::MoveOff { .. }));
    all.extend((disrupts && coverage.lacks(&Kind::PodDisruptionBudget)).then_some(Caution::BudgetsUnchecked));
    all
}

fn interruption(victims: &[Key], untouched: &Subject) -> Option<Caution> {
    let pods = victims.iter().filter_map(|key| untouched.cluster.pod(key));
    let last = pods.filter(|pod| is_last_ready(untouched.cluster, pod, victims));
    let mut workloads: Vec<_> = last.filter_map(|pod| pod.workload.as_deref().cloned()).collect();
    workloads.sort();
    workloads.dedup();
    (!workloads.is_empty()).then_some(Caution::Interrupts(workloads))
}

/// A spread constraint lets replicas share a node anyway, so there it is news only if they all do.
fn crowding(fix: &Fix, untouched: &Subject, after: &Subject) -> Option<Caution> {
    let fullest = |subject: &Subject| {
        let mut counts = BTreeMap::<_, usize>::new();
        subject
            .placed()
            .filter_map(|pod| pod.node.clone())
            .for_each(|node| *counts.entry(node).or_default() += 1);
        counts.into_iter().max_by_key(|&(_, count)| count)
    };
    let ((node, count), placed) = (fullest(after)?, after.placed().count());
    let is_relaxed = fix.remedies.iter().any(|remedy| match remedy {
        Remedy::Relax(Rule::PodAntiAffinity(_)) => true,
        Remedy::Relax(Rule::Spread(_)) => count == placed,
        _ => false,
    });
    let before = fullest(untouched).map_or(1, |(_, count)| count);
    (is_relaxed && count > before).then_some(Caution::Crowds { node, count, placed })
}

fn of_remedy(remedy: &Remedy, subject: &Subject) -> Vec<Caution> {
    let on_real = |caution| Vec::from_iter(subject.is_real.then_some(caution));
    match remedy {
        Remedy::Storage(StorageRemedy::ChangeClaim { claim, .. }) => {
            let is_templated = subject.key.kind == Kind::StatefulSet
                && subject.members().any(|pod| claim.name.ends_with(&format!("-{}", pod.key.name)));
            Vec::from_iter(is_templated.then_some(Caution::ClaimTemplate))
        }
        Remedy::Storage(StorageRemedy::FreeVolume { .. }) => vec![Caution::OldData],
        Remedy::Storage(StorageRemedy::MakeDefault { .. }) => vec![Caution::EveryClaim],
        Remedy::Admission(AdmissionRemedy::CreateRuntimeClass { .. }) => vec![Caution::NeedsHandler],
        Remedy::AddNode { .. } | Remedy::AddLabelledNode { .. } if !subject.is_real => {
            vec![Caution::NoMachine]
        }
        Remedy::DropHostPort { .. } => vec![Caution::PortCloses],
        Remedy::NoSurge { unavailable, .. } => {
            let wanted = subject.wanted();
            let least = wanted.saturating_sub(*unavailable);
            let matters = subject.placed().next().is_some() && (subject.is_real || least == 0);
            let few = matters.then_some(Caution::FewRunning { least, wanted });
            few.into_iter().chain(on_real(Caution::StrategyStays)).collect()
        }
        Remedy::Ungate { .. } => on_real(Caution::GatedOnPurpose),
        Remedy::Label { .. } => on_real(Caution::LabelMustBeTrue),
        Remedy::Tolerate { .. } if is_stranger(subject) => on_real(Caution::KeptForOthers),
        Remedy::Uncordon { .. } => on_real(Caution::CordonedOnPurpose),
        Remedy::Untaint { .. } => on_real(Caution::OpensNode),
        Remedy::LowerRequestOf { .. } | Remedy::StateAmounts(_) | Remedy::BoundAmounts(_) => {
            on_real(Caution::UsageUnknown)
        }
        _ => Vec::new(),
    }
}

/// The pods of other workloads that the subject's pods have preempted, and that would have run on without the fix.
fn victims(untouched: &Subject, after: &Subject) -> Vec<Key> {
    let preempted = after.members().filter_map(|pod| match pod.outcome()? {
        Outcome::Preempted { victims, .. } => Some(victims),
        _ => None,
    });
    let mut keys: Vec<_> =
        preempted.flatten().map(|pod| Key::pod(&pod.meta.namespace, &pod.meta.name)).collect();
    keys.retain(|key| {
        let (old, new) = (untouched.cluster.pod(key), after.cluster.pod(key));
        old.is_some_and(|old| old.is_active() && *family(old) != untouched.key)
            && old.zip(new).is_none_or(|(old, new)| old.node != new.node || !new.is_active())
    });
    keys.sort();
    keys.dedup();
    keys
}

pub(crate) fn fate(pod: &Key, untouched: &Subject, after: &Subject) -> Fate {
    let Some(workload) = untouched.cluster.pod(pod).and_then(|pod| pod.workload.as_deref()) else {
        return Fate::Lost;
    };
    let placed =
        |subject: &Subject| members(subject.cluster, workload).filter(|pod| pod.node.is_some()).count();
    if placed(after) >= placed(untouched) { Fate::Replaced } else { Fate::Stranded }
}
