//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that have no node.

use cluster::{Phase, PodState};
use manifest::{HOSTNAME_LABEL, ZONE_LABEL};
use placement::NodeInfo;

use super::card::Painter;
use super::facts::Facts;
use super::{Chip, Chips, Domain, NodeCard, Scene};

/// How many nodes are drawn at first, and with each "more".
const PAGE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapView {
    /// A label's key. Empty for no grouping.
    pub grouping: String,
    pub keys: Vec<String>,
    pub domains: Vec<Domain>,
    /// How many nodes are not drawn yet.
    pub more: usize,
    pub pending: Chips,
    /// Pods that were running on a node that no longer exists.
    pub stranded: Chips,
}

impl<'a> Scene<'a> {
    /// What the explained pod's rules are about. In a prediction, those of the pod in question.
    pub(super) fn facts(self) -> Facts<'a> {
        let pod = self.bench.subject.mentions.pod.as_deref();
        let mut facts = Facts::new(self.words, self.shown.cluster.snapshot(), pod);
        facts.conceals = self.panes.conceals();
        facts
    }

    pub(super) fn map(self) -> MapView {
        let (cluster, choices, mut rows) =
            (&self.shown.cluster, &self.bench.state.choices, self.bench.rows());
        let grouping = choices.grouping.as_deref().unwrap_or_else(|| self.natural_key());
        let painter =
            Painter { words: self.words, cluster, colours: &choices.colours, facts: self.facts(), grouping };
        let more = rows.split_off(rows.len().min(self.bench.table.map_pages * PAGE)).len();
        rows.sort_by_key(|info| &info.node.name);
        let has_no_node =
            |pod: &&PodState| pod.node.as_ref().is_none_or(|node| cluster.snapshot().node(node).is_none());
        let homeless = cluster.pods().filter(has_no_node).filter(|pod| !pod.phase.is_finished());
        let (pending, stranded): (Vec<_>, Vec<_>) = homeless.partition(|pod| pod.phase == Phase::Pending);
        MapView {
            grouping: grouping.into(),
            keys: self.shown.label_keys.all().to_vec(),
            domains: painter.domains(rows.into_iter().map(|info| (info, self.card(&painter, info)))),
            more,
            pending: self.chips(&painter, pending),
            stranded: self.chips(&painter, stranded),
        }
    }

    /// The key that the pod's own rules go by, or else the zone.
    fn natural_key(self) -> &'a str {
        let own = self.bench.subject.mentions.topology_keys.iter().chain(&self.shown.mentions.topology_keys);
        let is_present = |key: &&str| {
            *key != HOSTNAME_LABEL && self.shown.label_keys.all().iter().any(|known| known == key)
        };
        own.map(String::as_str).chain([ZONE_LABEL, "zone"]).find(is_present).unwrap_or("")
    }

    fn card(self, painter: &Painter, info: &NodeInfo) -> NodeCard {
        let name = &info.node.name;
        let is_judged = self.explanation.is_some_and(|explanation| explanation.verdict(name).is_some());
        let objections =
            Vec::from_iter(self.explanation.into_iter().flat_map(|it| it.objections(&info.node)));
        let cell = self.verdict(name);
        NodeCard {
            selected: self.bench.selected_node() == Some(name),
            linked: self.bench.linked_nodes.contains(name),
            off: !self.shown.cluster.is_powered(name),
            previewed: self.shown.previewed_nodes.contains(name),
            pods: self.chips(painter, self.shown.cluster.pods_on(name).collect()),
            passes: cell.passes,
            place: cell.place,
            chosen: cell.chosen,
            reason: cell.text.filter(|_| is_judged && cell.passes != Some(true)),
            score: cell.score,
            grounds: cell.grounds,
            ..painter.card(info, &objections, false)
        }
    }

    fn chips(self, painter: &Painter, pods: Vec<&PodState>) -> Chips {
        Chips::of(pods.into_iter(), |pod| {
            let (chip, previewed) = (painter.live_chip(pod), self.shown.is_previewed(&pod.key));
            let ghost = || self.words.say_with("workbench-map-ghost", &[("pod", (&pod.key.name).into())]);
            Chip {
                title: if previewed { ghost() } else { chip.title },
                previewed,
                selected: self.explanation.is_some_and(|explanation| explanation.pod.key == pod.key),
                ..chip
            }
        })
    }
}
