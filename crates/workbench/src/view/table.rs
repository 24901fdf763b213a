//! The node table, which both builds the cluster and explains the verdicts.

use std::ops::Range;
use std::rc::Rc;

use grader::ScreenPart;
use kubectl::Hint;
use manifest::{FieldPath, ProblemKind, Taint};
use placement::{Cause, NodeInfo, Refusal};
use scenario::Step;
use words::{Sentence, amount};

use super::card::Painter;
use super::{Chip, Scene, VerdictCell};
use crate::Column;
use crate::bench::{CellEdit, cell_text};

const WORKLOADS_SHOWN: usize = 8;
/// Beside CPU and memory.
const RESOURCES_SHOWN: usize = 2;
const TAINTS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub headings: Vec<Heading>,
    /// Those in sight, and the active one wherever it is: it may have the focus, or a half-typed value.
    pub rows: Vec<Rc<Row>>,
    pub in_sight: Range<usize>,
    pub total: usize,
    /// There are too many nodes to draw them all, so the rows must be of one height.
    pub is_long: bool,
    /// The index and the node of the row that the keys act on.
    pub active: Option<(usize, String)>,
    pub taints: Option<TaintsDialog>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub column: Column,
    pub text: String,
    /// Whether the pod's rules speak of this label.
    pub mentioned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub index: usize,
    pub node: String,
    pub selected: bool,
    /// It matches the rule under the editor's cursor.
    pub linked: bool,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: Column,
    pub content: Content,
    pub editable: bool,
    pub field: Option<CellField>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellField {
    pub label: String,
    pub text: String,
    /// The text is the cell's own, and typing replaces it.
    pub is_untouched: bool,
    pub error: Option<EditError>,
}

/// Why a command that a cell stood for failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError {
    /// What kubectl printed.
    pub message: String,
    pub hint: Option<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Pick {
        checked: bool,
        multiple: bool,
        revealed: bool,
        is_wrong: bool,
    },
    /// `previewed`: the open file would add or change the node, and has not been applied.
    Name {
        off: bool,
        previewed: bool,
    },
    /// With how much of it is free, where the node's pods have requested some.
    Value(Value, Option<String>),
    /// The first few, and how many are left out.
    Taints(Vec<Value>, usize),
    Cordon(bool),
    /// The first few workloads, and how many pods are left out.
    Pods(Vec<PodGroup>, usize),
    Verdict(VerdictCell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// `None` for what the node doesn't have.
    pub text: Option<String>,
    /// It is why the node was refused.
    pub blamed: bool,
}

/// The pods of one workload on one node, as far as they look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PodGroup {
    pub name: String,
    pub count: usize,
    /// What the rules of the pod in hand can see of them.
    pub facts: Vec<String>,
    pub note: Option<String>,
    pub colour: u8,
    pub previewed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaintsDialog {
    pub node: String,
    pub taints: Vec<Taint>,
    pub error: Option<EditError>,
}

