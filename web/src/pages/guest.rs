//! Someone else's scenario, from a share link or a live example. Each keeps a draft of its own.

use std::convert::identity;
use std::rc::Rc;

use budget::Budget;
use scenario::stored::{digest, link_budget, read_link, write_link};
use scenario::{Scenario, Session};
use yew::prelude::*;

use super::embed_bar::EmbedBar;
use super::message::Waiting;
use super::opening::{Pace, Unopened, use_opening};
use super::tools::{ExportButton, tool};
use crate::desk::{Start, use_desk};
use crate::hosting::frame::Example;
use crate::icon::Icon;
use crate::kept::Place;
use crate::language::use_words;
use crate::notice::Notice;
use crate::route::{Route, use_title};
use crate::site::use_setting;
use crate::workbench::{Panes, Workbench, first_scenario};

#[derive(Properties, PartialEq)]
pub(crate) struct SharedScenarioProps {
    pub data: String,
}

#[component]
pub(crate) fn SharedScenario(SharedScenarioProps { data }: &SharedScenarioProps) -> Html {
    let words = use_words();
    let opened = use_opening((), words.say("site-link-failed"), |(), pace| open_link(data.clone(), pace));
    let place = Place::new("shared", &digest(data));
    opened.map_or_else(
        identity,
        |original| html!(<Guest {place} {original} title={words.say("site-shared")} />),
    )
}

async fn open_link(data: String, pace: Pace) -> Result<Session, Unopened> {
    let scenario = read_link(&data).map_err(Unopened::Link)?;
    pace.open(link_budget(&data, &scenario), scenario).await
}

#[derive(Properties, PartialEq)]
pub(crate) struct LiveExampleProps {
    pub example: Rc<Example>,
}

#[component]
pub(crate) fn LiveExample(LiveExampleProps { example }: &LiveExampleProps) -> Html {
    let words = use_words();
    let opened = use_opening(example.clone(), words.say("site-example-failed"), |example, pace| {
        open_example(example.clone(), pace)
    });
    let name = digest(&[&*example.manifest, &example.nodes].join("\0"));
    opened.map_or_else(identity, |original| {
        html! {
            <>
                <Guest key={&*name} place={Place::new("example", &name)} {original} title={words.say("site-example")} />
            </>
        }
    })
}

/// What the example leaves out comes from the first scenario.
async fn open_example(example: Rc<Example>, pace: Pace) -> Result<Session, Unopened> {
    let Example { manifest, nodes } = &*example;
    let mut scenario = first_scenario();
    if !manifest.trim().is_empty() {
        scenario.files = [("pod.yaml".to_owned(), manifest.clone())].into();
    }
    if !nodes.trim().is_empty() {
        let start = scenario::import_pausing(nodes).await.map_err(Unopened::Import)?.start;
        scenario = Scenario { start, files: scenario.files, ..Scenario::default() };
    }
    pace.open(Budget::for_input(scenario.bytes()), scenario).await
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
        return html!(<Waiting on_stop={desk.on_stop_opening()} />);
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
