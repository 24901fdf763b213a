//! Holds a learner's picks against what the scheduler does.

use std::collections::BTreeSet;

use cluster::Cluster;

use super::outcomes::Outcomes;
use super::state::last_step_began;
use super::subject::Subject;
use super::{Failure, Verdict};
use crate::Pick;
use crate::format::Check;

pub(super) async fn evaluate(check: &Check, outcomes: &Outcomes<'_>, picked: &[String]) -> Verdict {
    let (trial, subject) = (outcomes.grading.trial, Subject::of(check, outcomes.grading));
    if let Some(node) = picked.iter().find(|node| trial.seen().snapshot().node(node).is_none()) {
        return Err(Failure::UnknownNode { node: node.clone() }.into());
    }
    let mut answers = BTreeSet::new();
    outcomes
        .evaluate(check, &mut |cluster, before| {
            answers.insert(right_picks(check, &subject, cluster, before)?);
            Ok(())
        })
        .await?;
    let right = answers.pop_first().unwrap_or_default();
    if !answers.is_empty() || check.pick() == Some(Pick::Winner) && right.len() > 1 {
        return Err(Failure::Tie.into());
    }
    let picked: BTreeSet<_> = picked.iter().cloned().collect();
    let (extra, missing) =
        (picked.difference(&right).cloned().collect(), right.difference(&picked).cloned().collect());
    if picked == right { Ok(()) } else { Err(Failure::Picks { extra, missing }.into()) }
}

fn right_picks(
    check: &Check,
    subject: &Subject,
    cluster: &Cluster,
    before: &[&Cluster],
) -> Result<BTreeSet<String>, Failure> {
    if check.pick() != Some(Pick::Feasible) {
        return Ok(subject.running(cluster).into_iter().map(|(_, node)| node.to_owned()).collect());
    }
    let snapshot = subject.taken_away(cluster, last_step_began(check, cluster, before));
    let pods = subject.next_pods(cluster)?;
    let nodes = pods.iter().take(1).flat_map(|pod| placement::trace(&snapshot, pod).nodes);
    Ok(nodes.filter(|trace| trace.feasible()).map(|trace| trace.node.name.clone()).collect())
}
