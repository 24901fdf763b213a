//! A pod's description. Only what placement reads is taken from it, so no argument, variable or annotation is.

use manifest::{Effect, FieldPath, Origin, label_key_errors, parse_selector, subdomain_errors};
use serde_json::{Value, json};

use super::draft::{Draft, timestamp};
use super::layout::{Description, Section};
use super::{containers, events};
use crate::digest;
use crate::import::ImportError;

/// A whole description has all of these.
const SECTIONS: [&str; 5] = ["Node", "Containers", "Node-Selectors", "Tolerations", "Events"];

pub(super) fn read(description: &Description<'_>) -> Result<Draft, ImportError> {
    let root = description.root();
    let mut pod = Draft::new("Pod", Origin::Described, description.span);
    pod.name("name", description.name(), description.head())?;
    if let Some(namespace) = root.filled("Namespace") {
        pod.name("namespace", namespace.value, namespace.head)?;
    }
    pod.is_cut_off = SECTIONS.iter().any(|key| root.get(key).is_none());
    pod.labels(&["metadata", "labels"], root.get("Labels"));
    if let Some(node) = root.filled("Node") {
        let name = node.value.split('/').next().unwrap_or_default();
        if !name.is_empty() {
            pod.set(&FieldPath::of(&["spec", "nodeName"]), name, node.head);
        }
    }
    if let Some(priority) = root.filled("Priority") {
        match priority.value.parse::<i32>() {
            Ok(value) => pod.set(&FieldPath::of(&["spec", "priority"]), value, priority.head),
            Err(_) => pod.pass_over(priority.head),
        }
        pod.value["spec"]["preemptionPolicy"] = "PreemptLowerPriority".into();
    }
    let class = root.filled("Priority Class Name").or(root.filled("PriorityClassName"));
    // Without its value, the class would have to exist.
    pod.copy(&["spec", "priorityClassName"], class.filter(|_| pod.value["spec"]["priority"].is_number()));
    pod.copy(&["spec", "runtimeClassName"], root.filled("Runtime Class Name"));
    pod.labels(&["spec", "nodeSelector"], root.get("Node-Selectors"));
    let items = |key| root.get(key).into_iter().flat_map(Section::items);
    pod.list(&["spec", "tolerations"], items("Tolerations"), toleration);
    pod.list(&["spec", "topologySpreadConstraints"], items("Topology Spread Constraints"), spread_constraint);
    for volume in root.get("Volumes").into_iter().flat_map(Section::children) {
        if let Some(source) = volume_source(volume, description.name()) {
            pod.push(&FieldPath::of(&["spec", "volumes"]), source, volume.head);
        }
    }
    owner(root, &mut pod);
    status(root, &mut pod);
    containers::read(root, &mut pod);
    events::read(root, &mut pod);
    Ok(pod)
}

fn owner(root: Section<'_>, pod: &mut Draft) {
    let Some(section) = root.filled("Controlled By") else { return };
    let owner = section.value.split_once('/').filter(|(_, name)| subdomain_errors(name).is_empty());
    let Some((kind, name)) = owner else { return pod.pass_over(section.head) };
    let version = match kind {
        "ReplicaSet" | "StatefulSet" | "DaemonSet" => "apps/v1",
        "Job" => "batch/v1",
        "Node" | "ReplicationController" => "v1",
        _ => "unknown.invalid/v1",
    };
    let uid = digest(&format!("{} {}", pod.value["metadata"]["namespace"], section.value));
    if kind == "Node" {
        pod.value["metadata"]["annotations"]["kubernetes.io/config.mirror"] = uid.as_str().into();
    }
    let owner = json!({"apiVersion": version, "kind": kind, "name": name, "uid": uid, "controller": true});
    pod.push(&FieldPath::of(&["metadata", "ownerReferences"]), owner, section.head);
}

