//! A cluster from what a person has at hand: manifests, a dump, a snapshot, kubectl's descriptions, its table of
//! nodes, or a spreadsheet.

mod describe;
mod destination;
mod doubts;
mod dump;
mod message;
mod nodes;
mod paste;
mod private_values;
mod sheet;
pub(crate) mod slim;
mod snapshot;
mod storage;
mod table;
mod versions;

use std::collections::BTreeSet;

use budget::Exceeded;
use cluster::{ApiError, Cluster, Key, SnapshotError};
use manifest::{
    Entry, FieldPath, Object, Origin, Problem, ResourceType, SCHEDULER_CONFIG_KIND, SchedulerConfig, View,
    limits, to_yaml,
};
use serde_json::Value;

use crate::export::{HEADING, with_configuration};
use crate::{MissingUnit, start};
pub use destination::{Destination, Joining, with_imports};
pub use doubts::Doubt;
pub use message::bare_messages;
pub(crate) use paste::without_prompts;
pub use private_values::{Holder, PrivateValues, private_values};
pub(crate) use sheet::{CORDONED, CPU, EMPTY_VALUE, IMAGES, MEMORY, TAINTS, is_other_resource};

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The objects as YAML, to start a scenario with.
    pub start: String,
    pub summary: Summary,
    pub assumptions: Vec<Assumption>,
    /// For objects that may go to the editor: as `start`, but what a person wrote keeps its layout and comments.
    as_written: Option<String>,
}

/// What was understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub format: Format,
    pub nodes: usize,
    pub pods: usize,
    /// Of the pods, those that have no node yet.
    pub unbound: usize,
    pub workloads: usize,
    pub others: usize,
    /// Of all the objects, those that kept only the allowed fields.
    pub slimmed: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Manifests,
    /// Manifests from [`export_yaml`](crate::export_yaml), which don't say where the pods were.
    Exported,
    Snapshot,
    /// What `kubectl describe` prints of pods and nodes, with any manifests or table of nodes beside it.
    Described,
    /// Manifests and kubectl's tables, as a terminal shows them after several commands.
    Mixed,
    NodeTable,
    Sheet,
}

/// What the text doesn't say, or says in a way that could mean something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    Cpu(String),
    Memory(String),
    MissingUnit(MissingUnit),
    NoTaints,
    /// These nodes probably have a taint that the table can't show.
    ControlPlane(Vec<String>),
    /// These nodes are given the taint `node.kubernetes.io/not-ready`.
    NotReady(Vec<String>),
    NoLabels,
    /// These objects have `env` or `args`, and no sign of a server, so they are not slimmed.
    KeptWhole(Vec<String>),
    HostnameLabel,
    /// Lines that a terminal wrapped were joined.
    WrappedLines,
    /// A column of a sheet is taken as it is, though it may not be what was meant.
    AsWritten {
        column: String,
        value: String,
        doubt: Doubt,
    },
    FinishedPods(usize),
    /// Dumped pods or claims name these claims, volumes and classes, and the text has none of them.
    MissingStorage(Vec<String>),
    /// A warning or a note about a manifest, and how many more like it there are.
    Remark {
        problem: Box<Problem>,
        others: usize,
    },
    /// What 1.34 would refuse in an object that a server has stored, and how many more like it there are.
    Excused {
        problem: Box<Problem>,
        others: usize,
    },
    /// Objects of an API version that 1.34 doesn't serve are read as of the one that it does.
    OtherVersion {
        kind: String,
        found: String,
        read_as: &'static str,
    },
    /// Dumped objects of this kind are left out, since 1.34 doesn't have it.
    UnknownKind(String),
    EmptyList,
    /// A List lacks the lines that close it.
    CutShort,
    /// One of kubectl's warnings or errors, and how many more there are.
    Message {
        line: usize,
        text: String,
        others: usize,
    },
    /// These are described, and are neither pods nor nodes.
    OtherDescriptions(Vec<String>),
    /// The table that begins on this line is not of nodes, and is left out.
    OtherTable(usize),
    /// These lines of descriptions were not understood.
    UnreadLines(Vec<usize>),
    /// Some pods are known only from a row of their node's description.
    ListedPods,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    Empty,
    /// It is none of the formats, or a sheet with no `name` column.
    Unrecognised,
    NoNodes,
    /// The errors in manifests. Never empty.
    Manifests(Vec<Problem>),
    Snapshot(SnapshotError),
    /// In opening a snapshot.
    OverBudget(Exceeded),
    TooManyNodes,
    TooManyPods,
    Line {
        line: usize,
        fault: LineFault,
    },
}

