//! NodeResourcesBalancedAllocation: favours a node whose CPU and memory would be equally full. It has nothing to
//! say about a pod that requests neither.

use manifest::Pod;

use crate::scoring::{MAX_SCORE, Ratings};
use crate::{Amounts, NodeInfo, Snapshot};

pub(super) fn score(snapshot: &Snapshot, pod: &Pod, feasible: &[usize]) -> Option<Ratings> {
    let wanted = Amounts::requested_by(&pod.spec);
    if wanted.cpu == 0 && wanted.memory == 0 {
        return None;
    }
    let fullness = |allocatable: i64, used: i64, wanted: i64| {
        (allocatable > 0).then(|| (used.saturating_add(wanted) as f64 / allocatable as f64).min(1.0))
    };
    let rate = |&node: &usize| {
        let NodeInfo { allocatable, requested, .. } = &*snapshot.nodes()[node];
        let cpu = fullness(allocatable.cpu, requested.cpu, wanted.cpu);
        let memory = fullness(allocatable.memory, requested.memory, wanted.memory);
        let deviation = cpu.zip(memory).map_or(0.0, |(cpu, memory)| ((cpu - memory) / 2.0).abs());
        ((1.0 - deviation) * MAX_SCORE as f64) as i64
    };
    Some(Ratings::as_they_are(feasible.iter().map(rate).collect()))
}
