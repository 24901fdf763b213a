//! The Scheduler panel. Each change in it is the `kube-scheduler` command that does the same.

mod configuration;

use std::sync::Arc;

use cluster::{Cluster, Key};
pub use configuration::Setting;
pub(crate) use configuration::{Configuration, has_curve, has_settings};
use grader::ScreenPart;
use manifest::{DEFAULT_SCHEDULER, Profile};
use scenario::{PreviewAction, delete_command};

use super::script::QueuedCommand;
use super::{Bench, Panes, State};
use crate::formats::digest;
use crate::{BenchIntent, Intent, Layout};

const FILE: &str = "scheduler.yaml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SchedulerIntent {
    /// Opens the panel, or closes it.
    Show(bool),
    /// Turns to the profile of this name.
    ShowProfile(String),
    /// In the profile on show. Until [`Self::Release`], each move of one weight takes the place of the last.
    Set(Setting),
    /// A slider has been let go.
    Release,
    /// Opens the configuration in the editor.
    OpenAsFile,
    /// Writes the name of the profile on show into the open file, for the pod in hand.
    UseProfile,
    /// Deletes the open file's pods and workloads from the cluster, so that they are previewed again.
    PreviewAgain,
}

impl From<SchedulerIntent> for Intent {
    fn from(intent: SchedulerIntent) -> Self {
        Self::Bench(BenchIntent::Scheduler(intent))
    }
}

/// A setting on its way to becoming a command.
#[derive(Clone)]
pub(crate) struct Tuning {
    pub profile: String,
    pub setting: Setting,
    /// How many times a slider had been let go before it.
    drag: u64,
}

impl Tuning {
    /// Whether both are moves of one slider, which was not let go in between.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let (Setting::Weight(plugin, _), Setting::Weight(other, _)) = (&self.setting, &earlier.setting)
        else {
            return false;
        };
        (self.drag, &self.profile, plugin) == (earlier.drag, &earlier.profile, other)
    }
}

impl Bench {
    /// Where nothing can be changed, only a configured scheduler is worth a look.
    pub(crate) fn offers_scheduler(&self, panes: &Panes) -> bool {
        panes.shows(ScreenPart::Scheduler)
            && (!panes.read_only || self.state.session.cluster().snapshot().config().is_some())
    }

    /// Of the scheduler that runs: the one that the user turned to, or else that of the pod in hand, or the first.
    pub(crate) fn profile_on_show(&self) -> &Arc<Profile> {
        let snapshot = self.state.session.cluster().snapshot();
        let chosen =
            snapshot.profiles().iter().find(|it| Some(&it.name) == self.state.choices.profile.as_ref());
        let own = || snapshot.profile(&self.subject.mentions.pod.as_ref()?.spec);
        chosen.or_else(own).unwrap_or(&snapshot.profiles()[0])
    }

    pub(crate) fn has_configuration_open(&self) -> bool {
        matches!(self.previewer.reading.button, Some((_, PreviewAction::Configure)))
    }

    /// The open file's pods and workloads that are in the cluster.
    pub(crate) fn applied_workloads(&self) -> impl Iterator<Item = &Key> {
        let entries =
            self.subject.shown.entries.iter().filter(|(_, entry)| entry.object.pod_spec().is_some());
        entries.map(|(key, _)| key).filter(|key| self.state.session.cluster().contains(key))
    }

    pub(super) fn handle_scheduler(&mut self, intent: SchedulerIntent, panes: &Panes) {
        match intent {
            SchedulerIntent::Show(is_open) => {
                self.state.choices.scheduler = is_open;
                // A prediction's nodes are picked in the table.
                if is_open && !panes.conceals() {
                    self.arrange(Layout::Map);
                }
            }
            SchedulerIntent::ShowProfile(name) => self.state.choices.profile = Some(name),
            SchedulerIntent::Set(setting) => self.tune(setting),
            SchedulerIntent::Release => self.drags += 1,
            SchedulerIntent::OpenAsFile => self.open_configuration(),
            SchedulerIntent::UseProfile => {
                if let Some(text) = self.text_with_profile() {
                    self.write(self.state.choices.file.clone(), text);
                }
            }
            SchedulerIntent::PreviewAgain => self.preview_again(),
        }
    }

