//! What becomes of each workload when nodes are lost or drained.

use budget::Exceeded;
use cluster::{Key, Outcome};
use whatif::{Action, Answer, Blocker, Case, Closest, Concern, Doubt, Fate, Harm, Remark, Stage};

use crate::cluster::kind_and_name;
use crate::problem::shown;
use crate::{Arg, Sentence, Words};

const MOST_NAMED: usize = 3;

fn name(arg: &'static str, text: &str) -> (&'static str, Arg<'static>) {
    (arg, shown(text).into())
}

impl Words {
    /// What is done, and to which zone, node or selection of nodes.
    pub fn what_if_case(&self, action: Action, case: &Case) -> String {
        let (subject, named) = match (case.zone(), case.nodes.first()) {
            (Some(zone), _) => ("zone", zone),
            (_, Some(node)) if case.nodes.len() == 1 => ("node", &**node),
            _ if case.selector.is_empty() => ("all", ""),
            _ => ("selector", &*case.selector),
        };
        let action = if action == Action::Lose { "lose" } else { "drain" };
        let args = [("count", case.nodes.len().into()), name("name", named)];
        self.say_with(&format!("whatif-case-{action}-{subject}"), &args)
    }

    /// What comes of a whole case, in a word or two.
    pub fn what_if_result(&self, action: Action, answer: &Answer) -> String {
        self.say(match answer.harm(action) {
            Some(Harm::StaysDown) => "whatif-fate-down",
            Some(Harm::FallsToZero) => "whatif-fate-outage",
            Some(Harm::BlocksDrain) => "whatif-drain-blocked",
            Some(Harm::EndsShort) => "whatif-fate-short",
            None if answer.unsure.is_empty() => "whatif-fate-survives",
            None => "whatif-result-unsure",
        })
    }

    /// Whether the workloads survive. The hint is about the workloads on other nodes.
    pub fn what_if_verdict(&self, answer: &Answer) -> Sentence {
        let moving = answer.workloads.iter().filter(|fate| !fate.is_tied_to_nodes).count();
        let failing = answer.workloads.iter().filter(|fate| !fate.survives()).count();
        let id = match (failing, moving) {
            (0, 0) if answer.workloads.is_empty() => "whatif-no-pods",
            (0, 0) => "whatif-only-tied",
            (0, _) => "whatif-survives",
            _ => "whatif-fails",
        };
        let text = self.say_with(id, &[("count", failing.into()), ("total", moving.into())]);
        let others: Vec<_> = answer.preempted.iter().map(|fate| kind_and_name(&fate.workload)).collect();
        let hint =
            self.say_with("whatif-preempts", &[("workloads", self.first_of(&others, MOST_NAMED).into())]);
        Sentence {
            text: self.hedged(text, answer.unsure.is_empty()),
            hint: (!others.is_empty()).then_some(hint),
        }
    }

