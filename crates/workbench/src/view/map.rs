//! The map: nodes grouped by a topology key, their pods as chips, and a tray for the pods that have no node.

use cluster::{Key, Phase, PodState};
use manifest::{Pod, ZONE_LABEL};
use placement::NodeInfo;

use super::card::Painter;
use super::disks::DiskScene;
use super::facts::Facts;
use super::shortage::shortage_lines;
use super::{Chip, Chips, Disks, Domain, NodeCard, Scene, Shelf};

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
    pub shelves: Vec<Shelf>,
    pub pending: Chips,
    /// Those that have no volume.
    pub claims: Disks,
    /// A line for each workload whose pods are refused.
    pub shortages: Vec<String>,
    /// Pods that were running on a node that no longer exists.
    pub stranded: Chips,
}

impl<'a> Scene<'a> {
    /// What the explained pod's rules are about. In a prediction, those of the pod in question.
    pub(super) fn facts(self) -> Facts<'a> {
        let mut facts = Facts::new(self.words, self.shown.cluster.snapshot(), &self.bench.subject.mentions);
        facts.conceals = self.panes.conceals();
        facts
    }

    pub(super) fn map(self) -> MapView {
        let (cluster, choices, mut rows) =
            (&self.shown.cluster, &self.bench.state.choices, self.bench.rows());
        let grouping = choices.grouping.as_deref().unwrap_or_else(|| self.natural_key());
        let (facts, disks) = (self.facts(), self.disk_scene().lay_out(grouping));
        let painter = Painter {
            words: self.words,
            cluster,
            colours: &choices.colours,
            facts,
            grouping,
            disks: Some(&disks),
        };
        let more = rows.split_off(rows.len().min(self.bench.table.map_pages * PAGE)).len();
        rows.sort_by_key(|info| &info.node.name);
        let has_no_node =
            |pod: &&PodState| pod.node.as_ref().is_none_or(|node| cluster.snapshot().node(node).is_none());
        let homeless = cluster.pods().filter(has_no_node).filter(|pod| !pod.phase.is_finished());
        let (pending, stranded): (Vec<_>, Vec<_>) = homeless.partition(|pod| pod.phase == Phase::Pending);
        let mut keys = self.shown.label_keys.all().to_vec();
        if grouping == self.natural_key() && !grouping.is_empty() && !keys.iter().any(|key| key == grouping) {
            keys.push(grouping.into());
        }
        let selected = self.bench.selected_node();
        MapView {
            grouping: grouping.into(),
            keys,
            domains: painter
                .domains(rows.into_iter().map(|info| (info, self.card(&painter, info, selected)))),
            more,
            shelves: disks.shelves(),
            pending: self.chips(&painter, pending),
            claims: disks.claims.clone(),
            shortages: shortage_lines(self.words, &self.shown.shortages),
            stranded: self.chips(&painter, stranded),
        }
    }

    /// The refusals that mark a disk are those of the selected node, which the reasons are about.
    fn disk_scene(self) -> DiskScene<'a> {
        let snapshot = self.shown.cluster.snapshot();
        let selected = self.bench.selected_node().and_then(|name| snapshot.node(name));
        let pod = self.bench.subject.mentions.pod.as_deref();
        let is_to_come =
            |pod: &Pod| self.shown.cluster.pod(&Key::pod(&pod.meta.namespace, &pod.meta.name)).is_none();
        DiskScene {
            words: self.words,
            snapshot,
            pod,
            is_before_the_file: self.panes.conceals() && pod.is_some_and(is_to_come),
            own_storage: snapshot.storage(),
            live: self.shown.is_preview.then(|| self.bench.state.session.cluster().snapshot().storage()),
            refusals: self
                .explanation
                .zip(selected)
                .into_iter()
                .flat_map(|(it, info)| it.objections(&info.node))
                .collect(),
        }
    }

    /// The key that the pod's disks or its own rules go by, or else the zone.
    fn natural_key(self) -> &'a str {
        let own = self.bench.subject.mentions.groupings().chain(self.shown.mentions.groupings());
        let nodes = self.shown.cluster.snapshot().nodes();
        let is_present = |key: &&str| nodes.iter().any(|info| info.node.labels.contains_key(*key));
        own.chain([ZONE_LABEL, "zone"]).find(is_present).unwrap_or("")
    }

    fn card(self, painter: &Painter, info: &NodeInfo, selected: Option<&str>) -> NodeCard {
        let name = &info.node.name;
        let is_judged = self.explanation.is_some_and(|explanation| explanation.verdict(name).is_some());
        let objections =
            Vec::from_iter(self.explanation.into_iter().flat_map(|it| it.objections(&info.node)));
        let cell = self.verdict(name);
        NodeCard {
            selected: selected == Some(name),
            linked: self.bench.subject.linked_nodes.contains(name),
            off: !self.shown.cluster.is_powered(name),
            previewed: self.shown.previewed_nodes.contains(name),
            pods: self.chips(painter, self.shown.cluster.pods_on(name).collect()),
            passes: cell.passes,
            place: cell.place,
            chosen: cell.chosen,
            reason: cell.text.filter(|_| is_judged && cell.passes != Some(true)),
            score: cell.score,
            score_notes: cell.sampled.into_iter().collect(),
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
