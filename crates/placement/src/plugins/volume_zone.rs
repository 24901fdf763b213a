//! VolumeZone: a volume with a zone or region label can be reached only from nodes that have the same. It is the
//! older way to say what a volume's node affinity says. A node with none of these labels reaches every volume.

use budget::price;
use manifest::{Node, NodeTerm, Operator, Plugin, Requirement, Volume, ZONE_LABEL};

use super::volume_restrictions::named_claims;
use super::{Cycle, Prepared, volume_binding};
use crate::filtering::{Filter, Objections, Reason, Veto};
use crate::{Mount, NodeView, TermCheck, VolumeFault};

const PLUGIN: Plugin = Plugin::VolumeZone;
const ELSEWHERE: Reason = Reason::lasting(PLUGIN, "node(s) had no available volume zone");
const REGION_LABEL: &str = "topology.kubernetes.io/region";
/// Each label, and the one that stands in for it on a node that lacks it.
const LABELS: [(&str, &str); 4] = [
    ("failure-domain.beta.kubernetes.io/zone", ZONE_LABEL),
    ("failure-domain.beta.kubernetes.io/region", REGION_LABEL),
    (ZONE_LABEL, ZONE_LABEL),
    (REGION_LABEL, REGION_LABEL),
];

pub(super) fn veto(cycle: Cycle) -> Option<Veto> {
    let storage = cycle.snapshot.storage();
    named_claims(cycle).find_map(|mount| {
        let Some(claim) = mount.claim else { return Some(Veto::of_missing_claim(PLUGIN, &mount)) };
        let class = &claim.wants.class;
        let message = match (&claim.volume_name, storage.class(class)) {
            (Some(volume), _) if storage.volume(volume).is_some() => return None,
            (Some(volume), _) => {
                let cause = mount.cause(VolumeFault::VolumeMissing { volume: volume.clone() });
                return Some(Veto::new(PLUGIN, format!("persistentvolume {volume:?} not found"), cause));
            }
            (None, Some(class)) if class.waits_for_pod => return None,
            // VolumeBinding has refused these already, unless the profile turns it off.
            (None, Some(_)) => "PersistentVolume had no name".into(),
            (None, None) if class.is_empty() => {
                "PersistentVolumeClaim had no pv name and storageClass name".into()
            }
            (None, None) => format!("storageclass.storage.k8s.io {class:?} not found"),
        };
        Some(Veto::new(PLUGIN, message, mount.cause(volume_binding::unbound(storage, claim))))
    })
}

/// The zone and region labels that the volume has.
pub fn volume_zone_keys(volume: &Volume) -> impl Iterator<Item = &str> {
    LABELS.into_iter().map(|(key, _)| key).filter(|key| volume.labels.contains_key(*key))
}

/// What those labels ask of one node.
pub(crate) fn rules(volume: &Volume, node: &Node) -> Vec<Requirement> {
    let requirement = |(key, newer): (&str, &str)| {
        // A volume in several zones lists them with `__` between.
        let values: Vec<String> = volume.labels.get(key)?.split("__").map(Into::into).collect();
        let key = if node.labels.contains_key(key) { key } else { newer };
        (!values.contains(&String::new()))
            .then(|| Requirement { key: key.into(), operator: Operator::In(values) })
    };
    let is_in_a_zone = LABELS.iter().any(|(key, _)| node.labels.contains_key(*key));
    LABELS.into_iter().filter(|_| is_in_a_zone).filter_map(requirement).collect()
}

struct Zones<'a> {
    /// The volumes that have such a label.
    volumes: Vec<(Mount<'a>, &'a Volume)>,
}

pub(super) fn prepare(cycle: Cycle<'_>) -> Prepared<'_> {
    let volumes = named_claims(cycle).filter_map(|mount| {
        let volume = cycle.snapshot.storage().volume(mount.claim?.volume_name.as_ref()?)?;
        volume_zone_keys(volume).next().map(|_| (mount, &**volume))
    });
    let volumes: Vec<_> = volumes.collect();
    volumes.first()?;
    Some(Box::new(Zones { volumes }))
}

impl Filter for Zones<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        let node = view.node;
        for (mount, volume) in budget::afford(price::PREPARATION, &self.volumes) {
            let match_expressions = rules(volume, node);
            if !match_expressions.iter().all(|rule| rule.matches(&node.labels)) {
                objections.refuse(ELSEWHERE, || {
                    let terms =
                        TermCheck::of_others(&[NodeTerm { match_expressions, ..NodeTerm::default() }], node);
                    mount.cause(VolumeFault::Unreachable { volume: volume.name.clone(), terms })
                });
            }
        }
    }
}
