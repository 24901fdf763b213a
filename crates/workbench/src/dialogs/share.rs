//! What is being shared, and the link that holds what is on screen.

use std::collections::BTreeSet;

use scenario::{PrivateValues, Scenario};

use super::export::private_values_with_history;
use crate::bench::State;
use crate::formats::{TooLarge, write_link};
use crate::job::{Job, Slice};
use crate::view::ShareSubject;
use crate::work::Work;

pub(crate) struct ShareDialog {
    /// Never empty.
    pub subjects: Vec<ShareSubject>,
    pub subject: ShareSubject,
    /// Exercises, by id.
    pub chosen: Vec<String>,
    pub with_history: bool,
    /// Made when it is first wanted.
    pub link: Option<Job<Link>>,
}

pub(crate) struct Link {
    pub data: Result<String, TooLarge>,
    /// Where the objects are too many for a link: whether the commands that made them would fit.
    pub history_fits: bool,
    pub private_values: Vec<PrivateValues>,
    /// The commands in it.
    pub commands: Vec<String>,
    /// The texts in it that no file has any more, each with its file's name.
    pub old_texts: BTreeSet<(String, String)>,
}

impl ShareDialog {
    pub(crate) fn new(subjects: Vec<ShareSubject>, chosen: Vec<String>) -> Self {
        let subject = subjects.first().copied().unwrap_or(ShareSubject::Exercises);
        Self { subjects, subject, chosen, with_history: false, link: None }
    }

    pub(crate) fn set_history(&mut self, with_history: bool) {
        (self.with_history, self.link) = (with_history, None);
    }

    /// `all` is the course's order, which the choice keeps.
    pub(crate) fn choose(&mut self, group: &[String], on: bool, all: Vec<String>) {
        let is_chosen = |id: &String| if group.contains(id) { on } else { self.chosen.contains(id) };
        self.chosen = all.into_iter().filter(is_chosen).collect();
    }

    pub(crate) fn work(&mut self, state: &State, slice: Slice) {
        if self.subject == ShareSubject::Scenario {
            self.link.get_or_insert_with(|| Job::new(link(state.clone(), self.with_history))).advance(slice);
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.subject == ShareSubject::Scenario && self.link.as_ref().is_some_and(Job::is_running)
    }
}

async fn link(mut state: State, with_history: bool) -> Link {
    let write = |scenario: &Scenario, State { marks, choices, .. }: &State| {
        write_link(Work { marks: marks.clone(), choices: choices.clone(), ..Work::of(scenario.clone()) })
    };
    let history = state.session.scenario_to_share();
    let snapshot = scenario::snapshot(state.session.cluster()).await;
    let scenario = if with_history {
        history.clone()
    } else {
        state.mark_applied_files();
        let (files, shell) = (history.files.clone(), state.session.shell().context_to_share());
        Scenario { start: snapshot.clone(), files, shell, ..Scenario::default() }
    };
    let data = write(&scenario, &state);
    // Where there is no link, a scenario file is offered, and that has the history.
    let private_values = match data {
        Ok(_) if !with_history => scenario::private_values(&scenario).await,
        _ => private_values_with_history(history.clone(), &snapshot).await,
    };
    let read = scenario.actions.iter().flat_map(|action| &action.files);
    let read = read.filter_map(|(name, text)| Some((name.clone(), text.clone()?)));
    Link {
        history_fits: data.is_err() && !with_history && write(&history, &state).is_ok(),
        private_values,
        data,
        commands: scenario.actions.iter().map(|action| action.command.clone()).collect(),
        old_texts: read.filter(|(_, text)| !scenario.files.values().any(|now| now == text)).collect(),
    }
}
