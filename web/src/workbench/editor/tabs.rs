//! The head of the editor: a tab for each file, and Apply.

use yew::prelude::*;

use super::EditorProps;

use crate::icon::Icon;
use crate::language::use_words;
use crate::workbench::controls::{Confirmation, InlineField, choice, tool};
use crate::workbench::message::Message;
use crate::workbench::script::save_command;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Name,
    Delete,
}

#[component]
pub(super) fn FileTabs(props: &EditorProps) -> Html {
    let words = use_words();
    let EditorProps { session, file, outbox, .. } = props;
    let question = use_state_eq(|| None);
    let ask = |asked: Option<Question>| {
        let question = question.setter();
        Callback::from(move |()| question.set(asked))
    };
    let asking = |asked| Some(ask(Some(asked)).reform(drop));
    let answer = |message: Option<Message>| {
        let outbox = outbox.clone();
        ask(None).reform(move |_: MouseEvent| message.iter().for_each(|message| outbox.emit(message.clone())))
    };
    let on_done = ask(None).reform({
        let outbox = outbox.clone();
        move |(name, _): (Option<String>, bool)| {
            if let Some(name) = name.filter(|name| !name.is_empty()) {
                outbox.emit(Message::Open(if name.contains('.') { name } else { name + ".yaml" }));
            }
        }
    });
    let names = session.files().keys().chain(session.files().is_empty().then_some(file));
    let tab = |name: &String| choice(name.clone(), name == file, Message::Open(name.clone()).on(outbox));
    let (delete, deleting) = (
        answer(Some(Message::Delete(file.clone()))),
        words.say_with("workbench-delete-file", &[("file", file.into())]),
    );
    let saving = save_command(session, file).is_some();
    let apply = match (saving, props.needs_replace) {
        (true, _) => Some("workbench-save"),
        _ if !props.apply => None,
        (_, true) => Some("workbench-replace"),
        _ => Some("workbench-apply"),
    };
    html! {
        <div class="pane-head">
            <div class="pane-tabs file-tabs" role="group" aria-label={words.say("workbench-files")}>
                { for names.map(tab) }
                if *question == Some(Question::Name) {
                    <InlineField label={words.say("workbench-file-name")} {on_done}/>
                } else if props.manage && !props.read_only {
                    { tool(Icon::Plus, words.say("workbench-new-file"), asking(Question::Name)) }
                    if session.files().len() > 1 && !saving {
                        { tool(Icon::Trash, deleting.clone(), asking(Question::Delete)) }
                    }
                }
            </div>
            if saving {
                <button class="button small" onclick={delete.clone()}>
                    { words.say("workbench-discard") }
                </button>
            }
            if let Some(apply) = apply.map(|id| words.sentence(id, &[])) {
                <button class="button primary small" title={apply.hint} onclick={Message::Apply.on(outbox)}>
                    { Icon::Play.html() }{ apply.text }
                </button>
            }
            if *question == Some(Question::Delete) {
                <Confirmation title={deleting.clone()} warning={words.say("workbench-delete-warning")}
                    action={deleting} on_confirm={delete} on_close={ask(None)}/>
            }
        </div>
    }
}
