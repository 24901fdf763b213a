//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that have no node.

use std::collections::BTreeMap;

use cluster::{Key, Phase, PodState};
use manifest::{FieldPath, HOSTNAME_LABEL, Taint, ZONE_LABEL};
use placement::NodeInfo;

use super::table::{TAINTS_SHOWN, short_taint};
use super::terminal::clock_reading;
use super::{Brief, Scene};
use crate::bench::{colour, owner};

/// How many nodes are drawn at first, and with each "more".
const PAGE: usize = 60;
const CHIPS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapView {
    /// A label's key. Empty for no grouping.
    pub grouping: String,
    pub keys: Vec<String>,
    /// Each with its name, unless there is no grouping.
    pub domains: Vec<(Option<String>, Vec<NodeCard>)>,
    /// How many nodes are not drawn yet.
    pub more: usize,
    pub pending: Chips,
    /// Pods that were running on a node that no longer exists.
    pub stranded: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeCard {
    pub node: String,
    pub selected: bool,
    pub linked: bool,
    pub off: bool,
    pub cordoned: bool,
    pub previewed: bool,
    pub brief: Option<Brief>,
    pub objection: Option<String>,
    pub grounds: Vec<FieldPath>,
    /// The first few, in short and in full.
    pub taints: Vec<(String, String)>,
    pub more_taints: usize,
    pub pods: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chips {
    /// The first few.
    pub shown: Vec<Chip>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub pod: Key,
    pub label: String,
    pub title: String,
    pub workload: String,
    pub note: Option<String>,
    pub colour: u8,
    pub previewed: bool,
    pub ending: bool,
    pub selected: bool,
}

impl Scene<'_> {
    pub(super) fn map(self) -> MapView {
        let (cluster, mut rows) = (&self.shown.cluster, self.bench.rows());
        let key = self.bench.state.choices.grouping.as_deref().unwrap_or_else(|| self.natural_key());
        let more = rows.split_off(rows.len().min(self.bench.table.map_pages * PAGE)).len();
        rows.sort_by_key(|info| &info.node.name);
        let range = self.explanation.and_then(|explanation| explanation.points_range);
        let mut domains: BTreeMap<(bool, &str), Vec<NodeCard>> = BTreeMap::new();
        for info in rows {
            let value = info.node.labels.get(key);
            domains
                .entry((value.is_none(), value.map_or("", String::as_str)))
                .or_default()
                .push(self.card(info, range));
        }
        let name = |(is_unlabelled, value): (bool, &str)| match value {
            _ if is_unlabelled => self.words.say("workbench-map-unlabelled"),
            "" => "\"\"".into(),
            value => value.into(),
        };
        let has_no_node =
            |pod: &&PodState| pod.node.as_ref().is_none_or(|node| cluster.snapshot().node(node).is_none());
        let homeless = cluster.pods().filter(has_no_node).filter(|pod| !pod.phase.is_finished());
        let (pending, stranded): (Vec<_>, Vec<_>) = homeless.partition(|pod| pod.phase == Phase::Pending);
        MapView {
            grouping: key.into(),
            keys: self.shown.label_keys.all().to_vec(),
            domains: domains
                .into_iter()
                .map(|(domain, cards)| ((!key.is_empty()).then(|| name(domain)), cards))
                .collect(),
            more,
            pending: self.chips(&pending, false),
            stranded: self.chips(&stranded, false),
        }
    }

    /// The key that the pod's own rules go by, or else the zone.
    fn natural_key(&self) -> &str {
        let own = self.bench.subject.mentions.topology_keys.iter().chain(&self.shown.mentions.topology_keys);
        let is_present = |key: &&str| {
            *key != HOSTNAME_LABEL && self.shown.label_keys.all().iter().any(|known| known == key)
        };
        own.map(String::as_str).chain([ZONE_LABEL, "zone"]).find(is_present).unwrap_or("")
    }

    fn card(self, NodeInfo { node, .. }: &NodeInfo, range: Option<(i64, i64)>) -> NodeCard {
        let verdict = self.explanation.and_then(|explanation| explanation.verdict(&node.name));
        let objection = self.explanation.and_then(|explanation| explanation.objections(node).first());
        let taints = node.taints.iter().filter(|&taint| *taint != Taint::unschedulable());
        NodeCard {
            node: node.name.clone(),
            selected: self.bench.selected_node() == Some(&node.name),
            linked: self.bench.linked_nodes.contains(&node.name),
            off: !self.shown.cluster.is_powered(&node.name),
            cordoned: node.unschedulable,
            previewed: self.shown.previewed_nodes.contains(&node.name),
            brief: verdict.map(|verdict| Brief::of(verdict, range)),
            objection: objection.map(|refusal| self.words.refusal_short(refusal)),
            grounds: verdict.map(|verdict| verdict.grounds()).unwrap_or_default(),
            taints: taints
                .clone()
                .take(TAINTS_SHOWN)
                .map(|taint| (short_taint(taint), taint.to_string()))
                .collect(),
            more_taints: taints.count().saturating_sub(TAINTS_SHOWN),
            pods: self.chips(&Vec::from_iter(self.shown.cluster.pods_on(&node.name)), true),
        }
    }

    fn chips(self, pods: &[&PodState], is_on_a_node: bool) -> Chips {
        Chips {
            shown: pods.iter().take(CHIPS).map(|pod| self.chip(pod, is_on_a_node)).collect(),
            total: pods.len(),
        }
    }

    fn chip(self, pod: &PodState, is_on_a_node: bool) -> Chip {
        let (words, key, owner) = (self.words, &pod.key, owner(pod));
        let previewed = self.shown.is_previewed(key);
        let left = pod
            .collected_at()
            .or(pod.evicted_at)
            .map(|at| clock_reading(at.saturating_sub(self.shown.cluster.now())));
        Chip {
            pod: Key::clone(key),
            // A StatefulSet's pod is known by its number; a random suffix is only noise.
            label: if owner.kind == "StatefulSet" { &key.name } else { &owner.name }.clone(),
            title: if previewed {
                words.say_with("workbench-map-ghost", &[("pod", key.name.as_str().into())])
            } else {
                key.name.clone()
            },
            workload: owner.name.clone(),
            note: match left {
                _ if pod.terminating => Some("Terminating".into()),
                Some(time) => Some(words.say_with("workbench-map-countdown", &[("time", time.into())])),
                None => (pod.phase != Phase::Running && is_on_a_node).then(|| pod.phase.name().into()),
            },
            colour: colour(&self.bench.state.choices.colours, pod),
            previewed,
            ending: !pod.is_active(),
            selected: self.explanation.is_some_and(|explanation| explanation.pod.key == *key),
        }
    }
}
