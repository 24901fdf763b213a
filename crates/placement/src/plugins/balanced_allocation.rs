//! NodeResourcesBalancedAllocation: favours a node whose CPU and memory would be equally full, or whichever
//! resources the profile names. It has nothing to say about a pod that requests none of them.

use budget::price;

use super::Cycle;
use crate::amounts::Resource;
use crate::scoring::{MAX_SCORE, Ratings};
use crate::{Amounts, NodeInfo};

pub(super) fn score(Cycle { snapshot, pod, profile }: Cycle, feasible: &[usize]) -> Option<Ratings> {
    let wanted = Amounts::requested_by(&pod.spec);
    let resources = profile.balanced_resources.iter().filter_map(|name| Resource::scored(name, &wanted));
    let resources: Vec<_> = resources.map(|resource| (resource, resource.amount_in(&wanted))).collect();
    resources.iter().find(|&&(_, wanted)| wanted != 0)?;
    budget::charge(price::RULE, feasible.len() * resources.len().saturating_sub(2));
    let mut shares = vec![0.0; resources.len()];
    let mut ratings = vec![0; feasible.len()];
    for (rating, &node) in ratings.iter_mut().zip(feasible) {
        let NodeInfo { allocatable, requested, .. } = &*snapshot.nodes()[node];
        let mut offered = 0;
        for &(resource, wanted) in &resources {
            if let allocatable @ 1.. = resource.amount_in(allocatable) {
                let used = resource.amount_in(requested).saturating_add(wanted);
                shares[offered] = (used as f64 / allocatable as f64).min(1.0);
                offered += 1;
            }
        }
        *rating = ((1.0 - deviation(&shares[..offered])) * MAX_SCORE as f64) as i64;
    }
    Some(Ratings::as_they_are(ratings))
}

/// The standard deviation. Kubernetes has a shorter formula for two values, which rounds differently.
fn deviation(shares: &[f64]) -> f64 {
    match *shares {
        [] | [_] => 0.0,
        [one, other] => ((one - other) / 2.0).abs(),
        _ => {
            let count = shares.len() as f64;
            let mean = shares.iter().sum::<f64>() / count;
            (shares.iter().map(|share| (share - mean) * (share - mean)).sum::<f64>() / count).sqrt()
        }
    }
}
