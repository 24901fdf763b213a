//! What the desk has to say about saving: no room, data that cannot be read, and another tab's draft.

use gloo::utils::window;
use words::Words;
use yew::prelude::*;

use super::Desk;
use crate::browser::storage::{Refused, Storage};
use crate::dialogs::export::download_scenario;
use crate::kept::drafts::Other;
use crate::notice::{self, Notice, Tone, action};

impl Desk {
    pub(crate) fn notices(&self, words: &Words) -> Html {
        let state = self.state.borrow();
        let download = self.on(|desk, ()| download_scenario(&desk.work().session));
        html! {
            <>
                if state.refused == Some(Refused::Full) {
                    <Notice tone={Tone::Warning} text={words.say("site-storage-full")}>
                        { action("save-file", words.say("site-save-file"), download) }
                    </Notice>
                }
                { state.unreadable.map(|why| notice::unreadable(words, why)) }
                { state.others.first().map(|other| self.other_draft(words, other)) }
            </>
        }
    }

    /// Says what took the work's place, and offers it back.
    pub(crate) fn undo_notice(&self, words: &Words, text: String) -> Html {
        let undo = action("undo-replace", words.say("site-undo"), self.on(|desk, ()| desk.undo_replace()));
        html!(if self.can_undo_replace() { <Notice {text}>{ undo }</Notice> })
    }

    fn other_draft(&self, words: &Words, other: &Other) -> Html {
        let saved_at = js_sys::Date::new(&(other.saved_at as f64).into());
        let time = saved_at.to_locale_string(words.language().tag(), &wasm_bindgen::JsValue::UNDEFINED);
        let (key, doomed) = (other.key.clone(), other.key.clone());
        let question = words.say("site-other-draft-confirm");
        let delete = self.on(move |desk, ()| {
            if window().confirm_with_message(&question) == Ok(true) {
                Storage::Local.remove(&doomed);
                desk.save();
            }
        });
        let is_skipped = self.state.borrow().skipped.as_ref() == Some(&other.key);
        let text = if is_skipped { words.say("site-draft-skipped") } else { words.say("site-other-draft") };
        html! {
            <Notice {text}>
                <span class="muted">{ String::from(time) }</span>
                { action("switch-draft", words.say("site-other-draft-open"), self.on(move |desk, ()| desk.switch_to(&key))) }
                { action("delete-draft", words.say("site-other-draft-delete"), delete) }
            </Notice>
        }
    }
}
