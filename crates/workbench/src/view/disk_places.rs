//! Where a volume belongs in a drawing: on a node, in a group of nodes, or apart.

use std::collections::BTreeMap;

use manifest::{HOSTNAME_LABEL, Node, Operator, Volume};
use placement::Snapshot;

/// Volumes are of a few sorts, such as one for each zone, or else each is on a node of its own.
const SORTS_REMEMBERED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place<'a> {
    Node(&'a str),
    /// By the value of the label that the nodes are grouped by. These nodes reach it, and no others.
    Domain(&'a str),
    SomeNodes,
    EveryNode,
    NoNode,
}

pub(super) struct Places<'a> {
    snapshot: &'a Snapshot,
    /// A label's key. Empty for no grouping.
    grouping: &'a str,
    /// By a label's key, and then by its value.
    labelled: BTreeMap<&'a str, BTreeMap<&'a str, Vec<&'a Node>>>,
    sorts: Vec<(&'a Volume, Place<'a>)>,
}

impl<'a> Places<'a> {
    pub(super) fn new(snapshot: &'a Snapshot, grouping: &'a str) -> Self {
        Self { snapshot, grouping, labelled: BTreeMap::new(), sorts: Vec::new() }
    }

    pub(super) fn of(&mut self, volume: &'a Volume) -> Place<'a> {
        let is_alike =
            |other: &Volume| other.node_affinity == volume.node_affinity && zones(other).eq(zones(volume));
        if let Some((_, place)) = self.sorts.iter().find(|(other, _)| is_alike(other)) {
            return *place;
        }
        let mut nodes = self.candidates(volume);
        let is_worth_remembering = nodes.len() > 1 && self.sorts.len() < SORTS_REMEMBERED;
        nodes.retain(|node| placement::reaches(node, volume));
        let place = self.place(&placement::volume_keys(volume), &nodes);
        self.sorts.extend(is_worth_remembering.then_some((volume, place)));
        place
    }

    fn place(&mut self, keys: &[&str], nodes: &[&'a Node]) -> Place<'a> {
        let (Some(first), grouping) = (nodes.first(), self.grouping) else { return Place::NoNode };
        let names_it = |key: &&str| *key == HOSTNAME_LABEL || first.labels.get(*key) == Some(&first.name);
        if nodes.len() == 1 && keys.iter().any(names_it) {
            return Place::Node(&first.name);
        }
        let domain = first.labels.get(grouping).filter(|_| !keys.is_empty());
        let domain =
            domain.filter(|&value| nodes.iter().all(|node| node.labels.get(grouping) == Some(value)));
        match domain.filter(|value| self.labelled(grouping, value).len() == nodes.len()) {
            Some(value) => Place::Domain(value),
            None if nodes.len() == self.snapshot.nodes().len() => Place::EveryNode,
            None => Place::SomeNodes,
        }
    }

    /// All the nodes that reach it, and maybe others. The usual volume names one zone or one node.
    fn candidates(&mut self, volume: &'a Volume) -> Vec<&'a Node> {
        let rules = if let [only] = &volume.node_affinity[..] { &only.match_expressions[..] } else { &[] };
        let named = rules.iter().find_map(|rule| match &rule.operator {
            Operator::In(values) if values.len() == 1 => Some((&rule.key, &values[0])),
            _ => None,
        });
        match named {
            Some((key, value)) => self.labelled(key, value).to_vec(),
            None => self.snapshot.nodes().iter().map(|info| &*info.node).collect(),
        }
    }

    fn labelled(&mut self, key: &'a str, value: &str) -> &[&'a Node] {
        let by_value = self.labelled.entry(key).or_insert_with(|| {
            let mut by_value = BTreeMap::<_, Vec<_>>::new();
            for node in self.snapshot.nodes().iter().map(|info| &*info.node) {
                node.labels
                    .get(key)
                    .into_iter()
                    .for_each(|value| by_value.entry(&**value).or_default().push(node));
            }
            by_value
        });
        by_value.get(value).map_or(&[], Vec::as_slice)
    }
}

fn zones(volume: &Volume) -> impl Iterator<Item = (&str, &String)> {
    placement::volume_zone_keys(volume).map(|key| (key, &volume.labels[key]))
}
