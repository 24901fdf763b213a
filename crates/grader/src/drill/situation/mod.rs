//! Drills in which the table of nodes is not all there is to know. The lesson lists what else the cluster holds.

mod admission;
mod given;
pub(super) mod maintenance;
pub(super) mod priority;
pub(super) mod profiles;
pub(super) mod quotas;
pub(super) mod volumes;
pub(super) mod workloads;

use std::collections::BTreeMap;

use manifest::Requirement;
use serde_json::Value;

use super::choices::choices;
use super::{Dice, Difficulty, Drill, DrillKind, Fault, Phrase, right_picks};
use crate::format::{
    Area, Assertion, Check, Mistake, NodeLine, ObjectName, PodLine, Pods, State, start_text,
};
use crate::{Count, Exercise, Kind, Pick, Text};
pub use admission::Admission;
pub use given::{Given, Profile};

choices!(Flaw {
    MissingClaim = "missing-claim",
    MissingClass = "missing-class",
    DiskElsewhere = "disk-elsewhere",
    ClaimTooLarge = "claim-too-large",
    OtherAccessMode = "other-access-mode",
    OverQuota = "over-quota",
    NoRequest = "no-request",
    LimitCounted = "limit-counted",
    AboveDefaultLimit = "above-default-limit",
    AboveMaximum = "above-maximum",
    Gate = "gate",
    DaemonTooLarge = "daemon-too-large",
    UnknownScheduler = "unknown-scheduler",
    NarrowProfile = "narrow-profile",
    PinnedToCordoned = "pinned-to-cordoned",
    CordonedPool = "cordoned-pool",
    EqualPriority = "equal-priority",
    NeverPreempts = "never-preempts"
});

