//! The node table. It is one stop for Tab, and the arrow keys move within it. Only the rows in sight are drawn.

mod cell;
mod fit;
mod row;
mod row_keys;
mod taints;
mod viewport;

use std::rc::Rc;

use web_sys::Element;
use words::Words;
use workbench::view::{Heading, TableView};
use workbench::{BenchIntent, Column};
use yew::prelude::*;

use super::field::Ending;
use crate::controls::{breakable, key_of, optional};
use crate::hosting::scrolling;
use crate::model::Model;
use fit::Fit;
use row::NodeRow;
use row_keys::RowKeys;
use taints::Taints;
use viewport::{ROW_HEIGHT, Viewport, Watcher, top_showing_selected};

/// How many rows PageUp and PageDown move by.
const PAGE: isize = 8;

#[derive(Properties, PartialEq)]
pub(super) struct TableProps {
    pub table: Rc<TableView>,
    pub words: Rc<Words>,
    pub model: Model,
}

pub(super) enum Input {
    /// It has been scrolled or resized.
    Moved,
    Key(KeyboardEvent),
    /// A cell of this column has been clicked, or its field has closed.
    Visited(Column, Ending),
}

pub(super) struct Table {
    scroller: NodeRef,
    /// `None` until the browser has laid the table out.
    viewport: Option<Viewport>,
    watcher: Option<Watcher>,
    fit: Fit,
    row_keys: RowKeys,
    on_input: Callback<Input>,
    column: Column,
    wants_focus: bool,
    /// The active row's index and node when it was last drawn.
    last_active: Option<(usize, String)>,
}

impl Component for Table {
    type Message = Input;
    type Properties = TableProps;

