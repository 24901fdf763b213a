//! Pages that only say something: wait, not found, or this could not be opened.

use std::rc::Rc;

use workbench::view::{Button, Message};
use yew::prelude::*;

use crate::controls::{busy, button, fault, prose};
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(crate) struct MessageProps {
    pub message: Rc<Message>,
}

#[component]
pub(crate) fn MessagePage(MessageProps { message }: &MessageProps) -> Html {
    let model = use_model();
    html! {
        <div class="sheet message">
            <h1>{ &message.title }</h1>
            { for message.faults.iter().map(fault) }
            if !message.buttons.is_empty() || message.text.is_some() {
                <p>
                    for it in &message.buttons {
                        { button(&model, it) }{ " " }
                    }
                    { message.text.as_deref().map(prose) }
                </p>
            }
            <div class="button-row">
                for (index, link) in message.links.iter().enumerate() {
                    <a class={classes!("button", (index == 0).then_some("primary"))} href={link.href.clone()}>{ &link.label }</a>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct WaitingProps {
    pub stop: Option<Button>,
}

#[component]
pub(crate) fn Waiting(WaitingProps { stop }: &WaitingProps) -> Html {
    let (words, model) = (use_words(), use_model());
    html! {
        <div class="sheet message loading">
            <h1 class="muted">{ words.say("site-loading") }</h1>
            { busy(&words) }
            if let Some(stop) = stop {
                <p>{ button(&model, stop) }</p>
            }
        </div>
    }
}
