//! What an exercise adds to the glossary, and which parts of the screen it needs.

use serde::{Deserialize, Serialize};

use super::Text;

/// A link to `term:ID` opens that term's meaning in place.
pub const TERM_SCHEME: &str = "term:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub name: Text,
    pub means: Text,
    /// The words, fields and commands that use it, in any language. No earlier exercise may show one.
    #[serde(default)]
    pub words: Vec<String>,
}

/// What an exercise can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScreenPart {
    /// The editor's Apply button.
    Apply,
    Terminal,
    Timeline,
    Clock,
    /// Making, renaming and deleting files.
    Files,
    /// The table's columns. `Resources` is CPU and memory.
    Labels,
    Taints,
    Resources,
    Cordon,
    Pods,
    /// Adding, copying, powering off and removing nodes, and adding a label's column.
    NodeTools,
    /// Why each node is refused or chosen: the Verdict column, the reasons under it, and the step-through.
    Verdicts,
    Map,
    /// The table of every plugin's score.
    Scores,
    CheatSheet,
    /// The panel that sets the scheduler's strategy and weights.
    Scheduler,
    /// The button that opens the panel in which nodes are lost or drained.
    WhatIf,
}

/// How the nodes are drawn at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeView {
    Table,
    Map,
    Steps,
}
