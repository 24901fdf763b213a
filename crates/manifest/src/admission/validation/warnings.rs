//! What the API server accepts with a warning, where it bears on placement.

use super::Field;
use crate::admission::view::quantity;
use crate::object::pod_spec_fields;
use crate::{CLASS_ANNOTATION, PREFERRED, REQUIRED, Rule, dns_label_errors, label_value_errors};

/// Each node label that is deprecated, since when, and what replaces it.
pub(crate) const DEPRECATED_LABELS: [(&str, &str, &str); 6] = [
    ("beta.kubernetes.io/arch", "v1.14", "kubernetes.io/arch"),
    ("beta.kubernetes.io/os", "v1.14", "kubernetes.io/os"),
    ("failure-domain.beta.kubernetes.io/region", "v1.17", "topology.kubernetes.io/region"),
    ("failure-domain.beta.kubernetes.io/zone", "v1.17", "topology.kubernetes.io/zone"),
    ("beta.kubernetes.io/instance-type", "v1.17", "node.kubernetes.io/instance-type"),
    ("node-role.kubernetes.io/master", "", "node-role.kubernetes.io/control-plane"),
];

const NO_MORE_RECYCLING: &str = "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.";

fn deprecation(key: &str) -> Option<String> {
    DEPRECATED_LABELS.iter().find(|(old, ..)| *old == key).map(|(_, since, new)| match *since {
        "" => format!("use {new:?} instead"),
        _ => format!("deprecated since {since}; use {new:?} instead"),
    })
}

fn node_label(key: Field<'_>) {
    if let Some(advice) = deprecation(key.text()) {
        key.discouraged(&format!("{} is {advice}", key.text())).rule(Rule::DeprecatedLabel);
    }
}

pub(super) fn warn<'a>(kind: &str, object: Field<'a>) {
    let (spec, rules) = (object.get("spec"), |term: Field<'a>, name| term.get(name).items());
    let old_class = object.at(&["metadata", "annotations"]).key(CLASS_ANNOTATION);
    if old_class.is_set() && matches!(kind, "PersistentVolume" | "PersistentVolumeClaim") {
        old_class.discouraged("deprecated since v1.8; use \"storageClassName\" attribute instead");
    }
    match kind {
        "PersistentVolume" => {
            let policy = spec.get("persistentVolumeReclaimPolicy");
            if policy.text() == "Recycle" {
                policy.discouraged(NO_MORE_RECYCLING);
            }
            let terms = spec.at(&["nodeAffinity", "required", "nodeSelectorTerms"]).items();
            terms
                .flat_map(|term| rules(term, "matchExpressions"))
                .for_each(|rule| node_label(rule.get("key")));
        }
        "PersistentVolumeClaim" => claim_size(spec),
        "StorageClass" => {
            let terms = object.get("allowedTopologies").items();
            for key in terms.flat_map(|term| rules(term, "matchLabelExpressions")).map(|rule| rule.get("key"))
            {
                deprecated_key(key.text(), key, key);
            }
        }
        "RuntimeClass" => {
            let selector = object.at(&["scheduling", "nodeSelector"]);
            selector.entries().for_each(|(key, entry)| deprecated_key(key, entry, selector));
        }
        _ => pod_spec_fields(kind).into_iter().for_each(|fields| pod_spec(kind, object, object.at(fields))),
    }
}

/// The server warns of `entry` under the name of `named`.
fn deprecated_key<'a>(key: &str, entry: Field<'a>, named: Field<'a>) {
    if let Some(advice) = deprecation(key) {
        named.discouraged(&advice).about_key(key, entry).rule(Rule::DeprecatedLabel);
    }
}

fn claim_size(spec: Field<'_>) {
    whole_bytes(spec.get("resources"), &["storage"]);
}

fn pod_spec<'a>(kind: &str, object: Field<'a>, spec: Field<'a>) {
    host_name(kind, object.at(&["metadata", "name"]));
    spec.get("nodeSelector").entries().for_each(|(key, entry)| deprecated_key(key, entry, entry));
    if let Some(rules) = spec.get("affinity").find("nodeAffinity") {
        let preferred = rules.get(PREFERRED).items().map(|weighted| weighted.get("preference"));
        for term in rules.at(&[REQUIRED, "nodeSelectorTerms"]).items().chain(preferred) {
            term.get("matchExpressions").items().for_each(|requirement| node_label(requirement.get("key")));
            let values = term
                .get("matchExpressions")
                .items()
                .flat_map(|requirement| requirement.get("values").items());
            for value in values {
                for error in label_value_errors(value.text()) {
                    value
                        .discouraged(&format!("{} is invalid, {error}", value.text()))
                        .rule(Rule::LabelValue);
                }
            }
        }
    }
    for constraint in spec.get("topologySpreadConstraints").items() {
        node_label(constraint.get("topologyKey"));
        has_selector(constraint);
    }
    for volume in spec.get("volumes").items() {
        claim_size(volume.at(&["ephemeral", "volumeClaimTemplate", "spec"]));
    }
    object.at(&["spec", "volumeClaimTemplates"]).items().for_each(|claim| claim_size(claim.get("spec")));
    for container in ["initContainers", "containers"].into_iter().flat_map(|list| spec.get(list).items()) {
        whole_bytes(container.get("resources"), &["memory", "ephemeral-storage"]);
    }
    for rules in
        ["podAffinity", "podAntiAffinity"].into_iter().filter_map(|name| spec.get("affinity").find(name))
    {
        let preferred = rules.get(PREFERRED).items().map(|weighted| weighted.get("podAffinityTerm"));
        rules.get(REQUIRED).items().chain(preferred).for_each(has_selector);
    }
}

fn has_selector(term: Field<'_>) {
    if !term.has("labelSelector") {
        term.get("labelSelector")
            .discouraged("a null labelSelector results in matching no pod")
            .rule(Rule::NullSelector);
    }
}

fn whole_bytes(resources: Field<'_>, names: &[&'static str]) {
    for name in names {
        for list in ["limits", "requests"].into_iter().filter_map(|list| resources.find(list)) {
            let amount = list.key(name);
            if !quantity(amount).is_whole() {
                let detail =
                    format!("fractional byte value {:?} is invalid, must be an integer", amount.text());
                amount.discouraged(&detail).rule(Rule::MilliBytes);
            }
        }
    }
}

fn host_name(kind: &str, name: Field<'_>) {
    let errors = dns_label_errors(name.text());
    if name.is_set() && !errors.is_empty() && kind != "DaemonSet" {
        let place = if kind == "Pod" { "the Pod's hostname" } else { "Pod names and hostnames" };
        let advice = format!("a DNS label is recommended: [{}]", errors.join(" "));
        name.discouraged(&format!(
            "this is used in {place}, which can result in surprising behavior; {advice}"
        ));
    }
}
