//! Makes one plan's changes on a copy of the cluster, by the very commands and text that would be offered, and holds
//! the result against a copy that was left alone.

use std::collections::{BTreeMap, BTreeSet};

use cluster::{Cluster, Coverage, Key, Kind, PodState};
use kubectl::Shell;
use manifest::{Entry, Origin, Pod};
use placement::Snapshot;
use scenario::Preview;

use crate::caution::{cautions, fate};
use crate::lack::lacks;
use crate::propose::Plan;
use crate::subject::{Subject, family, revision};
use crate::{Caution, Fate, Fix, OpenFile, Remedy, additions, commands};

/// How many rounds of `minReadySeconds` a rollout is given.
const MOST_WAITS: usize = 30;

/// What a trial has to bring about.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// This Pending pod, or one in its stead, gets a node.
    Place(&'a PodState),
    /// This node would take the pod.
    Onto(&'a PodState, &'a str),
    /// The API server no longer refuses the workload's pods, and one of them gets a node.
    Create,
    /// The DaemonSet has a pod on this node.
    RunOn(&'a str),
}

impl<'a> Goal<'a> {
    pub(crate) fn pod(self) -> Option<&'a PodState> {
        match self {
            Self::Place(pod) | Self::Onto(pod, _) => Some(pod),
            Self::Create | Self::RunOn(_) => None,
        }
    }
}

pub(crate) struct Case<'a> {
    /// Where each trial starts. An import leaves work for its first settling, which is done here once for them all.
    pub shell: Shell,
    pub file: Option<(OpenFile<'a>, &'a Preview)>,
    /// With the file applied, and no fix.
    pub subject: Subject<'a>,
    pub goal: Goal<'a>,
    /// What becomes of that cluster by itself, in the time that a command takes. No fix gets the credit for it.
    pub untouched: Cluster,
    coverage: Coverage,
}

#[derive(Clone)]
pub(crate) enum Trial {
    /// The changes could not be made, or do harm, or are not what helped.
    Worthless,
    /// With the cluster as they left it.
    NotEnough(Box<Cluster>),
    Worked(Box<Fix>),
}

impl<'a> Case<'a> {
    pub(crate) async fn new(
        shell: &Shell,
        file: Option<(OpenFile<'a>, &'a Preview)>,
        subject: Subject<'a>,
        goal: Goal<'a>,
    ) -> Self {
        let mut shell = shell.clone();
        shell.cluster.settle().await;
        let (untouched, coverage) = (subject.cluster.clone(), subject.cluster.coverage());
        let mut case = Self { shell, file, subject, goal, untouched, coverage };
        if let Some(untouched) = case.carry_out(&Fix::default()).await {
            case.untouched = untouched;
        }
        case
    }

