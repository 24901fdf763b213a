//! Why a verdict may not be that of the real cluster: the cluster itself says otherwise, or the input lacks
//! something that the verdict rests on.

use std::sync::Arc;

use cluster::{Agreement, Cluster, Coverage, Key, Kind, Outcome, PodState, Reported, selects_namespaces};
use manifest::{Note, Origin, Unsimulated};
use placement::{Cause, Snapshot, Trace, Unbound, VolumeFault};

const CONTROL_PLANE: [&str; 2] = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
const ZONE: &str = "topology.kubernetes.io/zone";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Uncertainty {
    /// The real scheduler found no node, and Podplace finds one.
    Placed,
    /// The real scheduler found no node, for a reason that passes by itself here.
    Passed,
    OtherReasons,
    /// The real scheduler knew of `real` nodes, and the input has `given`.
    NodeCount {
        real: usize,
        given: usize,
    },
    /// The input has fewer pods of this workload than it wants, with the real cluster's reason if it gives one.
    NotInInput {
        workload: Arc<Key>,
        message: Option<Arc<str>>,
    },
    /// Pods that the real cluster has not placed take room here.
    GuessedPods,
    /// Both refuse the pod, but Podplace only because of such pods.
    RefusedByGuesses,
    /// This workload loses each pod that it makes, and Podplace has stopped it.
    Runaway(Key),
    NoNodes,
    LeftOut(Gap),
    /// The pod names a scheduler whose profile is not known.
    OtherScheduler(String),
    /// The nodes are from a table, which has neither their taints nor their size.
    ListedNodes,
    /// A table doesn't show the taint that this node probably has.
    ControlPlane(String),
    /// The pod is from `kubectl describe`, which shows no affinity.
    Described,
    /// The other pods are rows of `kubectl describe node`, with no labels, rules or ports.
    ListedPods,
    Unsimulated(Note),
}

/// Objects that the input seems to lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Nodes,
    Pods,
    Claims,
    Volumes,
    StorageClasses,
    CsiNodes,
    Namespaces,
    Services,
    Budgets,
    /// PriorityClasses and RuntimeClasses, which admission looks up.
    PodClasses,
}

impl Gap {
    /// The command that prints them.
    pub fn command(self) -> &'static str {
        match self {
            Self::Nodes => "kubectl get nodes,pods -A -o yaml",
            Self::Pods => "kubectl get pods -A -o yaml",
            Self::Claims | Self::Volumes | Self::StorageClasses | Self::CsiNodes => {
                "kubectl get pvc,pv,sc,csinode -A -o yaml"
            }
            Self::Namespaces => "kubectl get namespaces -o yaml",
            Self::Services => "kubectl get services -A -o yaml",
            Self::Budgets => "kubectl get pdb -A -o yaml",
            Self::PodClasses => "kubectl get priorityclass,runtimeclass -o yaml",
        }
    }
}

impl Uncertainty {
    /// Whether the reasons that Podplace finds are probably not the real ones, so that a fix for them would mislead.
    pub fn voids_reasons(&self) -> bool {
        matches!(
            self,
            Self::Placed
                | Self::Passed
                | Self::OtherReasons
                | Self::RefusedByGuesses
                | Self::NoNodes
                | Self::LeftOut(
                    Gap::Claims | Gap::Volumes | Gap::StorageClasses | Gap::Namespaces | Gap::PodClasses
                )
        )
    }
}

/// One verdict, and all that its certainty is judged by.
pub(crate) struct Grounds<'a> {
    pub cluster: &'a Cluster,
    pub coverage: &'a Coverage,
    pub pod: &'a PodState,
    /// The cluster that `trace` is of.
    pub then: &'a Snapshot,
    pub trace: &'a Trace,
}

