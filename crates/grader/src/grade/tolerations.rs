//! Assertions about which taints a pod puts up with, and for how long.

use std::sync::Arc;

use manifest::{Effect, Pod, Taint};

use super::Failure;
use crate::format::TaintPattern;

/// A failure comes with the taint that shows it.
type Verdict = Result<(), Box<(Failure, Taint)>>;

/// `right` is the pods of the exercise's right answers.
pub(super) fn tolerates(patterns: &[TaintPattern], pod: &Pod, right: &[Arc<Pod>]) -> Verdict {
    for taint in patterns.iter().flat_map(|pattern| pattern.examples(&pod.spec.tolerations)) {
        if !pod.spec.tolerates(&taint) {
            return Err((Failure::NotTolerated(taint.clone()), taint).into());
        }
        // If a right answer sets a time, how long is for another check to say.
        let limits: Vec<_> = right.iter().filter_map(|right| time_limit(right, &taint)).collect();
        let is_too_short = |seconds: &i64| limits.iter().all(|limit| *seconds <= 0 && *limit > 0);
        if let Some(seconds) = time_limit(pod, &taint).filter(is_too_short) {
            return Err((Failure::ToleratedBriefly { taint: taint.clone(), seconds }, taint).into());
        }
    }
    if patterns.iter().any(TaintPattern::is_every_taint) { Ok(()) } else { not_every_taint(pod) }
}

pub(super) fn repelled_by(patterns: &[TaintPattern], pod: &Pod) -> Verdict {
    not_every_taint(pod)?;
    let tolerated = patterns.iter().find_map(|pattern| first_tolerated(pattern, pod));
    tolerated.map_or(Ok(()), |taint| Err((Failure::Tolerated(taint.clone()), taint).into()))
}

fn not_every_taint(pod: &Pod) -> Verdict {
    let tolerated = first_tolerated(&TaintPattern::default(), pod);
    tolerated.map_or(Ok(()), |taint| Err((Failure::ToleratesEverything, taint).into()))
}

fn first_tolerated(pattern: &TaintPattern, pod: &Pod) -> Option<Taint> {
    pattern.examples(&pod.spec.tolerations).into_iter().find(|taint| pod.spec.tolerates(taint))
}

/// Kubernetes goes by the first toleration that matches.
fn time_limit(pod: &Pod, taint: &Taint) -> Option<i64> {
    let toleration = pod.spec.tolerations.iter().find(|toleration| toleration.tolerates(taint))?;
    toleration.seconds.filter(|_| taint.effect == Effect::NoExecute).map(|seconds| seconds.max(0))
}
