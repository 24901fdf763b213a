//! The scheduler's queue, and what is done with each decision: binding, preemption or a wait.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use budget::price;
use manifest::{Pod, VolumeSource};
use placement::{Candidate, Change, Decision, Failure, FailureKind, Snapshot};

use crate::controllers::volumes;
use crate::events::{EventKind, Source};
use crate::{Cluster, Decided, DepartureCause, Key, Kind, Loss, Outcome, PodState};

/// Chooses among equally good nodes, where real Kubernetes draws lots.
pub trait TieBreaker: Send + Sync {
    /// `tied` indexes `snapshot.nodes()` and has two entries or more. The answer is a position in `tied`.
    fn choose(&self, snapshot: &Snapshot, pod: &Pod, tied: &[usize]) -> usize;
}

/// Higher priority first, then the older pod.
type Ticket = (Reverse<i32>, u64, Arc<Key>);

fn ticket(pod: &PodState) -> Ticket {
    (Reverse(pod.pod.spec.priority), pod.record.serial, pod.key.clone())
}

#[derive(Clone, Default)]
pub(crate) struct Queue {
    active: BTreeSet<Ticket>,
    /// The pods that have been tried and are still without a node.
    waiting: Arc<BTreeSet<Ticket>>,
    /// Something has changed that may help any of them.
    woken: bool,
    /// Pods bound since then, which may help those that have rules about them.
    arrivals: Vec<Arc<Pod>>,
    /// Until the snapshot changes, the other replicas fail in the same way.
    last_failure: Option<Decided>,
    tie_breaker: Option<Arc<dyn TieBreaker>>,
}

impl Queue {
    pub(crate) fn add(&mut self, pod: &PodState) {
        self.active.insert(ticket(pod));
    }

    pub(crate) fn remove(&mut self, pod: &PodState) {
        let ticket = ticket(pod);
        self.active.remove(&ticket);
        if self.waiting.contains(&ticket) {
            Arc::make_mut(&mut self.waiting).remove(&ticket);
        }
    }

    pub(crate) fn wake_all(&mut self) {
        self.woken = true;
    }

    pub(crate) fn note_arrival(&mut self, pod: &Arc<Pod>) {
        if !self.waiting.is_empty()
            && self.arrivals.last().is_none_or(|last| last.meta.labels != pod.meta.labels)
        {
            self.arrivals.push(pod.clone());
        }
    }

    pub(crate) fn forget_last_failure(&mut self) {
        self.last_failure = None;
    }

    pub(crate) fn wait(&mut self, pod: &PodState) {
        let ticket = ticket(pod);
        if !self.waiting.contains(&ticket) {
            Arc::make_mut(&mut self.waiting).insert(ticket);
        }
    }

    fn next(&mut self) -> Option<Arc<Key>> {
        if std::mem::take(&mut self.woken) {
            self.active.extend(self.waiting.iter().cloned());
            self.arrivals.clear();
        }
        self.active.pop_first().map(|(_, _, key)| key)
    }
}

impl Cluster {
    /// `None` takes the first node by name.
    pub fn set_tie_breaker(&mut self, tie_breaker: Option<Arc<dyn TieBreaker>>) {
        self.queue.tie_breaker = tie_breaker;
    }

    /// Queues the waiting pods that a newly bound pod may have helped. False if there are none.
    pub(crate) fn wake_neighbours(&mut self) -> bool {
        let arrivals = std::mem::take(&mut self.queue.arrivals);
        if arrivals.is_empty() {
            return false;
        }
        let profiles = self.snapshot.profiles().to_vec();
        let has_hard_defaults = |pod: &Pod| {
            let own = profiles.iter().filter(|profile| profile.name == pod.spec.scheduler());
            own.flat_map(|profile| profile.default_constraints.iter().flatten())
                .any(|constraint| constraint.hard)
        };
        self.wake_where(|pod| looks_for(pod, &arrivals) || has_hard_defaults(pod));
        !self.queue.active.is_empty()
    }

    pub(crate) fn wake_where(&mut self, may_be_helped: impl Fn(&Pod) -> bool) {
        let helped = |ticket: &&Ticket| self.pod(&ticket.2).is_some_and(|pod| may_be_helped(&pod.pod));
        let woken: Vec<_> =
            budget::afford(price::PIECE, self.queue.waiting.iter()).filter(helped).cloned().collect();
        self.queue.active.extend(woken);
    }

