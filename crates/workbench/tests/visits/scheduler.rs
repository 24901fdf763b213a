//! The Scheduler panel, and a scheduler's configuration in the editor.

use std::rc::Rc;

use expect_test::expect;
use manifest::Plugin::{self, ImageLocality, NodeAffinity, NodeResourcesFit, PodTopologySpread};
use workbench::view::{SchedulerView, Showing};
use workbench::{BenchIntent, DialogIntent, Intent, Layout, SchedulerIntent, Setting, StepIntent};

use crate::browser::Tab;
use crate::screen::assert_same;
use crate::{assert_says, pod};

const HEAD: &str = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";

impl Tab {
    #[track_caller]
    fn panel(&self) -> Rc<SchedulerView> {
        self.work().nodes.scheduler.clone().unwrap()
    }

    fn with_panel(example: &str) -> Self {
        let mut tab = Self::example(example);
        tab.send(SchedulerIntent::Show(true));
        tab
    }

    fn configure(&mut self, profiles: &str) -> &mut Self {
        let said = self.run(&format!("kube-scheduler --config /dev/stdin <<'EOF'\n{HEAD}{profiles}\nEOF"));
        assert_says(said, "restarted");
        self
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let panel = self.panel();
        let found = panel.profiles.iter().chain(&panel.strategies).find(|(it, _)| it.label == label);
        self.send(found.unwrap().0.intent.clone())
    }

    fn drag(&mut self, plugin: Plugin, weights: &[i64]) -> &mut Self {
        weights.iter().for_each(|&it| _ = self.send(SchedulerIntent::Set(Setting::Weight(plugin, it))));
        self.send(SchedulerIntent::Release)
    }

    fn weight(&self, plugin: Plugin) -> i64 {
        self.panel().weights.iter().find(|weight| weight.plugin == plugin).unwrap().value
    }

    /// How many of a workload's pods each node has.
    fn counts(&self, workload: &str) -> Vec<usize> {
        let map = self.map();
        let cards = map.domains.iter().flat_map(|domain| &domain.cards);
        cards.map(|card| card.pods.shown.iter().filter(|chip| chip.workload == workload).count()).collect()
    }

    fn select_a_pod_of(&mut self, workload: &str) -> &mut Self {
        let map = self.map();
        let chips = map.domains.iter().flat_map(|it| &it.cards).flat_map(|card| &card.pods.shown);
        self.send(BenchIntent::SelectPod(
            chips.rev().find(|chip| chip.workload == workload).unwrap().pod.clone(),
        ))
    }

    fn button(&self) -> String {
        self.editor().button.clone().unwrap().text
    }
}

#[test]
fn the_example_packs_and_spreads_as_its_hint_says() {
    let mut tab = Tab::with_panel("packing");
    assert_eq!((tab.counts("render"), tab.counts("web")), (vec![2, 2, 1, 1], vec![1, 1, 1, 1]));
    assert_eq!(tab.panel().placed_by.as_deref(), Some("`render` uses `default-scheduler`."));
    tab.choose("Pack");
    assert_eq!((tab.counts("render"), tab.counts("web")), (vec![6, 0, 0, 0], vec![1, 1, 1, 1]));
    let why = tab.select_a_pod_of("web").panel().notes[0].sentence.text.clone();
    assert_says(&why, "`node1` is fuller, yet `web` gets `node4`");
    assert_says(&why, "from `PodTopologySpread`");
    tab.drag(PodTopologySpread, &[1, 0]);
    assert_eq!((tab.counts("web"), tab.panel().notes.len()), (vec![2, 2, 0, 0], 0));
    let before = tab.shared_panes();
    assert_same(&before, &tab.reload().shared_panes());
    // The example's hint, which no link has, goes with the first change outside the panel.
    let before = tab.send(BenchIntent::Wait(1)).shared_panes();
    assert_same(&before, &Tab::at(&tab.link()).shared_panes());
    assert_eq!(tab.send(BenchIntent::GoTo(0)).counts("render"), [2, 2, 1, 1]);
}

#[test]
fn another_profile_takes_the_pod_by_its_scheduler_name() {
    let mut tab = Tab::with_panel("packing");
    assert_eq!(tab.panel().use_profile, None);
    let (text, offer) = (tab.text(), tab.choose("packer").panel().use_profile.clone().unwrap());
    assert_eq!((&*offer.label, tab.weight(PodTopologySpread)), ("Use this one for `render`", 0));
    assert_eq!(tab.send(offer.intent.clone()).counts("render"), [6, 0, 0, 0]);
    assert_eq!(tab.text().replace("      schedulerName: packer\n", ""), text);
    tab.send(BenchIntent::Arrange(Layout::Steps));
    assert!(tab.steps().frame.rules.iter().any(|(rule, _)| rule == "asks for the scheduler `packer`"));
    assert_eq!(tab.work().nodes.scheduler, None);

    tab.send(SchedulerIntent::Show(true)).run("kube-scheduler");
    assert_says(tab.panel().placed_by.as_ref().unwrap(), "asks for `packer`, and the scheduler has no such");
    assert_eq!((tab.panel().can_reset, tab.send(offer.intent).text()), (false, text));
}

