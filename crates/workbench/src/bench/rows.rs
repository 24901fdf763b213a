//! Which nodes the table and the map list, and in what order.

use std::collections::BTreeMap;
use std::sync::Arc;

use placement::NodeInfo;

use super::Bench;
use crate::BenchIntent;

/// With more nodes than this there is a filter, and the best nodes come first.
const FEW_NODES: usize = 16;

/// Each listed node's place when a node was last edited. The edit may change its verdict, or what the filter looks for.
/// If the rows moved for that, the next click would land on another node.
pub(crate) struct HeldRows(BTreeMap<String, usize>);

impl HeldRows {
    pub(super) fn put_beside(&mut self, listed: &str, new: &str) {
        if let Some(&place) = self.0.get(listed) {
            self.0.insert(new.into(), place);
        }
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

    /// The nodes whose name or `key=value` holds the filter's text, in the table's order.
    pub(crate) fn rows(&self) -> Vec<&NodeInfo> {
        let (choices, many) = (&self.state.choices, self.has_many_nodes());
        let filter = if many { choices.filter.trim() } else { "" };
        let passes = |NodeInfo { node, .. }: &NodeInfo| {
            node.name.contains(filter)
                || node.labels.iter().any(|(key, value)| format!("{key}={value}").contains(filter))
        };
        let held = self.table.held_rows.as_ref().filter(|_| many);
        let held_place = |info: &NodeInfo| held?.0.get(&info.node.name).copied();
        let by_name = self.subject.shown.cluster.snapshot().nodes();
        let nodes =
            if many && !choices.by_name && held.is_none() { self.subject.best_first() } else { by_name };
        let mut rows: Vec<_> =
            nodes.iter().map(Arc::as_ref).filter(|info| held_place(info).is_some() || passes(info)).collect();
        if held.is_some() {
            rows.sort_by_cached_key(|info| held_place(info).unwrap_or(usize::MAX));
        }
        rows
    }

    pub(super) fn hold_rows(&mut self) {
        let places = || self.rows().into_iter().map(|info| info.node.name.clone()).zip(0..).collect();
        self.table.held_rows = self.has_many_nodes().then(|| HeldRows(places()));
    }

    pub(super) fn move_selection(&mut self, by: isize) {
        let rows = self.rows();
        let at = rows.iter().position(|info| self.selected_node() == Some(&info.node.name)).unwrap_or(0);
        let next = rows.get(at.saturating_add_signed(by)).or(rows.last());
        self.state.choices.node = next.map(|info| info.node.name.clone());
    }
}
