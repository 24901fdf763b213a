//! Why a pod got no node, and Kubernetes' words for it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    NoNodes,
    /// Its required node affinity names nodes in a way that none can meet.
    ConflictingTerms,
    /// A preferred term that the API server accepts and the scheduler can't read.
    UnreadableTerm,
    /// No node fits, and its `preemptionPolicy` is `Never`.
    NeverPreempts,
    /// No node fits, and none would with its pods of lower priority gone.
    PreemptionCannotHelp,
    /// It has preempted already, and waits for its victims to leave.
    VictimsLeaving,
}

/// Displays as the message of the FailedScheduling event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    /// The message up to what it says of preemption.
    pub refusals: String,
    preemption: Option<String>,
}

impl Failure {
    pub(crate) fn before_preemption(kind: FailureKind, refusals: String) -> Self {
        Self { kind, refusals, preemption: None }
    }

    pub(crate) fn of_preemption(kind: FailureKind, refusals: String, why: String) -> Self {
        Self { kind, refusals, preemption: Some(why) }
    }

    pub fn victims_leaving(refusals: String) -> Self {
        let why = "not eligible due to a terminating pod on the nominated node.";
        Self::of_preemption(FailureKind::VictimsLeaving, refusals, why.into())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.refusals)?;
        // The first clause is from DynamicResources, which gets its turn before preemption.
        self.preemption
            .iter()
            .try_for_each(|why| write!(f, " no new claims to deallocate, preemption: {why}"))
    }
}
