//! A strip above the page that says something, offers what to do about it, and can be put away.

use scenario::stored::Unreadable;
use words::Words;
use yew::prelude::*;

use crate::icon::Icon;
use crate::language::{Prose, use_words};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Info,
    Warning,
}

#[derive(Properties, PartialEq)]
pub(crate) struct NoticeProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub tone: Tone,
    /// Buttons.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub on_dismiss: Callback<()>,
}

#[component]
pub(crate) fn Notice(props: &NoticeProps) -> Html {
    let words = use_words();
    let dismissed = use_state_eq(|| None);
    if dismissed.as_ref() == Some(&props.text) {
        return Html::default();
    }
    let (text, on_dismiss) = (props.text.clone(), props.on_dismiss.clone());
    let dismiss = move |_| {
        dismissed.set(Some(text.clone()));
        on_dismiss.emit(());
    };
    let (class, icon, role) = match props.tone {
        Tone::Info => ("notice strip", Icon::Info, "status"),
        Tone::Warning => ("notice strip warn", Icon::Warning, "alert"),
    };
    html! {
        <div {class}>
            { icon.html() }
            <p {role}><Prose text={&props.text} /></p>
            <div class="button-row">{ props.children.clone() }</div>
            <button class="button quiet small square" aria-label={words.say("site-dismiss")} onclick={dismiss}>
                { Icon::Cross.html() }
            </button>
        </div>
    }
}

pub(crate) fn unreadable(words: &Words, why: Unreadable) -> Html {
    let text = match why {
        Unreadable::Corrupt => words.say("site-stored-corrupt"),
        Unreadable::Newer => words.say("site-stored-newer"),
    };
    html!(<Notice tone={Tone::Warning} {text} />)
}

/// A small button, as a notice holds.
pub(crate) fn action(name: &'static str, label: String, on_click: Callback<()>) -> Html {
    html!(<button class="button small" data-action={name} onclick={on_click.reform(drop)}>{ label }</button>)
}

/// Says that work is going on.
pub(crate) fn busy(words: &Words) -> Html {
    html!(<div class="busy"><progress aria-label={words.say("workbench-working")} /></div>)
}
