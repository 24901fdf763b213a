//! The values that the API server fills in. Each struct gets its own once the structs inside it have theirs.

use serde_json::{Value, json};

use crate::Quantity;

use super::{Trail, view};

/// Sets a field that is missing, and returns it.
fn fill<'a>(object: &'a mut Value, name: &str, default: impl Into<Value>) -> &'a mut Value {
    if object.get(name).is_none() {
        object[name] = default.into();
    }
    &mut object[name]
}

fn fill_texts(object: &mut Value, defaults: &[(&str, &str)]) {
    for &(name, default) in defaults {
        fill(object, name, default);
    }
}

fn fill_numbers(object: &mut Value, defaults: &[(&str, i32)]) {
    for &(name, default) in defaults {
        fill(object, name, default);
    }
}

/// Adds the entries of `from` that `object[name]` lacks.
fn fill_entries(object: &mut Value, name: &str, from: &Value) {
    for (key, value) in from.as_object().into_iter().flatten() {
        fill(&mut object[name], key, value.clone());
    }
}

pub(super) fn items_mut<'a>(
    object: &'a mut Value,
    name: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
}

pub(super) fn namespace(document: &mut Value, namespaced: bool) {
    if namespaced {
        fill(&mut document["metadata"], "namespace", "default");
    } else if let Some(metadata) = document["metadata"].as_object_mut() {
        metadata.remove("namespace");
    }
}

/// `name` is the struct's name in Go.
pub(super) fn apply(name: &str, object: &mut Value) {
    match name {
        "Container" | "EphemeralContainer" => container(object),
        "PodSpec" => pod_spec(object),
        "Pod" => pod(&mut object["spec"]),
        "ContainerPort" => fill_texts(object, &[("protocol", "TCP")]),
        "Probe" => fill_numbers(
            object,
            &[("timeoutSeconds", 1), ("periodSeconds", 10), ("successThreshold", 1), ("failureThreshold", 3)],
        ),
        "HTTPGetAction" => fill_texts(object, &[("path", "/"), ("scheme", "HTTP")]),
        "ObjectFieldSelector" => fill_texts(object, &[("apiVersion", "v1")]),
        "ResourceFieldSelector" => fill_texts(object, &[("divisor", "0")]),
        "Volume" if object.as_object().is_some_and(|fields| fields.len() == 1) => {
            object["emptyDir"] = json!({})
        }
        "ConfigMapVolumeSource"
        | "SecretVolumeSource"
        | "DownwardAPIVolumeSource"
        | "ProjectedVolumeSource" => {
            fill_numbers(object, &[("defaultMode", 0o644)]);
        }
        "HostPathVolumeSource" => fill_texts(object, &[("type", "")]),
        "ServiceAccountTokenProjection" => fill_numbers(object, &[("expirationSeconds", 3600)]),
        "PersistentVolumeSpec" => {
            fill_texts(object, &[("volumeMode", "Filesystem"), ("persistentVolumeReclaimPolicy", "Retain")]);
        }
        "PersistentVolume" => fill_texts(&mut object["status"], &[("phase", "Pending")]),
        "StorageClass" => {
            fill_texts(object, &[("reclaimPolicy", "Delete"), ("volumeBindingMode", "Immediate")])
        }
        "PersistentVolumeClaimSpec" => fill_texts(object, &[("volumeMode", "Filesystem")]),
        "PersistentVolumeClaim" => {
            fill_texts(object, &[("apiVersion", "v1"), ("kind", name)]);
            fill(&mut object["status"], "phase", "Pending");
        }
        "NodeStatus" if object.get("allocatable").is_none() && object.get("capacity").is_some() => {
            object["allocatable"] = object["capacity"].clone();
        }
        "Namespace" => {
            object["metadata"]["labels"]["kubernetes.io/metadata.name"] =
                object["metadata"]["name"].as_str().unwrap_or_default().into();
            fill(&mut object["spec"], "finalizers", json!(["kubernetes"]));
            fill(&mut object["status"], "phase", "Active");
        }
        "ServiceSpec" => service(object),
        "LimitRangeItem" if object["type"] == "Container" => container_limits(object),
        "PriorityClass" => fill_texts(object, &[("preemptionPolicy", "PreemptLowerPriority")]),
        "ReplicaSetSpec" => fill_numbers(object, &[("replicas", 1)]),
        "DeploymentSpec" => {
            fill_numbers(
                object,
                &[("replicas", 1), ("revisionHistoryLimit", 10), ("progressDeadlineSeconds", 600)],
            );
            rolling_update(&mut object["strategy"], "25%".into(), "25%".into());
        }
        "DaemonSetSpec" => {
            fill_numbers(object, &[("revisionHistoryLimit", 10)]);
            rolling_update(&mut object["updateStrategy"], 0.into(), 1.into());
        }
        "StatefulSetSpec" => stateful_set(object),
        "Job" => job(object),
        "PodFailurePolicyOnPodConditionsPattern" => fill_texts(object, &[("status", "True")]),
        _ => {}
    }
}

