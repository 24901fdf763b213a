//! What became of a pod, what the API server refused, and where Podplace stops a workload.

use cluster::{ApiError, Key, Limit, Loss, Notice, Outcome};

use crate::problem::shown;
use crate::{Arg, Sentence, Words};

/// More names than this are counted and not listed.
const MOST_NAMED: usize = 5;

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
            Outcome::Rejected { node, reason, message } => {
                let args =
                    [at(node), ("reason", reason.into()), ("message", message.replace('`', "'").into())];
                self.sentence("cluster-rejected", &args)
            }
            Outcome::Gated { gates } => {
                self.sentence("cluster-gated", &[("gates", self.first_of(gates, MOST_NAMED).into())])
            }
            Outcome::OtherScheduler { name } => {
                self.sentence("cluster-other-scheduler", &[("name", shown(name).into())])
            }
        }
    }

    pub fn notice(&self, notice: &Notice) -> Sentence {
        let named = |key: &Key| ("workload", Arg::from(format!("{}/{}", key.kind.to_lowercase(), key.name)));
        match notice {
            Notice::PodLimit { workload } => {
                self.sentence("cluster-pod-limit", &[named(workload), ("limit", Limit::Pods.most().into())])
            }
            Notice::Refused { workload, message } => self.sentence(
                "cluster-pods-refused",
                &[named(workload), ("message", message.replace('`', "'").into())],
            ),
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
            ApiError::UnknownKind { kind, .. } => self.sentence("cluster-unknown-kind", &[named(kind)]),
            ApiError::DisruptionBudget { budget, needed, healthy } => self.sentence(
                "cluster-budget",
                &[named(budget), ("needed", needed.into()), ("healthy", healthy.into())],
            ),
            other => {
                self.sentence("cluster-refused", &[("message", other.to_string().replace('`', "'").into())])
            }
        }
    }
}
