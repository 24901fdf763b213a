//! What a panic leaves on screen: a message, the user's text, and a way to carry on.
//!
//! Yew cannot render after a panic, so this builds its few elements by hand.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo::events::EventListener;
use gloo::utils::{body, document, document_element, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;
use words::{Language, Words};

use crate::browser::storage::Storage;

const SKIP_DRAFT_KEY: &str = "podplace:skip-draft";

thread_local! {
    static FILES: RefCell<BTreeMap<String, String>> = RefCell::default();
}

pub(crate) fn install() {
    // Yew would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let report = panic.to_string();
        web_sys::console::error_1(&report.as_str().into());
        show(&report).ok();
    }));
    // Running out of memory or stack traps, and no hook runs.
    EventListener::new(&window(), "error", |event| {
        let error = js_sys::Reflect::get(event, &"error".into()).unwrap_or_default();
        if error.is_instance_of::<js_sys::WebAssembly::RuntimeError>() {
            show(&String::from(error.unchecked_into::<js_sys::Error>().message())).ok();
        }
    })
    .forget();
}

/// Holds the text to show, should what follows panic.
pub(crate) fn keep(files: &BTreeMap<String, String>) {
    FILES.with_borrow_mut(|kept| kept.clone_from(files));
}

/// True once after "start afresh", so that a draft which causes a panic cannot lock its owner out.
pub(crate) fn take_skip_draft() -> bool {
    let skip = Storage::Tab.get(SKIP_DRAFT_KEY).is_some();
    Storage::Tab.remove(SKIP_DRAFT_KEY);
    skip
}

fn show(report: &str) -> Result<(), JsValue> {
    if document().query_selector(".crash")?.is_some() {
        return Ok(());
    }
    let tag = document_element().get_attribute("lang").unwrap_or_default();
    let words = Words::new(Language::from_tag(&tag).unwrap_or_default());
    if let Some(app) = document().get_element_by_id("app") {
        app.set_attribute("hidden", "")?;
    }
    let page = append(&body(), "main", "crash", "")?;
    append(&page, "h1", "", &words.say("site-crash-title"))?.set_attribute("role", "alert")?;
    append(&page, "p", "", &words.say("site-crash-text"))?;
    for (name, text) in FILES.take() {
        append(&append(&page, "label", "", &name)?, "textarea", "field code", &text)?
            .set_attribute("rows", "14")?;
    }
    let buttons = append(&page, "div", "button-row", "")?;
    reload_on_click(&append(&buttons, "button", "button primary", &words.say("site-reload"))?, false);
    reload_on_click(&append(&buttons, "button", "button", &words.say("site-crash-afresh"))?, true);
    append(&page, "pre", "", report).map(drop)
}

fn append(parent: &Element, tag: &str, class: &str, text: &str) -> Result<Element, JsValue> {
    let element = document().create_element(tag)?;
    element.set_class_name(class);
    element.set_text_content(Some(text));
    parent.append_child(&element)?;
    Ok(element)
}

fn reload_on_click(button: &Element, skip_draft: bool) {
    EventListener::new(button, "click", move |_| {
        if skip_draft {
            Storage::Tab.set(SKIP_DRAFT_KEY, "").ok();
        }
        window().location().reload().ok();
    })
    .forget();
}
