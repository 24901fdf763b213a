//! What became of the pods that are gone.

use std::sync::Arc;

use manifest::Taint;

use crate::{Cluster, Key, PodState};

pub(crate) const MOST_DEPARTURES: usize = 50;

/// A pod that no longer exists. One that is still terminating has not departed yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub key: Arc<Key>,
    /// Its top owner. `None` for a bare pod.
    pub workload: Option<Arc<Key>>,
    pub node: Option<String>,
    /// When it was removed, on the cluster's clock.
    pub at: u64,
    pub cause: Cause,
}

/// What began a pod's deletion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// By a request, such as `kubectl delete pod`.
    Deleted,
    /// Through the eviction API, as `kubectl drain` asks.
    Evicted,
    /// By a `NoExecute` taint: one that it didn't tolerate, or the one that began its countdown.
    Taint(Taint, Tolerance),
    Preempted {
        by: Arc<Key>,
    },
    /// Collected, since its node did not exist.
    NodeGone,
    /// Its controller no longer wanted it.
    Controller(Arc<Key>),
    /// Collected, since this owner was deleted.
    OwnerDeleted(Arc<Key>),
    /// Collected, since none of the owners that it named existed. This is the first.
    OwnerMissing(Arc<Key>),
    NamespaceDeleted,
    /// It was terminating in the dump that it came from, which doesn't say why.
    AlreadyTerminating,
}

/// What had become of a pod's toleration of the taint that evicted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tolerance {
    Missing,
    /// Its `tolerationSeconds` were up.
    RanOut,
    /// A snapshot of version 1 doesn't say.
    Unknown,
}

impl Cluster {
    /// The last 50, oldest first.
    pub fn departures(&self) -> impl DoubleEndedIterator<Item = &Departure> {
        self.departures.iter().map(Arc::as_ref)
    }

    pub(crate) fn note_departure(&mut self, pod: &PodState, cause: Cause) {
        let (key, workload, node) = (pod.key.clone(), pod.workload.clone(), pod.node.clone());
        let departures = Arc::make_mut(&mut self.departures);
        if departures.len() == MOST_DEPARTURES {
            departures.pop_front();
        }
        departures.push_back(Arc::new(Departure { key, workload, node, at: self.clock.now, cause }));
    }
}
