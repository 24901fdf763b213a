//! What to revisit, and the review that is dealt from it.

use std::collections::BTreeSet;
use std::rc::Rc;

use workbench::view::{DialogView, Page, ReviewView};
use workbench::{DialogKind, Route, Standing, WorkIntent};

use crate::browser::Tab;
use crate::user::route_of;
use crate::{assert_says, pod};

const DAY: u64 = 24;

impl Tab {
    #[track_caller]
    fn review_page(&self) -> Rc<ReviewView> {
        let Page::Review(review) = self.view().page else { panic!("no review is on screen") };
        review
    }

    /// Each drill's topic, with why it was dealt.
    fn dealt(&mut self) -> Vec<String> {
        let review = self.go("course").go("review").review_page();
        review.drills.iter().map(|it| format!("{}: {}", it.link.label, it.remark.as_ref().unwrap())).collect()
    }

    fn start_review(&mut self) -> &mut Self {
        let start = self.go("review").review_page().links[0].href.clone();
        self.go(&start)
    }

    fn next(&mut self) -> &mut Self {
        let next = self.lesson().next.clone().unwrap();
        self.go(&next.href)
    }

    fn solve_with_help(&mut self, route: &str) -> &mut Self {
        self.go(route).send(WorkIntent::UseSolution)
    }
}

#[test]
fn with_nothing_to_review_it_says_so() {
    let mut tab = Tab::at("drill/taints/easy/write/1");
    assert_eq!(
        tab.let_hours_pass(30 * DAY).overview().topics,
        None,
        "to open a drill is not to meet its topic"
    );
    assert!(tab.dealt().is_empty());
    assert_says(&tab.review_page().text, "nothing to review yet");

    assert!(tab.go("exercise/ssd-only").solve().let_hours_pass(6 * DAY).dealt().is_empty());
    assert_says(&tab.review_page().text, "nothing to review now");
    assert_eq!(tab.overview().topics.as_ref().unwrap().review, None);
}

#[test]
fn what_was_missed_comes_first_then_what_was_helped_then_what_was_last_seen_long_ago() {
    let mut tab = Tab::at("exercise/ssd-only");
    tab.solve().let_hours_pass(3 * DAY).go("drill/requests/easy/predict/1").solve().let_hours_pass(8 * DAY);
    tab.solve_with_help("drill/taints/hard/predict/1").go("drill/spread/easy/write/1").write(&pod("web", ""));
    let (missed, helped) = (
        "Topology spread: You left a drill on this topic unsolved.",
        "Taints and tolerations: You solved a drill on this topic with help.",
    );
    let long_ago = [
        "Node selectors: 11 days went by with no practice of this topic.",
        "Requests: 8 days went by with no practice of this topic.",
    ];
    assert_eq!(tab.dealt(), [missed, helped, missed, helped, long_ago[0], long_ago[1]]);
    assert_eq!(tab.review_page().drills[1].kind, "Hard · Predict");

    let summary = tab.overview().topics.clone().unwrap();
    assert_eq!(summary.summary, "4 topics to revisit.");
    let taints = summary.topics.iter().find(|topic| topic.title.starts_with("Taints")).unwrap();
    let standings = Vec::from_iter(taints.counts.iter().map(|(mark, _)| mark.standing));
    assert_eq!((standings, taints.counts[0].1), (vec![Standing::SolvedWithHelp, Standing::Untouched], 1));
}

#[test]
fn a_review_outlasts_a_reload_and_ends_and_a_topic_solved_alone_stays_away() {
    let mut tab = Tab::at("course");
    let title = tab.solve_with_help("exercise/ssd-only").work().title.clone();
    tab.start_review();
    for position in ["1 / 2", "2 / 2"] {
        let drill = tab.text();
        assert_eq!(tab.reload().text(), drill);
        let trail = tab.solve().lesson().trail.clone().unwrap();
        assert_eq!(trail.position, position);
        assert_eq!(trail.why.unwrap(), format!("Why this drill? You solved “{title}” with help."));
        tab.next();
    }
    assert_says(&tab.reload().review_page().text, "You solved 2 of 2 alone. Nothing to revisit now.");
    assert!(tab.dealt().is_empty());
    assert_eq!(tab.let_hours_pass(7 * DAY).dealt().len(), 1);
}

#[test]
fn a_topic_that_needs_help_again_comes_back_with_drills_that_are_new() {
    let (mut tab, mut seen) = (Tab::at("course"), BTreeSet::new());
    tab.solve_with_help("drill/selectors/easy/write/1");
    for _ in 0..3 {
        tab.start_review();
        for _ in 0..2 {
            assert!(seen.insert(tab.work().place.clone()));
            tab.send(WorkIntent::UseSolution).next();
        }
        assert_eq!(tab.review_page().text, "You solved 0 of 2 alone. 1 topic to revisit.");
    }
}

#[test]
fn a_chapters_task_clears_its_topic_and_an_ordinary_exercise_does_not() {
    let mut tab = Tab::at("course");
    assert_eq!(
        tab.solve_with_help("exercise/linux-amd64").go("exercise/accelerators").solve().dealt().len(),
        2
    );
    assert!(tab.go("exercise/node-affinity-task").solve().dealt().is_empty());
}

#[test]
fn someone_elses_review_claims_no_reason_and_its_drill_is_shared_alone() {
    let mut tab = Tab::at("review/2/taints.easy.write.100001,spread.easy.predict.100001");
    assert_eq!(tab.lesson().trail.clone().unwrap().why, None);
    let DialogView::Share(share) = tab.open_dialog(DialogKind::Share).dialog() else { panic!("no Share") };
    assert_eq!(route_of(&share), "/drill/spread/easy/predict/100001");
    for address in ["0/taints.easy.write.1", "2/taints.easy.write.1", "end/", "1/taints.easy.write", "1"] {
        assert_eq!(Route::parse(&format!("#/review/{address}")), Route::Unknown, "{address}");
    }
}
