//! What follows a pass: why the answer works, a claim that it shows to be false, and what to try next.

use words::Words;
use workbench::view::Debrief;
use yew::prelude::*;

use crate::icon::Icon;
use crate::markdown::Markdown;

pub(super) fn sections(words: &Words, Debrief { why, myth, what_if, about_help }: &Debrief) -> Html {
    let section = |title: String, body: Html| html!(<section aria-label={title.clone()}><h2>{ title }</h2>{ body }</section>);
    let text = |text: &String| html!(<Markdown text={text.clone()} />);
    html! {
        <div class="debrief">
            { why.as_ref().map(|why| section(words.say("site-why"), text(why))) }
            { myth.as_ref().map(|(claim, truth)| section(words.say("site-myth"), refuted(words, claim, truth.as_deref()))) }
            { what_if.as_ref().map(|what_if| section(words.say("site-what-if"), text(what_if))) }
            { about_help.as_ref().map(|text| html!(<p class="about-help">{ text }</p>)) }
        </div>
    }
}

/// A screen reader says nothing of a line through a text, so each sentence is marked in words too.
fn refuted(words: &Words, claim: &str, truth: Option<&str>) -> Html {
    let line = |text: &str| html!(<Markdown inline=true terms=true text={text.to_owned()} />);
    html! {
        <div class="prose myth">
            <p class="false"><b>{ Icon::Cross.html() }{ words.say("screen-myth") }</b>{ " " }<s>{ line(claim) }</s></p>
            if let Some(truth) = truth {
                <p class="true"><b>{ Icon::Check.html() }{ words.say("screen-truth") }</b>{ " " }{ line(truth) }</p>
            }
        </div>
    }
}