    /// The manifest of an object, if the open file has it.
    pub(crate) fn entry(&self, key: &Key) -> Option<&'a Entry> {
        let (_, preview) = self.file?;
        preview.manifest.objects.get(preview.keys.iter().position(|own| own == key)?)
    }

    /// With `renew`, the pods are also made afresh, by a change that has nothing to do with placement.
    pub(crate) async fn trial(&self, plan: &Plan, renew: bool) -> Trial {
        let Some(mut fix) = commands::written(self, plan, renew) else { return Trial::Worthless };
        let after =
            if plan.is_empty() && !renew { Some(self.untouched.clone()) } else { self.carry_out(&fix).await };
        let Some(cluster) = after else { return Trial::Worthless };
        let (untouched, after) = (self.subject.within(&self.untouched), self.subject.within(&cluster));
        let Some(node) = self.outcome(&untouched, &after, plan) else {
            return Trial::NotEnough(cluster.into());
        };
        fix.cautions.extend(cautions(&fix, &untouched, &after, &self.coverage));
        fix.cautions.sort_by_key(Caution::rank);
        if !self.is_credible(plan, &node) || does_harm(&fix, &untouched, &after) {
            return Trial::Worthless;
        }
        if self.subject.is_real
            && let Some(placed) = self.telling_pod(&untouched, &after, plan)
            && !additions::leave_room(&self.subject, self.goal.pod(), &after, placed, plan)
        {
            return Trial::Worthless;
        }
        let is_stand_in =
            plan.iter().any(Remedy::is_amendment) && self.subject.live.origin() == Origin::Inferred;
        let inferred = is_stand_in.then(|| self.subject.key.clone());
        Trial::Worked(Box::new(Fix {
            node,
            still_pending: after.pending().count(),
            also_placed: also_placed(&untouched, &after),
            was_refused: matches!(self.goal, Goal::Create),
            lacked: lacks(&self.subject, &self.coverage),
            inferred,
            ..fix
        }))
    }

    async fn carry_out(&self, fix: &Fix) -> Option<Cluster> {
        let mut shell = self.shell.clone();
        for command in fix.simulated_commands() {
            if shell.run(command).await.status != 0 {
                return None;
            }
        }
        // A command takes a second, and so does applying a new text. A trial with neither gets it too, or that
        // second could be what helps.
        if fix.simulated_commands().next().is_none() && fix.text.is_none() {
            shell.cluster.advance(1).await;
        } else if fix.text.is_none() {
            self.wait_for_rollout(&mut shell).await;
        }
        // A file that is neither previewed nor changed has no part in what the page shows next.
        let Some((file, _)) = self.file.filter(|(file, _)| file.previewed || fix.text.is_some()) else {
            return Some(shell.cluster);
        };
        let run = Preview::of(&shell, file.name, fix.text.as_deref().unwrap_or(file.text)).await;
        // A file that has nothing to do with the pod may be as broken as it likes.
        let is_its_file = fix.text.is_some() || self.entry(&self.subject.key).is_some();
        (!is_its_file || !run.is_broken() && run.refusals.is_empty()).then_some(run.cluster)
    }

    /// A rollout goes on only when a new pod has been ready for `minReadySeconds`.
    async fn wait_for_rollout(&self, shell: &mut Shell) {
        let Some(seconds @ 1..) = self.subject.live.document["spec"]["minReadySeconds"].as_u64() else {
            return;
        };
        let mut last = Vec::new();
        for _ in 0..MOST_WAITS {
            let subject = self.subject.within(&shell.cluster);
            let pods: Vec<_> = subject.members().map(|pod| pod.pod.meta.clone()).collect();
            if !subject.is_mid_rollout() || pods == last {
                return;
            }
            last = pods;
            shell.run(&format!("sleep {seconds}")).await;
        }
    }

    /// Whether a new template has left old pods behind, because they keep the new ones out.
    pub(crate) fn is_stuck(after: &Subject, plan: &Plan) -> bool {
        after.key.kind == Kind::Deployment
            && plan.iter().any(Remedy::is_amendment)
            && after.is_mid_rollout()
            && (after.pending().next().is_some() || after.refusal().is_some())
    }

    /// The node to report, if the trial was a success.
    fn outcome(&self, untouched: &Subject, after: &Subject, plan: &Plan) -> Option<String> {
        let may_be_refused = self.goal.pod().is_some() && untouched.refusal().is_some();
        let (had, has) = (untouched.placed().count(), after.placed().count());
        if Self::is_stuck(after, plan)
            || !may_be_refused && after.refusal().is_some()
            || has < had.min(after.wanted())
        {
            return None;
        }
        let telling = self.telling_pod(untouched, after, plan);
        match self.goal {
            Goal::Place(_) => {
                let helps = has > had || after.pending().count() < untouched.pending().count();
                telling.filter(|_| helps)?.node.clone()
            }
            Goal::Create => telling?.node.clone(),
            Goal::Onto(pod, node) => {
                let pod = after.cluster.pod(&pod.key).filter(|pod| pod.is_active()).or(telling)?;
                fits(after.cluster, pod, node).then(|| node.into())
            }
            Goal::RunOn(node) => {
                let runs_there =
                    |subject: &Subject| subject.placed().any(|pod| pod.node.as_deref() == Some(node));
                (runs_there(after) && !runs_there(untouched)).then(|| node.into())
            }
        }
    }

    /// The placed pod that shows best what the fix has opened up. A previewed file's pods are all placed anew, and
    /// may swap their nodes, so it is a node's count that tells.
    fn telling_pod<'b>(&self, untouched: &Subject, after: &Subject<'b>, plan: &Plan) -> Option<&'b PodState> {
        let mut gains = BTreeMap::<_, i64>::new();
        after.placed().for_each(|pod| *gains.entry(&pod.node).or_default() += 1);
        untouched.placed().for_each(|pod| *gains.entry(&pod.node).or_default() -= 1);
        let used: BTreeSet<_> = untouched.placed().map(|pod| &pod.node).collect();
        let was_placed =
            |pod: &PodState| untouched.cluster.pod(&pod.key).is_some_and(|old| old.node.is_some());
        // A new pod may have the name of the one that it replaces.
        let is_new = |pod: &PodState| {
            untouched
                .cluster
                .pod(&pod.key)
                .is_none_or(|old| old.node.is_none() || revision(old) != revision(pod))
        };
        let is_news = |pod: &&PodState| {
            is_new(pod) || gains.get(&pod.node) > Some(&0) || plan.iter().any(Remedy::is_fewer_replicas)
        };
        after.placed().filter(is_news).min_by_key(|pod| {
            let node = pod.node.as_deref().unwrap_or_default();
            let unrelated = plan.iter().filter(|remedy| self.opens(remedy, node) == Some(false)).count();
            (unrelated, used.contains(&pod.node), was_placed(pod))
        })
    }

    /// `None` for a remedy that is about no node in particular.
    fn opens(&self, remedy: &Remedy, node: &str) -> Option<bool> {
        let before = self.subject.cluster.snapshot().node(node);
        match remedy {
            Remedy::Tolerate { taint } => Some(before.is_some_and(|info| info.node.taints.contains(taint))),
            _ if remedy.adds_a_node() => Some(before.is_none()),
            _ => remedy.node().map(|own| own == node),
        }
    }

    /// A change to one node gets no credit for a pod that landed on another.
    fn is_credible(&self, plan: &Plan, node: &str) -> bool {
        plan.iter().all(|remedy| self.opens(remedy, node) != Some(false))
    }
}

