//! An answer, played out on each of an exercise's clusters.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use cluster::{Cluster, Key};
use kubectl::{Files, Shell};
use manifest::{Entry, Mode};
use scenario::Action;

use super::symmetry::{Symmetry, renamed, words};
use super::ties::{Search, World};
use super::{Circumstances, Failure, Finding, Verdict, fixed};
use crate::exercise::{Opening, apply_command};
use crate::format::Check;
use crate::{Answer, Exercise, Kind};

pub(super) struct Trial<'a> {
    exercise: &'a Exercise,
    openings: &'a [Opening],
    actions: Vec<Action>,
    /// So many of the actions answer what the learner saw, and their ties fall as they did on the screen.
    witnessed: usize,
    /// The objects of the manifest that is applied, if there is one.
    pub entries: Vec<Entry>,
    /// The exercise's own cluster after the answer, as the learner sees it.
    pub seen: Cluster,
    search: OnceCell<Search>,
    runs: OnceCell<Vec<Run>>,
}

/// The answer on one cluster.
struct Run {
    opening: Opening,
    variant: bool,
    /// The names that were changed.
    renamed: BTreeSet<String>,
    /// After each action, every way that things may stand.
    history: Result<Vec<Vec<World>>, Failure>,
}

/// Holds a check against a cluster, given the ones that came before it.
type Assertion<'a> = &'a mut dyn FnMut(&Cluster, &[&Cluster]) -> Result<(), Failure>;

impl<'a> Trial<'a> {
    /// Fails if the answer is not one that the exercise can take.
    pub(super) fn of(exercise: &'a Exercise, answer: &Answer) -> Result<Self, Failure> {
        let openings = exercise.openings().ok_or(Failure::Ungradable)?;
        let mut shell = openings[0].shell.clone();
        let applying = |file: &str, text| Action {
            command: apply_command(file),
            files: Files::from([(file.into(), text)]),
        };
        let (actions, entries) = match (exercise.kind, answer, exercise.file()) {
            (Kind::Write | Kind::Fix, Answer::Manifest(text), Some(file)) => {
                let entries = read(text)?;
                fixed::compare_with_solution(exercise, &entries, &shell.cluster)?;
                (vec![applying(file, text.clone())], entries)
            }
            (Kind::Cluster | Kind::Terminal, Answer::Actions(actions), _) => (actions.clone(), Vec::new()),
            (Kind::Predict, Answer::Nodes(_), Some(file)) => {
                (vec![applying(file, exercise.starter())], read(&exercise.starter())?)
            }
            (Kind::Predict, Answer::Nodes(_), None) => Default::default(),
            _ => return Err(Failure::Ungradable),
        };
        let mut witnessed = 0;
        for (number, action) in actions.iter().enumerate() {
            let before = shell.cluster.clone();
            let outcome = play(&mut shell, action);
            if !entries.is_empty() && outcome.status != 0 {
                return Err(Failure::Rejected { output: outcome.stderr });
            } else if entries.is_empty() {
                fixed::compare_clusters(exercise, &before, &shell.cluster, &action.command)?;
                if names_a_replica(&action.command, &before) {
                    witnessed = number;
                }
            }
        }
        let (search, runs) = Default::default();
        Ok(Self { exercise, openings, actions, witnessed, entries, seen: shell.cluster, search, runs })
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        self.entries.iter().map(|entry| Key::of(&entry.object)).collect()
    }

    /// Holds an assertion on each cluster, after the check's own commands, whichever way ties fall.
    pub(super) fn in_every_outcome(&self, check: &Check, assertion: Assertion) -> Verdict {
        for run in self.runs.get_or_init(|| self.play_everywhere()) {
            self.in_run(run, check, assertion).map_err(|mut finding| {
                finding.circumstances.variant = run.variant;
                finding.circumstances.renamed = !run.renamed.is_empty();
                finding.counterexample =
                    (run.variant || !run.renamed.is_empty()).then(|| run.opening.start.clone());
                finding
            })?;
        }
        Ok(())
    }

