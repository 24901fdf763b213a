//! What the crash screen needs to know. The loader draws it (`web/js/host/crash.ts`), because no Rust can run once
//! the stack or the memory is full.

use std::collections::BTreeMap;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use words::Words;

use crate::browser::storage::Storage;

const SKIP_DRAFT_KEY: &str = "podplace:skip-draft";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["podplaceHost", "crash"], js_name = speak)]
    fn host_speak(words: &Object);

    #[wasm_bindgen(js_namespace = ["podplaceHost", "crash"], js_name = keep)]
    fn host_keep(files: &Array);

    #[wasm_bindgen(js_namespace = ["podplaceHost", "crash"], js_name = show)]
    fn host_show(report: &str);
}

pub(crate) fn install() {
    // Yew would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let report = panic.to_string();
        web_sys::console::error_1(&report.as_str().into());
        host_show(&report);
    }));
}

/// Gives the screen its sentences, in the reader's language.
pub(crate) fn speak(words: &Words) {
    let sentences = Object::new();
    for (name, sentence) in [
        ("title", words.say("site-crash-title")),
        ("text", words.say("site-crash-text")),
        ("files", words.say("site-crash-files")),
        ("reload", words.say("site-reload")),
        ("afresh", words.say("site-crash-afresh")),
        ("leave", words.say("site-crash-leave")),
    ] {
        Reflect::set(&sentences, &name.into(), &sentence.into()).ok();
    }
    host_speak(&sentences);
}

/// Holds the text to show, should what follows crash.
pub(crate) fn keep(files: &BTreeMap<String, String>) {
    host_keep(&files.iter().map(|(name, text)| Array::of2(&name.into(), &text.into())).collect());
}

/// True once after "start afresh", so that a draft which causes a crash cannot lock its owner out.
pub(crate) fn take_skip_draft() -> bool {
    Storage::Tab.take(SKIP_DRAFT_KEY).is_some()
}