fn status(root: Section<'_>, pod: &mut Draft) {
    let shown = root.filled("Status").and_then(|status| status.value.split_whitespace().next());
    let phase = match shown {
        Some(phase @ ("Pending" | "Running" | "Succeeded" | "Failed")) => phase,
        _ if pod.value["spec"]["nodeName"].is_string() => "Running",
        _ => "Pending",
    };
    pod.value["status"]["phase"] = phase.into();
    let start = root.get("Start Time").and_then(|section| timestamp(section.value));
    if let Some(start) = start.as_deref() {
        pod.value["status"]["startTime"] = start.into();
        pod.value["metadata"]["creationTimestamp"] = start.into();
    }
    // It doesn't say since when.
    if shown == Some("Terminating") {
        pod.value["metadata"]["deletionTimestamp"] =
            start.as_deref().unwrap_or("1970-01-01T00:00:00Z").into();
    }
    pod.copy(&["status", "reason"], root.filled("Reason"));
    pod.copy(&["status", "nominatedNodeName"], root.filled("NominatedNodeName"));
    pod.copy(&["status", "qosClass"], root.filled("QoS Class"));
    let condition = |row: &str| match row.split_whitespace().collect::<Vec<_>>()[..] {
        [kind, status @ ("True" | "False" | "Unknown")] => Some(json!({"type": kind, "status": status})),
        _ => None,
    };
    let rows = root.get("Conditions").into_iter().flat_map(|table| table.rows("Type"));
    pod.list(&["status", "conditions"], rows, condition);
}

/// `key=value:Effect op=Exists for 300s`, where any part may be missing.
fn toleration(text: &str) -> Option<Value> {
    let (mut toleration, mut words) = (json!({}), text.split_whitespace().collect::<Vec<_>>());
    if let [.., "for", seconds] = words[..] {
        toleration["tolerationSeconds"] = seconds.strip_suffix('s')?.parse::<i64>().ok()?.into();
        words.truncate(words.len() - 2);
    }
    let exists = words.pop_if(|word| *word == "op=Exists").is_some();
    let taint = match words[..] {
        [] => "",
        [taint] => taint,
        _ => return None,
    };
    let (pair, effect) = taint.split_once(':').unwrap_or((taint, ""));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    let is_valid = (effect.is_empty() || Effect::parse(effect).is_some())
        && (key.is_empty() || label_key_errors(key).is_empty());
    let operator = if exists || key.is_empty() { "Exists" } else { "Equal" };
    for (field, text) in [("key", key), ("operator", operator), ("value", value), ("effect", effect)] {
        if !text.is_empty() {
            toleration[field] = text.into();
        }
    }
    is_valid.then_some(toleration)
}

/// `zone:DoNotSchedule when max skew 1 is exceeded for selector app=web`.
fn spread_constraint(text: &str) -> Option<Value> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [rule, "when", "max", "skew", skew, "is", "exceeded", ref rest @ ..] = words[..] else { return None };
    let (key, action) = rule.split_once(':')?;
    let mut constraint =
        json!({"topologyKey": key, "whenUnsatisfiable": action, "maxSkew": skew.parse::<i32>().ok()?});
    match rest {
        [] => {}
        ["for", "selector", "<none>"] => constraint["labelSelector"] = json!({}),
        ["for", "selector", selector @ ..] if !selector.is_empty() => {
            let selector = parse_selector(&selector.join(" ")).ok()?;
            let expressions = selector.match_expressions.iter().map(|rule| {
                json!({"key": rule.key, "operator": rule.operator.name(), "values": rule.operator.values()})
            });
            constraint["labelSelector"] = json!({"matchLabels": selector.match_labels, "matchExpressions": Vec::from_iter(expressions)});
        }
        _ => return None,
    }
    Some(constraint)
}

/// `None` for a volume that neither the scheduler nor drain looks at.
fn volume_source(volume: Section<'_>, pod: &str) -> Option<Value> {
    let (name, text) = (volume.key, |key| volume.filled(key).map(|section| section.value));
    let read_only = text("ReadOnly") == Some("true");
    let (source, fields) = match text("Type")?.split_whitespace().next()? {
        "EmptyDir" => ("emptyDir", json!({})),
        "PersistentVolumeClaim" => {
            ("persistentVolumeClaim", json!({"claimName": text("ClaimName")?, "readOnly": read_only}))
        }
        // Its template's size and access modes are not shown, and the cluster has made the claim already.
        "EphemeralVolume" => ("persistentVolumeClaim", json!({"claimName": format!("{pod}-{name}")})),
        "GCEPersistentDisk" => {
            ("gcePersistentDisk", json!({"pdName": text("PDName")?, "readOnly": read_only}))
        }
        "AWSElasticBlockStore" => {
            ("awsElasticBlockStore", json!({"volumeID": text("VolumeID")?, "readOnly": read_only}))
        }
        _ => return None,
    };
    Some(json!({"name": name, source: fields}))
}
