//! Grading: an answer is played out on the exercise's clusters, and each check is held against what happens.

mod derived;
mod failure;
mod fixed;
mod mistake;
mod outcomes;
mod predict;
mod rules;
mod state;
mod subject;
mod symmetry;
mod ties;
mod trial;

pub use failure::{Example, Failure, Phase};
pub(crate) use mistake::Symptoms;

use futures_lite::future::{block_on, yield_now};

use crate::format::Check;
use crate::{Answer, Exercise, Text};
use outcomes::Outcomes;
use trial::Trial;

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub passed: bool,
    /// What kept the answer from being checked at all. Every check has then failed, without a failure of its own.
    pub obstacle: Option<Failure>,
    pub checks: Vec<CheckResult>,
    /// The message of the listed mistake that fails in the same way.
    pub mistake: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckResult {
    pub goal: Text,
    pub passed: bool,
    pub failure: Option<Failure>,
    pub circumstances: Circumstances,
    /// Manifests of a cluster on which the answer fails, if that is not the exercise's own.
    pub counterexample: Option<String>,
}

/// What it took for a check to fail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    /// On one of the exercise's other clusters.
    pub variant: bool,
    /// With other names for the nodes that the answer names.
    pub renamed: bool,
    /// With a tie broken another way than Podplace shows.
    pub tie: bool,
    /// After these commands: the check's own, or the one of the learner's at which it did not hold.
    pub after: Vec<String>,
}

/// A failure, with what it takes to see it.
struct Finding {
    failure: Failure,
    circumstances: Circumstances,
    counterexample: Option<String>,
}

type Verdict = Result<(), Box<Finding>>;

impl From<Failure> for Box<Finding> {
    fn from(failure: Failure) -> Self {
        Box::new(Finding { failure, circumstances: Circumstances::default(), counterexample: None })
    }
}

impl Grade {
    /// The first thing that is wrong.
    pub fn failure(&self) -> Option<&Failure> {
        self.obstacle.iter().chain(self.checks.iter().flat_map(|check| &check.failure)).next()
    }
}

impl Exercise {
    pub fn grade(&self, answer: &Answer) -> Grade {
        block_on(self.grade_pausing(answer))
    }

    /// [`Self::grade`], with pauses.
    pub async fn grade_pausing(&self, answer: &Answer) -> Grade {
        let mut grade = self.judge(answer).await;
        if !grade.passed {
            grade.mistake = mistake::recognize(self, answer, &grade).await;
        }
        grade
    }

    /// Works out beforehand what the first wrong answer would otherwise wait for.
    pub async fn prepare_pausing(&self) {
        mistake::listed(self).await;
    }

    async fn judge(&self, answer: &Answer) -> Grade {
        let trial = Trial::of(self, answer).await;
        let outcomes = trial.as_ref().ok().map(Outcomes::of);
        let mut checks = Vec::new();
        for check in &self.checks {
            let finding = match &outcomes {
                Some(outcomes) => hold(check, outcomes, answer).await.err(),
                None => None,
            };
            let (failure, circumstances, counterexample) = match finding {
                Some(found) => (Some(found.failure), found.circumstances, found.counterexample),
                None => Default::default(),
            };
            let passed = trial.is_ok() && failure.is_none();
            checks.push(CheckResult {
                goal: check.goal.clone(),
                passed,
                failure,
                circumstances,
                counterexample,
            });
            yield_now().await;
        }
        Grade {
            passed: checks.iter().all(|check| check.passed),
            obstacle: trial.err(),
            checks,
            mistake: None,
        }
    }
}

async fn hold(check: &Check, outcomes: &Outcomes<'_>, answer: &Answer) -> Verdict {
    let trial = outcomes.trial;
    if let Answer::Nodes(picked) = answer {
        return predict::hold(check, outcomes, picked).await;
    }
    if check.is_about_rules() {
        rules::hold(check, trial)?;
    }
    if check.is_about_state() {
        outcomes.hold(check, &mut |cluster, before| state::hold(check, trial, cluster, before)).await?;
    }
    Ok(())
}
