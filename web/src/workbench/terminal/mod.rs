//! The terminal. Its transcript is the session's steps, so a click shows up as its command, and undo takes it
//! away.

mod prompt;

use std::sync::Arc;

use kubectl::{Hint, Request, Stream};
use scenario::{Session, Step};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::controls::{prose, sentence};
use super::message::Outbox;
use super::shared::Shared;
use crate::language::use_words;
use prompt::Prompt;

const SCROLLBACK: usize = 200;
/// As in `terminal.css`.
const PAGE_LINES: usize = 200;

#[derive(Properties, PartialEq)]
pub(super) struct TerminalProps {
    pub session: Shared<Session>,
    /// A command that has not ended yet.
    pub running: Option<String>,
    pub visible: bool,
    pub outbox: Outbox,
}

#[component]
pub(super) fn Terminal(TerminalProps { session, running, visible, outbox }: &TerminalProps) -> Html {
    let words = use_words();
    let (screen, input) = (use_node_ref(), use_node_ref());
    let steps = session.steps();
    use_effect_with((screen.clone(), steps.len(), running.is_some(), *visible), |(screen, ..)| {
        screen.cast::<Element>().iter().for_each(|screen| screen.set_scroll_top(screen.scroll_height()));
    });
    // Stop is gone once it is pressed, and its hint says to press a key at the prompt.
    let stopped =
        steps.last().filter(|step| step.outcome.hints.contains(&Hint::Interrupted)).cloned().map(Echo);
    use_effect_with((input.clone(), stopped), |(input, stopped)| {
        stopped.as_ref().and(input.cast::<HtmlElement>()).map(|input| input.focus());
    });
    let cleared = steps.iter().rposition(|step| step.outcome.request == Some(Request::Clear));
    let first = cleared.map_or(0, |at| at + 1).max(steps.len().saturating_sub(SCROLLBACK));
    // A click anywhere goes to the prompt, unless it ends a selection.
    let onclick = {
        let input = input.clone();
        move |_| {
            let selection = gloo::utils::window().get_selection().ok().flatten();
            if selection.is_none_or(|selection| selection.is_collapsed()) {
                input.cast::<HtmlElement>().map(|input| input.focus());
            }
        }
    };
    html! {
        <div ref={screen} class="terminal" hidden={!visible} {onclick}>
            if steps.is_empty() && running.is_none() {
                <p class="terminal-greeting">{ prose(words.say("workbench-terminal-greeting")) }</p>
            }
            <div role="log" aria-label={words.say("workbench-terminal-output")}>
                for (index, step) in steps.iter().enumerate().skip(first) {
                    <Exchange key={index} echo={Echo(step.clone())}/>
                }
            </div>
            if let Some(command) = running {
                <div class="exchange"><pre class="exchange-command" lang="en">{ command }</pre></div>
            }
            <Prompt {session} {input} {outbox}/>
        </div>
    }
}

/// A step, as a property.
#[derive(Clone)]
pub(super) struct Echo(pub Arc<Step>);

impl PartialEq for Echo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ExchangeProps {
    pub echo: Echo,
}

/// A command, what a real terminal would print, and apart from that Podplace's own hints.
#[component]
pub(super) fn Exchange(ExchangeProps { echo: Echo(step) }: &ExchangeProps) -> Html {
    let words = use_words();
    let outcome = &step.outcome;
    // Wrapping would ruin a table, which is known by its heading in capitals.
    let is_table = outcome.stdout.lines().next().is_some_and(|line| !line.contains(char::is_lowercase));
    let class = |stream| match stream {
        Stream::Stdout => classes!("exchange-output", is_table.then_some("table")),
        Stream::Stderr => classes!("exchange-error", (outcome.status != 0).then_some("failed")),
    };
    html! {
        <div class="exchange">
            <pre class="exchange-command" lang="en">{ &step.action.command }</pre>
            for (stream, text) in outcome.in_order() {
                <pre class={class(stream)} lang="en">{ pages(text) }</pre>
            }
            for hint in &outcome.hints {
                <p class="exchange-hint"><b>{ "Podplace" }</b>{ " " }{ sentence(words.hint(hint)) }</p>
            }
        </div>
    }
}

/// Long output in pages, of which the browser lays out only those in sight.
fn pages(text: &str) -> Html {
    let mut lines = 0;
    let ends_page = |character| {
        lines += usize::from(character == '\n');
        character == '\n' && lines % PAGE_LINES == 0
    };
    match text.split_inclusive(ends_page).collect::<Vec<_>>().as_slice() {
        [full @ .., last] => {
            html!(<>for page in full { <span class="output-page">{ *page }</span> }{ *last }</>)
        }
        [] => Html::default(),
    }
}
