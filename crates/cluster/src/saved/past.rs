//! Nodes, pods and selectors of which only the typed view is left, written in Kubernetes' own fields. Admission
//! reads them back, and holds them to the same rules as the objects of a dump.

use std::sync::Arc;

use manifest::{
    Container, LabelSelector, Mode, Node, NodeAffinity, NodeTerm, PREFERRED, PodAffinity, PodSpec, PodTerm,
    REQUIRED, Requirement, ResourceList, Resources, SpreadConstraint, Taint, Toleration, View, Weighted,
};
use serde_json::Value;

use crate::document::{labels, map};

/// Stands for an image that is not told, since a container must have one.
const NO_IMAGE: &str = "-";

/// Leaves out what is null or an empty list.
pub(super) fn fields<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let is_given = |value: &Value| !value.is_null() && !value.as_array().is_some_and(Vec::is_empty);
    fields.into_iter().filter(|(_, value)| is_given(value)).collect()
}

/// Null for an empty map, where that means the same.
pub(super) fn if_any(value: Value) -> Value {
    if value.as_object().is_some_and(|fields| fields.is_empty()) { Value::Null } else { value }
}

fn word_if(holds: bool, word: &str) -> Value {
    holds.then_some(word).into()
}

fn admitted(api_version: &str, kind: &str, mut document: Value) -> Option<View> {
    document.as_object()?;
    (document["apiVersion"], document["kind"]) = (api_version.into(), kind.into());
    view_of(document)
}

/// It may have come from a dump, with faults that were excused. The view has no list of them, so it is read as a dump.
pub(super) fn view_of(mut document: Value) -> Option<View> {
    // A scheduler's configuration has no metadata, and is never dumped.
    let metadata = document.get_mut("metadata").and_then(Value::as_object_mut);
    let mode = metadata.map_or(Mode::Stored, |metadata| {
        metadata.insert("resourceVersion".into(), "1".into());
        Mode::Snapshot
    });
    Some(manifest::admit(document, mode).ok()?.view)
}

fn with_spec(spec: Value) -> Value {
    fields([("metadata", map(&[("name", "past")])), ("spec", spec)])
}

pub(super) fn read_node(document: Value) -> Option<Arc<Node>> {
    let View::Node(node) = admitted("v1", "Node", document)? else { return None };
    Some(node)
}

pub(super) fn read_spec(spec: Value) -> Option<Arc<PodSpec>> {
    let View::Pod(pod) = admitted("v1", "Pod", with_spec(spec))? else { return None };
    Some(pod.spec.clone())
}

/// A budget is the simplest kind that has a selector.
pub(super) fn read_selector(selector: Value) -> Option<LabelSelector> {
    let budget = admitted("policy/v1", "PodDisruptionBudget", with_spec(fields([("selector", selector)])))?;
    let View::DisruptionBudget(budget) = budget else { return None };
    budget.selector
}

pub(super) fn node(Node { name, labels: own, taints, unschedulable, allocatable, images }: &Node) -> Value {
    let taint = |it: &Taint| map(&[("key", &it.key), ("value", &it.value), ("effect", it.effect.name())]);
    let taints = taints.iter().map(taint).collect();
    let images = images
        .iter()
        .map(|image| fields([("names", image.names.clone().into()), ("sizeBytes", image.size_bytes.into())]));
    fields([
        ("metadata", fields([("name", name.as_str().into()), ("labels", if_any(labels(own)))])),
        (
            "spec",
            if_any(fields([("taints", taints), ("unschedulable", unschedulable.then_some(true).into())])),
        ),
        ("status", fields([("allocatable", amounts(allocatable)), ("images", images.collect())])),
    ])
}

/// All that the placement of another pod reads of a bound one.
pub(super) fn as_neighbour(spec: &PodSpec) -> PodSpec {
    let without_images = |containers: &[Container]| {
        containers.iter().map(|container| Container { image: NO_IMAGE.into(), ..container.clone() }).collect()
    };
    PodSpec {
        pod_affinity: spec.pod_affinity.clone(),
        pod_anti_affinity: spec.pod_anti_affinity.clone(),
        containers: without_images(&spec.containers),
        init_containers: without_images(&spec.init_containers),
        resources: spec.resources.clone(),
        overhead: spec.overhead.clone(),
        volumes: spec.volumes.clone(),
        priority: spec.priority,
        ..PodSpec::default()
    }
}

