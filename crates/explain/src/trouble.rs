//! The causes by which a report is grouped, and the lesson that teaches each.

use placement::{Cause, Meaning, Refusal};

/// In the order in which a report lists causes that stop as many pods.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// Too little of this resource.
    Room(String),
    Port,
    Spread,
    Affinity,
    AntiAffinity,
    Cordon,
    /// A node is not ready, or under pressure.
    NodeCondition,
    /// A claim is missing or has no volume.
    Claim,
    /// A volume can't be used on the node.
    Disk,
    Taint,
    Labels,
    /// The API server refuses a workload's pods.
    Admission,
    Gate,
    Scheduler,
    Preempting,
    /// The real scheduler gives several reasons, and the input doesn't tell which matters.
    Several,
    /// Neither the input nor the simulation tells.
    Unknown,
    /// The pod has its node, and has not started.
    Starting,
    /// The pod is Pending in the input, and no scheduler has tried it yet.
    Untried,
    /// The pod was Pending in the input, and a change made here has placed it.
    Mended,
}

/// How hard a refusal is to lift. A node with little against it is probably the one that the pod was meant for.
pub(crate) type Distance = usize;

/// Of a rule that keeps the pod from a node on purpose, or that no change to the other pods would meet.
const BY_DESIGN: Distance = 5;
pub(crate) const NOT_NAMED: Distance = 4 * BY_DESIGN;

impl Trouble {
    /// `None` for a clause that gives no reason.
    pub fn of_clause(meaning: Meaning) -> Option<Self> {
        match meaning {
            Meaning::NoneAfterPreemption(_)
            | Meaning::Fixed("no-victims" | "not-helpful" | "never-preempts" | "victims-leaving", _) => {
                Some(Self::Preempting)
            }
            _ => Self::of_reason(meaning).map(|(_, trouble)| trouble),
        }
    }

    pub(crate) fn of_reason(meaning: Meaning) -> Option<(Distance, Self)> {
        let name = match meaning {
            Meaning::NoneAvailable(_) | Meaning::NoneAfterPreemption(_) => return None,
            Meaning::Insufficient(_, resource) => return Some((1, Self::Room(resource.into()))),
            Meaning::Tainted(_, taint) => {
                return Some(Self::of_taint(taint.split(':').next().unwrap_or(taint)));
            }
            Meaning::Naming(..) => return Some((3, Self::Claim)),
            Meaning::Fixed(name, _) => name,
        };
        Some(match name {
            "too-many-pods" => (1, Self::Room("pods".into())),
            "ports" => (1, Self::Port),
            "skew" | "spread-key" => (2, Self::Spread),
            "pod-affinity" => (2, Self::Affinity),
            "anti-affinity" | "others-anti-affinity" => (2, Self::AntiAffinity),
            "cordoned" => (3, Self::Cordon),
            "unbound-claim" | "no-volume" | "volume-missing" | "claim-in-use" | "no-storage" => {
                (3, Self::Claim)
            }
            "volume-affinity" | "volume-zone" | "volume-count" | "disk-in-use" => (3, Self::Disk),
            "taint" => (4, Self::Taint),
            "node-affinity" | "added-affinity" | "node-name" | "conflict" => (BY_DESIGN, Self::Labels),
            "not-named" => (NOT_NAMED, Self::Labels),
            _ => return None,
        })
    }

    pub(crate) fn of_refusal(refusal: &Refusal) -> (Distance, Self) {
        match &refusal.cause {
            Cause::Taint { taint, .. } => Self::of_taint(&taint.key),
            Cause::Insufficient { resource, requested, allocatable, .. } if requested > allocatable => {
                (BY_DESIGN, Self::Room(resource.clone()))
            }
            _ => refusal.meaning().and_then(Self::of_reason).unwrap_or((3, Self::Claim)),
        }
    }

    fn of_taint(key: &str) -> (Distance, Self) {
        match key.split_once('/') {
            Some(("node.kubernetes.io", "unschedulable")) => (3, Self::Cordon),
            Some(("node.kubernetes.io", _)) => (2, Self::NodeCondition),
            Some(("node-role.kubernetes.io", "control-plane" | "master")) => (BY_DESIGN + 1, Self::Taint),
            _ => (4, Self::Taint),
        }
    }

    /// The id of an exercise in the built-in course.
    pub fn lesson(&self) -> Option<&'static str> {
        Some(match self {
            Self::Room(_) => "room-by-requests",
            Self::Port => "one-port-one-pod",
            Self::Spread => "spread-over-zones",
            Self::Affinity => "beside-the-cache",
            Self::AntiAffinity => "one-per-node",
            Self::Cordon => "cordon-two",
            Self::NodeCondition => "node-goes-silent",
            Self::Claim => "claim-never-binds",
            Self::Disk => "disk-in-a-zone",
            Self::Taint => "matching-toleration",
            Self::Labels => "pending-until-labelled",
            Self::Admission => "short-of-pods",
            Self::Gate => "scheduling-gate",
            Self::Scheduler => "second-scheduler",
            Self::Preempting => "make-way",
            Self::Several | Self::Unknown | Self::Starting | Self::Untried | Self::Mended => return None,
        })
    }
}
