//! The objects in the files that `-f` names.

use std::rc::Rc;

use budget::price;
use cluster::{ApiError, Key};
use futures_lite::future::yield_now;
use manifest::{Mode, Problem, ResourceType, SCHEDULER_CONFIG_KIND, Size, parse_selector};
use serde_json::Value;

use super::Kind;
use crate::error::{Error, Result, Running};
use crate::invocation::{Kubectl, Validation};
use crate::json::Json;
use crate::{Hint, Refused};

pub(crate) const MOST_HINTS: usize = 5;

pub(crate) struct Manifest {
    pub kind: Rc<Kind>,
    pub key: Key,
    /// As typed, plus its namespace.
    pub value: Value,
    pub file: Rc<File>,
    /// Its place among the objects of the file.
    pub entry: usize,
}

pub(crate) struct File {
    /// `-` for standard input.
    pub path: String,
    pub text: String,
    mode: Mode,
}

impl File {
    /// As kubectl's errors call it.
    pub(crate) fn name(&self) -> &str {
        if self.path == "-" { "STDIN" } else { &self.path }
    }

    fn hints(&self, k: &Kubectl) -> Vec<Hint> {
        k.problems(&self.text, Some(self.path.as_str()).filter(|path| *path != "-"), self.mode)
    }
}

impl Kubectl<'_, '_> {
    /// What Podplace's own reader finds wrong with a file.
    pub(crate) fn problems(&self, text: &str, file: Option<&str>, mode: Mode) -> Vec<Hint> {
        if self.process.entries_of(text).is_some() {
            return Vec::new();
        }
        let hint = |problem| Hint::Manifest { file: file.map(String::from), problem: Box::new(problem) };
        let problems = manifest::read(text, mode).problems.into_iter();
        problems.filter(Problem::is_error).take(MOST_HINTS).map(hint).collect()
    }

    /// The documents that kubectl reads of a text, which it takes as a stream, and what it stops at.
    pub(crate) fn documents(&self, text: &str) -> (Vec<Value>, Option<String>) {
        if let Some(entries) = self.process.entries_of(text) {
            return (entries.iter().map(|entry| entry.typed.clone()).collect(), None);
        }
        let parsed = manifest::parse(text);
        let broken =
            parsed.problems.iter().find_map(|problem| Some((problem.span.start, problem.kubectl_message()?)));
        let readable = parsed.documents.into_iter().take_while(|document| {
            broken.as_ref().is_none_or(|(at, _)| *at >= document.source.span(&Default::default()).start)
        });
        (readable.map(|document| document.value).collect(), broken.map(|(_, why)| why))
    }

