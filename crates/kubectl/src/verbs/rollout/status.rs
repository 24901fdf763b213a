//! `rollout status`.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::Value;

use super::{rolls, select};
use crate::api::{Found, Waited};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

/// The line to print. It breaks when the rollout is done.
type Progress = Result<ControlFlow<String, String>>;

pub(crate) async fn status(k: &mut Kubectl<'_, '_>) -> Result {
    let (all, mut errors) = select(k)?;
    for found in &all {
        errors.extend(follow(k, found).await.err());
    }
    Error::all(errors)
}

async fn follow(k: &mut Kubectl<'_, '_>, found: &Found) -> Result {
    if !rolls(found) {
        return Err(Error::new(format!(
            "no status viewer has been implemented for {}",
            found.kind.qualified(&found.kind.name)
        )));
    }
    let running = found.document().annotation("deployment.kubernetes.io/revision");
    if let Some(wanted) =
        k.flags.get("revision").filter(|wanted| !["0", running].contains(wanted) && !running.is_empty())
    {
        return Err(Error::new(format!(
            "desired revision ({wanted}) is different from the running revision ({running})"
        )));
    }
    let (keys, mut said) = ([found.key()], String::new());
    let waited = k
        .wait(k.flags.timeout().filter(|seconds| *seconds > 0), &mut |k| {
            let object = k.cluster().get(&keys[0]).ok_or_else(|| Error::new("object has been deleted"))?;
            let progress = match object.kind.as_str() {
                "Deployment" => deployment(&object.document),
                _ if object.document.text("spec.updateStrategy.type") != "RollingUpdate" => {
                    Err(Error::new("rollout status is only available for RollingUpdate strategy type"))
                }
                "DaemonSet" => Ok(daemon_set(&object.document)),
                _ => Ok(stateful_set(&object.document)),
            };
            let progress = progress.map_err(|error| k.gave_up(Waited::TimedOut, error, &keys))?;
            let (Break(line) | Continue(line)) = &progress;
            if *line != said {
                k.out.say(line);
                said.clone_from(line);
            }
            Ok(progress.is_break() || k.flags.off("watch"))
        })
        .await?;
    if waited == Waited::Done {
        Ok(())
    } else {
        Err(k.gave_up(waited, Error::new("timed out waiting for the condition"), &keys))
    }
}

fn deployment(deployment: &Value) -> Progress {
    let name = deployment.text("metadata.name");
    if deployment.condition("Progressing").text("reason") == "ProgressDeadlineExceeded" {
        return Err(Error::new(format!("deployment {name:?} exceeded its progress deadline")));
    }
    let [wanted, all, updated, available] =
        ["spec.replicas", "status.replicas", "status.updatedReplicas", "status.availableReplicas"]
            .map(|field| deployment.int(field));
    let awaited = match () {
        () if updated < wanted => format!("{updated} out of {wanted} new replicas have been updated"),
        () if all > updated => format!("{} old replicas are pending termination", all - updated),
        () if available < updated => format!("{available} of {updated} updated replicas are available"),
        () => return Ok(Break(format!("deployment {name:?} successfully rolled out"))),
    };
    Ok(Continue(format!("Waiting for deployment {name:?} rollout to finish: {awaited}...")))
}

fn daemon_set(set: &Value) -> ControlFlow<String, String> {
    let name = set.text("metadata.name");
    let [wanted, updated, available] =
        ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"]
            .map(|field| set.at("status").int(field));
    let awaited = match () {
        () if updated < wanted => format!("{updated} out of {wanted} new pods have been updated"),
        () if available < wanted => format!("{available} of {wanted} updated pods are available"),
        () => return Break(format!("daemon set {name:?} successfully rolled out")),
    };
    Continue(format!("Waiting for daemon set {name:?} rollout to finish: {awaited}..."))
}

fn stateful_set(set: &Value) -> ControlFlow<String, String> {
    let [wanted, ready, updated] =
        ["spec.replicas", "status.readyReplicas", "status.updatedReplicas"].map(|field| set.int(field));
    let (current, next) = (set.text("status.currentRevision"), set.text("status.updateRevision"));
    match set.at("spec.updateStrategy.rollingUpdate.partition").as_i64().map(|partition| wanted - partition) {
        _ if ready < wanted => Continue(format!("Waiting for {} pods to be ready...", wanted - ready)),
        Some(due) if updated < due => Continue(format!(
            "Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
        )),
        Some(_) => Break(format!("partitioned roll out complete: {updated} new pods have been updated...")),
        None if current != next => Continue(format!(
            "waiting for statefulset rolling update to complete {updated} pods at revision {next}..."
        )),
        None => Break(format!(
            "statefulset rolling update complete {} pods at revision {current}...",
            set.int("status.currentReplicas")
        )),
    }
}
