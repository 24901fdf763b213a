//! The columns of policies, of Services, and of the kinds that are only kept.

use serde_json::Value;

use super::{AGE, Column, NAME, Row, computed, count, field};
use crate::json::{Json, or};

pub(super) const NAME_AND_DATE: &[Column] = &[NAME, field("CREATED AT", "metadata.creationTimestamp")];
pub(super) const NAMESPACE: &[Column] = &[NAME, field("STATUS", "status.phase"), AGE];
pub(super) const RUNTIME_CLASS: &[Column] = &[NAME, field("HANDLER", "handler"), AGE];

pub(super) const DISRUPTION_BUDGET: &[Column] = &[
    NAME,
    field("MIN AVAILABLE", "spec.minAvailable").or("N/A"),
    field("MAX UNAVAILABLE", "spec.maxUnavailable").or("N/A"),
    count("ALLOWED DISRUPTIONS", "status.disruptionsAllowed"),
    AGE,
];

pub(super) const PRIORITY_CLASS: &[Column] = &[
    NAME,
    count("VALUE", "value"),
    field("GLOBAL-DEFAULT", "globalDefault").or("false"),
    AGE,
    field("PREEMPTIONPOLICY", "preemptionPolicy"),
];

pub(super) const QUOTA: &[Column] = &[
    NAME,
    computed("REQUEST", |row| usage(row, |name| !name.starts_with("limits."))),
    computed("LIMIT", |row| usage(row, |name| name.starts_with("limits."))),
    AGE,
];

pub(super) const SERVICE: &[Column] = &[
    NAME,
    field("TYPE", "spec.type"),
    field("CLUSTER-IP", "spec.clusterIP").or_none(),
    computed("EXTERNAL-IP", external_address).or_none(),
    computed("PORT(S)", ports).or_none(),
    AGE,
    field("SELECTOR", "spec.selector").or_none().wide(),
];

const DATA: Column = computed("DATA", |row| {
    let sizes = ["data", "binaryData", "stringData"].map(|field| row.document.entries(field).count());
    sizes.iter().sum::<usize>().to_string()
});

pub(super) const CONFIG_MAP: &[Column] = &[NAME, DATA, AGE];
pub(super) const SECRET: &[Column] = &[NAME, field("TYPE", "type").or("Opaque"), DATA, AGE];
pub(super) const SERVICE_ACCOUNT: &[Column] =
    &[NAME, computed("SECRETS", |row| row.document.list("secrets").len().to_string()), AGE];
pub(super) const ROLE_BINDING: &[Column] =
    &[NAME, computed("ROLE", |row| reference(row.document.at("roleRef"))), AGE];
pub(super) const WEBHOOKS: &[Column] =
    &[NAME, computed("WEBHOOKS", |row| row.document.list("webhooks").len().to_string()), AGE];
pub(super) const NETWORK_POLICY: &[Column] =
    &[NAME, field("POD-SELECTOR", "spec.podSelector.matchLabels").or_none(), AGE];

pub(super) const AUTOSCALER: &[Column] = &[
    NAME,
    computed("REFERENCE", |row| reference(row.document.at("spec.scaleTargetRef"))),
    field("TARGETS", "status.currentCPUUtilizationPercentage").or("<unknown>"),
    field("MINPODS", "spec.minReplicas").or("1"),
    count("MAXPODS", "spec.maxReplicas"),
    count("REPLICAS", "status.currentReplicas"),
    AGE,
];

pub(super) const INGRESS: &[Column] = &[
    NAME,
    field("CLASS", "spec.ingressClassName").or_none(),
    computed("HOSTS", |row| row.document.column("spec.rules", "host").join(",")).or("*"),
    field("ADDRESS", "status.loadBalancer.ingress"),
    computed("PORTS", |row| if row.document.has("spec.tls") { "80, 443" } else { "80" }.into()),
    AGE,
];

pub(super) const INGRESS_CLASS: &[Column] = &[
    NAME,
    field("CONTROLLER", "spec.controller").or_none(),
    field("PARAMETERS", "spec.parameters.name").or_none(),
    AGE,
];

fn reference(to: &Value) -> String {
    format!("{}/{}", to.text("kind"), to.text("name"))
}

/// Such as `cpu: 500m/2, pods: 1/10`.
fn usage(row: &Row, wanted: fn(&str) -> bool) -> String {
    let used = |name: &str| or(row.document.at("status.used")[name].show(""), "0");
    let amounts = row.document.entries("status.hard").filter(|(name, _)| wanted(name));
    amounts
        .map(|(name, hard)| format!("{name}: {}/{}", used(name), hard.show("")))
        .collect::<Vec<_>>()
        .join(", ")
}

fn external_address(row: &Row) -> String {
    let spec = row.document.at("spec");
    match spec.text("type") {
        "LoadBalancer" => "<pending>".into(),
        _ => or(spec.column("externalIPs", "").join(","), spec.text("externalName")),
    }
}

fn ports(row: &Row) -> String {
    let port = |port: &Value| {
        let on_node = port.at("nodePort").as_i64().map(|number| format!(":{number}")).unwrap_or_default();
        format!("{}{on_node}/{}", port.int("port"), or(port.text("protocol"), "TCP"))
    };
    row.document.list("spec.ports").iter().map(port).collect::<Vec<_>>().join(",")
}
