//! InterPodAffinity: draws a pod to, or keeps it from, the topology domains that hold certain other pods. The
//! rules of the pods that are already there count as well as its own.

mod filter;
mod score;

use std::sync::Arc;

use manifest::{Pod, PodTerm};

pub(super) use filter::prepare;
pub(crate) use score::Preferences;
pub(super) use score::score;

use crate::Snapshot;
use crate::snapshot::{Column, Group};

/// Whether a term of `owner` picks `other`. With no namespace given, it looks in the owner's.
pub fn term_picks(snapshot: &Snapshot, owner: &Pod, term: &PodTerm, other: &Pod) -> bool {
    let namespace = &other.meta.namespace;
    let in_scope = match &term.namespace_selector {
        _ if term.namespaces.contains(namespace) => true,
        Some(selector) => selector.matches(snapshot.namespace_labels(namespace)),
        None => term.namespaces.is_empty() && *namespace == owner.meta.namespace,
    };
    in_scope && term.selector.as_ref().is_some_and(|selector| selector.matches(&other.meta.labels))
}

/// Which bound pods a [`DomainCounts`] counts.
#[derive(Clone, Copy)]
enum Who<'a> {
    /// Those that all of these terms of the incoming pod pick.
    PickedBy(&'a Pod, &'a [PodTerm]),
    /// Those that have the same terms as this group.
    Members(&'a Group),
}

impl Who<'_> {
    fn includes(self, snapshot: &Snapshot, other: &Pod) -> bool {
        match self {
            Self::PickedBy(pod, terms) => terms.iter().all(|term| term_picks(snapshot, pod, term, other)),
            Self::Members(group) => group.shares_terms_with(other),
        }
    }
}

/// How many of certain pods each domain of a topology key holds.
struct DomainCounts<'a> {
    snapshot: &'a Snapshot,
    who: Who<'a>,
    key: &'a str,
    column: Arc<Column>,
    /// For each domain: the count, and one node that has such a pod.
    domains: Vec<(i64, usize)>,
}

impl<'a> DomainCounts<'a> {
    fn new(snapshot: &'a Snapshot, who: Who<'a>, key: &'a str) -> Self {
        let column = snapshot.column(key);
        let mut domains = vec![(0, 0); column.values.len()];
        let count = |group: &Group| {
            for &(node, pods) in &group.counts {
                if let Some(domain) = column.domain(node) {
                    domains[domain] = (domains[domain].0 + pods, node);
                }
            }
        };
        match who {
            Who::PickedBy(_, terms) => {
                let groups = snapshot.label_groups(terms.iter().filter_map(|term| term.selector.as_ref()));
                groups.filter(|group| who.includes(snapshot, &group.sample)).for_each(count)
            }
            Who::Members(group) => [group].into_iter().for_each(count),
        }
        Self { snapshot, who, key, column, domains }
    }

    /// Follows a pod that leaves the node or comes back. False if it is not one of those that are counted.
    fn recount(&mut self, node: usize, pod: &Pod, change: i64) -> bool {
        let Some(domain) = self.column.domain(node) else { return false };
        let count = &mut self.domains[domain].0;
        let is_counted = *count + change >= 0 && self.who.includes(self.snapshot, pod);
        *count += if is_counted { change } else { 0 };
        is_counted
    }

    /// The count in the node's domain. A node without the label is in no domain.
    fn near(&self, node: usize) -> i64 {
        self.column.domain(node).map_or(0, |domain| self.domains[domain].0)
    }

    fn domain_name(&self, node: usize) -> String {
        self.column.domain(node).map(|domain| self.column.values[domain].clone()).unwrap_or_default()
    }

    /// One of the pods counted in the node's domain, where there are any.
    fn example(&self, node: usize) -> Arc<Pod> {
        let pods = self.column.domain(node).map(|domain| &self.snapshot.nodes()[self.domains[domain].1].pods);
        pods.into_iter()
            .flatten()
            .find(|pod| self.who.includes(self.snapshot, pod))
            .cloned()
            .unwrap_or_default()
    }
}
