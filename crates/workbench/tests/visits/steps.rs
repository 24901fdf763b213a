//! The step-through, the scores beside it, and a lesson's figures.

use std::rc::Rc;

use expect_test::expect_file;
use workbench::view::*;
use workbench::{BenchIntent, Column, Layout, StepIntent, WorkIntent};

use crate::browser::Tab;
use crate::{assert_says, pod};

impl Tab {
    #[track_caller]
    pub(crate) fn steps(&self) -> Rc<StepsView> {
        let Drawing::Steps(steps) = &self.work().nodes.drawing else { panic!("the steps are not on screen") };
        steps.clone().unwrap()
    }

    /// An exercise with its solution in place.
    pub(crate) fn with_solution(id: &str) -> Self {
        let mut tab = Self::at(&format!("exercise/{id}"));
        tab.send(WorkIntent::UseSolution);
        tab
    }

    /// Every step from here to the very end, with the lines that each lights up.
    fn transcript(&mut self) -> String {
        let mut text = String::new();
        loop {
            let (steps, editor) = (self.steps(), self.editor());
            let lit = Vec::from_iter(editor.linked.iter().map(|span| span.line));
            text += &format!("{}, lines {lit:?}\n{}\n", steps.position, describe(&steps.frame));
            if steps.forward.is_none() {
                return text;
            }
            self.send(StepIntent::Forward);
        }
    }

    pub(crate) fn verdict(&self, node: &str) -> VerdictCell {
        let Content::Verdict(verdict) = self.cell(node, &Column::Verdict).content else {
            panic!("no verdict")
        };
        verdict
    }
}

fn describe(frame: &Frame) -> String {
    let chips =
        |chips: &Chips| {
            Vec::from_iter(chips.shown.iter().map(|chip| {
                [&chip.label].into_iter().chain(&chip.note).cloned().collect::<Vec<_>>().join(" ")
            }))
        };
    let mut lines = vec![frame.sentence.text.clone()];
    lines.extend(frame.sentence.hint.clone());
    lines.extend(frame.rules.iter().filter(|(_, is_lit)| *is_lit).map(|(rule, _)| format!("> {rule}")));
    lines.push(format!("waiting {:?}", chips(&frame.waiting)));
    for domain in &frame.domains {
        lines.extend(
            domain.name.iter().map(|name| format!("{name} {}", domain.tally.clone().unwrap_or_default())),
        );
        for card in &domain.cards {
            let mark = card.passes.map_or("?", |passes| if passes { "✓" } else { "✗" });
            let score = card.score.iter().map(|bar| format!("= {}", bar.total));
            let room = card.room.iter().map(|meter| &meter.free);
            let facts = room.chain(&card.reason).chain(&card.score_notes).cloned().chain(score);
            lines.push(format!(
                "  {mark} {} {:?} {}",
                card.node,
                chips(&card.pods),
                Vec::from_iter(facts).join(", ")
            ));
        }
    }
    lines.iter().map(|line| format!("  {}\n", line.trim_end())).collect()
}

#[test]
fn the_first_visit_steps_through_zone_disk_and_gpu() {
    expect_file!["snapshots/zone-disk-gpu.txt"].assert_eq(&Tab::at("").transcript());
}

#[test]
fn an_outweighed_preference_a_spread_and_a_preemption_are_stepped_through() {
    let transcript = |id| Tab::with_solution(id).send(BenchIntent::Arrange(Layout::Steps)).transcript();
    expect_file!["snapshots/outweighed.txt"].assert_eq(&transcript("outweighed"));
    expect_file!["snapshots/spread.txt"].assert_eq(&transcript("spread-over-zones"));
    expect_file!["snapshots/preemption.txt"].assert_eq(&transcript("make-way"));
}

#[test]
fn nothing_beside_the_steps_tells_the_end_before_they_do() {
    let mut tab = Tab::at("");
    assert_eq!((tab.headline(), tab.work().reasons.is_some()), ("app → no node yet".into(), false));
    tab.send(StepIntent::GoTo(4));
    assert_eq!((tab.headline(), tab.work().reasons.is_some()), ("app → node4".into(), false));
    // A pod that gets no node needs the reasons' fixes.
    tab.write(&pod("app", "nodeSelector: {zone: south}")).send(StepIntent::GoTo(1));
    assert!(tab.work().reasons.is_none());
    assert!(tab.send(StepIntent::GoTo(9)).work().reasons.is_some());
}

#[test]
fn back_retraces_forward_through_all_the_replicas() {
    let mut tab = Tab::with_solution("one-per-node");
    let mut seen = vec![tab.send(BenchIntent::Arrange(Layout::Steps)).steps()];
    while tab.steps().forward.is_some() {
        seen.push(tab.send(StepIntent::Forward).steps());
    }
    assert_says(&tab.steps().position, "replica 3 of 3");
    for steps in seen.iter().rev() {
        assert_eq!(tab.steps(), *steps);
        tab.send(StepIntent::Back);
    }
    assert!(!tab.steps().can_go_back);
}

