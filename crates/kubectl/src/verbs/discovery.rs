//! What the server says of itself: `api-resources`, `api-versions` and `version`.

use std::collections::BTreeSet;

use crate::api::Kind;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::print::{grid, row};

const VERSION: &str = "v1.34.3";

pub(super) fn api_resources(k: &mut Kubectl) -> Result {
    let mut kinds = Kind::all(k.cluster());
    kinds.retain(|kind| if kind.namespaced { !k.flags.off("namespaced") } else { !k.flags.on("namespaced") });
    kinds.retain(|kind| k.flags.get("api-group").is_none_or(|group| group == kind.group));
    kinds.sort_by(|a, b| (&a.group, &a.plural).cmp(&(&b.group, &b.plural)));
    match k.flags.text("output") {
        "name" => kinds.iter().for_each(|kind| k.out.say(&kind.resource())),
        "" => {
            let header = if k.flags.on("no-headers") {
                ""
            } else {
                "NAME\tSHORTNAMES\tAPIVERSION\tNAMESPACED\tKIND\n"
            };
            let rows = kinds.iter().map(|kind| {
                row(&[
                    kind.plural.clone(),
                    kind.short_names.join(","),
                    kind.api_version(),
                    kind.namespaced.to_string(),
                    kind.name.clone(),
                ])
            });
            k.out.print(&grid(&format!("{header}{}", rows.collect::<String>())));
        }
        other => return Err(Error::not_simulated(format!("kubectl api-resources -o {other}"))),
    }
    Ok(())
}

pub(super) fn api_versions(k: &mut Kubectl) -> Result {
    let versions: BTreeSet<_> = Kind::all(k.cluster()).iter().map(|kind| kind.api_version()).collect();
    versions.iter().for_each(|version| k.out.say(version));
    Ok(())
}

pub(super) fn version(k: &mut Kubectl) -> Result {
    k.out.say(&format!("Client Version: {VERSION}"));
    if !k.flags.on("client") {
        k.out.say(&format!("Server Version: {VERSION}"));
    }
    Ok(())
}
