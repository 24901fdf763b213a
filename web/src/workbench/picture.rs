//! The cluster as it would be with the open file applied.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use cluster::{Cluster, Key, Phase, PodState};
use manifest::{Entry, PodSpec};
use placement::Snapshot;
use scenario::{Preview, PreviewAction, PreviewPod};

use super::table::columns::LabelKeys;

/// As many as `map.css` has.
const COLOURS: usize = 6;

pub(super) struct Picture {
    pub cluster: Cluster,
    pub label_keys: Rc<LabelKeys>,
    /// What the file's rules speak of.
    pub mentions: Mentions,
    pub entries: Vec<Entry>,
    pub needs_replace: bool,
    /// Whether applying the file would make or remove a pod.
    pub is_preview: bool,
    /// The pods of the file's objects, by entry.
    pub own: Vec<PreviewPod>,
    /// Each one's place in `own`.
    places: BTreeMap<Key, usize>,
    /// By workload, or by pod where there is none.
    colours: BTreeMap<Arc<Key>, usize>,
}

/// Keys of node labels.
#[derive(Clone, Default)]
pub(super) struct Mentions {
    pub keys: Vec<String>,
    pub topology_keys: Vec<String>,
}

impl Mentions {
    pub(super) fn of(spec: &PodSpec) -> Self {
        let owned = |keys: Vec<&str>| keys.into_iter().map(String::from).collect();
        Self {
            keys: owned(placement::node_label_keys(spec)),
            topology_keys: owned(placement::topology_keys(spec)),
        }
    }
}

impl Picture {
    /// The cluster as it is.
    pub(super) fn plain(cluster: Cluster, earlier: Option<&Self>) -> Self {
        let alike = earlier.filter(|earlier| same_nodes(earlier.cluster.snapshot(), cluster.snapshot()));
        Self {
            label_keys: alike
                .map_or_else(|| LabelKeys::of(cluster.snapshot()).into(), |it| it.label_keys.clone()),
            colours: colours(&cluster, earlier),
            cluster,
            mentions: Mentions::default(),
            entries: Vec::new(),
            needs_replace: false,
            is_preview: false,
            own: Vec::new(),
            places: BTreeMap::new(),
        }
    }

    /// `real` is the cluster without the file.
    pub(super) fn of(mut preview: Preview, real: &Cluster, earlier: &Self) -> Self {
        let is_real = |pod: &PodState| {
            real.pod(&pod.key).is_some_and(|real| Arc::ptr_eq(&real.pod, &pod.pod) && real.node == pod.node)
        };
        for ghost in &mut preview.pods {
            ghost.new &= !preview.cluster.pod(&ghost.key).is_some_and(is_real);
        }
        let is_preview = preview.pods.iter().any(|ghost| ghost.new)
            || preview.cluster.pods().count() != real.pods().count();
        let first = preview.pods.first().and_then(|ghost| preview.cluster.pod(&ghost.key));
        Self {
            mentions: first.map(|pod| Mentions::of(&pod.pod.spec)).unwrap_or_default(),
            entries: preview.manifest.objects,
            needs_replace: matches!(preview.action, PreviewAction::Replace(_)),
            is_preview,
            places: preview
                .pods
                .iter()
                .enumerate()
                .map(|(place, ghost)| (ghost.key.clone(), place))
                .collect(),
            own: preview.pods,
            ..Self::plain(preview.cluster, Some(earlier))
        }
    }

    fn ghost(&self, pod: &Key) -> Option<&PreviewPod> {
        self.places.get(pod).map(|&place| &self.own[place])
    }

    /// Whether the pod exists only in the preview.
    pub(super) fn is_ghost(&self, pod: &Key) -> bool {
        self.ghost(pod).is_some_and(|ghost| ghost.new)
    }

    pub(super) fn entry_of(&self, pod: &Key) -> Option<&Entry> {
        self.entries.get(self.ghost(pod)?.entry)
    }

    pub(super) fn colour(&self, pod: &PodState) -> String {
        self.colours.get(owner(pod)).unwrap_or(&0).to_string()
    }

    /// The pod to explain when none is selected: one of this entry of the file, of the file, or else of the
    /// cluster.
    pub(super) fn most_telling_pod(&self, entry: usize) -> Option<&PodState> {
        let state = |ghost: &PreviewPod| self.cluster.pod(&ghost.key);
        most_telling(self.own.iter().filter(|ghost| ghost.entry == entry).filter_map(state))
            .or_else(|| most_telling(self.own.iter().filter_map(state)))
            .or_else(|| most_telling(self.cluster.pods()))
    }
}

/// One that waits, or else the one decided last.
pub(super) fn most_telling<'a>(pods: impl Iterator<Item = &'a PodState>) -> Option<&'a PodState> {
    let interest = |pod: &PodState| {
        let had_a_choice = owner(pod).kind != "DaemonSet";
        (
            pod.phase == Phase::Pending,
            pod.is_active(),
            had_a_choice,
            pod.decision.as_ref().map(|decided| decided.at),
        )
    };
    pods.reduce(|best, pod| if interest(pod) > interest(best) { pod } else { best })
}

pub(super) fn same_nodes(one: &Snapshot, other: &Snapshot) -> bool {
    let mut pairs = one.nodes().iter().zip(other.nodes()).map(|(one, other)| (&one.node, &other.node));
    one.nodes().len() == other.nodes().len()
        && pairs.all(|(one, other)| Arc::ptr_eq(one, other) || one == other)
}

fn owner(pod: &PodState) -> &Arc<Key> {
    pod.workload.as_ref().unwrap_or(&pod.key)
}

/// A workload keeps its colour from picture to picture, and a new one takes the least used.
fn colours(cluster: &Cluster, earlier: Option<&Picture>) -> BTreeMap<Arc<Key>, usize> {
    let mut owners: Vec<_> = cluster.pods().map(owner).collect();
    owners.dedup();
    let (mut colours, mut uses) = (BTreeMap::new(), [0; COLOURS]);
    owners.retain(|&owner| {
        let Some(&colour) = earlier.and_then(|earlier| earlier.colours.get(owner)) else { return true };
        uses[colour] += usize::from(colours.insert(owner.clone(), colour).is_none());
        false
    });
    for owner in owners {
        colours.entry(owner.clone()).or_insert_with(|| {
            let colour = (0..COLOURS).min_by_key(|&colour| uses[colour]).unwrap_or(0);
            uses[colour] += 1;
            colour
        });
    }
    colours
}
