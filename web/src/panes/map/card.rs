//! Nodes as cards and pods as chips, for the map, the steps and a lesson's figures.

use words::Words;
use workbench::view::{Chip, Chips, Domain, Fact, Meter, NodeCard};
use workbench::{BenchIntent, StepIntent};
use yew::prelude::*;

use super::disks::disks;
use crate::controls::{optional, prose};
use crate::model::Model;
use crate::panes::verdict::{more, place, pointers, score, tick};

/// What a click on a card does.
#[derive(Clone, Copy)]
pub(in crate::panes) enum Clicks<'a> {
    Nothing,
    /// It selects the node, and a click on a chip selects the pod.
    Select(&'a Model),
    /// It ticks the node in a guess, which may take many.
    Guess(&'a Model, bool),
}

#[derive(Clone, Copy)]
pub(in crate::panes) struct Cards<'a> {
    pub words: &'a Words,
    pub clicks: Clicks<'a>,
}

impl Cards<'_> {
    pub(in crate::panes) fn domain(self, Domain { name, tally, cards, disks: own }: &Domain) -> Html {
        html! {
            <div class={classes!("domain", name.is_none().then_some("unnamed"), (cards.len() > 3).then_some("large"))}>
                if let Some(name) = name {
                    <div class="domain-name"><b>{ prose(name) }</b>{ tally.as_deref().map(|it| html!(<span>{ prose(it) }</span>)) }</div>
                }
                <>{ for cards.iter().map(|card| self.card(card)) }</>
                { disks(self.words, own, None) }
            </div>
        }
    }

    fn card(self, card: &NodeCard) -> Html {
        let words = self.words;
        let badge =
            |tone: &'static str, id| html!(<span class={classes!("badge", tone)}>{ words.say(id) }</span>);
        let marks = [
            (card.selected || card.guess == Some(true), "selected"),
            (card.linked, "linked"),
            (card.off, "off"),
            (card.previewed, "ghost"),
            (card.chosen, "chosen"),
            (card.passes == Some(false), "refused"),
            (card.is_news, "news"),
        ];
        html! {
            <div key={&*card.node} class={classes!("node-card", marks.map(|(holds, class)| holds.then_some(class)))} role="group"
                aria-label={card.node.clone()}>
                { self.head(card) }
                <div class="facts">
                    { card.previewed.then(|| badge("", "workbench-preview")) }
                    { card.off.then(|| badge("bad", "workbench-off")) }
                    { card.cordoned.then(|| badge("warn", "workbench-cordoned")) }
                    { for card.labels.iter().map(|it| fact(it, None)) }
                    { for card.taints.iter().map(|it| fact(it, Some(words.say("card-taint")))) }
                    { more(card.more_taints, "") }
                    { for card.attached.iter().map(|it| fact(it, None)) }
                </div>
                <>{ for card.room.iter().map(meter) }</>
                <div class="chips" role="group" aria-label={words.say("workbench-column-pods")}>{ self.chips(&card.pods, &card.node) }</div>
                { disks(words, &card.disks, None) }
                { optional(card.tally.as_deref().map(|tally| html!(<p class="card-note">{ prose(tally) }</p>))) }
                <div class="card-verdict">
                    { optional(card.reason.as_deref().map(|reason| html!(<p class="reason">{ prose(reason) }</p>))) }
                    <>for note in &card.score_notes { <p class="card-note">{ note }</p> }</>
                    { optional(card.score.as_ref().map(|bar| score(words, bar))) }
                </div>
            </div>
        }
    }

    fn head(self, card: &NodeCard) -> Html {
        let node = card.node.clone();
        let content = html! {
            <>
                { optional(card.passes.map(|passes| tick(self.words, passes))) }
                <span class="node-name">{ &card.node }</span>
                { optional(place(card.place.as_deref(), card.chosen)) }
            </>
        };
        match (self.clicks, card.guess) {
            (Clicks::Select(model), _) => {
                let (on, out) = pointers(model, &card.grounds);
                html! {
                    <button class="node-card-head" aria-pressed={card.selected.to_string()} onclick={model.on(BenchIntent::SelectNode(node))}
                        onmouseenter={on.reform(drop)} onmouseleave={out.reform(drop)}>{ content }</button>
                }
            }
            (Clicks::Guess(model, takes_many), Some(checked)) => html! {
                <label class="node-card-head">
                    <input type={if takes_many { "checkbox" } else { "radio" }} name="guess" aria-label={node.clone()} {checked}
                        onclick={model.on(StepIntent::Pick(node))}/>
                    { content }
                </label>
            },
            _ => html!(<div class="node-card-head">{ content }</div>),
        }
    }

    /// `home` is their node, or nothing.
    pub(in crate::panes) fn chips(self, Chips { shown, total }: &Chips, home: &str) -> Html {
        html! {
            <>
                { for shown.iter().map(|it| self.chip(it, home)) }
                if *total > shown.len() {
                    <span class="muted">{ format!("+{}", total - shown.len()) }</span>
                }
            </>
        }
    }

    fn chip(self, chip: &Chip, home: &str) -> Html {
        let pod = format!("{}/{}", chip.pod.namespace, chip.pod.name);
        let model = if let Clicks::Select(model) = self.clicks { Some(model) } else { None };
        let marks = [
            (chip.previewed, "ghost"),
            (chip.ending, "ending"),
            (chip.selected, "selected"),
            (chip.matches, "matches"),
        ];
        html! {
            <@{if model.is_some() { "button" } else { "span" }} key={&*pod} title={chip.title.clone()}
                class={classes!("chip", marks.map(|(holds, class)| holds.then_some(class)))}
                aria-pressed={model.map(|_| chip.selected.to_string())} data-pod={pod.clone()} data-workload={chip.workload.clone()}
                data-home={home.to_owned()} data-colour={chip.colour.to_string()}
                onclick={model.map(|model| model.on(BenchIntent::SelectPod(chip.pod.clone())))}>
                <span class="chip-name">{ &chip.label }</span>
                for fact in &chip.facts { <span class="chip-fact">{ prose(fact) }</span> }
                if chip.matches {
                    <span class="visually-hidden">{ self.words.say("card-matches") }</span>
                }
                { chip.note.as_ref().map(|note| html!(<span class="chip-note">{ note }</span>)) }
            </@>
        }
    }
}

/// A taint looks like a label, so it says what it is.
fn fact(Fact { text, is_absent, blamed }: &Fact, taint: Option<String>) -> Html {
    let class = classes!(
        "fact",
        is_absent.then_some("absent"),
        blamed.then_some("blamed"),
        taint.as_ref().map(|_| "taint")
    );
    html!(<span {class}>{ taint.map(|word| word + " ") }{ prose(text) }</span>)
}

fn meter(Meter { resource, free, used, incoming, blamed }: &Meter) -> Html {
    html! {
        <div class={classes!("meter", blamed.then_some("blamed"))}>
            <code>{ resource }</code>{ " " }<span>{ free }</span>
            <i aria-hidden="true"><i class="used" style={format!("width: {used}%")}/><i class="incoming" style={format!("width: {incoming}%")}/></i>
        </div>
    }
}
