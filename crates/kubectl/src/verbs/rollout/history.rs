//! `rollout history` and `rollout undo`. A Deployment's revisions are its ReplicaSets; the other workloads
//! keep ControllerRevisions.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{each, rolls};
use crate::api::{CHANGE_CAUSE, Found};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::{Json, or_none};
use crate::print::describe;

struct Revision {
    template: Value,
    cause: String,
}

fn revisions(k: &Kubectl, found: &Found, role: &str) -> Result<BTreeMap<i64, Revision>> {
    if !rolls(found) {
        let kind = found.kind.qualified(&found.kind.name);
        return Err(Error::new(format!("no {role} has been implemented for {kind:?}")));
    }
    let kind = if found.kind.name == "Deployment" { "ReplicaSet" } else { "ControllerRevision" };
    let revision = |document: &Value| {
        let number = document
            .annotation("deployment.kubernetes.io/revision")
            .parse()
            .unwrap_or(document.int("revision"));
        let mut template = document.get("data").unwrap_or(document).at("spec.template").clone();
        template.unset("$patch");
        (number, Revision { template, cause: document.annotation(CHANGE_CAUSE).into() })
    };
    Ok(describe::owned(k.cluster(), found.object(), kind)
        .iter()
        .map(|object| revision(&object.document))
        .collect())
}

pub(crate) fn history(k: &mut Kubectl) -> Result {
    each(k, &mut |k, found| {
        let (revisions, name) = (revisions(k, found, "history viewer")?, found.kind.named(found.name()));
        let text = match k.flags.integer("revision").unwrap_or(0) {
            0 => {
                let rows = revisions
                    .iter()
                    .map(|(number, revision)| format!("{number}\t{}\n", or_none(&revision.cause)));
                format!(
                    "{name} \n{}",
                    describe::aligned(&format!("REVISION\tCHANGE-CAUSE\n{}", rows.collect::<String>()))
                )
            }
            number => {
                let revision = revisions
                    .get(&number)
                    .ok_or_else(|| Error::new("unable to find the specified revision"))?;
                format!(
                    "{name} with revision #{number}\n{}",
                    describe::template_with_tabs(&revision.template)
                )
            }
        };
        k.out.say(&text);
        Ok(())
    })
}

pub(crate) fn undo(k: &mut Kubectl) -> Result {
    each(k, &mut |k, found| {
        let (mut revisions, mut document) = (revisions(k, found, "rollbacker")?, found.document().clone());
        let number = match k.flags.integer("to-revision").unwrap_or(0) {
            0 => *revisions.keys().nth_back(1).ok_or_else(|| match found.kind.name.as_str() {
                "Deployment" => {
                    Error::new(format!("no rollout history found for deployment {:?}", found.name()))
                }
                _ => Error::new("no last revision to roll back to"),
            })?,
            number => number,
        };
        let missing = || Error::new(format!("unable to find specified revision {number} in history"));
        let Revision { mut template, cause } = revisions.remove(&number).ok_or_else(missing)?;
        if document.is("spec.paused") {
            return Err(Error::new(
                "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and \
                 try again",
            ));
        }
        template.unset("metadata.labels.pod-template-hash");
        if template == *document.at("spec.template") {
            return k.confirm(
                &found.kind,
                &document,
                &format!("skipped rollback (current template already matches revision {number})"),
            );
        }
        document.set("spec.template", template);
        if found.kind.name == "Deployment" {
            let annotations = document.map_mut("metadata.annotations");
            annotations.remove(CHANGE_CAUSE);
            annotations.extend((!cause.is_empty()).then(|| (CHANGE_CAUSE.into(), cause.into())));
        }
        k.save(found, document, "rolled back")
    })
}
