//! Breaks each solution of the built-in course in small ways. A mutant must fail, or be listed as also right.

use fastrand::Rng;
use grader::{Course, Exercise, Kind};
use manifest::{PREFERRED, REQUIRED};
use serde_json::{Value, json};

use crate::grade;

/// Any one entry of these may be dropped.
const LISTS: [&str; 9] = [
    "matchExpressions",
    "matchFields",
    "nodeSelectorTerms",
    "nodeSelector",
    "values",
    "tolerations",
    "topologySpreadConstraints",
    REQUIRED,
    PREFERRED,
];
const TOPOLOGY_KEYS: [&str; 4] = ["kubernetes.io/hostname", "topology.kubernetes.io/zone", "zone", "rack"];
const SWAPS: [&[&str]; 6] = [
    &["In", "NotIn"],
    &["Gt", "Lt"],
    &["DoNotSchedule", "ScheduleAnyway"],
    &["NoSchedule", "NoExecute", "PreferNoSchedule"],
    &["podAffinity", "podAntiAffinity"],
    &["Honor", "Ignore"],
];

fn another<'a>(rng: &mut Rng, choices: &[&'a str], old: &str) -> &'a str {
    rng.choice(choices.iter().filter(|choice| **choice != old).collect::<Vec<_>>()).unwrap()
}

fn swapped(rng: &mut Rng, word: &str) -> Option<&'static str> {
    SWAPS.iter().find(|words| words.contains(&word)).map(|words| another(rng, words, word))
}

fn with(value: &Value, old: &str, new: Option<(&str, Value)>) -> Value {
    let mut fields = value.as_object().unwrap().clone();
    fields.remove(old);
    fields.extend(new.map(|(name, value)| (name.to_owned(), value)));
    fields.into()
}

/// Each differs from the map in one of its own fields, and is still valid where that is easy.
fn slips(rng: &mut Rng, map: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    for (name, value) in map.as_object().unwrap() {
        let set = |value: Value| with(map, name, Some((name, value)));
        let text = value.as_str().unwrap_or_default();
        all.extend(swapped(rng, text).map(|word| set(word.into())));
        all.extend(swapped(rng, name).map(|word| with(map, name, Some((word, value.clone())))));
        match value {
            Value::Array(items) if LISTS.contains(&name.as_str()) && items.len() > 1 => {
                all.extend((0..items.len()).map(|at| set([&items[..at], &items[at + 1..]].concat().into())));
            }
            Value::Object(labels) if name == "nodeSelector" => {
                all.extend(labels.keys().map(|key| set(with(value, key, None))))
            }
            _ if LISTS.contains(&name.as_str()) => all.push(with(map, name, None)),
            _ => {}
        }
        match (name.as_str(), text) {
            ("topologyKey", _) => all.push(set(another(rng, &TOPOLOGY_KEYS, text).into())),
            ("maxSkew", _) => all.push(set((value.as_i64().unwrap() + 1).into())),
            ("operator", "Exists") => all.push(set("DoesNotExist".into())),
            ("operator", "DoesNotExist") => all.push(set("Exists".into())),
            ("operator", "In") => all.push(with(map, "values", Some(("operator", "Exists".into())))),
            ("operator", "Gt" | "Lt") => {
                let bound =
                    map["values"][0].as_str().unwrap().parse::<i64>().unwrap() + rng.choice([-1, 1]).unwrap();
                all.push(with(map, "values", Some(("values", json!([bound.to_string()])))));
            }
            (REQUIRED, _) => {
                let (field, terms) = value
                    .get("nodeSelectorTerms")
                    .map_or(("podAffinityTerm", value), |it| ("preference", it));
                let softened =
                    terms.as_array().unwrap().iter().map(|term| json!({"weight": 100, field: term}));
                all.push(with(map, name, Some((PREFERRED, softened.collect()))));
            }
            _ => {}
        }
    }
    all
}

/// The value with one slip, at any depth.
fn mutants(rng: &mut Rng, value: &Value) -> Vec<Value> {
    let mut all = if value.is_object() { slips(rng, value) } else { Vec::new() };
    let fields = value.as_object().into_iter().flatten().map(|(name, _)| name.replace('/', "~1"));
    for step in fields.chain((0..value.as_array().map_or(0, Vec::len)).map(|at| at.to_string())) {
        let pointer = format!("/{step}");
        for mutant in mutants(rng, value.pointer(&pointer).unwrap()) {
            all.push(value.clone());
            *all.last_mut().unwrap().pointer_mut(&pointer).unwrap() = mutant;
        }
    }
    all
}

fn documents(text: &str) -> Value {
    manifest::parse(text).documents.into_iter().map(|document| document.value).collect()
}

/// An answer to the exercise, with one slip each.
pub(crate) fn broken(rng: &mut Rng, exercise: &Exercise, solution: &str) -> Vec<String> {
    let without_each = |parts: Vec<String>| {
        (0..parts.len()).map(move |at| [&parts[..at], &parts[at + 1..]].concat().join("\n"))
    };
    match exercise.kind {
        Kind::Write | Kind::Fix => {
            let text = |all: Value| {
                all.as_array().unwrap().iter().map(manifest::to_yaml).collect::<Vec<_>>().join("---\n")
            };
            mutants(rng, &documents(solution)).into_iter().map(text).collect()
        }
        Kind::Cluster | Kind::Terminal => {
            let mut commands = kubectl::commands(solution);
            commands.retain(|command| {
                !command.starts_with("kubectl get") && !command.starts_with("kubectl describe")
            });
            let words = solution.split(|letter: char| !letter.is_ascii_alphabetic());
            let swaps = words.filter_map(|word| Some(solution.replace(word, swapped(rng, word)?)));
            without_each(commands).chain(swaps).collect()
        }
        Kind::Predict => {
            without_each(solution.split_whitespace().filter(|it| *it != "none").map(Into::into).collect())
                .collect()
        }
    }
}

#[test]
fn every_mutant_fails_or_is_listed() {
    let (mut count, mut survivors) = (0, String::new());
    for exercise in Course::builtin().exercises() {
        let mut rng = Rng::with_seed(exercise.id.bytes().map(u64::from).sum());
        let same = |a: &str, b: &str| match exercise.kind.is_about_a_manifest() {
            true => documents(a) == documents(b),
            false => exercise.read_answer(a) == exercise.read_answer(b),
        };
        for mutant in broken(&mut rng, exercise, &exercise.solution) {
            count += 1;
            if grade(exercise, &mutant).passed
                && !exercise.right_answers().iter().any(|right| same(right, &mutant))
            {
                survivors += &format!("\n=== {} passes:\n{mutant}", exercise.id);
            }
        }
    }
    assert!(survivors.is_empty(), "{survivors}");
    assert!(count >= 200, "only {count} mutants");
}
