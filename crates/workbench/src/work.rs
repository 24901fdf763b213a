//! One place's work: all that the user would expect back after a reload, from a version or from a link.

use std::collections::{BTreeMap, BTreeSet};

use grader::ScreenPart;
use scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub scenario: Scenario,
    pub marks: FileMarks,
    pub choices: Choices,
    pub attempt: AttemptState,
    pub unsent: Unsent,
}

impl Work {
    pub(crate) fn of(scenario: Scenario) -> Self {
        Self { scenario, ..Self::default() }
    }
}

/// What is known of the files beside their texts. Each map is by file name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FileMarks {
    /// The digest of a text that a command wrote. Until someone types in it, another command may replace it freely.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub generated: BTreeMap<String, String>,
    /// The digest of a text that was applied in a history which this work no longer has.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub applied: BTreeMap<String, String>,
    /// The last text without errors of a file that has some. It never leaves the browser.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub last_valid: BTreeMap<String, String>,
}

/// What was typed or pasted in the terminal, and has not been run. It never leaves the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unsent {
    pub prompt: String,
    /// A manifest, which is offered to the editor.
    pub paste: Option<String>,
}

impl Unsent {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What the user has chosen to look at. These names are stored: see `docs/formats.md`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    pub file: String,
    /// The object of the file that last held the cursor.
    pub entry: usize,
    /// Its namespace and name.
    pub pod: Option<(String, String)>,
    pub node: Option<String>,
    /// By file: whether to show the cluster as it is, and not the file's preview. Typing in the file ends it.
    pub shows_live_cluster: BTreeMap<String, bool>,
    /// The pane in front, where there is room for one alone.
    pub tab: Option<Tab>,
    pub timeline: bool,
    pub layout: Option<Layout>,
    /// The step of the decision that is on show, from 0. Any number past the last is the last.
    pub step: u8,
    /// Whether the steps ask for a guess first.
    pub asks: bool,
    /// Whether the Scheduler panel is open.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub scheduler: bool,
    /// The name of the profile that it shows, if the user has turned to one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    pub filter: String,
    pub by_name: bool,
    pub unfolded: bool,
    /// The label columns that the user has added.
    pub columns: Vec<String>,
    /// The label by which the map groups nodes. Empty for none.
    pub grouping: Option<String>,
    /// By workload, as `KIND/NAMESPACE/NAME`.
    pub colours: BTreeMap<String, u8>,
    /// The parts of the screen that the exercise hides, and that the work has come to need.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub appeared: BTreeSet<ScreenPart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    Lesson,
    Editor,
    Nodes,
    Terminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Table,
    Map,
    Steps,
    /// All that is wrong in an imported cluster.
    Report,
}

/// What an exercise adds to the work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttemptState {
    /// The nodes picked in a prediction.
    pub picks: Vec<String>,
    /// Whether the prediction was handed in.
    pub revealed: bool,
    /// How many hints are open.
    pub hints: usize,
    /// This attempt has passed, and what follows is free play.
    pub passed: bool,
}
