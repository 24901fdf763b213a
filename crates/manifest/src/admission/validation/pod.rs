//! A Pod, and the pod template of a workload.

use std::collections::BTreeSet;

use super::container::Surroundings;
use super::{Field, container, metadata, placement, resources, volume};
use crate::{Rule, dns_label_errors, label_key_errors};

pub(super) fn pod(object: Field<'_>, creates: bool) {
    let spec = object.get("spec");
    let annotations = object.at(&["metadata", "annotations"]);
    pod_annotations(annotations, annotations, spec);
    volume::ephemeral_claims(spec.get("volumes"), object.at(&["metadata", "name"]).text());
    pod_spec(spec, true, spec.get("volumeClaimTemplates"));
    for container in ["containers", "initContainers"].into_iter().flat_map(|list| spec.get(list).items()) {
        let image = container.get("image");
        if image.text().trim() != image.text() {
            image.invalid("must not have leading or trailing whitespace");
        }
    }
    if creates && spec.has("ephemeralContainers") {
        spec.get("ephemeralContainers").forbidden("cannot be set on create");
    }
    if creates && spec.has("nodeName") && spec.has("schedulingGates") {
        spec.get("nodeName")
            .forbidden("cannot be set until all schedulingGates have been cleared")
            .rule(Rule::GatedNodeName);
    }
}

/// `claims` are a StatefulSet's claim templates, which its pods have as volumes.
pub(super) fn template<'a>(template: Field<'a>, claims: Field<'a>) {
    let (meta, spec) = (template.get("metadata"), template.get("spec"));
    metadata::labels(meta.get("labels"), template.get("labels"));
    metadata::annotations(meta.get("annotations"), template.get("annotations"));
    pod_annotations(meta.get("annotations"), template.get("annotations"), spec);
    pod_spec(spec, false, claims);
    if let Some(containers) = spec.find("ephemeralContainers") {
        containers.forbidden("ephemeral containers not allowed in pod template");
    }
}

fn pod_annotations<'a>(annotations: Field<'a>, named: Field<'a>, spec: Field<'a>) {
    for (key, entry) in annotations.entries() {
        let detail = match key {
            "kubernetes.io/config.mirror" if !spec.has("nodeName") => {
                "must set spec.nodeName if mirror pod annotation is set"
            }
            "controller.kubernetes.io/pod-deletion-cost" if !is_deletion_cost(entry.text()) => {
                "must be a 32bit integer"
            }
            _ => continue,
        };
        named.key(key).holding(entry.value).invalid(detail).about(entry);
    }
}

fn is_deletion_cost(text: &str) -> bool {
    text.parse::<i32>().is_ok() && (text == "0" || !text.starts_with(['+', '0']))
}

