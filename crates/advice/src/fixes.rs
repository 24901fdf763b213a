//! Tries plans, smallest first, and keeps those that are what makes the difference.

use std::collections::VecDeque;

use budget::Budget;
use cluster::{Cluster, Key};
use futures_lite::future::yield_now;
use kubectl::Shell;
use placement::NodeTrace;
use scenario::Preview;

use crate::Remedy;
use crate::propose::{Plan, cost, plans};
use crate::review::make_room_for_trace;
use crate::trial::{Case, Trial, members};

const MOST_FIXES: usize = 5;
const MOST_PLANS: usize = 12;
/// How many nodes, each refused for different reasons, are looked at.
const MOST_NODES: usize = 4;
/// No small change lets the pod onto a node that has more against it.
const MOST_REFUSALS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub remedies: Vec<Remedy>,
    /// To be run in order.
    pub commands: Vec<String>,
    /// The file's new text, where the fix changes it.
    pub text: Option<String>,
    /// The node that was asked about, or one that had a pod of the workload at the end of the trial.
    pub node: String,
    /// How many pods of the same workload were still Pending.
    pub still_pending: usize,
    /// The pod that the commands delete and create again.
    pub deletes: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fixes {
    pub found: Vec<Fix>,
    /// The changes that were made on a copy of the cluster, and were not enough.
    pub not_enough: Vec<Vec<Remedy>>,
    /// The node that was asked about would take the pod as things stand.
    pub fits_already: bool,
}

#[derive(Clone, Copy)]
pub struct OpenFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Whether the pod is one of the file's [preview](Preview), and not of the cluster as it is.
    pub previewed: bool,
}

/// The smallest changes that place a Pending pod or, given a `node`, that let the pod onto it.
///
/// A change to a manifest in the open file comes as its new text, and any other as a command.
pub async fn fixes(shell: &Shell, pod: &Key, node: Option<&str>, file: Option<OpenFile<'_>>) -> Fixes {
    let mut dry_run = None;
    if let Some(file) = file {
        let preview = Preview::of(shell, file.name, file.text).await;
        // After a `kubectl scale`, the file no longer says what runs, and an edit of it would undo the command.
        dry_run =
            (file.previewed || is_in_step(&preview.cluster, &shell.cluster, pod)).then_some((file, preview));
    }
    let before = dry_run.as_ref().map_or(&shell.cluster, |(_, preview)| &preview.cluster);
    let file = dry_run.as_ref().map(|(file, preview)| (*file, preview));
    match Case::new(shell, before, pod, node, file) {
        Some(case) if node.is_some_and(|node| case.fits_already(node)) => {
            Fixes { fits_already: true, ..Fixes::default() }
        }
        Some(case) => search(&case).await,
        None => Fixes::default(),
    }
}

fn is_in_step(previewed: &Cluster, live: &Cluster, pod: &Key) -> bool {
    let family = live.pod(pod).and_then(|state| state.workload.as_deref()).unwrap_or(pod);
    let spec = |cluster: &Cluster| cluster.get(family).map(|object| object.document["spec"].clone());
    let mut pairs = previewed.pods().zip(live.pods());
    spec(previewed) == spec(live)
        && previewed.pods().count() == live.pods().count()
        && pairs.all(|(one, other)| (&one.key, &one.node) == (&other.key, &other.node))
}

