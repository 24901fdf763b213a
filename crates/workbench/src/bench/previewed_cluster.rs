//! The cluster on show: as it is, or as it would be with the open file applied.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use cluster::{Cluster, Coverage, Key, Phase, PodState};
use explain::Shortage;
use manifest::Entry;
use scenario::{Preview, PreviewPod};

use super::Mentions;
use super::columns::LabelKeys;

/// As many as the page's styles have.
const COLOURS: u8 = 6;
/// With more workloads than this colours repeat anyway, and are not worth remembering.
const MOST_REMEMBERED: usize = 24;

pub(crate) struct PreviewedCluster {
    pub cluster: Cluster,
    pub label_keys: Rc<LabelKeys>,
    /// What the file's rules speak of.
    pub mentions: Mentions,
    /// The file's objects, each with its key.
    pub entries: Vec<(Key, Entry)>,
    /// Whether it differs from the live cluster.
    pub is_preview: bool,
    /// The pods of the file's objects, by entry.
    pub own: Vec<PreviewPod>,
    /// The nodes that the file would add or change.
    pub previewed_nodes: BTreeSet<String>,
    pub shortages: Vec<Shortage>,
    pub coverage: Coverage,
    /// Each pod's place in `own`.
    places: BTreeMap<Key, usize>,
    waiting: OnceCell<Vec<Arc<Key>>>,
}

impl PreviewedCluster {
    /// The cluster alone, with no file.
    pub(super) fn plain(cluster: Cluster, earlier: Option<&Self>) -> Self {
        let alike =
            earlier.filter(|earlier| explain::has_same_nodes(earlier.cluster.snapshot(), cluster.snapshot()));
        Self {
            label_keys: alike
                .map_or_else(|| LabelKeys::of(cluster.snapshot()).into(), |it| it.label_keys.clone()),
            shortages: Shortage::all(&cluster),
            coverage: cluster.coverage(),
            cluster,
            mentions: Mentions::default(),
            entries: Vec::new(),
            is_preview: false,
            own: Vec::new(),
            previewed_nodes: BTreeSet::new(),
            places: BTreeMap::new(),
            waiting: OnceCell::new(),
        }
    }

    pub(super) fn of(preview: Preview, is_preview: bool, live: &Cluster, earlier: &Self) -> Self {
        let first = preview.pods.first().and_then(|pod| preview.cluster.pod(&pod.key));
        let entries: Vec<_> = preview.keys.into_iter().zip(preview.manifest.objects).collect();
        let node =
            |cluster: &Cluster, name: &str| cluster.snapshot().node(name).map(|info| info.node.clone());
        let nodes = entries
            .iter()
            .filter(|(key, _)| key.kind == cluster::Kind::Node)
            .map(|(key, _)| key.name.clone());
        Self {
            mentions: first.map(|pod| Mentions::of(preview.cluster.snapshot(), &pod.pod)).unwrap_or_default(),
            previewed_nodes: nodes.filter(|name| node(&preview.cluster, name) != node(live, name)).collect(),
            entries,
            is_preview,
            places: preview.pods.iter().enumerate().map(|(place, pod)| (pod.key.clone(), place)).collect(),
            own: preview.pods,
            ..Self::plain(preview.cluster, Some(earlier))
        }
    }

    /// The live cluster, with no more of the file than the labels that it mentions.
    pub(super) fn concealed(self, live: &Cluster) -> Self {
        let waiting = || most_telling(live.pods()).map(|pod| Mentions::of(live.snapshot(), &pod.pod));
        let mentions =
            if self.own.is_empty() { waiting().unwrap_or_default() } else { self.mentions.clone() };
        Self { mentions, ..Self::plain(live.clone(), Some(&self)) }
    }

    /// The pods that have no node. They are looked for once, since each drawing of the page asks.
    pub(crate) fn waiting(&self) -> &[Arc<Key>] {
        let unplaced = || self.cluster.pods().filter(|pod| pod.node.is_none());
        self.waiting.get_or_init(|| unplaced().map(|pod| pod.key.clone()).collect())
    }

    fn own_pod(&self, pod: &Key) -> Option<&PreviewPod> {
        self.places.get(pod).map(|&place| &self.own[place])
    }

    /// Whether the pod exists only in the preview.
    pub(crate) fn is_previewed(&self, pod: &Key) -> bool {
        self.own_pod(pod).is_some_and(|pod| pod.new)
    }

    /// The object in the open file that this pod comes from.
    pub(super) fn entry_of(&self, pod: &Key) -> Option<&Entry> {
        self.entries.get(self.own_pod(pod)?.entry).map(|(_, entry)| entry)
    }

    pub(super) fn shortage_of(&self, workload: &Key) -> Option<&Shortage> {
        self.shortages.iter().find(|shortage| shortage.workload == *workload)
    }

    /// The most telling pod of one entry of the file, or of any.
    pub(super) fn own_pod_to_explain(&self, entry: Option<usize>) -> Option<&PodState> {
        let own = self.own.iter().filter(|pod| entry.is_none_or(|entry| pod.entry == entry));
        most_telling(own.filter_map(|pod| self.cluster.pod(&pod.key)))
    }
}

/// One that waits or has lost its node, or else the one decided last.
pub(super) fn most_telling<'a>(pods: impl Iterator<Item = &'a PodState>) -> Option<&'a PodState> {
    let interest = |pod: &PodState| {
        let is_stuck = pod.phase == Phase::Pending || pod.collected_at().is_some();
        let had_a_choice = owner(pod).kind != cluster::Kind::DaemonSet;
        (is_stuck, pod.is_active(), had_a_choice, pod.decision.as_ref().map(|decided| decided.at))
    };
    pods.reduce(|best, pod| if interest(pod) > interest(best) { pod } else { best })
}

/// Its workload, or itself where it has none.
pub(crate) fn owner(pod: &PodState) -> &Arc<Key> {
    pod.workload.as_ref().unwrap_or(&pod.key)
}

fn colour_key(Key { kind, namespace, name }: &Key) -> String {
    format!("{kind}/{namespace}/{name}")
}

pub(crate) fn colour_of(colours: &BTreeMap<String, u8>, owner: &Key) -> u8 {
    let by_name = || owner.name.bytes().fold(0, u8::wrapping_add);
    colours.get(&colour_key(owner)).copied().unwrap_or_else(by_name) % COLOURS
}

/// A workload keeps its colour, and a new one takes the least used.
pub(crate) fn assign_colours(colours: &mut BTreeMap<String, u8>, cluster: &Cluster) {
    let mut seen = BTreeSet::new();
    let owners = cluster.pods().map(owner).filter(|owner| seen.insert(*owner)).take(MOST_REMEMBERED + 1);
    let mut owners: Vec<_> = owners.map(|owner| colour_key(owner)).collect();
    owners.retain(|_| seen.len() <= MOST_REMEMBERED);
    colours.retain(|known, _| owners.contains(known));
    for owner in owners {
        let least_used =
            (0..COLOURS).min_by_key(|colour| colours.values().filter(|used| *used == colour).count());
        colours.entry(owner).or_insert(least_used.unwrap_or(0));
    }
}
