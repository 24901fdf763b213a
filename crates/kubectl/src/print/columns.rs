//! Each kind's columns. A line of `columns.txt` is `Kind|columns|those that -o wide adds`; where the last
//! part starts with `=`, it replaces the others.
//!
//! `HEADER=path` shows a field. A sign before the path says what stands for a missing one: `#` 0, `?`
//! nothing, `!` `<unknown>`, `/` `N/A`, and no sign `<none>`. A column without a path is worked out here.

use cluster::Cluster;
use manifest::{Object, View};
use serde_json::Value;

use super::pod_status;
use crate::api::Found;
use crate::json::{Json, or, or_none};
use crate::time;

fn definitions(kind: &str, wide: bool) -> impl Iterator<Item = &'static str> {
    let line =
        include_str!("columns.txt").lines().find_map(|line| line.strip_prefix(kind)?.strip_prefix('|'));
    let line = line.unwrap_or("NAME,AGE");
    let lists = match line.split_once('|') {
        None => [line, ""],
        Some((narrow, _)) if !wide => [narrow, ""],
        Some((narrow, more)) => more.strip_prefix('=').map_or([narrow, more], |all| [all, ""]),
    };
    lists.into_iter().flat_map(|list| list.split_terminator(','))
}

pub(super) fn header<'a>(kind: &str, wide: bool) -> impl Iterator<Item = &'a str> {
    definitions(kind, wide).map(|column| column.split_once('=').map_or(column, |(header, _)| header))
}

pub(super) fn cells(cluster: &Cluster, found: &Found, name: String, wide: bool) -> Vec<String> {
    let document = found.document();
    let cell = |column: &str| match (column.split_once('='), found.kind.name.as_str()) {
        (Some((_, path)), _) => field(document, path),
        _ if column == "NAME" => name.clone(),
        _ if column == "AGE" => time::age(cluster, document.text("metadata.creationTimestamp")),
        (_, "Pod") => pod(document, column),
        (_, "Node") => node(document, column),
        (_, "Event") => event(cluster, document, column),
        (
            _,
            "Deployment"
            | "ReplicaSet"
            | "StatefulSet"
            | "DaemonSet"
            | "Job"
            | "CronJob"
            | "ReplicationController",
        ) => workload(cluster, found.object(), column),
        _ => other(document, column),
    };
    definitions(&found.kind.stored, wide).map(cell).collect()
}

fn field(document: &Value, path: &str) -> String {
    let signs = [('#', "0"), ('?', ""), ('!', "<unknown>"), ('/', "N/A")];
    let signed =
        signs.into_iter().find_map(|(sign, placeholder)| Some((path.strip_prefix(sign)?, placeholder)));
    let (path, placeholder) = signed.unwrap_or((path, "<none>"));
    or(
        if document.at(path).is_object() { document.pairs(path).join(",") } else { document.show(path) },
        placeholder,
    )
}

fn pod(pod: &Value, column: &str) -> String {
    match (column, pod.column("spec.readinessGates", "conditionType")) {
        ("READY", _) => pod_status::readiness(pod),
        ("STATUS", _) => pod_status::summary(pod),
        ("RESTARTS", _) => pod_status::restarts(pod).to_string(),
        (_, gates) if gates.is_empty() => or_none(""),
        (_, gates) => {
            format!(
                "{}/{}",
                gates.iter().filter(|gate| pod.condition(gate).text("status") == "True").count(),
                gates.len()
            )
        }
    }
}

fn node(node: &Value, column: &str) -> String {
    match column {
        "STATUS" => {
            let ready = match node.condition("Ready").text("status") {
                "True" => "Ready",
                "" => "Unknown",
                _ => "NotReady",
            };
            format!("{ready}{}", if node.is("spec.unschedulable") { ",SchedulingDisabled" } else { "" })
        }
        "ROLES" => roles(node),
        _ => {
            let wanted = if column == "INTERNAL-IP" { "InternalIP" } else { "ExternalIP" };
            let address = node.list("status.addresses").iter().find(|address| address.text("type") == wanted);
            or_none(address.map_or("", |address| address.text("address")))
        }
    }
}

