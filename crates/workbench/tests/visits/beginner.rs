//! What a beginner does in the course, and must not be misled about.

use workbench::view::{Content, Showing};
use workbench::{BenchIntent, Column, Layout, WorkIntent};

use crate::assert_says;
use crate::browser::Tab;

fn at(exercise: &str) -> Tab {
    Tab::at(&format!("exercise/{exercise}"))
}

impl Tab {
    fn verdict_text(&mut self, node: &str) -> String {
        self.send(BenchIntent::Arrange(Layout::Table)).verdict(node).text.unwrap_or_default()
    }

    fn complaint(&self) -> String {
        let evidence = self.lesson().goal.checks.iter().find_map(|it| it.failure.clone()?.evidence).unwrap();
        format!("{} {}", evidence.text, evidence.hint.unwrap_or_default())
    }
}

#[test]
fn looking_around_is_no_failure_and_the_page_does_not_look_for_the_learner() {
    let mut tab = at("first-kubectl");
    tab.run("kubectl get pods -o wide");
    assert_eq!(tab.lesson().goal.announcement, "");
    assert_eq!((tab.headline().as_str(), tab.work().reasons.is_some()), ("3 nodes", false));
    tab.run("kubectl delete pod test-a");
    assert_says(&tab.lesson().goal.announcement, "0 of 1 met");
}

#[test]
fn a_wrong_pick_is_marked_in_the_table() {
    let mut tab = at("pods-and-nodes");
    for node in ["node1", "node3"] {
        tab.send(WorkIntent::Pick(node.into()));
    }
    tab.send(WorkIntent::Reveal);
    let is_wrong =
        |node| matches!(tab.cell(node, &Column::Pick).content, Content::Pick { is_wrong: true, .. });
    assert_eq!(["node1", "node2", "node3"].map(is_wrong), [false, false, true]);
}

#[test]
fn a_cell_takes_a_label_as_the_lesson_writes_it_and_a_fixed_file_is_not_blamed() {
    let (mut tab, disk) = (at("first-label"), Column::Label("disktype".into()));
    let reasons = tab.edit_cell("worker2", disk.clone(), "SSD").work().reasons.clone().unwrap();
    assert_eq!(Vec::from_iter(reasons.warnings.iter().map(|it| &it.sentence.hint)), [&None]);
    assert!(tab.edit_cell("worker2", disk, "disktype=ssd").lesson().goal.passed);
}

#[test]
fn a_rule_that_waits_in_the_editor_is_not_called_missing() {
    let mut tab = at("labels-task");
    tab.run("kubectl label node node2 encrypted=true --overwrite");
    assert_says(tab.apply().complaint(), "Still missing");
    let text = format!("{}\n  nodeSelector: {{zone: east, encrypted: \"true\"}}\n", tab.text().trim_end());
    assert!(!tab.write(&text).complaint().contains("Still missing"));
    assert_says(tab.lesson().goal.reminder.clone().unwrap(), "Press Replace");
}

#[test]
fn a_toleration_that_nearly_matches_is_told_which_part_differs() {
    let mut tab = Tab::at_table();
    tab.run("kubectl taint node node1 team=search:NoSchedule");
    for (toleration, told) in [
        ("value: search, effect: NoExecute", "the toleration's effect is `NoExecute`"),
        ("value: shop, effect: NoSchedule", "the toleration's value is `shop`"),
        ("effect: NoSchedule", "the toleration has no value"),
    ] {
        tab.write(&crate::pod("web", &format!("tolerations: [{{key: team, {toleration}}}]")));
        assert_says(tab.verdict_text("node1"), told);
    }
}

#[test]
fn a_refusal_names_the_namespace_only_where_that_is_what_hides_a_pod() {
    assert_says(at("other-namespace").verdict_text("node2"), "`app=cache`, in the namespace `default`");
    assert!(!Tab::with_solution("beside-the-cache").verdict_text("node1").contains("namespace"));
}

#[test]
fn a_verdict_on_a_state_that_is_over_says_so() {
    let mut tab = at("drain-a-node");
    assert_says(tab.verdict_text("node01"), "` was placed: cordoned");
    assert_eq!(tab.table().headings.last().unwrap().text, "Verdict when placed");
    assert!(!Tab::at_table().verdict_text("node3").contains("placed"));
}

#[test]
fn a_file_with_errors_that_was_applied_all_the_same_shows_the_live_cluster() {
    let mut tab = Tab::with_solution("ignored-affinity");
    tab.change("      affinity:", "      affinty:").run("kubectl apply -f indexer.yaml --validate=false");
    assert_says(tab.run("kubectl get pods -o wide"), "node1");
    assert_says(tab.headline(), "→ node1");
    assert_eq!(tab.showing(), Showing::Stale("YAML has errors".into()));
}

#[test]
fn an_object_in_the_wrong_namespace_is_found_there() {
    let mut tab = at("exam-lab-task");
    tab.run("kubectl label node node02 color=green; kubectl create deployment green --image=nginx");
    assert_says(tab.complaint(), "is in the namespace `default`, and the goal needs it in `shop`");
}

#[test]
fn a_field_that_is_written_twice_is_named_by_the_goal() {
    let solution = Tab::with_solution("pod-affinity-task").text();
    let twice =
        solution.replace("          preferredDuring", "        podAffinity:\n          preferredDuring");
    assert_says(at("pod-affinity-task").write(&twice).complaint(), "repeats `podAffinity`");
}

#[test]
fn the_graders_own_commands_are_not_put_down_to_the_learner() {
    let mut tab = at("move-the-taint");
    tab.run("kubectl taint node node01 disk=failing:NoSchedule");
    assert_says(tab.complaint(), "To test your answer, Podplace ran `kubectl run newcomer");
}
