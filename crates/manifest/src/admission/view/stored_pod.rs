//! Where the scheduler reads more of a Pod than its spec.

use std::collections::{BTreeMap, BTreeSet};

use super::{Field, pod_spec, resource_list};
use crate::model::*;

pub(super) fn spec(pod: Field<'_>, meta: &Meta) -> PodSpec {
    let mut spec = pod_spec(pod.get("spec"));
    count_resizes(&mut spec, pod.get("status"));
    for (constraint, written) in
        spec.spread.iter_mut().zip(pod.at(&["spec", "topologySpreadConstraints"]).items())
    {
        if let Some(selector) = &mut constraint.selector {
            merge_label_keys(selector, written.get("matchLabelKeys"), &meta.labels);
        }
    }
    spec
}

/// While a container is being resized, it takes the most of what it asks for, has been allotted and has. What it asks
/// for doesn't count if the kubelet has refused that for good.
fn count_resizes(spec: &mut PodSpec, status: Field<'_>) {
    let is_refusal = |it: Field<'_>| {
        it.get("type").text() == "PodResizePending" && it.get("reason").text() == "Infeasible"
    };
    // Until 1.32 it was a field of its own.
    let is_refused =
        status.get("conditions").items().any(is_refusal) || status.get("resize").text() == "Infeasible";
    let reports =
        ["containerStatuses", "initContainerStatuses"].into_iter().flat_map(|list| status.get(list).items());
    let reports: BTreeMap<_, _> = reports
        .filter(|report| report.has("resources"))
        .map(|report| (report.get("name").text(), report))
        .collect();
    let sidecars = spec.init_containers.iter_mut().filter(|container| container.sidecar);
    for container in spec.containers.iter_mut().chain(sidecars) {
        let Some(report) = reports.get(container.name.as_str()) else { continue };
        let requests = &mut container.resources.requests;
        if is_refused {
            requests.clear();
        }
        let lists = [report.at(&["resources", "requests"]), report.get("allocatedResources")];
        for (name, amount) in lists.into_iter().flat_map(resource_list) {
            let most = requests.entry(name).or_default();
            *most = amount.max(*most);
        }
    }
}

/// A server before 1.34 left a spread constraint's `matchLabelKeys` for the scheduler to merge.
fn merge_label_keys(selector: &mut LabelSelector, keys: Field<'_>, labels: &Labels) {
    let merged: BTreeSet<_> = selector.match_expressions.iter().map(|requirement| &requirement.key).collect();
    let missing = keys
        .items()
        .filter_map(|key| labels.get_key_value(key.text()))
        .filter(|(key, _)| !merged.contains(key));
    let missing: Vec<_> = missing.map(|(key, value)| Requirement::equals(key, value)).collect();
    selector.match_expressions.extend(missing);
}
