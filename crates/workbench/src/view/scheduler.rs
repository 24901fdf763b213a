//! The Scheduler panel: the profiles, one profile's strategy and weights, and why a change may move nothing.

use cluster::Outcome;
use grader::ScreenPart;
use manifest::{ExtensionPoint, Plugin, Profile, SchedulerConfig, ScoringStrategy};
use words::Sentence;

use super::{Button, Note, Scene};
use crate::bench::{has_curve, has_settings, owner};
use crate::{Layout, SchedulerIntent, Setting};

/// The plugins that give scores. Those that decide between packing and spreading come first.
const SCORERS: [Plugin; 7] = [
    Plugin::NodeResourcesFit,
    Plugin::PodTopologySpread,
    Plugin::NodeResourcesBalancedAllocation,
    Plugin::NodeAffinity,
    Plugin::InterPodAffinity,
    Plugin::TaintToleration,
    Plugin::ImageLocality,
];
const PROFILES_SHOWN: usize = 12;
const CURVE_POINTS_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct SchedulerView {
    /// Each with whether it is the one on show.
    pub profiles: Vec<(Button, bool)>,
    /// Which profile places the pod in hand.
    pub placed_by: Option<String>,
    /// Hands that pod to the profile on show.
    pub use_profile: Option<Button>,
    /// Each with whether it is in force.
    pub strategies: Vec<(Button, bool)>,
    /// What the strategy in force does.
    pub about_strategy: String,
    pub weights: Vec<Weight>,
    pub read_only: bool,
    /// False while the profile on show has no settings of its own.
    pub can_reset: bool,
    pub can_open_file: bool,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    pub plugin: Plugin,
    /// What its points are for.
    pub about: String,
    /// 0 for off.
    pub value: i64,
}

