//! The dialog that the model has open.

mod export;
mod handout;
mod import;
mod share;
mod versions;

use std::rc::Rc;

use words::Words;
use workbench::view::{DialogView, SolutionView};
use workbench::{DialogIntent, WorkIntent};
use yew::prelude::*;

use crate::controls::fault;
use crate::dialog::Dialog;
use crate::language::use_words;
use crate::markdown::code_block;
use crate::model::{Model, use_model};
use crate::panes::WhatIf;
use export::ExportDialog;
use import::ImportDialog;
use share::ShareDialog;
use versions::VersionsDialog;

#[derive(Properties, PartialEq)]
pub(crate) struct OpenDialogProps {
    pub dialog: Rc<DialogView>,
}

#[component]
pub(crate) fn OpenDialog(OpenDialogProps { dialog }: &OpenDialogProps) -> Html {
    let (words, model) = (use_words(), use_model());
    match &**dialog {
        DialogView::Import(import) => html!(<ImportDialog import={import.clone()}/>),
        DialogView::Export(export) => html!(<ExportDialog export={export.clone()}/>),
        DialogView::Share(share) => html!(<ShareDialog share={(**share).clone()}/>),
        DialogView::WhatIf(it) => html!(<WhatIf what_if={(**it).clone()}/>),
        DialogView::Versions(list) => html!(<VersionsDialog list={list.clone()}/>),
        DialogView::Solution(it) => solution(&words, &model, it),
        DialogView::Unstored => unstored(&words, &model),
        DialogView::CourseFailed(message) => html! {
            <Dialog title={message.title.clone()} on_close={model.on(DialogIntent::Close)}>
                { for message.faults.iter().map(fault) }
                { message.text.as_ref().map(|text| html!(<p class="muted">{ text }</p>)) }
            </Dialog>
        },
    }
}

fn solution(words: &Words, model: &Model, SolutionView { text, is_yaml, action }: &SolutionView) -> Html {
    let actions =
        html!(<button class="button primary" onclick={model.on(WorkIntent::UseSolution)}>{ action }</button>);
    html! {
        <Dialog class="solution" title={words.say("site-solution")} on_close={model.on(DialogIntent::Close)} {actions}>
            { code_block(text, *is_yaml) }
        </Dialog>
    }
}

fn unstored(words: &Words, model: &Model) -> Html {
    let actions = html! {
        <>
            <button class="button" onclick={model.on(WorkIntent::GoOnUnstored(true))}>{ words.say("site-unstored-go-on") }</button>
            <button class="button primary" onclick={model.on(WorkIntent::SaveAsFile)}>{ words.say("site-save-file") }</button>
        </>
    };
    html! {
        <Dialog title={words.say("site-unstored")} on_close={model.on(WorkIntent::GoOnUnstored(false))} {actions}>
            <p>{ words.say("site-unstored-text") }</p>
        </Dialog>
    }
}