    fn tune(&mut self, setting: Setting) {
        // The preview of another configuration would hide what this one does.
        if self.has_configuration_open() {
            self.state.choices.shows_live_cluster.insert(self.state.choices.file.clone(), true);
        }
        let tuning = Tuning { profile: self.profile_on_show().name.clone(), setting, drag: self.drags };
        self.enqueue([QueuedCommand::Tune(tuning)]);
    }

    /// The files that Open as YAML wrote for this cluster's configuration, and that nobody has typed in since.
    fn files_in_step_with(&self, cluster: &Cluster) -> Vec<String> {
        let is_written = |name: &String, text: &String| {
            name.starts_with("scheduler")
                && self.state.is_generated(name, text)
                && *text == Configuration::of(cluster).yaml()
        };
        let files = self.state.session.files().iter();
        files.filter(|(name, text)| is_written(name, text)).map(|(name, _)| name.clone()).collect()
    }

    pub(super) fn keep_configuration_in_step(&mut self, before: &Cluster) {
        for name in self.files_in_step_with(before) {
            let State { session, marks, .. } = &mut self.state;
            let text = Configuration::of(session.cluster()).yaml();
            marks.generated.insert(name.clone(), digest(&text));
            session.write_file(name, text);
        }
    }

    /// The edited file that Open as YAML left alone, if it wrote the open one instead.
    pub(crate) fn spared_configuration(&self) -> Option<&'static str> {
        let State { session, choices, .. } = &self.state;
        let is_edited = session.files().get(FILE).is_some_and(|text| !self.state.is_generated(FILE, text));
        (is_edited && self.files_in_step_with(session.cluster()).contains(&choices.file)).then_some(FILE)
    }

    /// A file that someone has typed in is never written over.
    fn open_configuration(&mut self) {
        let (text, state) = (Configuration::of(self.state.session.cluster()).yaml(), &self.state);
        let is_free = |name: &String| {
            state.session.files().get(name).is_none_or(|old| *old == text || state.is_generated(name, old))
        };
        let numbered = (2..).map(|number| format!("scheduler-{number}.yaml"));
        let name = [FILE.into()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let mark = digest(&text);
        self.write(name.clone(), text);
        self.state.marks.generated.insert(name.clone(), mark);
        self.state.choices.shows_live_cluster.insert(name.clone(), true);
        self.open_file(name);
        self.focus_editor(None);
    }

    /// `None` unless the pod in hand comes from the open file, as that now stands.
    fn text_with_profile(&self) -> Option<String> {
        self.previewer.command_for(&self.state).filter(|_| !self.previewer.reading.broken)?;
        let (entry, name) = (self.subject.shown.entry_of(self.subject.key()?)?, &self.profile_on_show().name);
        let mut document = entry.typed.clone();
        let spec = entry.object.pod_spec_path()?.lookup_mut(&mut document)?.as_object_mut()?;
        match name.as_str() {
            DEFAULT_SCHEDULER => spec.remove("schedulerName"),
            _ => spec.insert("schedulerName".into(), name.as_str().into()),
        };
        advice::rewritten(self.state.text(), entry, &document)
    }

    fn preview_again(&mut self) {
        let workloads = Vec::from_iter(self.applied_workloads().cloned());
        if !workloads.is_empty() {
            let command = delete_command(self.state.session.shell(), &workloads);
            let choices = &mut self.state.choices;
            choices.shows_live_cluster.insert(choices.file.clone(), false);
            choices.pod = None;
            self.enqueue([QueuedCommand::Click(command)]);
        }
    }
}