/// What is wrong with one line of a table or a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    NotANode,
    OtherTable,
    Name(String),
    RepeatedNode(String),
    LabelKey(String),
    LabelValue {
        key: String,
        value: String,
    },
    /// Among a table's labels, one that is not `key=value`.
    NotALabel(String),
    RepeatedColumn(String),
    UnknownColumn(String),
    /// A cell under no heading.
    StrayCell(String),
    /// A number that a spreadsheet has turned into `1.2E+11`.
    Scientific(String),
    Quantity(String),
    Negative(String),
    /// A [`Self::LabelValue`] under a heading such as `memory`.
    CapacityAsLabel {
        key: String,
        value: String,
    },
    /// A column of taints that is headed as a label.
    TaintsAsLabel {
        key: String,
        value: String,
    },
    /// A part of a pod, or of a device.
    Fraction(String),
    Image(String),
    Taint(String),
    Cordon(String),
    /// A description has lost its indentation.
    Flattened,
    /// A part of a description, with no `Name:` above it.
    Headless,
    /// A description is of neither a pod nor a node, and there is nothing else.
    OtherDescription,
    /// A description's name or namespace.
    DescribedName(String),
}

impl ImportError {
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Manifests(problems) => problems.first().map(|problem| problem.span.line),
            Self::Line { line, .. } => Some(*line),
            _ => None,
        }
    }
}

impl LineFault {
    fn at(self, line: usize) -> ImportError {
        ImportError::Line { line, fault: self }
    }
}

pub async fn import(text: &str) -> Result<Import, ImportError> {
    let import = Importer::default().import(text).await?;
    if import.summary.is_empty() { Err(ImportError::Empty) } else { Ok(import) }
}

/// Reads the texts that make one cluster. A workload may be in one of them, and its revisions in another.
#[derive(Default)]
pub struct Importer {
    revisions: slim::Revisions,
    /// The cluster of the last snapshot.
    saved: Option<Cluster>,
}

impl Importer {
    /// A text in which kubectl says that it found nothing is no error, since another may have the rest: see
    /// [`Summary::is_empty`].
    pub async fn import(&mut self, text: &str) -> Result<Import, ImportError> {
        let (mut documents, mut written) = (Vec::new(), Vec::new());
        let mut is_live = false;
        let mut receive = |entry: Entry| {
            // Applied, a claim would lose its volume, and a pod what its scheduler said of it.
            is_live |= entry.object.is_slimmed()
                && matches!(entry.object.view, View::Claim(_) | View::Volume(_) | View::Pod(_));
            documents.push(to_yaml(&entry.typed));
            written.push((!entry.object.is_slimmed()).then(|| entry.source.span(&FieldPath::default())));
        };
        let (summary, assumptions) = self.import_each(text, &mut receive).await?;
        let saved = self.saved.as_ref().filter(|_| summary.format == Format::Snapshot);
        if let Some(cluster) = saved {
            documents.insert(0, crate::snapshot(cluster).await);
        }
        let is_for_editor = summary.nodes == 0 && !summary.has_placed_pods() && !is_live && saved.is_none();
        let as_written = is_for_editor.then(|| match summary.format {
            Format::Described | Format::Mixed => documents.join("---\n"),
            _ => dump::as_written(text, &documents, &written),
        });
        Ok(Import { start: documents.join("---\n"), summary, assumptions, as_written })
    }

