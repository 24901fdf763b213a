//! One entry of a report: a pod, the replicas that fare alike, or a workload that lacks pods.

use std::sync::Arc;

use advice::Warning;
use cluster::{Agreement, Cluster, Coverage, Denial, Key, Notice, Outcome, PodState};

use super::rows::{Row, rows};
use crate::trouble::NOT_NAMED;
use crate::{Explanation, Gap, Shortage, Trouble, Uncertainty};

#[derive(Clone)]
pub struct Case {
    /// The workload, or a bare pod.
    pub subject: Arc<Key>,
    /// The first is the one that is explained. There are none for a workload whose pods are refused.
    pub pods: Vec<Arc<Key>>,
    /// The real cluster's own words.
    pub reported: Option<Arc<str>>,
    pub finding: Finding,
    pub unsure: Vec<Uncertainty>,
    pub warnings: Vec<Warning>,
}

/// What Podplace makes of a case.
#[derive(Clone)]
pub enum Finding {
    /// No node takes the pod. `message` is that of the simulated scheduler.
    Refused { message: Arc<str>, rows: Vec<Row> },
    /// The scheduler has preempted on this node, and the pod waits for its victims to leave.
    Nominated(String),
    /// The input lacks what the answer depends on.
    CannotTell,
    /// The pod gets a node, or is not looked at.
    Decided(Outcome),
    /// The input has it on this node, with the reason for which a container waits.
    Starting { node: String, reason: Option<String> },
    /// The input has it on this node, and has only other nodes.
    NoSuchNode(String),
    /// The API server refuses the workload's pods.
    NotMade(Shortage),
    /// The input lacks these pods, and here the workload makes them.
    Absent,
    /// It had no node or no pods in the input. Now this many new pods have nodes, and none waits.
    Replaced(usize),
}

impl Case {
    /// `pods` is not empty.
    pub(super) fn of_pods(cluster: &Cluster, coverage: &Coverage, pods: &[&PodState]) -> (Trouble, Self) {
        let pod = pods[0];
        let case = |finding| Self {
            subject: pod.workload.as_ref().unwrap_or(&pod.key).clone(),
            pods: pods.iter().map(|pod| pod.key.clone()).collect(),
            reported: cluster
                .reported(pod)
                .or(cluster.reported_absence(pod))
                .and_then(|it| it.message.clone()),
            finding,
            unsure: Vec::new(),
            warnings: Vec::new(),
        };
        let Some(outcome) = pod.outcome() else {
            let (node, snapshot) = (pod.node.clone().unwrap_or_default(), cluster.snapshot());
            let finding = match waiting_reason(cluster, pod) {
                None if snapshot.node(&node).is_none() && !snapshot.nodes().is_empty() => {
                    Finding::NoSuchNode(node)
                }
                reason => Finding::Starting { node, reason },
            };
            return (Trouble::Starting, case(finding));
        };
        if is_only_here(cluster, pod) {
            let case = case(Finding::Absent);
            let unsure = vec![Uncertainty::NotInInput {
                workload: case.subject.clone(),
                message: case.reported.clone(),
            }];
            let trouble = if case.reported.is_some() { Trouble::Admission } else { Trouble::Unknown };
            return (trouble, Self { unsure, ..case });
        }
        let explanation = Explanation::given(cluster, coverage, pod, &[]);
        let lacks_input = |it: &Uncertainty| {
            it.voids_reasons() && matches!(it, Uncertainty::NoNodes | Uncertainty::LeftOut(_))
        };
        let case = case(match outcome {
            Outcome::Pending { .. } if pod.nominated.is_some() => {
                Finding::Nominated(pod.nominated.clone().unwrap_or_default())
            }
            _ if explanation.unsure.iter().any(lacks_input) && outcome.node().is_none() => {
                Finding::CannotTell
            }
            Outcome::Pending { message, .. } => {
                Finding::Refused { message: message.clone(), rows: rows(&explanation.trace) }
            }
            _ => Finding::Decided(outcome.clone()),
        });
        let trouble = case.trouble(&explanation);
        let warnings = if explanation.has_sound_reasons() { explanation.warnings } else { Vec::new() };
        (trouble, Self { unsure: explanation.unsure, warnings, ..case })
    }

