//! Generated exercises.

use std::collections::BTreeSet;

use expect_test::expect_file;
use grader::{Difficulty, Drill, DrillKind, Exercise, Topic};

use crate::{failure, grade};

/// The third kind has tests of its own.
const KINDS: &[DrillKind] = &[DrillKind::Predict, DrillKind::Write];

/// The topics about a pod's own rules, and those whose drills list what else the cluster holds.
pub(crate) const RULE_TOPICS: &[Topic] = Topic::ALL.split_at(Topic::Volumes as usize).0;
pub(crate) const SITUATION_TOPICS: &[Topic] = Topic::ALL.split_at(Topic::Volumes as usize).1;

/// One of each topic and difficulty, for each of these kinds.
fn drills(
    topics: &'static [Topic],
    kinds: &'static [DrillKind],
    seed: u32,
) -> impl Iterator<Item = Exercise> {
    let levels = |&topic| Difficulty::ALL.iter().map(move |&difficulty| (topic, difficulty));
    let kinds =
        move |(topic, difficulty)| kinds.iter().map(move |&kind| Drill { topic, difficulty, kind, seed });
    topics
        .iter()
        .flat_map(levels)
        .flat_map(kinds)
        .map(|drill| drill.exercise(&|phrase| format!("{phrase:?}").into()))
}

/// A prediction that hinges on a tie has no answer that passes.
#[test]
fn a_thousand_are_solvable_and_none_hinges_on_a_tie() {
    let mut distinct = BTreeSet::new();
    for drill in (0..24).flat_map(|seed| drills(RULE_TOPICS, KINDS, seed)) {
        let scenario = drill.scenario();
        assert_eq!(failure(&drill, &drill.solution), None, "{}", drill.id);
        distinct.insert((scenario.start, scenario.files, drill.solution));
    }
    assert!(distinct.len() >= 850, "only {} differ", distinct.len());
}

#[test]
fn none_passes_untouched() {
    for drill in (0..3).flat_map(|seed| drills(RULE_TOPICS, KINDS, seed)) {
        let files = drill.scenario().files;
        let idle = if drill.pick().is_some() { "none" } else { &files[drill.file().unwrap()] };
        assert!(!grade(&drill, idle).passed, "{}", drill.id);
    }
}

/// Teachers link to drills, so lines may be added to this fixture and never changed.
#[test]
fn a_seed_gives_the_same_drill_in_every_release() {
    let fnv = |text: String| {
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    let line = |drill: Exercise| {
        let scenario = drill.scenario();
        let start = manifest::parse(&scenario.start).documents.into_iter().map(|document| {
            let object = document.value;
            let specless = ["allowedTopologies", "profiles", "value"].map(|field| object.get(field));
            let specless = String::from_iter(specless.into_iter().flatten().map(ToString::to_string));
            format!("{}{}{}{specless}", object["metadata"], object["spec"], object["status"]["allocatable"])
        });
        let texts = scenario.files.values().chain([&drill.solution]).flat_map(|text| text.split_whitespace());
        format!("{} {:08x}\n", drill.id, fnv(start.chain(texts.map(str::to_owned)).collect()))
    };
    let pending = [1, 2, 3, u32::MAX].map(|seed| (&[DrillKind::Pending][..], seed));
    let pinned = [(KINDS, 1), (KINDS, u32::MAX)].into_iter().chain(pending);
    let lines = pinned.flat_map(|(kinds, seed)| drills(RULE_TOPICS, kinds, seed));
    let situations =
        [1, u32::MAX].into_iter().flat_map(|seed| drills(SITUATION_TOPICS, DrillKind::ALL, seed));
    let lines = lines.chain(situations).map(line);
    expect_file!["fixtures/drills.txt"].assert_eq(&lines.collect::<String>());
}
