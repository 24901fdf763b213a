//! Requests that change the cluster, with the warnings that come back. A client-side dry run sends none.

use budget::price;
use cluster::{ApiError, Cluster, DeleteOptions, Key};
use manifest::{FaultKind, Mode, Object, ProblemKind, Rejection, Size, to_yaml};
use serde_json::Value;
use std::sync::Arc;

use super::{Found, server_error};
use crate::Hint;
use crate::error::Result;
use crate::invocation::{DryRun, Kubectl, Validation};
use crate::json::Json;

pub(crate) const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";

type Answer<T> = std::result::Result<T, ApiError>;
type Request = fn(&mut Cluster, Value, Mode) -> Answer<Arc<Object>>;

impl Kubectl<'_, '_> {
    pub(crate) fn create(&mut self, document: Value, validation: Validation) -> Answer<Value> {
        self.send(Cluster::create, document, validation)
    }

    pub(crate) fn update(&mut self, document: Value, validation: Validation) -> Answer<Value> {
        let request =
            if self.flags.text("subresource") == "status" { Cluster::update_status } else { Cluster::update };
        self.send(request, document, validation)
    }

    /// Stores a changed copy of `found`, and confirms it.
    pub(crate) fn save(&mut self, found: &Found, mut document: Value, operation: &str) -> Result {
        // kubectl sends these changes as patches, which never conflict.
        if self.dry_run != DryRun::Client {
            document.unset("metadata.resourceVersion");
        }
        let stored = self.update(document, Validation::Warn).map_err(|error| server_error(&error, ""))?;
        self.confirm(&found.kind, &stored, operation)
    }

    pub(crate) fn delete(&mut self, key: &Key, options: DeleteOptions) -> Answer<()> {
        if self.dry_run != DryRun::Client {
            self.cluster_mut().delete(key, options)?;
            self.process.shell.applied.remove(key);
            self.changed = true;
        }
        Ok(())
    }

    pub(crate) fn evict(&mut self, pod: &Key) -> Answer<()> {
        if self.dry_run != DryRun::Client {
            self.cluster_mut().evict(pod)?;
            self.changed = true;
        }
        Ok(())
    }

    fn send(&mut self, request: Request, mut document: Value, validation: Validation) -> Answer<Value> {
        if self.flags.on("record") {
            document.map_mut("metadata.annotations").insert(CHANGE_CAUSE.into(), self.line.as_str().into());
        }
        _ = Size::of(&document).copy();
        if self.dry_run == DryRun::Client {
            return Ok(document);
        }
        // A strict request comes from a file, whose own lines are the ones to explain.
        let lenient = (validation != Validation::Strict).then(|| document.clone());
        let mut answer = request(self.cluster_mut(), document, Mode::Strict);
        if let (Err(ApiError::Rejected(rejection)), Some(document)) = (&answer, lenient) {
            let unknown = rejection.faults.iter().filter(|fault| fault.kind == FaultKind::UnknownField);
            for fault in unknown.filter(|_| validation == Validation::Warn) {
                self.out.warn(&format!("Warning: {fault}"));
            }
            self.explain(&document, rejection);
            answer = request(self.cluster_mut(), document, Mode::Lenient);
        }
        let object = answer?;
        self.changed = true;
        for warning in object.warnings.iter().filter(|warning| warning.kind == FaultKind::Discouraged) {
            let line = format!("Warning: {warning}");
            if budget::allows(price::COPIED_BYTE, self.out.stderr.len()) && !self.out.stderr.contains(&line) {
                self.out.warn(&line);
            }
        }
        object.notes().into_iter().for_each(|note| self.out.hint(Hint::Note(note)));
        Ok(Arc::try_unwrap(object).map_or_else(|shared| shared.document.clone(), |object| object.document))
    }

    /// Hints at what is wrong with a document, or is about to be dropped from it.
    fn explain(&mut self, document: &Value, rejection: &Rejection) {
        let from_file = self.flags.get("filename").is_some() || self.command == "edit";
        for problem in manifest::read(&to_yaml(document), Mode::Strict).problems {
            let ProblemKind::Fault { fault, .. } = &problem.kind else { continue };
            let met = rejection.faults.iter().any(|met| met.path == fault.path);
            if met && (!from_file || fault.kind == FaultKind::UnknownField) {
                self.out.hint(Hint::Field(Box::new(problem)));
            }
        }
    }
}
