//! An import opens on the user's own problem.

use std::rc::Rc;

use explain::Trouble;
use workbench::view::{CaseView, DialogView, Drawing, ReportView};
use workbench::{BenchIntent, DialogIntent, Layout};

use crate::browser::Tab;
use crate::{assert_says, pod};

const BAD_DAY: &str = include_str!("../../../../tests/dumps/bad-day.whole-dump.yaml");
const NODE_AND_POD: &str = include_str!("../../../../tests/dumps/pasted-node-and-pod.paste.yaml");

impl Tab {
    #[track_caller]
    fn report(&self) -> Rc<ReportView> {
        let Drawing::Report(Some(report)) = &self.work().nodes.drawing else {
            panic!("no report is on screen")
        };
        report.clone()
    }

    /// The case whose title has these words, and its cause.
    #[track_caller]
    fn case(&self, words: &str) -> (String, CaseView) {
        let report = self.report();
        let mut cases =
            report.groups.iter().flat_map(|group| group.cases.iter().map(|case| (&group.heading, case)));
        cases
            .find(|(_, case)| case.title.contains(words))
            .map(|(cause, case)| (cause.clone(), case.clone()))
            .expect(words)
    }
}

/// The dump's objects of some kinds.
fn part(kinds: &[&str]) -> String {
    let objects = manifest::parse(BAD_DAY).documents.into_iter().map(|document| document.value);
    objects
        .filter(|it| kinds.iter().any(|kind| it["kind"] == *kind))
        .map(|it| format!("---\n{it}\n"))
        .collect()
}

#[test]
fn a_dump_opens_on_its_report_and_not_on_the_sample() {
    let mut tab = Tab::at("playground");
    tab.import(BAD_DAY);
    assert_eq!((&*tab.headline(), &*tab.text()), ("10 pods are Pending, and 1 workload lacks pods", ""));
    let (cause, case) = tab.case("shop/train");
    assert_eq!(cause, "A taint is not tolerated");
    assert_says(&case.said.unwrap().text, "2 node(s) had untolerated taint(s)");
    assert_eq!(case.rows[1].nodes, "2 nodes: `a1`, `b1`");
    assert_eq!(case.rows[1].refusals[0].1.as_deref(), Some("spec.nodeSelector.pool: gpu"));
    assert_says(case.fixes.unwrap().offers[0].script.as_ref().unwrap(), "deployment train");
    assert!(tab.report().groups.iter().all(|group| group.lesson.is_some()));

    let (report, link) = (tab.report(), tab.link());
    assert_eq!(tab.reload().report(), report);
    assert_eq!(Tab::at(&link).report(), report);
}

#[test]
fn a_fix_that_is_tried_mends_the_report_and_undo_takes_it_back() {
    let mut tab = Tab::at("playground");
    let before = tab.import(BAD_DAY).report();
    let offers = tab.case("nightly").1.fixes.unwrap().offers;
    let uncordon =
        offers.iter().find(|offer| offer.script.as_deref() == Some("kubectl uncordon c1")).unwrap();
    let (cause, case) = tab.send(uncordon.button.intent.clone()).case("nightly");
    assert_eq!((&*cause, &*case.finding.text), ("Placed since your change", "Here it goes to `c1`."));
    assert_eq!(tab.send(BenchIntent::Undo).report(), before);
}

#[test]
fn a_fix_of_several_commands_is_one_step_and_its_workload_is_told_as_mended() {
    let mut tab = Tab::at("playground");
    let offers = tab
        .import(include_str!("../../../../tests/dumps/three-zones-with-volumes.yaml"))
        .case("postgres-2")
        .1
        .fixes;
    let offer =
        offers.unwrap().offers.into_iter().find(|it| it.sentence.text.contains("PriorityClass")).unwrap();
    assert_eq!(tab.send(offer.button.intent).case("postgres").0, "Placed since your change");
    assert!(!tab.send(BenchIntent::Undo).run("k get priorityclass").contains("postgres"));
}

#[test]
fn more_of_a_dump_joins_it_as_it_came_and_a_trial_can_be_redone() {
    let mut tab = Tab::at("playground");
    tab.import(&part(&["Node", "Pod"])).run("k uncordon c1");
    assert_eq!(tab.import(&part(&["Namespace"])).case("nightly").0, "A node is cordoned");
    assert_eq!(tab.send(BenchIntent::Redo).case("nightly").0, "Placed since your change");
}

