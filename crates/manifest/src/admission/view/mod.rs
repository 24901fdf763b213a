//! Derives the typed view from a document that has its defaults and has passed validation.

mod storage;
mod stored_pod;

use std::sync::Arc;

use super::Field;
use crate::Quantity;
use crate::model::*;

pub(super) fn meta(object: Field<'_>) -> Meta {
    let metadata = object.get("metadata");
    let controller = metadata.get("ownerReferences").items().find(|owner| owner.get("controller").is_true());
    Meta {
        name: text(metadata, "name"),
        namespace: text(metadata, "namespace"),
        labels: labels(metadata.get("labels")),
        controller: controller.map(|owner| Owner { kind: text(owner, "kind"), name: text(owner, "name") }),
    }
}

pub(super) fn view(kind: &str, object: Field<'_>, meta: &Meta) -> View {
    let spec = object.get("spec");
    match kind {
        "Pod" => {
            View::Pod(Arc::new(Pod { meta: meta.clone(), spec: Arc::new(stored_pod::spec(object, meta)) }))
        }
        "Node" => View::Node(Arc::new(node(object, meta))),
        "Namespace" => View::Namespace,
        "Service" => View::Service { selector: spec.find("selector").map(labels) },
        "PriorityClass" => View::PriorityClass(PriorityClass {
            value: object.get("value").int() as i32,
            global_default: object.get("globalDefault").is_true(),
            never_preempts: object.get("preemptionPolicy").text() == "Never",
        }),
        "PodDisruptionBudget" => View::DisruptionBudget(DisruptionBudget {
            selector: spec.find("selector").map(selector),
            min_available: spec.find("minAvailable").map(amount),
            max_unavailable: spec.find("maxUnavailable").map(amount),
            always_evict_unhealthy: spec.get("unhealthyPodEvictionPolicy").text() == "AlwaysAllow",
        }),
        "PersistentVolume" => View::Volume(Arc::new(storage::volume(object, meta))),
        "PersistentVolumeClaim" => View::Claim(Arc::new(storage::claim(object, meta))),
        "StorageClass" => View::StorageClass(Arc::new(storage::storage_class(object, meta))),
        "CSINode" => View::CsiNode(Arc::new(storage::csi_node(object, meta))),
        _ => controller(kind, spec).map_or(View::Other, |controller| {
            View::Workload(Arc::new(Workload {
                selector: selector(spec.get("selector")),
                template_labels: labels(spec.at(&["template", "metadata", "labels"])),
                template: pod_spec(spec.at(&["template", "spec"])),
                controller,
            }))
        }),
    }
}

fn text(parent: Field<'_>, name: &str) -> String {
    optional_text(parent, name).unwrap_or_default()
}

fn optional_text(parent: Field<'_>, name: &str) -> Option<String> {
    parent.value[name].as_str().map(Into::into)
}

fn texts(list: Field<'_>) -> Vec<String> {
    list.list().iter().filter_map(|item| item.as_str().map(Into::into)).collect()
}

fn count(field: Field<'_>) -> u32 {
    field.int().try_into().unwrap_or_default()
}

pub(super) fn labels(map: Field<'_>) -> Labels {
    map.entries().map(|(key, value)| (key.into(), value.text().into())).collect()
}

pub(super) fn quantity(field: Field<'_>) -> Quantity {
    Quantity::parse(field.text()).unwrap_or_default()
}

fn resource_list(map: Field<'_>) -> ResourceList {
    map.entries().map(|(name, amount)| (name.into(), quantity(amount))).collect()
}

pub(super) fn amount(field: Field<'_>) -> Amount {
    match field.text().strip_suffix('%') {
        Some(percent) => Amount::Percent(percent.parse().unwrap_or(u32::MAX)),
        None => Amount::Count(count(field)),
    }
}

fn requirements(list: Field<'_>) -> Vec<Requirement> {
    let requirement = |field: Field<'_>| {
        let values = texts(field.get("values"));
        let operator = match field.get("operator").text() {
            "In" => Operator::In(values),
            "NotIn" => Operator::NotIn(values),
            "Gt" => Operator::Gt(values.concat()),
            "Lt" => Operator::Lt(values.concat()),
            "Exists" => Operator::Exists,
            _ => Operator::DoesNotExist,
        };
        Requirement { key: text(field, "key"), operator }
    };
    list.items().map(requirement).collect()
}

