//! Finds the listed mistake that an answer makes, so that its message can be shown.
//!
//! A message was written for one answer, and may speak of any part of it. So failing alike is not enough: the
//! learner's answer must be that one, values included, in some spelling.

use std::collections::BTreeSet;

use budget::price;
use cluster::{Cluster, Key};
use scenario::Action;

use super::substance::{self, Substance};
use super::symmetry::words;
use super::ties::World;
use super::{Failure, Grade, Trial};
use crate::exercise::cached;
use crate::{Answer, Exercise, Text};

/// Commands that only look.
const LOOKING: [&str; 4] = ["get", "describe", "explain", "events"];
/// Commands whose work may leave no trace in the objects that remain.
const PASSING: [&str; 6] = ["delete", "drain", "rollout", "poweroff", "poweron", "sleep"];

pub(crate) struct ListedMistake {
    answer: Answer,
    trial: Option<Trial>,
    grade: Grade,
    substance: Substance,
    solution: Substance,
    message: Text,
}

pub(super) async fn recognize(
    exercise: &Exercise,
    answer: &Answer,
    trial: Option<&Trial>,
    grade: &Grade,
) -> Option<Text> {
    if !matches!(answer, Answer::Nodes(_)) && *answer == exercise.read_answer(&exercise.starter()) {
        return None;
    }
    let mut alike: Vec<_> = listed(exercise).await.iter().filter(|it| fail_alike(&it.grade, grade)).collect();
    if alike.is_empty() {
        return None;
    }
    let (substance, vocabulary) = (substance_of(answer, trial), vocabulary(answer));
    // Of two that come to the same, the one that is spelled more alike.
    alike.sort_by_key(|it| {
        (it.answer != *answer, self::vocabulary(&it.answer).symmetric_difference(&vocabulary).count())
    });
    for listed in alike {
        if listed.answer == *answer
            || listed.quoted().is_subset(&vocabulary) && listed.is_made_by(exercise, &substance, trial).await
        {
            return Some(listed.message.clone());
        }
    }
    None
}

pub(super) async fn listed(exercise: &Exercise) -> &[ListedMistake] {
    if let Some(known) = exercise.cache.mistakes.get() {
        return known;
    }
    let solution = exercise.read_answer(&exercise.solution);
    let (mut all, solution) = (Vec::new(), substance_of(&solution, exercise.right_trials().await.first()));
    for (text, message) in budget::afford(price::COMMAND, exercise.wrong_answers()) {
        let answer = exercise.read_answer(&text);
        let trial = Trial::of(exercise, &answer).await;
        all.push(ListedMistake {
            grade: exercise.judge(&answer, &trial).await,
            substance: substance_of(&answer, trial.as_ref().ok()),
            solution: solution.clone(),
            message: message.clone(),
            trial: trial.ok(),
            answer,
        });
    }
    cached(&exercise.cache.mistakes, || all).map_or(&[], Vec::as_slice)
}

impl ListedMistake {
    /// The words of the mistake that its message puts in code, and the numbers that it repeats.
    fn quoted(&self) -> BTreeSet<&str> {
        let mut all = BTreeSet::new();
        for text in self.message.translations() {
            all.extend(text.split('`').skip(1).step_by(2).flat_map(words));
            all.extend(
                words(text).map(|word| word.trim_end_matches('.')).filter(|it| it.parse::<i64>().is_ok()),
            );
        }
        let own = vocabulary(&self.answer);
        all.retain(|word| own.contains(word) && *word != "kubectl");
        all
    }

    async fn is_made_by(&self, exercise: &Exercise, substance: &Substance, trial: Option<&Trial>) -> bool {
        let has_kind =
            |kind: &str| self.substance.keys().chain(self.solution.keys()).any(|it| it.kind == kind);
        let mut other_values = false;
        for place in self.substance.keys().chain(substance.keys()) {
            let (listed, own) = (self.substance.get(place), substance.get(place));
            let is_the_mistake = listed != self.solution.get(place);
            if listed != own && (is_the_mistake || place.matters && has_kind(&place.kind)) {
                if is_the_mistake || listed.is_none() || own.is_none() {
                    return false;
                }
                other_values = true;
            }
        }
        let Answer::Actions(_) = self.answer else { return !other_values };
        let Some((listed, own)) = self.trial.as_ref().zip(trial) else { return false };
        goes_the_same_way(listed, own)
            && (!other_values || lacks_only_the_same_steps(exercise, listed, own).await)
    }
}

