//! A domain is ruled out when the pod would put it more than `maxSkew` ahead of the emptiest one.

use std::sync::Arc;

use budget::price;
use manifest::{Pod, SpreadConstraint};

use super::{labelled_nodes, least, pods_per_domain};
use crate::filtering::{Filter, Objections, Reason};
use crate::plugins::Prepared;
use crate::snapshot::Column;
use crate::{Cause, PassedRule, Snapshot};

const SKEWED: Reason = Reason::due_to_pods("node(s) didn't match pod topology spread constraints");
const UNLABELLED: Reason =
    Reason::lasting("node(s) didn't match pod topology spread constraints (missing required label)");

struct Spread<'a> {
    index: usize,
    constraint: &'a SpreadConstraint,
    column: Arc<Column>,
    /// For each domain; `None` where none of its nodes counts.
    pods: Vec<Option<i64>>,
    least: i64,
    too_few_domains: bool,
    counts_itself: bool,
}

pub(in crate::plugins) fn prepare<'a>(snapshot: &'a Snapshot, pod: &'a Pod) -> Prepared<'a> {
    let hard = pod.spec.spread.iter().enumerate().filter(|(_, constraint)| constraint.hard);
    hard.clone().next()?;
    let labelled = labelled_nodes(snapshot, hard.clone().map(|(_, constraint)| constraint));
    let spread = |(index, constraint): (usize, &'a SpreadConstraint)| {
        let column = snapshot.column(&constraint.topology_key);
        let pods = pods_per_domain(snapshot, pod, constraint, &labelled);
        let (least, too_few_domains) = least(&pods, constraint);
        let counts_itself =
            constraint.selector.as_ref().is_some_and(|selector| selector.matches(&pod.meta.labels));
        Spread { index, constraint, column, pods, least, too_few_domains, counts_itself }
    };
    let hard = hard.take_while(|_| budget::allows(price::RULE, snapshot.nodes().len()));
    Some(Box::new(hard.map(spread).collect::<Vec<_>>()))
}

impl Filter for Vec<Spread<'_>> {
    fn filter<'a>(&'a self, node: usize, objections: &mut Objections<'a>) {
        for spread in self {
            let Spread { index, least, too_few_domains, .. } = *spread;
            let (key, max_skew) = (|| spread.constraint.topology_key.clone(), spread.constraint.max_skew);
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
