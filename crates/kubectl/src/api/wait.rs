//! Waiting, which on a virtual clock means jumping from one thing that is due to the next.

use cluster::{Cluster, Key, Phase, PodState};

use crate::Hint;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;

/// Pods that are evicted and replaced in a cycle keep a cluster busy for ever. A wait gives up on it after
/// this.
const MOST_WAKES: usize = 500;
const MOST_HINTS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Waited {
    Done,
    TimedOut,
    /// With no timeout, and nothing left to happen.
    Stuck,
    /// With no timeout, on a cluster that goes on changing.
    Restless,
}

impl Waited {
    /// For a wait with no timeout that goes on no longer.
    pub(crate) fn given_up(cluster: &Cluster) -> Self {
        if cluster.next_deadline().is_some() { Self::Restless } else { Self::Stuck }
    }
}

impl Kubectl<'_, '_> {
    /// Runs the clock until `done`, for at most `timeout` seconds.
    pub(crate) async fn wait(
        &mut self,
        timeout: Option<u64>,
        done: &mut dyn FnMut(&mut Self) -> Result<bool>,
    ) -> Result<Waited> {
        let end = timeout.map(|seconds| self.cluster().now() + seconds);
        let mut wakes = 0..MOST_WAKES;
        loop {
            self.cluster_mut().settle().await;
            let (held, printed) = (budget::held(), self.out.bytes());
            let is_done = done(self)?;
            held.release(2 * (self.out.bytes() - printed));
            budget::check()?;
            if is_done {
                return Ok(Waited::Done);
            }
            let now = self.cluster().now();
            let due = wakes.next().and(self.cluster().next_deadline());
            match due.into_iter().chain(end).min() {
                _ if end.is_some_and(|end| end <= now) => return Ok(Waited::TimedOut),
                Some(next) => self.cluster_mut().advance(next.saturating_sub(now).max(1)).await,
                None => return Ok(Waited::given_up(self.cluster())),
            }
        }
    }

    /// The error for a wait on `keys` that didn't end well, with what it was stuck on.
    pub(crate) fn gave_up(&self, waited: Waited, timed_out: Error, keys: &[Key]) -> Error {
        let stopped = |hint| Error::plain("podplace: stopped waiting").hint(hint);
        let mut error = match waited {
            Waited::Stuck => stopped(Hint::WouldWaitForEver),
            Waited::Restless => stopped(Hint::StillChanging),
            Waited::Done | Waited::TimedOut => timed_out,
        };
        let concerned = |pod: &&PodState| {
            keys.iter().any(|key| {
                *pod.key == *key
                    || pod.workload.as_deref() == Some(key)
                    || (key.kind == cluster::Kind::Namespace && key.name == pod.key.namespace)
            })
        };
        let obstacle = |pod: &PodState| match &pod.node {
            None if pod.phase == Phase::Pending => Some(Hint::StuckOnPod(Key::clone(&pod.key))),
            Some(node) if !self.cluster().is_powered(node) => Some(Hint::StuckOnNode(node.clone())),
            _ => None,
        };
        error.hints.extend(self.cluster().pods().filter(concerned).filter_map(obstacle).take(MOST_HINTS));
        error
    }
}
