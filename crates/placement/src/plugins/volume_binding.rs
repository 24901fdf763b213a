//! VolumeBinding: a node must reach the volume of each bound claim. A claim whose class waits for a pod needs a free
//! volume that the node can reach, or a class that will make one there. Any other claim must be bound already.

use std::sync::Arc;

use budget::price;
use manifest::{
    Claim, ExtensionPoint, NO_PROVISIONER, Node, NodeTerm, Plugin, Pod, StorageClass, Volume, VolumeSource,
};

use super::{Cycle, Prepared};
use crate::filtering::{Filter, Objections, Reason, Veto};
use crate::{Mount, NearMiss, NodeView, PassedRule, Snapshot, Storage, TermCheck, Unbound, VolumeFault};

const PLUGIN: Plugin = Plugin::VolumeBinding;
const UNREACHABLE: Reason = Reason::lasting(PLUGIN, "node(s) didn't match PersistentVolume's node affinity");
const NONE_TO_BIND: Reason =
    Reason::lasting(PLUGIN, "node(s) didn't find available persistent volumes to bind");
const VOLUME_MISSING: Reason =
    Reason::lasting(PLUGIN, "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)");

pub(super) fn veto(Cycle { snapshot, pod, .. }: Cycle) -> Option<Veto> {
    let storage = snapshot.storage();
    storage.mounts(pod).find_map(|mount| unusable(&mount, pod)).or_else(|| {
        storage.mounts(pod).find_map(|mount| {
            let claim = mount
                .claim
                .filter(|it| it.bound_volume().is_none() && waiting_class(storage, it).is_none())?;
            let message = "pod has unbound immediate PersistentVolumeClaims".into();
            Some(Veto::new(PLUGIN, message, mount.cause(unbound(storage, claim))))
        })
    })
}

fn unusable(mount: &Mount, pod: &Pod) -> Option<Veto> {
    let Some(claim) = mount.claim else { return Some(Veto::of_missing_claim(PLUGIN, mount)) };
    let Claim { namespace, name, .. } = &**claim;
    let is_own =
        claim.controller.as_ref().is_some_and(|owner| owner.kind == "Pod" && owner.name == pod.meta.name);
    let (message, fault) = if claim.is_lost {
        let volume = claim.volume_name.clone().unwrap_or_default();
        let message =
            format!("persistentvolumeclaim {name:?} bound to non-existent persistentvolume {volume:?}");
        (message, VolumeFault::VolumeMissing { volume })
    } else if claim.is_being_deleted {
        (format!("persistentvolumeclaim {name:?} is being deleted"), VolumeFault::ClaimBeingDeleted)
    } else if mount.volume.source == VolumeSource::Ephemeral && !is_own {
        let pod = &pod.meta.name;
        let message =
            format!("PVC {namespace}/{name} was not created for pod {namespace}/{pod} (pod is not owner)");
        (message, VolumeFault::ClaimNotOwned)
    } else {
        return None;
    };
    Some(Veto::new(PLUGIN, message, mount.cause(fault)))
}

/// The class of a claim that gets its volume only once its pod has a node.
fn waiting_class<'a>(storage: &'a Storage, claim: &Claim) -> Option<&'a Arc<StorageClass>> {
    storage.class(&claim.wants.class).filter(|class| class.waits_for_pod && claim.volume_name.is_none())
}

pub(super) fn unbound(storage: &Storage, claim: &Arc<Claim>) -> VolumeFault {
    let nearest = || NearMiss::among(claim, storage.volumes());
    let why = match (&claim.volume_name, storage.class(&claim.wants.class)) {
        (Some(name), _) => {
            Unbound::NamesVolume(name.clone(), NearMiss::among(claim, storage.volume(name).into_iter()))
        }
        (None, None) if claim.wants.class.is_empty() => Unbound::NoClass(nearest()),
        (None, None) => Unbound::ClassMissing(nearest()),
        (None, Some(class)) if class.provisioner == NO_PROVISIONER => Unbound::ClassMakesNone(nearest()),
        (None, Some(_)) => Unbound::NotProvisioned,
    };
    VolumeFault::Unbound { claim: claim.clone(), why }
}

/// A claim that waits for its pod.
struct Waiting<'a> {
    mount: Mount<'a>,
    claim: &'a Arc<Claim>,
    class: &'a StorageClass,
    /// The volumes that it could have, smallest first.
    candidates: Vec<&'a Arc<Volume>>,
}

impl<'a> Waiting<'a> {
    fn new(storage: &'a Storage, mount: Mount<'a>) -> Option<Self> {
        let claim = mount.claim?;
        let class = waiting_class(storage, claim)?;
        let fitting = |named| {
            let fits = |it: &&Arc<Volume>| it.offers.class == class.name && claim.mismatch(it).is_none();
            storage.volumes_naming(named).filter(fits).collect::<Vec<_>>()
        };
        // A volume that is kept for the claim is the only one that it may have.
        let mut candidates =
            Some(fitting(Some(claim))).filter(|kept| !kept.is_empty()).unwrap_or_else(|| fitting(None));
        candidates.sort_by_key(|volume| volume.offers.size);
        Some(Self { mount, claim, class, candidates })
    }

    fn can_be_made_for(&self, node: &Node) -> bool {
        let terms = &self.class.allowed_topologies;
        self.class.provisioner != NO_PROVISIONER
            && (terms.is_empty()
                || terms.iter().any(|term| !term.match_expressions.is_empty() && term.matches_labels(node)))
    }

