//! Pages that only say something: wait, not found, or this could not be opened.

use words::{Sentence, Words};
use yew::prelude::*;

use crate::browser::files::Unread;
use crate::incoming::say_unread;
use crate::language::{Prose, use_words};
use crate::library::CourseFailure;
use crate::notice::{action, busy};
use crate::route::{Route, use_title};
use crate::site::Setting;

/// The first few are what an author mends first, and the rest often follow from them.
const PROBLEMS_SHOWN: usize = 30;

#[derive(Properties, PartialEq)]
pub(crate) struct MessageProps {
    pub title: String,
    pub children: Html,
}

#[component]
pub(crate) fn Message(props: &MessageProps) -> Html {
    let words = use_words();
    let on_site = use_context::<std::rc::Rc<Setting>>().is_some_and(|setting| !setting.launch.embed);
    use_title(props.title.clone());
    html! {
        <div class="sheet message">
            <h1>{ &props.title }</h1>
            { props.children.clone() }
            if on_site {
                <div class="button-row">
                    <a class="button primary" href={Route::Course.href()}>{ words.say("site-course") }</a>
                    <a class="button" href={Route::Playground.href()}>{ words.say("site-playground") }</a>
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct WaitingProps {
    #[prop_or_default]
    pub on_stop: Option<Callback<()>>,
}

#[component]
pub(crate) fn Waiting(WaitingProps { on_stop }: &WaitingProps) -> Html {
    let words = use_words();
    html! {
        <div class="sheet message loading">
            <h1 class="muted">{ words.say("site-loading") }</h1>
            { busy(&words) }
            if let Some(on_stop) = on_stop {
                <p>{ action("stop-opening", words.say("workbench-stop"), on_stop.clone()) }</p>
            }
        </div>
    }
}

#[component]
pub(crate) fn NotFound() -> Html {
    let words = use_words();
    html!(<Message title={words.say("site-not-found")}><p>{ words.say("site-not-found-text") }</p></Message>)
}

#[derive(Properties, PartialEq)]
pub(crate) struct CourseFailedProps {
    pub failure: CourseFailure,
}

#[component]
pub(crate) fn CourseFailed(props: &CourseFailedProps) -> Html {
    let words = use_words();
    html! {
        <Message title={words.say("site-course-failed")}>
            { course_failure(&words, &props.failure) }
            if let Some(href) = crate::route::link(&[], &Route::Course) {
                <p><a {href}>{ words.say("site-course-close") }</a></p>
            }
        </Message>
    }
}

pub(crate) fn course_failure(words: &Words, failure: &CourseFailure) -> Html {
    let problems = match failure {
        CourseFailure::Faulty(problems) => problems,
        CourseFailure::Stopped => return fault(None, words.sentence("site-opening-stopped", &[])),
        CourseFailure::Unread { name, why } => {
            let hint = (*why == Unread::Failed).then(|| words.say("site-course-unreachable"));
            return fault(None, Sentence { text: say_unread(words, name, *why), hint });
        }
    };
    let more = problems.len().saturating_sub(PROBLEMS_SHOWN);
    html! {
        <>
            for problem in problems.iter().take(PROBLEMS_SHOWN) {
                { fault(Some(format!("{}:{}", problem.file, problem.line)), words.course_problem(problem)) }
            }
            if more > 0 {
                <p class="muted">{ words.say_with("site-more-problems", &[("count", more.into())]) }</p>
            }
        </>
    }
}

/// What is wrong, where, and what to do about it.
pub(crate) fn fault(place: Option<String>, Sentence { text, hint }: Sentence) -> Html {
    html! {
        <div class="notice bad fault">
            if let Some(place) = place {
                <strong>{ place }</strong>
            }
            <p><Prose {text} /></p>
            if let Some(text) = hint {
                <p><Prose {text} /></p>
            }
        </div>
    }
}
