//! An answer that an exercise can take, played once on its own cluster as the learner sees it.

use std::collections::BTreeSet;
use std::sync::Arc;

use cluster::{Cluster, Key};
use kubectl::Guard;
use manifest::{Entry, Manifest, Mode, Problem, ProblemKind};
use scenario::Action;

use super::Failure;
use super::fixed::{self, Limits, Trespass, Witness};
use super::symmetry::words;
use super::ties::World;
use crate::format::Check;
use crate::{Answer, Exercise};

pub(crate) struct Trial {
    pub(super) actions: Vec<Action>,
    /// The objects of the manifest that is applied, if there is one.
    pub(super) entries: Vec<Entry>,
    /// The first key that the manifest has twice in one map, and its second line.
    pub(super) repeated_key: Option<(String, usize)>,
    /// The exercise's own cluster at the start, and after each action.
    pub(super) history: Vec<World>,
    /// In so many of the actions, ties fall as they did on the screen: the learner went on from what they
    /// saw, or no check can tell.
    pub(super) settled: usize,
    /// Each change to something fixed, with the number of the action that made it.
    trespasses: Vec<(Trespass, usize)>,
    /// In a trial without those changes, what takes them back.
    pub(super) guard: Option<Arc<dyn Guard>>,
}

impl Trial {
    pub(super) async fn of(exercise: &Exercise, answer: &Answer) -> Result<Self, Failure> {
        let actions = exercise.actions_of(answer).ok_or(Failure::Ungradable)?;
        let mut repeated_key = None;
        let entries = match answer {
            Answer::Manifest(text) => {
                let Manifest { objects: entries, problems } = read(text)?;
                repeated_key =
                    problems.iter().find_map(|it| Some((key_repeated_in(it)?.into(), it.span.line)));
                fixed::compare_with_solution(exercise, &entries, &start(exercise).await?.shell.cluster)?;
                entries
            }
            Answer::Nodes(_) if exercise.file().is_some() => read(&exercise.starter())?.objects,
            Answer::Nodes(_) | Answer::Actions(_) => Vec::new(),
        };
        Ok(Self { repeated_key, ..Self::play(exercise, actions, entries, None).await? })
    }

    /// The same commands, of which those that change something fixed have no effect.
    pub(super) async fn within_limits(&self, exercise: &Exercise) -> Result<Self, Failure> {
        let guard = Limits::of(exercise).map(|limits| Arc::new(limits) as Arc<dyn Guard>);
        Self::play(exercise, self.actions.clone(), Vec::new(), guard).await
    }

    async fn play(
        exercise: &Exercise,
        actions: Vec<Action>,
        entries: Vec<Entry>,
        guard: Option<Arc<dyn Guard>>,
    ) -> Result<Self, Failure> {
        let ties_matter = entries.is_empty() || exercise.checks.iter().any(Check::looks_at_placed_pods);
        let mut settled = if ties_matter { 0 } else { actions.len() };
        let witness = Limits::of(exercise).filter(|_| entries.is_empty()).map(Witness::new).map(Arc::new);
        let (mut history, mut trespasses) = (vec![start(exercise).await?], Vec::new());
        for (number, action) in actions.iter().enumerate() {
            let mut before = history[number].clone();
            before.shell.guard = guard.clone().or_else(|| Some(witness.clone()? as Arc<dyn Guard>));
            let mut world = before.after(action).await;
            world.shell.guard.clone_from(&guard);
            trespasses.extend(witness.iter().flat_map(|it| it.take()).map(|trespass| (trespass, number)));
            let before = &before.shell.cluster;
            if !entries.is_empty() {
                world.accepted()?;
            } else if world.shell.cluster.now() != before.now() && names_a_replica(&action.command, before) {
                settled = number;
            }
            history.push(world);
        }
        Ok(Self { actions, entries, repeated_key: None, history, settled, trespasses, guard })
    }

    pub(super) fn start(&self) -> &Cluster {
        &self.history[0].shell.cluster
    }

    /// The exercise's own cluster after the whole answer.
    pub(super) fn seen(&self) -> &Cluster {
        &self.history[self.actions.len()].shell.cluster
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        self.entries.iter().map(|entry| Key::of(&entry.object)).collect()
    }

    /// Fails if something fixed is still changed in the end.
    pub(super) fn leaves_fixed_things_alone(&self, exercise: &Exercise) -> Result<(), Failure> {
        let limits = Limits::of(exercise).filter(|_| !self.trespasses.is_empty());
        let lasting = limits.map(|limits| self.lasting(&limits)).unwrap_or_default();
        let blamed = self.trespasses.iter().rfind(|(trespass, _)| lasting.contains(trespass));
        let same_object =
            |(trespass, _): &&(Trespass, _)| lasting.iter().any(|it| it.object == trespass.object);
        let Some((Trespass { object, field }, number)) =
            blamed.or_else(|| self.trespasses.iter().find(same_object)).or(self.trespasses.first()).cloned()
        else {
            return Ok(());
        };
        let command = Some(self.actions[number].command.clone());
        if lasting.is_empty() { Ok(()) } else { Err(Failure::Changed { object, field, command }) }
    }

    /// A volume or a claim that the cluster made on the way is held against what it was before it was first touched.
    fn lasting(&self, limits: &Limits) -> Vec<Trespass> {
        let (mut all, mut touched) = (limits.lasting(self.start(), self.seen()), BTreeSet::new());
        for (Trespass { object, .. }, number) in &self.trespasses {
            if object.starts_with("persistentvolume") && touched.insert(object) {
                let since = limits.lasting(&self.history[*number].shell.cluster, self.seen());
                all.extend(since.into_iter().filter(|it| it.object == *object));
            }
        }
        all
    }

    /// What to say if the answer passes only thanks to changes that it took back. `None` if it made none.
    pub(super) fn reliance(&self) -> Option<Failure> {
        let (Trespass { object, field }, number) = self.trespasses.first()?.clone();
        Some(Failure::ReliedOn { object, field, command: self.actions[number].command.clone() })
    }
}

async fn start(exercise: &Exercise) -> Result<World, Failure> {
    Ok(World::new(exercise.starting_clusters().await.ok_or(Failure::Ungradable)?[0].shell.clone()))
}

/// A repeated key hides what its twin held, so an error may be about something that the learner did write.
fn read(text: &str) -> Result<Manifest, Failure> {
    let manifest = manifest::read(text, Mode::Strict);
    let Some(error) = manifest.problems.iter().find(|problem| problem.is_error()) else {
        return Ok(manifest);
    };
    let repeated = manifest.problems.iter().find(|problem| key_repeated_in(problem).is_some());
    let is_about_a_field = matches!(error.kind, ProblemKind::Fault { .. });
    Err(Failure::Unreadable(repeated.filter(|_| is_about_a_field).unwrap_or(error).clone().into()))
}

fn key_repeated_in(problem: &Problem) -> Option<&str> {
    if let ProblemKind::DuplicateKey { key } = &problem.kind { Some(key) } else { None }
}

/// Whoever changes a controller's pod by name has looked where it landed.
fn names_a_replica(command: &str, cluster: &Cluster) -> bool {
    cluster.pods().any(|pod| pod.workload.is_some() && words(command).any(|word| word == pod.key.name))
}
