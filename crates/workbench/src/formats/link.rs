//! The share link: its version and a dot, then the work as JSON, zlib-compressed, in URL-safe base64.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use budget::Budget;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use scenario::Scenario;
use serde::{Deserialize, Serialize};

use super::Unreadable;
use super::scenario::StoredScenario;
use crate::work::{Choices, FileMarks, Work};

const VERSION: u64 = 2;
const COMPRESSION_LEVEL: u8 = 9;
const USUAL_INFLATION: usize = 6;

pub const LINK_INFLATED_BYTES: usize = manifest::limits::SHARE_BYTES;

/// The longest link that is made. Safari gives up at about 80,000 characters.
pub const LINK_CHARS: usize = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It ends early, as when a chat or a mail program cuts it.
    Truncated,
    Damaged,
    Newer,
    /// It inflates past [`LINK_INFLATED_BYTES`].
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct Payload {
    #[serde(flatten)]
    scenario: StoredScenario,
    #[serde(default)]
    marks: FileMarks,
    #[serde(default)]
    view: Choices,
}

/// What goes after `#/share/`.
pub fn write_link(Work { scenario, marks, choices, .. }: Work) -> Result<String, TooLarge> {
    let marks = FileMarks { last_valid: BTreeMap::new(), ..marks };
    let json = super::envelope::json(&Payload { scenario: scenario.into(), marks, view: choices });
    if json.len() > LINK_INFLATED_BYTES {
        return Err(TooLarge);
    }
    let packed = compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL);
    let link = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
    if link.len() > LINK_CHARS { Err(TooLarge) } else { Ok(link) }
}

pub fn read_link(data: &str) -> Result<Work, LinkError> {
    if data.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(LinkError::Truncated);
    }
    let (version, payload) = super::after_version(data, VERSION).map_err(|unreadable| match unreadable {
        Unreadable::Corrupt => LinkError::Damaged,
        Unreadable::Newer => LinkError::Newer,
    })?;
    let json = decompress_to_vec_zlib_with_limit(&unpack(payload)?, LINK_INFLATED_BYTES).map_err(
        |error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::Truncated,
            _ => LinkError::Damaged,
        },
    )?;
    let json = str::from_utf8(&json).map_err(|_| LinkError::Damaged)?;
    let Payload { mut scenario, marks, view } = serde_json::from_str(json).map_err(|_| LinkError::Damaged)?;
    scenario.migrate_from(version);
    let scenario = scenario.resolve(&BTreeMap::new()).ok_or(LinkError::Damaged)?;
    Ok(Work { marks, choices: view, ..Work::of(scenario) })
}

/// What opening a link may take. A short link can inflate to a long scenario, and earns no more for that.
pub(crate) fn link_budget(data: &str, scenario: &Scenario) -> Budget {
    Budget::for_input(scenario.bytes().min(data.len() * USUAL_INFLATION))
}

/// Mail wraps a long link, and a sentence leaves its full stop or bracket on the end. Neither is part of it.
fn unpack(payload: &str) -> Result<Vec<u8>, LinkError> {
    let symbols = payload.chars().filter(|c| !c.is_whitespace());
    let symbols: String =
        symbols.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')).collect();
    // Only a cut can leave a last group that does not decode.
    URL_SAFE_NO_PAD.decode(symbols).map_err(|_| LinkError::Truncated)
}
