//! The page's language: which one is chosen, and the words of it for a component.

use std::rc::Rc;

use words::Words;
use yew::prelude::*;

use crate::browser::storage::Storage;

/// As in `web/js/host/language.ts`.
const KEY: &str = "podplace:language";

/// For the loader, which chooses the language that a page starts in.
pub(crate) fn remember(tag: &str) {
    Storage::Local.set(KEY, tag).ok();
    crate::browser::address::set_parameter_if_present("lang", tag);
}

#[hook]
pub(crate) fn use_words() -> Rc<Words> {
    use_context::<Rc<Words>>().expect("the app provides the words")
}
