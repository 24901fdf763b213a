//! NodeResourcesFit: a pod's requests must fit in what other pods' requests leave of the node's allocatable.
//! Real usage plays no part. The score is the share of CPU and memory left free (`LeastAllocated`).

use budget::price;
use manifest::{FieldPath, Pod, PodSpec, Resources};

use super::Prepared;
use crate::filtering::{Filter, Objections, Reason};
use crate::scoring::{MAX_SCORE, Ratings};
use crate::{Amounts, Cause, NodeInfo, Snapshot};

pub(super) fn prepare<'a>(snapshot: &'a Snapshot, pod: &'a Pod) -> Prepared<'a> {
    Some(Box::new((snapshot, Needs::new(&pod.spec, Amounts::requested_by(&pod.spec)))))
}

impl Filter for (&Snapshot, Needs<'_>) {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>) {
        self.1.check(&self.0.nodes()[node], objections);
    }
}

/// The resources that a pod asks for, in the order in which they are checked.
pub(crate) struct Needs<'a> {
    spec: &'a PodSpec,
    needs: Vec<Need>,
}

struct Need {
    resource: String,
    requested: i64,
    amount_in: fn(&Amounts, &str) -> i64,
    shortage: String,
}

impl<'a> Needs<'a> {
    pub(crate) fn new(spec: &'a PodSpec, requests: Amounts) -> Self {
        let mut needs = Vec::new();
        let mut need = |resource: &str, amount_in: fn(&Amounts, &str) -> i64| {
            let requested = amount_in(&requests, resource);
            if requested > 0 {
                let shortage = if resource == "pods" { "Too many" } else { "Insufficient" };
                let shortage = format!("{shortage} {resource}");
                needs.push(Need { resource: resource.into(), requested, amount_in, shortage });
            }
        };
        need("pods", |amounts, _| amounts.pods);
        need("cpu", |amounts, _| amounts.cpu);
        need("memory", |amounts, _| amounts.memory);
        need("ephemeral-storage", |amounts, _| amounts.ephemeral_storage);
        for name in requests.extended.keys() {
            need(name, |amounts, name| amounts.extended.get(name).copied().unwrap_or(0));
        }
        Self { spec, needs }
    }

    pub(crate) fn check<'s>(&'s self, info: &NodeInfo, objections: &mut Objections<'s>) {
        for &Need { ref resource, requested, amount_in, ref shortage } in
            budget::afford(price::COMPARISON, &self.needs)
        {
            let (used, allocatable) =
                (amount_in(&info.requested, resource), amount_in(&info.allocatable, resource));
            if requested > allocatable.saturating_sub(used) {
                let preemption_may_help = requested <= allocatable || resource == "pods";
                objections.refuse_as_well(Reason { text: shortage, preemption_may_help }, || {
                    let paths = request_paths(self.spec, resource);
                    Cause::Insufficient { resource: resource.clone(), requested, used, allocatable, paths }
                });
            }
        }
    }
}

/// Where the spec requests this resource.
pub fn request_paths(spec: &PodSpec, resource: &str) -> Vec<FieldPath> {
    let mut holders: Vec<(FieldPath, &Resources)> = vec![(FieldPath::default(), &spec.resources)];
    for (list, containers) in [("containers", &spec.containers), ("initContainers", &spec.init_containers)] {
        let places = containers.iter().enumerate();
        holders.extend(
            places.map(|(place, container)| (FieldPath::of(&[list]).index(place), &container.resources)),
        );
    }
    let asking = holders.into_iter().filter(|(_, resources)| resources.requests.contains_key(resource));
    asking.map(|(path, _)| path.field("resources").field("requests").field(resource.to_owned())).collect()
}

pub(super) fn score(snapshot: &Snapshot, pod: &Pod, feasible: &[usize]) -> Option<Ratings> {
    let wanted = Amounts::assumed_for(&pod.spec);
    let free_share = |allocatable: i64, used: i64, wanted: i64| {
        let free = allocatable.saturating_sub(used).saturating_sub(wanted).max(0);
        (allocatable > 0).then(|| free.saturating_mul(MAX_SCORE) / allocatable)
    };
    let rate = |&node: &usize| {
        let NodeInfo { allocatable, assumed, .. } = &*snapshot.nodes()[node];
        let cpu = free_share(allocatable.cpu, assumed.cpu, wanted.cpu);
        match (cpu, free_share(allocatable.memory, assumed.memory, wanted.memory)) {
            (Some(cpu), Some(memory)) => (cpu + memory) / 2,
            (cpu, memory) => cpu.or(memory).unwrap_or(0),
        }
    };
    Some(Ratings::as_they_are(feasible.iter().map(rate).collect()))
}
