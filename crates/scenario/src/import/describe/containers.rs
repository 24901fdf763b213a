//! The containers of a pod's description: their images, ports, resources and states.

use manifest::{FieldPath, dns_label_errors};
use serde_json::{Value, json};

use super::draft::{Draft, timestamp};
use super::layout::Section;

const LISTS: [(&str, &str, &str); 2] = [
    ("Init Containers", "initContainers", "initContainerStatuses"),
    ("Containers", "containers", "containerStatuses"),
];

pub(super) fn read(root: Section<'_>, pod: &mut Draft) {
    root.get("Resources").into_iter().for_each(|own| resources(own, &FieldPath::of(&["spec"]), pod));
    for (key, list, statuses) in LISTS {
        for container in root.get(key).into_iter().flat_map(Section::children) {
            if !dns_label_errors(container.key).is_empty() {
                pod.pass_over(container.head);
                continue;
            }
            let image = container.filled("Image").map_or("unknown", |image| image.value);
            let mut fields = json!({"name": container.key, "image": image});
            if list == "initContainers" && is_sidecar(container, &pod.value) {
                fields["restartPolicy"] = "Always".into();
            }
            let path = pod.push(&FieldPath::of(&["spec", list]), fields, container.head);
            ports(container, &path, pod);
            resources(container, &path, pod);
            if let Some(status) = status(container) {
                pod.push(&FieldPath::of(&["status", statuses]), status, container.head);
            }
        }
    }
    if pod.value["spec"]["containers"].is_null() {
        pod.value["spec"]["containers"] = json!([{"name": "unknown", "image": "unknown"}]);
        pod.is_cut_off = true;
    }
}

/// Its restart policy is not shown. But no other init container may have a probe, or runs on beside the pod's own.
fn is_sidecar(container: Section<'_>, pod: &Value) -> bool {
    let is_running = container.get("State").is_some_and(|state| state.value == "Running");
    ["Liveness", "Readiness", "Startup"].iter().any(|probe| container.get(probe).is_some())
        || (is_running && pod["status"]["phase"] == "Running")
}

fn resources(owner: Section<'_>, path: &FieldPath, pod: &mut Draft) {
    for (key, list) in [("Limits", "limits"), ("Requests", "requests")] {
        pod.amounts(&path.field("resources").field(list), owner.get(key));
    }
}

/// Two lists side by side, like `80/TCP (http), 53/UDP`. A port that is not on the host is 0 there.
fn ports<'a>(container: Section<'a>, path: &FieldPath, pod: &mut Draft) {
    let list = |one, many| container.filled(one).or(container.filled(many));
    let (Some(own), Some(on_host)) = (list("Port", "Ports"), list("Host Port", "Host Ports")) else { return };
    let port = |text: &'a str| {
        let (number, protocol) = text.split_whitespace().next()?.split_once('/')?;
        Some((number.parse::<u16>().ok()?, protocol))
    };
    for pair in own.value.split(',').map(port).zip(on_host.value.split(',').map(port)) {
        let (Some((number, protocol)), Some((host_port, _))) = pair else {
            return pod.pass_over(on_host.head);
        };
        let mut port = json!({"containerPort": number, "protocol": protocol});
        if host_port > 0 {
            port["hostPort"] = host_port.into();
        }
        pod.push(&path.field("ports"), port, on_host.head);
    }
}

fn status(container: Section<'_>) -> Option<Value> {
    let state = container.filled("State")?;
    let number =
        |section: Option<Section<'_>>| section.and_then(|it| it.value.parse::<i32>().ok()).unwrap_or(0);
    let reason = state.filled("Reason").map_or("", |reason| reason.value);
    let state = match state.value {
        "Running" => {
            json!({"running": {"startedAt": state.get("Started").and_then(|it| timestamp(it.value))}})
        }
        "Terminated" => json!({"terminated": {"reason": reason, "exitCode": number(state.get("Exit Code"))}}),
        _ => json!({"waiting": {"reason": reason}}),
    };
    let is_ready = container.get("Ready").is_some_and(|ready| ready.value == "True");
    let restarts = number(container.get("Restart Count"));
    Some(json!({"name": container.key, "ready": is_ready, "restartCount": restarts, "state": state}))
}
