//! What the API server answers when it refuses a request.

use std::fmt;

use manifest::Rejection;

use crate::Denial;

/// `resource` is the plural with its group, as the server writes it: `pods`, `deployments.apps`.
#[derive(Clone, Debug)]
pub enum ApiError {
    /// The document could not be decoded, or is invalid.
    Rejected(Rejection),
    /// Neither built in nor defined by a CustomResourceDefinition.
    UnknownKind {
        api_version: String,
        kind: String,
    },
    NotFound {
        resource: String,
        name: String,
    },
    AlreadyExists {
        resource: String,
        name: String,
    },
    /// The update was made from an older `resourceVersion`.
    Conflict {
        resource: String,
        name: String,
    },
    /// An admission plugin said no; `cause` is its own English.
    Forbidden {
        resource: String,
        name: String,
        cause: String,
        denial: Option<Box<Denial>>,
    },
    /// A refusal with no common form. `reason` is as for [`ApiError::reason`].
    Refused {
        reason: &'static str,
        message: String,
    },
    /// An eviction that the named PodDisruptionBudget does not allow now. It is worth trying again.
    DisruptionBudget {
        budget: String,
        needed: i64,
        healthy: i64,
        /// It goes by the replicas that its pods' owners ask for, and they have no such number.
        cannot_count: bool,
    },
    /// An eviction of a pod that several PodDisruptionBudgets select.
    SeveralBudgets,
    /// One of Podplace's own limits, which real Kubernetes does not have.
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Nodes,
    Pods,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::Nodes => manifest::limits::NODES,
            Self::Pods => manifest::limits::PODS,
        }
    }
}

impl ApiError {
    /// The word in `Error from server (NotFound)`. Empty where the server gives none.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Rejected(_) => "Invalid",
            Self::UnknownKind { .. } | Self::NotFound { .. } => "NotFound",
            Self::AlreadyExists { .. } => "AlreadyExists",
            Self::Conflict { .. } => "Conflict",
            Self::Forbidden { .. } | Self::Limit(_) => "Forbidden",
            Self::Refused { reason, .. } => reason,
            Self::DisruptionBudget { .. } => "TooManyRequests",
            Self::SeveralBudgets => "",
        }
    }
}

impl From<Rejection> for ApiError {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

/// The server's English.
impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(rejection) => write!(f, "{rejection}"),
            Self::UnknownKind { api_version, kind } => {
                write!(f, "no matches for kind \"{kind}\" in version \"{api_version}\"")
            }
            Self::NotFound { resource, name } => write!(f, "{resource} \"{name}\" not found"),
            Self::AlreadyExists { resource, name } => write!(f, "{resource} \"{name}\" already exists"),
            Self::Conflict { resource, name } => write!(
                f,
                "Operation cannot be fulfilled on {resource} \"{name}\": the object has been modified; \
                 please apply your changes to the latest version and try again"
            ),
            Self::Forbidden { resource, name, cause, .. } => {
                write!(f, "{resource} \"{name}\" is forbidden: {cause}")
            }
            Self::Refused { message, .. } => f.write_str(message),
            Self::DisruptionBudget { .. } => {
                f.write_str("Cannot evict pod as it would violate the pod's disruption budget.")
            }
            Self::SeveralBudgets => f.write_str(
                "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.",
            ),
            Self::Limit(limit) => {
                let things = if *limit == Limit::Nodes { "nodes" } else { "pods" };
                write!(f, "Podplace simulates at most {} {things}", limit.most())
            }
        }
    }
}

impl std::error::Error for ApiError {}