pub(super) fn selector(field: Field<'_>) -> LabelSelector {
    LabelSelector {
        match_labels: labels(field.get("matchLabels")),
        match_expressions: requirements(field.get("matchExpressions")),
    }
}

fn node(object: Field<'_>, meta: &Meta) -> Node {
    let taint = |taint: Field<'_>| {
        let effect = Effect::parse(taint.get("effect").text())?;
        Some(Taint { key: text(taint, "key"), value: text(taint, "value"), effect })
    };
    let image = |image: Field<'_>| NodeImage {
        names: texts(image.get("names")),
        size_bytes: image.get("sizeBytes").int(),
    };
    Node {
        name: meta.name.clone(),
        labels: meta.labels.clone(),
        taints: object.at(&["spec", "taints"]).items().filter_map(taint).collect(),
        unschedulable: object.at(&["spec", "unschedulable"]).is_true(),
        allocatable: resource_list(object.at(&["status", "allocatable"])),
        images: object.at(&["status", "images"]).items().map(image).collect(),
    }
}

pub(super) fn pod_spec(spec: Field<'_>) -> PodSpec {
    let affinity = spec.get("affinity");
    PodSpec {
        node_name: optional_text(spec, "nodeName"),
        node_selector: labels(spec.get("nodeSelector")),
        node_affinity: affinity.find("nodeAffinity").map(node_affinity).unwrap_or_default(),
        pod_affinity: affinity.find("podAffinity").map(pod_affinity).unwrap_or_default(),
        pod_anti_affinity: affinity.find("podAntiAffinity").map(pod_affinity).unwrap_or_default(),
        tolerations: spec.get("tolerations").items().map(toleration).collect(),
        spread: spec.get("topologySpreadConstraints").items().map(spread_constraint).collect(),
        containers: spec.get("containers").items().map(|field| container(field, false)).collect(),
        init_containers: spec.get("initContainers").items().map(|field| container(field, true)).collect(),
        resources: resources(spec.get("resources")),
        overhead: resource_list(spec.get("overhead")),
        volumes: storage::pod_volumes(spec.get("volumes")),
        priority: spec.get("priority").int() as i32,
        priority_class: optional_text(spec, "priorityClassName"),
        never_preempts: spec.get("preemptionPolicy").text() == "Never",
        scheduling_gates: spec.get("schedulingGates").items().map(|gate| text(gate, "name")).collect(),
        scheduler_name: optional_text(spec, "schedulerName").filter(|name| name != DEFAULT_SCHEDULER),
    }
}

pub(super) fn node_term(term: Field<'_>) -> NodeTerm {
    NodeTerm {
        match_expressions: requirements(term.get("matchExpressions")),
        match_fields: requirements(term.get("matchFields")),
    }
}

fn node_affinity(affinity: Field<'_>) -> NodeAffinity {
    let preference = |field: Field<'_>| {
        Some(Weighted {
            weight: Weight::new(field.get("weight").int())?,
            term: node_term(field.get("preference")),
        })
    };
    NodeAffinity {
        required: affinity.at(&[REQUIRED, "nodeSelectorTerms"]).items().map(node_term).collect(),
        preferred: affinity.get(PREFERRED).items().filter_map(preference).collect(),
    }
}

fn pod_affinity(affinity: Field<'_>) -> PodAffinity {
    let term = |term: Field<'_>| PodTerm {
        selector: term.find("labelSelector").map(selector),
        namespaces: texts(term.get("namespaces")),
        namespace_selector: term.find("namespaceSelector").map(selector),
        topology_key: text(term, "topologyKey"),
    };
    let preference = |field: Field<'_>| {
        Some(Weighted {
            weight: Weight::new(field.get("weight").int())?,
            term: term(field.get("podAffinityTerm")),
        })
    };
    PodAffinity {
        required: affinity.get(REQUIRED).items().map(term).collect(),
        preferred: affinity.get(PREFERRED).items().filter_map(preference).collect(),
    }
}

