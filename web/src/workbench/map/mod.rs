//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that wait.

mod motion;

use std::collections::BTreeMap;
use std::rc::Rc;

use cluster::{Phase, PodState};
use manifest::{HOSTNAME_LABEL, Taint, ZONE_LABEL};
use placement::NodeInfo;
use words::Words;
use yew::prelude::*;

use super::clock::reading;
use super::controls::{chosen, prose};
use super::message::Message;
use super::scene::Scene;
use super::verdict;
use crate::language::use_words;

/// How many nodes are drawn at first, and with each "more".
const PAGE: usize = 60;
const CHIPS: usize = 24;

#[derive(Properties, PartialEq)]
pub(super) struct MapProps {
    pub scene: Scene,
    /// Indexes into the cluster's nodes.
    pub rows: Rc<Vec<usize>>,
}

#[component]
pub(super) fn Map(MapProps { scene, rows }: &MapProps) -> Html {
    let words = use_words();
    let (grouping, limit) = (use_state(|| None::<String>), use_state(|| PAGE));
    let (map, spots) = (use_node_ref(), use_mut_ref(motion::Spots::default));
    use_effect({
        let map = map.clone();
        move || map.cast().iter().for_each(|map| _ = spots.borrow_mut().follow(map))
    });
    let key = grouping.as_deref().unwrap_or_else(|| natural_key(scene));
    let mut domains: BTreeMap<(bool, &str), Vec<&NodeInfo>> = BTreeMap::new();
    let mut shown: Vec<_> = rows.iter().take(*limit).collect();
    shown.sort();
    for info in shown.into_iter().map(|&index| &scene.snapshot().nodes()[index]) {
        let value = info.node.labels.get(key);
        domains.entry((value.is_none(), value.map_or("", String::as_str))).or_default().push(info);
    }
    let domain = |((unlabelled, value), nodes): ((bool, &str), Vec<&NodeInfo>)| {
        let name = if unlabelled {
            words.say("workbench-map-unlabelled")
        } else if value.is_empty() {
            "\"\"".into()
        } else {
            value.into()
        };
        html! {
            <div class={classes!("domain", (nodes.len() > 3).then_some("large"))}>
                if !key.is_empty() {
                    <div class="domain-name">{ name }</div>
                }
                { for nodes.into_iter().map(|info| card(&words, scene, info)) }
            </div>
        }
    };
    let more = {
        let limit = limit.clone();
        move |_| limit.set(*limit + PAGE)
    };
    html! {
        <div class="map-scroll">
            <div ref={map} class="node-map">
                { key_picker(&words, scene, key, grouping.setter()) }
                { for domains.into_iter().map(domain) }
                if rows.len() > *limit {
                    <button class="button small" onclick={more}>
                        { words.say_with("workbench-map-more", &[("count", (rows.len() - *limit).into())]) }
                    </button>
                }
                { tray(&words, scene) }
            </div>
        </div>
    }
}

/// The key that the pod's own rules go by, or else the zone. Empty for no grouping.
fn natural_key(scene: &Scene) -> &str {
    let own = scene.mentions().topology_keys.iter().chain(&scene.picture.mentions.topology_keys);
    let present = |key: &&str| {
        *key != HOSTNAME_LABEL && scene.picture.label_keys.all().iter().any(|known| known == key)
    };
    own.map(String::as_str).chain([ZONE_LABEL, "zone"]).find(present).unwrap_or("")
}

fn key_picker(words: &Words, scene: &Scene, key: &str, grouping: UseStateSetter<Option<String>>) -> Html {
    let onchange = move |event| grouping.set(Some(chosen(&event)));
    html! {
        <label class="map-grouping">{ words.say("workbench-map-grouping") }
            <select key={key} class="field small" {onchange}>
                <option value="" selected={key.is_empty()}>{ words.say("workbench-map-ungrouped") }</option>
                for known in scene.picture.label_keys.all() {
                    <option selected={known == key}>{ known }</option>
                }
            </select>
        </label>
    }
}

