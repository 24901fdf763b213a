//! `rollout`.

mod history;
mod status;

pub(super) use history::{history, undo};
pub(super) use status::status;

use crate::api::Found;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

fn rolls(found: &Found) -> bool {
    matches!(found.kind.stored.as_str(), "Deployment" | "DaemonSet" | "StatefulSet")
}

/// The objects, and the errors for those that can't be had. Here a type alone means all its objects.
fn select(k: &mut Kubectl) -> Result<(Vec<Found>, Vec<Error>)> {
    if k.arguments().is_empty() && k.flags.get("filename").is_none() {
        return Err(Error::new("required resource not specified"));
    }
    let selection = k.select(&k.arguments(), true)?;
    if selection.found.is_empty() && !selection.listed.is_empty() {
        k.report_none(&selection.listed);
    }
    let errors = k.failures(&selection);
    Ok((selection.found, errors))
}

fn each(k: &mut Kubectl, action: &mut dyn FnMut(&mut Kubectl, &Found) -> Result) -> Result {
    let (all, mut errors) = select(k)?;
    errors.extend(all.iter().filter_map(|found| action(k, found).err()));
    Error::all(errors)
}

fn refusal(found: &Found, why: &str) -> Error {
    Error::new(format!("{} {:?} {why}", found.kind.resource(), found.name()))
}

pub(super) fn restart(k: &mut Kubectl) -> Result {
    each(k, &mut |k, found| {
        let mut document = found.document().clone();
        if !rolls(found) {
            return Err(refusal(found, "restarting is not supported"));
        } else if document.is("spec.paused") {
            return Err(refusal(found, "can't restart paused deployment (run rollout resume first)"));
        }
        let annotations = document.map_mut("spec.template.metadata.annotations");
        annotations.insert("kubectl.kubernetes.io/restartedAt".into(), k.cluster().timestamp().into());
        k.save(found, document, "restarted")
    })
}

/// `pause` and `resume`.
pub(super) fn pause(k: &mut Kubectl) -> Result {
    let pausing = k.command == "rollout pause";
    let [unsupported, needless, done] = match pausing {
        true => ["pausing is not supported", "is already paused", "paused"],
        false => ["resuming is not supported", "is not paused", "resumed"],
    };
    each(k, &mut |k, found| {
        let mut document = found.document().clone();
        if found.kind.stored != "Deployment" {
            return Err(refusal(found, unsupported));
        } else if document.is("spec.paused") == pausing {
            return Err(refusal(found, needless));
        }
        document.set("spec.paused", pausing);
        k.save(found, document, done)
    })
}
