//! Events. Recording one appends to a log; they are worded, merged and counted only when read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use manifest::{Meta, Object, View};
use serde_json::Value;

use crate::document::{assemble, items, map, text};
use crate::{Cluster, Key, Kind, PodState};

/// The API server forgets an event an hour after it last happened.
pub(crate) const LIFETIME: u64 = 3600;
/// An event as a document, without its message.
const EVENT_BYTES: usize = 5_000;
/// So many different messages for one reason are listed, and the rest are combined.
const MOST_SIMILAR: usize = 9;
/// After so many seconds without one, they are counted anew.
const SIMILAR_INTERVAL: u64 = 600;
pub(crate) const COMBINED: &str = "(combined from similar events): ";
const CHUNK: usize = 64;
const MOST_CHUNKS: usize = 1024;

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Scheduler,
    Kubelet,
    TaintEviction,
    EphemeralVolume,
    /// The controller of the object's own kind.
    Controller,
}

#[derive(Clone)]
pub(crate) enum EventKind {
    Scheduled,
    /// The kubelet has pulled, created and started each container.
    Started,
    Stopped,
    Other {
        warning: bool,
        source: Source,
        reason: Arc<str>,
        message: Arc<str>,
    },
}

impl EventKind {
    pub(crate) fn normal(source: Source, reason: &str, message: Arc<str>) -> Self {
        Self::Other { warning: false, source, reason: reason.into(), message }
    }

    pub(crate) fn warning(source: Source, reason: &str, message: Arc<str>) -> Self {
        Self::Other { warning: true, source, reason: reason.into(), message }
    }
}

#[derive(Clone)]
pub(crate) enum Subject {
    Pod(Arc<PodState>),
    Object(Arc<Key>, Arc<Identity>),
}

/// All that an event keeps of its object, whose old versions can be large.
pub(crate) struct Identity {
    api_version: String,
    pub uid: String,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub at: u64,
    pub number: u64,
    /// More than one where it stands for the rest of a series that was saved.
    pub times: u64,
    pub subject: Subject,
    pub kind: EventKind,
}

#[derive(Clone, Default)]
pub(crate) struct EventLog {
    chunks: Vec<Arc<Vec<Entry>>>,
    pub count: u64,
    /// Events that were deleted by hand, with the count at that time.
    pub dismissed: Arc<BTreeMap<Arc<Key>, u64>>,
}

impl EventLog {
    fn push(&mut self, at: u64, subject: Subject, kind: EventKind) {
        self.count += 1;
        if let EventKind::Other { message, .. } = &kind {
            budget::charge(price::PIECE, 5);
            budget::keep(if Arc::strong_count(message) == 1 { message.len() } else { 0 });
        }
        self.append(Entry { at, number: self.count, times: 1, subject, kind });
    }

    /// Oldest first.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    pub(crate) fn append(&mut self, entry: Entry) {
        if let Some(chunk) = self.chunks.last_mut().filter(|chunk| chunk.len() < CHUNK) {
            return Arc::make_mut(chunk).push(entry);
        }
        if self.chunks.len() == MOST_CHUNKS {
            self.chunks.remove(0);
        }
        self.chunks.push(Arc::new(vec![entry]));
    }

    pub(crate) fn dismiss(&mut self, event: &Key) {
        Arc::make_mut(&mut self.dismissed).insert(Arc::new(event.clone()), self.count);
    }
}

/// One line of `kubectl get events`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    uid: String,
    field_path: String,
    reason: String,
    message: String,
}

/// How often a line has happened. `part` is its place among the lines of its first entry.
struct Series<'a> {
    first: &'a Entry,
    part: usize,
    last: &'a Entry,
    count: u64,
    /// The latest message, where the line stands for several.
    latest: String,
}

/// A controller's recent messages for each object and reason, and when it gave the last.
#[derive(Default)]
struct Similar(BTreeMap<(String, String), (u64, BTreeSet<String>)>);

impl Similar {
    /// Makes a line the combined one if it is one too many, and then gives the message that it had.
    fn combine(&mut self, entry: &Entry, line: &mut Line) -> String {
        if !matches!(entry.kind, EventKind::Other { source: Source::Controller, .. }) {
            return String::new();
        }
        let (last, messages) = self.0.entry((line.uid.clone(), line.reason.clone())).or_default();
        if entry.at.saturating_sub(std::mem::replace(last, entry.at)) > SIMILAR_INTERVAL {
            messages.clear();
        }
        if messages.len() < MOST_SIMILAR || messages.contains(&line.message) {
            messages.insert(line.message.clone());
            return String::new();
        }
        std::mem::replace(&mut line.message, COMBINED.into())
    }
}

