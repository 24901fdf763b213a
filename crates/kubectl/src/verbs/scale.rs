//! `scale`.

use crate::api::Found;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

pub(super) fn scale(k: &mut Kubectl) -> Result {
    k.flags.required("replicas")?;
    let replicas = k.flags.integer("replicas").filter(|count| *count >= 0);
    let replicas = replicas.ok_or_else(|| {
        Error::new("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")
    })?;
    let selection = k.select(&k.arguments(), false)?;
    let failures = Error::all(k.failures(&selection));
    if selection.found.is_empty() {
        let cause = failures.err().unwrap_or_else(Error::silent);
        let why = cause.text.split_once(": ").map_or("", |(_, why)| why);
        return Err(Error {
            hints: cause.hints.clone(),
            ..Error::new(format!("no objects passed to scale {why}").trim_end())
        });
    }
    for found in Found::one_by_one(&selection.found) {
        budget::check()?;
        if !matches!(
            found.kind.stored.as_str(),
            "Deployment" | "ReplicaSet" | "StatefulSet" | "ReplicationController"
        ) {
            return Err(Error::plain(
                "Error from server (NotFound): the server could not find the requested resource",
            ));
        }
        let mut document = found.document().clone();
        let current = document.int("spec.replicas");
        if let Some(expected) =
            k.flags.integer("current-replicas").filter(|count| *count >= 0 && *count != current)
        {
            return Err(Error::new(format!("Expected replicas to be {expected}, was {current}")));
        }
        document.set("spec.replicas", replicas);
        k.save(&found, document, "scaled")?;
    }
    failures
}
