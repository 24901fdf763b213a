//! All that may come of an answer: on each of the exercise's clusters, with other node names, and however ties
//! fall.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use cluster::Cluster;
use scenario::Action;

use super::symmetry::{Symmetry, renamed, words};
use super::ties::{Search, World};
use super::trial::Trial;
use super::{Circumstances, Failure, Finding, Verdict};
use crate::Kind;
use crate::exercise::Opening;
use crate::format::Check;

/// Nothing is played until a check asks.
pub(super) struct Outcomes<'a> {
    pub trial: &'a Trial<'a>,
    search: OnceCell<Search>,
    runs: OnceCell<Vec<Run>>,
}

/// The answer on one cluster.
struct Run {
    opening: Opening,
    variant: bool,
    /// The names that were changed.
    renamed: BTreeSet<String>,
    /// At the start and after each action, every way that things may stand.
    history: Result<Vec<Vec<World>>, Failure>,
}

/// Holds a check against a cluster, given the ones that came before it.
type Assertion<'a> = &'a mut dyn FnMut(&Cluster, &[&Cluster]) -> Result<(), Failure>;

fn found(failure: Failure, world: &World, after: &[String]) -> Box<Finding> {
    let circumstances = Circumstances { tie: world.diverged, after: after.to_vec(), ..Default::default() };
    Box::new(Finding { failure, circumstances, counterexample: None })
}

fn in_each(worlds: &[World], before: &[&Cluster], after: &[String], assertion: Assertion) -> Verdict {
    let hold = |world: &World| assertion(&world.shell.cluster, before).map_err(|it| found(it, world, after));
    worlds.iter().try_for_each(hold)
}

impl<'a> Outcomes<'a> {
    pub(super) fn of(trial: &'a Trial) -> Self {
        Self { trial, search: OnceCell::new(), runs: OnceCell::new() }
    }

    /// Holds an assertion in all of them, after the check's own commands.
    pub(super) async fn hold(&self, check: &Check, assertion: Assertion<'_>) -> Verdict {
        if self.runs.get().is_none() {
            _ = self.runs.set(self.play_everywhere().await);
        }
        for run in self.runs.get().into_iter().flatten() {
            self.hold_in_run(run, check, assertion).await.map_err(|mut finding| {
                let renamed = !run.renamed.is_empty();
                finding.circumstances =
                    Circumstances { variant: run.variant, renamed, ..finding.circumstances };
                finding.counterexample = (run.variant || renamed).then(|| run.opening.start.clone());
                finding
            })?;
        }
        Ok(())
    }

    async fn hold_in_run(&self, run: &Run, check: &Check, assertion: Assertion<'_>) -> Verdict {
        let history = run.history.as_ref().map_err(Failure::clone)?;
        let start = &run.opening.shell;
        if check.throughout && self.trial.entries.is_empty() {
            for (action, worlds) in self.trial.actions.iter().zip(&history[1..]) {
                in_each(worlds, &[&start.cluster], std::slice::from_ref(&action.command), assertion)?;
            }
        }
        let after = kubectl::commands(&renamed(&check.after, &run.renamed));
        for answered in history.last().into_iter().flatten() {
            let before = [&start.cluster, &answered.shell.cluster];
            // The check's commands keep their own files and namespace, whatever the learner has done to them.
            let mut worlds = [World { shell: start.clone(), ..answered.clone() }].to_vec();
            worlds[0].shell.cluster = answered.shell.cluster.clone();
            for (done, command) in after.iter().enumerate() {
                if check.throughout {
                    in_each(&worlds, &before, &after[..done], assertion)?;
                }
                worlds = self
                    .search()
                    .all_ways(&worlds, &Action { command: command.clone(), files: [].into() })
                    .await?;
                for world in worlds.iter().filter(|_| !check.may_fail) {
                    if let Some(output) = world.error.clone() {
                        return Err(found(
                            Failure::CommandFailed { command: command.clone(), output },
                            world,
                            &[],
                        ));
                    }
                }
            }
            in_each(&worlds, &before, &after, assertion)?;
        }
        Ok(())
    }

    async fn play_everywhere(&self) -> Vec<Run> {
        let Trial { exercise, entries, openings, .. } = self.trial;
        let goal: Vec<_> = exercise.checks.iter().flat_map(Check::names).collect();
        let typed: Vec<_> = entries.iter().map(|entry| entry.typed["spec"].to_string()).collect();
        let mut named: BTreeSet<_> = typed.iter().flat_map(|text| words(text)).map(str::to_owned).collect();
        named.retain(|name| exercise.kind != Kind::Predict && !goal.contains(name));
        let mut runs = Vec::new();
        for (number, opening) in openings.iter().enumerate() {
            runs.push(self.run(opening.clone(), number > 0, BTreeSet::new()).await);
            let mut names = named.clone();
            names.retain(|name| opening.shell.cluster.snapshot().node(name).is_some());
            if !names.is_empty()
                && let Some(opening) = exercise.open(renamed(&opening.start, &names))
            {
                runs.push(self.run(opening, number > 0, names).await);
            }
        }
        runs
    }

    async fn run(&self, opening: Opening, variant: bool, renamed: BTreeSet<String>) -> Run {
        let trial = self.trial;
        let play = async {
            let mut history = vec![vec![World::new(opening.shell.clone())]];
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
        Run { history: play.await, opening, variant, renamed }
    }

    fn search(&self) -> &Search {
        self.search.get_or_init(|| {
            let Trial { exercise, actions, .. } = self.trial;
            let mut texts = vec![exercise.setup.clone()];
            texts.extend(exercise.objects.clone());
            texts.extend(exercise.variants.iter().filter_map(|variant| variant.objects.clone()));
            texts.extend(exercise.files.values().cloned());
            texts.extend(exercise.checks.iter().flat_map(Check::names));
            texts.extend(exercise.checks.iter().map(|check| check.after.clone()));
            texts.extend(actions.iter().flat_map(|it| it.files.values().chain([&it.command])).cloned());
            // A prediction names nodes, so no two of them are alike.
            if exercise.kind == Kind::Predict {
                texts.extend(self.trial.seen().snapshot().nodes().iter().map(|info| info.node.name.clone()));
            }
            Search::new(Symmetry::sparing(&texts))
        })
    }
}
