//! Dumped objects of API versions and kinds that Kubernetes 1.34 doesn't serve.

use manifest::{FieldPath, resource_types};
use serde_json::Value;

use super::Assumption;

/// Gives the object the version of its kind that 1.34 serves, and says so. A kind that 1.34 doesn't have at all is
/// [`Assumption::UnknownKind`]. The fields that placement reads have the same names in every version.
pub(super) fn convert(object: &mut Value) -> Option<Assumption> {
    let (kind, version) = (object["kind"].as_str()?.to_owned(), object["apiVersion"].as_str()?.to_owned());
    let group = version.split_once('/').unwrap_or_default().0;
    let is_custom = group.contains('.') && resource_types().iter().all(|known| known.group != group);
    if is_custom || version == "autoscaling/v1" || kind.is_empty() || version.is_empty() {
        return None;
    }
    let namesakes = resource_types().iter().filter(|known| known.kind == kind);
    let Some(served) = namesakes.min_by_key(|known| (known.api_version != version, known.group != group))
    else {
        // The core group has gained and lost no kind, and no server misspells one. Admission reports those.
        let is_possible = !group.is_empty()
            && kind.chars().all(|c| c.is_ascii_alphanumeric())
            && !resource_types().iter().any(|known| known.kind.eq_ignore_ascii_case(&kind));
        return is_possible.then(|| Assumption::UnknownKind(format!("{kind} ({version})")));
    };
    if served.api_version == version {
        return None;
    }
    // There an empty selector selected no pod, as a missing one does now.
    if version == "policy/v1beta1" && object["spec"]["selector"].as_object().is_some_and(|it| it.is_empty()) {
        FieldPath::of(&["spec", "selector"]).remove(object);
    }
    object["apiVersion"] = served.api_version.into();
    Some(Assumption::OtherVersion { kind, found: version, read_as: served.api_version })
}
