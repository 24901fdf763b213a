//! Drills that list what else the cluster holds, as they stand on the screen.

use workbench::Standing::SolvedAlone;
use workbench::view::{Drawing, Page};
use workbench::{Column, WorkIntent};

use crate::assert_says;
use crate::browser::Tab;

/// Each topic, and the columns that its hard prediction can't be answered without.
const TOPICS: [(&str, &[&str]); 6] = [
    ("volumes", &["label:topology.kubernetes.io/zone"]),
    ("quotas", &["name"]),
    ("workloads", &["label:pool", "pods"]),
    ("profiles", &["cpu", "memory"]),
    ("maintenance", &["label:pool", "pods"]),
    ("priority", &["cpu"]),
];

fn columns(tab: &Tab) -> Vec<String> {
    let Drawing::Table(table) = tab.work().nodes.drawing.clone() else { panic!("no table") };
    table.headings.iter().map(|heading| heading.column.id()).collect()
}

#[test]
fn a_prediction_shows_the_facts_and_not_the_answer() {
    for (topic, needed) in TOPICS {
        let mut tab = Tab::at(&format!("drill/{topic}/hard/predict/1"));
        let shown = columns(&tab);
        assert!(needed.iter().all(|column| shown.contains(&(*column).into())), "{topic}: {shown:?}");
        assert!(!shown.contains(&Column::Verdict.id()), "{topic}");
        assert_says(tab.text(), "name: web");
        assert_eq!(tab.editor().problems, [], "{topic}");
        assert_eq!(tab.solve().reload().solved(), Some(SolvedAlone), "{topic}");
    }
}

#[test]
fn a_task_is_solved_in_the_editor() {
    for ((topic, _), kind) in TOPICS.into_iter().flat_map(|it| [(it, "write"), (it, "pending")]) {
        let mut tab = Tab::at(&format!("drill/{topic}/medium/{kind}/1"));
        assert_eq!(tab.solved(), None, "{topic} {kind}");
        assert_eq!(tab.solve().solved(), Some(SolvedAlone), "{topic} {kind}");
    }
}

#[test]
fn pods_that_a_quota_refuses_are_not_called_pending() {
    let mut tab = Tab::at("drills");
    let Page::Drills(page) = tab.view().page else { panic!("no drills") };
    let start = &page.topics.iter().find(|topic| topic.title.starts_with("Quotas")).unwrap().starts[2];
    assert_eq!(start.label, "Why are pods missing?");
    assert_says(&tab.go(&start.href).work().title, "Why are pods missing?");
}

#[test]
fn review_returns_to_draining_and_to_preemption() {
    let mut tab = Tab::at("exercise/drain-a-node");
    tab.send(WorkIntent::UseSolution).go("exercise/make-way").send(WorkIntent::UseSolution);
    let Page::Review(review) = tab.go("review").view().page else { panic!("no review") };
    let topics = Vec::from_iter(review.drills.iter().map(|line| line.link.label.as_str()));
    assert_eq!(topics, ["Cordons and drains", "Priority and preemption"].repeat(2));
}
