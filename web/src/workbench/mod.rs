//! The heart of the page: the editor, the nodes, the reasons and the terminal, over one session.
//!
//! `state` handles every [`Message`](message::Message); `picture`, `explanation` and
//! `scene` are the view model; `frame` lays out the panes, which only draw and send messages.

mod cheat_sheet;
mod clock;
mod controls;
mod editor;
mod explanation;
mod frame;
mod map;
mod message;
mod nodes;
mod picture;
mod presets;
mod previewer;
mod scene;
mod script;
mod shared;
mod state;
mod table;
mod terminal;
mod timeline;
mod toolbar;
mod verdict;
mod view;
mod why;
mod work;

use std::rc::Rc;

use scenario::Session;
use yew::prelude::*;

pub(crate) use message::Tab;
pub(crate) use presets::first_scenario;
pub(crate) use state::Workbench;

#[derive(Properties)]
pub(crate) struct WorkbenchProps {
    pub session: Rc<Session>,
    pub on_change: Callback<Session>,
    pub panes: Panes,
    /// The lesson, as the first pane or tab.
    #[prop_or_default]
    pub side: Option<Html>,
    #[prop_or_default]
    pub toolbar: Html,
    /// Stays in sight under every tab, where the panes are tabs.
    #[prop_or_default]
    pub status: Html,
    #[prop_or_default]
    pub picks: Option<Picks>,
    /// How many of the first steps came with the exercise, and so can't be undone.
    #[prop_or_default]
    pub given: usize,
}

impl PartialEq for WorkbenchProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
            && (&self.on_change, self.panes, &self.picks) == (&other.on_change, other.panes, &other.picks)
            && self.given == other.given
            && (&self.side, &self.toolbar, &self.status) == (&other.side, &other.toolbar, &other.status)
    }
}

/// What is on offer. The default is the playground's: everything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Panes {
    pub editor: Editing,
    pub terminal: bool,
    /// How the nodes are drawn at first.
    pub view: Layout,
    /// The pane that the work is done in, which is the first tab and gets the most room.
    pub opens: Tab,
    /// A fixed height, for a frame that takes its size from its content.
    pub compact: bool,
    pub apply: bool,
    pub nodes_editable: bool,
    pub presets: bool,
}

impl Default for Panes {
    fn default() -> Self {
        Self {
            editor: Editing::Editable,
            terminal: true,
            view: Layout::Table,
            opens: Tab::Editor,
            compact: false,
            apply: true,
            nodes_editable: true,
            presets: true,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Editing {
    Editable,
    ReadOnly,
    Hidden,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Table,
    Map,
}

/// A prediction: the learner picks nodes, and nothing gives the answer away until it is `revealed`.
#[derive(Clone, PartialEq)]
pub(crate) struct Picks {
    pub selected: Vec<String>,
    pub multiple: bool,
    pub on_change: Callback<Vec<String>>,
    pub revealed: bool,
}

impl Picks {
    /// A handler that picks this node, or takes the pick back.
    fn toggle(&self, node: &String) -> Callback<()> {
        let kept = self.selected.iter().filter(|&other| self.multiple && other != node);
        let selected: Vec<_> = kept.chain((!self.selected.contains(node)).then_some(node)).cloned().collect();
        self.on_change.reform(move |()| selected.clone())
    }
}
