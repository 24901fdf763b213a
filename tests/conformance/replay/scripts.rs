//! kubectl scripts, as they played on a real control plane.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;

use crate::{items, podplace, recordings, text};

/// Each workload's nodes, sorted, with "Pending" for a pod that has none.
type Placement = BTreeMap<String, Vec<String>>;

#[test]
fn every_script_plays_as_recorded() {
    let scripts = recordings(".sh");
    assert!(scripts.len() >= 31, "only {} scripts were found", scripts.len());
    let mut differences = Vec::new();
    for script in scripts {
        let real: Value = serde_json::from_slice(&fs::read(script.with_extension("json")).unwrap()).unwrap();
        let ours = podplace("run", &script);
        assert_eq!(items(&ours["steps"]).len(), items(&real["steps"]).len(), "steps of {}", script.display());
        let mut steps = items(&real["steps"]).iter().zip(items(&ours["steps"]));
        let difference = steps.find_map(|(real, ours)| step_difference(real, ours));
        let difference = difference.or_else(|| placement_difference(&real, &placement(items(&ours["pods"]))));
        differences.extend(difference.map(|difference| format!("{}: {difference}", script.display())));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn step_difference(real: &Value, ours: &Value) -> Option<String> {
    let title = text(&real["command"]).lines().next()?;
    let (real_text, our_text) = (text(&real["stdout"]), text(&ours["stdout"]));
    let header =
        |table: &str| table.lines().take(1).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let differs = (real["status"] == 0) != (ours["status"] == 0)
        || (real["status"] == 0 && has_fixed_output(title) && real_text != our_text)
        || (real_text.starts_with("NAME") && header(real_text) != header(our_text));
    differs.then(|| {
        format!("`{title}` gave {our_text:?} {}, real: {real_text:?} {}", ours["stderr"], real["stderr"])
    })
}

/// Other commands print random pod names, or the outcome of a race.
fn has_fixed_output(title: &str) -> bool {
    let command =
        title.strip_prefix("cat <<").and_then(|rest| rest.rsplit_once('|')).map_or(title, |(_, rest)| rest);
    let verbs =
        "apply,create,run,label,taint,cordon,uncordon,scale,patch,set,delete deploy,delete node,delete ds";
    let arguments = command.trim_start().strip_prefix("kubectl ").unwrap_or_default();
    verbs.split(',').any(|verb| arguments.starts_with(verb)) && !arguments.contains(" -o")
}

fn placement(pods: &[Value]) -> Placement {
    let mut found = Placement::new();
    for pod in pods {
        let meta = &pod["metadata"];
        let mut owner = meta["ownerReferences"][0]["name"].as_str().unwrap_or(text(&meta["name"]));
        if meta["labels"].get("pod-template-hash").is_some() {
            owner = owner.rsplit_once('-').map_or(owner, |(deployment, _)| deployment);
        }
        let nodes = found.entry(format!("{}/{owner}", text(&meta["namespace"]))).or_default();
        nodes.push(pod["spec"]["nodeName"].as_str().unwrap_or("Pending").into());
        nodes.sort();
    }
    found
}

fn placement_difference(recording: &Value, ours: &Placement) -> Option<String> {
    let runs: Vec<Placement> = serde_json::from_value(recording["placements"].clone()).unwrap();
    ours.keys().chain(runs[0].keys()).find_map(|name| {
        let of = |placement: &Placement| placement.get(name).cloned().unwrap_or_default();
        let (nodes, real) = (of(ours), runs.iter().map(of).collect::<Vec<_>>());
        let tied = items(&recording["tied"]).iter().any(|tied| tied == name);
        let agrees = real.iter().any(|real| if tied { shape(real) == shape(&nodes) } else { *real == nodes });
        (!agrees).then(|| format!("{name} is on {nodes:?}, real: {real:?}"))
    })
}

/// What is left of a placement when ties fall differently: how many are Pending, and the counts per node.
fn shape(nodes: &[String]) -> (usize, Vec<usize>) {
    let count = |wanted: &str| nodes.iter().filter(|node| *node == wanted).count();
    let names: BTreeSet<_> = nodes.iter().filter(|node| *node != "Pending").collect();
    let mut counts: Vec<_> = names.into_iter().map(|name| count(name)).collect();
    counts.sort_unstable();
    (count("Pending"), counts)
}
