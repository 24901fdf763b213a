//! All that may come of an answer: on each of the exercise's clusters, with other node names, and however ties
//! fall.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::Entry;
use scenario::Action;

use super::counterexample::Way;
use super::subject::Subject;
use super::symmetry::{Symmetry, renamed, words};
use super::ties::{Search, World};
use super::{Circumstances, Failure, Finding, Grading, Verdict, holdup, state};
use crate::Kind;
use crate::exercise::StartingCluster;
use crate::format::Check;

/// Nothing is played until a check asks.
pub(super) struct Outcomes<'a> {
    pub grading: Grading<'a>,
    /// A cluster in place of the exercise's own ones.
    instead: Option<&'a StartingCluster>,
    search: OnceCell<Search>,
    runs: OnceCell<Vec<Run>>,
}

/// The answer on one cluster.
pub(super) struct Run {
    pub starting: StartingCluster,
    variant: bool,
    /// The names that were changed.
    renamed: BTreeSet<String>,
    history: Result<Vec<Vec<World>>, Failure>,
}

/// Evaluates a check against a cluster, given the ones that came before it.
type Assertion<'a> = &'a mut dyn FnMut(&Cluster, &[&Cluster]) -> Result<(), Failure>;

pub(super) fn found(failure: Failure, world: &World, after: &[String]) -> Box<Finding> {
    let circumstances = Circumstances { tie: world.diverged(), after: after.to_vec(), ..Default::default() };
    let way = Some(Way::Played { path: world.path.clone(), after: Vec::new() });
    Box::new(Finding { failure, circumstances, counterexample: None, way })
}

fn in_each(worlds: &[World], before: &[&Cluster], after: &[String], assertion: Assertion) -> Verdict {
    let evaluate =
        |world: &World| assertion(&world.shell.cluster, before).map_err(|it| found(it, world, after));
    worlds.iter().try_for_each(evaluate)
}

impl Run {
    /// At the start and after each action, every way that things may stand.
    pub(super) fn history(&self) -> Result<&[Vec<World>], Failure> {
        self.history.as_deref().map_err(Failure::clone)
    }

    /// A check's own commands, for the nodes as they are named here.
    pub(super) fn commands(&self, check: &Check) -> Vec<String> {
        kubectl::commands(&renamed(&check.after, &self.renamed))
    }

    /// A check's commands keep their own files and namespace, whatever the learner has done to them.
    pub(super) fn ready_for_checks(&self, answered: &World) -> World {
        let mut world = World { shell: self.starting.shell.clone(), ..answered.clone() };
        world.shell.cluster = answered.shell.cluster.clone();
        world
    }

    /// Adds on which cluster it was found.
    pub(super) fn explain(&self, check: &Check, mut finding: Box<Finding>) -> Box<Finding> {
        let renamed = !self.renamed.is_empty();
        finding.circumstances = Circumstances { variant: self.variant, renamed, ..finding.circumstances };
        finding.counterexample = (self.variant || renamed).then(|| self.starting.start.clone());
        if let Some(Way::Played { after, .. }) = &mut finding.way {
            *after = self.commands(check);
        }
        finding
    }
}

impl<'a> Outcomes<'a> {
    pub(super) fn of(grading: Grading<'a>) -> Self {
        Self { grading, instead: None, search: OnceCell::new(), runs: OnceCell::new() }
    }

    pub(super) fn on(grading: Grading<'a>, starting: &'a StartingCluster) -> Self {
        Self { instead: Some(starting), ..Self::of(grading) }
    }

    pub(super) async fn runs(&self) -> &[Run] {
        if self.runs.get().is_none() {
            _ = self.runs.set(self.play_everywhere().await);
        }
        self.runs.get().map_or(&[], Vec::as_slice)
    }

    /// Evaluates what a check asserts of the cluster, if it asserts anything.
    pub(super) async fn evaluate_state(&self, check: &Check) -> Verdict {
        if !check.is_about_state() {
            return Ok(());
        }
        let subject = Subject::of(check, self.grading);
        let mut holdup = None;
        let mut assertion = |cluster: &Cluster, before: &[&Cluster]| {
            state::evaluate(check, &subject, cluster, before)
                .inspect_err(|failure| holdup = holdup::behind(failure, &subject, cluster))
        };
        let mut verdict = self.evaluate(check, &mut assertion).await;
        if let Err(finding) = &mut verdict {
            finding.circumstances.holdup = holdup;
        }
        verdict
    }

