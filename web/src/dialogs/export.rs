//! Export: the cluster as a snapshot or as manifests, the node table as CSV, or the whole scenario as a file.

use workbench::view::ExportView;
use workbench::{DialogIntent, Intent};
use yew::prelude::*;

use super::handout::account;
use crate::controls::{busy, prose};
use crate::dialog::Dialog;
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(super) struct ExportProps {
    pub export: ExportView,
}

#[component]
pub(super) fn ExportDialog(ExportProps { export }: &ExportProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let offer = |label: String, about: &str, is_ready: bool, intent: Intent| {
        html! {
            <div class="offer">
                <p>{ prose(&words.say(about)) }</p>
                if is_ready {
                    <button class="button" onclick={model.on(intent)}>{ Icon::Download.html() }{ label }</button>
                } else {
                    { busy(&words) }
                }
            </div>
        }
    };
    let is_searched = !export.handout.is_making;
    html! {
        <Dialog class="export" title={words.say("site-export")} on_close={model.on(DialogIntent::Close)}>
            { offer(words.say("site-scenario-file"), "site-export-scenario", is_searched, DialogIntent::DownloadScenario.into()) }
            { account(&words, &model, &export.handout) }
            { offer(words.say("site-export-snapshot"), "site-export-snapshot-text", is_searched, DialogIntent::DownloadSnapshot.into()) }
            { offer(words.say("site-export-manifests"), "site-export-manifests-text", export.has_manifests, DialogIntent::DownloadManifests.into()) }
            <>for caveat in &export.caveats { <p class="notice warn">{ prose(caveat) }</p> }</>
            { offer("CSV".into(), "site-export-csv", true, DialogIntent::DownloadSheet.into()) }
        </Dialog>
    }
}
