//! The two fields that every JSON format shares: `format` and `version`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Unreadable;

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub name: &'static str,
    pub version: u64,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

impl Format {
    pub(super) fn write(self, body: &impl Serialize) -> String {
        json(&Envelope { format: self.name, version: self.version, body })
    }

    /// The header is read alone first, since a newer version may have any shape. Gives the version that was found.
    pub(super) fn read<T: DeserializeOwned>(self, text: &str) -> Result<(u64, T), Unreadable> {
        let text = text.trim_start_matches('\u{feff}');
        let header: Header = serde_json::from_str(text).map_err(|_| Unreadable::Corrupt)?;
        if header.format != self.name {
            return Err(Unreadable::Corrupt);
        }
        super::check_version(header.version, self.version)?;
        Ok((header.version, serde_json::from_str(text).map_err(|_| Unreadable::Corrupt)?))
    }

    /// Whether the text opens as this format does, though it may be cut short further on.
    pub(super) fn opens(self, text: &str) -> bool {
        let opening: String = text.chars().take(200).filter(|c| !c.is_whitespace()).collect();
        opening.trim_start_matches('\u{feff}').starts_with(&format!(r#"{{"format":"{}""#, self.name))
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored formats hold only strings, numbers, lists and string maps")
}
