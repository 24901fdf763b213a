//! A node's verdict in few words: for the table, the map, and the strip under the editor.

use manifest::FieldPath;
use words::Words;
use workbench::view::{Brief, Glance, Showing, WorkView};
use workbench::{BenchIntent, Tab};
use yew::prelude::*;

use crate::icon::Icon;
use crate::model::Model;

pub(super) fn tick(words: &Words, holds: bool) -> Html {
    let (class, icon, label) = match holds {
        true => ("holds", Icon::Check, words.say("workbench-yes")),
        false => ("fails", Icon::Cross, words.say("workbench-no")),
    };
    html!(<span class={classes!("tick", class)} role="img" aria-label={label}>{ icon.html() }</span>)
}

pub(super) fn brief(words: &Words, brief: Option<Brief>) -> Option<Html> {
    let Brief { passes, points } = brief?;
    Some(
        html!(<>{ tick(words, passes) }{ points.map(|points| html!(<span class="points">{ points }</span>)) }</>),
    )
}

/// How many more there are than are shown.
pub(super) fn more(count: usize, tone: &'static str) -> Option<Html> {
    (count > 0).then(|| html!(<b class={classes!("badge", tone)}>{ format!("+{count}") }</b>))
}

/// The handlers that light up these parts of the YAML, and put them out again.
pub(super) fn pointers(model: &Model, paths: &[FieldPath]) -> (Callback<()>, Callback<()>) {
    (model.on(BenchIntent::Point(paths.to_vec())), model.on(BenchIntent::Point(Vec::new())))
}

/// The verdicts in one line, for where the nodes are on another tab.
pub(super) fn glance(words: &Words, model: &Model, work: &WorkView) -> Option<Html> {
    work.glance.first()?;
    let button = |Glance { node, brief: verdict, chosen, linked }: &Glance| {
        let (select, show) =
            (model.on::<()>(BenchIntent::SelectNode(node.clone())), model.on(BenchIntent::Show(Tab::Nodes)));
        html! {
            <button class={classes!(chosen.then_some("chosen"), linked.then_some("linked"))} onclick={show.reform(move |_| select.emit(()))}>
                { node }{ brief(words, *verdict) }
                if *chosen {
                    <span role="img" aria-label={words.say("workbench-chosen")}>{ "★" }</span>
                }
            </button>
        }
    };
    let showing = &work.nodes.showing;
    let badge = match showing {
        Showing::Preview | Showing::Either(false) => Some(words.say("workbench-preview")),
        Showing::Either(true) => Some(words.say("workbench-live")),
        Showing::Live | Showing::Stale(_) => None,
    };
    Some(html! {
        <div class={classes!("glance", matches!(showing, Showing::Stale(_)).then_some("stale"))} role="group"
            aria-label={words.say("workbench-column-verdict")}>
            { badge.map(|text| html!(<b class="badge">{ text }</b>)) }
            { for work.glance.iter().map(button) }
        </div>
    })
}
