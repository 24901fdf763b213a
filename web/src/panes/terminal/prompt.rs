//! The line being typed: history, completion, and commands of several lines.

use web_sys::HtmlTextAreaElement;
use workbench::BenchIntent;
use yew::prelude::*;

use crate::controls::{key_of, pasted, prose};
use crate::language::use_words;
use crate::model::{Model, use_model};
use crate::panes::editor::offsets::{to_byte, to_units};

const CANDIDATES_SHOWN: usize = 60;

#[derive(Properties, PartialEq)]
pub(super) struct PromptProps {
    pub input: NodeRef,
}

/// How far back in the history the line is, and what was being typed before.
#[derive(Default)]
struct Recall {
    back: usize,
    draft: String,
}

#[component]
pub(super) fn Prompt(props: &PromptProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (candidates, awaited) = (use_state_eq(Vec::new), use_state_eq(|| None));
    let (recall, escaped) = (use_mut_ref(Recall::default), use_mut_ref(|| false));
    let onkeydown = {
        let (model, candidates, awaited) = (model.clone(), candidates.setter(), awaited.setter());
        move |event: KeyboardEvent| {
            let Some(key) = key_of(&event) else { return };
            let line = Line(event.target_unchecked_into());
            let ((before, after), text) = (line.around_cursor(), line.0.value());
            let leaving = escaped.replace(key == "Escape") || event.shift_key() || text.is_empty();
            candidates.set(Vec::new());
            match key.as_str() {
                "Enter" if !event.shift_key() && model.ask(|app| app.awaited(&text)).is_none() => {
                    line.set("", "");
                    recall.take();
                    // The command comes last, or the report would give it a second slice before the page is drawn.
                    awaited.set(line.report(&model));
                    event.prevent_default();
                    return model.send(BenchIntent::Run(text));
                }
                "Tab" if !leaving => candidates.set(complete(&model, &line)),
                "ArrowUp" if !before.contains('\n') => recall.borrow_mut().turn(&model, &line, 1),
                "ArrowDown" if !after.contains('\n') => recall.borrow_mut().turn(&model, &line, -1),
                "c" if event.ctrl_key() && before.len() + after.len() == text.len() => {
                    line.set("", "");
                    model.send(BenchIntent::Stop);
                }
                "l" if event.ctrl_key() => model.send(BenchIntent::Run("clear".into())),
                _ => return,
            }
            awaited.set(line.report(&model));
            event.prevent_default();
        }
    };
    let oninput = {
        let (model, awaited) = (model.clone(), awaited.setter());
        move |event: InputEvent| {
            let line = Line(event.target_unchecked_into());
            line.fit();
            awaited.set(line.report(&model));
        }
    };
    use_effect_with(props.input.clone(), {
        let (model, awaited) = (model.clone(), awaited.setter());
        move |input| {
            let text = model.ask(|app| app.prompt_text().to_owned());
            if let Some(line) = input.cast().map(Line).filter(|_| !text.is_empty()) {
                line.set(&text, "");
                awaited.set(line.awaited(&model));
            }
        }
    });
    let list = use_node_ref();
    use_effect_with((list.clone(), candidates.len(), awaited.is_some()), |(list, ..)| {
        let screen = list.cast::<web_sys::Element>().and_then(|list| list.parent_element());
        screen.iter().for_each(|screen| screen.set_scroll_top(screen.scroll_height()));
    });
    html! {
        <>
            <div class="prompt">
                <textarea ref={&props.input} rows="1" aria-label={words.say("workbench-terminal-input")} lang="en"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
                    {onkeydown} {oninput} onpaste={move |event| take_manifest(&model, &event)}/>
            </div>
            <div ref={list} class="candidates" role="status">
                { awaited.as_deref().map(|text| html!(<p class="awaited">{ prose(text) }</p>)) }
                for candidate in candidates.iter().take(CANDIDATES_SHOWN) {
                    <span>{ candidate }</span>
                }
            </div>
        </>
    }
}

/// After `<<EOF` a manifest is part of a command, so only one that is pasted at an empty prompt is handed over.
fn take_manifest(model: &Model, event: &Event) {
    let is_empty = event.target_unchecked_into::<HtmlTextAreaElement>().value().trim().is_empty();
    if let Some(text) = pasted(event).filter(|text| is_empty && model.ask(|app| app.is_for_the_editor(text)))
    {
        event.prevent_default();
        model.send(BenchIntent::Run(text));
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

    /// Has the text kept, and gives what it has left open.
    fn report(&self, model: &Model) -> Option<String> {
        model.send(BenchIntent::TypeAtPrompt(self.0.value()));
        self.awaited(model)
    }

    /// What the lines before the last have left open.
    fn awaited(&self, model: &Model) -> Option<String> {
        let text = self.0.value();
        model.ask(|app| app.awaited(text.rsplit_once('\n')?.0))
    }

    fn set(&self, before: &str, after: &str) {
        self.0.set_value(&format!("{before}{after}"));
        let cursor = to_units(before, before.len()) as u32;
        self.0.set_selection_range(cursor, cursor).ok();
        self.fit();
    }

    fn fit(&self) {
        self.0.set_attribute("style", "height: auto").ok();
        // In a hidden pane nothing has a height.
        if let height @ 1.. = self.0.scroll_height() {
            self.0.set_attribute("style", &format!("height: {height}px")).ok();
        }
    }
}

impl Recall {
    fn turn(&mut self, model: &Model, line: &Line, by: isize) {
        if self.back == 0 {
            self.draft = line.0.value();
        }
        let recalled = model.ask(|app| {
            let history = app.history();
            self.back = self.back.saturating_add_signed(by).min(history.len());
            self.back.checked_sub(1).map(|back| history[back].to_owned())
        });
        line.set(recalled.as_ref().unwrap_or(&self.draft), "");
    }
}

/// Completes as far as is certain, and returns the choices that remain.
fn complete(model: &Model, line: &Line) -> Vec<String> {
    let (before, after) = line.around_cursor();
    let Some(completion) = model.ask(|app| app.complete_command(&before)) else { return Vec::new() };
    line.set(&completion.line, &after);
    completion.candidates
}
