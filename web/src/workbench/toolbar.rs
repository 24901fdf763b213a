//! The presets, undo and redo, the reset and the cheat sheet.

use scenario::Session;
use web_sys::HtmlSelectElement;

use yew::prelude::*;

use super::cheat_sheet::CheatSheet;
use super::controls::{Confirmation, chosen, tool};
use super::message::{Message, Outbox};
use super::presets::{PRESETS, Preset};
use super::shared::Shared;

use crate::icon::Icon;
use crate::language::use_words;

#[derive(Properties, PartialEq)]
pub(super) struct ToolsProps {
    pub session: Shared<Session>,
    /// Whether the cluster can be changed here at all.
    pub history: bool,
    pub given: usize,
    pub outbox: Outbox,
}

#[component]
pub(super) fn Tools(ToolsProps { session, history, given, outbox }: &ToolsProps) -> Html {
    let words = use_words();
    let sheet = use_state(|| false);
    let show_sheet = |open: bool| {
        let sheet = sheet.setter();
        Callback::from(move |()| sheet.set(open))
    };
    let changed = session.steps().iter().skip(*given).any(|step| step.changed);
    let when = |possible: bool, message: Message| possible.then(|| message.on(outbox));
    let undone = session.undone().iter().any(|step| step.changed);
    html! {
        <div class="tools">
            if *history {
                { tool(Icon::Undo, words.say("workbench-undo"), when(changed, Message::Undo)) }
                { tool(Icon::Redo, words.say("workbench-redo"), when(undone, Message::Redo)) }
                { tool(Icon::Reset, words.say("workbench-reset"), when(changed, Message::GoTo(*given))) }
            }
            { tool(Icon::Help, words.say("workbench-sheet"), Some(show_sheet(true).reform(drop))) }
            if *sheet {
                <CheatSheet on_close={show_sheet(false)}/>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct PresetProps {
    /// The id of the preset that the session started from.
    pub current: Option<&'static str>,
    /// Whether there is nothing to lose.
    pub untouched: bool,
    pub outbox: Outbox,
}

#[component]
pub(super) fn PresetPicker(props: &PresetProps) -> Html {
    let words = use_words();
    let wanted = use_state(|| None::<&'static Preset>);
    let select = use_node_ref();
    // The browser has already moved the selection, also where the user then declines.
    use_effect({
        let (select, current) = (select.clone(), props.current);
        move || {
            select
                .cast::<HtmlSelectElement>()
                .iter()
                .for_each(|select| select.set_value(current.unwrap_or("")))
        }
    });
    let onchange = {
        let (wanted, outbox, untouched) = (wanted.setter(), props.outbox.clone(), props.untouched);
        move |event| match PRESETS.iter().find(|preset| preset.id == chosen(&event)) {
            Some(preset) if untouched => outbox.emit(Message::Load(preset)),
            preset => wanted.set(preset),
        }
    };
    let close = Callback::from({
        let wanted = wanted.setter();
        move |()| wanted.set(None)
    });
    let load = |preset| {
        let outbox = props.outbox.clone();
        close.reform(move |_| outbox.emit(Message::Load(preset)))
    };
    html! {
        <>
            <select ref={select} class="field small presets" aria-label={words.say("workbench-presets")}
                {onchange}>
                <option value="" disabled=true hidden=true>{ words.say("workbench-presets") }</option>
                for preset in &PRESETS {
                    <option value={preset.id}>{ words.say(&preset.text_id()) }</option>
                }
            </select>
            if let Some(preset) = *wanted {
                <Confirmation title={words.say(&preset.text_id())}
                    warning={words.say("workbench-preset-warning")}
                    action={words.say("workbench-preset-replace")} on_confirm={load(preset)}
                    on_close={&close}/>
            }
        </>
    }
}
