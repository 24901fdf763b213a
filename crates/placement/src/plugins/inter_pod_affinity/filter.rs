//! Required terms: the pod's affinity, its anti-affinity, and the anti-affinity of the pods already there.

use std::cell::OnceCell;
use std::slice;

use budget::price;
use manifest::{Plugin, Pod, PodTerm};

use super::{DomainCounts, Who, term_picks};
use crate::filtering::{Filter, Objections, Reason};
use crate::plugins::{Cycle, Prepared};
use crate::snapshot::Stay;
use crate::{Cause, NodeView, PassedRule, Snapshot};

const ALONE: Reason = Reason::lasting(Plugin::InterPodAffinity, "node(s) didn't match pod affinity rules");
const AVOIDS: Reason =
    Reason::due_to_pods(Plugin::InterPodAffinity, "node(s) didn't match pod anti-affinity rules");
const AVOIDED: Reason =
    Reason::due_to_pods(Plugin::InterPodAffinity, "node(s) didn't satisfy existing pods anti-affinity rules");

struct Required<'a> {
    snapshot: &'a Snapshot,
    namespace: &'a str,
    /// For each affinity term, whether only its namespace keeps it from some pod. Only a trace asks.
    overlooks: Vec<OnceCell<bool>>,
    affinity: &'a [PodTerm],
    /// For each affinity term. A pod counts only if it matches all of them.
    companions: Vec<DomainCounts<'a>>,
    /// The sum of all those counts.
    companion_count: i64,
    picks_itself: bool,
    avoided: Vec<DomainCounts<'a>>,
    hostile: Vec<DomainCounts<'a>>,
}

pub(in crate::plugins) fn prepare<'a>(Cycle { snapshot, pod, .. }: Cycle<'a>) -> Prepared<'a> {
    let affinity = &pod.spec.pod_affinity.required;
    let wanted = Who::PickedBy(pod, affinity);
    let companions: Vec<_> = budget::afford(price::PIECE, affinity)
        .map(|term| DomainCounts::new(snapshot, wanted, &term.topology_key))
        .collect();
    let companion_count = companions.iter().flat_map(|counts| &counts.domains).map(|&(pods, _)| pods).sum();

    let avoid = |term: &'a PodTerm| {
        DomainCounts::new(snapshot, Who::PickedBy(pod, slice::from_ref(term)), &term.topology_key)
    };
    let avoided: Vec<_> =
        budget::afford(price::PIECE, &pod.spec.pod_anti_affinity.required).map(avoid).collect();

    let mut hostile = Vec::new();
    for group in snapshot.term_groups(&pod.meta.labels) {
        let terms = budget::afford(price::ENTRY, &group.sample.spec.pod_anti_affinity.required);
        let against = terms.filter(|term| term_picks(snapshot, &group.sample, term, pod));
        hostile
            .extend(against.map(|term| DomainCounts::new(snapshot, Who::Members(group), &term.topology_key)));
    }
    if companions.is_empty() && avoided.is_empty() && hostile.is_empty() {
        return None;
    }
    let picks_itself = wanted.includes(snapshot, pod);
    let (namespace, overlooks) = (&pod.meta.namespace, vec![OnceCell::new(); affinity.len()]);
    Some(Box::new(Required {
        snapshot,
        namespace,
        overlooks,
        affinity,
        companions,
        companion_count,
        picks_itself,
        avoided,
        hostile,
    }))
}

impl Required<'_> {
    /// Pods that must be with their own kind could never start, so the first is let into any domain.
    fn is_first_of_its_kind(&self) -> bool {
        self.companion_count == 0 && self.picks_itself
    }

    fn overlooks_a_pod(&self, term: &PodTerm) -> bool {
        let pods = self.snapshot.nodes().iter().flat_map(|info| &info.pods);
        let is_picked = |pod: &Pod| term.selector.as_ref().is_some_and(|it| it.matches(&pod.meta.labels));
        term.namespaces.is_empty()
            && term.namespace_selector.is_none()
            && budget::afford(price::LOOKUP, pods)
                .any(|pod| pod.meta.namespace != self.namespace && is_picked(pod))
    }
}

impl Filter for Required<'_> {
    fn filter<'a>(&'a self, node: usize, _: &NodeView, objections: &mut Objections<'a>) {
        for (index, counts) in self.companions.iter().enumerate() {
            let (key, domain) = (|| counts.key.into(), || counts.domain_name(node));
            if counts.column.domain(node).is_none() {
                objections.refuse(ALONE, || Cause::AffinityKeyMissing { index, key: key() });
            } else if counts.near(node) > 0 {
                objections.accept(|| PassedRule::Companion {
                    index,
                    key: key(),
                    domain: domain(),
                    pod: counts.example(node),
                });
            } else if self.is_first_of_its_kind() {
                objections.accept(|| PassedRule::FirstOfItsKind { index });
            } else {
                objections.refuse(ALONE, || {
                    let term = &self.affinity[index];
                    let overlooks = *self.overlooks[index].get_or_init(|| self.overlooks_a_pod(term));
                    let (selector, only_in) =
                        (term.selector.clone(), overlooks.then(|| self.namespace.into()));
                    Cause::NoCompanion { index, key: key(), domain: domain(), selector, only_in }
                });
            }
        }
        for (index, counts) in self.avoided.iter().enumerate() {
            let (key, domain) = (|| counts.key.into(), || counts.domain_name(node));
            if counts.column.domain(node).is_none() {
                objections.accept(|| PassedRule::InNoDomain { index, key: key() });
            } else if counts.near(node) == 0 {
                objections.accept(|| PassedRule::NobodyToAvoid { index, key: key(), domain: domain() });
            } else {
                objections.refuse(AVOIDS, || Cause::Avoids {
                    index,
                    key: key(),
                    domain: domain(),
                    pod: counts.example(node),
                });
            }
        }
        for counts in self.hostile.iter().filter(|counts| counts.near(node) > 0) {
            objections.refuse(AVOIDED, || {
                let (domain, pod) = (counts.domain_name(node), counts.example(node));
                Cause::AvoidedBy { key: counts.key.into(), domain, pod }
            });
        }
    }

    fn recount(&mut self, node: usize, pod: &Pod, _: &Stay, change: i64) -> bool {
        budget::charge(price::ENTRY, self.companions.len() + self.avoided.len() + self.hostile.len());
        let follow = |counts: &mut DomainCounts| i64::from(counts.recount(node, pod, change));
        let as_companion: i64 = self.companions.iter_mut().map(follow).sum();
        self.companion_count += as_companion * change;
        as_companion + self.avoided.iter_mut().chain(&mut self.hostile).map(follow).sum::<i64>() > 0
    }
}
