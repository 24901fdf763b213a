//! The page that lists the course's terms.

use std::rc::Rc;

use words::Words;
use workbench::view::{GlossaryEntry, GlossaryView};
use yew::prelude::*;

use crate::language::use_words;
use crate::markdown::inline;

#[derive(Properties, PartialEq)]
pub(crate) struct GlossaryProps {
    pub glossary: Rc<GlossaryView>,
}

#[component]
pub(crate) fn GlossaryPage(GlossaryProps { glossary }: &GlossaryProps) -> Html {
    let words = use_words();
    let text =
        if glossary.chapters.is_empty() { words.say("glossary-empty") } else { words.say("glossary-text") };
    html! {
        <div class="sheet glossary-page">
            <div class="sheet-head">
                <h1>{ words.say("glossary") }</h1>
                <p class="prose">{ text }</p>
            </div>
            for (title, terms) in &glossary.chapters {
                <section>
                    <h2>{ inline(title) }</h2>
                    <div class="card">{ entries(&words, terms) }</div>
                </section>
            }
        </div>
    }
}

pub(super) fn entries(words: &Words, terms: &[GlossaryEntry]) -> Html {
    html! {
        <dl class="glossary-list">
            for GlossaryEntry { name, means, lesson } in terms {
                <div>
                    <dt>{ inline(name) }</dt>
                    <dd>{ inline(means) }</dd>
                    <dd>{ words.say("glossary-lesson") }{ " " }<a href={lesson.href.clone()}>{ inline(&lesson.label) }</a></dd>
                </div>
            }
        </dl>
    }
}
