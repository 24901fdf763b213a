//! One step of a decision as a picture, with its sentence.

use std::collections::{BTreeMap, BTreeSet};

use cluster::{Cluster, Phase, PodState};
use explain::{Ending, Explanation, Shortage, Step};
use manifest::{FieldPath, Pod};
use placement::{Plugin, Refusal, Snapshot};
use words::{Sentence, Words};

use super::card::Painter;
use super::disks::DiskScene;
use super::facts::Facts;
use super::shortage::shortage_lines;
use super::{Chip, Chips, Disks, Domain, NodeCard, ScoreBar, ScorePart, Shelf};
use crate::bench::Mentions;

/// More cards than this can't be taken in at a glance.
const MOST_CARDS: usize = 24;
const MOST_RULES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub sentence: Sentence,
    /// The pod in hand, if there is one.
    pub name: Option<String>,
    /// Its rules in a line each, and whether each causes this step.
    pub rules: Vec<(String, bool)>,
    /// The pods that have no node yet.
    pub waiting: Chips,
    /// Those that have no volume.
    pub claims: Disks,
    /// A line for each workload whose pods are refused.
    pub shortages: Vec<String>,
    /// How many nodes there are, and then how many each filter so far has left.
    pub funnel: Vec<String>,
    pub domains: Vec<Domain>,
    pub shelves: Vec<Shelf>,
    /// What the colours of the bars stand for.
    pub legend: Vec<ScorePart>,
    /// Says so if not every node is drawn.
    pub left_out: Option<String>,
}

/// One pod's decision, ready to be drawn at any of its steps.
pub(super) struct Storyboard<'a> {
    pub words: &'a Words,
    pub cluster: &'a Cluster,
    pub colours: &'a BTreeMap<String, u8>,
    pub explanation: &'a Explanation,
    pub steps: &'a [Step],
    /// Its workload's pods, in the order of their decisions.
    pub replicas: &'a [&'a PodState],
    pub shortages: &'a [Shortage],
    pub is_figure: bool,
}

