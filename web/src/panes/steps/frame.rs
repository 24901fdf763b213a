//! One frame of a decision: the pod with its rules, the nodes, and what the bars' colours mean.

use workbench::view::Frame;
use yew::prelude::*;

use crate::controls::{optional, prose};
use crate::panes::map::{Cards, claims, shelves, shortages};
use crate::panes::verdict::legend;

pub(super) fn picture(cards: Cards, frame: &Frame, with_funnel: bool) -> Html {
    let words = cards.words;
    html! {
        <div class="frame">
            if frame.name.is_some() || frame.waiting.total > 0 {
                <div class="frame-pod">
                    <div class="chips" role="group" aria-label={words.say("steps-waiting")}>
                        if frame.waiting.total == 0 {
                            <span class="chip vacated">{ frame.name.clone() }</span>
                        }
                        { cards.chips(&frame.waiting, "") }
                    </div>
                    if !frame.rules.is_empty() {
                        <ul>
                            for (rule, is_lit) in &frame.rules {
                                <li class={classes!(is_lit.then_some("lit"))} aria-current={is_lit.then_some("true")}>{ prose(rule) }</li>
                            }
                        </ul>
                    }
                </div>
            }
            { claims(words, &frame.claims) }
            { shortages(words, &frame.shortages) }
            if with_funnel {
                <ol class="funnel">
                    for stage in &frame.funnel {
                        <li>{ stage }</li>
                    }
                </ol>
            }
            <div class="node-map">
                <>{ for frame.domains.iter().map(|domain| cards.domain(domain)) }</>
                { shelves(words, &frame.shelves) }
            </div>
            { optional((!frame.legend.is_empty()).then(|| legend(Some(words.say("card-scores")), &frame.legend, false))) }
            { optional(frame.left_out.as_ref().map(|text| html!(<p class="card-note">{ text }</p>))) }
        </div>
    }
}
