//! A pod as the scheduler sees it.

use std::sync::Arc;

use super::{
    Labels, Meta, NodeAffinity, PodAffinity, PodVolume, Requirement, ResourceList, SpreadConstraint, Taint,
    Toleration,
};

/// Replicas share one spec. Where a pod was scheduled to is the cluster's business.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pod {
    pub meta: Meta,
    pub spec: Arc<PodSpec>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PodSpec {
    pub node_name: Option<String>,
    pub node_selector: Labels,
    pub node_affinity: NodeAffinity,
    pub pod_affinity: PodAffinity,
    pub pod_anti_affinity: PodAffinity,
    pub tolerations: Vec<Toleration>,
    pub spread: Vec<SpreadConstraint>,
    pub containers: Vec<Container>,
    pub init_containers: Vec<Container>,
    /// `spec.resources`, which stands in for the containers' sums.
    pub resources: Resources,
    pub overhead: ResourceList,
    pub volumes: Vec<PodVolume>,
    pub priority: i32,
    pub priority_class: Option<String>,
    /// `preemptionPolicy: Never`.
    pub never_preempts: bool,
    pub scheduling_gates: Vec<String>,
    /// `None` for the default scheduler.
    pub scheduler_name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Container {
    pub name: String,
    pub image: String,
    pub resources: Resources,
    pub host_ports: Vec<HostPort>,
    /// An init container with `restartPolicy: Always`, which runs beside the others.
    pub sidecar: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resources {
    pub requests: ResourceList,
    pub limits: ResourceList,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostPort {
    /// `None` for every address: no `hostIP`, or `0.0.0.0`.
    pub ip: Option<String>,
    pub protocol: String,
    pub port: u16,
    /// Its place in the container's `ports`.
    pub index: usize,
}

impl PodSpec {
    pub fn scheduler(&self) -> &str {
        self.scheduler_name.as_deref().unwrap_or(super::DEFAULT_SCHEDULER)
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.tolerations.iter().any(|toleration| toleration.tolerates(taint))
    }

    /// The entries of `nodeSelector`, each as an `In`.
    pub fn selector_requirements(&self) -> Vec<Requirement> {
        self.node_selector.iter().map(|(key, value)| Requirement::equals(key, value)).collect()
    }

    /// What the pod reserves on its node.
    pub fn requests(&self) -> ResourceList {
        self.total(|container| container.resources.requests.clone(), &self.resources.requests)
    }

    /// The overhead is added only where there is a limit.
    pub fn limits(&self) -> ResourceList {
        let limits = self.needs(|container| container.resources.limits.clone(), &self.resources.limits);
        let mut overhead = self.overhead.clone();
        overhead.retain(|name, _| limits.get(name).is_some_and(|limit| !limit.is_zero()));
        sum(limits, overhead)
    }

    /// What it [needs](Self::needs), plus its overhead.
    pub fn total(
        &self,
        amounts: impl Fn(&Container) -> ResourceList,
        pod_level: &ResourceList,
    ) -> ResourceList {
        sum(self.needs(amounts, pod_level), self.overhead.clone())
    }

    /// The most that the pod needs at one time. Containers and sidecars run together; each other init container
    /// runs alone, beside the sidecars before it. `pod_level` overrides the containers.
    pub fn needs(
        &self,
        amounts: impl Fn(&Container) -> ResourceList,
        pod_level: &ResourceList,
    ) -> ResourceList {
        let (mut sidecars, mut peaks) = (ResourceList::new(), Vec::new());
        for container in &self.init_containers {
            let running = sum(sidecars.clone(), amounts(container));
            if container.sidecar { sidecars = running } else { peaks.extend(running) }
        }
        let mut total = sum(self.containers.iter().map(&amounts).fold(ResourceList::new(), sum), sidecars);
        for (name, peak) in peaks {
            let entry = total.entry(name).or_default();
            *entry = peak.max(*entry);
        }
        total.extend(pod_level.clone());
        total
    }
}

fn sum(mut total: ResourceList, more: ResourceList) -> ResourceList {
    for (name, amount) in more {
        let entry = total.entry(name).or_default();
        *entry = *entry + amount;
    }
    total
}
