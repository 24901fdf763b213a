//! Whatever takes work off the screen keeps it as a version.

use workbench::view::DialogView;
use workbench::{BenchIntent, DialogIntent, DialogKind, Focus, Intent, WorkIntent};

use crate::assert_says;
use crate::browser::{Browser, Tab};

const ATTEMPT: &str = "# my attempt\nkind: Pod\n";
const NODES: &str = "name,rack\nbig,a\nsmall,b\n";

fn attempt() -> Tab {
    let mut tab = Tab::at("exercise/ssd-only");
    tab.write(ATTEMPT);
    tab
}

#[test]
fn an_attempt_outlasts_reset_and_then_the_solution() {
    let mut tab = attempt();
    tab.send(WorkIntent::Reset);
    assert_says(tab.notices(), "kept as a version");
    tab.send(WorkIntent::UseSolution);
    assert!(tab.lesson().goal.passed);
    assert_eq!(tab.versions().len(), 1, "neither the starter nor the solution is the learner's work");
    assert_eq!(tab.open_version("Before starting over").text(), ATTEMPT);
}

#[test]
fn an_attempt_outlasts_the_solution_and_a_look_at_the_next_exercise() {
    let mut tab = attempt();
    let next = tab.send(WorkIntent::UseSolution).lesson().next.clone().unwrap().href;
    tab.go(&next).go("exercise/ssd-only");
    assert_says(tab.text(), "nodeSelector");
    assert_eq!(tab.open_version("Before the solution").text(), ATTEMPT);
}

#[test]
fn an_attempt_outlasts_reset_and_a_reload() {
    let mut tab = attempt();
    assert_says(tab.send(WorkIntent::Reset).reload().text(), "postgres");
    assert_eq!(tab.versions()[0].excerpt, ["# my attempt"]);
    assert_eq!(tab.open_version("Before starting over").text(), ATTEMPT);
}

#[test]
fn the_same_work_is_one_version_however_often_it_is_left() {
    let mut tab = attempt();
    for _ in 0..3 {
        tab.send(WorkIntent::Reset).open_version("Before starting over");
    }
    assert_eq!(Vec::from_iter(tab.versions().iter().map(|version| version.is_on_screen)), [true]);
}

#[test]
fn a_starter_that_was_only_looked_at_makes_no_version() {
    let mut tab = Tab::at("playground");
    tab.run("k get nodes");
    tab.send(WorkIntent::LoadExample("zones".into())).send(WorkIntent::LoadExample("exam".into()));
    assert_eq!((tab.versions(), tab.notices()), (Vec::new(), String::new()));
}

#[test]
fn undone_steps_outlast_a_reload_and_a_visit_to_the_course() {
    for back_to in [0, 1] {
        let mut tab = Tab::example("exam");
        tab.run("k run a --image=nginx\nk run b --image=nginx\nk run c --image=nginx");
        tab.send(BenchIntent::GoTo(back_to)).reload().go("course").go("playground");
        for _ in back_to..3 {
            assert!(tab.work().bar.history.clone().unwrap().can_redo);
            tab.send(BenchIntent::Redo);
        }
        assert_eq!(tab.run("k get pods -o name"), "pod/a\npod/b\npod/c\n");
    }
}

#[test]
fn undone_steps_that_a_new_step_replaces_are_a_version() {
    let mut tab = Tab::example("exam");
    tab.run("k run old --image=nginx");
    tab.send(BenchIntent::Undo).run("k run new --image=nginx");
    assert_eq!(tab.open_version("undone").send(BenchIntent::Redo).run("k get pods -o name"), "pod/old\n");
}

#[test]
fn the_work_before_an_import_outlasts_a_command_and_a_reload() {
    let mut other = Tab::at("playground");
    let scenario_file = other.import(NODES).export(DialogIntent::DownloadScenario);
    for imported in [NODES, &scenario_file] {
        let mut tab = Tab::at("playground");
        tab.write(ATTEMPT).run("k run mine --image=nginx");
        assert_eq!(tab.import(imported).run("k get no -o name"), "node/big\nnode/small\n");
        assert_eq!(tab.reload().open_version("Before an import").text(), ATTEMPT);
        assert_eq!(tab.run("k get pods -o name"), "pod/mine\n");
    }
}

#[test]
fn two_tabs_keep_their_own_work_and_list_each_others() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open("playground"), browser.open("playground"));
    first.write("# first").reload();
    second.write("# second");
    assert_eq!(first.wait().go("course").go("playground").text(), "# first");
    assert_eq!((first.reload().text(), second.reload().text()), ("# first".into(), "# second".into()));
    assert_eq!(first.open_version("another tab").text(), "# second");
    assert_eq!(first.open_version("another version").text(), "# first");
}

#[test]
fn every_draft_of_a_place_is_listed_and_the_latest_opens() {
    let browser = Browser::default();
    let tabs = [(); 3].map(|()| browser.open("exercise/ssd-only"));
    for (number, mut tab) in tabs.into_iter().enumerate() {
        tab.write(&format!("# draft {number}"));
        tab.close();
    }
    let mut tab = browser.open("exercise/ssd-only");
    assert_eq!(tab.text(), "# draft 2");
    assert_eq!(
        Vec::from_iter(tab.versions().iter().map(|it| it.excerpt.concat())),
        ["# draft 1", "# draft 0"]
    );
}

#[test]
fn a_deleted_version_can_be_brought_back_while_the_list_is_open() {
    let mut tab = attempt();
    let key = tab.send(WorkIntent::Reset).versions()[0].key.clone();
    tab.open_dialog(DialogKind::Versions).send(WorkIntent::DeleteVersion(key));
    assert!(
        matches!(tab.dialog(), DialogView::Versions(list) if list.can_restore && list.versions.is_empty())
    );
    let key = tab.send(WorkIntent::RestoreVersion).reload().versions()[0].key.clone();
    assert_eq!(tab.send(WorkIntent::DeleteVersion(key)).reload().versions(), []);
}

#[test]
fn a_typed_file_that_a_command_or_a_click_removes_is_a_version() {
    let overwrite = BenchIntent::Run("k get node node1 -o yaml > pod.yaml".into());
    for loss in [overwrite, BenchIntent::Run("rm pod.yaml".into()), BenchIntent::DeleteFile] {
        let mut tab = Tab::at("playground");
        assert_says(tab.write(ATTEMPT).send(loss).notices(), "What `pod.yaml` held is kept");
        assert_eq!(tab.reload().open_version("`pod.yaml` was overwritten").text(), ATTEMPT);
    }
}

#[test]
fn a_text_that_is_typed_over_all_at_once_is_a_version_and_a_small_edit_is_none() {
    let mut tab = attempt();
    assert_eq!(tab.change("Pod", "Deployment").versions(), []);
    assert_eq!(tab.write("x").notices(), "");
    assert_eq!(tab.reload().open_version("typed over").text(), ATTEMPT.replace("Pod", "Deployment"));
}

#[test]
fn a_progress_file_adds_its_drafts_and_replaces_none() {
    let mut home = attempt();
    home.go("exercise/pin-to-node").send(WorkIntent::UseSolution).send(Intent::ExportProgress);
    let mut school = Tab::at("exercise/ssd-only");
    school.write("# at school").drop_file(&home.downloads[0]).drop_file(&home.downloads[0]);
    assert_says(school.notices(), "1 pass");
    assert_eq!(school.focus, Some(Focus::Notices));
    assert_eq!((school.reload().text(), school.versions().len()), ("# at school".into(), 1));
    assert_eq!(school.open_version("progress file").text(), ATTEMPT);
}
