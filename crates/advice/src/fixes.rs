//! The causes and the tried fixes for one stuck pod or workload.

use std::borrow::Cow;

use cluster::{Cluster, Key, Kind, PodState, Reported};
use kubectl::Shell;
use scenario::Preview;

use crate::device::PluginPlans;
use crate::findings::{Findings, findings};
use crate::search::Search;
use crate::subject::{Subject, family};
use crate::trial::{Case, Goal, fits};
use crate::{Caution, Lack, PluginFix, Remedy, RootCause};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fix {
    pub remedies: Vec<Remedy>,
    /// To be run in order.
    pub commands: Vec<String>,
    /// Commands for the simulation alone. They stand for what no command does on a real cluster: adding a machine.
    pub stand_ins: Vec<String>,
    /// The file's new text, where the fix changes it.
    pub text: Option<String>,
    /// The node that was asked about, or one that the fix put a pod of the workload on.
    pub node: String,
    /// How many pods of the same workload were still Pending.
    pub still_pending: usize,
    /// How many Pending pods of other workloads got a node too.
    pub also_placed: usize,
    /// The workload's pods were refused by the API server, and not Pending.
    pub was_refused: bool,
    /// The gravest first.
    pub cautions: Vec<Caution>,
    /// What the trial had to do without.
    pub lacked: Vec<Lack>,
    /// The workload that it changes, if that was not in the input and was made up from its pods.
    pub inferred: Option<Key>,
    /// Set where the fix is for a device plugin. It is then the plugin's pod that ran on `node`, and not the Pending one.
    pub plugin: Option<PluginFix>,
}

impl Fix {
    /// What makes the fix in the simulation, in order.
    pub fn simulated_commands(&self) -> impl Iterator<Item = &String> {
        self.stand_ins.iter().chain(&self.commands)
    }

    /// Whether it takes a rollout of a Deployment that the input lacks, and that may be paused.
    pub fn may_be_paused(&self) -> bool {
        self.inferred.as_ref().is_some_and(|workload| workload.kind == Kind::Deployment)
            && self.remedies.iter().any(|remedy| remedy.is_amendment() && !remedy.is_fewer_replicas())
    }

