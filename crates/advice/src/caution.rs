//! What a fix does besides placing the pod, and what a trial can't vouch for.

use cluster::{Key, Kind, Outcome, PodState};
use manifest::Owner;

use crate::real::is_stranger;
use crate::subject::{Subject, family, members};
use crate::{AdmissionRemedy, Fix, Remedy, StorageRemedy};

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
    /// A rollout may stop the last old pod before a new one is ready.
    Downtime,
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
pub(crate) fn cautions(fix: &Fix, untouched: &Subject, after: &Subject) -> Vec<Caution> {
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
            after.cluster.pod(&old.key).is_none_or(|new| new.pod.meta.labels != old.pod.meta.labels)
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
    all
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
        Remedy::NoSurge { unavailable, .. }
            if *unavailable >= subject.wanted() && subject.placed().next().is_some() =>
        {
            vec![Caution::Downtime]
        }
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
