//! One node's row. It is a component so that scrolling draws only the rows that come into sight.

use std::rc::Rc;

use words::Words;
use yew::prelude::*;

use super::cell::Cell;
use super::columns::Column;
use super::{Edit, Input};
use crate::workbench::scene::Scene;

#[derive(Properties, PartialEq)]
pub(super) struct RowProps {
    pub words: Rc<Words>,
    pub scene: Scene,
    pub columns: Rc<[Column]>,
    pub row: usize,
    /// An index into the cluster's nodes.
    pub node: usize,
    /// The column that is the table's stop for Tab, if this row has it.
    pub stop: Option<usize>,
    pub edit: Option<Edit>,
    pub on_input: Callback<Input>,
}

#[component]
pub(super) fn Row(RowProps { words, scene, columns, row, node, stop, edit, on_input }: &RowProps) -> Html {
    let (info, row) = (&scene.snapshot().nodes()[*node], *row);
    let name = &info.node.name;
    let cell = |(at, column): (usize, &Column)| {
        let cell = Cell { words, scene, info, column };
        let field = edit.as_ref().filter(|edit| edit.column == *column).and_then(|edit| {
            cell.field(edit.first_key.clone(), on_input.reform(|(text, key)| Input::Done(text, key)))
        });
        let column = column.clone();
        cell.html(*stop == Some(at), on_input.reform(move |_| Input::Activate(row, column.clone())), field)
    };
    html! {
        <tr class={scene.node_classes(name)} data-node={name.clone()} aria-rowindex={(row + 2).to_string()}>
            { for columns.iter().enumerate().map(cell) }
        </tr>
    }
}
