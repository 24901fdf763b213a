//! Workloads whose pods are refused before the scheduler sees them, and how many pods each lacks.

use std::collections::BTreeMap;

use cluster::{Cluster, Denial, Key, Notice};
use manifest::{Controller, Object, View};

#[derive(Clone)]
pub struct Shortage {
    pub workload: Key,
    pub wanted: usize,
    /// 0 where only the extra pod of a rollout is refused.
    pub missing: usize,
    pub notice: Notice,
}

impl Shortage {
    /// One for each such workload.
    pub fn all(cluster: &Cluster) -> Vec<Self> {
        let mut shortages = BTreeMap::new();
        for notice in cluster.notices() {
            let Notice::Refused { workload, .. } = &notice else { continue };
            let wanted = cluster.get(workload).and_then(|object| wanted(&object)).unwrap_or(0);
            let shortage = Self { workload: workload.clone(), wanted, missing: wanted, notice };
            shortages.insert(shortage.workload.clone(), shortage);
        }
        if !shortages.is_empty() {
            for workload in
                cluster.pods().filter(|pod| pod.is_active()).filter_map(|pod| pod.workload.as_deref())
            {
                if let Some(shortage) = shortages.get_mut(workload) {
                    shortage.missing = shortage.missing.saturating_sub(1);
                }
            }
        }
        shortages.into_values().collect()
    }

    pub fn denial(&self) -> Option<&Denial> {
        if let Notice::Refused { denial, .. } = &self.notice { denial.as_ref() } else { None }
    }
}

/// How many pods the workload should have now.
fn wanted(object: &Object) -> Option<usize> {
    let View::Workload(workload) = &object.view else { return None };
    let status = |field| object.document["status"][field].as_u64().unwrap_or(0) as u32;
    let count = match workload.controller {
        Controller::Deployment { replicas, .. }
        | Controller::ReplicaSet { replicas }
        | Controller::StatefulSet { replicas, .. } => replicas,
        Controller::DaemonSet { .. } => status("desiredNumberScheduled"),
        Controller::Job { parallelism, completions, .. } => {
            completions.map_or(parallelism, |all| parallelism.min(all.saturating_sub(status("succeeded"))))
        }
    };
    Some(count as usize)
}
