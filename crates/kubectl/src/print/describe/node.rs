//! A node, with what its pods have reserved on it.

use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::{PodSpec, Quantity, ResourceList};
use serde_json::Value;

use super::{Page, pod};
use crate::json::Json;
use crate::print::columns;
use crate::time;

const SYSTEM_INFO: [(&str, &str); 10] = [
    ("  Machine ID", "machineID"),
    ("  System UUID", "systemUUID"),
    ("  Boot ID", "bootID"),
    ("  Kernel Version", "kernelVersion"),
    ("  OS Image", "osImage"),
    ("  Operating System", "operatingSystem"),
    ("  Architecture", "architecture"),
    ("  Container Runtime Version", "containerRuntimeVersion"),
    ("  Kubelet Version", "kubeletVersion"),
    ("  Kube-Proxy Version", "kubeProxyVersion"),
];

pub(super) fn node(page: &mut Page, cluster: &Cluster, node: &Value) {
    page.name(node);
    page.field("Roles", &columns::roles(node));
    page.metadata(node);
    page.date("CreationTimestamp", node.text("metadata.creationTimestamp"));
    let mut taints: Vec<_> = node.list("spec.taints").iter().collect();
    taints.sort_by_key(|taint| (taint.text("effect"), taint.text("key")));
    page.multiline("Taints", &taints.into_iter().map(pod::taint).collect::<Vec<_>>());
    page.field("Unschedulable", &node.is("spec.unschedulable").to_string());
    let renewed = match cluster.is_powered(node.text("metadata.name")) {
        true => cluster.timestamp(),
        false => node.condition("Ready").show("lastHeartbeatTime"),
    };
    page.line(&format!("Lease:\n  HolderIdentity:\t{}\n  AcquireTime:\t<unset>", node.text("metadata.name")));
    page.date("  RenewTime", &renewed);
    if node.has("status.conditions") {
        page.line("Conditions:\n  Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage");
        page.line("  ----\t------\t-----------------\t------------------\t------\t-------");
    }
    for condition in node.list("status.conditions") {
        let [kind, status, reason, message] =
            ["type", "status", "reason", "message"].map(|field| condition.text(field));
        let [heard, changed] =
            ["lastHeartbeatTime", "lastTransitionTime"].map(|field| time::long_date(condition.text(field)));
        page.line(&format!("  {kind} \t{status} \t{heard} \t{changed} \t{reason} \t{message}"));
    }
    page.line("Addresses:");
    for address in node.list("status.addresses") {
        page.field(&format!("  {}", address.text("type")), address.text("address"));
    }
    for (title, field) in [("Capacity:", "status.capacity"), ("Allocatable:", "status.allocatable")] {
        if node.has(field) {
            page.line(title);
        }
        node.entries(field).for_each(|(name, amount)| page.field(&format!("  {name}"), amount.text("")));
    }
    page.line("System Info:");
    page.fields(node.at("status.nodeInfo"), &SYSTEM_INFO);
    page.optional(node, &[("PodCIDR", "spec.podCIDR"), ("ProviderID", "spec.providerID")]);
    reserved(page, cluster, node);
}

/// Requests, then limits. Unlike the scheduler, kubectl 1.34 passes over the resources of the pod as a whole.
fn amounts(spec: &PodSpec) -> [ResourceList; 2] {
    let none = ResourceList::new();
    let mut limits = spec.total(|container| container.resources.limits.clone(), &none);
    // The overhead adds only to a limit that is set.
    limits.retain(|name, limit| spec.overhead.get(name) != Some(limit));
    [spec.total(|container| container.resources.requests.clone(), &none), limits]
}

fn reserved(page: &mut Page, cluster: &Cluster, node: &Value) {
    let allocatable = node.at("status.allocatable");
    let cells = |amounts: &[ResourceList; 2], name: &str| {
        let whole = Quantity::parse(allocatable[name].text("")).unwrap_or_default().millis();
        let cells = amounts.each_ref().map(|list| match list.get(name).copied().unwrap_or_default() {
            amount if name.contains('/') => amount.to_string(),
            amount => format!(
                "{amount} ({}%)",
                (i128::from(amount.millis()) * 100).checked_div(whole.into()).unwrap_or(0)
            ),
        });
        cells.join("\t")
    };
    let mut pods: Vec<_> =
        cluster.pods_on(node.text("metadata.name")).filter(|pod| !pod.phase.is_finished()).collect();
    pods.sort_by_key(|pod| &pod.key);
    page.field("Non-terminated Pods", &format!("({} in total)", pods.len()));
    page.header("Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge");
    let mut totals = <[ResourceList; 2]>::default();
    for pod in pods {
        let (own, key) = (amounts(&pod.pod.spec), &pod.key);
        let age = cluster
            .get(key)
            .map(|pod| time::age(cluster, pod.document.text("metadata.creationTimestamp")))
            .unwrap_or_default();
        page.line(&format!(
            "  {}\t{}\t\t{}\t{}\t{age}",
            key.namespace,
            key.name,
            cells(&own, "cpu"),
            cells(&own, "memory")
        ));
        for (total, list) in totals.iter_mut().zip(own) {
            for (name, amount) in list {
                total.entry(name).and_modify(|sum| *sum = *sum + amount).or_insert(amount);
            }
        }
    }
    page.line("Allocated resources:\n  (Total limits may be over 100 percent, i.e., overcommitted.)");
    page.header("Resource\tRequests\tLimits");
    let names = allocatable.entries("").map(|(name, _)| name.as_str());
    let more: BTreeSet<_> = names
        .filter(|name| name.starts_with("hugepages-") || name.contains('/'))
        .map(|name| (name.contains('/'), name))
        .collect();
    for name in
        ["cpu", "memory", "ephemeral-storage"].into_iter().chain(more.into_iter().map(|(_, name)| name))
    {
        page.line(&format!("  {name}\t{}", cells(&totals, name)));
    }
}
