//! Taking a node's pods off it, and trying again while a PodDisruptionBudget says no.

use cluster::{ApiError, DeleteOptions, Key};

use super::bracketed;
use crate::api::Waited;
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl};
use crate::{Hint, time};

const RETRY_SECONDS: u64 = 5;
/// How many refusals in a row are shown before the clock jumps to the next thing that is due.
const SHOWN_RETRIES: usize = 6;
/// Pods that are evicted and replaced in a cycle keep a cluster busy for ever. A drain gives up on it after
/// this.
const MOST_IDLE_ROUNDS: usize = 100;

/// The pods of one node on their way out.
#[derive(Default)]
struct Evictions {
    /// Each with the budget that last refused it.
    refused: Vec<(Key, String)>,
    leaving: Vec<Key>,
    failed: Vec<(Key, String)>,
}

pub(super) async fn remove(k: &mut Kubectl<'_, '_>, node: &str, pods: Vec<Key>) -> Result {
    let timeout = k.flags.timeout().filter(|seconds| *seconds > 0);
    let end = timeout.map(|seconds| k.cluster().now() + seconds);
    let mut state = Evictions {
        refused: pods.into_iter().map(|pod| (pod, String::new())).collect(),
        ..Evictions::default()
    };
    let mut idle = 0;
    let waited = loop {
        let before = state.remaining();
        state.round(k).await;
        idle = if state.remaining() < before { 0 } else { idle + 1 };
        let (now, due) = (k.cluster().now(), k.cluster().next_deadline().filter(|_| idle < MOST_IDLE_ROUNDS));
        let next = match due.into_iter().chain(end).min() {
            _ if state.remaining() == 0 => break Waited::Done,
            None if idle > 0 => break Waited::given_up(k.cluster()),
            Some(due) if idle >= SHOWN_RETRIES || state.refused.is_empty() => due.max(now + 1),
            _ => now + RETRY_SECONDS,
        };
        k.cluster_mut().advance(next.min(end.unwrap_or(next)) - now).await;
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
    async fn round(&mut self, k: &mut Kubectl<'_, '_>) {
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
        k.cluster_mut().settle().await;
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
            if waited == Waited::TimedOut {
                k.out.say(&format!("evicting pod {}/{}", pod.namespace, pod.name));
            }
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
        if matches!(waited, Waited::Done | Waited::TimedOut) {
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