fn container(container: &mut Value) {
    let image = container["image"].as_str().unwrap_or_default();
    let (name, has_digest) = image.split_once('@').map_or((image, false), |(name, _)| (name, true));
    let tag = name.rsplit('/').next().and_then(|last| last.split_once(':')).map(|(_, tag)| tag);
    let repository = name.rsplit('/').next().unwrap_or_default().split(':').next().unwrap_or_default();
    let is_valid = !repository.is_empty()
        && repository.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'_' | b'-'));
    let is_latest = is_valid && tag.map_or(!has_digest, |tag| tag == "latest");
    fill_texts(
        container,
        &[
            ("imagePullPolicy", if is_latest { "Always" } else { "IfNotPresent" }),
            ("terminationMessagePath", "/dev/termination-log"),
            ("terminationMessagePolicy", "File"),
        ],
    );
}

fn pod_spec(spec: &mut Value) {
    fill_texts(
        spec,
        &[("dnsPolicy", "ClusterFirst"), ("restartPolicy", "Always"), ("schedulerName", "default-scheduler")],
    );
    // Other policies of a container's own are behind a feature gate, and the server drops them.
    for list in ["containers", "initContainers"] {
        for container in items_mut(spec, list).filter_map(Value::as_object_mut) {
            container.retain(|name, policy| {
                name != "restartPolicy" || (list == "initContainers" && policy == "Always")
            });
        }
    }
    fill(spec, "securityContext", json!({}));
    fill(spec, "terminationGracePeriodSeconds", 30);
    if let Some(account) = spec.get("serviceAccountName").or(spec.get("serviceAccount")).cloned() {
        spec["serviceAccount"] = account.clone();
        spec["serviceAccountName"] = account;
    }
}

/// What a Pod gets and a template doesn't.
fn pod(spec: &mut Value) {
    fill(spec, "enableServiceLinks", true);
    if spec["terminationGracePeriodSeconds"].as_i64().is_some_and(|seconds| seconds < 0) {
        spec["terminationGracePeriodSeconds"] = 1.into();
    }
    let on_host_network = spec["hostNetwork"] == true;
    for list in ["containers", "initContainers"] {
        for container in items_mut(spec, list) {
            let limits = container["resources"]["limits"].clone();
            fill_entries(&mut container["resources"], "requests", &limits);
            for port in items_mut(container, "ports").filter(|_| on_host_network) {
                if let Some(number) = port["containerPort"].as_i64().filter(|&number| number != 0) {
                    fill(port, "hostPort", number);
                }
            }
        }
    }
    if ["limits", "requests"].iter().any(|list| spec["resources"].get(list).is_some()) {
        pod_huge_pages(spec);
    }
    if spec["resources"].get("limits").is_some() {
        pod_requests(spec);
    }
}

/// A pod with resources of its own is limited to its containers' huge pages, unless it requests some itself.
fn pod_huge_pages(spec: &mut Value) {
    let sums = view::container_limits(Trail::default().root(spec));
    for (name, sum) in sums.into_iter().filter(|(name, _)| name.starts_with("hugepages-")) {
        if spec["resources"]["requests"].get(&name).is_none() {
            fill(&mut spec["resources"]["limits"], &name, sum.to_string());
        }
    }
}

/// The two fields that name what a claim is filled from stand for each other. The older one takes only a claim or
/// a snapshot.
pub(super) fn data_source(spec: &mut Value) {
    let source = &spec["dataSource"];
    let is_supported = match source["apiGroup"].as_str().unwrap_or_default() {
        "" => source["kind"] == "PersistentVolumeClaim",
        group => group == "snapshot.storage.k8s.io" && source["kind"] == "VolumeSnapshot",
    };
    match (spec.get("dataSourceRef").cloned(), spec.as_object_mut()) {
        (None, _) if is_supported => spec["dataSourceRef"] = spec["dataSource"].clone(),
        (None, Some(fields)) => _ = fields.remove("dataSource"),
        (Some(source), _) if source.get("namespace").is_none() => _ = fill(spec, "dataSource", source),
        _ => {}
    }
}

