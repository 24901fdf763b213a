//! What a learner can do about a failure, where the grader can tell.

use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::{HOSTNAME_LABEL, Pod};

use super::derived::node_requirements;
use super::other_pods::{Sort, pod_rules};
use super::{Failure, Finding, Grading, Trial};
use crate::format::{Check, NodeSet, Rule, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The goal is about these labels, and no required rule of the pod mentions them.
    Require(Vec<String>),
    /// The same, but its preferences do.
    RequireNotPrefer(Vec<String>),
    /// The goal ranks nodes by these labels, and no preference mentions them.
    Prefer(Vec<String>),
    /// Every right answer has such a rule about other pods, and this one has none.
    AddRule { field: &'static str, required: bool },
    /// Every right answer has a toleration with each of these keys, and this one has none.
    Tolerate(Vec<String>),
    /// Every right answer has an object of this kind in the namespace `wanted`, and this one has its own in `found`.
    Namespace { kind: String, wanted: String, found: String },
    /// The key on this line takes the place of an earlier one, with all that stood under it.
    MergeKeys { key: String, line: usize },
    /// This command of the learner's put a pod on a wrong node, which it will never leave.
    Undo { command: String },
    /// The same, but the pod's controller would replace it.
    DeletePod,
}

pub(super) fn after(finding: &Finding, check: &Check, grading: Grading) -> Option<NextStep> {
    if let Some((key, line)) = grading.trial.repeated_key.clone() {
        return Some(NextStep::MergeKeys { key, line });
    }
    if let Some(step) = other_namespace(grading) {
        return Some(step);
    }
    let required = match &finding.failure {
        Failure::Misplaced { pod, .. } if grading.trial.entries.is_empty() => {
            return way_out(pod, grading).filter(|_| finding.circumstances.after.is_empty());
        }
        Failure::Allowed(_) | Failure::Barred { .. } => Some(true),
        Failure::Outranked { .. } => Some(false),
        Failure::Count { .. }
        | Failure::Misplaced { .. }
        | Failure::Uncovered { .. }
        | Failure::Skewed { .. } => None,
        _ => return None,
    };
    let [pod] = &grading.pods(check)[..] else { return None };
    let labels = required.and_then(|required| unmentioned_labels(check, pod, required));
    let rule = labels.or_else(|| absent_rule(check, grading, pod, required));
    rule.or_else(|| absent_tolerations(grading).filter(|_| matches!(finding.failure, Failure::Count { .. })))
}

fn other_namespace(grading: Grading) -> Option<NextStep> {
    let places = |trial: &Trial| -> BTreeSet<_> {
        trial.keys().into_iter().map(|key| (key.kind.name().to_owned(), key.namespace)).collect()
    };
    let (own, right) = (places(grading.trial), Vec::from_iter(grading.right.iter().map(places)));
    let common = right.iter().cloned().reduce(|a, b| &a & &b)?;
    let is_astray = |place: &&(String, String)| !right.iter().any(|it| it.contains(*place));
    common.difference(&own).find_map(|(kind, wanted)| {
        let (_, found) = own.iter().filter(is_astray).find(|(other, _)| other == kind)?;
        Some(NextStep::Namespace { kind: kind.clone(), wanted: wanted.clone(), found: found.clone() })
    })
}

/// It reads the manifests, since the cluster adds tolerations of its own to every pod.
fn absent_tolerations(grading: Grading) -> Option<NextStep> {
    let keys = |trial: &Trial| -> BTreeSet<_> {
        let specs = trial.entries.iter().filter_map(|entry| entry.object.pod_spec());
        specs.flat_map(|spec| &spec.tolerations).map(|toleration| toleration.key.clone()).collect()
    };
    // A toleration with no key is for any.
    let own = Some(keys(grading.trial)).filter(|own| !own.contains(&None))?;
    let common = grading.right.iter().map(keys).reduce(|a, b| &a & &b)?;
    let absent: Vec<_> = common.difference(&own).flatten().cloned().collect();
    (!absent.is_empty()).then_some(NextStep::Tolerate(absent))
}

fn unmentioned_labels(check: &Check, pod: &Pod, required: bool) -> Option<NextStep> {
    let mut hard = (*pod.spec).clone();
    let soft = std::mem::take(&mut hard.node_affinity.preferred);
    let hard: BTreeSet<_> = node_requirements(&hard).into_iter().map(|it| it.key).collect();
    let soft: BTreeSet<_> =
        soft.iter().flat_map(|it| &it.term.match_expressions).map(|it| it.key.clone()).collect();
    let rules = check.rules().filter(|rule| matches!(rule, Rule::Allowed(_)) == required);
    let mut keys = Vec::new();
    for key in rules.flat_map(Rule::node_sets).flat_map(NodeSet::requirements).map(|it| it.key) {
        let mentioned = if required { &hard } else { &soft };
        if key != HOSTNAME_LABEL && !mentioned.contains(&key) && !keys.contains(&key) {
            keys.push(key);
        }
    }
    match required {
        _ if keys.is_empty() => None,
        true if keys.iter().all(|key| soft.contains(key)) => Some(NextStep::RequireNotPrefer(keys)),
        true => Some(NextStep::Require(keys)),
        false => Some(NextStep::Prefer(keys)),
    }
}

/// `required` is `None` for a goal on where pods end up, which any rule about other pods may be the way to.
fn absent_rule(check: &Check, grading: Grading, pod: &Pod, required: Option<bool>) -> Option<NextStep> {
    let sorts = |pod: &Pod| pod_rules(pod).into_iter().map(|(sort, _)| sort).collect::<BTreeSet<_>>();
    let own = sorts(pod);
    let common = grading.right_pods(check).iter().map(|pod| sorts(pod)).reduce(|a, b| &a & &b)?;
    let is_wanted = |sort: &&Sort| required.map_or(own.is_empty(), |required| sort.required == required);
    let &Sort { field, required } =
        common.difference(&own).find(is_wanted).filter(|_| check.is_about_state())?;
    Some(NextStep::AddRule { field, required })
}

/// `None` for a pod that was there before the learner did anything: moving it is the exercise itself.
fn way_out(name: &str, Grading { exercise, trial, .. }: Grading) -> Option<NextStep> {
    let pod = trial.seen().pods().find(|pod| pod.key.name == name)?;
    let is_there = |cluster: &Cluster| cluster.pod(&pod.key).is_some_and(|it| it.node == pod.node);
    let before = trial.history.iter().rposition(|world| !is_there(&world.shell.cluster))?;
    let forbids_a_gap =
        |check: &Check| check.throughout || check.states().any(|it| matches!(it, State::Undisturbed));
    if pod.workload.is_some() {
        // Where no gap is allowed, a drain within the budget may still do it, so neither advice is sure.
        return (!exercise.checks.iter().any(forbids_a_gap)).then_some(NextStep::DeletePod);
    }
    Some(NextStep::Undo { command: trial.actions.get(before)?.command.clone() })
}
