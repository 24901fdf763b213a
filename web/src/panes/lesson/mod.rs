//! An exercise's own panes: the lesson with its hints and debrief, and the goal, which is always in sight.

mod debrief;
mod goal;
mod trail;

use std::rc::Rc;

pub(super) use goal::GoalPane;
pub(crate) use goal::{check, failure};
pub(crate) use trail::trail_links;
use web_sys::Element;
use words::Words;
use workbench::view::LessonView;
use workbench::{DialogIntent, DialogKind, WorkIntent};
use yew::prelude::*;

use crate::controls::{optional, use_once_needed};
use crate::hosting::scrolling::bring_into_sight;
use crate::icon::Icon;
use crate::language::use_words;
use crate::markdown::{Markdown, inline};
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct LessonProps {
    pub lesson: Rc<LessonView>,
    /// `None` in an embed, whose own bar has the title and the trail.
    pub title: Option<String>,
    pub visible: bool,
    /// What stands under the text, and doesn't scroll with it.
    pub children: Html,
}

#[component]
pub(super) fn Lesson(LessonProps { lesson, title, visible, children }: &LessonProps) -> Html {
    let (words, pane) = (use_words(), use_node_ref());
    use_reveal(&pane, ".hint:last-child", lesson.hints.len(), *visible);
    use_reveal(&pane, ".debrief", lesson.goal.passed.into(), *visible);
    html! {
        <section class="pane lesson" aria-label={words.say("workbench-lesson")} hidden={!visible}>
            <div class="lesson-body" tabindex="0" ref={pane}>
                if let Some(title) = title {
                    <div>
                        { lesson.trail.as_ref().map(|it| trail::menu(&words, it)) }
                        <p class="lesson-title" aria-hidden="true">{ inline(title) }</p>
                    </div>
                }
                if let Some(recap) = &lesson.recap {
                    <section class="recap" aria-label={words.say("screen-recap")}>
                        <h2>{ words.say("screen-recap") }</h2>
                        <Markdown text={recap.clone()} />
                    </section>
                    <h2>{ words.say("screen-task") }</h2>
                }
                { super::steps::lesson_parts(&lesson.lesson) }
                // The list stays in the page when it is empty, so that a screen reader hears each hint that is added.
                <div class="hints" aria-live="polite" hidden={lesson.goal.passed}>
                    for (number, hint) in (1_usize..).zip(&lesson.hints) {
                        <div key={number} class="hint">
                            <strong>{ words.say_with("site-hint-number", &[("number", number.into())]) }</strong>
                            <Markdown text={hint.clone()} />
                        </div>
                    }
                </div>
                { optional(lesson.debrief.as_ref().map(|it| debrief::sections(&words, it))) }
            </div>
            { children.clone() }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ActionsProps {
    pub lesson: Rc<LessonView>,
    pub is_pared_down: bool,
}

/// Hint, Solution, Reset and Next.
#[component]
pub(super) fn Actions(ActionsProps { lesson, is_pared_down }: &ActionsProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let offers_reset = use_once_needed(lesson.is_begun) || !is_pared_down;
    html! {
        <div class="lesson-foot">
            { hint_button(&words, &model, lesson) }
            <button class="button quiet" onclick={model.on(DialogIntent::Open(DialogKind::Solution))}>{ words.say("site-solution") }</button>
            if offers_reset {
                <button class="button quiet" onclick={model.on(WorkIntent::Reset)}>{ words.say("site-reset") }</button>
            }
            { optional(next_link(lesson)) }
        </div>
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

/// Scrolls to a part of the lesson once its `level` has risen and the lesson is in front, but not on arrival.
#[hook]
fn use_reveal(pane: &NodeRef, selector: &'static str, level: usize, visible: bool) {
    let (pane, seen) = (pane.clone(), use_mut_ref(|| level));
    use_effect_with((level, visible), move |&(level, visible)| {
        if visible && seen.replace(level) < level {
            let part = pane.cast::<Element>().and_then(|pane| pane.query_selector(selector).ok()?);
            part.iter().for_each(bring_into_sight);
        }
    });
}
