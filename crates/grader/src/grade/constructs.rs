//! A goal that names a construct must be met by it, and not by another that stands beside it.

use cluster::Key;
use manifest::Object;
use serde_json::Value;

use super::next_pod::{next_pod, pod_spec, pod_with};
use super::outcomes::Outcomes;
use super::subject::Subject;
use super::{Failure, Grading, Trial, Verdict, evaluate_as_written, rules};
use crate::Answer;
use crate::format::{Assertion, Check, Rule};

/// Within each group, one construct can do the work of another.
const GROUPS: [[&str; 3]; 2] = [
    ["nodeName", "nodeSelector", "nodeAffinity"],
    ["podAffinity", "podAntiAffinity", "topologySpreadConstraints"],
];

pub(super) async fn evaluate(check: &Check, grading: Grading<'_>) -> Verdict {
    let Some(fields) =
        check.rules().find_map(|it| if let Rule::Uses(fields) = it { Some(fields) } else { None })
    else {
        return Ok(());
    };
    let specs = |grading: Grading| -> Vec<Value> {
        let makers = Subject::of(check, grading).makers(grading.trial.seen()).unwrap_or_default();
        makers.iter().map(|maker| written_spec(maker, grading.trial)).collect()
    };
    let (own, right): (_, Vec<_>) = (specs(grading), grading.right_answers().flat_map(specs).collect());
    let is_in = |specs: &[Value], construct: &str| specs.iter().any(|spec| has_field(spec, construct));
    let bare: Vec<_> = own.iter().map(|spec| without(spec, GROUPS.as_flattened(), None)).collect();
    // `affinity` names each construct in it, and `matchExpressions` each that it is in.
    let is_named = |construct: &&str| {
        let mut alone = own.iter().map(|spec| without(spec, GROUPS.as_flattened(), Some(construct)));
        alone.any(|spec| fields.iter().any(|field| has_field(&spec, field) && !is_in(&bare, field)))
    };
    let groups = GROUPS.iter().filter(|group| group.iter().any(is_named));
    let (named, mut rivals): (Vec<&str>, Vec<&str>) = groups.flatten().copied().partition(is_named);
    rivals.retain(|construct| is_in(&own, construct) && !is_in(&right, construct));
    if rivals.is_empty() {
        return Ok(());
    }
    let is_otherwise = if behaviour(check).assertions.is_empty() {
        // The other checks say what the construct is for, and it may be for only some of them.
        let checks = &grading.exercise.checks;
        !evaluate_without(checks, grading, &rivals).await && evaluate_without(checks, grading, &named).await
    } else {
        !evaluate_without(std::slice::from_ref(check), grading, &rivals).await
    };
    let rivals = rivals.into_iter().map(str::to_owned).collect();
    if is_otherwise { Err(Failure::MetOtherwise { fields: fields.clone(), rivals }.into()) } else { Ok(()) }
}

/// What a check asks of the pods, however they are written.
fn behaviour(check: &Check) -> Check {
    let mut check = check.clone();
    check.assertions.retain(|it| !matches!(it, Assertion::Rule(Rule::Uses(_) | Rule::Avoids(_))));
    check
}

async fn evaluate_without(checks: &[Check], grading: Grading<'_>, constructs: &[&str]) -> bool {
    let Grading { exercise, trial, .. } = grading;
    let mut checks = checks.iter().map(behaviour);
    // Commands can't be rewritten, so there only the pods' own rules are tried.
    if trial.entries.is_empty() {
        return checks.all(|check| {
            let makers = Subject::of(&check, grading).makers(trial.seen()).unwrap_or_default();
            makers.iter().all(|maker| {
                let spec = without(&written_spec(maker, trial), constructs, None);
                pod_with(maker, &spec, trial.seen())
                    .is_ok_and(|pod| rules::evaluate_for(&check, grading, &pod, &spec).is_ok())
            })
        });
    }
    let documents = trial.entries.iter().map(|entry| {
        let mut document = Value::clone(&entry.typed);
        if let Some(spec) = entry.object.pod_spec_path().and_then(|path| path.lookup_mut(&mut document)) {
            *spec = without(spec, constructs, None);
        }
        manifest::to_yaml(&document)
    });
    let answer = Answer::Manifest(documents.collect::<Vec<_>>().join("---\n"));
    let Ok(trial) = &Trial::of(exercise, &answer).await else { return false };
    let outcomes = Outcomes::of(Grading { trial, ..grading });
    for check in checks {
        if evaluate_as_written(&check, &outcomes).await.is_err() {
            return false;
        }
    }
    true
}

pub(super) fn without(spec: &Value, constructs: &[&str], except: Option<&str>) -> Value {
    let mut spec = spec.clone();
    for place in ["", "/affinity"] {
        if let Some(Value::Object(fields)) = spec.pointer_mut(place) {
            fields.retain(|name, _| !constructs.contains(&name.as_str()) || except == Some(name));
        }
    }
    spec
}

/// The pod spec as the learner wrote it.
pub(super) fn written_spec(maker: &Object, trial: &Trial) -> Value {
    if let Some(entry) = trial.entries.iter().find(|entry| Key::of(&entry.object) == Key::of(maker)) {
        return pod_spec(&entry.typed).clone();
    }
    // The scheduler writes a pod's `nodeName` too.
    let is_named =
        maker.kind != "Pod" || next_pod(maker, trial.seen()).is_ok_and(|pod| pod.spec.node_name.is_some());
    without(pod_spec(&maker.document), if is_named { &[] } else { &["nodeName"] }, None)
}

pub(super) fn has_field(value: &Value, name: &str) -> bool {
    let says_something = |value: &Value| !matches!(value.to_string().as_str(), "null" | "{}" | "[]" | "\"\"");
    match value {
        Value::Object(fields) => {
            fields.get(name).is_some_and(says_something) || fields.values().any(|it| has_field(it, name))
        }
        Value::Array(items) => items.iter().any(|item| has_field(item, name)),
        _ => false,
    }
}
