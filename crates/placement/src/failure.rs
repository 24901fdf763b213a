//! Why a pod got no node, and Kubernetes' words for it.

use std::fmt;

use manifest::{ExtensionPoint, Plugin, Profile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    NoNodes,
    /// Its required node affinity names nodes in a way that none can meet.
    ConflictingTerms,
    /// One of its volumes is of no use on any node.
    VolumeUnusable,
    /// A preferred term that the API server accepts and the scheduler can't read.
    UnreadableTerm,
    /// No node fits, and its `preemptionPolicy` is `Never`.
    NeverPreempts,
    /// No node fits, and none would with its pods of lower priority gone.
    PreemptionCannotHelp,
    /// No node fits, and its profile has preemption turned off.
    PreemptionOff,
    /// Its volumes could not be bound on the node that was chosen.
    VolumesNotBound,
    /// It has preempted already, and waits for its victims to leave.
    VictimsLeaving,
}

/// Displays as the message of the FailedScheduling event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    /// The message up to what it says of preemption.
    pub refusals: String,
    /// What the PostFilter plugins say.
    remarks: Vec<String>,
}

impl Failure {
    /// No PostFilter plugin is asked for help.
    pub(crate) fn alone(kind: FailureKind, refusals: String) -> Self {
        Self { kind, refusals, remarks: Vec::new() }
    }

    /// `why` is what DefaultPreemption says.
    pub(crate) fn of_nodes(profile: &Profile, kind: FailureKind, refusals: String, why: &str) -> Self {
        let remark = |plugin: &Plugin| match plugin {
            Plugin::DynamicResources => "no new claims to deallocate".into(),
            _ => format!("preemption: {why}"),
        };
        Self { kind, refusals, remarks: profile.at(ExtensionPoint::PostFilter).iter().map(remark).collect() }
    }

    pub(crate) fn of_veto(profile: &Profile, kind: FailureKind, refusals: String, why: &str) -> Self {
        if profile.runs(Plugin::DynamicResources, ExtensionPoint::PostFilter) {
            // It is asked for help before it has been prepared, and its error ends the message.
            return Self { kind, refusals, remarks: vec!["not found".into()] };
        }
        Self::of_nodes(profile, kind, refusals, why)
    }

    pub fn victims_leaving(profile: &Profile, refusals: String) -> Self {
        let why = "not eligible due to a terminating pod on the nominated node.";
        Self::of_nodes(profile, FailureKind::VictimsLeaving, refusals, why)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.remarks.is_empty() { "" } else { " " };
        write!(f, "{}{gap}{}", self.refusals, self.remarks.join(", "))
    }
}
