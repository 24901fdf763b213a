//! The pane around the table and the map: the headline, the filter, and the buttons that act on nodes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use cluster::{Key, PodState};
use placement::NodeInfo;
use scenario::{MissingUnit, NodeEdit};
use words::Words;
use yew::prelude::*;

use super::Layout;
use super::controls::{
    CommandLine, InlineField, choice, chosen, notice, prose, remark, sentence, tool, typed,
};
use super::explanation::Explanation;
use super::map::Map;
use super::message::Message;
use super::scene::Scene;
use super::table::Table;
use super::table::columns::Column;
use super::terminal::{Echo, Exchange};
use crate::icon::Icon;
use crate::language::use_words;

/// With more nodes than this there is a filter, and the best nodes come first.
const FEW: usize = 16;
const PODS_OFFERED: usize = 100;

#[derive(Properties, PartialEq)]
pub(super) struct NodesProps {
    pub scene: Scene,
    pub layout: Layout,
    pub echo: Option<Echo>,
    pub invitation: Option<String>,
}

/// The user's own say in which rows and columns there are.
#[derive(Clone, Default, PartialEq)]
struct Sieve {
    filter: String,
    by_name: bool,
    unfolded: bool,
    added: Vec<String>,
    naming_label: bool,
    editing_label: bool,
}

#[derive(Clone)]
struct Handle(UseReducerHandle<Sieve>);

type Adjustment = Box<dyn FnOnce(&mut Sieve)>;

impl Reducible for Sieve {
    type Action = Adjustment;

    fn reduce(mut self: Rc<Self>, adjust: Adjustment) -> Rc<Self> {
        adjust(Rc::make_mut(&mut self));
        self
    }
}

impl Handle {
    fn on<Event: 'static>(&self, adjust: fn(&mut Sieve, Event)) -> Callback<Event> {
        let sieve = self.0.dispatcher();
        Callback::from(move |event| sieve.dispatch(Box::new(move |sieve| adjust(sieve, event))))
    }
}

#[component]
pub(super) fn Nodes(NodesProps { scene, layout, echo, invitation }: &NodesProps) -> Html {
    let words = use_words();
    let handle = Handle(use_reducer_eq(Sieve::default));
    let (sieve, filter) = (&*handle.0, use_node_ref());
    let many = scene.snapshot().nodes().len() > FEW;
    let rows = use_memo(
        (
            scene.picture.clone(),
            scene.explanation.clone().filter(|_| many && !sieve.by_name),
            many.then(|| sieve.filter.clone()),
        ),
        |(_, ranking, filter)| rows(scene, ranking.as_deref(), filter.as_deref().unwrap_or("")),
    );
    let (labels, folded) =
        scene.picture.label_keys.shown(&scene.mentions().keys, &sieve.added, sieve.unfolded);
    let arrange = |to, name| choice(words.say(name), *layout == to, Message::Arrange(to).on(&scene.outbox));
    let on_filter = handle.on(|sieve, text| sieve.filter = text).reform({
        let filter = filter.clone();
        move |_| typed(&filter)
    });
    let add = Message::Edit(NodeEdit::Add).on(&scene.outbox);
    let on_edit = handle.on(|sieve, column| sieve.editing_label = matches!(column, Some(Column::Label(_))));
    html! {
        <section class="pane nodes" aria-label={words.say("workbench-nodes")}>
            <div class="pane-head">
                { headline(&words, scene) }
                <span class="visually-hidden" role="status">{ announcement(scene) }</span>
                if many {
                    <input ref={filter} class="field small node-filter" type="search" oninput={on_filter}
                        aria-label={words.say("workbench-filter")}
                        placeholder={words.say("workbench-filter")}/>
                }
                <div class="segments" role="group" aria-label={words.say("workbench-layout")}>
                    { arrange(Layout::Table, "workbench-table") }{ arrange(Layout::Map, "workbench-map") }
                </div>
            </div>
            if *layout == Layout::Map {
                <Map scene={scene.clone()} {rows}/>
            } else if rows.is_empty() {
                <p class="nodes-empty">{ words.say("workbench-no-nodes") }</p>
            } else {
                <Table words={words.clone()} scene={scene.clone()} {rows} {labels}
                    added={sieve.added.last().cloned()} {on_edit}/>
            }
            <div class="nodes-foot">
                if scene.editable {
                    { tool(Icon::Plus, words.say("workbench-add-node"), Some(add)) }
                }
                if *layout == Layout::Table {
                    { column_tools(&words, &handle, scene.editable, folded, many) }
                }
                { node_actions(&words, scene) }
            </div>
            <div class="nodes-notes" role="status">
                { notes(&words, scene, echo.as_ref()) }
                { invitation.clone().map(|text| remark("", text)) }
                { sieve.editing_label.then(|| remark("", words.say("workbench-label-help"))) }
            </div>
        </section>
    }
}

