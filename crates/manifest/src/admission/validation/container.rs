//! Containers: their names, ports, environment, probes and privileges.

use std::collections::BTreeSet;

use super::formats::PROTOCOLS;
use super::{Field, resources, volume};
use crate::Rule;
use crate::names::{config_key_errors, port_name_errors};

const PROBES: [&str; 3] = ["livenessProbe", "readinessProbe", "startupProbe"];
const POD_FIELDS: [&str; 9] = [
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];

const RESOURCE_FIELDS: [&str; 6] = [
    "limits.cpu",
    "limits.ephemeral-storage",
    "limits.memory",
    "requests.cpu",
    "requests.ephemeral-storage",
    "requests.memory",
];

/// The names in a pod that its containers may refer to.
pub(super) struct Surroundings<'a> {
    pub volumes: BTreeSet<&'a str>,
    pub claims: BTreeSet<&'a str>,
}

pub(super) fn containers<'a>(spec: Field<'a>, pod: &Surroundings<'a>) {
    let containers = spec.get("containers");
    if !containers.is_set() {
        containers.required("").rule(Rule::NoContainers);
    }
    let (mut names, mut taken) = (BTreeSet::new(), BTreeSet::new());
    for container in containers.items() {
        common(container, pod);
        container.get("name").unique_in(&mut names);
        hooks_and_probes(container);
    }
    containers.items().for_each(|container| host_ports(container, &mut taken));
    for container in spec.get("initContainers").items() {
        common(container, pod);

        container.get("name").unique_in(&mut names);
        // Init containers run one at a time, so they can't clash with each other.
        host_ports(container, &mut BTreeSet::new());
        if container.get("restartPolicy").text() == "Always" {
            hooks_and_probes(container);
            continue;
        }
        for field in ["lifecycle"].into_iter().chain(PROBES).filter_map(|name| container.find(name)) {
            field.forbidden("may not be set for init containers without restartPolicy=Always");
        }
    }
}

fn common<'a>(container: Field<'a>, pod: &Surroundings<'a>) {
    if let Some(name) = container.get("name").needed() {
        name.dns_label();
    }
    container.get("image").needed();
    container.get("terminationMessagePolicy").one_of(&["File", "FallbackToLogsOnError"]);
    ports(container.get("ports"));
    container.get("env").items().for_each(variable);
    for source in container.get("envFrom").items() {
        variable_source(container.get("envFrom"), source);
    }
    volume::mounts(container, &pod.volumes);
    container.get("imagePullPolicy").one_of(&["Always", "IfNotPresent", "Never"]);
    resources::container(container.get("resources"), &pod.claims);
    if let Some(context) = container.find("securityContext") {
        security(context);
    }
}

fn ports(ports: Field<'_>) {
    let mut names = BTreeSet::new();
    for port in ports.items() {
        if let Some(name) = port.find("name") {
            name.conforms(port_name_errors, None);
            name.unique_in(&mut names);
        }
        match port.get("containerPort") {
            number if number.int() == 0 => _ = number.required(""),
            number => number.port_number(),
        }
        if let Some(number) = port.find("hostPort") {
            number.port_number();
        }
        port.get("protocol").one_of(&PROTOCOLS);
    }
}

fn host_ports(container: Field<'_>, taken: &mut BTreeSet<String>) {
    for port in container.get("ports").items().filter(|port| port.has("hostPort")) {
        let number = port.get("hostPort");
        let address =
            format!("{}/{}/{}", port.get("protocol").text(), port.get("hostIP").text(), number.int());
        if let Some(address) = taken.replace(address) {
            number.duplicate_as(&format!("{address:?}"), "");
        }
    }
}

