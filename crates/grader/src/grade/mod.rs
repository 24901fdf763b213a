//! Grading: an answer is played out on the exercise's clusters, and each check is held against what happens.
//!
//! A check says little, and a goal means more. So answers are also tried in cases that the author didn't write.
//! Such a case counts only if the exercise's own right answers pass it.

mod binder;
mod constructs;
mod counterexample;
mod derived;
mod failure;
mod fields;
mod fixed;
mod holdup;
mod mistake;
mod moments;
mod next_pod;
mod next_step;
mod other_pods;
mod outcomes;
mod parts;
mod predict;
mod rules;
mod state;
mod subject;
mod substance;
mod surroundings;
mod symmetry;
mod ties;
mod tolerations;
mod trial;
mod twists;

use std::sync::Arc;

use budget::{Budget, price};
use counterexample::Way;
pub(crate) use failure::gist;
pub use failure::{Example, Failure, Phase};
use futures_lite::future::yield_now;
pub use holdup::Holdup;
use manifest::Pod;
pub(crate) use mistake::ListedMistake;
pub use next_step::NextStep;
use outcomes::Outcomes;
pub use parts::Part;
use subject::Subject;
pub(crate) use trial::Trial;
pub use twists::Twist;

use crate::exercise::cached;
use crate::format::Check;
use crate::{Answer, Exercise, Kind, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub passed: bool,
    /// What kept the answer from being checked at all. Every check has then failed, without a failure of its own.
    pub obstacle: Option<Failure>,
    pub checks: Vec<CheckResult>,
    /// The message of the listed mistake that the answer makes.
    pub mistake: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckResult {
    pub goal: Text,
    pub passed: bool,
    pub failure: Option<Failure>,
    pub circumstances: Circumstances,
    /// Manifests of a cluster on which the answer fails, if that is not the exercise's own.
    pub counterexample: Option<String>,
    pub next_step: Option<NextStep>,
    way: Option<Way>,
}

/// What it took for a check to fail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    /// On one of the exercise's other clusters.
    pub variant: bool,
    /// On the exercise's cluster, changed in this way.
    pub twist: Option<Twist>,
    /// With other names for the nodes that the answer names.
    pub renamed: bool,
    /// With a tie broken another way than Podplace shows.
    pub tie: bool,
    /// After these commands: the check's own, or the one of the learner's at which it did not hold.
    pub after: Vec<String>,
    /// Whether that was the learner's.
    pub after_own: bool,
    /// For a moment, while this command ran.
    pub during: Option<String>,
    /// What kept pods from running.
    pub holdup: Option<Holdup>,
}

/// A failure, with what it takes to see it.
struct Finding {
    failure: Failure,
    circumstances: Circumstances,
    counterexample: Option<String>,
    way: Option<Way>,
}

type Verdict = Result<(), Box<Finding>>;

/// One answer to one exercise.
#[derive(Clone, Copy)]
struct Grading<'a> {
    exercise: &'a Exercise,
    trial: &'a Trial,
    /// The exercise's own right answers.
    right: &'a [Trial],
}

impl From<Failure> for Box<Finding> {
    fn from(failure: Failure) -> Self {
        Box::new(Finding {
            failure,
            circumstances: Circumstances::default(),
            counterexample: None,
            way: None,
        })
    }
}

impl Grade {
    /// The first thing that is wrong.
    pub fn failure(&self) -> Option<&Failure> {
        self.obstacle.iter().chain(self.checks.iter().flat_map(|check| &check.failure)).next()
    }
}

impl Exercise {
    pub async fn grade(&self, answer: &Answer) -> Grade {
        let mut budget = Budget::for_input(self.written_bytes + answer.bytes());
        let grading = async {
            let trial = Trial::of(self, answer).await;
            let mut grade = self.judge(answer, &trial).await;
            if !grade.passed {
                grade.mistake = mistake::recognize(self, answer, trial.as_ref().ok(), &grade).await;
            }
            grade
        };
        match budget::bounded(&mut budget, grading).await {
            Ok(grade) => grade,
            Err(exceeded) => self.judge(answer, &Err(Failure::OverBudget(exceeded))).await,
        }
    }

