//! Tries plans, smallest first, and keeps those that are what makes the difference.

use std::collections::VecDeque;

use cluster::Cluster;
use futures_lite::future::yield_now;

use crate::findings::findings;
use crate::propose::Plan;
use crate::trial::{Case, Goal, Trial};
use crate::{Fix, Fixes, Remedy};

const MOST_FIXES: usize = 5;
/// No new plan is begun after this many trials. A trial's cost grows with the cluster, so a large one gets fewer.
const MOST_TRIALS: usize = 24;
const MOST_TRIALS_WHEN_LARGE: usize = 8;
const LARGE: usize = 200;
/// How often a plan is extended by what its trial then ran into.
const MOST_EXTENSIONS: usize = 3;

pub(crate) struct Search<'a> {
    case: &'a Case<'a>,
    /// Each plan that was tried, with whether its pods were renewed, and how many pods stayed Pending if it worked.
    tried: Vec<(Plan, bool, Option<usize>)>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(case: &'a Case<'a>) -> Self {
        Self { case, tried: Vec::new() }
    }

    pub(crate) async fn run(mut self, plans: Vec<Plan>) -> Fixes {
        let is_large = self.case.subject.cluster.snapshot().nodes().len() > LARGE;
        let most_trials = if is_large { MOST_TRIALS_WHEN_LARGE } else { MOST_TRIALS };
        let (mut fixes, mut known, mut waiting) = (Fixes::default(), plans.clone(), VecDeque::from(plans));
        while self.tried.len() < most_trials && fixes.found.len() < MOST_FIXES {
            let Some(plan) = waiting.pop_front() else { break };
            let needless =
                fixes.found.iter().any(|fix| fix.remedies.iter().all(|remedy| plan.contains(remedy)));
            if needless || fixes.found.iter().filter(|fix| fix.remedies.len() < plan.len()).count() >= 2 {
                continue;
            }
            match self.trial_to_the_end(plan).await {
                (_, Trial::Worthless) => {}
                (plan, Trial::NotEnough(_)) => fixes.not_enough.push(plan),
                (_, Trial::Worked(fix)) => match self.enough_without_one(&fix).await {
                    None if fixes.found.contains(&fix) => {}
                    None => fixes.found.push(*fix),
                    Some(less) if less.is_empty() || known.contains(&less) => {}
                    Some(less) => {
                        known.push(less.clone());
                        waiting.push_front(less);
                    }
                },
            }
        }
        // Only the trial shows what these cost.
        fixes.found.sort_by_key(Fix::weakens_the_workload);
        fixes
    }

    async fn trial(&mut self, plan: &Plan, renew: bool) -> Trial {
        yield_now().await;
        let trial = self.case.trial(plan, renew).await;
        let still_pending = if let Trial::Worked(fix) = &trial { Some(fix.still_pending) } else { None };
        self.tried.push((plan.clone(), renew, still_pending));
        trial
    }

    /// One obstacle may hide the next: a quota or a gate hides a taint, and a new template may find the old pods in its way.
    async fn trial_to_the_end(&mut self, mut plan: Plan) -> (Plan, Trial) {
        let mut trial = self.trial(&plan, false).await;
        for _ in 0..MOST_EXTENSIONS {
            let Trial::NotEnough(after) = &trial else { break };
            let Some(more) = self.next_step(&plan, after).await else { break };
            let longer = [&plan[..], &more].concat();
            match self.trial(&longer, false).await {
                Trial::Worthless => break,
                other => (plan, trial) = (longer, other),
            }
        }
        (plan, trial)
    }

    async fn next_step(&self, plan: &Plan, after: &Cluster) -> Option<Plan> {
        let (subject, after) = (&self.case.subject, self.case.subject.within(after));
        let was_refused = matches!(self.case.goal, Goal::Create);
        let mut plans = Vec::new();
        // An old ReplicaSet may still be refused while the pod of the new one is Pending.
        if let Some(pod) = after.pending().next().filter(|_| was_refused) {
            plans.extend(findings(&after, Goal::Place(pod)).await.plans);
        } else if let [Remedy::Ungate { pod, .. }] = &plan[..] {
            let pod = after.cluster.pod(pod)?;
            plans.extend(findings(&after, Goal::Place(pod)).await.plans);
            // A new template would make new pods, and those would have the gates again.
            let can_amend = self.case.file.is_none() && subject.controller().is_none();
            plans.retain(|more| can_amend || !more.iter().any(Remedy::is_amendment));
        } else if was_refused || plan.iter().any(Remedy::changes_the_pod) {
            plans.extend(findings(&after, Goal::Create).await.plans);
        }
        plans.extend(subject.no_surge().filter(|_| Case::is_stuck(&after, plan)).map(|remedy| vec![remedy]));
        plans.into_iter().find(|more| !more.iter().any(|it| plan.contains(it) || it.is_fewer_replicas()))
    }

    /// The fix less one of its remedies, if that does as well. New pods alone may be what helped, so where the fix
    /// makes new pods, the comparison does too.
    async fn enough_without_one(&mut self, fix: &Fix) -> Option<Plan> {
        for (at, left_out) in fix.remedies.iter().enumerate() {
            let less = [&fix.remedies[..at], &fix.remedies[at + 1..]].concat();
            let renew = left_out.changes_the_pod() && !less.iter().any(Remedy::changes_the_pod);
            let outcome = |tried: &[(Plan, bool, Option<usize>)]| {
                tried.iter().find(|(plan, renewed, _)| *plan == less && *renewed == renew).map(|it| it.2)
            };
            if outcome(&self.tried).is_none() {
                self.trial(&less, renew).await;
            }
            if outcome(&self.tried).flatten().is_some_and(|pending| pending <= fix.still_pending) {
                return Some(less);
            }
        }
        None
    }
}