fn variable(variable: Field<'_>) {
    if let Some(name) = variable.get("name").needed()
        && !name.text().bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'=')
    {
        name.invalid("a valid environment variable name must consist only of printable ASCII characters other than '='");
    }
    let Some(from) = variable.find("valueFrom") else { return };
    if let Some(path) = from.find("fieldRef").and_then(|reference| reference.get("fieldPath").needed()) {
        pod_field(path);
    }
    if let Some(reference) = from.find("resourceFieldRef") {
        let resource = reference.get("resource");
        if resource.needed().is_some() && !resource.text().contains(".hugepages-") {
            resource.one_of(&RESOURCE_FIELDS);
        }
    }
    for reference in ["configMapKeyRef", "secretKeyRef"].into_iter().filter_map(|name| from.find(name)) {
        reference.get("name").subdomain();
        if let Some(key) = reference.get("key").needed() {
            key.conforms(config_key_errors, None);
        }
    }
    let detail = match from.entries().count() {
        0 => "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`",
        _ if variable.has("value") => "may not be specified when `value` is not empty",
        1 => return,
        _ => "may not have more than one field specified at a time",
    };
    from.invalid_as(&"\"\"", detail);
}

fn pod_field(path: Field<'_>) {
    let text = path.text();
    let is_entry = ["metadata.labels['", "metadata.annotations['"].iter().any(|map| text.starts_with(map));
    if matches!(
        text,
        "metadata.labels"
            | "metadata.annotations"
            | "status.phase"
            | "spec.restartPolicy"
            | "spec.schedulerName"
    ) {
        path.unsupported(&POD_FIELDS);
    } else if !(POD_FIELDS.contains(&text) || text == "spec.host" || (is_entry && text.ends_with("']"))) {
        path.invalid(&format!("error converting fieldPath: field label not supported: {text}"));
    }
}

fn variable_source<'a>(list: Field<'a>, source: Field<'a>) {
    let references = ["configMapRef", "secretRef"].into_iter().filter_map(|name| source.find(name));
    references.clone().filter_map(|reference| reference.get("name").needed()).for_each(Field::subdomain);
    let detail = match references.count() {
        0 => "must specify one of: `configMapRef` or `secretRef`",
        1 => return,
        _ => "may not have more than one field specified at a time",
    };
    list.invalid_as(&"\"\"", detail).about(source);
}

fn hooks_and_probes(container: Field<'_>) {
    if let Some(lifecycle) = container.find("lifecycle") {
        ["postStart", "preStop"].into_iter().filter_map(|name| lifecycle.find(name)).for_each(handler);
    }
    for (name, probe) in PROBES.into_iter().filter_map(|name| Some((name, container.find(name)?))) {
        handler(probe);
        for name in
            ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"]
        {
            probe.get(name).not_negative();
        }
        if name != "readinessProbe" && probe.get("successThreshold").int() != 1 {
            probe.get("successThreshold").invalid("must be 1");
        }
        if let Some(grace) = probe.find("terminationGracePeriodSeconds").filter(|_| name == "readinessProbe")
        {
            grace.invalid("must not be set for readinessProbes");
        }
    }
}

fn handler(handler: Field<'_>) {
    let kinds = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"];
    let mut actions = kinds.into_iter().filter_map(|kind| Some((kind, handler.find(kind)?)));
    match actions.next() {
        None => _ = handler.required("must specify a handler type"),
        Some(("exec", action)) => _ = action.get("command").needed(),
        Some(("sleep", _)) => {}
        Some((_, action)) => {
            action.get("port").port_number_or_name();
            action.get("scheme").one_of(&["HTTP", "HTTPS"]);
        }
    }
    for (_, extra) in actions {
        extra.forbidden("may not specify more than 1 handler type");
    }
}

fn security(context: Field<'_>) {
    context.get("runAsUser").between(0, i32::MAX.into());
    context.get("runAsGroup").between(0, i32::MAX.into());
    seccomp(context);
    if context.get("allowPrivilegeEscalation").value == false && context.get("privileged").is_true() {
        context.invalid("cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
    }
}

pub(super) fn seccomp(context: Field<'_>) {
    let Some(profile) = context.find("seccompProfile") else { return };
    match profile.get("type") {
        kind if kind.text().is_empty() => _ = kind.required("type is required when seccompProfile is set"),
        kind => kind.one_of(&["Localhost", "RuntimeDefault", "Unconfined"]),
    }
    if profile.get("type").text() == "Localhost" && !profile.has("localhostProfile") {
        profile.get("localhostProfile").required("must be set when seccomp type is Localhost");
    }
}
