//! What a kubelet reports of its node.

use manifest::{Node, Object};
use serde_json::Value;

use crate::document::{condition, items, map, new_condition, push, text};
use crate::{Cluster, names};

/// Type, status, reason and message.
const HEALTHY: [[&str; 4]; 4] = [
    ["MemoryPressure", "False", "KubeletHasSufficientMemory", "kubelet has sufficient memory available"],
    ["DiskPressure", "False", "KubeletHasNoDiskPressure", "kubelet has no disk pressure"],
    ["PIDPressure", "False", "KubeletHasSufficientPID", "kubelet has sufficient PID available"],
    ["Ready", "True", "KubeletReady", "kubelet is posting ready status"],
];

fn node_condition([kind, status, reason, message]: [&str; 4], heard_at: &str, since: &str) -> Value {
    let mut condition = new_condition(kind, status, reason, message, since);
    condition["lastHeartbeatTime"] = heard_at.into();
    condition
}

/// Writes the kubelet's conditions. Those of others, such as `NetworkUnavailable`, stay.
fn report(status: &mut Value, conditions: [Value; 4]) {
    let is_foreign = |condition: &&Value| HEALTHY.iter().all(|own| condition["type"] != own[0]);
    status["conditions"] =
        items(&status["conditions"]).iter().filter(is_foreign).cloned().chain(conditions).collect();
}

pub(crate) fn report_health(status: &mut Value, since: &str) {
    report(status, HEALTHY.map(|fields| node_condition(fields, since, since)));
}

pub(crate) fn report_silence(status: &mut Value, heard_at: &str, since: &str) {
    let unknown = |kind| [kind, "Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status."];
    report(status, HEALTHY.map(|fields| node_condition(unknown(fields[0]), heard_at, since)));
}

pub(super) fn node_address(number: u32) -> String {
    format!("192.168.{}.{}", number / 240 % 256, number % 240 + 10)
}

impl Cluster {
    /// Fills in whatever the stored status leaves out.
    pub(super) fn node_status(&self, object: &Object, node: &Node) -> Value {
        let mut status = object.document["status"].clone();
        let created = text(&object.document["metadata"]["creationTimestamp"]);
        for healthy in HEALTHY {
            if condition(&status, healthy[0]).is_null() {
                push(&mut status, "conditions", node_condition(healthy, created, created));
            }
        }
        if status["addresses"].is_null() {
            let address = node_address(self.machines.get(&node.name).unwrap_or_default().number);
            push(&mut status, "addresses", map(&[("type", "InternalIP"), ("address", &address)]));
            push(&mut status, "addresses", map(&[("type", "Hostname"), ("address", &node.name)]));
            status["daemonEndpoints"]["kubeletEndpoint"]["Port"] = 10250.into();
        }
        let label = |key, default| node.labels.get(key).map_or(default, String::as_str);
        let (os, uid) = (label("kubernetes.io/os", "linux"), text(&object.document["metadata"]["uid"]));
        let [image, kernel] = if os == "windows" {
            ["Windows Server 2022", "10.0.20348"]
        } else {
            ["Ubuntu 24.04.3 LTS", "6.8.0"]
        };
        let info = [
            ("architecture", label("kubernetes.io/arch", "amd64")),
            ("bootID", uid),
            ("containerRuntimeVersion", "containerd://2.1.4"),
            ("kernelVersion", kernel),
            ("kubeletVersion", "v1.34.3"),
            ("machineID", &names::hex(&node.name, 2)),
            ("operatingSystem", os),
            ("osImage", image),
            ("systemUUID", uid),
        ];
        for (field, value) in info {
            if text(&status["nodeInfo"][field]).is_empty() {
                status["nodeInfo"][field] = value.into();
            }
        }
        status
    }
}
