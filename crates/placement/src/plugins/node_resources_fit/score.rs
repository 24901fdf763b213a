//! Rates a node by how full each resource would be with the pod. `LeastAllocated` favours empty nodes, and so spreads
//! pods. `MostAllocated` favours full ones, and so packs them. `RequestedToCapacityRatio` follows a curve.

use budget::price;
use manifest::ScoringStrategy;

use crate::amounts::Resource;
use crate::plugins::Cycle;
use crate::scoring::{MAX_SCORE, Ratings};
use crate::{Amounts, NodeInfo};

pub(in crate::plugins) fn score(
    Cycle { snapshot, pod, profile }: Cycle,
    feasible: &[usize],
) -> Option<Ratings> {
    let (wanted, strategy) = (Amounts::assumed_for(&pod.spec), &profile.fit.strategy);
    let resources = profile.fit.resources.iter();
    let resources: Vec<_> =
        resources.filter_map(|(name, weight)| Some((Resource::scored(name, &wanted)?, *weight))).collect();
    budget::charge(price::RULE, feasible.len() * resources.len().saturating_sub(2));
    let follows_curve = matches!(strategy, ScoringStrategy::RequestedToCapacityRatio(_));
    // For each node, the sum of the weighted scores and the sum of their weights.
    let mut sums = vec![(0, 0); feasible.len()];
    for (resource, weight) in resources {
        let wanted = resource.amount_in(&wanted);
        for ((sum, weights), &node) in sums.iter_mut().zip(feasible) {
            let NodeInfo { allocatable, assumed, .. } = &*snapshot.nodes()[node];
            let total = resource.amount_in(allocatable);
            if total > 0 {
                let used = resource.amount_in(assumed).saturating_add(wanted);
                let score = rating(strategy, used.clamp(0, total), total);
                // On a curve, a resource that scores nothing is left out of the average.
                if score > 0 || !follows_curve {
                    (*sum, *weights) = (*sum + score * weight, *weights + weight);
                }
            }
        }
    }
    let average = |(sum, weights): (i64, i64)| {
        if follows_curve { (sum as f64 / weights.max(1) as f64).round() as i64 } else { sum / weights.max(1) }
    };
    Some(Ratings::as_they_are(sums.into_iter().map(average).collect()))
}

#[inline]
fn rating(strategy: &ScoringStrategy, used: i64, total: i64) -> i64 {
    let percent = |amount: i64| amount.saturating_mul(MAX_SCORE) / total;
    match strategy {
        ScoringStrategy::LeastAllocated => percent(total - used),
        ScoringStrategy::MostAllocated => percent(used),
        ScoringStrategy::RequestedToCapacityRatio(shape) => on_curve(shape, percent(used)),
    }
}

/// Straight lines join the points, and the curve is level before the first and after the last.
fn on_curve(shape: &[(i64, i64)], fullness: i64) -> i64 {
    let point = |place: usize| shape.get(place).map(|&(fullness, score)| (fullness, score * MAX_SCORE / 10));
    let next = shape.partition_point(|&(at, _)| at < fullness);
    match (next.checked_sub(1).and_then(point), point(next)) {
        (Some((from, low)), Some((to, high))) => low + (high - low) * (fullness - from) / (to - from),
        (before, after) => before.or(after).map_or(0, |(_, score)| score),
    }
}
