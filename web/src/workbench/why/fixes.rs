//! The smallest changes that were tried and worked, each applied with one click.

use advice::{Fix, OpenFile};
use gloo::timers::callback::Timeout;
use scenario::Session;
use words::Words;
use yew::prelude::*;

use crate::language::use_words;
use crate::task::use_task;
use crate::workbench::controls::{CommandLine, prose, sentence};
use crate::workbench::explanation::Explanation;
use crate::workbench::message::{Message, Outbox};
use crate::workbench::shared::Shared;

/// In milliseconds: trials wait for typing to pause.
const PAUSE: u32 = 200;

#[derive(Properties, PartialEq, Clone)]
pub(super) struct FixesProps {
    pub explanation: Shared<Explanation>,
    /// The node that the pod should get onto, if it matters which.
    pub node: Option<String>,
    pub session: Shared<Session>,
    pub file: String,
    pub outbox: Outbox,
}

#[component]
pub(super) fn Fixes(props: &FixesProps) -> Html {
    let words = use_words();
    let FixesProps { explanation, node, outbox, .. } = props;
    let question = (explanation.clone(), node.clone(), props.session.clone());
    let asked = use_state(|| None);
    use_effect_with(question.clone(), {
        let asked = asked.setter();
        move |question| {
            let question = question.clone();
            let timer = Timeout::new(PAUSE, move || asked.set(Some(question)));
            move || drop(timer)
        }
    });
    let answer = use_task(asked.as_ref().filter(|asked| **asked == question).cloned(), |asked| {
        let props = asked.as_ref().map(|_| props.clone());
        async move { Some(props?.try_all().await) }
    });
    let body = match answer.as_deref().and_then(Option::as_ref) {
        Some(fixes) => match words.no_fix(fixes) {
            Some((why, tried)) => html! {
                <>
                    <p class="muted">{ why }</p>
                    if !tried.is_empty() {
                        <ul class="muted">{ for tried.into_iter().map(|plan| html!(<li>{ prose(plan) }</li>)) }</ul>
                    }
                </>
            },
            None => html!(<ul>{ for fixes.found.iter().map(|fix| offer(&words, fix, outbox)) }</ul>),
        },
        None => html!(<progress aria-label={words.say("workbench-working")}/>),
    };
    let title = match node {
        Some(node) => words.say_with("workbench-fixes-for", &[("node", node.into())]),
        None => words.say("workbench-fixes"),
    };
    html!(<div class="fixes"><h2>{ title }</h2>{ body }</div>)
}

impl FixesProps {
    async fn try_all(&self) -> advice::Fixes {
        let previewed = self.explanation.picture.is_preview;
        let file =
            self.session.files().get(&self.file).map(|text| OpenFile { name: &self.file, text, previewed });
        advice::fixes_pausing(self.session.shell(), &self.explanation.state.key, self.node.as_deref(), file)
            .await
    }
}

fn offer(words: &Words, fix: &Fix, outbox: &Outbox) -> Html {
    let action = words.say(if fix.commands.is_empty() { "workbench-fix-edit" } else { "workbench-fix-run" });
    html! {
        <li class="fix">
            { sentence(words.fix(fix)) }
            <button class="button small" onclick={Message::Mend(fix.clone()).on(outbox)}>{ action }</button>
            if !fix.commands.is_empty() {
                <CommandLine command={words.fix_script(fix)}/>
            }
        </li>
    }
}
