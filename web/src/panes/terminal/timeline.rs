//! Every step that changed something, to go back or forward to.

use web_sys::Element;
use workbench::BenchIntent;
use workbench::view::TimelineView;
use yew::prelude::*;

use crate::controls::prose;
use crate::language::use_words;
use crate::model::use_model;

#[derive(Properties, PartialEq)]
pub(super) struct TimelineProps {
    pub timeline: TimelineView,
}

#[component]
pub(super) fn Timeline(TimelineProps { timeline: TimelineView { stops, current } }: &TimelineProps) -> Html {
    let (words, model, list) = (use_words(), use_model(), use_node_ref());
    use_effect_with((list.clone(), *current), |(list, _)| _ = reveal_current(list));
    html! {
        <div ref={list} class="timeline">
            <ol aria-label={words.say("workbench-timeline")}>
                for (index, stop) in stops.iter().enumerate() {
                    <li class={classes!((index > *current).then_some("undone"))}>
                        <button aria-current={(index == *current).then_some("step")} title={stop.command.clone()}
                            onclick={model.on(BenchIntent::GoTo(stop.count))}>
                            <span>{ prose(&stop.text) }</span>
                        </button>
                    </li>
                }
            </ol>
            if stops.len() == 1 {
                <p class="muted">{ words.say("workbench-timeline-empty") }</p>
            }
        </div>
    }
}

/// Scrolls the list alone, and only if it must.
fn reveal_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let (room, step) = (
        list.get_bounding_client_rect(),
        list.query_selector("[aria-current]").ok()??.get_bounding_client_rect(),
    );
    if step.top() < room.top() || step.bottom() > room.bottom() {
        list.set_scroll_top(
            list.scroll_top() + (step.top() - room.top() - (room.height() - step.height()) / 2.0) as i32,
        );
    }
    Some(())
}
