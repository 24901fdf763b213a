//! `kubectl edit`, what a newcomer types at the prompt, and the timeline.

use scenario::NodeEdit;
use workbench::{BenchIntent, Column, Focus, Intent, WorkIntent};

use crate::browser::Tab;
use crate::{assert_says, pod};

fn editing_blue() -> Tab {
    let mut tab = Tab::example("exam");
    tab.run("k create deploy blue --image=nginx --replicas=3\nk edit deploy blue");
    assert!(tab.editor().is_edit);
    tab
}

fn hints(tab: &Tab) -> String {
    let exchange = tab.last_exchange();
    exchange
        .hints
        .iter()
        .map(|it| format!("{} {}\n", it.text, it.hint.as_deref().unwrap_or_default()))
        .collect()
}

#[test]
fn save_keeps_what_others_changed_meanwhile() {
    let mut tab = Tab::example("exam");
    tab.run(include_str!("faults/stale-edit.txt"));
    tab.change("image: nginx", "image: nginx:1.27").reload().apply();
    assert_eq!(tab.focus, Some(Focus::Prompt));
    assert!(tab.editor().is_blank, "a saved edit is closed");
    let timeline = tab.send(BenchIntent::ShowTimeline(true)).console().timeline.clone().unwrap();
    assert_eq!(timeline.stops[timeline.current].text, "Save `edit-deployment-blue.yaml`");
    let fields = "{.spec.replicas} {.metadata.labels.team} {.spec.template.spec.containers[0].image}";
    assert_eq!(tab.reload().run(&format!("k get deploy blue -o jsonpath='{fields}'")), "6 a nginx:1.27");
}

#[test]
fn a_second_edit_keeps_the_typing() {
    let mut tab = editing_blue();
    tab.change("replicas: 3", "replicas: 4").run("k edit deploy blue");
    assert_says(hints(&tab), "still open");
    assert_says(tab.text(), "replicas: 4");
}

#[test]
fn a_manifest_pasted_over_an_edit_is_refused_as_kubectl_does_and_stays() {
    let pasted = "apiVersion: apps/v1
kind: Deployment
metadata: {name: blue}
spec:
  selector: {matchLabels: {run: nginx}}
  template:
    metadata: {labels: {run: nginx}}
    spec: {containers: [{name: nginx, image: nginx}]}
";
    let mut tab = editing_blue();
    let exchange = tab.write(pasted).apply().last_exchange();
    assert!(
        exchange.failed && !format!("{exchange:?}").contains("kind and name was changed"),
        "{exchange:?}"
    );
    assert_says(hints(&tab), "`metadata.uid`");
    assert_says(tab.text(), pasted);
}

#[test]
fn vi_says_that_it_is_not_vi() {
    let mut tab = Tab::example("exam");
    tab.run("vi new.yaml");
    assert_eq!((&*tab.editor().file, tab.focus), ("new.yaml", Some(Focus::Editor(None))));
    assert_says(hints(&tab), "isn't vi. It is saved as you type");
    tab.run(":wq");
    assert_says(hints(&tab), "only when you press Save");
}

#[test]
fn a_manifest_pasted_at_the_prompt_is_offered_to_the_editor_and_not_run() {
    let (mut tab, manifest) = (Tab::at("playground"), pod("pasted", ""));
    let console = tab.send(BenchIntent::Run(manifest.clone())).console();
    assert!(console.has_paste && console.exchanges.is_empty());
    assert_eq!(tab.send(BenchIntent::TakePaste(true)).text(), manifest);
    assert_eq!(tab.file_names(), ["pasted-1.yaml", "pod.yaml"]);
}

