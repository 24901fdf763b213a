//! Files that the user brings, by dropping them anywhere on the page or by picking them.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlInputElement};
use words::Words;
use yew::prelude::*;

use crate::browser::files::{Unread, read_text};
use crate::icon::Icon;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Incoming {
    pub name: String,
    pub text: Result<AttrValue, Unread>,
}

impl Incoming {
    /// A course opens with a top-level `format`, which no manifest or table has.
    pub(crate) fn looks_like_a_course(&self) -> bool {
        self.text.as_ref().is_ok_and(|text| text.lines().any(|line| line.starts_with("format:")))
    }
}

pub(crate) fn say_unread(words: &Words, name: &str, unread: Unread) -> String {
    let name = ("name", name.into());
    match unread {
        Unread::TooLarge => words
            .say_with("site-file-too-large", &[name, ("limit", (manifest::limits::FILE_BYTES >> 20).into())]),
        Unread::Status(status) => words.say_with("site-file-status", &[name, ("status", status.into())]),
        Unread::Failed => words.say_with("site-file-unread", &[name]),
    }
}

fn receive(files: Option<FileList>, on_files: Callback<Vec<Incoming>>) {
    let files: Vec<_> =
        files.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    wasm_bindgen_futures::spawn_local(async move {
        let mut read = Vec::new();
        for file in files {
            read.push(Incoming {
                name: file.name(),
                text: read_text(file.into()).await.map(AttrValue::from),
            });
        }
        if !read.is_empty() {
            on_files.emit(read);
        }
    });
}

/// Takes every drop of files that the editor has not taken, and those too if it comes `before_editor`.
#[hook]
pub(crate) fn use_drops(on_files: Callback<Vec<Incoming>>, before_editor: bool) {
    use_effect(move || {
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
    pub name: &'static str,
    pub label: AttrValue,
    pub on_files: Callback<Vec<Incoming>>,
    #[prop_or_default]
    pub multiple: bool,
}

#[component]
pub(crate) fn FilePicker(props: &FilePickerProps) -> Html {
    let on_files = props.on_files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        receive(input.files(), on_files.clone());
        // Or picking the same file again, once it is mended, would be no change.
        input.set_value("");
    };
    html! {
        <label class="button file-picker">
            { Icon::Upload.html() }{ &props.label }
            <input type="file" class="visually-hidden" name={props.name} multiple={props.multiple} {onchange} />
        </label>
    }
}