/// A question, or a line of a goal.
#[derive(Clone, Debug, PartialEq)]
pub enum Demand {
    /// Which nodes run one of the file's pods once it is applied?
    AskRunning,
    /// Which nodes run a replica after these commands?
    AskAfter(Vec<String>),
    /// Which other nodes run a replica so long after this one is switched off?
    AskAfterOutage {
        node: String,
        minutes: usize,
    },
    /// The pod runs, and only this field has changed.
    RunsBy(&'static str),
    /// The pod runs, without `nodeName`.
    Scheduled,
    MountsSomeClaim,
    MountsClaim(&'static str),
    ClaimsSize {
        claim: &'static str,
        gibibytes: usize,
    },
    /// The replicas take all that is left of these entries of the quota.
    UsesUpQuota(Vec<String>),
    /// A DaemonSet's pods run on just the nodes that meet all of these.
    Covers(Vec<Requirement>),
    RequestsCpu(String),
    StaysFor {
        seconds: usize,
    },
    ReplacedAfter {
        seconds: usize,
    },
    /// With no rule about nodes, and the requests as they are.
    LandsOn(String),
    /// A drain of every node evicts so many replicas, perhaps after the Deployment is scaled.
    Evicts {
        count: usize,
        scaled_to: Option<usize>,
    },
    RespectsCordons,
    LowestClass,
}

pub(super) type Draw = fn(&mut Dice, Difficulty, DrillKind) -> Option<Situation>;

#[derive(Default)]
pub(super) struct Situation {
    nodes: BTreeMap<String, NodeLine>,
    pods: BTreeMap<String, PodLine>,
    given: Vec<Given>,
    setup: String,
    /// The manifest on screen.
    starter: String,
    /// In a prediction: the check's own commands apply the manifest, as a part of it may be refused.
    is_applied_by_check: bool,
    /// Empty in a prediction, which the engine answers.
    solution: String,
    editable: Vec<Area>,
    goals: Vec<(Phrase, Check)>,
    /// Wrong answers, and what to say of each.
    mistakes: Vec<(String, Phrase)>,
    fault: Option<Fault<Flaw>>,
}

const FILE: &str = "web.yaml";

impl Situation {
    /// `None` for a prediction whose answer is a tie, no node or every node.
    pub(super) fn exercise(self, drill: Drill, say: &dyn Fn(&Phrase) -> Text) -> Option<Exercise> {
        let (count, goals) = (self.nodes.len(), self.goals.into_iter());
        let mut exercise = Exercise {
            kind: match drill.kind {
                DrillKind::Predict => Kind::Predict,
                DrillKind::Write => Kind::Write,
                DrillKind::Pending => Kind::Fix,
            },
            nodes: Some(self.nodes),
            pods: Some(self.pods),
            objects: Some(start_text(given::documents(&self.given))),
            lesson: say(&Phrase::Situation(drill.topic, drill.kind, self.given)),
            setup: self.setup,
            file: Some(FILE.into()),
            solution: self.solution,
            editable: (!self.editable.is_empty()).then_some(self.editable),
            checks: goals.map(|(phrase, check)| Check { goal: say(&phrase), ..check }).collect(),
            mistakes: self.mistakes.into_iter().map(|(answer, it)| Mistake::new(answer, say(&it))).collect(),
            hides_warnings: self.fault.is_some(),
            why: self.fault.map(|fault| say(&Phrase::Flaw(fault))),
            ..Default::default()
        };
        if self.is_applied_by_check {
            exercise.files.insert(FILE.into(), self.starter.clone());
        } else {
            exercise.starter = Some(self.starter.clone().into());
        }
        if drill.kind == DrillKind::Predict {
            exercise.solution = right_picks(&exercise).filter(|it| (1..count).contains(&it.len()))?.join(" ");
        }
        if self.is_applied_by_check {
            let account = say(&Phrase::Admissions(admission::one_by_one(&exercise, &self.starter)?));
            // `why` is shown only after a right answer.
            (exercise.hints, exercise.why) = (vec![account.clone()], Some(account));
        }
        Some(exercise)
    }
}

fn fault(kind: Flaw, written: &str, meant: &str) -> Option<Fault<Flaw>> {
    Some(Fault { kind, written: written.into(), meant: meant.into() })
}

fn ask(pick: Pick) -> Vec<(Phrase, Check)> {
    vec![(Phrase::Ask(pick), Assertion::Pick(pick).into())]
}

/// Where the pods labelled `app=web` run after these commands, which may fail.
fn ask_after(demand: Demand, after: String) -> Vec<(Phrase, Check)> {
    let check =
        Check { after, may_fail: true, pods: Some(web_pods()), ..Assertion::Pick(Pick::Running).into() };
    vec![(Phrase::Demand(demand), check)]
}

fn web_pods() -> Pods {
    let match_expressions = vec![Requirement::equals("app", "web")];
    Pods::Labelled(manifest::LabelSelector { match_expressions, ..Default::default() })
}

fn runs() -> (Phrase, Check) {
    (Phrase::Runs { replicas: None }, State::Running(Count::All).into())
}

fn goal(demand: Demand, states: impl IntoIterator<Item = State>) -> (Phrase, Check) {
    let assertions = states.into_iter().map(Assertion::State).collect();
    (Phrase::Demand(demand), Check { assertions, ..Default::default() })
}

fn exactly(running: usize) -> State {
    State::Running(Count::Between(running, running))
}

fn has(kind: &str, name: &str, part: Value) -> State {
    State::Exists {
        object: ObjectName { kind: kind.into(), name: name.into() },
        has: Some(part),
        lacks: None,
    }
}

fn labelled(key: &str, value: &str) -> NodeLine {
    NodeLine { labels: [(key.into(), value.into())].into(), ..Default::default() }
}

/// Puts a leftover scheduling gate into a pod's rules.
fn gate(dice: &mut Dice, rules: &mut Value) -> Option<Fault<Flaw>> {
    let name = dice.pick(&["example.com/approval", "example.com/budget", "example.com/image-scan"]);
    rules["schedulingGates"] = serde_json::json!([{"name": name}]);
    fault(Flaw::Gate, name, "")
}
