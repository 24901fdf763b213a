//! A copy of the cluster as time passes, with a count of each workload's running pods.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use cluster::{Cluster, DepartureCause, Key, Outcome, PodState};

use crate::moment::Recording;
use crate::residents::{Residents, owner, residents, runs, same_pod};
use crate::{Blocker, Case, Moment, Stage};

/// How long to wait for more, once nothing is happening. It is over the longest back-off of a Job.
const PATIENCE: u64 = 660;

#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub before: usize,
    pub worst: usize,
    pub now: usize,
    /// The most that have run since a pod last left the nodes.
    best: usize,
    /// When it last got back to `before`, in seconds from the start.
    pub back_at: Option<u64>,
}

pub(crate) struct Trial {
    /// Settled, and untouched.
    pub start: Cluster,
    pub cluster: Cluster,
    pub residents: BTreeMap<Arc<Key>, Residents>,
    /// Of every workload in the cluster.
    pub counts: BTreeMap<Arc<Key>, Count>,
    /// The workloads that have had a running pod preempted.
    pub preempted: BTreeSet<Arc<Key>>,
    /// What keeps a workload's pods from leaving.
    pub held: BTreeMap<Arc<Key>, Vec<Blocker>>,
    pub recording: Option<Recording>,
    last_news: u64,
}

impl Trial {
    pub(crate) async fn new(cluster: &Cluster, case: &Case, recording: Option<Recording>) -> Self {
        let mut start = cluster.clone();
        budget::charge(price::COPIED_BYTE, start.copy_bytes());
        start.watch(None);
        start.settle().await;
        let count = |(key, before)| (key, Count { before, worst: before, now: before, ..Count::default() });
        Self {
            cluster: start.clone(),
            residents: residents(&start, case),
            counts: running(&start).into_iter().map(count).collect(),
            preempted: BTreeSet::new(),
            held: BTreeMap::new(),
            recording,
            last_news: start.now(),
            start,
        }
    }

    /// The residents that are meant to leave, as they were at the start.
    pub(crate) fn movers(&self) -> impl Iterator<Item = &PodState> {
        let workloads = self.residents.values().filter(|residents| !residents.is_tied_to_nodes);
        budget::afford(price::PIECE, workloads.flat_map(|residents| &residents.pods))
    }

    /// How many of them have been told to go.
    pub(crate) fn evicted(&self) -> usize {
        let has_left = |pod: &&PodState| same_pod(&self.cluster, pod).is_none_or(|now| now.terminating);
        self.movers().filter(|pod| !pod.terminating).filter(has_left).count()
    }

    /// The running pods of the workloads that are meant to move.
    pub(crate) fn running(&self) -> usize {
        self.moving_counts().map(|count| count.now).sum()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.moving_counts().all(|count| count.now >= count.before)
    }

    fn moving_counts(&self) -> impl Iterator<Item = &Count> {
        let moving = self.residents.iter().filter(|(_, residents)| !residents.is_tied_to_nodes);
        budget::afford(price::PIECE, moving).filter_map(|(key, _)| self.counts.get(key))
    }

    /// Something has happened from which more may follow.
    pub(crate) fn note_news(&mut self) {
        self.last_news = self.cluster.now();
        self.counts.values_mut().for_each(|count| count.best = count.now);
    }

    /// The seconds until the clock next changes something, if that may still be a consequence.
    pub(crate) fn next_wait(&self, is_expecting: bool) -> Option<u64> {
        let deadline = self.cluster.next_deadline().filter(|_| budget::check().is_ok())?;
        (is_expecting || deadline <= self.last_news + PATIENCE)
            .then(|| deadline.saturating_sub(self.cluster.now()))
    }

    pub(crate) async fn wait(&mut self, seconds: u64) {
        let earlier = self.cluster.clone();
        budget::charge(price::COPIED_BYTE, earlier.copy_bytes());
        self.cluster.advance(seconds).await;
        self.count_victims(&earlier);
        self.count();
    }

    /// Here a victim's replacement starts in the same instant. On a real cluster there is a gap.
    fn count_victims(&mut self, earlier: &Cluster) {
        let mut victims = BTreeSet::new();
        for decided in self.cluster.pods().filter_map(|pod| pod.decision.as_ref()) {
            if let Outcome::Preempted { victims: pods, .. } = &decided.outcome
                && decided.at >= earlier.now()
            {
                victims.extend(pods.iter().map(|pod| Key::pod(&pod.meta.namespace, &pod.meta.name)));
            }
        }
        // A preemptor that went to another node in the end has forgotten its victims.
        let departures = self.cluster.departures().filter(|gone| gone.at >= earlier.now());
        let preempted = departures.filter(|gone| matches!(gone.cause, DepartureCause::Preempted { .. }));
        victims.extend(preempted.map(|gone| Key::clone(&gone.key)));
        for victim in victims.iter().filter_map(|key| earlier.pod(key)).filter(|pod| runs(earlier, pod)) {
            if same_pod(&self.cluster, victim).is_none_or(|now| now.terminating)
                && let Some(count) = self.counts.get_mut(owner(victim))
            {
                count.now = count.now.saturating_sub(1);
                count.worst = count.worst.min(count.now);
                self.preempted.insert(owner(victim).clone());
            }
        }
    }

    pub(crate) fn count(&mut self) {
        let (elapsed, mut has_gained) = (self.cluster.now() - self.start.now(), false);
        let running = running(&self.cluster);
        for (key, count) in &mut self.counts {
            let now = running.get(key).copied().unwrap_or(0);
            if now < count.before {
                count.back_at = None;
            } else if count.now < count.before {
                count.back_at = Some(elapsed);
            }
            has_gained |= now > count.best && self.residents.contains_key(key);
            (count.now, count.worst, count.best) = (now, count.worst.min(now), count.best.max(now));
        }
        if has_gained {
            self.last_news = self.cluster.now();
        }
    }

    pub(crate) fn record(&mut self, stage: Stage) {
        let (at, running) = (self.cluster.now() - self.start.now(), self.running());
        if let Some(recording) = &mut self.recording {
            recording.add(Moment { stage, at, running, cluster: self.cluster.clone() });
        }
    }
}

/// By workload, for each that has a pod.
fn running(cluster: &Cluster) -> BTreeMap<Arc<Key>, usize> {
    let mut counts = BTreeMap::new();
    for pod in budget::afford(price::PIECE, cluster.pods()) {
        *counts.entry(owner(pod).clone()).or_default() += usize::from(runs(cluster, pod));
    }
    counts
}
