//! The page's language: which one is chosen, and the words of it for a component.

use std::rc::Rc;

use words::{Language, Words};
use yew::prelude::*;

use crate::browser::storage::Storage;

const KEY: &str = "podplace:language";

/// The address wins over the stored choice, which wins over the browser's.
pub(crate) fn initial(from_address: Option<Language>) -> Language {
    let stored = || Language::from_tag(&Storage::Local.get(KEY)?);
    let browser = || {
        let tags = gloo::utils::window().navigator().languages();
        tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?))
    };
    from_address.or_else(stored).or_else(browser).unwrap_or_default()
}

pub(crate) fn remember(language: Language) {
    Storage::Local.set(KEY, language.tag()).ok();
    crate::browser::address::set_parameter_if_present("lang", language.tag());
}

#[hook]
pub(crate) fn use_words() -> Rc<Words> {
    use_context::<Rc<Words>>().expect("the app provides the words")
}
