//! The progress file: every pass, draft and version, to carry to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Format;
use super::{Draft, Pass, Unreadable, draft};

/// It holds drafts, so its version is theirs.
const FORMAT: Format = Format { name: "podplace-progress", version: draft::FORMAT.version };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressFile {
    /// By where each course came from.
    pub courses: BTreeMap<String, CourseWork>,
}

/// Both maps are by exercise id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourseWork {
    pub passed: BTreeMap<String, Pass>,
    pub drafts: BTreeMap<String, Vec<Draft>>,
}

impl ProgressFile {
    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let (version, mut file): (_, Self) = FORMAT.read(text)?;
        for draft in file.courses.values_mut().flat_map(|course| course.drafts.values_mut().flatten()) {
            draft.scenario.migrate_from(version);
            if draft.needs().next().is_some() {
                return Err(Unreadable::Corrupt);
            }
        }
        Ok(file)
    }

    /// Whether a file is meant as a progress file, readable or not.
    pub fn is_meant(text: &str) -> bool {
        FORMAT.is_named_in(text)
    }
}