    /// Does `action` with each object, and goes on after one that fails.
    pub(crate) async fn each_manifest(
        &mut self,
        action: for<'a> fn(&'a mut Kubectl, Manifest) -> Running<'a>,
    ) -> Result {
        let (manifests, mut errors) = self.manifests()?;
        if manifests.is_empty() && errors.is_empty() && self.command != "replace" {
            return Err(Error::new(format!("no objects passed to {}", self.command)));
        }
        let mut explained = Vec::new();
        for manifest in manifests {
            let (file, entry) = (manifest.file.clone(), manifest.entry);
            Size::of(&manifest.value).copy()?;
            yield_now().await;
            let Err(mut error) = action(self, manifest).await else { continue };
            self.process.note_refusal(entry, &error);
            if !explained.contains(&file.path) {
                explained.push(file.path.clone());
                error.hints.extend(file.hints(self));
            }
            errors.push(error);
        }
        Error::all(errors)
    }

    /// The objects that kubectl can read, and its errors for the rest.
    pub(super) fn manifests(&mut self) -> Result<(Vec<Manifest>, Vec<Error>)> {
        let selector = parse_selector(self.flags.text("selector")).map_err(Error::new)?;
        let (mut manifests, mut errors) = (Vec::new(), Vec::new());
        for file in self.files()? {
            let ((documents, unparsed), before) = (self.documents(&file.text), errors.len());
            let mut broken = unparsed.map(|why| format!("error parsing {}: {why}", file.name()));
            for (entry, document) in documents.into_iter().enumerate() {
                budget::hold(Size::of(&document).bytes())?;
                budget::spend(price::SELECTED_OBJECT, 1)?;
                // kubectl stops at the first document that isn't an object of some kind.
                if let Some(why) = untyped(&document).filter(|_| file.mode == Mode::Strict) {
                    let advice =
                        "if you choose to ignore these errors, turn validation off with --validate=false";
                    broken = Some(format!(
                        "error validating {:?}: error validating data: {why}; {advice}",
                        file.name()
                    ));
                    break;
                }
                let labels =
                    document.entries("metadata.labels").map(|(key, value)| (key.clone(), value.show("")));
                if !selector.matches(&labels.collect()) {
                    continue;
                }
                match self.locate(document, &file, entry) {
                    Ok(manifest) => manifests.push(manifest),
                    Err(error) => {
                        self.process.note_refusal(entry, &error);
                        errors.push(error);
                    }
                }
            }
            errors.extend(broken.map(Error::new));
            if let Some(error) = errors.get_mut(before) {
                error.hints.extend(file.hints(self));
            }
        }
        Ok((manifests, errors))
    }

    fn files(&mut self) -> Result<Vec<Rc<File>>> {
        let mode = self.validation().map(Validation::mode)?;
        let mut files = Vec::new();
        for path in self.flags.items("filename") {
            if path.starts_with("http://") || path.starts_with("https://") {
                let refusal = Error::not_simulated(format!("kubectl {} -f URL", self.command));
                return Err(Error { hints: vec![Hint::NoNetwork], ..refusal });
            }
            budget::hold_text(if path == "-" { self.stdin.len() } else { 0 })?;
            let text = if path == "-" { Some(self.stdin.to_owned()) } else { self.process.read(&path) };
            if let Some(text) = text {
                files.push(Rc::new(File { path, text, mode }));
                continue;
            }
            let mut inside = self.process.directory(&path, self.flags.on("recursive"));
            inside
                .retain(|name| [".yaml", ".yml", ".json"].iter().any(|extension| name.ends_with(extension)));
            if inside.is_empty() {
                return Err(Error::new(format!("the path {path:?} does not exist"))
                    .hint(self.process.no_such_file(&path)));
            }
            for path in inside {
                files.extend(self.process.read(&path).map(|text| Rc::new(File { path, text, mode })));
            }
        }
        Ok(files)
    }

    fn locate(&self, mut value: Value, file: &Rc<File>, entry: usize) -> Result<Manifest> {
        let undecodable = |why: &str| Error::new(format!("unable to decode {:?}: {why}", file.name()));
        if value.text("kind").is_empty() {
            return Err(undecodable(&format!("Object 'Kind' is missing in '{value}'")));
        }
        if let Some(why) = unreadable_metadata(value.at("metadata")) {
            return Err(undecodable(&why));
        }
        let (name, typed) = (value.text("metadata.name"), value.text("metadata.namespace"));
        let (api_version, kind) = (value.text("apiVersion"), value.text("kind"));
        let kind = Kind::declared(self.cluster(), api_version, kind).ok_or_else(|| {
            // kubectl finds a kind that is written in lower case, and leaves it to the server to refuse.
            let meant = ResourceType::by_name(kind).filter(|known| known.api_version == api_version);
            if let Some(ResourceType { kind: meant, version, .. }) =
                meant.filter(|known| known.kind.to_lowercase() == kind)
            {
                return Error::plain(format!(
                    "Error from server (BadRequest): error when creating {:?}: {kind} in version {version:?} \
                     cannot be handled as a {meant}: no kind {kind:?} is registered for version \
                     {api_version:?}",
                    file.name()
                ));
            }
            let error = Error::new(format!(
                "resource mapping not found for name: {name:?} namespace: {typed:?} from {:?}: no matches \
                 for kind {kind:?} in version {api_version:?}\nensure CRDs are installed first",
                file.name()
            ))
            .because(Refused::Server(ApiError::UnknownKind {
                api_version: api_version.into(),
                kind: kind.into(),
            }));
            if kind == SCHEDULER_CONFIG_KIND { error.hint(Hint::ConfigIsNoObject) } else { error }
        })?;
        let key = kind.key(if typed.is_empty() { self.namespace() } else { typed }, name);
        match self.explicit_namespace() {
            _ if !kind.namespaced => value.unset("metadata.namespace"),
            Some(flag) if flag != key.namespace => {
                return Err(Error::new(format!(
                    "the namespace from the provided object {typed:?} does not match the namespace {flag:?}. \
                     You must pass '--namespace={typed}' to perform this operation."
                )));
            }
            _ => value.set("metadata.namespace", key.namespace.as_str()),
        }
        Ok(Manifest { kind, key, value, file: file.clone(), entry })
    }
}

fn untyped(value: &Value) -> Option<&'static str> {
    match (value.text("apiVersion"), value.text("kind")) {
        _ if !value.is_object() => Some("invalid object to validate"),
        ("", "") => Some("[apiVersion not set, kind not set]"),
        ("", _) => Some("apiVersion not set"),
        (_, "") => Some("kind not set"),
        _ => None,
    }
}

/// kubectl decodes the metadata itself, so a wrong type there never reaches the server.
fn unreadable_metadata(metadata: &Value) -> Option<String> {
    let mistyped = |value: &Value, field: &str, wanted: &str| {
        let found = crate::json::type_name(value);
        let fits = value.is_null() || found == if wanted == "string" { "string" } else { "object" };
        let place = format!("Go struct field ObjectMeta.metadata.{field} of type {wanted}");
        (!fits).then(|| format!("json: cannot unmarshal {found} into {place}"))
    };
    metadata.entries("").find_map(|(field, value)| match field.as_str() {
        "name" | "namespace" | "generateName" => mistyped(value, field, "string"),
        "labels" | "annotations" => mistyped(value, field, "map[string]string")
            .or_else(|| value.entries("").find_map(|(_, entry)| mistyped(entry, field, "string"))),
        _ => None,
    })
}
