//! The controller that deletes pods from a node with a `NoExecute` taint, at once or when their time is up.

use std::sync::Arc;

use manifest::{Effect, PodSpec, Taint};

use crate::events::{EventKind, Source};
use crate::{Cluster, DepartureCause, Key, Loss, PodState};

/// How many seconds a pod may stay and the taint that says so, or `None` for ever. The first toleration that
/// matches a taint is the one used.
fn grace<'a>(spec: &PodSpec, taints: &'a [Taint]) -> Option<(u64, &'a Taint)> {
    let allowed = |taint| match spec.tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        Some(toleration) => toleration.seconds.map(|seconds| seconds.max(0).unsigned_abs()),
        None => Some(0),
    };
    let evicting = taints.iter().filter(|taint| taint.effect == Effect::NoExecute);
    evicting.filter_map(|taint| Some((allowed(taint)?, taint))).min_by_key(|&(seconds, _)| seconds)
}

impl Cluster {
    pub(crate) fn watch_taints(&mut self, key: &Arc<Key>) {
        let Some(pod) = self.store.pod(key).filter(|pod| !pod.terminating).cloned() else { return };
        let node = pod.node.as_ref().and_then(|node| self.snapshot.node(node));
        let now = self.clock.now;
        let (seconds, taint) = node.and_then(|info| grace(&pod.pod.spec, &info.node.taints)).unzip();
        let deadline = match seconds {
            Some(0) => Some(now),
            // A countdown that has begun is not reset by another taint.
            Some(seconds) => pod.evicted_at.or(Some(now.saturating_add(seconds))),
            None => None,
        };
        let event = |what: &str| {
            let message = format!("{what} Pod {}/{}", key.namespace, key.name);
            EventKind::normal(Source::TaintEviction, "TaintManagerEviction", message.into())
        };
        if let Some(taint) = taint.filter(|_| deadline.is_some_and(|deadline| deadline <= now)).cloned() {
            self.record(&pod, event("Marking for deletion"));
            if pod.is_active() {
                self.count_loss(&pod, Loss::Evicted);
            }
            self.delete_pod(key, DepartureCause::Taint(taint));
        } else if deadline != pod.evicted_at {
            if deadline.is_none() {
                self.record(&pod, event("Cancelling deletion of"));
            }
            self.put_pod(PodState { evicted_at: deadline, ..PodState::clone(&pod) });
        }
    }
}
