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
    let cases = Vec::from_iter(view.cases.iter().map(|it| (&*it.button.label, it.survives, it.is_shown)));
    assert_eq!(
        cases,
        [("east", Some(false), true), ("north", Some(false), false), ("west", Some(false), false)]
    );
    assert_eq!(tab.fates(), [("shop".into(), [4, 2, 3])]);
    let blocker = &view.answer.unwrap().rows[0].details[0];
    assert_says(&blocker.text, "`maxSkew`");
    assert_eq!(blocker.hint, None);

    tab.send(DialogIntent::Close).change("DoNotSchedule", "DoNotSchedule\n          nodeTaintsPolicy: Honor");
    assert_says(tab.open_dialog(DialogKind::WhatIf).what_if().summary.unwrap(), "survive each");
    assert_eq!(tab.send(WhatIfIntent::ShowCase(2)).fates(), [("shop".into(), [4, 3, 4])]);
}

#[test]
fn it_plays_on_the_map_and_changes_nothing() {
    let mut tab = Tab::at("exercise/survive-a-zone");
    let before = tab.apply().panes();
    tab.open_dialog(DialogKind::WhatIf).choose_nodes("west").send(WhatIfIntent::Forward);
    let playback = tab.what_if().playback.unwrap();
    assert_says(&playback.position, "0:00 · running: 3 of 4");
    let off = Vec::from_iter(playback.domains.iter().flat_map(|it| &it.cards).filter(|card| card.off));
    assert_eq!((off.len(), &*off[0].node, off[0].pods.shown[0].note.as_deref()), (1, "west1", Some("down")));

    assert!(tab.hurry(WhatIfIntent::Play).what_if().playback.unwrap().is_playing);
    let end = tab.wait().what_if().playback.unwrap();
    assert_eq!((end.is_playing, end.can_go_forward, end.pending.total), (false, false, 1));
    assert_says(
        tab.send(WhatIfIntent::Do(WhatIfAction::Drain)).what_if().answer.unwrap().case,
        "`west1` is drained",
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
