//! What the answer depends on, and the input lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cluster::{Cluster, Coverage, Denial, Key, Kind, Notice, PodState, REVISION_LABEL};
use explain::{Explanation, Gap, Uncertainty};
use futures_lite::future::yield_now;
use manifest::{AccessMode, Claim, HAD_FINALIZER, Origin, PodSpec, Unsimulated};

use crate::blocker::Ending;
use crate::residents::{controller, has_unknown_controller, is_on, owner, runs, same_pod};
use crate::{Action, Blocker, Case, control_plane};

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The input has only a part of the nodes or of the pods, or of what there is to know of them.
    Input(Uncertainty),
    /// So many of the control plane's nodes are down that a real one may stop.
    ControlPlane { down: usize, total: usize },
    /// A drain of a dump that may have left out the PodDisruptionBudgets.
    NoBudgets,
    /// It holds for each of these workloads.
    Workloads(Concern, Vec<Key>),
    /// It holds for the verdict on a new pod of each of these workloads.
    NewPods(Uncertainty, Vec<Key>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    /// It was made up from its pods.
    Inferred,
    /// Its pods are made by a controller that is not simulated, or is not in the input.
    UnknownController,
    /// Its pods mount claims or volumes that are not in the dump.
    StorageLeftOut,
    /// A pod runs here from the start, which the real cluster had not placed or made.
    RunsOnlyHere,
    /// A new pod runs here, while a real one would wait for a disk that is still attached to a lost node.
    StillAttached,
    /// It had a pod that was not ready, and its replacement is taken to be.
    WasUnready,
    /// Its pod is not as its template makes one: a webhook has added a sidecar, say, or it was resized.
    UnlikeTemplate,
    /// A drained pod had a finalizer, which the import dropped. The real drain waits until that is taken off.
    HadFinalizer,
}

pub(crate) struct Doubts<'a> {
    start: &'a Cluster,
    coverage: Coverage,
    action: Action,
    moves_real_pods: bool,
    moves_described_pods: bool,
    concerns: BTreeMap<Concern, BTreeSet<Key>>,
    /// What bears on whether a workload's new pods are made and started, wherever they would go.
    replacements: Vec<(Uncertainty, Key)>,
    /// The new pods whose verdicts stand for those of their replicas.
    samples: BTreeSet<Arc<Key>>,
}

impl<'a> Doubts<'a> {
    pub(crate) fn new(start: &'a Cluster, action: Action) -> Self {
        let (moves_real_pods, moves_described_pods, concerns, replacements, samples) = Default::default();
        Self {
            start,
            coverage: start.coverage(),
            action,
            moves_real_pods,
            moves_described_pods,
            concerns,
            replacements,
            samples,
        }
    }

    /// For a workload that is meant to move.
    pub(crate) fn consider(&mut self, ending: Ending, blockers: &[Blocker]) {
        let (start, residents) = (self.start, ending.residents);
        let any = |holds: &dyn Fn(&PodState) -> bool| residents.iter().any(holds);
        let is_inferred = |key: &Key| start.origin(key) == Origin::Inferred;
        let has_new_running = ending.new_pods.iter().any(|pod| runs(ending.cluster, pod));
        let was_unready = |pod: &PodState| pod.is_active() && !pod.ready && is_on(start, pod);
        let was_changed = |old: &PodState| {
            let twin = ending.new_pods.iter().find(|new| has_same_template(old, new));
            start.origin(&old.key) == Origin::Dumped
                && twin.is_some_and(|new| !is_placed_alike(&old.pod.spec, &new.pod.spec))
        };
        let runs_only_here = |pod: &PodState| {
            let is_open = start.reported(pod).is_some_and(|it| it.is_refusal() || !self.coverage.is_wide());
            runs(start, pod) && (is_open || start.reported_absence(pod).is_some())
        };
        let had_finalizer = |pod: &PodState| {
            let pod = start.get(&pod.key).filter(|_| has_left(ending, pod));
            pod.is_some_and(|it| it.document["metadata"]["annotations"][HAD_FINALIZER].is_string())
        };
        let mut old_pods = residents.iter().chain(ending.pods.iter().filter_map(|pod| same_pod(start, pod)));
        let findings = [
            (
                Concern::Inferred,
                is_inferred(ending.workload) || any(&|pod| controller(pod).iter().any(is_inferred)),
            ),
            (Concern::UnknownController, any(&|pod| has_unknown_controller(start, pod))),
            (
                Concern::StorageLeftOut,
                ending.workload.kind != Kind::Pod && any(&|pod| lacks_storage(start, pod)),
            ),
            (Concern::RunsOnlyHere, old_pods.any(runs_only_here)),
            (Concern::StillAttached, waits_for_a_disk(ending)),
            (Concern::WasUnready, has_new_running && any(&was_unready)),
            (Concern::UnlikeTemplate, any(&was_changed)),
            (Concern::HadFinalizer, self.action == Action::Drain && any(&had_finalizer)),
        ];
        for (concern, _) in findings.into_iter().filter(|&(_, holds)| holds) {
            self.concerns.entry(concern).or_default().insert(ending.workload.clone());
        }
        self.consider_replacements(ending, blockers);
        self.moves_real_pods |= any(&|pod| start.origin_of(pod) != Origin::Written);
        self.moves_described_pods |= any(&|pod| start.origin_of(pod) == Origin::Described);
        let samples =
            [true, false].map(|has_node| ending.new_pods.iter().find(|pod| pod.node.is_some() == has_node));
        // Each verdict takes a trace of every node, so those that nothing can be missing from are left out.
        let is_open = |pod: &PodState| {
            let is_plain = pod.pod.spec.volumes.is_empty() && pod.pod.spec.scheduler_name.is_none();
            self.coverage.is_imported && !(self.coverage.is_wide() && is_plain)
                || !ending.cluster.unsimulated_for(pod).is_empty()
        };
        self.samples
            .extend(samples.into_iter().flatten().filter(|pod| is_open(pod)).map(|pod| pod.key.clone()));
    }

