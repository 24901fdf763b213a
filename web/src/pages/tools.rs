//! The buttons that a page adds to the workbench's bar.

use yew::prelude::*;

use crate::dialogs::export::ExportDialog;
use crate::icon::Icon;
use crate::language::use_words;

pub(super) fn tool(name: &'static str, icon: Icon, label: String, on_click: Callback<()>) -> Html {
    html! {
        <button class="button quiet small" data-action={name} title={label.clone()} onclick={on_click.reform(drop)}>
            { icon.html() }<span class="tool-label">{ label }</span>
        </button>
    }
}

#[component]
pub(super) fn ExportButton() -> Html {
    let words = use_words();
    let open = use_state_eq(|| false);
    let setter = open.setter();
    let set_open = Callback::from(move |on| setter.set(on));
    html! {
        <>
            { tool("export", Icon::Download, words.say("site-export"), set_open.reform(|()| true)) }
            if *open {
                <ExportDialog on_close={set_open.reform(|()| false)} />
            }
        </>
    }
}
