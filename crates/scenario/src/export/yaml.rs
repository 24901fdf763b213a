//! What a person would apply to make this cluster again: the objects that no controller makes, without what a
//! server fills in, in an order in which each finds what it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use cluster::{Cluster, Key, is_issued_uid};
use futures_lite::future::yield_now;
use manifest::{Object, SCHEDULER_CONFIG_KIND, View, parse_each, to_yaml};
use serde_json::{Value, json};

use super::{configuration, storage};
use crate::Session;
use crate::import::{key_of, without_prompts};

/// An import knows these manifests by it.
pub(crate) const HEADING: &str = "# Manifests from Podplace, for kubectl apply.";
/// Any other kind stands at the `*`. A quota comes after the plain pods, since they may be older than it.
const ORDER: &str = "Namespace CustomResourceDefinition PriorityClass RuntimeClass Node LimitRange StorageClass \
    PersistentVolume * Pod ResourceQuota ReplicaSet Deployment StatefulSet DaemonSet Job";
const JOB_LABELS: [&str; 4] =
    ["controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"];
const SERVER_ANNOTATIONS: [&str; 8] = [
    kubectl::LAST_APPLIED,
    "deployment.kubernetes.io/",
    "deprecated.daemonset.",
    "kubernetes.io/config.",
    manifest::BIND_COMPLETED,
    manifest::BOUND_BY_CONTROLLER,
    "volume.kubernetes.io/",
    "volume.beta.kubernetes.io/storage-provisioner",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub text: String,
    /// How many objects are not in it because they were imported. Applied to a real cluster, they would replace its
    /// objects with ones that lack an environment, a command or data.
    pub left_out: usize,
}

pub async fn export_yaml(session: &Session) -> Export {
    let (cluster, built_in, dumped) = (session.cluster(), Cluster::new(), dumped_in_files(session).await);
    let is_applied =
        |kind: &String| !matches!(kind.as_str(), "Event" | "ControllerRevision" | SCHEDULER_CONFIG_KIND);
    let kinds = cluster.kinds().into_iter().filter(is_applied);
    let objects = kinds.flat_map(|kind| cluster.list(&kind, None));
    let is_built_in =
        |object: &Object| built_in.get(&Key::of(object)).is_some_and(|usual| usual.meta == object.meta);
    let (mut texts, mut classes, mut left_out) = (Vec::new(), BTreeMap::new(), 0);
    let (mut implied, mut needed) = (BTreeSet::new(), BTreeSet::new());
    for object in objects.filter(|object| !is_built_in(object) && !is_made_or_over(cluster, object)) {
        if object.is_slimmed() || dumped.contains(&Key::of(&object)) || has_foreign_uid(&object.document) {
            left_out += 1;
            implied.extend(prerequisites(&object));
        } else {
            texts.push((Key::of(&object), ranked(&document(cluster, &object))));
            classes.extend(missing_class(cluster, &object));
            needed.extend(prerequisites(&object));
        }
        yield_now().await;
    }
    // An import makes up the namespaces and classes that its objects name, and they are no more complete.
    let (made_up, own): (Vec<_>, Vec<_>) =
        texts.into_iter().partition(|(key, _)| implied.contains(key) && !needed.contains(key));
    let mut texts: Vec<_> =
        own.into_iter().map(|(_, text)| text).chain(classes.values().map(ranked)).collect();
    texts.sort_by_key(|(rank, _)| *rank);
    let mut text = texts.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("---\n");
    text += &configuration::as_comment(cluster);
    if !text.is_empty() {
        text.insert_str(0, &format!("{HEADING} Their pods are scheduled afresh.\n"));
    }
    Export { text, left_out: left_out + made_up.len() }
}

/// The other signs of a real server may be the simulator's, in a file from which a learner has taken the uid.
fn has_foreign_uid(document: &Value) -> bool {
    document["metadata"]["uid"].as_str().is_some_and(|uid| !is_issued_uid(&key_of(document), uid))
}

/// The objects of a real server in the files, now or as past commands read them. Applying one gives it a new uid.
async fn dumped_in_files(session: &Session) -> BTreeSet<Key> {
    let earlier = session.steps().iter().flat_map(|step| step.action.files.values().flatten());
    let mut dumped = BTreeSet::new();
    for text in
        session.files().values().chain(earlier).filter(|text| text.contains("uid")).collect::<BTreeSet<_>>()
    {
        parse_each(&without_prompts(text), &mut |document| {
            dumped.extend(has_foreign_uid(&document.value).then(|| key_of(&document.value)));
            ControlFlow::Continue(())
        })
        .await;
    }
    dumped
}

