//! All that is wrong in a cluster: the pods that wait and the workloads that lack pods, grouped by cause.

mod case;
mod rows;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cluster::{Cluster, Key, Outcome, Phase, PodState};
use futures_lite::future::yield_now;
use manifest::Origin;

pub use case::{Case, Finding};
pub use rows::Row;

use crate::Trouble;

#[derive(Clone, Default)]
pub struct Report {
    /// What a change has just mended comes first, and then the cause that stops the most pods.
    pub groups: Vec<Group>,
    /// Those that have neither finished nor been deleted.
    pub pods: usize,
    pub nodes: usize,
}

#[derive(Clone)]
pub struct Group {
    pub trouble: Trouble,
    pub cases: Vec<Case>,
}

impl Report {
    pub async fn of(cluster: &Cluster) -> Self {
        let (coverage, mut alike) = (cluster.coverage(), BTreeMap::<_, Vec<_>>::new());
        let active = || cluster.pods().filter(|pod| pod.is_active());
        for pod in active().filter(|pod| is_of_note(cluster, pod)) {
            alike.entry(likeness(cluster, pod)).or_default().push(pod);
        }
        let mut by_trouble = BTreeMap::<_, Vec<_>>::new();
        for pods in alike.into_values() {
            let (trouble, case) = Case::of_pods(cluster, &coverage, &pods);
            by_trouble.entry(trouble).or_default().push(case);
            yield_now().await;
        }
        for case in Case::of_shortages(cluster, &coverage) {
            by_trouble.entry(Trouble::Admission).or_default().push(case);
        }
        let listed: BTreeSet<_> =
            by_trouble.values().flatten().map(|case: &Case| case.subject.clone()).collect();
        for subject in BTreeSet::from_iter(cluster.reported_and_replaced())
            .into_iter()
            .filter(|it| !listed.contains(*it))
        {
            let pods = cluster.members(subject).filter(|pod| pod.is_active()).count();
            if pods > 0 {
                by_trouble.entry(Trouble::Mended).or_default().push(Case::of_replaced(subject, pods));
            }
        }
        let mut groups =
            Vec::from_iter(by_trouble.into_iter().map(|(trouble, cases)| Group { trouble, cases }));
        groups.sort_by_cached_key(|group| {
            let stopped = group.cases.iter().map(|case| case.pods.len().max(1)).sum::<usize>();
            (
                group.trouble != Trouble::Mended,
                Reverse(if group.trouble < Trouble::Starting { stopped } else { 0 }),
            )
        });
        Self { groups, pods: active().count(), nodes: cluster.snapshot().nodes().len() }
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.groups.iter().flat_map(|group| &group.cases)
    }

    /// How many pods are Pending, here or in the input.
    pub fn pending(&self) -> usize {
        self.open_cases().filter(|case| !case.is_about_a_workload()).map(|case| case.pods.len()).sum()
    }

    /// How many workloads lack pods, here or in the input.
    pub fn short(&self) -> usize {
        self.open_cases().filter(|case| case.is_about_a_workload()).count()
    }

    fn open_cases(&self) -> impl Iterator<Item = &Case> {
        self.groups.iter().filter(|group| group.trouble != Trouble::Mended).flat_map(|group| &group.cases)
    }
}

fn is_of_note(cluster: &Cluster, pod: &PodState) -> bool {
    let is_starting = || {
        pod.phase == Phase::Pending && pod.decision.is_none() && cluster.origin(&pod.key) != Origin::Written
    };
    pod.node.is_none()
        || cluster.reported(pod).is_some()
        || cluster.reported_absence(pod).is_some()
        || is_starting()
}

/// Pods are one case if one controller made them, and both schedulers say the same of them.
fn likeness<'a>(cluster: &'a Cluster, pod: &'a PodState) -> impl Ord + 'a {
    let message = match pod.outcome() {
        Some(Outcome::Pending { message, .. }) => Some(message),
        _ => None,
    };
    let subject: &Key = pod.workload.as_ref().unwrap_or(&pod.key);
    let reported = cluster.reported(pod).map(|reported| (reported.agrees(), &reported.message));
    // A pod with a claim of its own has reasons of its own.
    let has_own_claim = message.is_some()
        && subject.kind == cluster::Kind::StatefulSet
        && cluster.snapshot().storage().mounts(&pod.pod).next().is_some();
    let own = has_own_claim.then_some(&pod.key);
    let fate =
        (own, &pod.pod.meta.controller, (pod.node.is_some(), pod.decision.is_some()), message, reported);
    (subject, Some(fate).filter(|_| !case::is_only_here(cluster, pod)))
}
