//! The RuntimeClass plugin: a pod gets the overhead, the node selector and the tolerations of its class.

use budget::price;
use manifest::Object;
use serde_json::Value;

use crate::document::{amounts, items, set, text};
use crate::{ApiError, Cluster, Denial, Key, Kind};

fn class_name(pod: &Object) -> Option<&str> {
    pod.document["spec"]["runtimeClassName"].as_str()
}

impl Cluster {
    fn runtime_class(&self, pod: &Object) -> Option<&Value> {
        Some(&self.store.object(&Key::new(Kind::RuntimeClass, "", class_name(pod)?))?.document)
    }

    /// A pod that is refused is left as it was.
    pub(crate) fn apply_runtime_class(&self, key: &Key, pod: &mut Object) -> Result<(), ApiError> {
        let Some(name) = class_name(pod).map(String::from) else { return Ok(()) };
        let Some(class) = self.runtime_class(pod) else {
            let cause = format!("pod rejected: RuntimeClass {name:?} not found");
            return Err(self.refused(key, cause, Denial::NoRuntimeClass { name }));
        };
        let spec = &mut pod.document["spec"];
        if let Some(cause) = conflict(class, spec) {
            return Err(self.refused(key, cause, Denial::RuntimeClassConflict { name }));
        }
        let scheduling = &class["scheduling"];
        if class["overhead"].is_object() {
            set(spec, "overhead", class["overhead"]["podFixed"].clone());
        }
        for (label, value) in selector(class) {
            spec["nodeSelector"][label] = value.clone();
        }
        if scheduling.is_object() {
            let all: Vec<_> =
                items(&spec["tolerations"]).iter().chain(items(&scheduling["tolerations"])).collect();
            let merged = without_covered(&all);
            set(spec, "tolerations", merged);
        }
        pod.derive_view();
        Ok(())
    }

    /// Only a class may give a pod an overhead.
    pub(super) fn check_overhead(&self, key: &Key, pod: &Object) -> Result<(), ApiError> {
        let has_source = self.runtime_class(pod).is_some_and(|class| class["overhead"].is_object());
        if key.kind != Kind::Pod || has_source || pod.document["spec"]["overhead"].is_null() {
            return Ok(());
        }
        let cause = "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead";
        Err(self.forbidden(key, cause.into()))
    }
}

fn selector(class: &Value) -> impl Iterator<Item = (&String, &Value)> {
    budget::afford(price::DEPENDENT, class["scheduling"]["nodeSelector"].as_object().into_iter().flatten())
}

fn conflict(class: &Value, spec: &Value) -> Option<String> {
    let (overhead, own) = (&class["overhead"], &spec["overhead"]);
    if overhead.is_object() && own.is_object() && !amounts(own).eq(amounts(&overhead["podFixed"])) {
        return Some("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead".into());
    }
    selector(class).find_map(|(label, value)| {
        let own = text(spec["nodeSelector"].get(label).filter(|own| *own != value)?);
        let value = text(value);
        Some(format!(
            "conflict: runtimeClass.scheduling.nodeSelector[{label}] = {value}; pod.spec.nodeSelector[{label}] = {own}"
        ))
    })
}

/// Drops each toleration that another makes needless. Of equal ones, the first stays.
fn without_covered(all: &[&Value]) -> Value {
    let is_needless = |(index, narrow): &(usize, &&Value)| {
        budget::afford(price::MERGED_PAIR, all)
            .enumerate()
            .any(|(other, wide)| if wide == *narrow { other < *index } else { covers(wide, narrow) })
    };
    all.iter().enumerate().filter(|it| !is_needless(it)).map(|(_, &toleration)| toleration.clone()).collect()
}

fn covers(wide: &Value, narrow: &Value) -> bool {
    let takes_any_value = wide["operator"] == "Exists";
    let lasts = match wide["tolerationSeconds"].as_i64() {
        Some(seconds) => narrow["tolerationSeconds"].as_i64().is_some_and(|own| own <= seconds),
        None => true,
    };
    (wide["key"] == narrow["key"] || wide["key"].is_null() && takes_any_value)
        && (wide["effect"] == narrow["effect"] || wide["effect"].is_null())
        && lasts
        && (takes_any_value || narrow["operator"] == "Equal" && narrow["value"] == wide["value"])
}