    fn consider_replacements(&mut self, ending: Ending, blockers: &[Blocker]) {
        let left = ending.residents.iter().find(|pod| has_left(ending, pod));
        let pod = ending.new_pods.first().copied().or(left);
        let mut notes = pod.map(|pod| ending.cluster.unsimulated_for(pod)).unwrap_or_default();
        notes.retain(|note| {
            bears_on_replacing(note.what)
                && (note.what == Unsimulated::JobPolicy || !ending.new_pods.is_empty())
        });
        let coverage = &self.coverage;
        let lacks_class = coverage.is_imported
            && blockers.iter().filter_map(missing_class).any(|kind| !coverage.has(&kind));
        let gap = lacks_class.then_some(Uncertainty::LeftOut(Gap::PodClasses));
        let found = notes.into_iter().map(Uncertainty::Unsimulated).chain(gap);
        self.replacements.extend(found.map(|it| (it, ending.workload.clone())));
    }

    pub(crate) async fn finish(self, end: &Cluster, case: &Case) -> Vec<Doubt> {
        let coverage = &self.coverage;
        let gaps = [
            (coverage.has_listed_nodes, Uncertainty::ListedNodes),
            (coverage.may_lack_nodes, Uncertainty::LeftOut(Gap::Nodes)),
            (coverage.lacks_pods && !coverage.has_listed_nodes, Uncertainty::LeftOut(Gap::Pods)),
            (coverage.has_listed_pods, Uncertainty::ListedPods),
            (self.moves_described_pods, Uncertainty::Described),
        ];
        let mut doubts =
            Vec::from_iter(control_plane::doubt(self.start, case).filter(|_| self.action == Action::Lose));
        doubts.extend(gaps.into_iter().filter_map(|(holds, it)| holds.then_some(Doubt::Input(it))));
        if self.action == Action::Drain && self.moves_real_pods && coverage.lacks(&Kind::PodDisruptionBudget)
        {
            doubts.push(Doubt::NoBudgets);
        }
        let concerns = self.concerns.iter();
        doubts.extend(
            concerns.map(|(&concern, keys)| Doubt::Workloads(concern, keys.iter().cloned().collect())),
        );
        for (uncertainty, workload) in &self.replacements {
            add(&mut doubts, uncertainty.clone(), workload);
        }
        for Explanation { pod, unsure, .. } in
            Explanation::of_decisions(end, |pod| self.samples.contains(&pod.key))
        {
            for uncertainty in unsure.into_iter().filter(|it| self.matters(it, owner(&pod))) {
                add(&mut doubts, uncertainty, owner(&pod));
            }
            yield_now().await;
        }
        doubts
    }

    fn matters(&self, uncertainty: &Uncertainty, workload: &Key) -> bool {
        match uncertainty {
            // They only sway the choice among the nodes that fit, as a tie does.
            Uncertainty::LeftOut(Gap::Services) => false,
            // That is judged at the start, while the dump's pods are all there.
            Uncertainty::LeftOut(Gap::Pods) => false,
            Uncertainty::LeftOut(Gap::Claims | Gap::Volumes | Gap::StorageClasses) => {
                !self.concerns.get(&Concern::StorageLeftOut).is_some_and(|told| told.contains(workload))
            }
            // Those are told already.
            Uncertainty::Unsimulated(note) => !bears_on_replacing(note.what),
            _ => true,
        }
    }
}