#[test]
fn play_runs_to_the_last_replica_and_stops_and_pause_holds_it() {
    let mut tab = Tab::with_solution("one-per-node");
    tab.send(BenchIntent::Arrange(Layout::Steps)).hurry(StepIntent::Play);
    assert!(tab.steps().is_playing);
    assert_says(&tab.send(StepIntent::Pause).steps().position, "Step 2 of");
    let end = tab.send(StepIntent::Play).steps();
    assert_eq!((&end.forward, end.is_playing), (&None, false));
    assert_says(&tab.hurry(StepIntent::Play).steps().position, "Step 1 of 4 · replica 1 of 3");
}

#[test]
fn a_guess_is_judged_at_each_step_that_has_a_choice() {
    let mut tab = Tab::at("");
    let guess = |tab: &mut Tab, nodes: &[&str]| {
        assert!(tab.steps().question.is_some());
        nodes.iter().for_each(|&node| _ = tab.send(StepIntent::Pick(node.into())));
        tab.send(StepIntent::Forward).steps().feedback.clone().unwrap()
    };
    tab.send(StepIntent::Ask(true));
    assert_eq!(
        guess(&mut tab, &["node3", "node2"]),
        (false, "Not quite: you picked `node2`, `node3`.".into())
    );
    tab.send(StepIntent::Back);
    assert!(guess(&mut tab, &["node3", "node2", "node2"]).0);
    assert_eq!(
        (&tab.steps().question, tab.send(StepIntent::Forward).steps().feedback.clone()),
        (&None, None)
    );
    assert!(guess(&mut tab, &["node1", "node4"]).0, "a second pick takes the place of the first");
    assert!(!guess(&mut tab, &["node1"]).0);
}

#[test]
fn a_node_that_tied_is_a_right_guess() {
    let mut tab = Tab::at("");
    tab.write(&pod("web", "")).send(StepIntent::Ask(true)).send(StepIntent::GoTo(2));
    let steps = tab.send(StepIntent::Pick("node3".into())).send(StepIntent::Forward).steps();
    assert_eq!(steps.feedback, Some((true, "Your node tied, so it could have been chosen too.".into())));
}

#[test]
fn typing_shows_the_new_end_and_a_reload_or_a_link_keeps_the_step() {
    let mut tab = Tab::at("");
    assert_eq!(tab.change("[east, west]", "[west]").headline(), "app → node2");
    let position = tab.send(StepIntent::Back).steps().position.clone();
    let steps = tab.change("kind: Pod", "kind: Pod # mine").steps();
    assert_eq!(steps.position, position);
    assert_eq!(Tab::at(&tab.link()).steps(), steps);
    assert_eq!(tab.reload().steps(), steps);
}

