//! The pod that the page is about: which one it is, why it is where it is, or what became of it.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use cluster::{Departure, DepartureCause, Key, PodState};
use explain::{Explanation, Shortage, SpecSource, Step};
use manifest::FieldPath;
use placement::{NodeInfo, Snapshot};

use super::previewed_cluster::most_telling;
use super::{Bench, Mentions, Panes, PreviewedCluster};
use crate::work::Choices;

pub(crate) struct Subject {
    /// The cluster that all of this is about.
    pub shown: Rc<PreviewedCluster>,
    pub explanation: Option<Explanation>,
    /// Its spec in the open file.
    pub source: Option<SpecSource>,
    pub mentions: Mentions,
    /// The pod that would be explained if it were still there, or that the explained one has replaced.
    pub departure: Option<Departure>,
    /// That of the pod's workload. With no pod, that of the workload which should have made one.
    pub shortage: Option<Shortage>,
    /// The nodes that match the rule under the editor's cursor.
    pub linked_nodes: BTreeSet<String>,
    under_cursor: Option<FieldPath>,
    best_first: OnceCell<Vec<Arc<NodeInfo>>>,
    steps: OnceCell<Vec<Step>>,
}

impl Subject {
    pub(super) fn none(shown: Rc<PreviewedCluster>) -> Self {
        Self {
            mentions: shown.mentions.clone(),
            shown,
            explanation: None,
            source: None,
            shortage: None,
            departure: None,
            linked_nodes: BTreeSet::new(),
            under_cursor: None,
            best_first: OnceCell::new(),
            steps: OnceCell::new(),
        }
    }

    fn of(shown: Rc<PreviewedCluster>, pod: &PodState, earlier: &[&Snapshot]) -> Self {
        let explanation = Explanation::given(&shown.cluster, &shown.coverage, pod, earlier);
        let entry = shown.entry_of(&pod.key);
        Self {
            source: entry.and_then(|entry| SpecSource::new(&entry.object, entry.source.clone())),
            mentions: match explanation.too_large {
                true => Mentions::default(),
                false => Mentions::of(shown.cluster.snapshot(), &pod.pod),
            },
            explanation: Some(explanation),
            shortage: None,
            departure: None,
            linked_nodes: BTreeSet::new(),
            under_cursor: None,
            best_first: OnceCell::new(),
            steps: OnceCell::new(),
            shown,
        }
    }

    fn follow_cursor(&mut self, cursor: Option<usize>) {
        let path = self.source.as_ref().zip(cursor).and_then(|(source, at)| source.path_at(at));
        if path != self.under_cursor {
            let rule = self.explanation.as_ref().zip(path.as_ref());
            self.linked_nodes = rule.map(|(it, path)| it.matching(path)).unwrap_or_default();
            self.under_cursor = path;
        }
    }

    /// The nodes by their verdicts. It is worked out once, since a large table asks again as it scrolls.
    pub(super) fn best_first(&self) -> &[Arc<NodeInfo>] {
        self.best_first.get_or_init(|| {
            let mut nodes = self.shown.cluster.snapshot().nodes().to_vec();
            nodes
                .sort_by_cached_key(|info| Some(self.explanation.as_ref()?.verdict(&info.node.name)?.rank()));
            nodes
        })
    }

    /// Empty if there is no pod, or too much to say of it.
    pub(crate) fn steps(&self) -> &[Step] {
        let explanation = self.explanation.as_ref().filter(|explanation| !explanation.too_large);
        self.steps.get_or_init(|| explanation.map(Explanation::steps).unwrap_or_default())
    }

    pub(super) fn key(&self) -> Option<&Key> {
        self.explanation.as_ref().map(|explanation| &*explanation.pod.key)
    }
}

