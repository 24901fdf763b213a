//! The controller that deletes pods from a node with a `NoExecute` taint, at once or when their time is up.

use std::sync::Arc;

use manifest::{Effect, PodSpec, Taint};

use crate::events::{Source, Story};
use crate::{Cluster, Key, Loss, PodState};

const TAINTED: (&str, &str) = ("DeletionByTaintManager", "Taint manager: deleting due to NoExecute taint");

/// How many seconds a pod may stay, or `None` for ever. The first toleration that matches a taint is the one used.
fn grace(spec: &PodSpec, taints: &[Taint]) -> Option<u64> {
    let allowed = |taint| match spec.tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        Some(toleration) => toleration.seconds.map(|seconds| seconds.max(0).unsigned_abs()),
        None => Some(0),
    };
    taints.iter().filter(|taint| taint.effect == Effect::NoExecute).filter_map(allowed).min()
}

impl Cluster {
    pub(crate) fn watch_taints(&mut self, key: &Arc<Key>) {
        let Some(pod) = self.store.pod(key).filter(|pod| !pod.terminating).cloned() else { return };
        let node = pod.node.as_ref().and_then(|node| self.snapshot.node(node));
        let now = self.clock.now;
        let deadline = match node.and_then(|info| grace(&pod.pod.spec, &info.node.taints)) {
            Some(0) => Some(now),
            // A countdown that has begun is not reset by another taint.
            Some(seconds) => pod.evicted_at.or(Some(now.saturating_add(seconds))),
            None => None,
        };
        let story = |what: &str| {
            let message = format!("{what} Pod {}/{}", key.namespace, key.name);
            Story::normal(Source::TaintEviction, "TaintManagerEviction", message.into())
        };
        if deadline.is_some_and(|deadline| deadline <= now) {
            self.record(&pod, story("Marking for deletion"));
            if pod.is_active() {
                self.count_loss(&pod, Loss::Evicted);
            }
            self.delete_pod(key, Some(TAINTED));
        } else if deadline != pod.evicted_at {
            if deadline.is_none() {
                self.record(&pod, story("Cancelling deletion of"));
            }
            self.put_pod(PodState { evicted_at: deadline, ..PodState::clone(&pod) });
        }
    }
}
