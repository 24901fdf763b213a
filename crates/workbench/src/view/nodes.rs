//! The pane around the table and the map: the headline, the filter, and the buttons that act on nodes.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use cluster::{Key, Notice, PodState};
use explain::{Shortage, Uncertainty};
use grader::ScreenPart;
use scenario::{MissingUnit, NodeEdit};
use words::Sentence;

use super::shortage::shortage_lines;
use super::{
    Brief, Button, Clock, Exchange, MapView, NameField, Note, ReportView, Scene, SchedulerView, StepsView,
    TableView, bare,
};
use crate::bench::{Subject, owner};
use crate::{BenchIntent, Column, Layout};

const PODS_OFFERED: usize = 100;
const NODES_AT_A_GLANCE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct NodesView {
    pub headline: Headline,
    /// Says that the headline may not hold on the real cluster.
    pub doubt: Option<String>,
    pub showing: Showing,
    /// The headline, for a screen reader to say when it changes.
    pub announcement: Option<String>,
    /// The filter's text, where there are enough nodes to have one.
    pub filter: Option<String>,
    pub drawing: Drawing,
    /// The ways of drawing the nodes that there are to choose from.
    pub layouts: Vec<Layout>,
    pub offers_scheduler: bool,
    /// `Some` while the panel is open.
    pub scheduler: Option<Rc<SchedulerView>>,
    /// Whether nodes and labels' columns can be added.
    pub can_edit: bool,
    /// Asks for the key of a new label.
    pub column_naming: Option<NameField>,
    pub fold: Option<Button>,
    pub sort: Option<Button>,
    /// The node that Copy, Power and Remove act on, and whether it is on.
    pub acted_on: Option<(String, bool)>,
    /// Where there is no terminal for it to stand over.
    pub clock: Option<Clock>,
    pub notes: Vec<Note>,
    /// The command that the last click stood for.
    pub echo: Option<Rc<Exchange>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Table(Rc<TableView>),
    Map(Rc<MapView>),
    /// Or why there are none.
    Steps(Result<Rc<StepsView>, String>),
    /// `None` while it is worked out.
    Report(Option<Rc<ReportView>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    /// How many nodes there are, where there is no pod to speak of.
    Count(String),
    /// The pods to choose from, and the chosen one's index and node. Where it has none, that says why.
    Pod { pods: Vec<(Key, String)>, chosen: usize, node: Result<String, String> },
}

/// Whether the nodes on show are the cluster as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Showing {
    Live,
    /// What the open file's button would do.
    Preview,
    /// The file has been applied, and applying it now would change something. True if the live cluster is on show.
    Either(bool),
    /// The file has errors. With the badge that says what is on show instead.
    Stale(String),
}

/// One node's verdict in the line under the editor, for where the nodes are on another tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glance {
    pub node: String,
    pub brief: Option<Brief>,
    pub chosen: bool,
    pub linked: bool,
}

