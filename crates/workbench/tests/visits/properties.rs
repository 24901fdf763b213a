//! What holds after any visit. `PODPLACE_SEEDS=2000` tries more visits than a usual run has time for.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use manifest::Plugin;
use scenario::NodeEdit;
use workbench::view::{Drawing, Headline, Showing};
use workbench::{
    BenchIntent, DialogIntent, FilePurpose, Incoming, Intent, Layout, Route, SchedulerIntent, Setting,
    WorkIntent,
};

use crate::browser::{Browser, Tab};
use crate::pod;
use crate::screen::assert_same;

const SEEDS: u64 = 12;
const STEPS: usize = 25;
const FILES: [&str; 3] = ["pod.yaml", "a.yaml", "b.yaml"];
const APPS: [&str; 2] = ["app", "web"];
const EXAMPLES: [&str; 6] = ["ranking", "zones", "pending", "exam", "packing", "disk"];

/// Words in capitals are filled in.
const RULES: [&str; 5] = [
    "nodeSelector: {zone: ZONE}",
    "nodeName: NODE",
    "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 30}]",
    "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
     [{topologyKey: zone, labelSelector: {matchLabels: {app: APP}}}]}}",
    "nodeSelector: {zone: ZONE",
];
const COMMANDS: [&str; 18] = [
    "k create deploy APP --image=nginx --replicas=2",
    "k scale deploy APP --replicas=3",
    "k set image deploy APP '*=httpd'",
    "k edit deploy APP",
    "k edit node NODE",
    "k run APP --image=nginx -o yaml --dry-run=client > FILE",
    "k get deploy APP -o yaml > FILE",
    "k apply -f .",
    "k delete -f FILE",
    "k delete pods --all",
    "k drain NODE --force",
    "k taint node NODE fire=yes:NoExecute",
    "k create ns shop; k config set-context --current --namespace=shop",
    "k get pods -o wide",
    "poweroff NODE",
    "rm FILE",
    "mv FILE FILE",
    "cat FILE && k create ns seen",
];

struct Visitor {
    dice: Rng,
    /// All that was sent, for the report of a failure.
    log: Vec<Intent>,
}

/// Gives the sum of the property's counts.
fn for_each_seed(property: fn(&mut Visitor) -> usize) -> usize {
    let seeds = std::env::var("PODPLACE_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    let check = |seed| {
        let mut visitor = Visitor { dice: Rng::with_seed(seed), log: Vec::new() };
        catch_unwind(AssertUnwindSafe(|| property(&mut visitor))).unwrap_or_else(|_| {
            panic!(
                "seed {seed} fails after:\n{}",
                String::from_iter(visitor.log.iter().map(|it| format!("{it:?}\n")))
            )
        })
    };
    (0..seeds).map(check).sum()
}

