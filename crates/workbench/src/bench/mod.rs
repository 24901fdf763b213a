//! The editor, the nodes, the reasons and the terminal, over one session.

mod columns;
mod commands;
mod files;
mod fixes;
mod mentions;
mod needed_parts;
mod panes;
mod previewed_cluster;
mod previewer;
mod report;
mod rows;
mod scheduler;
mod script;
mod stepper;
mod subject;
mod table;

use std::rc::Rc;
use std::sync::Arc;

pub use columns::Column;
pub(crate) use columns::repeats_a_label;
pub(crate) use files::Naming;
use manifest::{Completions, FieldPath, Vocabulary};
pub(crate) use mentions::Mentions;
pub(crate) use panes::{Panes, Picks};
pub(crate) use previewed_cluster::{PreviewedCluster, assign_colours, colour_of, owner};
use scenario::{Revision, Session, Step};
pub(crate) use scheduler::{Configuration, has_curve, has_settings};
pub use scheduler::{SchedulerIntent, Setting};
pub use stepper::StepIntent;
pub(crate) use subject::Subject;
pub(crate) use table::{CellEdit, Table, cell_text};

use crate::formats::Reason;
use crate::view::Transcript;
use crate::work::{Choices, FileMarks, Unsent};
use crate::{BenchIntent, Focus, Layout, Pace, Tab};
use fixes::FixSearch;
use previewer::Previewer;
use report::Reporter;
use rows::HeldRows;
use script::{QueuedCommand, Script};
use stepper::{LAST_STEP, Stepper};

const FIRST_FILE: &str = "pod.yaml";

/// The part of a bench that is stored. A clone is cheap.
#[derive(Clone)]
pub(crate) struct State {
    pub session: Session,
    pub marks: FileMarks,
    pub choices: Choices,
    pub unsent: Unsent,
}

pub(crate) struct Bench {
    pub state: State,
    pub script: Script,
    pub previewer: Previewer,
    pub subject: Subject,
    pub fixes: Option<FixSearch>,
    /// Set while the report is on show.
    pub reporter: Option<Reporter>,
    pub table: Table,
    pub stepper: Stepper,
    pub pointed: Vec<FieldPath>,
    /// The command that the last click stood for.
    pub echo: Option<Arc<Step>>,
    pub file_naming: Option<Naming>,
    pub transcript: Transcript,
    /// Work that has just left the screen, for the workspace to keep as versions.
    pub displaced: Vec<(Reason, State)>,
    pub focus_request: Option<Focus>,
    pub cursor: Option<usize>,
    /// Whether the user selected the pod, or the page turned to it after a command.
    pinned: bool,
    /// How many times a slider has been let go.
    drags: u64,
    vocabulary: Option<(Revision, Rc<Vocabulary>)>,
}

impl Bench {
    pub(crate) fn new(mut state: State) -> Self {
        state.choices.columns.truncate(table::MOST_ADDED_COLUMNS);
        let previewer = Previewer::new(&state.session);
        let mut bench = Self {
            subject: Subject::none(previewer.shown.clone()),
            previewer,
            state,
            script: Script::default(),
            fixes: None,
            reporter: None,
            table: Table::default(),
            stepper: Stepper::default(),
            pointed: Vec::new(),
            echo: None,
            file_naming: None,
            transcript: Transcript::default(),
            displaced: Vec::new(),
            focus_request: None,
            cursor: None,
            pinned: false,
            drags: 0,
            vocabulary: None,
        };
        bench.tidy_files();
        bench
    }

