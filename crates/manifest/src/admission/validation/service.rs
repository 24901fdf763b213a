//! A Service's type, ports and selector. Addresses are not allocated, so they are not checked against a range.

use std::collections::BTreeSet;

use super::formats::PROTOCOLS;
use super::{Field, metadata};

pub(super) fn service(spec: Field<'_>) {
    let (kind, ports, address) = (spec.get("type").text(), spec.get("ports"), spec.get("clusterIP"));
    let is_headless = address.text() == "None";
    if !ports.is_set() && !is_headless && kind != "ExternalName" {
        ports.required("");
    }
    let first_address = spec.get("clusterIPs").index(0).holding(address.value);
    match kind {
        "LoadBalancer" | "NodePort" if is_headless => {
            first_address.invalid(&format!("may not be set to 'None' for {kind} services")).about(address);
        }
        "ExternalName" => _ = spec.get("externalName").needed(),
        _ => {}
    }
    let mut names = BTreeSet::new();
    for port in ports.items() {
        if let Some(name) = port.find("name") {
            name.dns_label();
            name.unique_in(&mut names);
        } else if ports.list().len() > 1 {
            port.get("name").required("");
        }
        port.get("port").port_number();
        port.get("protocol").one_of(&PROTOCOLS);
        port.get("targetPort").port_number_or_name();
    }
    metadata::labels(spec.get("selector"), spec.get("selector"));
    spec.get("sessionAffinity").one_of(&["ClientIP", "None"]);
    if address.is_set() && !is_headless {
        first_address.ip_address();
    }
    spec.get("type").one_of(&["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
    let mut node_ports = BTreeSet::new();
    for port in ports.items().filter(|port| port.has("nodePort")) {
        if !node_ports.insert((port.get("nodePort").int(), port.get("protocol").text())) {
            port.get("nodePort").duplicate();
        }
    }
    for node_port in ports.items().filter_map(|port| port.find("nodePort")) {
        if kind == "ClusterIP" {
            node_port.forbidden("may not be used when `type` is 'ClusterIP'");
        } else if !(30000..=32767).contains(&node_port.int()) {
            node_port
                .invalid("provided port is not in the valid range. The range of valid ports is 30000-32767");
        }
    }
    let mut taken = BTreeSet::new();
    for port in
        ports.items().filter(|port| !taken.insert((port.get("port").int(), port.get("protocol").text())))
    {
        let (protocol, number) = (port.get("protocol").value, port.get("port").value);
        port.duplicate_as(&format!(r#"{{"Name":"","Protocol":{protocol},"AppProtocol":null,"Port":{number},"TargetPort":0,"NodePort":0}}"#), "");
    }
}
