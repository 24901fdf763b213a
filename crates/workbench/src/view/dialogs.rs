//! The dialog that is open.

use grader::Kind;
use manifest::Node;
use words::Sentence;

use super::message::{Lessons, MessageView};
use super::page::course_failure;
use super::{Fault, HandoutView, Message, ShareView, VersionsView, WhatIfView};
use crate::App;
use crate::dialogs::{Dialog, ImportDialog, Imported, Reading};

const NODES_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    Import(ImportView),
    Export(ExportView),
    Share(Box<ShareView>),
    WhatIf(Box<WhatIfView>),
    Versions(VersionsView),
    Solution(SolutionView),
    CourseFailed(Message),
    /// The work on screen could not be stored as a version, and is about to be replaced.
    Unstored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportView {
    /// The names of the files. With none, there is a text area.
    pub files: Vec<String>,
    pub is_reading: bool,
    pub outcome: Option<Result<ImportSummary, Fault>>,
    /// For a scheduler's message that was pasted alone: each one explained, and what else to paste.
    pub messages: Option<(Vec<MessageView>, Sentence)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportSummary {
    pub understood: Vec<String>,
    pub assumed: Vec<String>,
    /// The first few, each with its labels.
    pub nodes: Vec<(String, String)>,
    pub more_nodes: usize,
    /// Whether it is added to the cluster on screen. `None` where there is no choice.
    pub joins: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportView {
    /// Of the scenario file. The snapshot is offered with it.
    pub handout: HandoutView,
    pub has_manifests: bool,
    /// What the manifests leave out.
    pub caveats: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionView {
    pub text: String,
    pub is_yaml: bool,
    /// What the button that puts it in place says.
    pub action: String,
}

impl App {
    pub(super) fn dialog_view(&self) -> Option<DialogView> {
        let words = &*self.words;
        if self.open().is_some_and(|open| open.is_asking()) {
            return Some(DialogView::Unstored);
        }
        Some(match self.dialog.as_ref()? {
            Dialog::Import(import) => DialogView::Import(import_view(import, self.lessons())),
            Dialog::Export(export) => DialogView::Export(ExportView {
                handout: self.handout_view(export.handout.result(), export.with_history),
                has_manifests: !export.manifests.is_running(),
                caveats: export.caveats(words),
            }),
            Dialog::Share(share) => DialogView::Share(self.share_view(share)?.into()),
            Dialog::WhatIf(what_if) => DialogView::WhatIf(self.what_if_view(what_if)?.into()),
            Dialog::Versions => DialogView::Versions(self.versions_view(self.open()?)),
            Dialog::CourseFailed(failure) => DialogView::CourseFailed(course_failure(words, failure)),
            Dialog::Solution => {
                let exercise = &self.open()?.attempt.as_ref()?.exercise;
                let action = match exercise.kind {
                    Kind::Write | Kind::Fix => words.say("site-solution-use"),
                    Kind::Cluster | Kind::Terminal => words.say("site-solution-run"),
                    Kind::Predict => words.say("site-solution-pick"),
                };
                let text = exercise.solution.trim_end().into();
                DialogView::Solution(SolutionView {
                    text,
                    is_yaml: exercise.kind.is_about_a_manifest(),
                    action,
                })
            }
        })
    }
}

fn import_view(import: &ImportDialog, lessons: Lessons) -> ImportView {
    let job = import.job.as_ref().map(|(_, job)| job);
    let messages = match job.and_then(|job| job.result()) {
        Some(Ok(Reading { imported: Imported::Messages(messages), .. })) => Some((
            messages.iter().map(|message| MessageView::of(message, lessons)).collect(),
            lessons.words.sentence("report-bare-message", &[("dump", manifest::DUMP_COMMAND.into())]),
        )),
        _ => None,
    };
    let summary = |Reading { imported, understood, assumed, joins }: &Reading| {
        let nodes = match imported {
            Imported::Work(opened) => opened.state.session.cluster().snapshot().nodes(),
            Imported::File(..) | Imported::Messages(_) => &[],
        };
        ImportSummary {
            understood: understood.clone(),
            assumed: assumed.clone(),
            joins: *joins,
            nodes: nodes
                .iter()
                .take(NODES_SHOWN)
                .map(|info| (info.node.name.clone(), labels(&info.node)))
                .collect(),
            more_nodes: nodes.len().saturating_sub(NODES_SHOWN),
        }
    };
    ImportView {
        files: import.files.iter().map(|file| file.name.clone()).collect(),
        is_reading: job.map_or(!import.files.is_empty(), |job| job.is_running()),
        outcome: job
            .and_then(|job| job.result())
            .filter(|_| messages.is_none())
            .map(|outcome| outcome.as_ref().map(summary).map_err(Fault::clone)),
        messages,
    }
}

/// The user's own labels first, since the line is cut where the room ends.
fn labels(node: &Node) -> String {
    let mut labels: Vec<_> = node.labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
    labels.sort_by_key(|label| label.contains("kubernetes.io/"));
    labels.join("  ")
}
