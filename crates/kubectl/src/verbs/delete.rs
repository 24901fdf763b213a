//! `delete`.

use cluster::{Cascade, DeleteOptions, Key};
use futures_lite::future::yield_now;

use crate::Hint;
use crate::api::{Found, Kind, Waited, server_error};
use crate::error::{Error, Result};
use crate::flags::boolean;
use crate::invocation::{DryRun, Kubectl};
use crate::json::Json;

pub(super) async fn delete(k: &mut Kubectl<'_, '_>) -> Result {
    if !matches!(k.flags.text("output"), "" | "name") {
        return Err(Error::new(format!(
            "unexpected -o output mode: {}. We only support '-o name'",
            k.flags.text("output")
        )));
    }
    match k.flags.integer("grace-period") {
        Some(0..) if k.flags.on("now") => {
            return Err(Error::new("--now and --grace-period cannot be specified together"));
        }
        Some(1..) if k.flags.on("force") => {
            return Err(Error::new("--force and --grace-period greater than 0 cannot be specified together"));
        }
        _ => {}
    }
    if let Some(on) = boolean(k.flags.text("cascade")) {
        let instead = if on { "background" } else { "orphan" };
        k.out.warn(&format!(
            "warning: --cascade={on} is deprecated (boolean value) and can be replaced with \
             --cascade={instead}."
        ));
    }
    let selection = k.select(&k.arguments(), false)?;
    if k.flags.on("force") {
        k.out.warn(
            "Warning: Immediate deletion does not wait for confirmation that the running resource has been \
             terminated. The resource may continue to run on the cluster indefinitely.",
        );
    }
    let (mut errors, mut deleted) = (selection.errors, Vec::new());
    for found in Found::one_by_one(&selection.found) {
        budget::check()?;
        match delete_one(k, &found) {
            Ok(()) => deleted.push(found.key()),
            Err(error) => errors.push(error),
        }
        yield_now().await;
    }
    for (kind, key, file) in selection.missing.iter().filter(|_| !k.flags.on("ignore-not-found")) {
        let context = file.as_ref().map(|file| format!("error when deleting {file:?}: ")).unwrap_or_default();
        errors.push(k.not_found(kind, key, &context));
    }
    Error::all(errors)?;
    if selection.found.is_empty() && selection.missing.is_empty() {
        k.out.say("No resources found");
    }
    if k.flags.off("wait") || k.dry_run != DryRun::No { Ok(()) } else { wait_until_gone(k, &deleted).await }
}

pub(super) fn delete_one(k: &mut Kubectl, found: &Found) -> Result {
    let cascade = match k.flags.get("cascade").unwrap_or("background") {
        "background" | "true" => Cascade::Background,
        "foreground" => Cascade::Foreground,
        "orphan" | "false" => Cascade::Orphan,
        other => {
            return Err(Error::new(format!(
                r#"invalid cascade value ({other}). Must be "background", "foreground", or "orphan""#
            )));
        }
    };
    // `replace --force` means something else by the flag, and keeps the grace period.
    let force = k.flags.on("force") && (k.command == "delete" || k.flags.integer("grace-period") == Some(0));
    let key = found.key();
    k.delete(&key, DeleteOptions { cascade, force }).map_err(|error| server_error(&error, ""))?;
    let place =
        if found.kind.namespaced { format!(" from {} namespace", key.namespace) } else { String::new() };
    match k.flags.text("output") {
        "" => {
            let (kind, manner) = (found.kind.singular(), if force { "force " } else { "" });
            k.out.say(&format!("{kind} {:?} {manner}deleted{place}{}", key.name, k.dry_run_suffix()));
        }
        "name" => k.out.say(&found.kind.named(&key.name)),
        _ => {}
    }
    Ok(())
}

pub(super) async fn wait_until_gone(k: &mut Kubectl<'_, '_>, keys: &[Key]) -> Result {
    // A StatefulSet makes a pod of the same name at once, so what counts is that none is still terminating.
    let lingers = |k: &Kubectl, key: &Key| match k.cluster().pod(key) {
        Some(pod) => pod.terminating,
        None => k
            .cluster()
            .get(key)
            .is_some_and(|object| object.document["metadata"]["deletionTimestamp"].is_string()),
    };
    let timeout = k.flags.timeout().filter(|seconds| *seconds > 0);
    match k.wait(timeout, &mut |k| Ok(!keys.iter().any(|key| lingers(k, key)))).await? {
        Waited::Done => Ok(()),
        waited => {
            let left: Vec<_> = keys.iter().filter(|key| lingers(k, key)).collect();
            let timed_out = |key: &&Key| {
                let plural = Kind::typed(k.cluster(), key.kind.name())
                    .map(|kind| kind.plural.clone())
                    .unwrap_or_default();
                Error::new(format!("timed out waiting for the condition on {plural}/{}", key.name))
            };
            let timed_out =
                Error::all(left.iter().map(timed_out).collect()).err().unwrap_or_else(Error::silent);
            let mut error = k.gave_up(waited, timed_out, keys);
            error.hints.extend(left.iter().filter_map(|key| protection(k, key)));
            Err(error)
        }
    }
}

/// What keeps a claim or a volume that was deleted.
fn protection(k: &Kubectl, key: &Key) -> Option<Hint> {
    let object = k.cluster().get(key)?;
    let has =
        |finalizer: &str| object.document.list("metadata.finalizers").iter().any(|own| own == finalizer);
    match () {
        () if has("kubernetes.io/pvc-protection") => Some(Hint::ClaimInUse(key.name.clone())),
        () if has("kubernetes.io/pv-protection") => Some(Hint::VolumeInUse {
            volume: key.name.clone(),
            claim: object.document.at("spec.claimRef.name").as_str()?.into(),
        }),
        () => None,
    }
}
