//! A pod, and a workload's template for one.

use cluster::Cluster;
use manifest::Object;
use serde_json::Value;

use super::{Page, containers, volume_sources};
use crate::json::{Json, or};
use crate::print::pod_status;
use crate::time;

pub(super) fn pod(page: &mut Page, cluster: &Cluster, object: &Object) {
    let (pod, spec) = (&object.document, object.document.at("spec"));
    page.name(pod);
    page.optional(spec, &[("Priority", "priority"), ("Priority Class Name", "priorityClassName")]);
    page.optional(
        spec,
        &[("Runtime Class Name", "runtimeClassName"), ("Service Account", "serviceAccountName")],
    );
    match spec.text("nodeName") {
        "" => page.field("Node", "<none>"),
        node => page.field("Node", &format!("{node}/{}", pod.text("status.hostIP"))),
    }
    if pod.has("status.startTime") {
        page.date("Start Time", pod.text("status.startTime"));
    }
    page.metadata(pod);
    if pod_status::is_terminating(pod) {
        page.field(
            "Status",
            &format!("Terminating (lasts {})", time::age(cluster, pod.text("metadata.deletionTimestamp"))),
        );
        page.field(
            "Termination Grace Period",
            &format!("{}s", pod.int("metadata.deletionGracePeriodSeconds")),
        );
    } else {
        page.field("Status", pod.text("status.phase"));
    }
    page.optional(pod, &[("Reason", "status.reason"), ("Message", "status.message")]);
    page.field("IP", pod.text("status.podIP"));
    for address in page.section("IPs", pod.list("status.podIPs")) {
        page.field("  IP", address.text("ip"));
    }
    page.controller(object);
    page.optional(pod, &[("NominatedNodeName", "status.nominatedNodeName")]);
    if spec.has("resources") {
        page.line("Resources:");
        containers::resources(page, spec, "  ");
    }
    containers::all(page, pod, "");
    if pod.has("status.conditions") {
        page.line("Conditions:\n  Type\tStatus");
    }
    for condition in pod.list("status.conditions") {
        page.line(&format!("  {} \t{} ", condition.text("type"), condition.text("status")));
    }
    volumes(page, spec, "");
    page.field("QoS Class", pod.text("status.qosClass"));
    placement(page, spec, "");
    spread(page, spec, "");
}

pub(super) fn template(page: &mut Page, template: &Value) {
    let spec = template.at("spec");
    page.line("Pod Template:");
    page.multiline("  Labels", &template.pairs("metadata.labels"));
    if template.has("metadata.annotations") {
        page.annotations("  Annotations", template);
    }
    page.optional(spec, &[("  Service Account", "serviceAccountName")]);
    containers::all(page, template, "  ");
    volumes(page, spec, "  ");
    spread(page, spec, "  ");
    page.optional(spec, &[("  Priority Class Name", "priorityClassName")]);
    placement(page, spec, "  ");
}

fn placement(page: &mut Page, spec: &Value, indent: &str) {
    page.multiline(&format!("{indent}Node-Selectors"), &spec.pairs("nodeSelector"));
    let mut tolerations: Vec<_> = spec.list("tolerations").iter().collect();
    tolerations.sort_by_key(|toleration| toleration.text("key"));
    page.multiline(
        &format!("{indent}Tolerations"),
        &tolerations.into_iter().map(toleration).collect::<Vec<_>>(),
    );
}

/// `key=value:effect`, as far as each is set. A taint reads the same.
pub(super) fn taint(taint: &Value) -> String {
    let part = |sign: &str, field: &str| {
        if taint.text(field).is_empty() { String::new() } else { format!("{sign}{}", taint.text(field)) }
    };
    [part("", "key"), part("=", "value"), part(":", "effect")].concat()
}

fn toleration(toleration: &Value) -> String {
    let exists = (toleration.text("operator") == "Exists").then(|| "op=Exists".to_owned());
    let seconds = toleration.at("tolerationSeconds").as_i64().map(|seconds| format!("for {seconds}s"));
    let parts = [taint(toleration)].into_iter().filter(|text| !text.is_empty()).chain(exists).chain(seconds);
    parts.collect::<Vec<_>>().join(" ")
}

fn spread(page: &mut Page, spec: &Value, indent: &str) {
    let mut constraints: Vec<_> = spec.list("topologySpreadConstraints").iter().collect();
    constraints.sort_by_key(|constraint| constraint.text("topologyKey"));
    let line = |constraint: &Value| {
        let mut terms = constraint.pairs("labelSelector.matchLabels");
        terms.extend(constraint.list("labelSelector.matchExpressions").iter().map(requirement));
        terms.sort();
        let selector = if constraint.has("labelSelector") {
            format!(" for selector {}", or(terms.join(","), "<none>"))
        } else {
            String::new()
        };
        let (key, action) = (constraint.text("topologyKey"), constraint.text("whenUnsatisfiable"));
        format!("{key}:{action} when max skew {} is exceeded{selector}", constraint.int("maxSkew"))
    };
    if !constraints.is_empty() {
        page.multiline(
            &format!("{indent}Topology Spread Constraints"),
            &constraints.into_iter().map(line).collect::<Vec<_>>(),
        );
    }
}

fn requirement(rule: &Value) -> String {
    match (rule.text("key"), rule.text("operator")) {
        (key, "Exists") => key.into(),
        (key, "DoesNotExist") => format!("!{key}"),
        (key, operator) => {
            format!("{key} {} ({})", operator.to_lowercase(), rule.column("values", "").join(","))
        }
    }
}

fn volumes(page: &mut Page, spec: &Value, indent: &str) {
    for volume in page.section(&format!("{indent}Volumes"), spec.list("volumes")) {
        page.line(&format!("  {}{}:", &indent[..indent.len() / 2], volume.text("name")));
        for (kind, source) in volume.entries("").filter(|(field, _)| *field != "name") {
            volume_sources::source(page, kind, source);
        }
    }
}

pub(super) fn capitalized(name: &str) -> String {
    let mut chars = name.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}
