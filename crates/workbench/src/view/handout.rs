//! What a link or a scenario file holds beyond what is on screen.

use crate::App;
use crate::dialogs::Handout;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandoutView {
    /// Until it is made nothing is known of it, and it is not offered.
    pub is_making: bool,
    /// `None` where there is no history to add.
    pub with_history: Option<bool>,
    pub private_values: Vec<String>,
    pub commands: Vec<String>,
    /// The texts that no file has any more, each with its file's name.
    pub old_texts: Vec<(String, String)>,
}

impl App {
    pub(super) fn handout_view(&self, handout: Option<&Handout>, with_history: bool) -> HandoutView {
        let session = self.open().map(|open| &open.shown().state.session);
        let has_history = session.is_some_and(|it| !it.steps().is_empty() || !it.undone().is_empty());
        let with_history = has_history.then_some(with_history);
        let Some(handout) = handout else {
            return HandoutView { is_making: true, with_history, ..HandoutView::default() };
        };
        let owned = |(name, text): (&String, &String)| (name.clone(), text.clone());
        HandoutView {
            is_making: false,
            with_history,
            private_values: handout.private_values.iter().map(|it| self.words.private_values(it)).collect(),
            commands: handout.work.scenario.actions.iter().map(|action| action.command.clone()).collect(),
            old_texts: handout.old_texts().into_iter().map(owned).collect(),
        }
    }
}
