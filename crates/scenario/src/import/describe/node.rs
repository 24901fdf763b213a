//! A node's description: the node, and a pod for each row of its "Non-terminated Pods".

use manifest::{FieldPath, Origin, Quantity, ResourceList, parse_taint};
use serde_json::{Value, json};

use super::draft::{Draft, timestamp};
use super::layout::{Description, Line, Section};
use crate::import::{Assumption, ImportError};
use crate::listed::{largest, less, resources};
use crate::sketch::{NodeSketch, USUAL_PODS, taint_document};

/// A whole description has all of these.
const SECTIONS: [&str; 5] = ["Taints", "Allocatable", "Non-terminated Pods", "Allocated resources", "Events"];

struct Row<'a> {
    line: Line<'a>,
    namespace: &'a str,
    name: String,
    requests: ResourceList,
}

/// The node, and its pods.
pub(super) fn read(
    description: &Description<'_>,
    assume: &mut dyn FnMut(Assumption),
) -> Result<(Draft, Vec<Draft>), ImportError> {
    let root = description.root();
    let mut node = Draft::new("Node", Origin::Described, description.span);
    node.name("name", description.name(), description.head())?;
    node.is_cut_off = SECTIONS.iter().any(|key| root.get(key).is_none());
    node.labels(&["metadata", "labels"], root.get("Labels"));
    if let Some(created) = root.get("CreationTimestamp").and_then(|section| timestamp(section.value)) {
        node.value["metadata"]["creationTimestamp"] = created.into();
    }
    let taint = |text: &str| parse_taint(text).ok().as_ref().map(taint_document);
    node.list(&["spec", "taints"], root.get("Taints").into_iter().flat_map(Section::items), taint);
    if let Some(cordon) = root.get("Unschedulable").filter(|section| section.value == "true") {
        node.set(&FieldPath::of(&["spec", "unschedulable"]), true, cordon.head);
    }
    let conditions = root.get("Conditions").into_iter().flat_map(|table| table.rows("Type"));
    node.list(&["status", "conditions"], conditions, condition);
    let facts = [
        ("Kubelet Version", "kubeletVersion"),
        ("Operating System", "operatingSystem"),
        ("Architecture", "architecture"),
    ];
    for (key, field) in facts {
        node.copy(&["status", "nodeInfo", field], root.get("System Info").and_then(|info| info.filled(key)));
    }
    room(root, &mut node, assume);

    let rows = rows(description, &mut node);
    let pods = rows.into_iter().map(|row| listed_pod(&row, &node.value)).collect::<Result<_, _>>()?;
    Ok((node, pods))
}

/// A type, a status, two times of six words each, and a reason.
fn condition(row: &str) -> Option<Value> {
    let words: Vec<_> = row.split_whitespace().take(15).collect();
    let [kind, status @ ("True" | "False" | "Unknown"), ..] = words[..] else { return None };
    let mut condition = json!({"type": kind, "status": status});
    if let Some(time) = words.get(8..14).and_then(|words| timestamp(&words.join(" "))) {
        condition["lastTransitionTime"] = time.into();
        words.get(14).into_iter().for_each(|&reason| condition["reason"] = reason.into());
    }
    Some(condition)
}

/// Where the text ends too early to tell, a node has its whole capacity, or else that of a node in a table.
fn room(root: Section<'_>, node: &mut Draft, assume: &mut dyn FnMut(Assumption)) {
    let allocatable = FieldPath::of(&["status", "allocatable"]);
    node.amounts(&FieldPath::of(&["status", "capacity"]), root.get("Capacity"));
    node.amounts(&allocatable, root.get("Allocatable"));
    if root.get("System Info").is_some() && !allocatable.lookup(&node.value).is_null() {
        return;
    }
    let (status, usual) = (&mut node.value["status"], NodeSketch::new(""));
    let mut room = status["capacity"].as_object().cloned().unwrap_or_default();
    room.extend(status["allocatable"].as_object().cloned().unwrap_or_default());
    let guesses = [
        ("cpu", usual.cpu.clone(), Some(Assumption::Cpu(usual.cpu))),
        ("memory", usual.memory.clone(), Some(Assumption::Memory(usual.memory))),
        ("pods", USUAL_PODS.to_string(), None),
    ];
    for (name, amount, assumption) in guesses {
        if !room.contains_key(name) {
            room.insert(name.into(), amount.into());
            assumption.into_iter().for_each(&mut *assume);
        }
    }
    status["allocatable"] = room.into();
    node.is_cut_off = true;
}

