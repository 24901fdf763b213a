//! The records of every version, spelled out apart from the cluster's own structs so that those are free to change.
//!
//! A field that has its default is not written. Times are seconds on the cluster's clock. Numbers are narrower
//! here than in the cluster, so that no value that is read can overflow there.

use manifest::Labels;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Kind, namespace and name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct KeyRow(pub String, pub String, pub String);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Header {
    /// The Unix time at which the clock was zero.
    pub origin: u64,
    pub now: u32,
    pub writes: u32,
    pub writes_at_last_request: u32,
    pub nodes_created: u32,
    pub events_recorded: u32,
}

/// The lists of all the `SnapshotRecords` documents, joined. Rows refer to each other by position.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Records {
    pub deleted_built_ins: Vec<KeyRow>,
    pub machines: Vec<MachineRow>,
    pub zones: Vec<ZoneRow>,
    pub controllers: Vec<ControllerRow>,
    pub timers: Vec<(KeyRow, u32)>,
    pub pods: Vec<PodRow>,
    /// Numbered after `pods`.
    pub past_pods: Vec<PastPodRow>,
    pub past_specs: Vec<Value>,
    pub history: Vec<StepRow>,
    pub events: Vec<EventRow>,
    /// The namespace and name of an event, and `eventsRecorded` at its deletion.
    pub deleted_events: Vec<(KeyRow, u32)>,
    pub messages: Vec<String>,
    pub departures: Vec<DepartureRow>,
    pub reported: Vec<ReportedRow>,
}

