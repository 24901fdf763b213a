//! The smallest changes that were tried and worked, each applied with one click.

use advice::Fix;
use gloo::timers::callback::Timeout;
use scenario::Session;
use words::Words;
use yew::prelude::*;

use crate::language::use_words;
use crate::workbench::controls::{CommandLine, sentence};
use crate::workbench::explanation::Explanation;
use crate::workbench::message::{Message, Outbox};
use crate::workbench::shared::Shared;

/// In milliseconds: trials wait for typing to pause.
const PAUSE: u32 = 200;
/// With more nodes and pods than this, trials would hold up typing, so they wait to be asked for.
const SMALL: usize = 200;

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
    let (asked, answered) = (use_state(|| None), use_state(|| None));
    let cluster = &explanation.picture.cluster;
    let wanted = cluster.snapshot().nodes().len() + cluster.pods().count() <= SMALL
        || asked.as_ref() == Some(&question);
    use_effect_with((question.clone(), wanted), {
        let (props, answered) = (props.clone(), answered.setter());
        move |(question, wanted)| {
            let question = question.clone();
            let timer =
                wanted.then(|| Timeout::new(PAUSE, move || answered.set(Some((question, props.try_all())))));
            move || drop(timer)
        }
    });
    let body = match answered.as_ref().filter(|(old, _)| *old == question) {
        Some((_, fixes)) if fixes.is_empty() => {
            html!(<p class="muted">{ words.say("workbench-fixes-none") }</p>)
        }
        Some((_, fixes)) => html!(<ul>{ for fixes.iter().map(|fix| offer(&words, fix, outbox)) }</ul>),
        None if wanted => html!(<progress aria-label={words.say("workbench-working")}/>),
        None => {
            let onclick = move |_| asked.set(Some(question.clone()));
            html!(<button class="button small" {onclick}>{ words.say("workbench-fixes-find") }</button>)
        }
    };
    let title = match node {
        Some(node) => words.say_with("workbench-fixes-for", &[("node", node.into())]),
        None => words.say("workbench-fixes"),
    };
    html!(<div class="fixes"><h2>{ title }</h2>{ body }</div>)
}

impl FixesProps {
    fn try_all(&self) -> Vec<Fix> {
        let text = self.session.files().get(&self.file).map(String::as_str);
        advice::fixes(self.session.shell(), &self.explanation.state.key, self.node.as_deref(), text)
    }
}

fn offer(words: &Words, fix: &Fix, outbox: &Outbox) -> Html {
    let action = words.say(if fix.commands.is_empty() { "workbench-fix-edit" } else { "workbench-fix-run" });
    html! {
        <li class="fix">
            { sentence(words.fix(fix)) }
            <button class="button small" onclick={Message::Mend(fix.clone()).on(outbox)}>{ action }</button>
            if !fix.commands.is_empty() {
                <CommandLine command={fix.commands.join("\n")}/>
            }
        </li>
    }
}