pub(super) fn roles(node: &Value) -> String {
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

pub(super) fn event_source(event: &Value) -> String {
    or(event.text("source.component"), event.text("reportingComponent"))
}

fn event(cluster: &Cluster, event: &Value, column: &str) -> String {
    match column {
        "LAST SEEN" => time::age(cluster, &last_seen(event)),
        "FIRST SEEN" => time::age(cluster, &first_seen(event)),
        "COUNT" => count(event).to_string(),
        "OBJECT" => format!(
            "{}/{}",
            event.text("involvedObject.kind").to_lowercase(),
            event.text("involvedObject.name")
        ),
        _ => match event.text("source.host") {
            "" => event_source(event),
            host => format!("{}, {host}", event_source(event)),
        },
    }
}

pub(super) fn selector(object: &Object) -> String {
    match &object.view {
        View::Workload(workload) => or_none(workload.selector.to_string()),
        View::DisruptionBudget(budget) => {
            or_none(budget.selector.as_ref().map(ToString::to_string).unwrap_or_default())
        }
        _ => or_none(""),
    }
}

fn workload(cluster: &Cluster, object: &Object, column: &str) -> String {
    let document = &object.document;
    let spec =
        if object.kind == "CronJob" { document.at("spec.jobTemplate.spec") } else { document.at("spec") };
    let holds = |condition: &&str| document.condition(condition).text("status") == "True";
    match column {
        "READY" => format!("{}/{}", document.int("status.readyReplicas"), spec.int("replicas")),
        "CONTAINERS" => spec.column("template.spec.containers", "name").join(","),
        "IMAGES" => spec.column("template.spec.containers", "image").join(","),
        "SELECTOR" => selector(object),
        "SUSPEND" => if document.is("spec.suspend") { "True" } else { "False" }.into(),
        "ACTIVE" => document.list("status.active").len().to_string(),
        "STATUS" => ["Complete", "Failed", "Suspended", "FailureTarget"]
            .into_iter()
            .find(holds)
            .unwrap_or("Running")
            .into(),
        "COMPLETIONS" => {
            match (document.int("status.succeeded"), spec.at("completions").as_i64(), spec.int("parallelism"))
            {
                (done, None, parallelism @ 2..) => format!("{done}/1 of {parallelism}"),
                (done, wanted, _) => format!("{done}/{}", wanted.unwrap_or(1)),
            }
        }
        _ => {
            let since = |field| cluster.age(document.text(field));
            let ran = since("status.startTime")
                .map(|start| start.saturating_sub(since("status.completionTime").unwrap_or(0)));
            ran.map(time::human).unwrap_or_default()
        }
    }
}

fn other(document: &Value, column: &str) -> String {
    let reference = |at: &Value| format!("{}/{}", at.text("kind"), at.text("name"));
    let size = |fields: &[&str]| {
        fields.iter().map(|field| document.entries(field).count()).sum::<usize>().to_string()
    };
    match column {
        "ACCESS MODES" => {
            let initials = |mode: &String| mode.replace("Many", "X").replace(char::is_lowercase, "");
            document.column("spec.accessModes", "").iter().map(initials).collect::<Vec<_>>().join(",")
        }
        "ALLOWVOLUMEEXPANSION" => document.is("allowVolumeExpansion").to_string(),
        "CONTROLLER" => {
            let owner = document.list("metadata.ownerReferences").first();
            or_none(owner.map_or(String::new(), |owner| {
                format!("{}.apps/{}", owner.text("kind").to_lowercase(), owner.text("name"))
            }))
        }
        "DATA" => size(&["data", "binaryData", "stringData"]),
        "EXTERNAL-IP" => match document.text("spec.type") {
            "LoadBalancer" => "<pending>".into(),
            _ => or_none(or(
                document.column("spec.externalIPs", "").join(","),
                document.text("spec.externalName"),
            )),
        },
        "GLOBAL-DEFAULT" => document.is("globalDefault").to_string(),
        "HOSTS" => or(document.column("spec.rules", "host").join(","), "*"),
        "MINPODS" => or(document.show("spec.minReplicas"), "1"),
        "PORT(S)" => {
            let port = |port: &Value| {
                let on_node =
                    port.at("nodePort").as_i64().map(|number| format!(":{number}")).unwrap_or_default();
                format!("{}{on_node}/{}", port.int("port"), or(port.text("protocol"), "TCP"))
            };
            or_none(document.list("spec.ports").iter().map(port).collect::<Vec<_>>().join(","))
        }
        "PORTS" => if document.has("spec.tls") { "80, 443" } else { "80" }.into(),
        "RECLAIM POLICY" => or(document.text("spec.persistentVolumeReclaimPolicy"), "Retain"),
        "RECLAIMPOLICY" => or(document.text("reclaimPolicy"), "Delete"),
        "REFERENCE" => reference(document.at("spec.scaleTargetRef")),
        "REQUEST" | "LIMIT" => {
            let amounts = document
                .entries("status.hard")
                .filter(|(name, _)| name.starts_with("limits.") == (column == "LIMIT"));
            let used = |name: &str| or(document.at("status.used")[name].show(""), "0");
            amounts
                .map(|(name, hard)| format!("{name}: {}/{}", used(name), hard.show("")))
                .collect::<Vec<_>>()
                .join(", ")
        }
        "ROLE" => reference(document.at("roleRef")),
        "SECRETS" | "WEBHOOKS" => document.list(&column.to_lowercase()).len().to_string(),
        "TYPE" => or(document.text("type"), "Opaque"),
        "VOLUMEBINDINGMODE" => or(document.text("volumeBindingMode"), "Immediate"),
        _ => "<unset>".into(),
    }
}
