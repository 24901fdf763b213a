//! `edit`, in two steps. The first writes the object to a file and asks for it to be opened. Saving runs the
//! same command with `KUBE_EDITOR='cp FILE'`, which would do the same on a real cluster.

use cluster::ApiError;
use manifest::{Stage, to_yaml};
use serde_json::Value;

use super::apply::LAST_APPLIED;
use crate::api::{Found, immutable_hint, server_error};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;
use crate::shell::programs::command_line;
use crate::{Hint, Request, quote};

const SCRATCH: &str = "/tmp/kubectl-edit.yaml";
const INTERACTIVE: [&str; 4] = ["", "vi", "vim", "nano"];

/// What changes by itself while the file is open.
const SERVER_FIELDS: [&str; 3] = ["metadata.resourceVersion", "metadata.generation", "status"];

pub(super) async fn edit(k: &mut Kubectl<'_, '_>) -> Result {
    let selection = k.select(&k.arguments(), true)?;
    Error::all(k.failures(&selection))?;
    let found = match selection.found.as_slice() {
        [] => return Err(Error::new("edit cancelled, no objects found")),
        [found] => found,
        _ => return Err(Error::not_simulated(&k.line).when("several objects at once")),
    };
    let variables = &k.process.shell.variables;
    let editor = variables.get("KUBE_EDITOR").or(variables.get("EDITOR")).cloned().unwrap_or_default();
    if INTERACTIVE.contains(&editor.as_str()) {
        return open(k, found);
    }
    k.process.write(SCRATCH, to_yaml(found.document()))?;
    let ran = k.process.include(&command_line(&editor, &[SCRATCH.into()]), "", k.out).await;
    let result = match ran {
        Ok(()) if k.out.status == 0 => save(k, found, editor.strip_prefix("cp ")),
        _ => Err(Error::new(format!("there was a problem with the editor {editor:?}"))),
    };
    k.process.remove(SCRATCH);
    result
}

fn open(k: &mut Kubectl, found: &Found) -> Result {
    let key = found.key();
    let file = format!("edit-{}-{}.yaml", found.kind.name.to_lowercase(), key.name);
    k.process.write(&file, to_yaml(found.document()))?;
    let mut arguments = vec![found.kind.named(&key.name)];
    arguments.extend(found.kind.namespaced.then(|| format!("--namespace={}", key.namespace)));
    arguments.extend(
        ["subresource", "validate"]
            .iter()
            .filter_map(|flag| Some(format!("--{flag}={}", k.flags.get(flag)?))),
    );
    let save_command = command_line(
        &format!("KUBE_EDITOR={} kubectl edit", quote(&format!("cp {}", quote(&file)))),
        &arguments,
    );
    k.out.hint(Hint::SaveToApply(file.clone()));
    k.out.request = Some(Request::Edit { file, save_command });
    Ok(())
}

/// `source` is the file that the user sees, where the editor only copied one.
fn save(k: &mut Kubectl, found: &Found, source: Option<&str>) -> Result {
    let (live, text) = (found.document(), k.process.read(SCRATCH).unwrap_or_default());
    let cancelled = |error: Error| {
        let hints = crate::api::problems(&text, source, manifest::Mode::Strict);
        let text = format!("{}\nerror: Edit cancelled, no valid changes were saved.", error.text);
        Error { text, hints: [error.hints, hints].concat(), ..error }
    };
    let parsed = manifest::parse(&text);
    if let Some(why) = parsed.problems.iter().find_map(|problem| problem.kubectl_message()) {
        return Err(cancelled(Error::new(format!("error parsing edited-file: {why}"))));
    }
    let Some(mut edited) = parsed.documents.into_iter().next().map(|document| document.value) else {
        k.out.warn("Edit cancelled, saved file was empty.");
        return Ok(());
    };
    if ["apiVersion", "kind", "metadata.name", "metadata.namespace"]
        .iter()
        .any(|field| edited.at(field) != live.at(field))
    {
        return Err(Error::new("At least one of apiVersion, kind and name was changed"));
    }
    refresh(&mut edited, live, k.flags.text("subresource"));
    if edited == *live {
        k.out.warn("Edit cancelled, no changes made.");
        return Ok(());
    }
    let stored = k.update(edited, k.validation()?).map_err(|error| {
        let mut failure = server_error(&error, "").hint(source.and_then(|file| immutable_hint(&error, file)));
        if matches!(&error, ApiError::Rejected(rejection) if rejection.stage() == Stage::Invalid) {
            failure.text =
                format!("error: {} {:?} is invalid\n{}", found.kind.resource(), found.name(), failure.text);
        }
        cancelled(failure)
    })?;
    k.confirm(&found.kind, &stored, "edited")
}

/// Brings up to date what the cluster has written since the file was opened, so that it can be saved twice.
fn refresh(edited: &mut Value, live: &Value, subresource: &str) {
    for field in SERVER_FIELDS.into_iter().filter(|field| *field != subresource && live.has(field)) {
        edited.set(field, live.at(field).clone());
    }
    for key in ["deployment.kubernetes.io/revision", "deprecated.daemonset.template.generation", LAST_APPLIED]
    {
        if let Some(value) = live.at("metadata.annotations").get(key) {
            edited.map_mut("metadata.annotations").insert(key.into(), value.clone());
        }
    }
}