    /// Works out beforehand what the first wrong answer would otherwise wait for.
    pub async fn prepare(&self) {
        let preparing = async {
            self.right_trials().await;
            mistake::listed(self).await;
        };
        // If it is too much, the first grade finds that out too, and says so.
        _ = budget::bounded(&mut self.budget(), preparing).await;
    }

    async fn right_trials(&self) -> &[Trial] {
        if let Some(known) = self.cache.right.get() {
            return known;
        }
        let mut all = Vec::new();
        for text in self.right_answers().iter().filter(|_| self.kind != Kind::Predict) {
            all.extend(Trial::of(self, &self.read_answer(text)).await);
        }
        cached(&self.cache.right, || all).map_or(&[], Vec::as_slice)
    }

    async fn judge(&self, answer: &Answer, trial: &Result<Trial, Failure>) -> Grade {
        let (obstacle, checks) = match self.results(answer, trial).await {
            Ok(checks) => (None, checks),
            Err(obstacle) => {
                let untried = |goal: &Text| CheckResult { goal: goal.clone(), ..Default::default() };
                (Some(obstacle), self.goals().map(untried).collect())
            }
        };
        Grade { passed: all_pass(&checks), obstacle, checks, mistake: None }
    }

    async fn results(
        &self,
        answer: &Answer,
        trial: &Result<Trial, Failure>,
    ) -> Result<Vec<CheckResult>, Failure> {
        let trial = trial.as_ref().map_err(Failure::clone)?;
        trial.leaves_fixed_things_alone(self)?;
        let grading = Grading { exercise: self, trial, right: self.right_trials().await };
        let results = grading.results(answer).await;
        if let Some(reliance) = trial.reliance().filter(|_| all_pass(&results)) {
            let trial = &trial.within_limits(self).await?;
            if !all_pass(&Grading { trial, ..grading }.results(answer).await) {
                return Err(reliance);
            }
        }
        Ok(results)
    }
}

fn all_pass(results: &[CheckResult]) -> bool {
    results.iter().all(|result| result.passed)
}

impl<'a> Grading<'a> {
    async fn results(self, answer: &Answer) -> Vec<CheckResult> {
        let outcomes = Outcomes::of(self);
        let mut results = Vec::new();
        for check in budget::afford(price::KUBECTL, &self.exercise.checks) {
            let verdict = match answer {
                Answer::Nodes(picked) => predict::evaluate(check, &outcomes, picked).await,
                Answer::Manifest(_) | Answer::Actions(_) => evaluate(check, &outcomes).await,
            };
            let goal = check.goal.clone();
            results.push(match verdict {
                Ok(()) => CheckResult { goal, passed: true, ..Default::default() },
                Err(finding) => {
                    let next_step = next_step::after(&finding, check, self);
                    let Finding { failure, circumstances, counterexample, way } = *finding;
                    CheckResult {
                        goal,
                        passed: false,
                        failure: Some(failure),
                        circumstances,
                        counterexample,
                        next_step,
                        way,
                    }
                }
            });
            yield_now().await;
        }
        results
    }

    fn right_answers(self) -> impl Iterator<Item = Grading<'a>> {
        self.right.iter().map(move |trial| Self { trial, ..self })
    }

    /// The next pod of each workload that a check is about. There are none while the answer has made none.
    fn pods(self, check: &Check) -> Vec<Arc<Pod>> {
        Subject::of(check, self).next_pods(self.trial.seen()).unwrap_or_default()
    }

    fn right_pods(self, check: &Check) -> Vec<Arc<Pod>> {
        self.right_answers().flat_map(|right| right.pods(check)).collect()
    }
}

async fn evaluate(check: &Check, outcomes: &Outcomes<'_>) -> Verdict {
    evaluate_as_written(check, outcomes).await?;
    moments::evaluate(check, outcomes).await?;
    constructs::evaluate(check, outcomes.grading).await?;
    twists::evaluate(check, outcomes.grading).await
}

async fn evaluate_as_written(check: &Check, outcomes: &Outcomes<'_>) -> Verdict {
    rules::evaluate(check, outcomes.grading)?;
    outcomes.evaluate_state(check).await
}