#[test]
fn what_was_not_run_yet_outlasts_a_reload_and_stays_in_the_browser() {
    let (mut tab, line) = (Tab::at("playground"), "cat <<EOF\nhunter2");
    tab.send(BenchIntent::Run(pod("hunter2", ""))).hurry(BenchIntent::TypeAtPrompt(line.into())).reload();
    tab.send(WorkIntent::LoadExample("exam".into())).go("course").go("playground");
    assert_eq!((tab.app.prompt_text(), tab.console().has_paste), (line, true));
    tab.send(WorkIntent::SaveAsFile).send(Intent::ExportProgress);
    assert_eq!(tab.downloads.iter().filter(|file| !file.contains("hunter2")).count(), 2);
    assert_eq!(Tab::at(&tab.link()).app.prompt_text(), "");
}

#[test]
fn a_discarded_edit_is_offered_back_and_a_saved_one_is_kept_quietly() {
    let mut tab = editing_blue();
    tab.change("replicas: 3", "replicas: 4").send(BenchIntent::DeleteFile);
    let back = tab.view().notices[0].buttons[0].intent.clone();
    assert!(tab.send(back).editor().is_edit && tab.focus == Some(Focus::Versions));
    assert_eq!(tab.change("replicas: 4", "replicas: 5").apply().notices(), "");
    assert_says(tab.open_version("as you saved it").text(), "replicas: 5");
}

#[test]
fn vis_keys_in_the_editor_are_one_problem() {
    let mut tab = editing_blue();
    assert_says(hints(&tab), "isn't vi");
    assert_eq!(
        tab.write(&format!("i:wq\n{}", tab.text())).editor().problems.len(),
        1,
        "{:?}",
        tab.editor().problems
    );
}

#[test]
fn an_open_quote_waits_for_its_closer() {
    let tab = Tab::at("playground");
    assert_says(tab.app.awaited("echo 'one").unwrap(), "closing `'`");
    assert_eq!(tab.app.awaited("echo 'one\ntwo'"), None);
}

#[test]
fn a_stopped_command_changes_nothing_and_typing_meanwhile_is_kept() {
    let mut tab = Tab::at("playground");
    tab.hurry(BenchIntent::Run("k create deploy big --image=nginx --replicas=200".into()));
    assert!(tab.hurry(tab.typing("# meanwhile")).work().bar.busy.is_some());
    assert_says(hints(tab.send(BenchIntent::Stop)), "nothing has changed");
    assert_eq!((tab.reload().text(), tab.run("k get deploy -o name")), ("# meanwhile".into(), String::new()));
}

#[test]
fn the_timeline_words_each_click_and_marks_the_present() {
    let mut tab = Tab::at("playground");
    tab.send(BenchIntent::EditNode(NodeEdit::Add)).edit_cell("node5", Column::Label("zone".into()), "east");
    tab.edit_cell("node5", Column::Cpu, "8").edit_cell("node5", Column::Name, "big").apply();
    tab.send(BenchIntent::Wait(60)).run("k get pods\nk run other --image=nginx");
    let timeline =
        tab.send(BenchIntent::Undo).send(BenchIntent::ShowTimeline(true)).console().timeline.clone();
    let timeline = timeline.unwrap();
    let steps = [
        "The starting cluster",
        "Add node5",
        "Label node5 with `zone=east`",
        "Set the CPU of node5 to 8",
        "Rename node5 to big",
        "Apply `pod.yaml`",
        "Let 1:00 pass",
        "`k run other --image=nginx`",
    ];
    assert_eq!(Vec::from_iter(timeline.stops.iter().map(|stop| &stop.text)), steps);
    assert_eq!(timeline.current, 6);
}

#[test]
fn every_examples_nodes_and_an_added_one_have_a_platform() {
    let mut tab = Tab::at("playground");
    for (id, _) in tab.work().bar.examples.clone().unwrap().all {
        tab.send(WorkIntent::LoadExample(id.into())).send(BenchIntent::EditNode(NodeEdit::Add));
        let all = tab.run("k get nodes -o name");
        assert_eq!(tab.run("k get nodes -o name -l kubernetes.io/os=linux,kubernetes.io/arch=amd64"), all);
        assert_eq!(all.lines().count() == 1, id == "empty");
    }
}
