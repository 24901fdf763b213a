//! A word of the glossary. Pressing it opens its meaning beside it, over the page, so that nothing moves.

use std::cell::Cell;
use std::rc::Rc;

use workbench::view::{Glossary, TaughtIn, TermView};
use yew::prelude::*;

use crate::icon::Icon;
use crate::markdown::inline;

thread_local! {
    /// Gives each meaning an id of its own.
    pub(crate) static TERMS_DRAWN: Cell<usize> = const { Cell::new(0) };
}

#[derive(Properties, PartialEq)]
pub(crate) struct TermProps {
    pub id: String,
    pub children: Html,
}

/// Where there is no glossary, or it lacks the term, this is only its words.
#[component]
pub(crate) fn Term(TermProps { id, children }: &TermProps) -> Html {
    let glossary = use_context::<Rc<Glossary>>();
    let card = use_memo((), |()| format!("meaning-{}", TERMS_DRAWN.replace(TERMS_DRAWN.get() + 1)));
    let Some(TermView { name, means, taught_in }) = glossary.as_ref().and_then(|all| all.get(id)) else {
        return children.clone();
    };
    html! {
        <>
            <button class="glossary-word" popovertarget={card.to_string()}>{ children.clone() }</button>
            <span id={card.to_string()} class="meaning" popover="auto" role="note">
                <dfn>{ inline(name) }</dfn>
                <span>{ inline(means) }</span>
                { taught_in.as_ref().map(source) }
            </span>
        </>
    }
}

fn source(TaughtIn { label, href, in_new_tab }: &TaughtIn) -> Html {
    match href.clone() {
        Some(href) if *in_new_tab => {
            html!(<a {href} target="_blank" rel="noopener">{ label }{ " " }{ Icon::Outside.html() }</a>)
        }
        Some(href) => html!(<a {href}>{ label }</a>),
        None => html!(<span class="muted">{ label }</span>),
    }
}
