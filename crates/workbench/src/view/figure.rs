//! A lesson's text, with each of its figures played and drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use budget::Budget;
use cluster::{Cluster, PodState};
use explain::{Explanation, Shortage};
use grader::{Figure, FigureFault, FigureStage, LessonPart, Text};
use words::{Sentence, Words};

use super::card::Painter;
use super::disks::DiskScene;
use super::facts::Facts;
use super::frame::{Storyboard, rules};
use super::shortage::shortage_lines;
use super::{Chip, Chips, Frame, NodeCard};
use crate::bench::{Mentions, assign_colours};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonPartView {
    /// Markdown.
    Prose(String),
    Figure(Rc<FigureView>),
    /// Why a figure can't be drawn.
    Fault(Sentence),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FigureView {
    /// There is at least one. The last is the picture at rest.
    pub frames: Vec<Frame>,
    /// An earlier frame that stands above that picture, where the point is what changed.
    pub before: Option<usize>,
}

/// All of a lesson's figures share one budget, since anyone may have written them.
pub(crate) async fn lesson_parts(lesson: &Text, words: &Words) -> Vec<LessonPartView> {
    let (mut budget, mut views) = (Budget::for_input(0), Vec::new());
    for part in lesson.parts(words.language().tag()) {
        let failed = |hint| LessonPartView::Fault(Sentence { text: words.say("steps-figure-failed"), hint });
        views.push(match part {
            LessonPart::Prose(text) => LessonPartView::Prose(text),
            LessonPart::Figure(source) => match budget.run(draw(&source, words)).await {
                Ok(Ok(figure)) => LessonPartView::Figure(Rc::new(figure)),
                Ok(Err(fault)) => failed(Some(words.figure_fault(&fault))),
                Err(_) => failed(None),
            },
        });
    }
    views
}

async fn draw(source: &str, words: &Words) -> Result<FigureView, FigureFault> {
    let figure = Figure::read(source)?;
    let stages = figure.play().await?;
    let mut drawing = Drawing { words, figure: &figure, stages: &stages, colours: BTreeMap::new() };
    stages.iter().for_each(|stage| assign_colours(&mut drawing.colours, &stage.cluster));
    let mut frames = drawing.decisions();
    let has_a_refusal =
        frames.iter().flat_map(|it| &it.domains).flat_map(|it| &it.cards).any(|card| card.reason.is_some());
    // Where the commands are the point, a placement that refuses no node is only the scene being set.
    if frames.is_empty() || (stages.len() > 1 && !has_a_refusal) {
        frames = vec![drawing.stage(0)];
    }
    let before = (stages.len() > 1 && has_a_refusal).then(|| frames.len() - 1);
    frames.extend((1..stages.len()).map(|at| drawing.stage(at)));
    Ok(FigureView { frames, before })
}

struct Drawing<'a> {
    words: &'a Words,
    figure: &'a Figure,
    stages: &'a [FigureStage],
    colours: BTreeMap<String, u8>,
}

