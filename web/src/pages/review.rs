//! A review's list of drills, before it starts and at its end.

use std::rc::Rc;

use workbench::view::{ReviewLine, ReviewView};
use yew::prelude::*;

use crate::mark::mark;

#[derive(Properties, PartialEq)]
pub(crate) struct ReviewProps {
    pub review: Rc<ReviewView>,
}

#[component]
pub(crate) fn ReviewPage(ReviewProps { review }: &ReviewProps) -> Html {
    html! {
        <div class="sheet review">
            <div class="sheet-head">
                <h1>{ &review.title }</h1>
                <p class="prose">{ &review.text }</p>
                <div class="button-row">
                    for (index, link) in review.links.iter().enumerate() {
                        <a class={classes!("button", (index == 0).then_some("primary"))} href={link.href.clone()}>{ &link.label }</a>
                    }
                </div>
            </div>
            if !review.drills.is_empty() {
                <ol class="card">{ for review.drills.iter().map(line) }</ol>
            }
        </div>
    }
}

fn line(ReviewLine { link, kind, mark: standing, remark }: &ReviewLine) -> Html {
    html! {
        <li class="exercise-line">
            <a href={link.href.clone()}>
                { mark(standing) }
                <span>{ &link.label }</span>
                <span class="exercise-kind">{ kind }</span>
                if let Some(remark) = remark {
                    <span class="muted">{ remark }</span>
                }
            </a>
        </li>
    }
}