/// How many pods of other workloads are Pending without the fix, and have a node with it.
fn also_placed(untouched: &Subject, after: &Subject) -> usize {
    let waiting = untouched.cluster.pods().filter(|pod| pod.node.is_none() && *family(pod) != untouched.key);
    waiting.filter(|pod| after.cluster.pod(&pod.key).is_some_and(|it| it.node.is_some())).count()
}

/// A pod that was moved must run again. On a real cluster no pod may be lost for good or preempted against its
/// PodDisruptionBudget, nor one that the cluster needs be left without a node.
fn does_harm(fix: &Fix, untouched: &Subject, after: &Subject) -> bool {
    let is_needed = |key: &Key| {
        key.namespace == "kube-system"
            || untouched.cluster.pod(key).is_some_and(|pod| family(pod).kind == Kind::DaemonSet)
    };
    let strands_a_moved_pod = fix.remedies.iter().any(|remedy| match remedy {
        Remedy::MoveOff { pods, .. } => pods.iter().any(|pod| fate(pod, untouched, after) != Fate::Replaced),
        _ => false,
    });
    let mut budgets = untouched.cluster.clone();
    let evicts_too_much = fix.cautions.iter().any(|caution| {
        let Caution::Evicts(pods, fate) = caution else { return false };
        *fate == Fate::Lost
            || *fate == Fate::Stranded && pods.iter().any(is_needed)
            || pods.iter().any(|pod| budgets.evict(pod).is_err())
    });
    strands_a_moved_pod || untouched.is_real && evicts_too_much
}

pub(crate) fn fits(cluster: &Cluster, pod: &PodState, node: &str) -> bool {
    let snapshot = cluster.snapshot().without(&pod.pod, pod.node.as_deref().or(pod.nominated.as_deref()));
    fits_in(&snapshot, &pod.pod, node)
}

pub(crate) fn fits_in(snapshot: &Snapshot, pod: &Pod, node: &str) -> bool {
    let position = snapshot.nodes().iter().position(|info| info.node.name == node);
    position.is_some_and(|position| placement::fits(snapshot, pod, position))
}