    /// The same for several cases, taken in turn.
    pub fn what_if_summary<'a>(&self, answers: impl Iterator<Item = &'a Answer> + Clone) -> String {
        let failing = answers.clone().filter(|answer| !answer.survives()).count();
        let id = if failing == 0 { "whatif-each-survives" } else { "whatif-each-fails" };
        let text = self.say_with(id, &[("count", failing.into()), ("total", answers.clone().count().into())]);
        self.hedged(text, answers.clone().all(|answer| answer.unsure.is_empty()))
    }

    fn hedged(&self, verdict: String, is_sure: bool) -> String {
        if is_sure { verdict } else { self.say_with("whatif-unsure", &[("verdict", verdict.into())]) }
    }

    /// In a word or two.
    pub fn fate(&self, fate: &Fate) -> String {
        self.say(match fate {
            _ if fate.is_tied_to_nodes => "whatif-fate-tied",
            _ if fate.ends_short() && fate.after == 0 => "whatif-fate-down",
            _ if fate.ends_short() => "whatif-fate-short",
            _ if !fate.blockers.is_empty() => "whatif-fate-blocked",
            _ if fate.falls_to_zero() => "whatif-fate-outage",
            _ => "whatif-fate-survives",
        })
    }

    /// What blocks it, and what else there is to know. An exercise goes without fixes, since they would be its answer.
    pub fn fate_details(&self, fate: &Fate, with_fixes: bool) -> Vec<Sentence> {
        let blocker = |blocker: &Blocker| {
            let mut sentence = self.blocker(blocker);
            sentence.hint.take_if(|_| !with_fixes && matches!(blocker, Blocker::NoNode { .. }));
            sentence
        };
        let remark = |remark: &Remark| match remark {
            Remark::AllThere => self.sentence("whatif-all-there", &[]),
            Remark::BackAfter(seconds) => self.sentence("whatif-back-after", &[("seconds", seconds.into())]),
            Remark::LosesLocalData => self.sentence("whatif-local-data", &[]),
            Remark::Returns(node) => self.sentence("whatif-returns", &[name("node", node)]),
            Remark::Preempted => self.sentence("whatif-preempted", &[]),
        };
        fate.blockers.iter().map(blocker).chain(fate.remarks.iter().map(remark)).collect()
    }

    pub fn blocker(&self, blocker: &Blocker) -> Sentence {
        let placed = |id, pod: &str, node: &str| self.sentence(id, &[name("pod", pod), name("node", node)]);
        match blocker {
            Blocker::Budget { name: budget, needed, healthy } => self.sentence(
                "whatif-budget",
                &[name("name", budget), ("needed", needed.into()), ("healthy", healthy.into())],
            ),
            Blocker::BudgetCannotCount { name: budget } => {
                self.sentence("cluster-budget-cannot-count", &[name("name", budget)])
            }
            Blocker::SeveralBudgets { pod } => self.sentence("whatif-several-budgets", &[name("pod", pod)]),
            Blocker::NoController => self.sentence("whatif-no-controller", &[]),
            Blocker::UnknownController => self.sentence("whatif-unknown-controller", &[]),
            Blocker::EvictionsStopped { node } => {
                self.sentence("whatif-evictions-stopped", &[name("node", node)])
            }
            Blocker::ToleratesLoss { pod, node } => placed("whatif-tolerates", pod, node),
            Blocker::Terminating { pod, node } => placed("whatif-terminating", pod, node),
            Blocker::Finalizer { pod } => self.sentence("whatif-finalizer", &[name("pod", pod)]),
            Blocker::NoNode { pod, closest, once_freed } => {
                self.no_node(pod, closest.as_deref(), *once_freed)
            }
            Blocker::Unscheduled { pod, outcome } => {
                let why = match outcome {
                    Outcome::Pending { message, .. } => message.replace('`', "'"),
                    _ => self.outcome(outcome).text,
                };
                self.sentence("whatif-unscheduled", &[name("pod", pod), ("why", why.into())])
            }
            Blocker::OnLostNode { pod, node } => placed("whatif-on-lost-node", pod, node),
            Blocker::Rejected { pod, node, reason } => self
                .sentence("whatif-rejected", &[name("pod", pod), name("node", node), name("reason", reason)]),
            Blocker::Stopped(notice) => self.notice(notice),
            Blocker::JobFailed => self.sentence("whatif-job-failed", &[]),
            Blocker::InOrder { pod } => self.sentence("whatif-in-order", &[name("pod", pod)]),
        }
    }

    fn no_node(&self, pod: &str, closest: Option<&Closest>, once_freed: bool) -> Sentence {
        let why = match closest {
            Some(Closest { node, refusal, .. }) => self.say_with(
                "whatif-closest",
                &[name("node", node), ("why", self.refusal(refusal).text.into())],
            ),
            None => self.say("whatif-no-other-node"),
        };
        let id = if once_freed { "whatif-no-node-once-freed" } else { "whatif-no-node" };
        Sentence {
            text: self.say_with(id, &[name("pod", pod), ("why", why.into())]),
            hint: closest.filter(|it| it.fits_honoring_taints).map(|_| self.say("whatif-honor-taints")),
        }
    }

    /// The hint has the command that fetches what is missing, where there is one.
    pub fn what_if_doubt(&self, doubt: &Doubt) -> Sentence {
        let named = |workloads: &[Key]| {
            let names: Vec<_> = workloads.iter().map(kind_and_name).collect();
            ("workloads", Arg::from(self.first_of(&names, MOST_NAMED)))
        };
        match doubt {
            Doubt::Input(uncertainty) => self.uncertainty(uncertainty),
            Doubt::ControlPlane { down, total } => self.sentence(
                "whatif-doubt-control-plane",
                &[("down", (*down).into()), ("total", (*total).into())],
            ),
            Doubt::NoBudgets => self.sentence("whatif-doubt-no-budgets", &[]),
            Doubt::Workloads(concern, workloads) => {
                let id = match concern {
                    Concern::Inferred => "whatif-doubt-inferred",
                    Concern::UnknownController => "whatif-doubt-controllers",
                    Concern::StorageLeftOut => "whatif-doubt-storage",
                    Concern::RunsOnlyHere => "whatif-doubt-only-here",
                    Concern::StillAttached => "whatif-doubt-attached",
                    Concern::WasUnready => "whatif-doubt-unready",
                    Concern::UnlikeTemplate => "whatif-doubt-unlike-template",
                    Concern::HadFinalizer => "whatif-doubt-finalizer",
                };
                self.sentence(id, &[named(workloads)])
            }
            Doubt::NewPods(uncertainty, workloads) => {
                let Sentence { text, hint } = self.uncertainty(uncertainty);
                Sentence {
                    text: self.say_with("whatif-doubt-new-pods", &[named(workloads), ("text", text.into())]),
                    hint,
                }
            }
        }
    }

    pub fn what_if_stage(&self, stage: Stage) -> String {
        let (id, count) = match stage {
            Stage::Before => ("before", 0),
            Stage::Silent => ("silent", 0),
            Stage::Noticed => ("noticed", 0),
            Stage::TimedOut(count) => ("timed-out", count),
            Stage::Cordoned => ("cordoned", 0),
            Stage::Evicting(count) => ("evicting", count),
            Stage::Answered => ("answered", 0),
            Stage::End => ("end", 0),
        };
        self.say_with(&format!("whatif-stage-{id}"), &[("count", count.into())])
    }

    pub fn what_if_over_budget(&self, exceeded: Exceeded) -> Sentence {
        self.over_budget("whatif-over-budget", exceeded)
    }
}
