//! What a fix is for: a workload and its pods, or a bare pod, as they stand in one cluster.

use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Cluster, Key, Kind, Notice, PodState, REVISION_LABEL};
use manifest::{Amount, Controller, Object, Origin, PodSpec, Strategy, View};

use crate::Remedy;

pub(crate) struct Subject<'a> {
    pub cluster: &'a Cluster,
    /// The top owner of the pods, or the bare pod.
    pub key: Key,
    /// The object that a change is made to. For an owner that Podplace doesn't simulate, that is the pod.
    pub live: Arc<Object>,
    /// Whether it or the nodes were imported, so that a fix will be run on a real cluster.
    pub is_real: bool,
    /// How many of its pods are ready before any change, that of an open file included.
    ready: usize,
    members: Vec<&'a PodState>,
}

impl<'a> Subject<'a> {
    /// `key` is that of a pod or of a workload. `now` is `cluster` without the open file.
    pub(crate) fn new(cluster: &'a Cluster, now: &Cluster, key: &Key) -> Option<Self> {
        let top = cluster.pod(key).map_or(key, family);
        let live =
            [top, key].into_iter().find_map(|key| cluster.get(key).filter(|it| it.pod_spec().is_some()))?;
        let node =
            cluster.snapshot().nodes().first().and_then(|info| cluster.get(&Key::node(&info.node.name)));
        let is_real = node.iter().chain([&live]).any(|object| object.origin() != Origin::Written);
        let ready = members(now, top).filter(|pod| pod.ready).count();
        Some(Self {
            cluster,
            key: top.clone(),
            live,
            is_real,
            ready,
            members: members(cluster, top).collect(),
        })
    }

    /// The same in a copy of the cluster.
    pub(crate) fn within<'b>(&self, cluster: &'b Cluster) -> Subject<'b> {
        let live = cluster.get(&Key::of(&self.live)).unwrap_or_else(|| self.live.clone());
        let members = members(cluster, &self.key).collect();
        Subject { cluster, key: self.key.clone(), live, is_real: self.is_real, ready: self.ready, members }
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = &'a PodState> {
        self.members.iter().copied()
    }

    pub(crate) fn pending(&self) -> impl Iterator<Item = &'a PodState> {
        self.members().filter(|pod| pod.node.is_none())
    }

    pub(crate) fn placed(&self) -> impl Iterator<Item = &'a PodState> {
        self.members().filter(|pod| pod.node.is_some())
    }

    pub(crate) fn template(&self) -> Option<&PodSpec> {
        self.live.pod_spec()
    }

    pub(crate) fn controller(&self) -> Option<&Controller> {
        match &self.live.view {
            View::Workload(workload) => Some(&workload.controller),
            _ => None,
        }
    }

    pub(crate) fn is_daemon(&self) -> bool {
        self.key.kind == Kind::DaemonSet
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.controller(), Some(Controller::Deployment { paused: true, .. }))
    }

    /// Whether a Job has pods that run or have finished.
    pub(crate) fn has_begun(&self) -> bool {
        self.live.document["status"]["succeeded"].as_u64() > Some(0)
            || self.cluster.members(&self.key).any(|pod| pod.node.is_some() || pod.phase.is_finished())
    }

    /// Where the workload says how many pods it wants.
    pub(crate) fn replicas(&self) -> Option<usize> {
        self.live.document["spec"]["replicas"].as_u64().map(|count| count as usize)
    }

    /// How many pods should run at once.
    pub(crate) fn wanted(&self) -> usize {
        let daemons = self.live.document["status"]["desiredNumberScheduled"].as_u64();
        match self.controller() {
            Some(&Controller::Job { parallelism, completions, .. }) => {
                parallelism.min(completions.unwrap_or(u32::MAX)) as usize
            }
            _ => self.replicas().or(daemons.map(|count| count as usize)).unwrap_or(1),
        }
    }

    /// The [`Notice::Refused`] of a workload whose pods the API server refuses.
    pub(crate) fn refusal(&self) -> Option<Notice> {
        let mut notices = self.cluster.notices().into_iter();
        notices.find(|it| matches!(it, Notice::Refused { workload, .. } if *workload == self.key))
    }

    /// Whether its pods are of more than one template.
    pub(crate) fn is_mid_rollout(&self) -> bool {
        self.members().map(revision).collect::<BTreeSet<_>>().len() > 1
    }

    /// `None` unless it has a rolling update that holds on to the old pods.
    pub(crate) fn no_surge(&self) -> Option<Remedy> {
        let (Controller::Deployment { strategy, .. } | Controller::DaemonSet { strategy }) =
            self.controller()?
        else {
            return None;
        };
        let &Strategy::RollingUpdate { max_surge, max_unavailable } = strategy else { return None };
        let allowed = match max_unavailable {
            Amount::Count(count) => count as usize,
            Amount::Percent(percent) => self.wanted() * percent as usize / 100,
        };
        // Replicas that are Pending count as unavailable too, so it takes one more than those for a pod to leave.
        let unavailable = self.wanted().saturating_sub(self.ready) + 1;
        let surges = !matches!(max_surge, Amount::Count(0) | Amount::Percent(0));
        let helps = if self.is_daemon() { surges } else { allowed < unavailable };
        helps.then_some(Remedy::NoSurge { unavailable, surges })
    }

    /// Scaling down to the pods that have a node.
    pub(crate) fn fewer_replicas(&self) -> Option<Remedy> {
        let to = self.placed().count();
        (to > 0 && to < self.replicas()? && !self.is_mid_rollout()).then_some(Remedy::FewerReplicas { to })
    }
}

/// The pod's workload, or the pod itself.
pub(crate) fn family(pod: &PodState) -> &Key {
    pod.workload.as_deref().unwrap_or(&pod.key)
}

pub(crate) fn members<'a>(cluster: &'a Cluster, key: &Key) -> impl Iterator<Item = &'a PodState> {
    cluster.members(key).filter(|pod| pod.is_active())
}

/// Whether the pod is ready, and no other of its workload is, apart from those that are `gone`.
pub(crate) fn is_last_ready(cluster: &Cluster, pod: &PodState, gone: &[Key]) -> bool {
    let stays = |other: &PodState| other.key != pod.key && !gone.contains(&other.key);
    pod.ready && !members(cluster, family(pod)).any(|other| other.ready && stays(other))
}

/// Alike for the pods of a workload that were made from one template.
pub(crate) fn revision(pod: &PodState) -> Option<&String> {
    let meta = &pod.pod.meta;
    meta.labels.get(REVISION_LABEL).or(meta.controller.as_ref().map(|owner| &owner.name))
}