impl Scene<'_> {
    /// `invitation` is what an example suggests trying.
    pub(super) fn nodes(self, invitation: Option<String>) -> NodesView {
        let Self { words, bench, panes, shown, .. } = self;
        let (choices, is_report) = (&bench.state.choices, bench.layout(panes) == Layout::Report);
        let can_edit = !panes.read_only && panes.shows(ScreenPart::NodeTools) && !is_report;
        let (labels, folded) =
            shown.label_keys.shown(&bench.subject.mentions.keys, &choices.columns, choices.unfolded);
        let is_table = bench.layout(panes) == Layout::Table;
        let fold = match choices.unfolded {
            true => words.say("workbench-fold"),
            false => words.say_with("workbench-unfold", &[("count", folded.into())]),
        };
        // A pared-down table doesn't offer the labels that only repeat a node's name, or that all nodes share.
        let is_worth_folding = choices.unfolded
            || panes.shows(ScreenPart::NodeTools)
            || shown.label_keys.leaves_out_a_telling_one(&labels);
        let is_best_first = !choices.by_name && bench.table.held_rows.is_none();
        let order = words.say(if is_best_first { "workbench-by-name" } else { "workbench-by-verdict" });
        let acted_on = choices
            .node
            .as_deref()
            .or(bench.selected_node())
            .filter(|node| can_edit && bench.can_edit_node(node))
            .filter(|node| shown.cluster.snapshot().node(node).is_some_and(|info| bench.lists(&info.node)));
        let (headline, announcement) = match is_report {
            true => (Headline::Count(self.report_headline()), Some(self.report_headline())),
            false => self.headline(),
        };
        NodesView {
            headline,
            doubt: self.doubt().filter(|_| !is_report),
            showing: self.showing(),
            announcement,
            filter: (bench.has_many_nodes() && !is_report).then(|| choices.filter.clone()),
            drawing: match bench.layout(panes) {
                Layout::Table => Drawing::Table(self.table(labels).into()),
                Layout::Map => Drawing::Map(self.map().into()),
                Layout::Steps => Drawing::Steps(self.steps().map(Rc::new)),
                Layout::Report => Drawing::Report(self.report().map(Rc::new)),
            },
            layouts: self.layouts(),
            offers_scheduler: bench.offers_scheduler(panes),
            scheduler: self.scheduler().map(Rc::new),
            can_edit,
            column_naming: bench
                .table
                .column_naming
                .as_ref()
                .map(|naming| self.name_field("workbench-label-key", naming)),
            fold: (is_table && folded > 0 && is_worth_folding && panes.shows(ScreenPart::Labels))
                .then(|| Button::new(fold, BenchIntent::Unfold(!choices.unfolded))),
            sort: (is_table && bench.has_many_nodes())
                .then(|| Button::new(order, BenchIntent::SortByName(is_best_first))),
            acted_on: acted_on.map(|node| (node.into(), shown.cluster.is_powered(node))),
            clock: self.clock().filter(|_| !self.has_console()),
            notes: self.notes(invitation),
            echo: bench.echo.as_ref().map(|step| Rc::new(Exchange::of(words, step))),
        }
    }

    fn layouts(self) -> Vec<Layout> {
        // The steps' own button stays while they are in front, so that there is a pressed one.
        let has_steps = self.explanation.is_some_and(|it| !it.too_large)
            || self.bench.layout(self.panes) == Layout::Steps;
        let is_offered = |&layout: &Layout| match layout {
            _ if !self.panes.offers(layout) => false,
            Layout::Steps => has_steps,
            Layout::Report => self.shown.coverage.is_imported || self.bench.layout(self.panes) == layout,
            _ => true,
        };
        [Layout::Report, Layout::Table, Layout::Map, Layout::Steps].into_iter().filter(is_offered).collect()
    }

    fn doubt(self) -> Option<String> {
        let explanation = self.judged().filter(|it| it.pod.decision.is_some())?;
        let is_contradicted = |it: &Uncertainty| matches!(it, Uncertainty::Placed | Uncertainty::Passed);
        match explanation.unsure.first()? {
            first if is_contradicted(first) => Some(self.words.say("report-pending-there")),
            _ => Some(self.words.say("unsure-label")),
        }
    }

    fn showing(self) -> Showing {
        let (state, reading, is_preview) =
            (&self.bench.state, &self.bench.previewer.reading, self.shown.is_preview);
        let file = &state.choices.file;
        let was_applied = || reading.is_applied || state.was_applied_as(file, state.text()).is_some();
        match () {
            () if reading.broken && is_preview && state.marks.last_valid.contains_key(file) => {
                Showing::Stale(self.words.say("workbench-stale"))
            }
            () if reading.broken => Showing::Stale(self.words.say("workbench-broken")),
            () if reading.changes && !self.panes.read_only && (!is_preview || was_applied()) => {
                Showing::Either(!is_preview)
            }
            () if is_preview => Showing::Preview,
            () => Showing::Live,
        }
    }

    fn headline(self) -> (Headline, Option<String>) {
        let (words, cluster) = (self.words, &self.shown.cluster);
        // Before there are verdicts, only the file's own pod is worth naming.
        let named = self.judged().or(self.explanation.filter(|_| self.bench.subject.source.is_some()));
        let Subject { departure, shortage, .. } = &self.bench.subject;
        let (key, name, node) = match (named, departure, shortage) {
            (Some(explanation), ..) => {
                let pod = &explanation.pod;
                let node = match explanation.home() {
                    _ if self.is_before_the_end() => Err(words.say("steps-undecided")),
                    Some(node) if cluster.snapshot().node(node).is_some() => Ok(node.to_owned()),
                    Some(node) => Err(words.say_with("workbench-no-such-node", &[("node", node.into())])),
                    None => Err(pod.phase.name().into()),
                };
                (&*pod.key, &owner(pod).name, node)
            }
            (None, Some(gone), _) => (&*gone.key, &gone.key.name, Err(words.say("workbench-pod-gone"))),
            (None, None, Some(Shortage { workload, .. })) if self.explanation.is_none() => {
                (workload, &workload.name, Err(words.say("workbench-missing-badge")))
            }
            (None, None, _) => {
                let count = cluster.snapshot().nodes().len();
                return (
                    Headline::Count(words.say_with("workbench-node-count", &[("count", count.into())])),
                    None,
                );
            }
        };
        let pods = self.pods_offered(key);
        let label = |key: &Key| {
            if key.namespace == "default" {
                key.name.clone()
            } else {
                format!("{}/{}", key.namespace, key.name)
            }
        };
        let chosen = pods.iter().position(|offered| *offered == key).unwrap_or(0);
        let announcement = format!("{name}: {}", node.as_ref().unwrap_or_else(|why| why));
        (
            Headline::Pod {
                pods: pods.into_iter().map(|key| (key.clone(), label(key))).collect(),
                chosen,
                node,
            },
            Some(announcement),
        )
    }

    /// A large cluster has too many to list, so there the waiting pods and the file's come first.
    fn pods_offered<'a>(&'a self, chosen: &'a Key) -> Vec<&'a Key> {
        let (cluster, key) = (&self.shown.cluster, |pod: &'a PodState| &*pod.key);
        if cluster.pods().nth(PODS_OFFERED).is_none() {
            return BTreeSet::from_iter(cluster.pods().map(key).chain([chosen])).into_iter().collect();
        }
        let waiting = self.shown.waiting().iter().map(Arc::as_ref);
        let ranked = [chosen].into_iter().chain(waiting).chain(self.shown.own.iter().map(|pod| &pod.key));
        let mut offered = BTreeSet::new();
        ranked.chain(cluster.pods().map(key)).filter(|key| offered.insert(*key)).take(PODS_OFFERED).collect()
    }

    fn notes(self, invitation: Option<String>) -> Vec<Note> {
        let Self { words, bench, shown, .. } = self;
        let stopped = shown.cluster.notices().into_iter().filter(|it| !matches!(it, Notice::Refused { .. }));
        let mut notes: Vec<_> = stopped.map(|notice| Note::warning(words.notice(&notice))).collect();
        if !self.draws_shortages() {
            notes.extend(shortage_lines(words, &shown.shortages).into_iter().map(bare).map(Note::warning));
        }
        notes.extend(self.about_configuration().map(Note::info));
        let file = &bench.state.choices.file;
        if self.showing() == Showing::Either(true)
            && bench.state.was_applied_as(file, bench.state.text()) == Some(false)
        {
            notes.push(Note::info(words.sentence("workbench-unapplied", &[("file", file.into())])));
        }
        notes.extend(self.missing_unit());
        notes.extend(invitation.map(bare).map(Note::info));
        if bench.table.editing.as_ref().is_some_and(|cell| matches!(cell.column, Column::Label(_))) {
            notes.push(Note::info(words.sentence("workbench-label-help", &[])));
        }
        notes
    }

    /// For a scheduler's configuration in the editor: why it is in that file, and why it shows no effect.
    fn about_configuration(self) -> impl Iterator<Item = Sentence> {
        let Self { words, bench, shown, panes, .. } = self;
        let spared = bench.spared_configuration().map(|edited| {
            let args = [("edited", edited.into()), ("file", (&bench.state.choices.file).into())];
            words.sentence("workbench-configure-spared", &args)
        });
        let hides_a_preview = !panes.read_only
            && bench.state.session.files().len() > 1
            && shown.cluster.pods().next().is_none();
        let idle = match () {
            () if !bench.has_configuration_open() || !shown.own.is_empty() => None,
            () if shown.is_preview => Some("workbench-configure-idle"),
            () => hides_a_preview.then_some("workbench-configure-no-pods"),
        };
        spared.into_iter().chain(idle.map(|id| words.sentence(id, &[])))
    }

    /// The map and a step have them beside the pods that wait.
    fn draws_shortages(self) -> bool {
        match self.bench.layout(self.panes) {
            Layout::Table => false,
            Layout::Map | Layout::Report => true,
            Layout::Steps => self.bench.step().is_some(),
        }
    }

    /// For the first node whose memory is a handful of bytes.
    fn missing_unit(self) -> Option<Note> {
        let mut nodes = self.shown.cluster.snapshot().nodes().iter().map(|info| &info.node);
        let (node, slip) =
            nodes.find_map(|node| Some((&node.name, MissingUnit::of(*node.allocatable.get("memory")?)?)))?;
        let label = self.words.say_with("problem-fix-write", &[("text", slip.meant.as_str().into())]);
        let edit =
            BenchIntent::EditNode(NodeEdit::SetMemory { node: node.clone(), amount: slip.meant.clone() });
        let note = Note::warning(bare(format!("`{node}` {}", self.words.missing_unit(&slip))));
        (!self.panes.read_only && self.bench.can_edit_node(node))
            .then(|| Note { button: Some(Button::new(label, edit)), ..note })
    }

    pub(super) fn glance(self) -> Vec<Glance> {
        let Some(explanation) = self.judged() else { return Vec::new() };
        let traced = explanation.trace.nodes.iter().map(|traced| traced.node.name.as_str());
        let exists = |name: &&str| self.shown.cluster.snapshot().node(name).is_some();
        let mut names: Vec<_> = traced.filter(exists).take(NODES_AT_A_GLANCE).collect();
        if let Some(home) = explanation.home().filter(|home| exists(home) && !names.contains(home)) {
            names.insert(0, home);
        }
        let glance = |name: &str| Glance {
            node: name.into(),
            brief: explanation.verdict(name).and_then(|verdict| Brief::of(explanation, verdict)),
            chosen: explanation.home() == Some(name),
            linked: self.bench.subject.linked_nodes.contains(name),
        };
        names.into_iter().map(glance).collect()
    }
}
