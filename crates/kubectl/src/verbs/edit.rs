//! `edit`, in two steps. The first writes the object to a file and asks for it to be opened. The second is
//! `save FILE`, which stands for closing the editor. An editor that needs no person, such as `sed -i`, does both.

use std::sync::Arc;

use cluster::{ApiError, Key, PatchStyle};
use manifest::{Mode, Size, Stage, to_yaml};
use serde_json::Value;

use super::apply::LAST_APPLIED;
use crate::api::{self, Found, immutable_hint, server_error};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::{Json, go_source};
use crate::shell::programs::{Call, command_line};
use crate::three_way::two_way;
use crate::{Hint, Refused, Request};

const SCRATCH: &str = "/tmp/kubectl-edit.yaml";
const INTERACTIVE: [&str; 4] = ["", "vi", "vim", "nano"];

/// What changes by itself while the file is open.
const SERVER_FIELDS: [&str; 3] = ["metadata.resourceVersion", "metadata.generation", "status"];

/// An edit whose editor has not been closed.
#[derive(PartialEq, Eq)]
pub(crate) struct OpenEdit {
    pub key: Key,
    /// The object as it was written to the file.
    pub opened: Value,
    pub subresource: Option<String>,
    pub validate: Option<String>,
}

/// What the editor has left.
#[derive(Clone, Copy)]
struct Edited<'a> {
    text: &'a str,
    /// The file that the user sees, whose edit ends if this is sent.
    source: Option<&'a str>,
    /// An open edit's file, copied in by `KUBE_EDITOR='cp FILE'`. Stored histories have that as their Save, which took
    /// a text without a `uid`.
    is_old_save: bool,
}