async fn search(case: &Case<'_>) -> Fixes {
    // They are made in one piece. If that takes too much, nothing is tried.
    let proposing = async {
        make_room_for_trace(case.before.snapshot());
        proposals(case)
    };
    let proposed = Budget::for_input(0).run(proposing).await.unwrap_or_default();
    let (mut fixes, mut waiting) = (Fixes::default(), VecDeque::from(proposed));
    let mut known = Vec::from(waiting.clone());
    for _ in 0..MOST_PLANS {
        let Some(plan) = waiting.pop_front() else { break };
        let needless = fixes.found.iter().any(|fix| fix.remedies.iter().all(|remedy| plan.contains(remedy)));
        let smaller = fixes.found.iter().filter(|fix| fix.remedies.len() < plan.len()).count();
        if needless || smaller >= 2 || fixes.found.len() == MOST_FIXES {
            continue;
        }
        yield_now().await;
        match trial_to_the_end(case, plan).await {
            (_, Trial::Impossible) => {}
            (plan, Trial::NotEnough | Trial::StuckRollout) => fixes.not_enough.push(plan),
            (_, Trial::Worked(fix)) => match enough_without_one(case, &fix).await {
                None => fixes.found.push(fix),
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

/// A new template is no fix while the old pods keep the new ones out, so the rollout is then given room.
async fn trial_to_the_end(case: &Case<'_>, mut plan: Plan) -> (Plan, Trial) {
    let mut trial = case.trial(&plan, false).await;
    if matches!(trial, Trial::StuckRollout) && !plan.contains(&case.no_surge()) {
        plan.push(case.no_surge());
        trial = case.trial(&plan, false).await;
    }
    (plan, trial)
}

/// The fix less one of its remedies, if that does as well. New pods alone may be what helped, so where the fix
/// makes new pods, the comparison does too.
async fn enough_without_one(case: &Case<'_>, fix: &Fix) -> Option<Plan> {
    for (at, left_out) in fix.remedies.iter().enumerate() {
        let less = [&fix.remedies[..at], &fix.remedies[at + 1..]].concat();
        let renew = left_out.changes_the_pod() && !less.iter().any(Remedy::changes_the_pod);
        if matches!(case.trial(&less, renew).await, Trial::Worked(it) if it.still_pending <= fix.still_pending)
        {
            return Some(less);
        }
    }
    None
}

fn proposals(case: &Case) -> Vec<Plan> {
    let pod = &case.state.pod;
    let snapshot = case.before.snapshot().without(pod, case.state.node.as_deref());
    let trace = placement::trace(&snapshot, pod);
    let wanted = |node: &&NodeTrace| !node.feasible() && case.node.is_none_or(|name| name == node.node.name);
    let mut nodes: Vec<_> = trace.nodes.iter().filter(wanted).collect();
    nodes.retain(|node| node.refusals.len() <= MOST_REFUSALS);
    nodes.sort_by_key(|node| node.refusals.len());

    let (mut all, mut seen) = (Vec::new(), Vec::new());
    for node in &nodes {
        let causes: Vec<_> = node.refusals.iter().map(|refusal| &refusal.cause).collect();
        if seen.len() < MOST_NODES && !seen.contains(&causes) {
            seen.push(causes);
            all.extend(plans(&snapshot, pod, node));
        }
    }
    let replicas = || members(case.before, case.family);
    let mid_rollout = replicas().any(|other| other.pod.meta.controller != pod.meta.controller);
    if mid_rollout && case.family.kind == cluster::Kind::Deployment {
        all.push(vec![case.no_surge()]);
    }
    if case.node.is_none() && case.family.kind != cluster::Kind::DaemonSet {
        all.extend(crate::propose::another_node(&nodes));
        all.extend(crate::storage::node_at_the_disk(&nodes).map(|remedy| vec![remedy]));
        let placed = replicas().filter(|replica| replica.node.is_some()).count();
        let scales = case.live.document["spec"]["replicas"].is_number();
        all.extend(
            (scales && placed > 0 && !mid_rollout).then(|| vec![Remedy::FewerReplicas { to: placed }]),
        );
    }
    all.sort_by_key(cost);
    // The same change on another node is no new idea.
    let mut distinct: Vec<Plan> = Vec::new();
    for plan in all {
        let alike = |other: &Plan| other.len() == plan.len() && other.iter().zip(&plan).all(same_idea);
        if !plan.is_empty() && !distinct.iter().any(alike) {
            distinct.push(plan);
        }
    }
    distinct
}

fn same_idea((one, other): (&Remedy, &Remedy)) -> bool {
    match (one, other) {
        (Remedy::Label { key, .. }, Remedy::Label { key: other, .. })
        | (Remedy::Unlabel { key, .. }, Remedy::Unlabel { key: other, .. }) => key == other,
        (Remedy::Untaint { taint, .. }, Remedy::Untaint { taint: other, .. }) => taint == other,
        (Remedy::Uncordon { .. }, Remedy::Uncordon { .. }) => true,
        _ => one == other,
    }
}
