//! The smallest changes that were tried and worked, each applied with one click.

use words::Words;
use workbench::view::{FixOffer, FixesView};
use yew::prelude::*;

use crate::controls::{CommandLine, button, prose, sentence};
use crate::model::Model;

/// `heading` is the tag of its title.
pub(crate) fn fix_list(
    words: &Words,
    model: &Model,
    FixesView { title, is_searching, causes, offers, none }: &FixesView,
    heading: &'static str,
) -> Html {
    html! {
        <div class="fixes" role="group" aria-label={title.clone()}>
            <@{heading}>{ title }</@>
            for cause in causes { <p class="root-cause">{ sentence(cause) }</p> }
            if *is_searching {
                <progress aria-label={words.say("workbench-working")}/>
            } else if let Some((why, tried)) = none {
                <p class="muted">{ why }</p>
                if !tried.is_empty() {
                    <ul class="muted">for plan in tried { <li>{ prose(plan) }</li> }</ul>
                }
            } else {
                <ul>{ for offers.iter().map(|it| offer(model, it)) }</ul>
            }
        </div>
    }
}

fn offer(model: &Model, offer: &FixOffer) -> Html {
    html! {
        <li class="fix">
            { sentence(&offer.sentence) }{ button(model, &offer.button) }
            { offer.script.clone().map(|command| html!(<CommandLine {command}/>)) }
        </li>
    }
}
