//! A node's verdict in few words: for the table, the map, and the strip under the editor.

use manifest::{FieldPath, Taint};
use placement::{Met, NodeTrace};
use words::Words;
use yew::prelude::*;

use super::controls::prose;
use super::explanation::{Explanation, Standing};
use super::message::{Message, Tab};
use super::scene::Scene;
use crate::icon::Icon;

const GLANCED: usize = 12;
pub(super) const TAINTS_SHOWN: usize = 10;

pub(super) fn more_taints(count: usize) -> Option<Html> {
    (count > TAINTS_SHOWN).then(|| html!(<b class="badge">{ format!("+{}", count - TAINTS_SHOWN) }</b>))
}

/// Without its key's prefix, for where room is short.
pub(super) fn short_taint(taint: &Taint) -> String {
    let text = taint.to_string();
    text.split_once('/').map_or(text.clone(), |(_, rest)| format!("…/{rest}"))
}

pub(super) fn tick(words: &Words, holds: bool) -> Html {
    let (class, icon, label) = match holds {
        true => ("holds", Icon::Check, words.say("workbench-yes")),
        false => ("fails", Icon::Cross, words.say("workbench-no")),
    };
    html!(<span class={classes!("tick", class)} role="img" aria-label={label}>{ icon.html() }</span>)
}

/// The parts of the pod's spec that a verdict rests on.
fn grounds(traced: &NodeTrace, standing: Standing) -> Vec<FieldPath> {
    if standing == Standing::Refused {
        return traced.refusals.iter().flat_map(|refusal| refusal.paths()).collect();
    }
    let required = traced.required.iter().filter(|term| term.holds).flat_map(|term| &term.checks);
    let earned = traced
        .preferences
        .iter()
        .filter(|credit| credit.points != 0)
        .filter_map(|credit| credit.path.clone());
    traced
        .selector
        .iter()
        .chain(required)
        .map(|check| check.path.clone())
        .chain(traced.met.iter().map(Met::path))
        .chain(earned)
        .collect()
}

/// The handlers that light up the YAML behind a node's verdict, and put it out again.
pub(super) fn pointers(scene: &Scene, node: &str) -> (Callback<()>, Callback<()>) {
    let traced = scene.explanation.as_ref().and_then(|explanation| explanation.node(node));
    let paths = traced.map(|(traced, standing)| grounds(traced, standing)).unwrap_or_default();
    (Message::Point(paths).on(&scene.outbox), Message::Point(Vec::new()).on(&scene.outbox))
}

/// A tick or a cross, and the points if there are any.
pub(super) fn brief(words: &Words, explanation: &Explanation, node: &str) -> Option<Html> {
    let (traced, standing) = explanation.node(node)?;
    let points = (traced.feasible() && explanation.points.is_some()).then(|| traced.points());
    Some(html! {
        <>
            { tick(words, standing != Standing::Refused) }
            if let Some(points) = points {
                <span class="points">{ points }</span>
            }
        </>
    })
}

pub(super) fn cell(
    words: &Words,
    scene: &Scene,
    node: &str,
    tabindex: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    let Some(explanation) = scene.explanation.as_ref().filter(|it| !it.too_large) else {
        return Html::default();
    };
    let Some((traced, standing)) = explanation.node(node) else {
        // A gated pod, or one for another scheduler, has been held against no node.
        let id = if explanation.is_judged() { "workbench-not-considered" } else { "workbench-not-judged" };
        return html! {
            <button class="cell verdict muted" {tabindex} {onclick}>
                { words.say(id) }
            </button>
        };
    };
    let detail = match (standing, traced.refusals.as_slice(), explanation.points) {
        (Standing::Refused, [first, others @ ..], _) => html! {
            <>
                <span class="reason" title={words.refusal(first).text.replace('`', "")}>
                    { prose(words.refusal_short(first)) }
                </span>
                if !others.is_empty() {
                    <b class="badge bad">{ format!("+{}", others.len()) }</b>
                }
            </>
        },
        (_, [], Some((low, high))) => {
            let share = 100 * (traced.points() - low) / (high - low).max(1);
            html!(<i class="score-bar" style={format!("--share: {share}%")}/>)
        }
        (_, [], None) => html!(<span class="fits">{ words.say("workbench-fits") }</span>),
        _ => Html::default(),
    };
    let place = match standing {
        Standing::Chosen => Some(words.say("workbench-chosen")),
        Standing::Tied => Some(words.say("workbench-tied")),
        Standing::Feasible => Some(String::new()),
        Standing::Refused => None,
    };
    let (on, off) = pointers(scene, node);
    html! {
        <button class={classes!("cell", "verdict", (standing == Standing::Chosen).then_some("chosen"))}
            {tabindex} {onclick} onmouseenter={on.reform(drop)} onfocus={on.reform(drop)}
            onmouseleave={off.reform(drop)} onblur={off.reform(drop)}>
            { brief(words, explanation, node) }{ detail }
            if let Some(place) = place {
                <span class="place">{ place }</span>
            }
        </button>
    }
}

/// The verdicts in one line, for where the nodes are on another tab.
pub(super) fn glance(words: &Words, scene: &Scene) -> Option<Html> {
    let explanation = scene.explanation.as_ref()?;
    let mut names: Vec<_> =
        explanation.trace.nodes.iter().take(GLANCED).map(|traced| traced.node.name.as_str()).collect();
    if let Some(home) = explanation.home().filter(|home| !names.contains(home)) {
        names.insert(0, home);
    }
    let button = |name: &str| {
        let chosen = explanation.home() == Some(name);
        let (outbox, node) = (scene.outbox.clone(), name.to_owned());
        let onclick = move |_| {
            outbox.emit(Message::SelectNode(node.clone()));
            outbox.emit(Message::Show(Tab::Nodes));
        };
        html! {
            <button
                class={classes!(chosen.then_some("chosen"), scene.linked.contains(name).then_some("linked"))}
                {onclick}>
                { name }{ brief(words, explanation, name) }
                if chosen {
                    <span role="img" aria-label={words.say("workbench-chosen")}>{ "★" }</span>
                }
            </button>
        }
    };
    let class = classes!("glance", scene.stale.then_some("stale"));
    Some(html! {
        <div {class} role="group" aria-label={words.say("workbench-column-verdict")}>
            { for names.into_iter().map(button) }
        </div>
    })
}
