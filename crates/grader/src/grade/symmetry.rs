//! Tells when two states of a cluster differ only in names that nothing mentions.
//!
//! A rule can single out a node, a pod or a label value only by spelling it. Any other value matters just for
//! which nodes share it, so each node is given a colour: a hash of what it is, holds, and shares a domain with.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use cluster::Cluster;
use manifest::{Node, Pod, ZONE_LABEL};
use placement::{NodeInfo, Snapshot, Storage};

/// Enough for colours to pass from a node through its rack to its zone.
const ROUNDS: usize = 2;

pub(super) struct Symmetry {
    mentioned: BTreeSet<String>,
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_.".contains(letter)
}

/// Everything in a text that could be a name or a label value.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_a_name(letter)).filter(|word| !word.is_empty())
}

/// The text with new names in the place of these.
pub(super) fn renamed(text: &str, names: &BTreeSet<String>) -> String {
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(|letter| !is_in_a_name(letter));
        [word, if names.contains(word) { "-new" } else { "" }, &piece[word.len()..]].concat()
    };
    text.split_inclusive(|letter| !is_in_a_name(letter)).map(rename).collect()
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The same in any order.
fn bag(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

impl Symmetry {
    /// Keeps apart whatever these texts mention.
    pub(super) fn sparing(texts: &[String]) -> Self {
        Self { mentioned: texts.iter().flat_map(|text| words(text)).map(str::to_owned).collect() }
    }

    /// One for each node. Nodes of one colour can change places.
    pub(super) fn colours(&self, snapshot: &Snapshot) -> Vec<u64> {
        let nodes = snapshot.nodes();
        let mut colours: Vec<_> = nodes.iter().map(|info| self.node(info, snapshot.storage())).collect();
        for _ in 0..ROUNDS {
            let mut domains = BTreeMap::<_, u64>::new();
            for (info, colour) in nodes.iter().zip(&colours) {
                for label in &info.node.labels {
                    let sum = domains.entry(label).or_default();
                    *sum = sum.wrapping_add(*colour);
                }
            }
            for (info, colour) in nodes.iter().zip(&mut colours) {
                *colour =
                    hash((*colour, info.node.labels.iter().map(|label| domains[&label]).collect::<Vec<_>>()));
            }
        }
        colours
    }

    pub(super) fn tie(&self, colours: &[u64], pod: &Pod) -> u64 {
        hash((bag(colours.iter().copied()), self.pod(pod)))
    }

    pub(super) fn cluster(&self, cluster: &Cluster) -> u64 {
        let pods =
            cluster.pods().map(|it| hash((self.pod(&it.pod), it.node.is_some(), it.ready, it.evicted_at)));
        hash((bag(self.colours(cluster.snapshot()).into_iter()), bag(pods), cluster.now()))
    }

    fn node(&self, info: &NodeInfo, storage: &Storage) -> u64 {
        let node = &info.node;
        hash((
            self.telling(&node.name),
            bag(node.labels.iter().map(|(key, value)| hash((key, self.telling(value))))),
            bag(node.taints.iter().map(|taint| hash((&taint.key, &taint.value, taint.effect.name())))),
            bag(node.allocatable.iter().map(|(resource, amount)| hash((resource, amount.millis())))),
            bag(node.images.iter().map(|image| hash((&image.names, image.size_bytes)))),
            node.unschedulable,
            self.disks(node, storage),
            bag(info.pods.iter().map(|pod| self.pod(pod))),
        ))
    }

    /// A driver writes a zone or a node into a volume, where no text has spelled it.
    fn disks(&self, node: &Node, storage: &Storage) -> u64 {
        let reached = storage.volumes().filter(|volume| volume.is_reachable_from(node));
        let reached = bag(reached.map(|volume| match &volume.claim {
            Some(claim) => hash((&claim.namespace, &claim.name)),
            None => hash(&volume.name),
        }));
        // With `Immediate` binding, the zone is chosen by its name.
        let zone = node.labels.get(ZONE_LABEL).filter(|_| self.mentioned.contains("StorageClass"));
        hash((reached, zone, storage.csi_node(&node.name).map(|it| &it.limits)))
    }

    /// One controller's pods are alike, as long as they have the same labels.
    fn pod(&self, pod: &Pod) -> u64 {
        let meta = &pod.meta;
        let maker = meta.controller.as_ref().map_or(&meta.name, |owner| &owner.name);
        hash((&meta.namespace, maker, &meta.labels, self.telling(&meta.name)))
    }

    /// `Gt` and `Lt` tell integers apart without spelling them.
    fn telling<'a>(&self, value: &'a str) -> Option<&'a str> {
        (value.is_empty() || self.mentioned.contains(value) || value.parse::<i64>().is_ok()).then_some(value)
    }
}
