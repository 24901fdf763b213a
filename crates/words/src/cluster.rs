//! What became of a pod, what the API server refused, and where Podplace stops a workload.

use cluster::{
    ApiError, Denial, Departure, DepartureCause, Key, Limit, Loss, Notice, Outcome, PodFailure, PodState,
    Shortfall, SnapshotError, Tolerance,
};

use crate::problem::shown;
use crate::{Arg, Sentence, Words};

/// More names than this are counted and not listed.
const MOST_NAMED: usize = 5;

pub(crate) fn kind_and_name(key: &Key) -> String {
    format!("{}/{}", key.kind.name().to_lowercase(), key.name)
}

/// An admission plugin's own words, without the name of the object that never came to be.
pub(crate) fn cause(message: &str) -> String {
    message.split_once(" is forbidden: ").map_or(message, |(_, cause)| cause).replace('`', "'")
}

impl Words {
    pub fn outcome(&self, outcome: &Outcome) -> Sentence {
        let at = |node: &str| ("node", Arg::from(shown(node)));
        match outcome {
            Outcome::Placed { node, tied: 0 } => self.sentence("cluster-placed", &[at(node)]),
            Outcome::Placed { node, tied } => {
                self.sentence("cluster-tie", &[at(node), ("count", tied.into())])
            }
            Outcome::Preempted { node, victims, tied } => {
                let names: Vec<_> = victims.iter().map(|victim| &victim.meta.name).collect();
                let priority = victims.iter().map(|victim| victim.spec.priority).max().unwrap_or_default();
                let args = [
                    at(node),
                    ("victims", self.first_of(&names, MOST_NAMED).into()),
                    ("priority", priority.to_string().into()),
                    ("tied", tied.into()),
                ];
                self.sentence("cluster-preempted", &args)
            }
            Outcome::Pending { .. } => self.sentence("cluster-pending", &[]),
            Outcome::Named { node } => self.sentence("cluster-named", &[at(node)]),
            Outcome::Gated { gates } => {
                self.sentence("cluster-gated", &[("gates", self.first_of(gates, MOST_NAMED).into())])
            }
            Outcome::OtherScheduler { name } => {
                self.sentence("cluster-other-scheduler", &[("name", shown(name).into())])
            }
        }
    }

    /// Why its kubelet has made a pod Failed, if it has.
    pub fn pod_failure(&self, pod: &PodState) -> Option<Sentence> {
        let id = match pod.failure.as_deref()? {
            PodFailure::Rejected { at_restart: true, .. } => "cluster-rejected-at-restart",
            PodFailure::Rejected { .. } if pod.pod.spec.node_name.is_some() => "cluster-rejected",
            PodFailure::Rejected { .. } => "cluster-rejected-scheduled",
            PodFailure::MadeRoom => "cluster-failed-made-room",
            PodFailure::DeadlineExceeded => "cluster-failed-deadline",
            PodFailure::NodeRestarted => "cluster-failed-reboot",
        };
        let (reason, message) = pod.failure.as_deref()?.reason_and_message().unwrap_or_default();
        let args = [
            ("node", shown(pod.node.as_deref()?).into()),
            ("reason", reason.into()),
            ("message", message.trim_end().replace('`', "'").into()),
        ];
        Some(self.sentence(id, &args))
    }

    pub fn departure(&self, departure: &Departure) -> Sentence {
        let (id, other) = match &departure.cause {
            DepartureCause::Deleted => ("cluster-gone-deleted", String::new()),
            DepartureCause::Evicted => ("cluster-gone-evicted", String::new()),
            DepartureCause::Taint(taint, tolerance) => {
                let id = match tolerance {
                    Tolerance::Missing => "cluster-gone-taint-missing",
                    Tolerance::RanOut => "cluster-gone-taint-ran-out",
                    Tolerance::Unknown => "cluster-gone-taint",
                };
                (id, taint.to_string())
            }
            DepartureCause::Preempted { by } => ("cluster-gone-preempted", by.name.clone()),
            DepartureCause::NodeGone => ("cluster-gone-node", String::new()),
            DepartureCause::Controller(owner) => ("cluster-gone-controller", kind_and_name(owner)),
            DepartureCause::OwnerDeleted(owner) => ("cluster-gone-owner", kind_and_name(owner)),
            DepartureCause::OwnerMissing(owner) => {
                ("cluster-gone-owner-missing", shown(&kind_and_name(owner)))
            }
            DepartureCause::NamespaceDeleted => ("cluster-gone-namespace", departure.key.namespace.clone()),
            DepartureCause::AlreadyTerminating => ("cluster-gone-terminating", String::new()),
        };
        let args = [
            ("pod", shown(&departure.key.name).into()),
            ("node", shown(departure.node.as_deref().unwrap_or_default()).into()),
            ("other", other.into()),
        ];
        let hint = match departure.cause {
            DepartureCause::OwnerMissing(_) => Some(self.say("cluster-gone-drop-owner")),
            _ => departure.workload.is_none().then(|| self.say("cluster-gone-bare")),
        };
        Sentence { text: self.say_with(id, &args), hint }
    }

