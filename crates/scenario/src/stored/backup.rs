//! The progress file: every pass and draft, to carry to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Format;
use super::{Draft, Pass, Unreadable};

const FORMAT: Format = Format { name: "podplace-progress", version: 1 };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// By where each course came from.
    pub courses: BTreeMap<String, CourseWork>,
}

/// Both maps are by exercise id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourseWork {
    pub passed: BTreeMap<String, Pass>,
    /// An exercise has several drafts if it was worked on in several tabs.
    pub drafts: BTreeMap<String, Vec<Draft>>,
}

impl Backup {
    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text)
    }

    /// Whether a file is meant as a progress file, readable or not.
    pub fn is_meant(text: &str) -> bool {
        FORMAT.opens(text)
    }
}
