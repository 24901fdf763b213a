//! The machines behind the nodes: their power, and who hears of a change to one.

use std::sync::Arc;

use manifest::{Node, Object, Origin, View};
use placement::Change;

use crate::controllers::node_lifecycle::{all_nodes, node_written};
use crate::events::{EventKind, Source};
use crate::render::report_health;
use crate::shared_map::SharedMap;
use crate::{ApiError, Cluster, Key, Kind, PodState};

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
    all: SharedMap<String, Machine>,
    /// How many there have ever been.
    pub created: u32,
    /// By name.
    pub nodes: Arc<Vec<Arc<Node>>>,
    /// Rises with each change to `nodes`.
    pub changes: u64,
}

impl Machines {
    pub(crate) fn get(&self, name: &str) -> Option<Machine> {
        self.all.get(name).copied()
    }

    pub(crate) fn get_mut(&mut self, name: &str) -> Option<&mut Machine> {
        self.all.get_mut_cow(name)
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    /// By name.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&String, &Machine)> {
        (&self.all).into_iter()
    }

    pub(crate) fn node(&self, name: &str) -> Option<&Arc<Node>> {
        self.nodes.get(self.nodes.binary_search_by(|known| known.name.as_str().cmp(name)).ok()?)
    }

    /// Adds a node as it was saved. No controller hears of it.
    pub(crate) fn restore(&mut self, key: &Arc<Key>, node: &Object, machine: Machine) {
        self.all.insert_cow(key.name.clone(), machine);
        self.list(&key.name, typed(Some(node)));
    }

    fn list(&mut self, name: &String, node: Option<&Arc<Node>>) {
        let place = match self.nodes.binary_search_by(|known| known.name.cmp(name)) {
            Ok(position) => position..position + 1,
            Err(position) => position..position,
        };
        Arc::make_mut(&mut self.nodes).splice(place, node.cloned());
        self.changes += 1;
    }
}

fn typed(object: Option<&Object>) -> Option<&Arc<Node>> {
    match &object?.view {
        View::Node(node) => Some(node),
        _ => None,
    }
}

impl Cluster {
    /// False too for a node that does not exist.
    pub fn is_powered(&self, node: &str) -> bool {
        self.machines.get(node).is_some_and(|machine| machine.off_since.is_none())
    }

    /// Whether pods are bound to this name that have had a node of it, here or in an imported cluster.
    pub fn has_former_pods(&self, node: &str) -> bool {
        let has_had_it = |pod: &Arc<PodState>| pod.record.machine.is_some() || pod.origin != Origin::Written;
        self.store.group(&Key::node(node)).any(has_had_it)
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
            self.edit(&key, &|node| report_health(&mut node.document["status"], &since));
            let message = format!("Node {node} status is now: NodeReady");
            self.record_for(&key, EventKind::normal(Source::Kubelet, "NodeReady", message.into()));
            self.start_kubelet(&key, true);
        }
        self.work_queue.add(&key);
        self.end_request(&key);
        Ok(())
    }

    /// Marks a node unschedulable. Unlike an update, it doesn't validate the rest of the node again.
    pub fn cordon(&mut self, node: &str) {
        let key = Arc::new(Key::node(node));
        self.edit(&key, &|object| {
            object.document["spec"]["unschedulable"] = true.into();
            if let View::Node(node) = &mut object.view {
                Arc::make_mut(node).unschedulable = true;
            }
        });
        node_written(&mut self.handle(), &key, false);
        self.end_request(&key);
    }

    pub(crate) fn node_changed(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        let machines = &mut self.machines;
        if old.is_none() {
            let machine = Machine { number: machines.created, ..Machine::default() };
            machines.all.insert_cow(key.name.clone(), machine);
            machines.created += 1;
        } else if new.is_none() {
            machines.all.remove_cow(&key.name);
        }
        let was_any_down = self.node_health.is_any_down();
        self.node_health.node_changed(key, old, new);
        if was_any_down || self.node_health.is_any_down() {
            self.work_queue.add(&all_nodes());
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
            self.start_kubelet(key, false);
        }
        if old.zip(new).is_none_or(|(old, new)| old.taints != new.taints) {
            self.store.group(key).for_each(|pod| self.work_queue.add(&pod.key));
        }
        self.store.objects(Kind::DaemonSet, None).for_each(|(daemon_set, _)| self.work_queue.add(daemon_set));
    }
}
