//! Keeps the cluster on show in step with the open file and the session.
//!
//! A file is previewed until it has been applied. From then on the cluster is shown as it is, with whatever later
//! commands did to it, until the file is changed again. The user can choose either at any time.

use std::rc::Rc;

use manifest::{FieldPath, Problem, Span};
use scenario::{Preview, PreviewAction, Refused, Revision, Session};

use super::State;
use super::previewed_cluster::{PreviewedCluster, assign_colours};
use crate::job::{Job, Slice};

/// What was found in one text of the open file.
#[derive(Default)]
pub(crate) struct Reading {
    pub text: Rc<str>,
    pub problems: Vec<Problem>,
    /// What the button's command would refuse, at the name of the object.
    pub refusals: Vec<(Span, Refused)>,
    pub broken: bool,
    /// What the button would run, and do.
    pub button: Option<(String, PreviewAction)>,
    /// Whether that would change anything.
    pub changes: bool,
    /// Whether a pod or a workload of the file is in the cluster.
    pub is_applied: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Preview,
    Live,
    /// For a file that a command wrote: a copy of what runs, or else the start of something new.
    LiveIfApplied,
    /// The live cluster, with no more of the file than the labels that it mentions.
    Concealed,
}

/// All that a preview depends on.
#[derive(Clone, PartialEq)]
struct Basis {
    revision: Revision,
    file: String,
    text: Rc<str>,
    is_edit: bool,
    showing: Showing,
}

/// What was found in the text, and a cluster if there is a new one to show.
type Findings = (Reading, Option<(Basis, Preview, bool)>);

pub(crate) struct Previewer {
    pub reading: Reading,
    pub shown: Rc<PreviewedCluster>,
    /// What the last job was begun on.
    basis: Option<Basis>,
    /// What `shown` was made from. While the file has errors, that is its last text without.
    shown_basis: Option<Basis>,
    job: Option<Job<Findings>>,
}

impl Previewer {
    pub(super) fn new(session: &Session) -> Self {
        let shown = Rc::new(PreviewedCluster::plain(session.cluster().clone(), None));
        Self { reading: Reading::default(), shown, basis: None, shown_basis: None, job: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The command of the open file's button, if it has been worked out for things as they now stand.
    pub(super) fn command_for(&self, state: &State) -> Option<String> {
        let is_current =
            self.basis.as_ref().is_some_and(|basis| *basis == Basis::of(state, state.text(), false));
        self.reading.button.as_ref().filter(|_| is_current && !self.is_busy()).map(|(line, _)| line.clone())
    }

    pub(super) fn follow(&mut self, state: &mut State, conceals: bool, slice: Slice) {
        let basis = Basis::of(state, state.text(), conceals);
        if self.basis.as_ref() != Some(&basis) {
            let mut fallback = Basis::of(state, &self.last_valid(state), conceals);
            // `--validate=false` applies a text that has errors.
            if basis.showing == Showing::Live {
                fallback.showing = Showing::Live;
            }
            let fallback = (self.shown_basis.as_ref() != Some(&fallback)).then_some(fallback);
            self.job = Some(Job::new(try_out(state.session.clone(), basis.clone(), fallback)));
            self.basis = Some(basis);
        }
        let Some((reading, news)) = Job::finish(&mut self.job, slice) else { return };
        if let Some((basis, preview, is_preview)) = news {
            let (real, conceals) = (state.session.cluster(), basis.showing == Showing::Concealed);
            let shown = PreviewedCluster::of(preview, is_preview, real, &self.shown);
            self.shown = Rc::new(if conceals { shown.concealed(real) } else { shown });
            self.shown_basis = Some(basis);
            assign_colours(&mut state.choices.colours, &self.shown.cluster);
        }
        let valid = self.shown_basis.as_ref().filter(|shown| reading.broken && !shown.text.trim().is_empty());
        match valid {
            Some(valid) => state.marks.last_valid.insert(valid.file.clone(), String::from(&*valid.text)),
            None => state.marks.last_valid.remove(&state.choices.file),
        };
        self.reading = reading;
    }

    fn last_valid(&self, State { marks, choices, .. }: &State) -> Rc<str> {
        let shown = self.shown_basis.as_ref().filter(|shown| shown.file == choices.file);
        let stored = || marks.last_valid.get(&choices.file).map_or("", String::as_str).into();
        shown.map_or_else(stored, |shown| shown.text.clone())
    }
}

impl Basis {
    fn of(state: &State, text: &str, conceals: bool) -> Self {
        let (session, file) = (&state.session, &state.choices.file);
        let showing =
            match state.choices.shows_live_cluster.get(file).copied().or(state.was_applied_as(file, text)) {
                _ if conceals => Showing::Concealed,
                Some(true) => Showing::Live,
                None if state.is_generated(file, text) => Showing::LiveIfApplied,
                _ => Showing::Preview,
            };
        let is_edit = session.shell().save_command(file).is_some();
        Self { revision: session.revision(), file: file.clone(), text: text.into(), is_edit, showing }
    }
}

/// `fallback` is what to show if the text has errors. Without one, the cluster on show then stays.
async fn try_out(session: Session, mut basis: Basis, fallback: Option<Basis>) -> Findings {
    let mut preview = Preview::of(session.shell(), &basis.file, &basis.text).await;
    let mut reading = Reading::of(basis.text.clone(), &preview);
    if basis.showing == Showing::Concealed {
        // Which pods the API server lets in may be the very question.
        reading.refusals.clear();
    }
    if reading.broken {
        let Some(fallback) = fallback else { return (reading, None) };
        basis = fallback;
        preview = Preview::of(session.shell(), &basis.file, &basis.text).await;
    }
    let is_preview = preview.changes
        && match basis.showing {
            Showing::Preview | Showing::Concealed => true,
            Showing::Live => false,
            Showing::LiveIfApplied => !preview.is_applied && !basis.is_edit,
        };
    if !is_preview {
        preview = Preview::live(session.shell(), &basis.text).await;
    }
    (reading, Some((basis, preview, is_preview)))
}

impl Reading {
    fn of(text: Rc<str>, preview: &Preview) -> Self {
        let name = FieldPath::of(&["metadata", "name"]);
        let at_name = |(entry, why): &(usize, Refused)| {
            (preview.manifest.objects[*entry].source.span(&name), why.clone())
        };
        Self {
            text,
            problems: preview.manifest.problems.clone(),
            refusals: preview.refusals.iter().map(at_name).collect(),
            broken: preview.is_broken(),
            button: Some((preview.command.clone(), preview.action.clone())),
            changes: preview.changes,
            is_applied: preview.is_applied,
        }
    }
}