/// Its namespace, its priority class and its runtime class.
fn prerequisites(object: &Object) -> impl Iterator<Item = Key> + use<> {
    let class = object.pod_spec().and_then(|spec| spec.priority_class.as_ref());
    let class = class.map(|name| Key::new("PriorityClass", "", name));
    let spec = object.pod_spec_path().map(|path| path.lookup(&object.document));
    let runtime = spec
        .and_then(|spec| spec["runtimeClassName"].as_str())
        .map(|name| Key::new("RuntimeClass", "", name));
    class.into_iter().chain(runtime).chain([Key::new("Namespace", "", &object.meta.namespace)])
}

/// A document's place in [`ORDER`], and its text.
fn ranked(document: &Value) -> (Option<usize>, String) {
    let rank = |kind: &str| ORDER.split(' ').position(|listed| listed == kind);
    (document["kind"].as_str().and_then(rank).or(rank("*")), to_yaml(document))
}

/// Whether a controller that is here would make it again, or it is a pod that has ended.
fn is_made_or_over(cluster: &Cluster, object: &Object) -> bool {
    if let Some(is_made) = storage::is_made_again(cluster, object) {
        return is_made;
    }
    let namespace = &object.meta.namespace;
    let is_here = |kind: &str, name: &str| {
        cluster.get(&Key::new(kind, namespace, name)).is_some_and(|owner| owner.pod_spec().is_some())
    };
    object.meta.controller.as_ref().is_some_and(|owner| is_here(&owner.kind, &owner.name))
        || cluster.pod(&Key::of(object)).is_some_and(|pod| !pod.is_active())
}

/// A pod keeps its priority when its class is deleted, and a server would ask for the class.
fn missing_class(cluster: &Cluster, object: &Object) -> Option<(String, Value)> {
    let View::Pod(pod) = &object.view else { return None };
    let name = pod
        .spec
        .priority_class
        .as_ref()
        .filter(|name| !cluster.contains(&Key::new("PriorityClass", "", name)))?;
    let mut class =
        json!({"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "value": pod.spec.priority});
    class["metadata"]["name"] = name.as_str().into();
    if pod.spec.never_preempts {
        class["preemptionPolicy"] = "Never".into();
    }
    Some((name.clone(), class))
}

fn document(cluster: &Cluster, object: &Object) -> Value {
    let mut document = object.document.clone();
    retain(&mut document, "/metadata/annotations", &|key| {
        !SERVER_ANNOTATIONS.iter().any(|own| key.starts_with(own))
    });
    let is_generated_job = object.kind == "Job" && document["spec"]["manualSelector"] != true;
    if is_generated_job {
        retain(&mut document, "/spec", &|name| name != "selector");
        for labels in ["/metadata/labels", "/spec/template/metadata/labels"] {
            retain(&mut document, labels, &|key| !JOB_LABELS.contains(&key));
        }
    }
    retain(&mut document, "/metadata", &|name| {
        matches!(name, "name" | "namespace" | "labels" | "annotations")
    });
    match object.kind.as_str() {
        "Node" => {
            retain(&mut document, "/status", &|name| matches!(name, "capacity" | "allocatable" | "images"))
        }
        _ => retain(&mut document, "", &|name| name != "status"),
    }
    if object.kind == "Service" && document["spec"]["clusterIP"] != "None" {
        retain(&mut document, "/spec", &|name| !name.starts_with("clusterIP"));
    }
    if let View::Volume(volume) = &object.view {
        storage::loosen_claim_ref(cluster, volume, &mut document);
    }
    if let Some(pod) = cluster.pod(&Key::of(object)) {
        // A pod that the scheduler placed is left for the real one to place.
        let is_pinned = pod.pod.spec.node_name.is_some();
        let is_given = |name: &str| {
            matches!(name, "priority" | "preemptionPolicy" | "overhead") || (name == "nodeName" && !is_pinned)
        };
        retain(&mut document, "/spec", &|name| !is_given(name));
        drop_merged_keys(&mut document["spec"]);
    }
    document
}

/// Keeps some fields of the object at `pointer`, and removes the object if none is left.
fn retain(document: &mut Value, pointer: &str, keeps: &dyn Fn(&str) -> bool) {
    let Some(Value::Object(fields)) = document.pointer_mut(pointer) else { return };
    fields.retain(|name, _| keeps(name));
    if let Some((parent, name)) = pointer.rsplit_once('/').filter(|_| fields.is_empty()) {
        document.pointer_mut(parent).and_then(Value::as_object_mut).map(|parent| parent.remove(name));
    }
}

/// A pod's selectors already hold what these keys stand for, and a server refuses to add it twice.
fn drop_merged_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_merged_keys),
        Value::Object(fields) => {
            fields.retain(|name, keys| {
                !(keys.is_array() && matches!(name.as_str(), "matchLabelKeys" | "mismatchLabelKeys"))
            });
            fields.values_mut().for_each(drop_merged_keys);
        }
        _ => {}
    }
}
