//! One cell of the node table: what it shows, and the edit that a new text in it stands for.

use manifest::{Node, Quantity};
use placement::{Cause, NodeInfo, Refusal};
use scenario::NodeEdit;
use words::Words;
use yew::prelude::*;

use super::columns::Column;
use crate::icon::Icon;
use crate::workbench::Picks;
use crate::workbench::controls::InlineField;
use crate::workbench::message::Message;
use crate::workbench::scene::Scene;
use crate::workbench::verdict;

/// How a label with an empty value is shown and typed. A blank cell is a label that is absent.
const EMPTY: &str = "\"\"";
const DOTS: usize = 5;

pub(super) fn takes_text(column: &Column) -> bool {
    matches!(column, Column::Name | Column::Label(_) | Column::Cpu | Column::Memory)
}

fn text(node: &Node, column: &Column) -> Option<String> {
    let amount = |resource| node.allocatable.get(resource).map(Quantity::to_string);
    match column {
        Column::Name => Some(node.name.clone()),
        Column::Label(key) => {
            node.labels.get(key).map(|value| if value.is_empty() { EMPTY } else { value }.into())
        }
        Column::Cpu => amount("cpu"),
        Column::Memory => amount("memory"),
        _ => None,
    }
}

/// `None` where nothing would change.
pub(super) fn edit(node: &Node, column: &Column, typed: &str) -> Option<NodeEdit> {
    if text(node, column).unwrap_or_default() == typed {
        return None;
    }
    let (node, value) = (node.name.clone(), typed.trim_matches(['"', '\'', '“', '”']).to_owned());
    match column {
        Column::Label(key) if typed.is_empty() => Some(NodeEdit::RemoveLabel { node, key: key.clone() }),
        Column::Label(key) => Some(NodeEdit::SetLabel { node, key: key.clone(), value }),
        _ if value.is_empty() => None,
        Column::Name => Some(NodeEdit::Rename { node, name: value }),
        Column::Cpu => Some(NodeEdit::SetCpu { node, amount: value }),
        Column::Memory => Some(NodeEdit::SetMemory { node, amount: value }),
        _ => None,
    }
}

pub(super) struct Cell<'a> {
    pub words: &'a Words,
    pub scene: &'a Scene,
    pub info: &'a NodeInfo,
    pub column: &'a Column,
}

