//! Import: paste, drop or pick a cluster, see what was understood and assumed, then take it or leave it.

use web_sys::HtmlTextAreaElement;
use words::Words;
use workbench::view::{ImportSummary, ImportView};
use workbench::{DialogIntent, DialogKind, FilePurpose, Incoming, Intent};
use yew::prelude::*;

use crate::controls::{CommandLine, fault, is_checked, optional, pasted, prose, sentence};
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::incoming::FilePicker;
use crate::language::use_words;
use crate::model::{Model, use_model};
use crate::panes::message::{clauses, message_text};

/// A text area takes seconds to lay out more, so a longer paste is held as a file would be.
const TEXT_AREA_BYTES: usize = 100_000;

#[derive(Properties, PartialEq)]
pub(super) struct ImportProps {
    pub import: ImportView,
}

#[component]
pub(super) fn ImportDialog(ImportProps { import }: &ImportProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let actions = html! {
        <>
            <p class="muted privacy">{ Icon::Lock.html() }{ words.say("site-import-private") }</p>
            <button class="button primary" disabled={!matches!(import.outcome, Some(Ok(_)))} onclick={model.on(DialogIntent::Import)}>
                { words.say("site-import") }
            </button>
        </>
    };
    html! {
        <Dialog class="import" title={words.say("site-import-title")} on_close={model.on(DialogIntent::Close)} {actions}>
            { optional(import.files.is_empty().then(|| paste_box(&words, &model))) }
            <div class="button-row">
                <FilePicker purpose={FilePurpose::Any} label={words.say("site-import-pick")} />
                if import.files.is_empty() {
                    <span class="muted">{ words.say("site-import-drop") }</span>
                } else {
                    for file in &import.files { <code>{ file }</code> }
                    <button class="button small" onclick={model.on(DialogIntent::Open(DialogKind::Import))}>{ words.say("site-import-clear") }</button>
                }
            </div>
            <JoinChoice joins={import.outcome.iter().flatten().next().and_then(|it| it.joins)} is_reading={import.is_reading}/>
            <div class="import-preview" role="status">
                if import.is_reading {
                    <div class="busy"><progress aria-hidden="true" />{ words.say("site-import-reading") }</div>
                }
                { import.outcome.as_ref().map(|outcome| outcome.as_ref().map_or_else(fault, |it| summary(&words, it))) }
                if let Some((messages, advice)) = &import.messages {
                    for message in messages {
                        <section>{ message_text(message) }{ clauses(message) }</section>
                    }
                    <p class="notice">{ sentence(advice) }</p>
                }
            </div>
            if import.files.is_empty() && import.messages.is_none() && !matches!(import.outcome, Some(Ok(_))) {
                { sources(&words) }
            }
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct JoinProps {
    joins: Option<bool>,
    is_reading: bool,
}

/// It stays while the text is read again after a tick, so that it keeps the focus.
#[component]
fn JoinChoice(&JoinProps { joins, is_reading }: &JoinProps) -> Html {
    let (words, model, last) = (use_words(), use_model(), use_mut_ref(|| None));
    if !is_reading {
        *last.borrow_mut() = joins;
    }
    let shown = *last.borrow();
    html! {
        if let Some(checked) = shown {
            <label class="option">
                <input type="checkbox" {checked} onchange={model.with(|event| DialogIntent::JoinCluster(is_checked(&event)))}/>
                { words.say("site-import-join") }
            </label>
        }
    }
}

fn paste_box(words: &Words, model: &Model) -> Html {
    let oninput = model.with(|event: InputEvent| {
        DialogIntent::Paste(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    });
    let (name, model) = (words.say("site-import-pasted"), model.clone());
    let onpaste = move |event: Event| {
        if let Some(text) = pasted(&event).filter(|text| text.len() > TEXT_AREA_BYTES) {
            event.prevent_default();
            model.send(Intent::Files(
                FilePurpose::Any,
                vec![Incoming { name: name.clone(), text: Ok(text.into()) }],
            ));
        }
    };
    html! {
        <textarea class="field code" rows="5" wrap="off" spellcheck="false" autofocus=true
            aria-label={words.say("site-import-paste")} placeholder={words.say("site-import-paste")} {oninput} {onpaste} />
    }
}

fn sources(words: &Words) -> Html {
    html! {
        <>
            <p>{ words.say("site-import-dump") }</p>
            <CommandLine command={manifest::DUMP_COMMAND} />
            <p>{ words.say("site-import-less") }</p>
            <ul class="import-sources">
                for id in ["site-import-describe", "site-import-message", "site-import-labels", "site-import-sheet"] {
                    <li>{ prose(&words.say(id)) }</li>
                }
            </ul>
        </>
    }
}

fn summary(
    words: &Words,
    ImportSummary { understood, assumed, nodes, more_nodes, .. }: &ImportSummary,
) -> Html {
    let list = |lines: &[String]| html!(<ul>for line in lines { <li>{ prose(line) }</li> }</ul>);
    html! {
        <>
            <section class="notice good" aria-label={words.say("site-import-understood")}>
                <h3>{ words.say("site-import-understood") }</h3>
                { list(understood) }
                if !nodes.is_empty() {
                    <dl>for (name, labels) in nodes { <dt>{ name }</dt><dd>{ labels }</dd> }</dl>
                }
                if *more_nodes > 0 {
                    <p class="muted">{ words.say_with("site-import-more", &[("count", more_nodes.into())]) }</p>
                }
            </section>
            if !assumed.is_empty() {
                <section class="notice warn" aria-label={words.say("site-import-assumed")}>
                    <h3>{ words.say("site-import-assumed") }</h3>
                    { list(assumed) }
                </section>
            }
        </>
    }
}
