//! The containers of a pod or of a template.

use serde_json::Value;

use super::Page;
use crate::json::{Json, or};
use crate::print::pod_status;

pub(super) fn all(page: &mut Page, pod: &Value, indent: &str) {
    for (title, field) in [("Init Containers", "spec.initContainers"), ("Containers", "spec.containers")] {
        if pod.has(field) {
            page.line(&format!("{indent}{title}:"));
        }
        for spec in pod.list(field) {
            page.line(&format!("  {}{}:", &indent[..indent.len() / 2], spec.text("name")));
            container(
                page,
                spec,
                pod_status::statuses(pod).find(|status| status.at("name") == spec.at("name")),
            );
        }
    }
}

fn container(page: &mut Page, spec: &Value, status: Option<&Value>) {
    status.iter().for_each(|status| page.field("    Container ID", status.text("containerID")));
    page.field("    Image", spec.text("image"));
    status.iter().for_each(|status| page.field("    Image ID", status.text("imageID")));
    for (title, field) in [("    Port", "containerPort"), ("    Host Port", "hostPort")] {
        let port = |port: &Value| {
            let name = port.at("name").as_str().map(|name| format!(" ({name})")).unwrap_or_default();
            format!("{}/{}{name}", port.int(field), port.text("protocol"))
        };
        let ports: Vec<_> = spec.list("ports").iter().map(port).collect();
        page.field(
            &format!("{title}{}", if ports.len() > 1 { "s" } else { "" }),
            &or(ports.join(", "), "<none>"),
        );
    }
    for (title, field) in
        [("    Command:", "command"), ("    Args:", "args")].into_iter().filter(|(_, field)| spec.has(field))
    {
        page.line(title);
        spec.column(field, "")
            .iter()
            .flat_map(|word| word.split('\n'))
            .for_each(|line| page.line(&format!("      {line}")));
    }
    status.iter().for_each(|status| state(page, status));
    resources(page, spec, "    ");
    for (title, field) in [
        ("    Liveness", "livenessProbe"),
        ("    Readiness", "readinessProbe"),
        ("    Startup", "startupProbe"),
    ] {
        spec.get(field).into_iter().for_each(|found| page.field(title, &probe(found)));
    }
    for variable in page.section("    Environment", spec.list("env")) {
        page.field(&format!("      {}", variable.text("name")), &variable_value(variable));
    }
    let mut mounts: Vec<_> = page.section("    Mounts", spec.list("volumeMounts")).iter().collect();
    mounts.sort_by_key(|mount| mount.text("mountPath"));
    for mount in mounts {
        let access = if mount.is("readOnly") { "ro" } else { "rw" };
        let within = mount.at("subPath").as_str().map(|path| format!(",path={path:?}")).unwrap_or_default();
        page.line(&format!(
            "      {} from {} ({access}{within})",
            mount.text("mountPath"),
            mount.text("name")
        ));
    }
}

/// Of a container, or of a pod as a whole.
pub(super) fn resources(page: &mut Page, spec: &Value, indent: &str) {
    for (title, field) in [("Limits", "resources.limits"), ("Requests", "resources.requests")] {
        if spec.has(field) {
            page.line(&format!("{indent}{title}:"));
        }
        spec.entries(field)
            .for_each(|(name, amount)| page.field(&format!("{indent}  {name}"), amount.text("")));
    }
}

fn state(page: &mut Page, status: &Value) {
    for (name, state) in status.entries("state") {
        page.field("    State", &super::pod::capitalized(name));
        page.optional(
            state,
            &[("      Reason", "reason"), ("      Message", "message"), ("      Exit Code", "exitCode")],
        );
        for (title, field) in [("      Started", "startedAt"), ("      Finished", "finishedAt")] {
            state.at(field).as_str().into_iter().for_each(|timestamp| page.date(title, timestamp));
        }
    }
    page.field("    Ready", if status.is("ready") { "True" } else { "False" });
    page.field("    Restart Count", &status.int("restartCount").to_string());
}

fn probe(probe: &Value) -> String {
    let address =
        |action: &str| format!("{}:{}", probe.at(action).text("host"), probe.at(action).show("port"));
    let action = match () {
        () if probe.has("exec") => format!("exec [{}]", probe.column("exec.command", "").join(" ")),
        () if probe.has("httpGet") => {
            format!(
                "http-get {}://{}{}",
                probe.text("httpGet.scheme").to_lowercase(),
                address("httpGet"),
                probe.text("httpGet.path")
            )
        }
        () if probe.has("tcpSocket") => format!("tcp-socket {}", address("tcpSocket")),
        () => format!("grpc <pod>{} {}", address("grpc"), probe.text("grpc.service")),
    };
    let [delay, timeout, period, success, failure] =
        ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"]
            .map(|field| probe.int(field));
    format!(
        "{action} delay={delay}s timeout={timeout}s period={period}s #success={success} #failure={failure}"
    )
}

fn variable_value(variable: &Value) -> String {
    let Some((kind, source)) = variable.entries("valueFrom").next() else {
        return variable.text("value").replace('\n', "\n\t");
    };
    let keyed = |holder: &str| {
        format!(
            "<set to the key '{}' {holder} '{}'>\tOptional: {}",
            source.text("key"),
            source.text("name"),
            source.is("optional")
        )
    };
    match kind.as_str() {
        "fieldRef" => format!(" ({}:{})", source.text("apiVersion"), source.text("fieldPath")),
        "secretKeyRef" => keyed("in secret"),
        "configMapKeyRef" => keyed("of config map"),
        _ => format!(" ({})", source.text("resource")),
    }
}
