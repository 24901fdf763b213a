//! The playground: every pane, no goal, and a welcome for the first visit.

use std::rc::Rc;

use scenario::Session;
use yew::prelude::*;

use super::message::Waiting;
use super::tools::{ExportButton, tool};
use crate::browser::storage::Storage;
use crate::desk::{Start, use_desk};
use crate::dialogs::import::ImportDialog;
use crate::icon::Icon;
use crate::inbox::Inbox;
use crate::kept::Place;
use crate::language::use_words;
use crate::route::{Route, use_title};
use crate::site::use_setting;
use crate::workbench::{Panes, Workbench, first_scenario};

const WELCOMED_KEY: &str = "podplace:welcomed";

#[derive(Properties, PartialEq)]
pub(crate) struct PlaygroundProps {
    pub inbox: Inbox,
}

#[component]
pub(crate) fn Playground(PlaygroundProps { inbox }: &PlaygroundProps) -> Html {
    let (words, setting) = (use_words(), use_setting());
    let first = use_memo((), |()| Session::open(first_scenario()).expect("the first preset opens"));
    let desk = use_desk(&Place::new("playground", "playground"), &first, Start::Drafts);
    use_title(words.say("site-playground"));
    if desk.is_opening() {
        return html!(<Waiting on_stop={desk.on_stop_opening()} />);
    }

    let (session, embed) = (desk.work().session, setting.launch.embed);
    let toolbar = html! {
        <>
            { tool("import", Icon::Upload, words.say("site-import"), inbox.on(|inbox, ()| inbox.import(Vec::new()))) }
            <ExportButton />
        </>
    };
    let on_import = desk.on(|desk, session: Rc<Session>| desk.replace(session));
    html! {
        <>
            <h1 class="visually-hidden">{ words.say("site-playground") }</h1>
            { desk.notices(&words) }
            { desk.undo_notice(&words, words.say("site-imported")) }
            if !embed && session.start() == first.start() {
                <Welcome />
            }
            <Workbench session={session.clone()} on_change={desk.on_session()} {toolbar}
                panes={Panes { compact: embed, ..Panes::default() }} />
            if let Some(files) = inbox.to_import() {
                <ImportDialog {session} files={files.to_vec()} {on_import}
                    on_files={inbox.on(|inbox, files| inbox.take_any(files, &Route::Playground))}
                    on_close={inbox.on(|inbox, ()| inbox.clear())} />
            }
        </>
    }
}

/// Says what to try on the first scenario, and where the course is, until it is put away.
#[component]
fn Welcome() -> Html {
    let (words, setting) = (use_words(), use_setting());
    let welcomed = use_state_eq(|| Storage::Local.get(WELCOMED_KEY).is_some());
    if *welcomed {
        return Html::default();
    }
    let dismiss = move |_| {
        Storage::Local.set(WELCOMED_KEY, "1").ok();
        welcomed.set(true);
    };
    let begun = setting.progress.count(&setting.library.assigned) > 0;
    let next = setting.progress.resume_at(&setting.library).map_or(Route::Course, Route::Exercise);
    html! {
        <div class="welcome">
            <p>
                <strong>{ words.say("site-welcome") }</strong>{ " " }
                <span class="welcome-text">{ words.say("site-welcome-try") }</span>
            </p>
            <a class="button primary" data-action="start" href={next.href()}>
                { if begun { words.say("site-continue") } else { words.say("site-start") } }
                { Icon::ChevronRight.html() }
            </a>
            <button class="button quiet square" aria-label={words.say("site-dismiss")} onclick={dismiss}>
                { Icon::Cross.html() }
            </button>
        </div>
    }
}
