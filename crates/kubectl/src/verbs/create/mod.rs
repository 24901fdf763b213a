//! `create`, `run` and `expose`: objects from files, and objects made from flags.

mod objects;
mod service;
mod workloads;

use cluster::ApiError;
use manifest::Stage;
pub(super) use objects::{budget, configmap, namespace, priority_class, quota, secret, service_account};
use serde_json::Value;
pub(super) use service::{expose, service};
pub(super) use workloads::{cronjob, deployment, job, run};

use super::apply::{require_files, with_last_applied};
use crate::api::{self, Kind, Manifest, server_error};
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl, Validation};
use crate::json::Json;

pub(super) async fn from_files(k: &mut Kubectl<'_, '_>) -> Result {
    require_files(k)?;
    k.each_manifest(|k, manifest| Box::pin(from_manifest(k, manifest))).await
}

async fn from_manifest(k: &mut Kubectl<'_, '_>, mut manifest: Manifest) -> Result {
    if k.flags.on("save-config") {
        manifest.value = with_last_applied(manifest.value);
    }
    let stored = k.create_manifest(&mut manifest)?;
    k.confirm(&manifest.kind, &stored, "created")
}

fn name(k: &Kubectl) -> Result<String> {
    match k.flags.arguments.as_slice() {
        [name] => Ok(name.clone()),
        names => Err(k.misuse(format!("exactly one NAME is required, got {}", names.len()))),
    }
}

/// Completes `document` with its kind, name and namespace, and creates it. For some kinds kubectl puts
/// `failed to create NOUN` before the server's error.
fn send(k: &mut Kubectl, kind: &str, name: &str, mut document: Value, noun: Option<&str>) -> Result {
    let kind = Kind::typed(k.cluster(), kind)?;
    document.set("apiVersion", kind.api_version());
    document.set("kind", kind.name.as_str());
    document.set("metadata.name", name);
    if let Some(overrides) = k.flags.get("overrides") {
        let style = k.flags.get("override-type").unwrap_or("merge");
        let style =
            api::patch_style(style).ok_or_else(|| Error::new(format!("invalid override type: {style}")))?;
        let overrides = serde_json::from_str(overrides).map_err(|_| Error::new("Invalid JSON Patch"))?;
        document = api::patched(style, &document, &overrides)?;
    }
    if kind.namespaced && (k.dry_run != DryRun::Client || k.explicit_namespace().is_some()) {
        document.set("metadata.namespace", k.namespace());
    }
    if k.flags.on("save-config") {
        document = with_last_applied(document);
    }
    // kubectl decodes an override into its own types, which drops the fields that they lack.
    let stored = k.create(document, Validation::Ignore).map_err(|error| match noun {
        Some(noun) => Error::new(format!("failed to create {noun}: {error}")),
        None => match &error {
            ApiError::Rejected(rejection) if rejection.stage() == Stage::BadRequest => {
                Error::new(rejection.causes().join(", "))
            }
            _ => server_error(&error, ""),
        },
    })?;
    k.confirm(&kind, &stored, if k.command == "expose" { "exposed" } else { "created" })
}

/// A list such as `app=web,tier=front`.
fn labels(text: &str) -> Result<Value> {
    let pair = |pair: &str| match pair.split('=').collect::<Vec<_>>()[..] {
        [key, value] if !key.is_empty() => Ok((key.to_owned(), value.to_owned())),
        _ => Err(Error::new(format!("unexpected label spec: {pair}"))),
    };
    text.split(',').map(pair).collect()
}

fn number_or_text(text: &str) -> Value {
    text.parse::<i32>().map_or(text.into(), Value::from)
}