impl Bench {
    /// Brings the subject and the linked nodes up to date with the cluster on show, the selection and the cursor.
    pub(super) fn choose_subject(&mut self, panes: &Panes) {
        let (shown, choices) = (self.previewer.shown.clone(), &mut self.state.choices);
        let cursor = self.cursor.filter(|_| !self.previewer.reading.broken && !self.previewer.is_busy());
        let holds_cursor =
            |at| shown.entries.iter().position(|(_, entry)| entry.source.path_at(at).is_some());
        if let Some(entry) = cursor.and_then(holds_cursor).filter(|&entry| entry != choices.entry) {
            (choices.entry, choices.pod) = (entry, None);
        }
        let (pod, departure) = if panes.conceals() { (None, None) } else { choose(&shown, choices) };
        if !Rc::ptr_eq(&self.subject.shown, &shown) || self.subject.key() != pod.map(|pod| &*pod.key) {
            self.stepper.forget_guesses();
            let mut earlier =
                vec![self.state.session.cluster().snapshot(), self.subject.shown.cluster.snapshot()];
            earlier.extend(self.subject.explanation.as_ref().map(|last| &last.then));
            self.subject = match pod {
                Some(pod) => Subject::of(shown.clone(), pod, &earlier),
                None => Subject::none(shown.clone()),
            };
        }
        self.subject.departure = departure.cloned();
        self.subject.shortage = match pod {
            Some(pod) => pod.workload.as_ref().and_then(|workload| shown.shortage_of(workload)),
            None if panes.conceals() => None,
            None => own_shortage(&shown, choices).or(shown.shortages.first().filter(|_| departure.is_none())),
        }
        .cloned();
        self.subject.follow_cursor(cursor);
    }

    pub(super) fn select_pod(&mut self, pod: Key) {
        let choices = &mut self.state.choices;
        (choices.pod, choices.node, choices.step, self.pinned) =
            (Some((pod.namespace, pod.name)), None, 0, true);
    }

    /// The node that the user selected, or else the one most worth a look.
    pub(crate) fn selected_node(&self) -> Option<&str> {
        let exists = |node: &&str| self.subject.shown.cluster.snapshot().node(node).is_some();
        let chosen = self.state.choices.node.as_deref();
        let selected = chosen.filter(exists).or_else(|| self.row_in_place_of(chosen?));
        selected.or_else(|| self.subject.explanation.as_ref()?.most_telling_node())
    }
}

/// The selected pod, or else one of the object under the cursor, of the file, or of the cluster. Where that is gone,
/// the page says so, and doesn't turn to a stranger.
fn choose<'a>(
    shown: &'a PreviewedCluster,
    choices: &Choices,
) -> (Option<&'a PodState>, Option<&'a Departure>) {
    let cluster = &shown.cluster;
    let departed = |key: &Key| {
        cluster.departures().rfind(|gone| *gone.key == *key || gone.workload.as_deref() == Some(key))
    };
    let with_its_forerunner = |pod: &'a PodState| (Some(pod), replaced_by(shown, pod));
    if let Some(key) = choices.pod.as_ref().map(|(namespace, name)| Key::pod(namespace, name)) {
        if let Some(pod) = cluster.pod(&key) {
            return with_its_forerunner(pod);
        }
        if let Some(gone) = departed(&key) {
            let siblings =
                cluster.pods().filter(|pod| pod.workload.is_some() && pod.workload == gone.workload);
            return (most_telling(siblings), Some(gone));
        }
    }
    if let Some(pod) = shown.own_pod_to_explain(Some(choices.entry)) {
        return with_its_forerunner(pod);
    }
    if let Some(gone) = shown.entries.get(choices.entry).and_then(|(key, _)| departed(key)) {
        return (None, Some(gone));
    }
    if shown.entries.get(choices.entry).is_some_and(|(key, _)| shown.shortage_of(key).is_some()) {
        return (None, None);
    }
    let own_departure = || shown.entries.iter().find_map(|(key, _)| departed(key));
    match (shown.own_pod_to_explain(None), own_departure()) {
        (Some(pod), _) => with_its_forerunner(pod),
        (None, Some(gone)) => (None, Some(gone)),
        (None, None) if own_shortage(shown, choices).is_some() => (None, None),
        (None, None) => {
            most_telling(cluster.pods()).map_or((None, cluster.departures().next_back()), with_its_forerunner)
        }
    }
}

/// That of the object under the cursor, or else of another in the file.
fn own_shortage<'a>(shown: &'a PreviewedCluster, choices: &Choices) -> Option<&'a Shortage> {
    let mut entries = shown.entries.get(choices.entry).into_iter().chain(&shown.entries);
    entries.find_map(|(key, _)| shown.shortage_of(key))
}

/// The last pod of the same workload to be driven out, if that was as this one was placed.
fn replaced_by<'a>(shown: &'a PreviewedCluster, pod: &PodState) -> Option<&'a Departure> {
    use DepartureCause::{Evicted, NodeGone, Preempted, Taint};
    let decided = pod.decision.as_ref().filter(|_| pod.workload.is_some())?.at;
    let mut departures =
        shown.cluster.departures().filter(|gone| gone.workload == pod.workload && gone.at == decided);
    departures.rfind(|gone| matches!(gone.cause, Evicted | Taint(..) | Preempted { .. } | NodeGone))
}
