//! Names that look like Kubernetes' random ones and are the same in every run.
//!
//! Stored commands refer to pods by these names, so a change here breaks saved scenarios.

use serde_json::Value;

use crate::Key;

/// Kubernetes leaves out vowels and look-alikes, so that no name spells a word.
const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
/// The suffix must fit within the 63 characters of a host name.
const LONGEST_PREFIX: usize = 58;

const FNV_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
/// A product with one of these undoes a product with the other.
const FNV_PRIME_INVERSE: u64 = 0xce96_5057_aff6_957b;
const MIXER_INVERSE: u64 = 0xf1de_83e1_9937_733d;

fn absorb(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
}

/// FNV-1a, with a last round that spreads a small change of `number` over every bit.
fn hash(text: &str, number: u64) -> u64 {
    let hash = text.bytes().chain(number.to_le_bytes()).fold(FNV_BASIS, absorb);
    let mixed = (hash ^ (hash >> 32)).wrapping_mul(MIXER);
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
    let hex = format!("{:016x}{:016x}", hash(&key.name, serial), hash(key.kind.name(), serial));
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

/// Whether Podplace gave this uid to the object with this key, so that the object is from no real server.
pub fn is_issued_uid(key: &Key, uid: &str) -> bool {
    let digits = uid.replace('-', "");
    let Some(shown) = digits.get(..16).and_then(|half| u64::from_str_radix(half, 16).ok()) else {
        return false;
    };
    // The `4` of a uid stands in place of one digit of the hash.
    let mut hashes = (0..16).map(|digit| shown & !0xf000 | digit << 12);
    hashes.any(|hash| number_in(hash, &key.name).is_some_and(|serial| self::uid(key, serial) == uid))
}

/// The `number` of a [`hash`], if it has three bytes at most. No budget allows more writes than that.
///
/// Trying them all would take too long, so this goes forward by the first byte and back by the third. Where the two
/// ways differ only in the lowest byte, that is the second.
fn number_in(hash: u64, text: &str) -> Option<u64> {
    let mixed = hash ^ (hash >> 29) ^ (hash >> 58);
    let folded = mixed.wrapping_mul(MIXER_INVERSE);
    let with_third = (folded ^ (folded >> 32)).wrapping_mul(FNV_PRIME_INVERSE.wrapping_pow(6));
    let start = text.bytes().fold(FNV_BASIS, absorb);
    (0..=255).find_map(|third| {
        let with_second = (with_third ^ third).wrapping_mul(FNV_PRIME_INVERSE);
        // Each value of the first byte moves the product by about 2^40, which its top bits show.
        let steps =
            (with_second.wrapping_sub((start & !0xff).wrapping_mul(FNV_PRIME)).wrapping_add(0x100)) >> 40;
        let first = u8::try_from(steps).ok()? ^ start as u8;
        let second = u8::try_from(absorb(start, first) ^ with_second).ok()?;
        Some(u64::from(first) | u64::from(second) << 8 | third << 16)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_issued_uid_is_known_for_its_own_key_alone() {
        for serial in (0..600).chain((0..1 << 24).step_by(40_009)) {
            let [own, other] =
                [serial, serial + 1].map(|number| Key::pod("default", &format!("web-{number}")));
            assert!(is_issued_uid(&own, &uid(&own, serial)), "{serial}");
            assert!(!is_issued_uid(&other, &uid(&own, serial)), "{serial}");
        }
        for foreign in ["0b9f6a52-7c1e-4d3a-a1f4-52e8c9d07b36", "", "é", "１２３４５６７８"] {
            assert!(!is_issued_uid(&Key::node("a"), foreign));
        }
    }
}
