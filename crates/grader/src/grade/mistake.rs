//! Finds the listed mistake that an answer shares, so that its message can be shown.
//!
//! Different slips can fail alike: `NotIn` and a mere preference both let an unlabelled node in. So the answer
//! must also depart from the solution in the way that the mistake does.

use std::collections::BTreeSet;

use manifest::{Mode, PodSpec, View};

use super::derived::requirements;
use super::symmetry::words;
use super::{Failure, Grade};
use crate::{Answer, Exercise, Text};

/// How a wrong answer is written and how it fails.
pub(crate) struct Symptoms {
    failures: Vec<Option<Failure>>,
    /// The traits that it has and the solution lacks, and the other way round.
    added: BTreeSet<String>,
    dropped: BTreeSet<String>,
    words: BTreeSet<String>,
}

pub(super) fn recognize(exercise: &Exercise, answer: &Answer, grade: &Grade) -> Option<Text> {
    let untouched =
        !matches!(answer, Answer::Nodes(_)) && *answer == exercise.read_answer(&exercise.starter());
    if untouched {
        return None;
    }
    let known = exercise.cache.mistakes.get_or_init(|| {
        let answers = exercise.mistakes.iter().map(|mistake| mistake.text(&exercise.solution).ok());
        let answers = answers.map(|text| Some(exercise.read_answer(&text?)));
        answers
            .map(|answer| answer.map(|answer| Symptoms::of(exercise, &answer, &exercise.judge(&answer))))
            .collect()
    });
    let own = Symptoms::of(exercise, answer, grade);
    let candidates =
        known.iter().zip(&exercise.mistakes).filter_map(|(known, it)| Some((known.as_ref()?, it)));
    let alike = candidates.filter(|(known, _)| own.shows(known));
    let nearest = alike.min_by_key(|(known, _)| known.words.symmetric_difference(&own.words).count());
    nearest.map(|(_, mistake)| mistake.message.clone())
}

impl Symptoms {
    fn of(exercise: &Exercise, answer: &Answer, grade: &Grade) -> Self {
        let checks = grade.checks.iter().map(|check| check.failure.clone());
        let (own, right) = (traits(answer), traits(&exercise.read_answer(&exercise.solution)));
        Self {
            failures: checks.chain([grade.obstacle.clone()]).collect(),
            added: &own - &right,
            dropped: &right - &own,
            words: texts(answer).iter().flat_map(|text| words(text)).map(str::to_owned).collect(),
        }
    }

    fn shows(&self, known: &Self) -> bool {
        let alike = |(a, b): (&Option<Failure>, &Option<Failure>)| match (a, b) {
            (Some(a), Some(b)) => a.resembles(b),
            _ => a.is_none() && b.is_none(),
        };
        self.failures.iter().zip(&known.failures).all(alike)
            && self.added.is_superset(&known.added)
            && self.dropped.is_superset(&known.dropped)
    }
}

fn texts(answer: &Answer) -> Vec<&String> {
    match answer {
        Answer::Manifest(text) => vec![text],
        Answer::Actions(actions) => {
            actions.iter().flat_map(|it| it.files.values().chain([&it.command])).collect()
        }
        Answer::Nodes(_) => Vec::new(),
    }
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
            let verbs = actions.iter().filter_map(|action| action.command.split_whitespace().nth(1));
            verbs.filter(|verb| !["get", "describe"].contains(verb)).map(str::to_owned).collect()
        }
        Answer::Nodes(_) => BTreeSet::new(),
    }
}

fn spec_traits(spec: &PodSpec) -> Vec<String> {
    let mut required = spec.clone();
    let preferred = std::mem::take(&mut required.node_affinity.preferred);
    let mut all: Vec<_> =
        requirements(&required).iter().map(|it| format!("needs {} {}", it.key, it.operator.name())).collect();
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
