//! Why admission refuses a pod or a claim, where an object of the cluster is the reason.

use manifest::Quantity;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    /// It would take a ResourceQuota past one or more of its limits.
    QuotaExceeded {
        quota: String,
        shortfalls: Vec<Shortfall>,
    },
    /// A ResourceQuota limits CPU or memory, and some containers don't say how much they need.
    QuotaNeedsAmounts {
        quota: String,
        resources: Vec<String>,
        containers: Vec<String>,
    },
    /// It is outside the bounds of a LimitRange.
    LimitRange {
        name: String,
    },
    NoRuntimeClass {
        name: String,
    },
    /// Its `nodeSelector` or its overhead differs from that of its RuntimeClass.
    RuntimeClassConflict {
        name: String,
    },
}

/// One resource of which a quota has too little left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// As the quota names it: `requests.cpu`, `pods`.
    pub resource: String,
    pub requested: Quantity,
    pub used: Quantity,
    pub limited: Quantity,
}