    pub fn notice(&self, notice: &Notice) -> Sentence {
        let named = |key: &Key| ("workload", Arg::from(kind_and_name(key)));
        match notice {
            Notice::PodLimit { workload } => {
                self.sentence("cluster-pod-limit", &[named(workload), ("limit", Limit::Pods.most().into())])
            }
            Notice::Refused { workload, message, denial } => self.denial(workload, message, denial.as_ref()),
            Notice::Runaway { workload, node, loss } => {
                let (id, reason) = match loss {
                    Loss::Rejected { reason } => ("cluster-runaway-rejected", reason.as_str()),
                    Loss::Evicted => ("cluster-runaway-evicted", ""),
                    Loss::Preempted => ("cluster-runaway-preempted", ""),
                };
                self.sentence(id, &[named(workload), ("node", node.into()), ("reason", reason.into())])
            }
        }
    }

    fn denial(&self, workload: &Key, message: &str, denial: Option<&Denial>) -> Sentence {
        let (id, name, more) = match denial {
            None => ("cluster-pods-refused", "", vec![("message", message.replace('`', "'"))]),
            Some(Denial::QuotaExceeded { quota, shortfalls }) => {
                let each =
                    shortfalls.iter().take(MOST_NAMED).map(|shortfall| self.quota_shortfall(shortfall));
                ("cluster-quota-exceeded", &**quota, vec![("shortfalls", Vec::from_iter(each).join(" "))])
            }
            Some(Denial::QuotaNeedsAmounts { quota, resources, containers }) => {
                let lists = [("resources", resources), ("containers", containers)];
                (
                    "cluster-quota-unstated",
                    &**quota,
                    lists.map(|(arg, it)| (arg, self.first_of(it, MOST_NAMED))).into(),
                )
            }
            Some(Denial::LimitRange { name }) => {
                ("cluster-limit-range", &**name, vec![("message", cause(message))])
            }
            Some(Denial::NoRuntimeClass { name }) => ("cluster-no-runtime-class", &**name, Vec::new()),
            Some(Denial::RuntimeClassConflict { name }) => {
                ("cluster-runtime-class-conflict", &**name, vec![("message", cause(message))])
            }
        };
        let args = [("workload", kind_and_name(workload)), ("name", shown(name))].into_iter().chain(more);
        self.sentence(id, &Vec::from_iter(args.map(|(arg, text)| (arg, text.into()))))
    }

    fn quota_shortfall(&self, Shortfall { resource, requested, used, limited }: &Shortfall) -> String {
        let args = [
            ("resource", shown(resource).into()),
            ("requested", requested.to_string().into()),
            ("used", used.to_string().into()),
            ("limited", limited.to_string().into()),
        ];
        self.say_with("cluster-quota-shortfall", &args)
    }

    pub fn snapshot_error(&self, error: &SnapshotError) -> Sentence {
        match error {
            SnapshotError::Newer { version } => {
                self.sentence("cluster-snapshot-newer", &[("version", version.to_string().into())])
            }
            SnapshotError::Incomplete => self.sentence("cluster-snapshot-incomplete", &[]),
            SnapshotError::Unreadable { line } => {
                self.sentence("cluster-snapshot-unreadable", &[("line", line.into())])
            }
            SnapshotError::Damaged(place) => {
                self.sentence("cluster-snapshot-damaged", &[("place", shown(place).into())])
            }
        }
    }

    /// Kubernetes' own message is kept as it is, since that is what people search for.
    pub fn api_error(&self, error: &ApiError) -> Sentence {
        let named = |name: &str| ("name", Arg::from(shown(name)));
        match error {
            ApiError::Limit(Limit::Nodes) => {
                self.sentence("cluster-too-many-nodes", &[("limit", Limit::Nodes.most().into())])
            }
            ApiError::Limit(Limit::Pods) => {
                self.sentence("cluster-too-many-pods", &[("limit", Limit::Pods.most().into())])
            }
            ApiError::NotFound { resource, name } if resource == "namespaces" => {
                self.sentence("cluster-no-namespace", &[named(name)])
            }
            ApiError::UnknownKind { kind, .. } if kind == manifest::SCHEDULER_CONFIG_KIND => {
                self.sentence("cluster-config-is-no-object", &[])
            }
            ApiError::UnknownKind { kind, .. } => self.sentence("cluster-unknown-kind", &[named(kind)]),
            ApiError::DisruptionBudget { budget, cannot_count: true, .. } => {
                self.sentence("cluster-budget-cannot-count", &[named(budget)])
            }
            ApiError::DisruptionBudget { budget, needed, healthy, .. } => self.sentence(
                "cluster-budget",
                &[named(budget), ("needed", needed.into()), ("healthy", healthy.into())],
            ),
            other => {
                self.sentence("cluster-refused", &[("message", other.to_string().replace('`', "'").into())])
            }
        }
    }
}