impl Scene<'_> {
    /// `None` while the panel is closed. The steps need all of the pane.
    pub(super) fn scheduler(self) -> Option<SchedulerView> {
        let Self { words, bench, panes, .. } = self;
        let is_open = bench.state.choices.scheduler && bench.layout(panes) != Layout::Steps;
        if !is_open || !bench.offers_scheduler(panes) {
            return None;
        }
        let (snapshot, profile) = (bench.state.session.cluster().snapshot(), bench.profile_on_show());
        let tab = |name: &String| Button::new(name.clone(), SchedulerIntent::ShowProfile(name.clone()));
        let listed =
            snapshot.profiles().iter().enumerate().filter(|&(at, it)| at < PROFILES_SHOWN || it == profile);
        let weight = |plugin| {
            let value = bench.script.weight_to_come(&profile.name, plugin).unwrap_or(profile.weight(plugin));
            Weight { plugin, about: words.score(plugin, profile), value }
        };
        Some(SchedulerView {
            profiles: listed.map(|(_, it)| (tab(&it.name), it.name == profile.name)).collect(),
            placed_by: self.placed_by(),
            use_profile: self.use_profile(profile),
            strategies: self.strategies(profile),
            about_strategy: self.about_strategy(profile),
            weights: SCORERS.map(weight).into(),
            read_only: panes.read_only,
            can_reset: !panes.read_only && self.is_written_with(profile, has_settings),
            can_open_file: !panes.read_only
                && panes.shows(ScreenPart::Files)
                && panes.shows(ScreenPart::Apply),
            notes: self.why_nothing_moves(profile).into_iter().collect(),
        })
    }

    fn placed_by(self) -> Option<String> {
        let (explanation, snapshot) = (self.explanation?, self.bench.state.session.cluster().snapshot());
        let spec = &explanation.judged.spec;
        let id = match snapshot.profile(spec) {
            _ if spec.node_name.is_some() => "workbench-scheduler-bypassed",
            Some(_) => "workbench-scheduler-places",
            None => "workbench-scheduler-none-places",
        };
        let name = spec.scheduler();
        Some(self.words.say_with(id, &[("pod", explanation.short_name().into()), ("name", name.into())]))
    }

    fn use_profile(self, profile: &Profile) -> Option<Button> {
        let (explanation, file) = (self.explanation?, &self.bench.state.choices.file);
        let spec = &explanation.judged.spec;
        let is_another = spec.scheduler() != profile.name;
        let can_write = self.spec_source().is_some() && self.panes.can_edit(file);
        (is_another && can_write && spec.node_name.is_none()).then(|| {
            let args = [("pod", (&owner(&explanation.pod).name).into())];
            Button::new(self.words.say_with("workbench-scheduler-use", &args), SchedulerIntent::UseProfile)
        })
    }

    /// Asks about the profile's part of the configuration. False where there is none.
    fn is_written_with(self, profile: &Profile, has: fn(&SchedulerConfig, usize) -> bool) -> bool {
        self.bench.state.session.cluster().snapshot().config().is_some_and(|config| {
            config.profiles.iter().position(|it| it.name == profile.name).is_some_and(|at| has(config, at))
        })
    }

    fn strategies(self, profile: &Profile) -> Vec<(Button, bool)> {
        let has_curve = self.is_written_with(profile, has_curve);
        let curve = has_curve.then_some(ScoringStrategy::RequestedToCapacityRatio(Vec::new()));
        let all = [ScoringStrategy::LeastAllocated, ScoringStrategy::MostAllocated].into_iter().chain(curve);
        let choice = |name: &'static str| {
            let label = self.words.say(&format!("workbench-scheduler-{name}"));
            (
                Button::new(label, SchedulerIntent::Set(Setting::Strategy(name))),
                name == profile.fit.strategy.name(),
            )
        };
        all.map(|strategy| choice(strategy.name())).collect()
    }

    fn about_strategy(self, profile: &Profile) -> String {
        let (words, strategy) = (self.words, &profile.fit.strategy);
        if !profile.runs(Plugin::NodeResourcesFit, ExtensionPoint::Score) {
            return words.say("workbench-scheduler-no-strategy");
        }
        let points =
            if let ScoringStrategy::RequestedToCapacityRatio(points) = strategy { &points[..] } else { &[] };
        let points = Vec::from_iter(points.iter().map(|(full, score)| format!("{full}% → {score}")));
        let args = [("points", words.first_of(&points, CURVE_POINTS_SHOWN).into())];
        words.sentence(&format!("workbench-scheduler-{}", strategy.name()), &args).hint.unwrap_or_default()
    }

    fn why_nothing_moves(self, profile: &Profile) -> Option<Note> {
        let Self { words, bench, shown, .. } = self;
        if bench.has_configuration_open() && shown.is_preview {
            let file = [("file", (&bench.state.choices.file).into())];
            return Some(Note::info(words.sentence("workbench-scheduler-file-previewed", &file)));
        }
        let pod = &self.explanation?.pod;
        let is_placed = bench.state.session.cluster().pod(&pod.key).is_some_and(|pod| pod.node.is_some());
        match is_placed && !shown.is_previewed(&pod.key) && self.was_placed_otherwise() {
            true => Some(self.already_placed()),
            false => self.outweighed_packing(profile).map(Note::info),
        }
    }

    /// Whether the pod in hand has its node from a scheduler with other settings, or from one that is not on record.
    pub(super) fn was_placed_otherwise(self) -> bool {
        let Some(explanation) = self.explanation.filter(|it| it.home().is_some()) else { return false };
        let (spec, now) = (&explanation.judged.spec, self.shown.cluster.snapshot());
        match explanation.pod.decision {
            Some(_) => spec.node_name.is_none() && explanation.then.profile(spec) != now.profile(spec),
            None => now.config().is_some(),
        }
    }

    /// With a way to have it placed anew. An exercise leaves that to the learner.
    fn already_placed(self) -> Note {
        let Self { words, bench, panes, .. } = self;
        let name = self.explanation.map_or("", |explanation| explanation.short_name());
        let note = Note::info(words.sentence("workbench-scheduler-placed", &[("pod", name.into())]));
        let names = Vec::from_iter(bench.applied_workloads().map(|key| &key.name));
        let is_of_the_file = panes.fixes && self.spec_source().is_some() && !names.is_empty();
        let label = || {
            words.say_with(
                "workbench-scheduler-again",
                &[("names", words.first_of(&names, 2).replace('`', "").into())],
            )
        };
        Note { button: is_of_the_file.then(|| Button::new(label(), SchedulerIntent::PreviewAgain)), ..note }
    }

    /// Where a packing profile gave the pod a node that is not the fullest: the plugin that did most for that node.
    fn outweighed_packing(self, profile: &Profile) -> Option<Sentence> {
        let (explanation, fit) = (self.explanation?, Plugin::NodeResourcesFit);
        let Some(Outcome::Placed { node, .. }) = explanation.pod.outcome() else { return None };
        let packs =
            profile.fit.strategy == ScoringStrategy::MostAllocated && *explanation.trace.profile == *profile;
        let winner = explanation.verdict(node).filter(|_| packs)?.traced;
        let leaders = explanation.leaders(fit).into_iter().map(|index| &explanation.trace.nodes[index]);
        let fullest = leaders.max_by_key(|it| it.total).filter(|it| it.score(fit) > winner.score(fit))?;
        let lead = |plugin: &Plugin| winner.score(*plugin) - fullest.score(*plugin);
        let plugin = SCORERS.into_iter().max_by_key(lead)?;
        let args = [
            ("pod", explanation.short_name().into()),
            ("node", node.into()),
            ("fuller", (&fullest.node.name).into()),
            ("plugin", plugin.name().into()),
            ("points", lead(&plugin).into()),
        ];
        Some(self.words.sentence("workbench-scheduler-outweighed", &args))
    }
}
