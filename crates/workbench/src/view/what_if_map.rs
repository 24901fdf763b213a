//! One moment of a loss or a drain, drawn as the map draws the cluster.

use std::collections::{BTreeMap, BTreeSet};

use cluster::{Cluster, PodState};
use placement::NodeInfo;
use whatif::{Case, Moment};
use words::Words;

use super::card::Painter;
use super::disks::DiskScene;
use super::facts::Facts;
use super::terminal::clock_reading;
use super::{Button, Chip, Chips, Domain, NodeCard};
use crate::bench::Mentions;
use crate::dialogs::WhatIfDialog;
use crate::{WhatIfIntent, WhatIfNodes};

const MOST_NODES: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The step, the time, and how many pods run.
    pub position: String,
    pub sentence: String,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub play: Button,
    pub is_playing: bool,
    pub domains: Vec<Domain>,
    /// If not all the nodes are drawn.
    pub left_out: Option<String>,
    pub pending: Chips,
}

impl Playback {
    pub(super) fn of(
        words: &Words,
        dialog: &WhatIfDialog,
        case: &Case,
        colours: &BTreeMap<String, u8>,
    ) -> Option<Self> {
        let (moments, at) = (dialog.moments(), dialog.moment);
        let (first, last, Moment { stage, cluster, running, at: seconds }) =
            (moments.first()?, moments.last()?, moments.get(at)?);
        let (snapshot, mentions, grouping) = (cluster.snapshot(), Mentions::default(), grouping(dialog));
        let disks = DiskScene {
            words,
            snapshot,
            pod: None,
            is_before_the_file: false,
            own_storage: snapshot.storage(),
            live: None,
            refusals: Vec::new(),
        };
        let (facts, disks) = (Facts::new(words, snapshot, &mentions), disks.lay_out(grouping));
        let painter = Painter { words, cluster, colours, facts, grouping, disks: Some(&disks) };
        let drawn = nodes_to_draw(case, &first.cluster, &last.cluster);
        let nodes = drawn.iter().filter_map(|name| snapshot.node(name));
        let waiting: Vec<_> = cluster.pods().filter(|pod| pod.node.is_none() && pod.is_active()).collect();
        let position = [
            ("number", (at + 1).into()),
            ("count", moments.len().into()),
            ("time", clock_reading(*seconds).into()),
            ("running", running.into()),
            ("before", first.running.into()),
        ];
        let is_last = at + 1 == moments.len();
        Some(Self {
            position: words.say_with("whatif-position", &position),
            sentence: words.what_if_stage(*stage),
            can_go_back: at > 0,
            can_go_forward: !is_last,
            play: match dialog.is_playing() {
                true => Button::new(words.say("steps-pause"), WhatIfIntent::Pause),
                false => Button::new(
                    words.say(if is_last { "steps-again" } else { "steps-play" }),
                    WhatIfIntent::Play,
                ),
            },
            is_playing: dialog.is_playing(),
            domains: painter.domains(nodes.map(|info| (info, card(&painter, info, case)))),
            left_out: (drawn.len() < snapshot.nodes().len()).then(|| {
                let counts = [("shown", drawn.len().into()), ("count", snapshot.nodes().len().into())];
                words.say_with("steps-some-nodes", &counts)
            }),
            pending: Chips::of(waiting.into_iter(), |pod| painter.live_chip(pod)),
        })
    }
}

/// The label that the question is about, or else the zone.
fn grouping(dialog: &WhatIfDialog) -> &str {
    let (WhatIfNodes::Each(text) | WhatIfNodes::Listed(text) | WhatIfNodes::Typed(text)) = &dialog.nodes;
    let asked = dialog.keys.iter().find(|key| text.split('=').next() == Some(key));
    asked.or(dialog.keys.first()).map_or("", String::as_str)
}

/// The same at every moment: some of those that go, then those that get new pods, then any.
fn nodes_to_draw<'a>(case: &'a Case, start: &Cluster, end: &'a Cluster) -> BTreeSet<&'a String> {
    let receiving = end.pods().filter(|pod| start.pod(&pod.key).is_none_or(|old| old.node != pod.node));
    let wanted = (case.nodes.iter().take(MOST_NODES / 2))
        .chain(receiving.flat_map(|pod| &pod.node))
        .chain(end.snapshot().nodes().iter().map(|info| &info.node.name));
    let mut drawn = BTreeSet::new();
    for name in wanted {
        drawn.insert(name);
        if drawn.len() == MOST_NODES {
            break;
        }
    }
    drawn
}

fn card(painter: &Painter, info: &NodeInfo, case: &Case) -> NodeCard {
    let (name, cluster) = (&info.node.name, painter.cluster);
    let off = !cluster.is_powered(name);
    let chip = |pod: &PodState| {
        let chip = painter.live_chip(pod);
        // The API goes on calling it Running.
        let note = chip.note.or_else(|| off.then(|| painter.words.say("whatif-pod-down")));
        Chip { note, ending: chip.ending || off, ..chip }
    };
    let pods: Vec<_> = cluster.pods_on(name).collect();
    NodeCard {
        off,
        selected: case.nodes.contains(name),
        pods: Chips::of(pods.into_iter(), chip),
        ..painter.card(info, &[], false)
    }
}
