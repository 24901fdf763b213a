//! How much work and memory an input may ask for. Work is counted and never timed, so a replay ends alike anywhere.
//!
//! [`Budget::run`] puts a budget in force while its future is being polled. Code at any depth then pays for what it
//! is about to do, with [`spend`], [`hold`] and [`keep`], at the prices in [`price`]. With no budget in force, all is
//! free.
//!
//! Once a budget is exceeded, every payment fails and the future is dropped at its next pause. Whatever it has made
//! is thrown away, so work runs on a copy, and a function that can't return an error may just stop short.

mod allowance;
mod meter;
pub mod price;

pub use allowance::{Budget, Growth, bounded};
pub use meter::{
    Held, afford, allows, charge, check, fits, free, grant, held, hold, hold_text, is_record, keep, kept,
    refuse, spend, spent,
};

/// How deep commands, loops, substitutions and JSONPath may each nest. The browser's stack has room for it.
pub const MOST_NESTING: usize = 20;

/// How many numbers `seq` or `{1..9}` may count. No cluster has more of anything.
pub const LONGEST_RANGE: usize = 10_000;

/// What some work asked too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exceeded {
    Steps,
    Memory,
    Nesting,
    /// See [`LONGEST_RANGE`].
    Range,
}

impl std::fmt::Display for Exceeded {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Steps => f.write_str("too much work"),
            Self::Memory => f.write_str("too much memory"),
            Self::Nesting => f.write_str("nested too deeply"),
            Self::Range => write!(f, "a range of more than {LONGEST_RANGE} numbers"),
        }
    }
}
