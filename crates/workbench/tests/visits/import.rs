//! What is exported comes back the same, and what is imported arrives now.

use workbench::DialogIntent;
use workbench::view::DialogView;

use crate::browser::Tab;
use crate::{assert_says, pod};

const PODS: &str = "k get pods -o wide";

#[test]
fn a_snapshot_or_a_scenario_file_gives_the_same_cluster() {
    for script in [include_str!("faults/export-cordon.txt"), include_str!("faults/export-swaps-pods.txt")] {
        let mut tab = Tab::example("exam");
        tab.run(script);
        assert_says(tab.run(PODS), "Running");
        for file in [tab.export(DialogIntent::DownloadSnapshot), tab.export(DialogIntent::DownloadScenario)] {
            assert_eq!(Tab::at("playground").import(&file).run(PODS), tab.run(PODS));
        }
    }
}

#[test]
fn manifests_for_kubectl_apply_are_named_as_such_on_import() {
    let mut tab = Tab::example("exam");
    tab.run(include_str!("faults/export-cordon.txt"));
    let manifests = tab.export(DialogIntent::DownloadManifests);
    let DialogView::Import(import) = tab.drop_file(&manifests).dialog() else { panic!("Import is not open") };
    assert_says(import.outcome.unwrap().unwrap().understood.concat(), "exported for `kubectl apply`");
}

#[test]
fn a_sheet_keeps_a_nodes_gpus() {
    let mut tab = Tab::example("exam");
    let room = r#"{"nvidia.com/gpu":"2"}"#;
    tab.run(&format!(
        r#"k patch node node01 --subresource=status -p '{{"status":{{"capacity":{room},"allocatable":{room}}}}}'"#
    ));
    let look = "k get node node01 -o jsonpath='{.metadata.labels} {.status.allocatable}'";
    assert_says(tab.run(look), r#""nvidia.com/gpu":"2""#);
    assert_eq!(
        Tab::at("playground").import(&tab.export(DialogIntent::DownloadSheet)).run(look),
        tab.run(look)
    );
}

#[test]
fn imported_pods_are_spared_an_earlier_drain() {
    let mut tab = Tab::example("exam");
    tab.run("k drain node01 --force\nk uncordon node01");
    tab.import(&(pod("late", "nodeName: node01") + "status: {phase: Running}\n"));
    assert_eq!(
        tab.reload().run("k get pod late -o jsonpath='{.spec.nodeName} {.status.phase}'"),
        "node01 Running"
    );
}

#[test]
fn a_column_of_taints_is_told_its_heading() {
    let mut tab = Tab::at("playground");
    let DialogView::Import(import) = tab.drop_file("name,taints\na,gpu=true:NoSchedule\n").dialog() else {
        panic!("Import is not open")
    };
    assert_says(import.outcome.unwrap().unwrap_err().sentence.hint.unwrap(), "`(taints)`");
}

#[test]
fn an_import_that_is_refused_changes_nothing() {
    let mut tab = Tab::at("playground");
    let before = tab.write("# mine").panes();
    tab.drop_file("name,(cpu)\nnode1,lots\n").send(DialogIntent::Import);
    assert!(matches!(tab.dialog(), DialogView::Import(import) if import.outcome.as_ref().unwrap().is_err()));
    assert_eq!(tab.panes(), before);
}