    /// Queues the waiting pods that mount a claim.
    pub(crate) fn wake_users(&mut self, claim: &Key) {
        let users = self.store.links().to(claim, Kind::Pod).filter_map(|key| self.store.pod(key));
        let tickets = users.map(|pod| ticket(pod)).filter(|ticket| self.queue.waiting.contains(ticket));
        self.queue.active.extend(tickets);
    }

    pub(crate) fn schedule_next(&mut self) -> bool {
        let Some(key) = self.queue.next() else { return false };
        let Some(mut pod) = self.pod_copy(&key) else { return true };
        if let Some(failure) = self.queue.last_failure.clone().filter(|last| alike(&last.pod, &pod.pod))
            && pod.nominated.is_none()
        {
            let decided = Decided { pod: pod.pod.clone(), at: self.clock.now, ..failure };
            self.keep_waiting(pod, decided);
            return true;
        }
        // A nominated pod must not be kept from its node by the room that it holds there itself.
        let held = pod.record.seat.clone();
        if let Some(node) = held.clone() {
            self.tell_scheduler(Change::Unbind { node, pod: pod.pod.clone() });
        }
        let spent = budget::spent();
        let (outcome, message) = self.decide(&pod);
        let spent = budget::spent() - spent;
        let mut decided = self.decided(&pod, outcome);
        if let Some(node) = held.clone() {
            self.tell_scheduler(Change::Bind { node, pod: pod.pod.clone() });
        }
        if let Outcome::Placed { node, .. } = &decided.outcome
            && let Err(message) = self.bind_volumes(&pod.pod, node)
        {
            decided.outcome =
                Outcome::Pending { kind: FailureKind::VolumesNotBound, message: message.into() };
        }
        match decided.outcome.clone() {
            Outcome::Placed { node, .. } => {
                if !matches!(pod.outcome(), Some(Outcome::Preempted { node: cleared, .. }) if *cleared == node)
                {
                    pod.decision = Some(decided);
                }
                self.bind(pod, node);
                self.note_placement(spent);
            }
            Outcome::Preempted { node, victims, .. } => {
                self.preempt(&pod, &node, &victims);
                self.report_failure(&pod, message.into());
                (pod.nominated, pod.decision) = (Some(node), Some(decided));
                self.queue.wait(&pod);
                self.put_pod(pod);
            }
            // It was nominated in a dump, so there is no decision to keep.
            Outcome::Pending { kind: FailureKind::VictimsLeaving, .. } if pod.decision.is_none() => {
                self.keep_waiting(pod, decided)
            }
            Outcome::Pending { kind: FailureKind::VictimsLeaving, message } => {
                self.report_failure(&pod, message)
            }
            _ => {
                pod.nominated = None;
                self.keep_waiting(pod, decided.clone());
                self.queue.last_failure = Some(decided).filter(|_| held.is_none());
            }
        }
        true
    }

    /// The outcome, and for a preemption the text of its FailedScheduling event.
    fn decide(&self, state: &PodState) -> (Outcome, String) {
        let (pod, snapshot, nodes) = (&*state.pod, &self.snapshot, self.snapshot.nodes());
        let name = |node: usize| nodes[node].node.name.clone();
        let nominated = state.nominated.as_ref();
        let nominated =
            nominated.and_then(|name| nodes.binary_search_by(|info| info.node.name.cmp(name)).ok());
        if let Some(node) = nominated.filter(|&node| placement::fits(snapshot, pod, node)) {
            return (Outcome::Placed { node: name(node), tied: 0 }, String::new());
        }
        let mut decision = placement::schedule(snapshot, pod, &[]);
        // Budgets cost a pass over the pods, and matter only in the choice of victims.
        if matches!(decision, Decision::Preempt { .. })
            && let budgets @ [_, ..] = &self.budgets()[..]
        {
            decision = placement::schedule(snapshot, pod, budgets);
        }
        let leaving = |node: usize| self.pods_on(&name(node)).any(PodState::is_preempted);
        let pending = |failure: Failure| {
            (Outcome::Pending { kind: failure.kind, message: failure.to_string().into() }, String::new())
        };
        match decision {
            Decision::Place { best } => {
                let node = name(best[self.break_tie(pod, &best)]);
                (Outcome::Placed { node, tied: best.len() - 1 }, String::new())
            }
            Decision::Preempt { message: refusals, .. } | Decision::Pending(Failure { refusals, .. })
                if nominated.is_some_and(leaving) =>
            {
                pending(Failure::victims_leaving(snapshot.profile_or_built_in(&pod.spec), refusals))
            }
            Decision::Preempt { message, mut best } => {
                let tied: Vec<_> = best.iter().map(|candidate| candidate.node).collect();
                let Candidate { node, victims } = best.swap_remove(self.break_tie(pod, &tied));
                (Outcome::Preempted { node: name(node), victims, tied: tied.len() - 1 }, message)
            }
            Decision::Pending(failure) => pending(failure),
        }
    }

