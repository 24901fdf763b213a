//! The node controller: it notices a silent node, and turns conditions into taints.
//!
//! `NoSchedule` taints follow a node's conditions at once. A `NoExecute` taint evicts, so nodes wait their turn for it.

mod labels;
mod zones;

use std::sync::Arc;

use budget::price;
use manifest::{Effect, Node, Object, Taint, View};
use serde_json::Value;

pub(crate) use labels::mirror_labels;
pub(crate) use zones::NodeHealth;

use crate::document::{condition, items, map, set};
use crate::events::{EventKind, Source};
use crate::handle::Handle;
use crate::render::report_silence;
use crate::{Key, PodState};

/// How long a node may be silent before its state is called unknown.
const MONITOR_GRACE: u64 = 50;
/// How often the controller looks at every node.
const MONITOR_PERIOD: u64 = 5;
const PREFIX: &str = "node.kubernetes.io/";

/// A condition's type and status, and the end of the key of the taint that stands for them.
pub(crate) const CONDITION_TAINTS: [(&str, &str, &str); 6] = [
    ("Ready", "False", "not-ready"),
    ("Ready", "Unknown", "unreachable"),
    ("MemoryPressure", "True", "memory-pressure"),
    ("DiskPressure", "True", "disk-pressure"),
    ("PIDPressure", "True", "pid-pressure"),
    ("NetworkUnavailable", "True", "network-unavailable"),
];

/// The end of a taint's key, if the taint is one that the controller adds and removes.
pub(crate) fn automatic(taint: &Taint) -> Option<&str> {
    let name = taint.key.strip_prefix(PREFIX)?;
    let managed = match taint.effect {
        Effect::NoSchedule => name == "unschedulable" || CONDITION_TAINTS.iter().any(|known| known.2 == name),
        Effect::NoExecute => matches!(name, "not-ready" | "unreachable"),
        Effect::PreferNoSchedule => false,
    };
    managed.then_some(name)
}

/// Stands for all the nodes together, in the work queue and among the timers.
pub(crate) fn all_nodes() -> Arc<Key> {
    Arc::new(Key::node(""))
}

pub(crate) fn sync(api: &mut Handle, key: &Arc<Key>) {
    let deadline = if key.name.is_empty() { taint_in_turn(api) } else { look_at(api, key) };
    api.set_timer(key, deadline);
}

/// The controller's answer to a request. It gets to the `NoExecute` taints only at its next regular look, so one that
/// was put on or taken off by hand lasts until then, and nodes that fail together are judged together.
pub(crate) fn node_written(api: &mut Handle, key: &Arc<Key>, status_changed: bool) {
    mirror_labels(api, key);
    follow_conditions(api, key, Effect::NoSchedule, true);
    let next_look = api.now() + MONITOR_PERIOD;
    if api.node_health().known_at(key) <= api.now() && !is_evicting(api, key) {
        api.node_health_mut().set_known_at(key, next_look);
    }
    if status_changed || api.node_health().is_down(key) || api.silent_since(&key.name).is_some() {
        api.enqueue(key);
    } else if is_evicting(api, key) {
        api.set_timer(key, Some(next_look));
    }
}

/// Whether a node has one of the controller's `NoExecute` taints.
fn is_evicting(api: &Handle, key: &Key) -> bool {
    let mut taints = api.node(&key.name).into_iter().flat_map(|node| &node.taints);
    taints.any(|taint| taint.effect == Effect::NoExecute && automatic(taint).is_some())
}

/// When a node fell silent, if the controller has not noticed that yet.
fn unnoticed_since(api: &Handle, key: &Key) -> Option<u64> {
    let since = api.silent_since(&key.name)?;
    (condition(&api.store().object(key)?.document["status"], "Ready")["status"] != "Unknown").then_some(since)
}

/// Gives the time at which the node will have been silent for too long.
fn look_at(api: &mut Handle, key: &Arc<Key>) -> Option<u64> {
    if unnoticed_since(api, key).is_some_and(|since| since + MONITOR_GRACE <= api.now()) {
        // Nodes that fall silent between two regular looks are noticed together, and so are judged together.
        for node in api.silent_nodes() {
            let is_due = |since: &u64| since + MONITOR_GRACE < api.now() + MONITOR_PERIOD;
            if let Some(since) = unnoticed_since(api, &node).filter(is_due) {
                notice_silence(api, &node, since);
            }
        }
    }
    follow_conditions(api, key, Effect::NoSchedule, true);
    if is_evicting(api, key) {
        // Neither taking the taint off nor swapping it for the other one has to wait.
        follow_conditions(api, key, Effect::NoExecute, true);
    }
    unnoticed_since(api, key).map(|since| since + MONITOR_GRACE).filter(|&at| at > api.now())
}

