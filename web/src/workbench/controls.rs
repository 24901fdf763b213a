//! Small parts that several panes use.

use std::time::Duration;

use gloo::timers::future::sleep;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use words::Sentence;
use yew::prelude::*;

use crate::browser::clipboard;
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::{Prose, use_words};

/// A quiet button whose label gives way to its icon where room is short. Without a handler it is disabled,
/// but keeps the focus.
pub(super) fn tool(icon: Icon, label: String, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button class="button quiet small tool" title={label.clone()}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { icon.html() }<span class="tool-label">{ label }</span>
        </button>
    }
}

/// One of a row of buttons, of which one is pressed.
pub(super) fn choice(label: String, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button aria-pressed={pressed.to_string()} {onclick}>{ label }</button>)
}

pub(super) fn prose(text: String) -> Html {
    html!(<Prose {text}/>)
}

pub(super) fn sentence(Sentence { text, hint }: Sentence) -> Html {
    html! {
        <span class="sentence">
            { prose(text) }
            if let Some(hint) = hint {
                { " " }<span class="muted">{ prose(hint) }</span>
            }
        </span>
    }
}

pub(super) fn notice(tone: &'static str, content: Html) -> Html {
    let icon = if tone.is_empty() { Icon::Info } else { Icon::Warning };
    html!(<div class={classes!("notice", "remark", tone)}>{ icon.html() }{ content }</div>)
}

pub(super) fn remark(tone: &'static str, text: String) -> Html {
    notice(tone, html!(<span>{ prose(text) }</span>))
}

/// The key, unless an input method is using it. Safari ends the composition before the Enter that ends it,
/// and marks that key only by its code.
pub(super) fn key_of(event: &KeyboardEvent) -> Option<String> {
    (!event.is_composing() && event.key_code() != 229).then(|| event.key())
}

pub(super) fn chosen(event: &Event) -> String {
    event.target_unchecked_into::<HtmlSelectElement>().value()
}

pub(super) fn typed(field: &NodeRef) -> String {
    field.cast::<HtmlInputElement>().map(|field| field.value().trim().to_owned()).unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub(super) struct FieldProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub initial: AttrValue,
    /// Whether typing replaces the initial text.
    #[prop_or_default]
    pub select: bool,

    /// The text, on Enter or on leaving; `None` on Escape. With it, whether a key ended the edit.
    pub on_done: Callback<(Option<String>, bool)>,
}

/// A field that appears in place, takes the focus, and reports once.
#[component]
pub(super) fn InlineField(props: &FieldProps) -> Html {
    let field = use_node_ref();
    let done = use_mut_ref(|| false);
    // Still being drawn after it has reported means that it has been opened again.
    done.replace(false);
    use_effect_with((field.clone(), props.initial.clone(), props.select), |(field, initial, select)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(initial);
            field.focus().ok();
            select.then(|| field.select());
        }
    });
    let finish = Callback::from({
        let (field, on_done) = (field.clone(), props.on_done.clone());
        move |(keep, by_key): (bool, bool)| {
            if !done.replace(true) {
                on_done.emit((keep.then(|| typed(&field)), by_key));
            }
        }
    });
    let onblur = finish.reform(|_| (true, false));
    let onkeydown = move |event: KeyboardEvent| {
        event.stop_propagation();
        if let Some(key @ ("Enter" | "Escape")) = key_of(&event).as_deref() {
            event.prevent_default();
            finish.emit((key == "Enter", true));
        }
    };
    html! {
        <input ref={field} class="field small code inline-field" aria-label={&props.label}
            placeholder={&props.label} autocomplete="off" autocapitalize="off" spellcheck="false" {onkeydown}
            {onblur}/>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ConfirmationProps {
    pub title: AttrValue,
    pub warning: AttrValue,
    /// What the button that goes ahead says.
    pub action: AttrValue,
    pub on_confirm: Callback<MouseEvent>,
    pub on_close: Callback<()>,
}

/// Asks before something that undo can't take back.
#[component]
pub(super) fn Confirmation(props: &ConfirmationProps) -> Html {
    let button = html!(<button class="button primary" onclick={&props.on_confirm}>{ &props.action }</button>);
    html! {
        <Dialog title={&props.title} on_close={&props.on_close} actions={Some(button)}>
            <p>{ &props.warning }</p>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CopyProps {
    pub command: AttrValue,
}

/// A command, with a button that copies it. Where there is no clipboard, one click selects it whole.
#[component]
pub(super) fn CommandLine(props: &CopyProps) -> Html {
    let words = use_words();
    let copied = use_state(|| None);
    let onclick = {
        let (command, copied) = (props.command.clone(), copied.setter());
        Callback::from(move |_| {
            let (command, copied) = (command.clone(), copied.clone());
            yew::platform::spawn_local(async move {
                copied.set(Some(clipboard::copy(&command).await));
                sleep(Duration::from_secs(2)).await;
                copied.set(None);
            });
        })
    };
    let (icon, label) = match *copied {
        None => (Icon::Copy, words.say("workbench-copy")),
        Some(true) => (Icon::Check, words.say("workbench-copied")),
        Some(false) => (Icon::Warning, words.say("workbench-copy-blocked")),
    };
    html!(<div class="command-line"><code>{ &props.command }</code>{ tool(icon, label, Some(onclick)) }</div>)
}
