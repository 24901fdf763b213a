//! A draft: one page's work. The same text serves in the browser's storage and as a scenario file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::envelope::Format;
use crate::{Action, Scenario};

const FORMAT: Format = Format { name: "podplace-draft", version: 1 };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    #[serde(with = "wire")]
    pub scenario: Scenario,
    /// The nodes picked in a prediction.
    #[serde(default)]
    pub picks: Vec<String>,
    /// Whether the prediction was handed in.
    #[serde(default)]
    pub revealed: bool,
    /// How many hints are open.
    #[serde(default)]
    pub hints: usize,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub saved_at: u64,
}

impl Draft {
    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text)
    }

    /// Whether a file is meant as a draft, readable or not.
    pub fn is_meant(text: &str) -> bool {
        FORMAT.opens(text)
    }

    /// Whether both hold the same work, whenever they were saved.
    pub fn same_work(&self, other: &Self) -> bool {
        (&self.scenario, &self.picks, self.revealed) == (&other.scenario, &other.picks, other.revealed)
    }
}

/// A scenario's stored shape. It is spelled out apart from [`Scenario`], so that no refactoring can change it.
pub(super) mod wire {
    use serde::{Deserializer, Serializer};

    use super::{Action, BTreeMap, Deserialize, Scenario, Serialize};

    #[derive(Serialize, Deserialize)]
    pub(in crate::stored) struct StoredScenario {
        start: String,
        files: BTreeMap<String, String>,
        actions: Vec<StoredAction>,
    }

    #[derive(Serialize, Deserialize)]
    struct StoredAction {
        command: String,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        files: BTreeMap<String, String>,
    }

    impl From<Scenario> for StoredScenario {
        fn from(Scenario { start, files, mut actions, undone, .. }: Scenario) -> Self {
            actions.truncate(actions.len().saturating_sub(undone));
            let actions = actions.into_iter().map(|Action { command, files, .. }| {
                let files = files.into_iter().map(|(name, text)| (name, text.unwrap_or_default()));
                StoredAction { command, files: files.collect() }
            });
            Self { start, files, actions: actions.collect() }
        }
    }

    impl From<StoredScenario> for Scenario {
        fn from(StoredScenario { start, files, actions }: StoredScenario) -> Self {
            let actions = actions.into_iter().map(|StoredAction { command, files }| {
                let files =
                    files.into_iter().map(|(name, text)| (name, Some(text).filter(|text| !text.is_empty())));
                Action { command, files: files.collect(), listing: None }
            });
            Self { start, files, actions: actions.collect(), ..Self::default() }
        }
    }

    pub(super) fn serialize<S: Serializer>(scenario: &Scenario, serializer: S) -> Result<S::Ok, S::Error> {
        StoredScenario::from(scenario.clone()).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scenario, D::Error> {
        StoredScenario::deserialize(deserializer).map(Scenario::from)
    }
}
