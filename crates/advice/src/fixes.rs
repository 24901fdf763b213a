//! Tries plans, smallest first, and keeps those that are what makes the difference.

use std::collections::VecDeque;

use budget::Budget;
use cluster::{Cluster, Key, Outcome, PodState};
use futures_lite::future::yield_now;
use kubectl::Shell;
use scenario::Preview;

use crate::device::{self, PluginPlans};
use crate::propose::Plan;
use crate::review::make_room_for_trace;
use crate::shortlist::{in_order, refusing, shortlist};
use crate::subject::{Subject, family};
use crate::trial::{Case, Goal, Trial, fits};
use crate::{Caution, PluginFix, Remedy, RootCause, admission, causes};

const MOST_FIXES: usize = 5;
/// No new plan is begun after this many trials. A trial's cost grows with the cluster, so a large one gets fewer.
const MOST_TRIALS: usize = 24;
const MOST_TRIALS_WHEN_LARGE: usize = 8;
const LARGE: usize = 200;
/// How often a plan is extended by what its trial then ran into.
const MOST_EXTENSIONS: usize = 3;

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
    pub cautions: Vec<Caution>,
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
    let mut dry_run = None;
    if let Some(file) = file {
        let preview = Preview::of(shell, file.name, file.text).await;
        // After a `kubectl scale`, the file no longer says what runs, and an edit of it would undo the command.
        dry_run =
            (file.previewed || is_in_step(&preview.cluster, &shell.cluster, key)).then_some((file, preview));
    }
    let before = dry_run.as_ref().map_or(&shell.cluster, |(_, preview)| &preview.cluster);
    let file = dry_run.as_ref().map(|(file, preview)| (*file, preview));
    let Some(subject) = Subject::new(before, &shell.cluster, key) else { return Fixes::default() };
    let goal = match (before.pod(key), node) {
        (Some(pod), Some(node)) if fits(before, pod, node) => {
            return Fixes { fits_already: true, ..Fixes::default() };
        }
        (Some(pod), Some(node)) => Some(Goal::Onto(pod, node)),
        (Some(pod), None) => pod.node.is_none().then_some(Goal::Place(pod)),
        (None, _) if subject.refusal().is_some() => Some(Goal::Create),
        (None, _) => subject.pending().next().map(Goal::Place),
    };
    let Some(goal) = goal else { return Fixes::default() };
    let case = Case::new(shell, file, subject, goal).await;
    if let Goal::Place(pod) = goal
        && let Some(node) = case.untouched.pod(&pod.key).and_then(|pod| pod.node.clone())
    {
        return Fixes { placed_anyway: Some(node), ..Fixes::default() };
    }
    let Findings { causes, plans, plugin } = findings(&case.subject, goal).await;
    let mut fixes = Fixes { causes, ..Search::new(&case).run(plans).await };
    if let Some(PluginPlans { fix, node, plans }) = plugin
        && let Some(daemon_set) = Subject::new(before, &shell.cluster, &fix.daemon_set)
    {
        let case = Case::new(shell, file, daemon_set, Goal::RunOn(&node)).await;
        let found = Search::new(&case).run(plans).await.found;
        fixes.found.extend(found.into_iter().map(|found| Fix { plugin: Some(fix.clone()), ..found }));
    }
    fixes
}

fn is_in_step(previewed: &Cluster, live: &Cluster, key: &Key) -> bool {
    let family = live.pod(key).map_or(key, family);
    let spec = |cluster: &Cluster| cluster.get(family).map(|object| object.document["spec"].clone());
    let mut pairs = previewed.pods().zip(live.pods());
    spec(previewed) == spec(live)
        && previewed.pods().count() == live.pods().count()
        && pairs.all(|(one, other)| (&one.key, &one.node) == (&other.key, &other.node))
}

/// All that is worked out before any trial.
#[derive(Default)]
struct Findings {
    causes: Vec<RootCause>,
    plans: Vec<Plan>,
    plugin: Option<PluginPlans>,
}

/// They are made in one piece. If that takes too much, nothing is tried.
async fn findings(subject: &Subject<'_>, goal: Goal<'_>) -> Findings {
    let work = async {
        make_room_for_trace(subject.cluster.snapshot());
        match goal {
            Goal::Place(pod) => for_pod(subject, pod, None),
            Goal::Onto(pod, node) => for_pod(subject, pod, Some(node)),
            Goal::Create | Goal::RunOn(_) => {
                Findings { plans: in_order(subject, admission::plans(subject)), ..Findings::default() }
            }
        }
    };
    Budget::for_input(0).run(work).await.unwrap_or_default()
}

