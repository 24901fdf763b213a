//! Export: the scenario as YAML, the node table as CSV, or the whole scenario as a file to open again.

use std::rc::Rc;

use scenario::stored::Draft;
use scenario::{Export, Session};
use yew::prelude::*;

use super::private_values::PrivateValues;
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
    let yaml = use_task((), |()| async { Some(scenario::export_yaml(&*on_screen()?).await) });
    let yaml = yaml.as_deref().and_then(Option::as_ref).map(|Export { text, left_out }| {
        let caveat =
            (*left_out > 0).then(|| words.say_with("import-not-exported", &[("count", left_out.into())]));
        (caveat.iter().map(|caveat| format!("# {caveat}\n")).collect::<String>() + text, caveat)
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
    let yaml = yaml.map_or_else(
        || busy(&words),
        |(text, caveat)| {
            let download = move |_| download_text("podplace-cluster.yaml", "application/yaml", &text);
            html! {
                <>
                    { offer("export-yaml", "YAML".into(), words.say("site-export-yaml"), download.into()) }
                    { caveat.map(|caveat| html!(<p class="notice warn left-out">{ caveat }</p>)) }
                </>
            }
        },
    );
    html! {
        <Dialog title={words.say("site-export")} on_close={&props.on_close}>
            <div class="export-yaml">{ yaml }</div>
            { offer("export-csv", "CSV".into(), words.say("site-export-csv"), at_once(download_csv)) }
            <PrivateValues>
                { offer("save-file", words.say("site-scenario-file"), words.say("site-export-scenario"), at_once(download_scenario)) }
            </PrivateValues>
        </Dialog>
    }
}
