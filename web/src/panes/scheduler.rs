//! The Scheduler panel: a profile, its strategy, and a slider for the weight of each plugin.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use words::Words;
use workbench::view::{Button, SchedulerView, Weight};
use workbench::{SchedulerIntent, Setting};
use yew::prelude::*;

use crate::controls::{breakable, button, note, optional, prose, tool};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::{Model, use_model};

/// Where a slider ends, unless it has had a higher weight.
const HEAVIEST: i64 = 10;

pub(super) fn scheduler_button(words: &Words, model: &Model, is_open: bool) -> Html {
    html! {
        <button class="button quiet small" aria-expanded={is_open.to_string()} onclick={model.on(SchedulerIntent::Show(!is_open))}>
            { Icon::Sliders.html() }{ words.say("workbench-scheduler") }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct SchedulerProps {
    pub scheduler: Rc<SchedulerView>,
}

#[component]
pub(super) fn Scheduler(SchedulerProps { scheduler }: &SchedulerProps) -> Html {
    let (words, model, read_only) = (use_words(), use_model(), scheduler.read_only);
    let reset = words.sentence("workbench-scheduler-reset", &[]);
    html! {
        <>
            <div class="scheduler" role="group" aria-label={words.say("workbench-scheduler")}>
                <div class="scheduler-row">
                    { choices(&model, words.say("workbench-scheduler-profile"), &scheduler.profiles, false) }
                    <p role="status">{ scheduler.placed_by.as_deref().map(prose) }</p>
                    { optional(scheduler.use_profile.as_ref().map(|it| button(&model, it))) }
                </div>
                <div class="scheduler-row">
                    { choices(&model, words.say("workbench-scheduler-strategy"), &scheduler.strategies, read_only) }
                    <p>{ prose(&scheduler.about_strategy) }</p>
                </div>
                <fieldset class="weights" disabled={read_only}>
                    <legend>{ words.say("workbench-scheduler-weights") }</legend>
                    { for scheduler.weights.iter().map(|weight| html!(<Slider weight={weight.clone()}/>)) }
                    if !read_only {
                        <div class="scheduler-tools">
                            <button class="button quiet small" title={reset.hint} aria-disabled={(!scheduler.can_reset).then_some("true")}
                                onclick={scheduler.can_reset.then(|| model.on(SchedulerIntent::Set(Setting::Defaults)))}>{ Icon::Reset.html() }{ reset.text }</button>
                            if scheduler.can_open_file {
                                { tool(Icon::Pencil, words.say("workbench-scheduler-open"), Some(model.on(SchedulerIntent::OpenAsFile))) }
                            }
                        </div>
                    }
                </fieldset>
            </div>
            <div class="scheduler-notes" role="status">{ for scheduler.notes.iter().map(|it| note(&model, it)) }</div>
        </>
    }
}

fn choices(model: &Model, label: String, all: &[(Button, bool)], disabled: bool) -> Html {
    html! {
        <>
            <b aria-hidden="true">{ &label }</b>
            <div class="segments" role="group" aria-label={label}>
                for (Button { label, intent }, is_pressed) in all {
                    <button aria-pressed={is_pressed.to_string()} {disabled} onclick={(!is_pressed).then(|| model.on(intent.clone()))}>{ label }</button>
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SliderProps {
    weight: Weight,
}

#[component]
fn Slider(SliderProps { weight: Weight { plugin, about, value } }: &SliderProps) -> Html {
    let (words, model, most) = (use_words(), use_model(), use_mut_ref(|| HEAVIEST));
    // The scale never shrinks, or the thumb would slip from under the pointer.
    most.replace_with(|most| *value.max(most));
    let (plugin, name) = (*plugin, plugin.name());
    let reading = if *value == 0 { words.say("workbench-scheduler-off") } else { format!("×{value}") };
    let oninput = model.with(move |event: InputEvent| {
        let weight = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or_default();
        SchedulerIntent::Set(Setting::Weight(plugin, weight))
    });
    html! {
        <label class={classes!("weight", (*value == 0).then_some("off"))}>
            <span class="weight-name">{ breakable(&name) }</span>
            <span class="weight-about">{ about }</span>
            <input type="range" min="0" max={most.borrow().to_string()} value={value.to_string()} aria-label={format!("{name}: {about}")}
                aria-valuetext={reading.clone()} {oninput} onpointerup={model.on(SchedulerIntent::Release)}
                onblur={model.on(SchedulerIntent::Release)}/>
            <b aria-hidden="true">{ reading }</b>
        </label>
    }
}
