//! Trying things is safe: after a pass, in a counterexample, and in another file.

use grader::Course;
use workbench::view::{CheckState, Content, Page};
use workbench::{BenchIntent, Column, Layout, WorkIntent};

use crate::browser::Tab;
use crate::screen::assert_same;
use crate::{assert_says, pod};

fn ssd_answer() -> String {
    pod("db", "nodeSelector: {disktype: ssd}")
}

#[test]
fn after_any_pass_nothing_that_is_tried_counts_as_a_failure() {
    for exercise in Course::builtin().chapters.iter().flat_map(|chapter| &chapter.exercises) {
        let (id, mut tab) = (&exercise.id, Tab::at(&format!("exercise/{}", exercise.id)));
        assert!(tab.send(WorkIntent::UseSolution).lesson().goal.passed, "{id}");
        let what_if = exercise.what_if.as_ref().map_or("", |text| text.get("en"));
        for command in what_if.split('`').filter(|code| code.starts_with("kubectl ")) {
            tab.run(command);
        }
        assert_eq!(tab.run("k delete nodes --all | wc -l | grep -vx 0").lines().count(), 1, "{id}");
        if tab.work().editor.is_some() {
            assert_eq!(tab.write("kind: [").text(), "kind: [", "{id}");
        }
        let goal = tab.lesson().goal.clone();
        assert!(goal.passed && goal.reminder.is_none() && goal.obstacle.is_none(), "{id}");
        assert!(
            goal.checks.iter().all(|check| check.state == CheckState::Met && check.failure.is_none()),
            "{id}"
        );
        assert_eq!(tab.grades, [true], "{id}");
    }
}

#[test]
fn free_play_outlasts_a_reload_and_leads_back_to_the_answer() {
    let (mut tab, answer) = (Tab::at("exercise/ssd-only"), ssd_answer());
    assert_eq!(tab.write(&answer).lesson().goal.free_play, None);
    let free_play = tab.change("ssd", "hdd").reload().lesson().goal.free_play.clone().unwrap();
    assert!(free_play.difference.is_some());
    assert_eq!(tab.send(free_play.back.unwrap().intent).text(), answer);
    assert!(!tab.send(WorkIntent::Reset).lesson().goal.passed);
    assert!(matches!(tab.go("course").view().page, Page::Course(course) if course.passed == 1));
}

#[test]
fn an_answer_that_passed_is_offered_back_whatever_took_its_place() {
    let (reset, solution) = (WorkIntent::Reset, WorkIntent::UseSolution);
    for replacements in [vec![], vec![solution.clone()], vec![reset, solution]] {
        let mut tab = Tab::at("exercise/ssd-only");
        tab.write(&ssd_answer());
        replacements.into_iter().for_each(|replacement| _ = tab.send(replacement));
        tab.write("junk");
        let back = tab.lesson().goal.free_play.clone().unwrap().back.unwrap();
        assert_eq!(tab.send(back.intent).text(), ssd_answer());
    }
}

#[test]
fn a_grade_says_when_an_earlier_version_is_in_the_way_on_screen() {
    let mut tab = Tab::at("exercise/quotas-task");
    assert_eq!(tab.apply().lesson().goal.reminder, None);
    let mended = "image: busybox:1.37\n          resources: {requests: {cpu: 100m}}";
    let goal = tab.change("image: busybox:1.37", mended).apply().lesson().goal.clone();
    assert!(goal.passed);
    assert_says(goal.reminder.unwrap(), "earlier `api.yaml`");
    assert_says(tab.run("k get deploy -n shop"), "2/3");
    assert_eq!(tab.send(BenchIntent::GoTo(0)).lesson().goal.reminder, None);
    assert_eq!(tab.apply().lesson().goal.reminder, None);
    assert_says(tab.run("k get deploy -n shop"), "3/3");
}

#[test]
fn a_change_that_is_only_previewed_is_told_that_it_does_not_count_yet() {
    let mut tab = Tab::at("exercise/blue-deployment");
    tab.run("k create deploy blue --image=nginx\nk edit deploy blue");
    assert_eq!(tab.lesson().goal.reminder, None);
    assert_says(
        tab.change("replicas: 1", "replicas: 3").lesson().goal.reminder.as_ref().unwrap(),
        "Press Save",
    );
    assert_eq!(tab.apply().lesson().goal.reminder, None);
    assert_says(
        tab.write(&pod("other", "")).lesson().goal.reminder.as_ref().unwrap(),
        "only being previewed",
    );
}

#[test]
fn a_counterexample_shows_the_learners_own_answer_and_changes_nothing() {
    let mut tab = Tab::at("exercise/blue-deployment");
    let rule = "{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node01]}]}";
    let affinity = format!(
        "{{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: [{rule}]}}}}}}"
    );
    tab.run(
        "k label node node01 color=blue\nk create deploy blue --image=nginx --replicas=3\nk edit deploy blue",
    );
    tab.change("      containers:", &format!("      affinity: {affinity}\n      containers:")).apply();
    let own = tab.send(BenchIntent::Arrange(Layout::Table)).panes();
    let failure = tab.lesson().goal.checks[2].failure.clone().unwrap();
    tab.send(failure.counterexample.unwrap().intent);

    assert!(tab.lesson().shows_counterexample);
    assert_eq!(tab.lesson().goal.checks[2].failure.clone().unwrap().evidence, failure.evidence);
    assert_eq!(tab.lesson().goal.checks[2].state, CheckState::Unmet);
    assert_says(tab.headline(), "blue-");
    for node in tab.node_names() {
        assert!(
            matches!(tab.cell(&node, &Column::Verdict).content, Content::Verdict(it) if it.passes.is_some())
        );
    }
    let shown = tab.panes();
    assert_ne!(shown.nodes, own.nodes);
    assert!(!tab.console().has_prompt && !shown.nodes.can_edit);
    tab.send(BenchIntent::Run("k delete deploy blue".into())).send(BenchIntent::Undo);
    assert_same(&shown, &tab.panes());
    assert_same(&own, &tab.send(WorkIntent::LeaveCounterexample).panes());
}

#[test]
fn a_right_answer_in_another_file_is_told_which_file_is_graded() {
    let mut tab = Tab::at("exercise/ssd-only");
    let editor = tab.new_file("mine").write(&ssd_answer()).editor();
    assert!(!tab.lesson().goal.passed);
    assert_eq!(Vec::from_iter(editor.tabs.iter().map(|tab| tab.is_graded)), [false, true]);
    let note = editor.note.clone().unwrap();
    assert_says(note.sentence.text, "Only `pod.yaml` is graded");
    assert_eq!(tab.send(note.button.unwrap().intent).editor().file, "pod.yaml");
}

#[test]
fn a_prediction_gives_nothing_away_until_it_is_handed_in() {
    let mut tab = Tab::at("exercise/same-rack");
    tab.send(WorkIntent::Pick("node1".into())).send(BenchIntent::Run("k delete node node1".into())).reload();
    let work = tab.work();
    assert!(work.reasons.is_none() && work.console.is_none() && work.glance.is_empty());
    assert!(matches!(tab.cell("node1", &Column::Pick).content, Content::Pick { checked: true, .. }));
    assert!(tab.send(WorkIntent::Reveal).work().reasons.is_some());
    assert_eq!(tab.grades, [false]);
}
