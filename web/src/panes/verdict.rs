//! A node's verdict in few words: for the table, the map, and the strip under the editor.

use manifest::FieldPath;
use words::Words;
use workbench::view::{Brief, Glance, ScoreBar, ScorePart, Showing, VerdictCell, WorkView};
use workbench::{BenchIntent, Tab};
use yew::prelude::*;

use crate::controls::{optional, prose};
use crate::icon::Icon;
use crate::model::Model;

pub(super) fn tick(words: &Words, holds: bool) -> Html {
    let (class, icon, label) = match holds {
        true => ("holds", Icon::Check, words.say("workbench-yes")),
        false => ("fails", Icon::Cross, words.say("workbench-no")),
    };
    html!(<span class={classes!("tick", class)} role="img" aria-label={label}>{ icon.html() }</span>)
}

fn brief(words: &Words, brief: Option<Brief>) -> Option<Html> {
    let Brief { passes, score } = brief?;
    Some(
        html!(<>{ tick(words, passes) }{ score.map(|score| html!(<span class="points">{ score }</span>)) }</>),
    )
}

/// What a table's cell holds.
pub(super) fn in_cell(words: &Words, cell: &VerdictCell) -> Html {
    let tone = if cell.passes == Some(false) { "reason" } else { "muted" };
    let aside = cell.overturned.as_deref().or(cell.sampled.as_deref());
    html! {
        <span class="verdict-content">
            { optional(cell.passes.map(|passes| tick(words, passes))) }
            { optional(cell.score.as_ref().map(|bar| score(words, bar))) }
            { optional(cell.text.as_deref().map(|text| html!(<span class={tone}>{ prose(text) }</span>))) }
            { optional(more(cell.more, "bad")) }
            { optional(place(cell.place.as_deref(), cell.chosen)) }
            { optional(aside.map(|text| html!(<span class="aside">{ prose(text) }</span>))) }
        </span>
    }
}

pub(super) fn place(place: Option<&str>, chosen: bool) -> Option<Html> {
    place.map(|place| html!(<span class={classes!("place", chosen.then_some("chosen"))}>{ place }</span>))
}

/// The total, and a bar of its parts.
pub(super) fn score(words: &Words, ScoreBar { total, parts }: &ScoreBar) -> Html {
    let sum = Vec::from_iter(parts.iter().map(|part| format!("{} {}", part.points, part.name))).join(" + ");
    html! {
        <span class="score" title={sum}>
            <span class="visually-hidden">{ words.say("card-score") }</span>
            <span class="points">{ total }</span>
            <span class="score-bar" aria-hidden="true">
                for ScorePart { plugin, width, .. } in parts {
                    <i key={plugin.clone().unwrap_or_default()} data-plugin={plugin.clone().unwrap_or_default()} style={format!("width: {width}%")}/>
                }
            </span>
        </span>
    }
}

/// What each colour of a bar stands for, with or without its points.
pub(super) fn legend(title: Option<String>, parts: &[ScorePart], with_points: bool) -> Html {
    html! {
        <p class="legend">
            { title.map(|title| html!(<span>{ title }</span>)) }
            for ScorePart { plugin, name, points, .. } in parts {
                <span data-plugin={plugin.clone().unwrap_or_default()}>{ if with_points { format!("{points} {name}") } else { name.clone() } }</span>
            }
        </p>
    }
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
