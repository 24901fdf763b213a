//! Requests and limits, of a container and of a whole pod.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Field;
use super::formats::NOT_NEGATIVE;
use crate::admission::view::{self, quantity};
use crate::{Quantity, Rule, label_key_errors};

const COMPUTE: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
/// What a quota counts in whole objects, without a `count/`.
pub(super) const COUNTS: [&str; 9] = [
    "pods",
    "configmaps",
    "persistentvolumeclaims",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
    "services.loadbalancers",
    "services.nodeports",
];

fn is_native(name: &str) -> bool {
    !name.contains('/') || name.contains("kubernetes.io/")
}

fn is_extended(name: &str) -> bool {
    !is_native(name) && !name.starts_with("requests.")
}

fn is_huge_pages(name: &str) -> bool {
    name.starts_with("hugepages-")
}

fn can_overcommit(name: &str) -> bool {
    is_native(name) && !is_huge_pages(name)
}

pub(super) fn amount(name: &str, field: Field<'_>) {
    let amount = quantity(field);
    if amount.is_negative() {
        field.invalid(NOT_NEGATIVE).rule(Rule::Negative);
    }
    if (COUNTS.contains(&name) || is_extended(name)) && !amount.is_whole() {
        field.invalid("must be an integer").rule(Rule::WholeAmount);
    }
}

pub(super) fn container_resource_name(name: &str, entry: Field<'_>) {
    let mut errors = label_key_errors(name);
    if !name.contains('/') && !COMPUTE.contains(&name) && !is_huge_pages(name) {
        if errors.is_empty() && !matches!(name, "storage" | "pods") {
            errors.push("must be a standard resource type or fully qualified".into());
        }
        errors.push("must be a standard resource for containers".into());
    } else if !is_native(name) && !is_extended(name) {
        errors.push("doesn't follow extended resource name standard".into());
    }
    for error in errors {
        entry.invalid_as(&format!("{name:?}"), &error).about_key(name, entry).rule(Rule::ResourceName);
    }
}

fn pod_resource_name(name: &str, entry: Field<'_>) {
    let key = name.into();
    let errors = label_key_errors(name);
    for error in &errors {
        entry.invalid_as(&format!("{name:?}"), error).about_key(name, entry).rule(Rule::ResourceName);
    }
    if errors.is_empty() && !matches!(name, "cpu" | "memory") && !is_huge_pages(name) {
        entry.unsupported_as(&Value::String(key), &["cpu", "hugepages-", "memory"]).about_key(name, entry);
    }
}

pub(super) fn container(resources: Field<'_>, claims: &BTreeSet<&str>) {
    requirements(resources, container_resource_name);
    for claim in resources.get("claims").items() {
        let named = claim.holding(claim.get("name").value);
        if named.needed().is_some() && !claims.contains(named.text()) {
            let names: Vec<_> = claims.iter().copied().collect();
            let known =
                if names.is_empty() { " which is empty".into() } else { format!(": {}", names.join(", ")) };
            named.not_found(&format!("must be one of the names in pod.spec.resourceClaims{known}"));
        }
    }
}

fn requirements(resources: Field<'_>, check_name: fn(&str, Field<'_>)) {
    let (limits, requests) = (resources.get("limits"), resources.get("requests"));
    for (name, limit) in limits.entries() {
        check_name(name, limit);
        amount(name, limit);
        whole_pages(name, limit);
    }
    for (name, request) in requests.entries() {
        check_name(name, request);
        amount(name, request);
        let (limit, named) = (limits.key(name), requests.holding(request.value));
        if !limit.is_set() && !can_overcommit(name) {
            limits
                .required("Limit must be set for non overcommitable resources")
                .about(request)
                .rule(Rule::RequestMustEqualLimit);
        } else if !can_overcommit(name) && quantity(request) != quantity(limit) {
            let detail = format!("must be equal to {name} limit of {}", limit.text());
            named.invalid(&detail).about(request).rule(Rule::RequestMustEqualLimit);
        } else if limit.is_set() && quantity(request) > quantity(limit) {
            let detail = format!("must be less than or equal to {name} limit of {}", limit.text());
            named.invalid(&detail).about(request).rule(Rule::RequestAboveLimit);
        }
        whole_pages(name, request);
    }
    let names: Vec<_> = limits.entries().chain(requests.entries()).map(|(name, _)| name).collect();
    huge_pages_need_more(resources, &names);
}

fn huge_pages_need_more(resources: Field<'_>, names: &[&str]) {
    if names.iter().any(|name| is_huge_pages(name)) && !names.contains(&"cpu") && !names.contains(&"memory") {
        resources.forbidden("HugePages require cpu or memory");
    }
}

fn whole_pages(name: &str, field: Field<'_>) {
    let Some(size) = name.strip_prefix("hugepages-") else { return };
    let size = Quantity::parse(size).map_or(0, Quantity::value);
    if size <= 0 || quantity(field).value() % size != 0 {
        field.invalid(&format!("{} is not positive integer multiple of {name}", field.text()));
    }
}

pub(super) fn overhead(overhead: Field<'_>) {
    for (name, entry) in overhead.get("limits").holding(overhead.value).entries() {
        container_resource_name(name, entry);
        amount(name, entry);
    }
    if !overhead.is_from_the_past() {
        huge_pages_need_more(overhead, &overhead.entries().map(|(name, _)| name).collect::<Vec<_>>());
    }
}

pub(super) fn pod_level(spec: Field<'_>) {
    let Some(resources) = spec.find("resources") else { return };
    if spec.at(&["os", "name"]).text() == "windows" && !spec.is_from_the_past() {
        resources.forbidden("may not be set for a windows pod");
        return;
    }
    if let Some(claims) = resources.find("claims") {
        claims.forbidden("claims may not be set for Resources at pod-level");
    }
    requirements(resources, pod_resource_name);
    let sums = view::container_requests(spec);
    for (name, request) in resources.get("requests").entries() {
        if let Some(sum) = sums.get(name).filter(|&&sum| sum > quantity(request)) {
            request
                .invalid(&format!("must be greater than or equal to aggregate container requests of {sum}"));
        }
    }
    let sums = view::container_limits(spec);
    for (name, limit) in resources.get("limits").entries().filter(|(name, _)| is_huge_pages(name)) {
        if let Some(sum) = sums.get(name).filter(|&&sum| sum > quantity(limit) && !spec.is_from_the_past()) {
            limit.invalid(&format!("must be greater than or equal to aggregate container limits of {sum}"));
        }
    }
    for (index, container) in spec.get("containers").items().enumerate() {
        for (name, limit) in container.at(&["resources", "limits"]).entries() {
            let ceiling = resources.get("limits").key(name);
            if ceiling.is_set() && quantity(limit) > quantity(ceiling) {
                let named =
                    resources.get("containers").index(index).key(name).get("limits").holding(limit.value);
                named
                    .invalid(&format!("must be less than or equal to pod limits of {}", ceiling.text()))
                    .about(limit);
            }
        }
    }
}
