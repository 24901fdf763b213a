//! The node table, which both builds the cluster and explains the verdicts. It is one stop for Tab; the arrow
//! keys move within it. Only the rows in sight are drawn.

mod cell;
pub(super) mod columns;
mod row;
mod taints;
mod viewport;

use std::ops::Range;
use std::rc::Rc;

use placement::NodeInfo;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use words::Words;
use yew::prelude::*;

use super::controls::key_of;
use super::message::Message;
use super::scene::Scene;
use columns::Column;
use row::Row;
use taints::TaintsDialog;
use viewport::{ROW_HEIGHT, Viewport, Watcher};

/// How many rows PageUp and PageDown move by.
const PAGE: isize = 8;

#[derive(Properties, PartialEq)]
pub(super) struct TableProps {
    pub words: Rc<Words>,
    pub scene: Scene,
    /// Indexes into the cluster's nodes.
    pub rows: Rc<Vec<usize>>,
    pub labels: Vec<String>,
    /// The label column that the user added last, which opens for its first value.
    pub added: Option<String>,
    /// Told which column is being edited.
    pub on_edit: Callback<Option<Column>>,
}

pub(super) enum Input {
    /// It has been scrolled or resized.
    Moved,
    Key(KeyboardEvent),
    Activate(usize, Column),
    /// An edit has ended: with a new text or not, and by a key or not.
    Done(Option<String>, bool),
}

/// The cell whose field or dialog is open.
#[derive(Clone, PartialEq)]
struct Edit {
    node: String,
    column: Column,
    /// What was typed to open it, which replaces the text.
    first_key: Option<String>,
}

pub(super) struct Table {
    scroller: NodeRef,
    /// `None` until the browser has laid the table out.
    viewport: Option<Viewport>,
    watcher: Option<Watcher>,
    on_input: Callback<Input>,
    column: Column,
    edit: Option<Edit>,
    wants_focus: bool,
    /// The row that was last brought into sight.
    shown_row: usize,
}

impl Component for Table {
    type Message = Input;
    type Properties = TableProps;

