//! A domain is ruled out when the pod would put it more than `maxSkew` ahead of the emptiest one.

use std::sync::Arc;

use budget::price;
use manifest::{Plugin, SpreadConstraint};

use super::{labelled_nodes, least, pods_per_domain, spread_constraints};
use crate::filtering::{Filter, Objections, Reason};
use crate::plugins::{Cycle, Prepared};
use crate::snapshot::Column;
use crate::{Cause, PassedRule};

const SKEWED: Reason =
    Reason::due_to_pods(Plugin::PodTopologySpread, "node(s) didn't match pod topology spread constraints");
const UNLABELLED: Reason = Reason::lasting(
    Plugin::PodTopologySpread,
    "node(s) didn't match pod topology spread constraints (missing required label)",
);

struct Spread {
    /// `None` for one of the profile's.
    index: Option<usize>,
    key: String,
    max_skew: i64,
    column: Arc<Column>,
    /// For each domain; `None` where none of its nodes counts.
    pods: Vec<Option<i64>>,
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
        let pods = pods_per_domain(snapshot, pod, constraint, &labelled);
        let (least, too_few_domains) = least(&pods, constraint);
        let counts_itself =
            constraint.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels));
        let (index, key) = ((!pod.spec.spread.is_empty()).then_some(index), constraint.topology_key.clone());
        Spread {
            index,
            key,
            max_skew: constraint.max_skew,
            column,
            pods,
            least,
            too_few_domains,
            counts_itself,
        }
    };
    let hard = hard.take_while(|_| budget::allows(price::RULE, snapshot.nodes().len()));
    Some(Box::new(hard.map(spread).collect::<Vec<_>>()))
}

impl Filter for Vec<Spread> {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>) {
        for spread in self {
            let Spread { index, max_skew, least, too_few_domains, .. } = *spread;
            let key = || spread.key.clone();
            let Some(domain) = spread.column.domain(node) else {
                objections.refuse(UNLABELLED, || Cause::SpreadKeyMissing { index, key: key() });
                continue;
            };
            let count = spread.pods[domain].unwrap_or(0) + i64::from(spread.counts_itself);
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
}