/// A pod with limits of its own requests what its containers do, or else its limit.
fn pod_requests(spec: &mut Value) {
    let sums = view::container_requests(Trail::default().root(spec));
    let entry = |(name, amount): (String, Quantity)| (name, Value::from(amount.to_string()));
    let sums = sums.into_iter().filter(|(name, _)| name == "cpu" || name == "memory").map(entry).collect();
    let mut limits = spec["resources"]["limits"].as_object().cloned().unwrap_or_default();
    limits.retain(|name, _| name == "cpu" || name == "memory" || name.starts_with("hugepages-"));
    fill_entries(&mut spec["resources"], "requests", &Value::Object(sums));
    fill_entries(&mut spec["resources"], "requests", &Value::Object(limits));
}

fn service(spec: &mut Value) {
    fill_texts(spec, &[("sessionAffinity", "None"), ("type", "ClusterIP")]);
    for port in items_mut(spec, "ports") {
        fill(port, "protocol", "TCP");
        if port["targetPort"].is_null() || port["targetPort"] == 0 || port["targetPort"] == "" {
            port["targetPort"] = port["port"].clone();
        }
    }
    if spec["sessionAffinity"] == "ClientIP" {
        fill(&mut spec["sessionAffinityConfig"]["clientIP"], "timeoutSeconds", 10800);
    }
    if spec["type"] == "NodePort" || spec["type"] == "LoadBalancer" {
        fill(spec, "externalTrafficPolicy", "Cluster");
    }
    if spec["type"] != "ExternalName" {
        fill(spec, "internalTrafficPolicy", "Cluster");
    }
    if spec["type"] == "LoadBalancer" {
        fill(spec, "allocateLoadBalancerNodePorts", true);
    }
}

fn container_limits(item: &mut Value) {
    for (name, from) in [("default", "max"), ("defaultRequest", "default"), ("defaultRequest", "min")] {
        let from = item[from].clone();
        fill_entries(item, name, &from);
    }
}

fn rolling_update(strategy: &mut Value, max_surge: Value, max_unavailable: Value) {
    if fill(strategy, "type", "RollingUpdate") == "RollingUpdate" {
        fill(&mut strategy["rollingUpdate"], "maxSurge", max_surge);
        fill(&mut strategy["rollingUpdate"], "maxUnavailable", max_unavailable);
    }
}

fn stateful_set(spec: &mut Value) {
    fill(spec, "podManagementPolicy", "OrderedReady");
    fill_numbers(spec, &[("replicas", 1), ("revisionHistoryLimit", 10)]);
    fill_texts(
        &mut spec["persistentVolumeClaimRetentionPolicy"],
        &[("whenDeleted", "Retain"), ("whenScaled", "Retain")],
    );
    let strategy = &mut spec["updateStrategy"];
    let has_parameters = strategy.get("type").is_none() || strategy.get("rollingUpdate").is_some();
    if fill(strategy, "type", "RollingUpdate") == "RollingUpdate" && has_parameters {
        fill(&mut strategy["rollingUpdate"], "partition", 0);
    }
}

fn job(job: &mut Value) {
    let labels = job["spec"]["template"]["metadata"]["labels"].clone();
    if job["metadata"].get("labels").is_none() {
        fill_entries(&mut job["metadata"], "labels", &labels);
    }
    let spec = &mut job["spec"];
    if spec.get("parallelism").is_none() {
        fill_numbers(spec, &[("completions", 1), ("parallelism", 1)]);
    }
    let backoff_limit = if spec.get("backoffLimitPerIndex").is_some() { i32::MAX } else { 6 };
    let replacement = if spec.get("podFailurePolicy").is_some() { "Failed" } else { "TerminatingOrFailed" };
    fill_numbers(spec, &[("backoffLimit", backoff_limit)]);
    fill_texts(spec, &[("completionMode", "NonIndexed"), ("podReplacementPolicy", replacement)]);
    fill(spec, "suspend", false);
    fill(spec, "manualSelector", false);
}