    fn break_tie(&self, pod: &Pod, tied: &[usize]) -> usize {
        let tie_breaker = self.queue.tie_breaker.as_ref().filter(|_| tied.len() > 1);
        tie_breaker.map_or(0, |tie_breaker| tie_breaker.choose(&self.snapshot, pod, tied).min(tied.len() - 1))
    }

    /// Reserve and PreBind: the claims that waited for the pod get their volumes.
    fn bind_volumes(&mut self, pod: &Pod, node: &str) -> Result<(), String> {
        let Some(info) = self.snapshot.node(node) else { return Ok(()) };
        let bindings = placement::reserve_volumes(&self.snapshot, pod, &info.node);
        volumes::bind_volumes(&mut self.handle(), node, &bindings)
    }

    fn bind(&mut self, mut pod: PodState, node: String) {
        self.queue.remove(&pod);
        pod.node = Some(node);
        pod.record.scheduled_at = self.clock.now;
        let pod = self.put_pod(pod);
        self.record(&pod, EventKind::Scheduled);
        self.check_taint_eviction(&pod);
    }

    fn preempt(&mut self, preemptor: &PodState, node: &str, victims: &[Arc<Pod>]) {
        let message: Arc<str> = format!("Preempted by pod {} on node {node}", preemptor.uid()).into();
        let again = matches!(preemptor.outcome(), Some(Outcome::Preempted { .. }));
        for victim in victims {
            let key = Key::pod(&victim.meta.namespace, &victim.meta.name);
            let Some(victim) = self.store.pod(&key).cloned() else { continue };
            if victim.node.is_none() {
                // It was only nominated, and loses no more than that.
                self.put_pod(PodState { nominated: None, ..PodState::clone(&victim) });
                continue;
            }
            self.record(&victim, EventKind::normal(Source::Scheduler, "Preempted", message.clone()));
            if again {
                self.count_loss(&victim, Loss::Preempted);
            }
            self.delete_pod(&key, DepartureCause::Preempted { by: preemptor.key.clone() });
        }
    }

    fn keep_waiting(&mut self, mut pod: PodState, decided: Decided) {
        let old = pod.decision.replace(decided);
        let is_news = old.is_none_or(|old| old.at != self.clock.now || Some(&old.outcome) != pod.outcome());
        self.queue.wait(&pod);
        let pod = self.put_pod(pod);
        if is_news && let Some(Outcome::Pending { message, .. }) = pod.outcome() {
            self.report_failure(&pod, message.clone());
        }
    }

    fn report_failure(&mut self, pod: &PodState, message: Arc<str>) {
        if let Some(pod) = self.store.pod(&pod.key).cloned() {
            self.record(&pod, EventKind::warning(Source::Scheduler, "FailedScheduling", message));
        }
    }
}

/// Whether the scheduler can't tell two pods apart.
fn alike(one: &Pod, other: &Pod) -> bool {
    let has_own_claim = || one.spec.volumes.iter().any(|volume| volume.source == VolumeSource::Ephemeral);
    Arc::ptr_eq(&one.spec, &other.spec) && one.meta.labels == other.meta.labels && !has_own_claim()
}

/// Whether one of a pod's hard rules about other pods selects any of `others`.
fn looks_for(pod: &Pod, others: &[Arc<Pod>]) -> bool {
    let terms = pod.spec.pod_affinity.required.iter().map(|term| &term.selector);
    let constraints = pod.spec.spread.iter().filter(|constraint| constraint.hard).map(|hard| &hard.selector);
    let mut selectors = terms.chain(constraints).flatten();
    selectors.any(|selector| others.iter().any(|other| selector.matches(&other.meta.labels)))
}