/// `save FILE`: goes on with the `kubectl edit` that opened the file.
pub(crate) async fn save(call: &mut Call<'_, '_>) -> Result {
    let [path] = call.arguments else { return Err(Error::plain("save: name one file")) };
    let file = path.trim_start_matches("./");
    call.process.open(call.name, file)?;
    let Some(OpenEdit { key, subresource, validate, .. }) =
        call.process.shell.edits.get(file).map(Arc::as_ref)
    else {
        return Err(Error::plain(format!("save: {file}: not a file that kubectl edit has open")));
    };
    let mut arguments = vec!["edit".into(), format!("{}/{}", key.kind.name().to_lowercase(), key.name)];
    let namespace = Some(&key.namespace).filter(|name| !name.is_empty());
    let flags =
        [("namespace", namespace), ("subresource", subresource.as_ref()), ("validate", validate.as_ref())];
    arguments.extend(flags.iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", (*value)?))));
    call.process.saving = Some(file.into());
    let (process, out) = (&mut *call.process, &mut *call.out);
    let call = &mut Call { process, out, name: "kubectl", arguments: &arguments, stdin: String::new() };
    let result = super::kubectl(call).await;
    call.process.saving = None;
    result.inspect_err(|error| call.process.note_refusal(0, error))
}

pub(super) async fn edit(k: &mut Kubectl<'_, '_>) -> Result {
    let selection = k.select(&k.arguments(), true)?;
    Error::all(k.failures(&selection))?;
    let found = match selection.found.as_slice() {
        [] => return Err(Error::new("edit cancelled, no objects found")),
        [found] => found,
        _ => return Err(Error::not_simulated(&k.line).when("several objects at once")),
    };
    if let Some(file) = k.process.saving.take()
        && let Some(edit) = k.process.shell.edits.get(&file).cloned()
    {
        let text = k.process.read(&file).unwrap_or_default();
        return send(k, found, &edit.opened, Edited { text: &text, source: Some(&file), is_old_save: false });
    }
    let variables = &k.process.shell.variables;
    let editor = variables.get("KUBE_EDITOR").or(variables.get("EDITOR")).cloned().unwrap_or_default();
    if INTERACTIVE.contains(&editor.as_str()) {
        return open(k, found);
    }
    k.process.write(SCRATCH, to_yaml(found.document()))?;
    let ran = k.process.include(&command_line(&editor, &[SCRATCH.into()]), "", k.out).await;
    let text = k.process.read(SCRATCH).unwrap_or_default();
    k.process.remove(SCRATCH);
    let source = editor.strip_prefix("cp ");
    let is_old_save = source.is_some_and(|file| k.process.shell.edits.contains_key(file));
    match ran {
        Ok(()) if k.out.status == 0 => {
            send(k, found, found.document(), Edited { text: &text, source, is_old_save })
        }
        _ => Err(Error::new(format!("there was a problem with the editor {editor:?}"))),
    }
}

/// Never writes over what someone has typed: it goes back to that, or takes another name.
fn open(k: &mut Kubectl, found: &Found) -> Result {
    let key = found.key();
    let stem = format!("edit-{}-{}", found.kind.name.to_lowercase(), key.name);
    let mut file = format!("{stem}.yaml");
    for number in 2.. {
        budget::check()?;
        // A history that has no record of the file is from when the file was always written anew.
        if k.process.is_unrecorded(&file) {
            break;
        }
        let Some(text) = k.process.read(&file) else { break };
        match k.process.shell.edits.get(&file).filter(|edit| edit.key == key) {
            Some(edit) if text == to_yaml(&edit.opened) => break,
            Some(_) => {
                k.out.hint(Hint::StillEditing(file.clone()));
                k.out.request = Some(Request::Edit { file });
                return Ok(());
            }
            None => file = format!("{stem}-{number}.yaml"),
        }
    }
    k.process.write(&file, to_yaml(found.document()))?;
    budget::keep(Size::of(found.document()).bytes());
    let [subresource, validate] = ["subresource", "validate"].map(|flag| k.flags.get(flag).map(String::from));
    let edit = OpenEdit { key, opened: found.document().clone(), subresource, validate };
    k.process.shell.edits.insert(file.clone(), Arc::new(edit));
    k.out.hint(Hint::SaveToApply(file.clone()));
    k.out.request = Some(Request::Edit { file });
    Ok(())
}

/// Sends what the editor has made of `opened`.
fn send(
    k: &mut Kubectl,
    found: &Found,
    opened: &Value,
    Edited { text, source, is_old_save }: Edited,
) -> Result {
    let (documents, unparsed) = k.documents(text);
    if let Some(why) = unparsed {
        return Err(cancelled(k, Error::new(format!("error parsing edited-file: {why}")), text, source));
    }
    match documents.into_iter().next().map(|edited| comparable(k, edited, opened, is_old_save)).transpose()? {
        None => k.out.warn("Edit cancelled, saved file was empty."),
        Some(edited) if edited == *opened => k.out.warn("Edit cancelled, no changes made."),
        Some(edited) => {
            let stored = update(k, found, opened, edited, source)
                .map_err(|error| cancelled(k, error, text, source))?;
            k.confirm(&found.kind, &stored, "edited")?;
        }
    }
    if let Some(file) = source {
        k.process.shell.edits.remove(file);
    }
    Ok(())
}

fn cancelled(k: &Kubectl, error: Error, text: &str, source: Option<&str>) -> Error {
    let hints = [error.hints, k.problems(text, source, Mode::Strict)].concat();
    Error {
        text: format!("{}\nerror: Edit cancelled, no valid changes were saved.", error.text),
        hints,
        ..error
    }
}

/// `edited`, with what it may leave out. Fails if it is another object than `opened`.
fn comparable(k: &Kubectl, mut edited: Value, opened: &Value, is_old_save: bool) -> Result<Value> {
    let is_exempt = is_old_save && edited.at("metadata.namespace") == opened.at("metadata.namespace");
    match (edited.text("metadata.namespace"), opened.text("metadata.namespace")) {
        (_, "") => edited.unset("metadata.namespace"),
        ("", namespace) => edited.set("metadata.namespace", namespace),
        (typed, namespace) if typed != namespace => {
            return Err(Error::new(format!(
                "the namespace from the provided object {typed:?} does not match the namespace {namespace:?}. \
                 You must pass '--namespace={typed}' to perform this operation."
            )));
        }
        _ => {}
    }
    if !is_exempt && opened.has("metadata.uid") {
        if edited.text("metadata.uid").is_empty() {
            let object = go_source(&edited);
            let message =
                format!("no original object found for &unstructured.Unstructured{{Object:{object}}}");
            return Err(Error::new(message).because(Refused::NoUid).hint(Hint::NoUid));
        }
        // A grader replays the text on other clusters, where the same object has another one.
        edited.set("metadata.uid", opened.at("metadata.uid").clone());
    }
    if ["apiVersion", "kind", "metadata.name"].iter().any(|field| edited.at(field) != opened.at(field)) {
        return Err(Error::new("At least one of apiVersion, kind and name was changed"));
    }
    refresh(&mut edited, opened, k.flags.text("subresource"));
    Ok(edited)
}

fn update(
    k: &mut Kubectl,
    found: &Found,
    opened: &Value,
    edited: Value,
    source: Option<&str>,
) -> Result<Value> {
    let key = found.key();
    let live = k.cluster().get(&key).ok_or_else(|| k.not_found(&found.kind, &key, ""))?;
    let patched = match live.document == *opened {
        true => edited,
        false => api::patched(PatchStyle::Strategic, &live.document, &two_way(opened, &edited))?,
    };
    let stored = k.update(patched, k.validation()?).map_err(|error| {
        let mut failure =
            server_error(&error, "").hint(source.and_then(|file| immutable_hint(&error, file, "")));
        if matches!(&error, ApiError::Rejected(rejection) if rejection.stage() == Stage::Invalid) {
            failure.text =
                format!("error: {} {:?} is invalid\n{}", found.kind.resource(), found.name(), failure.text);
        }
        failure
    })?;
    k.process.note_change(stored != live.document);
    Ok(stored)
}

/// What the cluster writes by itself is no part of an edit, so a file that has it otherwise changes nothing by that.
fn refresh(edited: &mut Value, opened: &Value, subresource: &str) {
    for field in SERVER_FIELDS.into_iter().filter(|field| *field != subresource && opened.has(field)) {
        edited.set(field, opened.at(field).clone());
    }
    for key in ["deployment.kubernetes.io/revision", "deprecated.daemonset.template.generation", LAST_APPLIED]
    {
        if let Some(value) = opened.at("metadata.annotations").get(key) {
            edited.map_mut("metadata.annotations").insert(key.into(), value.clone());
        }
    }
}
