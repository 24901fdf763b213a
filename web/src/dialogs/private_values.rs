//! A warning, wherever a scenario leaves the page, about the values in it that an import would have dropped.

use yew::prelude::*;

use crate::desk::on_screen;
use crate::language::{Prose, use_words};
use crate::notice::busy;
use crate::task::use_task;

#[derive(Properties, PartialEq)]
pub(super) struct PrivateValuesProps {
    /// What hands the scenario out. It waits until the search is over.
    pub children: Html,
}

#[component]
pub(super) fn PrivateValues(props: &PrivateValuesProps) -> Html {
    let words = use_words();
    let found = use_task((), |()| async { Some(scenario::private_values(&on_screen()?.scenario()).await) });
    let Some(found) = found else { return busy(&words) };
    let lines: Vec<_> = found.iter().flatten().map(|values| words.private_values(values)).collect();
    html! {
        <>
            if !lines.is_empty() {
                <section class="notice warn private-values" role="alert">
                    <h3>{ words.say("import-private") }</h3>
                    <ul>for line in lines { <li><Prose text={line} /></li> }</ul>
                    <p>{ words.say("import-private-advice") }</p>
                </section>
            }
            { props.children.clone() }
        </>
    }
}