    fn fault(&self, storage: &Storage, node: &Node) -> VolumeFault {
        match &self.claim.selected_node {
            Some(other) if *other != node.name => VolumeFault::PromisedTo { node: other.clone() },
            _ if self.class.provisioner == NO_PROVISIONER => {
                let reachable = storage.volumes().filter(|volume| volume.is_reachable_from(node));
                VolumeFault::NoneFits {
                    claim: self.claim.clone(),
                    nearest: NearMiss::among(self.claim, reachable),
                }
            }
            _ => VolumeFault::OutsideTopologies {
                class: self.class.name.clone(),
                terms: TermCheck::of_others(&self.class.allowed_topologies, node),
            },
        }
    }
}

/// What a waiting claim would get on one node.
enum Offer<'a> {
    Existing(&'a Arc<Volume>),
    New,
    Nothing,
}

struct Claims<'a> {
    snapshot: &'a Snapshot,
    /// Each with the name of its volume.
    bound: Vec<(Mount<'a>, &'a str)>,
    /// The smallest first, so that it doesn't take a volume that a larger one needs.
    waiting: Vec<Waiting<'a>>,
}

impl<'a> Claims<'a> {
    fn of(snapshot: &'a Snapshot, pod: &'a Pod) -> Self {
        let storage = snapshot.storage();
        let bound =
            storage.mounts(pod).filter_map(|mount| mount.claim?.bound_volume().map(|name| (mount, name)));
        let mut waiting: Vec<_> =
            storage.mounts(pod).filter_map(|mount| Waiting::new(storage, mount)).collect();
        waiting.sort_by_key(|waiting| waiting.claim.wants.size);
        Self { snapshot, bound: bound.collect(), waiting }
    }

    fn offers(&self, node: &Node) -> impl Iterator<Item = (&Waiting<'a>, Offer<'a>)> {
        let mut chosen = Vec::new();
        budget::afford(price::RULE, &self.waiting).map(move |waiting| {
            let promised = waiting.claim.selected_node.as_ref();
            let is_free =
                |volume: &&&Arc<Volume>| !chosen.contains(&&volume.name) && volume.is_reachable_from(node);
            let existing =
                budget::afford(price::RULE, &waiting.candidates).find(is_free).filter(|_| promised.is_none());
            chosen.extend(existing.map(|volume| &volume.name));
            let offer = match existing {
                Some(volume) => Offer::Existing(volume),
                None if promised.is_none_or(|name| *name == node.name) && waiting.can_be_made_for(node) => {
                    Offer::New
                }
                None => Offer::Nothing,
            };
            (waiting, offer)
        })
    }
}

pub(super) fn prepare(Cycle { snapshot, pod, .. }: Cycle<'_>) -> Prepared<'_> {
    pod.spec.volumes.first()?;
    Some(Box::new(Claims::of(snapshot, pod)))
}

impl Filter for Claims<'_> {
    fn filter<'a>(&'a self, _: usize, view: &NodeView, objections: &mut Objections<'a>) {
        let (storage, node) = (self.snapshot.storage(), view.node);
        for (mount, name) in budget::afford(price::LOOKUP, &self.bound) {
            let (index, claim, volume) =
                (mount.volume.index, || mount.claim_name.clone(), || String::from(*name));
            match storage.volume(name) {
                None => objections
                    .refuse(VOLUME_MISSING, || mount.cause(VolumeFault::VolumeMissing { volume: volume() })),
                Some(found) if found.is_reachable_from(node) => {
                    objections.accept(|| PassedRule::VolumeReachable {
                        index,
                        claim: claim(),
                        volume: volume(),
                    });
                }
                Some(found) => objections.refuse(UNREACHABLE, || {
                    let on_labels = |term: &NodeTerm| NodeTerm { match_fields: Vec::new(), ..term.clone() };
                    let terms = TermCheck::of_others(
                        &Vec::from_iter(found.node_affinity.iter().map(on_labels)),
                        node,
                    );
                    mount.cause(VolumeFault::Unreachable { volume: volume(), terms })
                }),
            }
        }
        // Kubernetes reports one reason for the bound claims and one for the others.
        let mut is_reported = false;
        for (waiting, offer) in self.offers(node) {
            let (index, claim) = (waiting.mount.volume.index, || waiting.claim.name.clone());
            match offer {
                Offer::Existing(volume) => {
                    objections.accept(|| PassedRule::VolumeFree {
                        index,
                        claim: claim(),
                        volume: volume.name.clone(),
                    });
                }
                Offer::New => {
                    objections.accept(|| PassedRule::VolumeToMake {
                        index,
                        claim: claim(),
                        class: waiting.class.name.clone(),
                    });
                }
                Offer::Nothing if is_reported && !objections.wants_details() => {}
                Offer::Nothing => {
                    is_reported = true;
                    objections
                        .refuse_as_well(NONE_TO_BIND, || waiting.mount.cause(waiting.fault(storage, node)));
                }
            }
        }
    }
}

/// Reserve: each claim that waited for the pod, with the volume that it takes on the chosen node. `None` is a volume
/// that has to be made.
pub fn reserve_volumes(snapshot: &Snapshot, pod: &Pod, node: &Node) -> Vec<(Arc<Claim>, Option<String>)> {
    if pod.spec.volumes.is_empty() || !Cycle::new(snapshot, pod).profile.runs(PLUGIN, ExtensionPoint::Filter)
    {
        return Vec::new();
    }
    let binding = |(waiting, offer): (&Waiting, Offer)| match offer {
        Offer::Existing(volume) => Some((waiting.claim.clone(), Some(volume.name.clone()))),
        Offer::New => Some((waiting.claim.clone(), None)),
        Offer::Nothing => None,
    };
    Claims::of(snapshot, pod).offers(node).filter_map(binding).collect()
}
