//! What an unquoted scalar means to kubectl, whose YAML is version 1.1.

use serde_json::Value;

/// `None` where it is a string.
pub(super) fn resolve(plain: &str) -> Option<Value> {
    match plain {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Some(true.into())
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Some(false.into())
        }
        _ if plain.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) => {
            number(plain)
        }
        _ => None,
    }
}

/// Infinity and not-a-number, which YAML has and JSON lacks.
pub(super) fn is_not_finite(plain: &str) -> bool {
    matches!(plain.strip_prefix(['+', '-']).unwrap_or(plain), ".inf" | ".Inf" | ".INF")
        || matches!(plain, ".nan" | ".NaN" | ".NAN")
}

fn number(plain: &str) -> Option<Value> {
    let plain = plain.replace('_', "");
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if let Some(size) = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+')) {
        return Some(match 0i64.checked_sub_unsigned(size) {
            _ if !plain.starts_with('-') => size.into(),
            Some(negative) => negative.into(),
            None => (-(size as f64)).into(),
        });
    }
    let float = plain.parse::<f64>().ok().filter(|float| float.is_finite())?;
    // On its way through JSON, `2.0` becomes `2`.
    Some(if float.fract() == 0.0 && float.abs() < 9e18 { (float as i64).into() } else { float.into() })
}
