//! One cell of the node table.

use scenario::NodeEdit;
use words::Words;
use workbench::view::{Cell, CellField, Content, Dot, Row, Value, VerdictCell};
use workbench::{BenchIntent, Column, WorkIntent};
use yew::prelude::*;

use super::Input;
use super::row::ERROR_ID;
use crate::controls::optional;
use crate::icon::Icon;
use crate::model::Model;
use crate::panes::field::{Ending, InlineField};
use crate::panes::verdict::{in_cell, more, pointers};

/// A longer value may be cut, and so gets a tooltip.
const LONG_VALUE: usize = 24;

pub(super) fn class(column: &Column) -> Option<&'static str> {
    match column {
        Column::Pick => Some("pick"),
        Column::Name => Some("name-column"),
        Column::Label(_) => Some("label-column"),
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
    /// `stop` makes it the table's one stop for Tab.
    pub(super) fn html(&self, stop: bool) -> Html {
        let (Cell { column, content, field }, editable) = (self.cell, self.row.editable);
        let (tabindex, onclick) = (if stop { "0" } else { "-1" }, self.on_click());
        let control = match content {
            &Content::Pick { checked, multiple, revealed } => {
                self.pick(checked, multiple, revealed, tabindex)
            }
            &Content::Cordon(checked) if editable => self.cordon(checked, tabindex),
            Content::Verdict(verdict) => self.verdict(verdict, tabindex),
            _ => {
                let takes_text = (editable && column.takes_text()).then_some("editable");
                let opens = (editable && *column == Column::Taints).then_some("opens");
                let class = classes!("cell", takes_text, opens, (*column == Column::Pods).then_some("pods"));
                html!(<button {class} {tabindex} {onclick}>{ self.content() }</button>)
            }
        };
        let (tag, scope) = if *column == Column::Name { ("th", Some("row")) } else { ("td", None) };
        html! {
            <@{tag} key={column.id()} class={classes!(class(column), field.as_ref().map(|_| "editing"))} {scope}>
                { control }{ optional(field.as_ref().map(|field| self.field(field))) }
            </@>
        }
    }

    fn on_click(&self) -> Callback<MouseEvent> {
        let (model, on_input) = (self.model.clone(), self.on_input.clone());
        let (node, column, editable) = (self.row.node.clone(), self.cell.column.clone(), self.row.editable);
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
                <><span>{ &self.row.node }</span>{ off.then(|| badge("bad", "workbench-off")) }{ previewed.then(|| badge("", "workbench-preview")) }</>
            },
            Content::Value(value, used) => html! {
                <>
                    if let Some(used) = used {
                        <span class="value quiet-value" title={self.words.say("workbench-requested")}>{ format!("{used} /") }</span>
                    }
                    { self.value(value) }
                </>
            },
            Content::Taints(taints, whole, left_out) => {
                // A lone taint has two lines to itself, and its effect takes the second.
                let lone = |taint: &Value| Value {
                    text: taint.text.as_ref().map(|text| text.replace(':', "\n")),
                    ..*taint
                };
                let taint = |taint: &Value| {
                    if taints.len() == 1 { self.value(&lone(taint)) } else { self.value(taint) }
                };
                html!(<span class="taint-list" title={whole.clone()}>{ for taints.iter().map(taint) }{ more(*left_out, "") }</span>)
            }
            Content::Cordon(cordoned) => self.value(&Value {
                text: cordoned.then(|| self.words.say("workbench-cordoned")),
                blamed: false,
            }),
            Content::Pods(dots, count) => html! {
                <>
                    for Dot { pod, colour, previewed } in dots {
                        <i class={classes!("pod-dot", previewed.then_some("ghost"))} data-colour={colour.to_string()} title={pod.clone()}/>
                    }
                    <span class={if dots.len() == *count { "visually-hidden" } else { "value" }}>{ count }</span>
                </>
            },
            Content::Pick { .. } | Content::Verdict(_) => Html::default(),
        }
    }

    fn value(&self, Value { text, blamed }: &Value) -> Html {
        let class = classes!("value", text.is_none().then_some("absent"), blamed.then_some("culprit"));
        match text {
            Some(text) => {
                let may_be_cut = text.len() > LONG_VALUE && self.cell.column != Column::Taints;
                html!(<span {class} title={may_be_cut.then(|| text.clone())}>{ text }</span>)
            }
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

    fn pick(&self, checked: bool, multiple: bool, revealed: bool, tabindex: &'static str) -> Html {
        let node = &self.row.node;
        if revealed {
            let label = self.words.say(if checked { "workbench-picked" } else { "workbench-not-picked" });
            return html!(<button class="cell" aria-label={label} {tabindex} onclick={self.on_click()}>{ checked.then(|| Icon::Check.html()) }</button>);
        }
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

    fn verdict(&self, verdict: &VerdictCell, tabindex: &'static str) -> Html {
        let (on, off) = pointers(self.model, &verdict.grounds);
        let is_blank = *verdict == VerdictCell::default();
        html! {
            <button class={classes!("cell", "verdict", verdict.chosen.then_some("chosen"))} {tabindex} onclick={self.on_click()}
                aria-label={is_blank.then(|| self.words.say("workbench-absent"))}
                onmouseenter={on.reform(drop)} onfocus={on.reform(drop)} onmouseleave={off.reform(drop)} onblur={off.reform(drop)}>
                { in_cell(self.words, verdict) }
            </button>
        }
    }
}
