//! `expose` and `create service`.

use serde_json::{Value, json};

use super::{labels, name, number_or_text, send};
use crate::api::Found;
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::{Json, or};

pub(crate) fn service(k: &mut Kubectl) -> Result {
    let kind =
        ["NodePort", "LoadBalancer"].into_iter().find(|kind| k.command.ends_with(&kind.to_lowercase()));
    let (name, kind, mut service) =
        (name(k)?, kind.unwrap_or("ClusterIP"), json!({ "status": { "loadBalancer": {} } }));
    let port = |pair: &String| {
        let (port, target) = pair.split_once(':').unwrap_or((pair, pair));
        let [port, target] = [port, target].map(number_or_text);
        json!({ "name": pair.replace(':', "-"), "port": port, "protocol": "TCP", "targetPort": target })
    };
    match k.flags.items("tcp").as_slice() {
        [] if k.flags.text("clusterip") == "None" => {}
        [] => return Err(Error::new("at least one tcp port specifier must be provided")),
        pairs => service.set("spec.ports", Value::from_iter(pairs.iter().map(port))),
    }
    if let Some(address) = k.flags.get("clusterip") {
        service.set("spec.clusterIP", address);
    }
    service.set("metadata.labels.app", name.as_str());
    service.set("spec.selector.app", name.as_str());
    service.set("spec.type", kind);
    send(k, "service", &name, service, Some(&format!("{kind} service")))
}

pub(crate) async fn expose(k: &mut Kubectl<'_, '_>) -> Result {
    // Here `--selector` is for the new Service, and doesn't choose what to expose.
    let selector = k.flags.take("selector").map(|text| labels(&text)).transpose()?;
    k.each(&k.arguments(), &mut |k, found| {
        let mut service = json!({ "status": { "loadBalancer": {} } });
        service.set("spec.selector", selector.clone().map_or_else(|| own_selector(found), Ok)?);
        service.set("spec.ports", ports(k, found.document())?);
        let own_labels = found.document().at("metadata").get("labels").cloned();
        if let Some(labels) = k.flags.get("labels").map(labels).transpose()?.or(own_labels) {
            service.set("metadata.labels", labels);
        }
        if let Some(kind) = k.flags.get("type") {
            service.set("spec.type", kind);
        }
        send(k, "service", &or(k.flags.text("name"), found.name()), service, None)
    })
    .await
}

fn own_selector(found: &Found) -> Result<Value> {
    let field = match found.kind.stored.as_str() {
        "Pod" => "metadata.labels",
        "Service" | "ReplicationController" => "spec.selector",
        "Deployment" | "ReplicaSet" => "spec.selector.matchLabels",
        _ => return Err(Error::new(format!("cannot expose a {}", found.kind.qualified(&found.kind.name)))),
    };
    let selector =
        Some(found.document().at(field).clone()).filter(|labels| labels.entries("").next().is_some());
    selector.ok_or_else(|| Error::new("couldn't retrieve selectors via --selector flag or introspection"))
}

fn ports(k: &Kubectl, document: &Value) -> Result<Vec<Value>> {
    let containers =
        document.list("spec.containers").iter().chain(document.list("spec.template.spec.containers"));
    let own = containers.flat_map(|container| container.list("ports")).chain(document.list("spec.ports"));
    let own = own.map(|port| (or(port.show("containerPort"), &port.show("port")), port.text("protocol")));
    let chosen: Vec<_> =
        k.flags.get("port").map_or_else(|| own.collect(), |port| vec![(port.to_owned(), "TCP")]);
    if chosen.is_empty() {
        return Err(Error::new("couldn't find port via --port flag or introspection"));
    }
    let port = |((number, protocol), place): (&(String, &str), usize)| {
        let protocol = k.flags.get("protocol").unwrap_or(protocol);
        let mut port = json!({ "port": number_or_text(number), "protocol": protocol });
        port.set("targetPort", number_or_text(k.flags.get("target-port").unwrap_or(number)));
        if chosen.len() > 1 {
            port.set("name", format!("port-{place}"));
        }
        port
    };
    Ok(chosen.iter().zip(1..).map(port).collect())
}
