//! Why a node can't take a pod, as a value.

use std::sync::Arc;

use manifest::{FieldPath, HostPort, LabelSelector, Pod, REQUIRED, Taint, Toleration};

use crate::{Check, Plugin, TermCheck, VolumeFault};

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub plugin: Plugin,
    pub cause: Cause,
    pub(crate) reason: String,
}

/// An `index` is the place of the constraint or the required term in the pod's list. A spread constraint that is
/// the profile's default has none.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Cordoned,
    OtherNodeNamed {
        wanted: String,
    },
    /// `near_miss` is a toleration that has the taint's key and still doesn't tolerate it, with its index.
    Taint {
        taint: Taint,
        near_miss: Option<(usize, Toleration)>,
    },
    NodeSelector(Check),
    /// Every required term, none of which holds.
    NodeAffinity(Vec<TermCheck>),
    /// The same, of the `addedAffinity` of this profile.
    AddedAffinity {
        profile: String,
        terms: Vec<TermCheck>,
    },
    HostPort {
        port: HostPort,
        path: FieldPath,
        holder: Arc<Pod>,
    },
    /// In millicores for `cpu`, and otherwise in units. The resource `pods` is the node's pod count.
    Insufficient {
        resource: String,
        requested: i64,
        used: i64,
        allocatable: i64,
        paths: Vec<FieldPath>,
    },
    /// `name` is that of the claim, or of a disk that the pod names itself.
    Volume {
        index: usize,
        name: String,
        fault: VolumeFault,
    },
    /// The node has `used` volumes of this driver, and the pod would add `more`.
    TooManyVolumes {
        driver: String,
        used: i64,
        more: i64,
        limit: i64,
    },
    SpreadKeyMissing {
        index: Option<usize>,
        key: String,
    },
    /// With this pod the domain would hold `count` pods, and the emptiest counts as `least`.
    Skew {
        index: Option<usize>,
        key: String,
        domain: String,
        count: i64,
        least: i64,
        max_skew: i64,
        too_few_domains: bool,
    },
    AffinityKeyMissing {
        index: usize,
        key: String,
    },
    /// The domain holds no pod that matches all of the required affinity terms.
    NoCompanion {
        index: usize,
        key: String,
        domain: String,
        selector: Option<LabelSelector>,
        /// Where the term looks, if that is only the pod's own namespace and a pod in another would match.
        only_in: Option<String>,
    },
    /// The pod's own anti-affinity rules out the domain that holds `pod`.
    Avoids {
        index: usize,
        key: String,
        domain: String,
        pod: Arc<Pod>,
    },
    /// The anti-affinity of `pod`, which is already there, rules this one out.
    AvoidedBy {
        key: String,
        domain: String,
        pod: Arc<Pod>,
    },
}

impl Cause {
    /// Whether it would go away with the other pods.
    pub fn is_about_pods(&self) -> bool {
        match self {
            Self::Insufficient { requested, allocatable, .. } => requested <= allocatable,
            Self::HostPort { .. }
            | Self::Avoids { .. }
            | Self::AvoidedBy { .. }
            | Self::Skew { .. }
            | Self::TooManyVolumes { .. } => true,
            _ => false,
        }
    }
}

impl Refusal {
    /// Kubernetes' words for it, as counted in a FailedScheduling message.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The fields at fault, relative to the pod's spec. There are none when the pod only lacks something.
    pub fn paths(&self) -> Vec<FieldPath> {
        let item = |fields, index: &usize| vec![FieldPath::of(fields).index(*index)];
        match &self.cause {
            Cause::Cordoned | Cause::AvoidedBy { .. } | Cause::Taint { near_miss: None, .. } => Vec::new(),
            Cause::OtherNodeNamed { .. } => vec![FieldPath::of(&["nodeName"])],
            Cause::Taint { near_miss: Some((index, _)), .. } => item(&["tolerations"], index),
            Cause::NodeSelector(check) => vec![check.path.clone()],
            Cause::NodeAffinity(terms) => terms.iter().flat_map(TermCheck::failed_paths).collect(),
            Cause::HostPort { path, .. } => vec![path.clone()],
            Cause::Insufficient { paths, .. } => paths.clone(),
            Cause::SpreadKeyMissing { index, .. } | Cause::Skew { index, .. } => {
                index.iter().flat_map(|index| item(&["topologySpreadConstraints"], index)).collect()
            }
            Cause::AddedAffinity { .. } => vec![FieldPath::of(&["schedulerName"])],
            Cause::Volume { index, .. } => item(&["volumes"], index),
            Cause::TooManyVolumes { .. } => vec![FieldPath::of(&["volumes"])],
            Cause::AffinityKeyMissing { index, .. } | Cause::NoCompanion { index, .. } => {
                item(&["affinity", "podAffinity", REQUIRED], index)
            }
            Cause::Avoids { index, .. } => item(&["affinity", "podAntiAffinity", REQUIRED], index),
        }
    }

    /// The node's labels that it rests on.
    pub fn label_keys(&self) -> Vec<&str> {
        match &self.cause {
            Cause::NodeSelector(check) => vec![&check.requirement.key],
            Cause::NodeAffinity(terms) | Cause::AddedAffinity { terms, .. } => failed_keys(terms),
            Cause::Volume { fault, .. } => failed_keys(fault.terms()),
            Cause::SpreadKeyMissing { key, .. }
            | Cause::Skew { key, .. }
            | Cause::AffinityKeyMissing { key, .. }
            | Cause::NoCompanion { key, .. }
            | Cause::Avoids { key, .. }
            | Cause::AvoidedBy { key, .. } => vec![key],
            _ => Vec::new(),
        }
    }
}

fn failed_keys(terms: &[TermCheck]) -> Vec<&str> {
    let failed = terms.iter().flat_map(TermCheck::failed).filter(|check| !check.on_name);
    failed.map(|check| check.requirement.key.as_str()).collect()
}
