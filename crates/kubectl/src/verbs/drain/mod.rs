//! `cordon`, `uncordon` and `drain`.

mod evictions;

use std::sync::Arc;

use cluster::Key;
use manifest::{Object, parse_selector};

use crate::Hint;
use crate::api::Found;
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl};
use crate::json::Json;

/// What makes drain refuse a pod: the flag that allows it, and kubectl's words without the flag.
const OBSTACLES: [(&str, &str); 3] = [
    ("ignore-daemonsets", "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)"),
    ("delete-emptydir-data", "Pods with local storage (use --delete-emptydir-data to override)"),
    ("force", "cannot delete Pods that declare no controller (use --force to override)"),
];

pub(super) fn cordon(k: &mut Kubectl) -> Result {
    set_schedulable(k, k.command == "uncordon").map(drop)
}

fn set_schedulable(k: &mut Kubectl, schedulable: bool) -> Result<Vec<Found>> {
    let mut arguments = k.arguments();
    match (arguments.first(), k.flags.get("selector")) {
        (None, None) => return Err(k.misuse(format!("USAGE: {} NODE [flags]", k.command))),
        (Some(_), Some(_)) => {
            return Err(k.misuse("error: cannot specify both a node name and a --selector option"));
        }
        (first, _) if first.is_none_or(|first| !first.contains('/')) => arguments.insert(0, "nodes".into()),
        _ => {}
    }
    let selection = k.select(&arguments, true)?;
    k.failures(&selection).into_iter().next().map_or(Ok(()), Err)?;
    let operation = if schedulable { "uncordoned" } else { "cordoned" };
    for found in &selection.found {
        if found.kind.name != "Node" {
            return Err(Error::new(format!("expected resource of type node, got {:?}", found.kind.plural)));
        }
        let mut node = found.document().clone();
        if node.is("spec.unschedulable") == schedulable {
            node.set("spec.unschedulable", !schedulable);
            k.save(found, node, operation)?;
        } else {
            k.confirm(&found.kind, &node, &format!("already {operation}"))?;
        }
    }
    Ok(selection.found)
}

pub(super) async fn drain(k: &mut Kubectl<'_, '_>) -> Result {
    parse_selector(k.flags.text("pod-selector"))
        .map_err(|_| Error::new("--pod-selector=<pod_selector> must be a valid label selector"))?;
    let (mut pending, mut failure) = (Vec::new(), Error::silent());
    for node in set_schedulable(k, false)? {
        k.cluster_mut().settle().await;
        match empty(k, node.name()).await {
            Ok(()) => k.confirm(&node.kind, node.document(), "drained")?,
            Err(error)
                if matches!(error.hints.first(), Some(Hint::WouldWaitForEver | Hint::StillChanging)) =>
            {
                return Err(error);
            }
            Err(error) => {
                let causes = bracketed(&error.text);
                k.out.warn(&format!(
                    "error: unable to drain node {:?} due to error: {causes}, continuing command...",
                    node.name()
                ));
                pending.push(format!(" {}\n", node.name()));
                failure.text += &format!("{}\n", error.text);
                failure.hints.extend(error.hints);
            }
        }
    }
    failure.text =
        format!("There are pending nodes to be drained:\n{}{}", pending.concat(), failure.text.trim_end());
    if pending.is_empty() { Ok(()) } else { Err(failure) }
}

async fn empty(k: &mut Kubectl<'_, '_>, node: &str) -> Result {
    let pods = pods_to_remove(k, node)?;
    evictions::remove(k, node, pods).await
}

/// Several errors, one to a line, as Go lists them on one.
fn bracketed(lines: &str) -> String {
    if lines.contains('\n') { format!("[{}]", lines.replace('\n', ", ")) } else { lines.into() }
}

/// The pods on `node` that drain looks at. A static pod's mirror is not one.
fn candidates(k: &Kubectl, node: &str) -> Vec<Arc<Object>> {
    let selector = parse_selector(k.flags.text("pod-selector")).unwrap_or_default();
    let patience = k.flags.integer("skip-wait-for-delete-timeout").filter(|seconds| *seconds > 0);
    let selected = k.cluster().pods_on(node).filter(|pod| selector.matches(&pod.pod.meta.labels));
    let mut pods: Vec<_> = selected.filter_map(|pod| k.cluster().get(&pod.key)).collect();
    pods.retain(|pod| {
        let terminating_for = k.cluster().age(pod.document.text("metadata.deletionTimestamp"));
        let overdue =
            patience.zip(terminating_for).is_some_and(|(patience, seconds)| seconds as i64 > patience);
        !overdue && pod.document.annotation("kubernetes.io/config.mirror").is_empty()
    });
    pods.sort_by_cached_key(|pod| Key::of(pod));
    pods
}

fn pods_to_remove(k: &mut Kubectl, node: &str) -> Result<Vec<Key>> {
    let (mut removed, mut refusals, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    let mut needed = [false; OBSTACLES.len()];
    for pod in candidates(k, node) {
        let live = !matches!(pod.document.text("status.phase"), "Succeeded" | "Failed");
        let daemon = live && pod.meta.controller.as_ref().is_some_and(|owner| owner.kind == "DaemonSet");
        let local = live && pod.document.list("spec.volumes").iter().any(|volume| volume.has("emptyDir"));
        let bare = live && pod.meta.controller.is_none();
        let name = format!("{}/{}", pod.meta.namespace, pod.meta.name);
        let applies = [daemon, local && !daemon, bare];
        let obstacles: Vec<_> =
            (0..OBSTACLES.len()).filter(|&at| applies[at] && !k.flags.on(OBSTACLES[at].0)).collect();
        obstacles.iter().for_each(|&at| needed[at] = true);
        // kubectl names only a pod's first obstacle.
        match obstacles.first() {
            Some(&at) => add(&mut refusals, OBSTACLES[at].1, name),
            None if daemon => add(&mut warnings, "ignoring DaemonSet-managed Pods", name),
            None if bare => add(&mut warnings, "deleting Pods that declare no controller", name),
            None => {}
        }
        removed.extend((!daemon).then(|| Key::of(&pod)));
    }
    if !refusals.is_empty() {
        let needed = OBSTACLES.iter().zip(needed).filter(|(_, needed)| *needed);
        let flags = needed.map(|((flag, _), _)| format!("--{flag}")).collect::<Vec<_>>().join(" ");
        let lines: Vec<_> =
            refusals.iter().map(|(words, pods)| format!("cannot delete {words}: {pods}")).collect();
        let hint = Hint::DrainNeeds { node: node.to_owned(), flags, dry_run: k.dry_run != DryRun::No };
        return Err(Error::plain(lines.join("\n")).hint(hint));
    }
    if !warnings.is_empty() {
        let parts: Vec<_> = warnings.iter().map(|(words, pods)| format!("{words}: {pods}")).collect();
        k.out.warn(&format!("Warning: {}", parts.join("; ")));
    }
    Ok(removed)
}

fn add(groups: &mut Vec<(&'static str, String)>, words: &'static str, pod: String) {
    match groups.iter_mut().find(|(known, _)| *known == words) {
        Some((_, pods)) => *pods += &format!(", {pod}"),
        None => groups.push((words, pod)),
    }
}