    /// Like [`Self::import`], but hands over each object as it is read. After an error they are to be thrown away.
    /// A snapshot's objects are kept for [`Self::into_cluster`].
    pub async fn import_each(
        &mut self,
        text: &str,
        receive: &mut dyn FnMut(Entry),
    ) -> Result<(Summary, Vec<Assumption>), ImportError> {
        let mut summary = Summary { format: format(text), ..Summary::default() };
        let saved = snapshot::read(&without_prompts(text), &mut self.revisions).await?;
        let rest = saved.map(|saved| {
            (summary, self.saved) = (saved.summary, Some(saved.cluster));
            saved.rest
        });
        let (text, format) = (rest.as_deref().unwrap_or(text), summary.format);
        let mut described = BTreeSet::new();
        let mut accept = |entry: Entry| {
            // An object may be both listed and described.
            if !matches!(format, Format::Described | Format::Mixed)
                || described.insert(Key::of(&entry.object))
            {
                summary.count(&entry)?;
            }
            receive(entry);
            Ok(())
        };
        let mut assumptions = match format {
            Format::Manifests | Format::Snapshot => dump::read(text, &mut self.revisions, &mut accept).await,
            Format::Exported => dump::read(&with_configuration(text), &mut self.revisions, &mut accept).await,
            Format::Described | Format::Mixed => describe::read(text, &mut self.revisions, &mut accept).await,
            Format::NodeTable => table::read(text)?.admit(Origin::Listed, &mut accept).await,
            Format::Sheet => sheet::read(text)?.admit(Origin::Written, &mut accept).await,
        }?;
        assumptions.extend(messages(text));
        match format {
            Format::NodeTable | Format::Sheet if summary.is_empty() => Err(ImportError::NoNodes),
            _ if summary.is_empty() && (assumptions.is_empty() || !bare_messages(text).is_empty()) => {
                Err(ImportError::Empty)
            }
            _ => Ok((summary, assumptions)),
        }
    }

    /// The cluster of the objects that were handed over, which join the snapshot if there was one. It has not settled.
    pub async fn into_cluster(self, objects: Vec<Object>) -> Result<Cluster, ApiError> {
        start::join(self.saved, objects).await
    }
}

type Accept<'a> = &'a mut dyn FnMut(Entry) -> Result<(), ImportError>;

fn messages(text: &str) -> Option<Assumption> {
    let mut messages = (1..).zip(paste::lines(text)).filter(|(_, text)| paste::is_message(text));
    let (line, text) = messages.next()?;
    Some(Assumption::Message { line, text: text.into(), others: messages.count() })
}

/// What is too large, or says nothing, goes to the reader of manifests, which has the words for it.
fn format(text: &str) -> Format {
    let lines = || paste::lines(text).map(str::trim).filter(|line| !paste::is_aside(line));
    let mut opening = paste::lines(text).map(str::trim).take_while(|line| paste::is_aside(line));
    if opening.any(|line| line.starts_with(HEADING)) {
        Format::Exported
    } else if text.len() > limits::FILE_BYTES || lines().next().is_none() {
        Format::Manifests
    } else if describe::is_in(text) {
        Format::Described
    } else if lines().any(dump::is_sign) {
        if paste::lines(text).any(table::is_heading) { Format::Mixed } else { Format::Manifests }
    } else if lines().any(table::is_sign) {
        Format::NodeTable
    } else if sheet::has_header(text) || !lines().next().is_some_and(dump::opens_yaml) {
        Format::Sheet
    } else {
        Format::Manifests
    }
}

/// Of a document that has not been admitted.
pub(crate) fn key_of(object: &Value) -> Key {
    let text = |pointer| object.pointer(pointer).and_then(Value::as_str);
    let kind =
        cluster::stored_kind(text("/apiVersion").unwrap_or_default(), text("/kind").unwrap_or_default());
    if kind == SCHEDULER_CONFIG_KIND {
        return Key::new(&kind, "", SchedulerConfig::NAME);
    }
    let is_namespaced = ResourceType::by_kind(&kind).is_none_or(|known| known.namespaced);
    let namespace = if is_namespaced { text("/metadata/namespace").unwrap_or("default") } else { "" };
    Key::new(&kind, namespace, text("/metadata/name").unwrap_or_default())
}

impl Summary {
    /// Whether there is nothing to import. A snapshot of an empty cluster is something.
    pub fn is_empty(&self) -> bool {
        self.format != Format::Snapshot && *self == Self { format: self.format, ..Self::default() }
    }

    fn has_placed_pods(&self) -> bool {
        self.pods > self.unbound
    }

    fn count(&mut self, entry: &Entry) -> Result<(), ImportError> {
        self.slimmed += usize::from(entry.object.is_slimmed());
        match &entry.object.view {
            View::Node(_) => self.nodes += 1,
            View::Pod(pod) => {
                self.pods += 1;
                self.unbound +=
                    usize::from(pod.spec.node_name.is_none() && !dump::is_finished(&entry.object));
            }
            View::Workload(_) if entry.object.meta.controller.is_none() => self.workloads += 1,
            _ => self.others += 1,
        }
        match (self.nodes > limits::NODES, self.pods > limits::PODS) {
            (true, _) => Err(ImportError::TooManyNodes),
            (_, true) => Err(ImportError::TooManyPods),
            _ => Ok(()),
        }
    }
}
