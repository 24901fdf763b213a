//! Resource amounts such as `250m`, `1.5Gi` and `2e3`, parsed once and printed in Kubernetes' canonical form.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Add;

const NANOS_PER_UNIT: i128 = 1_000_000_000;
const LARGEST: i128 = i64::MAX as i128 * NANOS_PER_UNIT;
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

#[derive(Clone, Copy, Debug, Default)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// Compares by amount: `1Ki` equals `1024`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    nanos: i128,
    notation: Notation,
}

impl Quantity {
    pub fn from_millis(millis: i64) -> Self {
        Self { nanos: i128::from(millis) * 1_000_000, notation: Notation::Decimal }
    }

    pub fn from_bytes(bytes: i64) -> Self {
        Self { nanos: i128::from(bytes) * NANOS_PER_UNIT, notation: Notation::Binary }
    }

    /// Finer amounts are rounded up to a nano, and larger ones than 2^63 - 1 are capped.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let end = unsigned.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(unsigned.len());
        let (number, suffix) = unsigned.split_at(end);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if number.is_empty() || fraction.contains('.') {
            return None;
        }
        let (notation, factor, exponent) = scale(suffix)?;
        let fraction = &fraction[..fraction.len().min(18)];
        let digits = whole.bytes().chain(fraction.bytes());
        let mantissa = digits.fold(0u128, |sum, d| sum.saturating_mul(10).saturating_add((d - b'0').into()));
        let mantissa = mantissa.saturating_mul(factor);
        let shift = exponent + 9 - fraction.len() as i64;
        let power = 10u128.saturating_pow(shift.unsigned_abs().min(40) as u32);
        let nanos = if shift < 0 { mantissa.div_ceil(power) } else { mantissa.saturating_mul(power) };
        let nanos = nanos.min(LARGEST as u128) as i128;
        Some(Self { nanos: if text.starts_with('-') { -nanos } else { nanos }, notation })
    }

    /// Whole units, rounded up.
    pub fn value(self) -> i64 {
        self.rounded_up(NANOS_PER_UNIT)
    }

    /// Thousandths, rounded up.
    pub fn millis(self) -> i64 {
        self.rounded_up(1_000_000)
    }

    pub fn is_zero(self) -> bool {
        self.nanos == 0
    }

    pub fn is_negative(self) -> bool {
        self.nanos < 0
    }

    pub(crate) fn is_whole(self) -> bool {
        self.nanos % NANOS_PER_UNIT == 0
    }

    pub(crate) fn rounded_to_millis(self) -> Self {
        let size = self.nanos.unsigned_abs().next_multiple_of(1_000_000) as i128;
        Self { nanos: size * self.nanos.signum(), ..self }
    }

    fn rounded_up(self, unit: i128) -> i64 {
        let size = self.nanos.unsigned_abs().div_ceil(unit as u128).min(i64::MAX as u128) as i64;
        if self.nanos < 0 { -size } else { size }
    }
}

/// A suffix as its notation, a binary factor and a power of ten.
fn scale(suffix: &str) -> Option<(Notation, u128, i64)> {
    if let Some(rank) = DECIMAL_SUFFIXES.iter().position(|&known| known == suffix) {
        return Some((Notation::Decimal, 1, 3 * rank as i64 - 9));
    }
    if let Some(rank) = BINARY_SUFFIXES.iter().position(|&known| known == suffix) {
        return Some((Notation::Binary, 1 << (10 * rank), 0));
    }
    let exponent: i32 = suffix.strip_prefix(['e', 'E'])?.parse().ok()?;
    Some((Notation::Exponent, 1, exponent.into()))
}

/// Divides by `base` as often as it goes, and no further than the last suffix.
fn reduce(mut amount: i128, base: i128, suffixes: &[&str]) -> (i128, usize) {
    let mut rank = 0;
    while amount % base == 0 && rank + 1 < suffixes.len() {
        (amount, rank) = (amount / base, rank + 1);
    }
    (amount, rank)
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = self.nanos / NANOS_PER_UNIT;
        let (amount, rank) = reduce(self.nanos, 1000, &DECIMAL_SUFFIXES);
        match self.notation {
            _ if self.is_zero() => write!(f, "0"),
            Notation::Binary if self.nanos % NANOS_PER_UNIT == 0 && units.abs() >= 1024 => {
                let (amount, rank) = reduce(units, 1024, &BINARY_SUFFIXES);
                write!(f, "{amount}{}", BINARY_SUFFIXES[rank])
            }
            Notation::Exponent if rank != 3 => write!(f, "{amount}e{}", 3 * rank as i64 - 9),
            _ => write!(f, "{amount}{}", DECIMAL_SUFFIXES[rank]),
        }
    }
}

/// A sum keeps the notation of its first amount that is not zero.
impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let notation = if self.is_zero() { other.notation } else { self.notation };
        Self { nanos: (self.nanos + other.nanos).clamp(-LARGEST, LARGEST), notation }
    }
}

/// A running total from which amounts can be taken again. How it is written follows from the amounts that are in
/// it, and not from their order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Total {
    /// By [`Notation`].
    nanos: [i128; 3],
}

impl Total {
    pub fn add(&mut self, amount: Quantity) {
        self.nanos[amount.notation as usize] += amount.nanos;
    }

    pub fn subtract(&mut self, amount: Quantity) {
        self.nanos[amount.notation as usize] -= amount.nanos;
    }

    pub fn amount(self) -> Quantity {
        let parts = [Notation::Binary, Notation::Decimal, Notation::Exponent]
            .map(|notation| Quantity { nanos: self.nanos[notation as usize], notation });
        parts.into_iter().fold(Quantity::default(), Add::add)
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}
