//! What the real cluster behind a dump said of its pods and workloads, and whether the simulation comes out the same.
//!
//! The two are compared once, on import. Whatever the user changes afterwards, a difference stays a reason for doubt.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::{Object, Origin};
use serde_json::Value;

use crate::document::{condition, text};
use crate::{Cluster, Key, Kind, Notice, Outcome, PodState};

/// That a pod has no node, or that a workload lacks pods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reported {
    /// The scheduler's or the controller's own words, if the input has them.
    pub message: Option<Arc<str>>,
    pub agreement: Agreement,
    /// It is about the pods made after the first of these writes, and up to the second.
    pub(crate) writes: (u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// The same outcome, for the same reasons.
    Same,
    /// The same outcome. The input gives no reasons.
    Unexplained,
    /// The same, but here it passes by itself: a volume is made, or a terminating pod leaves.
    Passes,
    /// Here the pod gets a node, or the workload its pods.
    Succeeds,
    /// The real scheduler knew of so many nodes, and the input has another number.
    NodeCount(usize),
    OtherReasons,
    /// The pod is Pending, and no scheduler has said anything of it.
    Untried,
}

pub(crate) type Reports = Arc<BTreeMap<Arc<Key>, Reported>>;

/// The newest event of one reason for each object.
type Complaints<'a> = BTreeMap<Key, &'a Value>;

impl Cluster {
    /// Set for a pod that was Pending in the input, with no node.
    pub fn reported(&self, pod: &PodState) -> Option<&Reported> {
        self.reports.get(&pod.key).filter(|reported| reported.covers(pod))
    }

    /// Set for a workload that had too few pods in the input.
    pub fn reported_shortage(&self, workload: &Key) -> Option<&Reported> {
        self.reports.get(workload)
    }

    /// The same, for a pod that the input lacked, and that its workload made on import.
    pub fn reported_absence(&self, pod: &PodState) -> Option<&Reported> {
        self.reports.get(pod.workload.as_ref()?).filter(|reported| reported.covers(pod))
    }

    /// The workloads and bare pods that the real cluster had no node or no pods for, and whose pods have been replaced.
    pub fn reported_and_replaced(&self) -> impl Iterator<Item = &Arc<Key>> {
        let gone = self.departures().filter(|gone| self.reports.get(&gone.key).is_some_and(Reported::agrees));
        let workloads =
            self.reports.iter().filter(|(key, reported)| key.kind != Kind::Pod && reported.agrees());
        gone.map(|gone| gone.workload.as_ref().unwrap_or(&gone.key)).chain(workloads.map(|(key, _)| key))
    }

    /// `given` is the input as it came, and `unbound` are its pods that had no node.
    pub(crate) async fn compare_with_reports(&mut self, given: &Self, unbound: &[Arc<Key>]) {
        let mut reports = self.shortage_reports(given);
        let (complaints, mut last) = (self.complaints("FailedScheduling"), None);
        for (pod, as_given) in unbound.iter().filter_map(|key| self.pod(key).zip(given.pod(key))) {
            let Some(message) = scheduler_message(as_given, &complaints) else {
                if as_given.base.document["status"]["phase"] == "Pending"
                    && as_given.origin != Origin::Written
                {
                    let untried =
                        Reported { message: None, agreement: Agreement::Untried, writes: (0, self.version) };
                    reports.insert(pod.key.clone(), untried);
                }
                continue;
            };
            // Replicas that fail alike are compared once.
            let case = (&pod.record.owner, pod.outcome(), message);
            let agreement = match last {
                Some((known, agreement)) if known == case && pod.nominated.is_none() => agreement,
                _ => self.agreement(pod, message),
            };
            last = Some((case, agreement));
            let message = (!message.is_empty()).then(|| message.into());
            reports.insert(pod.key.clone(), Reported { message, agreement, writes: (0, self.version) });
            yield_now().await;
        }
        let mut later = self.clone();
        if reports.values().any(Reported::agrees) {
            later.settle().await;
        }
        for (key, reported) in &mut reports {
            let waits =
                |cluster: &Self| cluster.pod(key).map(|pod| pod.node.is_none() && pod.nominated.is_none());
            if reported.agrees() && (waits(self), waits(&later)) == (Some(true), Some(false)) {
                reported.agreement = Agreement::Passes;
            }
        }
        Arc::make_mut(&mut self.reports).extend(reports);
    }