impl Drawing<'_> {
    /// The placed pod and its replicas, in the order of their decisions.
    fn placed<'c>(&'c self, cluster: &'c Cluster) -> Vec<&'c PodState> {
        self.figure
            .placed(cluster)
            .next()
            .map(|pod| explain::replicas_in_order(cluster, pod))
            .unwrap_or_default()
    }

    fn decisions(&self) -> Vec<Frame> {
        let (words, colours, cluster) = (self.words, &self.colours, &self.stages[0].cluster);
        let (replicas, mut frames) = (&self.placed(cluster), Vec::new());
        let shortages = &Shortage::all(cluster);
        for pod in replicas {
            let explanation = &Explanation::of(cluster, pod);
            let steps = &if self.figure.is_brief() { explanation.brief_steps() } else { explanation.steps() };
            let board = Storyboard {
                words,
                cluster,
                colours,
                explanation,
                steps,
                replicas,
                shortages,
                is_figure: true,
            };
            frames.extend((0..steps.len()).map(|at| board.frame(at)));
        }
        frames
    }

    /// "After `kubectl taint …`, and then 40 seconds."
    fn story(&self, so_far: &[FigureStage]) -> Sentence {
        let words = self.words;
        let seconds =
            |stage: &FigureStage| stage.command.strip_prefix("sleep ")?.parse::<u32>().ok().map(u64::from);
        let part = |alike: &[FigureStage]| match alike.iter().map(seconds).sum::<Option<u64>>() {
            Some(sum) => words.say_with("steps-figure-wait", &[("seconds", sum.into())]),
            None => {
                words.say_with("steps-figure-run", &[("command", alike[0].command.replace('`', "'").into())])
            }
        };
        let parts: Vec<_> =
            so_far[1..].chunk_by(|one, next| seconds(one).and(seconds(next)).is_some()).map(part).collect();
        let text = match parts.is_empty() {
            true if self.stages.len() > 1 => words.say("steps-figure-start-state"),
            true => words.say("steps-figure-cluster"),
            false => words.say_with(
                "steps-figure-after",
                &[("what", parts.join(&words.say("steps-figure-then")).into())],
            ),
        };
        let has_failed = so_far.last().is_some_and(|stage| stage.has_failed);
        Sentence { text, hint: has_failed.then(|| words.say("steps-figure-command-failed")) }
    }

    /// The cluster after so many commands, with the pods that have gone since the start struck through.
    fn stage(&self, at: usize) -> Frame {
        let (words, so_far) = (self.words, &self.stages[..=at]);
        let (start, cluster) = (&so_far[0].cluster, &so_far[at].cluster);
        let latest = so_far.iter().rev().find_map(|stage| self.placed(&stage.cluster).pop());
        let (pod, snapshot) = (latest.map(|latest| &*latest.pod), cluster.snapshot());
        let mentions = latest.map(|latest| Mentions::of(snapshot, &latest.pod)).unwrap_or_default();
        let mut facts = Facts::new(words, snapshot, &mentions);
        facts.shows_all = true;
        let (grouping, own_storage) = (facts.grouping(), snapshot.storage());
        let disks = DiskScene {
            words,
            snapshot,
            pod,
            is_before_the_file: false,
            own_storage,
            live: None,
            refusals: Vec::new(),
        }
        .lay_out(grouping);
        let painter =
            Painter { words, cluster, colours: &self.colours, grouping, facts, disks: Some(&disks) };
        let chip = |pod: &PodState| {
            let mut chip = painter.live_chip(pod);
            chip.facts.extend(start.pod(&pod.key).is_none().then(|| words.say("card-new")));
            Chip { note: chip.note.or_else(|| pod.node.is_none().then(|| pod.phase.name().into())), ..chip }
        };
        let cards = cluster.snapshot().nodes().iter().map(|info| {
            let name = &info.node.name;
            let mut pods = Chips::of(Vec::from_iter(cluster.pods_on(name)).into_iter(), chip);
            for gone in start.pods_on(name).filter(|pod| cluster.pod(&pod.key).is_none()) {
                pods.push(Chip {
                    ending: true,
                    note: Some(words.say("card-gone")),
                    ..painter.chip(&gone.pod)
                });
            }
            (&**info, NodeCard { pods, off: !cluster.is_powered(name), ..painter.card(info, &[], false) })
        });
        let rules = pod.map(|pod| rules(words, pod, &[])).unwrap_or_default();
        Frame {
            sentence: self.story(so_far),
            name: pod.filter(|_| !rules.is_empty()).map(|pod| painter.chip(pod).label),
            rules,
            waiting: Chips::of(
                Vec::from_iter(cluster.pods().filter(|pod| pod.node.is_none())).into_iter(),
                chip,
            ),
            claims: disks.claims.clone(),
            shortages: shortage_lines(words, &Shortage::all(cluster)),
            domains: painter.domains(cards),
            shelves: disks.shelves(),
            ..Frame::default()
        }
    }
}
