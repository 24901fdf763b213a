//! The objects that make pods.

use cluster::{Cluster, Phase};
use manifest::Object;
use serde_json::Value;

use super::{Page, owned, pod, storage};
use crate::json::{Json, or, or_none};
use crate::print::columns::selector;

fn pod_counts(page: &mut Page, cluster: &Cluster, owner: &Object) {
    let pods = cluster.pods().filter(|pod| pod.key.namespace == owner.meta.namespace);
    let own = pods.filter(|pod| {
        pod.pod.meta.controller.as_ref().is_some_and(|by| by.kind == owner.kind && by.name == owner.meta.name)
    });
    let phases: Vec<_> = own.map(|pod| pod.phase).collect();
    let [running, waiting, succeeded, failed] =
        [Phase::Running, Phase::Pending, Phase::Succeeded, Phase::Failed]
            .map(|phase| phases.iter().filter(|own| **own == phase).count());
    page.field(
        "Pods Status",
        &format!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed"),
    );
}

/// Such as `2 desired | 1 updated`, from nouns and their fields.
fn counts(document: &Value, separator: &str, fields: &[(&str, &str)]) -> String {
    fields
        .iter()
        .map(|(noun, field)| format!("{} {noun}", document.int(field)))
        .collect::<Vec<_>>()
        .join(separator)
}

fn conditions(page: &mut Page, document: &Value) {
    if document.has("status.conditions") {
        page.line("Conditions:");
        page.header("Type\tStatus\tReason");
    }
    for condition in document.list("status.conditions") {
        page.line(&format!(
            "  {} \t{}\t{}",
            condition.text("type"),
            condition.text("status"),
            condition.text("reason")
        ));
    }
}

pub(super) fn deployment(page: &mut Page, cluster: &Cluster, object: &Object) {
    let document = &object.document;
    page.name(document);
    page.date("CreationTimestamp", document.text("metadata.creationTimestamp"));
    page.metadata(document);
    page.field("Selector", &selector(object));
    let replicas = [
        ("desired", "spec.replicas"),
        ("updated", "status.updatedReplicas"),
        ("total", "status.replicas"),
        ("available", "status.availableReplicas"),
        ("unavailable", "status.unavailableReplicas"),
    ];
    page.field("Replicas", &counts(document, " | ", &replicas));
    page.field("StrategyType", document.text("spec.strategy.type"));
    page.field("MinReadySeconds", &document.int("spec.minReadySeconds").to_string());
    if let Some(rolling) = document.at("spec.strategy").get("rollingUpdate") {
        let (unavailable, surge) = (rolling.show("maxUnavailable"), rolling.show("maxSurge"));
        page.field("RollingUpdateStrategy", &format!("{unavailable} max unavailable, {surge} max surge"));
    }
    pod::template(page, document.at("spec.template"));
    conditions(page, document);
    let mut sets = owned(cluster, object, "ReplicaSet");
    sets.sort_by_cached_key(|set| set.document.show("metadata.creationTimestamp"));
    for (title, new) in [("OldReplicaSets", false), ("NewReplicaSet", true)] {
        let listed = sets.iter().map(|set| &set.document).filter(|set| {
            let mut template = set.at("spec.template").clone();
            template.unset("metadata.labels.pod-template-hash");
            (template == *document.at("spec.template")) == new
        });
        let summary = |set: &Value| {
            format!(
                "{} ({}/{} replicas created)",
                set.text("metadata.name"),
                set.int("status.replicas"),
                set.int("spec.replicas")
            )
        };
        page.field(title, &or_none(listed.map(summary).collect::<Vec<_>>().join(", ")));
    }
}

pub(super) fn replica_set(page: &mut Page, cluster: &Cluster, object: &Object) {
    let document = &object.document;
    page.name(document);
    page.field("Selector", &selector(object));
    page.metadata(document);
    page.controller(object);
    page.field(
        "Replicas",
        &counts(document, " / ", &[("current", "status.replicas"), ("desired", "spec.replicas")]),
    );
    pod_counts(page, cluster, object);
    pod::template(page, document.at("spec.template"));
    conditions(page, document);
}

pub(super) fn stateful_set(page: &mut Page, cluster: &Cluster, object: &Object) {
    let document = &object.document;
    page.name(document);
    page.date("CreationTimestamp", document.text("metadata.creationTimestamp"));
    page.field("Selector", &selector(object));
    page.metadata(document);
    page.field(
        "Replicas",
        &counts(document, " | ", &[("desired", "spec.replicas"), ("total", "status.replicas")]),
    );
    page.optional(
        document.at("spec.updateStrategy"),
        &[("Update Strategy", "type"), ("  Partition", "rollingUpdate.partition")],
    );
    pod_counts(page, cluster, object);
    pod::template(page, document.at("spec.template"));
    storage::claim_templates(page, document.list("spec.volumeClaimTemplates"));
}

pub(super) fn daemon_set(page: &mut Page, cluster: &Cluster, object: &Object) {
    let document = &object.document;
    page.name(document);
    page.field("Selector", &selector(object));
    page.field("Node-Selector", &or_none(document.pairs("spec.template.spec.nodeSelector").join(",")));
    page.metadata(document);
    for (title, field) in [
        ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
        ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
        ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
        ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
        ("Number of Nodes Misscheduled", "numberMisscheduled"),
    ] {
        page.line(&format!("{title}: {}", document.at("status").int(field)));
    }
    pod_counts(page, cluster, object);
    pod::template(page, document.at("spec.template"));
}

pub(super) fn job(page: &mut Page, object: &Object) {
    let (job, spec) = (&object.document, object.document.at("spec"));
    page.name(job);
    page.field("Selector", &selector(object));
    page.metadata(job);
    page.controller(object);
    page.field("Parallelism", &spec.show("parallelism"));
    page.field("Completions", &or(spec.show("completions"), "<unset>"));
    page.optional(
        spec,
        &[("Completion Mode", "completionMode"), ("Suspend", "suspend"), ("Backoff Limit", "backoffLimit")],
    );
    if job.has("status.startTime") {
        page.date("Start Time", job.text("status.startTime"));
    }
    let [active, ready, succeeded, failed] =
        ["active", "ready", "succeeded", "failed"].map(|field| job.at("status").int(field));
    page.field(
        "Pods Statuses",
        &format!("{active} Active ({ready} Ready) / {succeeded} Succeeded / {failed} Failed"),
    );
    pod::template(page, spec.at("template"));
}
