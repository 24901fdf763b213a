//! What ties a volume, or a pod with volumes, to some of the nodes.

use manifest::{Node, NodeTerm, Pod, Volume};

use crate::Storage;
use crate::mentions::distinct;
use crate::plugins::volume_zone;

/// Whether both the volume's node affinity and its zone labels let the node use it.
pub fn reaches(node: &Node, volume: &Volume) -> bool {
    volume.is_reachable_from(node)
        && volume_zone::rules(volume, node).iter().all(|rule| rule.matches(&node.labels))
}

/// The node labels that decide which nodes reach the volume, each once.
pub fn volume_keys(volume: &Volume) -> Vec<&str> {
    distinct(keys_of(&volume.node_affinity).chain(volume_zone::volume_zone_keys(volume)))
}

/// Those of the pod's volumes. A claim with no volume has those of its class, and of a volume that it could get.
pub fn pod_volume_keys<'a>(storage: &'a Storage, pod: &'a Pod) -> Vec<&'a str> {
    let mut keys = Vec::new();
    for claim in storage.mounts(pod).filter_map(|mount| mount.claim) {
        let volume = match &claim.volume_name {
            Some(name) => storage.volume(name),
            None => {
                let class = storage.class(&claim.wants.class);
                keys.extend(class.into_iter().flat_map(|class| keys_of(&class.allowed_topologies)));
                let mut free = storage.volumes_naming(Some(claim)).chain(storage.volumes_naming(None));
                free.find(|volume| volume.offers.class == claim.wants.class)
            }
        };
        keys.extend(volume.into_iter().flat_map(|volume| volume_keys(volume)));
    }
    distinct(keys.into_iter())
}

fn keys_of(terms: &[NodeTerm]) -> impl Iterator<Item = &str> {
    terms.iter().flat_map(|term| &term.match_expressions).map(|rule| rule.key.as_str())
}