/// A pod that runs has passed these, and its replacement has to pass them anew.
fn bears_on_replacing(what: Unsimulated) -> bool {
    matches!(what, Unsimulated::Policy | Unsimulated::JobPolicy | Unsimulated::Sysctl)
}

fn has_same_template(one: &PodState, other: &PodState) -> bool {
    let [one, other] = [one, other].map(|pod| &pod.pod.meta);
    one.controller == other.controller && one.labels.get(REVISION_LABEL) == other.labels.get(REVISION_LABEL)
}

/// By what webhooks and admission plugins are known to change.
fn is_placed_alike(old: &PodSpec, new: &PodSpec) -> bool {
    (old.requests(), old.scheduler()) == (new.requests(), new.scheduler())
        && (&old.node_selector, &old.node_affinity.required)
            == (&new.node_selector, &new.node_affinity.required)
        && old.tolerations.iter().all(|toleration| new.tolerations.contains(toleration))
}

/// Whether this resident has been told to go.
fn has_left(ending: Ending, pod: &PodState) -> bool {
    same_pod(ending.cluster, pod).is_none_or(|now| now.terminating)
}

/// The kind of the class for want of which new pods are refused.
fn missing_class(blocker: &Blocker) -> Option<Kind> {
    let Blocker::Stopped(Notice::Refused { message, denial, .. }) = blocker else { return None };
    match denial {
        Some(Denial::NoRuntimeClass { .. }) => Some(Kind::RuntimeClass),
        None if message.contains("no PriorityClass") => Some(Kind::PriorityClass),
        _ => None,
    }
}

/// Each uncertainty is told once.
fn add(doubts: &mut Vec<Doubt>, uncertainty: Uncertainty, workload: &Key) {
    let is_it =
        |doubt: &&mut Doubt| matches!(doubt, Doubt::Input(it) | Doubt::NewPods(it, _) if *it == uncertainty);
    match doubts.iter_mut().find(is_it) {
        Some(Doubt::NewPods(_, workloads)) if workloads.last() != Some(workload) => {
            workloads.push(workload.clone())
        }
        Some(_) => {}
        None => doubts.push(Doubt::NewPods(uncertainty, vec![workload.clone()])),
    }
}

/// A real pod that is on a node has had all its claims bound.
fn lacks_storage(cluster: &Cluster, pod: &PodState) -> bool {
    let storage = cluster.snapshot().storage();
    let is_given = |key: Key| cluster.contains(&key) && cluster.origin(&key) != Origin::Inferred;
    let has_disk = |claim: &Claim| {
        is_given(Key::claim(&claim.namespace, &claim.name))
            && claim.volume_name.as_ref().is_none_or(|volume| is_given(Key::volume(volume)))
    };
    cluster.origin_of(pod) != Origin::Written
        && storage.mounts(&pod.pod).any(|mount| !mount.claim.is_some_and(|claim| has_disk(claim)))
}

/// A disk for one node is detached only once its old pod is gone, and a pod on a lost node stays Terminating.
fn waits_for_a_disk(ending: Ending) -> bool {
    let (cluster, storage) = (ending.cluster, ending.cluster.snapshot().storage());
    let is_attached = |driver: &str| {
        cluster
            .get(&Key::new("CSIDriver", "", driver))
            .is_none_or(|it| it.document["spec"]["attachRequired"] != false)
    };
    let disks = |pod: &PodState| -> Vec<String> {
        let volumes =
            storage.mounts(&pod.pod).filter_map(|mount| storage.volume(mount.claim?.bound_volume()?));
        let is_shared =
            |mode: &AccessMode| matches!(mode, AccessMode::ReadWriteMany | AccessMode::ReadOnlyMany);
        volumes
            .filter(|volume| !volume.offers.access_modes.iter().any(is_shared))
            .filter(|volume| volume.csi.as_ref().is_some_and(|(driver, _)| is_attached(driver)))
            .map(|volume| volume.name.clone())
            .collect()
    };
    let stuck =
        ending.residents.iter().filter_map(|pod| same_pod(cluster, pod)).filter(|pod| pod.terminating);
    let held: BTreeSet<_> = stuck.flat_map(disks).collect();
    let running = ending.new_pods.iter().filter(|pod| !held.is_empty() && runs(cluster, pod));
    running.flat_map(|pod| disks(pod)).any(|disk| held.contains(&disk))
}
