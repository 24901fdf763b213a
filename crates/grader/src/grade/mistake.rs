//! Finds the listed mistake that an answer shares, so that its message can be shown.
//!
//! Different slips can fail alike: `NotIn` and a mere preference both let an unlabelled node in. So the answer
//! must also depart from the solution in the way that the mistake does.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use manifest::{Mode, PodSpec, View};
use scenario::Action;

use super::derived::requirements;
use super::symmetry::words;
use super::{Failure, Grade};
use crate::format::Mistake;
use crate::{Answer, Exercise, Text};

/// How a listed mistake fails, and how it is written.
pub(crate) struct Symptoms {
    grade: Grade,
    /// The traits that it has and the solution lacks, and the other way round.
    added: BTreeSet<String>,
    dropped: BTreeSet<String>,
    words: BTreeSet<String>,
    message: Text,
}

pub(super) async fn recognize(exercise: &Exercise, answer: &Answer, grade: &Grade) -> Option<Text> {
    if !matches!(answer, Answer::Nodes(_)) && *answer == exercise.read_answer(&exercise.starter()) {
        return None;
    }
    let mut alike =
        listed(exercise).await.iter().filter(|listed| fail_alike(&listed.grade, grade)).peekable();
    alike.peek()?;
    let (traits, words) = (traits(answer), vocabulary(answer));
    let shared =
        alike.filter(|listed| listed.added.is_subset(&traits) && listed.dropped.is_disjoint(&traits));
    let distance =
        |listed: &&Symptoms| (listed.words.symmetric_difference(&words).count(), Reverse(listed.added.len()));
    let nearest = shared.min_by_key(distance);
    nearest.map(|listed| listed.message.clone())
}

pub(super) async fn listed(exercise: &Exercise) -> &[Symptoms] {
    if let Some(known) = exercise.cache.mistakes.get() {
        return known;
    }
    let right = traits(&exercise.read_answer(&exercise.solution));
    let mut all = Vec::new();
    for mistake in &exercise.mistakes {
        all.extend(symptoms(exercise, mistake, &right).await);
    }
    exercise.cache.mistakes.get_or_init(|| all)
}

/// `right` is the traits of the solution.
async fn symptoms(exercise: &Exercise, mistake: &Mistake, right: &BTreeSet<String>) -> Option<Symptoms> {
    let answer = exercise.read_answer(&mistake.text(&exercise.solution).ok()?);
    let own = traits(&answer);
    let mut added = &own - right;
    // A near miss may fail just as doing nothing does, and its message would give the answer away.
    if let Answer::Actions(actions) = &answer {
        added.extend(deeds(actions).flat_map(|action| words(verb(action)).map(str::to_owned)));
    }
    Some(Symptoms {
        grade: exercise.judge(&answer).await,
        added,
        dropped: right - &own,
        words: vocabulary(&answer),
        message: mistake.message.clone(),
    })
}

fn fail_alike(a: &Grade, b: &Grade) -> bool {
    let alike = |a: &Option<Failure>, b: &Option<Failure>| match (a, b) {
        (Some(a), Some(b)) => a.resembles(b),
        _ => a.is_none() && b.is_none(),
    };
    alike(&a.obstacle, &b.obstacle)
        && a.checks.iter().zip(&b.checks).all(|(a, b)| alike(&a.failure, &b.failure))
}

fn vocabulary(answer: &Answer) -> BTreeSet<String> {
    let texts = match answer {
        Answer::Manifest(text) => vec![text],
        Answer::Actions(actions) => {
            actions.iter().flat_map(|it| it.files.values().chain([&it.command])).collect()
        }
        Answer::Nodes(_) => Vec::new(),
    };
    texts.into_iter().flat_map(|text| words(text)).map(str::to_owned).collect()
}

/// What an answer is made of, coarsely enough that other spellings of it have the same traits.
fn traits(answer: &Answer) -> BTreeSet<String> {
    match answer {
        Answer::Manifest(text) => {
            let entries = manifest::read(text, Mode::Strict).objects;
            let specs = entries.iter().filter_map(|entry| match &entry.object.view {
                View::Pod(pod) => Some(&*pod.spec),
                View::Workload(workload) => Some(&workload.template),
                _ => None,
            });
            specs.flat_map(spec_traits).collect()
        }
        Answer::Actions(actions) => {
            let texts = deeds(actions).flat_map(|it| it.files.values().chain([&it.command]));
            let words = texts.flat_map(|text| words(text)).filter(|word| word.parse::<i64>().is_err());
            words.map(str::to_owned).collect()
        }
        Answer::Nodes(_) => BTreeSet::new(),
    }
}

/// The actions that are meant to do something, as opposed to looking.
fn deeds(actions: &[Action]) -> impl Iterator<Item = &Action> {
    actions.iter().filter(|action| !["get", "describe", "explain", "events"].contains(&verb(action)))
}

fn verb(action: &Action) -> &str {
    action.command.split_whitespace().nth(1).unwrap_or_default()
}

fn spec_traits(spec: &PodSpec) -> Vec<String> {
    let mut required = spec.clone();
    let preferred = std::mem::take(&mut required.node_affinity.preferred);
    let mut all: Vec<_> =
        requirements(&required).iter().map(|it| format!("needs {} {}", it.key, it.operator.name())).collect();
    for term in spec.node_affinity.required.iter().filter(|term| term.match_expressions.len() > 1) {
        let mut keys: Vec<_> = term.match_expressions.iter().map(|it| it.key.as_str()).collect();
        keys.sort();
        all.push(format!("needs together {}", keys.join(" ")));
    }
    let liked = preferred.iter().flat_map(|it| &it.term.match_expressions);
    all.extend(liked.map(|it| format!("likes {} {}", it.key, it.operator.name())));
    for (name, affinity) in [("beside", &spec.pod_affinity), ("apart", &spec.pod_anti_affinity)] {
        all.extend(affinity.required.iter().map(|term| format!("needs {name} {}", term.topology_key)));
        all.extend(affinity.preferred.iter().map(|it| format!("likes {name} {}", it.term.topology_key)));
    }
    all.extend(spec.spread.iter().map(|it| format!("spreads {} {}", it.topology_key, it.hard)));
    all.extend(
        spec.tolerations.iter().map(|it| format!("tolerates {}", it.key.as_deref().unwrap_or_default())),
    );
    all
}
