//! What may not change once an object exists.

use budget::price;
use serde_json::Value;

use super::{Field, claim, persistent_volume, quota, storage_class};
use crate::{REQUIRED, Rule};

pub(super) const IMMUTABLE: &str = "field is immutable";
const POD_UPDATES: &str = "pod updates may not change fields other than `spec.containers[*].image`,\
    `spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing \
    tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";
const STATEFUL_SET_UPDATES: &str = "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', \
    'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden";

pub(in crate::admission) fn update(kind: &str, object: Field<'_>, old: &Value) {
    let (spec, old_spec) = (object.get("spec"), &old["spec"]);
    let changed = |name| Some(spec.get(name)).filter(|field| *field.value != old_spec[name]);
    let immutable = |field: Field<'_>| _ = field.invalid_as(field.value, IMMUTABLE).rule(Rule::Immutable);
    match kind {
        "Pod" => pod(spec, old_spec),
        "Deployment" | "ReplicaSet" | "DaemonSet" => changed("selector").into_iter().for_each(immutable),
        "StatefulSet" => {
            if let Some(field) = ["selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"]
                .into_iter()
                .find_map(changed)
            {
                spec.forbidden(STATEFUL_SET_UPDATES).about(field).rule(Rule::Immutable);
            }
        }
        "Job" => {
            let is_elastic = spec.get("completionMode").text() == "Indexed"
                && spec.get("completions").value == spec.get("parallelism").value;
            changed("completions").filter(|_| !is_elastic).into_iter().for_each(immutable);
            changed("selector").into_iter().for_each(immutable);
            if job_template(spec.value, old) != job_template(old_spec, old) {
                immutable(spec.get("template"));
            }
            let others =
                ["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"];
            others.into_iter().filter_map(changed).for_each(immutable);
        }
        "PriorityClass" => {
            if object.get("value").value != &old["value"] {
                object.get("value").forbidden("may not be changed in an update.").rule(Rule::Immutable);
            }
            if object.get("preemptionPolicy").value != &old["preemptionPolicy"] {
                immutable(object.get("preemptionPolicy"));
            }
        }
        "PersistentVolume" => persistent_volume::update(object, old),
        "PersistentVolumeClaim" => claim::update(object, old),
        "StorageClass" => storage_class::class_update(object, old),
        "CSINode" => storage_class::drivers_update(spec.get("drivers"), &old_spec["drivers"]),
        "ResourceQuota" => quota::update(spec.get("scopes"), &old_spec["scopes"]),
        "RuntimeClass" if *object.get("handler").value != old["handler"] => immutable(object.get("handler")),
        "Node" => {
            for name in ["podCIDR", "providerID"] {
                if let Some(field) = changed(name).filter(|_| !old_spec[name].is_null()) {
                    field
                        .forbidden(&format!("node updates may not change {name} except from \"\" to valid"))
                        .rule(Rule::Immutable);
                }
            }
        }
        _ => {}
    }
}

/// The part that is fixed. A Job that has been suspended from its start may still be steered.
fn job_template(spec: &Value, old: &Value) -> Value {
    let mut template = spec["template"].clone();
    if old["spec"]["suspend"] == true && old["status"]["startTime"].is_null() {
        remove(&mut template["metadata"], &["labels", "annotations"]);
        remove(&mut template["spec"], &["tolerations", "schedulingGates"]);
        remove_node_rules(&mut template["spec"]);
    }
    template
}

fn remove(object: &mut Value, names: &[&str]) {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|name, _| !names.contains(&name.as_str()));
    }
}

fn remove_node_rules(spec: &mut Value) {
    remove(spec, &["nodeSelector"]);
    remove(&mut spec["affinity"], &["nodeAffinity"]);
    if spec["affinity"].as_object().is_none_or(|rest| rest.is_empty()) {
        remove(spec, &["affinity"]);
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn pod(spec: Field<'_>, old: &Value) {
    if spec.value == old {
        return;
    }
    for name in ["containers", "initContainers"] {
        if spec.get(name).list().len() != items(&old[name]).len() {
            spec.get(name).forbidden("pod updates may not add or remove containers").rule(Rule::PodImmutable);
            return;
        }
    }
    let deadline = spec.get("activeDeadlineSeconds");
    match (deadline.value.as_i64(), old["activeDeadlineSeconds"].as_i64()) {
        (Some(new), Some(old)) if new > old => {
            _ = deadline.invalid("must be less than or equal to previous value")
        }
        (None, Some(_)) => {
            _ = deadline.invalid_as(&"null", "must not update from a positive integer to nil value")
        }
        _ => {}
    }
    let is_kept = |old: &Value| {
        let same =
            |new: &Value| ["key", "operator", "value", "effect"].iter().all(|name| new[name] == old[name]);
        budget::afford(price::MERGED_PAIR, spec.get("tolerations").list()).any(same)
    };
    if !items(&old["tolerations"]).iter().all(is_kept) {
        spec.get("tolerations")
            .forbidden("existing toleration can not be modified except its tolerationSeconds")
            .rule(Rule::PodImmutable);
    }
    for gate in spec.get("schedulingGates").items().filter(|gate| {
        budget::afford(price::MERGED_PAIR, items(&old["schedulingGates"])).all(|old| old != gate.value)
    }) {
        let name = gate.get("name");
        name.forbidden(&format!("only deletion is allowed, but found new scheduling gate '{}'", name.text()));
    }
    let is_gated = !old["schedulingGates"].is_null();
    if is_gated {
        only_narrowed(spec, old);
    }
    let (new, old) = (fixed_part(spec.value, is_gated), fixed_part(old, is_gated));
    let mut names = [&new, &old].into_iter().filter_map(Value::as_object).flat_map(|fields| fields.keys());
    if let Some(name) = names.find(|&name| new[name] != old[name]) {
        let path = spec.path().field(name.clone());
        spec.forbidden(POD_UPDATES).rule(Rule::PodImmutable).amend(&|fault| fault.path = path.clone());
    }
}

fn fixed_part(spec: &Value, is_gated: bool) -> Value {
    let mut spec = spec.clone();
    remove(&mut spec, &["activeDeadlineSeconds", "tolerations", "schedulingGates"]);
    for list in ["containers", "initContainers"] {
        crate::admission::defaults::items_mut(&mut spec, list)
            .for_each(|container| remove(container, &["image"]));
    }
    if is_gated {
        remove_node_rules(&mut spec);
    }
    spec
}

/// While a pod is gated, its choice of nodes may shrink and never grow.
fn only_narrowed(spec: Field<'_>, old: &Value) {
    let selector = spec.get("nodeSelector");
    if old["nodeSelector"]
        .as_object()
        .is_some_and(|old| old.iter().any(|(key, value)| selector.value[key] != *value))
    {
        selector.invalid_as(
            selector.value,
            "only additions to spec.nodeSelector are allowed (no mutations or deletions)",
        );
    }
    let terms = spec.at(&["affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms"]);
    let old_terms = items(&old["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"]);
    if !old_terms.is_empty() && old_terms.len() != terms.list().len() {
        terms.invalid_as(
            terms.value,
            "no additions/deletions to non-empty NodeSelectorTerms list are allowed",
        );
        return;
    }
    for (term, old) in terms.items().zip(old_terms) {
        let extends = |name| term.get(name).list().starts_with(items(&old[name]));
        if old.as_object().is_some_and(|old| old.is_empty()) && term.value != old
            || !extends("matchExpressions")
            || !extends("matchFields")
        {
            term.invalid("only additions are allowed (no mutations or deletions)");
        }
    }
}
