//! Nodes: their power, and the controller that turns their conditions into taints.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use manifest::{Effect, Node, Object, Taint, View};
use placement::Change;
use serde_json::Value;

use crate::document::{condition, items, map, set, text};
use crate::events::{EventKind, Source};
use crate::render::{healthy_conditions, silent_conditions};
use crate::{ApiError, Cluster, Key, Kind, PodState};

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

/// What a node has beside its document.
#[derive(Clone, Copy, Default)]
pub(crate) struct Machine {
    /// From 0, in order of creation. Addresses follow from it.
    pub number: u32,
    pub pods_started: u32,
    pub off_since: Option<u64>,
}

#[derive(Clone, Default)]
pub(crate) struct Machines {
    all: Arc<BTreeMap<String, Machine>>,
    /// How many there have ever been.
    pub created: u32,
    /// By name.
    pub nodes: Arc<Vec<Arc<Node>>>,
    /// Rises with each change to `nodes`.
    pub changes: u64,
    not_ready: Arc<BTreeSet<Arc<Key>>>,
}

impl Machines {
    pub(crate) fn get(&self, name: &str) -> Option<Machine> {
        self.all.get(name).copied()
    }

    pub(crate) fn get_mut(&mut self, name: &str) -> Option<&mut Machine> {
        Arc::make_mut(&mut self.all).get_mut(name)
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        self.all.contains_key(name)
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    /// By name.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&String, &Machine)> {
        self.all.iter()
    }

    pub(crate) fn node(&self, name: &str) -> Option<&Arc<Node>> {
        self.nodes.get(self.nodes.binary_search_by(|known| known.name.as_str().cmp(name)).ok()?)
    }

    /// Adds a node as it was saved. No controller hears of it.
    pub(crate) fn restore(&mut self, key: &Arc<Key>, node: &Object, machine: Machine) {
        Arc::make_mut(&mut self.all).insert(key.name.clone(), machine);
        self.list(&key.name, typed(Some(node)));
        if !is_ready(node) {
            Arc::make_mut(&mut self.not_ready).insert(key.clone());
        }
    }

    fn list(&mut self, name: &String, node: Option<&Arc<Node>>) {
        let place = match self.nodes.binary_search_by(|known| known.name.cmp(name)) {
            Ok(position) => position..position + 1,
            Err(position) => position..position,
        };
        Arc::make_mut(&mut self.nodes).splice(place, node.cloned());
        self.changes += 1;
    }

    /// With every node down, the controller suspects its own network and evicts nothing.
    fn all_down(&self) -> bool {
        self.not_ready.len() == self.all.len()
    }
}

fn typed(object: Option<&Object>) -> Option<&Arc<Node>> {
    match &object?.view {
        View::Node(node) => Some(node),
        _ => None,
    }
}

fn is_ready(node: &Object) -> bool {
    !matches!(text(&condition(&node.document["status"], "Ready")["status"]), "False" | "Unknown")
}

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

impl Cluster {
    /// False too for a node that does not exist.
    pub fn is_powered(&self, node: &str) -> bool {
        self.machines.get(node).is_some_and(|machine| machine.off_since.is_none())
    }

    /// A node that is switched off just falls silent: the control plane notices after 50 seconds.
    pub fn set_power(&mut self, node: &str, on: bool) -> Result<(), ApiError> {
        let (key, now) = (Arc::new(Key::node(node)), self.clock.now);
        let missing = self.not_found(&key);
        let machine = self.machines.get_mut(node).ok_or(missing)?;
        if machine.off_since.is_none() == on {
            return Ok(());
        }
        machine.off_since = (!on).then_some(now);
        if on {
            let since = self.timestamp();
            self.edit(&key, &|node| node.document["status"]["conditions"] = healthy_conditions(&since));
            let message = format!("Node {node} status is now: NodeReady");
            self.record_for(&key, EventKind::normal(Source::Kubelet, "NodeReady", message.into()));
            self.start_kubelet(&key);
        }
        self.work_queue.add(&key);
        self.end_request(&key);
        Ok(())
    }

    pub(crate) fn node_changed(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        let machines = &mut self.machines;
        let was_all_down = machines.all_down();
        if old.is_none() {
            let machine = Machine { number: machines.created, ..Machine::default() };
            Arc::make_mut(&mut machines.all).insert(key.name.clone(), machine);
            machines.created += 1;
        } else if new.is_none() {
            Arc::make_mut(&mut machines.all).remove(&key.name);
        }
        match (old.is_none_or(is_ready), new.is_none_or(is_ready)) {
            (true, false) => Arc::make_mut(&mut machines.not_ready).insert(key.clone()),
            (false, true) => Arc::make_mut(&mut machines.not_ready).remove(key),
            _ => false,
        };
        if machines.all_down() != was_all_down {
            machines.not_ready.iter().for_each(|down| self.work_queue.add(down));
        }
        let (old, new) = (typed(old), typed(new));
        if old == new {
            return;
        }
        self.machines.list(&key.name, new);
        self.queue.wake_all();
        match new {
            Some(node) => self.tell_scheduler(Change::Node(node.clone())),
            None => self.tell_scheduler(Change::NodeGone(key.name.clone())),
        }
        if old.is_none() {
            self.note_new_node();
            self.start_kubelet(key);
        }
        if old.zip(new).is_none_or(|(old, new)| old.taints != new.taints) {
            self.store.group(key).for_each(|pod| self.work_queue.add(&pod.key));
        }
        self.store.objects(Kind::DaemonSet, None).for_each(|(daemon_set, _)| self.work_queue.add(daemon_set));
    }

