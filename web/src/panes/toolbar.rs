//! The bar over the panes: examples, import and export, "What if", versions, undo and redo, the cheat sheet, and Show everything.

use web_sys::HtmlSelectElement;
use words::Words;
use workbench::view::{Bar, Busy, Button, Examples, History, Link};
use workbench::{BenchIntent, DialogIntent, DialogKind, WorkIntent};
use yew::prelude::*;

use super::cheat_sheet::CheatSheet;
use super::history_keys::use_history_keys;
use crate::controls::{button, chosen, optional, tool, use_once_needed};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct ToolbarProps {
    pub bar: Bar,
}

#[component]
pub(super) fn Toolbar(ToolbarProps { bar }: &ToolbarProps) -> Html {
    let (words, model) = (use_words(), use_model());
    use_history_keys(bar.history.as_ref());
    let sheet = use_state(|| false);
    let show_sheet = |open: bool| {
        let sheet = sheet.setter();
        Callback::from(move |()| sheet.set(open))
    };
    let can_travel = bar.history.as_ref().is_some_and(|it| it.can_undo || it.can_redo);
    let offers_history = use_once_needed(can_travel) || !bar.is_pared_down;
    let offers_versions = use_once_needed(bar.versions > 0) || !bar.is_pared_down;
    let opener = |icon, name, kind| tool(icon, words.say(name), Some(model.on(DialogIntent::Open(kind))));
    html! {
        <>
            { bar.examples.clone().map(|examples| html!(<ExamplePicker {examples}/>)) }
            { optional(bar.offers_original.then(|| tool(Icon::Reset, words.say("site-original"), Some(model.on(WorkIntent::Reset))))) }
            { optional(bar.offers_import.then(|| opener(Icon::Upload, "site-import", DialogKind::Import))) }
            { optional(bar.offers_export.then(|| opener(Icon::Download, "site-export", DialogKind::Export))) }
            { optional(bar.offers_what_if.then(|| opener(Icon::Bolt, "whatif", DialogKind::WhatIf))) }
            if let Some(Link { label, href }) = &bar.make_exercise {
                <a class="button quiet small tool" href={href.clone()} title={label.clone()}>
                    { Icon::Pencil.html() }<span class="tool-label">{ label }</span>
                </a>
            }
            if offers_versions {
                <button class="button quiet small tool versions-button" title={words.say("site-versions")}
                    onclick={model.on(DialogIntent::Open(DialogKind::Versions))}>
                    { Icon::Versions.html() }<span class="tool-label">{ words.say("site-versions") }</span>
                    if bar.versions > 0 {
                        <span class="badge">{ bar.versions }</span>
                    }
                </button>
            }
            { optional(bar.busy.as_ref().map(|busy| progress(&words, &model, busy))) }
            <div class="tools">
                { optional(bar.history.as_ref().filter(|_| offers_history).map(|it| history(&words, &model, it))) }
                if bar.offers_cheat_sheet {
                    { tool(Icon::Help, words.say("workbench-sheet"), Some(show_sheet(true).reform(drop))) }
                }
                // It comes last, so that what it brings or takes away never moves it.
                if let Some(Button { label, intent }) = &bar.everything {
                    { tool(if bar.is_pared_down { Icon::Eye } else { Icon::EyeOff }, label.clone(), Some(model.on(intent.clone()))) }
                }
                if *sheet {
                    <CheatSheet on_close={show_sheet(false)}/>
                }
            </div>
        </>
    }
}

fn history(words: &Words, model: &Model, &History { can_undo, can_redo, start }: &History) -> Html {
    html! {
        <>
            { tool(Icon::Undo, words.say("workbench-undo"), can_undo.then(|| model.on(BenchIntent::Undo))) }
            { tool(Icon::Redo, words.say("workbench-redo"), can_redo.then(|| model.on(BenchIntent::Redo))) }
            <span class="reset-cluster">
                { tool(Icon::Reset, words.say("workbench-reset"), can_undo.then(|| model.on(BenchIntent::GoTo(start)))) }
            </span>
        </>
    }
}

fn progress(words: &Words, model: &Model, Busy { progress, stop }: &Busy) -> Html {
    let (value, max) = progress.map(|(done, total)| (done.to_string(), total.to_string())).unzip();
    html! {
        <div class="busy" role="group" aria-label={words.say("workbench-working")}>
            <progress aria-label={words.say("workbench-working")} {value} {max}/>
            { optional(stop.as_ref().map(|stop| button(model, stop))) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ExamplesProps {
    examples: Examples,
}

#[component]
fn ExamplePicker(ExamplesProps { examples }: &ExamplesProps) -> Html {
    let (words, model, select) = (use_words(), use_model(), use_node_ref());
    let current = examples.current.unwrap_or("");
    use_effect_with((select.clone(), current), |(select, current)| {
        select.cast::<HtmlSelectElement>().inspect(|select| select.set_value(current));
    });
    // The browser has already moved the selection, though the example may never come.
    let onchange = model.with(move |event: Event| {
        let id = chosen(&event);
        event.target_unchecked_into::<HtmlSelectElement>().set_value(current);
        WorkIntent::LoadExample(id)
    });
    html! {
        <select ref={select} class="field small presets" aria-label={words.say("workbench-presets")} {onchange}>
            <option value="" disabled=true hidden=true>{ words.say("workbench-presets") }</option>
            for (id, name) in &examples.all {
                <option value={*id}>{ name }</option>
            }
        </select>
    }
}
