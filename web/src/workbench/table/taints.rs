//! A node's taints, to add to and remove from.

use manifest::{Effect, Taint};
use scenario::NodeEdit;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::use_words;
use crate::workbench::controls::{prose, tool, typed};
use crate::workbench::message::{Message, Outbox};

#[derive(Properties, PartialEq)]
pub(super) struct TaintsProps {
    pub node: String,
    pub taints: Vec<Taint>,
    pub on_close: Callback<()>,
    pub outbox: Outbox,
}

#[component]
pub(super) fn TaintsDialog(TaintsProps { node, taints, on_close, outbox }: &TaintsProps) -> Html {
    let words = use_words();
    let (key, value, effect) = (use_node_ref(), use_node_ref(), use_node_ref());
    let onsubmit = {
        let (key, value, effect) = (key.clone(), value.clone(), effect.clone());
        let (node, outbox) = (node.clone(), outbox.clone());
        on_close.reform(move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(effect) =
                effect.cast::<HtmlSelectElement>().and_then(|field| Effect::parse(&field.value()))
            {
                let taint = Taint { key: typed(&key), value: typed(&value), effect };
                outbox.emit(Message::Edit(NodeEdit::AddTaint { node: node.clone(), taint }));
            }
        })
    };
    let remove = |taint: &Taint| {
        let label = words.say_with("workbench-taint-remove", &[("taint", taint.to_string().into())]);
        let edit = Message::Edit(NodeEdit::RemoveTaint { node: node.clone(), taint: taint.clone() });
        let outbox = outbox.clone();
        tool(Icon::Trash, label, Some(on_close.reform(move |_| outbox.emit(edit.clone()))))
    };
    let field = |label: String, field: &NodeRef, first: bool| {
        html! {
            <label>{ label }
                <input ref={field} class="field code" required={first} autofocus={first} autocapitalize="off"
                    spellcheck="false"/>
            </label>
        }
    };
    let title = words.say_with("workbench-taints-of", &[("node", node.into())]);
    html! {
        <Dialog {title} class="taints" {on_close}>
            <p class="muted">{ prose(words.say("workbench-taints-about")) }</p>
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
        </Dialog>
    }
}
