//! TaintToleration: a `NoSchedule` or `NoExecute` taint keeps out every pod that doesn't tolerate it. A
//! `PreferNoSchedule` taint only lowers the node's score. A toleration never attracts.

use budget::price;
use manifest::{Effect, Node, Plugin, PodSpec, Taint};

use super::{Cycle, EachNode, Prepared};
use crate::filtering::{Objections, Reason};
use crate::scoring::Ratings;
use crate::{Cause, PassedRule};

const UNTOLERATED: Reason = Reason::lasting(Plugin::TaintToleration, "node(s) had untolerated taint(s)");
pub(super) const BLOCKING: &[Effect] = &[Effect::NoSchedule, Effect::NoExecute];

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    if cycle.snapshot.node_counts().tainted == 0 {
        return None;
    }
    EachNode::filter(cycle, |spec, view, objections| check(spec, view.node, BLOCKING, objections))
}

pub(crate) fn check(spec: &PodSpec, node: &Node, effects: &[Effect], objections: &mut Objections) {
    let tolerations = || spec.tolerations.iter();
    for taint in budget::afford(price::RULE, &node.taints).filter(|taint| effects.contains(&taint.effect)) {
        match tolerations().position(|toleration| toleration.tolerates(taint)) {
            Some(index) => objections.accept(|| PassedRule::Tolerated { index, taint: taint.clone() }),
            None => objections.refuse(UNTOLERATED, || {
                let mut own = tolerations().enumerate().filter(|(_, it)| !it.is_default());
                let near_miss = own.find(|(_, it)| it.key.as_ref() == Some(&taint.key));
                let near_miss = near_miss.map(|(index, toleration)| (index, toleration.clone()));
                Cause::Taint { taint: taint.clone(), near_miss }
            }),
        }
    }
}

pub(super) fn score(Cycle { snapshot, pod, .. }: Cycle, feasible: &[usize]) -> Option<Ratings> {
    if snapshot.node_counts().tainted == 0 {
        return Some(Ratings::as_they_are(vec![0; feasible.len()]).reversed());
    }
    let count = |&node: &usize| {
        untolerated(&pod.spec, &snapshot.nodes()[node].node, &[Effect::PreferNoSchedule]).count() as i64
    };
    Some(Ratings::scaled(feasible.iter().map(count).collect()).reversed())
}

pub(super) fn untolerated<'a>(
    spec: &'a PodSpec,
    node: &'a Node,
    effects: &'a [Effect],
) -> impl Iterator<Item = &'a Taint> {
    budget::afford(price::RULE, &node.taints)
        .filter(|taint| effects.contains(&taint.effect) && !spec.tolerates(taint))
}
