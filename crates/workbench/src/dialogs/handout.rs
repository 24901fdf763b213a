//! Work that is to leave the browser, in a link or a file, with an account of what it gives away.

use std::collections::BTreeSet;

use scenario::{PrivateValues, Scenario};

use crate::bench::State;
use crate::formats::Draft;
use crate::work::Work;

pub(crate) struct Handout {
    pub work: Work,
    /// Of the cluster as it is now.
    pub snapshot: String,
    pub private_values: Vec<PrivateValues>,
}

impl Handout {
    /// Without a `history` it holds what is on screen, and nothing that was erased.
    pub(super) async fn of(mut state: State, history: Option<Scenario>) -> Self {
        let snapshot = scenario::snapshot(state.session.cluster()).await;
        let (scenario, private_values) = if let Some(history) = history {
            // Commands make objects that are in no text of a scenario, so its result is searched too.
            let searched = Scenario { start: format!("{snapshot}---\n{}", history.start), ..history.clone() };
            (history, scenario::private_values(&searched).await)
        } else {
            state.mark_applied_files();
            let (files, shell) = (state.session.files().clone(), state.session.shell().context_to_share());
            let scenario = Scenario { start: snapshot.clone(), files, shell, ..Scenario::default() };
            let private_values = scenario::private_values(&scenario).await;
            (scenario, private_values)
        };
        let work = Work { marks: state.marks, choices: state.choices, ..Work::of(scenario) };
        Self { work, snapshot, private_values }
    }

    pub(crate) fn scenario_file(&self) -> String {
        Draft::of(self.work.clone()).without_unseen_texts().write()
    }

    /// The texts in its history that no file has any more, each with its file's name.
    pub(crate) fn old_texts(&self) -> BTreeSet<(&String, &String)> {
        let Scenario { actions, files, .. } = &self.work.scenario;
        let read = actions.iter().flat_map(|action| &action.files);
        let read = read.filter_map(|(name, text)| Some((name, text.as_ref()?)));
        read.filter(|(_, text)| !files.values().any(|now| now == *text)).collect()
    }
}
