//! One scheduling cycle: filter, score, and failing that preempt or say why not.

use budget::price;
use manifest::{ExtensionPoint, Plugin, Pod};

use crate::filtering::{Filters, Objections, Reason, Veto};
use crate::plugins::{Cycle, node_affinity};
use crate::scoring::Scoreboard;
use crate::{Budget, Candidate, Failure, FailureKind, Snapshot, preemption};

/// Nodes are positions in [`Snapshot::nodes`]. More than one `best` is a tie, which Kubernetes breaks at random.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Place {
        best: Vec<usize>,
    },
    /// No node fits until its victims are gone. `message` is that of the FailedScheduling event.
    Preempt {
        message: String,
        best: Vec<Candidate>,
    },
    Pending(Failure),
}

pub fn schedule(snapshot: &Snapshot, pod: &Pod, budgets: &[Budget]) -> Decision {
    let (cycle, nodes) = (Cycle::new(snapshot, pod), snapshot.nodes());
    let pending = |kind, message| Decision::Pending(Failure::alone(kind, message));
    if nodes.is_empty() {
        return pending(FailureKind::NoNodes, "no nodes available to schedule pods".into());
    }
    if let Some(Veto { kind, refusal }) = Veto::first(cycle) {
        let message = format!("0/{} nodes are available: {}.", nodes.len(), refusal.reason);
        let why = preemption::candidates(cycle, Filters::default(), &[], &[])
            .err()
            .map(|(_, why)| why)
            .unwrap_or_default();
        return Decision::Pending(Failure::of_veto(cycle.profile, kind, message, &why));
    }
    let (named, filters) = (node_affinity::named_nodes(cycle), Filters::prepare(cycle));
    let (mut feasible, mut crowded) = (Vec::from_iter(0..nodes.len()), Vec::new());
    let mut tally = Tally::default();
    if let Some(names) = named {
        feasible.retain(|&index| names.contains(&&nodes[index].node.name));
        tally.add("node(s) didn't satisfy plugin(s) [NodeAffinity]", nodes.len() - feasible.len());
        budget::charge(price::COMPARISON, nodes.len() - feasible.len());
    }
    filters.sift(nodes, &mut feasible, &mut |index, reasons| {
        tally.add_all(reasons);
        if reasons.iter().all(|reason| reason.preemption_may_help) {
            crowded.push(index);
        }
    });

    if let Some(message) = node_affinity::scoring_error(cycle, &feasible) {
        return pending(FailureKind::UnreadableTerm, message);
    }
    match feasible.len() {
        0 => {}
        1 => return Decision::Place { best: feasible },
        _ => return Decision::Place { best: Scoreboard::new(cycle, &feasible).best(&feasible) },
    }
    let message = tally.message(nodes.len());
    if !cycle.profile.runs(Plugin::DefaultPreemption, ExtensionPoint::PostFilter) {
        return Decision::Pending(Failure::of_nodes(cycle.profile, FailureKind::PreemptionOff, message, ""));
    }
    crowded.sort();
    match preemption::candidates(cycle, filters, &crowded, budgets) {
        Ok(best) => Decision::Preempt { message, best },
        Err((kind, why)) => Decision::Pending(Failure::of_nodes(cycle.profile, kind, message, &why)),
    }
}

/// Whether the node at this position passes every filter.
pub fn fits(snapshot: &Snapshot, pod: &Pod, node: usize) -> bool {
    let cycle = Cycle::new(snapshot, pod);
    Veto::first(cycle).is_none()
        && Filters::prepare(cycle).passes(node, &snapshot.nodes()[node].view(), &mut Objections::default())
}

/// How many nodes failed for each reason.
#[derive(Default)]
pub(crate) struct Tally {
    counts: Vec<(String, usize)>,
}

impl Tally {
    pub(crate) fn add(&mut self, reason: &str, nodes: usize) {
        budget::charge(price::COMPARISON, self.counts.len());
        match self.counts.iter_mut().find(|(known, _)| known == reason) {
            Some((_, count)) => *count += nodes,
            None if nodes > 0 => self.counts.push((reason.into(), nodes)),
            None => {}
        }
    }

    pub(crate) fn add_all(&mut self, reasons: &[Reason]) {
        reasons.iter().for_each(|reason| self.add(reason.text, 1));
    }

    /// Kubernetes sorts the parts as text, count included, so "10 …" comes before "2 …".
    pub(crate) fn message(&self, nodes: usize) -> String {
        let mut parts: Vec<_> =
            self.counts.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
        parts.sort();
        format!("0/{nodes} nodes are available: {}.", parts.join(", "))
    }
}