/// Whether the answer also did what the listed commands did on the way, and was refused as they were.
fn goes_the_same_way(listed: &Trial, own: &Trial) -> bool {
    let [start, end] = [listed.start(), listed.seen()].map(|it| substance::of_cluster(it, listed.start()));
    let stages = |trial: &Trial| -> BTreeSet<_> {
        deeds(trial)
            .flat_map(|(_, world)| substance::of_cluster(&world.shell.cluster, trial.start()))
            .collect()
    };
    let mut taken_back = stages(listed);
    taken_back.retain(|(place, value)| {
        place.matters && [&start, &end].iter().all(|it| it.get(place) != Some(value))
    });
    let verbs = |trial| -> BTreeSet<_> {
        deeds(trial)
            .flat_map(|(action, _)| words(&action.command))
            .filter(|word| PASSING.contains(word))
            .collect()
    };
    let deletes_the_same =
        !verbs(listed).contains("delete") || that_lost_pods(listed).is_subset(&that_lost_pods(own));
    let refusals =
        |trial| -> BTreeSet<_> { deeds(trial).filter_map(|(_, world)| world.complaint()).collect() };
    // A learner who has tried something else since is past that refusal.
    let last_refusal = |trial| deeds(trial).last().and_then(|(_, world)| world.complaint());
    let shows =
        start != end || !(taken_back.is_empty() && verbs(listed).is_empty() && refusals(listed).is_empty());
    shows
        && verbs(listed).is_subset(&verbs(own))
        && deletes_the_same
        && refusals(listed).is_subset(&refusals(own))
        && last_refusal(listed).is_none_or(|refusal| last_refusal(own) == Some(refusal))
        && (taken_back.is_empty() || taken_back.is_subset(&stages(own)))
}

/// The workloads that have lost a pod since the start. Its replacement may leave no other sign of that.
fn that_lost_pods(trial: &Trial) -> BTreeSet<&Key> {
    let uid = |cluster: &Cluster, key| cluster.get(key).map(|pod| pod.document["metadata"]["uid"].clone());
    let gone = trial.start().pods().filter(|pod| uid(trial.start(), &pod.key) != uid(trial.seen(), &pod.key));
    gone.filter_map(|pod| pod.workload.as_deref()).collect()
}

/// For a mistake that is the solution less some commands: whether those are all that the answer lacks. The values
/// that the learner chose for the rest, such as the names of zones, are then no part of the mistake.
async fn lacks_only_the_same_steps(exercise: &Exercise, listed: &Trial, own: &Trial) -> bool {
    let Answer::Actions(mut left_out) = exercise.read_answer(&exercise.solution) else { return false };
    if !listed.actions.iter().all(|action| left_out.contains(action)) {
        return false;
    }
    left_out.retain(|action| !listed.actions.contains(action));
    let completed = Answer::Actions([own.actions.clone(), left_out].concat());
    exercise.judge(&completed, &Trial::of(exercise, &completed).await).await.passed
}

/// The actions that changed the cluster or were refused, each with what came of it.
fn deeds(trial: &Trial) -> impl Iterator<Item = (&Action, &World)> {
    trial.actions.iter().zip(trial.history.windows(2)).filter_map(|(action, worlds)| {
        let is_refused =
            worlds[1].error.is_some() && !words(&action.command).take(2).any(|it| LOOKING.contains(&it));
        (is_refused || worlds[0].shell.cluster.now() != worlds[1].shell.cluster.now())
            .then_some((action, &worlds[1]))
    })
}

fn substance_of(answer: &Answer, trial: Option<&Trial>) -> Substance {
    match (answer, trial) {
        (Answer::Manifest(text), _) => substance::of_manifest(text),
        (Answer::Actions(_), Some(trial)) => substance::of_cluster(trial.seen(), trial.start()),
        // Picks that fail alike are the same picks.
        (Answer::Actions(_) | Answer::Nodes(_), _) => Substance::new(),
    }
}

fn fail_alike(a: &Grade, b: &Grade) -> bool {
    let alike = |a: &Option<Failure>, b: &Option<Failure>| match (a, b) {
        (Some(a), Some(b)) => a.resembles(b),
        _ => a.is_none() && b.is_none(),
    };
    alike(&a.obstacle, &b.obstacle)
        && a.checks.iter().zip(&b.checks).all(|(a, b)| alike(&a.failure, &b.failure))
}

fn vocabulary(answer: &Answer) -> BTreeSet<&str> {
    let texts: Vec<_> = match answer {
        Answer::Manifest(text) => vec![text],
        Answer::Actions(actions) => actions.iter().flat_map(Action::texts).collect(),
        Answer::Nodes(names) => names.iter().collect(),
    };
    texts.into_iter().flat_map(|text| words(text)).collect()
}
