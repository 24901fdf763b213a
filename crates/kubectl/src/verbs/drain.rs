//! `cordon`, `uncordon` and `drain`.

use cluster::{ApiError, DeleteOptions, Key};
use manifest::parse_selector;
use serde_json::Value;

use crate::api::{Found, Waited};
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl};
use crate::json::Json;
use crate::{Hint, time};

const RETRY_SECONDS: u64 = 5;
/// How many refusals in a row are shown before the clock jumps to the next thing that is due.
const SHOWN_RETRIES: usize = 6;
/// Pods that are evicted and replaced in a cycle keep a cluster busy for ever. A drain gives up on it after this.
const MOST_IDLE_ROUNDS: usize = 100;

/// What makes drain refuse a pod: the flag that allows it, and kubectl's words without the flag and with it.
const OBSTACLES: [(&str, &str, &str); 3] = [
    (
        "ignore-daemonsets",
        "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)",
        "ignoring DaemonSet-managed Pods",
    ),
    (
        "delete-emptydir-data",
        "Pods with local storage (use --delete-emptydir-data to override)",
        "deleting Pods with local storage",
    ),
    (
        "force",
        "cannot delete Pods that declare no controller (use --force to override)",
        "deleting Pods that declare no controller",
    ),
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

pub(super) fn drain(k: &mut Kubectl) -> Result {
    parse_selector(k.flags.text("pod-selector"))
        .map_err(|_| Error::new("--pod-selector=<pod_selector> must be a valid label selector"))?;
    let (mut pending, mut failure) = (Vec::new(), Error::silent());
    for node in set_schedulable(k, false)? {
        k.cluster_mut().settle();
        match pods_to_remove(k, node.name()).and_then(|pods| remove(k, node.name(), pods)) {
            Ok(()) => k.confirm(&node.kind, node.document(), "drained")?,
            Err(error) if error.hints.contains(&Hint::WouldWaitForEver) => return Err(error),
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

/// Several errors, one to a line, as Go lists them on one.
fn bracketed(lines: &str) -> String {
    if lines.contains('\n') { format!("[{}]", lines.replace('\n', ", ")) } else { lines.into() }
}

fn pods_to_remove(k: &mut Kubectl, node: &str) -> Result<Vec<Key>> {
    let selector = parse_selector(k.flags.text("pod-selector")).unwrap_or_default();
    let on_node = k.cluster().pods_on(node).filter(|pod| selector.matches(&pod.pod.meta.labels));
    let mut keys: Vec<_> = on_node.map(|pod| Key::clone(&pod.key)).collect();
    keys.sort();
    let (mut removed, mut refusals, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for (pod, key) in keys.into_iter().filter_map(|key| Some((k.cluster().get(&key)?, key))) {
        let (document, controller) = (&pod.document, pod.meta.controller.as_ref());
        let terminating_for =
            k.cluster().age(document.text("metadata.deletionTimestamp")).map(|seconds| seconds as i64);
        let patience = k.flags.integer("skip-wait-for-delete-timeout").filter(|seconds| *seconds > 0);
        if patience.is_some_and(|patience| terminating_for > Some(patience))
            || !document.annotation("kubernetes.io/config.mirror").is_empty()
        {
            continue;
        }
        let finished = matches!(document.text("status.phase"), "Succeeded" | "Failed");
        let daemon = !finished && controller.is_some_and(|owner| owner.kind == "DaemonSet");
        let local = document.list("spec.volumes").iter().any(|volume: &Value| volume.has("emptyDir"));
        let applies = [daemon, !daemon && !finished && local, !finished && controller.is_none()];
        let met: Vec<_> = OBSTACLES
            .iter()
            .zip(applies)
            .filter(|(_, applies)| *applies)
            .map(|(obstacle, _)| obstacle)
            .collect();
        let name = format!("{}/{}", key.namespace, key.name);
        match met.iter().find(|(flag, ..)| !k.flags.on(flag)) {
            Some((_, refusal, _)) => add(&mut refusals, refusal, name),
            None => {
                met.last().into_iter().for_each(|(.., warning)| add(&mut warnings, warning, name.clone()))
            }
        }
        removed.extend((!daemon).then_some(key));
    }
    if !refusals.is_empty() {
        let needed =
            OBSTACLES.iter().filter(|(_, words, _)| refusals.iter().any(|(refusal, _)| refusal == words));
        let flags = needed.map(|(flag, ..)| format!("--{flag}")).collect::<Vec<_>>().join(" ");
        let lines: Vec<_> =
            refusals.iter().map(|(words, pods)| format!("cannot delete {words}: {pods}")).collect();
        return Err(Error::plain(lines.join("\n")).hint(Hint::DrainNeeds { flags }));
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

/// The pods of one node on their way out.
#[derive(Default)]
struct Evictions {
    /// Each with the budget that last refused it.
    refused: Vec<(Key, String)>,
    leaving: Vec<Key>,
    failed: Vec<(Key, String)>,
}

fn remove(k: &mut Kubectl, node: &str, pods: Vec<Key>) -> Result {
    let timeout = k.flags.timeout().filter(|seconds| *seconds > 0);
    let end = timeout.map(|seconds| k.cluster().now() + seconds);
    let mut state = Evictions {
        refused: pods.into_iter().map(|pod| (pod, String::new())).collect(),
        ..Evictions::default()
    };
    let mut idle = 0;
    let waited = loop {
        let before = state.remaining();
        state.round(k);
        idle = if state.remaining() < before { 0 } else { idle + 1 };
        let (now, due) = (k.cluster().now(), k.cluster().next_deadline().filter(|_| idle < MOST_IDLE_ROUNDS));
        let next = match due.into_iter().chain(end).min() {
            _ if state.remaining() == 0 => break Waited::Done,
            None if idle > 0 => break Waited::Stuck,
            Some(due) if idle >= SHOWN_RETRIES || state.refused.is_empty() => due.max(now + 1),
            _ => now + RETRY_SECONDS,
        };
        k.cluster_mut().advance(next.min(end.unwrap_or(next)) - now);
        if end.is_some_and(|end| next >= end) {
            break Waited::TimedOut;
        }
    };
    state.conclude(k, node, waited, timeout.unwrap_or_default())
}

fn evicting(pod: &Key) -> String {
    format!("error when evicting pods/{:?} -n {:?}", pod.name, pod.namespace)
}

impl Evictions {
    fn remaining(&self) -> usize {
        self.refused.len() + self.leaving.len()
    }

    /// Asks for every eviction at once, and reports the pods that have gone.
    fn round(&mut self, k: &mut Kubectl) {
        let outright = k.flags.on("disable-eviction");
        for (pod, _) in std::mem::take(&mut self.refused) {
            if !outright {
                k.out.say(&format!("evicting pod {}/{}{}", pod.namespace, pod.name, k.dry_run_suffix()));
            }
            match if outright { k.delete(&pod, DeleteOptions::default()) } else { k.evict(&pod) } {
                Ok(()) | Err(ApiError::NotFound { .. }) => {
                    self.leaving.extend((k.dry_run == DryRun::No).then_some(pod))
                }
                Err(ref error @ ApiError::DisruptionBudget { ref budget, .. }) => {
                    k.out.warn(&format!("{} (will retry after {RETRY_SECONDS}s): {error}", evicting(&pod)));
                    self.refused.push((pod, budget.clone()));
                }
                Err(error) => self.failed.push((pod.clone(), format!("{}: {error}", evicting(&pod)))),
            }
        }
        k.cluster_mut().settle();
        let gone: Vec<_> = self
            .leaving
            .extract_if(.., |key| k.cluster().pod(key).is_none_or(|pod| !pod.terminating))
            .collect();
        gone.iter().for_each(|pod| {
            k.out.say(&format!("pod/{} {}", pod.name, if outright { "deleted" } else { "evicted" }))
        });
    }

    fn conclude(mut self, k: &mut Kubectl, node: &str, waited: Waited, timeout: u64) -> Result {
        let timed_out = format!("global timeout reached: {}", time::go_duration(timeout));
        let mut hints = Vec::new();
        for (pod, budget) in self.refused {
            hints.push(Hint::StuckOnBudget(budget));
            self.failed.push((pod.clone(), format!("{}: {timed_out}", evicting(&pod))));
        }
        for pod in self.leaving {
            let why = format!(
                "error when waiting for pod {:?} in namespace {:?} to terminate: {timed_out}",
                pod.name, pod.namespace
            );
            self.failed.push((pod, why));
        }
        if self.failed.is_empty() {
            return Ok(());
        }
        let (pods, causes): (Vec<_>, Vec<_>) = self.failed.into_iter().unzip();
        let causes = causes.join("\n");
        if waited != Waited::Stuck {
            k.out.warn(&format!(
                "There are pending pods in node {node:?} when an error occurred: {}",
                bracketed(&causes)
            ));
            pods.iter().for_each(|pod| k.out.warn(&format!("pod/{}", pod.name)));
        }
        let workloads = pods.iter().filter_map(|pod| k.cluster().pod(pod)?.workload.as_deref()).cloned();
        let mut error =
            k.gave_up(waited, Error::plain(causes), &workloads.chain(pods.clone()).collect::<Vec<_>>());
        error.hints.extend(hints);
        Err(error)
    }
}
