//! The line being typed: history, completion, and commands of several lines.

use scenario::Session;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::language::use_words;
use crate::workbench::controls::key_of;
use crate::workbench::editor::offsets::{to_byte, to_units};
use crate::workbench::message::{Message, Outbox};
use crate::workbench::shared::Shared;

const CANDIDATES_SHOWN: usize = 60;

#[derive(Properties, PartialEq, Clone)]
pub(super) struct PromptProps {
    pub session: Shared<Session>,
    pub input: NodeRef,
    pub outbox: Outbox,
}

/// How far back in the history the line is, and what was being typed before.
#[derive(Default)]
struct Recall {
    back: usize,
    draft: String,
}

#[component]
pub(super) fn Prompt(props: &PromptProps) -> Html {
    let words = use_words();
    let candidates = use_state_eq(Vec::new);
    let recall = use_mut_ref(Recall::default);
    let escaped = use_mut_ref(|| false);
    let onkeydown = {
        let (PromptProps { session, outbox, .. }, candidates) = (props.clone(), candidates.setter());
        move |event: KeyboardEvent| {
            let Some(key) = key_of(&event) else { return };
            let line = Line(event.target_unchecked_into());
            let (before, after) = line.around_cursor();
            let text = line.0.value();
            let leaving = escaped.replace(key == "Escape") || event.shift_key() || text.is_empty();
            candidates.set(Vec::new());
            match key.as_str() {
                "Enter" if !event.shift_key() && kubectl::awaited(&text).is_none() => {
                    line.set("", "");
                    recall.take();
                    outbox.emit(Message::Run(text));
                }
                "Tab" if !leaving => candidates.set(complete(&session, &line)),
                "ArrowUp" if !before.contains('\n') => recall.borrow_mut().turn(&session, &line, 1),
                "ArrowDown" if !after.contains('\n') => recall.borrow_mut().turn(&session, &line, -1),
                "c" if event.ctrl_key() && before.len() + after.len() == text.len() => {
                    line.set("", "");
                    outbox.emit(Message::Stop);
                }
                "l" if event.ctrl_key() => outbox.emit(Message::Run("clear".into())),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let oninput = |event: InputEvent| Line(event.target_unchecked_into()).fit();
    let list = use_node_ref();
    use_effect_with((list.clone(), candidates.len()), |(list, _)| {
        let screen = list.cast::<web_sys::Element>().and_then(|list| list.parent_element());
        screen.iter().for_each(|screen| screen.set_scroll_top(screen.scroll_height()));
    });
    html! {
        <>
            <div class="prompt">
                <textarea ref={&props.input} rows="1" aria-label={words.say("workbench-terminal-input")}
                    lang="en" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    enterkeyhint="go" {onkeydown} {oninput}/>
            </div>
            <div ref={list} class="candidates" role="status">
                for candidate in candidates.iter().take(CANDIDATES_SHOWN) {
                    <span>{ candidate }</span>
                }
            </div>
        </>
    }
}

struct Line(HtmlTextAreaElement);

impl Line {
    /// The text before and after the selection.
    fn around_cursor(&self) -> (String, String) {
        let text = self.0.value();
        let [start, end] = [self.0.selection_start(), self.0.selection_end()]
            .map(|units| to_byte(&text, units.ok().flatten().unwrap_or(0) as usize));
        (text[..start].to_owned(), text[end..].to_owned())
    }

    fn set(&self, before: &str, after: &str) {
        self.0.set_value(&format!("{before}{after}"));
        let cursor = to_units(before, before.len()) as u32;
        self.0.set_selection_range(cursor, cursor).ok();
        self.fit();
    }

    fn fit(&self) {
        self.0.set_attribute("style", "height: auto").ok();
        self.0.set_attribute("style", &format!("height: {}px", self.0.scroll_height())).ok();
    }
}

impl Recall {
    fn turn(&mut self, session: &Session, line: &Line, by: isize) {
        let mut history: Vec<_> = session.steps().iter().rev().map(|step| &step.action.command).collect();
        history.dedup();
        if self.back == 0 {
            self.draft = line.0.value();
        }
        self.back = self.back.saturating_add_signed(by).min(history.len());
        line.set(self.back.checked_sub(1).map_or(&self.draft, |back| history[back]), "");
    }
}

/// Completes as far as is certain, and returns the choices that remain.
fn complete(session: &Session, line: &Line) -> Vec<String> {
    let (before, after) = line.around_cursor();
    let completion = session.shell().complete(&before);
    line.set(&completion.line, &after);
    completion.candidates
}
