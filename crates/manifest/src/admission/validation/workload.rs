//! Deployments, ReplicaSets, StatefulSets and DaemonSets.

use super::selector::label_selector;
use super::{Field, claim, pod};
use crate::Rule;
use crate::admission::view;

const STRATEGY: [&str; 2] = ["type", "rollingUpdate"];
const ROLLING: [&str; 2] = ["maxUnavailable", "maxSurge"];
const PARTITIONED: [&str; 2] = ["partition", "maxUnavailable"];

pub(super) fn deployment(spec: Field<'_>) {
    spec.get("replicas").not_negative();
    selector(spec, "deployment");
    replicated_template(spec, "ReplicaSet");
    let (strategy, rolling) = (spec.get("strategy"), spec.at(&["strategy", "rollingUpdate"]));
    match strategy.get("type").text() {
        "Recreate" if rolling.is_set() => {
            _ = rolling.forbidden("may not be specified when strategy `type` is 'Recreate'")
        }
        "Recreate" => {}
        "RollingUpdate" => {
            let (unavailable, surge) = (rolling.get("maxUnavailable"), rolling.get("maxSurge"));
            unavailable.count_or_percent();
            surge.count_or_percent();
            if is_zero(unavailable) && is_zero(surge) {
                unavailable.invalid("may not be 0 when `maxSurge` is 0").rule(Rule::NoRoomToRoll);
            }
            unavailable.at_most_all();
        }
        _ => {
            _ = strategy
                .unsupported_as(&strategy.internal(&STRATEGY, &ROLLING), &["Recreate", "RollingUpdate"])
                .about(strategy.get("type"))
        }
    }
    for name in ["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"] {
        spec.get(name).not_negative();
    }
    if spec.get("progressDeadlineSeconds").int() <= spec.get("minReadySeconds").int() {
        spec.get("progressDeadlineSeconds").invalid("must be greater than minReadySeconds");
    }
}

pub(super) fn replica_set(spec: Field<'_>) {
    spec.get("replicas").not_negative();
    spec.get("minReadySeconds").not_negative();
    selector(spec, "deployment");
    replicated_template(spec, "ReplicaSet");
}

pub(super) fn stateful_set(spec: Field<'_>) {
    let policy = spec.get("podManagementPolicy");
    if !matches!(policy.text(), "OrderedReady" | "Parallel") {
        policy.invalid("must be 'OrderedReady' or 'Parallel'");
    }
    let (strategy, rolling) = (spec.get("updateStrategy"), spec.at(&["updateStrategy", "rollingUpdate"]));
    match strategy.get("type").text() {
        "OnDelete" if rolling.is_set() => {
            _ = rolling.invalid_as(
                &rolling.internal(&PARTITIONED, &[]),
                "only allowed for updateStrategy 'RollingUpdate'",
            )
        }
        "OnDelete" | "RollingUpdate" => rolling.get("partition").not_negative(),
        _ => {
            _ = strategy
                .invalid_as(
                    &strategy.internal(&STRATEGY, &PARTITIONED),
                    "must be 'RollingUpdate' or 'OnDelete'",
                )
                .about(strategy.get("type"))
        }
    }
    for name in ["whenDeleted", "whenScaled"] {
        spec.at(&["persistentVolumeClaimRetentionPolicy", name]).one_of(&["Retain", "Delete"]);
    }
    spec.get("volumeClaimTemplates").items().for_each(|template| claim::spec(template.get("spec")));
    for path in [&["replicas"][..], &["minReadySeconds"], &["ordinals", "start"]] {
        spec.at(path).not_negative();
    }
    if spec.get("serviceName").text() != "" {
        spec.get("serviceName").dns_label();
    }
    selector(spec, "statefulset");
    replicated_template(spec, "StatefulSet");
}

pub(super) fn daemon_set(spec: Field<'_>) {
    if label_selector(spec.get("selector")) {
        template_matches(spec);
    }
    not_empty(spec.get("selector"), "daemonset");
    long_running_template(spec, "DaemonSet");
    spec.get("minReadySeconds").not_negative();
    let (strategy, rolling) = (spec.get("updateStrategy"), spec.at(&["updateStrategy", "rollingUpdate"]));
    match strategy.get("type").text() {
        "OnDelete" => {}
        "RollingUpdate" => daemon_rolling_update(rolling.get("maxUnavailable"), rolling.get("maxSurge")),
        _ => {
            _ = strategy
                .unsupported_as(&strategy.internal(&STRATEGY, &ROLLING), &["RollingUpdate", "OnDelete"])
                .about(strategy.get("type"))
        }
    }
    spec.get("revisionHistoryLimit").not_negative();
}

fn daemon_rolling_update<'a>(unavailable: Field<'a>, surge: Field<'a>) {
    [unavailable, surge].into_iter().for_each(Field::count_or_percent);
    [unavailable, surge].into_iter().for_each(Field::at_most_all);
    match (is_zero(unavailable), is_zero(surge)) {
        (false, false) => _ = surge.invalid("may not be set when maxUnavailable is non-zero"),
        (true, true) => _ = unavailable.required("cannot be 0 when maxSurge is 0").rule(Rule::NoRoomToRoll),
        _ => {}
    }
}

fn is_zero(field: Field<'_>) -> bool {
    field.int() == 0 && field.text().trim_end_matches('%').parse::<i64>().unwrap_or_default() == 0
}

fn selector(spec: Field<'_>, kind: &str) {
    if !spec.has("selector") {
        spec.get("selector").required("").rule(Rule::SelectorMissing);
    }
    not_empty(spec.get("selector"), kind);
}

fn not_empty(selector: Field<'_>, kind: &str) {
    if selector.is_set() && selector.entries().next().is_none() {
        selector.invalid(&format!("empty selector is invalid for {kind}")).rule(Rule::SelectorMissing);
    }
}

/// With a selector that can't be used, the template is not looked at.
fn replicated_template(spec: Field<'_>, kind: &str) {
    if !label_selector(spec.get("selector")) {
        spec.get("selector").invalid(if kind == "StatefulSet" { "" } else { "invalid label selector" });
        return;
    }
    template_matches(spec);
    long_running_template(spec, kind);
}

/// A missing selector matches nothing.
pub(super) fn template_matches(spec: Field<'_>) {
    let labels = spec.at(&["template", "metadata", "labels"]);
    if !spec.find("selector").is_some_and(|selector| view::selector(selector).matches(&view::labels(labels)))
    {
        let rule = if spec.has("selector") { Rule::SelectorMismatch } else { Rule::SelectorMissing };
        labels.invalid_as(labels.value, "`selector` does not match template `labels`").rule(rule);
    }
}

fn long_running_template(spec: Field<'_>, kind: &str) {
    pod::template(spec.get("template"), spec.get("volumeClaimTemplates"));
    let pod = spec.at(&["template", "spec"]);
    if pod.get("restartPolicy").text() != "Always" {
        pod.get("restartPolicy").unsupported(&["Always"]).rule(Rule::RestartAlways);
    }
    if let Some(deadline) = pod.find("activeDeadlineSeconds") {
        deadline.forbidden(&format!("activeDeadlineSeconds in {kind} is not Supported"));
    }
}
