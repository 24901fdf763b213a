//! Progress: one record for each exercise passed, so that two tabs never write the same one.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::envelope::Format;

const FORMAT: Format = Format { name: "podplace-pass", version: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// Milliseconds since 1970.
    pub at: u64,
}

impl Pass {
    pub fn write(self) -> String {
        FORMAT.write(&self)
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text).map(|(_, pass)| pass)
    }
}