#[test]
fn points_that_no_node_gets_are_not_drawn_and_a_tie_still_says_what_lost() {
    let mut tab = Tab::at("");
    tab.run("kubectl taint node node2 x=y:PreferNoSchedule");
    tab.run(r#"kubectl run load --image=nginx --overrides='{"spec":{"nodeName":"node2","containers":[{"name":"a","image":"nginx","resources":{"requests":{"cpu":"2"}}}]}}'"#);
    let west = "preference: {matchExpressions: [{key: zone, operator: In, values: [west]}]}";
    let rule = format!(
        "affinity: {{nodeAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{{weight: 9, {west}}}]}}}}"
    );
    let hungry =
        pod("web", &rule).replace("image: nginx", "image: nginx, resources: {requests: {cpu: 500m}}");
    let frame = tab.write(&hungry).steps().frame.clone();
    assert_says(&frame.sentence.text, "tie at");
    assert_says(frame.sentence.hint.unwrap(), "The preferences favour node2");
    assert!(frame.legend.iter().all(|part| part.plugin.is_some()), "{:?}", frame.legend);
}

#[test]
fn a_pod_that_the_scheduler_never_saw_has_no_filters_or_scores() {
    let mut tab = Tab::at("");
    let steps = tab.write(&pod("web", "nodeName: node3")).steps();
    assert_eq!((&*steps.position, &steps.frame.legend), ("Step 1 of 1", &Vec::new()));
    tab.send(BenchIntent::Arrange(Layout::Table));
    assert_eq!((tab.verdict("node3").place, tab.verdict("node1").score), (Some("runs here".into()), None));
}

#[test]
fn a_large_cluster_draws_the_nodes_that_tell_the_story() {
    let mut tab = Tab::at("");
    let rows: String = (100..200)
        .map(|number| format!("n{number},{}\n", if number == 177 { "ssd" } else { "hdd" }))
        .collect();
    tab.import(&format!("name,disktype\n{rows}"))
        .new_file("db.yaml")
        .send(BenchIntent::Arrange(Layout::Steps));
    let frame = tab.write(&pod("db", "nodeSelector: {disktype: ssd}")).steps().frame.clone();
    assert!(tab.node_names().contains(&"n177".into()) && tab.node_names().len() == 24);
    assert_eq!(frame.funnel, ["100 nodes", "1 left after the filter for node labels"]);
}

#[test]
fn the_larger_score_wins_and_says_what_overturned_the_weights() {
    let tab = Tab::with_solution("outweighed");
    let weights = |node| match tab.cell(node, &Column::Weights).content {
        Content::Value(value, _) => value.text.unwrap(),
        other => panic!("{other:?}"),
    };
    let bar = |node| {
        tab.verdict(node).score.map(|bar| (bar.total, bar.parts.iter().map(|part| part.width).sum::<i64>()))
    };
    assert_eq!([weights("node1"), weights("node2")], ["51", "50"]);
    assert!(
        tab.verdict("node2").chosen
            && bar("node2") > bar("node1")
            && bar("node2").unwrap().1 > bar("node1").unwrap().1
    );
    assert_eq!(tab.verdict("node2").overturned.unwrap(), "+75 over `node1` for free room");
}

#[test]
fn a_refusal_says_what_is_and_what_was_needed_and_each_clause_is_explained() {
    let mut tab = Tab::example("ranking");
    assert_eq!(tab.verdict("node3").text.unwrap(), "`zone` is `north`; needs `east` or `west`");
    let message =
        tab.change("[east, west]", "[south]").work().reasons.clone().unwrap().message.clone().unwrap();
    assert!(!tab.remarks().contains("claims"));
    assert_eq!(
        Vec::from_iter(message.clauses.iter().map(|clause| &clause.text)),
        [
            "0/4 nodes are available",
            "4 node(s) didn't match Pod's node affinity/selector",
            "no new claims to deallocate",
            "preemption: 0/4 nodes are available",
            "4 Preemption is not helpful for scheduling"
        ]
    );
}

#[test]
fn the_map_shows_counts_skew_room_and_labelled_pods() {
    let tab = Tab::with_solution("spread-over-zones");
    let Drawing::Map(map) = &tab.work().nodes.drawing else { panic!("the map is not on screen") };
    let tallies = Vec::from_iter(map.domains.iter().filter_map(|domain| domain.tally.as_deref()));
    assert_eq!(
        tallies,
        ["2 with `app=web`; skew now 1", "1 with `app=web`; skew now 0", "1 with `app=web`; skew now 0"]
    );
    let last = &map.domains[2].cards[0];
    assert_eq!((&*last.room[0].free, &last.pods.shown[0].facts), ("1 of 2 free", &vec!["`app=web`".into()]));
}

fn figures(tab: &Tab) -> Vec<LessonPartView> {
    tab.lesson().lesson.iter().filter(|part| !matches!(part, LessonPartView::Prose(_))).cloned().collect()
}

fn tab_with_figure(figure: &str) -> Tab {
    let lesson = format!("Before\n\n```figure\n{figure}\n```\n\nAfter");
    let mut tab = Tab::at("course");
    tab.drop_file(&format!(
        "format: 1\nid: own\ntitle: Own\n---\nid: one\nkind: terminal\ntitle: One\nlesson: {lesson:?}\nnodes: {{node1: }}\n\
         checks: [{{goal: Run, running: 1}}]\nsolution: kubectl run web --image=nginx\n"
    ));
    tab.go("exercise/one");
    tab
}

#[test]
fn another_course_has_figures_too() {
    let figure = "nodes: {a: 'old:NoSchedule', b: }\npods: {db: 'node:a'}\nplace: web\nrun: \"kubectl taint node a old:NoExecute\\nsleep 5\\nsleep 5\"";
    let [LessonPartView::Figure(figure)] = &figures(&tab_with_figure(figure))[..] else {
        panic!("no figure")
    };
    assert_eq!(figure.before, Some(2));
    expect_file!["snapshots/figure.txt"]
        .assert_eq(&Vec::from_iter(figure.frames.iter().map(describe)).join("\n"));
}

#[test]
fn a_faulty_or_endless_figure_says_so_and_leaves_the_lesson_whole() {
    let endless = "nodes: {a: }\nrun: \"echo {1..999}{1..999}{1..999}\"";
    for figure in ["nodes: {a: }\nplaec: web", "nodes: {a: }\nplace: web\nreplicas: 30", endless] {
        let parts = tab_with_figure(figure).lesson().lesson.clone();
        assert!(
            matches!(&*parts, [LessonPartView::Prose(_), LessonPartView::Fault(_), LessonPartView::Prose(_)]),
            "{parts:?}"
        );
    }
}
