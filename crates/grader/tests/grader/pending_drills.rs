//! "Why is it Pending?": one fault, one mend, and no way around it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use grader::{Difficulty, Drill, DrillKind, Exercise, Failure, Fault, FaultKind, Phase, Phrase};
use serde_json::{Value, json};

use crate::drills::RULE_TOPICS;
use crate::failure;

/// Of each topic and difficulty. `PODPLACE_SEEDS` asks for more.
fn drills(seeds: u32) -> impl Iterator<Item = (Exercise, Fault)> {
    let seeds = std::env::var("PODPLACE_SEEDS").map_or(seeds, |count| count.parse().unwrap());
    let levels =
        RULE_TOPICS.iter().flat_map(|&topic| Difficulty::ALL.iter().map(move |&level| (topic, level)));
    let seeded = move |(topic, difficulty)| {
        (0..seeds).map(move |seed| Drill { topic, difficulty, kind: DrillKind::Pending, seed })
    };
    levels.flat_map(seeded).map(|drill| {
        let told = RefCell::new(None);
        let exercise = drill.exercise(&|phrase| {
            if let Phrase::Fault(fault) = phrase {
                told.replace(Some(fault.clone()));
            }
            format!("{phrase:?}").into()
        });
        (exercise, told.take().unwrap_or_else(|| panic!("{drill:?} has no fault")))
    })
}

fn starter(drill: &Exercise) -> String {
    drill.scenario().files[drill.file().unwrap()].clone()
}

#[test]
fn the_starter_is_pending_and_the_fault_that_is_told_is_what_the_solution_mends() {
    let mut kinds = BTreeSet::new();
    for (drill, Fault { kind, written, meant }) in drills(10) {
        let (id, starter) = (&drill.id, starter(&drill));
        let found = failure(&drill, &starter);
        let waits = matches!(found, Some(Failure::Count { phase: Phase::Running, actual, total, .. }) if actual < total);
        assert!(waits, "{id}: {found:?}");
        assert_eq!(failure(&drill, &drill.solution), None, "{id}");
        assert!(starter.replace('"', "").contains(&written), "{id}: {written}");
        let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.replace('"', "")));
        let (faulty, sound) = (lines(&starter), lines(&drill.solution));
        // A field that is renamed may be sorted to another line.
        if faulty.len() == sound.len() && !written.is_empty() && !meant.is_empty() {
            let mut changed = Vec::from_iter(faulty.iter().filter(|line| !sound.contains(line)));
            changed.retain(|line| !sound.contains(&line.replace(&written, &meant)));
            assert!(changed.is_empty(), "{id}: {changed:?}");
        }
        kinds.insert(kind.slug());
    }
    assert_eq!(kinds, FaultKind::ALL.iter().map(|kind| kind.slug()).collect());
}

/// The starter with its pod's spec changed.
fn changed(drill: &Exercise, change: impl Fn(&mut Value)) -> String {
    let mut object = manifest::parse(&starter(drill)).documents.remove(0).value;
    let at = if object["kind"] == "Pod" { "/spec" } else { "/spec/template/spec" };
    change(object.pointer_mut(at).unwrap());
    manifest::to_yaml(&object)
}

#[test]
fn no_lazy_answer_passes() {
    let without =
        |field: &'static str| move |spec: &mut Value| _ = spec.as_object_mut().unwrap().remove(field);
    let bare = || json!([{"name": "web", "image": "nginx"}]);
    for (drill, fault) in drills(3) {
        let mut lazy = BTreeSet::from([
            changed(&drill, |spec| *spec = json!({"containers": bare()})),
            changed(&drill, |spec| spec["containers"] = bare()),
            changed(&drill, |spec| spec["tolerations"] = json!([{"operator": "Exists"}])),
            changed(&drill, |spec| spec["nodeName"] = json!("node1")),
            starter(&drill).replace("DoNotSchedule", "ScheduleAnyway"),
            starter(&drill).replace("maxSkew: 1", "maxSkew: 9"),
        ]);
        let rules = ["affinity", "tolerations", "topologySpreadConstraints", "initContainers"];
        lazy.extend(rules.map(|field| changed(&drill, without(field))));
        // Where the whole selector is left over, to delete it is the mend.
        if fault.kind != FaultKind::Leftover {
            lazy.insert(changed(&drill, without("nodeSelector")));
        }
        for answer in lazy {
            assert!(failure(&drill, &answer).is_some(), "{} passes with:\n{answer}", drill.id);
        }
    }
}
