//! What the server itself fills in for each kind, when an object is created and when it is updated.

use std::collections::BTreeSet;
use std::sync::Arc;

use budget::price;
use manifest::{Object, ResourceType, View};
use serde_json::Value;

use crate::controllers::TEMPLATE_GENERATION;
use crate::document::{annotate, annotation, count, items, label, map, new_condition, push, text};
use crate::{ApiError, Cluster, Key, Kind};

const FIRST_NODE_PORT: i64 = 30_000;

/// Whether an update changes what the object asks for. A Deployment's annotations count, since its ReplicaSet
/// gets them.
pub(super) fn is_new_generation(old: &Object, new: &Object) -> bool {
    let annotations = |object: &'_ Object| object.document["metadata"]["annotations"].clone();
    old.document["spec"] != new.document["spec"]
        || Kind::from(&old.kind) == Kind::Deployment && annotations(old) != annotations(new)
}

impl Cluster {
    /// Keeps what the object already has, as one from a snapshot does.
    pub(super) fn prepare_new(&self, key: &Key, object: &mut Object) {
        let has_generations = ResourceType::by_kind(key.kind.name()).is_none_or(|known| {
            key.kind == Kind::PriorityClass
                || !known.group.is_empty() && key.kind != Kind::CsiNode && object.document["spec"].is_object()
        });
        if has_generations && object.document["metadata"]["generation"].is_null() {
            object.document["metadata"]["generation"] = 1.into();
        }
        match key.kind {
            Kind::Namespace => {
                object.document["spec"]["finalizers"] = vec!["kubernetes"].into();
                object.document["status"] = map(&[("phase", "Active")]);
            }
            Kind::DaemonSet if annotation(object, TEMPLATE_GENERATION).is_empty() => {
                annotate(object, TEMPLATE_GENERATION, "1")
            }
            Kind::Job if object.document["spec"]["manualSelector"] != true => generate_selector(object),
            Kind::PersistentVolumeClaim if object.document["status"].is_null() => {
                object.document["status"] = map(&[("phase", "Pending")]);
            }
            Kind::PersistentVolume if object.document["status"].is_null() => {
                object.document["status"] =
                    map(&[("phase", "Pending"), ("lastPhaseTransitionTime", &self.timestamp())]);
            }
            Kind::CustomResourceDefinition => self.establish(&mut object.document),
            _ => {}
        }
        self.prepare(key, object);
    }

    pub(super) fn prepare_update(
        &self,
        key: &Key,
        old: &Object,
        object: &mut Object,
    ) -> Result<(), ApiError> {
        let (was, spec) = (&old.document["spec"], &object.document["spec"]);
        match key.kind {
            Kind::Namespace => object.document["spec"] = was.clone(),
            Kind::DaemonSet => {
                let changes = i64::from(was["template"] != spec["template"]);
                let generation =
                    annotation(old, TEMPLATE_GENERATION).parse().unwrap_or(0i64).saturating_add(changes);
                annotate(object, TEMPLATE_GENERATION, &generation.to_string());
            }
            Kind::Service if spec.is_object() => keep_allocations(was, &mut object.document["spec"]),
            _ => {}
        }
        self.prepare(key, object);
        self.check_default_class(key, object)
    }

    fn prepare(&self, key: &Key, object: &mut Object) {
        match key.kind {
            Kind::Namespace => label(object, "kubernetes.io/metadata.name", &key.name),
            Kind::Service => self.allocate(key, &mut object.document),
            _ => {}
        }
    }

    fn establish(&self, definition: &mut Value) {
        let mut status = map(&[]);
        status["acceptedNames"] = definition["spec"]["names"].clone();
        let conditions = [
            ["NamesAccepted", "NoConflicts", "no conflicts found"],
            ["Established", "InitialNamesAccepted", "the initial names have been accepted"],
        ];
        for [kind, reason, message] in conditions {
            push(&mut status, "conditions", new_condition(kind, "True", reason, message, &self.timestamp()));
        }
        definition["status"] = status;
    }

    /// Gives a Service the address and the node ports that it lacks.
    fn allocate(&self, key: &Key, service: &mut Value) {
        if service["status"].is_null() {
            service["status"]["loadBalancer"] = map(&[]);
        }
        let spec = &mut service["spec"];
        if spec["type"] == "ExternalName" {
            return;
        }
        if text(&spec["clusterIP"]).is_empty() {
            spec["clusterIP"] =
                format!("10.96.{}.{}", self.version / 250 % 250 + 1, self.version % 250 + 1).into();
        }
        spec["clusterIPs"] = vec![spec["clusterIP"].clone()].into();
        if spec["ipFamilies"].is_null() {
            spec["ipFamilies"] = vec!["IPv4"].into();
            spec["ipFamilyPolicy"] = "SingleStack".into();
        }
        if matches!(text(&spec["type"]), "NodePort" | "LoadBalancer") {
            let others = self.store.objects(Kind::Service, None).filter(|(other, _)| ***other != *key);
            let ports = others
                .flat_map(|(_, other)| items(&other.document["spec"]["ports"]))
                .chain(items(&spec["ports"]));
            let taken: BTreeSet<_> =
                budget::afford(price::PIECE, ports).map(|port| count(&port["nodePort"])).collect();
            let mut free = (FIRST_NODE_PORT..).filter(|port| !taken.contains(port));
            let ports = spec.get_mut("ports").and_then(Value::as_array_mut).into_iter().flatten();
            ports
                .filter(|port| count(&port["nodePort"]) == 0)
                .for_each(|port| port["nodePort"] = free.next().into());
        }
    }
}

/// An update that leaves out a Service's address or node ports keeps them.
fn keep_allocations(was: &Value, spec: &mut Value) {
    if text(&spec["clusterIP"]).is_empty() && was["clusterIP"].is_string() && spec["type"] != "ExternalName" {
        spec["clusterIP"] = was["clusterIP"].clone();
    }
    if spec["type"] == was["type"] {
        for port in spec.get_mut("ports").and_then(Value::as_array_mut).into_iter().flatten() {
            let old = items(&was["ports"])
                .iter()
                .find(|old| old["name"] == port["name"] && old["nodePort"].is_i64());
            if let Some(old) = old.filter(|_| port["nodePort"].is_null()) {
                port["nodePort"] = old["nodePort"].clone();
            }
        }
    }
}

/// Ties a Job to its pods by its uid.
fn generate_selector(job: &mut Object) {
    let View::Workload(workload) = &mut job.view else { return };
    if !workload.selector.is_empty() {
        return;
    }
    let (workload, uid) = (Arc::make_mut(workload), text(&job.document["metadata"]["uid"]).to_owned());
    let (selected, spec) = ("batch.kubernetes.io/controller-uid", &mut job.document["spec"]);
    let name = &job.meta.name;
    let generated = [
        ("batch.kubernetes.io/job-name", name),
        ("job-name", name),
        (selected, &uid),
        ("controller-uid", &uid),
    ];
    for (key, value) in generated {
        workload.template_labels.insert(key.into(), value.clone());
        spec["template"]["metadata"]["labels"][key] = value.as_str().into();
    }
    spec["selector"]["matchLabels"][selected] = uid.as_str().into();
    workload.selector.match_labels.insert(selected.into(), uid);
    // A Job with no labels of its own shares the map of its template's.
    let labels = workload.template_labels.clone();
    if job.meta.labels.iter().all(|(key, value)| labels.get(key) == Some(value)) {
        labels.iter().for_each(|(key, value)| label(job, key, value));
    }
}