impl Entry {
    pub(crate) fn key(&self) -> &Key {
        match &self.subject {
            Subject::Pod(pod) => &pod.key,
            Subject::Object(key, _) => key,
        }
    }

    /// The events of a node are kept in `default`.
    fn namespace(&self) -> &str {
        Some(&*self.key().namespace).filter(|namespace| !namespace.is_empty()).unwrap_or("default")
    }

    fn lines(&self) -> Vec<Line> {
        let uid = match &self.subject {
            Subject::Pod(pod) => pod.uid(),
            Subject::Object(_, object) => object.uid.clone(),
        };
        let mut lines = Vec::new();
        let mut add = |field_path: &str, reason: &str, message: String| {
            lines.push(Line {
                uid: uid.clone(),
                field_path: field_path.into(),
                reason: reason.into(),
                message,
            });
        };
        match (&self.kind, &self.subject) {
            (EventKind::Other { reason, message, .. }, _) => add("", reason, message.to_string()),
            (EventKind::Scheduled, Subject::Pod(pod)) => {
                let (key, node) = (&pod.key, pod.node.as_deref().unwrap_or_default());
                add(
                    "",
                    "Scheduled",
                    format!("Successfully assigned {}/{} to {node}", key.namespace, key.name),
                );
            }
            (kind, Subject::Pod(pod)) => container_lines(pod, matches!(kind, EventKind::Started), &mut add),
            (_, Subject::Object(..)) => {}
        }
        lines
    }

    fn source(&self) -> Value {
        let source = match self.kind {
            EventKind::Scheduled => Source::Scheduler,
            EventKind::Started | EventKind::Stopped => Source::Kubelet,
            EventKind::Other { source, .. } => source,
        };
        let (component, host) = match (source, &self.subject) {
            (Source::Scheduler, Subject::Pod(pod)) => (pod.pod.spec.scheduler().into(), ""),
            (Source::Scheduler, Subject::Object(..)) => (manifest::DEFAULT_SCHEDULER.into(), ""),
            (Source::TaintEviction, _) => ("taint-eviction-controller".into(), ""),
            (Source::EphemeralVolume, _) => ("ephemeral_volume".into(), ""),
            (Source::Kubelet, Subject::Pod(pod)) => {
                ("kubelet".into(), pod.node.as_deref().unwrap_or_default())
            }
            (Source::Kubelet, Subject::Object(node, _)) => ("kubelet".into(), &*node.name),
            (Source::Controller, Subject::Pod(_)) => ("node-controller".into(), ""),
            (Source::Controller, Subject::Object(key, _)) if key.kind == Kind::PersistentVolumeClaim => {
                ("persistentvolume-controller".into(), "")
            }
            (Source::Controller, Subject::Object(key, _)) => {
                (format!("{}-controller", key.kind.name().to_lowercase()), "")
            }
        };
        map(&[("component", &component), ("host", host)])
    }
}

fn container_lines(pod: &PodState, started: bool, add: &mut dyn FnMut(&str, &str, String)) {
    for list in ["initContainers", "containers"] {
        for container in items(&pod.base.document["spec"][list]) {
            let (name, image) = (text(&container["name"]), text(&container["image"]));
            let path = format!("spec.{list}{{{name}}}");
            if started {
                add(&path, "Pulled", format!("Container image \"{image}\" already present on machine"));
                add(&path, "Created", format!("Created container: {name}"));
                add(&path, "Started", format!("Started container {name}"));
            } else if list == "containers" || container["restartPolicy"] == "Always" {
                add(&path, "Killing", format!("Stopping container {name}"));
            }
        }
    }
}

impl Cluster {
    /// The events of one object, oldest first. Those of an earlier object of the same name are left out.
    pub fn events(&self, about: &Key) -> Vec<Arc<Object>> {
        let stored =
            || self.store.object(about).map(|object| text(&object.document["metadata"]["uid"]).into());
        let uid = self.pod(about).map(PodState::uid).or_else(stored);
        let mut events = self.imported_events(about);
        events.extend(self.read_events(&|entry| entry.key() == about));
        events
            .retain(|event| uid.as_ref().is_none_or(|uid| event.document["involvedObject"]["uid"] == **uid));
        events
    }

    pub(crate) fn events_in(&self, namespace: Option<&str>) -> Vec<Arc<Object>> {
        self.read_events(&|entry| namespace.is_none_or(|namespace| entry.namespace() == namespace))
    }

    pub(crate) fn event_named(&self, key: &Key) -> Option<Arc<Object>> {
        let (subject, _) = key.name.rsplit_once('.').filter(|_| key.kind == Kind::Event)?;
        let events =
            self.read_events(&|entry| entry.key().name == subject && entry.namespace() == key.namespace);
        events.into_iter().find(|event| event.meta.name == key.name)
    }