    fn agreement(&self, pod: &PodState, message: &str) -> Agreement {
        let counted = placement::node_count(message).filter(|&count| count != self.snapshot.nodes().len());
        let node = pod.node.as_deref().or(pod.nominated.as_deref());
        match (node, counted, pod.outcome()) {
            (Some(node), ..) if pod.nominated_in_input() == Some(node) => Agreement::Same,
            (Some(_), ..) => Agreement::Succeeds,
            (_, Some(count), _) => Agreement::NodeCount(count),
            _ if placement::reasons(message).is_empty() => Agreement::Unexplained,
            (.., Some(Outcome::Pending { message: own, .. }))
                if placement::reasons(own) == placement::reasons(message) =>
            {
                Agreement::Same
            }
            _ if placement::trace(&self.snapshot, &pod.pod).bears_out(message) => Agreement::Same,
            _ => Agreement::OtherReasons,
        }
    }

    /// For the imported workloads that have made pods since, or whose pods are refused.
    fn shortage_reports(&self, given: &Self) -> BTreeMap<Arc<Key>, Reported> {
        let since = given.version;
        let made = self.pods().filter(|pod| pod.record.serial > since).filter_map(|pod| pod.workload.clone());
        let mut short: BTreeMap<_, _> = made.map(|workload| (workload, None)).collect();
        // A pod that only replaces one, such as a victim of preemption, was not lacking.
        let count =
            |cluster: &Self, workload: &Key| cluster.members(workload).filter(|pod| pod.is_active()).count();
        // One in the place of a pod that had no node is as little proof that the real cluster would place it.
        let has_dropped_one = |workload: &Key| {
            given
                .members(workload)
                .any(|pod| pod.is_active() && pod.node.is_none() && self.pod(&pod.key).is_none())
        };
        short.retain(|workload, _| {
            count(self, workload) > count(given, workload) || has_dropped_one(workload)
        });
        for notice in self.notices() {
            if let Notice::Refused { workload, message, .. } = notice {
                short.entry(Arc::new(workload)).or_insert(Some(message));
            }
        }
        short.retain(|workload, _| self.origin(workload) != Origin::Written);
        if short.is_empty() {
            return BTreeMap::new();
        }
        let complaints = self.complaints("FailedCreate");
        let report = |(workload, own): (Arc<Key>, Option<String>)| {
            let message = given.replica_failure(&workload).or_else(|| {
                let sets = self.store.dependents(&workload).into_iter().map(|(key, _)| key);
                let events = sets.chain([workload.clone()]).filter_map(|key| complaints.get(&key).copied());
                events.max_by_key(|event| time(event)).map(event_message)
            });
            let agreement = match (own, message) {
                (None, _) => Agreement::Succeeds,
                (_, None) => Agreement::Unexplained,
                (Some(own), Some(real)) if rule_broken(&own).starts_with(rule_broken(real)) => {
                    Agreement::Same
                }
                _ => Agreement::OtherReasons,
            };
            (
                workload,
                Reported { message: message.map(Into::into), agreement, writes: (since, self.version) },
            )
        };
        short.into_iter().map(report).collect()
    }