    pub(crate) fn handle(&mut self, intent: BenchIntent, panes: &Panes) {
        if !panes.allow(&intent, &self.state) {
            return;
        }
        self.table.held_rows.take_if(|_| !HeldRows::outlast(&intent));
        let choices = &mut self.state.choices;
        match intent {
            BenchIntent::Run(text) if kubectl::is_manifest(&text) => self.state.unsent.paste = Some(text),
            BenchIntent::TypeAtPrompt(text) => self.state.unsent.prompt = text,
            BenchIntent::Run(text) => {
                self.enqueue(kubectl::commands(&text).into_iter().map(QueuedCommand::Typed))
            }
            BenchIntent::TakePaste(take) => self.take_paste(take),
            BenchIntent::Wait(seconds) => self.enqueue([QueuedCommand::Click(format!("sleep {seconds}"))]),
            BenchIntent::Stop => self.stop(),
            BenchIntent::Undo => self.travel(Session::undo),
            BenchIntent::Redo => self.travel(Session::redo),
            BenchIntent::GoTo(count) => self.travel(|session| session.go_to(count.max(panes.given))),

            BenchIntent::Type { file, text, cursor } => {
                // Whoever changes a rule wants to see what comes of it, unless they are on a step or have asked to guess.
                choices.step = match choices.step {
                    _ if choices.asks => 0,
                    0 => LAST_STEP,
                    step => step,
                };
                (self.cursor, self.stepper) = (cursor, Stepper::default());
                self.type_in(file, text);
            }
            BenchIntent::Cursor(cursor) => self.cursor = cursor,
            BenchIntent::QuickFix(edit, text) => self.quick_fix(&edit, &text),
            BenchIntent::ApplyFix(fix) => self.apply_fix(&fix),
            BenchIntent::Apply if panes.is_exam => self.apply_plainly(),
            BenchIntent::Apply => self.apply(),
            BenchIntent::OpenFile(file) => self.open_file(file),
            BenchIntent::NameFile { rename } => self.file_naming = Some(Naming::new(rename, &choices.file)),
            BenchIntent::FileNamed(name) => self.name_file(name),
            BenchIntent::DeleteFile => self.delete_file(),

            BenchIntent::EditNode(edit) => self.edit_node(edit),
            BenchIntent::EditCell { node, column, typed } => self.edit_cell(node, column, typed),
            BenchIntent::CellEdited { node, column, text } => self.end_cell_edit(node, column, text),
            BenchIntent::NameColumn => self.table.column_naming = Some(Naming::default()),
            BenchIntent::ColumnNamed(key) => self.add_column(key),

            BenchIntent::Point(paths) => self.pointed = paths,
            BenchIntent::Reveal(offset) => self.focus_editor(Some(offset)),
            BenchIntent::SelectPod(pod) => self.select_pod(pod),
            BenchIntent::SelectNode(node) => choices.node = Some(node),
            BenchIntent::MoveSelection(by) => self.move_selection(by),
            BenchIntent::ShowLiveCluster(live) => {
                choices.pod = None;
                choices.shows_live_cluster.insert(choices.file.clone(), live);
            }
            BenchIntent::Show(tab) => choices.tab = Some(tab),
            BenchIntent::ShowTimeline(shown) => choices.timeline = shown,
            BenchIntent::Arrange(layout) => self.arrange(layout),
            BenchIntent::Steps(intent) => self.handle_step(intent),
            BenchIntent::Scheduler(intent) => self.handle_scheduler(intent, panes),
            BenchIntent::Filter(text) => choices.filter = text,
            BenchIntent::SortByName(by_name) => choices.by_name = by_name,
            BenchIntent::Unfold(unfolded) => choices.unfolded = unfolded,
            BenchIntent::Group(key) => choices.grouping = Some(key),
            BenchIntent::ShowRows(first, count) => self.table.rows = (first, count),
            BenchIntent::ShowMoreOfMap => self.table.map_pages += 1,
            BenchIntent::ShowMoreCases => self.show_more_cases(),
            BenchIntent::ShowNodesFor(pod) => {
                self.select_pod(pod);
                self.arrange(Layout::Table);
                self.focus_request = Some(Focus::Reasons);
            }
        }
        self.tidy_files();
    }

    /// What follows a change: waiting commands run, the open file is previewed, and a pod is explained.
    pub(crate) fn work(&mut self, pace: Pace, panes: &Panes) {
        self.run_script(pace.slice());
        if panes.is_exam {
            return;
        }
        self.previewer.follow(&mut self.state, panes.conceals(), pace.slice());
        self.play_on((pace.clock)());
        self.choose_subject(panes);
        self.bring_back_needed_parts(panes);
        if self.layout(panes) == Layout::Report {
            self.fixes = None;
            self.write_report(pace.slice());
        } else {
            self.reporter = None;
            self.look_for_fixes(pace, panes);
        }
    }

    /// When [`Self::work`] next has something to do.
    pub(crate) fn due(&self) -> Option<u64> {
        let is_busy = self.script.progress().is_some()
            || self.previewer.is_busy()
            || self.reporter.as_ref().is_some_and(Reporter::is_busy);
        [is_busy.then_some(0), self.fixes.as_ref().and_then(FixSearch::due), self.stepper.due()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Completions in a manifest, from the cluster of the moment.
    pub(crate) fn complete(&mut self, text: &str, offset: usize) -> Completions {
        let session = &self.state.session;
        self.vocabulary.take_if(|(revision, _)| *revision != session.revision());
        let (_, known) =
            self.vocabulary.get_or_insert_with(|| (session.revision(), vocabulary(session).into()));
        manifest::complete(text, offset, known)
    }

    fn focus_editor(&mut self, offset: Option<usize>) {
        self.state.choices.tab = Some(Tab::Editor);
        self.focus_request = Some(Focus::Editor(offset));
    }

    /// The open file is one that exists, if any does, and nothing is noted of one that doesn't.
    fn tidy_files(&mut self) {
        let State { session, marks, choices, .. } = &mut self.state;
        let files = session.files();
        if !files.contains_key(&choices.file) {
            choices.file = files.keys().next().map_or(FIRST_FILE, String::as_str).into();
        }
        for by_file in [&mut marks.generated, &mut marks.applied, &mut marks.last_valid] {
            by_file.retain(|name, _| files.contains_key(name));
        }
        choices.shows_live_cluster.retain(|name, _| files.contains_key(name));
    }
}

pub(crate) fn vocabulary(session: &Session) -> Vocabulary {
    let cluster = session.cluster();
    let names = |kind| cluster.keys(kind, None).into_iter().map(|key| key.name.clone());
    let mut known = Vocabulary::default();
    cluster.snapshot().nodes().iter().for_each(|info| known.add_node(&info.node));
    cluster.pods().for_each(|pod| known.add_pod(&pod.pod));
    known.priority_classes.extend(names("PriorityClass"));
    known.runtime_classes.extend(names("RuntimeClass"));
    known.storage_classes.extend(names("StorageClass"));
    known.claims.extend(names("PersistentVolumeClaim"));
    known.volumes.extend(names("PersistentVolume"));
    known.profiles.extend(cluster.snapshot().profiles().iter().map(|profile| profile.name.clone()));
    known.namespaces.extend(names("Namespace"));
    known
}
