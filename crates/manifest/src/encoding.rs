//! A file's bytes as text.

/// The bytes are neither UTF-8, nor UTF-16 with a byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText;

pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed { Err(NotText) } else { Ok(text.into_owned()) }
}

impl std::fmt::Display for NotText {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("not UTF-8 or UTF-16")
    }
}

impl std::error::Error for NotText {}
