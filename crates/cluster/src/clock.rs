//! The virtual clock, and the timestamps made from it.

use std::time::{Duration, UNIX_EPOCH};

/// 2026-01-01T00:00:00Z.
const EPOCH: u64 = 1_767_225_600;
/// The clock stops after a hundred years, which keeps every timestamp within four digits of year.
pub(crate) const END: u64 = 100 * 365 * 24 * 3600;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// The Unix time at which `now` was zero.
    origin: u64,
    pub now: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { origin: EPOCH, now: 0 }
    }
}

impl Clock {
    /// `None` for a clock that there can't be.
    pub(crate) fn at(origin: u64, now: u64) -> Option<Self> {
        (origin <= EPOCH + END && now <= END).then_some(Self { origin, now })
    }

    /// Moves the origin, so that the latest of these times is now. With `only_forward`, so that none is in the future.
    pub(crate) fn start_after<'a>(&mut self, timestamps: impl Iterator<Item = &'a str>, only_forward: bool) {
        if let Some(latest) = timestamps.filter_map(unix).max() {
            let earliest = if only_forward { self.origin } else { 0 };
            self.origin = latest.saturating_sub(self.now).clamp(earliest, EPOCH + END);
        }
    }

    /// What the clock shows at a timestamp. Zero for one before that.
    pub(crate) fn reading(self, timestamp: &str) -> u64 {
        unix(timestamp).unwrap_or(0).saturating_sub(self.origin)
    }

    /// [`Self::timestamp_at`], for a time that may be before zero.
    pub(crate) fn timestamp_around(self, at: i64) -> String {
        Self { origin: self.origin.saturating_add_signed(at.min(0)), ..self }
            .timestamp_at(at.max(0).cast_unsigned())
    }

    pub(crate) fn unix_at(self, at: u64) -> u64 {
        self.origin + at.min(END)
    }

    pub(crate) fn timestamp_at(self, at: u64) -> String {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(self.unix_at(at))).to_string()
    }

    pub(crate) fn timestamp(self) -> String {
        self.timestamp_at(self.now)
    }

    pub(crate) fn age(self, timestamp: &str) -> Option<u64> {
        Some(self.unix_at(self.now).saturating_sub(unix(timestamp)?))
    }

    /// When `seconds` will have passed since a timestamp, and now if they already have.
    pub(crate) fn after(self, timestamp: &str, seconds: u64) -> u64 {
        self.now.saturating_add(seconds.saturating_sub(self.age(timestamp).unwrap_or(0)))
    }
}

fn unix(timestamp: &str) -> Option<u64> {
    Some(humantime::parse_rfc3339(timestamp).ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}
