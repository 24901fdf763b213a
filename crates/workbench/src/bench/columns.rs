//! Which columns the table has, and in what order.

use std::collections::BTreeMap;

use grader::ScreenPart;
use manifest::{MIRRORED_LABELS, Node};
use placement::Snapshot;

/// Label columns on show before the rest fold away. Those that are asked for never fold.
const UNFOLDED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Pick,
    Name,
    Label(String),
    Taints,
    Cpu,
    Memory,
    /// Another that the pod requests, such as `nvidia.com/gpu`.
    Resource(String),
    Cordon,
    Pods,
    /// The sum of the pod's own weights.
    Weights,
    Verdict,
}

impl Column {
    /// Tells it from the other columns of a table.
    pub fn id(&self) -> String {
        let id = match self {
            Self::Label(key) => return format!("label:{key}"),
            Self::Resource(name) => return format!("resource:{name}"),
            Self::Pick => "pick",
            Self::Name => "name",
            Self::Taints => "taints",
            Self::Cpu => "cpu",
            Self::Memory => "memory",
            Self::Cordon => "cordon",
            Self::Pods => "pods",
            Self::Weights => "weights",
            Self::Verdict => "verdict",
        };
        id.into()
    }

    /// `None` for a column that no exercise hides.
    pub(crate) fn part(&self) -> Option<ScreenPart> {
        match self {
            Self::Label(_) => Some(ScreenPart::Labels),
            Self::Taints => Some(ScreenPart::Taints),
            Self::Cpu | Self::Memory | Self::Resource(_) => Some(ScreenPart::Resources),
            Self::Cordon => Some(ScreenPart::Cordon),
            Self::Pods => Some(ScreenPart::Pods),
            _ => None,
        }
    }

    /// The name in Kubernetes of the resource that it counts.
    pub(crate) fn resource(&self) -> Option<&str> {
        match self {
            Self::Cpu => Some("cpu"),
            Self::Memory => Some("memory"),
            Self::Resource(name) => Some(name),
            _ => None,
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Name | Self::Label(_) | Self::Cpu | Self::Memory)
    }
}

/// Whether it is a beta label that Kubernetes copied from the stable one.
pub(crate) fn repeats_a_label(node: &Node, key: &str) -> bool {
    let stable = key.strip_prefix("beta.").filter(|it| MIRRORED_LABELS.contains(it));
    stable.is_some_and(|stable| node.labels.get(stable) == node.labels.get(key))
}

/// The label keys of a cluster, the most telling first. One that only repeats another is left out.
pub(crate) struct LabelKeys {
    keys: Vec<String>,
    /// How many of them are worth a column unasked.
    telling: usize,
}

impl LabelKeys {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        // The first value, how many nodes have that one, and how many have their own name for a value.
        let mut tallies: BTreeMap<&str, (&str, usize, usize)> = BTreeMap::new();
        for info in snapshot.nodes() {
            for (key, value) in &info.node.labels {
                let (first, alike, own_name) = tallies.entry(key).or_insert((value, 0, 0));
                *alike += usize::from(first == value);
                *own_name += usize::from(*value == info.node.name);
            }
        }
        tallies.retain(|key, _| !snapshot.nodes().iter().all(|info| repeats_a_label(&info.node, key)));
        let count = snapshot.nodes().len();
        let (mut plain, mut prefixed, mut dull) = (Vec::new(), Vec::new(), Vec::new());
        for (key, (_, alike, own_name)) in tallies {
            let group = match key.contains('/') {
                false => &mut plain,
                true if alike == count || own_name > 0 || key == manifest::HOSTNAME_LABEL => &mut dull,
                true => &mut prefixed,
            };
            group.push(key.to_owned());
        }
        Self { telling: plain.len() + prefixed.len(), keys: [plain, prefixed, dull].concat() }
    }

    pub(crate) fn all(&self) -> &[String] {
        &self.keys
    }

    /// Whether these leave out a key that tells the nodes apart.
    pub(crate) fn leaves_out_a_telling_one(&self, shown: &[String]) -> bool {
        self.keys[..self.telling].iter().any(|key| !shown.contains(key))
    }

    /// The keys to show, and how many are left out while folded. `added` are the user's own new columns.
    pub(crate) fn shown(
        &self,
        mentioned: &[String],
        added: &[String],
        unfolded: bool,
    ) -> (Vec<String>, usize) {
        let unasked = |key: &&String| !mentioned.contains(key) && !added.contains(key);
        let others: Vec<_> = self.keys.iter().filter(unasked).collect();
        let telling = self.keys[..self.telling].iter().filter(unasked).count();
        let kept = telling.min(UNFOLDED.saturating_sub(mentioned.len()));
        let shown = others.iter().copied().take(if unfolded { others.len() } else { kept });
        let added = added.iter().filter(|key| !mentioned.contains(key));
        (mentioned.iter().chain(shown).chain(added).cloned().collect(), others.len() - kept)
    }
}