    /// Whether it lets several replicas be down at once, or puts them on one node.
    pub(crate) fn weakens_the_workload(&self) -> bool {
        self.cautions.iter().any(|caution| match caution {
            Caution::FewRunning { least, wanted } => least + 1 < *wanted,
            other => matches!(other, Caution::Crowds { .. }),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fixes {
    /// What lies behind the refusals, one step further than the scheduler looks.
    pub causes: Vec<RootCause>,
    pub found: Vec<Fix>,
    /// The changes that were made on a copy of the cluster, and were not enough.
    pub not_enough: Vec<Vec<Remedy>>,
    /// The node that was asked about would take the pod as things stand.
    pub fits_already: bool,
    /// Where the pod lands on a copy of the cluster that is left alone, as when its victims are leaving.
    pub placed_anyway: Option<String>,
    /// Only the causes were looked for, since the [`Allowance`] was used up.
    pub untried: bool,
}

#[derive(Clone, Copy)]
pub struct OpenFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Whether the pod is one of the file's [preview](Preview), and not of the cluster as it is.
    pub previewed: bool,
}

/// The smallest changes that place a Pending pod or, given a `node`, that let the pod onto it. `key` may also be that
/// of a workload whose pods the API server refuses, or that has a Pending pod.
///
/// A change to a manifest in the open file comes as its new text, and any other as a command.
pub async fn fixes(shell: &Shell, key: &Key, node: Option<&str>, file: Option<OpenFile<'_>>) -> Fixes {
    let (shell, mut dry_run) = (&*as_reported(shell, key), None);
    if let Some(file) = file {
        let preview = Preview::of(shell, file.name, file.text).await;
        // After a `kubectl scale`, the file no longer says what runs, and an edit of it would undo the command.
        dry_run =
            (file.previewed || is_in_step(&preview.cluster, &shell.cluster, key)).then_some((file, preview));
    }
    let before = dry_run.as_ref().map_or(&shell.cluster, |(_, preview)| &preview.cluster);
    let file = dry_run.as_ref().map(|(file, preview)| (*file, preview));
    let Some(subject) = Subject::new(before, &shell.cluster, key) else { return Fixes::default() };
    let Some(goal) = goal(&subject, key, node) else { return Fixes::default() };
    if matches!(goal, Goal::Onto(pod, node) if fits(before, pod, node)) {
        return Fixes { fits_already: true, ..Fixes::default() };
    }
    let case = Case::new(shell, file, subject, goal).await;
    if let Goal::Place(pod) = goal
        && let Some(node) = case.untouched.pod(&pod.key).and_then(|pod| pod.node.clone())
    {
        return Fixes { placed_anyway: Some(node), ..Fixes::default() };
    }
    let Findings { causes, plans, plugins } = findings(&case.subject, goal).await;
    let mut fixes = Fixes { causes, ..Search::new(&case).run(plans).await };
    for PluginPlans { fix, node, plans } in plugins {
        let Some(daemon_set) = Subject::new(before, &shell.cluster, &fix.daemon_set) else { continue };
        let case = Case::new(shell, file, daemon_set, Goal::RunOn(&node)).await;
        let found = Search::new(&case).run(plans).await.found;
        fixes.found.extend(found.into_iter().map(|found| Fix { plugin: Some(fix.clone()), ..found }));
    }
    fixes
}

/// Bounds the trials for all the stuck workloads of one cluster together. Each trial takes time for every node, and a
/// large cluster has more such workloads too.
#[derive(Default)]
pub struct Allowance {
    searches: usize,
}

impl Allowance {
    /// Ten workloads on a thousand nodes, or a hundred on a hundred.
    const NODES: usize = 10_000;
    const FEWEST_SEARCHES: usize = 5;

    /// [`fixes`] for the first workloads that are asked about, and only the causes for the rest.
    pub async fn fixes(&mut self, shell: &Shell, key: &Key, node: Option<&str>) -> Fixes {
        self.searches += 1;
        if self.searches
            <= Self::FEWEST_SEARCHES.max(Self::NODES / shell.cluster.snapshot().nodes().len().max(1))
        {
            return fixes(shell, key, node, None).await;
        }
        let (cluster, mut causes) = (&as_reported(shell, key).cluster, Vec::new());
        if let Some(subject) = Subject::new(cluster, cluster, key)
            && let Some(goal) = goal(&subject, key, node)
        {
            causes = findings(&subject, goal).await.causes;
        }
        Fixes { causes, untried: true, ..Fixes::default() }
    }
}

/// A fix for a pod that the real cluster has refused is tried without the pods that run only in the simulation.
fn as_reported<'a>(shell: &'a Shell, key: &Key) -> Cow<'a, Shell> {
    let is_refused = |pod: &&PodState| shell.cluster.reported(pod).is_some_and(Reported::agrees);
    let Some(pod) = shell.cluster.pod(key).filter(is_refused) else { return Cow::Borrowed(shell) };
    let mut copy = shell.clone();
    copy.cluster.set_guesses_aside(pod);
    Cow::Owned(copy)
}

/// `None` where nothing is the matter.
fn goal<'a>(subject: &Subject<'a>, key: &Key, node: Option<&'a str>) -> Option<Goal<'a>> {
    match (subject.cluster.pod(key), node) {
        (Some(pod), Some(node)) => Some(Goal::Onto(pod, node)),
        (Some(pod), None) => pod.node.is_none().then_some(Goal::Place(pod)),
        (None, _) if subject.refusal().is_some() => Some(Goal::Create),
        (None, _) => subject.pending().next().map(Goal::Place),
    }
}

fn is_in_step(previewed: &Cluster, live: &Cluster, key: &Key) -> bool {
    let family = live.pod(key).map_or(key, family);
    let spec = |cluster: &Cluster| cluster.get(family).map(|object| object.document["spec"].clone());
    let mut pairs = previewed.pods().zip(live.pods());
    spec(previewed) == spec(live)
        && previewed.pods().count() == live.pods().count()
        && pairs.all(|(one, other)| (&one.key, &one.node) == (&other.key, &other.node))
}
