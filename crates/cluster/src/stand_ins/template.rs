//! From pods back to their template: without what admission, their controller and the scheduler have added.

use manifest::{Labels, Origin, PREFERRED, REQUIRED, SLIMMED};
use serde_json::{Value, json};

use super::{Pods, created};
use crate::controllers::{GENERATION_LABEL, INDEX_LABEL, REVISION_LABEL, is_tolerated_unasked};
use crate::document::{self, condition, items, set, text};
use crate::{Kind, PodState};

/// Since 1.35 a pod gets the last two from its node.
const OWN_LABELS: [&str; 7] = [
    REVISION_LABEL,
    GENERATION_LABEL,
    INDEX_LABEL,
    "apps.kubernetes.io/pod-index",
    "statefulset.kubernetes.io/pod-name",
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
];
const OWN_ANNOTATIONS: [&str; 3] =
    [INDEX_LABEL, "controller.kubernetes.io/pod-deletion-cost", "kubernetes.io/limit-ranger"];
const ADDED_FIELDS: [&str; 6] =
    ["enableServiceLinks", "nodeName", "priority", "preemptionPolicy", "overhead", "ephemeralContainers"];
const TOKEN_VOLUME: &str = "kube-api-access-";

/// The labels that all of these pods have from their template.
pub(super) fn shared_labels(pods: &Pods) -> Labels {
    let mut unfinished = pods.iter().filter(|pod| !pod.phase.is_finished());
    let first = unfinished.next().or(pods.first());
    let mut labels = first.map(|pod| pod.pod.meta.labels.clone()).unwrap_or_default();
    labels.retain(|key, _| !OWN_LABELS.contains(&key.as_str()));
    unfinished.for_each(|pod| labels.retain(|key, value| pod.label(key) == Some(value)));
    labels
}

/// A selector may not be empty, so one for pods with no labels asks for the lack of one.
pub(super) fn selector(labels: &Labels) -> Value {
    if labels.is_empty() {
        json!({"matchExpressions": [{"key": "podplace/none", "operator": "DoesNotExist"}]})
    } else {
        json!({"matchLabels": document::labels(labels)})
    }
}

/// For all of these pods, and for those that the template will make.
pub(super) fn selector_within(template: &Value, pods: &Pods) -> Value {
    let mut labels = shared_labels(pods);
    labels.retain(|key, value| template["metadata"]["labels"][key] == **value);
    selector(&labels)
}

/// Of pods of one revision. Its name keeps it apart from a revision that differs only in what an import drops.
pub(super) fn template(pods: &Pods, revision: &str) -> Value {
    let is_resized = |pod: &PodState| !condition(&pod.base.document["status"], "PodResizePending").is_null();
    let Some(pod) = pods.iter().max_by_key(|pod| (pod.is_active(), !is_resized(pod), created(&pod.base)))
    else {
        return Value::Null;
    };
    let mut whole = pod.base.document.clone();
    pod.record.overlay.iter().for_each(|overlay| document::merge(&mut whole, overlay));
    let mut template = json!({"metadata": {"labels": document::labels(&shared_labels(pods))}});
    let annotations = whole["metadata"]["annotations"].as_object().into_iter().flatten();
    for (name, value) in annotations.filter(|(name, _)| !OWN_ANNOTATIONS.contains(&name.as_str())) {
        template["metadata"]["annotations"][name] = value.clone();
    }
    template["metadata"]["annotations"][SLIMMED] = format!("revision {revision}").into();
    template["spec"] = whole["spec"].take();
    undo_admission(&mut template["spec"], &pod.pod.meta.labels);
    undo_controller(&mut template["spec"], pod);
    template
}

fn retain(parent: &mut Value, field: &str, keeps: impl Fn(&Value) -> bool) {
    let kept = items(&parent[field]).iter().filter(|item| keeps(item)).cloned().collect();
    set(parent, field, kept);
}

