//! The cluster's small values as rows, and back.

use std::sync::Arc;

use manifest::Quantity;
use manifest::{Effect, Taint};
use placement::FailureKind;

use super::format::{
    CauseRow, DenialRow, DepartureRow, FailureRow, KeyRow, LossRow, NoticeRow, PhaseRow, PodFailureRow,
    SourceRow, ToleranceRow, narrow,
};
use crate::events::Source;
use crate::{Denial, Departure, DepartureCause, Key, Loss, Notice, Phase, PodFailure, Shortfall, Tolerance};

/// Converts both ways between two enums whose variants have the same names.
macro_rules! same_variants {
    ($one:ident, $other:ident: $($variant:ident),+) => {
        impl From<$one> for $other {
            fn from(value: $one) -> Self {
                match value { $($one::$variant => Self::$variant),+ }
            }
        }
        impl From<$other> for $one {
            fn from(value: $other) -> Self {
                match value { $($other::$variant => Self::$variant),+ }
            }
        }
    };
}

same_variants!(Phase, PhaseRow: Pending, Running, Succeeded, Failed);
same_variants!(Tolerance, ToleranceRow: Missing, RanOut, Unknown);
same_variants!(Source, SourceRow: Controller, Scheduler, Kubelet, TaintEviction, EphemeralVolume);
same_variants!(FailureKind, FailureRow:
    NoNodes, ConflictingTerms, VolumeUnusable, UnreadableTerm, NeverPreempts, PreemptionCannotHelp, PreemptionOff,
    VolumesNotBound, VictimsLeaving);

impl KeyRow {
    pub(crate) fn of(key: &Key) -> Self {
        Self(key.kind.to_string(), key.namespace.clone(), key.name.clone())
    }

    pub(crate) fn key(self) -> Key {
        Key { kind: self.0.as_str().into(), namespace: self.1, name: self.2 }
    }

    pub(super) fn shared(self) -> Arc<Key> {
        Arc::new(self.key())
    }
}

impl From<&DepartureCause> for CauseRow {
    fn from(cause: &DepartureCause) -> Self {
        match cause {
            DepartureCause::Deleted => Self::Deleted,
            DepartureCause::Evicted => Self::Evicted,
            DepartureCause::Taint(taint, tolerance) => Self::Taint {
                key: taint.key.clone(),
                value: taint.value.clone(),
                toleration: (*tolerance).into(),
            },
            DepartureCause::Preempted { by } => Self::PreemptedBy(KeyRow::of(by)),
            DepartureCause::NodeGone => Self::NodeGone,
            DepartureCause::Controller(owner) => Self::Controller(KeyRow::of(owner)),
            DepartureCause::OwnerDeleted(owner) => Self::OwnerDeleted(KeyRow::of(owner)),
            DepartureCause::OwnerMissing(owner) => Self::OwnerMissing(KeyRow::of(owner)),
            DepartureCause::NamespaceDeleted => Self::NamespaceDeleted,
            DepartureCause::AlreadyTerminating => Self::AlreadyTerminating,
        }
    }
}

impl From<CauseRow> for DepartureCause {
    fn from(row: CauseRow) -> Self {
        match row {
            CauseRow::Deleted => Self::Deleted,
            CauseRow::Evicted => Self::Evicted,
            CauseRow::Taint { key, value, toleration } => {
                Self::Taint(Taint { key, value, effect: Effect::NoExecute }, toleration.into())
            }
            CauseRow::PreemptedBy(pod) => Self::Preempted { by: pod.shared() },
            CauseRow::NodeGone => Self::NodeGone,
            CauseRow::Controller(owner) => Self::Controller(owner.shared()),
            CauseRow::OwnerDeleted(owner) => Self::OwnerDeleted(owner.shared()),
            CauseRow::OwnerMissing(owner) => Self::OwnerMissing(owner.shared()),
            CauseRow::NamespaceDeleted => Self::NamespaceDeleted,
            CauseRow::AlreadyTerminating => Self::AlreadyTerminating,
        }
    }
}

impl From<&PodFailure> for PodFailureRow {
    fn from(failure: &PodFailure) -> Self {
        match failure.clone() {
            PodFailure::Rejected { reason, message, at_restart } => {
                Self::Rejected { reason, message, at_restart }
            }
            PodFailure::MadeRoom => Self::MadeRoom,
            PodFailure::DeadlineExceeded => Self::DeadlineExceeded,
            PodFailure::NodeRestarted => Self::NodeRestarted,
        }
    }
}

