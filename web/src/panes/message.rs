//! A scheduler's message, and what each of its clauses means.

use workbench::view::{ClauseView, Link, MessageView};
use yew::prelude::*;

use crate::controls::prose;

/// Kubernetes speaks English, whatever the page does.
pub(crate) fn message_text(message: &MessageView) -> Html {
    html!(<p class="event" lang="en">{ &message.text }</p>)
}

pub(crate) fn clauses(message: &MessageView) -> Html {
    html! {
        <dl class="clauses">
            for ClauseView { text, meaning, lesson } in &message.clauses {
                <div>
                    <dt lang="en">{ text }</dt>
                    <dd>{ prose(meaning) }{ " " }{ lesson.as_ref().map(lesson_link) }</dd>
                </div>
            }
        </dl>
    }
}

pub(super) fn lesson_link(Link { label, href }: &Link) -> Html {
    html!(<a href={href.clone()}>{ prose(label) }</a>)
}
