//! What a session is a replay of.

use std::collections::BTreeMap;

use kubectl::{Outcome, Shell};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The starting objects, as YAML.
    pub start: String,
    /// What the shell knows at the start, from [`Shell::context`].
    pub shell: String,
    pub files: BTreeMap<String, String>,
    pub actions: Vec<Action>,
    /// So many of the last actions are undone.
    pub undone: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Action {
    pub command: String,
    /// The files that the command read, as they were. `None` is one that was missing.
    pub files: BTreeMap<String, Option<String>>,
    /// The names of all files, if anything that it did or printed depended on them.
    pub listing: Option<Vec<String>>,
}

impl Scenario {
    /// The length of all its texts, by which its budget grows.
    pub fn bytes(&self) -> usize {
        let texts = [&self.start, &self.shell].into_iter().chain(self.files.values());
        texts.map(String::len).chain(self.actions.iter().map(Action::bytes)).sum()
    }
}

impl Action {
    /// A command that has recorded nothing, as in a script.
    pub fn new(command: impl Into<String>) -> Self {
        Self { command: command.into(), ..Self::default() }
    }

    /// Its command, and the texts of its files.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.files.values().flatten().chain([&self.command])
    }

    /// The length of all that it holds.
    pub fn bytes(&self) -> usize {
        self.texts().chain(self.listing.iter().flatten()).map(String::len).sum()
    }

    /// Runs it again. What it has not recorded is taken from the shell's files as they stand.
    pub async fn replay(&self, shell: &mut Shell) -> Outcome {
        shell.replay(&self.command, &self.files, self.listing.as_deref()).await
    }
}
