//! An answer that an exercise can take, played once on its own cluster as the learner sees it.

use cluster::{Cluster, Key};
use kubectl::Files;
use manifest::{Entry, Mode};
use scenario::Action;

use super::symmetry::words;
use super::ties::World;
use super::{Failure, fixed};
use crate::exercise::{Opening, apply_command};
use crate::format::Check;
use crate::{Answer, Exercise, Kind};

pub(super) struct Trial<'a> {
    pub exercise: &'a Exercise,
    pub openings: &'a [Opening],
    pub actions: Vec<Action>,
    /// The objects of the manifest that is applied, if there is one.
    pub entries: Vec<Entry>,
    /// The exercise's own cluster at the start, and after each action.
    pub history: Vec<World>,
    /// In so many of the actions, ties fall as they did on the screen: the learner went on from what they
    /// saw, or no check can tell.
    pub settled: usize,
}

impl<'a> Trial<'a> {
    pub(super) async fn of(exercise: &'a Exercise, answer: &Answer) -> Result<Self, Failure> {
        let openings = exercise.openings().ok_or(Failure::Ungradable)?;
        let start = World::new(openings[0].shell.clone());
        let applying = |file: &str, text| Action {
            command: apply_command(file),
            files: Files::from([(file.into(), text)]),
        };
        let (actions, entries) = match (exercise.kind, answer, exercise.file()) {
            (Kind::Write | Kind::Fix, Answer::Manifest(text), Some(file)) => {
                let entries = read(text)?;
                fixed::compare_with_solution(exercise, &entries, &start.shell.cluster)?;
                (vec![applying(file, text.clone())], entries)
            }
            (Kind::Cluster | Kind::Terminal, Answer::Actions(actions), _) => (actions.clone(), Vec::new()),
            (Kind::Predict, Answer::Nodes(_), Some(file)) => {
                (vec![applying(file, exercise.starter())], read(&exercise.starter())?)
            }
            (Kind::Predict, Answer::Nodes(_), None) => Default::default(),
            _ => return Err(Failure::Ungradable),
        };
        let ties_matter = entries.is_empty() || exercise.checks.iter().any(Check::looks_at_placed_pods);
        let mut settled = if ties_matter { 0 } else { actions.len() };
        let mut history = vec![start];
        for (number, action) in actions.iter().enumerate() {
            let (before, world) = (&history[number].shell.cluster, history[number].after(action).await);
            if !entries.is_empty() {
                world.accepted()?;
            } else if world.shell.cluster.now() != before.now() {
                // Only a command that changes the cluster takes time.
                fixed::compare_clusters(exercise, before, &world.shell.cluster, &action.command)?;
                if names_a_replica(&action.command, before) {
                    settled = number;
                }
            }
            history.push(world);
        }
        Ok(Self { exercise, openings, actions, entries, history, settled })
    }

    /// The exercise's own cluster after the whole answer.
    pub(super) fn seen(&self) -> &Cluster {
        &self.history[self.actions.len()].shell.cluster
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        self.entries.iter().map(|entry| Key::of(&entry.object)).collect()
    }
}

fn read(text: &str) -> Result<Vec<Entry>, Failure> {
    let manifest = manifest::read(text, Mode::Strict);
    match manifest.problems.into_iter().find(|problem| problem.is_error()) {
        Some(problem) => Err(Failure::Unreadable(problem.into())),
        None => Ok(manifest.objects),
    }
}

/// Whoever changes a controller's pod by name has looked where it landed.
fn names_a_replica(command: &str, cluster: &Cluster) -> bool {
    cluster.pods().any(|pod| pod.workload.is_some() && words(command).any(|word| word == pod.key.name))
}
