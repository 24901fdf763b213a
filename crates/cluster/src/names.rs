//! Names that look like Kubernetes' random ones and are the same in every run.
//!
//! Stored commands refer to pods by these names, so a change here breaks saved scenarios.

use serde_json::Value;

use crate::Key;

/// Kubernetes leaves out vowels and look-alikes, so that no name spells a word.
const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
/// The suffix must fit within the 63 characters of a host name.
const LONGEST_PREFIX: usize = 58;

/// FNV-1a, with a last round that spreads a small change of `number` over every bit.
fn hash(text: &str, number: u64) -> u64 {
    let bytes = text.bytes().chain(number.to_le_bytes());
    let hash = bytes
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let mixed = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 29)
}

/// The `ordinal`-th name for a `generateName`.
pub(crate) fn generated(prefix: &str, ordinal: u64) -> String {
    let (hash, base) = (hash(prefix, ordinal), ALPHABET.len() as u64);
    let suffix = (0..5).map(|place| char::from(ALPHABET[(hash / base.pow(place) % base) as usize]));
    prefix.chars().take(LONGEST_PREFIX).chain(suffix).collect()
}

/// A `pod-template-hash`. `collisions` counts the hashes that turned out to be taken.
pub(crate) fn template_hash(template: &Value, collisions: u64) -> String {
    let digits = (hash(&template.to_string(), collisions) as u32).to_string();
    digits.bytes().map(|digit| char::from(ALPHABET[usize::from(digit) % ALPHABET.len()])).collect()
}

/// `count` times sixteen hexadecimal digits.
pub(crate) fn hex(seed: &str, count: u64) -> String {
    (0..count).map(|part| format!("{:016x}", hash(seed, part))).collect()
}

pub(crate) fn uid(key: &Key, serial: u64) -> String {
    let hex = format!("{:016x}{:016x}", hash(&key.name, serial), hash(&key.kind, serial));
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
