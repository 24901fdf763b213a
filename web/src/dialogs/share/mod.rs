//! The Share dialog: a link, two ways to embed, and packages for a grade book or a room with no network.

mod chooser;
mod packages;
mod snippet;
mod target;

use scenario::stored::{TooLarge, write_link};
use words::Words;
use yew::prelude::*;

use self::chooser::Chooser;
use self::packages::ScormOffer;
use self::snippet::Snippet;
use self::target::Target;
use super::export::download_scenario;
use super::private_values::PrivateValues;
use crate::desk::on_screen;
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::use_words;
use crate::library::{Library, Origin};
use crate::notice::action;
use crate::route::Route;
use crate::site::use_setting;

#[derive(Properties, PartialEq)]
pub(crate) struct ShareButtonProps {
    pub route: Route,
}

#[component]
pub(crate) fn ShareButton(props: &ShareButtonProps) -> Html {
    let words = use_words();
    let open = use_state_eq(|| false);
    let setter = open.setter();
    let set_open = Callback::from(move |on| setter.set(on));
    html! {
        <>
            <button class="button quiet" data-action="share" onclick={set_open.reform(|_| true)}>
                { Icon::Share.html() }<span class="tool-label">{ words.say("site-share") }</span>
            </button>
            if *open {
                <ShareDialog route={props.route.clone()} on_close={set_open.reform(|()| false)} />
            }
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Drill,
    Exercises,
    Scenario,
}

#[derive(Properties, PartialEq)]
struct ShareDialogProps {
    route: Route,
    on_close: Callback<()>,
}

#[component]
fn ShareDialog(ShareDialogProps { route, on_close }: &ShareDialogProps) -> Html {
    let (words, library) = (use_words(), use_setting().library.clone());
    let data = use_memo((), |()| on_screen().map(|session| write_link(&session.scenario_to_share())));
    let subjects: &[_] = match route {
        Route::Drill(_) if data.is_some() => &[Subject::Drill, Subject::Scenario, Subject::Exercises],
        Route::Exercise(_) if data.is_some() => &[Subject::Exercises, Subject::Scenario],
        _ if data.is_some() => &[Subject::Scenario, Subject::Exercises],
        _ => &[Subject::Exercises],
    };
    let subject = use_state_eq(|| subjects[0]);
    let chosen = use_state_eq(|| match route.exercise().filter(|id| library.exercise(id).is_some()) {
        Some(id) => vec![id.to_owned()],
        None => library.assigned.clone(),
    });

    let tab = |&option: &Subject| {
        let label = match option {
            Subject::Drill => words.say("site-share-drill"),
            Subject::Exercises => words.say("site-share-exercises"),
            Subject::Scenario => words.say("site-share-scenario"),
        };
        let (pressed, subject) = ((option == *subject).to_string(), subject.setter());
        html!(<button aria-pressed={pressed} onclick={move |_| subject.set(option)}>{ label }</button>)
    };
    let body = match (*subject, &*data) {
        (Subject::Drill, _) => snippets(&words, &Target::page(route.clone(), words.language())),
        (Subject::Scenario, Some(data)) => html!(<PrivateValues>{ scenario(&words, data) }</PrivateValues>),
        _ => exercises(&words, &library, &chosen),
    };
    html! {
        <Dialog class="share" title={words.say("site-share")} {on_close} actions={packages::ready_made(&words)}>
            if subjects.len() > 1 {
                <div class="segments">{ subjects.iter().map(tab).collect::<Html>() }</div>
            }
            { body }
        </Dialog>
    }
}

fn scenario(words: &Words, data: &Result<String, TooLarge>) -> Html {
    let save = Callback::from(|()| drop(on_screen().inspect(|session| download_scenario(session))));
    match data {
        Ok(data) => html! {
            <>
                <p class="muted">{ words.say("site-share-scenario-text") }</p>
                { snippets(words, &Target::page(Route::Share(data.clone()), words.language())) }
            </>
        },
        Err(TooLarge) => html! {
            <div class="notice warn offer">
                <p role="alert">{ words.say("site-share-too-large") }</p>
                { action("save-file", words.say("site-save-file"), save) }
            </div>
        },
    }
}

fn exercises(words: &Words, library: &Library, chosen: &UseStateHandle<Vec<String>>) -> Html {
    let setter = chosen.setter();
    html! {
        <>
            <Chooser chosen={chosen.to_vec()} on_change={move |new| setter.set(new)} />
            if !chosen.is_empty() {
                if matches!(library.origin, Origin::Files(_)) {
                    <p class="notice">{ words.say("site-share-course-file") }</p>
                } else {
                    { snippets(words, &Target::exercises(library, chosen, words.language())) }
                }
                <ScormOffer chosen={chosen.to_vec()} />
            }
        </>
    }
}

fn snippets(words: &Words, target: &Target) -> Html {
    let Some(link) = target.link() else { return Html::default() };
    let snippet =
        |name, label: String, text: Option<String>| text.map(|text| html!(<Snippet {name} {label} {text} />));
    html! {
        <>
            { snippet("link", words.say("site-share-link"), Some(link.clone())) }
            if link.starts_with("http") {
                { snippet("element", words.say("site-share-element"), target.element()) }
                { snippet("iframe", words.say("site-share-iframe"), target.iframe()) }
            } else {
                <p class="notice">{ words.say("site-share-local") }</p>
            }
        </>
    }
}
