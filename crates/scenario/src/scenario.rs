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
