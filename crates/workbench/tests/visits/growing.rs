//! A screen that grows: what an exercise hides, what comes back by itself, and the lesson's recap, myth and terms.

use workbench::view::{Content, Drawing};
use workbench::{BenchIntent, Column, Intent, Layout, WorkIntent};

use crate::browser::{Browser, Tab};
use crate::{assert_says, pod};

const COURSE: &str = r#"format: 1
id: small
title: Small
---
id: label
kind: cluster
title: Label a `node`
lesson: A [label](term:label) is a note.
shows: [labels]
teaches:
  label: {name: label, means: A note on a node.}
  note: {name: note, means: A few words.}
  unlinked: {name: unlinked, means: Nobody asks.}
nodes: {node1: disk=hdd, node2: disk=hdd}
files:
  db.yaml: "{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {nodeSelector: {disk: ssd}, containers: [{name: db, image: db}]}}"
setup: kubectl apply -f db.yaml
checks: [{goal: Make it run., running: 1}]
solution: kubectl label node node2 disk=ssd --overwrite
---
id: write
kind: write
title: Write
recap: Nodes have [labels](term:label).
lesson: No [such](term:nothing) term.
hints: ["Read the [note](term:note)."]
myth: Labels are magic.
truth: They are text.
shows: []
nodes: {node1: disk=hdd, node2: disk=ssd}
checks: [{goal: Only on an SSD., allowed: disk=ssd}]
solution: "{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {nodeSelector: {disk: ssd}, containers: [{name: db, image: db}]}}"
starter: {replace: {"{disk: ssd}": "{}"}}
---
id: type
kind: terminal
title: Type
lesson: Type.
shows: []
nodes: {node1: disk=hdd, node2: disk=ssd}
pods: {web: app=web node:node1}
checks: [{goal: Empty it., object: pod/web, exists: false}]
solution: kubectl delete pod web
---
id: whole
kind: terminal
title: Whole
lesson: Type.
nodes: {node1: disk=hdd}
checks: [{goal: Cordon it., object: node/node1, has: {spec: {unschedulable: true}}}]
solution: kubectl cordon node1
---
id: guess
kind: predict
title: Guess
lesson: Guess.
shows: []
view: steps
nodes: {node1: "zone=a cpu:4 a.com/gpu:2", node2: "zone=b dedicated=db:NoSchedule"}
pods: {cache: "app=cache team=red cpu:1500m a.com/gpu:1 node:node1"}
objects: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: log}, spec: {replicas: 2, selector: {matchLabels: {app: log}},
  template: {metadata: {labels: {app: log}}, spec: {containers: [{name: log, image: log}]}}}}"
starter: "{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web, resources: {limits: {a.com/gpu: 1}}}],
  affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: cache}}}]}}}}"
checks: [{goal: Which fit?, pick: feasible}]
solution: node1
"#;

fn exercise(id: &str) -> Tab {
    let mut tab = Tab::at("course");
    tab.drop_file(COURSE).go(&format!("exercise/{id}"));
    tab
}

fn columns(tab: &Tab) -> String {
    Vec::from_iter(tab.table().headings.iter().map(|heading| heading.column.id())).join(" ")
}

fn press_everything(tab: &mut Tab, label: &str) {
    let button = tab.work().bar.everything.clone().unwrap();
    assert_eq!(button.label, label);
    tab.send(button.intent);
}

#[test]
fn an_exercise_shows_what_it_lists_and_a_cell_still_tells_its_command() {
    let mut tab = exercise("label");
    let work = tab.work();
    assert_eq!(columns(&tab), "name label:disk verdict");
    assert!(work.console.is_none() && work.nodes.clock.is_none() && !work.bar.offers_cheat_sheet);
    assert!(
        !work.nodes.can_edit && work.nodes.acted_on.is_none() && !work.nodes.layouts.contains(&Layout::Map)
    );
    assert!(work.nodes.fold.is_none() && work.nodes.layouts.contains(&Layout::Steps));
    assert!(!tab.editor().can_add && !tab.cell("node1", &Column::Name).editable && !tab.lesson().is_begun);

    tab.edit_cell("node2", Column::Label("disk".into()), "ssd");
    assert_says(&tab.work().nodes.echo.as_ref().unwrap().command, "kubectl label node node2 disk=ssd");
    assert!(tab.lesson().goal.passed && tab.lesson().is_begun);
}

#[test]
fn show_everything_is_reversible() {
    let mut tab = exercise("label");
    let pared_down = tab.panes();
    press_everything(&mut tab, "Show everything");
    assert_eq!(columns(&tab), "name label:disk taints cpu memory cordon pods verdict");
    assert!(tab.console().offers_timeline && tab.console().clock.is_some() && tab.work().nodes.can_edit);

    tab.send(BenchIntent::Arrange(Layout::Map));
    assert!(matches!(tab.work().nodes.drawing, Drawing::Map(_)));
    press_everything(&mut tab, "Show less");
    crate::screen::assert_same(&tab.panes(), &pared_down);
}

