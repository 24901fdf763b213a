//! A lesson's text, with each of its figures played and drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use budget::Budget;
use cluster::{Cluster, PodState};
use explain::Explanation;
use grader::{Figure, FigureFault, LessonPart, Text};
use manifest::{HOSTNAME_LABEL, Pod};
use words::{Sentence, Words};

use super::card::Painter;
use super::facts::Facts;
use super::frame::{Storyboard, rules};
use super::{Chip, Chips, Frame, NodeCard};
use crate::bench::assign_colours;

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
}

/// All of a lesson's figures share one budget, since anyone may have written them.
pub async fn lesson_parts(lesson: &Text, words: &Words) -> Vec<LessonPartView> {
    let (mut budget, mut views) = (Budget::for_input(0), Vec::new());
    for part in lesson.parts(words.language().tag()) {
        let failed = |hint| LessonPartView::Fault(Sentence { text: words.say("steps-figure-failed"), hint });
        views.push(match part {
            LessonPart::Prose(text) => LessonPartView::Prose(text),
            LessonPart::Figure(source) => match budget.run(draw(&source, words)).await {
                Ok(Ok(frames)) => LessonPartView::Figure(Rc::new(FigureView { frames })),
                Ok(Err(fault)) => failed(Some(words.figure_fault(&fault))),
                Err(_) => failed(None),
            },
        });
    }
    views
}

async fn draw(source: &str, words: &Words) -> Result<Vec<Frame>, FigureFault> {
    let figure = Figure::read(source)?;
    let stages = figure.play().await?;
    let mut drawing = Drawing { words, colours: BTreeMap::new(), pod: None };
    let mut frames = Vec::new();
    let mut before: Option<&Cluster> = None;
    for (command, cluster) in &stages {
        assign_colours(&mut drawing.colours, cluster);
        match (before.replace(cluster), figure.placed(cluster).next()) {
            (None, Some(pod)) => {
                frames.extend(drawing.decisions(cluster, pod));
                drawing.pod = Some(pod.pod.clone());
            }
            (None, None) => {
                let id = if stages.len() > 1 { "steps-figure-start-state" } else { "steps-figure-cluster" };
                frames.push(drawing.cluster(cluster, cluster, words.sentence(id, &[])));
            }
            (Some(before), _) => {
                frames.push(drawing.cluster(before, cluster, drawing.change(command, before, cluster)))
            }
        }
    }
    Ok(frames)
}

struct Drawing<'a> {
    words: &'a Words,
    colours: BTreeMap<String, u8>,
    /// The pod that the figure has placed.
    pod: Option<std::sync::Arc<Pod>>,
}

impl Drawing<'_> {
    fn decisions(&self, cluster: &Cluster, pod: &PodState) -> Vec<Frame> {
        let (replicas, mut frames) = (explain::replicas_in_order(cluster, pod), Vec::new());
        for pod in &replicas {
            let explanation = &Explanation::of(cluster, pod);
            let steps = &explanation.steps();
            let board = Storyboard {
                words: self.words,
                cluster,
                colours: &self.colours,
                explanation,
                steps,
                replicas: &replicas,
                is_figure: true,
            };
            frames.extend((0..steps.len()).map(|at| board.frame(at)));
        }
        frames
    }

    fn change(&self, command: &str, before: &Cluster, after: &Cluster) -> Sentence {
        let text = match command.strip_prefix("sleep ").and_then(|seconds| seconds.parse::<u32>().ok()) {
            Some(seconds) => {
                self.words.say_with("steps-figure-wait", &[("seconds", seconds.to_string().into())])
            }
            None => {
                self.words.say_with("steps-figure-after", &[("command", command.replace('`', "'").into())])
            }
        };
        let has_left =
            |pod: &PodState| pod.node.is_some() && after.pod(&pod.key).is_none_or(|now| now.terminating);
        let is_quiet = !before.pods().any(has_left) && before.pods().any(|pod| pod.node.is_some());
        Sentence { text, hint: is_quiet.then(|| self.words.say("steps-figure-unmoved")) }
    }

    /// The cluster as it is, with the pods that have gone since `before` struck through.
    fn cluster(&self, before: &Cluster, cluster: &Cluster, sentence: Sentence) -> Frame {
        let (words, pod) = (self.words, self.pod.as_deref());
        let mut facts = Facts::new(words, cluster.snapshot(), pod);
        facts.shows_all = true;
        let keys = pod.map(|pod| placement::topology_keys(&pod.spec)).unwrap_or_default();
        let grouping = keys.into_iter().find(|key| *key != HOSTNAME_LABEL).unwrap_or_default();
        let painter = Painter { words, cluster, colours: &self.colours, facts, grouping };
        let chip = |pod: &PodState| match painter.live_chip(pod) {
            Chip { note: None, .. } if pod.node.is_none() => {
                Chip { note: Some(pod.phase.name().into()), ..painter.chip(&pod.pod) }
            }
            chip @ Chip { note: None, .. } if before.pod(&pod.key).is_none() => {
                Chip { note: Some(words.say("card-new")), ..chip }
            }
            chip => chip,
        };
        let cards = cluster.snapshot().nodes().iter().map(|info| {
            let name = &info.node.name;
            let mut pods = Chips::of(Vec::from_iter(cluster.pods_on(name)).into_iter(), chip);
            for gone in before.pods_on(name).filter(|pod| cluster.pod(&pod.key).is_none()) {
                pods.push(Chip {
                    ending: true,
                    note: Some(words.say("card-gone")),
                    ..painter.chip(&gone.pod)
                });
            }
            (&**info, NodeCard { pods, off: !cluster.is_powered(name), ..painter.card(info, &[], false) })
        });
        Frame {
            sentence,
            name: pod.map(|pod| painter.chip(pod).label),
            rules: pod.map(|pod| rules(words, pod, &[])).unwrap_or_default(),
            waiting: Chips::of(
                Vec::from_iter(cluster.pods().filter(|pod| pod.node.is_none())).into_iter(),
                chip,
            ),
            domains: painter.domains(cards),
            ..Frame::default()
        }
    }
}
