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
    /// By the `NoExecute` taint that it tolerated for the shortest time, if at all.
    Taint(Taint),
    Preempted {
        by: Arc<Key>,
    },
    /// Collected, since its node did not exist.
    NodeGone,
    /// Its controller no longer wanted it.
    Controller(Arc<Key>),
    /// Collected, since this owner was deleted.
    OwnerDeleted(Arc<Key>),
    NamespaceDeleted,
    /// It was terminating in the dump that it came from, which doesn't say why.
    AlreadyTerminating,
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