fn pod_spec<'a>(spec: Field<'a>, is_pod: bool, claims: Field<'a>) {
    let mut volumes = volume::volumes(spec.get("volumes"));
    for (index, claim) in claims.items().enumerate() {
        let name = claim.at(&["metadata", "name"]);
        if let Some(named) = spec.get("volumes").index(index).get("name").holding(name.value).needed() {
            named.dns_label();
        }
        volumes.extend(dns_label_errors(name.text()).is_empty().then(|| name.text()));
    }
    let claims = resource_claims(spec.get("resourceClaims"));
    container::containers(spec, &Surroundings { volumes, claims });
    resources::pod_level(spec);
    spec.get("restartPolicy").one_of(&["Always", "OnFailure", "Never"]);
    spec.get("dnsPolicy").one_of(&["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]);
    metadata::labels(spec.get("nodeSelector"), spec.get("nodeSelector"));
    host_network(spec, is_pod);
    security(spec);
    placement::affinity(spec.get("affinity"));
    dns_config(spec);
    for gate in spec.get("readinessGates").items() {
        gate.get("conditionType").conforms(label_key_errors, None);
    }
    let mut gates = BTreeSet::new();
    for gate in spec.get("schedulingGates").items() {
        let named = gate.holding(gate.get("name").value);
        named.conforms(label_key_errors, Some(Rule::LabelKey));
        named.unique_in(&mut gates);
    }
    placement::spread_constraints(spec.get("topologySpreadConstraints"));
    ["serviceAccountName", "nodeName"]
        .into_iter()
        .filter_map(|name| spec.find(name))
        .for_each(Field::subdomain);
    spec.get("activeDeadlineSeconds").between(1, i32::MAX.into());
    ["hostname", "subdomain"].into_iter().filter_map(|name| spec.find(name)).for_each(Field::dns_label);
    spec.get("tolerations").items().for_each(placement::toleration);
    for alias in spec.get("hostAliases").items() {
        alias.get("ip").ip_address();
        alias.get("hostnames").items().for_each(Field::subdomain);
    }
    ["priorityClassName", "runtimeClassName"]
        .into_iter()
        .filter_map(|name| spec.find(name))
        .for_each(Field::subdomain);
    spec.get("preemptionPolicy").one_of(&["PreemptLowerPriority", "Never"]);
    resources::overhead(spec.get("overhead"));
    if let Some(os) = spec.find("os") {
        match os.get("name") {
            name if name.text().is_empty() => _ = name.required(""),
            name => os.holding(name.value).one_of(&["linux", "windows"]),
        }
    }
}

fn resource_claims(claims: Field<'_>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for claim in claims.items() {
        if let Some(name) = claim.get("name").needed() {
            name.unique_in(&mut names);
            name.dns_label();
        }
        ["resourceClaimName", "resourceClaimTemplateName"]
            .into_iter()
            .filter_map(|name| claim.find(name))
            .for_each(Field::subdomain);
        match (claim.has("resourceClaimName"), claim.has("resourceClaimTemplateName")) {
            (true, true) => claim.invalid(
                "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified",
            ),
            (false, false) => {
                claim.invalid("must specify one of: `resourceClaimName`, `resourceClaimTemplateName`")
            }
            _ => continue,
        };
    }
    names
}

/// A template may leave `hostPort` out, since its pods get one by default.
fn host_network(spec: Field<'_>, is_pod: bool) {
    if !spec.get("hostNetwork").is_true() {
        return;
    }
    for port in spec.get("containers").items().flat_map(|container| container.get("ports").items()) {
        let host_port = port.get("hostPort");
        if (is_pod || host_port.is_set()) && host_port.int() != port.get("containerPort").int() {
            host_port
                .invalid("must match `containerPort` when `hostNetwork` is true")
                .rule(Rule::HostNetworkPort);
        }
    }
}

fn security(spec: Field<'_>) {
    let context = spec.get("securityContext");
    let ids = ["fsGroup", "runAsUser", "runAsGroup"].into_iter().filter_map(|name| context.find(name));
    ids.chain(context.get("supplementalGroups").items()).for_each(|id| id.between(0, i32::MAX.into()));
    if spec.get("shareProcessNamespace").is_true() && spec.get("hostPID").is_true() {
        context
            .get("shareProcessNamespace")
            .invalid_as(&true, "ShareProcessNamespace and HostPID cannot both be enabled")
            .about(spec.get("shareProcessNamespace"));
    }
    context.get("fsGroupChangePolicy").one_of(&["Always", "OnRootMismatch"]);
    container::seccomp(context);
}

fn dns_config(spec: Field<'_>) {
    let (config, servers) = (spec.get("dnsConfig"), spec.at(&["dnsConfig", "nameservers"]));
    if spec.get("dnsPolicy").text() == "None" && !config.is_set() {
        config.required("must provide `dnsConfig` when `dnsPolicy` is None");
    } else if spec.get("dnsPolicy").text() == "None" && !servers.is_set() {
        servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None");
    }
    if servers.list().len() > 3 {
        servers.invalid("must not have more than 3 nameservers");
    }
    servers.items().for_each(Field::ip_address);
}
