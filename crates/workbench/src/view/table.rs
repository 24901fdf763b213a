//! The node table, which both builds the cluster and explains the verdicts.

use std::rc::Rc;

use kubectl::Hint;
use manifest::{FieldPath, ProblemKind, Quantity, Taint};
use placement::{Cause, NodeInfo, Refusal};
use scenario::Step;
use words::Sentence;

use super::{Scene, VerdictCell};
use crate::Column;
use crate::bench::{CellEdit, cell_text, colour};

/// With more pods than this, a node shows their number.
const DOTS: usize = 5;
const TAINTS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub headings: Vec<Heading>,
    /// Those in sight.
    pub rows: Vec<Rc<Row>>,
    pub total: usize,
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
    pub editable: bool,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: Column,
    pub content: Content,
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
    },
    /// `previewed`: the open file would add or change the node, and has not been applied.
    Name {
        off: bool,
        previewed: bool,
    },
    /// With what the node's pods have requested of it.
    Value(Value, Option<String>),
    /// The first few in short, all in full, and how many are left out.
    Taints(Vec<Value>, String, usize),
    Cordon(bool),
    /// With their number. There are no dots where they are many.
    Pods(Vec<Dot>, usize),
    Verdict(VerdictCell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// `None` for what the node doesn't have.
    pub text: Option<String>,
    /// It is why the node was refused.
    pub blamed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dot {
    pub pod: String,
    pub colour: u8,
    pub previewed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaintsDialog {
    pub node: String,
    pub taints: Vec<Taint>,
    pub error: Option<EditError>,
}

/// Without its key's prefix, for where room is short.
fn short_taint(taint: &Taint) -> String {
    let text = taint.to_string();
    text.split_once('/').map_or(text.clone(), |(_, rest)| format!("…/{rest}"))
}

impl Scene<'_> {
    pub(super) fn table(self, labels: Vec<String>) -> TableView {
        let (bench, order) = (self.bench, self.bench.rows());
        let mut columns: Vec<_> =
            self.panes.picks.iter().map(|_| Column::Pick).chain([Column::Name]).collect();
        columns.extend(labels.into_iter().map(Column::Label));
        columns.extend([Column::Taints, Column::Cpu, Column::Memory, Column::Cordon, Column::Pods]);
        columns.extend(self.has_weights().then_some(Column::Weights));
        columns.extend(self.explanation.map(|_| Column::Verdict));
        let selected = bench.selected_node();
        let row = |(index, info): (usize, &&NodeInfo)| {
            let node = &info.node.name;
            let cell = |column: &Column| Cell {
                column: column.clone(),
                content: self.content(info, column),
                field: self.field(info, column),
            };
            Rc::new(Row {
                index,
                node: node.clone(),
                selected: selected == Some(node),
                linked: bench.linked_nodes.contains(node),
                editable: !self.panes.read_only && bench.can_edit_node(node),
                cells: columns.iter().map(cell).collect(),
            })
        };
        let (first, count) = bench.table.rows;
        let active = order.iter().position(|info| selected == Some(&info.node.name)).unwrap_or(0);
        TableView {
            rows: order
                .iter()
                .enumerate()
                .skip(first.min(order.len().saturating_sub(count)))
                .take(count)
                .map(row)
                .collect(),
            total: order.len(),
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

    fn heading(self, column: Column) -> Heading {
        let (text, mentioned) = match &column {
            Column::Label(key) => (key.clone(), self.bench.subject.mentions.keys.contains(key)),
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

    fn content(self, info: &NodeInfo, column: &Column) -> Content {
        let (node, cluster) = (&info.node, &self.shown.cluster);
        let objections = self.explanation.map_or(&[][..], |explanation| explanation.objections(node));
        let value = || Value {
            text: cell_text(node, column),
            blamed: objections.iter().any(|refusal| blames(refusal, column)),
        };
        let amount = |used: Quantity| Content::Value(value(), (!used.is_zero()).then(|| used.to_string()));
        match (column, &self.panes.picks) {
            (Column::Pick, Some(picks)) => Content::Pick {
                checked: picks.selected.contains(&node.name),
                multiple: picks.multiple,
                revealed: picks.revealed,
            },
            (Column::Name, _) => Content::Name {
                off: !cluster.is_powered(&node.name),
                previewed: self.shown.previewed_nodes.contains(&node.name),
            },
            (Column::Cpu, _) => amount(Quantity::from_millis(info.requested.cpu)),
            (Column::Memory, _) => amount(Quantity::from_bytes(info.requested.memory)),
            (Column::Taints, _) if !node.taints.is_empty() => {
                let is_blamed = |taint| {
                    objections
                        .iter()
                        .any(|it| matches!(&it.cause, Cause::Taint { taint: met, .. } if met == taint))
                };
                let short = node
                    .taints
                    .iter()
                    .take(TAINTS_SHOWN)
                    .map(|taint| Value { text: Some(short_taint(taint)), blamed: is_blamed(taint) });
                let whole = Vec::from_iter(node.taints.iter().map(ToString::to_string)).join("\n");
                Content::Taints(short.collect(), whole, node.taints.len().saturating_sub(TAINTS_SHOWN))
            }
            (Column::Cordon, _) => Content::Cordon(node.unschedulable),
            (Column::Pods, _) if !info.pods.is_empty() => {
                let pods: Vec<_> =
                    cluster.pods_on(&node.name).filter(|pod| !pod.phase.is_finished()).collect();
                let dots = pods.iter().filter(|_| pods.len() <= DOTS).map(|pod| Dot {
                    pod: pod.key.name.clone(),
                    colour: colour(&self.bench.state.choices.colours, pod),
                    previewed: self.shown.is_previewed(&pod.key),
                });
                Content::Pods(dots.collect(), pods.len())
            }
            (Column::Weights, _) => Content::Value(
                Value { text: self.weights(&node.name).map(|sum| sum.to_string()), blamed: false },
                None,
            ),
            (Column::Verdict, _) => Content::Verdict(self.verdict(&node.name)),
            _ => Content::Value(value(), None),
        }
    }
}

fn blames(refusal: &Refusal, column: &Column) -> bool {
    match (column, &refusal.cause) {
        (Column::Label(key), _) => refusal.label_keys().contains(&key.as_str()),
        (Column::Cpu | Column::Memory, Cause::Insufficient { resource, .. }) => *resource == column.id(),
        _ => false,
    }
}
