//! Live pods: the documents that they share, a row for each, and the decision that put each where it is.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{Object, Pod, View};
use placement::{Condensed, Moment};
use serde_json::Value;

use super::format::{KeyRow, OutcomeRow, PodRow, narrow, written_tersely};
use super::write::{Detail, Writer};
use super::{Result, are_short, damaged_object};
use crate::controllers::{only_on, use_own_claims};
use crate::document::set;
use crate::pod::Record;
use crate::{Cluster, Decided, Key, Outcome, PodFailure, PodState};

/// Numbers the pods' documents. Replicas that were made apart still share one if theirs are alike.
#[derive(Default)]
struct Documents {
    by_address: BTreeMap<(usize, bool), usize>,
    by_text: BTreeMap<String, usize>,
    count: usize,
}

impl Documents {
    fn position(&mut self, pod: &PodState, receive: &mut dyn FnMut(Value)) -> usize {
        let address = (Arc::as_ptr(&pod.base).addr(), pod.record.reported);
        *self.by_address.entry(address).or_insert_with(|| {
            let mut document = pod.base.document.clone();
            if !pod.record.reported {
                set(&mut document, "status", Value::Null);
            }
            document["metadata"]["name"] = Value::Null;
            let position = match document["metadata"]["uid"] {
                Value::Null => *self.by_text.entry(document.to_string()).or_insert(self.count),
                _ => self.count,
            };
            if position == self.count {
                document["metadata"]["name"] = pod.key.name.as_str().into();
                receive(document);
                self.count += 1;
            }
            position
        })
    }
}

impl Writer<'_> {
    pub(super) async fn pods(&mut self, history: &Condensed, receive: &mut dyn FnMut(Value)) -> Vec<Value> {
        let (mut documents, mut rows) = (Documents::default(), Vec::new());
        for pod in self.live_pods() {
            let mut row = pod_row(pod, documents.position(pod, receive));
            if let Some(decided) = &pod.decision {
                row.outcome = Some(self.outcome(&decided.outcome));
                (row.decided_at, row.moment) = (narrow(decided.at), history.position(&decided.moment));
                row.decided_as =
                    Some(self.pod_position(&decided.pod, Detail::AllRules)).filter(|&it| it != rows.len());
            }
            rows.push(written_tersely(&row));
            yield_now().await;
        }
        rows
    }

    fn outcome(&mut self, outcome: &Outcome) -> OutcomeRow {
        let count = |tied: usize| tied.try_into().unwrap_or(u16::MAX);
        match outcome.clone() {
            Outcome::Placed { node, tied } => OutcomeRow::Placed { node, tied: count(tied) },
            Outcome::Preempted { node, victims, tied } => {
                let victims =
                    victims.iter().map(|victim| self.pod_position(victim, Detail::AllRules)).collect();
                OutcomeRow::Preempted { node, victims, tied: count(tied) }
            }
            Outcome::Pending { kind, message } => OutcomeRow::Pending {
                failure: kind.into(),
                message: self.messages.position((*message).into()),
            },
            Outcome::Named { node } => OutcomeRow::Named { node },
            Outcome::Gated { gates } => OutcomeRow::Gated { gates },
            Outcome::OtherScheduler { name } => OutcomeRow::OtherScheduler { name },
        }
    }
}

fn pod_row(pod: &PodState, document: usize) -> PodRow {
    // Without `..`, so that a new field can't be forgotten here. Those that are unnamed follow from the rest.
    let Record {
        owner: _,
        arrived: _,
        seat: _,
        deletion_cost: _,
        overlay,
        reported,
        serial,
        version,
        target,
        ordinal,
        created_at,
        scheduled_at,
        started_at,
        ready_at,
        started_before,
        ready_before,
        deleted_at,
        deletion,
        countdown,
        collected_at,
        machine,
        address,
    } = pod.record.clone();
    let mut labels = pod.pod.meta.labels.clone();
    labels.retain(|key, value| pod.base.meta.labels.get(key) != Some(value));
    PodRow {
        name: pod.key.name.clone(),
        document,
        labels,
        overlay: overlay.as_deref().cloned(),
        workload: pod.workload.as_deref().map(KeyRow::of),
        node: pod.node.clone(),
        unpinned: pod.pod.spec.node_name.is_none() && pod.base.document["spec"]["nodeName"].is_string(),
        nominated: pod.nominated.clone(),
        target,
        ordinal,
        phase: pod.phase.into(),
        unready: !pod.ready,
        reported,
        terminating: deletion.as_deref().map(Into::into),
        failure: pod.failure.as_deref().map(Into::into),
        countdown: countdown.as_deref().map(Into::into),
        serial: narrow(serial),
        changed_after: narrow(version - serial),
        machine,
        address,
        created_at: narrow(created_at),
        scheduled_at: narrow(scheduled_at),
        started_at: started_at.map(narrow),
        ready_at: narrow(ready_at),
        started_before: narrow(started_before),
        ready_before: narrow(ready_before),
        deleted_at: narrow(deleted_at),
        evicted_at: pod.evicted_at,
        collected_at: collected_at.map(narrow),
        ..PodRow::default()
    }
}

/// A pod's decision, until the history and the other pods have been read.
pub(super) struct Undecided {
    outcome: OutcomeRow,
    at: u64,
    moment: usize,
    pod: Option<usize>,
}

