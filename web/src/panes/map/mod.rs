//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that have no node.

mod motion;

use std::rc::Rc;

use words::Words;
use workbench::BenchIntent;
use workbench::view::{Chip, Chips, MapView, NodeCard};
use yew::prelude::*;

use super::verdict::{brief, more, pointers};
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
    let (drawing, spots) = (use_node_ref(), use_mut_ref(motion::Spots::default));
    use_effect({
        let drawing = drawing.clone();
        move || drawing.cast().iter().for_each(|drawing| _ = spots.borrow_mut().follow(drawing))
    });
    let tray = |id, pods: &Chips| {
        let label = words.say_with(id, &[("count", pods.total.into())]);
        html! {
            <div class={classes!("tray", "chips", (pods.total > 0).then_some("occupied"))} role="group" aria-label={label.clone()}>
                <b>{ label }</b>{ chips(&model, pods, "") }
            </div>
        }
    };
    html! {
        <div class="map-scroll">
            <div ref={drawing} class="node-map">
                { key_picker(&words, &model, map) }
                for (name, cards) in &map.domains {
                    <div class={classes!("domain", (cards.len() > 3).then_some("large"))}>
                        { name.as_ref().map(|name| html!(<div class="domain-name">{ name }</div>)) }
                        { for cards.iter().map(|it| card(&words, &model, it)) }
                    </div>
                }
                if map.more > 0 {
                    <button class="button small" onclick={model.on(BenchIntent::ShowMoreOfMap)}>
                        { words.say_with("workbench-map-more", &[("count", map.more.into())]) }
                    </button>
                }
                { optional((map.stranded.total > 0).then(|| tray("workbench-map-stranded", &map.stranded))) }
                { tray("workbench-map-tray", &map.pending) }
            </div>
        </div>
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

fn card(words: &Words, model: &Model, card: &NodeCard) -> Html {
    let (on, out) = pointers(model, &card.grounds);
    let badge = |tone: &'static str, text: String, title: Option<String>| html!(<span class={classes!("badge", tone)} {title}>{ text }</span>);
    let marks =
        [(card.selected, "selected"), (card.linked, "linked"), (card.off, "off"), (card.previewed, "ghost")];
    html! {
        <div class={classes!("node-card", marks.map(|(holds, class)| holds.then_some(class)))} role="group"
            aria-label={card.node.clone()}>
            <button class="node-card-head" aria-pressed={card.selected.to_string()}
                onclick={model.on(BenchIntent::SelectNode(card.node.clone()))} onmouseenter={on.reform(drop)} onmouseleave={out.reform(drop)}>
                <span>{ &card.node }</span>
                { card.objection.as_ref().map(|objection| html!(<span class="reason">{ prose(objection) }</span>)) }
                { brief(words, card.brief) }
            </button>
            <div class="chips">
                { card.previewed.then(|| badge("", words.say("workbench-preview"), None)) }
                { card.off.then(|| badge("bad", words.say("workbench-off"), None)) }
                { card.cordoned.then(|| badge("warn", words.say("workbench-cordoned"), None)) }
                { for card.taints.iter().map(|(short, whole)| badge("warn", short.clone(), Some(whole.clone()))) }
                { more(card.more_taints, "") }
            </div>
            <div class="chips" role="group" aria-label={words.say("workbench-column-pods")}>{ chips(model, &card.pods, &card.node) }</div>
        </div>
    }
}

fn chips(model: &Model, Chips { shown, total }: &Chips, home: &str) -> Html {
    html! {
        <>
            { for shown.iter().map(|it| chip(model, it, home)) }
            if *total > shown.len() {
                <span class="muted">{ format!("+{}", total - shown.len()) }</span>
            }
        </>
    }
}

fn chip(model: &Model, chip: &Chip, home: &str) -> Html {
    let pod = format!("{}/{}", chip.pod.namespace, chip.pod.name);
    html! {
        <button key={&*pod} aria-pressed={chip.selected.to_string()} title={chip.title.clone()}
            class={classes!("chip", chip.previewed.then_some("ghost"), chip.ending.then_some("ending"))}
            data-pod={pod.clone()} data-workload={chip.workload.clone()} data-home={home.to_owned()}
            data-colour={chip.colour.to_string()} onclick={model.on(BenchIntent::SelectPod(chip.pod.clone()))}>
            <span>{ &chip.label }</span>
            { chip.note.as_ref().map(|note| html!(<span class="chip-note">{ note }</span>)) }
        </button>
    }
}
