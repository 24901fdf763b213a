//! Durations and dates as kubectl reads and prints them, and what a command costs on the cluster's clock.

use cluster::Cluster;

/// In seconds. It bounds `sleep` and `--timeout`.
pub(crate) const LONGEST_WAIT: u64 = 365 * 86_400;

/// A change takes a second, about as long as a real cluster needs to react.
pub(crate) async fn after_change(cluster: &mut Cluster) {
    cluster.advance(1).await;
}

pub(crate) fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// Go's `1m30s`, in seconds, rounded up. A negative one means "as long as it takes".
pub(crate) fn parse_duration(text: &str) -> Result<u64, String> {
    let invalid = || format!("time: invalid duration {text:?}");
    let (mut rest, mut total) = (text.trim_start_matches(['-', '+']), 0.0);
    while rest != "0" {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()));
        total += decimal(number).ok_or_else(invalid)?
            * match unit {
                "h" => 3600.0,
                "m" => 60.0,
                "s" => 1.0,
                "ms" => 1e-3,
                "us" | "µs" => 1e-6,
                "ns" => 1e-9,
                "" => return Err(format!("time: missing unit in duration {text:?}")),
                _ => return Err(format!("time: unknown unit {unit:?} in duration {text:?}")),
            };
        rest = if after.is_empty() { "0" } else { after };
    }
    Ok(if text.starts_with('-') { LONGEST_WAIT } else { (total.ceil() as u64).min(LONGEST_WAIT) })
}

/// As Go prints a duration: `5s`, `1m0s`.
pub(crate) fn go_duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, s) => format!("{s}s"),
        (0, m, s) => format!("{m}m{s}s"),
        (h, m, s) => format!("{h}h{m}m{s}s"),
    }
}

/// Two or three significant figures: `119s`, `9m59s`, `3h5m`, `424d`.
pub(crate) fn human(seconds: u64) -> String {
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let (large, unit, small, small_unit) = match () {
        () if seconds < 120 => (seconds, 's', 0, ' '),
        () if minutes < 10 => (minutes, 'm', seconds % 60, 's'),
        () if hours < 3 => (minutes, 'm', 0, ' '),
        () if hours < 8 => (hours, 'h', minutes % 60, 'm'),
        () if hours < 48 => (hours, 'h', 0, ' '),
        () if days < 8 => (days, 'd', hours % 24, 'h'),
        () if days < 2 * 365 => (days, 'd', 0, ' '),
        () if days < 8 * 365 => (days / 365, 'y', days % 365, 'd'),
        () => (days / 365, 'y', 0, ' '),
    };
    if small == 0 { format!("{large}{unit}") } else { format!("{large}{unit}{small}{small_unit}") }
}

pub(crate) fn age(cluster: &Cluster, timestamp: &str) -> String {
    cluster.age(timestamp).map_or("<unknown>".into(), human)
}

/// `2026-12-25T13:53:31Z` as `Fri, 25 Dec 2026 13:53:31 +0000`.
pub(crate) fn long_date(timestamp: &str) -> String {
    let parsed = || {
        let number = |from, to| timestamp.get(from..to)?.parse::<usize>().ok();
        let (year, month, day) = (number(0, 4)?, number(5, 7)?.checked_sub(1)?, number(8, 10)?);
        let name = "JanFebMarAprMayJunJulAugSepOctNovDec".get(month * 3..month * 3 + 3)?;
        // Sakamoto's method.
        let y = year.checked_sub((month < 2).into())?;
        let weekday = (y + y / 4 - y / 100 + y / 400 + [0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4][month] + day) % 7;
        let weekday = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"][weekday];
        Some(format!("{weekday}, {day:02} {name} {year:04} {} +0000", timestamp.get(11..19)?))
    };
    parsed().unwrap_or_else(|| "Mon, 01 Jan 0001 00:00:00 +0000".into())
}
