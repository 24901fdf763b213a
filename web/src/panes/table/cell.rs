//! One cell of the node table.

use scenario::NodeEdit;
use words::Words;
use workbench::view::{Cell, CellField, Content, PodGroup, Row, Value, VerdictCell};
use workbench::{BenchIntent, Column, WorkIntent};
use yew::prelude::*;

use super::Input;
use super::row::ERROR_ID;
use crate::controls::{breakable, optional, prose};
use crate::icon::Icon;
use crate::model::Model;
use crate::panes::field::{Ending, InlineField};
use crate::panes::verdict::{in_cell, more, pointers};

pub(super) fn class(column: &Column) -> Option<&'static str> {
    match column {
        Column::Pick => Some("pick"),
        Column::Name => Some("name-column"),
        Column::Label(_) | Column::Resource(_) => Some("label-column"),
        Column::Verdict => Some("verdict-column"),
        _ => None,
    }
}

pub(super) struct CellOf<'a> {
    pub words: &'a Words,
    pub model: &'a Model,
    pub row: &'a Row,
    pub cell: &'a Cell,
    pub on_input: &'a Callback<Input>,
}

impl CellOf<'_> {
    /// `stop` makes it the table's one stop for Tab. A cell that holds no control takes the focus itself.
    pub(super) fn html(&self, heading: Option<&AttrValue>, stop: bool) -> Html {
        let &Cell { ref column, ref content, editable, ref field } = self.cell;
        let tabindex = if stop { "0" } else { "-1" };
        let control = match *content {
            Content::Pick { checked, multiple, revealed: false, .. } => {
                Some(self.pick(checked, multiple, tabindex))
            }
            Content::Cordon(checked) if editable => Some(self.cordon(checked, tabindex)),
            _ if editable => {
                let class = classes!("cell", if column.takes_text() { "editable" } else { "opens" });
                Some(html!(<button {class} {tabindex} onclick={self.on_click()}>{ self.content() }</button>))
            }
            _ => None,
        };
        let (tabindex, onclick) = control.is_none().then(|| (tabindex, self.on_click())).unzip();
        let control = control.unwrap_or_else(|| html!(<span class="cell">{ self.content() }</span>));
        let (on, off) = match content {
            Content::Verdict(verdict) => Some(pointers(self.model, &verdict.grounds)).unzip(),
            _ => (None, None),
        };
        let (tag, role) = if *column == Column::Name { ("th", "rowheader") } else { ("td", "gridcell") };
        html! {
            <@{tag} key={column.id()} class={classes!(class(column), field.as_ref().map(|_| "editing"))} {role}
                data-heading={heading.cloned()} {tabindex} {onclick}
                onmouseenter={on.as_ref().map(|on| on.reform(drop))} onfocus={on.map(|on| on.reform(drop))}
                onmouseleave={off.as_ref().map(|off| off.reform(drop))} onblur={off.map(|off| off.reform(drop))}>
                { control }{ optional(field.as_ref().map(|field| self.field(field))) }
            </@>
        }
    }

    fn on_click(&self) -> Callback<MouseEvent> {
        let (model, on_input) = (self.model.clone(), self.on_input.clone());
        let (node, column, editable) = (self.row.node.clone(), self.cell.column.clone(), self.cell.editable);
        Callback::from(move |_| {
            on_input.emit(Input::Visited(column.clone(), Ending::Blur));
            let (node, column) = (node.clone(), column.clone());
            model.send(if editable {
                BenchIntent::EditCell { node, column, typed: None }
            } else {
                BenchIntent::SelectNode(node)
            });
        })
    }

    fn field(&self, CellField { label, text, is_untouched, error }: &CellField) -> Html {
        let (model, on_input) = (self.model.clone(), self.on_input.clone());
        let (node, column) = (self.row.node.clone(), self.cell.column.clone());
        let on_done = move |(text, ending)| {
            model.send(BenchIntent::CellEdited { node: node.clone(), column: column.clone(), text });
            if ending != Ending::Blur {
                on_input.emit(Input::Visited(column.clone(), ending));
            }
        };
        html!(<InlineField label={label.clone()} initial={text.clone()} select={*is_untouched} error={error.as_ref().map(|_| ERROR_ID)} {on_done}/>)
    }

    fn content(&self) -> Html {
        let badge =
            |tone: &'static str, id| html!(<b class={classes!("badge", tone)}>{ self.words.say(id) }</b>);
        match &self.cell.content {
            Content::Name { off, previewed } => html! {
                <><span>{ breakable(&self.row.node) }</span>{ off.then(|| badge("bad", "workbench-off")) }{ previewed.then(|| badge("", "workbench-preview")) }</>
            },
            Content::Value(value, None) => self.value(value),
            Content::Value(value, Some(free)) => {
                html!(<span class="amount">{ self.value(value) }{ " " }<small>{ free }</small></span>)
            }
            Content::Taints(taints, left_out) => {
                html!(<span class="taint-list">{ for taints.iter().map(|it| self.value(it)) }{ more(*left_out, "") }</span>)
            }
            Content::Cordon(cordoned) => self.value(&Value {
                text: cordoned.then(|| self.words.say("workbench-cordoned")),
                blamed: false,
            }),
            Content::Pods(groups, left_out) => {
                html!(<span class="pod-list">{ for groups.iter().map(pods) }{ more(*left_out, "") }</span>)
            }
            Content::Pick { is_wrong: true, .. } => {
                html!(<span class="wrong-pick" role="img" aria-label={self.words.say("workbench-picked-wrongly")}>{ Icon::Cross.html() }</span>)
            }
            &Content::Pick { checked, .. } => {
                let label = self.words.say(if checked { "workbench-picked" } else { "workbench-not-picked" });
                html!(<span role="img" aria-label={label}>{ checked.then(|| Icon::Check.html()) }</span>)
            }
            Content::Verdict(verdict) if *verdict == VerdictCell::default() => {
                self.value(&Value { text: None, blamed: false })
            }
            Content::Verdict(verdict) => in_cell(self.words, verdict),
        }
    }

    fn value(&self, Value { text, blamed }: &Value) -> Html {
        let class = classes!("value", text.is_none().then_some("absent"), blamed.then_some("culprit"));
        match text {
            Some(text) => html!(<span {class}>{ breakable(text) }</span>),
            None => {
                html!(<span {class} role="img" aria-label={self.words.say("workbench-absent")}>{ "–" }</span>)
            }
        }
    }

    fn cordon(&self, checked: bool, tabindex: &'static str) -> Html {
        let node = &self.row.node;
        let label = self.words.say_with("workbench-cordon", &[("node", node.into())]);
        let onclick = self.ticking(
            self.model.on(BenchIntent::EditNode(NodeEdit::Cordon { node: node.clone(), on: !checked })),
        );
        html!(<label class="cell"><input type="checkbox" aria-label={label} {checked} {tabindex} {onclick}/></label>)
    }

    fn pick(&self, checked: bool, multiple: bool, tabindex: &'static str) -> Html {
        let node = &self.row.node;
        let label = self.words.say_with("workbench-pick", &[("node", node.into())]);
        let (kind, onclick) = (
            if multiple { "checkbox" } else { "radio" },
            self.ticking(self.model.on(WorkIntent::Pick(node.clone()))),
        );
        html!(<label class="cell"><input type={kind} aria-label={label} {checked} {tabindex} {onclick}/></label>)
    }

    /// A click redraws the row before `change` would fire, and a box that is unchecked by then gets none.
    fn ticking(&self, tick: Callback<()>) -> Callback<MouseEvent> {
        self.on_click().reform(move |click| {
            tick.emit(());
            click
        })
    }
}

fn pods(PodGroup { name, count, facts, note, colour, previewed }: &PodGroup) -> Html {
    html! {
        <span class="pod-group">
            <span class="pod-name">
                <i class={classes!("pod-dot", previewed.then_some("ghost"))} data-colour={colour.to_string()}/>
                { name }{ (*count > 1).then(|| format!(" ×{count}")) }
            </span>
            for fact in facts.iter().chain(note) {
                { " " }<small>{ prose(fact) }</small>
            }
        </span>
    }
}