impl Cell<'_> {
    /// `stop` makes it the table's one stop for Tab.
    pub(super) fn html(&self, stop: bool, onclick: Callback<MouseEvent>, field: Option<Html>) -> Html {
        let tabindex = if stop { "0" } else { "-1" };
        let control = match (self.column, &self.scene.picks) {
            (Column::Pick, Some(picks)) => self.pick(picks, tabindex, onclick),
            (Column::Cordon, _) if self.scene.editable => self.cordon(tabindex, onclick),
            (Column::Verdict, _) => {
                verdict::cell(self.words, self.scene, &self.info.node.name, tabindex, onclick)
            }
            (column, _) => {
                let editable = (self.scene.editable && takes_text(column)).then_some("editable");
                let opens = (self.scene.editable && *column == Column::Taints).then_some("opens");
                let pods = (*column == Column::Pods).then_some("pods");
                html! {
                    <button class={classes!("cell", editable, opens, pods)} {tabindex} {onclick}>
                        { self.content() }
                    </button>
                }
            }
        };
        let (tag, scope) = if *self.column == Column::Name { ("th", Some("row")) } else { ("td", None) };
        let class = classes!(self.column.class(), field.is_some().then_some("editing"));
        html! {
            <@{tag} key={self.column.id()} {class} {scope} data-column={self.column.id()}>
                { control }{ field }
            </@>
        }
    }

    pub(super) fn field(
        &self,
        first_key: Option<String>,

        on_done: Callback<(Option<String>, bool)>,
    ) -> Option<Html> {
        let label = match self.column {
            Column::Label(key) => key.clone(),
            column if takes_text(column) => self.words.say(&format!("workbench-column-{}", column.id())),
            _ => return None,
        };
        let select = first_key.is_none();
        let initial = first_key.or_else(|| text(&self.info.node, self.column)).unwrap_or_default();
        Some(html!(<InlineField {label} {initial} {select}  {on_done}/>))
    }

    fn content(&self) -> Html {
        let (node, requested) = (&self.info.node, &self.info.requested);
        let value = || self.value(text(node, self.column), |refusal| self.is_blamed_by(refusal));
        let share = |used: Quantity| {
            html! {
                <>
                    if !used.is_zero() {
                        <span class="value quiet-value" title={self.words.say("workbench-requested")}>
                            { format!("{used} /") }
                        </span>
                    }
                    { value() }
                </>
            }
        };
        match self.column {
            Column::Name if self.scene.picture.cluster.is_powered(&node.name) => {
                html!(<span>{ &node.name }</span>)
            }
            Column::Name => {
                html! {
                    <>
                        <span>
                            { &node.name }</span><b class="badge bad">{ self.words.say("workbench-off") }
                        </b>
                    </>
                }
            }
            Column::Cpu => share(Quantity::from_millis(requested.cpu)),
            Column::Memory => share(Quantity::from_bytes(requested.memory)),
            Column::Taints if !node.taints.is_empty() => self.taints(),
            Column::Cordon if node.unschedulable => {
                self.value(Some(self.words.say("workbench-cordoned")), |_| false)
            }
            Column::Pods if !self.info.pods.is_empty() => self.pods(),
            _ => value(),
        }
    }

    fn is_blamed_by(&self, refusal: &Refusal) -> bool {
        match (self.column, &refusal.cause) {
            (Column::Label(key), _) => refusal.label_keys().contains(&key.as_str()),
            (Column::Cpu | Column::Memory, Cause::Insufficient { resource, .. }) => {
                *resource == self.column.id()
            }
            _ => false,
        }
    }

    /// A value, marked if it is why the node was refused.
    fn value(&self, text: Option<String>, blames: impl Fn(&Refusal) -> bool) -> Html {
        let explanation = self.scene.explanation.as_ref();
        let culprit =
            explanation.is_some_and(|explanation| explanation.objections(&self.info.node).iter().any(blames));
        let class = classes!("value", text.is_none().then_some("absent"), culprit.then_some("culprit"));
        match text {
            Some(text) => {
                let may_be_cut = text.len() > 24 && *self.column != Column::Taints;
                html!(<span {class} title={may_be_cut.then(|| text.clone())}>{ text }</span>)
            }
            None => {
                html!(<span {class} role="img" aria-label={self.words.say("workbench-absent")}>{ "–" }</span>)
            }
        }
    }

    fn taints(&self) -> Html {
        let taint = |taint: &manifest::Taint| {
            let blames =
                |refusal: &Refusal| matches!(&refusal.cause, Cause::Taint { taint: met, .. } if met == taint);
            let text = verdict::short_taint(taint);
            // A lone taint has two lines to itself, and its effect takes the second.
            self.value(
                Some(if self.info.node.taints.len() == 1 { text.replace(':', "\n") } else { text }),
                blames,
            )
        };
        let taints = &self.info.node.taints;
        let title = taints.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        html!(<span class="taint-list" {title}>{ for taints.iter().take(verdict::TAINTS_SHOWN).map(taint) }{ verdict::more_taints(taints.len()) }</span>)
    }

    fn pods(&self) -> Html {
        let picture = &self.scene.picture;
        let pods: Vec<_> =
            picture.cluster.pods_on(&self.info.node.name).filter(|pod| !pod.phase.is_finished()).collect();
        let few = pods.len() <= DOTS;
        html! {
            <>
                for pod in pods.iter().filter(|_| few) {
                    <i class={classes!("pod-dot", picture.is_ghost(&pod.key).then_some("ghost"))}
                        data-colour={picture.colour(pod)} title={pod.key.name.clone()}/>
                }
                <span class={if few { "visually-hidden" } else { "value" }}>{ pods.len() }</span>
            </>
        }
    }

    fn cordon(&self, tabindex: &'static str, onclick: Callback<MouseEvent>) -> Html {
        let (node, checked) = (&self.info.node.name, self.info.node.unschedulable);
        let label = self.words.say_with("workbench-cordon", &[("node", node.into())]);
        let onchange =
            Message::Edit(NodeEdit::Cordon { node: node.clone(), on: !checked }).on(&self.scene.outbox);
        html! {
            <label class="cell">
                <input type="checkbox" aria-label={label} {checked} {tabindex} {onclick} {onchange}/>
            </label>
        }
    }

    fn pick(&self, picks: &Picks, tabindex: &'static str, onclick: Callback<MouseEvent>) -> Html {
        let node = &self.info.node.name;
        let checked = picks.selected.contains(node);
        let label = self.words.say_with("workbench-pick", &[("node", node.into())]);
        if picks.revealed {
            let label = self.words.say(if checked { "workbench-picked" } else { "workbench-not-picked" });
            return html! {
                <button class="cell" aria-label={label} {tabindex} {onclick}>
                    { checked.then(|| Icon::Check.html()) }
                </button>
            };
        }
        let kind = if picks.multiple { "checkbox" } else { "radio" };
        // A click redraws the row before `change` would fire, and a radio that is unchecked by then gets none.
        let toggle = picks.toggle(node);
        let onclick = move |event| {
            toggle.emit(());
            onclick.emit(event);
        };
        html! {
            <label class="cell">
                <input type={kind} aria-label={label} {checked} {tabindex} {onclick}/>
            </label>
        }
    }
}
