//! kubectl scripts, as they played on a real control plane.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use std::path::Path;

use regex_lite::Regex;
use serde_json::Value;

use crate::normalise::{Recorded, normalised, rules_for, without_lines};
use crate::races::RACES;
use crate::{items, podplace, recordings, text};

/// Exact, so that a recording that goes missing is noticed.
const SCRIPTS: usize = 113;
const STEPS: usize = 1493;

/// Each workload's nodes, sorted, with "Pending" for a pod that has none.
type Placement = BTreeMap<String, Vec<String>>;

#[test]
fn every_script_plays_as_recorded() {
    let (scripts, mut steps, mut differences) = (recordings(".sh"), 0, Vec::new());
    for script in &scripts {
        let (real, ours) = (recording(script), podplace("run", script));
        assert_eq!(items(&ours["steps"]).len(), items(&real["steps"]).len(), "steps of {}", script.display());
        steps += items(&real["steps"]).len();
        let name = script.file_stem().unwrap().to_str().unwrap();
        let mut found = step_differences(name, &real, items(&ours["steps"]));
        found.extend(placement_difference(&real, &placement(items(&ours["pods"]))));
        differences.extend(found.iter().map(|difference| format!("## {name}: {difference}")));
    }
    assert!(differences.is_empty(), "{} differences\n{}", differences.len(), differences.join("\n"));
    assert_eq!((scripts.len(), steps), (SCRIPTS, STEPS), "the numbers of scripts and of steps");
}

#[test]
fn every_race_is_of_a_recorded_step() {
    let scripts = recordings(".sh");
    for race in RACES {
        let script = scripts.iter().find(|script| script.file_stem().unwrap() == race.script).unwrap();
        let is_there = items(&recording(script)["steps"]).iter().any(|step| step["command"] == race.command);
        assert!(is_there, "{}: {}", race.script, race.command);
    }
}

fn recording(script: &Path) -> Value {
    serde_json::from_slice(&fs::read(script.with_extension("json")).unwrap()).unwrap()
}

fn step_differences(script: &str, recording: &Value, ours: &[Value]) -> Vec<String> {
    let steps = items(&recording["steps"]);
    let tied: Vec<_> =
        items(&recording["tied"]).iter().filter_map(|name| text(name).rsplit('/').next()).collect();
    let printed = steps.iter().flat_map(|step| text(&step["stdout"]).lines());
    let nodes = printed.filter_map(|line| line.strip_prefix("node/")?.strip_suffix(" created")).collect();
    let mut differences = Vec::new();
    for (real, ours) in steps.iter().zip(ours) {
        let command = text(&real["command"]).lines().next().unwrap();
        if real["status"] != ours["status"] {
            differences.push(format!("`{command}` exited {}, real: {}", ours["status"], real["status"]));
        }
        let race = RACES.iter().find(|race| race.script == script && race.command == command);
        let race = race.map(|race| Regex::new(race.lines).unwrap());
        for stream in ["stdout", "stderr"] {
            let recorded = Recorded { command, text: text(&real[stream]), tied: &tied, nodes: &nodes };
            let [real, ours] = [real, ours].map(|step| {
                let settled = without_lines(text(&step[stream]), |line| {
                    race.as_ref().is_some_and(|race| race.is_match(line))
                });
                normalised(&settled, &recorded)
            });
            if real != ours {
                let rules: Vec<_> = rules_for(&recorded).iter().map(|rule| rule.name).collect();
                differences
                    .push(format!("{stream} of `{command}`, after {rules:?}\n{}", difference(&real, &ours)));
            }
        }
    }
    differences
}

/// The lines that only one has, or all from the first that is out of place.
fn difference(real: &str, ours: &str) -> String {
    let [real, ours] = [real, ours].map(|text| text.split('\n').collect::<Vec<_>>());
    let only = |one: &[&str], other: &[&str], side: &str| {
        let mut unmatched = other.to_vec();
        let is_own = |line: &&&str| {
            unmatched.iter().position(|twin| twin == *line).map(|at| unmatched.remove(at)).is_none()
        };
        one.iter().filter(is_own).map(|line| format!("{side}: {line:?}\n")).collect::<String>()
    };
    let own = only(&real, &ours, "real") + &only(&ours, &real, "ours");
    let alike = real.iter().zip(&ours).take_while(|(real, ours)| real == ours).count();
    if own.is_empty() { only(&real[alike..], &[], "real") + &only(&ours[alike..], &[], "ours") } else { own }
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