pub(super) fn spec(spec: &PodSpec) -> Value {
    // Without `..`, so that a new field can't be forgotten here.
    let PodSpec {
        node_name,
        node_selector,
        node_affinity,
        pod_affinity,
        pod_anti_affinity,
        tolerations,
        spread,
        containers,
        init_containers,
        resources: own_resources,
        overhead,
        volumes,
        priority,
        priority_class,
        never_preempts,
        scheduling_gates,
        scheduler_name,
    } = spec;
    let affinity = fields([
        ("nodeAffinity", node_rules(node_affinity)),
        ("podAffinity", pod_rules(pod_affinity)),
        ("podAntiAffinity", pod_rules(pod_anti_affinity)),
    ]);
    fields([
        ("nodeName", node_name.clone().into()),
        ("nodeSelector", if_any(labels(node_selector))),
        ("affinity", if_any(affinity)),
        ("tolerations", tolerations.iter().map(toleration).collect()),
        ("topologySpreadConstraints", spread.iter().map(spread_constraint).collect()),
        ("containers", containers.iter().map(container).collect()),
        ("initContainers", init_containers.iter().map(container).collect()),
        ("resources", resources(own_resources)),
        ("overhead", amounts(overhead)),
        ("volumes", super::past_storage::pod_volumes(volumes)),
        ("priority", (*priority != 0).then_some(*priority).into()),
        ("priorityClassName", priority_class.clone().into()),
        ("preemptionPolicy", word_if(*never_preempts, "Never")),
        ("schedulingGates", scheduling_gates.iter().map(|gate| map(&[("name", gate)])).collect()),
        ("schedulerName", scheduler_name.clone().into()),
    ])
}

pub(super) fn selector(selector: &LabelSelector) -> Value {
    fields([
        ("matchLabels", if_any(labels(&selector.match_labels))),
        ("matchExpressions", requirements(&selector.match_expressions)),
    ])
}

fn requirements(requirements: &[Requirement]) -> Value {
    let requirement = |Requirement { key, operator }: &Requirement| {
        let (name, values) = (operator.name().into(), operator.values().into());
        fields([("key", key.as_str().into()), ("operator", name), ("values", values)])
    };
    requirements.iter().map(requirement).collect()
}

fn amounts(list: &ResourceList) -> Value {
    if_any(list.iter().map(|(name, amount)| (name.as_str(), amount.to_string())).collect())
}

fn resources(Resources { requests, limits }: &Resources) -> Value {
    if_any(fields([("requests", amounts(requests)), ("limits", amounts(limits))]))
}

fn container(Container { name, image, resources: own, host_ports, sidecar }: &Container) -> Value {
    let mut ports = Vec::new();
    for host in host_ports {
        // A refusal points to a port by its place in the list.
        ports.resize(host.index, fields([("containerPort", 1.into())]));
        ports.push(fields([
            ("containerPort", host.port.max(1).into()),
            ("hostPort", host.port.into()),
            ("hostIP", host.ip.clone().into()),
            ("protocol", host.protocol.as_str().into()),
        ]));
    }
    fields([
        ("name", name.as_str().into()),
        ("image", image.as_str().into()),
        ("resources", resources(own)),
        ("ports", ports.into()),
        ("restartPolicy", word_if(*sidecar, "Always")),
    ])
}

fn weighted<Term>(terms: &[Weighted<Term>], field: &str, write: fn(&Term) -> Value) -> Value {
    terms.iter().map(|it| fields([("weight", it.weight.get().into()), (field, write(&it.term))])).collect()
}

fn node_rules(NodeAffinity { required, preferred }: &NodeAffinity) -> Value {
    if_any(fields([
        (REQUIRED, node_terms(required)),
        (PREFERRED, weighted(preferred, "preference", node_term)),
    ]))
}

pub(super) fn node_terms(terms: &[NodeTerm]) -> Value {
    if_any(fields([("nodeSelectorTerms", terms.iter().map(node_term).collect())]))
}

fn node_term(NodeTerm { match_expressions, match_fields }: &NodeTerm) -> Value {
    fields([
        ("matchExpressions", requirements(match_expressions)),
        ("matchFields", requirements(match_fields)),
    ])
}

fn pod_rules(PodAffinity { required, preferred }: &PodAffinity) -> Value {
    let term = |PodTerm { selector: pods, namespaces, namespace_selector, topology_key }: &PodTerm| {
        fields([
            ("labelSelector", pods.as_ref().map(selector).into()),
            ("namespaces", namespaces.clone().into()),
            ("namespaceSelector", namespace_selector.as_ref().map(selector).into()),
            ("topologyKey", topology_key.as_str().into()),
        ])
    };
    let required = required.iter().map(term).collect();
    if_any(fields([(REQUIRED, required), (PREFERRED, weighted(preferred, "podAffinityTerm", term))]))
}

fn toleration(Toleration { key, value, effect, seconds }: &Toleration) -> Value {
    fields([
        ("key", key.clone().into()),
        ("operator", word_if(value.is_none(), "Exists")),
        ("value", value.clone().into()),
        ("effect", effect.map(|effect| effect.name()).into()),
        ("tolerationSeconds", (*seconds).into()),
    ])
}

fn spread_constraint(constraint: &SpreadConstraint) -> Value {
    fields([
        ("maxSkew", constraint.max_skew.into()),
        ("topologyKey", constraint.topology_key.as_str().into()),
        ("whenUnsatisfiable", if constraint.hard { "DoNotSchedule" } else { "ScheduleAnyway" }.into()),
        ("labelSelector", constraint.selector.as_ref().map(selector).into()),
        ("minDomains", constraint.min_domains.into()),
        ("nodeAffinityPolicy", word_if(!constraint.honor_node_affinity, "Ignore")),
        ("nodeTaintsPolicy", word_if(constraint.honor_node_taints, "Honor")),
    ])
}