fn for_pod(subject: &Subject, state: &PodState, node: Option<&str>) -> Findings {
    let pod = &state.pod;
    let snapshot =
        subject.cluster.snapshot().without(pod, state.node.as_deref().or(state.nominated.as_deref()));
    let trace = placement::trace(&snapshot, pod);
    let nodes = refusing(subject, &trace, node);
    let (mut causes, plugin) = device::look_for_plugin(subject, &nodes);
    causes.extend(causes::behind(subject, state, &trace, &nodes));
    // No change to its rules places a pod that the scheduler doesn't look at.
    let is_ignored = matches!(state.outcome(), Some(Outcome::Gated { .. } | Outcome::OtherScheduler { .. }));
    if is_ignored && node.is_none() {
        return Findings { causes, ..Findings::default() };
    }
    Findings { causes, plans: shortlist(subject, &snapshot, pod, &nodes, node.is_none()), plugin }
}

struct Search<'a> {
    case: &'a Case<'a>,
    /// Each plan that was tried, with whether its pods were renewed, and how many pods stayed Pending if it worked.
    tried: Vec<(Plan, bool, Option<usize>)>,
}

impl<'a> Search<'a> {
    fn new(case: &'a Case<'a>) -> Self {
        Self { case, tried: Vec::new() }
    }

    async fn run(mut self, plans: Vec<Plan>) -> Fixes {
        let is_large = self.case.subject.cluster.snapshot().nodes().len() > LARGE;
        let most_trials = if is_large { MOST_TRIALS_WHEN_LARGE } else { MOST_TRIALS };
        let (mut fixes, mut known, mut waiting) = (Fixes::default(), plans.clone(), VecDeque::from(plans));
        while self.tried.len() < most_trials && fixes.found.len() < MOST_FIXES {
            let Some(plan) = waiting.pop_front() else { break };
            let needless =
                fixes.found.iter().any(|fix| fix.remedies.iter().all(|remedy| plan.contains(remedy)));
            if needless || fixes.found.iter().filter(|fix| fix.remedies.len() < plan.len()).count() >= 2 {
                continue;
            }
            match self.trial_to_the_end(plan).await {
                (_, Trial::Worthless) => {}
                (plan, Trial::NotEnough(_)) => fixes.not_enough.push(plan),
                (_, Trial::Worked(fix)) => match self.enough_without_one(&fix).await {
                    None if fixes.found.contains(&fix) => {}
                    None => fixes.found.push(*fix),
                    Some(less) if less.is_empty() || known.contains(&less) => {}
                    Some(less) => {
                        known.push(less.clone());
                        waiting.push_front(less);
                    }
                },
            }
        }
        fixes
    }

    async fn trial(&mut self, plan: &Plan, renew: bool) -> Trial {
        yield_now().await;
        let trial = self.case.trial(plan, renew).await;
        let still_pending = if let Trial::Worked(fix) = &trial { Some(fix.still_pending) } else { None };
        self.tried.push((plan.clone(), renew, still_pending));
        trial
    }

    /// One obstacle may hide the next: a quota hides a taint, and a new template may find the old pods in its way.
    async fn trial_to_the_end(&mut self, mut plan: Plan) -> (Plan, Trial) {
        let mut trial = self.trial(&plan, false).await;
        for _ in 0..MOST_EXTENSIONS {
            let Trial::NotEnough(after) = &trial else { break };
            let Some(more) = self.next_step(&plan, after).await else { break };
            let longer = [&plan[..], &more].concat();
            match self.trial(&longer, false).await {
                Trial::Worthless => break,
                other => (plan, trial) = (longer, other),
            }
        }
        (plan, trial)
    }

    async fn next_step(&self, plan: &Plan, after: &Cluster) -> Option<Plan> {
        let (subject, after) = (&self.case.subject, self.case.subject.within(after));
        let was_refused = matches!(self.case.goal, Goal::Create);
        let mut plans = Vec::new();
        // An old ReplicaSet may still be refused while the pod of the new one is Pending.
        if let Some(pod) = after.pending().next().filter(|_| was_refused) {
            plans.extend(findings(&after, Goal::Place(pod)).await.plans);
        } else if was_refused || plan.iter().any(Remedy::changes_the_pod) {
            plans.extend(findings(&after, Goal::Create).await.plans);
        }
        plans.extend(subject.no_surge().filter(|_| Case::is_stuck(&after, plan)).map(|remedy| vec![remedy]));
        plans.into_iter().find(|more| !more.iter().any(|it| plan.contains(it) || it.is_fewer_replicas()))
    }

    /// The fix less one of its remedies, if that does as well. New pods alone may be what helped, so where the fix
    /// makes new pods, the comparison does too.
    async fn enough_without_one(&mut self, fix: &Fix) -> Option<Plan> {
        for (at, left_out) in fix.remedies.iter().enumerate() {
            let less = [&fix.remedies[..at], &fix.remedies[at + 1..]].concat();
            let renew = left_out.changes_the_pod() && !less.iter().any(Remedy::changes_the_pod);
            let outcome = |tried: &[(Plan, bool, Option<usize>)]| {
                tried.iter().find(|(plan, renewed, _)| *plan == less && *renewed == renew).map(|it| it.2)
            };
            if outcome(&self.tried).is_none() {
                self.trial(&less, renew).await;
            }
            if outcome(&self.tried).flatten().is_some_and(|pending| pending <= fix.still_pending) {
                return Some(less);
            }
        }
        None
    }
}
