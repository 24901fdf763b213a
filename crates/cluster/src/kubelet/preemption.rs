//! The pods that a kubelet evicts to make room for a critical one. The scheduler has no part in this.

use std::cmp::Reverse;
use std::sync::Arc;

use budget::price;
use placement::Amounts;

use crate::PodState;
use crate::pod::QosClass;

/// How much of a resource is lacking.
#[derive(Clone)]
pub(super) struct Shortage {
    pub resource: String,
    pub amount: i64,
}

struct Candidate {
    pod: Arc<PodState>,
    class: QosClass,
    requests: Amounts,
}

/// What is still lacking once these pods have gone.
fn remaining<'a>(shortages: &[Shortage], gone: impl IntoIterator<Item = &'a Candidate>) -> Vec<Shortage> {
    let mut left = shortages.to_vec();
    for candidate in gone {
        left.iter_mut()
            .for_each(|it| it.amount = it.amount.saturating_sub(candidate.requests.get(&it.resource)));
    }
    left.retain(|shortage| shortage.amount > 0);
    left
}

/// Zero for a pod that frees all that is lacking. Each resource counts alike, whatever its unit.
fn distance(shortages: &[Shortage], candidate: &Candidate) -> f64 {
    let share_left = |it: &Shortage| {
        it.amount.saturating_sub(candidate.requests.get(&it.resource)).max(0) as f64 / it.amount as f64
    };
    shortages.iter().map(share_left).map(|share| share * share).sum()
}

/// The lowest QoS class first. The error is what would be lacking even with every lesser pod gone.
///
/// The highest class is chosen from first, as if all the pods below it were gone. Those below then make up only
/// what is still lacking, so a Guaranteed pod that has to go anyway can spare them all.
pub(super) fn victims(
    critical: &PodState,
    others: Vec<Arc<PodState>>,
    shortages: &[Shortage],
) -> Result<Vec<Arc<PodState>>, Vec<Shortage>> {
    let is_lesser =
        |pod: &Arc<PodState>| !pod.is_critical() || pod.pod.spec.priority < critical.pod.spec.priority;
    let candidate = |pod: Arc<PodState>| Candidate {
        class: QosClass::of(&pod.pod.spec),
        requests: Amounts::requested_by(&pod.pod.spec),
        pod,
    };
    let candidates: Vec<_> = others.into_iter().filter(is_lesser).map(candidate).collect();
    let unmet = remaining(shortages, &candidates);
    if !unmet.is_empty() {
        return Err(unmet);
    }
    let mut chosen: Vec<&Candidate> = Vec::new();
    for class in [QosClass::Guaranteed, QosClass::Burstable, QosClass::BestEffort] {
        let below = candidates.iter().filter(|it| it.class < class);
        let mut lacking = remaining(shortages, below.chain(chosen.iter().copied()));
        let mut peers: Vec<_> = candidates.iter().filter(|it| it.class == class).collect();
        peers.sort_by_key(|it| (it.requests.memory, it.requests.cpu, Reverse(it.pod.record.serial)));
        while !lacking.is_empty() {
            let distances = budget::afford(price::PIECE, &peers).map(|peer| distance(&lacking, peer));
            let Some((nearest, _)) = distances.enumerate().min_by(|one, other| one.1.total_cmp(&other.1))
            else {
                break;
            };
            let victim = peers.remove(nearest);
            lacking = remaining(&lacking, [victim]);
            chosen.push(victim);
        }
    }
    chosen.sort_by_key(|victim| victim.class);
    Ok(chosen.into_iter().map(|victim| victim.pod.clone()).collect())
}
