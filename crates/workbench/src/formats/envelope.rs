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

    /// Whether the text is JSON that names this format, though it may be cut short or have its keys sorted.
    pub(super) fn is_named_in(self, text: &str) -> bool {
        let follows_the_key = |(at, _)| {
            let before: &str = &text[..at];
            before.trim_end().strip_suffix(':').is_some_and(|key| key.trim_end().ends_with(r#""format""#))
        };
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            && text.match_indices(&format!(r#""{}""#, self.name)).any(follows_the_key)
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored formats hold only strings, numbers, lists and string maps")
}