/// The cells of a row, without the percentages.
fn cells(row: &str) -> Vec<&str> {
    row.split_whitespace().filter(|word| !word.starts_with('(')).collect()
}

/// Their requests add up to the node's "Allocated resources".
fn rows<'a>(description: &'a Description<'_>, node: &mut Draft) -> Vec<Row<'a>> {
    let (table, mut rows) = (description.root().get("Non-terminated Pods"), Vec::new());
    for line in table.into_iter().flat_map(|table| table.rows("Namespace")) {
        match row(line) {
            Some(row) => rows.push(row),
            None => node.pass_over(line),
        }
    }
    let count = table.and_then(|table| table.value.trim_start_matches('(').split(' ').next()?.parse().ok());
    let is_whole = count == Some(rows.len());
    node.is_cut_off |= !is_whole;

    let Some(totals) = description.root().get("Allocated resources") else { return rows };
    let mut rest = ResourceList::new();
    for line in totals.rows("Resource") {
        let cells = cells(line.text);
        match cells.get(1).and_then(|amount| Quantity::parse(amount)) {
            Some(amount) => rest.extend((!amount.is_zero()).then(|| (cells[0].to_owned(), amount))),
            None => node.pass_over(line),
        }
    }
    rows.iter().for_each(|row| less(&mut rest, &row.requests));
    match largest(rows.iter().map(|row| &row.requests)).filter(|_| is_whole) {
        // A row shows only CPU and memory.
        Some(index) => rows[index]
            .requests
            .extend(rest.into_iter().filter(|(name, _)| name != "cpu" && name != "memory")),
        None if rest.is_empty() => {}
        None => {
            let name = format!("unlisted-pods-on-{}", description.name());
            rows.push(Row { line: totals.head, namespace: "default", name, requests: rest });
        }
    }
    rows
}

/// A sum of limits says nothing of any container's, and may be below the sum of requests. So limits are left out.
fn row(line: Line<'_>) -> Option<Row<'_>> {
    let [namespace, name, cpu, _, memory, _, ..] = cells(line.text)[..] else { return None };
    let amounts = [("cpu", Quantity::parse(cpu)?), ("memory", Quantity::parse(memory)?)];
    let requests = amounts.into_iter().filter(|(_, amount)| !amount.is_zero());
    Some(Row {
        line,
        namespace,
        name: name.into(),
        requests: requests.map(|(name, it)| (name.into(), it)).collect(),
    })
}

fn listed_pod(row: &Row<'_>, node: &Value) -> Result<Draft, ImportError> {
    let mut pod = Draft::new("Pod", Origin::Listed, row.line.span);
    pod.name("name", &row.name, row.line)?;
    pod.name("namespace", row.namespace, row.line)?;
    let container = json!({"name": "unknown", "image": "unknown", "resources": resources(&row.requests)});
    // It is still there, so no taint has evicted it.
    let taints = node["spec"]["taints"].as_array().into_iter().flatten();
    let tolerations: Vec<_> = taints
        .filter(|taint| taint["effect"] == "NoExecute")
        .map(|taint| json!({"key": taint["key"], "operator": "Exists", "effect": "NoExecute"}))
        .collect();
    pod.value["spec"] =
        json!({"nodeName": node["metadata"]["name"], "containers": [container], "tolerations": tolerations});
    pod.value["status"] = json!({"phase": "Running"});
    Ok(pod)
}
