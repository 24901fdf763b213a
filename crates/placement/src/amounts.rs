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
        match resource {
            "cpu" => self.cpu,
            "memory" => self.memory,
            "ephemeral-storage" => self.ephemeral_storage,
            "pods" => self.pods,
            _ => self.extended.get(resource).copied().unwrap_or(0),
        }
    }

    /// What a pod reserves, its place in the node's pod count included.
    pub fn requested_by(spec: &PodSpec) -> Self {
        Self { pods: 1, ..Self::of(&spec.requests()) }
    }

    /// What a pod is taken to use when nodes are ranked by free room. A container that states no request counts
    /// as 100m and 200Mi, so that such pods don't all pile on one node.
    pub(crate) fn assumed_for(spec: &PodSpec) -> Self {
        let assumed = |container: &Container| {
            let defaults = [("cpu", Quantity::from_millis(100)), ("memory", Quantity::from_bytes(200 << 20))];
            let stated = |name| container.resources.requests.get(name).copied();
            defaults
                .into_iter()
                .map(|(name, default)| (name.into(), stated(name).unwrap_or(default)))
                .collect()
        };
        Self::of(&spec.total(assumed, &spec.resources.requests))
    }

    /// Adds `other` when `sign` is 1, and takes it away when it is -1. Sums wrap, as they do in Go.
    pub(crate) fn add(&mut self, other: &Self, sign: i64) {
        let add = |total: &mut i64, amount: i64| *total = total.wrapping_add(amount.wrapping_mul(sign));
        add(&mut self.cpu, other.cpu);
        add(&mut self.memory, other.memory);
        add(&mut self.ephemeral_storage, other.ephemeral_storage);
        add(&mut self.pods, other.pods);
        for (name, &amount) in &other.extended {
            add(self.extended.entry(name.clone()).or_default(), amount);
        }
    }
}