    pub(super) fn of_replaced(subject: &Arc<Key>, pods: usize) -> Self {
        let (pods, finding) = (Vec::new(), Finding::Replaced(pods));
        Self {
            subject: subject.clone(),
            pods,
            reported: None,
            finding,
            unsure: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// One for each workload whose pods are refused.
    pub fn of_shortages(cluster: &Cluster, coverage: &Coverage) -> impl Iterator<Item = Self> {
        Shortage::all(cluster).into_iter().map(|shortage| Self::of_shortage(cluster, coverage, shortage))
    }

    fn of_shortage(cluster: &Cluster, coverage: &Coverage, shortage: Shortage) -> Self {
        let reported = cluster.reported_shortage(&shortage.workload);
        let lacks_class = match (&shortage.notice, shortage.denial()) {
            (_, Some(Denial::NoRuntimeClass { .. })) => !coverage.has(&cluster::Kind::RuntimeClass),
            (Notice::Refused { message, .. }, None) if message.contains("no PriorityClass") => {
                !coverage.has(&cluster::Kind::PriorityClass)
            }
            _ => false,
        };
        let unsure = match reported.map(|reported| reported.agreement) {
            Some(Agreement::OtherReasons) => Some(Uncertainty::OtherReasons),
            Some(Agreement::Unexplained) => lacks_class.then_some(Uncertainty::LeftOut(Gap::PodClasses)),
            _ => None,
        };
        Self {
            subject: Arc::new(shortage.workload.clone()),
            pods: Vec::new(),
            reported: reported.and_then(|reported| reported.message.clone()),
            finding: Finding::NotMade(shortage),
            unsure: Vec::from_iter(unsure),
            warnings: Vec::new(),
        }
    }

    /// Where the two schedulers differ, the real one's cause counts.
    fn trouble(&self, explanation: &Explanation) -> Trouble {
        let is_tried = explanation.reported.as_ref().is_some_and(cluster::Reported::is_refusal);
        let is_disputed = !explanation.has_sound_reasons();
        let is_placed = explanation.pod.node.is_some();
        match &self.finding {
            Finding::Refused { rows, .. } if explanation.has_sound_reasons() && !rows.is_empty() => {
                rows[0].trouble()
            }
            Finding::Nominated(_) => Trouble::Preempting,
            Finding::Decided(Outcome::Gated { .. }) => Trouble::Gate,
            Finding::Decided(Outcome::OtherScheduler { .. }) => Trouble::Scheduler,
            Finding::Decided(_) if is_placed && !is_tried => Trouble::Untried,
            Finding::Decided(outcome) if !is_disputed => match explanation.pod.nominated_in_input() {
                _ if !is_placed => Trouble::Preempting,
                nominated if nominated == outcome.node() => Trouble::Preempting,
                _ => Trouble::Mended,
            },
            _ => {
                let reasons = placement::reasons(self.reported.as_deref().unwrap_or_default());
                let known = reasons.into_iter().filter_map(|clause| Trouble::of_reason(clause.meaning?));
                // Nodes that the pod's affinity leaves out by name are no part of the story.
                let troubles =
                    known.filter(|&(distance, _)| distance < NOT_NAMED).map(|(_, trouble)| trouble);
                troubles
                    .reduce(|one, other| if one == other { one } else { Trouble::Several })
                    .unwrap_or(Trouble::Unknown)
            }
        }
    }

    pub fn is_about_a_workload(&self) -> bool {
        matches!(self.finding, Finding::NotMade(_) | Finding::Absent | Finding::Replaced(_))
    }

    /// The pod or the workload to try fixes for, unless its reasons are in doubt.
    pub fn to_mend(&self) -> Option<&Key> {
        let key = match self.finding {
            Finding::Refused { .. } | Finding::Decided(Outcome::Gated { .. }) => self.pods.first()?,
            Finding::NotMade(_) => &self.subject,
            _ => return None,
        };
        (!self.unsure.iter().any(Uncertainty::voids_reasons)).then_some(key)
    }
}

/// Whether the input lacks the pod, and there is no more to say of it: it runs here, or the real cluster refuses to make it.
pub(super) fn is_only_here(cluster: &Cluster, pod: &PodState) -> bool {
    cluster.reported_absence(pod).is_some_and(|reported| pod.node.is_some() || reported.message.is_some())
}

/// Such as `ImagePullBackOff`. While an init container waits, the others only say `PodInitializing`.
fn waiting_reason(cluster: &Cluster, pod: &PodState) -> Option<String> {
    let object = cluster.get(&pod.key)?;
    let lists =
        ["initContainerStatuses", "containerStatuses"].map(|list| object.document["status"][list].as_array());
    let mut containers = lists.into_iter().flatten().flatten();
    containers.find_map(|container| container["state"]["waiting"]["reason"].as_str()).map(Into::into)
}