impl From<PodFailureRow> for PodFailure {
    fn from(row: PodFailureRow) -> Self {
        match row {
            PodFailureRow::Rejected { reason, message, at_restart } => {
                Self::Rejected { reason, message, at_restart }
            }
            PodFailureRow::MadeRoom => Self::MadeRoom,
            PodFailureRow::DeadlineExceeded => Self::DeadlineExceeded,
            PodFailureRow::NodeRestarted => Self::NodeRestarted,
        }
    }
}

impl From<&Departure> for DepartureRow {
    fn from(Departure { key, workload, node, at, cause }: &Departure) -> Self {
        let workload = workload.as_deref().map(KeyRow::of);
        Self { pod: KeyRow::of(key), workload, node: node.clone(), at: narrow(*at), cause: cause.into() }
    }
}

impl From<DepartureRow> for Departure {
    fn from(DepartureRow { pod, workload, node, at, cause }: DepartureRow) -> Self {
        let workload = workload.map(KeyRow::shared);
        Self { key: pod.shared(), workload, node, at: at.into(), cause: cause.into() }
    }
}

impl From<Notice> for NoticeRow {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Runaway { workload, node, loss } => {
                let loss = match loss {
                    Loss::Rejected { reason } => LossRow::Rejected(reason),
                    Loss::Evicted => LossRow::Evicted,
                    Loss::Preempted => LossRow::Preempted,
                };
                Self::Runaway { workload: KeyRow::of(&workload), node, loss }
            }
            Notice::PodLimit { workload } => Self::PodLimit { workload: KeyRow::of(&workload) },
            Notice::Refused { workload, message, denial } => {
                Self::Refused { workload: KeyRow::of(&workload), message, denial: denial.map(Into::into) }
            }
        }
    }
}

impl From<NoticeRow> for Notice {
    fn from(row: NoticeRow) -> Self {
        match row {
            NoticeRow::Runaway { workload, node, loss } => {
                let loss = match loss {
                    LossRow::Rejected(reason) => Loss::Rejected { reason },
                    LossRow::Evicted => Loss::Evicted,
                    LossRow::Preempted => Loss::Preempted,
                };
                Self::Runaway { workload: workload.key(), node, loss }
            }
            NoticeRow::PodLimit { workload } => Self::PodLimit { workload: workload.key() },
            NoticeRow::Refused { workload, message, denial } => {
                Self::Refused { workload: workload.key(), message, denial: denial.map(Into::into) }
            }
        }
    }
}

impl From<Denial> for DenialRow {
    fn from(denial: Denial) -> Self {
        let row = |it: Shortfall| (it.resource, [it.requested, it.used, it.limited].map(|it| it.to_string()));
        match denial {
            Denial::QuotaExceeded { quota, shortfalls } => {
                Self::QuotaExceeded { quota, shortfalls: shortfalls.into_iter().map(row).collect() }
            }
            Denial::QuotaNeedsAmounts { quota, resources, containers } => {
                Self::QuotaNeedsAmounts { quota, resources, containers }
            }
            Denial::LimitRange { name } => Self::LimitRange(name),
            Denial::NoRuntimeClass { name } => Self::NoRuntimeClass(name),
            Denial::RuntimeClassConflict { name } => Self::RuntimeClassConflict(name),
        }
    }
}

impl From<DenialRow> for Denial {
    fn from(row: DenialRow) -> Self {
        let shortfall = |(resource, amounts): (String, [String; 3])| {
            let [requested, used, limited] = amounts.map(|it| Quantity::parse(&it).unwrap_or_default());
            Shortfall { resource, requested, used, limited }
        };
        match row {
            DenialRow::QuotaExceeded { quota, shortfalls } => {
                Self::QuotaExceeded { quota, shortfalls: shortfalls.into_iter().map(shortfall).collect() }
            }
            DenialRow::QuotaNeedsAmounts { quota, resources, containers } => {
                Self::QuotaNeedsAmounts { quota, resources, containers }
            }
            DenialRow::LimitRange(name) => Self::LimitRange { name },
            DenialRow::NoRuntimeClass(name) => Self::NoRuntimeClass { name },
            DenialRow::RuntimeClassConflict(name) => Self::RuntimeClassConflict { name },
        }
    }
}