impl Records {
    pub(super) fn append(&mut self, more: Self) {
        self.deleted_built_ins.extend(more.deleted_built_ins);
        self.machines.extend(more.machines);
        self.zones.extend(more.zones);
        self.controllers.extend(more.controllers);
        self.timers.extend(more.timers);
        self.pods.extend(more.pods);
        self.past_pods.extend(more.past_pods);
        self.past_specs.extend(more.past_specs);
        self.history.extend(more.history);
        self.events.extend(more.events);
        self.deleted_events.extend(more.deleted_events);
        self.messages.extend(more.messages);
        self.departures.extend(more.departures);
        self.reported.extend(more.reported);
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct ReportedRow {
    pub of: KeyRow,
    /// A position in `messages`.
    pub message: Option<usize>,
    pub agreement: AgreementRow,
    /// It is about the pods made after the first of these writes, and up to the second.
    pub writes: (u32, u32),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum AgreementRow {
    Same,
    Unexplained,
    Passes,
    Succeeds,
    NodeCount(u32),
    OtherReasons,
    Untried,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct MachineRow {
    pub name: String,
    pub number: u32,
    pub pods_started: u32,
    pub off_since: Option<u32>,
    /// When the node controller will see that it is down, if that is still to come.
    pub known_at: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ZoneRow {
    pub region: String,
    pub zone: String,
    /// The seconds between two of its nodes getting a `NoExecute` taint. With none, no node gets one.
    pub pace: Option<u32>,
    pub next_turn: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ControllerRow {
    pub of: KeyRow,
    pub names_generated: u32,
    /// It has asked the API server for a pod, and asks again when admission changes.
    pub has_asked: bool,
    pub losses: u16,
    pub notice: Option<NoticeRow>,
    pub succeeded: u32,
    pub failed: u32,
    pub completed_indexes: Vec<u32>,
    pub failures_in_a_row: u16,
    pub retry_at: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) enum NoticeRow {
    Runaway {
        workload: KeyRow,
        node: String,
        loss: LossRow,
    },
    PodLimit {
        workload: KeyRow,
    },
    Refused {
        workload: KeyRow,
        message: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        denial: Option<DenialRow>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) enum DenialRow {
    /// Each shortfall is a resource and the amounts that are requested, used and limited.
    QuotaExceeded {
        quota: String,
        shortfalls: Vec<(String, [String; 3])>,
    },
    QuotaNeedsAmounts {
        quota: String,
        resources: Vec<String>,
        containers: Vec<String>,
    },
    LimitRange(String),
    NoRuntimeClass(String),
    RuntimeClassConflict(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LossRow {
    Rejected(String),
    Evicted,
    Preempted,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct PodRow {
    pub name: String,
    /// Among the snapshot's Pod documents, which replicas share.
    pub document: usize,
    /// Those that the document lacks.
    pub labels: Labels,
    /// A merge patch of the document.
    pub overlay: Option<Value>,
    pub workload: Option<KeyRow>,
    pub node: Option<String>,
    /// The document's `nodeName` is the scheduler's choice, and no rule of the pod.
    pub unpinned: bool,
    pub nominated: Option<String>,
    /// The node that a DaemonSet made it for.
    pub target: Option<String>,
    pub ordinal: Option<u32>,
    pub phase: PhaseRow,
    pub unready: bool,
    /// The document's status is shown as it is.
    pub reported: bool,
    pub terminating: Option<CauseRow>,
    pub failure: Option<PodFailureRow>,
    /// How version 1 says that `failure` is `madeRoom`.
    pub made_room: bool,
    /// `writes` at its creation, and how many more there were until its last change.
    pub serial: u32,
    pub changed_after: u32,
    pub machine: Option<u32>,
    pub address: Option<u32>,
    pub created_at: u32,
    pub scheduled_at: u32,
    pub started_at: Option<u32>,
    pub ready_at: u32,
    /// For how long a dumped pod had been started, and ready, at `createdAt`.
    pub started_before: u32,
    pub ready_before: u32,
    pub deleted_at: u32,
    pub evicted_at: Option<u64>,
    /// What it will be deleted for then.
    pub countdown: Option<CauseRow>,
    pub collected_at: Option<u32>,
    pub outcome: Option<OutcomeRow>,
    pub decided_at: u32,
    /// How many steps of `history` lead to the decision.
    pub moment: usize,
    /// The past pod that was decided on, if this one has changed since.
    pub decided_as: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(super) enum PodFailureRow {
    Rejected { reason: String, message: String, at_restart: bool },
    MadeRoom,
    DeadlineExceeded,
    NodeRestarted,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum ToleranceRow {
    Missing,
    RanOut,
    #[default]
    Unknown,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) enum PhaseRow {
    Pending,
    #[default]
    Running,
    Succeeded,
    Failed,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum OutcomeRow {
    Placed {
        node: String,
        tied: u16,
    },
    Preempted {
        node: String,
        victims: Vec<usize>,
        tied: u16,
    },
    Pending {
        failure: FailureRow,
        message: usize,
    },
    Named {
        node: String,
    },
    /// How version 1 says `Named`, of a pod whose `failure` is `rejected`.
    Rejected {
        node: String,
        reason: String,
        message: String,
    },
    Gated {
        gates: Vec<String>,
    },
    OtherScheduler {
        name: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum FailureRow {
    NoNodes,
    ConflictingTerms,
    UnreadableTerm,
    NeverPreempts,
    PreemptionCannotHelp,
    PreemptionOff,
    VolumeUnusable,
    VolumesNotBound,
    VictimsLeaving,
}

/// A pod that is gone, or an earlier version of a live one.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct PastPodRow {
    pub name: String,
    pub namespace: String,
    pub labels: Labels,
    /// Kind and name.
    pub controller: Option<(String, String)>,
    pub spec: usize,
}

/// One thing that the scheduler was told.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum StepRow {
    Clock(i64),
    /// The node of this name, as it is now.
    Node(String),
    PastNode(Value),
    NodeGone(String),
    /// A pod, and its node.
    Bind(usize, String),
    Terminating(usize),
    Unbind(usize),
    Namespace(String, Option<Labels>),
    Selector(KeyRow, Option<Value>),
    /// A volume, a claim, a storage class, a CSINode or the scheduler's configuration, as it is now.
    Object(KeyRow),
    PastObject(Value),
    ObjectGone(KeyRow),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct EventRow {
    /// What it is about: one of these two.
    pub pod: Option<usize>,
    pub object: Option<KeyRow>,
    pub at: u32,
    pub number: u32,
    /// It also stands for this many like it, since the first.
    pub repeats: u32,
    /// With no `message`, one of `Scheduled`, `Started` and `Stopped`.
    pub reason: String,
    pub message: Option<usize>,
    pub warning: bool,
    pub source: SourceRow,
    /// Of the pod's init containers and containers, if they have changed since.
    pub images: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum SourceRow {
    #[default]
    Controller,
    Scheduler,
    Kubelet,
    TaintEviction,
    EphemeralVolume,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct DepartureRow {
    pub pod: KeyRow,
    pub workload: Option<KeyRow>,
    pub node: Option<String>,
    pub at: u32,
    pub cause: CauseRow,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum CauseRow {
    #[default]
    Deleted,
    Evicted,
    /// A `NoExecute` one.
    Taint {
        key: String,
        value: String,
        #[serde(default)]
        toleration: ToleranceRow,
    },
    PreemptedBy(KeyRow),
    NodeGone,
    Controller(KeyRow),
    OwnerDeleted(KeyRow),
    OwnerMissing(KeyRow),
    NamespaceDeleted,
    AlreadyTerminating,
}

pub(super) fn written(row: &impl Serialize) -> Value {
    serde_json::to_value(row).unwrap_or_default()
}

/// Without the fields that have their defaults.
pub(super) fn written_tersely<Row: Serialize + Default>(row: &Row) -> Value {
    let (mut value, usual) = (written(row), written(&Row::default()));
    if let Value::Object(fields) = &mut value {
        fields.retain(|name, field| usual[name] != *field);
    }
    value
}

/// A time or a count. The clock stops, and a budget ends, long before one is too large.
pub(crate) fn narrow(number: u64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}
