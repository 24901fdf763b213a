//! The other end of `js/editor.ts`. Offsets turn from bytes into UTF-16 units here, and nowhere else.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

use super::offsets::{to_byte, to_units};
use crate::workbench::message::{Message, Outbox};

#[wasm_bindgen(js_namespace = podplaceEditor)]
extern "C" {
    type Editor;

    #[wasm_bindgen(constructor)]
    fn new(parent: &Element, tell: &JsValue, complete: &JsValue) -> Editor;
    #[wasm_bindgen(method)]
    fn show(this: &Editor, file: &str, text: &str, settings: JsValue);
    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &Editor, text: &str);
    #[wasm_bindgen(method, js_name = setProblems)]
    fn set_problems(this: &Editor, problems: JsValue);
    #[wasm_bindgen(method)]
    fn link(this: &Editor, ranges: JsValue);
    #[wasm_bindgen(method)]
    fn focus(this: &Editor, offset: Option<usize>);
    #[wasm_bindgen(method)]
    fn destroy(this: &Editor);
}

/// What has happened, the text, and the cursor if the editor has the focus.
type Tell = dyn Fn(String, String, Option<usize>);
type Complete = dyn Fn(String, usize) -> JsValue;

pub(super) struct Bridge {
    editor: Editor,
    _listeners: (Closure<Tell>, Closure<Complete>),
}

/// A problem to underline.
pub(super) struct Mark {
    pub range: (usize, usize),
    pub severity: &'static str,
    pub message: String,
    /// With the name of its button.
    pub fix: Option<(String, manifest::TextEdit)>,
}

impl Bridge {
    pub(super) fn new(
        parent: &Element,
        outbox: Outbox,
        complete: Callback<(String, usize), manifest::Completions>,
    ) -> Self {
        let tell = Closure::<Tell>::new(move |event: String, text: String, cursor: Option<usize>| {
            let cursor = cursor.map(|units| to_byte(&text, units));
            outbox.emit(match event.as_str() {
                "changed" => Message::Type(text, cursor),
                "saved" => Message::Apply,
                _ => Message::Cursor(cursor),
            });
        });
        let complete = Closure::<Complete>::new(move |text: String, units| {
            let found = complete.emit((text.clone(), to_byte(&text, units)));
            let option = |item: &manifest::Completion| json!({ "label": item.label, "insert": item.insert, "needed": item.is_needed() });
            let mut offer = range(&text, (found.start, found.end));
            offer["options"] = found.items.iter().map(option).collect();
            to_js(&offer)
        });
        Self { editor: Editor::new(parent, tell.as_ref(), complete.as_ref()), _listeners: (tell, complete) }
    }

    pub(super) fn show(&self, file: &str, text: &str, settings: &Value) {
        self.editor.show(file, text, to_js(settings));
    }

    pub(super) fn set_text(&self, text: &str) {
        self.editor.set_text(text);
    }

    pub(super) fn underline(&self, text: &str, marks: impl Iterator<Item = Mark>) {
        let problem = |mark: Mark| {
            let mut problem = range(text, mark.range);
            (problem["severity"], problem["message"]) = (mark.severity.into(), mark.message.into());
            if let Some((name, edit)) = mark.fix {
                problem["fix"] = range(text, (edit.start, edit.end));
                (problem["fix"]["name"], problem["fix"]["insert"]) =
                    (name.replace('`', "").into(), edit.text.into());
            }
            problem
        };
        self.editor.set_problems(to_js(&marks.map(problem).collect()));
    }

    pub(super) fn link(&self, text: &str, spans: &[manifest::Span]) {
        self.editor.link(to_js(&spans.iter().map(|span| range(text, (span.start, span.end))).collect()));
    }

    pub(super) fn focus(&self, text: &str, offset: Option<usize>) {
        self.editor.focus(offset.map(|byte| to_units(text, byte)));
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

fn range(text: &str, (start, end): (usize, usize)) -> Value {
    json!({ "from": to_units(text, start), "to": to_units(text, end) })
}

fn to_js(value: &Value) -> JsValue {
    js_sys::JSON::parse(&value.to_string()).unwrap_or_default()
}
