//! Editing the node table. Each edit is the command that does the same, and one that is refused stays in its cell.

use std::sync::Arc;

use cluster::Cluster;
use manifest::{Node, Quantity};
use scenario::{NodeEdit, Step};

use super::rows::HeldRows;
use super::script::QueuedCommand;
use super::{Bench, Column, Naming};
use crate::Focus;

pub(super) const MOST_ADDED_COLUMNS: usize = 32;
/// How a label with an empty value is shown and typed. A blank cell is a label that is absent.
const EMPTY: &str = "\"\"";
/// Until the page says how many it has room for.
const FIRST_ROWS: usize = 16;

#[derive(Clone)]
pub(crate) struct CellEdit {
    pub node: String,
    pub column: Column,
    /// What was typed, in place of the cell's own text.
    pub typed: Option<String>,
}

pub(crate) struct Table {
    /// The first row to draw, and how many.
    pub rows: (usize, usize),
    pub held_rows: Option<HeldRows>,
    pub map_pages: usize,
    pub editing: Option<CellEdit>,
    /// With the command that failed.
    pub refused: Option<(CellEdit, Arc<Step>)>,
    pub column_naming: Option<Naming>,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            rows: (0, FIRST_ROWS),
            held_rows: None,
            map_pages: 1,
            editing: None,
            refused: None,
            column_naming: None,
        }
    }
}

impl CellEdit {
    pub(crate) fn is_at(&self, node: &str, column: &Column) -> bool {
        self.node == node && self.column == *column
    }
}

pub(crate) fn cell_text(node: &Node, column: &Column) -> Option<String> {
    match column {
        Column::Name => Some(node.name.clone()),
        Column::Label(key) => {
            node.labels.get(key).map(|value| if value.is_empty() { EMPTY } else { value }.into())
        }
        _ => node.allocatable.get(column.resource()?).map(Quantity::to_string),
    }
}

/// `None` where nothing would change.
fn edit_for(node: &Node, column: &Column, typed: &str) -> Option<NodeEdit> {
    // Lessons write a label as `key=value`, and no value has a `=`.
    let typed = match (column, typed.split_once('=')) {
        (Column::Label(key), Some((own, value))) if own.trim() == key && !value.is_empty() => value.trim(),
        _ => typed,
    };
    if cell_text(node, column).unwrap_or_default() == typed {
        return None;
    }
    let (node, value) = (node.name.clone(), typed.trim_matches(['"', '\'', '“', '”']).to_owned());
    match column {
        Column::Label(key) if typed.is_empty() => Some(NodeEdit::RemoveLabel { node, key: key.clone() }),
        Column::Label(key) => Some(NodeEdit::SetLabel { node, key: key.clone(), value }),
        _ if value.is_empty() => None,
        Column::Name => Some(NodeEdit::Rename { node, name: value }),
        Column::Cpu => Some(NodeEdit::SetCpu { node, amount: value }),
        Column::Memory => Some(NodeEdit::SetMemory { node, amount: value }),
        _ => None,
    }
}

impl Bench {
    /// A node that the preview adds or changes is the file's to edit.
    pub(crate) fn can_edit_node(&self, name: &str) -> bool {
        self.state.session.cluster().snapshot().node(name).is_some()
            && !self.subject.shown.previewed_nodes.contains(name)
    }

    pub(super) fn edit_node(&mut self, edit: NodeEdit) {
        let is_of_taints = matches!(edit, NodeEdit::AddTaint { .. } | NodeEdit::RemoveTaint { .. });
        if let NodeEdit::Remove { node } = &edit {
            // The selection stays on what is gone, so that a second click finds no next node to remove.
            self.state.choices.node = Some(node.clone());
        }
        self.hold_rows();
        self.enqueue([QueuedCommand::Edit(edit, self.table.editing.clone().filter(|_| is_of_taints))]);
    }

    pub(super) fn edit_cell(&mut self, node: String, column: Column, typed: Option<String>) {
        self.state.choices.node = Some(node.clone());
        let is_refused = self.table.refused.as_ref().is_some_and(|(cell, _)| cell.is_at(&node, &column));
        if is_refused || !self.can_edit_node(&node) || !(column.takes_text() || column == Column::Taints) {
            return;
        }
        // Keys that come before the field has been drawn belong to it too.
        let earlier =
            self.table.editing.take().filter(|cell| cell.is_at(&node, &column)).and_then(|cell| cell.typed);
        let typed = typed.map(|typed| earlier.unwrap_or_default() + &typed);
        self.table.editing = Some(CellEdit { node, column, typed });
    }

