//! A text to copy, with its button.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::clipboard::copy;
use crate::icon::Icon;
use crate::language::use_words;

#[derive(Properties, PartialEq)]
pub(super) struct SnippetProps {
    pub name: &'static str,
    pub label: AttrValue,
    pub text: AttrValue,
}

#[component]
pub(super) fn Snippet(SnippetProps { name, label, text }: &SnippetProps) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let tried = use_state_eq(|| None::<(AttrValue, bool)>);
    let outcome = tried
        .as_ref()
        .filter(|(tried, _)| tried == text)
        .map(|&(_, copied)| if copied { words.say("site-copied") } else { words.say("site-copy-by-hand") });
    let onclick = {
        let (field, text) = (field.clone(), text.clone());
        move |_| {
            let (field, text, tried) = (field.cast::<HtmlTextAreaElement>(), text.clone(), tried.setter());
            wasm_bindgen_futures::spawn_local(async move {
                let copied = copy(&text).await;
                if let Some(field) = field.filter(|_| !copied) {
                    field.focus().ok();
                    field.select();
                }
                tried.set(Some((text, copied)));
            });
        }
    };
    let id = format!("share-{name}");
    html! {
        <div class="snippet">
            <label for={id.clone()}>{ label }</label>
            <span class="muted" role="status">{ outcome }</span>
            <button class="button small" aria-label={format!("{}: {label}", words.say("site-copy"))} {onclick}>
                { Icon::Copy.html() }{ words.say("site-copy") }
            </button>
            <textarea {id} ref={field} class="field code" readonly=true rows="2" value={text} />
        </div>
    }
}