    fn in_run(&self, run: &Run, check: &Check, assertion: Assertion) -> Verdict {
        let history = run.history.as_ref().map_err(Failure::clone)?;
        let start = &run.opening.shell.cluster;
        let untouched = [World::new(run.opening.shell.clone())];
        let found = |failure, world: &World, after: &[String]| {
            let circumstances =
                Circumstances { tie: world.diverged, after: after.to_vec(), ..Default::default() };
            Box::new(Finding { failure, circumstances, counterexample: None })
        };
        if check.throughout && self.entries.is_empty() {
            for (action, world) in
                self.actions.iter().zip(history).flat_map(|(a, all)| all.iter().map(move |w| (a, w)))
            {
                let command = std::slice::from_ref(&action.command);
                assertion(&world.shell.cluster, &[start])
                    .map_err(|failure| found(failure, world, command))?;
            }
        }
        let after = kubectl::commands(&renamed(&check.after, &run.renamed));
        for answered in history.last().map_or(&untouched[..], Vec::as_slice) {
            let before = [start, &answered.shell.cluster];
            let mut worlds = vec![answered.clone()];
            for done in 0..=after.len() {
                for world in worlds.iter().filter(|_| check.throughout || done == after.len()) {
                    assertion(&world.shell.cluster, &before)
                        .map_err(|failure| found(failure, world, &after[..done]))?;
                }
                let Some(command) = after.get(done) else { break };
                // The check's commands read the exercise's files, whatever the learner has done to them.
                let action = Action { command: command.clone(), files: self.exercise.files.clone() };
                worlds = self.search().all_ways(&worlds, &action)?;
                if let Some((world, output)) = first_error(&worlds).filter(|_| !check.may_fail) {
                    return Err(found(
                        Failure::CommandFailed { command: action.command, output },
                        world,
                        &[],
                    ));
                }
            }
        }
        Ok(())
    }

    fn play_everywhere(&self) -> Vec<Run> {
        let goal: Vec<_> = self.exercise.checks.iter().flat_map(Check::names).collect();
        let typed: Vec<_> = self.entries.iter().map(|entry| entry.typed["spec"].to_string()).collect();
        let mut named: BTreeSet<_> = typed.iter().flat_map(|text| words(text)).map(str::to_owned).collect();
        named.retain(|name| self.exercise.kind != Kind::Predict && !goal.contains(name));
        let mut runs = Vec::new();
        for (number, opening) in self.openings.iter().enumerate() {
            runs.push(self.run(opening.clone(), number > 0, BTreeSet::new()));
            let mut names = named.clone();
            names.retain(|name| opening.shell.cluster.snapshot().node(name).is_some());
            if !names.is_empty() {
                let opening = self.exercise.open(renamed(&opening.start, &names));
                runs.extend(opening.map(|opening| self.run(opening, number > 0, names)));
            }
        }
        runs
    }

    fn run(&self, opening: Opening, variant: bool, renamed: BTreeSet<String>) -> Run {
        let play_all = || {
            let mut history = Vec::new();
            let mut worlds = vec![World::new(opening.shell.clone())];
            for (number, action) in self.actions.iter().enumerate() {
                if number < self.witnessed {
                    play(&mut worlds[0].shell, action);
                } else {
                    worlds = self.search().all_ways(&worlds, action)?;
                }
                if let Some((_, output)) = first_error(&worlds).filter(|_| !self.entries.is_empty()) {
                    return Err(Failure::Rejected { output });
                }
                history.push(worlds.clone());
            }
            Ok(history)
        };
        Run { history: play_all(), opening, variant, renamed }
    }

    fn search(&self) -> &Search {
        self.search.get_or_init(|| {
            let exercise = self.exercise;
            let mut texts = vec![exercise.setup.clone()];
            texts.extend(exercise.objects.clone());
            texts.extend(exercise.variants.iter().filter_map(|variant| variant.objects.clone()));
            texts.extend(exercise.files.values().cloned());
            texts.extend(
                exercise
                    .checks
                    .iter()
                    .flat_map(|check| check.names().into_iter().chain([check.after.clone()])),
            );
            texts.extend(self.actions.iter().flat_map(|it| it.files.values().chain([&it.command])).cloned());
            // A prediction names nodes, so no two of them are alike.
            if exercise.kind == Kind::Predict {
                texts.extend(self.seen.snapshot().nodes().iter().map(|info| info.node.name.clone()));
            }
            Search::new(Symmetry::sparing(&texts))
        })
    }
}

fn read(text: &str) -> Result<Vec<Entry>, Failure> {
    let manifest = manifest::read(text, Mode::Strict);
    match manifest.problems.into_iter().find(|problem| problem.is_error()) {
        Some(problem) => Err(Failure::Unreadable(problem.into())),
        None => Ok(manifest.objects),
    }
}

pub(super) fn play(shell: &mut Shell, action: &Action) -> kubectl::Outcome {
    shell.files.extend(action.files.clone());
    shell.run(&action.command)
}

fn first_error(worlds: &[World]) -> Option<(&World, String)> {
    worlds.iter().find_map(|world| Some((world, world.error.clone()?)))
}

/// Whoever names a controller's pod has looked where it landed.
fn names_a_replica(command: &str, cluster: &Cluster) -> bool {
    cluster.pods().any(|pod| pod.workload.is_some() && words(command).any(|word| word == pod.key.name))
}
