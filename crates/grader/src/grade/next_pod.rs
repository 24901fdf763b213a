//! The pod that a workload would make next, as the scheduler would get it.

use std::sync::Arc;

use cluster::{Cluster, DeleteOptions, Key};
use manifest::{Mode, Object, Pod, View};
use serde_json::{Value, json};

use super::Failure;

/// A workload's next pod, or a bare pod as it was before it had a node.
pub(super) fn next_pod(maker: &Object, cluster: &Cluster) -> Result<Arc<Pod>, Failure> {
    let key = Key::of(maker);
    if let Some(pod) = cluster.pod(&key) {
        return Ok(pod.decision.as_ref().map_or_else(|| unbound(&pod.pod), |decided| decided.pod.clone()));
    }
    pod_with(maker, pod_spec(&maker.document), cluster)
}

/// The pod that a maker would bring if it had this spec.
pub(super) fn pod_with(maker: &Object, spec: &Value, cluster: &Cluster) -> Result<Arc<Pod>, Failure> {
    let labels = match &maker.view {
        View::Workload(workload) => &workload.template_labels,
        _ => &maker.meta.labels,
    };
    let metadata = json!({"name": maker.meta.name, "namespace": maker.meta.namespace, "labels": labels});
    let spec = with_claims(maker, spec.clone(), cluster);
    let document = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec});
    match manifest::admit(with_additions(document, maker, cluster), Mode::Lenient).map(|object| object.view) {
        Ok(View::Pod(pod)) => Ok(pod),
        _ => Err(Failure::NoPods { pods: None }),
    }
}

/// Gives it the claims that the controllers made for the first of the workload's pods.
fn with_claims(maker: &Object, mut spec: Value, cluster: &Cluster) -> Value {
    let templates = maker.document["spec"]["volumeClaimTemplates"].as_array().map_or(&[][..], Vec::as_slice);
    let mut volumes = spec["volumes"].as_array().cloned().unwrap_or_default();
    if templates.is_empty() && volumes.iter().all(|volume| volume["ephemeral"].is_null()) {
        return spec;
    }
    let claimed =
        |name: &str, claim: String| json!({"name": name, "persistentVolumeClaim": {"claimName": claim}});
    let key = Key::of(maker);
    if let Some(first) = cluster.pods().find(|pod| pod.workload.as_deref() == Some(&key)) {
        for volume in volumes.iter_mut().filter(|volume| !volume["ephemeral"].is_null()) {
            let name = volume["name"].as_str().unwrap_or_default();
            *volume = claimed(name, format!("{}-{name}", first.key.name));
        }
    }
    let ordinal = maker.document["spec"]["ordinals"]["start"].as_u64().unwrap_or(0);
    for name in templates.iter().filter_map(|template| template["metadata"]["name"].as_str()) {
        volumes.retain(|volume| volume["name"] != name);
        volumes.push(claimed(name, format!("{name}-{}-{ordinal}", maker.meta.name)));
    }
    spec["volumes"] = volumes.into();
    spec
}

/// Adds what a LimitRange and a RuntimeClass would. No quota is asked, since the pod takes the place of another.
fn with_additions(mut document: Value, maker: &Object, cluster: &Cluster) -> Value {
    let namespace = Some(maker.meta.namespace.as_str());
    if document["spec"]["runtimeClassName"].is_null() && cluster.keys("LimitRange", namespace).is_empty() {
        return document;
    }
    let Ok(mut copy) = cluster.paid_copy() else { return document };
    for quota in cluster.keys("ResourceQuota", namespace) {
        _ = copy.delete(&quota, DeleteOptions::default());
    }
    let mut nameless = document.clone();
    nameless["metadata"] = json!({"generateName": "next-", "namespace": namespace});
    let Ok(made) = copy.create(nameless, Mode::Lenient) else { return document };
    for field in ["containers", "initContainers", "overhead", "nodeSelector", "tolerations"] {
        let value = &made.document["spec"][field];
        document["spec"][field] = match value.as_array().filter(|_| field == "tolerations") {
            // Every pod gets these two, so they are no rule of this one.
            Some(all) => {
                let own = document["spec"][field].as_array().map_or(&[][..], Vec::as_slice);
                let is_default = |it: &Value| it["tolerationSeconds"] == 300 && !own.contains(it);
                all.iter().filter(|it| !is_default(it)).cloned().collect()
            }
            None => value.clone(),
        };
    }
    document
}

/// In a starting cluster, `nodeName` says only where a pod happens to be.
fn unbound(pod: &Pod) -> Arc<Pod> {
    let spec = manifest::PodSpec { node_name: None, ..(*pod.spec).clone() };
    Arc::new(Pod { meta: pod.meta.clone(), spec: Arc::new(spec) })
}

/// The pod spec in a Pod's or a workload's document.
pub(super) fn pod_spec(document: &Value) -> &Value {
    if document["kind"] == "Pod" { &document["spec"] } else { &document["spec"]["template"]["spec"] }
}
