//! "What if": lose or drain nodes, read what becomes of each workload, and watch it on the map.

mod answer;
mod playback;

use web_sys::HtmlInputElement;
use words::Words;
use workbench::view::{CaseButton, Gravity, NodesChoice, WhatIfView};
use workbench::{DialogIntent, WhatIfAction, WhatIfIntent, WhatIfNodes};
use yew::prelude::*;

use crate::controls::{busy, choice, chosen, optional, prose, sentence};
use crate::dialog::Dialog;
use crate::language::use_words;
use crate::model::{Model, use_model};
use crate::snippet::Snippet;
use playback::Player;

#[derive(Properties, PartialEq)]
pub(crate) struct WhatIfProps {
    pub what_if: WhatIfView,
}

#[component]
pub(crate) fn WhatIf(WhatIfProps { what_if }: &WhatIfProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let action =
        |id, action| choice(words.say(id), what_if.action == action, model.on(WhatIfIntent::Do(action)));
    let oninput = model.with(|event: InputEvent| {
        WhatIfIntent::Choose(WhatIfNodes::Typed(event.target_unchecked_into::<HtmlInputElement>().value()))
    });
    html! {
        <Dialog class="what-if" title={words.say("whatif")} on_close={model.on(DialogIntent::Close)}>
            <div class="what-if-question">
                { optional(what_if.warning.as_ref().map(|it| html!(<p class="notice warn" role="alert">{ prose(it) }</p>))) }
                <div class="segments" role="group" aria-label={words.say("whatif-action")}>
                    { action("whatif-lose", WhatIfAction::Lose) }{ action("whatif-drain", WhatIfAction::Drain) }
                </div>
                { nodes_picker(&words, &model, &what_if.choices) }
                if let Some(typed) = &what_if.typed {
                    <input class="field small" type="text" aria-label={words.say("whatif-selector")} {oninput}
                        ~defaultValue={typed.clone()} autocapitalize="off" autocomplete="off" spellcheck="false"/>
                }
                { optional(what_if.is_busy.then(|| busy(&words))) }
                if let Some(text) = &what_if.text {
                    <Snippet name="answer" label={words.say("whatif-copy")} text={text.clone()} folded=true/>
                }
            </div>
            <div class="what-if-columns">
                <div class="what-if-answer">
                    { optional((!what_if.cases.is_empty()).then(|| cases(&words, &model, what_if))) }
                    <div role="status">
                        { optional(what_if.obstacle.as_ref().map(|it| html!(<p class="notice">{ sentence(it) }</p>))) }
                        { optional(what_if.answer.as_ref().map(|it| answer::verdict(&words, it, what_if.warning.is_some()))) }
                    </div>
                    { optional(what_if.answer.as_ref().map(|it| answer::table(&words, it))) }
                </div>
                if let Some(playback) = &what_if.playback {
                    <Player playback={playback.clone()}/>
                }
            </div>
            <p class="muted what-if-about">{ prose(&what_if.about) }{ " " }{ words.say("whatif-no-new-nodes") }</p>
        </Dialog>
    }
}

fn nodes_picker(words: &Words, model: &Model, groups: &[(String, Vec<NodesChoice>)]) -> Html {
    let offered: Vec<_> = groups.iter().flat_map(|(_, choices)| choices).map(|it| it.nodes.clone()).collect();
    let onchange = model.with(move |event| {
        let nodes = chosen(&event).parse().ok().and_then(|index: usize| offered.get(index).cloned());
        WhatIfIntent::Choose(nodes.unwrap_or(WhatIfNodes::Typed(String::new())))
    });
    let mut indexes = 0_usize..;
    let group = |(name, choices): &(String, Vec<NodesChoice>)| {
        let options = choices.iter().zip(&mut indexes).map(|(NodesChoice { label, is_chosen, .. }, index)| {
            // A browser ignores `selected` on an option that the user has touched, so the key renews it.
            html!(<option key={format!("{index} {is_chosen}")} value={index.to_string()} selected={*is_chosen}>{ label }</option>)
        });
        html!(<optgroup label={name.clone()}>{ for options }</optgroup>)
    };
    html!(<select class="field small" aria-label={words.say("whatif-nodes")} {onchange}>{ for groups.iter().map(group) }</select>)
}

fn cases(words: &Words, model: &Model, what_if: &WhatIfView) -> Html {
    let case = |CaseButton { button, result, gravity, is_shown }: &CaseButton| {
        let tone = match gravity {
            Gravity::Down => Some("bad"),
            Gravity::Impaired => Some("warn"),
            Gravity::Unknown => None,
            Gravity::Harmless => Some("good"),
        };
        html! {
            <button class="button small" aria-pressed={is_shown.to_string()} onclick={model.on(button.intent.clone())}>
                <span class="case-name" title={button.label.clone()}>{ &button.label }</span>{ " " }
                <span class={classes!("badge", tone)}>{ result }</span>
            </button>
        }
    };
    html! {
        <div class="what-if-cases" role="group" aria-label={words.say("whatif-cases")}>
            { optional(what_if.summary.as_ref().map(|summary| html!(<p>{ summary }</p>))) }
            <div class="case-list">
                <>{ for what_if.cases.iter().map(case) }</>
                { more(words, what_if.more_cases) }
            </div>
        </div>
    }
}

fn more(words: &Words, count: usize) -> Html {
    html!(if count > 0 { <span class="muted">{ words.say_with("whatif-more", &[("count", count.into())]) }</span> })
}
