//! The columns of nodes.

use serde_json::Value;

use super::{AGE, Column, NAME, Row, computed, field};
use crate::json::{Json, or_none};

pub(super) const NODE: &[Column] = &[
    NAME,
    computed("STATUS", status),
    computed("ROLES", |row| roles(row.document)),
    AGE,
    field("VERSION", "status.nodeInfo.kubeletVersion"),
    computed("INTERNAL-IP", |row| address(row, "InternalIP")).or_none().wide(),
    computed("EXTERNAL-IP", |row| address(row, "ExternalIP")).or_none().wide(),
    field("OS-IMAGE", "status.nodeInfo.osImage").or("<unknown>").wide(),
    field("KERNEL-VERSION", "status.nodeInfo.kernelVersion").or("<unknown>").wide(),
    field("CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion").or("<unknown>").wide(),
];

fn status(row: &Row) -> String {
    let ready = match row.document.condition("Ready").text("status") {
        "True" => "Ready",
        "" => "Unknown",
        _ => "NotReady",
    };
    format!("{ready}{}", if row.document.is("spec.unschedulable") { ",SchedulingDisabled" } else { "" })
}

fn address(row: &Row, kind: &str) -> String {
    let found = row.document.list("status.addresses").iter().find(|address| address.text("type") == kind);
    found.map(|address| address.show("address")).unwrap_or_default()
}

pub(in crate::print) fn roles(node: &Value) -> String {
    let labels = node.entries("metadata.labels");
    let roles = labels.filter_map(|(key, value)| match key.as_str() {
        "kubernetes.io/role" => value.as_str(),
        _ => key.strip_prefix("node-role.kubernetes.io/"),
    });
    let mut roles: Vec<_> = roles.filter(|role| !role.is_empty()).collect();
    roles.sort_unstable();
    roles.dedup();
    or_none(roles.join(","))
}
