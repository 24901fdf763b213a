//! Tries plans on a copy of the cluster, smallest first, and keeps those that work.

use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Cluster, Key, PodState};
use futures_lite::future::{block_on, yield_now};
use kubectl::{Shell, quote};
use manifest::{Entry, FieldPath, Object};
use placement::{Change, NodeTrace, Snapshot};
use scenario::preview_pausing;

use crate::Remedy;
use crate::amend::amended;
use crate::changes::{changes, json_patch};
use crate::propose::{Plan, cost, plans};
use crate::rewrite::rewritten;

const MOST_FIXES: usize = 5;
const MOST_TRIALS: usize = 12;
/// How many nodes, each refused for different reasons, are looked at.
const MOST_NODES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub remedies: Vec<Remedy>,
    /// To be run in order.
    pub commands: Vec<String>,
    /// The file's new text, where the fix changes it.
    pub text: Option<String>,
    /// Where the pod landed in the trial, or the node that was asked about.
    pub node: String,
    /// How many pods of the same workload were still Pending.
    pub still_pending: usize,
}

/// The smallest changes that place a Pending pod or, given a `node`, that let the pod onto it.
///
/// `file` is the open file, applied or not: `pod` is looked for in its [preview](scenario::preview). A change to a manifest in that
/// file comes as its new text, and any other as a command.
pub fn fixes(shell: &Shell, pod: &Key, node: Option<&str>, file: Option<&str>) -> Vec<Fix> {
    block_on(fixes_pausing(shell, pod, node, file))
}

/// [`fixes`], with pauses.
pub async fn fixes_pausing(shell: &Shell, pod: &Key, node: Option<&str>, file: Option<&str>) -> Vec<Fix> {
    let dry_run = match file {
        Some(text) => Some(preview_pausing(shell, text).await),
        None => None,
    };
    let cluster = dry_run.as_ref().map_or(&shell.cluster, |dry_run| &dry_run.cluster);
    let Some(state) = cluster.pod(pod) else { return Vec::new() };
    let family = state.workload.as_deref().unwrap_or(pod);
    let Some(live) = cluster.get(family) else { return Vec::new() };
    let entry = dry_run.as_ref().and_then(|dry_run| {
        dry_run.manifest.objects.get(dry_run.pods.iter().find(|ghost| ghost.key == *pod)?.entry)
    });
    let case = Case { shell, before: cluster, state, family, live, node, file: file.zip(entry) };

    let mut found: Vec<Fix> = Vec::new();
    for plan in case.plans().into_iter().take(MOST_TRIALS) {
        let needless = found.iter().any(|fix| fix.remedies.iter().all(|remedy| plan.contains(remedy)));
        let smaller = found.iter().filter(|fix| fix.remedies.len() < plan.len()).count();
        if !needless && smaller < 2 && found.len() < MOST_FIXES {
            yield_now().await;
            found.extend(case.trial(plan).await);
        }
    }
    found
}

struct Case<'a> {
    shell: &'a Shell,
    /// With the file applied, and no fix.
    before: &'a Cluster,
    state: &'a PodState,
    /// The pod's workload, or the pod itself.
    family: &'a Key,
    live: Arc<Object>,
    node: Option<&'a str>,
    file: Option<(&'a str, &'a Entry)>,
}

