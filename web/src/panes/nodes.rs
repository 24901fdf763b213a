//! The pane around the table and the map: the headline, the filter, and the buttons that act on nodes.

use std::rc::Rc;

use scenario::NodeEdit;
use web_sys::HtmlInputElement;
use words::Words;
use workbench::view::{Button, Drawing, Headline, NodesView, Showing};
use workbench::{BenchIntent, Layout};
use yew::prelude::*;

use super::field::name_field;
use super::map::Map;
use super::report::Report;
use super::scheduler::{Scheduler, scheduler_button};
use super::steps::Steps;
use super::table::Table;
use super::terminal::{ExchangeBlock, clock};
use crate::controls::{CommandLine, choice, chosen, note, once, optional, tool};
use crate::icon::Icon;
use crate::language::use_words;
use crate::model::{Model, use_model};

#[derive(Properties, PartialEq)]
pub(super) struct NodesProps {
    pub nodes: Rc<NodesView>,
    pub terminal_in_sight: bool,
}

#[component]
pub(super) fn Nodes(NodesProps { nodes, terminal_in_sight }: &NodesProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let layout = match nodes.drawing {
        Drawing::Table(_) => Layout::Table,
        Drawing::Map(_) => Layout::Map,
        Drawing::Steps(_) => Layout::Steps,
        Drawing::Report(_) => Layout::Report,
    };
    let arrange = |&to: &Layout| {
        let name = match to {
            Layout::Table => "workbench-table",
            Layout::Map => "workbench-map",
            Layout::Steps => "steps",
            Layout::Report => "report",
        };
        choice(words.say(name), layout == to, model.on(BenchIntent::Arrange(to)))
    };
    html! {
        <section class="pane nodes" aria-label={words.say("workbench-nodes")}>
            <div class="pane-head">
                <div class="headline">
                    <Subject headline={nodes.headline.clone()}/>
                    { optional(nodes.doubt.as_ref().map(|doubt| html!(<b class="badge warn">{ doubt }</b>))) }
                    { showing(&words, &model, &nodes.showing) }
                </div>
                <span class="visually-hidden" role="status">{ nodes.announcement.clone() }</span>
                { optional(nodes.filter.clone().map(|text| html!(<Filter {text}/>))) }
                if nodes.layouts.len() > 1 {
                    <div class="segments" role="group" aria-label={words.say("workbench-layout")}>{ for nodes.layouts.iter().map(arrange) }</div>
                }
                if nodes.offers_scheduler {
                    { scheduler_button(&words, &model, nodes.scheduler.is_some()) }
                }
            </div>
            if let Some(scheduler) = &nodes.scheduler {
                <Scheduler {scheduler}/>
            }
            { match &nodes.drawing {
                Drawing::Report(report) => html!(<Report report={report.clone()}/>),
                Drawing::Map(map) => html!(<Map {map}/>),
                Drawing::Steps(Ok(steps)) => html!(<Steps {steps}/>),
                Drawing::Steps(Err(why)) => html!(<p class="nodes-empty">{ why }</p>),
                Drawing::Table(table) if table.total == 0 => html!(<p class="nodes-empty">{ words.say("workbench-no-nodes") }</p>),
                Drawing::Table(table) => html!(<Table {table} words={&words} model={model.clone()}/>),
            } }
            { foot(&words, &model, nodes, layout == Layout::Table) }
            <div class="nodes-notes" role="status">
                { for nodes.notes.iter().map(|it| note(&model, it)) }
                // A click's command is shown among the nodes if it failed, or if the terminal is out of sight.
                { nodes.echo.as_ref().map(|exchange| match exchange.failed {
                    true => html!(<ExchangeBlock {exchange}/>),
                    false => html!(if !terminal_in_sight { <CommandLine command={exchange.command.clone()}/> }),
                }) }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct SubjectProps {
    headline: Headline,
}

/// A component of its own, so that its hundred options are not drawn again while the table scrolls.
#[component]
fn Subject(SubjectProps { headline }: &SubjectProps) -> Html {
    let (words, model) = (use_words(), use_model());
    let (pods, current, node) = match headline {
        Headline::Count(text) => return html!(text),
        Headline::Pod { pods, chosen, node } => (pods, *chosen, node),
    };
    let (offered, label) = (pods.clone(), words.say("workbench-column-name"));
    let onchange = model.with(move |event| {
        let index: usize = chosen(&event).parse().unwrap_or_default();
        BenchIntent::SelectPod(offered.get(index).map(|(key, _)| key.clone()).unwrap_or_default())
    });
    html! {
        <>
            if let [(_, only)] = pods.as_slice() {
                <span>{ only }</span>
            } else {
                <select class="field small" aria-label={words.say("workbench-pod")} {onchange}>
                    for (index, (_, name)) in pods.iter().enumerate() {
                        // A browser ignores `selected` on an option that the user has touched, so the key renews it.
                        <option key={format!("{name} {}", index == current)} value={index.to_string()} selected={index == current}>{ name }</option>
                    }
                </select>
            }
            <span class="muted" aria-hidden="true">{ "→" }</span>
            { match node {
                Ok(node) => html!(<span class="destination" role="group" aria-label={label}>{ node }</span>),
                Err(why) => html!(<b class="badge warn destination" role="group" aria-label={label}>{ why }</b>),
            } }
        </>
    }
}

fn showing(words: &Words, model: &Model, showing: &Showing) -> Html {
    let switch = |live: bool, is_live: bool| {
        let id = if live { "workbench-live" } else { "workbench-preview" };
        html! {
            <button aria-pressed={(live == is_live).to_string()} title={words.say(&format!("{id}-about"))}
                onclick={model.on(BenchIntent::ShowLiveCluster(live))}>{ words.say(id) }</button>
        }
    };
    match showing {
        Showing::Live => Html::default(),
        Showing::Stale(text) => html!(<b class="badge bad">{ text }</b>),
        Showing::Preview => {
            html!(<b class="badge" title={words.say("workbench-preview-about")}>{ words.say("workbench-preview") }</b>)
        }
        &Showing::Either(is_live) => html! {
            <div class="segments" role="group" aria-label={words.say("workbench-showing")}>{ switch(false, is_live) }{ switch(true, is_live) }</div>
        },
    }
}

#[derive(Properties, PartialEq)]
struct FilterProps {
    text: String,
}

#[component]
fn Filter(FilterProps { text }: &FilterProps) -> Html {
    let (words, model, field) = (use_words(), use_model(), use_node_ref());
    // Drawing may be a key behind, so a field that is being typed in keeps its own text.
    use_effect_with((field.clone(), text.clone()), |(field, text)| {
        let is_idle = gloo::utils::document().active_element() != field.cast();
        field.cast::<HtmlInputElement>().filter(|_| is_idle).inspect(|field| field.set_value(text));
    });
    let oninput = model.with(|event: InputEvent| {
        BenchIntent::Filter(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <input ref={field} class="field small node-filter" type="search" {oninput}
            aria-label={words.say("workbench-filter")} placeholder={words.say("workbench-filter")}/>
    }
}

fn foot(words: &Words, model: &Model, nodes: &NodesView, is_table: bool) -> Html {
    let offer =
        |icon, Button { label, intent }: &Button| tool(icon, label.clone(), Some(model.on(intent.clone())));
    let fold_icon = |fold: &Button| {
        if fold.intent == BenchIntent::Unfold(true).into() { Icon::ChevronRight } else { Icon::ChevronLeft }
    };
    html! {
        <div class="nodes-foot">
            if nodes.can_edit {
                { tool(Icon::Plus, words.say("workbench-add-node"), Some(model.on(BenchIntent::EditNode(NodeEdit::Add)))) }
            }
            if let Some(naming) = &nodes.column_naming {
                { name_field(model, naming, "label-key-error", BenchIntent::ColumnNamed) }
            } else if nodes.can_edit && is_table {
                { tool(Icon::Plus, words.say("workbench-add-label"), Some(model.on(BenchIntent::NameColumn))) }
            }
            { optional(nodes.fold.as_ref().map(|fold| offer(fold_icon(fold), fold))) }
            { optional(nodes.sort.as_ref().map(|sort| offer(Icon::Sort, sort))) }
            { optional(nodes.clock.as_ref().map(|it| clock(words, model, it))) }
            { optional(nodes.acted_on.as_ref().map(|(node, is_on)| node_actions(words, model, node, *is_on))) }
        </div>
    }
}

fn node_actions(words: &Words, model: &Model, node: &str, is_on: bool) -> Html {
    let action =
        |icon, name, edit| tool(icon, words.say(name), Some(once(model.on(BenchIntent::EditNode(edit)))));
    let power = if is_on { "workbench-power-off" } else { "workbench-power-on" };
    html! {
        <div class="node-actions" role="group" aria-label={node.to_owned()}>
            <b>{ node }</b>
            { action(Icon::Copy, "workbench-copy-node", NodeEdit::Copy { node: node.into() }) }
            { action(Icon::Power, power, NodeEdit::Power { node: node.into(), on: !is_on }) }
            { action(Icon::Trash, "workbench-remove-node", NodeEdit::Remove { node: node.into() }) }
        </div>
    }
}