impl Scene<'_> {
    pub(super) fn table(self, labels: Vec<String>) -> TableView {
        let (bench, order, is_long) = (self.bench, self.bench.rows(), self.bench.has_many_nodes());
        let columns = self.columns(labels);
        // A long table only counts its pods: their facts take a look at the whole cluster, which would slow its scrolling.
        let painter = (!is_long).then(|| Painter {
            words: self.words,
            cluster: &self.shown.cluster,
            colours: &bench.state.choices.colours,
            facts: self.facts(),
            grouping: "",
            disks: None,
        });
        let can_change = |column: &Column| match column {
            Column::Name => self.panes.shows(ScreenPart::NodeTools),
            _ => column.takes_text() || matches!(column, Column::Taints | Column::Cordon),
        };
        let selected = bench.selected_node();
        let row = |(index, info): (usize, &&NodeInfo)| {
            let node = &info.node.name;
            let editable = !self.panes.read_only && bench.can_edit_node(node);
            let cell = |column: &Column| Cell {
                column: column.clone(),
                content: self.content(info, column, painter.as_ref()),
                editable: editable && can_change(column),
                field: self.field(info, column),
            };
            Rc::new(Row {
                index,
                node: node.clone(),
                selected: selected == Some(node),
                linked: bench.subject.linked_nodes.contains(node),
                cells: columns.iter().map(cell).collect(),
            })
        };
        let (first, count) = bench.table.rows;
        let active = order.iter().position(|info| selected == Some(&info.node.name)).unwrap_or(0);
        let first = first.min(order.len().saturating_sub(count));
        let in_sight = first..first + count.min(order.len());
        let is_drawn = |(index, _): &(usize, _)| in_sight.contains(index) || *index == active;
        TableView {
            rows: order.iter().enumerate().filter(is_drawn).map(row).collect(),
            in_sight,
            total: order.len(),
            is_long,
            active: order.get(active).map(|info| (active, info.node.name.clone())),
            taints: bench
                .table
                .editing
                .as_ref()
                .filter(|cell| cell.column == Column::Taints)
                .and_then(|cell| self.taints_dialog(cell)),
            headings: columns.into_iter().map(|column| self.heading(column)).collect(),
        }
    }

    fn columns(self, labels: Vec<String>) -> Vec<Column> {
        let requests = self.bench.subject.mentions.pod.iter().flat_map(|pod| pod.spec.requests().into_keys());
        let other_resources = requests.filter(|name| name != "cpu" && name != "memory").take(RESOURCES_SHOWN);
        let mut facts = Vec::from_iter(labels.into_iter().map(Column::Label));
        // A cordon adds a taint. In a long table that pushes aside whatever follows the taints.
        let is_long = self.bench.has_many_nodes();
        facts.extend(is_long.then_some(Column::Cordon));
        facts.extend([Column::Taints, Column::Cpu, Column::Memory]);
        facts.extend(other_resources.map(Column::Resource));
        facts.extend((!is_long).then_some(Column::Cordon).into_iter().chain([Column::Pods]));
        facts.retain(|column| column.part().is_none_or(|part| self.panes.shows(part)));
        let mut outcome = Vec::from_iter(self.has_weights().then_some(Column::Weights));
        outcome.extend(self.judged().map(|_| Column::Verdict));
        let node = self.panes.picks.iter().map(|_| Column::Pick).chain([Column::Name]);
        // A long table scrolls sideways, and the verdict is what its reader came for.
        match is_long {
            true => node.chain(outcome.into_iter().rev()).chain(facts).collect(),
            false => node.chain(facts).chain(outcome).collect(),
        }
    }

    fn heading(self, column: Column) -> Heading {
        let (text, mentioned) = match &column {
            Column::Label(key) => (key.clone(), self.bench.subject.mentions.keys.contains(key)),
            Column::Resource(name) => (name.clone(), false),
            Column::Verdict if self.explanation.is_some_and(|it| it.has_changed_since()) => {
                (self.words.say("workbench-column-verdict-then"), false)
            }
            _ => (self.words.say(&format!("workbench-column-{}", column.id())), false),
        };
        Heading { column, text, mentioned }
    }

    fn field(self, info: &NodeInfo, column: &Column) -> Option<CellField> {
        let (table, is_here) =
            (&self.bench.table, |cell: &CellEdit| column.takes_text() && cell.is_at(&info.node.name, column));
        let refused = table.refused.as_ref().filter(|(cell, _)| is_here(cell));
        let cell = refused.map(|(cell, _)| cell).or(table.editing.as_ref().filter(|cell| is_here(cell)))?;
        Some(CellField {
            label: self.heading(column.clone()).text,
            text: cell.typed.clone().or_else(|| cell_text(&info.node, column)).unwrap_or_default(),
            is_untouched: cell.typed.is_none(),
            error: refused.map(|(_, step)| self.edit_error(step)),
        })
    }

    fn edit_error(self, step: &Step) -> EditError {
        // A bad name also spoils the label that repeats it.
        let is_of_the_name = |hint: &&Hint| {
            matches!(hint, Hint::Manifest { problem, .. } if matches!(&problem.kind,
                ProblemKind::Fault { fault, .. } if fault.path == FieldPath::of(&["metadata", "name"])))
        };
        let hints = &step.outcome.hints;
        let hint = hints.iter().find(is_of_the_name).or(hints.first()).map(|hint| match hint {
            // The user has typed neither a manifest nor a command.
            Hint::Manifest { problem, .. } => self.words.problem(problem),
            Hint::AlreadyExists => self.words.sentence("workbench-node-name-taken", &[]),
            Hint::TaintSyntax => self.words.sentence("workbench-taint-invalid", &[]),
            _ => self.words.hint(hint),
        });
        EditError { message: step.outcome.stderr.trim().into(), hint }
    }

    fn taints_dialog(self, CellEdit { node, .. }: &CellEdit) -> Option<TaintsDialog> {
        let refused = self.bench.table.refused.as_ref().filter(|(cell, _)| cell.is_at(node, &Column::Taints));
        let taints = self.shown.cluster.snapshot().node(node)?.node.taints.clone();
        Some(TaintsDialog {
            node: node.clone(),
            taints,
            error: refused.map(|(_, step)| self.edit_error(step)),
        })
    }

    fn content(self, info: &NodeInfo, column: &Column, painter: Option<&Painter>) -> Content {
        let (node, cluster) = (&info.node, &self.shown.cluster);
        let objections = self.explanation.map_or(&[][..], |explanation| explanation.objections(node));
        let value = || Value {
            text: cell_text(node, column),
            blamed: objections.iter().any(|refusal| blames(refusal, column)),
        };
        let free = column.resource().filter(|name| info.requested.get(name) > 0).map(|name| {
            let free = info.allocatable.get(name).saturating_sub(info.requested.get(name)).max(0);
            self.words.say_with("screen-free", &[("amount", amount(name, free).into())])
        });
        match (column, &self.panes.picks) {
            (Column::Pick, Some(picks)) => Content::Pick {
                checked: picks.selected.contains(&node.name),
                multiple: picks.multiple,
                revealed: picks.revealed,
                is_wrong: picks.wrong.contains(&node.name),
            },
            (Column::Name, _) => Content::Name {
                off: !cluster.is_powered(&node.name),
                previewed: self.shown.previewed_nodes.contains(&node.name),
            },
            (Column::Taints, _) if !node.taints.is_empty() => {
                let is_blamed = |taint| {
                    objections
                        .iter()
                        .any(|it| matches!(&it.cause, Cause::Taint { taint: met, .. } if met == taint))
                };
                let shown = node
                    .taints
                    .iter()
                    .take(TAINTS_SHOWN)
                    .map(|taint| Value { text: Some(taint.to_string()), blamed: is_blamed(taint) });
                Content::Taints(shown.collect(), node.taints.len().saturating_sub(TAINTS_SHOWN))
            }
            (Column::Cordon, _) => Content::Cordon(node.unschedulable),
            (Column::Pods, _) => self.pods(&node.name, painter),
            (Column::Weights, _) => Content::Value(
                Value { text: self.weights(&node.name).map(|sum| sum.to_string()), blamed: false },
                None,
            ),
            (Column::Verdict, _) => Content::Verdict(self.verdict(&node.name)),
            _ => Content::Value(value(), free),
        }
    }

    fn pods(self, node: &str, painter: Option<&Painter>) -> Content {
        let pods: Vec<_> = self.shown.cluster.pods_on(node).filter(|pod| !pod.phase.is_finished()).collect();
        let Some(painter) = painter.filter(|_| !pods.is_empty()) else {
            let count = (!pods.is_empty()).then(|| pods.len().to_string());
            return Content::Value(Value { text: count, blamed: false }, None);
        };
        let (mut groups, mut left_out) = (Vec::<PodGroup>::new(), 0);
        for pod in pods {
            let Chip { label: name, facts, note, colour, .. } = painter.live_chip(pod);
            let group = PodGroup {
                name,
                count: 1,
                facts,
                note,
                colour,
                previewed: self.shown.is_previewed(&pod.key),
            };
            match groups.iter().position(|other| PodGroup { count: 1, ..other.clone() } == group) {
                Some(alike) => groups[alike].count += 1,
                None if groups.len() < WORKLOADS_SHOWN => groups.push(group),
                None => left_out += 1,
            }
        }
        Content::Pods(groups, left_out)
    }
}

fn blames(refusal: &Refusal, column: &Column) -> bool {
    match (column, &refusal.cause) {
        (Column::Label(key), _) => refusal.label_keys().contains(&key.as_str()),
        (_, Cause::Insufficient { resource, .. }) => column.resource() == Some(resource),
        _ => false,
    }
}
