//! A domain is ruled out when the pod would put it more than `maxSkew` ahead of the emptiest one.

use std::sync::Arc;

use budget::price;
use manifest::{Plugin, Pod, SpreadConstraint};

use super::{counted_nodes, counts_pod, labelled_nodes, least, pods_per_domain, spread_constraints};
use crate::filtering::{Filter, Objections, Reason};
use crate::plugins::{Cycle, Prepared};
use crate::snapshot::{Column, Stay};
use crate::{Cause, NodeView, PassedRule};

const SKEWED: Reason =
    Reason::due_to_pods(Plugin::PodTopologySpread, "node(s) didn't match pod topology spread constraints");
const UNLABELLED: Reason = Reason::lasting(
    Plugin::PodTopologySpread,
    "node(s) didn't match pod topology spread constraints (missing required label)",
);

struct Spread<'a> {
    namespace: &'a str,
    /// `None` for one of the profile's.
    index: Option<usize>,
    constraint: SpreadConstraint,
    column: Arc<Column>,
    /// For each node.
    counted: Vec<bool>,
    /// For each domain; `None` where none of its nodes counts.
    pods: Vec<Option<i64>>,
    /// What the emptiest domain counts as, with every pod in its place.
    least: i64,
    too_few_domains: bool,
    counts_itself: bool,
}

pub(in crate::plugins) fn prepare(Cycle { snapshot, pod, profile }: Cycle<'_>) -> Prepared<'_> {
    if !profile.default_constraints.iter().flatten().chain(&pod.spec.spread).any(|constraint| constraint.hard)
    {
        return None;
    }
    let constraints = spread_constraints(snapshot, pod);
    let hard = constraints.iter().enumerate().filter(|(_, constraint)| constraint.hard);
    hard.clone().next()?;
    let labelled = labelled_nodes(snapshot, hard.clone().map(|(_, constraint)| constraint));
    let spread = |(index, constraint): (usize, &SpreadConstraint)| {
        let column = snapshot.column(&constraint.topology_key);
        let counted = counted_nodes(snapshot, pod, constraint, &labelled);
        let pods = pods_per_domain(snapshot, pod, constraint, &counted);
        let (least, too_few_domains) = least(&pods, constraint);
        let counts_itself =
            constraint.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels));
        Spread {
            namespace: &pod.meta.namespace,
            index: (!pod.spec.spread.is_empty()).then_some(index),
            constraint: constraint.clone(),
            column,
            counted,
            pods,
            least,
            too_few_domains,
            counts_itself,
        }
    };
    let hard = hard.take_while(|_| budget::allows(price::RULE, snapshot.nodes().len()));
    Some(Box::new(hard.map(spread).collect::<Vec<_>>()))
}

impl Filter for Vec<Spread<'_>> {
    #[inline]
    fn filter<'a>(&'a self, node: usize, _: &NodeView, objections: &mut Objections<'a>) {
        for spread in self {
            let Spread { index, constraint: SpreadConstraint { max_skew, .. }, too_few_domains, .. } =
                *spread;
            let key = || spread.constraint.topology_key.clone();
            let Some(domain) = spread.column.domain(node) else {
                objections.refuse(UNLABELLED, || Cause::SpreadKeyMissing { index, key: key() });
                continue;
            };
            let count = spread.pods[domain].unwrap_or(0) + i64::from(spread.counts_itself);
            // Preemption may have made this domain the emptiest.
            let least = spread.pods[domain].map_or(spread.least, |pods| pods.min(spread.least));
            let domain = || spread.column.values[domain].clone();
            if count - least > max_skew {
                objections.refuse(SKEWED, || Cause::Skew {
                    index,
                    key: key(),
                    domain: domain(),
                    count,
                    least,
                    max_skew,
                    too_few_domains,
                });
            } else {
                objections.accept(|| PassedRule::WithinSkew {
                    index,
                    key: key(),
                    domain: domain(),
                    count,
                    least,
                    max_skew,
                    too_few_domains,
                });
            }
        }
    }

    fn recount(&mut self, node: usize, pod: &Pod, stay: &Stay, change: i64) -> bool {
        let mut is_counted = false;
        for spread in
            budget::afford(price::RULE, self).filter(|spread| spread.counted[node] && !stay.terminating)
        {
            if counts_pod(&spread.constraint, spread.namespace, pod)
                && let Some(pods) = spread.column.domain(node).and_then(|domain| spread.pods[domain].as_mut())
            {
                *pods += change;
                is_counted = true;
            }
        }
        is_counted
    }
}
