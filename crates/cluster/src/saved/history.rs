//! What the scheduler was told, cut down to the moments of the live pods' decisions. Played again, it gives those
//! moments back and ends in the scheduler's present view.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use budget::price;
use futures_lite::future::yield_now;
use manifest::{LabelSelector, Labels, Owner, Pod, limits};
use placement::{Change, Moment, NOT_STARTED, Watched};
use serde_json::Value;

use super::format::{KeyRow, StepRow, written};
use super::write::{Detail, Writer};
use super::{Result, damaged, ensure, past, past_storage};
use crate::cluster::spread_selector;
use crate::{Cluster, Key, Kind, PodState};

const STEPS_BETWEEN_PAUSES: usize = 16;

impl Writer<'_> {
    pub(super) async fn history(&mut self, changes: &[Change]) -> Vec<Value> {
        let mut rows = Vec::new();
        for changes in changes.chunks(STEPS_BETWEEN_PAUSES) {
            rows.extend(changes.iter().map(|change| written(&self.step(change))));
            yield_now().await;
        }
        rows
    }

    fn step(&mut self, change: &Change) -> StepRow {
        match change {
            Change::Clock(now) => StepRow::Clock(*now),
            Change::Node(node) => match self.cluster.snapshot.node(&node.name) {
                Some(now) if now.node == *node => StepRow::Node(node.name.clone()),
                _ => StepRow::PastNode(past::node(node)),
            },
            Change::NodeGone(name) => StepRow::NodeGone(name.clone()),
            Change::Bind { node, pod } => {
                StepRow::Bind(self.pod_position(pod, Detail::AsNeighbour), node.clone())
            }
            Change::Terminating { pod, .. } => {
                StepRow::Terminating(self.pod_position(pod, Detail::AsNeighbour))
            }
            Change::Unbind { pod, .. } => StepRow::Unbind(self.pod_position(pod, Detail::AsNeighbour)),
            Change::Namespace { name, labels } => StepRow::Namespace(name.clone(), labels.clone()),
            Change::Selector { namespace, owner, selector } => {
                let key = KeyRow(owner.kind.clone(), namespace.clone(), owner.name.clone());
                StepRow::Selector(key, selector.as_ref().map(past::selector))
            }
            Change::Object(object) if stored(self.cluster, &address(object)).as_ref() == Some(object) => {
                StepRow::Object(KeyRow::of(&address(object)))
            }
            Change::Object(object) => StepRow::PastObject(past_storage::object(object)),
            Change::ObjectGone(object) => StepRow::ObjectGone(KeyRow::of(&address(object))),
        }
    }
}

struct Seat {
    node: String,
    pod: usize,
    terminating: bool,
}

/// What the steps so far have left, to hold against the objects at the end.
#[derive(Default)]
struct Told {
    seats: BTreeMap<Key, Seat>,
    namespaces: BTreeMap<String, Labels>,
    selectors: BTreeMap<Key, LabelSelector>,
    objects: BTreeMap<Key, Watched>,
}

fn address(object: &Watched) -> Key {
    let (kind, namespace, name) = object.address();
    Key::new(kind, namespace, name)
}

fn stored(cluster: &Cluster, key: &Key) -> Option<Watched> {
    Watched::of(&cluster.store.object(key)?.view)
}

fn all_stored(cluster: &Cluster) -> impl Iterator<Item = Watched> {
    cluster.store.entries().filter_map(|(_, object)| Watched::of(&object.view))
}

fn key_of(pod: &Pod) -> Key {
    Key::pod(&pod.meta.namespace, &pod.meta.name)
}

fn put<K: Ord, V: Clone>(map: &mut BTreeMap<K, V>, key: K, value: &Option<V>) {
    match value {
        Some(value) => map.insert(key, value.clone()),
        None => map.remove(&key),
    };
}

