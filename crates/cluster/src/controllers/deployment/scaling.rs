//! A change of `replicas`. In the middle of a rollout it is shared among the ReplicaSets by their sizes.

use std::cmp::Reverse;

use super::replica_sets::resize;
use super::{DESIRED_REPLICAS, MAX_REPLICAS, Rollout};
use crate::handle::Handle;

pub(super) fn scale(api: &mut Handle, rollout: &mut Rollout) {
    let replicas = rollout.replicas;
    let active: Vec<_> = (0..rollout.sets.len()).filter(|&set| rollout.sets[set].replicas > 0).collect();
    let is_full =
        |set: &super::Set| set.number(DESIRED_REPLICAS) == Some(replicas) && set.available() == replicas;
    if active.len() <= 1 {
        if let Some(only) = active.first().copied().or(rollout.new).or(rollout.sets.len().checked_sub(1)) {
            resize(api, rollout, only, replicas);
        }
    } else if rollout.new.is_some_and(|new| is_full(&rollout.sets[new])) || !rollout.is_rolling {
        for old in rollout.old().into_iter().filter(|old| active.contains(old)) {
            resize(api, rollout, old, 0);
        }
    } else {
        scale_in_proportion(api, rollout, active);
    }
}

/// The larger sets are served first. Among equals, newer ones grow first and older ones shrink first.
fn scale_in_proportion(api: &mut Handle, rollout: &mut Rollout, mut active: Vec<usize>) {
    let total = rollout.total(|set| set.replicas);
    let allowed = if rollout.replicas > 0 { rollout.replicas + rollout.max_surge } else { 0 };
    let grows = allowed > total;
    if grows {
        active.reverse();
    }
    active.sort_by_key(|&set| Reverse(rollout.sets[set].replicas));
    let (mut left, mut sizes) = (allowed - total, Vec::new());
    for set in active.iter().map(|&set| &rollout.sets[set]) {
        let was_allowed = set.number(MAX_REPLICAS).filter(|&most| most > 0).unwrap_or(total);
        let share =
            set.replicas.saturating_mul(allowed).saturating_add(was_allowed / 2) / was_allowed - set.replicas;
        let change = match left {
            0 => 0,
            _ if grows => share.min(left),
            _ => share.max(left),
        };
        sizes.push(set.replicas + change);
        left -= change;
    }
    sizes[0] = (sizes[0] + left).max(0);
    for (set, size) in active.into_iter().zip(sizes) {
        resize(api, rollout, set, size);
    }
}