impl Visitor {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.dice.usize(..options.len())].clone()
    }

    fn node(&mut self, tab: &Tab) -> String {
        self.dice.choice(tab.node_names()).unwrap_or("node1".into())
    }

    fn fill(&mut self, template: &str, tab: &Tab) -> String {
        let text = template.replace("NODE", &self.node(tab)).replace("APP", self.pick(&APPS));
        let text = text.replace("ZONE", self.pick(&["east", "west", "south"]));
        text.replacen("FILE", self.pick(&FILES), 1).replace("FILE", self.pick(&FILES))
    }

    fn manifest(&mut self, tab: &Tab) -> String {
        let rule = self.pick(&RULES);
        let deployment = format!(
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: APP}}\nspec:\n  replicas: 2\n  \
             selector: {{matchLabels: {{app: APP}}}}\n  template:\n    metadata: {{labels: {{app: APP}}}}\n    \
             spec:\n      containers: [{{name: app, image: nginx}}]\n      {rule}\n"
        );
        let template = match self.dice.u8(..6) {
            0 | 1 => pod("APP", rule),
            2 | 3 => deployment,
            4 => [pod("other", "nodeSelector: {zone: east}"), pod("APP", rule), deployment].join("---\n"),
            _ => return tab.text().replace("replicas: 2", "replicas: 4").replace("east", "west"),
        };
        self.fill(&template, tab)
    }

    fn node_edit(&mut self, tab: &Tab) -> NodeEdit {
        let (node, on) = (self.node(tab), self.dice.bool());
        match self.dice.u8(..6) {
            0 => NodeEdit::Add,
            1 => NodeEdit::Remove { node },
            2 => NodeEdit::Rename { node, name: "renamed".into() },
            3 => NodeEdit::Cordon { node, on },
            4 => NodeEdit::Power { node, on },
            _ => NodeEdit::SetLabel { node, key: "zone".into(), value: self.fill("ZONE", tab) },
        }
    }

    fn look(&mut self, tab: &Tab) -> BenchIntent {
        match (self.dice.u8(..7), &tab.work().nodes.headline) {
            (0 | 1, Headline::Pod { pods, .. }) => BenchIntent::SelectPod(self.pick(pods).0),
            (2, _) => BenchIntent::SelectNode(self.node(tab)),
            (3, _) => BenchIntent::Arrange(self.pick(&[Layout::Map, Layout::Table])),
            (4, _) => BenchIntent::ShowTimeline(self.dice.bool()),
            _ => BenchIntent::ShowLiveCluster(self.dice.bool()),
        }
    }

    fn tuning(&mut self) -> SchedulerIntent {
        match self.dice.u8(..8) {
            0 => SchedulerIntent::Show(self.dice.bool()),
            1 => SchedulerIntent::Set(Setting::Defaults),
            2 => SchedulerIntent::OpenAsFile,
            3 | 4 => SchedulerIntent::Set(Setting::Strategy(self.pick(&["LeastAllocated", "MostAllocated"]))),
            _ => SchedulerIntent::Set(Setting::Weight(Plugin::PodTopologySpread, self.dice.i64(0..4))),
        }
    }

    /// The intents of one deed, on what is on screen.
    fn deed(&mut self, tab: &Tab) -> Vec<Intent> {
        let named = |rename, name: &str| {
            // A name that is refused is given up.
            let names = [Some(name.into()), None].map(BenchIntent::FileNamed);
            [BenchIntent::NameFile { rename }].into_iter().chain(names).map(Intent::from).collect()
        };
        let intent = match self.dice.u8(..34) {
            0..6 if tab.work().editor.is_some() => tab.typing(&self.manifest(tab)),
            0..11 => BenchIntent::Apply,
            11..17 => {
                let command = self.pick(&COMMANDS);
                BenchIntent::Run(self.fill(command, tab))
            }
            17..20 => BenchIntent::EditNode(self.node_edit(tab)),
            20..24 => self.look(tab),
            24 => BenchIntent::Wait(self.pick(&[10, 60, 400])),
            25 | 26 => {
                self.pick(&[BenchIntent::Undo, BenchIntent::Undo, BenchIntent::Redo, BenchIntent::GoTo(0)])
            }
            27 | 28 => return named(self.dice.bool(), self.pick(&FILES)),
            29 => BenchIntent::DeleteFile,
            30 => {
                let fixes = tab.work().reasons.iter().flat_map(|it| it.fixes.clone()).next();
                return Vec::from_iter(
                    self.dice.choice(fixes.map_or(Vec::new(), |it| it.offers)).map(|it| it.button.intent),
                );
            }
            31 | 32 => BenchIntent::Scheduler(self.tuning()),
            _ => return vec![WorkIntent::LoadExample(self.pick(&EXAMPLES).into()).into()],
        };
        vec![intent.into()]
    }

    fn send(&mut self, tab: &mut Tab, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            self.log.push(intent.clone());
            tab.send(intent);
        }
    }

    fn wander(&mut self, tab: &mut Tab, steps: usize) {
        for _ in 0..steps {
            let deed = self.deed(tab);
            self.send(tab, deed);
        }
    }
}

#[test]
fn saved_work_opens_to_the_same_views() {
    for_each_seed(|visitor| {
        let mut tab = Tab::at(visitor.pick(&["playground", "playground", "exercise/ssd-only"]));
        for _ in 0..5 {
            visitor.wander(&mut tab, STEPS / 5);
            assert_same(&tab.panes(), &tab.reload().panes());
        }
        0
    });
}

#[test]
fn a_link_opens_to_the_same_views_but_for_the_history() {
    let compared = for_each_seed(|visitor| {
        let (mut tab, mut compared) = (Tab::at("playground"), 0);
        for _ in 0..5 {
            visitor.wander(&mut tab, STEPS / 5);
            // A file with errors shows its last valid text, which is erased and so in no link.
            if !matches!(tab.showing(), Showing::Stale(_))
                && tab.work().bar.examples.clone().unwrap().current.is_none()
            {
                assert_same(&tab.shared_panes(), &Tab::at(&tab.link()).shared_panes());
                compared += 1;
            }
        }
        compared
    });
    assert!(compared > 30, "too few links were compared");
}