fn each<'a>(parent: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    parent.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

fn undo_admission(spec: &mut Value, labels: &Labels) {
    ADDED_FIELDS.iter().for_each(|field| set(spec, field, Value::Null));
    retain(spec, "tolerations", |toleration| {
        let is_for_failure = ["not-ready", "unreachable"]
            .iter()
            .any(|state| text(&toleration["key"]).strip_prefix("node.kubernetes.io/") == Some(state));
        !(is_for_failure && toleration["effect"] == "NoExecute" && toleration["tolerationSeconds"] == 300)
    });
    let is_own = |volume: &Value| !text(&volume["name"]).starts_with(TOKEN_VOLUME);
    retain(spec, "volumes", is_own);
    for list in ["/containers", "/initContainers"] {
        each(spec, list).for_each(|container| retain(container, "volumeMounts", is_own));
    }
    each(spec, "/topologySpreadConstraints").for_each(|constraint| unmerge_keys(constraint, labels));
    for rules in ["/affinity/podAffinity", "/affinity/podAntiAffinity"] {
        each(spec, &format!("{rules}/{REQUIRED}")).for_each(|term| unmerge_keys(term, labels));
        each(spec, &format!("{rules}/{PREFERRED}"))
            .filter_map(|weighted| weighted.get_mut("podAffinityTerm"))
            .for_each(|term| unmerge_keys(term, labels));
    }
}

/// Takes out the requirements that `matchLabelKeys` and `mismatchLabelKeys` were turned into.
fn unmerge_keys(term: &mut Value, labels: &Labels) {
    let mut merged = Vec::new();
    for (list, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
        let pairs = items(&term[list]).iter().filter_map(|key| labels.get_key_value(text(key)));
        merged.extend(pairs.map(|(key, value)| json!({"key": key, "operator": operator, "values": [value]})));
    }
    if let Some(selector) = term.get_mut("labelSelector") {
        retain(selector, "matchExpressions", |requirement| !merged.contains(requirement));
    }
}

fn undo_controller(spec: &mut Value, pod: &PodState) {
    if pod.record.owner.kind == Kind::Job {
        if pod.label(INDEX_LABEL).is_some() {
            set(spec, "hostname", Value::Null);
        }
        // `kubectl describe` doesn't show the policy.
        if spec["restartPolicy"] == "Always" && pod.origin != Origin::Dumped {
            spec["restartPolicy"] = "Never".into();
        }
        return;
    }
    set(spec, "activeDeadlineSeconds", Value::Null);
    if pod.record.owner.kind == Kind::StatefulSet {
        ["hostname", "subdomain"].iter().for_each(|field| set(spec, field, Value::Null));
        retain(spec, "volumes", |volume| own_claim(volume, pod).is_none());
    } else if pod.record.owner.kind == Kind::DaemonSet {
        let on_host_network = spec["hostNetwork"] == true;
        retain(spec, "tolerations", |toleration| !is_tolerated_unasked(toleration, on_host_network));
        remove(spec, &["affinity", "nodeAffinity", REQUIRED]);
    }
}

/// Removes a field, and each map that this leaves empty.
fn remove(parent: &mut Value, path: &[&str]) {
    let Some((inner, rest)) = path.split_first().and_then(|(name, rest)| Some((parent.get_mut(name)?, rest)))
    else {
        return;
    };
    remove(inner, rest);
    if rest.is_empty() || inner.as_object().is_some_and(|fields| fields.is_empty()) {
        set(parent, path[0], Value::Null);
    }
}

/// The claim of a volume that a StatefulSet made for this pod from a template.
pub(super) fn own_claim<'a>(volume: &'a Value, pod: &PodState) -> Option<&'a str> {
    let claim = volume["persistentVolumeClaim"]["claimName"].as_str()?;
    (claim == format!("{}-{}", text(&volume["name"]), pod.key.name)).then_some(claim)
}
