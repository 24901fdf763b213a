//! What a user sees in a tab.

use std::rc::Rc;

use workbench::view::*;
use workbench::{Column, DialogIntent, DialogKind};

use crate::browser::Tab;

impl Tab {
    #[track_caller]
    pub(crate) fn work(&self) -> Rc<WorkView> {
        match self.view().page {
            Page::Work(work) => work,
            other => panic!("no work is on screen: {other:?}"),
        }
    }

    pub(crate) fn editor(&self) -> Rc<EditorView> {
        self.work().editor.clone().unwrap()
    }

    pub(crate) fn text(&self) -> String {
        self.editor().text.to_string()
    }

    pub(crate) fn file_names(&self) -> Vec<String> {
        self.editor().tabs.iter().map(|tab| tab.name.clone()).collect()
    }

    pub(crate) fn console(&self) -> Rc<ConsoleView> {
        self.work().console.clone().unwrap()
    }

    pub(crate) fn last_exchange(&self) -> Rc<Exchange> {
        self.console().exchanges.last().unwrap().1.clone()
    }

    pub(crate) fn lesson(&self) -> Rc<LessonView> {
        self.work().lesson.clone().unwrap()
    }

    pub(crate) fn dialog(&self) -> DialogView {
        DialogView::clone(&self.view().dialog.unwrap())
    }

    pub(crate) fn notices(&self) -> String {
        self.view().notices.iter().map(|notice| notice.text.clone() + "\n").collect()
    }

    /// The notes among the reasons.
    pub(crate) fn remarks(&self) -> String {
        self.work()
            .reasons
            .iter()
            .flat_map(|it| &it.notes)
            .map(|note| note.sentence.text.clone() + "\n")
            .collect()
    }

    /// As "POD → NODE", with why not in place of the node.
    pub(crate) fn headline(&self) -> String {
        match &self.work().nodes.headline {
            Headline::Count(count) => count.clone(),
            Headline::Pod { pods, chosen, node: Ok(node) | Err(node) } => {
                format!("{} → {node}", pods[*chosen].1)
            }
        }
    }

    pub(crate) fn showing(&self) -> Showing {
        self.work().nodes.showing.clone()
    }

    pub(crate) fn table(&self) -> Rc<TableView> {
        let Drawing::Table(table) = &self.work().nodes.drawing else { panic!("the map is on screen") };
        table.clone()
    }

    #[track_caller]
    pub(crate) fn map(&self) -> Rc<MapView> {
        let Drawing::Map(map) = &self.work().nodes.drawing else { panic!("the map is not on screen") };
        map.clone()
    }

    /// The notes under the nodes.
    pub(crate) fn node_notes(&self) -> String {
        self.work().nodes.notes.iter().map(|note| note.sentence.text.clone() + "\n").collect()
    }

    /// The last frame of a figure, in a lesson of its own.
    #[track_caller]
    pub(crate) fn figure(source: &str) -> Frame {
        let course = serde_json::json!({
            "id": "figure", "kind": "terminal", "title": "Figure", "lesson": format!("```figure\n{source}\n```"),
            "nodes": {"node1": null}, "solution": "kubectl cordon node1",
            "checks": [{"goal": "Cordon it.", "object": "node/node1", "has": {"spec": {"unschedulable": true}}}],
        });
        let mut tab = Self::at("course");
        tab.drop_file(&format!("format: 1\nid: small\ntitle: Small\n---\n{course}")).go("exercise/figure");
        match &tab.lesson().lesson[..] {
            [LessonPartView::Figure(figure)] => figure.frames.last().unwrap().clone(),
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn node_names(&self) -> Vec<String> {
        let names = |domains: &[Domain]| {
            Vec::from_iter(domains.iter().flat_map(|it| &it.cards).map(|card| card.node.clone()))
        };
        match &self.work().nodes.drawing {
            Drawing::Table(table) => table.rows.iter().map(|row| row.node.clone()).collect(),
            Drawing::Map(map) => names(&map.domains),
            Drawing::Steps(steps) => steps.iter().flat_map(|steps| names(&steps.frame.domains)).collect(),
            Drawing::Report(_) => Vec::new(),
        }
    }

    pub(crate) fn cell(&self, node: &str, column: &Column) -> Cell {
        let table = self.table();
        let row = table.rows.iter().find(|row| row.node == node).unwrap();
        row.cells.iter().find(|cell| cell.column == *column).unwrap().clone()
    }

    pub(crate) fn versions(&mut self) -> Vec<VersionLine> {
        self.open_dialog(DialogKind::Versions);
        let DialogView::Versions(list) = self.dialog() else { panic!("Versions is not open") };
        self.send(DialogIntent::Close);
        list.versions
    }

    /// The panes, without the line that answers the last click.
    pub(crate) fn panes(&self) -> WorkView {
        let mut work = WorkView::clone(&self.work());
        Rc::make_mut(&mut work.nodes).echo = None;
        work
    }

    /// What a link has to carry: the files, the nodes, the reasons and the clock.
    pub(crate) fn shared_panes(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let WorkView { editor, nodes, reasons, console, glance, tab, .. } = self.panes();
        (editor, nodes, reasons, console.map(|it| it.clock.clone()), glance, tab)
    }
}

/// Fails with the first lines that differ, since a view runs to thousands.
#[track_caller]
pub(crate) fn assert_same<T: PartialEq + std::fmt::Debug>(one: &T, other: &T) {
    if one != other {
        let (one, other) = (format!("{one:#?}"), format!("{other:#?}"));
        let first = one.lines().zip(other.lines()).take_while(|(one, other)| one == other).count();
        let around = |text: &str| {
            Vec::from_iter(text.lines().skip(first.saturating_sub(10)).take(20).map(str::trim)).join(" ")
        };
        panic!("the views differ:\n{}\n\n{}", around(&one), around(&other));
    }
}
