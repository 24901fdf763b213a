//! Resources in the scheduler's units: millicores, bytes and counts.

use std::collections::BTreeMap;

use manifest::{Container, PodSpec, Quantity, ResourceList};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amounts {
    pub cpu: i64,
    pub memory: i64,
    pub ephemeral_storage: i64,
    pub pods: i64,
    pub extended: BTreeMap<String, i64>,
}

/// A resource's name, looked up once for all the nodes.
#[derive(Clone, Copy)]
pub(crate) enum Resource<'a> {
    Cpu,
    Memory,
    EphemeralStorage,
    Pods,
    Extended(&'a str),
}

impl<'a> Resource<'a> {
    pub(crate) fn named(name: &'a str) -> Self {
        match name {
            "cpu" => Self::Cpu,
            "memory" => Self::Memory,
            "ephemeral-storage" => Self::EphemeralStorage,
            "pods" => Self::Pods,
            _ => Self::Extended(name),
        }
    }

    /// `None` if no score counts it: the number of pods, or an extended resource that this pod doesn't want.
    pub(crate) fn scored(name: &'a str, wanted: &Amounts) -> Option<Self> {
        match Self::named(name) {
            Self::Pods => None,
            extended @ Self::Extended(_) if extended.amount_in(wanted) == 0 => None,
            resource => Some(resource),
        }
    }

    #[inline]
    pub(crate) fn amount_in(self, amounts: &Amounts) -> i64 {
        match self {
            Self::Cpu => amounts.cpu,
            Self::Memory => amounts.memory,
            Self::EphemeralStorage => amounts.ephemeral_storage,
            Self::Pods => amounts.pods,
            Self::Extended(name) => amounts.of_extended(name),
        }
    }
}

impl Amounts {
    pub(crate) fn of(resources: &ResourceList) -> Self {
        let mut amounts = Self::default();
        for (name, quantity) in resources {
            match name.as_str() {
                "cpu" => amounts.cpu = quantity.millis(),
                "memory" => amounts.memory = quantity.value(),
                "ephemeral-storage" => amounts.ephemeral_storage = quantity.value(),
                "pods" => amounts.pods = quantity.value(),
                _ => _ = amounts.extended.insert(name.clone(), quantity.value()),
            }
        }
        amounts
    }

    pub fn get(&self, resource: &str) -> i64 {
        Resource::named(resource).amount_in(self)
    }

    /// Out of line, so that the loops over nodes stay small for the usual resources.
    #[inline(never)]
    fn of_extended(&self, name: &str) -> i64 {
        self.extended.get(name).copied().unwrap_or(0)
    }

    /// What a pod reserves, its place in the node's pod count included.
    pub fn requested_by(spec: &PodSpec) -> Self {
        Self { pods: 1, ..Self::of(&spec.requests()) }
    }

    /// What a pod is taken to use when nodes are ranked by free room. A container that states no request counts
    /// as 100m and 200Mi, so that such pods don't all pile on one node. Kubernetes 1.34 overlooks pod-level requests
    /// here.
    pub(crate) fn assumed_for(spec: &PodSpec) -> Self {
        Self::assuming(spec, &ResourceList::new(), |_| true)
    }

    /// The same for a pod that is on a node. Its pod-level requests do count, and if it has any, only a resource that
    /// it requests nowhere is assumed.
    pub(crate) fn assumed_for_bound(spec: &PodSpec) -> Self {
        let pod_level = &spec.resources.requests;
        let stated = (!pod_level.is_empty()).then(|| spec.requests());
        Self::assuming(spec, pod_level, |name| {
            stated.as_ref().is_none_or(|stated| !stated.contains_key(name))
        })
    }

    fn assuming(spec: &PodSpec, pod_level: &ResourceList, is_assumed: impl Fn(&str) -> bool) -> Self {
        let assumed = |container: &Container| {
            let defaults = [("cpu", Quantity::from_millis(100)), ("memory", Quantity::from_bytes(200 << 20))];
            let mut requests = container.resources.requests.clone();
            for (name, default) in defaults.into_iter().filter(|(name, _)| is_assumed(name)) {
                requests.entry(name.into()).or_insert(default);
            }
            requests
        };
        Self::of(&spec.total(assumed, pod_level))
    }

    /// Adds `other` when `sign` is 1, and takes it away when it is -1. Sums wrap, as they do in Go.
    pub(crate) fn add(&mut self, other: &Self, sign: i64) {
        let add = |total: &mut i64, amount: i64| *total = total.wrapping_add(amount.wrapping_mul(sign));
        add(&mut self.cpu, other.cpu);
        add(&mut self.memory, other.memory);
        add(&mut self.ephemeral_storage, other.ephemeral_storage);
        add(&mut self.pods, other.pods);
        // Most pods have none, and preemption adds often enough for an empty loop to show.
        if other.extended.is_empty() {
            return;
        }
        for (name, &amount) in &other.extended {
            add(self.extended.entry(name.clone()).or_default(), amount);
        }
    }
}