impl Grounds<'_> {
    /// The most telling first.
    pub(crate) fn uncertainties(&self) -> Vec<Uncertainty> {
        if !self.coverage.is_imported {
            return Vec::new();
        }
        let absence = self.cluster.reported_absence(self.pod).zip(self.pod.workload.clone());
        let absence =
            absence.map(|(it, workload)| Uncertainty::NotInInput { workload, message: it.message.clone() });
        let runaway = self.coverage.runaway.clone().map(Uncertainty::Runaway);
        if matches!(self.pod.outcome(), Some(Outcome::Gated { .. })) {
            // It may stand in for a pod that the runaway has preempted.
            return Vec::from_iter(absence.or(runaway.filter(|_| self.cluster.reported(self.pod).is_none())));
        }
        let storage = self.gap_in_storage().map(Uncertainty::LeftOut);
        // Where the input has the pod on a node, that is a fact. Only what is said of the nodes can be wrong.
        if self.pod.pod.spec.node_name.is_some() {
            let is_made_up =
                self.coverage.has_made_up_pods && self.cluster.origin_of(self.pod) == Origin::Dumped;
            return absence
                .or(is_made_up.then_some(Uncertainty::LeftOut(Gap::Pods)))
                .into_iter()
                .chain(storage)
                .collect();
        }
        if self.then.nodes().is_empty() {
            return Vec::from_iter((!self.is_confirmed()).then_some(Uncertainty::NoNodes));
        }
        let spec = &self.pod.pod.spec;
        let scheduler = self.then.profile(spec).is_none().then(|| spec.scheduler().into());
        // The scheduler stops at a missing claim or volume, which is then all that there is to know.
        if self.trace.veto.is_some() && storage.is_some() {
            return Vec::from_iter(storage);
        }
        let mut all = Vec::from_iter(self.cluster.reported(self.pod).and_then(|it| self.dispute(it)));
        all.extend(absence);
        all.extend(scheduler.map(Uncertainty::OtherScheduler));
        all.extend(storage);
        if !self.is_confirmed() && !self.trace.nodes.is_empty() {
            all.extend(self.gaps().map(Uncertainty::LeftOut));
            all.extend(self.partial_objects());
            let is_swayed = !self.coverage.guessed_on.is_empty() && !self.cluster.is_guess(self.pod);
            all.extend(is_swayed.then_some(Uncertainty::GuessedPods));
            all.extend(runaway);
        }
        all
    }

    /// Whether a feature that is not simulated could change the verdict.
    pub(crate) fn is_open_to(&self, note: &Note) -> bool {
        match note.what {
            // These act once the pod has its node.
            Unsimulated::Attachment
            | Unsimulated::Resize
            | Unsimulated::Controller
            | Unsimulated::ReadinessGate
            | Unsimulated::JobPolicy
            | Unsimulated::Pressure
            | Unsimulated::Sysctl => false,
            _ if self.pod.pod.spec.node_name.is_some() => false,
            // A pod that a server has stored has been through its policies.
            Unsimulated::Policy => self.cluster.origin_of(self.pod) == Origin::Written,
            Unsimulated::DeviceClaim => true,
            _ => !self.is_confirmed(),
        }
    }

    /// Whether the real scheduler gave the same reasons, and they still stand.
    fn is_confirmed(&self) -> bool {
        self.cluster.reported(self.pod).is_some_and(|reported| match reported.agreement {
            Agreement::Same => {
                let node = self.pod.outcome().and_then(Outcome::node);
                node.or(self.pod.nominated.as_deref()) == self.pod.nominated_in_input()
            }
            Agreement::Passes => !self.has_node(),
            _ => false,
        })
    }

    fn has_node(&self) -> bool {
        self.pod.outcome().and_then(Outcome::node).is_some()
    }

    fn dispute(&self, reported: &Reported) -> Option<Uncertainty> {
        match reported.agreement {
            Agreement::Same | Agreement::Unexplained => {
                self.is_refused_by_guesses().then_some(Uncertainty::RefusedByGuesses)
            }
            Agreement::Untried => None,
            Agreement::Passes => self.has_node().then_some(Uncertainty::Passed),
            Agreement::Succeeds => Some(Uncertainty::Placed),
            Agreement::NodeCount(real) => {
                Some(Uncertainty::NodeCount { real, given: self.then.nodes().len() })
            }
            Agreement::OtherReasons => Some(Uncertainty::OtherReasons),
        }
    }

    /// Such a pod is traced without the guesses, unless it would then fit.
    fn is_refused_by_guesses(&self) -> bool {
        let is_guess = |other: &Arc<manifest::Pod>| {
            let key = Key::pod(&other.meta.namespace, &other.meta.name);
            self.cluster.pod(&key).is_some_and(|it| it.node.is_some() && self.cluster.is_guess(it))
        };
        let nodes = self.coverage.guessed_on.iter().filter_map(|node| self.then.node(node));
        !self.has_node() && nodes.flat_map(|info| &info.pods).any(is_guess)
    }

    fn has_cause(&self, is_it: impl Fn(&Cause) -> bool) -> bool {
        self.trace.nodes.iter().flat_map(|node| &node.refusals).any(|refusal| is_it(&refusal.cause))
    }

    /// One command fetches all of storage, so the first gap stands for the rest.
    fn gap_in_storage(&self) -> Option<Gap> {
        let (coverage, storage) = (self.coverage, self.then.storage());
        let has_fault = |is_it: fn(&VolumeFault) -> bool| {
            self.has_cause(|cause| matches!(cause, Cause::Volume { fault, .. } if is_it(fault)))
        };
        let is_imported = self.cluster.origin_of(self.pod) != Origin::Written;
        // The claims of an imported pod may have been made here, for want of the real ones.
        let is_made_up =
            |name: &str| self.cluster.origin(&Key::claim(&self.pod.key.namespace, name)) != Origin::Dumped;
        // A pod that has its node needs no more than the sign that the dump asked for the kind.
        let may_lack = |kind| {
            if self.pod.pod.spec.node_name.is_some() { coverage.lacks(&kind) } else { !coverage.has(&kind) }
        };
        let lacks_claim = storage.mounts(&self.pod.pod).any(|mount| match mount.claim {
            None => !coverage.is_wide() || may_lack(Kind::PersistentVolumeClaim),
            Some(_) => is_imported && is_made_up(&mount.claim_name) && may_lack(Kind::PersistentVolumeClaim),
        });
        let lacks_class =
            has_fault(|it| matches!(it, VolumeFault::Unbound { why: Unbound::ClassMissing(_), .. }));
        let is_unmatched =
            |it: &VolumeFault| matches!(it, VolumeFault::Unbound { .. } | VolumeFault::NoneFits { .. });
        let has_dumped_claim = || storage.mounts(&self.pod.pod).any(|mount| !is_made_up(&mount.claim_name));
        if self.is_confirmed() {
            // The real scheduler says that the claim is not bound, and not why.
            (lacks_class && coverage.lacks(&Kind::StorageClass)).then_some(Gap::StorageClasses)
        } else if lacks_claim {
            Some(Gap::Claims)
        } else if lacks_class && may_lack(Kind::StorageClass) {
            Some(Gap::StorageClasses)
        } else if has_fault(|it| matches!(it, VolumeFault::VolumeMissing { .. }))
            || may_lack(Kind::PersistentVolume) && has_fault(is_unmatched) && has_dumped_claim()
        {
            Some(Gap::Volumes)
        } else {
            self.shares_attachments().then_some(Gap::CsiNodes).filter(|_| !coverage.has(&Kind::CsiNode))
        }
    }

    /// Whether the pod brings a disk to a node that has some already, so that the node's limit could be reached.
    fn shares_attachments(&self) -> bool {
        let has_disk = |pod| self.then.storage().mounts(pod).next().is_some();
        let node = self.pod.decision.as_ref().and_then(|decided| self.then.node(decided.outcome.node()?));
        self.pod.pod.spec.node_name.is_none()
            && has_disk(&self.pod.pod)
            && node.is_some_and(|info| info.pods.iter().any(|other| has_disk(other)))
    }

    fn gaps(&self) -> impl Iterator<Item = Gap> {
        let (coverage, spec) = (self.coverage, &self.pod.pod.spec);
        let is_counted =
            self.cluster.reported(self.pod).and_then(|it| placement::node_count(it.message.as_ref()?));
        let has_choice = || self.trace.nodes.iter().filter(|node| !node.feasible()).nth(1).is_some();
        let given_nodes = self.trace.nodes.len() + coverage.deleted_nodes;
        let gaps = [
            (
                Gap::Nodes,
                is_counted.map_or(coverage.may_lack_nodes, |real| self.has_node() && real > given_nodes),
            ),
            (Gap::Pods, coverage.lacks_pods && !coverage.has_listed_nodes && self.rests_on_other_pods()),
            (
                Gap::Namespaces,
                !coverage.has(&Kind::Namespace) && (selects_namespaces(spec) || coverage.selects_namespaces),
            ),
            (Gap::Services, !coverage.has(&Kind::Service) && self.may_be_spread_by_a_service()),
            (
                Gap::Budgets,
                matches!(self.pod.outcome(), Some(Outcome::Preempted { .. }))
                    && !coverage.has(&Kind::PodDisruptionBudget)
                    && self.pod.nominated_in_input().is_none()
                    && has_choice(),
            ),
        ];
        gaps.into_iter().filter_map(|(gap, matters)| matters.then_some(gap))
    }

    /// More pods can only take a node away, unless the pod looks for some, or those that are in its way are made up.
    fn rests_on_other_pods(&self) -> bool {
        self.has_node()
            || self.coverage.has_made_up_pods && self.has_cause(Cause::is_about_pods)
            || self
                .cluster
                .reported(self.pod)
                .is_some_and(|reported| reported.is_refusal() && !reported.agrees())
            || self.has_cause(|cause| matches!(cause, Cause::NoCompanion { .. } | Cause::Skew { .. }))
    }

    /// The scheduler spreads the pods of one Service, where no controller or constraint already says how.
    fn may_be_spread_by_a_service(&self) -> bool {
        let pod = &self.pod.pod;
        let owner = pod.meta.controller.as_ref().map(|owner| Kind::from(&owner.kind));
        let feasible: Vec<_> = self.trace.nodes.iter().filter(|node| node.feasible()).collect();
        let is_alike = |other: &Arc<manifest::Pod>| {
            other.meta.namespace == pod.meta.namespace
                && pod.meta.labels.iter().any(|(key, value)| other.meta.labels.get(key) == Some(value))
        };
        let has_zone = |index: usize| feasible[index].node.labels.contains_key(ZONE);
        feasible.len() > 1
            && pod.spec.spread.is_empty()
            && !pod.meta.labels.is_empty()
            && !matches!(owner, Some(Kind::ReplicaSet | Kind::StatefulSet))
            && !self.coverage.has_listed_nodes
            && (self.then.nodes().iter().flat_map(|info| &info.pods).any(is_alike)
                || (1..feasible.len()).any(|index| has_zone(index) != has_zone(0)))
    }

    /// What comes of objects that are known only in part.
    fn partial_objects(&self) -> impl Iterator<Item = Uncertainty> {
        let (coverage, node) = (self.coverage, self.pod.node.as_ref().and_then(|name| self.then.node(name)));
        let control_plane = node.map(|info| &info.node).filter(|node| {
            self.cluster.origin(&Key::node(&node.name)) == Origin::Listed
                && node.taints.is_empty()
                && CONTROL_PLANE.iter().any(|role| node.labels.contains_key(*role))
        });
        // Every kubelet sets this label, so a table without it was printed without `--show-labels`.
        let lacks_labels =
            || self.trace.nodes.iter().any(|it| !it.node.labels.contains_key("kubernetes.io/os"));
        let rests_on_table = self.rests_on_other_pods()
            || self.has_cause(|cause| matches!(cause, Cause::Insufficient { .. }))
            || lacks_labels();
        let is_described = self.cluster.origin_of(self.pod) == Origin::Described;
        [
            control_plane.map(|node| Uncertainty::ControlPlane(node.name.clone())),
            (coverage.has_listed_nodes && rests_on_table).then_some(Uncertainty::ListedNodes),
            (is_described && self.rests_on_other_pods()).then_some(Uncertainty::Described),
            (coverage.has_listed_pods && self.rests_on_other_pods()).then_some(Uncertainty::ListedPods),
        ]
        .into_iter()
        .flatten()
    }
}
