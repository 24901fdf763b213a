//! A node as a card, with its pods as chips. The map, the steps and a lesson's figures are all made of these.

use std::collections::BTreeMap;

use cluster::{Cluster, Key, Phase, PodState, Reported};
use manifest::{FieldPath, HOSTNAME_LABEL, Pod, Taint};
use placement::{Cause, NodeInfo, Refusal};
use words::Words;

use super::disk_places::Place;
use super::disks::DiskMap;
use super::facts::Facts;
use super::terminal::clock_reading;
use super::{Disks, Meter, ScoreBar};
use crate::bench::{colour_of, owner};

const CHIPS: usize = 24;
const TAINTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain {
    /// `None` where there is no grouping.
    pub name: Option<String>,
    /// What a spread constraint counts in it.
    pub tally: Option<String>,
    pub cards: Vec<NodeCard>,
    /// The volumes that these nodes reach, and no others.
    pub disks: Disks,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeCard {
    pub node: String,
    pub selected: bool,
    pub linked: bool,
    pub off: bool,
    pub cordoned: bool,
    pub previewed: bool,
    pub labels: Vec<Fact>,
    /// The first few.
    pub taints: Vec<Fact>,
    pub more_taints: usize,
    pub room: Vec<Meter>,
    /// How many disks are attached, where the node has a limit.
    pub attached: Vec<Fact>,
    /// The volumes that are on it.
    pub disks: Disks,
    /// What a spread constraint counts on it, where each node is a domain.
    pub tally: Option<String>,
    pub pods: Chips,
    /// `None` until the node has been judged.
    pub passes: Option<bool>,
    /// Whether it got the pod, or tied.
    pub place: Option<String>,
    pub chosen: bool,
    pub reason: Option<String>,
    pub score: Option<ScoreBar>,
    /// What the score has just gained, and the sum of the pod's own weights.
    pub score_notes: Vec<String>,
    /// The step on show is about this node.
    pub is_news: bool,
    /// While a question is open: whether the learner has ticked it.
    pub guess: Option<bool>,
    pub grounds: Vec<FieldPath>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub text: String,
    pub is_absent: bool,
    /// It is why the node was refused.
    pub blamed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chips {
    /// The first few.
    pub shown: Vec<Chip>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub pod: Key,
    pub label: String,
    pub title: String,
    pub workload: String,
    pub facts: Vec<String>,
    /// A rule of the pod in hand picks this one.
    pub matches: bool,
    pub note: Option<String>,
    pub colour: u8,
    pub previewed: bool,
    pub ending: bool,
    pub selected: bool,
}

impl Chips {
    pub(super) fn of<T>(pods: impl ExactSizeIterator<Item = T>, chip: impl Fn(T) -> Chip) -> Self {
        Self { total: pods.len(), shown: pods.take(CHIPS).map(chip).collect() }
    }

    pub(super) fn push(&mut self, chip: Chip) {
        self.total += 1;
        self.shown.push(chip);
    }
}

pub(super) struct Painter<'a> {
    pub words: &'a Words,
    /// Knows which workload each pod belongs to.
    pub cluster: &'a Cluster,
    pub colours: &'a BTreeMap<String, u8>,
    pub facts: Facts<'a>,
    /// A label's key. Empty for no grouping.
    pub grouping: &'a str,
    /// `None` in the table, which draws none.
    pub disks: Option<&'a DiskMap<'a>>,
}

impl Painter<'_> {
    /// With the facts that `refusals` rest on marked, and no pods.
    pub(super) fn card(&self, info: &NodeInfo, refusals: &[&Refusal], is_coming: bool) -> NodeCard {
        let node = &info.node;
        let label = |key: &str| Fact {
            text: node.labels.get(key).map_or_else(
                || self.words.say_with("verdict-has-no-label", &[("key", key.into())]),
                |value| format!("`{key}={value}`"),
            ),
            is_absent: !node.labels.contains_key(key),
            blamed: refusals.iter().any(|refusal| refusal.label_keys().contains(&key)),
        };
        let causes = || refusals.iter().map(|refusal| &refusal.cause);
        let taint = |taint: &Taint| Fact {
            text: format!("`{taint}`"),
            is_absent: false,
            blamed: causes().any(|cause| matches!(cause, Cause::Taint { taint: met, .. } if met == taint)),
        };
        let meter = |meter: Meter| Meter {
            blamed: causes().any(
                |cause| matches!(cause, Cause::Insufficient { resource, .. } if *resource == meter.resource),
            ),
            ..meter
        };
        let attached = |(driver, text)| Fact {
            text,
            is_absent: false,
            blamed: causes()
                .any(|cause| matches!(cause, Cause::TooManyVolumes { driver: its, .. } if its == driver)),
        };
        let taints = node.taints.iter().filter(|&taint| *taint != Taint::unschedulable());
        NodeCard {
            node: node.name.clone(),
            cordoned: node.unschedulable,
            labels: self
                .facts
                .label_keys(info)
                .into_iter()
                .filter(|key| *key != self.grouping)
                .map(label)
                .collect(),
            taints: taints.clone().take(TAINTS).map(taint).collect(),
            more_taints: taints.count().saturating_sub(TAINTS),
            room: self.facts.room(info, is_coming).into_iter().map(meter).collect(),
            attached: self.facts.attached(info).into_iter().map(attached).collect(),
            disks: self.disks_at(Place::Node(&node.name)),
            tally: self.facts.tally(HOSTNAME_LABEL, node.labels.get(HOSTNAME_LABEL)),
            ..NodeCard::default()
        }
    }

    /// The cards, each with its node, grouped by the key.
    pub(super) fn domains<'n>(&self, cards: impl Iterator<Item = (&'n NodeInfo, NodeCard)>) -> Vec<Domain> {
        let (key, mut groups) = (self.grouping, BTreeMap::<_, Vec<NodeCard>>::new());
        for (info, card) in cards {
            let value = info.node.labels.get(key);
            groups.entry((value.is_none(), value)).or_default().push(card);
        }
        let domain = |((_, value), cards): ((bool, Option<&String>), _)| Domain {
            name: (!key.is_empty()).then(|| match value {
                Some(value) => format!("`{key}={value}`"),
                None => self.words.say_with("verdict-has-no-label", &[("key", key.into())]),
            }),
            tally: self.facts.tally(key, value).filter(|_| key != HOSTNAME_LABEL),
            cards,
            disks: value.map(|value| self.disks_at(Place::Domain(value))).unwrap_or_default(),
        };
        groups.into_iter().map(domain).collect()
    }

    fn disks_at(&self, place: Place) -> Disks {
        self.disks.map(|disks| disks.at(place)).unwrap_or_default()
    }

    /// For a pod that need no longer exist.
    pub(super) fn chip(&self, pod: &Pod) -> Chip {
        let key = Key::pod(&pod.meta.namespace, &pod.meta.name);
        let departed = || self.cluster.departures().find(|gone| *gone.key == key)?.workload.as_deref();
        let owner = self.cluster.pod(&key).map(|state| &**owner(state)).or_else(departed).unwrap_or(&key);
        Chip {
            label: explain::short_name(&key, owner).into(),
            title: key.name.clone(),
            workload: owner.name.clone(),
            facts: self.facts.of_pod(pod),
            matches: self.facts.is_picked(pod),
            note: None,
            colour: colour_of(self.colours, owner),
            previewed: false,
            ending: false,
            selected: false,
            pod: key,
        }
    }

    /// With how it is doing now.
    pub(super) fn live_chip(&self, pod: &PodState) -> Chip {
        let left = pod
            .collected_at()
            .or(pod.evicted_at)
            .map(|at| clock_reading(at.saturating_sub(self.cluster.now())));
        let note = match left {
            _ if pod.terminating => Some("Terminating".into()),
            Some(time) => Some(self.words.say_with("workbench-map-countdown", &[("time", time.into())])),
            None if pod.node.is_some()
                && self.cluster.reported(pod).is_some_and(Reported::is_contradicted) =>
            {
                Some(self.words.say("report-pending-there"))
            }
            None => (pod.phase != Phase::Running && pod.node.is_some()).then(|| pod.phase.name().into()),
        };
        Chip { note, ending: !pod.is_active(), ..self.chip(&pod.pod) }
    }
}
