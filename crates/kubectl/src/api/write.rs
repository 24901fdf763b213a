//! Requests that change the cluster, with the warnings that come back. A client-side dry run sends none.

use cluster::{ApiError, Cluster, DeleteOptions, Key};
use manifest::{FaultKind, Mode, Object};
use serde_json::Value;
use std::sync::Arc;

use super::{Found, server_error};
use crate::Hint;
use crate::error::Result;
use crate::invocation::{DryRun, Kubectl, Validation};
use crate::json::Json;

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
    pub(crate) fn save(&mut self, found: &Found, document: Value, operation: &str) -> Result {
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
            document
                .map_mut("metadata.annotations")
                .insert("kubernetes.io/change-cause".into(), self.line.as_str().into());
        }
        if self.dry_run == DryRun::Client {
            return Ok(document);
        }
        let object = match validation {
            Validation::Warn => match request(self.cluster_mut(), document.clone(), Mode::Strict) {
                Err(ApiError::Rejected(rejection)) => {
                    let unknown =
                        rejection.faults.iter().filter(|fault| fault.kind == FaultKind::UnknownField);
                    unknown.for_each(|fault| self.out.warn(&format!("Warning: {fault}")));
                    request(self.cluster_mut(), document, Mode::Lenient)
                }
                answer => answer,
            },
            _ => request(self.cluster_mut(), document, validation.mode()),
        }?;
        self.changed = true;
        for warning in object.warnings.iter().filter(|warning| warning.kind == FaultKind::Discouraged) {
            let line = format!("Warning: {warning}");
            if !self.out.stderr.contains(&line) {
                self.out.warn(&line);
            }
        }
        object.notes().into_iter().for_each(|note| self.out.hint(Hint::Note(note)));
        Ok(Arc::try_unwrap(object).map_or_else(|shared| shared.document.clone(), |object| object.document))
    }
}
