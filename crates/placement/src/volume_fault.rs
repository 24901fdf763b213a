//! Why one of a pod's volumes keeps it from a node, or from all of them.

use std::sync::Arc;

use manifest::{Claim, Mismatch, Pod, Volume};

use crate::TermCheck;

#[derive(Clone, Debug, PartialEq)]
pub enum VolumeFault {
    // These refuse the whole pod.
    ClaimMissing,
    ClaimBeingDeleted,
    /// The claim of an ephemeral volume has been made by someone else.
    ClaimNotOwned,
    /// The claim is bound to a volume that doesn't exist.
    VolumeMissing {
        volume: String,
    },
    /// The claim should have been bound before any pod asked for it, and is not.
    Unbound {
        claim: Arc<Claim>,
        why: Unbound,
    },

    // These refuse one node.
    /// The claim's volume can be reached only from nodes that match one of the terms.
    Unreachable {
        volume: String,
        terms: Vec<TermCheck>,
    },
    /// A volume is already being made for the claim, for another node.
    PromisedTo {
        node: String,
    },
    /// No volume fits the claim here, and its class makes none for a node that matches none of the terms.
    OutsideTopologies {
        class: String,
        terms: Vec<TermCheck>,
    },
    /// No volume fits the claim here, and its class makes none at all.
    NoneFits {
        claim: Arc<Claim>,
        nearest: Option<NearMiss>,
    },
    /// The claim is `ReadWriteOncePod`.
    ClaimInUse {
        holder: Arc<Pod>,
    },
    /// A disk that the pod names itself.
    DiskInUse {
        holder: Arc<Pod>,
    },
}

/// What stands between a claim and a volume, where the binder doesn't wait for a pod.
#[derive(Clone, Debug, PartialEq)]
pub enum Unbound {
    /// The claim's `volumeName`, with what is wrong with that volume if it exists.
    NamesVolume(String, Option<NearMiss>),
    /// It has no class, so only a volume without one would do.
    NoClass(Option<NearMiss>),
    ClassMissing(Option<NearMiss>),
    /// Its class has no provisioner.
    ClassMakesNone(Option<NearMiss>),
    /// Its class's provisioner has not made a volume.
    NotProvisioned,
}

/// The volume that comes closest to what a claim asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct NearMiss {
    pub volume: Arc<Volume>,
    pub mismatch: Mismatch,
}

impl NearMiss {
    /// The first of those that pass the most checks. Another claim's volume of another class is no near miss.
    pub(crate) fn among<'a>(claim: &Claim, volumes: impl Iterator<Item = &'a Arc<Volume>>) -> Option<Self> {
        let misses = volumes.filter_map(|volume| Some((volume, claim.mismatch(volume)?)));
        let misses = misses.filter(|(volume, mismatch)| {
            *mismatch != Mismatch::Class || volume.claim.is_none() || claim.volume_name.is_some()
        });
        let (volume, mismatch) = misses.min_by_key(|&(_, mismatch)| std::cmp::Reverse(mismatch))?;
        Some(Self { volume: volume.clone(), mismatch })
    }
}

impl VolumeFault {
    /// The node terms that it rests on.
    pub fn terms(&self) -> &[TermCheck] {
        match self {
            Self::Unreachable { terms, .. } | Self::OutsideTopologies { terms, .. } => terms,
            _ => &[],
        }
    }
}
