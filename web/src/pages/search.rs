//! The overview's search field, and what it finds.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use words::Words;
use workbench::Intent;
use workbench::view::{CourseView, SearchResults};
use yew::prelude::*;

use super::course::exercise_line;
use super::glossary::entries;
use crate::controls::optional;
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(super) struct SearchProps {
    pub course: Rc<CourseView>,
}

#[component]
pub(super) fn Search(SearchProps { course }: &SearchProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let oninput = model
        .with(|event: InputEvent| Intent::Search(event.target_unchecked_into::<HtmlInputElement>().value()));
    let results = course.results.as_ref();
    html! {
        <div class="course-search" role="search">
            <div>
                <input class="field" type="search" name="search" autocomplete="off" autocapitalize="off" spellcheck="false"
                    aria-label={words.say("search")} placeholder={words.say("search-examples")}
                    value={course.query.clone()} {oninput} />
                if let Some(glossary) = &course.glossary {
                    <a class="button" href={glossary.href.clone()}>{ &glossary.label }</a>
                }
            </div>
            // It stays in the page when it is empty, so that a screen reader hears each change.
            <p class={if results.is_some() { "muted" } else { "visually-hidden" }} role="status">
                { results.map(|it| &*it.summary).unwrap_or_default() }
            </p>
            { optional(results.filter(|it| !it.hits.is_empty()).map(|it| found(&words, it))) }
        </div>
    }
}

fn found(words: &Words, SearchResults { terms, hits, .. }: &SearchResults) -> Html {
    html! {
        <div class="card search-results">
            { optional((!terms.is_empty()).then(|| entries(words, terms))) }
            <ol class="hits">{ for hits.iter().map(|hit| exercise_line(&hit.line, hit.found.as_deref())) }</ol>
        </div>
    }
}