    fn create(context: &Context<Self>) -> Self {
        let column = if context.props().scene.picks.is_some() { Column::Pick } else { Column::Name };
        Self {
            scroller: NodeRef::default(),
            viewport: None,
            watcher: None,
            on_input: context.link().callback(|input| input),
            column,
            edit: None,
            wants_focus: false,
            shown_row: 0,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &TableProps) -> bool {
        let props = context.props();
        if let Some(key) = props.added.as_ref().filter(|_| props.added != old.added) {
            self.activate(props, props.active_row(), Column::Label(key.clone()), None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        match input {
            Input::Moved => {
                let (before, is_first) = (self.window(props), self.viewport.is_none());
                self.viewport = self.scroller.cast().as_ref().map(Viewport::of);
                return is_first || self.window(props) != before;
            }
            Input::Key(event) => self.press(props, &event),
            Input::Activate(row, column) => self.activate(props, row, column, None),
            Input::Done(text, by_key) => self.finish(props, text, by_key),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (columns, window) = (Rc::from(props.columns()), self.window(props));
        // While the active row is out of sight, the nearest one takes the stop for Tab.
        let stop = props.active_row().clamp(window.start, window.end - 1);
        let rows = window.clone().map(|row| self.row(props, &columns, row, row == stop));
        let spacer = |rows: usize| {
            let style = format!("height: {}px", rows * ROW_HEIGHT);
            (rows > 0).then(|| html!(<tbody class="spacer" aria-hidden="true"><tr><td {style}/></tr></tbody>))
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            is_for_grid(&event).then(|| event.prevent_default()).map(|()| Input::Key(event))
        });
        html! {
            <div ref={&self.scroller} class="node-scroll" onscroll={link.callback(|_| Input::Moved)}>
                <table class="node-table" role="grid" aria-label={props.words.say("workbench-nodes")}
                    aria-rowcount={(props.rows.len() + 1).to_string()} {onkeydown}>
                    <thead>
                        <tr aria-rowindex="1">{ for columns.iter().map(|column| props.heading(column)) }</tr>
                    </thead>
                    { spacer(window.start) }
                    <tbody>{ for rows }</tbody>
                    { spacer(props.rows.len() - window.end) }
                </table>
                { self.taints_dialog(context) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        if first {
            self.watcher = Watcher::new(&scroller, self.on_input.reform(|()| Input::Moved));
        }
        let row = context.props().active_row();
        if let Some(viewport) = self.viewport
            && (std::mem::replace(&mut self.shown_row, row) != row || self.wants_focus)
            && let Some(top) = viewport.top_showing(row)
        {
            scroller.set_scroll_top(top as i32);
        }
        if self.wants_focus && self.window(context.props()).contains(&row) {
            self.wants_focus = false;
            let cell = scroller.query_selector("[tabindex='0']").ok().flatten();
            cell.map(|cell| cell.unchecked_into::<HtmlElement>().focus());
        }
    }
}

/// Enter and Space are left to the cell, which is a button or a checkbox.
fn is_for_grid(event: &KeyboardEvent) -> bool {
    let Some(key) = key_of(event) else { return false };
    let plain = !event.ctrl_key() && !event.meta_key() && !event.alt_key();
    let named = ["Home", "End", "PageUp", "PageDown", "Delete", "Backspace", "F2"].contains(&key.as_str());
    plain && (named || key.starts_with("Arrow") || (key.len() == 1 && key != " "))
}

impl Table {
    fn window(&self, props: &TableProps) -> Range<usize> {
        self.viewport.unwrap_or_default().window(props.rows.len())
    }

    fn press(&mut self, props: &TableProps, event: &KeyboardEvent) {
        let columns = props.columns();
        let (row, at) = (props.active_row(), self.active_column(&columns));
        let (down, right) = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "PageUp" => (-PAGE, 0),
            "PageDown" => (PAGE, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "Home" => (0, isize::MIN),
            "End" => (0, isize::MAX),
            _ if !props.scene.editable || !cell::takes_text(&columns[at]) => return,
            "F2" => return self.activate(props, row, columns[at].clone(), None),
            "Delete" | "Backspace" => return props.commit(props.node(row), &columns[at], ""),
            key => {
                // Keys that come before the field has been drawn belong to it too.
                let earlier = self.edit.take().and_then(|edit| edit.first_key).unwrap_or_default();
                return self.activate(props, row, columns[at].clone(), Some(earlier + key));
            }
        };
        self.column = columns[at.saturating_add_signed(right).min(columns.len() - 1)].clone();
        self.wants_focus = true;
        props.select(row.saturating_add_signed(down).min(props.rows.len() - 1));
    }

    fn activate(&mut self, props: &TableProps, row: usize, column: Column, first_key: Option<String>) {
        if row >= props.rows.len() {
            return;
        }
        props.select(row);
        self.column = column.clone();
        if props.scene.editable && (cell::takes_text(&column) || column == Column::Taints) {
            props.on_edit.emit(Some(column.clone()));
            self.edit = Some(Edit { node: props.node(row).node.name.clone(), column, first_key });
        }
    }

    fn finish(&mut self, props: &TableProps, text: Option<String>, by_key: bool) {
        let Some(edit) = self.edit.take() else { return };
        self.wants_focus = by_key;
        props.on_edit.emit(None);
        if let Some((text, info)) = text.zip(props.scene.snapshot().node(&edit.node)) {
            props.commit(info, &edit.column, &text);
        }
    }

    fn active_column(&self, columns: &[Column]) -> usize {
        columns.iter().position(|column| *column == self.column).unwrap_or(0)
    }

    fn row(&self, props: &TableProps, columns: &Rc<[Column]>, row: usize, has_stop: bool) -> Html {
        let name = &props.node(row).node.name;
        html! {
            <Row key={name.as_str()} words={&props.words} scene={props.scene.clone()} columns={columns.clone()} {row}
                node={props.rows[row]} stop={has_stop.then(|| self.active_column(columns))}
                edit={self.edit.clone().filter(|edit| edit.node == *name)} on_input={&self.on_input}/>
        }
    }

    fn taints_dialog(&self, context: &Context<Self>) -> Option<Html> {
        let (edit, scene) =
            (self.edit.as_ref().filter(|edit| edit.column == Column::Taints)?, &context.props().scene);
        let taints = scene.snapshot().node(&edit.node)?.node.taints.clone();
        let on_close = context.link().callback(|()| Input::Done(None, true));
        Some(html!(<TaintsDialog node={edit.node.clone()} {taints} {on_close} outbox={&scene.outbox}/>))
    }
}

impl TableProps {
    fn node(&self, row: usize) -> &NodeInfo {
        &self.scene.snapshot().nodes()[self.rows[row]]
    }

    fn active_row(&self) -> usize {
        let name = self.scene.node.as_ref();
        (0..self.rows.len()).find(|&row| Some(&self.node(row).node.name) == name).unwrap_or(0)
    }

    fn select(&self, row: usize) {
        self.scene.outbox.emit(Message::SelectNode(self.node(row).node.name.clone()));
    }

    fn commit(&self, info: &NodeInfo, column: &Column, text: &str) {
        if let Some(edit) = cell::edit(&info.node, column, text) {
            self.scene.outbox.emit(Message::Edit(edit));
        }
    }

    fn columns(&self) -> Vec<Column> {
        let mut columns: Vec<_> =
            self.scene.picks.iter().map(|_| Column::Pick).chain([Column::Name]).collect();
        columns.extend(self.labels.iter().cloned().map(Column::Label));
        columns.extend([Column::Taints, Column::Cpu, Column::Memory, Column::Cordon, Column::Pods]);
        columns.extend(self.scene.explanation.as_ref().map(|_| Column::Verdict));
        columns
    }

    fn heading(&self, column: &Column) -> Html {
        let (mentioned, text) = match column {
            Column::Label(key) => {
                let (prefix, name) = key.split_at(key.find('/').map_or(0, |at| at + 1));
                (
                    self.scene.mentions().keys.contains(key),
                    html!(<span title={key.clone()}><small>{ prefix }</small>{ name }</span>),
                )
            }
            _ => (false, self.words.say(&format!("workbench-column-{}", column.id())).into()),
        };
        html! {
            <th scope="col" class={classes!(column.class(), mentioned.then_some("mentioned"))}>{ text }</th>
        }
    }
}
