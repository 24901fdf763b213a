//! The terminal, with the timeline behind it and the cluster's clock over both.

mod output;
mod prompt;
mod timeline;

use std::rc::Rc;

use web_sys::Element;
use words::Words;
use workbench::BenchIntent;
use workbench::view::{Clock, ConsoleView, Exchange, Output};
use yew::prelude::*;

use crate::controls::{choice, optional, prose, sentence};
use crate::hosting::scrolling;
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::{Model, use_model};
use output::output;
use prompt::Prompt;
use timeline::Timeline;

#[derive(Properties, PartialEq)]
pub(super) struct ConsoleProps {
    pub console: Rc<ConsoleView>,
    pub visible: bool,
    /// The work is done here, so it gets the most room.
    pub leading: bool,
}

#[component]
pub(super) fn Console(ConsoleProps { console, visible, leading }: &ConsoleProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (screen, input) = (use_node_ref(), use_node_ref());
    let (last, has_timeline) =
        (console.exchanges.last().map(|(index, _)| *index), console.timeline.is_some());
    let growth = (last, console.running.is_some(), console.has_paste, *visible, has_timeline);
    use_effect_with((screen.clone(), growth), |(screen, _)| {
        let show_the_prompt =
            |screen: &Element| screen.scroll_to_with_x_and_y(0.0, screen.scroll_height().into());
        screen.cast().iter().for_each(show_the_prompt);
    });
    // A click anywhere goes to the prompt, unless it ends a selection or is on a button.
    let onclick = {
        let input = input.clone();
        move |click: MouseEvent| {
            let selection = gloo::utils::window().get_selection().ok().flatten();
            let is_on_a_button = click
                .target_dyn_into::<Element>()
                .is_some_and(|target| matches!(&*target.tag_name(), "BUTTON" | "SUMMARY"));
            if selection.is_none_or(|selection| selection.is_collapsed()) && !is_on_a_button {
                input.cast().inspect(scrolling::focus);
            }
        }
    };
    let tab = |name, timeline| {
        choice(words.say(name), timeline == has_timeline, model.on(BenchIntent::ShowTimeline(timeline)))
    };
    html! {
        <section class={classes!("pane", "console", leading.then_some("leading"))} aria-label={words.say("workbench-terminal")} hidden={!visible}>
            <div class="pane-head">
                if console.offers_timeline {
                    <div class="pane-tabs">{ tab("workbench-terminal", false) }{ tab("workbench-timeline", true) }</div>
                } else {
                    <span class="pane-title">{ words.say("workbench-terminal") }</span>
                }
                { optional(console.clock.as_ref().map(|it| clock(&words, &model, it))) }
            </div>
            <div ref={screen} class="terminal" hidden={has_timeline} tabindex={(!console.has_prompt).then_some("0")} {onclick}>
                if console.greets {
                    <p class="terminal-greeting">{ prose(&words.say("workbench-terminal-greeting")) }</p>
                }
                <div role="log" aria-label={words.say("workbench-terminal-output")} aria-busy={console.running.is_some().to_string()}>
                    for (index, exchange) in &console.exchanges {
                        <ExchangeBlock key={*index} {exchange}/>
                    }
                </div>
                if let Some(command) = &console.running {
                    <div class="exchange"><pre class="exchange-command" lang="en">{ command }</pre></div>
                }
                { optional(console.has_paste.then(|| paste_offer(&words, &model))) }
                if console.has_prompt {
                    <Prompt {input}/>
                }
            </div>
            { optional(console.timeline.clone().map(|timeline| html!(<Timeline {timeline}/>))) }
        </section>
    }
}

pub(super) fn clock(words: &Words, model: &Model, Clock { reading, waits }: &Clock) -> Html {
    html! {
        <div class="clock" role="group" aria-label={words.say("workbench-clock")}>
            <span class="clock-reading" title={words.say("workbench-clock")}>{ Icon::Clock.html() }{ reading }</span>
            for (index, wait) in waits.iter().enumerate() {
                <button key={index} class={classes!("button", "small", (index < 2).then_some("quiet"))} onclick={model.on(wait.intent.clone())}>{ &wait.label }</button>
            }
        </div>
    }
}

fn paste_offer(words: &Words, model: &Model) -> Html {
    html! {
        <div class="exchange-hint paste-offer" role="status">
            <span><b>{ "Podplace" }</b>{ " " }{ words.say("workbench-paste") }</span>
            <button class="button primary small" onclick={model.on(BenchIntent::TakePaste(true))}>{ words.say("workbench-paste-take") }</button>
            <button class="button quiet small" onclick={model.on(BenchIntent::TakePaste(false))}>{ words.say("workbench-discard") }</button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ExchangeProps {
    pub exchange: Rc<Exchange>,
}

#[component]
pub(super) fn ExchangeBlock(ExchangeProps { exchange }: &ExchangeProps) -> Html {
    let class = |kind| match kind {
        Output::Text => classes!(),
        Output::Table => classes!("table"),
        Output::Error => classes!("exchange-error", exchange.failed.then_some("failed")),
    };
    html! {
        <article class="exchange">
            if let Some((first, rest)) = exchange.command.split_once('\n').filter(|_| exchange.is_folded) {
                <details lang="en"><summary class="exchange-command">{ first }</summary><pre>{ rest }</pre></details>
            } else {
                <pre class="exchange-command" lang="en">{ &exchange.command }</pre>
            }
            for (kind, text) in &exchange.output {
                <pre class={class(*kind)} lang="en">{ output(text) }</pre>
            }
            for hint in &exchange.hints {
                <p class="exchange-hint"><b>{ "Podplace" }</b>{ " " }{ sentence(hint) }</p>
            }
        </article>
    }
}
