//! Why a rule about taints, volumes or other pods lets a node through. Node affinity has its own ticks, in [`TermCheck`].
//!
//! [`TermCheck`]: crate::TermCheck

use std::sync::Arc;

use manifest::{FieldPath, Pod, REQUIRED, Taint};

/// An `index` is the rule's place in the pod's list. A spread constraint that is the profile's default has none.
#[derive(Clone, Debug, PartialEq)]
pub enum PassedRule {
    Tolerated {
        index: usize,
        taint: Taint,
    },
    VolumeReachable {
        index: usize,
        claim: String,
        volume: String,
    },
    /// The claim would be bound to this volume.
    VolumeFree {
        index: usize,
        claim: String,
        volume: String,
    },
    VolumeToMake {
        index: usize,
        claim: String,
        class: String,
    },
    WithinSkew {
        index: Option<usize>,
        key: String,
        domain: String,
        count: i64,
        least: i64,
        max_skew: i64,
        /// There are fewer domains than `minDomains`, so `least` is 0 whatever they hold.
        too_few_domains: bool,
    },
    Companion {
        index: usize,
        key: String,
        domain: String,
        pod: Arc<Pod>,
    },
    /// No pod matches yet, and this one matches its own terms.
    FirstOfItsKind {
        index: usize,
    },
    /// The domain holds no pod that the anti-affinity term picks.
    NobodyToAvoid {
        index: usize,
        key: String,
        domain: String,
    },
    /// The node lacks the key of an anti-affinity term, so it is near no pod.
    InNoDomain {
        index: usize,
        key: String,
    },
}

impl PassedRule {
    /// The rule, relative to the pod's spec.
    pub fn path(&self) -> Option<FieldPath> {
        let (list, index): (&[_], _) = match self {
            Self::Tolerated { index, .. } => (&["tolerations"], index),
            Self::WithinSkew { index, .. } => (&["topologySpreadConstraints"], index.as_ref()?),
            Self::VolumeReachable { index, .. }
            | Self::VolumeFree { index, .. }
            | Self::VolumeToMake { index, .. } => (&["volumes"], index),
            Self::Companion { index, .. } | Self::FirstOfItsKind { index } => {
                (&["affinity", "podAffinity", REQUIRED], index)
            }
            Self::NobodyToAvoid { index, .. } | Self::InNoDomain { index, .. } => {
                (&["affinity", "podAntiAffinity", REQUIRED], index)
            }
        };
        Some(FieldPath::of(list).index(*index))
    }
}
