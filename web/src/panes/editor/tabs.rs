//! The head of the editor: a tab for each file, what can be done to the files, and Apply.

use std::rc::Rc;

use web_sys::HtmlElement;
use workbench::BenchIntent;
use workbench::view::{EditorView, FileTab};
use yew::prelude::*;

use crate::controls::{once, optional, tool};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;
use crate::panes::field::name_field;

#[derive(Properties, PartialEq)]
pub(super) struct FileTabsProps {
    pub editor: Rc<EditorView>,
}

#[component]
pub(super) fn FileTabs(FileTabsProps { editor }: &FileTabsProps) -> Html {
    let (words, model, strip) = (use_words(), use_model(), use_node_ref());
    use_effect_with((strip.clone(), editor.file.clone(), editor.tabs.len()), |(strip, ..)| {
        reveal_open_tab(strip)
    });
    let tab = |FileTab { name, is_graded }: &FileTab| {
        html! {
            <button key={&**name} aria-pressed={(*name == editor.file).to_string()} title={name.clone()} onclick={model.on(BenchIntent::OpenFile(name.clone()))}>
                <span>{ name }</span>
                { is_graded.then(|| html!(<b class="badge">{ words.say("workbench-graded") }</b>)) }
            </button>
        }
    };
    let of_file = |id| words.say_with(id, &[("file", editor.file.as_str().into())]);
    html! {
        <>
            <div class="pane-head file-head">
                if editor.tabs.len() > 1 || editor.can_add {
                    <div ref={strip} class="pane-tabs file-tabs" role="group" aria-label={words.say("workbench-files")}>
                        { for editor.tabs.iter().map(tab) }
                    </div>
                } else {
                    <span class="pane-title file-name">{ &editor.file }</span>
                }
                <div class="file-tools">
                    if editor.can_add {
                        { tool(Icon::Plus, words.say("workbench-new-file"), Some(model.on(BenchIntent::NameFile { rename: false }))) }
                    }
                    if editor.is_edit {
                        <button class="button small" onclick={once(model.on(BenchIntent::DeleteFile))}>{ words.say("workbench-discard") }</button>
                    } else if editor.can_remove {
                        { tool(Icon::Pencil, of_file("workbench-rename-file"), Some(model.on(BenchIntent::NameFile { rename: true }))) }
                        { tool(Icon::Trash, of_file("workbench-delete-file"), Some(once(model.on(BenchIntent::DeleteFile)))) }
                    }
                    if let Some(apply) = &editor.button {
                        <button class="button primary small" title={apply.hint.clone()} onclick={once(model.on(BenchIntent::Apply))}>
                            { Icon::Play.html() }{ &apply.text }
                        </button>
                    }
                </div>
            </div>
            { optional(editor.naming.as_ref().map(|naming| name_field(&model, naming, "file-name-error", BenchIntent::FileNamed))) }
        </>
    }
}

/// Scrolls the strip alone, since `scrollIntoView` would move an embedding page too.
fn reveal_open_tab(strip: &NodeRef) {
    let Some(strip) = strip.cast::<HtmlElement>() else { return };
    if let Ok(Some(tab)) = strip.query_selector("[aria-pressed='true']") {
        let above = tab.get_bounding_client_rect().top() - strip.get_bounding_client_rect().top();
        strip.set_scroll_top(strip.scroll_top() + above as i32);
    }
}
