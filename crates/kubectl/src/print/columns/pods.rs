//! The columns of pods.

use super::{AGE, Column, NAME, Row, computed, field};
use crate::json::Json;
use crate::print::pod_status;
use crate::time;

pub(super) const POD: &[Column] = &[
    NAME,
    computed("READY", |row| pod_status::readiness(row.document)),
    computed("STATUS", |row| pod_status::summary(row.document)),
    computed("RESTARTS", restarts),
    AGE,
    field("IP", "status.podIP").or_none().wide(),
    field("NODE", "spec.nodeName").or_none().wide(),
    field("NOMINATED NODE", "status.nominatedNodeName").or_none().wide(),
    computed("READINESS GATES", readiness_gates).or_none().wide(),
];

fn restarts(row: &Row) -> String {
    match pod_status::restarts(row.document) {
        (count, Some(last)) => format!("{count} ({} ago)", time::age(row.cluster, last)),
        (count, None) => count.to_string(),
    }
}

fn readiness_gates(row: &Row) -> String {
    let gates = row.document.column("spec.readinessGates", "conditionType");
    let open = gates.iter().filter(|gate| row.document.condition(gate).text("status") == "True");
    if gates.is_empty() { String::new() } else { format!("{}/{}", open.count(), gates.len()) }
}