fn card(words: &Words, scene: &Scene, info: &NodeInfo) -> Html {
    let (node, cluster) = (&info.node, &scene.picture.cluster);
    let explanation = scene.explanation.as_ref();
    let objection = explanation.and_then(|explanation| explanation.objections(node).first());
    let off = !cluster.is_powered(&node.name);
    let (on, out) = verdict::pointers(scene, &node.name);
    let badge = |tone: &'static str, text: String, title: Option<String>| {
        html! {
            <span class={classes!("badge", tone)} {title}>{ text }</span>
        }
    };
    let taint_badge = |taint: &Taint| badge("warn", verdict::short_taint(taint), Some(taint.to_string()));
    let taints = node.taints.iter().filter(|&taint| *taint != Taint::unschedulable());
    html! {
        <div class={classes!("node-card", scene.node_classes(&node.name), off.then_some("off"))}
            data-node={node.name.clone()}>
            <button class="node-card-head"
                aria-pressed={(scene.node.as_ref() == Some(&node.name)).to_string()}
                onclick={Message::SelectNode(node.name.clone()).on(&scene.outbox)}
                onmouseenter={on.reform(drop)} onmouseleave={out.reform(drop)}>
                <span>{ &node.name }</span>
                if let Some(refusal) = objection {
                    <span class="reason">{ prose(words.refusal_short(refusal)) }</span>
                }
                { explanation.and_then(|explanation| verdict::brief(words, explanation, &node.name)) }
            </button>
            <div class="chips">
                { off.then(|| badge("bad", words.say("workbench-off"), None)) }
                { node.unschedulable.then(|| badge("warn", words.say("workbench-cordoned"), None)) }
                { for taints.clone().take(verdict::TAINTS_SHOWN).map(taint_badge) }
                { verdict::more_taints(taints.count()) }
            </div>
            <div class="chips">
                { chips(words, scene, cluster.pods_on(&node.name).collect(), &node.name) }
            </div>
        </div>
    }
}

fn tray(words: &Words, scene: &Scene) -> Html {
    let cluster = &scene.picture.cluster;
    let homeless =
        |pod: &&PodState| pod.node.as_ref().is_none_or(|node| cluster.snapshot().node(node).is_none());
    let waiting: Vec<_> = cluster.pods().filter(homeless).filter(|pod| pod.phase == Phase::Pending).collect();
    html! {
        <div class={classes!("tray", "chips", (!waiting.is_empty()).then_some("occupied"))}>
            <b>{ words.say_with("workbench-map-tray", &[("count", waiting.len().into())]) }</b>
            { chips(words, scene, waiting, "") }
        </div>
    }
}

fn chips(words: &Words, scene: &Scene, pods: Vec<&PodState>, home: &str) -> Html {
    html! {
        <>
            { for pods.iter().take(CHIPS).map(|pod| chip(words, scene, pod, home)) }
            if pods.len() > CHIPS {
                <span class="muted">{ format!("+{}", pods.len() - CHIPS) }</span>
            }
        </>
    }
}

fn chip(words: &Words, scene: &Scene, pod: &PodState, home: &str) -> Html {
    let (picture, key) = (&scene.picture, &pod.key);
    let (ghost, owner) = (picture.is_ghost(key), pod.workload.as_ref().unwrap_or(key));
    let countdown = pod.evicted_at.map(|at| reading(at.saturating_sub(picture.cluster.now())));
    let note = match countdown {
        _ if pod.terminating => Some("Terminating".into()),
        Some(time) => Some(words.say_with("workbench-map-countdown", &[("time", time.into())])),
        None => (pod.phase != Phase::Running && !home.is_empty()).then(|| pod.phase.name().into()),
    };
    let title = match ghost {
        true => words.say_with("workbench-map-ghost", &[("pod", key.name.as_str().into())]),
        false => key.name.clone(),
    };
    // A StatefulSet's pod is known by its number; a random suffix is only noise.
    let label = if owner.kind == "StatefulSet" { &key.name } else { &owner.name };
    let pressed = scene.explanation.as_ref().is_some_and(|explanation| explanation.state.key == *key);
    html! {
        <button key={format!("{}/{}", key.namespace, key.name)} aria-pressed={pressed.to_string()} {title}
            class={classes!("chip", ghost.then_some("ghost"), (!pod.is_active()).then_some("ending"))}
            data-pod={format!("{}/{}", key.namespace, key.name)} data-workload={owner.name.clone()}
            data-home={home.to_owned()} data-colour={picture.colour(pod)}
            onclick={Message::SelectPod((**key).clone()).on(&scene.outbox)}>
            <span>{ label }</span>
            if let Some(note) = note {
                <span class="chip-note">{ note }</span>
            }
        </button>
    }
}
