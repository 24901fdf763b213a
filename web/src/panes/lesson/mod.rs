//! An exercise's own pane: the lesson, the goal, the hints, and after a pass why it works and what to try next.

mod goal;

use std::rc::Rc;

pub(super) use goal::Status;
use web_sys::Element;
use words::Words;
use workbench::view::{LessonView, Trail};
use workbench::{DialogIntent, DialogKind, WorkIntent};
use yew::prelude::*;

use crate::controls::{bring_into_sight, optional};
use crate::icon::Icon;
use crate::language::use_words;
use crate::markdown::{Markdown, inline};
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct LessonProps {
    pub lesson: Rc<LessonView>,
    /// `None` in an embed, whose own bar has the title and the trail.
    pub title: Option<String>,
}

#[component]
pub(super) fn Lesson(LessonProps { lesson, title }: &LessonProps) -> Html {
    let (words, model, pane) = (use_words(), use_model(), use_node_ref());
    let goal = &lesson.goal;
    let has_failed_a_prediction =
        goal.prediction.as_ref().is_some_and(|it| it.revealed) && goal.complaint.is_some();
    use_reveal(&pane, ".hint:last-child", lesson.hints.len());
    use_reveal(&pane, ".goal", has_failed_a_prediction.into());
    use_reveal(&pane, ".debrief", goal.passed.into());
    html! {
        <div class="lesson" ref={pane}>
            <div class="lesson-body">
                if let Some(title) = title {
                    <div>{ lesson.trail.as_ref().map(|it| trail(&words, it)) }<p class="lesson-title" aria-hidden="true">{ inline(title) }</p></div>
                }
                { super::steps::lesson_parts(&lesson.lesson) }
                { goal::section(&words, &model, goal) }
                // The list stays in the page when it is empty, so that a screen reader hears each hint that is added.
                <div class="hints" aria-live="polite" hidden={goal.passed}>
                    for (number, hint) in (1_usize..).zip(&lesson.hints) {
                        <div key={number} class="hint">
                            <strong>{ words.say_with("site-hint-number", &[("number", number.into())]) }</strong>
                            <Markdown text={hint.clone()} />
                        </div>
                    }
                </div>
                if !lesson.debrief.is_empty() {
                    <div class="debrief">
                        for (class, title, text) in &lesson.debrief {
                            <section class={*class} aria-label={title.clone()}><h2>{ title }</h2><Markdown text={text.clone()} /></section>
                        }
                    </div>
                }
            </div>
            <div class="lesson-foot">
                { hint_button(&words, &model, lesson) }
                <button class="button quiet" onclick={model.on(DialogIntent::Open(DialogKind::Solution))}>{ words.say("site-solution") }</button>
                <button class="button quiet" onclick={model.on(WorkIntent::Reset)}>{ words.say("site-reset") }</button>
                { optional(next_link(lesson)) }
            </div>
        </div>
    }
}

pub(crate) fn trail(words: &Words, Trail { up, position, steps }: &Trail) -> Html {
    html! {
        <nav class="trail" aria-label={words.say("site-exercises")}>
            <a class="trail-up" href={up.href.clone()}>{ inline(&up.label) }</a>
            <span class="trail-count">{ position }</span>
            if !steps.is_empty() {
                <div class="steps">
                    for step in steps {
                        <a href={step.link.href.clone()} aria-label={step.link.label.clone()} title={step.link.label.clone()}
                            class={classes!(step.standing.is_solved().then_some("passed"))} data-standing={step.standing.slug()} aria-current={step.current.then_some("step")} />
                    }
                </div>
            }
        </nav>
    }
}

/// It stays in place when the hints run out, so that the focus does too.
fn hint_button(words: &Words, model: &Model, lesson: &LessonView) -> Option<Html> {
    let (shown, total) = (lesson.hints.len(), Some(lesson.hints_in_all).filter(|&total| total > 0)?);
    let is_spent = shown == total || lesson.goal.passed;
    Some(html! {
        <button class="button quiet" aria-disabled={is_spent.to_string()} onclick={(!is_spent).then(|| model.on(WorkIntent::Hint))}>
            { Icon::Bulb.html() }{ words.say("site-hint") }
            if shown > 0 {
                <span class="count">{ format!("{shown}/{total}") }</span>
            }
        </button>
    })
}

fn next_link(lesson: &LessonView) -> Option<Html> {
    let (next, tone) = (lesson.next.as_ref()?, if lesson.earned_next { "primary" } else { "quiet" });
    Some(
        html!(<a class={classes!("button", "next", tone)} href={next.href.clone()}>{ &next.label }{ Icon::ChevronRight.html() }</a>),
    )
}

/// Scrolls to a part of the lesson when its `level` rises, but not on arrival, which would move a host's page.
#[hook]
fn use_reveal(pane: &NodeRef, selector: &'static str, level: usize) {
    let (pane, before) = (pane.clone(), use_mut_ref(|| None));
    use_effect_with(level, move |&level| {
        let rose = before.replace(Some(level)).is_some_and(|before| level > before);
        if let Some(part) =
            pane.cast::<Element>().filter(|_| rose).and_then(|pane| pane.query_selector(selector).ok()?)
        {
            bring_into_sight(&part);
        }
    });
}
