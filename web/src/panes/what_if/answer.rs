//! The verdict on one case, and the table of its workloads.

use words::Words;
use workbench::view::{AnswerView, FateRow};
use yew::prelude::*;

use super::more;
use crate::controls::{breakable, prose, sentence};

pub(super) fn verdict(words: &Words, answer: &AnswerView, file_is_broken: bool) -> Html {
    let tone = match answer.survives {
        _ if file_is_broken || !answer.unsure.is_empty() => "warn",
        true if answer.verdict.hint.is_some() => "warn",
        true => "good",
        false => "bad",
    };
    html! {
        <div class={classes!("notice", "what-if-verdict", tone)}>
            <h3>{ prose(&answer.case) }</h3>
            <p>{ sentence(&answer.verdict) }</p>
            if !answer.unsure.is_empty() {
                <ul aria-label={words.say("whatif-doubts")}>
                    for doubt in &answer.unsure { <li>{ sentence(doubt) }</li> }
                </ul>
            }
        </div>
    }
}

pub(super) fn table(words: &Words, answer: &AnswerView) -> Html {
    let head = |id| html!(<th scope="col">{ words.say(id) }</th>);
    html! {
        if !answer.rows.is_empty() {
            <table class="fates">
                <caption>{ words.say("whatif-table") }</caption>
                <thead>
                    <tr>{ for ["whatif-column-workload", "whatif-column-before", "whatif-column-worst", "whatif-column-after"].map(head) }</tr>
                </thead>
                { for answer.rows.iter().map(row) }
            </table>
            { more(words, answer.more_rows) }
        }
    }
}

fn row(row: &FateRow) -> Html {
    let tone = row.survives.map(|survives| if survives { "good" } else { "bad" });
    html! {
        <tbody>
            <tr>
                <th scope="row">
                    <b>{ breakable(&row.name) }</b>{ " " }<span class={classes!("badge", tone)}>{ &row.result }</span>
                    <span class="muted">{ &row.kind }</span>
                </th>
                for count in row.counts { <td>{ count }</td> }
            </tr>
            if !row.details.is_empty() {
                <tr><td colspan="4" class="fate-details">for detail in &row.details { <p>{ sentence(detail) }</p> }</td></tr>
            }
        </tbody>
    }
}