    fn create(context: &Context<Self>) -> Self {
        let mut row_keys = RowKeys::default();
        row_keys.follow(&context.props().table, false);
        Self {
            row_keys,
            scroller: NodeRef::default(),
            viewport: None,
            watcher: None,
            fit: Fit::default(),
            on_input: context.link().callback(|input| input),
            column: context.props().table.headings.first().map_or(Column::Name, |first| first.column.clone()),
            wants_focus: false,
            last_active: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &TableProps) -> bool {
        let has_focus =
            self.scroller.cast::<Element>().is_some_and(|it| it.matches(":focus-within") == Ok(true));
        self.row_keys.follow(&context.props().table, has_focus);
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        match input {
            Input::Moved => {
                let is_first = self.viewport.is_none();
                self.keep_fitting(&props.table);
                self.viewport = self.scroller.cast().as_ref().map(Viewport::of);
                self.ask_for_rows(props);
                return is_first;
            }
            Input::Key(event) => self.press(props, &event),
            Input::Visited(column, ending) => {
                (self.column, self.wants_focus) = (column, ending != Ending::Blur);
                if let Ending::Tab(by) = ending {
                    self.go_on_by_tab(props, by);
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (TableProps { table, words, .. }, link) = (context.props(), context.link());
        let facts = table.headings.iter().filter(|it| it.column != Column::Verdict).count();
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            is_for_grid(&event).then(|| event.prevent_default()).map(|()| Input::Key(event))
        });
        html! {
            <div ref={&self.scroller} class={classes!("node-scroll", table.is_long.then_some("long"))} onscroll={link.callback(|_| Input::Moved)}>
                <table class="node-table" role="grid" aria-label={words.say("workbench-nodes")}
                    aria-rowcount={(table.total + 1).to_string()} style={format!("--facts: {facts}")} {onkeydown}>
                    <thead><tr role="row" aria-rowindex="1">{ for table.headings.iter().map(heading) }</tr></thead>
                    <tbody>{ for self.rows(table) }</tbody>
                </table>
                { optional(table.taints.clone().map(|dialog| html!(<Taints {dialog}/>))) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let (Some(scroller), props) = (self.scroller.cast::<Element>(), context.props()) else { return };
        if first {
            self.watcher = Watcher::new(&scroller, self.on_input.reform(|()| Input::Moved));
        }
        self.keep_fitting(&props.table);
        let row = active_row(&props.table);
        if let Some(viewport) = self.viewport
            && (self.turns_to_another_row(&props.table) || self.wants_focus)
            && let Some(top) =
                if props.table.is_long { viewport.top_showing(row) } else { top_showing_selected(&scroller) }
        {
            scroller.set_scroll_top(top as i32);
        }
        self.ask_for_rows(props);
        if self.wants_focus && props.table.in_sight.contains(&row) {
            self.wants_focus = false;
            // A field that is still there holds a text that was refused.
            let target =
                [".inline-field", "[tabindex='0']"].iter().find_map(|it| scroller.query_selector(it).ok()?);
            target.inspect(scrolling::focus);
        }
    }
}

/// Enter and Space are left to the cell, which is a button or a checkbox.
fn is_for_grid(event: &KeyboardEvent) -> bool {
    let Some(key) = key_of(event) else { return false };
    let plain = !event.meta_key() && !event.alt_key() && (!event.ctrl_key() || key == "Home" || key == "End");
    let named = ["Home", "End", "PageUp", "PageDown", "Delete", "Backspace", "F2"].contains(&key.as_str());
    plain && (named || key.starts_with("Arrow") || (key.len() == 1 && key != " "))
}

fn active_row(table: &TableView) -> usize {
    table.active.as_ref().map_or(0, |(index, _)| *index)
}

fn heading(Heading { column, text, mentioned }: &Heading) -> Html {
    let (prefix, name) = text.split_at(text.find('/').map_or(0, |at| at + 1));
    html! {
        <th role="columnheader" scope="col" class={classes!(cell::class(column), mentioned.then_some("mentioned"))}>
            if let Column::Label(_) | Column::Resource(_) = column {
                <small>{ breakable(prefix) }</small>{ breakable(name) }
            } else {
                { text }
            }
        </th>
    }
}

/// Whether the cells at this place in their rows can be typed in.
fn takes_text(table: &TableView, at: usize) -> bool {
    let mut cells = table.rows.iter().filter_map(|row| row.cells.get(at));
    cells.any(|cell| cell.editable && cell.column.takes_text())
}

/// Takes the room of rows that are not drawn.
fn spacer(key: String, rows: usize) -> Option<Html> {
    let style = format!("height: {}px", rows * ROW_HEIGHT);
    (rows > 0).then(|| html!(<tr {key} class="spacer" aria-hidden="true"><td {style}/></tr>))
}

impl Table {
    /// A spacer is keyed by the row below it. So no two elements change places, and Yew moves none that has the focus.
    fn rows(&self, table: &TableView) -> Vec<Html> {
        let headings: Rc<[AttrValue]> = table.headings.iter().map(|it| it.text.clone().into()).collect();
        let (mut drawn, mut next) = (Vec::new(), 0);
        for (row, key) in table.rows.iter().zip(self.row_keys.iter()) {
            let stop = (row.index == active_row(table)).then(|| self.active_column(table));
            drawn.extend(spacer(format!("above {key}"), row.index - next));
            drawn.push(html!(<NodeRow {key} {row} headings={&headings} {stop} on_input={&self.on_input}/>));
            next = row.index + 1;
        }
        drawn.extend(spacer("below".into(), table.total - next));
        drawn
    }

    /// It doesn't when the selected node only changes its place, as it does while a rule is typed.
    fn turns_to_another_row(&mut self, table: &TableView) -> bool {
        let last = std::mem::replace(&mut self.last_active, table.active.clone());
        match (last, &table.active) {
            (Some((index, node)), Some(now)) => index != now.0 && (node != now.1 || !table.is_long),
            (_, now) => now.as_ref().is_some_and(|(index, _)| *index > 0),
        }
    }

    fn keep_fitting(&mut self, table: &TableView) {
        match self.scroller.cast::<Element>() {
            Some(scroller) if table.is_long => self.fit.clear(&scroller),
            Some(scroller) => self.fit.keep(&scroller, table.headings.len()),
            None => {}
        }
    }

    fn ask_for_rows(&self, TableProps { table, model, .. }: &TableProps) {
        let Some((first, count)) = self.viewport.map(Viewport::window) else { return };
        let wanted = (first.min(table.total.saturating_sub(count)), count.min(table.total));
        if (table.in_sight.start, table.in_sight.len()) != wanted {
            model.send(BenchIntent::ShowRows(first, count));
        }
    }

    fn active_column(&self, table: &TableView) -> usize {
        table.headings.iter().position(|heading| heading.column == self.column).unwrap_or(0)
    }

    fn press(&mut self, TableProps { table, model, .. }: &TableProps, event: &KeyboardEvent) {
        let at = self.active_column(table);
        let (Some((_, node)), column) = (table.active.clone(), table.headings[at].column.clone()) else {
            return;
        };
        let (down, right) = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "PageUp" => (-PAGE, 0),
            "PageDown" => (PAGE, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "Home" if event.ctrl_key() => (isize::MIN, 0),
            "End" if event.ctrl_key() => (isize::MAX, 0),
            "Home" => (0, isize::MIN),
            "End" => (0, isize::MAX),
            _ if !takes_text(table, at) => return,
            "F2" => return model.send(BenchIntent::EditCell { node, column, typed: None }),
            "Delete" | "Backspace" => {
                return model.send(BenchIntent::CellEdited { node, column, text: Some(String::new()) });
            }
            key => return model.send(BenchIntent::EditCell { node, column, typed: Some(key.into()) }),
        };
        self.column =
            table.headings[at.saturating_add_signed(right).min(table.headings.len() - 1)].column.clone();
        self.wants_focus = true;
        model.send(BenchIntent::MoveSelection(down));
    }

    /// To the next cell that takes text, which after a row's last is the next row's first.
    fn go_on_by_tab(&mut self, TableProps { table, model, .. }: &TableProps, by: isize) {
        let headings = table.headings.iter().enumerate().filter(|&(at, _)| takes_text(table, at));
        let columns: Vec<_> = headings.map(|(_, heading)| &heading.column).collect();
        if columns.is_empty() {
            return;
        }
        let next = columns.iter().position(|column| **column == self.column).unwrap_or(0) as isize + by;
        let down = next.div_euclid(columns.len() as isize);
        if active_row(table).checked_add_signed(down).is_some_and(|row| row < table.total) {
            self.column = columns[next.rem_euclid(columns.len() as isize) as usize].clone();
            model.send(BenchIntent::MoveSelection(down));
        }
    }
}
