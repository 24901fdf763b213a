//! `apply` and `replace`: two ways to make an object match a manifest.

use std::sync::Arc;

use cluster::{ApiError, DeleteOptions, PatchStyle};
use serde_json::Value;

use super::delete;
use crate::api::{self, Manifest, immutable_hint, patch_error, server_error};
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl};
use crate::json::{Json, compact};
use crate::three_way::three_way;
use crate::{Hint, Refused};

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

fn last_applied(live: &Value) -> Value {
    serde_json::from_str(live.annotation(LAST_APPLIED)).unwrap_or_default()
}

/// The manifest, with a copy of itself in an annotation.
pub(super) fn with_last_applied(mut manifest: Value) -> Value {
    manifest.map_mut("metadata.annotations").remove(LAST_APPLIED);
    let copy = compact(&manifest) + "\n";
    manifest.map_mut("metadata.annotations").insert(LAST_APPLIED.into(), copy.into());
    manifest
}

pub(super) fn require_files(k: &Kubectl) -> Result {
    match (k.arguments().as_slice(), k.flags.get("filename")) {
        ([_, ..], _) => Err(k.misuse(format!("Unexpected args: [{}]", k.arguments().join(" ")))),
        (_, None) => Err(Error::new("must specify one of -f and -k")),
        _ => Ok(()),
    }
}

pub(super) async fn apply(k: &mut Kubectl<'_, '_>) -> Result {
    require_files(k)?;
    if k.flags.on("force-conflicts") && !k.flags.on("server-side") {
        return Err(Error::new("--force-conflicts only works with --server-side"));
    }
    k.each_manifest(|k, manifest| Box::pin(apply_one(k, manifest))).await
}

async fn apply_one(k: &mut Kubectl<'_, '_>, mut manifest: Manifest) -> Result {
    let server_side = k.flags.on("server-side");
    if manifest.key.name.is_empty() {
        return Err(nameless(&manifest));
    }
    if !server_side {
        manifest.value = with_last_applied(manifest.value);
    }
    let sent = server_side.then(|| Arc::new(manifest.value.clone()));
    let live = k.cluster().get(&manifest.key);
    let (stored, operation) = match &live {
        None => (k.create_manifest(&mut manifest)?, "created"),
        Some(live) => configure(k, &mut manifest, &live.document).await?,
    };
    if stored.text("kind") == "Status" && !manifest.kind.custom {
        return Err(Error::new("object does not implement the Object interfaces"));
    }
    k.process.note_change(live.is_none_or(|live| live.document != stored));
    k.process.shell.applied.extend(sent.map(|sent| (manifest.key, sent)));
    k.confirm(&manifest.kind, &stored, if server_side { "serverside-applied" } else { operation })
}

fn nameless(manifest: &Manifest) -> Error {
    match manifest.value.text("metadata.generateName") {
        "" => Error::new(format!(
            "error when retrieving current configuration of:\n{}\nfrom server for: {:?}: resource name may \
             not be empty",
            manifest.kind.go_description(&manifest.key),
            manifest.file.name()
        )),
        prefix => Error::new(format!("from {prefix}: cannot use generate name with apply"))
            .because(Refused::GeneratedName)
            .hint(Hint::NeedsCreate),
    }
}

async fn configure(
    k: &mut Kubectl<'_, '_>,
    manifest: &mut Manifest,
    live: &Value,
) -> Result<(Value, &'static str)> {
    let Manifest { kind, key, file, .. } = &*manifest;
    let patch = if k.flags.on("server-side") {
        server_side_patch(k, manifest, live)?
    } else {
        if live.annotation(LAST_APPLIED).is_empty() {
            k.out.warn(&format!(
                "Warning: resource {}/{} is missing the {LAST_APPLIED} annotation which is required by \
                 kubectl apply. kubectl apply should only be used on resources created declaratively by \
                 either kubectl create --save-config or kubectl apply. The missing annotation will be \
                 patched automatically.",
                kind.plural, key.name
            ));
        }
        three_way(&last_applied(live), &manifest.value, live)
    };
    if patch.entries("").next().is_none() {
        return Ok((live.clone(), "unchanged"));
    }
    let patched = api::patched(PatchStyle::Strategic, live, &patch)?;
    let error = match k.update(patched, k.validation()?) {
        Ok(stored) => return Ok((stored, "configured")),
        Err(error) => error,
    };
    if k.flags.on("force") && immutable_hint(&error, "", "").is_some() {
        k.delete(key, DeleteOptions::default()).map_err(|error| server_error(&error, ""))?;
        delete::wait_until_gone(k, std::slice::from_ref(key)).await?;
        return Ok((k.create_manifest(manifest)?, "configured"));
    }
    let context = format!(
        "error when applying patch:\n{patch}\nto:\n{}\nfor: {1:?}: error when patching {1:?}: ",
        kind.go_description(key),
        file.name()
    );
    Err(patch_error(&error, &patch, &context).hint(immutable_hint(&error, &file.path, &file.text)))
}

