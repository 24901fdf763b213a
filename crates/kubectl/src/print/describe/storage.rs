//! Volumes, claims, their classes, and the drivers on a node.

use cluster::Cluster;
use manifest::{Object, is_default_class};
use serde_json::Value;

use super::{Page, volume_sources};
use crate::json::{Json, or, or_none};
use crate::print::columns::{access_modes, claim_of, storage_class_of};
use crate::time;

/// The maps in a volume's spec that aren't its source.
const NO_SOURCES: [&str; 3] = ["capacity", "claimRef", "nodeAffinity"];

fn status(page: &mut Page, cluster: &Cluster, document: &Value) {
    match document.text("metadata.deletionTimestamp") {
        "" => page.field("Status", document.text("status.phase")),
        since => page.field("Status", &format!("Terminating (lasts {})", time::age(cluster, since))),
    }
}

/// As Go prints a list: `[a b]`.
fn bracketed(document: &Value, path: &str) -> String {
    format!("[{}]", document.column(path, "").join(" "))
}

pub(super) fn volume(page: &mut Page, cluster: &Cluster, volume: &Value) {
    let spec = volume.at("spec");
    page.name(volume);
    page.metadata(volume);
    page.field("Finalizers", &bracketed(volume, "metadata.finalizers"));
    page.field("StorageClass", &storage_class_of(volume));
    status(page, cluster, volume);
    page.field("Claim", &claim_of(volume));
    page.field("Reclaim Policy", spec.text("persistentVolumeReclaimPolicy"));
    page.field("Access Modes", &access_modes(spec));
    page.optional(spec, &[("VolumeMode", "volumeMode")]);
    page.field("Capacity", spec.text("capacity.storage"));
    let terms = spec.list("nodeAffinity.required.nodeSelectorTerms");
    page.field("Node Affinity", if terms.is_empty() { "<none>" } else { "" });
    if !terms.is_empty() {
        page.field("  Required Terms", "");
    }
    for (index, term) in terms.iter().enumerate() {
        requirements(page, &format!("    Term {index}"), term.list("matchExpressions"));
    }
    page.field("Message", volume.text("status.message"));
    page.line("Source:");
    let sources =
        spec.entries("").filter(|(field, value)| value.is_object() && !NO_SOURCES.contains(&field.as_str()));
    sources.for_each(|(kind, source)| volume_sources::source(page, kind, source));
}

/// Those of a class's topology have no operator, and mean `In`.
fn requirements(page: &mut Page, title: &str, rules: &[Value]) {
    let line = |rule: &Value| {
        let values = rule.column("values", "").join(", ");
        let values = if values.is_empty() { values } else { format!(" [{values}]") };
        format!("{} {}{values}", rule.text("key"), or(rule.text("operator").to_lowercase(), "in"))
    };
    page.multiline(title, &rules.iter().map(line).collect::<Vec<_>>());
}

pub(super) fn claim(page: &mut Page, cluster: &Cluster, object: &Object) {
    let claim = &object.document;
    page.name(claim);
    page.field("StorageClass", &storage_class_of(claim));
    status(page, cluster, claim);
    page.field("Volume", claim.text("spec.volumeName"));
    page.metadata(claim);
    page.field("Finalizers", &bracketed(claim, "metadata.finalizers"));
    claimed(page, claim, "");
    page.multiline("Used By", &users(cluster, object));
}

/// What a claim has got, which is nothing until it names a volume.
pub(super) fn claimed(page: &mut Page, claim: &Value, indent: &str) {
    let unset = if claim.text("spec.volumeName").is_empty() { "" } else { "0" };
    page.field(&format!("{indent}Capacity"), &or(claim.text("status.capacity.storage"), unset));
    page.field(&format!("{indent}Access Modes"), &access_modes(claim.at("status")));
    page.optional(claim, &[(&format!("{indent}VolumeMode"), "spec.volumeMode")]);
    if let Some(source) = claim.at("spec").get("dataSource") {
        page.line(&format!("{indent}DataSource:"));
        for (title, field) in [("APIGroup", "apiGroup"), ("Kind", "kind"), ("Name", "name")] {
            page.optional(source, &[(&format!("{indent}  {title}"), field)]);
        }
    }
}

/// The pods that name the claim, and the one whose ephemeral volume it is.
fn users(cluster: &Cluster, claim: &Object) -> Vec<String> {
    let (name, owners) = (&claim.meta.name, claim.document.list("metadata.ownerReferences"));
    let uses = |pod: &Value| {
        owners.iter().any(|owner| owner.at("uid") == pod.at("metadata.uid"))
            || pod
                .list("spec.volumes")
                .iter()
                .any(|volume| volume.text("persistentVolumeClaim.claimName") == name)
    };
    let pods =
        cluster.keys("Pod", Some(&claim.meta.namespace)).into_iter().take_while(|_| budget::check().is_ok());
    pods.filter(|key| cluster.get(key).is_some_and(|pod| uses(&pod.document)))
        .map(|key| key.name.clone())
        .collect()
}

/// Of a StatefulSet.
pub(super) fn claim_templates(page: &mut Page, templates: &[Value]) {
    for claim in page.section("Volume Claims", templates) {
        page.field("  Name", claim.text("metadata.name"));
        page.field("  StorageClass", &storage_class_of(claim));
        page.multiline("  Labels", &claim.pairs("metadata.labels"));
        page.multiline("  Annotations", &claim.pairs("metadata.annotations"));
        page.field("  Capacity", &or(claim.text("spec.resources.requests.storage"), "<default>"));
        page.field("  Access Modes", &bracketed(claim, "spec.accessModes"));
    }
}

pub(super) fn storage_class(page: &mut Page, class: &Value) {
    page.name(class);
    page.field("IsDefaultClass", if is_default_class(class) { "Yes" } else { "No" });
    page.field("Annotations", &or_none(class.pairs("metadata.annotations").join(",")));
    page.field("Provisioner", class.text("provisioner"));
    page.field("Parameters", &or_none(class.pairs("parameters").join(",")));
    let expands = class.at("allowVolumeExpansion").as_bool();
    page.field(
        "AllowVolumeExpansion",
        expands.map_or("<unset>", |expands| if expands { "True" } else { "False" }),
    );
    for option in page.section("MountOptions", class.list("mountOptions")) {
        page.line(&format!("  {}", option.text("")));
    }
    page.optional(class, &[("ReclaimPolicy", "reclaimPolicy"), ("VolumeBindingMode", "volumeBindingMode")]);
    if class.has("allowedTopologies") {
        page.field("AllowedTopologies", "");
    }
    for (index, term) in class.list("allowedTopologies").iter().enumerate() {
        requirements(page, &format!("  Term {index}"), term.list("matchLabelExpressions"));
    }
}

pub(super) fn csi_node(page: &mut Page, node: &Value) {
    page.name(node);
    page.metadata(node);
    page.date("CreationTimestamp", node.text("metadata.creationTimestamp"));
    page.line(if node.list("spec.drivers").is_empty() { "Spec:" } else { "Spec:\n  Drivers:" });
    for driver in node.list("spec.drivers") {
        page.line(&format!("    {}:", driver.text("name")));
        page.field("      Node ID", driver.text("nodeID"));
        page.optional(driver, &[("      Allocatables:\n        Count", "allocatable.count")]);
        if driver.has("topologyKeys") {
            page.field("      Topology Keys", &bracketed(driver, "topologyKeys"));
        }
    }
}