    /// Evaluates an assertion in all of them, after the check's own commands.
    pub(super) async fn evaluate(&self, check: &Check, assertion: Assertion<'_>) -> Verdict {
        for run in self.runs().await {
            self.evaluate_in_run(run, check, assertion)
                .await
                .map_err(|finding| run.explain(check, finding))?;
        }
        Ok(())
    }

    async fn evaluate_in_run(&self, run: &Run, check: &Check, assertion: Assertion<'_>) -> Verdict {
        let (trial, history, start) = (self.grading.trial, run.history()?, &run.starting.shell.cluster);
        if check.throughout && trial.entries.is_empty() {
            for (action, worlds) in trial.actions.iter().zip(&history[1..]) {
                in_each(worlds, &[start], std::slice::from_ref(&action.command), assertion).map_err(
                    |mut it| {
                        it.circumstances.after_own = true;
                        it
                    },
                )?;
            }
        }
        let after = run.commands(check);
        for answered in history.last().into_iter().flatten() {
            let before = [start, &answered.shell.cluster];
            let mut worlds = vec![run.ready_for_checks(answered)];
            for (done, command) in after.iter().enumerate() {
                if check.throughout {
                    in_each(&worlds, &before, &after[..done], assertion)?;
                }
                let action = Action::new(command);
                worlds = self.search().all_ways(&worlds, &action).await?;
                for world in worlds.iter().filter(|_| !check.may_fail) {
                    world.error.clone().map_or(Ok(()), |error| Err(found(error, world, &after[..done])))?;
                }
            }
            in_each(&worlds, &before, &after, assertion)?;
        }
        Ok(())
    }

    async fn play_everywhere(&self) -> Vec<Run> {
        if let Some(starting) = self.instead {
            return vec![self.run(starting.clone(), true, BTreeSet::new()).await];
        }
        let Grading { exercise, trial, .. } = self.grading;
        let goal: Vec<_> = exercise.checks.iter().flat_map(Check::names).collect();
        let parts =
            |entry: &Entry| ["spec", "profiles", "allowedTopologies"].map(|it| entry.typed[it].to_string());
        let typed: Vec<_> = trial.entries.iter().flat_map(parts).collect();
        let mut named: BTreeSet<_> = typed.iter().flat_map(|text| words(text)).map(str::to_owned).collect();
        named.retain(|name| exercise.kind != Kind::Predict && !goal.contains(name));
        let mut runs = Vec::new();
        for (number, starting) in exercise.starting_clusters().await.into_iter().flatten().enumerate() {
            runs.push(self.run(starting.clone(), number > 0, BTreeSet::new()).await);
            let mut names = named.clone();
            names.retain(|name| starting.shell.cluster.snapshot().node(name).is_some());
            if !names.is_empty()
                && let Some(starting) = exercise.open(renamed(&starting.start, &names)).await
            {
                runs.push(self.run(starting, number > 0, names).await);
            }
        }
        runs
    }

    async fn run(&self, starting: StartingCluster, variant: bool, renamed: BTreeSet<String>) -> Run {
        let trial = self.grading.trial;
        let play = async {
            let mut start = World::new(starting.shell.clone());
            start.shell.guard.clone_from(&trial.guard);
            let mut history = vec![vec![start]];
            for (number, action) in trial.actions.iter().enumerate() {
                let worlds = match &history[number] {
                    before if number >= trial.settled => self.search().all_ways(before, action).await?,
                    _ if !variant && renamed.is_empty() => vec![trial.history[number + 1].clone()],
                    before => vec![before[0].after(action).await],
                };
                if !trial.entries.is_empty() {
                    worlds.iter().try_for_each(World::accepted)?;
                }
                history.push(worlds);
            }
            Ok(history)
        };
        Run { history: play.await, starting, variant, renamed }
    }

    pub(super) fn search(&self) -> &Search {
        self.search.get_or_init(|| {
            let Grading { exercise, trial, .. } = self.grading;
            let mut texts = vec![exercise.setup.clone()];
            texts.extend(exercise.objects.clone());
            texts.extend(exercise.variants.iter().filter_map(|variant| variant.objects.clone()));
            texts.extend(exercise.files.values().cloned());
            texts.extend(exercise.checks.iter().flat_map(Check::names));
            texts.extend(exercise.checks.iter().map(|check| check.after.clone()));
            texts.extend(trial.actions.iter().flat_map(Action::texts).cloned());
            // A prediction names nodes, so no two of them are alike.
            if exercise.kind == Kind::Predict {
                texts.extend(trial.seen().snapshot().nodes().iter().map(|info| info.node.name.clone()));
            }
            Search::new(Symmetry::sparing(&texts))
        })
    }
}
