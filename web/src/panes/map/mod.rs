//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that have no node.

mod card;
mod disks;
mod motion;

use std::rc::Rc;

pub(super) use card::{Cards, Clicks};
pub(super) use disks::{claims, shelves};
pub(super) use motion::use_gliding;
use words::Words;
use workbench::BenchIntent;
use workbench::view::{Chips, MapView};
use yew::prelude::*;

use crate::controls::{chosen, optional, prose};
use crate::language::use_words;
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct MapProps {
    pub map: Rc<MapView>,
}

#[component]
pub(super) fn Map(MapProps { map }: &MapProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (drawing, cards) = (use_gliding(), Cards { words: &words, clicks: Clicks::Select(&model) });
    html! {
        <div class="map-scroll">
            <div ref={drawing} class="node-map">
                { key_picker(&words, &model, map) }
                { for map.domains.iter().map(|domain| cards.domain(domain)) }
                if map.more > 0 {
                    <button class="button small" onclick={model.on(BenchIntent::ShowMoreOfMap)}>
                        { words.say_with("workbench-map-more", &[("count", map.more.into())]) }
                    </button>
                }
                { optional((map.stranded.total > 0).then(|| tray(cards, "workbench-map-stranded", &map.stranded, Html::default()))) }
                { shelves(&words, &map.shelves) }
                { shortages(&words, &map.shortages) }
                { tray(cards, "workbench-map-tray", &map.pending, claims(&words, &map.claims)) }
            </div>
        </div>
    }
}

/// Pods that are on no node. `id` names the message that counts them.
pub(super) fn tray(cards: Cards, id: &str, pods: &Chips, beside: Html) -> Html {
    let label = cards.words.say_with(id, &[("count", pods.total.into())]);
    html! {
        <div class={classes!("tray", "chips", (pods.total > 0).then_some("occupied"))} role="group" aria-label={label.clone()}>
            <b>{ label }</b>{ cards.chips(pods, "") }{ beside }
        </div>
    }
}

/// The workloads whose pods are refused, in a tray like that of the Pending pods.
pub(super) fn shortages(words: &Words, lines: &[String]) -> Html {
    let label = words.say("workbench-missing-tray");
    html! {
        if !lines.is_empty() {
            <div class="tray occupied shortages" role="group" aria-label={label.clone()}>
                <b>{ label }</b>
                for line in lines { <span>{ prose(line) }</span> }
            </div>
        }
    }
}

fn key_picker(words: &Words, model: &Model, MapView { grouping, keys, .. }: &MapView) -> Html {
    html! {
        <label class="map-grouping">{ words.say("workbench-map-grouping") }
            <select class="field small" onchange={model.with(|event| BenchIntent::Group(chosen(&event)))}>
                for key in [&String::new()].into_iter().chain(keys) {
                    // A browser ignores `selected` on an option that the user has touched, so the key renews it.
                    <option key={format!("{key} {}", key == grouping)} value={key.clone()} selected={key == grouping}>
                        { if key.is_empty() { words.say("workbench-map-ungrouped") } else { key.clone() } }
                    </option>
                }
            </select>
        </label>
    }
}