impl Told {
    /// `None` for a step that can't follow the earlier ones.
    fn change(&mut self, step: StepRow, cluster: &Cluster, pods: &[Arc<Pod>]) -> Option<Change> {
        Some(match step {
            StepRow::Clock(now) => Change::Clock(
                Some(now).filter(|&now| now <= cluster.clock.now.cast_signed() || now == NOT_STARTED)?,
            ),
            StepRow::Node(name) => Change::Node(cluster.machines.node(&name)?.clone()),
            StepRow::PastNode(document) => Change::Node(past::read_node(document)?),
            StepRow::NodeGone(name) => Change::NodeGone(name),
            StepRow::Bind(position, node) => {
                let (pod, seat) =
                    (pods.get(position)?, Seat { node: node.clone(), pod: position, terminating: false });
                self.seats
                    .insert(key_of(pod), seat)
                    .is_none()
                    .then(|| Change::Bind { node, pod: pod.clone() })?
            }
            StepRow::Terminating(position) => {
                let pod = pods.get(position)?;
                let seat = self.seats.get_mut(&key_of(pod)).filter(|seat| seat.pod == position)?;
                seat.terminating = true;
                Change::Terminating { node: seat.node.clone(), pod: pod.clone() }
            }
            StepRow::Unbind(position) => {
                let pod = pods.get(position)?;
                Change::Unbind { node: self.seats.remove(&key_of(pod))?.node, pod: pod.clone() }
            }
            StepRow::Namespace(name, labels) => {
                put(&mut self.namespaces, name.clone(), &labels);
                Change::Namespace { name, labels }
            }
            StepRow::Selector(key, selector) => {
                let selector = match selector {
                    Some(written) => Some(past::read_selector(written)?),
                    None => None,
                };
                let key = key.key();
                put(&mut self.selectors, key.clone(), &selector);
                Change::Selector {
                    namespace: key.namespace,
                    owner: Owner { kind: key.kind.to_string(), name: key.name },
                    selector,
                }
            }
            StepRow::Object(key) => self.learn(stored(cluster, &key.key())?),
            StepRow::PastObject(document) => self.learn(Watched::of(&past::view_of(document)?)?),
            StepRow::ObjectGone(key) => Change::ObjectGone(self.objects.remove(&key.key())?),
        })
    }

    fn learn(&mut self, object: Watched) -> Change {
        self.objects.insert(address(&object), object.clone());
        Change::Object(object)
    }

    fn agrees_with(&self, cluster: &Cluster, live: &[PodState]) -> bool {
        let mut seated = live.iter().enumerate().filter(|(_, pod)| pod.record.seat.is_some());
        let is_seated = |(position, pod): (usize, &PodState)| {
            self.seats.get(&pod.key).is_some_and(|seat| {
                (Some(&seat.node), seat.pod, seat.terminating)
                    == (pod.record.seat.as_ref(), position, pod.terminating)
            })
        };
        let namespaces =
            cluster.store.objects(Kind::Namespace, None).map(|(key, it)| (&key.name, &it.meta.labels));
        let selectors = cluster.store.entries().filter_map(|(key, it)| Some((&**key, spread_selector(it)?)));
        seated.clone().count() == self.seats.len()
            && seated.all(is_seated)
            && cluster.snapshot.nodes().iter().map(|info| &info.node).eq(cluster.machines.nodes.iter())
            && all_stored(cluster).eq(self.objects.values().cloned())
            && namespaces.eq(&self.namespaces)
            && selectors.eq(self.selectors.iter().map(|(key, selector)| (key, selector.clone())))
    }
}

impl Cluster {
    /// Gives the moment before the first step, and the one after each. `pods` are the `live` ones and the past.
    pub(super) async fn read_history(
        &mut self,
        steps: Vec<StepRow>,
        live: &[PodState],
        pods: &[Arc<Pod>],
    ) -> Result<Vec<Moment>> {
        // An object that no step names was there from the start.
        let named = steps.iter().filter_map(|step| match step {
            StepRow::Object(key) => Some(key.clone().key()),
            _ => None,
        });
        let (named, mut told) = (named.collect::<BTreeSet<_>>(), Told::default());
        for object in all_stored(self).filter(|object| !named.contains(&address(object))).collect::<Vec<_>>()
        {
            self.tell_scheduler(told.learn(object));
        }
        let mut moments = vec![self.snapshot.moment()];
        for step in steps {
            let change = told.change(step, self, pods).ok_or_else(|| damaged("history"))?;
            if let Change::Node(node) = &change {
                budget::charge(price::PIECE, node.labels.len() + node.allocatable.len());
            }
            self.tell_scheduler(change);
            ensure(
                self.snapshot.nodes().len() <= limits::NODES && told.seats.len() <= limits::PODS,
                "history",
            )?;
            moments.push(self.snapshot.moment());
            if moments.len() % STEPS_BETWEEN_PAUSES == 0 {
                yield_now().await;
            }
        }
        ensure(told.agrees_with(self, live), "history")?;
        self.tell_scheduler(Change::Clock(self.clock.now.cast_signed()));
        Ok(moments)
    }
}
