//! Why a rule about taints or other pods lets a node through. Node affinity has its own ticks, in [`TermCheck`].
//!
//! [`TermCheck`]: crate::TermCheck

use std::sync::Arc;

use manifest::{FieldPath, Pod, REQUIRED, Taint};

/// An `index` is the rule's place in the pod's list.
#[derive(Clone, Debug, PartialEq)]
pub enum PassedRule {
    Tolerated {
        index: usize,
        taint: Taint,
    },
    WithinSkew {
        index: usize,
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
    pub fn path(&self) -> FieldPath {
        let (list, index): (&[_], _) = match self {
            Self::Tolerated { index, .. } => (&["tolerations"], index),
            Self::WithinSkew { index, .. } => (&["topologySpreadConstraints"], index),
            Self::Companion { index, .. } | Self::FirstOfItsKind { index } => {
                (&["affinity", "podAffinity", REQUIRED], index)
            }
            Self::NobodyToAvoid { index, .. } | Self::InNoDomain { index, .. } => {
                (&["affinity", "podAntiAffinity", REQUIRED], index)
            }
        };
        FieldPath::of(list).index(*index)
    }
}