#[test]
fn the_user_chooses_whether_an_import_joins_the_cluster() {
    let mut tab = Tab::at("playground");
    tab.import(BAD_DAY)
        .drop_file(NODE_AND_POD)
        .send(DialogIntent::JoinCluster(true))
        .send(DialogIntent::Import);
    assert_says(tab.run("k get nodes -o name"), "node/g1\nnode/tiny");
    tab.drop_file(&part(&["Pod"])).send(DialogIntent::JoinCluster(false)).send(DialogIntent::Import);
    assert_eq!(tab.case("train").0, "Your cluster gives several reasons");
}

#[test]
fn a_dump_that_is_cut_short_says_so() {
    let (mut tab, end) =
        (Tab::at("playground"), BAD_DAY.find("- apiVersion: apps/v1\n  kind: Deployment").unwrap());
    let DialogView::Import(import) = tab.drop_file(&BAD_DAY[..end]).dialog() else {
        panic!("Import is not open")
    };
    assert_says(import.outcome.unwrap().unwrap().assumed.concat(), "cut short");
}

#[test]
fn the_users_own_file_stays_and_is_not_previewed_over_the_report() {
    let mut tab = Tab::at("playground");
    let mine = pod("mine", "nodeSelector: {zone: east}");
    tab.write(&mine).import(BAD_DAY);
    assert_eq!((tab.text(), &*tab.headline()), (mine, "10 pods are Pending, and 1 workload lacks pods"));
}

#[test]
fn a_pod_that_the_dump_calls_pending_is_nowhere_simply_placed() {
    let mut tab = Tab::at("playground");
    let (cause, case) = tab.import(NODE_AND_POD).case("prefetch");
    assert_eq!((&*cause, case.fixes), ("A node is at its limit of pods", None));
    assert_says(case.unsure[1].to_string(), "kubectl get pods -A -o yaml");
    tab.send(case.each_node.unwrap().intent).reload();
    assert_eq!(tab.work().nodes.doubt.as_deref(), Some("Pending in your cluster"));
    assert_says(tab.remarks(), "Unsure: Your cluster found no node");
    let map = tab.send(BenchIntent::Arrange(Layout::Map)).map();
    assert_says(format!("{map:?}"), "Pending in your cluster");
}

#[test]
fn what_a_doubt_asks_for_joins_the_import_and_settles_it() {
    let mut tab = Tab::at("playground");
    tab.import(
        &part(&["Pod"])
            .split_inclusive("}\n")
            .filter(|it| it.contains(r#""name":"db-0""#))
            .collect::<String>(),
    );
    assert_says(&tab.case("db-0").1.unsure[0].text, "no nodes");
    assert_says(
        &tab.import(&part(&["Node"])).case("db-0").1.unsure[0].text,
        "claim that is not in the input",
    );
    assert_says(
        &tab.import(&part(&["PersistentVolumeClaim"])).case("db-0").1.unsure[0].text,
        "no StorageClass",
    );
    let (_, case) = tab.import(&part(&["StorageClass"])).case("db-0");
    assert_eq!(case.unsure, []);
    assert_says(&case.rows[0].refusals[0].0, "the storage class `fast`");
}

#[test]
fn a_bare_message_is_explained_in_the_dialog() {
    let mut tab = Tab::at("playground");
    let message = "0/3 nodes are available: 1 node(s) had untolerated taint {gpu: true}, 2 Insufficient cpu.";
    let DialogView::Import(import) = tab.drop_file(message).dialog() else { panic!("Import is not open") };
    let clause = &import.messages.unwrap().0[0].clauses[1];
    assert_eq!(clause.meaning, "On one node, the pod doesn't tolerate the taint `gpu=true`.");
    assert_eq!(
        (&*clause.lesson.as_ref().unwrap().href, import.outcome),
        ("#/exercise/matching-toleration", None)
    );
}

#[test]
fn every_cause_has_its_lesson_in_the_course() {
    use Trouble::*;
    let causes = [Port, Spread, Affinity, AntiAffinity, Cordon, NodeCondition, Claim, Disk, Taint, Labels];
    for trouble in causes.into_iter().chain([Room("cpu".into()), Admission, Gate, Scheduler, Preempting]) {
        let file = format!("../../course/exercises/{}.yaml", trouble.lesson().unwrap());
        assert!(std::path::Path::new(&file).exists(), "{file}");
    }
}