fn toleration(field: Field<'_>) -> Toleration {
    let (operator, effect) = (field.get("operator").text(), field.get("effect").text());
    let known_effect = Effect::parse(effect);
    // A later release's operator or effect tolerates nothing in 1.34. No taint's value has a space.
    let value = match operator {
        _ if known_effect.is_none() && !effect.is_empty() => {
            Some(format!("{} {effect}", text(field, "value")))
        }
        "Exists" => None,
        "" | "Equal" => Some(text(field, "value")),
        other => Some(format!("{other} {}", text(field, "value"))),
    };
    Toleration {
        key: optional_text(field, "key"),
        value,
        effect: known_effect,
        seconds: field.find("tolerationSeconds").map(Field::int),
    }
}

pub(super) fn spread_constraint(field: Field<'_>) -> SpreadConstraint {
    SpreadConstraint {
        max_skew: field.get("maxSkew").int(),
        topology_key: text(field, "topologyKey"),
        hard: field.get("whenUnsatisfiable").text() == "DoNotSchedule",
        selector: field.find("labelSelector").map(selector),
        min_domains: field.find("minDomains").map(Field::int),
        honor_node_affinity: field.get("nodeAffinityPolicy").text() != "Ignore",
        honor_node_taints: field.get("nodeTaintsPolicy").text() == "Honor",
    }
}

fn resources(field: Field<'_>) -> Resources {
    Resources { requests: resource_list(field.get("requests")), limits: resource_list(field.get("limits")) }
}

fn container(field: Field<'_>, is_init: bool) -> Container {
    let host_port = |(index, port): (usize, Field<'_>)| {
        Some(HostPort {
            port: port.find("hostPort")?.int().try_into().ok()?,
            ip: optional_text(port, "hostIP").filter(|ip| ip != "0.0.0.0"),
            protocol: text(port, "protocol"),
            index,
        })
    };
    Container {
        name: text(field, "name"),
        image: text(field, "image"),
        resources: resources(field.get("resources")),
        host_ports: field.get("ports").items().enumerate().filter_map(host_port).collect(),
        sidecar: is_init && field.get("restartPolicy").text() == "Always",
    }
}

fn controller(kind: &str, spec: Field<'_>) -> Option<Controller> {
    let replicas = count(spec.get("replicas"));
    Some(match kind {
        "Deployment" => Controller::Deployment {
            replicas,
            strategy: strategy(spec.get("strategy")),
            paused: spec.get("paused").is_true(),
            min_ready_seconds: count(spec.get("minReadySeconds")),
        },
        "ReplicaSet" => Controller::ReplicaSet { replicas },
        "StatefulSet" => Controller::StatefulSet {
            replicas,
            first_ordinal: count(spec.at(&["ordinals", "start"])),
            parallel: spec.get("podManagementPolicy").text() == "Parallel",
            on_delete: spec.at(&["updateStrategy", "type"]).text() == "OnDelete",
            partition: count(spec.at(&["updateStrategy", "rollingUpdate", "partition"])),
        },
        "DaemonSet" => Controller::DaemonSet { strategy: strategy(spec.get("updateStrategy")) },
        "Job" => Controller::Job {
            parallelism: count(spec.get("parallelism")),
            completions: spec.find("completions").map(count),
            backoff_limit: count(spec.get("backoffLimit")),
            suspended: spec.get("suspend").is_true(),
        },
        _ => return None,
    })
}

fn strategy(field: Field<'_>) -> Strategy {
    match field.get("type").text() {
        "Recreate" => Strategy::Recreate,
        "OnDelete" => Strategy::OnDelete,
        _ => Strategy::RollingUpdate {
            max_surge: amount(field.at(&["rollingUpdate", "maxSurge"])),
            max_unavailable: amount(field.at(&["rollingUpdate", "maxUnavailable"])),
        },
    }
}

/// What the containers of a pod request, whatever the pod as a whole does.
pub(super) fn container_requests(spec: Field<'_>) -> ResourceList {
    pod_spec(spec).needs(|container| container.resources.requests.clone(), &ResourceList::new())
}

pub(super) fn container_limits(spec: Field<'_>) -> ResourceList {
    pod_spec(spec).needs(|container| container.resources.limits.clone(), &ResourceList::new())
}
