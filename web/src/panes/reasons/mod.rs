//! Why a pod is where it is: the outcome, then one node's verdict in full.

mod fixes;
mod plugins;
mod rules;

use std::rc::Rc;

use words::Words;
use workbench::view::{OwnMessage, ReasonsView, ScoreBar};
use yew::prelude::*;

use super::verdict::{legend, score};
use crate::controls::{note, optional, prose};
use crate::language::use_words;
use crate::model::use_model;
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
                { optional(reasons.message.as_ref().map(|it| own_message(&words, it))) }
                { optional(reasons.fixes.as_ref().map(|it| fixes::list(&words, &model, it))) }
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

fn own_message(words: &Words, OwnMessage { text, clauses }: &OwnMessage) -> Html {
    html! {
        <details class="own-message">
            <summary>{ words.say("clause-title") }</summary>
            <p class="event" lang="en">{ text }</p>
            <dl>
                for (clause, meaning) in clauses {
                    <div><dt lang="en">{ clause }</dt><dd>{ prose(meaning) }</dd></div>
                }
            </dl>
        </details>
    }
}