    /// The message of the `ReplicaFailure` condition of a workload, or of one of its ReplicaSets.
    fn replica_failure(&self, workload: &Arc<Key>) -> Option<&str> {
        let sets = self.store.dependents(workload).into_iter().map(|(key, _)| key);
        let objects = [workload.clone()].into_iter().chain(sets).filter_map(|key| self.store.object(&key));
        let mut failures = objects.map(|object| condition(&object.document["status"], "ReplicaFailure"));
        failures.find(|failure| failure["status"] == "True").map(|failure| text(&failure["message"]))
    }

    fn complaints(&self, reason: &str) -> Complaints<'_> {
        let mut newest = Complaints::new();
        let events = self.store.objects(Kind::Event, None).map(|(_, event)| &event.document);
        for event in events.filter(|event| event["reason"] == reason) {
            let known = newest.entry(subject_of(event)).or_insert(event);
            *known = std::cmp::max_by_key(*known, event, |event| time(event));
        }
        newest
    }

    /// The events that came with a dump, about one object.
    pub(crate) fn imported_events(&self, about: &Key) -> Vec<Arc<Object>> {
        let namespace = Some(&*about.namespace).filter(|name| !name.is_empty());
        let events = self.store.objects(Kind::Event, namespace).map(|(_, event)| event);
        events.filter(|event| subject_of(&event.document) == *about).cloned().collect()
    }
}

impl PodState {
    /// The node on which the real scheduler had preempted for it.
    pub fn nominated_in_input(&self) -> Option<&str> {
        self.base.document["status"]["nominatedNodeName"].as_str()
    }
}

impl Reported {
    pub fn agrees(&self) -> bool {
        matches!(self.agreement, Agreement::Same | Agreement::Unexplained)
    }

    /// Whether the real cluster has tried, and failed.
    pub fn is_refusal(&self) -> bool {
        self.agreement != Agreement::Untried
    }

    /// Whether the simulation, left alone, does what the real cluster could not.
    pub fn is_contradicted(&self) -> bool {
        matches!(self.agreement, Agreement::Succeeds | Agreement::Passes)
    }

    fn covers(&self, pod: &PodState) -> bool {
        (self.writes.0 + 1..=self.writes.1).contains(&pod.record.serial)
    }
}

/// Empty where the pod is said to be unschedulable, and no more.
fn scheduler_message<'a>(pod: &'a PodState, complaints: &Complaints<'a>) -> Option<&'a str> {
    let scheduled = condition(&pod.base.document["status"], "PodScheduled");
    let is_refused = scheduled["status"] == "False" && scheduled["reason"] != "SchedulingGated";
    let uid = &pod.base.document["metadata"]["uid"];
    let is_own = |event: &&&Value| {
        [&involved(event)["uid"], uid].contains(&&Value::Null) || involved(event)["uid"] == *uid
    };
    let event = complaints.get(&pod.key).filter(is_own).map(|event| event_message(event));
    let stated = is_refused.then(|| text(&scheduled["message"]));
    stated.filter(|message| !message.is_empty()).or(event).or(stated)
}

/// The two APIs of events name these fields differently.
fn involved(event: &Value) -> &Value {
    event.get("involvedObject").unwrap_or(&event["regarding"])
}

fn event_message(event: &Value) -> &str {
    let message = text(event.get("message").unwrap_or(&event["note"]));
    message.trim_start_matches(crate::events::COMBINED).trim_start_matches("Error creating: ")
}

fn subject_of(event: &Value) -> Key {
    let about = involved(event);
    Key::new(text(&about["kind"]), text(&about["namespace"]), text(&about["name"]))
}

fn time(event: &Value) -> &str {
    let times = [&event["lastTimestamp"], &event["eventTime"], &event["metadata"]["creationTimestamp"]];
    times.into_iter().map(text).max().unwrap_or_default()
}

/// The API server's words, without the pod's name before them. The amounts after them are left out, as is the mark of
/// what an import has cut.
fn rule_broken(message: &str) -> &str {
    let cause = message.split_once("\" is ").map_or(message, |(_, cause)| cause);
    cause.split([',', '…']).next().unwrap_or(cause).trim_end()
}