    /// The controller's regular look at a node.
    pub(crate) fn sync_node(&mut self, key: &Arc<Key>) {
        let (Some(machine), Some(node)) = (self.machines.get(&key.name), self.store.object(key)) else {
            return;
        };
        let is_noticed = condition(&node.document["status"], "Ready")["status"] == "Unknown";
        let noticed_at = machine.off_since.filter(|_| !is_noticed).map(|since| since + MONITOR_GRACE);
        if let Some(off_since) =
            machine.off_since.filter(|_| noticed_at.is_some_and(|at| at <= self.clock.now))
        {
            let conditions = silent_conditions(&self.clock.timestamp_at(off_since), &self.timestamp());
            self.edit(key, &|node| node.document["status"]["conditions"] = conditions.clone());
            self.announce(key, "NodeNotReady", &format!("Node {} status is now: NodeNotReady", key.name));
        }
        self.work_queue.set_timer(key, noticed_at.filter(|&at| at > self.clock.now));
        if self.machines.not_ready.contains(key) {
            for pod in self.store.pods_of(key).into_iter().filter(|pod| pod.ready) {
                let mut pod = PodState::clone(&pod);
                (pod.ready, pod.record.ready_at, pod.record.reported) = (false, self.clock.now, false);
                let pod = self.put_pod(pod);
                self.record(
                    &pod,
                    EventKind::warning(Source::Controller, "NodeNotReady", "Node is not ready".into()),
                );
            }
        }
        self.taint_by_condition(key, &[Effect::NoSchedule, Effect::NoExecute]);
    }

    /// The controller's answer to a write. `NoSchedule` taints follow at once; a `NoExecute` one that was put on
    /// a healthy node by hand lasts until the next regular look.
    pub(crate) fn node_written(&mut self, key: &Arc<Key>, status_changed: bool) {
        self.taint_by_condition(key, &[Effect::NoSchedule]);
        let taints = self.snapshot.node(&key.name).map_or(&[][..], |info| &info.node.taints);
        if status_changed || !self.is_powered(&key.name) {
            self.work_queue.add(key);
        } else if taints.iter().any(|taint| taint.effect == Effect::NoExecute && automatic(taint).is_some()) {
            self.work_queue.set_timer(key, Some(self.clock.now + MONITOR_PERIOD));
        }
    }

    fn taint_by_condition(&mut self, key: &Arc<Key>, effects: &[Effect]) {
        let Some(object) = self.store.object(key).cloned() else { return };
        let Some(node) = typed(Some(&object)) else { return };
        let holds = |kind, status: &str| condition(&object.document["status"], kind)["status"] == status;
        let names = CONDITION_TAINTS.iter().filter(|known| holds(known.0, known.1)).map(|known| known.2);
        let mut wanted = Vec::new();
        for name in names.chain(node.unschedulable.then_some("unschedulable")) {
            let taint = |&effect| Taint { key: format!("{PREFIX}{name}"), value: String::new(), effect };
            wanted.extend(effects.iter().map(taint).filter(|taint| automatic(taint).is_some()));
        }
        wanted.retain(|taint| taint.effect == Effect::NoSchedule || !self.machines.all_down());
        let same = |one: &Taint, other: &Taint| one.key == other.key && one.effect == other.effect;
        let stays = |taint: &Taint| {
            automatic(taint).is_none()
                || !effects.contains(&taint.effect)
                || wanted.iter().any(|it| same(it, taint))
        };
        let missing = wanted.iter().filter(|it| !node.taints.iter().any(|taint| same(it, taint)));
        if node.taints.iter().all(stays) && missing.clone().next().is_none() {
            return;
        }
        let (now, written) = (self.timestamp(), items(&object.document["spec"]["taints"]));
        let kept = node.taints.iter().cloned().zip(written.iter().cloned()).filter(|(taint, _)| stays(taint));
        let write =
            |taint: &Taint| map(&[("key", &taint.key), ("effect", taint.effect.name()), ("timeAdded", &now)]);
        let (taints, written): (Vec<_>, Vec<Value>) =
            kept.chain(missing.map(|it| (it.clone(), write(it)))).unzip();
        let mut object = Object::clone(&object);
        set(&mut object.document["spec"], "taints", written.into());
        object.view = View::Node(Arc::new(Node { taints, ..Node::clone(node) }));
        self.put(key, object);
    }
}