/// Podplace keeps no field managers, so it refuses where a real server might find a conflict between them.
fn server_side_patch(k: &Kubectl, manifest: &Manifest, live: &Value) -> Result<Value> {
    let sent = k
        .process
        .shell
        .applied
        .get(&manifest.key)
        .map_or_else(|| last_applied(live), |sent| Value::clone(sent));
    let holds = |manifest: &Value| {
        let wanted = manifest::admit(manifest.clone(), manifest::Mode::Stored)
            .map_or(manifest.clone(), |object| object.document);
        let patched = api::patched(PatchStyle::Strategic, live, &wanted);
        patched.is_ok_and(|patched| {
            ["spec", "data", "metadata.labels"].iter().all(|part| patched.at(part) == live.at(part))
        })
    };
    if !(k.flags.on("force-conflicts") || holds(&sent) || holds(&manifest.value)) {
        let case = "something else has changed the object; --force-conflicts overrides it";
        return Err(Error::not_simulated("--force-conflicts=false").when(case));
    }
    Ok(three_way(&sent, &manifest.value, live))
}

pub(super) async fn replace(k: &mut Kubectl<'_, '_>) -> Result {
    require_files(k)?;
    if !k.flags.on("force") {
        if let Some(flag) = ["grace-period", "timeout"].into_iter().find(|flag| k.flags.get(flag).is_some()) {
            return Err(Error::new(format!("--{flag} must have --force specified")));
        }
        return k.each_manifest(|k, manifest| Box::pin(overwrite(k, manifest))).await;
    }
    if k.dry_run != DryRun::No {
        return Err(Error::new("--dry-run can not be used when --force is set"));
    }
    let selection = k.select(&[], false)?;
    if selection.errors.is_empty() {
        selection.found.iter().try_for_each(|found| delete::delete_one(k, found))?;
        let keys: Vec<_> = selection.found.iter().map(|found| found.key()).collect();
        delete::wait_until_gone(k, &keys).await?;
        return k.each_manifest(|k, manifest| Box::pin(remake(k, manifest))).await;
    }
    Error::all(selection.errors)
}

async fn remake(k: &mut Kubectl<'_, '_>, mut manifest: Manifest) -> Result {
    let stored = k.create_manifest(&mut manifest)?;
    k.confirm(&manifest.kind, &stored, "replaced")
}

async fn overwrite(k: &mut Kubectl<'_, '_>, manifest: Manifest) -> Result {
    let Manifest { kind, key, value, file, .. } = manifest;
    let annotated = k.flags.on("save-config") || !value.annotation(LAST_APPLIED).is_empty();
    let stored = k
        .update(if annotated { with_last_applied(value) } else { value }, k.validation()?)
        .map_err(|error| {
            let context = format!("error when replacing {:?}: ", file.name());
            match error {
                ApiError::NotFound { .. } => k.not_found(&kind, &key, &context),
                _ => server_error(&error, &context).hint(immutable_hint(&error, &file.path, &file.text)),
            }
        })?;
    k.confirm(&kind, &stored, "replaced")
}

impl Kubectl<'_, '_> {
    /// Sends the manifest's value, which it takes.
    pub(super) fn create_manifest(&mut self, manifest: &mut Manifest) -> Result<Value> {
        let context = format!("error when creating {:?}: ", manifest.file.name());
        self.create(manifest.value.take(), self.validation()?).map_err(|error| server_error(&error, &context))
    }
}
