//! The loss or the drain on the map, a moment at a time.

use workbench::WhatIfIntent;
use workbench::view::Playback;
use yew::prelude::*;

use crate::controls::{optional, prose};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::use_model;
use crate::panes::map::{Cards, Clicks, tray, use_gliding};

#[derive(Properties, PartialEq)]
pub(super) struct PlayerProps {
    pub playback: Playback,
}

#[component]
pub(super) fn Player(PlayerProps { playback }: &PlayerProps) -> Html {
    let (words, model, drawing) = (use_words(), use_model(), use_gliding());
    let cards = Cards { words: &words, clicks: Clicks::Nothing };
    // A button that can do nothing stays where it is, so that the focus does too.
    let step = |id, icon: Icon, intent: WhatIfIntent, is_possible: bool| {
        html! {
            <button class="button small square" aria-label={words.say(id)} title={words.say(id)}
                aria-disabled={(!is_possible).to_string()} onclick={model.on(intent)}>{ icon.html() }</button>
        }
    };
    html! {
        <div class="what-if-playback" role="group" aria-label={words.say("whatif-playback")}>
            <div class="step-controls">
                { step("steps-back", Icon::ChevronLeft, WhatIfIntent::Back, playback.can_go_back) }
                { step("steps-forward", Icon::ChevronRight, WhatIfIntent::Forward, playback.can_go_forward) }
                <button class="button small primary" onclick={model.on(playback.play.intent.clone())}>
                    { if playback.is_playing { Icon::Pause.html() } else { Icon::Play.html() } }{ &playback.play.label }
                </button>
            </div>
            <div class="what-if-moment" role="status" aria-atomic="true">
                <p class="muted">{ &playback.position }</p>
                <p>{ prose(&playback.sentence) }</p>
            </div>
            <div ref={drawing} class="node-map">
                <>{ for playback.domains.iter().map(|domain| cards.domain(domain)) }</>
                { tray(cards, "workbench-map-tray", &playback.pending, Html::default()) }
                { optional(playback.left_out.as_ref().map(|text| html!(<p class="card-note">{ text }</p>))) }
            </div>
        </div>
    }
}
