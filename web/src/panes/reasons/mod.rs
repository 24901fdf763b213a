//! Why a pod is where it is: the outcome, then one node's verdict in full.

mod fixes;
mod plugins;
mod rules;

use std::rc::Rc;

use words::Words;
use workbench::view::{MessageView, ReasonsView, ScoreBar};
use yew::prelude::*;

use super::message::{clauses, message_text};
use super::verdict::{legend, score};
use crate::controls::{note, optional, prose};
use crate::language::use_words;
use crate::model::use_model;
pub(super) use fixes::fix_list;
use rules::RuleList;

#[derive(Properties, PartialEq)]
pub(super) struct ReasonsProps {
    pub reasons: Rc<ReasonsView>,
}

#[component]
pub(super) fn Reasons(ReasonsProps { reasons }: &ReasonsProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let list = RuleList { words: &words, model: &model };
    html! {
        <section class="pane why" tabindex="0" aria-label={words.say("workbench-why")}>
            <div class="why-body">
                if reasons.has_no_pod {
                    <p class="muted">{ prose(&words.say("workbench-no-pod")) }</p>
                }
                { for reasons.notes.iter().map(|it| note(&model, it)) }
                { for reasons.warnings.iter().map(|it| list.warning(it)) }
                if let Some(verdict) = &reasons.verdict {
                    <h2>{ &verdict.heading }</h2>
                    { list.of(&verdict.rules) }
                    { optional((!verdict.contest.is_empty()).then(|| contest(&words, &verdict.contest))) }
                    { optional(verdict.scores.as_ref().map(|scores| plugins::table(&words, scores))) }
                }
                { optional(reasons.said.as_ref().map(|it| message(words.say("report-said"), it))) }
                { optional(reasons.message.as_ref().map(|it| message(words.say("clause-title"), it))) }
                { optional(reasons.fixes.as_ref().map(|it| fix_list(&words, &model, it, "h2"))) }
            </div>
        </section>
    }
}

fn contest(words: &Words, bars: &[(String, ScoreBar)]) -> Html {
    html! {
        <div class="contest">
            <h3>{ words.say("card-scores") }</h3>
            for (node, bar) in bars {
                <><b>{ node }</b>{ score(words, bar) }{ legend(None, &bar.parts, true) }</>
            }
        </div>
    }
}

fn message(title: String, message: &MessageView) -> Html {
    html! {
        <details class="own-message">
            <summary>{ title }</summary>
            { message_text(message) }
            { clauses(message) }
        </details>
    }
}
