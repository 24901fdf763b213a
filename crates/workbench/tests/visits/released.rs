//! What an earlier release stored opens to the cluster that it showed. Version 1 of each format is in the project's
//! `tests/released/`, and later ones are in this crate's `tests/formats/fixtures/`.

use std::path::Path;

use workbench::view::{Content, Page};
use workbench::{BenchIntent, Column, Layout};

use crate::assert_says;
use crate::browser::{Browser, Tab};

fn fixture(name: &str) -> String {
    let folder = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../tests/released");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[track_caller]
fn assert_has_the_pods_of(tab: &mut Tab, name: &str) {
    assert_eq!(
        tab.run("kubectl get pods -A -o wide --show-labels"),
        fixture(&format!("{name}.expected.txt"))
    );
}

/// A browser where the first release has left this draft. `place` is `SCOPE:NAME`.
fn holding(name: &str, place: &str) -> Browser {
    let browser = Browser::default();
    let draft = fixture(&format!("{name}.draft.json"));
    browser.0.borrow_mut().local.insert(format!("podplace:draft:{place}:first"), draft);
    browser
}

#[test]
fn links_drafts_and_scenario_files_open_whole() {
    for name in ["workloads", "outage", "edits"] {
        let mut link = Tab::at(&format!("share/{}", fixture(&format!("{name}.link")).trim()));
        let mut draft = holding(name, "playground:playground").open("playground");
        let mut file = Tab::at("playground");
        file.import(&fixture(&format!("{name}.draft.json")));
        let stored: serde_json::Value =
            serde_json::from_str(&fixture(&format!("{name}.draft.json"))).unwrap();
        for tab in [&mut link, &mut draft, &mut file] {
            assert_eq!(serde_json::json!(tab.app.files()), stored["scenario"]["files"]);
            assert_has_the_pods_of(tab, name);
            assert_has_the_pods_of(tab.reload(), name);
            assert!(tab.view().notices.iter().all(|notice| !notice.is_warning), "{}", tab.notices());
        }
    }
}

#[test]
fn an_edit_that_was_left_open_can_still_be_saved() {
    let mut tab = holding("edits", "playground:playground").open("playground");
    let file = tab.file_names().into_iter().find(|name| name.starts_with("edit-")).unwrap();
    assert!(tab.send(BenchIntent::OpenFile(file)).editor().is_edit);
    assert!(!tab.apply().last_exchange().failed);
}

#[test]
fn attempts_keep_their_pass_hints_and_picks() {
    let mut tab = holding("blue-deployment", "builtin:blue-deployment").open("exercise/blue-deployment");
    assert_eq!((tab.lesson().goal.passed, tab.lesson().hints.len()), (true, 1));
    assert_has_the_pods_of(&mut tab, "blue-deployment");

    let mut tab = holding("same-rack", "builtin:same-rack").open("exercise/same-rack");
    tab.send(BenchIntent::Arrange(Layout::Table));
    let is_picked =
        |node: &String| matches!(tab.cell(node, &Column::Pick).content, Content::Pick { checked: true, .. });
    assert_eq!(Vec::from_iter(tab.node_names().into_iter().filter(is_picked)), ["node1", "node2"]);
    assert_eq!(tab.lesson().hints.len(), 2);
}

#[test]
fn a_progress_file_brings_its_passes_and_its_draft() {
    let mut tab = Tab::at("course");
    assert_says(
        tab.drop_file(&fixture("learner.progress.json")).notices(),
        "2 passes and 1 draft or version",
    );
    assert!(matches!(tab.reload().view().page, Page::Course(course) if course.passed == 2));
    assert_has_the_pods_of(tab.go("playground"), "learner");
}

#[test]
fn version_2_opens_with_its_view_its_open_edit_and_its_undone_step() {
    let link = Tab::at(&format!("share/{}", include_str!("../formats/fixtures/link-2.txt").trim()));
    let (mut file, mut progress) = (Tab::at("playground"), Tab::at("playground"));
    file.import(include_str!("../formats/fixtures/draft-2.json"));
    progress.drop_file(include_str!("../formats/fixtures/progress-2.json")).open_version("Before an example");
    for (mut tab, has_history) in [(link, false), (file, true), (progress, true)] {
        assert!(tab.view().notices.iter().all(|notice| !notice.is_warning), "{}", tab.notices());
        assert_eq!((&*tab.editor().file, &*tab.headline()), ("db.yaml", "kube-system/db → a2"));
        assert_eq!(tab.table().active.clone().unwrap().1, "b2");
        assert_eq!(tab.work().bar.history.clone().unwrap().can_redo, has_history);
        let pods = tab.run("kubectl get pods -A -o wide --show-labels");
        assert_eq!(pods, include_str!("../formats/fixtures/pods-2.txt"));
        tab.send(BenchIntent::OpenFile("edit-node-b1.yaml".into())).apply();
        assert_eq!(tab.run("k get nodes -l rack=one -o name"), "node/b1\n");
    }
}

#[test]
fn the_fixtures_are_as_they_were_frozen() {
    for line in fixture("SHA1SUMS").lines() {
        let (sum, name) = line.split_once("  ").unwrap();
        assert_eq!(scenario::digest(&fixture(name)), sum, "{name}");
    }
}