/// Each node with its pods, and the pods that have none.
fn placement(tab: &Tab) -> Vec<(String, Vec<String>)> {
    let Drawing::Map(map) = &tab.work().nodes.drawing else { panic!("the table is on screen") };
    let cards = map.domains.iter().flat_map(|domain| &domain.cards).map(|card| (&*card.node, &card.pods));
    let places = cards.chain([("Pending", &map.pending), ("stranded", &map.stranded)]);
    let mut places =
        Vec::from_iter(places.map(|(place, pods)| {
            (place.into(), pods.shown.iter().map(|chip| chip.pod.name.clone()).collect())
        }));
    places.sort();
    places
}

#[test]
fn a_preview_is_what_its_button_does() {
    let compared = for_each_seed(|visitor| {
        let (mut tab, mut compared) = (Tab::at("playground"), 0);
        for _ in 0..6 {
            visitor.wander(&mut tab, 3);
            let typing = tab.typing(&visitor.manifest(&tab));
            let intents = [BenchIntent::Arrange(Layout::Map), typing, BenchIntent::ShowLiveCluster(false)];
            visitor.send(&mut tab, intents.map(Intent::from));
            if !matches!(tab.showing(), Showing::Stale(_)) {
                let previewed = placement(&tab);
                visitor
                    .send(&mut tab, [BenchIntent::Apply.into(), BenchIntent::ShowLiveCluster(true).into()]);
                assert_eq!(placement(&tab), previewed);
                compared += 1;
            }
        }
        compared
    });
    assert!(compared > 30, "too few previews were compared");
}

#[test]
fn a_cluster_that_is_exported_and_imported_goes_on_alike() {
    for_each_seed(|visitor| {
        let (mut tab, mut other) = (Tab::at("playground"), Tab::example("empty"));
        visitor.wander(&mut tab, STEPS);
        other.import(&tab.export(DialogIntent::DownloadSnapshot));
        for template in
            ["sleep 20", "k drain NODE --force", "k scale deploy --all --replicas=3 -n default", "sleep 400"]
        {
            let command = visitor.fill(template, &tab) + "; k get nodes,deploy,pods -A -o wide";
            assert_eq!(tab.run(&command), other.run(&command), "{command}");
        }
        0
    });
}

/// What takes work off the screen, beside the deeds that do.
fn upheaval(visitor: &mut Visitor, tab: &mut Tab, place: &str) -> Vec<Intent> {
    let sheet = Incoming { name: "nodes.csv".into(), text: Ok("name,zone\nbig,east\n".into()) };
    match visitor.dice.u8(..5) {
        0 => vec![WorkIntent::Reset.into()],
        1 => vec![WorkIntent::UseSolution.into()],
        2 if place == "playground" => {
            vec![Intent::Files(FilePurpose::Any, vec![sheet]), DialogIntent::Import.into()]
        }
        3 => Vec::from_iter(
            visitor.dice.choice(tab.versions()).map(|it| WorkIntent::OpenVersion(it.key).into()),
        ),
        _ => vec![Intent::Navigate(Route::Course), Intent::Navigate(Route::parse(place))],
    }
}

/// Two tabs, on a machine so slow that one intent often overtakes the last, and a reload its writes.
#[test]
fn no_typed_text_becomes_unreachable() {
    let found = for_each_seed(|visitor| {
        let (browser, place) = (Browser::default(), visitor.pick(&["playground", "exercise/ssd-only"]));
        let (mut tabs, mut typed) = ([browser.open(place), browser.open(place)], BTreeSet::new());
        for step in 0..STEPS {
            let tab = &mut tabs[visitor.dice.usize(..2)];
            let mut intents =
                if visitor.dice.bool() { visitor.deed(tab) } else { upheaval(visitor, tab, place) };
            // Typing over a text is the one way to lose it, and the editor's own Undo is there for that.
            intents.retain(|it| {
                !matches!(it, Intent::Bench(BenchIntent::Type { .. } | BenchIntent::ApplyFix(_)))
            });
            let line = format!("# typed at step {step}.\n");
            let typing = tab.typing(&(line.clone() + &tab.text()));
            intents.insert(0, typing.into());
            typed.insert(line);
            for intent in intents {
                visitor.log.push(intent.clone());
                if visitor.dice.bool() {
                    tab.hurry(intent)
                } else {
                    tab.send(intent)
                };
            }
            if visitor.dice.u8(..4) == 0 {
                tab.reload()
            } else {
                tab.wait()
            };
        }
        tabs.into_iter().for_each(Tab::close);
        let mut tab = browser.open(place);
        let mut reachable = format!("{:?}", tab.app.files());
        for version in tab.versions() {
            reachable += &format!("{:?}", tab.send(WorkIntent::OpenVersion(version.key)).app.files());
        }
        typed.iter().for_each(|line| assert!(reachable.contains(line.trim_end()), "{line} is lost"));
        typed.len()
    });
    assert!(found > 0);
}
