//! Losing and draining nodes in the "What if" panel.

use workbench::view::{DialogView, WhatIfView};
use workbench::{DialogIntent, DialogKind, WhatIfAction, WhatIfIntent, WhatIfNodes};

use crate::assert_says;
use crate::browser::Tab;

const DUMP: &str = include_str!("../../../../tests/dumps/three-zones-with-volumes.yaml");

impl Tab {
    fn what_if(&self) -> WhatIfView {
        let DialogView::WhatIf(view) = self.dialog() else { panic!("What if is not open") };
        *view
    }

    fn choose_nodes(&mut self, label: &str) -> &mut Self {
        let choices = self.what_if().choices.into_iter().flat_map(|(_, choices)| choices);
        self.send(WhatIfIntent::Choose(choices.into_iter().find(|it| it.label == label).unwrap().nodes))
    }

    fn fates(&self) -> Vec<(String, [usize; 3])> {
        self.what_if().answer.unwrap().rows.into_iter().map(|row| (row.name, row.counts)).collect()
    }
}

#[test]
fn it_opens_on_each_zone_of_the_file_as_it_stands_and_gives_no_answer_away() {
    let mut tab = Tab::at("exercise/survive-a-zone");
    assert!(tab.work().bar.offers_what_if);
    let view = tab.open_dialog(DialogKind::WhatIf).what_if();
    assert_says(&view.about, "`shop.yaml`");
    let cases = Vec::from_iter(view.cases.iter().map(|it| (&*it.button.label, &*it.result, it.is_shown)));
    assert_eq!(
        cases,
        [("east", "ends short", true), ("north", "ends short", false), ("west", "ends short", false)]
    );
    assert_eq!(tab.fates(), [("shop".into(), [4, 2, 3])]);
    let blocker = &view.answer.unwrap().rows[0].details[0];
    assert_says(&blocker.text, "`maxSkew`");
    assert_eq!(blocker.hint, None);
    let text = view.text.unwrap();
    for part in
        ["If `east` is lost (2 nodes)", "If `west` is lost (1 node)", "To survive,", "Cases tried: 3."]
    {
        assert_says(&text, part);
    }
    assert!(!text.contains("Honor"));

    tab.send(DialogIntent::Close).change("DoNotSchedule", "DoNotSchedule\n          nodeTaintsPolicy: Honor");
    assert_says(tab.open_dialog(DialogKind::WhatIf).what_if().summary.unwrap(), "survive each");
    assert_eq!(tab.send(WhatIfIntent::ShowCase(2)).fates(), [("shop".into(), [4, 3, 4])]);
}

#[test]
fn it_plays_on_the_map_and_changes_nothing() {
    let mut tab = Tab::at("exercise/survive-a-zone");
    let before = tab.panes();
    tab.open_dialog(DialogKind::WhatIf).choose_nodes("west").send(WhatIfIntent::Forward);
    let playback = tab.what_if().playback.unwrap();
    assert_says(&playback.position, "0:00 · pods running in the workloads that have to move: 3 of 4");
    let off = Vec::from_iter(playback.domains.iter().flat_map(|it| &it.cards).filter(|card| card.off));
    assert_eq!((off.len(), &*off[0].node, off[0].pods.shown[0].note.as_deref()), (1, "west1", Some("down")));

    assert!(tab.hurry(WhatIfIntent::Play).what_if().playback.unwrap().is_playing);
    let end = tab.wait().what_if().playback.unwrap();
    assert_eq!((end.is_playing, end.can_go_forward, end.pending.total), (false, false, 1));
    assert_says(
        tab.send(WhatIfIntent::Do(WhatIfAction::Drain)).what_if().answer.unwrap().case,
        "`west` is drained",
    );
    assert_eq!(tab.send(DialogIntent::Close).panes(), before);
    assert_eq!(tab.reload().versions(), []);
}

#[test]
fn a_selector_is_typed_and_its_faults_are_told() {
    let mut tab = Tab::at("playground");
    tab.import(DUMP).open_dialog(DialogKind::WhatIf);
    for (text, told) in
        [("", "Type a selector"), ("zone in (a", "not a selector"), ("rack=9", "No node matches")]
    {
        let view = tab.send(WhatIfIntent::Choose(WhatIfNodes::Typed(text.into()))).what_if();
        assert_says(view.obstacle.unwrap().text, told);
        assert!(view.answer.is_none() && view.playback.is_none());
    }
    tab.send(WhatIfIntent::Choose(WhatIfNodes::Typed("topology.kubernetes.io/zone in (eu-west-1a)".into())));
    assert!(tab.fates().contains(&("coredns".into(), [2, 0, 2])));
}

#[test]
fn a_prediction_does_not_offer_it() {
    let mut tab = Tab::at("exercise/who-is-evicted");
    tab.send(workbench::Intent::ShowEverything(true)).open_dialog(DialogKind::WhatIf);
    assert_eq!((tab.work().bar.offers_what_if, tab.view().dialog), (false, None));
}

#[test]
fn an_empty_cluster_has_nothing_to_lose() {
    let view = Tab::example("empty").open_dialog(DialogKind::WhatIf).what_if();
    assert_says(view.obstacle.unwrap().text, "no nodes");
}

#[test]
fn the_exercise_offers_no_way_to_leave_the_cluster_that_its_goals_start_from() {
    let mut tab = Tab::at("exercise/survive-a-zone");
    tab.change("replicas: 4", "replicas: 6");
    assert_eq!(tab.editor().button, None);
}

#[test]
fn an_answer_for_the_last_valid_text_says_so() {
    let mut tab = Tab::at("exercise/survive-a-zone");
    assert_eq!(tab.open_dialog(DialogKind::WhatIf).what_if().warning, None);
    tab.send(DialogIntent::Close).change("replicas: 4", "replicas: [6");
    let view = tab.open_dialog(DialogKind::WhatIf).what_if();
    assert_says(view.warning.unwrap(), "`shop.yaml` has an error");
    for told in [view.summary.unwrap(), view.answer.unwrap().verdict.text, view.text.unwrap()] {
        assert_says(told, "last valid text");
    }
    assert!(!view.about.contains("shop.yaml"));
}

#[test]
fn the_question_is_kept_where_it_fits() {
    let mut tab = Tab::at("playground");
    tab.import(DUMP).open_dialog(DialogKind::WhatIf).send(WhatIfIntent::Do(WhatIfAction::Drain));
    let asked = tab.send(WhatIfIntent::Choose(WhatIfNodes::Typed("kubernetes.io/hostname".into()))).what_if();
    assert_says(
        &asked.answer.as_ref().unwrap().case,
        "nodes that match `kubernetes.io/hostname` are drained",
    );
    assert_eq!(tab.send(DialogIntent::Close).open_dialog(DialogKind::WhatIf).what_if(), asked);

    tab.choose_nodes("eu-west-1a").send(DialogIntent::Close).go("exercise/survive-a-zone");
    let view = tab.open_dialog(DialogKind::WhatIf).what_if();
    assert_eq!((view.action, view.cases.len()), (WhatIfAction::Drain, 3));
}
