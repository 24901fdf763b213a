//! The one line of the site that an embed keeps: a title, the steps of an assignment, and a way out.

use yew::prelude::*;

use crate::header::LanguageMenu;
use crate::icon::Icon;
use crate::language::use_words;
use crate::library::Origin;
use crate::route::{Route, link};
use crate::site::use_setting;

#[derive(Properties, PartialEq)]
pub(super) struct EmbedBarProps {
    /// What to open in a tab of its own.
    pub route: Option<Route>,
    pub children: Html,
}

#[component]
pub(super) fn EmbedBar(props: &EmbedBarProps) -> Html {
    let (words, setting) = (use_words(), use_setting());
    let mut query = vec![("lang", words.language().tag())];
    if let Origin::Address(address) = &setting.library.origin {
        query.push(("course", address));
    }
    let label = words.say("site-open-in-tab");
    html! {
        <div class="embed-bar">
            { props.children.clone() }
            <div class="site-tools">
                <LanguageMenu on_language={&setting.look.on_language} />
                if let Some(href) = props.route.as_ref().and_then(|route| link(&query, route)) {
                    <a class="button quiet square" {href} target="_blank" rel="noopener"
                        aria-label={label.clone()} title={label}>
                        { Icon::Outside.html() }
                    </a>
                }
            </div>
        </div>
    }
}