impl Undecided {
    /// `None` if it refers to something that is not there.
    pub(super) fn decided(
        self,
        own: &Arc<Pod>,
        pods: &[Arc<Pod>],
        moments: &[Moment],
        messages: &[Arc<str>],
    ) -> Option<Decided> {
        let outcome = match self.outcome {
            OutcomeRow::Placed { node, tied } => Outcome::Placed { node, tied: tied.into() },
            OutcomeRow::Preempted { node, victims, tied } => {
                let victims =
                    victims.iter().map(|&victim| pods.get(victim).cloned()).collect::<Option<_>>()?;
                Outcome::Preempted { node, victims, tied: tied.into() }
            }
            OutcomeRow::Pending { failure, message } => {
                Outcome::Pending { kind: failure.into(), message: messages.get(message)?.clone() }
            }
            OutcomeRow::Named { node } | OutcomeRow::Rejected { node, .. } => Outcome::Named { node },
            OutcomeRow::Gated { gates } => Outcome::Gated { gates },
            OutcomeRow::OtherScheduler { name } => Outcome::OtherScheduler { name },
        };
        let pod = self.pod.map_or(Some(own), |position| pods.get(position))?.clone();
        Some(Decided { moment: moments.get(self.moment)?.clone(), pod, at: self.at, outcome })
    }
}

impl Cluster {
    pub(super) fn read_pod(
        &self,
        row: PodRow,
        documents: &[Arc<Object>],
    ) -> Result<(PodState, Option<Undecided>)> {
        let base = documents.get(row.document).filter(|_| self.is_possible(&row));
        let Some((base, View::Pod(shared))) = base.map(|base| (base, &base.view)) else {
            return Err(damaged_object(&Key::pod("", &row.name)));
        };
        let mut typed = Pod::clone(shared);
        typed.meta.name.clone_from(&row.name);
        typed.meta.labels.extend(row.labels);
        if row.unpinned {
            Arc::make_mut(&mut typed.spec).node_name = None;
        }
        if let Some(node) = row.target.as_ref().filter(|_| row.overlay.is_some()) {
            only_on(node, &mut typed, base);
        }
        row.overlay.iter().for_each(|overlay| use_own_claims(overlay, &mut typed, base));
        let failure = match &row.outcome {
            Some(OutcomeRow::Rejected { reason, message, .. }) => Some(PodFailure::Rejected {
                reason: reason.clone(),
                message: message.clone(),
                at_restart: false,
            }),
            _ if row.made_room => Some(PodFailure::MadeRoom),
            _ => row.failure.map(Into::into),
        };
        let record = Record {
            owner: Arc::new(Key::controller_of(&base.meta)),
            overlay: row.overlay.map(Arc::new),
            reported: row.reported,
            serial: row.serial.into(),
            version: u64::from(row.serial) + u64::from(row.changed_after),
            arrived: true,
            target: row.target,
            ordinal: row.ordinal,
            created_at: row.created_at.into(),
            scheduled_at: row.scheduled_at.into(),
            started_at: row.started_at.map(Into::into),
            ready_at: row.ready_at.into(),
            started_before: row.started_before.into(),
            ready_before: row.ready_before.into(),
            deleted_at: row.deleted_at.into(),
            deletion: row.terminating.map(|cause| Arc::new(cause.into())),
            countdown: row.countdown.filter(|_| row.evicted_at.is_some()).map(|cause| Arc::new(cause.into())),
            collected_at: row.collected_at.map(Into::into),
            machine: row.machine,
            address: row.address,
            ..Record::default()
        };
        let mut pod = PodState {
            key: Arc::new(Key::pod(&base.meta.namespace, &row.name)),
            pod: Arc::new(typed),
            node: row.node,
            nominated: row.nominated,
            phase: row.phase.into(),
            ready: !row.unready,
            terminating: record.deletion.is_some(),
            workload: row.workload.map(KeyRow::shared),
            evicted_at: row.evicted_at,
            decision: None,
            failure: failure.map(Arc::new),
            base: base.clone(),
            origin: base.origin(),
            record,
        };
        pod.derive_record();
        let (at, moment) = (row.decided_at.into(), row.moment);
        Ok((pod, row.outcome.map(|outcome| Undecided { outcome, at, moment, pod: row.decided_as })))
    }

    fn is_possible(&self, row: &PodRow) -> bool {
        let started_at = row.started_at.unwrap_or_default();
        let times =
            [row.created_at, row.scheduled_at, started_at, row.ready_at, row.deleted_at, row.decided_at];
        are_short([&row.name], &row.labels)
            && times.into_iter().all(|at| u64::from(at) <= self.clock.now)
            && u64::from(row.serial) + u64::from(row.changed_after) <= self.version
            && row.machine.is_none_or(|number| number < self.machines.created)
            && row.overlay.as_ref().is_none_or(is_overlay)
    }
}

/// Whether it sets only what a controller sets for one replica. It is not admitted, so it must not reach further.
fn is_overlay(overlay: &Value) -> bool {
    let is_allowed = |part: &str, name: &str, value: &Value| match (part, name) {
        ("metadata", "generateName") | ("spec", "hostname" | "subdomain") => value.is_string(),
        ("metadata", "annotations") => {
            value.as_object().is_some_and(|all| all.values().all(Value::is_string))
        }
        ("spec", "affinity") => value.is_object(),
        ("spec", "volumes") => value.is_array(),
        _ => false,
    };
    let is_part = |(part, fields): (&String, &Value)| {
        let fields = fields.as_object().filter(|fields| !fields.is_empty());
        fields.is_some_and(|fields| fields.iter().all(|(name, value)| is_allowed(part, name, value)))
    };
    overlay.as_object().is_some_and(|parts| parts.iter().all(is_part))
}