/// The nodes whose name or `key=value` holds the filter's text, best first if there is a ranking.
fn rows(scene: &Scene, ranking: Option<&Explanation>, filter: &str) -> Vec<usize> {
    let nodes = scene.snapshot().nodes();
    let passes = |info: &NodeInfo| {
        let mut labels = info.node.labels.iter();
        info.node.name.contains(filter)
            || labels.any(|(key, value)| format!("{key}={value}").contains(filter))
    };
    let mut rows: Vec<_> = (0..nodes.len()).filter(|&index| passes(&nodes[index])).collect();
    if let Some(explanation) = ranking {
        rows.sort_by_cached_key(|&index| {
            let traced = explanation.node(&nodes[index].node.name);
            traced.map(|(traced, standing)| (standing, Reverse(traced.total), traced.refusals.len()))
        });
    }
    rows
}

/// The headline, for a screen reader to say when it changes.
fn announcement(scene: &Scene) -> Option<String> {
    let explanation = scene.explanation.as_ref()?;
    let pod = &explanation.state;
    let name = &pod.workload.as_ref().unwrap_or(&pod.key).name;
    Some(format!("{name}: {}", explanation.home().unwrap_or(pod.phase.name())))
}

fn headline(words: &Words, scene: &Scene) -> Html {
    let Some(explanation) = &scene.explanation else {
        let count = scene.snapshot().nodes().len();
        return html! {
            <div class="headline">{ words.say_with("workbench-node-count", &[("count", count.into())]) }</div>
        };
    };
    let pod = &explanation.state;
    let destination = match explanation.home() {
        Some(node) => html!(<span class="destination">{ node }</span>),
        None => html!(<b class="badge warn destination">{ pod.phase.name() }</b>),
    };
    html! {
        <div class="headline">
            { pod_picker(words, scene, pod) }
            <span class="muted" aria-hidden="true">{ "→" }</span>
            { destination }
            if scene.stale {
                <b class="badge bad">{ words.say("workbench-stale") }</b>
            } else if scene.picture.is_preview {
                <b class="badge" title={words.say("workbench-preview-about")}>
                    { words.say("workbench-preview") }
                </b>
            }
        </div>
    }
}

/// The waiting pods and the file's come first, since a large cluster has too many to list.
fn pod_picker(words: &Words, scene: &Scene, current: &PodState) -> Html {
    let picture = &scene.picture;
    let mut pods: Vec<_> = picture.cluster.pods().collect();
    if pods.len() == 1 {
        return html!(<span>{ &current.key.name }</span>);
    }
    if pods.len() > PODS_OFFERED {
        let waiting = pods.iter().copied().filter(|pod| pod.node.is_none());
        let own = picture.own.iter().filter_map(|ghost| picture.cluster.pod(&ghost.key));
        let mut offered = BTreeSet::new();
        let ranked = [current].into_iter().chain(waiting).chain(own).chain(pods.iter().copied());
        pods = ranked.filter(|pod| offered.insert(&pod.key)).take(PODS_OFFERED).collect();
    }
    let onchange = scene.outbox.reform(|event| {
        let value = chosen(&event);
        let (namespace, name) = value.split_once('/').unwrap_or_default();
        Message::SelectPod(Key::pod(namespace, name))
    });
    let option = |pod: &PodState| {
        let value = format!("{}/{}", pod.key.namespace, pod.key.name);
        let text = value.strip_prefix("default/").unwrap_or(&value).to_owned();
        // A browser ignores `selected` on an option that the user has touched, so the key renews it.
        let selected = pod.key == current.key;
        html!(<option key={format!("{value} {selected}")} {value} {selected}>{ text }</option>)
    };
    html! {
        <select class="field small" aria-label={words.say("workbench-pod")} {onchange}>
            { for pods.into_iter().map(option) }
        </select>
    }
}

