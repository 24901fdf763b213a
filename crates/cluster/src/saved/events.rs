//! The events of the objects that are still there. A series is written as its first and its last.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_lite::future::yield_now;
use manifest::Object;
use serde_json::Value;

use super::format::{EventRow, KeyRow, narrow, written, written_tersely};
use super::write::Writer;
use crate::document::{items, text};
use crate::events::{Entry, EventKind, LIFETIME, Subject};
use crate::{Cluster, Key, Notice, PodState, upkeep};

const CONTAINER_LISTS: [&str; 2] = ["initContainers", "containers"];
const ENTRIES_BETWEEN_PAUSES: usize = 32;

struct Series<'a> {
    first: &'a Entry,
    last: &'a Entry,
    count: u64,
}

fn images(pod: &PodState) -> Vec<&str> {
    let containers = CONTAINER_LISTS.iter().flat_map(|list| items(&pod.base.document["spec"][list]));
    containers.map(|container| text(&container["image"])).collect()
}

fn reason_and_message(kind: &EventKind) -> (&str, Option<&str>) {
    match kind {
        EventKind::Scheduled => ("Scheduled", None),
        EventKind::Started => ("Started", None),
        EventKind::Stopped => ("Stopped", None),
        EventKind::Other { reason, message, .. } => (reason, Some(message)),
    }
}

fn quotes_a_value(refusal: &str) -> bool {
    refusal.split_once(" is invalid: ").is_some_and(|(_, faults)| faults.contains('"'))
}

impl Writer<'_> {
    pub(super) async fn events(&mut self) -> Vec<Value> {
        let mut all = BTreeMap::new();
        for (count, entry) in self.cluster.events.entries().enumerate() {
            if self.cluster.is_still_true(entry) {
                let series = all.entry((entry.key(), reason_and_message(&entry.kind)));
                let series = series.or_insert(Series { first: entry, last: entry, count: 0 });
                (series.last, series.count) = (entry, series.count + entry.times);
            }
            if count % ENTRIES_BETWEEN_PAUSES == 0 {
                yield_now().await;
            }
        }
        let mut kept = BTreeMap::new();
        for series in all.into_values().filter(|series| series.last.at + LIFETIME > self.cluster.clock.now) {
            kept.insert(series.last.number, (series.last, series.count.saturating_sub(2)));
            kept.insert(series.first.number, (series.first, 0));
        }
        let mut rows = Vec::new();
        for (entry, repeats) in kept.into_values() {
            rows.push(written_tersely(&self.event(entry, repeats)));
            if rows.len() % ENTRIES_BETWEEN_PAUSES == 0 {
                yield_now().await;
            }
        }
        rows
    }

    fn event(&mut self, entry: &Entry, repeats: u64) -> EventRow {
        let (reason, message) = reason_and_message(&entry.kind);
        let mut row = EventRow {
            at: narrow(entry.at),
            number: narrow(entry.number),
            repeats: narrow(repeats),
            reason: reason.into(),
            message: message.map(|message| self.messages.position(message.into())),
            ..EventRow::default()
        };
        if let EventKind::Other { warning, source, .. } = entry.kind {
            (row.warning, row.source) = (warning, source.into());
        }
        match (&entry.subject, self.live_pod(entry.key())) {
            (Subject::Pod(then), Some((position, now))) => {
                row.pod = Some(position);
                if matches!(entry.kind, EventKind::Started) && images(then) != images(now) {
                    row.images = images(then).into_iter().map(Into::into).collect();
                }
            }
            _ => row.object = Some(KeyRow::of(entry.key())),
        }
        row
    }

    pub(super) fn deleted_events(&self) -> Vec<Value> {
        let dismissed = &self.cluster.events.dismissed;
        if dismissed.is_empty() {
            return Vec::new();
        }
        let entries = self.cluster.events.entries().filter(|entry| self.cluster.is_still_true(entry));
        let lasting = entries.filter(|entry| entry.at + LIFETIME > self.cluster.clock.now);
        let subjects: BTreeSet<_> = lasting.map(|entry| &*entry.key().name).collect();
        let matters =
            |event: &Key| event.name.rsplit_once('.').is_some_and(|(name, _)| subjects.contains(name));
        let dismissed = dismissed.iter().filter(|(event, _)| matters(event));
        dismissed.map(|(event, count)| written(&(KeyRow::of(event), count))).collect()
    }
}

impl Cluster {
    /// Whether its object is still there. A refusal that quotes a value lasts only while it stands.
    fn is_still_true(&self, entry: &Entry) -> bool {
        let (key, uid) = match &entry.subject {
            Subject::Pod(then) => {
                return self.pod(&then.key).is_some_and(|now| now.record.serial == then.record.serial);
            }
            Subject::Object(key, identity) => (key, &identity.uid),
        };
        let still_refuses = |told: &str| {
            let notice = self.controller_states.get(key).and_then(|state| state.notice());
            // A StatefulSet's event names the pod where the notice names the set.
            let why = |message: &str| message.split_once("\" ").map_or(message, |(_, why)| why).to_owned();
            matches!(notice, Some(Notice::Refused { message, .. }) if told.ends_with(&why(message)))
        };
        self.store.object(key).is_some_and(|now| now.document["metadata"]["uid"] == **uid)
            && match reason_and_message(&entry.kind) {
                ("FailedCreate", Some(message)) if quotes_a_value(message) => still_refuses(message),
                _ => true,
            }
    }

    /// `None` if the row refers to something that is not there, or to a time to come.
    pub(super) fn read_event(
        &self,
        row: EventRow,
        pods: &[Arc<PodState>],
        messages: &[Arc<str>],
    ) -> Option<Entry> {
        let subject = match (row.pod, row.object) {
            (Some(position), None) => Subject::Pod(with_images(pods.get(position)?, row.images)),
            (None, Some(key)) => self.subject(&key.shared())?,
            _ => return None,
        };
        let kind = match (row.message, &*row.reason) {
            (None, "Scheduled") => EventKind::Scheduled,
            (None, "Started") => EventKind::Started,
            (None, "Stopped") => EventKind::Stopped,
            (message, reason) => EventKind::Other {
                warning: row.warning,
                source: row.source.into(),
                reason: reason.into(),
                message: messages.get(message?)?.clone(),
            },
        };
        let entry = Entry {
            at: row.at.into(),
            number: row.number.into(),
            times: u64::from(row.repeats) + 1,
            subject,
            kind,
        };
        (entry.at <= self.clock.now && entry.number <= self.events.count).then_some(entry)
    }
}

fn with_images(pod: &Arc<PodState>, images: Vec<String>) -> Arc<PodState> {
    if images.is_empty() {
        return pod.clone();
    }
    upkeep::keep_object(&pod.base);
    let (mut base, mut images) = (Object::clone(&pod.base), images.into_iter());
    for list in CONTAINER_LISTS {
        let containers =
            base.document["spec"].get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        containers.zip(&mut images).for_each(|(container, image)| container["image"] = image.into());
    }
    Arc::new(PodState { base: Arc::new(base), ..PodState::clone(pod) })
}
