//! A Job. Its selector and the labels that go with it are made by the cluster, which has its uid.

use super::selector::label_selector;
use super::{Field, pod, workload};
use crate::{Rule, label_value_errors};

pub(super) fn job(object: Field<'_>, creates: bool) {
    let spec = object.get("spec");
    let is_manual = spec.get("manualSelector").is_true();
    if let Some(selector) =
        spec.find("selector").filter(|selector| creates && !is_manual && selector.entries().count() > 0)
    {
        selector.invalid("`selector` not auto-generated");
    }
    for name in
        ["parallelism", "completions", "activeDeadlineSeconds", "backoffLimit", "ttlSecondsAfterFinished"]
    {
        spec.get(name).not_negative();
    }
    completion(spec);
    // The name becomes the value of a label.
    let name = object.at(&["metadata", "name"]);
    if !is_manual && name.text().len() > 63 {
        for error in label_value_errors(name.text()) {
            spec.at(&["template", "labels"])
                .holding(name.value)
                .invalid(&error)
                .about(name)
                .rule(Rule::ShortName);
        }
    }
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
    label_selector(spec.get("selector"));
    if is_manual || (creates && spec.has("selector")) {
        workload::template_matches(spec);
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