impl Storyboard<'_> {
    pub(super) fn frame(&self, at: usize) -> Frame {
        let Self { words, explanation, .. } = *self;
        let (so_far, step) = (&self.steps[..=at], &self.steps[at]);
        // The nodes stay as they were before the bind, since those are the numbers that decided.
        let (snapshot, is_over) = (&explanation.then, matches!(step, Step::End(_)));
        let has_left = is_over && explanation.home().is_some_and(|home| snapshot.node(home).is_some());
        let mentions = Mentions::of(snapshot, &explanation.judged).with_disks_in(self.cluster.snapshot());
        let mut facts = Facts::new(words, snapshot, &mentions);
        facts.is_before_the_pod = has_left;
        facts.shows_all = self.is_figure;
        facts.shows_priority = self.steps.contains(&Step::SeekVictims);
        let grouping = facts.grouping();
        // A claim that waited for the pod gets its volume with the bind.
        let own_storage = if has_left { self.cluster.snapshot() } else { snapshot }.storage();
        let refusals = self.refusals_at(step);
        let disks = DiskScene {
            is_before_the_file: false,
            words,
            snapshot,
            pod: facts.pod,
            own_storage,
            live: None,
            refusals,
        }
        .lay_out(grouping);
        let painter = Painter {
            words,
            cluster: self.cluster,
            colours: self.colours,
            facts,
            grouping,
            disks: Some(&disks),
        };
        let drawn = self.drawn();
        let cards =
            drawn.iter().map(|&index| (&*snapshot.nodes()[index], self.card(&painter, index, so_far)));
        let domains = painter.domains(cards);
        let bar = domains.iter().flat_map(|domain| &domain.cards).find_map(|card| card.score.as_ref());
        let counts = [("shown", drawn.len().into()), ("count", snapshot.nodes().len().into())];
        Frame {
            sentence: words.step(explanation, step),
            name: Some(explanation.short_name().into()),
            rules: rules(words, &explanation.judged, &explanation.grounds_of(step)),
            waiting: self.waiting(&painter, has_left, is_over),
            claims: disks.claims.clone(),
            shortages: shortage_lines(words, self.shortages),
            shelves: disks.shelves(),
            funnel: self.funnel(so_far),
            legend: bar.map(|bar| bar.parts.clone()).unwrap_or_default(),
            left_out: (drawn.len() < snapshot.nodes().len())
                .then(|| words.say_with("steps-some-nodes", &counts)),
            domains,
        }
    }

    /// Those that the step tells of: a filter's own, or in the end the first of each node where none is left.
    fn refusals_at(&self, step: &Step) -> Vec<&Refusal> {
        let nodes = &self.explanation.trace.nodes;
        match step {
            Step::Filter { plugin, refused, .. } => {
                let all = refused.iter().flat_map(|&index| &nodes[index].refusals);
                all.filter(|refusal| refusal.plugin == *plugin).collect()
            }
            Step::End(Ending::Pending) => nodes.iter().filter_map(|node| node.refusals.first()).collect(),
            _ => Vec::new(),
        }
    }

    /// The indexes of the nodes to draw. Of a large cluster: the best, and a few that each filter refused.
    pub(super) fn drawn(&self) -> BTreeSet<usize> {
        let (explanation, nodes) = (self.explanation, &self.explanation.trace.nodes);
        if explanation.then.nodes().len() <= MOST_CARDS {
            return (0..explanation.then.nodes().len()).collect();
        }
        let home = explanation.pod.node.as_ref().or(explanation.pod.nominated.as_ref());
        let home =
            home.and_then(|home| explanation.then.nodes().iter().position(|info| info.node.name == *home));
        let telling = self.steps.iter().flat_map(|step| match step {
            Step::Filter { refused, .. } => refused.iter().copied().take(2).collect(),
            Step::Score(plugin) => explanation.leaders(*plugin).into_iter().take(1).collect(),
            _ => Vec::new(),
        });
        let mut ranked: Vec<_> = (0..nodes.len()).collect();
        ranked.sort_by_key(|&index| (!nodes[index].feasible(), -nodes[index].total));
        let mut drawn = BTreeSet::new();
        home.into_iter()
            .chain(telling)
            .chain(ranked)
            .filter(|&index| drawn.insert(index))
            .take(MOST_CARDS)
            .collect()
    }

    fn card(&self, painter: &Painter, index: usize, so_far: &[Step]) -> NodeCard {
        let (words, explanation) = (self.words, self.explanation);
        let (info, traced) = (&painter.facts.snapshot.nodes()[index], explanation.trace.nodes.get(index));
        let (step, is_over) = (so_far.last(), matches!(so_far.last(), Some(Step::End(_))));
        let chosen = is_over && explanation.home() == Some(&info.node.name);
        let refused_by = so_far.iter().find_map(|step| match step {
            Step::Filter { plugin, refused, .. } if refused.binary_search(&index).is_ok() => Some(*plugin),
            _ => None,
        });
        let has_room_now = chosen && matches!(step, Some(Step::End(Ending::MadeRoom(_))));
        let refusals = traced.into_iter().flat_map(|traced| &traced.refusals).filter(|_| !has_room_now);
        let refusals: Vec<_> = refusals.filter(|refusal| Some(refusal.plugin) == refused_by).collect();
        let is_filter = |step: &Step| matches!(step, Step::Filter { .. } | Step::AllPass);
        let is_filtered = !self.steps[so_far.len()..].iter().any(is_filter);
        // The room that let it in is that without the victims.
        let cleared = has_room_now.then(|| {
            let evict = |snapshot: Snapshot, pod| snapshot.without(pod, Some(&info.node.name));
            victims(so_far).iter().fold(explanation.then.clone(), evict)
        });
        let info = cleared.as_ref().map_or(info, |snapshot| &snapshot.nodes()[index]);
        let mut card = NodeCard {
            pods: self.pods(painter, index, so_far, chosen),
            passes: if refusals.is_empty() {
                (is_filtered && so_far.iter().any(is_filter)).then_some(true)
            } else {
                Some(false)
            },
            reason: refusals.first().map(|refusal| words.refusal_short(refusal)),
            chosen,
            is_news: match step {
                Some(Step::Filter { plugin, refused, .. }) => {
                    refused_by == Some(*plugin) && refused.contains(&index)
                }
                Some(Step::Evict { node, .. }) => *node == index,
                _ => false,
            },
            ..painter.card(info, &refusals, chosen || !is_over)
        };
        let (Some(split), Some(traced)) = (&explanation.split, traced.filter(|it| it.feasible())) else {
            return card;
        };
        if !so_far.contains(&Step::Base) {
            return card;
        }
        let plugins: Vec<_> = so_far
            .iter()
            .filter_map(|it| if let Step::Score(plugin) = it { Some(*plugin) } else { None })
            .collect();
        card.score = Some(ScoreBar::of(words, &explanation.trace, split, traced, &plugins));
        let has_weighed =
            plugins.iter().any(|plugin| matches!(plugin, Plugin::NodeAffinity | Plugin::InterPodAffinity));
        let weights = traced.own_points().filter(|_| has_weighed);
        card.score_notes.extend(weights.map(|sum| words.say_with("card-weights", &[("sum", sum.into())])));
        if let Some(Step::Score(plugin)) = step {
            card.score_notes.push(format!(
                "+{} {}",
                traced.score(*plugin),
                words.score(*plugin, &explanation.trace.profile)
            ));
        }
        if matches!(step, Some(Step::End(Ending::Tie(_))))
            && !chosen
            && explanation.trace.best.contains(&index)
        {
            card.place = Some(words.say("workbench-tied"));
        }
        card
    }

    fn pods(&self, painter: &Painter, index: usize, so_far: &[Step], has_the_pod: bool) -> Chips {
        let is_victim = |pod: &Pod| {
            victims(so_far).iter().any(|victim| {
                (&victim.meta.namespace, &victim.meta.name) == (&pod.meta.namespace, &pod.meta.name)
            })
        };
        let mut pods: Vec<_> = painter.facts.snapshot.nodes()[index].pods.iter().collect();
        // On a crowded node, the victims must be among the few that are drawn.
        if pods.len() > MOST_CARDS {
            pods.sort_by_key(|pod| !is_victim(pod));
        }
        let mut chips = Chips::of(pods.into_iter(), |pod| match painter.chip(pod) {
            chip if is_victim(pod) => {
                Chip { ending: true, note: Some(self.words.say("card-evicted")), ..chip }
            }
            chip => chip,
        });
        if has_the_pod {
            chips.push(Chip {
                selected: true,
                facts: Vec::new(),
                matches: false,
                ..painter.chip(&self.explanation.judged)
            });
        }
        chips
    }

    /// The replicas before it that got no node, the pod itself, and those whose turn is still to come.
    fn waiting(&self, painter: &Painter, has_left: bool, is_over: bool) -> Chips {
        let own = &self.explanation.pod;
        let turn = self.replicas.iter().position(|pod| pod.key == own.key).unwrap_or(0);
        let earlier = self.replicas[..turn].iter().filter(|pod| pod.node.is_none()).map(|pod| (*pod, true));
        let later = self.replicas.iter().skip(turn + 1).map(|pod| (*pod, false));
        let all: Vec<_> = earlier.chain((!has_left).then_some((own, is_over))).chain(later).collect();
        Chips::of(all.into_iter(), |(pod, is_decided)| Chip {
            selected: pod.key == own.key,
            note: (is_decided && pod.phase != Phase::Running).then(|| pod.phase.name().into()),
            facts: Vec::new(),
            matches: false,
            ..painter.chip(&pod.pod)
        })
    }

    fn funnel(&self, so_far: &[Step]) -> Vec<String> {
        let all = self
            .words
            .say_with("workbench-node-count", &[("count", self.explanation.then.nodes().len().into())]);
        let filters = so_far.iter().filter_map(|step| match step {
            Step::Filter { plugin, left, .. } => {
                let args = [("rule", self.words.filter(*plugin).into()), ("count", left.into())];
                Some(self.words.say_with("steps-left-after", &args))
            }
            _ => None,
        });
        [all].into_iter().chain(filters).collect()
    }
}

fn victims(steps: &[Step]) -> &[std::sync::Arc<Pod>] {
    steps
        .iter()
        .find_map(|step| if let Step::Evict { victims, .. } = step { Some(&victims[..]) } else { None })
        .unwrap_or_default()
}

/// The first few. A rule is lit if it holds one of the `causes`.
pub(super) fn rules(words: &Words, pod: &Pod, causes: &[FieldPath]) -> Vec<(String, bool)> {
    let all = words.pod_rules(pod);
    let more = all
        .len()
        .checked_sub(MOST_RULES + 1)
        .map(|more| words.say_with("rule-more", &[("count", (more + 1).into())]));
    let lines = all
        .into_iter()
        .take(MOST_RULES)
        .map(|(path, text)| (text, causes.iter().any(|cause| cause.starts_with(&path))));
    lines.chain(more.map(|more| (more, false))).collect()
}
