//! The user's choices of what to look at. None of it is stored.

use std::sync::Arc;

use cluster::Key;
use manifest::FieldPath;
use scenario::Step;

use super::frame::Shape;
use super::message::Tab;
use super::shared::Shared;
use super::{Editing, Layout, WorkbenchProps};

pub(super) struct View {
    pub shape: Shape,
    pub tab: Tab,
    pub timeline: bool,
    pub layout: Layout,
    pub editing: Editing,
    pub file: String,
    pub cursor: Option<usize>,
    /// The object of the file that last held the cursor.
    pub entry: usize,
    pub pod: Option<Key>,
    /// Whether the user selected that pod, or the page turned to it after a command.
    pub pinned: bool,
    pub node: Option<String>,
    pub pointed: Vec<FieldPath>,
    /// Each new value hands the focus to the editor, and with an offset moves its cursor.
    pub summons: Option<Shared<Option<usize>>>,
    /// The command that the last click stood for.
    pub echo: Option<Arc<Step>>,
}

impl View {
    pub(super) fn new(props: &WorkbenchProps) -> Self {
        let shape = Shape::fitting(props);
        let panes = props.panes;
        let tab = if props.side.is_some() && shape == Shape::Tabs { Tab::Lesson } else { panes.opens };
        Self {
            shape,
            tab,
            timeline: false,
            layout: panes.view,
            editing: panes.editor,
            file: String::new(),
            cursor: None,
            entry: 0,
            pod: None,
            pinned: false,
            node: None,
            pointed: Vec::new(),
            summons: None,
            echo: None,
        }
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.timeline = tab == Tab::Timeline || (self.timeline && tab != Tab::Terminal);
        self.tab = if tab == Tab::Timeline { Tab::Terminal } else { tab };
    }

    pub(super) fn summon_editor(&mut self, offset: Option<usize>) {
        self.show(Tab::Editor);
        self.summons = Some(Shared::new(offset));
    }
}