    pub(super) fn end_cell_edit(&mut self, node: String, column: Column, text: Option<String>) {
        let text = text.map(|text| text.trim().to_owned());
        self.table.editing.take_if(|cell| cell.is_at(&node, &column));
        // The same text would only be refused again.
        self.table
            .refused
            .take_if(|(cell, _)| cell.is_at(&node, &column) && (text.is_none() || cell.typed != text));
        if self.table.refused.as_ref().is_some_and(|(cell, _)| cell.is_at(&node, &column)) {
            return;
        }
        let info = self.state.session.cluster().snapshot().node(&node).filter(|_| self.can_edit_node(&node));
        if let Some(edit) =
            info.zip(text.as_ref()).and_then(|(info, text)| edit_for(&info.node, &column, text))
        {
            self.hold_rows();
            self.enqueue([QueuedCommand::Edit(edit, Some(CellEdit { node, column, typed: text }))]);
        }
    }

    /// Opens a new label's first cell. What follows a `=` is taken as its value.
    pub(super) fn add_column(&mut self, typed: Option<String>) {
        if self.table.column_naming.take().is_none() {
            return;
        }
        self.focus_request = Some(Focus::Nodes);
        let Some(text) = typed.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()) else {
            return;
        };
        let (key, value) = text
            .split_once(['=', ':'])
            .map_or((&*text, None), |(key, value)| (key.trim(), Some(value.trim())));
        self.focus_request = None;
        if !manifest::label_key_errors(key).is_empty() {
            self.table.column_naming =
                Some(Naming { text, refusal: Some("workbench-label-key-invalid"), ..Naming::default() });
            return;
        }
        let columns = &mut self.state.choices.columns;
        columns.retain(|added| added != key);
        columns.push(key.into());
        columns.drain(..columns.len().saturating_sub(MOST_ADDED_COLUMNS));
        let first =
            || self.state.session.cluster().snapshot().nodes().first().map(|info| info.node.name.as_str());
        if let Some(node) =
            self.selected_node().filter(|node| self.can_edit_node(node)).or_else(first).map(String::from)
        {
            self.edit_cell(
                node,
                Column::Label(key.into()),
                value.filter(|value| !value.is_empty()).map(String::from),
            );
        }
    }

    pub(super) fn follow_edit(
        &mut self,
        edit: &NodeEdit,
        cell: Option<CellEdit>,
        step: &Arc<Step>,
        before: &Cluster,
    ) {
        if let Some(cell) = cell {
            if step.outcome.status != 0 {
                (self.table.refused, self.echo) = (Some((cell, step.clone())), None);
                return;
            }
            self.table.editing.take_if(|open| open.is_at(&cell.node, &Column::Taints));
            self.table.refused.take_if(|(refused, _)| refused.is_at(&cell.node, &cell.column));
        }
        let (after, choices) = (self.state.session.cluster().snapshot(), &mut self.state.choices);
        self.table.refused.take_if(|(cell, _)| after.node(&cell.node).is_none());
        // A pod that the edit has driven out stays the subject, so that the page says what became of it.
        let subject = self.subject.key().filter(|pod| before.pod(pod).is_some());
        match subject.filter(|pod| self.state.session.cluster().pod(pod).is_none()) {
            Some(pod) => choices.pod = Some((pod.namespace.clone(), pod.name.clone())),
            None if !self.pinned => choices.pod = None,
            None => {}
        }
        if matches!(edit, NodeEdit::Remove { .. }) {
            self.focus_request = Some(Focus::Nodes);
        }
        if matches!(edit, NodeEdit::Add | NodeEdit::Copy { .. } | NodeEdit::Rename { .. }) {
            let mut names = after.nodes().iter().map(|info| &info.node.name);
            let Some(new) = names.find(|name| before.snapshot().node(name).is_none()) else { return };
            choices.node = Some(new.clone());
            let made_from = match edit {
                NodeEdit::Copy { node } | NodeEdit::Rename { node, .. } => Some(node.as_str()),
                _ => None,
            };
            self.table.held_rows.iter_mut().for_each(|held| held.add(new, made_from));
        }
    }
}
