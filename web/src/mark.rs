//! The sign of how an exercise or a drill stands. Each has a shape of its own, so that colour is never needed.

use workbench::Standing;
use workbench::view::Mark;
use yew::prelude::*;

use crate::icon::Icon;

/// The sign alone, with its words for a screen reader and the pointer.
pub(crate) fn mark(Mark { standing, label }: &Mark) -> Html {
    html! {
        <span class="mark" data-standing={standing.slug()} role="img" aria-label={label.clone()} title={label.clone()}>
            { icon(*standing) }
        </span>
    }
}

pub(crate) fn badge(Mark { standing, label }: &Mark) -> Html {
    let tone = if *standing == Standing::SolvedWithHelp { "warn" } else { "good" };
    html!(<span class={classes!("badge", tone)}>{ icon(*standing) }{ label }</span>)
}

fn icon(standing: Standing) -> Option<Html> {
    match standing {
        Standing::Untouched | Standing::Tried => None,
        Standing::SolvedWithHelp => Some(Icon::Bulb.html()),
        Standing::Solved | Standing::SolvedAlone => Some(Icon::Check.html()),
    }
}
