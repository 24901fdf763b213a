//! The columns of events, and what `describe` and `events` share with them.

use cluster::Cluster;
use serde_json::Value;

use super::{Column, NAME, Row, computed, field};
use crate::json::{Json, or};
use crate::time;

pub(super) const EVENT: &[Column] = &[
    computed("LAST SEEN", |row| time::age(row.cluster, &last_seen(row.document))),
    field("TYPE", "type"),
    field("REASON", "reason"),
    computed("OBJECT", subject),
    field("SUBOBJECT", "involvedObject.fieldPath").wide(),
    computed("SOURCE", source_and_host).wide(),
    field("MESSAGE", "message"),
    computed("FIRST SEEN", |row| time::age(row.cluster, &first_seen(row.document))).wide(),
    computed("COUNT", |row| count(row.document).to_string()).wide(),
    NAME.wide(),
];

fn subject(row: &Row) -> String {
    let subject = row.document.at("involvedObject");
    format!("{}/{}", subject.text("kind").to_lowercase(), subject.text("name"))
}

fn source_and_host(row: &Row) -> String {
    match row.document.text("source.host") {
        "" => event_source(row.document),
        host => format!("{}, {host}", event_source(row.document)),
    }
}

fn first_seen(event: &Value) -> String {
    or(event.text("firstTimestamp"), event.text("eventTime"))
}

fn last_seen(event: &Value) -> String {
    or(or(event.text("series.lastObservedTime"), event.text("lastTimestamp")), &first_seen(event))
}

fn count(event: &Value) -> i64 {
    event.int("series.count").max(event.int("count")).max(1)
}

/// `12s`, or `12s (x3 over 40s)`.
pub(crate) fn event_age(cluster: &Cluster, event: &Value) -> String {
    let (first, last) = (time::age(cluster, &first_seen(event)), time::age(cluster, &last_seen(event)));
    if count(event) > 1 { format!("{last} (x{} over {first})", count(event)) } else { first }
}

/// Sorts by when it was last seen, and within a second by when it was written.
pub(crate) fn event_order(event: &Value) -> (String, u64) {
    (last_seen(event).chars().take(19).collect(), event.text("metadata.resourceVersion").parse().unwrap_or(0))
}

pub(in crate::print) fn event_source(event: &Value) -> String {
    or(event.text("source.component"), event.text("reportingComponent"))
}
