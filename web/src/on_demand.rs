//! The parts of the page that a learner's first visit does without.
//!
//! `#[wasm_split(NAME)]` makes a function `async`: it first waits for the module of that name. The build moves there
//! all the code and the constants that only such functions reach, in whichever crate they are.

use gloo::utils::{body, document};
use manifest::NotText;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use workbench::Intent;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::controls::{button, fault};
use crate::model::{Model, use_model};
use crate::pages::Waiting;

type Loaded = Result<fn() -> Html, SplitLoaderError>;

#[wasm_split(teacher, fallible)]
fn teacher() -> Loaded {
    Ok(crate::teacher::page)
}

/// The library brings the tables of every East Asian encoding along, which are a twentieth of the engine.
#[wasm_split(decoder, fallible)]
pub(crate) fn decode(bytes: Vec<u8>) -> Result<Result<String, NotText>, SplitLoaderError> {
    Ok(manifest::decode(&bytes))
}

#[component]
pub(crate) fn TeacherPage() -> Html {
    use_module(teacher)
}

/// The page that `load` gives, once its module has arrived.
#[hook]
fn use_module<Loading>(load: fn() -> Loading) -> Html
where
    Loading: Future<Output = Loaded> + 'static,
{
    let (model, loaded) = (use_model(), use_state(|| None));
    use_effect_with(loaded.is_none(), {
        let loaded = loaded.setter();
        move |&is_waiting| match is_waiting {
            true => spawn_local(async move { loaded.set(Some(load().await)) }),
            false => focus_heading_if_lost(),
        }
    });
    match *loaded {
        None => html!(<Waiting stop={None}/>),
        Some(Ok(page)) => page(),
        Some(Err(_)) => failure(&model, Callback::from(move |_| loaded.set(None))),
    }
}

fn failure(model: &Model, retry: Callback<MouseEvent>) -> Html {
    let message = model.ask(|app| app.module_failure());
    html! {
        <div class="sheet message">
            <h1>{ &message.title }</h1>
            { for message.faults.iter().map(fault) }
            <div class="button-row">
                for it in &message.buttons {
                    if it.intent == Intent::FetchAgain {
                        <button class="button small" onclick={&retry}>{ &it.label }</button>
                    } else {
                        { button(model, it) }
                    }
                }
            </div>
        </div>
    }
}

/// For when what had the focus may be gone, as is the waiting view's heading once the page has come.
pub(crate) fn focus_heading_if_lost() {
    let is_lost = document().active_element().is_none_or(|focused| focused == *body());
    if let Some(heading) = document().query_selector("main h1").ok().flatten().filter(|_| is_lost) {
        heading.set_attribute("tabindex", "-1").ok();
        crate::hosting::scrolling::focus(&heading);
    }
}
