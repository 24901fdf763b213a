//! An exercise of any kind, from a course or a drill: the workbench, with the lesson beside it.

mod attempt;
mod goal;
mod grading;
mod help;

use std::rc::Rc;
use std::sync::Arc;

use grader::{Exercise, Kind};
use scenario::Session;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use words::Words;
use yew::prelude::*;

use self::attempt::{Attempt, answer};
use self::grading::{Grading, use_grade, use_report};
use super::embed_bar::EmbedBar;
use super::message::Waiting;
use super::opening::use_opening;
use crate::desk::{Start, use_desk};
use crate::icon::Icon;
use crate::kept::Place;
use crate::language::use_words;
use crate::markdown::{Markdown, plain};
use crate::notice::{action, busy};
use crate::route::{Route, use_title};
use crate::site::use_setting;
use crate::workbench::Workbench;

#[derive(Properties, PartialEq, Clone)]
pub(super) struct ExerciseProps {
    pub exercise: Arc<Exercise>,
    pub route: Route,
    pub place: Place,
    /// Where it stands among the others.
    pub trail: Html,
    /// Where to go on to, and what the link says.
    pub next: Option<(Route, String)>,
    pub passed_before: bool,
    pub on_pass: Callback<()>,
}

pub(super) fn kind_name(words: &Words, kind: Kind) -> String {
    match kind {
        Kind::Write => words.say("site-kind-write"),
        Kind::Fix => words.say("site-kind-fix"),
        Kind::Cluster => words.say("site-kind-cluster"),
        Kind::Terminal => words.say("site-kind-terminal"),
        Kind::Predict => words.say("site-kind-predict"),
    }
}

#[component]
pub(super) fn ExercisePage(props: &ExerciseProps) -> Html {
    let words = use_words();
    let opened = use_opening((), words.say("site-exercise-failed"), |(), pace| {
        pace.open(props.exercise.budget(), props.exercise.scenario())
    });
    opened.map_or_else(std::convert::identity, |original| html!(<Opened page={props.clone()} {original} />))
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    page: ExerciseProps,
    original: Rc<Session>,
}

#[component]
fn Opened(OpenedProps { page, original }: &OpenedProps) -> Html {
    let (words, embed) = (use_words(), use_setting().launch.embed);
    let exercise = page.exercise.clone();
    let desk = use_desk(&page.place, original, Start::Originals);
    let work = desk.work();
    let opening = desk.is_opening();
    let mut grading = use_grade(&exercise, answer(&exercise, &work).filter(|_| !opening));
    grading.busy |= opening;
    use_report(&exercise.id, grading.clone(), page.on_pass.clone());
    let Grading { grade, busy: grading } = grading;
    let attempt = Attempt { exercise, original: original.clone(), desk, work, grade, words };
    let title = attempt.text(&attempt.exercise.title);
    use_title(plain(&title));

    let title = html!(<Markdown inline=true text={title} />);
    let next = next_link(page, attempt.passed() || page.passed_before);
    // The real heading stands outside the lesson, which may be behind a tab.
    let top = html! {
        if !embed {
            <div>{ page.trail.clone() }<p class="lesson-title" aria-hidden="true">{ title.clone() }</p></div>
        }
    };
    let side = use_lesson_pane(&attempt, top, next.clone());
    if opening {
        return html!(<Waiting on_stop={attempt.desk.on_stop_opening()} />);
    }
    let status = html!(<>{ attempt.status(next) }{ grading.then(|| busy(&attempt.words)) }</>);
    let toolbar = html!(<>{ counterexample_notice(&attempt) }{ status.clone() }</>);
    html! {
        <div class="exercise" data-exercise={attempt.exercise.id.clone()} data-passed={attempt.passed().to_string()}>
            if embed {
                <EmbedBar route={page.route.clone()}><h1>{ title }</h1>{ page.trail.clone() }</EmbedBar>
            } else {
                <h1 class="visually-hidden">{ title }</h1>
            }
            { attempt.desk.notices(&attempt.words) }
            <Workbench session={attempt.work.session.clone()} on_change={attempt.desk.on_session()}
                panes={attempt.panes(embed)} picks={attempt.picks()} {side} {toolbar} {status}
                given={original.steps().len()} />
            <p class="visually-hidden" role="status" data-announces="grade">{ attempt.announcement() }</p>
        </div>
    }
}

fn next_link(page: &ExerciseProps, earned: bool) -> Html {
    let Some((route, label)) = &page.next else { return Html::default() };
    html! {
        <a class={classes!("button", if earned { "primary" } else { "quiet" })} data-action="next" href={route.href()}>
            { label }{ Icon::ChevronRight.html() }
        </a>
    }
}

fn counterexample_notice(attempt: &Attempt) -> Option<Html> {
    attempt.work.set_aside.as_ref()?;
    let leave = attempt.on(|attempt, ()| attempt.leave_counterexample());
    Some(html! {
        <div class="notice counterexample">
            <p role="status">{ attempt.words.say("site-counterexample") }</p>
            { action("leave-counterexample", attempt.words.say("site-counterexample-leave"), leave) }
        </div>
    })
}

#[hook]
fn use_lesson_pane(attempt: &Attempt, top: Html, next: Html) -> Html {
    let solution = use_state_eq(|| false);
    // The debrief outlasts the pass, since trying its "what if" breaks the answer.
    let won = use_mut_ref(|| false);
    let debriefed = attempt.passed() || (*won.borrow() && attempt.grade.is_some());
    won.replace(debriefed);
    let pane = use_node_ref();
    let failed_prediction = attempt.work.revealed && !attempt.passed();
    use_reveal(&pane, ".hint:last-child", attempt.work.hints);
    use_reveal(&pane, ".goal", failed_prediction.into());
    use_reveal(&pane, ".debrief", debriefed.into());

    let (shown, setter) = (*solution, solution.setter());
    let show_solution = Callback::from(move |on| setter.set(on));
    let on_reset = Callback::from(move |()| {
        won.replace(false);
    });
    html! {
        <div class="lesson" ref={pane}>
            <div class="lesson-body">
                { top }
                <Markdown text={attempt.text(&attempt.exercise.lesson)} />
                { attempt.goal() }
                { attempt.hints() }
                { debriefed.then(|| attempt.debrief()) }
            </div>
            <div class="lesson-foot">
                { attempt.hint_button() }
                <button class="button quiet" data-action="solution" onclick={show_solution.reform(|_| true)}>
                    { attempt.words.say("site-solution") }
                </button>
                { attempt.reset_button(on_reset) }
                { next }
            </div>
            { shown.then(|| attempt.solution(show_solution.reform(|()| false))) }
        </div>
    }
}

/// Scrolls to a part of the lesson when its `level` rises, but not on arrival, which would move a host's page.
#[hook]
fn use_reveal(pane: &NodeRef, selector: &'static str, level: usize) {
    let (pane, before) = (pane.clone(), use_mut_ref(|| None));
    use_effect(move || {
        let pane = pane.cast::<Element>();
        let rose = before.replace(pane.as_ref().map(|_| level)).is_some_and(|before| level > before);
        if let Some(part) = pane.filter(|_| rose).and_then(|pane| pane.query_selector(selector).ok()?) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            part.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