#[test]
fn a_drag_is_one_command_however_slow_the_machine() {
    let mut tab = Tab::with_panel("ranking");
    tab.drag(NodeAffinity, &[3, 4, 5]);
    for weight in 6..=9 {
        tab.hurry(SchedulerIntent::Set(Setting::Weight(NodeAffinity, weight)));
        assert_eq!(tab.weight(NodeAffinity), weight);
    }
    tab.hurry(SchedulerIntent::Release).wait();
    assert_eq!((tab.console().exchanges.len(), tab.weight(NodeAffinity), tab.versions().len()), (2, 9, 0));
    assert_eq!(tab.reload().send(BenchIntent::Undo).weight(NodeAffinity), 5);
    assert_eq!(tab.drag(NodeAffinity, &[2]).last_exchange().command, "kube-scheduler");
}

#[test]
fn only_what_was_touched_changes_and_changing_it_back_leaves_nothing() {
    let mut tab = Tab::with_panel("ranking");
    tab.configure(
        "leaderElection: {leaderElect: false}
profiles:
- plugins: {multiPoint: {disabled: [{name: PodTopologySpread}], enabled: [{name: ImageLocality, weight: 40}]}}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: RequestedToCapacityRatio
        requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]}",
    );
    assert_says(&tab.panel().about_strategy, "`0% → 0`, `100% → 10`");
    assert_eq!([ImageLocality, PodTopologySpread].map(|plugin| tab.weight(plugin)), [40, 0]);
    let before = tab.send(SchedulerIntent::OpenAsFile).text();
    tab.choose("Pack").drag(ImageLocality, &[0]).choose("Curve").drag(ImageLocality, &[40]);
    assert_eq!(tab.send(SchedulerIntent::OpenAsFile).text(), before);
    tab.choose("Pack").drag(PodTopologySpread, &[4]).drag(NodeResourcesFit, &[0]);
    assert_says(&tab.panel().about_strategy, "counts for nothing");
    expect![[r#"
        apiVersion: kubescheduler.config.k8s.io/v1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
        profiles:
        - plugins:
            multiPoint:
              disabled:
              - name: PodTopologySpread
              enabled:
              - name: ImageLocality
                weight: 40
            preScore:
              enabled:
              - name: PodTopologySpread
            score:
              disabled:
              - name: NodeResourcesFit
              enabled:
              - name: PodTopologySpread
                weight: 4
          pluginConfig:
          - name: NodeResourcesFit
            args:
              scoringStrategy:
                type: MostAllocated
                requestedToCapacityRatio:
                  shape:
                  - utilization: 0
                    score: 0
                  - utilization: 100
                    score: 10
    "#]]
    .assert_eq(&tab.send(SchedulerIntent::OpenAsFile).text());
    assert_eq!((tab.editor().problems.len(), tab.showing()), (0, Showing::Live));

    // What has been typed is not written over.
    tab.change("weight: 4\n", "weight: 7\n");
    assert_says(&tab.panel().notes[0].sentence.text, "a preview of `scheduler.yaml`");
    assert_eq!(tab.send(SchedulerIntent::OpenAsFile).editor().file, "scheduler-2.yaml");
    assert_says(tab.node_notes(), "`scheduler.yaml` has your own text");
    assert_says(
        tab.choose("Spread").send(BenchIntent::OpenFile("scheduler.yaml".into())).text(),
        "weight: 7",
    );
}

#[test]
fn defaults_are_for_the_profile_on_show_alone() {
    let mut tab = Tab::with_panel("packing");
    assert!(!tab.panel().can_reset);
    tab.choose("Pack").drag(NodeAffinity, &[7]).send(SchedulerIntent::Set(Setting::Defaults));
    assert_eq!((tab.weight(NodeAffinity), tab.counts("render")), (2, vec![2, 2, 1, 1]));
    assert!(!tab.panel().can_reset && tab.choose("packer").panel().can_reset);
    assert_eq!(tab.weight(PodTopologySpread), 0);
    tab.send(SchedulerIntent::Set(Setting::Defaults));
    assert_eq!((tab.weight(PodTopologySpread), tab.panel().profiles.len()), (2, 2));
}

#[test]
fn the_opened_file_follows_the_panel_and_says_where_the_pods_are() {
    let mut tab = Tab::with_panel("packing");
    let before = tab.send(SchedulerIntent::OpenAsFile).text();
    assert_says(tab.node_notes(), "Only the open file is previewed");
    assert_says(tab.drag(NodeAffinity, &[6, 7]).text(), "- name: NodeAffinity\n        weight: 7\n");
    assert!(tab.last_exchange().is_folded && tab.last_exchange().command.contains(&tab.text()));
    assert_eq!(tab.send(BenchIntent::Undo).text(), before);
    assert_says(tab.reload().send(BenchIntent::Redo).text(), "weight: 7");
    assert_eq!(tab.send(SchedulerIntent::OpenAsFile).file_names(), ["scheduler.yaml", "workloads.yaml"]);
}

#[test]
fn the_examples_hint_outlasts_changes_in_the_panel_only() {
    let mut tab = Tab::with_panel("packing");
    assert_says(tab.choose("Pack").node_notes(), "turn the weight of `PodTopologySpread` off");
    assert_eq!(tab.apply().node_notes(), "");
}

#[test]
fn running_pods_stay_and_the_panel_says_why_and_how_to_go_on() {
    let mut tab = Tab::with_panel("packing");
    assert_eq!(tab.apply().panel().notes, []);
    assert_eq!(tab.choose("Pack").counts("render"), [2, 2, 1, 1]);
    assert_says(tab.remarks(), "configuration has changed since this pod was placed");
    let note = tab.panel().notes[0].clone();
    assert_says(&note.sentence.text, "never moves a pod");
    tab.send(note.button.unwrap().intent);
    assert_eq!(tab.last_exchange().command, "kubectl delete deployment web && kubectl delete job render");
    assert_eq!((tab.counts("render"), tab.showing()), (vec![6, 0, 0, 0], Showing::Either(false)));
}

#[test]
fn an_exercise_hides_the_panel_unless_it_lists_it_and_still_holds_to_what_is_editable() {
    let exercise = |id, more| {
        format!(
            "---\nid: {id}\nkind: terminal\ntitle: T\nlesson: L\nnodes: {{node1: null}}\n{more}
objects: '{{apiVersion: v1, kind: Pod, metadata: {{name: web}}, spec: {{nodeSelector: {{a: b}}, containers: [{{name: a, image: a}}]}}}}'
checks: [{{goal: Run., object: pod/web, has: {{spec: {{nodeName: node1}}}}}}]\nsolution: kubectl label node node1 a=b\n"
        )
    };
    let both = exercise("hides", "shows: []") + &exercise("lists", "shows: [scheduler]\neditable: [node]");
    let mut tab = Tab::at("course");
    tab.drop_file(&format!("format: 1\nid: small\ntitle: Small\n{both}")).go("exercise/hides");
    let nodes = tab.send(SchedulerIntent::Show(true)).work().nodes.clone();
    assert_eq!((nodes.offers_scheduler, &nodes.scheduler), (false, &None));
    assert!(tab.send(Intent::ShowEverything(true)).work().nodes.offers_scheduler);

    tab.send(Intent::ShowEverything(false)).go("exercise/lists").send(SchedulerIntent::Show(true));
    assert_eq!((tab.map().pending.total, tab.panel().can_open_file), (1, false));
    tab.choose("Pack").run("kubectl label node node1 a=b");
    assert_eq!((tab.map().pending.total, tab.lesson().goal.passed), (0, false));
    assert!(tab.send(SchedulerIntent::Set(Setting::Defaults)).lesson().goal.passed);
}

#[test]
fn a_configuration_in_the_editor_has_its_own_button_and_previews_the_pods_that_wait() {
    let mut tab = Tab::at_table();
    let config = format!("{HEAD}profiles:\n- schedulerName: second\n");
    tab.new_file("config").write(&config);
    assert_eq!(tab.button(), "Configure");
    assert_says(tab.editor().button.clone().unwrap().hint.unwrap(), "kube-scheduler --config config.yaml");
    assert_says(tab.node_notes(), "No pod is waiting for a node");
    tab.run(&format!("kubectl apply -f - <<EOF\n{}EOF", pod("late", "schedulerName: second")));
    assert_eq!((tab.headline(), tab.showing()), ("late → node1".into(), Showing::Preview));
    assert_eq!((tab.verdict("node1").chosen, &*tab.node_notes()), (true, ""));
    assert_says(
        &tab.send(BenchIntent::Arrange(Layout::Steps)).steps().frame.sentence.text,
        "`late` needs a node",
    );

    for slip in ["  plugins: {score: {enabled: [{name: NodeAfinity}]}}\n", "  plugins: {\n"] {
        tab.write(&format!("{config}{slip}"));
        assert_eq!((&*tab.button(), tab.editor().problems.len()), ("Configure", 1));
    }

    tab.write(&format!("{config}---\n{}", pod("other", "")));
    let advice = tab.editor().problems[0].sentence.hint.clone().unwrap();
    assert_says(advice, "Put it in a file of its own");
    tab.write(&config).apply().send(BenchIntent::ShowTimeline(true));
    let timeline = tab.console().timeline.clone().unwrap();
    assert_eq!(
        (&*timeline.stops[2].text, tab.showing()),
        ("Restart the scheduler with `config.yaml`", Showing::Live)
    );
}

#[test]
fn completion_knows_the_configuration_and_its_profiles() {
    let mut tab = Tab::example("packing");
    let added = "profiles:\n- pluginConfig:\n  - name: NodeAffinity\n    args:\n      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:\n          nodeSelectorTerms:\n          - matchExpressions:
            - key: ";
    for (typed, wanted) in [
        ("kind: ".to_owned(), "KubeSchedulerConfiguration"),
        ("kind: KubeSchedulerConfiguration\napiVersion: ".into(), "kubescheduler.config.k8s.io/v1"),
        (
            format!("{HEAD}profiles:\n- plugins:\n    score:\n      disabled:\n      - name: "),
            "ImageLocality",
        ),
        (format!("{HEAD}{added}"), "kubernetes.io/hostname"),
        (pod("web", "schedulerName: p").trim_end().into(), "packer"),
    ] {
        let offered = tab.app.complete_manifest(&typed, typed.len()).unwrap().items;
        assert!(offered.iter().any(|item| item.label == wanted), "{typed}: {offered:?}");
    }
}

#[test]
fn exported_manifests_have_the_configuration_as_a_comment_that_import_reads() {
    let mut tab = Tab::with_panel("packing");
    let text = tab.choose("Pack").apply().export(DialogIntent::DownloadManifests);
    let (mut applied, mut imported) = (Tab::example("empty"), Tab::with_panel("empty"));
    applied.write(&text).apply();
    assert!(!applied.last_exchange().failed && applied.editor().problems.is_empty());
    imported.import(&text).send(SchedulerIntent::Show(true));
    assert_eq!(
        (&imported.panel().profiles, &imported.panel().strategies),
        (&tab.panel().profiles, &tab.panel().strategies)
    );
    assert_eq!(imported.export(DialogIntent::DownloadManifests), text);
}

#[test]
fn a_snapshot_and_a_scenario_file_bring_the_configuration_back() {
    let mut tab = Tab::with_panel("packing");
    tab.choose("Pack").drag(NodeAffinity, &[7]).apply();
    for form in [DialogIntent::DownloadSnapshot, DialogIntent::DownloadScenario] {
        let (text, mut other) = (tab.export(form), Tab::example("empty"));
        other.drop_file(&text).send(DialogIntent::Import).send(SchedulerIntent::Show(true));
        assert_eq!((other.weight(NodeAffinity), other.counts("render")), (7, vec![6, 0, 0, 0]));
        assert_eq!(other.panel().profiles, tab.panel().profiles);
    }
}

#[test]
fn a_profiles_hard_default_constraint_is_tallied() {
    let mut tab = Tab::with_panel("packing");
    tab.run("kubectl label node node1 node2 rack=a && kubectl label node node3 node4 rack=b");
    assert_eq!(tab.select_a_pod_of("web").map().grouping, "");
    tab.configure(
        "profiles: [{pluginConfig: [{name: PodTopologySpread, args: {defaultingType: List,
  defaultConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule}]}}]}]",
    );
    let map = tab.select_a_pod_of("web").map();
    assert_eq!(map.grouping, "rack");
    assert_says(map.domains[0].tally.as_ref().unwrap(), "2 with `app=web");
}

#[test]
fn above_a_hundred_nodes_the_winner_and_the_last_step_say_that_a_real_scheduler_samples() {
    for (count, remark) in [(100, None), (150, Some("a real scheduler scores only 100 nodes"))] {
        let mut tab = Tab::example("empty");
        tab.import(&(0..count).fold("name,rack\n".to_owned(), |sheet, n| sheet + &format!("n{n:03},a\n")));
        tab.write(&pod("web", ""));
        assert_eq!((tab.verdict("n000").sampled.as_deref(), tab.verdict("n001").sampled), (remark, None));
        tab.send(BenchIntent::Arrange(Layout::Steps)).send(StepIntent::GoTo(usize::MAX));
        let hint = tab.steps().frame.sentence.hint.clone().unwrap();
        assert_eq!(hint.contains("A real scheduler stops looking"), remark.is_some());
    }
}
