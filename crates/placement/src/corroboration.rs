//! Whether a real scheduler's message tells the same story as a trace.
//!
//! Releases word a refusal differently, and run their filters in another order, so that a node with two faults is
//! counted under another. Neither is a difference.

use crate::{Cause, Clause, Meaning, NodeTrace, Refusal, Trace, reasons};

impl Trace {
    /// Whether each reason in the message holds for as many nodes here, and each node here has one of those reasons.
    pub fn bears_out(&self, message: &str) -> bool {
        let reasons = reasons(message);
        let is_unnamed = |index| self.unnamed.binary_search(&index).is_ok();
        let has = |index, node: &NodeTrace, reason: &Clause| match reason.meaning {
            Some(Meaning::Fixed("not-named", _)) => is_unnamed(index),
            _ => node.refusals.iter().chain(&self.veto).any(|refusal| refusal.is_told_by(reason)),
        };
        let nodes = || self.nodes.iter().enumerate();
        let holds = |reason: &Clause| {
            let wanted = reason.meaning.map_or(0, Meaning::count).max(1);
            nodes().filter(|&(index, node)| has(index, node, reason)).nth(wanted - 1).is_some()
        };
        // Some releases don't count the nodes that a pod's affinity leaves out by name.
        let is_counted = |(index, node)| is_unnamed(index) || reasons.iter().any(|it| has(index, node, it));
        reasons.iter().all(holds) && nodes().all(is_counted)
    }
}

impl Refusal {
    /// What Kubernetes' words for it mean.
    pub fn meaning(&self) -> Option<Meaning<'_>> {
        Meaning::of(&self.reason)
    }

    fn is_told_by(&self, clause: &Clause) -> bool {
        match (clause.meaning, self.meaning(), &self.cause) {
            (Some(Meaning::Tainted(_, named)), _, Cause::Taint { taint, .. }) => {
                named == format!("{}: {}", taint.key, taint.value).trim_end()
            }
            (Some(Meaning::Fixed(told, _)), Some(Meaning::Fixed(own, _)), _) => told == own,
            (Some(Meaning::Insufficient(_, told)), Some(Meaning::Insufficient(_, own)), _) => told == own,
            (Some(told @ Meaning::Naming(..)), Some(own), _) => told == own,
            _ => clause.text == self.reason,
        }
    }
}
