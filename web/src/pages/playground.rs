//! The playground, and its two guests: a shared scenario and a live example. Each keeps a draft of its own.

use std::rc::Rc;

use scenario::stored::{LINK_INFLATED_BYTES, LinkError, digest, read_link, write_link};
use scenario::{Scenario, Session};
use words::{Sentence, Words};
use yew::prelude::*;

use super::embed_bar::EmbedBar;
use super::message::{Message, fault};
use crate::browser::storage::Storage;
use crate::desk::{Desk, Start, use_desk};
use crate::dialogs::export::ExportDialog;
use crate::dialogs::import::ImportDialog;
use crate::hosting::frame::Example;
use crate::icon::Icon;
use crate::inbox::Inbox;
use crate::kept::Place;
use crate::language::use_words;
use crate::notice::{Notice, action};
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
    let exporting = use_state_eq(|| false);
    use_title(words.say("site-playground"));

    let (session, embed) = (desk.work().session, setting.launch.embed);
    let set_exporting = |on| {
        let exporting = exporting.setter();
        Callback::from(move |()| exporting.set(on))
    };
    let toolbar = html! {
        <>
            { tool("import", Icon::Upload, words.say("site-import"), inbox.on(|inbox, ()| inbox.import(Vec::new()))) }
            { tool("export", Icon::Download, words.say("site-export"), set_exporting(true)) }
        </>
    };
    let on_import = desk.on(|desk, session: Rc<Session>| desk.replace(session));
    html! {
        <>
            <h1 class="visually-hidden">{ words.say("site-playground") }</h1>
            { desk.notices(&words) }
            { undo_notice(&desk, &words, words.say("site-imported")) }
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
            if *exporting {
                <ExportDialog on_close={set_exporting(false)} />
            }
        </>
    }
}

fn tool(name: &'static str, icon: Icon, label: String, on_click: Callback<()>) -> Html {
    html! {
        <button class="button quiet small" data-action={name} title={label.clone()} onclick={on_click.reform(drop)}>
            { icon.html() }<span class="tool-label">{ label }</span>
        </button>
    }
}

fn undo_notice(desk: &Desk, words: &Words, text: String) -> Html {
    let undo = action("undo-replace", words.say("site-undo"), desk.on(|desk, ()| desk.undo_replace()));
    html!(if desk.can_undo_replace() { <Notice {text}>{ undo }</Notice> })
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
            <p><strong>{ words.say("site-welcome") }</strong>{ " " }<span class="welcome-text">{ words.say("site-welcome-try") }</span></p>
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

#[derive(Properties, PartialEq)]
pub(crate) struct SharedScenarioProps {
    pub data: String,
}

#[component]
pub(crate) fn SharedScenario(SharedScenarioProps { data }: &SharedScenarioProps) -> Html {
    let words = use_words();
    let opened = use_memo((), |()| read_link(data).map(|scenario| Session::open(scenario).map(Rc::new)));
    let sentence = match &*opened {
        Ok(Ok(original)) => {
            let place = Place::new("shared", &digest(data));
            return html!(<Guest {place} {original} title={words.say("site-shared")} />);
        }
        Ok(Err(error)) => words.start_error(error),
        Err(LinkError::Truncated) => words.sentence("site-link-truncated", &[]),
        Err(LinkError::Damaged) => words.sentence("site-link-damaged", &[]),
        Err(LinkError::Newer) => words.sentence("site-link-newer", &[]),
        Err(LinkError::TooLarge) => {
            words.sentence("site-link-bomb", &[("limit", (LINK_INFLATED_BYTES >> 20).into())])
        }
    };
    html!(<Message title={words.say("site-link-failed")}>{ fault(None, sentence) }</Message>)
}

#[derive(Properties, PartialEq)]
pub(crate) struct LiveExampleProps {
    pub example: Rc<Example>,
}

#[component]
pub(crate) fn LiveExample(LiveExampleProps { example }: &LiveExampleProps) -> Html {
    let words = use_words();
    let opened = use_memo((example.clone(), words.clone()), |(example, words)| open_example(example, words));
    let name = digest(&[&*example.manifest, &example.nodes].join("\0"));
    match &*opened {
        Ok(original) => html! {
            <>
                <Guest key={&*name} place={Place::new("example", &name)} {original} title={words.say("site-example")} />
            </>
        },
        Err(sentence) => {
            html!(<Message title={words.say("site-example-failed")}>{ fault(None, sentence.clone()) }</Message>)
        }
    }
}

/// What the example leaves out comes from the first scenario.
fn open_example(Example { manifest, nodes }: &Example, words: &Words) -> Result<Rc<Session>, Sentence> {
    let mut scenario = first_scenario();
    if !manifest.trim().is_empty() {
        scenario.files = [("pod.yaml".to_owned(), manifest.clone())].into();
    }
    if !nodes.trim().is_empty() {
        let start = scenario::import(nodes).map_err(|error| words.import_error(&error))?.start;
        scenario = Scenario { start, files: scenario.files, actions: Vec::new() };
    }
    Session::open(scenario).map(Rc::new).map_err(|error| words.start_error(&error))
}

#[derive(Properties, PartialEq)]
struct GuestProps {
    place: Place,
    original: Rc<Session>,
    title: String,
}

/// Someone else's scenario. Changes to it never reach the visitor's own playground.
#[component]
fn Guest(GuestProps { place, original, title }: &GuestProps) -> Html {
    let (words, embed) = (use_words(), use_setting().launch.embed);
    let desk = use_desk(place, original, Start::Drafts);
    let link =
        use_memo((), |()| embed.then(|| write_link(&original.scenario()).ok().map(Route::Share)).flatten());
    let exporting = use_state_eq(|| false);
    use_title(title.clone());
    let set_exporting = |on| {
        let exporting = exporting.setter();
        Callback::from(move |()| exporting.set(on))
    };
    let toolbar = html! {
        <>
            { tool("reset", Icon::Reset, words.say("site-original"), desk.on(|desk, ()| desk.reset())) }
            if !embed {
                { tool("export", Icon::Download, words.say("site-export"), set_exporting(true)) }
            }
        </>
    };
    html! {
        <>
            if embed {
                <EmbedBar route={(*link).clone()}><h1>{ title }</h1></EmbedBar>
            } else {
                <h1 class="visually-hidden">{ title }</h1>
                <Notice text={words.say("site-shared-text")} />
            }
            { desk.notices(&words) }
            { undo_notice(&desk, &words, words.say("site-original-restored")) }
            <Workbench session={desk.work().session} on_change={desk.on_session()} {toolbar}
                panes={Panes { compact: embed, presets: false, ..Panes::default() }} />
            if *exporting {
                <ExportDialog on_close={set_exporting(false)} />
            }
        </>
    }
}