/// Only here do pods lose their readiness. Those of a node that itself reports `Ready: False` keep it.
fn notice_silence(api: &mut Handle, key: &Arc<Key>, since: u64) {
    let (was_down, heard_at, now) =
        (api.node_health().is_down(key), api.clock().timestamp_at(since), api.timestamp());
    api.edit(key, &|node| report_silence(&mut node.document["status"], &heard_at, &now));
    follow_conditions(api, key, Effect::NoSchedule, true);
    api.enqueue(key);
    if was_down {
        return;
    }
    api.announce(key, "NodeNotReady", &format!("Node {} status is now: NodeNotReady", key.name));
    for pod in api.store().pods_of(key).into_iter().filter(|pod| pod.ready) {
        let mut pod = PodState::clone(&pod);
        (pod.ready, pod.record.ready_at, pod.record.reported) = (false, api.now(), false);
        let pod = api.update_pod(pod);
        api.record(&pod, EventKind::warning(Source::Controller, "NodeNotReady", "Node is not ready".into()));
    }
}

/// Gives `NoExecute` taints to the nodes whose turn it is, and then the time of the next turn.
fn taint_in_turn(api: &mut Handle) -> Option<u64> {
    let now = api.now();
    api.node_health_mut().set_paces(now);
    let (is_all_down, mut turns) = (api.node_health().is_all_down(), Vec::new());
    for key in budget::afford(price::PIECE, api.node_health().down_nodes()) {
        if is_all_down {
            // The controller suspects its own network, and calls off every eviction.
            follow_conditions(api, &key, Effect::NoExecute, false);
        }
        let Some(node) = api.store().object(&key).filter(|_| !is_evicting(api, &key)).cloned() else {
            continue;
        };
        match api.node_health().next_turn(&node).map(|turn| turn.max(api.node_health().known_at(&key))) {
            Some(turn) if turn <= now => {
                api.node_health_mut().take_turn(&node, now);
                follow_conditions(api, &key, Effect::NoExecute, true);
            }
            turn => turns.extend(turn),
        }
    }
    turns.into_iter().min()
}

/// Makes a node's automatic taints of one effect those that its conditions call for, or none if they aren't `wanted`.
fn follow_conditions(api: &mut Handle, key: &Arc<Key>, effect: Effect, wanted: bool) {
    let Some(object) = api.store().object(key).cloned() else { return };
    let View::Node(node) = &object.view else { return };
    let holds = |kind, status: &str| condition(&object.document["status"], kind)["status"] == status;
    let names = CONDITION_TAINTS.iter().filter(|known| holds(known.0, known.1)).map(|known| known.2);
    let due: Vec<_> = names
        .chain(node.unschedulable.then_some("unschedulable"))
        .map(|name| Taint { key: format!("{PREFIX}{name}"), value: String::new(), effect })
        .filter(|taint| wanted && automatic(taint).is_some())
        .collect();
    let same = |one: &Taint, other: &Taint| one.key == other.key && one.effect == other.effect;
    let stays = |taint: &Taint| {
        taint.effect != effect || automatic(taint).is_none() || due.iter().any(|it| same(it, taint))
    };
    let missing = due.iter().filter(|it| !node.taints.iter().any(|taint| same(it, taint)));
    if node.taints.iter().all(stays) && missing.clone().next().is_none() {
        return;
    }
    let (now, written) = (api.timestamp(), items(&object.document["spec"]["taints"]));
    let kept = node.taints.iter().cloned().zip(written.iter().cloned()).filter(|(taint, _)| stays(taint));
    let write = |taint: &Taint| map(&[("key", &taint.key), ("effect", effect.name()), ("timeAdded", &now)]);
    let (taints, written): (Vec<_>, Vec<Value>) =
        kept.chain(missing.map(|it| (it.clone(), write(it)))).unzip();
    let mut object = Object::clone(&object);
    set(&mut object.document["spec"], "taints", written.into());
    object.view = View::Node(Arc::new(Node { taints, ..Node::clone(node) }));
    api.update(key, object);
}
