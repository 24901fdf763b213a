//! Export: the scenario as YAML, the node table as CSV, or the whole scenario as a file to open again.

use std::rc::Rc;

use scenario::Session;
use scenario::stored::Draft;
use yew::prelude::*;

use crate::browser::files::download_text;
use crate::desk::on_screen;
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::{Prose, use_words};
use crate::notice::busy;
use crate::task::use_task;

pub(crate) fn download_scenario(session: &Session) {
    let draft = Draft { scenario: session.scenario(), saved_at: crate::kept::now(), ..Draft::default() };
    download_text("podplace-scenario.json", "application/json", &draft.write());
}

async fn download_yaml(session: Rc<Session>) {
    let text = scenario::export_yaml_pausing(session.cluster()).await;
    download_text("podplace-cluster.yaml", "application/yaml", &text);
}

fn download_csv(session: &Session) {
    download_text("podplace-nodes.csv", "text/csv", &scenario::export_csv(session.cluster()));
}

#[derive(Properties, PartialEq)]
pub(crate) struct ExportProps {
    pub on_close: Callback<()>,
}

#[component]
pub(crate) fn ExportDialog(props: &ExportProps) -> Html {
    let words = use_words();
    let asked = use_state(|| 0_usize);
    let written = use_task(*asked, |&asked| async move {
        if let Some(session) = on_screen().filter(|_| asked > 0) {
            download_yaml(session).await;
        }
    });
    let at_once = |download: fn(&Session)| {
        Callback::from(move |_| on_screen().iter().map(Rc::as_ref).for_each(download))
    };
    let offer = |name: &'static str, label: String, about: String, onclick: Callback<MouseEvent>| {
        html! {
            <div class="offer">
                <p><Prose text={about} /></p>
                <button class="button" data-action={name} {onclick}>{ Icon::Download.html() }{ label }</button>
            </div>
        }
    };
    html! {
        <Dialog title={words.say("site-export")} on_close={&props.on_close}>
            { offer("export-yaml", "YAML".into(), words.say("site-export-yaml"), Callback::from(move |_| asked.set(*asked + 1))) }
            { offer("export-csv", "CSV".into(), words.say("site-export-csv"), at_once(download_csv)) }
            { offer("save-file", words.say("site-scenario-file"), words.say("site-export-scenario"), at_once(download_scenario)) }
            { written.is_none().then(|| busy(&words)) }
        </Dialog>
    }
}
