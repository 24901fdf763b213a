//! PersistentVolumeClaims, and the templates of them in StatefulSets and ephemeral volumes.

use serde_json::Value;

use super::selector::label_selector;
use super::update::IMMUTABLE;
use super::{Field, metadata};
use crate::admission::view::quantity;
use crate::{CLASS_ANNOTATION, Quantity, Rule};

const ACCESS_MODES: [&str; 4] = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];
const FIXED_SPEC: &str = "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims";

pub(super) fn access_modes(modes: Field<'_>) {
    modes.items().for_each(|mode| modes.holding(mode.value).one_of(&ACCESS_MODES));
    let has = |name: &&str| modes.list().iter().any(|mode| mode == name);
    if has(&ACCESS_MODES[3]) && ACCESS_MODES[..3].iter().any(has) && !modes.is_from_the_past() {
        modes.forbidden("may not use ReadWriteOncePod with other access modes");
    }
}

pub(super) fn class_and_mode(spec: Field<'_>) {
    class_name(spec.get("storageClassName"));
    spec.get("volumeMode").one_of(&["Block", "Filesystem"]);
}

pub(super) fn class_name(name: Field<'_>) {
    if !name.text().is_empty() {
        name.subdomain();
    }
}

pub(super) fn spec(spec: Field<'_>) {
    let modes = spec.get("accessModes");
    if !modes.is_set() {
        modes.required("at least 1 access mode is required");
    }
    if !spec.is_from_the_past() {
        label_selector(spec.get("selector"));
    }
    access_modes(modes);
    let size = spec.at(&["resources", "requests", "storage"]);
    let named = spec.get("resources").key("storage").holding(size.value);
    if named.needed().is_some() && quantity(size) <= Quantity::default() {
        named.invalid("must be greater than zero").about(size);
    }
    if !spec.is_from_the_past() {
        class_and_mode(spec);
        ["dataSource", "dataSourceRef"].into_iter().filter_map(|name| spec.find(name)).for_each(data_source);
        class_name(spec.get("volumeAttributesClassName"));
    }
}

fn data_source(source: Field<'_>) {
    source.get("name").needed();
    source.get("kind").needed();
    if source.get("apiGroup").text().is_empty() && source.get("kind").text() != "PersistentVolumeClaim" {
        source
            .holding(source.get("kind").value)
            .invalid("must be 'PersistentVolumeClaim' when referencing the default apiGroup");
    }
}

/// Of an ephemeral volume.
pub(super) fn template(template: Field<'_>) {
    let meta = template.get("metadata");
    if !template.is_from_the_past() {
        metadata::annotations(meta.get("annotations"), meta.get("annotations"));
        metadata::labels(meta.get("labels"), meta.get("labels"));
        for (name, _) in meta.entries().filter(|(name, _)| !matches!(*name, "labels" | "annotations")) {
            meta.get(name).forbidden("cannot be set");
        }
    }
    spec(template.get("spec"));
}

/// A volume or a class can be named once. The size of a bound claim can grow.
pub(super) fn update(claim: Field<'_>, old: &Value) {
    let (spec, was) = (claim.get("spec"), &old["spec"]);
    let is_bound = old["status"]["phase"] == "Bound";
    let old_annotation = &old["metadata"]["annotations"][CLASS_ANNOTATION];
    let annotation = claim.at(&["metadata", "annotations", CLASS_ANNOTATION]);
    let is_first_class = was["storageClassName"].is_null()
        && (old_annotation.is_null() || old_annotation == spec.get("storageClassName").value);
    if annotation.value != old_annotation && (annotation.is_set() || !is_first_class) {
        annotation.invalid(IMMUTABLE).rule(Rule::Immutable);
    }
    let may_change = |name: &str| match name {
        "volumeName" => was[name].is_null(),
        "storageClassName" => is_first_class,
        "volumeAttributesClassName" => is_bound,
        "resources" => is_bound && spec.value[name]["limits"] == was[name]["limits"],
        _ => false,
    };
    let mut names =
        [spec.value, was].into_iter().filter_map(Value::as_object).flat_map(|fields| fields.keys());
    if let Some(name) = names.find(|&name| spec.value[name] != was[name] && !may_change(name)) {
        let path = spec.path().field(name.clone());
        spec.forbidden(FIXED_SPEC).rule(Rule::Immutable).amend(&|fault| fault.path = path.clone());
    }
    let amount = |value: &Value| Quantity::parse(value.as_str().unwrap_or_default()).unwrap_or_default();
    let size = spec.at(&["resources", "requests", "storage"]);
    let capacity = amount(&old["status"]["capacity"]["storage"]);
    if quantity(size) < amount(&was["resources"]["requests"]["storage"]) && quantity(size) <= capacity {
        size.forbidden("field can not be less than status.capacity");
    }
    if *spec.get("volumeMode").value != was["volumeMode"] {
        claim
            .get("volumeMode")
            .holding(spec.get("volumeMode").value)
            .invalid(IMMUTABLE)
            .about(spec.get("volumeMode"));
    }
}
