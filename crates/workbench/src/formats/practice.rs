//! The practice record of one exercise or drill: when each thing last happened.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::envelope::Format;

const FORMAT: Format = Format { name: "podplace-practice", version: 1 };

/// Each field is in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Practice {
    /// The learner worked on an answer that had not passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tried_at: Option<u64>,
    /// They saw a hint, the solution, or the answer to a wrong prediction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped_at: Option<u64>,
    /// Reset took that help, or an answer that had passed, off the screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset_at: Option<u64>,
    /// An answer passed, with help or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved_with_help_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved_alone_at: Option<u64>,
}

impl Practice {
    pub fn write(self) -> String {
        FORMAT.write(&self)
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text).map(|(_, practice)| practice)
    }

    /// The later time of each field, so that records from tabs and files add up alike in any order.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        Self {
            tried_at: self.tried_at.max(other.tried_at),
            helped_at: self.helped_at.max(other.helped_at),
            reset_at: self.reset_at.max(other.reset_at),
            solved_at: self.solved_at.max(other.solved_at),
            solved_with_help_at: self.solved_with_help_at.max(other.solved_with_help_at),
            solved_alone_at: self.solved_alone_at.max(other.solved_alone_at),
        }
    }

    pub fn practised_at(self) -> Option<u64> {
        self.tried_at.max(self.helped_at).max(self.solved_at)
    }
}
