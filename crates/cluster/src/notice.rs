//! What Podplace itself has to say about a cluster: why a workload has stopped making pods.

use std::cmp::Reverse;

use budget::price;

use crate::controllers::REVISION;
use crate::document::annotation;
use crate::{Cluster, Denial, Key, Kind, PodState};

/// A notice lasts for as long as it is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The workload loses each pod that it makes, and real Kubernetes would go on for ever. It makes no more
    /// until it is changed, a node is changed or a pod is deleted.
    Runaway { workload: Key, node: String, loss: Loss },
    /// The workload lacks pods because the cluster holds as many as Podplace simulates.
    PodLimit { workload: Key },
    /// The API server refuses its pods, which real Kubernetes tells in a FailedCreate event. `denial` is set
    /// where a quota, a LimitRange or a RuntimeClass is the reason, be it for a pod or for one of its claims.
    Refused { workload: Key, message: String, denial: Option<Denial> },
}

impl Notice {
    pub fn workload(&self) -> &Key {
        let (Self::Runaway { workload, .. } | Self::PodLimit { workload } | Self::Refused { workload, .. }) =
            self;
        workload
    }
}

/// How a workload's last pod was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// By the kubelet, with a `status.reason` such as `OutOfcpu`.
    Rejected { reason: String },
    /// By a `NoExecute` taint.
    Evicted,
    /// By a pod that it keeps getting in the way of.
    Preempted,
}

impl Cluster {
    /// One for each workload that lacks pods and is making none. Of a Deployment's ReplicaSets the newest speaks, since
    /// what stops an older one may have been mended in the template.
    pub fn notices(&self) -> Vec<Notice> {
        budget::charge(price::ENTRY, self.controller_states.len());
        let revision =
            |key| self.store.object(key).and_then(|set| annotation(set, REVISION).parse::<u64>().ok());
        let states = self.controller_states.iter();
        let mut all = Vec::from_iter(states.filter_map(|(key, state)| Some((key, state.notice()?))));
        all.sort_by_key(|&(key, notice)| (notice.workload(), Reverse(revision(key))));
        all.dedup_by_key(|(_, notice)| notice.workload());
        all.into_iter().map(|(_, notice)| notice.clone()).collect()
    }

    /// Counts a pod that was made and lost with nobody touching the cluster in between.
    pub(crate) fn count_loss(&mut self, pod: &PodState, loss: Loss) {
        if pod.record.serial > self.left_alone_since {
            self.controller_states.count_loss(pod, loss, self.clock.now);
        }
    }

    /// Gives one more try to the runaway workloads that a request about `changed` may have helped.
    pub(crate) fn resume_stopped_workloads(&mut self, changed: &Key) {
        let helps_all = changed.kind == Kind::Node
            || changed.kind == Kind::Pod && self.pod(changed).is_none_or(|pod| pod.terminating);
        self.controller_states.resume(&|workload| helps_all || workload == changed, &mut self.work_queue);
    }
}
