//! A strip above the page that says something, offers what to do about it, and can be put away.

use workbench::view::Notice;
use yew::prelude::*;

use crate::controls::{button, prose};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(crate) struct NoticeProps {
    pub notice: Notice,
}

#[component]
pub(crate) fn NoticeStrip(NoticeProps { notice }: &NoticeProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let dismissed = use_state_eq(|| false);
    if *dismissed {
        return Html::default();
    }
    let dismiss = notice
        .on_dismiss
        .clone()
        .map_or_else(|| Callback::from(move |_| dismissed.set(true)), |it| model.on(it));
    let (class, icon, role) = match notice.is_warning {
        false => ("notice strip", Icon::Info, "status"),
        true => ("notice strip warn", Icon::Warning, "alert"),
    };
    html! {
        <div {class}>
            { icon.html() }
            <p {role}>{ prose(&notice.text) }</p>
            <div class="button-row">{ for notice.buttons.iter().map(|it| button(&model, it)) }</div>
            <button class="button quiet small square" aria-label={words.say("site-dismiss")} onclick={dismiss}>
                { Icon::Cross.html() }
            </button>
        </div>
    }
}
