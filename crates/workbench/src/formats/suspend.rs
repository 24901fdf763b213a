//! SCORM's `cmi.suspend_data`: `1.`, then the exercises passed, with commas between.

use std::collections::BTreeSet;

use super::Unreadable;

const VERSION: u64 = 1;

/// SCORM 1.2 keeps no more.
pub const SUSPEND_CHARS: usize = 4096;

/// A `#` and seven digits of the id's digest, which fits 455 exercises.
fn short(id: &str) -> String {
    format!("#{}", &super::digest(id)[..7])
}

fn is_plain(id: &str) -> bool {
    id.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.'))
}

/// Ids are written out, so that a teacher can read them in a report, unless they are not ASCII or do not fit.
pub fn write_suspend_data(passed: &BTreeSet<String>) -> String {
    let join = |entries: Vec<String>| format!("{VERSION}.{}", entries.join(","));
    let readable = join(passed.iter().map(|id| if is_plain(id) { id.clone() } else { short(id) }).collect());
    if readable.len() <= SUSPEND_CHARS {
        return readable;
    }
    let room = (SUSPEND_CHARS - 1) / (short("").len() + 1);
    join(passed.iter().take(room).map(|id| short(id)).collect())
}

/// Which of the `assigned` exercises were passed. A first attempt has no data.
pub fn read_suspend_data(data: &str, assigned: &[String]) -> Result<BTreeSet<String>, Unreadable> {
    if data.is_empty() {
        return Ok(BTreeSet::new());
    }
    let entries: BTreeSet<_> = super::after_version(data, VERSION)?.1.split(',').collect();
    let passed = assigned.iter().filter(|id| entries.contains(id.as_str()) || entries.contains(&*short(id)));
    Ok(passed.cloned().collect())
}
