//! A workload whose pods are refused, in one line. It stands where its Pending pods would.

use cluster::Denial;
use explain::Shortage;
use words::Words;

/// A namespace's quota can stop any number of workloads.
pub(super) const SHORTAGES_SHOWN: usize = 5;

/// The first few, and then how many more there are.
pub(super) fn shortage_lines<'a>(words: &Words, all: impl IntoIterator<Item = &'a Shortage>) -> Vec<String> {
    let mut all = all.into_iter();
    let mut lines = Vec::from_iter(all.by_ref().take(SHORTAGES_SHOWN).map(|it| shortage_line(words, it)));
    let more = all.count();
    lines.extend((more > 0).then(|| words.say_with("workbench-missing-more", &[("count", more.into())])));
    lines
}

pub(super) fn shortage_line(words: &Words, shortage: &Shortage) -> String {
    let Shortage { workload, wanted, missing, .. } = shortage;
    let (why, name) = match shortage.denial() {
        Some(Denial::QuotaExceeded { quota, .. } | Denial::QuotaNeedsAmounts { quota, .. }) => {
            ("quota", &**quota)
        }
        Some(Denial::LimitRange { name }) => ("limit-range", &**name),
        Some(Denial::NoRuntimeClass { name }) => ("no-runtime-class", &**name),
        Some(Denial::RuntimeClassConflict { name }) => ("runtime-class", &**name),
        None => ("other", ""),
    };
    let args = [
        ("workload", format!("{}/{}", workload.kind.name().to_lowercase(), workload.name).into()),
        ("missing", missing.into()),
        ("wanted", wanted.into()),
        ("why", words.say_with(&format!("workbench-missing-{why}"), &[("name", name.into())]).into()),
    ];
    words.say_with(if *missing == 0 { "workbench-missing-next" } else { "workbench-missing" }, &args)
}
