//! A Job. Its selector and the labels that go with it are made by the cluster, which has its uid.

use super::selector::label_selector;
use super::{Field, pod, workload};
use crate::admission::view;
use crate::{Rule, dns_label_errors, label_value_errors};

pub(super) fn job(object: Field<'_>, creates: bool) {
    let spec = object.get("spec");
    let is_manual = spec.get("manualSelector").is_true();
    let name = object.at(&["metadata", "name"]);
    if creates && !is_manual {
        generated_labels(spec, name);
    }
    for name in
        ["parallelism", "completions", "activeDeadlineSeconds", "backoffLimit", "ttlSecondsAfterFinished"]
    {
        spec.get(name).not_negative();
    }
    completion(spec);
    pod::template(spec.get("template"), spec.get("volumeClaimTemplates"));
    let restart = spec.at(&["template", "spec", "restartPolicy"]);
    match restart.text() {
        "Never" => {}
        "Always" => _ = restart.required("valid values: \"OnFailure\", \"Never\"").rule(Rule::JobRestart),
        "OnFailure" if spec.has("podFailurePolicy") => {
            restart.invalid("only \"Never\" is supported when podFailurePolicy is specified");
        }
        _ => restart.one_of(&["OnFailure", "Never"]),
    }
    if is_manual && !spec.has("selector") {
        spec.get("selector").required("").rule(Rule::SelectorMissing);
    }
    if label_selector(spec.get("selector")) && is_manual {
        workload::template_matches(spec);
    }
    let last_pod = format!("{}-{}", name.text(), spec.get("completions").int() - 1);
    if spec.get("completionMode").text() == "Indexed"
        && spec.get("completions").int() > 0
        && name.is_set()
        && !dns_label_errors(&last_pod).is_empty()
    {
        name.invalid(&format!("will not able to create pod with invalid DNS label: {last_pod}"))
            .rule(Rule::ShortName);
    }
}

/// The Job's name becomes a label of its pods, and a selector may ask for nothing but that.
fn generated_labels<'a>(spec: Field<'a>, name: Field<'a>) {
    const KEYS: [&str; 2] = ["job-name", "batch.kubernetes.io/job-name"];
    let labels = spec.at(&["template", "metadata", "labels"]);
    for key in KEYS.into_iter().filter(|key| labels.has(key) && labels.value[key] != *name.value) {
        labels.key(key).holding(labels.value).invalid(&format!("must be '{}'", name.text()));
    }
    let generated = KEYS.map(|key| (key.into(), name.text().into())).into();
    if !view::selector(spec.get("selector")).matches(&generated) {
        spec.get("selector").invalid("`selector` not auto-generated");
    }
    for error in label_value_errors(name.text()) {
        spec.at(&["template", "labels"])
            .holding(name.value)
            .invalid(&error)
            .about(name)
            .rule(Rule::ShortName);
    }
}

fn completion(spec: Field<'_>) {
    let mode = spec.get("completionMode");
    mode.one_of(&["NonIndexed", "Indexed"]);
    if mode.text() == "Indexed" {
        if !spec.has("completions") {
            spec.get("completions").required("when completion mode is Indexed");
        }
        return;
    }
    for field in ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"]
        .into_iter()
        .filter_map(|name| spec.find(name))
    {
        field.invalid("requires indexed completion mode");
    }
}
