//! Export: the scenario as YAML, the node table as CSV, or the whole scenario as a file to open again.

use std::rc::Rc;

use scenario::Session;
use scenario::stored::Draft;
use yew::prelude::*;

use crate::browser::files::download_text;
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::{Prose, use_words};

pub(crate) fn download_scenario(session: &Session) {
    let draft = Draft { scenario: session.scenario(), saved_at: crate::kept::now(), ..Draft::default() };
    download_text("podplace-scenario.json", "application/json", &draft.write());
}

fn download_yaml(session: &Session) {
    download_text("podplace-cluster.yaml", "application/yaml", &scenario::export_yaml(session.cluster()));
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
    let offer = |name: &'static str, label: String, about: String, download: fn(&Session)| {
        let onclick = move |_| crate::desk::on_screen().iter().map(Rc::as_ref).for_each(download);
        html! {
            <div class="offer">
                <p><Prose text={about} /></p>
                <button class="button" data-action={name} {onclick}>{ Icon::Download.html() }{ label }</button>
            </div>
        }
    };
    html! {
        <Dialog title={words.say("site-export")} on_close={&props.on_close}>
            { offer("export-yaml", "YAML".into(), words.say("site-export-yaml"), download_yaml) }
            { offer("export-csv", "CSV".into(), words.say("site-export-csv"), download_csv) }
            { offer("save-file", words.say("site-scenario-file"), words.say("site-export-scenario"), download_scenario) }
        </Dialog>
    }
}
