//! Files that the user brings, by dropping them anywhere on the page or by picking them.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlInputElement};
use workbench::{FilePurpose, Incoming, Intent};
use yew::prelude::*;

use crate::browser::files::read_text;
use crate::icon::Icon;
use crate::model::use_model;

pub(crate) fn receive(files: Option<FileList>, on_files: Callback<Vec<Incoming>>) {
    let files: Vec<_> =
        files.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    wasm_bindgen_futures::spawn_local(async move {
        let mut read = Vec::new();
        for file in files {
            read.push(Incoming { name: file.name(), text: read_text(file.into()).await.map(Into::into) });
        }
        if !read.is_empty() {
            on_files.emit(read);
        }
    });
}

/// Takes every drop of files that the editor has not taken, and those too if it comes `before_editor`.
#[hook]
pub(crate) fn use_drops(on_files: Callback<Vec<Incoming>>, before_editor: bool) {
    use_effect_with(before_editor, move |_| {
        let listeners = ["dragover", "drop"].map(|name| {
            let phase = if before_editor { EventListenerPhase::Capture } else { EventListenerPhase::Bubble };
            let (on_files, options) = (on_files.clone(), EventListenerOptions { phase, passive: false });
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let data = event.unchecked_ref::<DragEvent>().data_transfer();
                let data = data.filter(|data| data.types().includes(&"Files".into(), 0));
                if let Some(data) = data.filter(|_| !event.default_prevented()) {
                    event.prevent_default();
                    if name == "drop" {
                        receive(data.files(), on_files.clone());
                    }
                }
            })
        });
        move || drop(listeners)
    });
}

#[derive(Properties, PartialEq)]
pub(crate) struct FilePickerProps {
    pub purpose: FilePurpose,
    pub label: AttrValue,
}

#[component]
pub(crate) fn FilePicker(props: &FilePickerProps) -> Html {
    let purpose = props.purpose;
    let on_files = use_model().with(move |files| Intent::Files(purpose, files));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        receive(input.files(), on_files.clone());
        // Or picking the same file again, once it is mended, would be no change.
        input.set_value("");
    };
    html! {
        <label class="button file-picker">
            { Icon::Upload.html() }{ &props.label }
            <input type="file" class="visually-hidden" multiple=true {onchange} />
        </label>
    }
}
