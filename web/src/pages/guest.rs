//! Someone else's scenario, from a share link or a live example. Each keeps a draft of its own.

use std::rc::Rc;

use scenario::stored::{LINK_INFLATED_BYTES, LinkError, digest, read_link, write_link};
use scenario::{Scenario, Session};
use words::{Sentence, Words};
use yew::prelude::*;

use super::embed_bar::EmbedBar;
use super::message::{Message, Waiting, fault};
use super::tools::{ExportButton, tool};
use crate::desk::{Start, use_desk};
use crate::hosting::frame::Example;
use crate::icon::Icon;
use crate::kept::Place;
use crate::language::use_words;
use crate::notice::Notice;
use crate::route::{Route, use_title};
use crate::site::use_setting;
use crate::task::use_task;
use crate::workbench::{Panes, Workbench, first_scenario};

#[derive(Properties, PartialEq)]
pub(crate) struct SharedScenarioProps {
    pub data: String,
}

#[component]
pub(crate) fn SharedScenario(SharedScenarioProps { data }: &SharedScenarioProps) -> Html {
    let words = use_words();
    let opened = use_task((), |()| {
        let scenario = read_link(data);
        async move { Ok(Session::open_pausing(scenario?).await.map(Rc::new)) }
    });
    let Some(opened) = opened else { return html!(<Waiting />) };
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
    let opened = use_task((example.clone(), words.clone()), |(example, words)| {
        open_example(example.clone(), words.clone())
    });
    let Some(opened) = opened else { return html!(<Waiting />) };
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
async fn open_example(example: Rc<Example>, words: Rc<Words>) -> Result<Rc<Session>, Sentence> {
    let Example { manifest, nodes } = &*example;
    let mut scenario = first_scenario();
    if !manifest.trim().is_empty() {
        scenario.files = [("pod.yaml".to_owned(), manifest.clone())].into();
    }
    if !nodes.trim().is_empty() {
        let start = scenario::import_pausing(nodes).await.map_err(|error| words.import_error(&error))?.start;
        scenario = Scenario { start, files: scenario.files, actions: Vec::new() };
    }
    Session::open_pausing(scenario).await.map(Rc::new).map_err(|error| words.start_error(&error))
}

#[derive(Properties, PartialEq)]
struct GuestProps {
    place: Place,
    original: Rc<Session>,
    title: String,
}

/// Changes here never reach the visitor's own playground.
#[component]
fn Guest(GuestProps { place, original, title }: &GuestProps) -> Html {
    let (words, embed) = (use_words(), use_setting().launch.embed);
    let desk = use_desk(place, original, Start::Drafts);
    let link =
        use_memo((), |()| embed.then(|| write_link(&original.scenario()).ok().map(Route::Share)).flatten());
    use_title(title.clone());
    if desk.is_opening() {
        return html!(<Waiting />);
    }
    let toolbar = html! {
        <>
            { tool("reset", Icon::Reset, words.say("site-original"), desk.on(|desk, ()| desk.reset())) }
            if !embed {
                <ExportButton />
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
            { desk.undo_notice(&words, words.say("site-original-restored")) }
            <Workbench session={desk.work().session} on_change={desk.on_session()} {toolbar}
                panes={Panes { compact: embed, presets: false, ..Panes::default() }} />
        </>
    }
}