fn column_tools(words: &Words, handle: &Handle, editable: bool, folded: usize, many: bool) -> Html {
    let sieve = &*handle.0;
    let on_done = handle.on(|sieve, (key, _): (Option<String>, bool)| {
        sieve.naming_label = false;
        if let Some(key) = key.filter(|key| !key.is_empty()) {
            sieve.added.retain(|added| *added != key);
            sieve.added.push(key);
        }
    });
    let (icon, fold) = match sieve.unfolded {
        true => (Icon::ChevronLeft, words.say("workbench-fold")),
        false => (Icon::ChevronRight, words.say_with("workbench-unfold", &[("count", folded.into())])),
    };
    let add = handle.on(|sieve, _| sieve.naming_label = true);
    let order = words.say(if sieve.by_name { "workbench-by-verdict" } else { "workbench-by-name" });
    html! {
        <>
            if sieve.naming_label {
                <InlineField label={words.say("workbench-label-key")} {on_done}/>
            } else if editable {
                { tool(Icon::Plus, words.say("workbench-add-label"), Some(add)) }
            }
            { (folded > 0).then(|| tool(icon, fold, Some(handle.on(|sieve, _| sieve.unfolded ^= true)))) }
            { many.then(|| tool(Icon::Sort, order, Some(handle.on(|sieve, _| sieve.by_name ^= true)))) }
        </>
    }
}

fn node_actions(words: &Words, scene: &Scene) -> Option<Html> {
    let node = scene.node.clone().filter(|node| scene.editable && scene.snapshot().node(node).is_some())?;
    let action = |icon, name, edit| tool(icon, words.say(name), Some(Message::Edit(edit).on(&scene.outbox)));
    let on = !scene.picture.cluster.is_powered(&node);
    let power = if on { "workbench-power-on" } else { "workbench-power-off" };
    Some(html! {
        <div class="node-actions" role="group" aria-label={node.clone()}>
            <b>{ &node }</b>
            { action(Icon::Copy, "workbench-copy-node", NodeEdit::Copy { node: node.clone() }) }
            { action(Icon::Power, power, NodeEdit::Power { node: node.clone(), on }) }
            { action(Icon::Trash, "workbench-remove-node", NodeEdit::Remove { node: node.clone() }) }
        </div>
    })
}

/// For the first node whose memory is a handful of bytes.
fn missing_unit(words: &Words, scene: &Scene) -> Option<Html> {
    let mut nodes = scene.snapshot().nodes().iter().map(|info| &info.node).filter(|_| scene.editable);
    let (node, slip) =
        nodes.find_map(|node| Some((&node.name, MissingUnit::of(*node.allocatable.get("memory")?)?)))?;
    let label = words.say_with("problem-fix-write", &[("text", slip.meant.as_str().into())]);
    let edit = NodeEdit::SetMemory { node: node.clone(), amount: slip.meant.clone() };
    Some(html! {
        <div class="notice warn offer missing-unit">
            <p><b>{ node }</b>{ " " }{ prose(words.missing_unit(&slip)) }</p>
            <button class="button small" onclick={Message::Edit(edit).on(&scene.outbox)}>{ prose(label) }</button>
        </div>
    })
}

fn notes(words: &Words, scene: &Scene, echo: Option<&Echo>) -> Html {
    html! {
        <>
            for found in scene.picture.cluster.notices() {
                { notice("warn", sentence(words.notice(&found))) }
            }
            { missing_unit(words, scene) }
            if let Some(echo) = echo {
                if echo.0.outcome.status == 0 {
                    <CommandLine command={echo.0.action.command.clone()}/>
                } else {
                    <Exchange echo={echo.clone()}/>
                }
            }
        </>
    }
}
