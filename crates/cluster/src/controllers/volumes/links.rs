//! Which claims, volumes and pods name which others, so that no controller has to go through them all.

use std::collections::BTreeSet;
use std::sync::Arc;

use budget::price;
use manifest::{Object, View, VolumeSource};

use crate::{Key, Kind, PodState};

/// Pairs of what is named and what names it. A claim names its volume and a volume its claim, or else its class.
/// A pod names its claims.
#[derive(Clone, Default)]
pub(crate) struct Links(Arc<BTreeSet<(Arc<Key>, Arc<Key>)>>);

pub(super) fn class(name: &str) -> Key {
    Key::new(Kind::StorageClass, "", name)
}

/// What the pods name that have an ephemeral volume and no node.
pub(super) fn unplaced_in(namespace: &str) -> Key {
    Key::claim(namespace, "")
}

/// Each with whether it is that of an ephemeral volume.
pub(super) fn claims_of(pod: &PodState) -> impl Iterator<Item = (Key, bool)> {
    budget::afford(price::PIECE, &pod.pod.spec.volumes).filter_map(|volume| {
        let key = Key::claim(&pod.key.namespace, &volume.claim_name(&pod.key.name)?);
        Some((key, volume.source == VolumeSource::Ephemeral))
    })
}

fn named_by_pod(pod: &PodState) -> Vec<Key> {
    let is_unplaced = pod.node.is_none() && claims_of(pod).any(|(_, is_ephemeral)| is_ephemeral);
    claims_of(pod).map(|(key, _)| key).chain(is_unplaced.then(|| unplaced_in(&pod.key.namespace))).collect()
}

fn named_by(object: &Object) -> Vec<Key> {
    Vec::from_iter(match &object.view {
        View::Claim(claim) => {
            Some(claim.volume_name.as_deref().map_or(class(&claim.wants.class), Key::volume))
        }
        View::Volume(volume) => match &volume.claim {
            Some(claim) => Some(Key::claim(&claim.namespace, &claim.name)),
            None => volume.is_available.then(|| class(&volume.offers.class)),
        },
        _ => None,
    })
}

impl Links {
    /// The objects of one kind that name `target`, by namespace and name.
    pub(crate) fn to<'a>(&'a self, target: &Key, kind: Kind) -> impl Iterator<Item = &'a Arc<Key>> + use<'a> {
        let (target, first) = (Arc::new(target.clone()), Arc::new(Key::new(kind.clone(), "", "")));
        budget::afford(price::PIECE, self.0.range((target.clone(), first)..))
            .take_while(move |(named, by)| *named == target && by.kind == kind)
            .map(|(_, by)| by)
    }

    pub(crate) fn follow_object(&mut self, key: &Arc<Key>, old: Option<&Object>, new: Option<&Object>) {
        self.follow(key, [old, new].map(|object| object.map(named_by).unwrap_or_default()));
    }

    pub(crate) fn follow_pod(&mut self, key: &Arc<Key>, old: Option<&PodState>, new: Option<&PodState>) {
        self.follow(key, [old, new].map(|pod| pod.map(named_by_pod).unwrap_or_default()));
    }

    fn follow(&mut self, key: &Arc<Key>, [old, new]: [Vec<Key>; 2]) {
        if old != new {
            let pairs = Arc::make_mut(&mut self.0);
            old.into_iter().for_each(|named| _ = pairs.remove(&(Arc::new(named), key.clone())));
            pairs.extend(new.into_iter().map(|named| (Arc::new(named), key.clone())));
        }
    }
}
