//! Names, labels, annotations, owners and finalizers.

use super::Field;
use crate::names::{path_segment_errors, service_name_errors};
use crate::{
    FaultKind, ResourceType, Rule, dns_label_errors, label_key_errors, label_value_errors, subdomain_errors,
};

const ANNOTATION_BYTES: usize = 256 << 10;

pub(super) fn object_metadata(resource: Option<&ResourceType>, metadata: Field<'_>) {
    let (format, rule): (fn(&str) -> Vec<String>, _) = match resource.map(|known| (known.kind, known.group)) {
        Some(("Namespace" | "StatefulSet", _)) => (dns_label_errors, Some(Rule::ShortName)),
        Some(("Service", _)) => (service_name_errors, Some(Rule::ShortName)),
        Some((
            "Event" | "PodDisruptionBudget" | "IPAddress" | "CertificateSigningRequest" | "APIService",
            _,
        ))
        | Some((_, "rbac.authorization.k8s.io")) => (path_segment_errors, None),
        _ => (subdomain_errors, Some(Rule::Name)),
    };
    if let Some(prefix) = metadata.find("generateName") {
        let completed =
            prefix.text().strip_suffix('-').map_or(prefix.text().into(), |stem| format!("{stem}a"));
        for error in format(&completed) {
            prefix.invalid(&error).amend(&|fault| fault.rule = rule);
        }
    }
    match metadata.find("name") {
        Some(name) => name.conforms(format, rule),
        None if metadata.has("generateName") => {}
        None => _ = metadata.get("name").required("name or generateName is required"),
    }
    if let Some(namespace) = metadata.find("namespace") {
        namespace.dns_label();
    }
    labels(metadata.get("labels"), metadata.get("labels"));
    annotations(metadata.get("annotations"), metadata.get("annotations"));
    owners(metadata.get("ownerReferences"));
    let finalizers = metadata.get("finalizers");
    for finalizer in finalizers.items() {
        finalizers.holding(finalizer.value).conforms(label_key_errors, None);
    }
    let is_standard =
        |name: &str| name.contains('/') || matches!(name, "kubernetes" | "orphan" | "foregroundDeletion");
    for finalizer in
        finalizers.items().filter(|finalizer| resource.is_some() && !is_standard(finalizer.text()))
    {
        finalizer.invalid("name is neither a standard finalizer name nor is it fully qualified");
    }
}

/// The server reports a fault of `map` under the name of `named`.
pub(super) fn labels<'a>(map: Field<'a>, named: Field<'a>) {
    for (key, entry) in map.entries() {
        for error in label_key_errors(key) {
            named.invalid_as(&format!("{key:?}"), &error).about_key(key, entry).rule(Rule::LabelKey);
        }
        for error in label_value_errors(entry.text()) {
            named.holding(entry.value).invalid(&error).about(entry).rule(Rule::LabelValue);
        }
    }
}

pub(super) fn annotations<'a>(map: Field<'a>, named: Field<'a>) {
    let mut size = 0;
    for (key, entry) in map.entries() {
        for error in label_key_errors(&key.to_ascii_lowercase()) {
            named.invalid_as(&format!("{key:?}"), &error).about_key(key, entry).rule(Rule::LabelKey);
        }
        size += key.len() + entry.text().len();
    }
    if size > ANNOTATION_BYTES {
        named
            .report(FaultKind::TooLong, "Too long", &format!("may not be more than {ANNOTATION_BYTES} bytes"))
            .about(map);
    }
}

fn owners(list: Field<'_>) {
    let mut controller = None;
    for owner in list.items() {
        for name in ["apiVersion", "kind", "name", "uid"] {
            if owner.get(name).text().is_empty() {
                let what = if name == "apiVersion" { "version " } else { "" };
                list.get(name).invalid(&format!("{what}must not be empty")).about(owner.get(name));
            }
        }
        if owner.get("controller").is_true() {
            let this = format!("{}/{}", owner.get("kind").text(), owner.get("name").text());
            match &controller {
                None => controller = Some(this),
                Some(first) if *first == this => {}
                Some(first) => {
                    let rule = "Only one reference can have Controller set to true";
                    list.invalid(&format!("{rule}. Found \"true\" in references for {first} and {this}"));
                }
            }
        }
    }
}
