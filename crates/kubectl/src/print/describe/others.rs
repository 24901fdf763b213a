//! The objects without pods of their own.

use cluster::Cluster;
use manifest::{Labels, Object, View};
use serde_json::Value;

use super::Page;
use super::pod::capitalized;
use crate::json::{Json, go_syntax, or, or_none};
use crate::print::columns::selector;

pub(super) fn budget(page: &mut Page, object: &Object) {
    let budget = &object.document;
    page.name(budget);
    page.optional(
        budget,
        &[("Min available", "spec.minAvailable"), ("Max unavailable", "spec.maxUnavailable")],
    );
    page.field("Selector", &selector(object));
    page.line("Status:");
    for (title, field) in [
        ("    Allowed disruptions", "disruptionsAllowed"),
        ("    Current", "currentHealthy"),
        ("    Desired", "desiredHealthy"),
        ("    Total", "expectedPods"),
    ] {
        page.field(title, &budget.at("status").int(field).to_string());
    }
}

pub(super) fn priority_class(page: &mut Page, class: &Value) {
    page.fields(class, &[("Name", "metadata.name"), ("Value", "value")]);
    page.field("GlobalDefault", &class.is("globalDefault").to_string());
    page.fields(class, &[("PreemptionPolicy", "preemptionPolicy"), ("Description", "description")]);
    page.annotations("Annotations", class);
}

pub(super) fn service(page: &mut Page, cluster: &Cluster, object: &Object) {
    let (service, spec) = (&object.document, object.document.at("spec"));
    page.name(service);
    page.metadata(service);
    page.field("Selector", &or_none(spec.pairs("selector").join(",")));
    page.optional(spec, &[("Type", "type"), ("IP Family Policy", "ipFamilyPolicy"), ("IP", "clusterIP")]);
    let selected = |labels: &Labels| match &object.view {
        View::Service { selector: Some(wanted) } => {
            wanted.iter().all(|(key, value)| labels.get(key) == Some(value))
        }
        _ => false,
    };
    let pods = cluster.pods().filter(|pod| {
        pod.ready && pod.key.namespace == object.meta.namespace && selected(&pod.pod.meta.labels)
    });
    let addresses: Vec<_> = pods
        .filter_map(|pod| Some(cluster.get(&pod.key)?.document.at("status.podIP").as_str()?.to_owned()))
        .collect();
    for port in spec.list("ports") {
        let (name, protocol, target) =
            (or(port.text("name"), "<unset>"), port.text("protocol"), port.show("targetPort"));
        page.field("Port", &format!("{name}\t{}/{protocol}", port.int("port")));
        page.field("TargetPort", &format!("{target}/{protocol}"));
        if port.has("nodePort") {
            page.field("NodePort", &format!("{name}\t{}/{protocol}", port.int("nodePort")));
        }
        page.field(
            "Endpoints",
            &or_none(
                addresses.iter().map(|address| format!("{address}:{target}")).collect::<Vec<_>>().join(","),
            ),
        );
    }
    page.optional(
        spec,
        &[("Session Affinity", "sessionAffinity"), ("Internal Traffic Policy", "internalTrafficPolicy")],
    );
}

pub(super) fn config_map(page: &mut Page, map: &Value) {
    page.name(map);
    page.metadata(map);
    page.line("\nData\n====");
    map.entries("data").for_each(|(key, value)| page.line(&format!("{key}:\n----\n{}\n", value.show(""))));
    page.line("\nBinaryData\n====");
    map.entries("binaryData")
        .for_each(|(key, value)| page.line(&format!("{key}: {} bytes", decoded_size(value))));
    page.line("");
}

fn decoded_size(base64: &Value) -> usize {
    base64.text("").trim_end_matches('=').len() * 3 / 4
}

/// Sizes only: `describe` never shows a secret's values.
pub(super) fn secret(page: &mut Page, secret: &Value) {
    page.name(secret);
    page.metadata(secret);
    page.line(&format!("\nType:\t{}\n\nData\n====", or(secret.text("type"), "Opaque")));
    let encoded = secret.entries("data").map(|(key, value)| (key, decoded_size(value)));
    for (key, size) in
        encoded.chain(secret.entries("stringData").map(|(key, value)| (key, value.text("").len())))
    {
        page.field(key, &format!("{size} bytes"));
    }
}

/// As kubectl describes a kind that it doesn't know.
pub(super) fn generic(page: &mut Page, document: &Value) {
    page.fields(document, &[("Name", "metadata.name"), ("Namespace", "metadata.namespace")]);
    page.metadata(document);
    let mut rest = document.clone();
    rest.map_mut("metadata")
        .retain(|field, _| !matches!(field.as_str(), "name" | "namespace" | "labels" | "annotations"));
    tree(page, &rest, 0);
}

fn tree(page: &mut Page, value: &Value, depth: usize) {
    let indent = "  ".repeat(depth);
    for (field, child) in value.entries("") {
        let title = format!("{indent}{}", spaced(field));
        if !child.is_object() && !child.is_array() {
            page.field(&title, &go_syntax(child));
            continue;
        }
        page.line(&format!("{title}:"));
        tree(page, child, depth + 1);
        for item in child.list("") {
            if item.is_object() {
                tree(page, item, depth + 1)
            } else {
                page.line(&format!("{indent}  {}", go_syntax(item)))
            }
        }
    }
}

/// `apiVersion` as `API Version`. A key that isn't a plain name stays as it is.
fn spaced(field: &str) -> String {
    if !field.chars().all(|c| c.is_ascii_alphabetic()) {
        return field.into();
    }
    let words = field.as_bytes().chunk_by(|a, b| a.is_ascii_uppercase() || b.is_ascii_lowercase());
    let word = |bytes| match String::from_utf8_lossy(bytes) {
        word if matches!(&*word, "api" | "uid" | "url") => word.to_uppercase(),
        word => capitalized(&word),
    };
    words.map(word).collect::<Vec<_>>().join(" ")
}
