//! Import: paste, drop or pick a cluster, see what was understood and assumed, then take it or leave it.

mod reading;

use std::rc::Rc;

use scenario::Session;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use words::Words;
use yew::prelude::*;

use self::reading::{Reading, read};
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::incoming::{FilePicker, Incoming};
use crate::language::{Prose, use_words};
use crate::notice::action;
use crate::pages::message::fault;
use crate::task::use_task;

/// A text area takes seconds to lay out more, so a longer paste is held as a file would be.
const TEXT_AREA_BYTES: usize = 100_000;
const NODES_SHOWN: usize = 5;

#[derive(Properties, PartialEq)]
pub(crate) struct ImportProps {
    pub session: Rc<Session>,
    pub files: Vec<Incoming>,
    pub on_files: Callback<Vec<Incoming>>,
    pub on_import: Callback<Rc<Session>>,
    pub on_close: Callback<()>,
}

#[component]
pub(crate) fn ImportDialog(props: &ImportProps) -> Html {
    let words = use_words();
    let typed = use_state_eq(AttrValue::default);
    let sources = match props.files.is_empty() && !typed.trim().is_empty() {
        true => vec![Incoming { name: words.say("site-import-pasted"), text: Ok((*typed).clone()) }],
        false => props.files.clone(),
    };
    let outcome = use_task(sources, |sources| {
        let (sources, session, words) = (sources.clone(), props.session.clone(), words.clone());
        async move { if sources.is_empty() { None } else { Some(read(&sources, &session, &words).await) } }
    });
    let ready = outcome.as_deref().and_then(|outcome| Some(outcome.as_ref()?.as_ref().ok()?.session.clone()));

    let (on_import, on_close, disabled) = (props.on_import.clone(), props.on_close.clone(), ready.is_none());
    let take = move |_| {
        ready.iter().cloned().for_each(|session| on_import.emit(session));
        on_close.emit(());
    };
    let actions = html! {
        <>
            <p class="muted privacy">{ Icon::Lock.html() }{ words.say("site-import-private") }</p>
            <button class="button primary" data-action="use-import" {disabled} onclick={take}>
                { words.say("site-import") }
            </button>
        </>
    };
    html! {
        <Dialog class="import" title={words.say("site-import-title")} on_close={&props.on_close} {actions}>
            if props.files.is_empty() {
                { paste_box(&words, &typed, &props.on_files) }
            }
            <div class="button-row">
                <FilePicker name="import" multiple=true label={words.say("site-import-pick")} on_files={&props.on_files} />
                if props.files.is_empty() {
                    <span class="muted">{ words.say("site-import-drop") }</span>
                } else {
                    for file in &props.files { <code>{ &file.name }</code> }
                    { action("clear-import", words.say("site-import-clear"), props.on_files.reform(|()| Vec::new())) }
                }
            </div>
            <div class="import-preview" role="status">
                { match outcome.as_deref() {
                    Some(Some(Ok(reading))) => preview(&words, reading),
                    Some(Some(Err((place, sentence)))) => fault(place.clone(), sentence.clone()),
                    Some(None) => Html::default(),
                    None => html!(<div class="busy"><progress aria-hidden="true" />{ words.say("site-import-reading") }</div>),
                } }
            </div>
        </Dialog>
    }
}

fn paste_box(words: &Words, typed: &UseStateHandle<AttrValue>, on_files: &Callback<Vec<Incoming>>) -> Html {
    let setter = typed.setter();
    let oninput = move |event: InputEvent| {
        setter.set(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    };
    let (name, on_files) = (words.say("site-import-pasted"), on_files.clone());
    let onpaste = move |event: Event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|text| text.len() > TEXT_AREA_BYTES) {
            event.prevent_default();
            on_files.emit(vec![Incoming { name: name.clone(), text: Ok(text.into()) }]);
        }
    };
    html! {
        <>
            <ul class="import-sources">
                for id in ["site-import-labels", "site-import-dump", "site-import-sheet"] {
                    <li><Prose text={words.say(id)} /></li>
                }
            </ul>
            <textarea class="field code" name="import" rows="7" wrap="off" spellcheck="false" autofocus=true
                aria-label={words.say("site-import-paste")} placeholder={words.say("site-import-paste")}
                defaultvalue={(**typed).clone()} {oninput} {onpaste} />
        </>
    }
}

fn preview(words: &Words, Reading { session, understood, assumed }: &Reading) -> Html {
    let list =
        |lines: &[String]| html!(<ul>for line in lines { <li><Prose text={line.clone()} /></li> }</ul>);
    let nodes = session.cluster().snapshot().nodes();
    let more = nodes.len().saturating_sub(NODES_SHOWN);
    html! {
        <>
            <section class="notice good understood">
                <h3>{ words.say("site-import-understood") }</h3>
                { list(understood) }
                <dl>
                    for info in nodes.iter().take(NODES_SHOWN) {
                        <dt>{ &*info.node.name }</dt>
                        <dd>{ labels(&info.node) }</dd>
                    }
                </dl>
                if more > 0 {
                    <p class="muted">{ words.say_with("site-import-more", &[("count", more.into())]) }</p>
                }
            </section>
            if !assumed.is_empty() {
                <section class="notice warn assumed">
                    <h3>{ words.say("site-import-assumed") }</h3>
                    { list(assumed) }
                </section>
            }
        </>
    }
}

/// The user's own labels first, since the line is cut where the room ends.
fn labels(node: &manifest::Node) -> String {
    let mut labels: Vec<_> = node.labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
    labels.sort_by_key(|label| label.contains("kubernetes.io/"));
    labels.join("  ")
}
