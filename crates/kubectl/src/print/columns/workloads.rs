//! The columns of the objects that make pods.

use manifest::{Object, View};
use serde_json::Value;

use super::{AGE, Column, NAME, Row, computed, count, field};
use crate::json::{Json, or_none};
use crate::time;

const READY: Column = computed("READY", |row| {
    format!("{}/{}", row.document.int("status.readyReplicas"), row.document.int("spec.replicas"))
});
const CONTAINERS: Column = computed("CONTAINERS", |row| of_containers(row, "name")).wide();
const IMAGES: Column = computed("IMAGES", |row| of_containers(row, "image")).wide();
const SELECTOR: Column = computed("SELECTOR", |row| selector(row.object)).wide();

pub(super) const DEPLOYMENT: &[Column] = &[
    NAME,
    READY,
    count("UP-TO-DATE", "status.updatedReplicas"),
    count("AVAILABLE", "status.availableReplicas"),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

pub(super) const REPLICA_SET: &[Column] = &replicas(SELECTOR);
pub(super) const REPLICATION_CONTROLLER: &[Column] =
    &replicas(field("SELECTOR", "spec.selector").or_none().wide());

const fn replicas(selector: Column) -> [Column; 8] {
    [
        NAME,
        count("DESIRED", "spec.replicas"),
        count("CURRENT", "status.replicas"),
        count("READY", "status.readyReplicas"),
        AGE,
        CONTAINERS,
        IMAGES,
        selector,
    ]
}

pub(super) const STATEFUL_SET: &[Column] = &[NAME, READY, AGE, CONTAINERS, IMAGES];

pub(super) const DAEMON_SET: &[Column] = &[
    NAME,
    count("DESIRED", "status.desiredNumberScheduled"),
    count("CURRENT", "status.currentNumberScheduled"),
    count("READY", "status.numberReady"),
    count("UP-TO-DATE", "status.updatedNumberScheduled"),
    count("AVAILABLE", "status.numberAvailable"),
    field("NODE SELECTOR", "spec.template.spec.nodeSelector").or_none(),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

pub(super) const JOB: &[Column] = &[
    NAME,
    computed("STATUS", job_status),
    computed("COMPLETIONS", completions),
    computed("DURATION", duration),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

pub(super) const CRON_JOB: &[Column] = &[
    NAME,
    field("SCHEDULE", "spec.schedule"),
    field("TIMEZONE", "spec.timeZone").or_none(),
    computed("SUSPEND", |row| if row.document.is("spec.suspend") { "True" } else { "False" }.into()),
    computed("ACTIVE", |row| row.document.list("status.active").len().to_string()),
    field("LAST SCHEDULE", "status.lastScheduleTime").or_none(),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

pub(super) const CONTROLLER_REVISION: &[Column] =
    &[NAME, computed("CONTROLLER", controller).or_none(), count("REVISION", "revision"), AGE];

pub(in crate::print) fn selector(object: &Object) -> String {
    or_none(match &object.view {
        View::Workload(workload) => workload.selector.to_string(),
        View::DisruptionBudget(budget) => {
            budget.selector.as_ref().map(ToString::to_string).unwrap_or_default()
        }
        _ => String::new(),
    })
}

fn of_containers(row: &Row, field: &str) -> String {
    let spec = row.document.at(if row.object.kind == "CronJob" { "spec.jobTemplate.spec" } else { "spec" });
    spec.column("template.spec.containers", field).join(",")
}

fn job_status(row: &Row) -> String {
    let holds = |condition: &&str| row.document.condition(condition).text("status") == "True";
    ["Complete", "Failed", "Suspended", "FailureTarget"].into_iter().find(holds).unwrap_or("Running").into()
}

fn completions(row: &Row) -> String {
    let (done, spec) = (row.document.int("status.succeeded"), row.document.at("spec"));
    match (spec.at("completions").as_i64(), spec.int("parallelism")) {
        (None, parallelism @ 2..) => format!("{done}/1 of {parallelism}"),
        (wanted, _) => format!("{done}/{}", wanted.unwrap_or(1)),
    }
}

fn duration(row: &Row) -> String {
    let since = |field| row.cluster.age(row.document.text(field));
    let ran = since("status.startTime")
        .map(|start| start.saturating_sub(since("status.completionTime").unwrap_or(0)));
    ran.map(time::human).unwrap_or_default()
}

fn controller(row: &Row) -> String {
    let name = |owner: &Value| format!("{}.apps/{}", owner.text("kind").to_lowercase(), owner.text("name"));
    row.document.list("metadata.ownerReferences").first().map(name).unwrap_or_default()
}
