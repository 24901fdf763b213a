//! The nodes that refuse a pod, with those that fail alike in one row.

use std::collections::{BTreeMap, BTreeSet};

use placement::{Cause, NodeTrace, Refusal, Trace};

use crate::Trouble;
use crate::trouble::Distance;

const CORDON: &str = "node.kubernetes.io/unschedulable";

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub nodes: Vec<String>,
    /// Those of the first node. Empty where the pod's affinity names other nodes, so that these were not looked at.
    pub refusals: Vec<Refusal>,
    /// Whether every node has the very same refusals. If not, they differ in amounts, values or neighbours.
    pub is_uniform: bool,
}

/// What two refusals must share to be alike: Kubernetes' words, and the taint or the rule behind them.
fn likeness(refusal: &Refusal) -> (&str, &str, bool) {
    let (detail, is_for_good) = match &refusal.cause {
        Cause::Taint { taint, .. } => (&*taint.key, false),
        Cause::NodeSelector(check) => (&*check.requirement.key, false),
        Cause::Insufficient { requested, allocatable, .. } => ("", requested > allocatable),
        _ => ("", false),
    };
    (refusal.reason(), detail, is_for_good)
}

/// The nearest miss first.
pub(super) fn rows(trace: &Trace) -> Vec<Row> {
    let mut alike = BTreeMap::<Vec<_>, (Row, &[Refusal])>::new();
    for (index, NodeTrace { node, refusals, .. }) in trace.nodes.iter().enumerate() {
        let refusals = match &trace.veto {
            Some(veto) => std::slice::from_ref(veto),
            None if trace.unnamed.binary_search(&index).is_ok() => &[],
            None if refusals.is_empty() => continue,
            None => refusals,
        };
        // A cordon brings a taint with it, which says the same again.
        let is_echo = |it: &Refusal| matches!(&it.cause, Cause::Taint { taint, .. } if node.unschedulable && taint.key == CORDON);
        let told = || refusals.iter().filter(|refusal| !is_echo(refusal));
        let new =
            || (Row { nodes: Vec::new(), refusals: told().cloned().collect(), is_uniform: true }, refusals);
        let (row, first) = alike.entry(told().map(likeness).collect()).or_insert_with(new);
        row.is_uniform = row.is_uniform && *first == refusals;
        row.nodes.push(node.name.clone());
    }
    let mut rows: Vec<_> = alike.into_values().map(|(row, _)| row).collect();
    rows.sort_by_cached_key(|row| {
        (row.refusals.is_empty(), BTreeSet::from_iter(row.troubles()).iter().map(|it| it.0).sum::<Distance>())
    });
    rows
}

impl Row {
    fn troubles(&self) -> impl Iterator<Item = (Distance, Trouble)> {
        self.refusals.iter().map(Trouble::of_refusal)
    }

    /// The hardest thing to lift on these nodes.
    pub(super) fn trouble(&self) -> Trouble {
        let hardest = self.troubles().min_by_key(|(distance, _)| std::cmp::Reverse(*distance));
        hardest.map_or(Trouble::Labels, |(_, trouble)| trouble)
    }
}
