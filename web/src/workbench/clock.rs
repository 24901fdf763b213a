//! The cluster's clock, which moves only when told to.

use cluster::Cluster;
use words::Words;
use yew::prelude::*;

use super::message::{Message, Outbox};
use crate::icon::Icon;

/// As `m:ss`, or `h:mm:ss`.
pub(super) fn reading(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(super) fn clock(words: &Words, cluster: &Cluster, outbox: &Outbox) -> Html {
    let wait = |seconds: u64, label: String, class: &'static str| {
        let command = format!("sleep {seconds}");
        html! {
            <button class={classes!("button", "small", class)} title={command.clone()}
                onclick={Message::Click(command).on(outbox)}>{ label }</button>
        }
    };
    let next = cluster.next_deadline().map(|deadline| deadline.saturating_sub(cluster.now()).max(1));
    html! {
        <div class="clock" role="group" aria-label={words.say("workbench-clock")}>
            <span class="clock-reading" title={words.say("workbench-clock")}>
                { Icon::Clock.html() }{ reading(cluster.now()) }
            </span>
            { wait(10, words.say("workbench-clock-ten"), "quiet") }
            { wait(60, words.say("workbench-clock-minute"), "quiet") }
            if let Some(next) = next {
                { wait(next, words.say_with("workbench-clock-next", &[("time", reading(next).into())]), "") }
            }
        </div>
    }
}
