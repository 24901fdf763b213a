//! Which nodes the table and the map list, and in what order.

use std::collections::BTreeMap;
use std::sync::Arc;

use manifest::Node;
use placement::NodeInfo;

use super::Bench;
use crate::BenchIntent;

/// With more nodes than this there is a filter, and the best nodes come first.
const FEW_NODES: usize = 16;

/// Each listed node's place while nodes are edited. An edit may change a node's verdict, or what the filter looks for.
/// If the rows moved for that, the next click would land on another node. A removed node keeps its place, for Undo.
#[derive(Default)]
pub(crate) struct HeldRows(BTreeMap<String, usize>);

impl HeldRows {
    fn place(&self, node: &str) -> Option<usize> {
        self.0.get(node).copied()
    }

    /// Beside the node that it was made from, or else at the end.
    pub(super) fn add(&mut self, node: &str, made_from: Option<&str>) {
        let place = made_from.and_then(|it| self.place(it)).or(self.place(node)).unwrap_or(self.0.len());
        self.0.insert(node.into(), place);
    }

    /// True of editing nodes and of looking around. Anything else lists the nodes afresh.
    pub(super) fn outlast(intent: &BenchIntent) -> bool {
        use BenchIntent as Is;
        let edits = matches!(
            intent,
            Is::EditNode(_)
                | Is::EditCell { .. }
                | Is::CellEdited { .. }
                | Is::NameColumn
                | Is::ColumnNamed(_)
                | Is::Undo
                | Is::Redo
        );
        let moves = matches!(
            intent,
            Is::SelectNode(_) | Is::MoveSelection(_) | Is::ShowRows(..) | Is::ShowMoreOfMap | Is::Unfold(_)
        );
        let looks_elsewhere = matches!(
            intent,
            Is::Point(_)
                | Is::Reveal(_)
                | Is::Cursor(_)
                | Is::TypeAtPrompt(_)
                | Is::Show(_)
                | Is::ShowTimeline(_)
        );
        edits || moves || looks_elsewhere
    }
}

impl Bench {
    pub(crate) fn has_many_nodes(&self) -> bool {
        self.subject.shown.cluster.snapshot().nodes().len() > FEW_NODES
    }

    fn held_rows(&self) -> Option<&HeldRows> {
        self.table.held_rows.as_ref().filter(|_| self.has_many_nodes())
    }

    fn held_place(&self, node: &str) -> Option<usize> {
        self.held_rows()?.place(node)
    }

    /// True if its row is held, or its name or a `key=value` holds the filter's text.
    pub(crate) fn lists(&self, node: &Node) -> bool {
        let filter = if self.has_many_nodes() { self.state.choices.filter.trim() } else { "" };
        filter.is_empty()
            || self.held_place(&node.name).is_some()
            || node.name.contains(filter)
            || node.labels.iter().any(|(key, value)| format!("{key}={value}").contains(filter))
    }

    /// The listed nodes, in the table's order.
    pub(crate) fn rows(&self) -> Vec<&NodeInfo> {
        let is_held = self.held_rows().is_some();
        let nodes = match self.has_many_nodes() && !self.state.choices.by_name && !is_held {
            true => self.subject.best_first(),
            false => self.subject.shown.cluster.snapshot().nodes(),
        };
        let mut rows: Vec<_> = nodes.iter().map(Arc::as_ref).filter(|info| self.lists(&info.node)).collect();
        if is_held {
            rows.sort_by_cached_key(|info| self.held_place(&info.node.name).unwrap_or(usize::MAX));
        }
        rows
    }

    pub(super) fn hold_rows(&mut self) {
        if self.has_many_nodes() {
            let listed = Vec::from_iter(self.rows().into_iter().map(|info| info.node.name.clone()));
            let held = self.table.held_rows.get_or_insert_default();
            listed.iter().for_each(|node| held.add(node, None));
        }
    }

    /// The row that has moved up into the place of a removed node, or else the last.
    pub(super) fn row_in_place_of(&self, removed: &str) -> Option<&str> {
        let place = self.held_place(removed)?;
        let names = Vec::from_iter(self.rows().into_iter().map(|info| info.node.name.as_str()));
        names.iter().find(|name| self.held_place(name) >= Some(place)).or(names.last()).copied()
    }

    pub(super) fn move_selection(&mut self, by: isize) {
        let (rows, selected) = (self.rows(), self.selected_node());
        let at = rows.iter().position(|info| selected == Some(&info.node.name)).unwrap_or(0);
        let next = rows.get(at.saturating_add_signed(by)).or(rows.last());
        self.state.choices.node = next.map(|info| info.node.name.clone());
    }
}