    pub(crate) fn record(&mut self, pod: &Arc<PodState>, kind: EventKind) {
        self.events.push(self.clock.now, Subject::Pod(pod.clone()), kind);
    }

    pub(crate) fn record_for(&mut self, key: &Arc<Key>, kind: EventKind) {
        if let Some(subject) = self.subject(key) {
            self.events.push(self.clock.now, subject, kind);
        }
    }

    /// Of an object that is no pod.
    pub(crate) fn subject(&self, key: &Arc<Key>) -> Option<Subject> {
        let object = self.store.object(key)?;
        let uid = text(&object.document["metadata"]["uid"]).into();
        Some(Subject::Object(
            key.clone(),
            Arc::new(Identity { api_version: object.api_version.clone(), uid }),
        ))
    }

    /// A Normal event from the object's own controller.
    pub(crate) fn announce(&mut self, key: &Arc<Key>, reason: &str, message: &str) {
        self.record_for(key, EventKind::normal(Source::Controller, reason, message.into()));
    }

    /// By namespace and name, and so by object and time.
    fn read_events(&self, wanted: &dyn Fn(&Entry) -> bool) -> Vec<Arc<Object>> {
        let (mut all, mut similar) = (BTreeMap::<Line, Series>::new(), Similar::default());
        let (chunks, mut bytes) = (&self.events.chunks, 0);
        let chunks = chunks.iter().take_while(|chunk| budget::allows(price::COUNTED_POD, chunk.len()));
        for entry in chunks.flat_map(|chunk| chunk.iter()).filter(|entry| wanted(entry)) {
            for (part, mut line) in budget::afford(price::DEPENDENT, entry.lines()).enumerate() {
                budget::charge(price::COPIED_BYTE, line.message.len());
                let latest = similar.combine(entry, &mut line);
                bytes += if all.contains_key(&line) { 0 } else { EVENT_BYTES + 2 * line.message.len() };
                if budget::fits(bytes).is_err() {
                    return Vec::new();
                }
                let new = Series { first: entry, part, last: entry, count: 0, latest: String::new() };
                let series = all.entry(line).or_insert(new);
                (series.last, series.count, series.latest) = (entry, series.count + entry.times, latest);
            }
        }
        let mut events = BTreeMap::new();
        for (line, series) in all.into_iter().filter(|(_, series)| series.last.at + LIFETIME > self.clock.now)
        {
            budget::charge(price::RENDERING, 1);
            let event = self.event(&line, &series);
            let key = Arc::new(Key::of(&event));
            let deleted = self.events.dismissed.get(&key).is_some_and(|&count| count >= series.last.number);
            if !deleted && self.store.object(&Key::namespace(&key.namespace)).is_some() {
                events.insert(key, Arc::new(event));
            }
        }
        events.into_values().collect()
    }

    fn event(&self, line: &Line, series: &Series) -> Object {
        let (first, key) = (series.first, series.first.key());
        let (first_seen, last_seen) =
            (self.clock.timestamp_at(first.at), self.clock.timestamp_at(series.last.at));
        let nanos = self.clock.unix_at(first.at) * 1_000_000_000 + first.number * 64 + series.part as u64;
        let (name, namespace) = (format!("{}.{nanos:x}", key.name), first.namespace());
        let api_version = match &first.subject {
            Subject::Pod(_) => "v1",
            Subject::Object(_, object) => &object.api_version,
        };
        let warning = matches!(first.kind, EventKind::Other { warning: true, .. });
        let source = first.source();
        let mut document = map(&[
            ("apiVersion", "v1"),
            ("kind", "Event"),
            ("type", if warning { "Warning" } else { "Normal" }),
            ("reason", &line.reason),
            ("message", &format!("{}{}", line.message, series.latest)),
            ("firstTimestamp", &first_seen),
            ("lastTimestamp", &last_seen),
            ("reportingComponent", text(&source["component"])),
        ]);
        document["metadata"] = map(&[
            ("name", &name),
            ("namespace", namespace),
            ("creationTimestamp", &first_seen),
            ("resourceVersion", &series.last.number.to_string()),
        ]);
        document["involvedObject"] = map(&[
            ("apiVersion", api_version),
            ("kind", key.kind.name()),
            ("namespace", &key.namespace),
            ("name", &key.name),
            ("uid", &line.uid),
            ("fieldPath", &line.field_path),
        ]);
        document["source"] = source;
        document["count"] = series.count.into();
        assemble(document, Meta { name, namespace: namespace.into(), ..Meta::default() }, View::Other)
    }
}
