//! Wherever work leaves the page: whether its history goes along, and what it gives away.

use words::Words;
use workbench::DialogIntent;
use workbench::view::HandoutView;
use yew::prelude::*;

use crate::controls::{is_checked, optional, prose};
use crate::model::Model;

pub(super) fn account(words: &Words, model: &Model, handout: &HandoutView) -> Html {
    html! {
        <>
            if let Some(checked) = handout.with_history {
                <label class="option">
                    <input type="checkbox" {checked} onchange={model.with(|event| DialogIntent::IncludeHistory(is_checked(&event)))}/>
                    { words.say("site-share-history") }
                </label>
            }
            { optional(history(words, handout)) }
            { optional(private_values(words, &handout.private_values)) }
        </>
    }
}

/// All that it holds only because of its history.
fn history(words: &Words, HandoutView { commands, old_texts, .. }: &HandoutView) -> Option<Html> {
    commands.first()?;
    let folded = |title: String, text: &str| html!(<details><summary>{ prose(&title) }</summary><pre tabindex="0" lang="en">{ text }</pre></details>);
    Some(html! {
        <div class="notice warn shared-history">
            <p>{ words.say("site-share-history-text") }</p>
            { folded(words.say_with("site-version-commands", &[("count", commands.len().into())]), &commands.join("\n")) }
            for (file, text) in old_texts {
                { folded(words.say_with("site-share-old-text", &[("file", file.into())]), text) }
            }
        </div>
    })
}

fn private_values(words: &Words, lines: &[String]) -> Option<Html> {
    lines.first()?;
    Some(html! {
        <section class="notice warn private-values" role="alert" aria-label={words.say("import-private")}>
            <h3>{ words.say("import-private") }</h3>
            <ul>for line in lines { <li>{ prose(line) }</li> }</ul>
            <p>{ words.say("import-private-advice") }</p>
        </section>
    })
}
