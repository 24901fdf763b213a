//! Ctrl+Z and Ctrl+Y as the keys of Undo and Redo, wherever no text is being edited. Left to the browser, they would
//! change the text of whichever field was typed in last.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use workbench::view::History;
use workbench::{BenchIntent, Focus};
use yew::prelude::*;

use crate::controls::key_of;
use crate::model::use_model;

const HAS_ITS_OWN_KEYS: &str =
    "textarea, input:not([type=checkbox], [type=radio], [type=range]), .cm-editor, dialog";

#[hook]
pub(super) fn use_history_keys(history: Option<&History>) {
    let model = use_model();
    let offered = history.map_or((false, false), |it| (it.can_undo, it.can_redo));
    use_effect_with(offered, move |&(can_undo, can_redo)| {
        let on_key = move |event: &Event| {
            let Some(intent) = event.dyn_ref().and_then(intent_of) else { return };
            let target = event.target_dyn_into::<Element>();
            let is_in = |selector| target.iter().any(|it| matches!(it.closest(selector), Ok(Some(_))));
            if is_in(HAS_ITS_OWN_KEYS) {
                return;
            }
            event.prevent_default();
            let is_offered = if intent == BenchIntent::Undo { can_undo } else { can_redo };
            if is_offered {
                // The row that has the focus may go.
                model.swap_focus_request(is_in(".node-table").then_some(Focus::Nodes));
                model.send(intent);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, on_key);
        move || drop(listener)
    });
}

fn intent_of(event: &KeyboardEvent) -> Option<BenchIntent> {
    let key = key_of(event).filter(|_| (event.ctrl_key() || event.meta_key()) && !event.alt_key())?;
    match (key.to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Some(BenchIntent::Undo),
        ("z", true) => Some(BenchIntent::Redo),
        // On a Mac, Cmd+Y is the browser's.
        ("y", false) if event.ctrl_key() => Some(BenchIntent::Redo),
        _ => None,
    }
}
