//! Why a pod is where it is: the outcome, then one node's verdict in full.

mod fixes;
mod plugins;
mod rules;

use cluster::Outcome;
use scenario::Session;
use words::Words;
use yew::prelude::*;

use super::clock::reading;
use super::controls::{notice, prose, remark, sentence};
use super::explanation::{Explanation, Standing};
use super::scene::Scene;
use super::shared::Shared;
use crate::language::use_words;
use fixes::Fixes;
use rules::Rules;

const TIED_NAMED: usize = 4;

#[derive(Properties, PartialEq)]
pub(super) struct WhyProps {
    pub scene: Scene,
    pub session: Shared<Session>,
    pub file: String,
    /// An exercise offers none, since they would be its answer.
    pub offers_fixes: bool,
}

#[component]
pub(super) fn Why(props: &WhyProps) -> Html {
    let words = use_words();
    let body = match &props.scene.explanation {
        Some(explanation) => body(&words, props, explanation),
        None => html!(<p class="muted">{ prose(words.say("workbench-no-pod")) }</p>),
    };
    html! {
        <section class="pane why" tabindex="0" aria-label={words.say("workbench-why")}>
            <div class="why-body">{ body }</div>
        </section>
    }
}

fn body(words: &Words, props: &WhyProps, explanation: &Shared<Explanation>) -> Html {
    let scene = &props.scene;
    let rules = Rules { words, explanation, outbox: &scene.outbox, linked: !scene.stale };
    let node = scene.node.as_deref().and_then(|name| explanation.node(name));
    let waiting = matches!(explanation.outcome(), Some(Outcome::Pending { .. }));
    // For a waiting pod any node will do, until the user turns to another.
    let wanted = scene.node.clone().filter(|_| !waiting || scene.node != explanation.most_telling_node());
    let blocked = waiting || matches!(node, Some((_, Standing::Refused)));
    let fixes = (props.offers_fixes && blocked && !scene.stale && !explanation.too_large).then(|| {
        html! {
            <Fixes {explanation} node={wanted} session={&props.session} file={props.file.clone()}
                outbox={&scene.outbox}/>
        }
    });
    html! {
        <>
            { remarks(words, explanation) }
            { rules.warnings() }
            if let Some((traced, standing)) = node {
                { heading(words, &traced.node.name, standing, explanation) }
                { rules.of(traced) }
                { plugins::table(words, &explanation.trace, traced) }
            }
            { fixes }
        </>
    }
}

fn heading(words: &Words, node: &str, standing: Standing, explanation: &Explanation) -> Html {
    let id = match standing {
        Standing::Chosen if matches!(explanation.outcome(), Some(Outcome::Placed { .. })) => {
            "workbench-why-chosen"
        }
        Standing::Chosen => "workbench-why-bypassed",
        Standing::Tied => "workbench-why-tied",
        Standing::Feasible => "workbench-why-feasible",
        Standing::Refused => "workbench-why-refused",
    };
    html!(<h2>{ words.say_with(id, &[("node", node.into())]) }</h2>)
}

/// Whatever the table alone would not tell.
fn remarks(words: &Words, explanation: &Explanation) -> Html {
    let Explanation { state, trace, picture, .. } = explanation;
    let timed = |tone, id, time: String| remark(tone, words.say_with(id, &[("time", time.into())]));
    let outcome = match explanation.outcome() {
        None => state
            .node
            .as_ref()
            .map(|node| remark("", words.say_with("workbench-restored", &[("node", node.into())]))),
        Some(Outcome::Placed { tied, .. }) if *tied == 0 || explanation.too_large => None,
        Some(Outcome::Placed { .. }) => Some(remark("", tie(words, explanation))),
        Some(Outcome::Pending { message, .. }) => {
            let text = words.say("workbench-pending");
            Some(notice(
                "warn",
                html!(<div>{ prose(text) }<p class="event" lang="en">{ &**message }</p></div>),
            ))
        }
        Some(outcome @ (Outcome::Named { .. } | Outcome::Preempted { .. })) => {
            Some(notice("", sentence(words.outcome(outcome))))
        }
        Some(outcome) => Some(notice("warn", sentence(words.outcome(outcome)))),
    };
    let placed = matches!(explanation.outcome(), Some(Outcome::Placed { .. }));
    let outweighed = placed.then(|| advice::outweighed(trace)).flatten();
    let left = state.evicted_at.map(|at| reading(at.saturating_sub(picture.cluster.now())));
    let decided = state.decision.as_ref().filter(|_| explanation.outdated).map(|decided| reading(decided.at));
    html! {
        <>
            { outcome }
            { explanation.too_large.then(|| remark("warn", words.say("workbench-too-large"))) }
            { outweighed.map(|outweighed| remark("warn", words.outweighed(&outweighed))) }
            { left.map(|time| timed("warn", "workbench-countdown", time)) }
            { decided.map(|time| timed("", "workbench-as-it-stood", time)) }
        </>
    }
}

fn tie(words: &Words, explanation: &Explanation) -> String {
    let best = &explanation.trace.best;
    let names: Vec<_> = best.iter().map(|&index| &explanation.trace.nodes[index].node.name).collect();
    let nodes = words.first_of(&names, TIED_NAMED);
    words.say_with("workbench-tie", &[("count", best.len().into()), ("nodes", nodes.into())])
}
