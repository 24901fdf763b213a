//! Every action that changed something, to go back or forward to.

use scenario::Session;
use yew::prelude::*;

use super::message::{Message, Outbox};
use super::shared::Shared;
use crate::language::use_words;

#[derive(Properties, PartialEq)]
pub(super) struct TimelineProps {
    pub session: Shared<Session>,
    pub given: usize,
    pub outbox: Outbox,
}

#[component]
pub(super) fn Timeline(TimelineProps { session, given, outbox }: &TimelineProps) -> Html {
    let words = use_words();
    let steps = session.steps().iter().chain(session.undone());
    let changes: Vec<_> = (1..).zip(steps).skip(*given).filter(|(_, step)| step.changed).collect();
    let current = changes
        .iter()
        .map(|&(count, _)| count)
        .rfind(|&count| count <= session.steps().len())
        .unwrap_or(*given);
    let code = |command: &String| html!(<code title={command.clone()}>{ command }</code>);
    let stop = |count: usize, label: Html| {
        html! {
            <li class={classes!((count > current).then_some("undone"))}>
                <button aria-current={(count == current).then_some("step")}
                    onclick={Message::GoTo(count).on(outbox)}>
                    { label }
                </button>
            </li>
        }
    };
    html! {
        <div class="timeline">
            <ol aria-label={words.say("workbench-timeline")}>
                { stop(*given, words.say("workbench-timeline-start").into()) }
                for (count, step) in &changes {
                    { stop(*count, code(&step.action.command)) }
                }
            </ol>
            if changes.is_empty() {
                <p class="muted">{ words.say("workbench-timeline-empty") }</p>
            }
        </div>
    }
}
