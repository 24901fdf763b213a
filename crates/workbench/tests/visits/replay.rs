//! A reload changes nothing.

use crate::browser::Tab;
use crate::screen::assert_same;

#[track_caller]
fn after_a_reload(script: &str, look: &str) -> String {
    let mut tab = Tab::example("exam");
    tab.run(script);
    let before = (tab.run("k get all -o yaml"), tab.panes());
    let panes = tab.reload().panes();
    assert_same(&before, &(tab.run("k get all -o yaml"), panes));
    tab.run(look)
}

#[test]
fn a_file_made_after_a_folder_was_applied_is_not_applied() {
    let script = include_str!("faults/reload-changes-cluster.txt");
    assert_eq!(after_a_reload(script, "k get pods -o name"), "pod/one\n");
}

#[test]
fn a_file_made_after_a_folder_was_deleted_is_not_deleted() {
    let script = include_str!("faults/reload-deletes-deployment.txt");
    assert_eq!(after_a_reload(script, "k get deploy -o name"), "deployment.apps/keep\n");
}

#[test]
fn an_empty_file_is_not_a_missing_one() {
    let script = "cat e && k create ns early\ntouch e\ncat e && k create ns late";
    assert_eq!(after_a_reload(script, "k get ns -o name | grep -e early -e late"), "namespace/late\n");
}
