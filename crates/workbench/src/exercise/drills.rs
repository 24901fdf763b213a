//! A drill's name, which is its address and alone decides the problem.

use grader::Drill;

/// What their passes and drafts are kept under.
pub(crate) const SCOPE: &str = "drills";
/// How many the drills' page deals from. They are short enough to read out to a class.
pub(crate) const SEEDS: u32 = 100_000;

pub(crate) fn name(Drill { topic, difficulty, kind, seed }: Drill) -> String {
    format!("{}/{}/{}/{seed}", topic.slug(), difficulty.slug(), kind.slug())
}

pub(crate) fn named(name: &str) -> Option<Drill> {
    let [topic, difficulty, kind, seed] = name.split('/').collect::<Vec<_>>()[..] else { return None };
    let (topic, difficulty) = (topic.parse().ok()?, difficulty.parse().ok()?);
    Some(Drill { topic, difficulty, kind: kind.parse().ok()?, seed: seed.parse().ok()? })
}
