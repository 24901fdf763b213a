//! A node's taints, to add to and remove from.

use manifest::{Effect, Taint};
use scenario::NodeEdit;
use web_sys::HtmlSelectElement;
use workbench::view::TaintsDialog;
use workbench::{BenchIntent, Column};
use yew::prelude::*;

use super::row::edit_error;
use crate::controls::{once, optional, prose, tool, typed};
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(super) struct TaintsProps {
    pub dialog: TaintsDialog,
}

#[component]
pub(super) fn Taints(TaintsProps { dialog: TaintsDialog { node, taints, error } }: &TaintsProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (key, value, effect) = (use_node_ref(), use_node_ref(), use_node_ref());
    let onsubmit = model.with({
        let (node, key, value, effect) = (node.clone(), key.clone(), value.clone(), effect.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let effect = effect.cast::<HtmlSelectElement>().and_then(|field| Effect::parse(&field.value()));
            let taint = Taint {
                key: typed(&key),
                value: typed(&value),
                effect: effect.unwrap_or(Effect::NoSchedule),
            };
            BenchIntent::EditNode(NodeEdit::AddTaint { node: node.clone(), taint })
        }
    });
    let remove = |taint: &Taint| {
        let label = words.say_with("workbench-taint-remove", &[("taint", taint.to_string().into())]);
        let edit = NodeEdit::RemoveTaint { node: node.clone(), taint: taint.clone() };
        tool(Icon::Trash, label, Some(once(model.on(BenchIntent::EditNode(edit)))))
    };
    let field = |label: String, field: &NodeRef, first: bool| {
        html! {
            <label>{ label }
                <input ref={field} class="field code" required={first} autofocus={first} autocapitalize="off" spellcheck="false"/>
            </label>
        }
    };
    let title = words.say_with("workbench-taints-of", &[("node", node.into())]);
    let on_close =
        model.on(BenchIntent::CellEdited { node: node.clone(), column: Column::Taints, text: None });
    html! {
        <Dialog {title} class="taints" {on_close}>
            <p class="muted">{ prose(&words.say("workbench-taints-about")) }</p>
            for taint in taints {
                <div class="command-line"><code>{ taint.to_string() }</code>{ remove(taint) }</div>
            }
            <form {onsubmit}>
                { field(words.say("workbench-taint-key"), &key, true) }
                { field(words.say("workbench-taint-value"), &value, false) }
                <label>{ words.say("workbench-taint-effect") }
                    <select ref={effect} class="field code">
                        for effect in Effect::ALL {
                            <option selected={effect == Effect::NoSchedule}>{ effect.name() }</option>
                        }
                    </select>
                </label>
                <button class="button primary">{ words.say("workbench-taint-add") }</button>
            </form>
            { optional(error.as_ref().map(edit_error)) }
        </Dialog>
    }
}
