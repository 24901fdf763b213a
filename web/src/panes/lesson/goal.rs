//! The goal: each check with its state, why it fails, and the cluster that shows it.

use std::rc::Rc;

use words::{Sentence, Words};
use workbench::WorkIntent;
use workbench::view::{Check, CheckState, Failure, FreePlay, Goal, LessonView, Prediction};
use yew::prelude::*;

use crate::controls::{busy, button, once, optional, prose};
use crate::icon::Icon;
use crate::language::use_words;
use crate::markdown::{Markdown, inline};
use crate::model::{Model, use_model};

pub(super) fn section(words: &Words, model: &Model, goal: &Goal) -> Html {
    html! {
        <section class={classes!("goal", goal.passed.then_some("passed"))} aria-label={words.say("site-goal")}>
            <h2>
                { words.say("site-goal") }
                if let Some(solved) = &goal.solved {
                    { crate::mark::badge(solved) }
                } else {
                    <span class="badge">{ &goal.kind }</span>
                }
            </h2>
            { optional(goal.reminder.as_ref().map(|text| html!(<p class="notice">{ prose(text) }</p>))) }
            <ul>{ for goal.checks.iter().map(|it| check(words, model, it)) }</ul>
            { optional(goal.obstacle.as_ref().map(|it| failure(model, it))) }
            { optional(goal.free_play.as_ref().map(|it| free_play(words, model, it))) }
            if let Some(prediction) = &goal.prediction {
                <div class="prediction">
                    if !prediction.revealed {
                        <p class="muted">{ &prediction.how }</p>
                    }
                    { prediction_buttons(words, model, prediction) }
                </div>
            }
        </section>
    }
}

fn check(words: &Words, model: &Model, check: &Check) -> Html {
    let (state, icon, label) = match check.state {
        CheckState::Met => ("met", Some(Icon::Check), words.say("site-check-met")),
        CheckState::Unmet => ("unmet", Some(Icon::Cross), words.say("site-check-unmet")),
        CheckState::Open => ("open", None, words.say("site-check-open")),
    };
    html! {
        <li class="check">
            <span class="ring" data-state={state} role="img" aria-label={label}>{ icon.map(Icon::html) }</span>
            <p>{ inline(&check.goal) }</p>
            { optional(check.failure.as_ref().map(|it| failure(model, it))) }
        </li>
    }
}

/// The author's word on this mistake, if there is one, and then the evidence.
fn failure(model: &Model, Failure { mistake, evidence, counterexample }: &Failure) -> Html {
    html! {
        <div class="failure">
            if let Some(mistake) = mistake {
                <div class="mistake"><Markdown text={mistake.clone()} /></div>
            }
            if let Some(Sentence { text, hint }) = evidence {
                <p>{ prose(text) }{ " " }{ hint.as_deref().map(prose) }</p>
            }
            { counterexample.as_ref().map(|show| button(model, show)) }
        </div>
    }
}

fn free_play(words: &Words, model: &Model, FreePlay { difference, back }: &FreePlay) -> Html {
    html! {
        <div class="free-play">
            <p>{ words.say("site-free-play") }</p>
            if let Some(difference) = difference {
                <details><summary>{ words.say("site-free-play-difference") }</summary>{ prose(difference) }</details>
            }
            { optional(back.as_ref().map(|back| button(model, back))) }
        </div>
    }
}

/// The first button turns into "try again", so that the focus stays on it.
fn prediction_buttons(words: &Words, model: &Model, prediction: &Prediction) -> Html {
    let (class, label, intent) = match prediction.revealed {
        true => ("button", words.say("site-predict-again"), WorkIntent::Reset),
        false => ("button primary", words.say("site-predict-check"), WorkIntent::Reveal),
    };
    let is_empty = !prediction.has_picks && !prediction.revealed;
    html! {
        <div class="button-row">
            <button {class} disabled={is_empty} onclick={once(model.on(intent))}>{ label }</button>
            if is_empty {
                <button class="button" onclick={model.on(WorkIntent::Reveal)}>{ words.say("site-predict-none") }</button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(in crate::panes) struct StatusProps {
    pub lesson: Rc<LessonView>,
}

/// The goal in one line, for when the lesson is behind a tab.
#[component]
pub(in crate::panes) fn Status(StatusProps { lesson }: &StatusProps) -> Html {
    let (words, model, goal) = (use_words(), use_model(), &lesson.goal);
    let first_open = goal.checks.iter().find(|check| check.state != CheckState::Met);
    html! {
        <>
            <div class="exercise-status">
                <span class={classes!("badge", goal.passed.then_some("good"))}>{ &goal.tally }</span>
                <p>
                    if let Some(complaint) = &goal.complaint {
                        { prose(complaint) }
                    } else if let Some(check) = first_open {
                        { inline(&check.goal) }
                    } else if goal.free_play.is_some() {
                        { words.say("site-free-play") }
                    }
                </p>
                if goal.passed {
                    { super::next_link(lesson) }
                } else if let Some(prediction) = &goal.prediction {
                    { prediction_buttons(&words, &model, prediction) }
                }
            </div>
            { optional(goal.is_grading.then(|| busy(&words))) }
        </>
    }
}
