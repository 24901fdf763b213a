//! Short ways to write objects, and to print a cluster for a snapshot.

use cluster::{Cluster, Key, PodFailure};
use expect_test::Expect;
use futures_lite::future::block_on;
use manifest::Mode;
use serde_json::Value;

pub(crate) fn node(name: &str, cpu: u32) -> String {
    format!(
        "---\n{{apiVersion: v1, kind: Node, metadata: {{name: {name}, labels: {{kubernetes.io/hostname: {name}}}}},
         status: {{allocatable: {{cpu: '{cpu}', memory: 8Gi, pods: '110'}}}}}}\n"
    )
}

/// `more` is further fields, each followed by a comma.
fn pod_spec(cpu: u32, more: &str) -> String {
    format!("{{{more} containers: [{{name: app, image: nginx, resources: {{requests: {{cpu: '{cpu}'}}}}}}]}}")
}

pub(crate) fn pod(name: &str, cpu: u32, spec: &str) -> String {
    let (app, spec) = (name.split('-').next().unwrap(), pod_spec(cpu, spec));
    format!(
        "---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {name}, labels: {{app: {app}}}}}, spec: {spec}}}\n"
    )
}

/// Its pods ask for one CPU each.
pub(crate) fn workload(kind: &str, name: &str, spec: &str, pod: &str) -> String {
    let (version, selector, pod) = match kind {
        "Job" => ("batch/v1", String::new(), pod_spec(1, &format!("restartPolicy: Never, {pod}"))),
        _ => ("apps/v1", format!("selector: {{matchLabels: {{app: {name}}}}},"), pod_spec(1, pod)),
    };
    format!(
        "---\n{{apiVersion: {version}, kind: {kind}, metadata: {{name: {name}}},
         spec: {{{spec} {selector} template: {{metadata: {{labels: {{app: {name}}}}}, spec: {pod}}}}}}}\n"
    )
}

pub(crate) fn values(text: &str) -> Vec<Value> {
    let parsed = manifest::parse(text);
    assert!(parsed.problems.is_empty(), "{:?}", parsed.problems);
    parsed.documents.into_iter().map(|document| document.value).collect()
}

pub(crate) fn create(cluster: &mut Cluster, texts: &[String]) {
    for value in values(&texts.concat()) {
        cluster.create(value, Mode::Strict).unwrap();
    }
    block_on(cluster.settle());
}

pub(crate) fn cluster(texts: &[String]) -> Cluster {
    let mut cluster = Cluster::new();
    create(&mut cluster, texts);
    cluster
}

pub(crate) fn key(kind: &str, name: &str) -> Key {
    Key::new(kind, if kind == "Node" { "" } else { "default" }, name)
}

pub(crate) fn document(cluster: &Cluster, key: &Key) -> Value {
    cluster.get(key).unwrap().document.clone()
}

/// Sets the field at a dotted path, through the status subresource if it is in the status.
pub(crate) fn set(cluster: &mut Cluster, key: &Key, path: &str, yaml: &str) {
    let mut document = document(cluster, key);
    *path.split('.').fold(&mut document, |value, field| &mut value[field]) =
        values(&format!("v: {yaml}"))[0]["v"].take();
    let write = if path.starts_with("status") { Cluster::update_status } else { Cluster::update };
    write(cluster, document, Mode::Strict).unwrap();
    block_on(cluster.settle());
}

pub(crate) fn check_pods(cluster: &Cluster, expected: Expect) {
    let line = |pod: &cluster::PodState| {
        let mut words =
            vec![pod.key.name.clone(), pod.node.clone().unwrap_or("-".into()), pod.phase.name().into()];
        words.extend((pod.is_active() && pod.node.is_some() && !pod.ready).then(|| "unready".into()));
        words.extend(pod.terminating.then(|| "terminating".into()));
        words.extend(pod.evicted_at.map(|at| format!("until {at}")));
        words.extend(pod.failure.as_deref().map(|failure| match failure {
            PodFailure::Rejected { reason, message, .. } => format!("{reason}: {}", message.trim_end()),
            other => format!("{other:?}"),
        }));
        words.join(" ") + "\n"
    };
    expected.assert_eq(&cluster.pods().map(line).collect::<String>());
}

pub(crate) fn check_events(cluster: &Cluster, about: &Key, expected: Expect) {
    let line = |event: &Value| {
        let text = |field: &str| event[field].as_str().unwrap().to_owned();
        format!(
            "{} x{} {}: {}\n",
            text("reportingComponent"),
            event["count"],
            text("reason"),
            text("message")
        )
    };
    expected.assert_eq(&cluster.events(about).iter().map(|event| line(&event.document)).collect::<String>());
}