#[test]
fn show_everything_is_remembered_for_every_exercise_and_tab() {
    let browser = Browser::default();
    let is_pared_down =
        || browser.open("course").drop_file(COURSE).go("exercise/write").work().bar.is_pared_down;
    let mut first = browser.open("course");
    assert!(is_pared_down());
    first.send(Intent::ShowEverything(true));
    assert!(!is_pared_down());
    first.send(Intent::ShowEverything(false));
    assert!(is_pared_down());
}

#[test]
fn an_exercise_that_lists_nothing_has_it_all_and_no_button() {
    let tab = exercise("whole");
    assert_says(columns(&tab), "taints cpu memory cordon pods");
    assert!(
        tab.work().bar.everything.is_none() && tab.console().offers_timeline && tab.work().editor.is_some()
    );
}

#[test]
fn a_column_comes_back_with_its_fact_and_stays_until_reset() {
    let mut tab = exercise("type");
    assert!(tab.console().has_prompt && tab.console().clock.is_none() && tab.work().editor.is_none());
    assert_eq!((columns(&tab).as_str(), tab.work().reasons.is_some()), ("name", false));
    tab.run("kubectl cordon node2");
    assert_eq!(columns(&tab), "name cordon verdict");
    tab.run("kubectl uncordon node2; kubectl taint node node2 a=b:NoSchedule");
    assert_eq!(columns(&tab), "name taints cordon verdict");
    assert_eq!(columns(tab.send(WorkIntent::Reset)), "name");
}

#[test]
fn a_rule_brings_back_the_column_that_its_verdict_rests_on() {
    let apart = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: disk, labelSelector: {}}]}}";
    let hungry = "initContainers: [{name: init, image: init, resources: {requests: {cpu: 99}}}]";
    for (rule, column) in
        [("nodeSelector: {disk: ssd}", "label:disk"), (apart, "pods"), (hungry, "cpu memory")]
    {
        let mut tab = exercise("write");
        assert_eq!((columns(&tab).as_str(), &tab.editor().button), ("name", &None));
        assert_says(columns(tab.write(&pod("db", rule))), column);
    }
}

#[test]
fn the_clock_comes_with_a_countdown_and_needs_no_terminal() {
    let mut tab = exercise("label");
    tab.send(WorkIntent::UseSolution).run("poweroff node2");
    press_everything(&mut tab, "Show less");
    assert!(tab.work().console.is_none());
    assert_says(&tab.work().nodes.clock.as_ref().unwrap().waits[2].label, "Skip");
}

#[test]
fn apply_comes_back_for_a_change_that_waits_for_it() {
    let mut tab = exercise("label");
    assert_eq!(tab.send(WorkIntent::UseSolution).editor().button, None);
    assert!(tab.change("image: db", "image: newer").editor().button.is_some());
}

#[test]
fn a_lesson_has_the_terms_that_it_links_to_and_leads_to_where_they_were_taught() {
    let mut tab = exercise("label");
    assert_eq!(tab.lesson().glossary["label"].taught_in, None);

    let lesson = tab.go("exercise/write").lesson();
    assert_eq!(Vec::from_iter(lesson.glossary.keys()), ["label", "note"]);
    let (term, source) = (&lesson.glossary["label"], lesson.glossary["label"].taught_in.clone().unwrap());
    assert_eq!((&*term.means, &*source.label), ("A note on a node.", "Taught in: Label a node"));
    assert_eq!(source.href.as_deref(), Some("#/exercise/label"));
}

#[test]
fn the_recap_comes_first_and_the_myth_with_its_truth_after_a_pass() {
    let mut tab = exercise("write");
    assert_says(tab.lesson().recap.as_ref().unwrap(), "Nodes have");
    assert_eq!(tab.lesson().debrief, None);
    let myth = tab.send(WorkIntent::UseSolution).lesson().debrief.clone().unwrap().myth;
    assert_eq!(myth, Some(("Labels are magic.".into(), Some("They are text.".into()))));
}

#[test]
fn a_prediction_shows_the_facts_that_it_needs_and_its_steps_only_afterwards() {
    let mut tab = exercise("guess");
    assert_eq!(columns(&tab), "pick name label:zone taints cpu memory resource:a.com/gpu pods");
    assert_eq!(tab.work().nodes.layouts, [Layout::Table]);
    for (column, wanted) in [(Column::Cpu, "2500m free"), (Column::Resource("a.com/gpu".into()), "1 free")] {
        let Content::Value(_, free) = tab.cell("node1", &column).content else { panic!("{column:?}") };
        assert_eq!(free.as_deref(), Some(wanted));
    }
    let Content::Pods(pods, 0) = tab.cell("node1", &Column::Pods).content else { panic!("no pods") };
    let mut pods = Vec::from_iter(pods.iter().map(|it| (&*it.name, it.count, it.facts.join(" "))));
    pods.sort();
    assert_eq!(pods, [("cache", 1, "`app=cache`".into()), ("log", 2, "`app=log`".into())]);

    assert!(matches!(tab.send(WorkIntent::Reveal).work().nodes.drawing, Drawing::Steps(Ok(_))));
}