impl Case<'_> {
    fn plans(&self) -> Vec<Plan> {
        let snapshot = without(self.before, self.state);
        let trace = placement::trace(&snapshot, &self.state.pod);
        let wanted =
            |node: &&NodeTrace| !node.feasible() && self.node.is_none_or(|name| name == node.node.name);
        let mut nodes: Vec<_> = trace.nodes.iter().filter(wanted).collect();
        nodes.sort_by_key(|node| node.refusals.len());

        let (mut all, mut seen) = (Vec::new(), Vec::new());
        for node in nodes {
            let causes: Vec<_> = node.refusals.iter().map(|refusal| &refusal.cause).collect();
            if seen.len() < MOST_NODES && !seen.contains(&causes) {
                seen.push(causes);
                all.extend(plans(&snapshot, &self.state.pod, node));
            }
        }
        let owner = &self.state.pod.meta.controller;
        let mid_rollout = members(self.before, self.family).any(|other| other.pod.meta.controller != *owner);
        if mid_rollout && self.family.kind == "Deployment" {
            all.push(vec![Remedy::NoSurge]);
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

    async fn trial(&self, remedies: Plan) -> Option<Fix> {
        let edits = remedies.iter().filter_map(Remedy::node_edit);
        let mut commands: Vec<_> = edits.map(|edit| edit.command(self.before)).collect();
        let amendments: Vec<_> = remedies.iter().filter(|remedy| remedy.node_edit().is_none()).collect();
        let (spec_path, mut text) = (self.live.pod_spec_path()?, None);
        match self.file {
            _ if amendments.is_empty() => {}
            Some((file, entry)) => {
                text = Some(rewritten(file, entry, &amended(&entry.typed, &spec_path, &amendments)?)?)
            }
            None => commands.push(self.amending_command(&spec_path, &amendments)?),
        }

        let mut shell = self.shell.clone();
        for command in &commands {
            if shell.run_pausing(command).await.status != 0 {
                return None;
            }
        }
        let after = match text.as_deref().or(self.file.map(|(file, _)| file)) {
            Some(text) => {
                Some(preview_pausing(&shell, text).await)
                    .filter(|run| !run.is_broken() && run.refusals.is_empty())?
                    .cluster
            }
            None => shell.cluster,
        };
        let still_pending = members(&after, self.family).filter(|pod| pod.node.is_none()).count();
        Some(Fix { node: self.outcome(&after, still_pending)?, remedies, commands, text, still_pending })
    }

    /// A bare pod takes new tolerations. For anything else it must be made again, from the live object: an
    /// imported one lacks fields that the real one has.
    fn amending_command(&self, spec_path: &FieldPath, amendments: &[&Remedy]) -> Option<String> {
        let mut new = amended(&self.live.document, spec_path, amendments)?;
        let Key { kind, namespace, name } = self.family;
        let remake =
            kind == "Pod" && !amendments.iter().all(|remedy| matches!(remedy, Remedy::Tolerate { .. }));
        if remake {
            new["spec"].as_object_mut()?.remove("nodeName");
        }
        let scope =
            if namespace == self.shell.namespace() { String::new() } else { format!(" -n {namespace}") };
        let patch = quote(&json_patch(&changes(&self.live.document, &new)).to_string());
        let then = if remake { " --dry-run=client -o yaml | kubectl replace --force -f -" } else { "" };
        Some(format!(
            "kubectl patch {} {}{scope} --type=json -p {patch}{then}",
            kind.to_lowercase(),
            quote(name)
        ))
    }

    /// The node to report, if the trial was a success.
    fn outcome(&self, after: &Cluster, still_pending: usize) -> Option<String> {
        let was_placed = |pod: &PodState| self.before.pod(&pod.key).is_some_and(|old| old.node.is_some());
        let used: BTreeSet<_> = members(self.before, self.family).map(|pod| &pod.node).collect();
        // A node that the workload had not reached shows best what the fix opened up.
        let placed = members(after, self.family).filter(|pod| !was_placed(pod) && pod.node.is_some());
        let changed = placed.min_by_key(|pod| used.contains(&pod.node));
        let Some(node) = self.node else {
            let pending_before = members(self.before, self.family).filter(|pod| pod.node.is_none()).count();
            return changed?.node.clone().filter(|_| still_pending < pending_before);
        };
        let pod = after.pod(&self.state.key).filter(|pod| pod.is_active()).or(changed)?;
        let snapshot = without(after, pod);
        let position = snapshot.nodes().iter().position(|info| info.node.name == node)?;
        placement::fits(&snapshot, &pod.pod, position).then(|| node.into())
    }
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

fn members<'a>(cluster: &'a Cluster, family: &'a Key) -> impl Iterator<Item = &'a PodState> {
    cluster
        .pods()
        .filter(move |pod| pod.is_active() && pod.workload.as_ref().unwrap_or(&pod.key).as_ref() == family)
}

/// The cluster as the scheduler would see it if it had to place this pod now.
fn without(cluster: &Cluster, pod: &PodState) -> Snapshot {
    let mut snapshot = cluster.snapshot().clone();
    if let Some(node) = pod.node.clone() {
        snapshot.apply(Change::Unbind { node, pod: pod.pod.clone() });
    }
    snapshot
}
