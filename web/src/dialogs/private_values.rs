//! A warning, wherever a scenario leaves the page, about the values in it that an import would have dropped.

use words::Words;
use yew::prelude::*;

use crate::controls::prose;

pub(super) fn warning(words: &Words, lines: &[String], advice: String) -> Option<Html> {
    lines.first()?;
    Some(html! {
        <section class="notice warn private-values" role="alert" aria-label={words.say("import-private")}>
            <h3>{ words.say("import-private") }</h3>
            <ul>for line in lines { <li>{ prose(line) }</li> }</ul>
            <p>{ advice }</p>
        </section>
    })
}
