//! What a session is a replay of.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// The starting objects, as YAML.
    pub start: String,
    pub files: BTreeMap<String, String>,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Action {
    pub command: String,
    /// The files that the command read, as they were.
    pub files: BTreeMap<String, String>,
}

impl Scenario {
    /// The length of all its texts, by which its budget grows.
    pub fn bytes(&self) -> usize {
        let actions = self.actions.iter().map(Action::bytes);
        self.start.len() + self.files.values().map(String::len).chain(actions).sum::<usize>()
    }
}

impl Action {
    /// The length of its command and its files.
    pub fn bytes(&self) -> usize {
        self.command.len() + self.files.values().map(String::len).sum::<usize>()
    }
}
